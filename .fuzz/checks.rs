//! What must hold for any bytes at all.

use mazewright::Tiling;
use mazewright::format::{Format, Options, ReadOptions, self};
use mazewright::grid::Topology;

/// Reading never panics, its messages are safe to print, and a maze that loads survives being saved.
pub fn read(bytes: &[u8], wall_char: Option<char>) {
    let options = ReadOptions { wall_char, limit: 2000, ..ReadOptions::default() };
    let result = format::read(bytes, &options);
    let message = result.as_ref().map_or_else(ToString::to_string, |loaded| loaded.note.clone());
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
    let Ok(loaded) = result else { return };
    let grid = loaded.source.puzzle.grid();
    let has_text = grid.tiling() == Some(Tiling::Square) && grid.topology() == Topology::default();
    for format in [Format::Json, Format::Text].into_iter().take(1 + usize::from(has_text)) {
        let mut options = Options::default();
        options.format = format;
        let saved = format::export(&loaded.source, &options, |_| ()).expect("a loaded maze can be saved");
        let again = format::read(&saved[0].bytes, &ReadOptions::default()).expect("a save can be read");
        assert_eq!(again.source, loaded.source);
    }
}
