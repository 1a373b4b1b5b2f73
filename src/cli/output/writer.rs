//! From a maze to its bytes, on any thread.

use mazewright::Source;
use mazewright::format::{self, File, Format, Options, Walk};

use super::npz::Record;
use crate::failure::Result;
use crate::terminal::progress::Progress;

/// The text of a maze with up to this many cells is held in memory. A larger maze is streamed.
const MOST_HELD: u32 = 1 << 20;

pub struct Writer {
    /// `None` for `--format none`.
    pub options: Option<Options>,
    pub destination: Destination,
    /// Whether the mazes are made from recipes, and not loaded.
    pub is_made: bool,
}

/// Where the mazes go.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    /// A file or standard output, for one maze.
    Single,
    /// The same, for several in a row.
    Series,
    /// A folder, in which text too needs a name.
    Folder,
    /// One npz file. The writer's options are then those of an array of tiles.
    Npz,
}

pub struct Written {
    pub content: Content,
    pub has_quest: bool,
    pub has_costs: bool,
    /// What the file cannot keep of the maze, in a sentence.
    pub losses: Option<String>,
    /// What the recipe asked for and the maze lacks, in a sentence.
    pub shortfall: Option<String>,
}

pub enum Content {
    Nothing,
    Files(Vec<File>),
    Text(Vec<u8>),
    Arrays(Box<Record>),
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
        let shortfall = self.is_made.then(|| source.shortfall()).flatten();
        let Some(mut options) = self.options.clone() else {
            return Ok(Written { content: Content::Nothing, has_quest, has_costs, losses: None, shortfall });
        };
        if self.destination == Destination::Npz {
            let content = Content::Arrays(Box::new(Record::of(&source, options.corridor)?));
            return Ok(Written {
                content,
                has_quest,
                has_costs,
                losses: Record::losses(&source.puzzle),
                shortfall,
            });
        }
        options.walk = walk;
        // Text that is only printed is no save, so nothing is lost by it.
        let losses =
            if options.format == Format::Text && options.printed { None } else { options.losses(&source) };
        let content = if options.format != Format::Text || self.destination == Destination::Folder {
            let progress = Progress::new("Writing");
            Content::Files(format::export(&source, &options, |share| progress.set(share))?)
        } else if self.destination == Destination::Series && source.puzzle.grid().len() <= MOST_HELD {
            let mut text = Vec::new();
            format::write_text(&source, &options, &mut text)?;
            Content::Text(text)
        } else {
            Content::Stream(Box::new((source, options)))
        };
        Ok(Written { content, has_quest, has_costs, losses, shortfall })
    }
}
