//! Our JSON and py_maze's. Input that is not an object is left to the text target.
#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if !bytes.starts_with(b"{\"") {
        return Corpus::Reject;
    }
    mazewright_fuzz::read(bytes, None);
    Corpus::Keep
});
