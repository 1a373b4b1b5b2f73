//! Text in a PDF. Every viewer has Helvetica, so no font is embedded; the price is its WinAnsi alphabet.

use crate::text::quoted;
use crate::{Error, Result, Seed};

/// The characters of codes 128 to 159, with a space where there is none. The rest are as in Latin-1.
const HIGH: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

fn code(c: char) -> Option<u8> {
    match c {
        ' '..='~' | '\u{a1}'..='\u{ac}' | '\u{ae}'..='\u{ff}' => Some(c as u8),
        '\u{a0}' | '\u{202f}' => Some(b' '),
        _ => HIGH.chars().position(|high| high == c).map(|index| 128 + index as u8),
    }
}

/// Text as the font's codes. Only a title can fail, since everything else is made to fit.
pub(super) fn encoded(text: &str) -> Result<Vec<u8>> {
    let refuse = |c: char| {
        Error::Setting(format!(
            "the title has {} (U+{:04X}), which the PDF's font lacks; it has the letters of Western European languages only",
            quoted(&c.to_string()),
            u32::from(c)
        ))
    };
    text.chars().map(|c| code(c).ok_or_else(|| refuse(c))).collect()
}

/// A seed as small print: itself if the font has its characters, and else as a link spells it.
pub(super) fn seed_line(seed: &Seed) -> String {
    let text = seed.as_str();
    if text.chars().all(|c| code(c).is_some() && (c == ' ' || !c.is_whitespace())) {
        return format!("seed {text}");
    }
    format!("seed, as in a link: {}", form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>())
}

/// A width, in ems, that encoded text does not pass. It is exact for digits.
pub(super) fn width(codes: &[u8]) -> f64 {
    let em = |code: &u8| match code {
        b' ' | b'i' | b'j' | b'l' | b'I' | b',' | b'.' => 0.278,
        b'f' | b't' | b'r' | b'-' | b':' => 0.389,
        b'0'..=b'9' => 0.556,
        b'm' | b'w' | b'M' | b'W' | b'%' | b'@' | 128..=0xc6 | 0xe6 => 1.015,
        b'a'..=b'z' | 0xe0.. => 0.611,
        _ => 0.778,
    };
    codes.iter().map(em).sum()
}
