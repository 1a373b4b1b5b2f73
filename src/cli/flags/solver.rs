//! The options that choose a solver and tune it.

use clap::Args;
use mazewright::solve::Weight;
use mazewright::text::{Keyed, listed};
use mazewright::{Hand, Heuristic, Solver, SolverOptions};

use super::values::key;
use crate::terminal::reporter::note;

#[derive(Args)]
#[command(next_help_heading = "Solving and measuring")]
pub struct GuessArgs {
    /// How A* and greedy search guess the cost to the goal [default: the tightest that is never too high]
    #[arg(long, value_parser = key::<Heuristic>(), ignore_case = true)]
    heuristic: Option<Heuristic>,
    /// What A* multiplies its guess by; over 1 it is quicker, and may miss the cheapest route [default: 1]
    #[arg(long, value_name = "1..5", allow_negative_numbers = true)]
    weight: Option<Weight>,
}

impl GuessArgs {
    /// The options for a solver, with a note of any that it has no use for.
    pub fn options(&self, solver: Option<Solver>, hand: Option<Hand>, diagonal: bool) -> SolverOptions {
        let given = [("heuristic", self.heuristic.is_some()), ("weight", self.weight.is_some())];
        for (key, _) in given.into_iter().filter(|it| it.1 && solver.is_none_or(|solver| !solver.uses(it.0)))
        {
            let users: Vec<_> =
                Solver::ALL.iter().filter(|solver| solver.uses(key)).map(|solver| solver.key()).collect();
            note(format_args!("--{key} is for --solver {} only", listed(&users, "and")));
        }
        if hand.is_some() && solver != Some(Solver::WallFollower) {
            note("only the wall follower has a --hand");
        }
        let mut options = SolverOptions::from(hand.unwrap_or_default());
        (options.diagonal, options.heuristic, options.weight) =
            (diagonal, self.heuristic, self.weight.unwrap_or_default());
        options
    }
}
