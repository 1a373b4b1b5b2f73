//! `race`, `census` and `textures`: the lab's figures as a table, CSV or JSON.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use clap::Args;
use mazewright::format::{self, ReadOptions};
use mazewright::lab::{Census, Experiment, Growth, Passages, Races, Sample, Table, Textures, TrialMaker};
use mazewright::link::{Link, Study, View};
use mazewright::task::finish_with;
use mazewright::text::{Keyed, keyed};
use mazewright::{Algorithm, Recipe};

use crate::failure::{Failure, Result};
use crate::flags::links::{self, LinkArgs};
use crate::flags::recipe::GridArgs;
use crate::flags::values::{key, one_of, share, whole};
use crate::output::{figures, files, paths};
use crate::terminal::progress::Progress;
use crate::terminal::reporter::{Reporter, note};
use crate::{carving, cores};

keyed! {
    /// How figures are written.
    pub enum TableFormat {
        Table = "table" | "text",
        Csv = "csv",
        Json = "json",
    }
}

#[derive(Args)]
pub struct RaceArgs {
    /// The first runner [default: aldous-broder]
    #[arg(short = 'A', long, value_name = "NAME", value_parser = one_of(&Algorithm::carvers()), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Its rivals, with commas between them [default: wilson]
    #[arg(long, value_name = "NAMES", value_parser = one_of(&Algorithm::carvers()), ignore_case = true)]
    #[arg(value_delimiter = ',', hide_possible_values = true)]
    vs: Vec<Algorithm>,
    /// How many races, each with the next seed
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = whole::<1>, allow_negative_numbers = true)]
    count: u32,
    /// Count the steps of a braid too
    #[arg(short, long, value_name = "0..1", value_parser = share, num_args = 0..=1, default_missing_value = "1")]
    braid: Option<mazewright::Share>,
    #[command(flatten)]
    grid: GridArgs,
    #[command(flatten)]
    figures: FigureArgs,
}

#[derive(Args)]
pub struct CensusArgs {
    /// The algorithm [default: backtracker]
    #[arg(short = 'A', long, value_name = "NAME", value_parser = one_of(&Algorithm::carvers()), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// How many mazes to draw [default: 500 for each possible maze, up to a million]
    #[arg(long, value_name = "N", value_parser = whole::<1>, allow_negative_numbers = true)]
    count: Option<u32>,
    /// Take the census of the mazes in a file instead: JSON, with one on each line
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["algorithm", "count", "from", "link"])]
    load: Option<PathBuf>,
    #[command(flatten)]
    grid: GridArgs,
    #[command(flatten)]
    figures: FigureArgs,
}

#[derive(Args)]
pub struct TexturesArgs {
    /// How many seeds to take the mean over
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = whole::<1>, allow_negative_numbers = true)]
    count: u32,
    /// Show the growing tree's dead ends at each mix instead
    #[arg(long)]
    mix_curve: bool,
    /// Show how the route from corner to corner grows with the size instead
    #[arg(long, conflicts_with_all = ["mix_curve", "passages"])]
    growth: bool,
    /// Show the share of cells with each number of passages instead
    #[arg(long, conflicts_with = "mix_curve")]
    passages: bool,
    /// Add a row for this algorithm, if it has none
    #[arg(short = 'A', long, value_name = "NAME", value_parser = one_of(&Algorithm::carvers()), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Add a row for the mazes in a file, and measure the rest on their grid: JSON, with one on each line
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["mix_curve", "growth", "passages", "from", "link"])]
    load: Option<PathBuf>,
    #[command(flatten)]
    grid: GridArgs,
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

pub fn race(args: &RaceArgs) -> Result<()> {
    let mut link = args.grid.link(|recipe| recipe.algorithm = Algorithm::AldousBroder)?;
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
    report(&args.figures, &link, &lanes, races, measure_all, Experiment::table)
}

fn sample(path: &Path, grid: &GridArgs) -> Result<Sample> {
    if grid.names_ground() {
        return Err(Failure::option(
            "--load: the file says what the grid is; leave out the size, --grid and --mask",
        ));
    }
    let bytes = files::read(path)?;
    Progress::during("Reading", bytes.len() as u32, || format::read_sample(&bytes, &ReadOptions::default()))
        .map_err(|error| Failure::reading(error).about(&paths::input_name(path)))
}

pub fn census(args: &CensusArgs) -> Result<()> {
    if let Some(path) = &args.load {
        args.figures.probe(Some(path))?;
        let sample = sample(path, &args.grid)?;
        let census = sample.census()?;
        let verdict = format!("{} {}", sample.summary(), census.verdict());
        return args.figures.write(&census.table(), sample.ground(), &verdict, None).map(drop);
    }
    let mut link = args.grid.link(|recipe| (recipe.width, recipe.height) = (3, 3))?;
    link.recipe.algorithm = args.algorithm.unwrap_or(link.recipe.algorithm);
    // A link to the lab names its study, and keeps the size of the maze that the page showed before.
    if link.view == View::Lab && !args.grid.names_size() {
        let side = if link.study == Study::SmallCensus { 2 } else { 3 };
        (link.recipe.width, link.recipe.height) = (side, side);
    }
    if link.recipe.is_solid() && !args.grid.names_size() {
        link.recipe.width = 1;
    }
    let census = Census::new(&link.recipe, args.count)?;
    link.view = View::Lab;
    link.study = match (link.recipe.width, link.recipe.height) {
        _ if link.recipe.is_solid() => Study::Census,
        (2, 2) => Study::SmallCensus,
        (3, 3) => Study::Census,
        _ if args.figures.link.link => {
            return Err(Failure::option("--link: the page's census is 2 × 2 or 3 × 3"));
        }
        _ => Study::Census,
    };
    report(&args.figures, &link, &[], census, carve_all, Experiment::table)
}

pub fn textures(args: &TexturesArgs) -> Result<()> {
    let mut link = args.grid.link(|_| ())?;
    let own = Some(link.recipe.algorithm).filter(|own| own.is_carver());
    link.recipe.algorithm = args.algorithm.or(own).unwrap_or(Algorithm::Backtracker);
    args.figures.probe(args.load.as_deref())?;
    let sample = args.load.as_deref().map(|path| sample(path, &args.grid)).transpose()?;
    if let Some(sample) = &sample {
        link.recipe = link.recipe.on(sample.first().grid())?;
        note(sample.summary());
    }
    link.view = View::Lab;
    if args.growth {
        link.study = Study::Growth;
        return report(
            &args.figures,
            &link,
            &[],
            Growth::new(&link.recipe, args.count)?,
            measure_all,
            Experiment::table,
        );
    }
    if args.passages {
        link.study = Study::Passages;
        let passages = Passages::new(&link.recipe, args.count)?;
        return report(&args.figures, &link, &Algorithm::carvers(), passages, measure_all, Experiment::table);
    }
    link.study = Study::Textures;
    let textures = Textures::new(&link.recipe, args.count)?;
    let table = |textures: &Textures| {
        let mut table = if args.mix_curve { textures.mix_table() } else { textures.table() };
        table.rows.extend(sample.as_ref().map(Sample::texture));
        table
    };
    let algorithms = textures.algorithms().to_vec();
    report(&args.figures, &link, &algorithms, textures, measure_all, table)
}

impl FigureArgs {
    fn path(&self) -> &Path {
        self.save.as_deref().unwrap_or(Path::new("-"))
    }

    /// Refuses a save path that cannot be written, or that is the `loaded` file of mazes.
    fn probe(&self, loaded: Option<&Path>) -> Result<()> {
        if loaded.zip(self.save.as_deref()).is_some_and(|(loaded, save)| paths::replaces(save, loaded)) {
            return Err(Failure::option(
                "--save: that would replace the mazes with their figures; save to another file",
            ));
        }
        files::Draft::probe(self.path())
    }

    /// Writes a table and its verdict, and returns the reporter for any further output.
    fn write(
        &self,
        table: &Table,
        recipe: &Recipe,
        verdict: &str,
        remark: Option<String>,
    ) -> Result<Reporter> {
        let path = self.path();
        let by_extension = || TableFormat::from_key(path.extension()?.to_str()?).ok();
        let layout = self.format.or_else(by_extension).unwrap_or(TableFormat::Table);
        let text = match layout {
            TableFormat::Table => figures::aligned(table),
            TableFormat::Csv => table.csv(),
            TableFormat::Json => figures::as_json(table, recipe, verdict)?,
        };
        files::save(path, text.as_bytes())?;
        let reporter = Reporter::writing(path, layout != TableFormat::Table, self.quiet);
        reporter.saved(path);
        if !self.quiet {
            reporter.answer(verdict)?;
            remark.map_or(Ok(()), |remark| reporter.answer(remark))?;
        }
        Ok(reporter)
    }
}

/// Runs an experiment on `algorithms` with `conduct`, and writes the table that `table` makes of it.
fn report<E: Experiment>(
    args: &FigureArgs,
    link: &Link,
    algorithms: &[Algorithm],
    experiment: E,
    conduct: fn(E, u64, &Progress) -> Result<E>,
    table: impl Fn(&E) -> Table,
) -> Result<()> {
    if link.maze.is_some() {
        return Err(Failure::option(
            "--from: this link holds one loaded maze, and an experiment needs a recipe",
        ));
    }
    if args.link.link {
        return links::print(&args.link, link);
    }
    args.probe(None)?;
    carving::warn_if_long(algorithms, carving::site(&link.recipe)?.grid());

    let experiment = conduct(experiment, link.recipe.cell_count(), &Progress::new("Measuring"))?;
    let ignored = mazewright::lab::ignored(&link.recipe, &experiment.recipe_of(0));
    let verdict = [experiment.verdict()].into_iter().chain(ignored).collect::<Vec<_>>().join(" ");
    let reporter = args.write(&table(&experiment), &link.recipe, &verdict, experiment.remark())?;
    reporter.seed(Some(&link.recipe.seed))
}

/// Runs an experiment's trials, of about `cells` cells each, on every core.
fn measure_all<E: Experiment>(experiment: E, cells: u64, progress: &Progress) -> Result<E> {
    let experiment = RefCell::new(experiment);
    let planned = experiment.borrow().progress().1;
    cores::in_order(
        (0..planned).map(|trial| experiment.borrow().recipe_of(trial)),
        cells,
        TrialMaker::default,
        |maker, recipe| finish_with(maker.make(&recipe), || progress.tick()),
        |trial| {
            experiment.borrow_mut().record(trial?);
            progress.set(f64::from(experiment.borrow().progress().0) / f64::from(planned));
            Ok(())
        },
    )?;
    Ok(experiment.into_inner())
}

/// The same for a census, whose mazes are so small that a job is many of them.
fn carve_all(mut census: Census, cells: u64, progress: &Progress) -> Result<Census> {
    const JOB: u32 = 500;
    let (planned, carver) = (census.progress().1, census.clone());
    cores::in_order(
        (0..planned).step_by(JOB as usize),
        cells * u64::from(JOB),
        || (),
        |(), first| carver.carve(first..planned.min(first + JOB)),
        |draws| {
            draws?.into_iter().for_each(|index| census.tally(index));
            progress.set(f64::from(census.progress().0) / f64::from(planned));
            Ok(())
        },
    )?;
    Ok(census)
}
