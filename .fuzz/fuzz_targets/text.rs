//! Saves, printed mazes, blocks, posts, tables, arrays, lists of walls, MovingAI maps and text masks.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    mazewright_fuzz::read(bytes, None);
    mazewright_fuzz::read(bytes, bytes.first().copied().map(char::from));
    mazewright_fuzz::read_as_told(bytes);
    drop(mazewright::format::read_mask(bytes));
});
