//! From bytes to text, however it was saved.

use std::borrow::Cow;

use super::unreadable;
use crate::Result;

/// How other kinds of file begin.
const OTHERS: [(&[u8], &str); 7] = [
    (b"%PDF", "a PDF that Mazewright did not make"),
    (b"<svg", "an SVG with no recipe of Mazewright's"),
    (b"<?xml", "an XML or SVG file"),
    (b"RIFF", "a WebP picture, or other media"),
    (b"II*\0", "a TIFF picture"),
    (b"PK\x03\x04", "a zip archive or a spreadsheet"),
    (b"\x1f\x8b", "a gzip archive"),
];

/// UTF-8 or UTF-16, with or without a byte-order mark, or failing those Latin-1. Every line ends in `\n`
/// or `\r\n`.
pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let refuse =
        |kind| unreadable(format!("this is {kind}; a maze is read from text, JSON, PNG, JPEG or GIF"));
    if let Some((_, kind)) = OTHERS.iter().find(|other| bytes.starts_with(other.0)) {
        return Err(refuse(*kind));
    }
    let mut text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            str::from_utf8(bytes).map_or_else(|_| bytes.iter().copied().map(char::from).collect(), Cow::from)
        }
    };
    if text.contains('\0') {
        return Err(refuse("a binary file"));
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

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'_, str> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
