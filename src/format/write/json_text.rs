//! Writes JSON through serde_json, with the escapes and the spacing that saved files use.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::Result;
use crate::format::options::limits::too_large;
use crate::format::{MAX_FILE_BYTES, unwritable};
use crate::text::is_unprintable;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialect {
    /// No spaces, and strings that are safe in a terminal and inside an HTML `<script>`.
    Ours,
    /// As Python's `json.dumps` writes it for py_maze: a space after each comma and colon, and nothing but ASCII.
    Python,
}

impl Dialect {
    /// A document on one line, with its line break. It is refused if it is too large to be read again.
    pub(crate) fn line(self, document: &impl Serialize) -> Result<String> {
        let mut out = Capped(Vec::new());
        let written = document.serialize(&mut serde_json::Serializer::with_formatter(&mut out, self));
        written.ok().and_then(|()| out.write_all(b"\n").ok()).ok_or_else(|| too_large("JSON"))?;
        String::from_utf8(out.0).map_err(unwritable)
    }

    fn punctuate<W: ?Sized + Write>(self, out: &mut W, mark: u8) -> io::Result<()> {
        out.write_all(&[mark, b' '][..if self == Self::Python { 2 } else { 1 }])
    }
}

/// Serialises any value as one line of JSON, with the escapes and spacing of Mazewright's own files.
pub fn to_json(value: &impl Serialize) -> Result<String> {
    Dialect::Ours.line(value)
}

impl Formatter for Dialect {
    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { self.punctuate(out, b',') }
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        self.punctuate(out, b':')
    }

    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        if *self == Self::Python { write!(out, "{number:?}") } else { write!(out, "{number}") }
    }

    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        for c in text.chars() {
            let is_plain = match self {
                Self::Ours => c != '<' && !is_unprintable(c),
                Self::Python => (' '..='~').contains(&c),
            };
            if is_plain {
                write!(out, "{c}")?;
            } else {
                c.encode_utf16(&mut [0; 2]).iter().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            }
        }
        Ok(())
    }
}

/// A JSON array of an iterator's items, written without being collected.
pub(crate) struct List<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A buffer that never grows past the size of the largest file that is read.
struct Capped(Vec<u8>);

impl Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let needed = self.0.len() + bytes.len();
        if needed > self.0.capacity() {
            let spare =
                (2 * needed).min(MAX_FILE_BYTES).checked_sub(needed).ok_or(io::ErrorKind::FileTooLarge)?;
            self.0.reserve_exact(bytes.len() + spare);
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
