//! Judges an attempt against a cheapest route, in words.

use super::{Attempt, Outcome, Solver, SolverOptions};
use crate::grid::EdgeKind;
use crate::maze::{Cost, Puzzle, Step};
use crate::task::{SLICE, finish, pause};
use crate::text::counted;

impl Puzzle {
    /// The cost of the [solution](Self::solution) or, with `diagonal` steps, of the cheapest route that may take them.
    pub async fn cheapest(&self, diagonal: bool) -> Option<Cost> {
        if !diagonal {
            return Some(self.costs().of_route(self.grid(), self.solution_in(self.maze()).await?.cells()));
        }
        let mut search =
            Attempt::new(Solver::AStar, SolverOptions { diagonal, ..SolverOptions::default() }, self);
        while search.by_ref().take(SLICE as usize).count() > 0 {
            pause().await;
        }
        search.cost()
    }
}

impl Attempt {
    /// How it ended, in words: whether its route is a cheapest one, and if not by how much it misses. Empty until it ends.
    pub fn report(&self) -> String {
        self.report_against(finish(self.puzzle.cheapest(self.options.diagonal)))
    }

    /// Like [`Self::report`], for a caller who already has the puzzle's [cheapest](Puzzle::cheapest) cost.
    pub fn report_against(&self, cheapest: Option<Cost>) -> String {
        let (Some(steps), Some(cost), Some(cheapest)) = (self.route_steps(), self.cost(), cheapest) else {
            return self.failure(cheapest.is_some());
        };
        let (has_costs, more) = (self.options.diagonal || !self.puzzle.costs().are_even(), cost - cheapest);
        let route =
            counted(steps, "step") + &if has_costs { format!(" that costs {cost}") } else { String::new() };
        let best = if has_costs { "cheapest" } else { "shortest" };
        let miss = if more.value() < 0.005 { "a little".to_owned() } else { more.to_string() };
        if self.errands.is_some() {
            let against =
                if more > Cost::ZERO { format!("{miss} more than") } else { format!("as {} as", &best[..5]) };
            return format!("Solved the quest with a route of {route}, {against} the solution.");
        }
        let against = if more > Cost::ZERO {
            format!("{miss} more than the {best}")
        } else {
            format!("which is the {best}")
        };
        let standing = self.puzzle.grid().cell_count().saturating_sub(self.state.spent + steps + 1);
        let loops = if self.solver == Solver::DeadEndFilling && standing > 0 {
            format!(
                " Loops have no dead end to fill from, so {} off the route stayed open.",
                counted(standing, "cell")
            )
        } else {
            String::new()
        };
        format!("Solved with a route of {route}, {against}.{loops}")
    }

    /// Why it has no route, given whether there is one.
    fn failure(&self, is_solvable: bool) -> String {
        match self.outcome() {
            Outcome::Searching | Outcome::Solved => String::new(),
            Outcome::Refused => {
                let reason = self.solver.check(self.options, &self.puzzle).err();
                reason.map(|reason| format!("It cannot run here: {reason}.")).unwrap_or_default()
            }
            Outcome::Stranded if is_solvable => self.stranding(),
            Outcome::Unfinished if let Some(Step::Keep(edge)) = self.state.stumble => {
                format!(
                    "Not solved: it ends by walking into the wall from cell {} to {}.",
                    edge.from, edge.to
                )
            }
            Outcome::Unfinished if let Some(step) = self.state.stumble => {
                format!("Not solved: it goes no farther than cell {}.", step.head())
            }
            Outcome::Unfinished if is_solvable && self.state.thread.cells().len() > 1 => {
                format!(
                    "Not solved: its moves end in cell {}, and do not join the start to the goal.",
                    self.state.thread.tip()
                )
            }
            Outcome::Unfinished if is_solvable => {
                "Not solved: it gives no route. A route is a series of move steps.".into()
            }
            _ => "There is no route from the start to the goal.".into(),
        }
    }

    /// Why the wall follower stopped in a maze that has a route.
    fn stranding(&self) -> String {
        if let Some(item) = self.sought() {
            return format!(
                "Stopped: the wall that it follows never touches box {item}, so it would circle for ever."
            );
        }
        let (maze, grid) = (self.puzzle.maze(), self.puzzle.grid());
        let mut kinds =
            maze.passages().take_while(|_| !grid.topology().is_flat()).map(|edge| grid.kind(edge));
        let off_the_plane = |how| {
            format!(
                "Loops have parted its wall from the goal's. Off the flat page that need not take an island: {how}."
            )
        };
        let cause = match kinds.find(|&kind| kind != EdgeKind::Flat) {
            _ if grid.is_solid() => {
                "With no outer wall, loops make every wall an island, and its own never touches the goal."
                    .into()
            }
            Some(EdgeKind::Stair) => {
                off_the_plane("stairs lead from the walls of one floor to those of another")
            }
            Some(EdgeKind::Tunnel) => {
                off_the_plane("passages cross, so a loop need not have an inside and an outside")
            }
            Some(_) => off_the_plane(
                "a loop can go right round through the seam, and part the walls on its two sides",
            ),
            None if self.state.circled_an_island
                && grid.layout().faces(self.state.start()) == maze.open(self.state.start()) =>
            {
                "It began in the open, with its hand on an island: a corner that no wall joins to the goal."
                    .into()
            }
            None if self.state.circled_an_island => {
                "It began with its hand on an island of wall, which never touches the goal.".into()
            }
            None => "The goal is on an island that its wall never touches.".into(),
        };
        format!(
            "Stopped: it is about to leave the start by its first passage again, so it would circle for ever. {cause}"
        )
    }
}
