//! The options that say how a maze is drawn.

use clap::Args;

use super::failure::{Failure, Result};
use crate::format::Options;

/// What both a picture and a book take. The values are checked by [`Options::set`].
#[derive(Args)]
#[command(next_help_heading = "Pictures and print")]
pub(super) struct LookArgs {
    /// Thickness of the walls, 1 to 60 percent of a cell [default: 12]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    wall: Option<String>,
    /// Colour of the walls, such as '#1d4ed8' [default: black]
    #[arg(long, value_name = "COLOUR")]
    ink: Option<String>,
    /// Colour of the background [default: white]
    #[arg(long, value_name = "COLOUR")]
    paper: Option<String>,
    /// Paper size of a PDF: a4 or letter [default: a4]
    #[arg(long, value_name = "SIZE")]
    page: Option<String>,
    /// A title, up to 100 characters
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

/// A key of [`Options::set`], which is also the option's name, and its value if it was given.
pub(super) type Setting<'a> = (&'static str, Option<&'a str>);

impl LookArgs {
    pub(super) fn settings(&self) -> Vec<Setting<'_>> {
        let Self { wall, ink, paper, page, title } = self;
        [("wall", wall), ("ink", ink), ("paper", paper), ("page", page), ("title", title)]
            .map(|(key, value)| (key, value.as_deref()))
            .into()
    }
}

pub(super) fn options(settings: &[Setting]) -> Result<Options> {
    let mut options = Options::default();
    for (key, value) in settings.iter().filter_map(|&(key, value)| Some((key, value?))) {
        options.set(key, value).map_err(|error| Failure::from(error).about(&format!("--{key}")))?;
    }
    Ok(options)
}
