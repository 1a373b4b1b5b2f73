//! The table of solvers.

use crate::maze::Mark;
use crate::text::keyed;

keyed! {
    /// A way to solve a maze.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Solver {
        /// Breadth-first search.
        #[default]
        Flood = "flood",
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
    /// Its name in running text.
    pub fn name(self) -> &'static str {
        match self {
            Self::Flood => "Flood",
            Self::AStar => "A*",
            Self::WallFollower => "Wall follower",
            Self::Tremaux => "Trémaux",
            Self::DeadEndFilling => "Dead-end filling",
            Self::Theseus => "Theseus",
        }
    }

    /// Two sentences on what it does and what to expect.
    pub fn caption(self) -> &'static str {
        match self {
            Self::Flood => {
                "It floods outward from the start, nearest cells first, then traces back from the goal. \
                 The route is always a shortest one."
            }
            Self::AStar => {
                "It floods toward the goal, trying first the cells that promise the shortest whole route. \
                 The route is always a shortest one, and usually fewer cells are seen."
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
        }
    }

    /// What its marks mean.
    pub fn legend(self) -> &'static [(Mark, &'static str)] {
        match self {
            Self::Flood | Self::AStar => &[(Mark::Frontier, "Seen"), (Mark::Active, "Waiting")],
            Self::DeadEndFilling => {
                &[(Mark::Spent, "Filled"), (Mark::Frontier, "Searched"), (Mark::Active, "Waiting")]
            }
            Self::WallFollower | Self::Tremaux | Self::Theseus => &[(Mark::Frontier, "Seen")],
        }
    }

    /// A heading for what [`Attempt::steps`](crate::Attempt::steps) counts for this solver.
    pub fn steps_mean(self) -> &'static str {
        match self {
            Self::Flood | Self::AStar => "Cells examined",
            Self::DeadEndFilling => "Cells filled or examined",
            Self::WallFollower | Self::Tremaux | Self::Theseus => "Steps walked",
        }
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
