//! Our JSON, py_maze's, and lists of cells or edges. Input that is not an object or a list is left to the text target.
#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if !bytes.starts_with(b"{\"") && !bytes.starts_with(b"[") {
        return Corpus::Reject;
    }
    mazewright_fuzz::read(bytes, None);
    mazewright_fuzz::read_as_told(bytes);
    Corpus::Keep
});
