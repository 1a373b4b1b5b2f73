//! Where a maze comes from: a recipe, a file, or a link that holds one.

use std::path::{Path, PathBuf};

use clap::Args;
use mazewright::format::{self, ReadOptions};
use mazewright::recipe::Mode;
use mazewright::task::finish;
use mazewright::{Ends, MAX_CELLS, Puzzle, Recipe, Seed, Source};

use super::recipe::RecipeArgs;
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
}

pub enum Origin {
    Recipe(Recipe),
    Loaded(Source),
}

impl OriginArgs {
    /// Loads the maze or builds the recipe. Refuses a `save` over the loaded file if that would lose its other content.
    pub fn resolve(&self, reporter: Reporter, save: Option<&Path>) -> Result<Origin> {
        let source = if let Some(path) = &self.load {
            let (bytes, name) = (files::read(path)?, paths::input_name(path));
            let options = ReadOptions {
                wall_char: self.wall_char,
                open_char: self.open_char,
                ..ReadOptions::default()
            };
            let loaded = Progress::during("Reading", bytes.len() as u32, || format::read(&bytes, &options))
                .map_err(|error| Failure::reading(error).about(&name))?;
            reporter.remark(format_args!("{name}: {}", loaded.note));
            if save.is_some_and(|save| paths::replaces(save, path))
                && (loaded.is_partial
                    || loaded.source.steps.is_some()
                    || loaded.source.puzzle.quest().is_some()
                    || format::has_remarks(&bytes))
            {
                return Err(Failure::Option(format!(
                    "--save: {} holds more than this maze, and that would be lost; save to another file",
                    paths::input_name(save.unwrap_or(path))
                )));
            }
            loaded.source
        } else {
            if self.wall_char.or(self.open_char).is_some() {
                note(
                    "--wall-char and --open-char are for reading with --load; --style changes what is printed",
                );
            }
            let link = self.recipe.link()?;
            let Some(packed) = link.maze else { return Ok(Origin::Recipe(link.recipe)) };
            Source::unpack(&packed, MAX_CELLS).map_err(|error| Failure::from(error).about("--from"))?
        };
        self.recipe.note_unused_when_loading();
        let mut source = match self.recipe.ends_and_compat()?.0 {
            Some(ends) => with_ends(source, ends)?,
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

fn with_ends(mut source: Source, ends: Ends) -> Result<Source> {
    let puzzle = &source.puzzle;
    ends.check(puzzle.grid())?;
    let (start, goal) =
        Progress::during("Placing the ends", puzzle.grid().len(), || finish(ends.place(puzzle.maze())));
    // With other ends, the recipe no longer describes it.
    source.recipe.take_if(|_| [start, goal] != puzzle.ends());
    source.puzzle = Puzzle::new(puzzle.maze().clone(), start, goal, puzzle.collectibles().to_vec())?
        .with_quest(puzzle.quest().cloned())?;
    Ok(source)
}
