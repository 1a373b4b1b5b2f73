//! Packs numbers into URL-safe base 64, for the masks and mazes that are stored in links.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Appends six bits as one character.
pub(crate) fn push_digit(out: &mut String, bits: u8) {
    out.push(DIGITS[usize::from(bits & 63)].into());
}

/// Appends a number five bits at a time, lowest first. The sixth bit says that more follow.
pub(crate) fn push_number(out: &mut String, mut number: u32) {
    while number >= 32 {
        push_digit(out, number as u8 | 32);
        number >>= 5;
    }
    push_digit(out, number as u8);
}

/// Reads back what [`push_digit`] and [`push_number`] wrote.
pub(crate) struct Unpacker<'a>(&'a [u8]);

impl<'a> Unpacker<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self(text.as_bytes())
    }

    pub(crate) fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn digit(&mut self) -> Option<u8> {
        let character = self.0.split_off_first()?;
        DIGITS.iter().position(|digit| digit == character).map(|value| value as u8)
    }

    pub(crate) fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in (0..30).step_by(5) {
            let digit = self.digit()?;
            number |= u32::from(digit & 31) << shift;
            if digit < 32 {
                return Some(number);
            }
        }
        None
    }
}
