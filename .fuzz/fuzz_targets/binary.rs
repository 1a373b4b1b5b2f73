//! JPEG, GIF, binary micromouse mazes, and our own drawings. The corpus chooses which.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mazewright_fuzz::read(bytes, None));
