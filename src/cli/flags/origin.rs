//! Where a maze comes from: a recipe, a file, or a link that holds one.

use std::path::PathBuf;

use clap::Args;
use mazewright::format::{self, InputFormat, ReadOptions};
use mazewright::recipe::Mode;
use mazewright::{MAX_CELLS, Recipe, Seed, Source};

use super::recipe::RecipeArgs;
use super::values::key;
use crate::failure::{Failure, Result};
use crate::output::{files, paths};
use crate::terminal::progress::Progress;
use crate::terminal::reporter::{Reporter, note};

#[derive(Args)]
pub struct OriginArgs {
    #[command(flatten)]
    pub recipe: RecipeArgs,
    /// Read a maze instead of making one: text, JSON, a picture, or a drawing of ours; - is standard input
    #[arg(short, long, value_name = "FILE", conflicts_with = "from", help_heading = "Loading")]
    load: Option<PathBuf>,
    /// The character of the walls in a picture with no header, if it is not to be guessed
    #[arg(long, value_name = "CHAR", help_heading = "Loading")]
    wall_char: Option<char>,
    /// The character of its floor
    #[arg(long, value_name = "CHAR", help_heading = "Loading")]
    open_char: Option<char>,
    /// The form of the file, if it is not to be worked out
    #[arg(long, value_name = "FORM", value_parser = key::<InputFormat>(), ignore_case = true)]
    #[arg(requires = "load", help_heading = "Loading")]
    input_format: Option<InputFormat>,
    /// The columns and rows of the maze in the file, such as 20x15
    #[arg(long, value_name = "WxH", requires = "load", help_heading = "Loading")]
    cells: Option<String>,
    /// The walls are the light pixels, or the 0s; with =false, the dark pixels or the 1s
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true", value_name = "BOOL")]
    #[arg(requires = "load", help_heading = "Loading")]
    invert: Option<bool>,
    /// Which maze to read from a file of several [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(requires = "load", help_heading = "Loading")]
    nth: Option<u32>,
}

pub enum Origin {
    Recipe(Recipe),
    Loaded(Source),
}

impl OriginArgs {
    fn read_options(&self) -> Result<ReadOptions> {
        let &Self { wall_char, open_char, input_format: format, invert, nth, .. } = self;
        let mut options = ReadOptions {
            format,
            invert,
            wall_char,
            open_char,
            nth: nth.unwrap_or(1),
            ..ReadOptions::default()
        };
        if let Some(cells) = &self.cells {
            options.set("cells", cells).map_err(|error| error.reworded(|cause| format!("--{cause}")))?;
        }
        Ok(options)
    }

    /// Loads the maze or builds the recipe.
    pub fn resolve(&self, reporter: Reporter) -> Result<Origin> {
        let source = if let Some(path) = &self.load {
            let (bytes, name) = (files::read(path)?, paths::input_name(path));
            let options = self.read_options()?;
            let loaded = Progress::during("Reading", bytes.len() as u32, || format::read(&bytes, &options))
                .map_err(|error| Failure::reading(error).about(&name))?;
            // What was assumed may be wrong, so it is said even with --quiet.
            if reporter.quiet {
                loaded.assumptions.iter().for_each(|it| note(format_args!("{name}: {}", it.sentence)));
            }
            reporter.remark(format_args!("{name}: {}", loaded.note));
            loaded.source
        } else {
            if self.wall_char.or(self.open_char).is_some() {
                note(
                    "--wall-char and --open-char are for reading with --load; --style changes what is printed",
                );
            }
            let link = self.recipe.link()?;
            if (link.look, link.scheme) != Default::default() {
                note(
                    "--from takes the link's maze and not its look; for a picture, add --look and --palette",
                );
            }
            let Some(packed) = link.maze else { return Ok(Origin::Recipe(link.recipe)) };
            Source::unpack(&packed, MAX_CELLS).map_err(|error| Failure::from(error).about("--from"))?
        };
        self.recipe.note_unused_when_loading();
        let mut source = match self.recipe.ends_and_compat()?.0 {
            Some(ends) => {
                Progress::during("Placing the ends", source.puzzle.grid().len(), || source.with_ends(ends))?
            }
            None => source,
        };
        let rules = self.recipe.rules()?;
        if rules.mode == Mode::Quest && source.puzzle.quest().is_none() {
            let seed = source.seed.clone().unwrap_or(Seed::from(0));
            source.puzzle = source.puzzle.lay_quest(&seed, rules.quest_stages);
            source.recipe.iter_mut().for_each(|recipe| recipe.rules = rules);
        }
        Ok(Origin::Loaded(source))
    }
}
