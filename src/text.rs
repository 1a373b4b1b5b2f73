//! Numbers and users' words, made fit to show.

use std::fmt::Write;

/// A whole number with thousands separators: `100,352`.
pub fn grouped(number: impl Into<u64>) -> String {
    group_digits(&number.into().to_string())
}

pub(crate) fn group_digits(digits: &str) -> String {
    let mut out = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// `1 step`, `1,200 steps`.
pub fn counted(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A number to a fixed count of decimals, never `-0.0`.
///
/// Written with integers, since the standard float printer would add a tenth to the page's weight.
pub fn fixed(value: f64, decimals: u32) -> String {
    let unit = 10_u64.pow(decimals);
    let scaled = (value.abs() * unit as f64).round() as u64;
    let mut out = String::from(if value < 0.0 && scaled > 0 { "-" } else { "" });
    let _ = write!(out, "{}", scaled / unit);
    if decimals > 0 {
        let _ = write!(out, ".{:01$}", scaled % unit, decimals as usize);
    }
    out
}

/// Like [`fixed`], without trailing zeros.
pub fn trimmed(value: f64, decimals: u32) -> String {
    let text = fixed(value, decimals);
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// Thousandths as a number of percent, to one decimal: `12.5`.
pub fn percentage(permille: u16) -> String {
    trimmed(f64::from(permille) / 10.0, 1)
}

/// `part` as a percentage of `whole`, or 0 of nothing.
pub fn percent(part: impl Into<u64>, whole: impl Into<u64>) -> f64 {
    100.0 * part.into() as f64 / whole.into().max(1) as f64
}

/// Minutes and seconds: `1:07`.
pub fn stopwatch(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Spells out the characters that would steer a terminal or break a line, as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
        {
            let _ = write!(out, "\\u{{{:x}}}", u32::from(c));
        } else {
            out.push(c);
        }
    }
    out
}

/// The start of a user's text, in quotes, for a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("\"{}{}\"", printable(&start), if start.len() < text.len() { "…" } else { "" })
}

/// `a, b or c`, with `last` as the final joining word.
pub fn listed<S: AsRef<str>>(items: &[S], last: &str) -> String {
    let mut out = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 && index + 1 == items.len() {
            let _ = write!(out, " {last} ");
        } else if index > 0 {
            out.push_str(", ");
        }
        out.push_str(item.as_ref());
    }
    out
}

/// A choice from a fixed list, with a key that names it in links, flags and files.
pub trait Keyed: Copy + 'static {
    /// Every choice, in the order in which they are offered.
    const ALL: &'static [Self];

    /// The name of this choice in links, flags and files.
    fn key(self) -> &'static str;

    /// Other names that are read as this choice.
    fn aliases(self) -> &'static [&'static str] {
        &[]
    }

    /// The choice that `key` names, in any letter case. The error lists those there are.
    fn from_key(key: &str) -> crate::Result<Self> {
        let same = |name: &&str| name.eq_ignore_ascii_case(key.trim());
        let found = Self::ALL.iter().find(|choice| same(&choice.key()) || choice.aliases().iter().any(same));
        found.copied().ok_or_else(|| refusal(key, &listed(&Self::keys(), "or")))
    }

    /// The key of every choice.
    fn keys() -> Vec<&'static str> {
        Self::ALL.iter().map(|choice| choice.key()).collect()
    }
}

/// The error for a `value` that is not among what a setting `accepts`.
pub(crate) fn refusal(value: &str, accepts: &str) -> crate::Error {
    crate::Error::Setting(format!("{} is not {accepts}", quoted(value)))
}

/// Declares an enum that is [`Keyed`]: each variant is followed by its key and any aliases.
macro_rules! keyed {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$doc:meta])* $variant:ident = $key:literal $(| $alias:literal)*,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $vis enum $name { $($(#[$doc])* $variant,)* }

        impl $crate::text::Keyed for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];

            fn key(self) -> &'static str {
                match self { $(Self::$variant => $key,)* }
            }

            fn aliases(self) -> &'static [&'static str] {
                match self { $(Self::$variant => &[$($alias),*],)* }
            }
        }
    };
}
pub(crate) use keyed;

/// Implements `Debug` with only some fields, for a type whose others are vast or are closures.
macro_rules! brief_debug {
    ($name:ident $(<$parameter:ident>)? $(, $field:ident)*) => {
        impl$(<$parameter>)? std::fmt::Debug for $name$(<$parameter>)? {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name))$(.field(stringify!($field), &self.$field))*.finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use brief_debug;
