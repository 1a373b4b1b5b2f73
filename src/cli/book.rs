//! `book`: a PDF of mazes and their answers.

use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Failure, Result};
use super::files::{self, Draft};
use super::looks::{self, LookArgs};
use super::paths;
use super::progress::Progress;
use super::reporter::Reporter;
use super::settings::RecipeArgs;
use super::values::Preset;
use super::{carving, output};
use crate::format::{self, Format};

#[derive(Args)]
pub(super) struct BookArgs {
    /// Mazes in the book, 1 to 1,000 [default: 12]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<String>,
    /// Mazes on a page, 1 to 6 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    per_page: Option<String>,
    /// Make each maze larger than the last, up to twice the first's width and height
    #[arg(long)]
    grow: bool,
    /// Leave out the answers
    #[arg(long)]
    no_keys: bool,
    /// Where it goes; - is standard output [default: a name made from the title and the seed]
    #[arg(short = 'o', long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Say nothing but the seed, on standard error
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    look: LookArgs,
}

pub(super) fn run(args: &BookArgs) -> Result<()> {
    let own = [
        ("count", args.count.as_deref()),
        ("per-page", args.per_page.as_deref()),
        ("grow", args.grow.then_some("1")),
        ("keys", args.no_keys.then_some("0")),
    ];
    let options = looks::options(&[&args.look.settings()[..], &own].concat())?;
    let link = args.recipe.link_sized(Preset::Hard)?;
    if link.maze.is_some() {
        return Err(Failure::option("--from: this link holds one loaded maze, and a book needs a recipe"));
    }
    let (recipe, path) = (link.recipe, args.save.as_deref().unwrap_or(Path::new("./")));
    if paths::is_standard(path) {
        files::refuse_terminal(Format::Pdf)?;
    }
    // A name that promises nothing stands for text, and will do.
    if !matches!(output::format_of(Some(path)), Ok(Format::Pdf | Format::Text)) {
        return Err(Failure::option("--save: a book is a PDF, so its name should end in .pdf"));
    }
    Draft::probe(path)?;
    recipe.check(Format::Pdf.max_cells())?;
    carving::warn_if_long(&[recipe.algorithm], carving::site(&recipe)?.grid());

    let progress = Progress::new("Making the book");
    let book = format::book(&recipe, &options, |share| progress.set(share))?;
    drop(progress);
    let reporter = Reporter { output_is_data: paths::is_standard(path), quiet: args.quiet };
    files::save_export(path, &book, reporter)?;
    reporter.seed(Some(&recipe.seed))
}
