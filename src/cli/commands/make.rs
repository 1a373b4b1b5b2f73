//! The main command: make or load a maze, solve it, measure it and write it.

use clap::Args;
use mazewright::format::Walk;
use mazewright::link::{Moment, Overlay, View};
use mazewright::text::{counted, fixed, percent};
use mazewright::{Hand, Recipe, Run, Seed, Solver, SolverOptions, Source, Stats};

use crate::failure::{Failure, Result};
use crate::flags::batch::{BatchArgs, SeedLine};
use crate::flags::links::{self, LinkArgs};
use crate::flags::origin::{Origin, OriginArgs};
use crate::flags::picking::PickArgs;
use crate::flags::solver::GuessArgs;
use crate::flags::values::key;
use crate::output::writer::{Destination, Writer, Written};
use crate::output::{Output, OutputArgs};
use crate::terminal::animate;
use crate::terminal::progress::Progress;

use crate::{carving, cores};

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "they are switches")]
pub struct MakeArgs {
    #[command(flatten)]
    origin: OriginArgs,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    picking: PickArgs,
    /// Show a shortest route, or over terrain a cheapest one
    #[arg(short = 'S', long, help_heading = "Solving and measuring")]
    solve: bool,
    /// Show this solver's route instead, and say how it fared
    #[arg(long, value_parser = key::<Solver>(), ignore_case = true, help_heading = "Solving and measuring")]
    solver: Option<Solver>,
    /// The wall follower's hand [default: left]
    #[arg(long, value_parser = key::<Hand>(), ignore_case = true, help_heading = "Solving and measuring")]
    #[arg(requires = "solver")]
    hand: Option<Hand>,
    /// On squares, let a search step diagonally where no wall touches the corner; with no --solver, it is A*
    #[arg(long, help_heading = "Solving and measuring")]
    diagonal: bool,
    #[command(flatten)]
    guess: GuessArgs,
    /// Print the dead ends, loops, solution length, longest corridor, difficulty and effort
    #[arg(long, help_heading = "Solving and measuring")]
    stats: bool,
    /// Watch the carving in the terminal, or the solver if one is asked for
    #[arg(short, long, help_heading = "Solving and measuring")]
    animate: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    link: LinkArgs,
}

impl MakeArgs {
    /// The solver to run. Only a solver's route can take diagonal steps, so asking for those asks for one.
    fn solver(&self) -> Option<Solver> {
        self.solver.or(self.diagonal.then_some(Solver::AStar))
    }
}

pub fn run(args: &MakeArgs) -> Result<()> {
    let solving = args.solve || args.solver().is_some();
    let (_, compat) = args.origin.recipe.ends_and_compat()?;
    args.picking.seeds_for(args.batch.count)?;
    let mut output = Output::new(&args.output, args.batch.count, solving, args.animate, compat)?;
    output.measure(args.stats);
    let tuning = args.guess.options(args.solver(), args.hand, args.diagonal);
    match args.origin.resolve(output.reporter)? {
        Origin::Loaded(_) if args.batch.is_choosy() => {
            Err(Failure::option("this link holds one loaded maze, so there are no seeds to skip"))
        }
        Origin::Recipe(recipe) if args.link.link && args.batch.is_choosy() => {
            let offset = args.batch.offsets(&recipe, &carving::site(&recipe)?)?.next().unwrap_or(0);
            print_link(args, tuning, Origin::Recipe(recipe.nth(offset)))
        }
        Origin::Loaded(_) if args.picking.is_asked() => {
            Err(Failure::option("--pick: this link holds one loaded maze"))
        }
        Origin::Recipe(recipe) if args.link.link => {
            print_link(args, tuning, Origin::Recipe(args.picking.nth(&recipe, 0, output.reporter)?))
        }
        origin if args.link.link => print_link(args, tuning, origin),
        Origin::Recipe(recipe) => make(args, tuning, &recipe, &mut output),
        Origin::Loaded(_) if args.batch.count > 1 => {
            Err(Failure::option("--count: this link holds one loaded maze"))
        }
        Origin::Loaded(source) => {
            let grid = source.puzzle.grid();
            output.check(grid.tiling(), grid.len().into())?;
            output.check_grid(grid, source.puzzle.collectibles().len() as u64)?;
            output.check_rewrite(&source)?;
            let animated = args.animate && animate::is_possible(grid.tiling(), grid.topology())?;
            let carving = source.carving().filter(|_| animated && !solving);
            if let Some(recording) = carving {
                animate::carving(&mut Run::replaying(recording, &source.puzzle), pace(args))?;
            }
            let animated = animated && carving.is_none();
            let made = prepare(args, tuning, source, &output.writer(), animated)?;
            present(args, made, &mut output, 0)
        }
    }
}

fn print_link(args: &MakeArgs, tuning: SolverOptions, origin: Origin) -> Result<()> {
    let mut link = links::to(origin)?;
    if let Some(solver) = args.solver().or(link.has_solvers_steps().then_some(Solver::Yours)) {
        (link.view, link.solver, link.solver_options) = (View::Solve, solver, tuning);
    }
    link.recipe.rules = args.origin.recipe.rules()?;
    link.overlays.extend(args.solve.then_some(Overlay::Solution));
    let options = args.output.export.options()?;
    (link.look, link.scheme) = (options.look.unwrap_or(link.look), options.palette.unwrap_or(link.scheme));
    link.moment = if args.animate { Moment::Playing } else { Moment::End };
    links::print(&args.link, &link)
}

fn make(args: &MakeArgs, tuning: SolverOptions, recipe: &Recipe, output: &mut Output) -> Result<()> {
    let tiling = recipe.tiling();
    output.follow(recipe.compat);
    output.check(tiling, recipe.cell_count())?;
    let animated = args.animate && animate::is_possible(tiling, recipe.topology())?;
    let solving = args.solve || args.solver().is_some();
    let site = carving::site(recipe)?;
    output.check_grid(site.grid(), recipe.items.into())?;
    output.protect_inputs()?;
    carving::warn_if_long(&[recipe.algorithm], site.grid());
    let (mut seeds, mut index, reporter) = (SeedLine::default(), 0, output.reporter);
    let (writer, has_answers) = (output.writer(), solving || args.stats);
    // Picking prints as it goes and an animation takes over the terminal, so those are not run in parallel.
    let cells =
        if animated || args.picking.is_asked() { u64::MAX } else { writer.weight(recipe.cell_count()) };
    let work = |(): &mut (), offset: u32| {
        let mut run = Run::new(&args.picking.nth(recipe, offset, reporter)?, &site)?;
        if animated && !solving {
            animate::carving(&mut run, pace(args))?;
        }
        let seed = run.recipe().seed.clone();
        let made = if writer.is_none() && !has_answers {
            carving::drain(&mut run);
            None
        } else {
            Some(prepare(args, tuning, carving::complete(run), &writer, animated && solving)?)
        };
        Ok::<_, Failure>((offset, seed, made))
    };
    cores::in_order(
        args.batch.offsets(recipe, &site)?,
        cells,
        || (),
        work,
        |done| {
            let (offset, seed, made) = done?;
            if args.batch.seed_line {
                seeds.add(&seed, (!args.picking.is_asked()).then_some(offset));
            }
            index += 1;
            match made {
                Some(made) => present(args, made, output, index - 1),
                None => reporter.seed(Some(&seed).filter(|_| !args.batch.seed_line)),
            }
        },
    )?;
    if args.batch.seed_line { reporter.report(seeds.text()) } else { Ok(()) }
}

fn pace(args: &MakeArgs) -> animate::Pace {
    animate::Pace { seconds: args.output.seconds(), style: args.output.style.unwrap_or_default() }
}

/// A finished maze, with everything that is to be written and reported about it.
struct Made {
    written: Written,
    seed: Option<Seed>,
    /// The maze's measures. `report` is how a solver fared.
    answer: Option<String>,
    report: Option<String>,
    lacks_a_route: bool,
}

/// Solves and measures a finished maze, and makes its files.
fn prepare(
    args: &MakeArgs,
    tuning: SolverOptions,
    source: Source,
    writer: &Writer,
    animated: bool,
) -> Result<Made> {
    let (puzzle, cells) = (&source.puzzle, source.puzzle.grid().len());
    let solving = args.solve || args.solver().is_some() || animated;
    let attempt = (args.solver().is_some() || animated).then(|| {
        let usual = if puzzle.costs().are_even() { Solver::Flood } else { Solver::Dijkstra };
        let mut attempt = source.checked_attempt(args.solver().unwrap_or(usual), tuning)?;
        if animated {
            let solver = attempt.solver();
            animate::solving(&mut attempt, solver, pace(args))?;
        }
        Progress::during("Solving", cells, || attempt.by_ref().for_each(drop));
        Ok::<_, Failure>(attempt)
    });
    let attempt = attempt.transpose()?.filter(|_| args.solver().is_some());
    let stats = (args.stats || solving && writer.destination != Destination::Npz)
        .then(|| Progress::during("Measuring", cells, || puzzle.stats()));
    let shortest = stats.and_then(|stats| stats.solution);
    let cost = |label: &str| {
        let cost = stats.and_then(|stats| stats.cost).filter(|_| !puzzle.costs().are_even());
        cost.map(|cost| format!("{label}{cost}")).unwrap_or_default()
    };

    let answer = match stats.filter(|_| args.stats) {
        Some(stats) => Some(
            described(&stats, Progress::during("Measuring", cells, || puzzle.effort())) + &cost("\ncost: "),
        ),
        None => shortest
            .filter(|_| writer.is_none() && attempt.is_none())
            .map(|steps| format!("solution: {}{}", counted(steps, "step"), cost(", cost "))),
    };
    let report = attempt.as_ref().map(|attempt| {
        let (steps, seen) = (counted(attempt.steps(), "step"), counted(attempt.cells_seen(), "cell"));
        format!("{} took {steps} and saw {seen}. {}", attempt.solver().name(), attempt.report())
    });
    let seed = source.seed.clone();
    let written = writer.write(source, attempt.as_ref().map(Walk::from))?;
    Ok(Made {
        written,
        seed,
        answer,
        report,
        lacks_a_route: solving && stats.is_some() && shortest.is_none(),
    })
}

/// Writes maze number `index` of the series and reports on it. A maze with no route is still written.
fn present(args: &MakeArgs, made: Made, output: &mut Output, index: u32) -> Result<()> {
    let reporter = output.reporter;
    output.put(made.written, index)?;
    // An npz file holds every seed, so only the first is reported.
    reporter
        .seed(made.seed.as_ref().filter(|_| !args.batch.seed_line && (index == 0 || !output.is_npz())))?;
    made.answer.map_or(Ok(()), |answer| reporter.answer(answer))?;
    if made.lacks_a_route {
        return Err(Failure::NoRoute);
    }
    made.report.map_or(Ok(()), |report| reporter.report(report))
}

/// One measure a line. Numbers have no separators, so that scripts can read them.
fn described(stats: &Stats, effort: Option<u32>) -> String {
    let Stats { cells, dead_ends, junctions, loops, longest_corridor, .. } = *stats;
    let share = fixed(percent(dead_ends, cells), 1);
    let solution = stats.solution.map_or("none".to_owned(), |steps| steps.to_string());
    let effort = effort.map_or("none".to_owned(), |steps| steps.to_string());
    let difficulty = stats
        .difficulty()
        .map_or("none".to_owned(), |level| format!("{} ({})", fixed(level.0, 1), level.band()));
    format!(
        "cells: {cells}\ndead ends: {dead_ends} ({share}%)\njunctions: {junctions}\nloops: {loops}\n\
         solution: {solution}\nlongest corridor: {longest_corridor}\ndifficulty: {difficulty}\neffort: {effort}"
    )
}
