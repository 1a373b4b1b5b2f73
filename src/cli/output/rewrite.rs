//! Decides whether a loaded maze can be saved over its own file with nothing lost.
//!
//! The test needs no knowledge of what else a file might hold. The file's maze is written again, and the result must
//! contain all that the file does.

use mazewright::Source;
use mazewright::format::{self, Format, Options};
use serde_json::Value;

/// JSON of up to this many bytes is compared by value. That takes too much memory for more, which must match byte for byte.
const MOST_PARSED: usize = 16 << 20;

/// Whether saving `new` with `options` keeps all that `old` holds. Its ends may have been moved, or a quest added, on request.
pub fn keeps_all(old: &[u8], new: &Source, options: &Options) -> bool {
    let Ok(source) = Source::load(old) else { return false };
    if source.puzzle.maze() != new.puzzle.maze() || options.losses(new).is_some() {
        return false;
    }
    let is_kept_by = |options: &Options| {
        format::export(&source, options, drop)
            .is_ok_and(|files| contains(&files[0].bytes, old, options.format))
    };
    // A drawing with the default options holds only its maze, which a drawing in any other style holds too.
    let is_drawing = matches!(options.format, Format::Svg | Format::Png | Format::Pdf);
    is_kept_by(options) || is_drawing && is_kept_by(&Options::new(options.format))
}

fn contains(new: &[u8], old: &[u8], format: Format) -> bool {
    let parsed = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).ok();
    new == old
        || match format {
            Format::Text => str::from_utf8(new).ok().zip(str::from_utf8(old).ok()).is_some_and(has_lines),
            Format::Json | Format::Steps if new.len().max(old.len()) <= MOST_PARSED => {
                parsed(new).zip(parsed(old)).is_some_and(|(new, old)| has_values(&new, &old))
            }
            _ => false,
        }
}

/// Whether every line of `old` that is not empty is in `new`, in the same order.
fn has_lines((new, old): (&str, &str)) -> bool {
    let mut lines = new.lines();
    old.lines().all(|line| line.is_empty() || lines.any(|kept| kept == line))
}

/// Whether every key of `old`, at any depth, has the same value in `new`.
fn has_values(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(old) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| has_values(new, old)))
        }
        _ => new == old,
    }
}
