//! What must hold for any bytes at all.

use mazewright::Tiling;
use mazewright::format::{Format, InputFormat, Options, ReadOptions, self};
use mazewright::grid::Topology;
use mazewright::text::Keyed;

/// Reading never panics, its messages are safe to print, and a maze that loads survives being saved.
pub fn read(bytes: &[u8], wall_char: Option<char>) {
    read_with(bytes, ReadOptions { wall_char, ..ReadOptions::default() });
}

/// The same, with the other options taken from the last bytes of the input.
pub fn read_as_told(bytes: &[u8]) {
    let [text @ .., form, size, flags] = bytes else { return };
    let options = ReadOptions {
        format: InputFormat::ALL.get(usize::from(form % 16)).copied(),
        cells: (flags & 1 == 1).then(|| (u32::from(size % 16) + 1, u32::from(size / 16) + 1)),
        invert: (flags & 2 == 2).then_some(flags & 4 == 4),
        nth: u32::from(flags >> 6) + 1,
        ..ReadOptions::default()
    };
    read_with(text, options);
}

fn read_with(bytes: &[u8], options: ReadOptions) {
    let options = ReadOptions { limit: 2000, ..options };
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
        assert!(again.source == loaded.source || saved[0].warning.is_some(), "{format:?} lost something in silence");
    }
}
