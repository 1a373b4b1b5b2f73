//! `book`: a PDF of mazes and their answers.

use std::path::{Path, PathBuf};

use clap::Args;
use mazewright::format::{self, BookMaze, File, Format, Options, ReadOptions};
use mazewright::{Error, Seed};

use crate::carving;
use crate::failure::{Failure, Result};
use crate::flags::export::ExportFlags;
use crate::flags::recipe::RecipeArgs;
use crate::flags::values::Preset;
use crate::output::files::{self, Draft};
use crate::output::{self, paths};
use crate::terminal::progress::Progress;
use crate::terminal::reporter::{Reporter, note};

#[derive(Args)]
pub struct BookArgs {
    /// Where it goes; - is standard output [default: a name made from the title and the seed]
    #[arg(short = 'o', long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Your own mazes: a file with a link or a file's name on each line, then " | " and a title; "# " begins a chapter
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    list: Option<PathBuf>,
    /// Say nothing but the seed, on standard error
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    export: ExportFlags<true>,
}

/// The options that choose the mazes, which a list does itself.
const CHOOSING: [&str; 8] = ["count", "grow", "grids", "shapes", "algorithms", "pick", "of", "unique"];

pub fn run(args: &BookArgs) -> Result<()> {
    let (options, path) = (args.export.options()?, args.save.as_deref().unwrap_or(Path::new("./")));
    if paths::is_standard_output(path) {
        files::refuse_terminal(Format::Pdf)?;
    }
    // A name with no known extension counts as text, so that is accepted too.
    if !matches!(output::format_of(Some(path)), Ok(Format::Pdf | Format::Text)) {
        return Err(Failure::option("--save: a book is a PDF, so its name should end in .pdf"));
    }
    Draft::probe(path)?;
    let reporter = Reporter::writing(path, true, args.quiet);
    let Some(list) = &args.list else {
        let (book, seed) = from_recipe(args, &options)?;
        save(path, &book, reporter)?;
        return reporter.seed(Some(&seed));
    };
    if let Some(key) = args.export.given().find(|key| CHOOSING.contains(key)) {
        return Err(Failure::Option(format!("--{key} cannot go with --list, which chooses the mazes")));
    }
    args.recipe.note_unused_by_a_list();
    let (mazes, progress) = (listed(list)?, Progress::new("Making the book"));
    let book = format::book_of(mazes, &options, |share| progress.set(share)).map_err(naming_the_flag)?;
    drop(progress);
    save(path, &book, reporter)
}

fn save(path: &Path, book: &[File], reporter: Reporter) -> Result<()> {
    book.iter().filter_map(|file| file.warning.as_ref()).for_each(note);
    files::save_export(path, book, reporter)
}

fn from_recipe(args: &BookArgs, options: &Options) -> Result<(Vec<File>, Seed)> {
    let link = args.recipe.link_sized(Preset::Hard)?;
    if link.maze.is_some() {
        return Err(Failure::option(
            "--from: this link holds one loaded maze, and a book needs a recipe or --list",
        ));
    }
    let recipe = link.recipe;
    recipe.check(Format::Pdf.max_cells())?;
    carving::site(&recipe)?;
    carving::warn_if_any_is_long(&format::book_recipes(&recipe, options)?);
    let progress = Progress::new("Making the book");
    Ok((format::book(&recipe, options, |share| progress.set(share)).map_err(naming_the_flag)?, recipe.seed))
}

/// The mazes of a list. The files that it names are found from its own folder.
fn listed(list: &Path) -> Result<Vec<BookMaze>> {
    let open = |name: &str| {
        let path = list.with_file_name(name);
        let bytes = files::read(&path)
            .map_err(|failure| Error::Unreadable(failure.message().unwrap_or_default().to_owned()))?;
        let loaded = format::read(&bytes, &ReadOptions::default())?;
        for assumption in &loaded.assumptions {
            note(format_args!("{}: {}", paths::input_name(&path), assumption.sentence));
        }
        Ok(loaded.source)
    };
    Ok(format::book_list(&files::read(list)?, open)?)
}

/// An error about the option `press` ends by offering to turn it off.
fn naming_the_flag(error: Error) -> Error {
    if error.message().starts_with("press: ") {
        error.reworded(|cause| format!("{cause} with --no-press"))
    } else {
        error
    }
}
