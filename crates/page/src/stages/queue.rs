//! The list of the cells that a search has waiting.

use mazewright::Attempt;
use mazewright::maze::Thinking;
use mazewright::text::grouped;

use crate::patches::{Patches, Prop};

/// How many of the cells are listed.
const LISTED: usize = 6;

pub fn describe(patches: &mut Patches, attempt: Option<&Attempt>) {
    let queue = attempt.and_then(|attempt| Some((attempt, attempt.queue(LISTED)?)));
    patches.show("waiting", queue.is_some());
    let Some((attempt, queue)) = queue else { return };
    let note = if queue.first.is_empty() && queue.len > 0 { " at the end" } else { "" };
    patches.text("queue-name", &format!("{}: {} waiting{note}", queue.name, grouped(queue.len)));
    let row = |&(cell, key): &(_, mazewright::maze::Cost)| {
        vec![
            ("cell", Prop::Text, attempt.puzzle().grid().name_of(cell)),
            ("key", Prop::Text, key.to_string()),
        ]
    };
    patches.rows("queue", queue.first.iter().map(row).collect());
}
