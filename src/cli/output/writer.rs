//! From a maze to its bytes, on any thread.

use mazewright::Source;
use mazewright::format::{self, File, Format, Options, Walk};

use crate::failure::Result;
use crate::terminal::progress::Progress;

/// The text of a maze with up to this many cells is held in memory. A larger maze is streamed.
const MOST_HELD: u32 = 1 << 20;

pub struct Writer {
    /// `None` for `--format none`.
    pub options: Option<Options>,
    /// Whether text goes to a folder, and so needs a name.
    pub names_text: bool,
    /// Whether several mazes are being written.
    pub is_series: bool,
}

pub struct Written {
    pub content: Content,
    pub has_quest: bool,
    pub has_costs: bool,
    /// What the file cannot keep of the maze, in a sentence.
    pub losses: Option<String>,
}

pub enum Content {
    Nothing,
    Files(Vec<File>),
    Text(Vec<u8>),
    /// Text that is still to be written, a row at a time.
    Stream(Box<(Source, Options)>),
}

impl Writer {
    pub fn is_none(&self) -> bool {
        self.options.is_none()
    }

    /// Estimates the memory that writing a maze of `cells` cells takes, as an equivalent number of cells.
    pub fn weight(&self, cells: u64) -> u64 {
        match &self.options {
            Some(options) if matches!(options.format, Format::Png | Format::Gif) => {
                (64 * cells).max(u64::from(options.size.unwrap_or(1200)).pow(2) / 8)
            }
            Some(options) if options.format != Format::Text => 4 * cells * u64::from(options.corridor).pow(2),
            _ => cells,
        }
    }

    pub fn write(&self, source: Source, walk: Option<Walk>) -> Result<Written> {
        let (has_quest, has_costs) = (source.puzzle.quest().is_some(), !source.puzzle.costs().are_even());
        let Some(mut options) = self.options.clone() else {
            return Ok(Written { content: Content::Nothing, has_quest, has_costs, losses: None });
        };
        options.walk = walk;
        // Text that is only printed is no save, so nothing is lost by it.
        let losses =
            if options.format == Format::Text && options.printed { None } else { options.losses(&source) };
        let content = if options.format != Format::Text || self.names_text {
            let progress = Progress::new("Writing");
            Content::Files(format::export(&source, &options, |share| progress.set(share))?)
        } else if self.is_series && source.puzzle.grid().len() <= MOST_HELD {
            let mut text = Vec::new();
            format::write_text(&source, &options, &mut text)?;
            Content::Text(text)
        } else {
            Content::Stream(Box::new((source, options)))
        };
        Ok(Written { content, has_quest, has_costs, losses })
    }
}
