//! Writes JSON straight from iterators, so that no tree is built and py_maze's spacing can be matched.

use std::fmt::{self, Display, Write};

use crate::text::printable;

/// A key and its value, which is JSON already.
pub(crate) type Member<'a> = (&'a str, &'a dyn Display);

/// A JSON object. Its keys need no escaping, but one that begins with a line break starts a new line.
pub(crate) fn object(members: &[Member]) -> String {
    spaced(members, "").to_string()
}

/// A document: an object and a line break, unless that is too large to be read again.
pub(super) fn document(members: &[Member], space: &str) -> crate::Result<String> {
    struct Capped(String);
    impl Write for Capped {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let needed = self.0.len() + text.len();
            if needed > self.0.capacity() {
                let room = (2 * needed).min(super::MAX_FILE_BYTES);
                self.0.reserve_exact(room.checked_sub(needed).ok_or(fmt::Error)? + text.len());
            }
            self.0.write_str(text)
        }
    }
    let mut out = Capped(String::new());
    writeln!(out, "{}", spaced(members, space)).map_err(|_| super::limits::too_large("JSON"))?;
    Ok(out.0)
}

/// An object with `space` after each colon and comma.
pub(super) fn spaced(members: &[Member], space: &str) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('{')?;
        for (index, (key, value)) in members.iter().enumerate() {
            let (comma, gap) = if index > 0 { (",", space) } else { ("", "") };
            let (gap, key) = key.strip_prefix('\n').map_or((gap, *key), |key| ("\n", key));
            write!(f, "{comma}{gap}\"{key}\":{space}{value}")?;
        }
        f.write_char('}')
    })
}

/// A JSON array of whatever an iterator gives, with a separator between the items.
pub(crate) fn list<I: IntoIterator<Item: Display>>(items: impl Fn() -> I, separator: &str) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('[')?;
        for (index, item) in items().into_iter().enumerate() {
            f.write_str(if index > 0 { separator } else { "" })?;
            item.fmt(f)?;
        }
        f.write_char(']')
    })
}

/// A JSON string that is safe in a terminal and inside an HTML `<script>`.
pub(crate) fn string(text: &str) -> String {
    escaped(text, |c| c == '<' || printable(c.encode_utf8(&mut [0; 4])).starts_with("\\u"))
}

/// A JSON string, with the characters that `needs_code` picks written as `\u` codes.
pub(crate) fn escaped(text: &str, needs_code: impl Fn(char) -> bool) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        if c == '"' || c == '\\' {
            out.extend(['\\', c]);
        } else if needs_code(c) {
            for unit in c.encode_utf16(&mut [0; 2]) {
                let _ = write!(out, "\\u{unit:04x}");
            }
        } else {
            out.push(c);
        }
    }
    out + "\""
}

pub(crate) fn or_null(value: Option<impl Display>) -> impl Display {
    fmt::from_fn(move |f| match &value {
        Some(value) => value.fmt(f),
        None => f.write_str("null"),
    })
}
