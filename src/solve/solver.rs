//! The table of solvers.

use super::SolverOptions;
use crate::maze::{Mark, Puzzle};
use crate::text::keyed;
use crate::{Error, Result};

keyed! {
    /// A way to solve a maze.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Solver {
        /// Breadth-first search.
        #[default]
        Flood = "flood" | "bfs",
        /// A* search.
        AStar = "astar",
        /// One hand on the wall.
        WallFollower = "wall-follower",
        /// Chalk marks on the passages.
        Tremaux = "tremaux",
        /// Fill dead ends until none is left.
        DeadEndFilling = "dead-end-filling",
        /// Shannon's mouse.
        Theseus = "theseus",
        /// Depth-first search.
        DepthFirst = "dfs",
        /// Dijkstra's algorithm.
        Dijkstra = "dijkstra",
        /// Greedy best-first search.
        Greedy = "greedy",
        /// Dijkstra's algorithm from both ends.
        Bidirectional = "bidirectional",
        /// Jump point search.
        JumpPoint = "jps",
        /// The solver whose steps are in a file: see [`Source::attempt`](crate::Source::attempt).
        Yours = "yours",
    }
}

keyed! {
    /// The hand that the wall follower keeps on the wall.
    #[derive(Default)]
    pub enum Hand {
        /// The left hand.
        #[default]
        Left = "left",
        /// The right hand.
        Right = "right",
    }
}

impl Solver {
    /// The solvers that spread through a frontier, in the order in which they are taught.
    pub const SEARCHES: &[Self] = &[
        Self::Flood,
        Self::DepthFirst,
        Self::Dijkstra,
        Self::Greedy,
        Self::AStar,
        Self::Bidirectional,
        Self::JumpPoint,
    ];
    /// The solvers that a person could follow, in the maze or with a pencil.
    pub const BY_HAND: &[Self] = &[Self::WallFollower, Self::Tremaux, Self::DeadEndFilling, Self::Theseus];

    /// Whether it is one of the [searches](Self::SEARCHES).
    pub fn is_search(self) -> bool {
        Self::SEARCHES.contains(&self)
    }

    /// Whether one of the [`SolverOptions::KEYS`] makes a difference to it. Diagonals do to every solver, since they shorten
    /// the route that it is judged against.
    pub fn uses(self, key: &str) -> bool {
        match key {
            "hand" => self == Self::WallFollower,
            "heuristic" => matches!(self, Self::AStar | Self::Greedy),
            "weight" => self == Self::AStar,
            _ => true,
        }
    }

    /// Refuses a puzzle that this solver cannot work on, with the reason.
    pub fn check(self, options: SolverOptions, puzzle: &Puzzle) -> Result<()> {
        let lack = match self {
            Self::Yours => {
                return Err(Error::Unsupported("this maze came with no steps of your own solver".into()));
            }
            Self::JumpPoint if !puzzle.grid().is_flat_squares() => "this grid has no diagonals",
            Self::JumpPoint if !puzzle.maze().has_no_thin_walls() => "this maze has thin walls",
            Self::JumpPoint if puzzle.quest().is_some() => "the doors of a quest are thin walls",
            Self::JumpPoint if !puzzle.costs().are_even() => "some cells here cost more than others",
            Self::JumpPoint if !options.diagonal => "diagonal steps are off",
            _ => return Ok(()),
        };
        Err(Error::Unsupported(format!(
            "jump point search needs equal costs, diagonal steps and no thin walls, but {lack}"
        )))
    }

    /// Its name in running text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flood => "Breadth-first",
            Self::DepthFirst => "Depth-first",
            Self::Dijkstra => "Dijkstra",
            Self::Greedy => "Greedy",
            Self::AStar => "A*",
            Self::Bidirectional => "Bidirectional",
            Self::JumpPoint => "Jump point",
            Self::WallFollower => "Wall follower",
            Self::Tremaux => "Trémaux",
            Self::DeadEndFilling => "Dead-end filling",
            Self::Theseus => "Theseus",
            Self::Yours => "Your solver",
        }
    }

    /// Two sentences on what it does and what to expect.
    pub fn caption(self) -> &'static str {
        match self {
            Self::Flood => {
                "It spreads outward from the start, a step at a time, then traces back from the goal. \
                 Its route has the fewest steps, whatever they cost."
            }
            Self::DepthFirst => {
                "It always goes on from the cell that it found last, and backs up only when it is stuck. \
                 Its route may be far from the shortest."
            }
            Self::Dijkstra => {
                "It always examines the cell that is cheapest to reach, so it spreads slowly through mud. \
                 Its route is always a cheapest one."
            }
            Self::Greedy => {
                "It always examines the cell that seems nearest to the goal. \
                 That is often quick, but its route may not be the cheapest."
            }
            Self::AStar => {
                "It examines the cell with the lowest cost so far plus a guess at the cost to go. \
                 If the guess is never too high, its route is a cheapest one."
            }
            Self::Bidirectional => {
                "It runs Dijkstra's search from both ends until the two meet. Its route is always a cheapest one."
            }
            Self::JumpPoint => {
                "It is A* that runs in straight lines, and queues only the cells where a route could turn. \
                 Its route is always a cheapest one."
            }
            Self::WallFollower => {
                "It keeps one hand on the wall and walks. \
                 That solves any perfect maze, but loops can leave the start or the goal on an island."
            }
            Self::Tremaux => {
                "It chalks each passage as it crosses, and never takes one that has two marks. \
                 That solves any maze that has a route."
            }
            Self::DeadEndFilling => {
                "It fills every dead end back to its junction, then finds a route through what is left. \
                 In a perfect maze only the solution is left; loops stay standing."
            }
            Self::Theseus => {
                "Like Claude Shannon's mouse of 1950, it bumps along, remembering its last exit from each cell. \
                 On its second trip it follows those exits and makes no wrong turn."
            }
            Self::Yours => {
                "These are the steps that you gave, in their order. The route is the walk that their moves make."
            }
        }
    }

    /// What its marks mean.
    pub fn legend(self) -> &'static [(Mark, &'static str)] {
        match self {
            Self::JumpPoint => {
                &[(Mark::Frontier, "Examined"), (Mark::Active, "Waiting"), (Mark::Spent, "Jumped over")]
            }
            Self::DeadEndFilling => {
                &[(Mark::Spent, "Filled"), (Mark::Frontier, "Examined"), (Mark::Active, "Waiting")]
            }
            Self::WallFollower | Self::Tremaux | Self::Theseus => &[(Mark::Frontier, "Seen")],
            Self::Yours => &[(Mark::Frontier, "Examined"), (Mark::Spent, "Left")],
            _ => &[(Mark::Frontier, "Examined"), (Mark::Active, "Waiting")],
        }
    }

    /// A heading for what [`Attempt::steps`](crate::Attempt::steps) counts for this solver.
    pub fn steps_mean(self) -> &'static str {
        match self {
            Self::DeadEndFilling => "Cells filled or examined",
            Self::WallFollower | Self::Tremaux | Self::Theseus => "Steps walked",
            Self::Yours => "Looks and moves",
            _ => "Cells examined",
        }
    }

    /// What the numbers that it notes in cells mean, if it notes any.
    pub fn numbers_mean(self) -> Option<&'static str> {
        Some(match self {
            Self::Flood | Self::DepthFirst => "Steps from the start",
            Self::Dijkstra => "Cost from the start",
            Self::Bidirectional => "Cost from the nearer end",
            Self::Greedy => "Guess to the goal",
            Self::AStar | Self::JumpPoint => "f = cost so far g (left) + guess h (right)",
            _ => return None,
        })
    }

    /// The legend for the tick marks that this solver draws on sides, if it draws any.
    pub fn ticks_mean(self) -> Option<&'static str> {
        match self {
            Self::Tremaux => Some("Chalk: once or twice"),
            Self::Theseus => Some("Walls touched"),
            _ => None,
        }
    }
}
