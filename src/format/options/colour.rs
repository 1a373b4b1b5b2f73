//! Colours, as people write them.

use std::str::FromStr;

use crate::draw::Colour;
use crate::text::refusal;
use crate::{Error, Result};

/// Reads any opaque CSS colour, such as `#1d4ed8`, `navy` or `rgb(29 78 216)`.
impl FromStr for Colour {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match csscolorparser::parse(text).map(|colour| colour.to_rgba8()) {
            Ok([red, green, blue, 255]) => Ok(Self(u32::from_be_bytes([0, red, green, blue]))),
            Ok(_) => Err(refusal(text, "an opaque colour")),
            Err(_) => Err(refusal(text, "a colour such as #1d4ed8, #000 or navy")),
        }
    }
}
