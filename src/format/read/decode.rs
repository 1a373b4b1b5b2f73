//! From bytes to text, however it was saved.

use std::borrow::Cow;

use super::unreadable;
use crate::Result;

/// How other kinds of file begin.
const OTHERS: [(&[u8], &str); 7] = [
    (b"%PDF", "a PDF that Mazewright did not make"),
    (b"<svg", "an SVG with no recipe of Mazewright's"),
    (b"<?xml", "an XML or SVG file"),
    (b"RIFF", "a sound or a film"),
    (b"II*\0", "a TIFF picture"),
    (b"PK\x03\x04", "a zip archive or a spreadsheet"),
    (b"\x1f\x8b", "a gzip archive"),
];

/// Decodes UTF-8, or UTF-16 with a byte-order mark. Bytes that are not valid become U+FFFD. Every line of the result ends
/// in `\n` or `\r\n`.
pub(crate) fn text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let refuse = |kind| {
        unreadable(format!("this is {kind}; a maze is read from text, JSON, PNG, JPEG, GIF, BMP or WebP"))
    };
    if let Some((_, kind)) = OTHERS.iter().find(|other| bytes.starts_with(other.0)) {
        return Err(refuse(*kind));
    }
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(refuse("a binary file, or text that needs saving again as UTF-8"));
    }
    if !text.contains('\n') {
        text = text.replace('\r', "\n").into();
    }
    // A second mark is left by tools that add one regardless, and DOS ends a file with Ctrl-Z.
    if text.starts_with('\u{feff}') || text.ends_with('\u{1a}') {
        text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').to_owned().into();
    }
    Ok(text)
}
