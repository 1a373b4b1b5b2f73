//! `book`: a PDF of mazes and their answers.

use std::path::{Path, PathBuf};

use clap::Args;
use mazewright::format::{self, Format};

use crate::carving;
use crate::failure::{Failure, Result};
use crate::flags::export::ExportFlags;
use crate::flags::recipe::RecipeArgs;
use crate::flags::values::Preset;
use crate::output::files::{self, Draft};
use crate::output::{self, paths};
use crate::terminal::progress::Progress;
use crate::terminal::reporter::Reporter;

#[derive(Args)]
pub struct BookArgs {
    /// Where it goes; - is standard output [default: a name made from the title and the seed]
    #[arg(short = 'o', long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Say nothing but the seed, on standard error
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    export: ExportFlags<true>,
}

pub fn run(args: &BookArgs) -> Result<()> {
    let options = args.export.options()?;
    let link = args.recipe.link_sized(Preset::Hard)?;
    if link.maze.is_some() {
        return Err(Failure::option("--from: this link holds one loaded maze, and a book needs a recipe"));
    }
    let (recipe, path) = (link.recipe, args.save.as_deref().unwrap_or(Path::new("./")));
    if paths::is_standard_output(path) {
        files::refuse_terminal(Format::Pdf)?;
    }
    // A name with no known extension counts as text, so that is accepted too.
    if !matches!(output::format_of(Some(path)), Ok(Format::Pdf | Format::Text)) {
        return Err(Failure::option("--save: a book is a PDF, so its name should end in .pdf"));
    }
    Draft::probe(path)?;
    recipe.check(Format::Pdf.max_cells())?;
    carving::site(&recipe)?;
    carving::warn_if_any_is_long(&format::book_recipes(&recipe, &options)?);

    let progress = Progress::new("Making the book");
    let book = format::book(&recipe, &options, |share| progress.set(share))?;
    drop(progress);
    let reporter = Reporter::writing(path, true, args.quiet);
    files::save_export(path, &book, reporter)?;
    reporter.seed(Some(&recipe.seed))
}
