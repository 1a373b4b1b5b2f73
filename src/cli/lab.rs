//! `race`, `census` and `textures`: the lab's figures as a table, CSV or JSON.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::{Failure, Result};
use super::links::{self, LinkArgs};
use super::paths;
use super::progress::Progress;
use super::reporter::Reporter;
use super::settings::GroundArgs;
use super::values::{key, one_of, share, whole};
use super::{carving, figures, files};
use crate::lab::{Census, Experiment, Races, Table, Textures, conduct};
use crate::task::finish_with;
use crate::text::{Keyed, keyed};
use crate::{Algorithm, Link, Study, View};

keyed! {
    /// How figures are written.
    pub(super) enum TableFormat {
        Table = "table" | "text",
        Csv = "csv",
        Json = "json",
    }
}

#[derive(Args)]
pub(super) struct RaceArgs {
    /// The first runner [default: aldous-broder]
    #[arg(short = 'A', long, value_name = "NAME", value_parser = one_of(Algorithm::MAZES), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Its rivals, with commas between them [default: wilson]
    #[arg(long, value_name = "NAMES", value_parser = one_of(Algorithm::MAZES), ignore_case = true)]
    #[arg(value_delimiter = ',', hide_possible_values = true)]
    vs: Vec<Algorithm>,
    /// How many races, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = whole::<1>, allow_negative_numbers = true)]
    count: u32,
    /// Count the steps of a braid too
    #[arg(short, long, value_name = "0..1", value_parser = share, num_args = 0..=1, default_missing_value = "1")]
    braid: Option<u16>,
    #[command(flatten)]
    ground: GroundArgs,
    #[command(flatten)]
    figures: FigureArgs,
}

#[derive(Args)]
pub(super) struct CensusArgs {
    /// The algorithm [default: backtracker]
    #[arg(short = 'A', long, value_name = "NAME", value_parser = one_of(Algorithm::MAZES), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// How many mazes to draw [default: 500 for each possible maze, up to a million]
    #[arg(long, value_name = "N", value_parser = whole::<1>, allow_negative_numbers = true)]
    count: Option<u32>,
    #[command(flatten)]
    ground: GroundArgs,
    #[command(flatten)]
    figures: FigureArgs,
}

#[derive(Args)]
pub(super) struct TexturesArgs {
    /// How many seeds to take the mean over
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = whole::<1>, allow_negative_numbers = true)]
    count: u32,
    /// Show the growing tree's dead ends at each mix instead
    #[arg(long)]
    mix_curve: bool,
    #[command(flatten)]
    ground: GroundArgs,
    #[command(flatten)]
    figures: FigureArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
struct FigureArgs {
    /// How to write the figures [default: by the extension of --save, or else table]
    #[arg(short, long, value_parser = key::<TableFormat>(), ignore_case = true, conflicts_with = "link")]
    format: Option<TableFormat>,
    /// Save them to a file
    #[arg(short = 'o', long, value_name = "FILE", conflicts_with = "link")]
    save: Option<PathBuf>,
    /// Leave out the verdict; the seed goes to standard error
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    link: LinkArgs,
}

pub(super) fn race(args: &RaceArgs) -> Result<()> {
    let mut link = args.ground.link(|recipe| recipe.algorithm = Algorithm::AldousBroder)?;
    link.recipe.algorithm = args.algorithm.unwrap_or(link.recipe.algorithm);
    link.recipe.braid = args.braid.unwrap_or(link.recipe.braid);
    if args.vs.is_empty() {
        link.avoid_racing_itself();
    } else {
        link.rivals.clone_from(&args.vs);
    }
    let races = Races::new(&link.recipe, &link.rivals, args.count)?;
    link.view = View::Race;
    if args.figures.link.link && link.rivals.len() > 3 {
        return Err(Failure::option("--link: the page races at most four algorithms"));
    }
    let lanes: Vec<Algorithm> = link.rivals.iter().copied().chain([link.recipe.algorithm]).collect();
    report(&args.figures, &link, &lanes, races, Experiment::table)
}

pub(super) fn census(args: &CensusArgs) -> Result<()> {
    let mut link = args.ground.link(|recipe| (recipe.width, recipe.height) = (3, 3))?;
    link.recipe.algorithm = args.algorithm.unwrap_or(link.recipe.algorithm);
    // A link to the lab names its study, and keeps the size of the maze that the page showed before.
    if link.view == View::Lab && !args.ground.names_size() {
        let side = if link.study == Study::SmallCensus { 2 } else { 3 };
        (link.recipe.width, link.recipe.height) = (side, side);
    }
    let census = Census::new(&link.recipe, args.count)?;
    link.view = View::Lab;
    link.study = match (link.recipe.width, link.recipe.height) {
        (2, 2) => Study::SmallCensus,
        (3, 3) => Study::Census,
        _ if args.figures.link.link => {
            return Err(Failure::option("--link: the page's census is 2 × 2 or 3 × 3"));
        }
        _ => Study::Census,
    };
    report(&args.figures, &link, &[], census, Experiment::table)
}

pub(super) fn textures(args: &TexturesArgs) -> Result<()> {
    let mut link = args.ground.link(|_| ())?;
    link.recipe.algorithm = Algorithm::Backtracker;
    let textures = Textures::new(&link.recipe, args.count)?;
    (link.view, link.study) = (View::Lab, Study::Textures);
    let table = if args.mix_curve { Textures::mix_table } else { Textures::table };
    report(&args.figures, &link, Algorithm::MAZES, textures, table)
}

/// Conducts an experiment on `algorithms`, and writes the table that `table` makes of it.
fn report<E: Experiment + 'static>(
    args: &FigureArgs,
    link: &Link,
    algorithms: &[Algorithm],
    experiment: E,
    table: fn(&E) -> Table,
) -> Result<()> {
    if link.maze.is_some() {
        return Err(Failure::option(
            "--from: this link holds one loaded maze, and an experiment needs a recipe",
        ));
    }
    if args.link.link {
        return links::print(&args.link, link);
    }
    let path = args.save.as_deref().unwrap_or(Path::new("-"));
    files::Draft::probe(path)?;
    let by_extension = || TableFormat::from_key(path.extension()?.to_str()?).ok();
    let layout = args.format.or_else(by_extension).unwrap_or(TableFormat::Table);
    carving::warn_if_long(algorithms, carving::site(&link.recipe)?.grid());

    let (experiment, progress) = (RefCell::new(experiment), Progress::new("Measuring"));
    finish_with(conduct(&experiment), || {
        let (done, planned) = experiment.borrow().progress();
        progress.set(f64::from(done) / f64::from(planned));
    })?;
    drop(progress);

    let experiment = experiment.into_inner();
    let (table, verdict) = (table(&experiment), experiment.verdict());
    let text = match layout {
        TableFormat::Table => figures::aligned(&table),
        TableFormat::Csv => table.csv(),
        TableFormat::Json => figures::as_json(&table, &link.recipe, &verdict),
    };
    files::save(path, text.as_bytes())?;
    let output_is_data = paths::is_standard_output(path) && layout != TableFormat::Table;
    let reporter = Reporter { output_is_data, quiet: args.quiet };
    reporter.saved(path);
    if !args.quiet {
        reporter.answer(verdict)?;
        experiment.remark().map_or(Ok(()), |remark| reporter.answer(remark))?;
    }
    reporter.seed(Some(&link.recipe.seed))
}
