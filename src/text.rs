//! Formats numbers and users' text for display, and names the choices of a setting.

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

/// A number and its noun, in the plural if need be: `1 step`, `1,200 steps`.
pub fn counted(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A number rounded to some decimals. Halves go away from zero, and the result is never `-0.0`.
pub fn rounded(value: f64, decimals: u32) -> f64 {
    let unit = f64::from(10_u32.pow(decimals));
    (value * unit).round() / unit + 0.0
}

/// A number with a fixed count of decimals: `2.50`.
pub fn fixed(value: f64, decimals: u32) -> String {
    format!("{:.1$}", rounded(value, decimals), decimals as usize)
}

/// A number with at most `decimals` decimals and no trailing zeros: `2.5`.
pub fn trimmed(value: f64, decimals: u32) -> String {
    rounded(value, decimals).to_string()
}

/// Parses a decimal such as `-12.5` into hundredths. It uses no float, since a float's rounding could change a maze.
pub(crate) fn hundredths(text: &str) -> Option<i64> {
    let (units, decimals) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let is_plain =
        text.contains(|c: char| c.is_ascii_digit()) && decimals.bytes().all(|byte| byte.is_ascii_digit());
    let digits = format!("{}{decimals:0<2.2}", units.replace('−', "-"));
    digits.parse().ok().filter(|number: &i64| is_plain && number.unsigned_abs() < 1 << 60)
}

/// `part` as a percentage of `whole`. A `whole` of 0 counts as 1.
pub fn percent(part: impl Into<u64>, whole: impl Into<u64>) -> f64 {
    100.0 * part.into() as f64 / whole.into().max(1) as f64
}

/// Minutes and seconds: `1:07`.
pub fn stopwatch(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Whether a character could control a terminal, break a line or reorder the text around it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Escapes the [unprintable](is_unprintable) characters of a text, as in `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        if is_unprintable(c) {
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

    /// The choice that `key` names, in any letter case. The error lists the valid keys.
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
pub fn refusal(value: &str, accepts: &str) -> crate::Error {
    crate::Error::Setting(format!("{} is not {accepts}", quoted(value)))
}

/// Declares an enum that is [`Keyed`]: each variant is followed by its key and any aliases.
#[macro_export]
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
pub use keyed;

/// Implements `Debug` with only the listed fields, for a type whose other fields are huge or are closures.
macro_rules! brief_debug {
    ($name:ident $(<$parameter:tt>)? $(, $field:ident)*) => {
        impl$(<$parameter>)? std::fmt::Debug for $name$(<$parameter>)? {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name))$(.field(stringify!($field), &self.$field))*.finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use brief_debug;

/// The FNV-1a hash of a sequence of numbers.
pub fn fingerprint(numbers: impl Iterator<Item = u32>) -> u32 {
    numbers.fold(0x811c_9dc5_u32, |hash, number| (hash ^ number).wrapping_mul(0x0100_0193))
}
