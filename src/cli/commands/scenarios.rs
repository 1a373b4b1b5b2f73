//! `scenarios`: runs a solver on each line of a MovingAI scenario file.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use mazewright::format::read_scenarios;
use mazewright::text::{counted, grouped, trimmed};
use mazewright::{Attempt, Solver};

use crate::failure::{Failure, Result};
use crate::flags::solver::GuessArgs;
use crate::flags::values::one_of;
use crate::output::files;
use crate::terminal::reporter::tell;

#[derive(Args)]
pub struct ScenariosArgs {
    /// A MovingAI map
    map: PathBuf,
    /// Its scenarios
    scen: PathBuf,
    /// The search to run
    #[arg(long, value_parser = one_of(Solver::SEARCHES), ignore_case = true, default_value = "astar")]
    solver: Solver,
    /// Has no effect: the published costs allow diagonal steps, so they are always on
    #[arg(long, hide = true)]
    diagonal: bool,
    #[command(flatten)]
    guess: GuessArgs,
}

pub fn run(args: &ScenariosArgs) -> Result<()> {
    let (options, name) =
        (args.guess.options(Some(args.solver), None, true), args.map.file_name().unwrap_or_default());
    let scenarios =
        read_scenarios(&files::read(&args.map)?, &name.to_string_lossy(), &files::read(&args.scen)?);
    let (scenarios, mut out) =
        (scenarios.map_err(Failure::reading)?, io::BufWriter::new(io::stdout().lock()));
    let (mut met, mut expanded) = (0_u64, 0);
    writeln!(out, "expected,cost,expanded")?;
    for scenario in &scenarios {
        let attempt = Attempt::new(args.solver, options, &scenario.puzzle).finished();
        let cost = attempt.cost().map(mazewright::Cost::value);
        met += u64::from(cost.is_some_and(|cost| scenario.is_met_by(cost)));
        expanded += attempt.expanded();
        writeln!(
            out,
            "{},{},{}",
            scenario.expected,
            cost.map(|cost| trimmed(cost, 8)).unwrap_or_default(),
            attempt.expanded()
        )?;
    }
    out.flush()?;
    let (all, work) = (counted(scenarios.len() as u64, "scenario"), counted(expanded, "cell"));
    tell(format_args!(
        "{} gave the published cost in {} of {all}, and expanded {work}.",
        args.solver.name(),
        grouped(met)
    ));
    Ok(())
}
