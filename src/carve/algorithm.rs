//! The table of algorithms. The slider, the flags, the race and the lab all read it.

use crate::grid::{Grid, Tiling, Topology};
use crate::maze::Mark;
use crate::text::keyed;
use crate::{Error, Result};

keyed! {
    /// A way to make a maze: eleven algorithms, from fewest dead ends to most, three labyrinths, and three more algorithms.
    #[non_exhaustive]
    pub enum Algorithm {
        /// Walk until stuck, then scan for a new start.
        HuntAndKill = "hunt-and-kill",
        /// Depth-first search.
        Backtracker = "backtracker",
        /// Grow from the newest cell or a random one.
        GrowingTree = "growing-tree",
        /// Every cell opens up or left.
        BinaryTree = "binary-tree",
        /// Start empty and add walls.
        Division = "division",
        /// Runs along each row, each with one way up.
        Sidewinder = "sidewinder",
        /// A random walk; uniform.
        AldousBroder = "aldous-broder",
        /// Loop-erased random walks; uniform.
        Wilson = "wilson",
        /// Sets, one row at a time.
        Eller = "eller",
        /// Sets, merged through random walls.
        Kruskal = "kruskal",
        /// Grow from a random frontier cell.
        Prim = "prim",
        /// A random labyrinth.
        Unicursal = "unicursal",
        /// The classical seven-circuit labyrinth.
        Classical = "classical",
        /// The labyrinth of Chartres Cathedral.
        Chartres = "chartres",
        /// A perfect maze, changed an arrow at a time; uniform.
        OriginShift = "origin-shift",
        /// Aldous-Broder and then Wilson; not uniform.
        Houston = "houston",
        /// The minimum spanning tree of random weights.
        TruePrim = "true-prim",
    }
}

/// An algorithm's name, description and legend.
#[derive(Debug)]
#[non_exhaustive]
pub struct About {
    /// Its name in running text.
    pub name: &'static str,
    /// One sentence on what it does.
    pub how: &'static str,
    /// One sentence on what comes out; for a labyrinth, on its history.
    pub texture: &'static str,
    /// What its marks mean.
    pub legend: &'static [(Mark, &'static str)],
    /// Percent of dead ends on a square grid, from Walter Pullen's *Think Labyrinth*.
    pub pullen: Option<u8>,
}

impl Algorithm {
    /// The slider's eleven algorithms, from fewest dead ends to most.
    pub const MAZES: &[Self] = &[
        Self::HuntAndKill,
        Self::Backtracker,
        Self::GrowingTree,
        Self::BinaryTree,
        Self::Division,
        Self::Sidewinder,
        Self::AldousBroder,
        Self::Wilson,
        Self::Eller,
        Self::Kruskal,
        Self::Prim,
    ];
    /// The algorithms that are offered in addition to [`Self::MAZES`].
    pub const MORE: &[Self] = &[Self::OriginShift, Self::Houston, Self::TruePrim];
    /// The labyrinths.
    pub const LABYRINTHS: &[Self] = &[Self::Unicursal, Self::Classical, Self::Chartres];

    /// Every algorithm that is not a labyrinth.
    pub fn carvers() -> Vec<Self> {
        [Self::MAZES, Self::MORE].concat()
    }

    /// Whether it opens walls with the steps of a walker, so that straightness means something.
    pub fn carves_as_it_walks(self) -> bool {
        matches!(
            self,
            Self::HuntAndKill
                | Self::Backtracker
                | Self::GrowingTree
                | Self::AldousBroder
                | Self::OriginShift
                | Self::Houston
        )
    }

    /// Whether, with no bias or straightness, every perfect maze is equally likely.
    pub fn is_uniform(self) -> bool {
        matches!(self, Self::AldousBroder | Self::Wilson | Self::OriginShift)
    }

    fn goes_by_rows(self) -> bool {
        matches!(self, Self::BinaryTree | Self::Sidewinder | Self::Eller)
    }

    /// Refuses a topology that this algorithm cannot carve.
    pub fn check(self, topology: Topology) -> Result<()> {
        topology.feature().filter(|_| self.goes_by_rows()).map_or(Ok(()), |feature| {
            let name = self.about().name;
            Err(Error::Setting(format!(
                "{name} goes row by row down one flat page, so it cannot have {feature}"
            )))
        })
    }

    /// Whether it makes one path with no choices, on a grid of its own.
    pub fn is_labyrinth(self) -> bool {
        Self::LABYRINTHS.contains(&self)
    }

    /// Whether it is one fixed design, which no size or seed changes.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Classical | Self::Chartres)
    }

    /// Its name and description.
    #[expect(clippy::too_many_lines, reason = "it is a table")]
    pub fn about(self) -> About {
        let row = |name, how, texture, legend, pullen| About { name, how, texture, legend, pullen };
        match self {
            Self::HuntAndKill => row(
                "Hunt-and-kill",
                "It wanders into fresh cells until it is stuck, then scans the rows for a fresh cell beside the maze.",
                "Expect long, winding corridors and the fewest dead ends of all.",
                &[(Mark::Frontier, "Hunt's scan")],
                None,
            ),
            Self::Backtracker => row(
                "Backtracker",
                "It tunnels into fresh cells at random, and backs up along its stack when it is stuck.",
                "Expect long, winding corridors, few dead ends and a very long solution.",
                &[(Mark::Active, "Stack")],
                Some(10),
            ),
            Self::GrowingTree => row(
                "Growing tree",
                "It grows from the newest of its active cells, or from a random one as often as the mix says.",
                "At 0% it is the backtracker; toward 100% the corridors shorten and the dead ends multiply.",
                &[(Mark::Active, "Active cells")],
                None,
            ),
            Self::BinaryTree => row(
                "Binary tree",
                "Each cell in turn tosses a coin and opens either up or to the left.",
                "Expect a diagonal grain, and unbroken corridors along the top and the left.",
                &[],
                Some(25),
            ),
            Self::Division => row(
                "Division",
                "It starts with an empty room, splits it with a wall that has one gap, and does the same to each part.",
                "Expect long walls, rooms within rooms, and bottlenecks at the first gaps.",
                &[(Mark::Frontier, "Region being split")],
                None,
            ),
            Self::Sidewinder => row(
                "Sidewinder",
                "It carves a run along the row, then opens upward from one random cell of the run.",
                "Expect one long passage across the top, and a way up that never has to turn down.",
                &[(Mark::Active, "Run")],
                Some(27),
            ),
            Self::AldousBroder => row(
                "Aldous-Broder",
                "A walker wanders blindly, and carves only when it happens on a cell that it has never seen.",
                "Every possible maze is equally likely, but the last few cells take an age to find.",
                &[],
                Some(29),
            ),
            Self::Wilson => row(
                "Wilson",
                "A walker lays a trail, erasing every loop that it makes, and the trail is carved when it meets the maze.",
                "Every possible maze is equally likely; the first trail is slow and the rest come quickly.",
                &[(Mark::Active, "Trail"), (Mark::Spent, "Erased loops")],
                Some(29),
            ),
            Self::Eller => row(
                "Eller",
                "Row by row it merges neighbouring sets at random, then drops at least one passage from each set.",
                "Expect an even texture, though it remembers only one row; the last row gathers the loose ends.",
                &[(Mark::Set(0), "Sets in this row")],
                Some(28),
            ),
            Self::Kruskal => row(
                "Kruskal",
                "It tries walls in random order, and opens each one that separates two different sets of cells.",
                "Expect many short dead ends, with no grain in any direction.",
                &[(Mark::Set(0), "Connected sets")],
                Some(30),
            ),
            Self::Prim => row(
                "Prim",
                "It picks a random cell from the frontier around the maze, and joins it on.",
                "Expect a stain spreading from one point, a great many short dead ends and a direct solution.",
                &[(Mark::Frontier, "Frontier")],
                Some(36),
            ),
            Self::OriginShift => row(
                "Origin shift",
                "The origin points at a random neighbour, which drops its own arrow and becomes the origin.",
                "The maze is perfect after every move. Once every cell has been the origin, every maze is equally likely.",
                &[(Mark::Frontier, "Yet to be the origin")],
                None,
            ),
            Self::Houston => row(
                "Houston",
                "It wanders as Aldous-Broder does until a third of the cells are in, then finishes as Wilson does.",
                "It is quick and looks fair, but some mazes come up too often: the lab's census catches it.",
                &[(Mark::Active, "Trail"), (Mark::Spent, "Erased loops")],
                None,
            ),
            Self::TruePrim => row(
                "True Prim",
                "Every wall has a random weight, and it always opens the lightest that leads to a fresh cell.",
                "It grows from one point as our Prim does, and yet ends in the very maze that Kruskal makes from this seed.",
                &[(Mark::Frontier, "Frontier")],
                None,
            ),
            Self::Unicursal => row(
                "Unicursal",
                "A wall down the middle of every passage of a perfect maze leaves one path through every cell.",
                "Labyrinths had one path and no choices for many centuries before puzzle mazes were planted.",
                &[],
                None,
            ),
            Self::Classical => row(
                "Classical",
                "One path walks seven circuits in the order 3, 2, 1, 4, 7, 6, 5, and then reaches the centre.",
                "The design is scratched on a clay tablet from Pylos of about 1200 BC, and struck on coins of Knossos.",
                &[],
                None,
            ),
            Self::Chartres => row(
                "Chartres",
                "One path walks eleven circuits in four quarters, with 28 U-turns, and then reaches the centre.",
                "It was laid in the floor of the nave of Chartres Cathedral early in the 13th century.",
                &[],
                None,
            ),
        }
    }

    /// How the algorithm departs from its textbook form on this grid, if it does.
    pub fn departure(self, grid: &Grid) -> Option<&'static str> {
        let by_rows = self.goes_by_rows();
        Some(match grid.tiling()? {
            _ if self == Self::Division && !grid.is_rectangle() => {
                "Here a straight cut will not do: two random cells grow until they meet, and their border is the wall."
            }
            Tiling::Polar if by_rows && grid.rows_may_disconnect() => {
                "Here rings stand in for rows, and any pieces left separate are then joined through random walls."
            }
            Tiling::Polar if by_rows => {
                "Here rings stand in for rows: up is inward, and left is anticlockwise."
            }
            _ if by_rows && grid.rows_may_disconnect() => {
                "Here some cells have no way up or down, so any pieces left separate are then joined through random walls."
            }
            Tiling::Hex if by_rows => {
                "Here a cell has two neighbours in each next row, and either may be chosen."
            }
            Tiling::Upsilon if by_rows => {
                "Here an octagon has three neighbours in each next row, and any may be chosen."
            }
            _ if grid.topology().levels > 1 && self.is_uniform() => {
                "To be fair to every maze it takes a stair as readily as a door, so there are a great many."
            }
            _ => return None,
        })
    }
}
