//! The table of algorithms. The slider, the flags, the race and the lab all read it.

use crate::grid::{Grid, Tiling, Topology};
use crate::maze::Mark;
use crate::text::keyed;
use crate::{Error, Result};

keyed! {
    /// A way to make a maze: eleven algorithms, from fewest dead ends to most, three labyrinths, three more algorithms, and an open field.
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
        /// No inner walls at all.
        Open = "open",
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

    /// Every algorithm that picks a perfect maze at random, which a labyrinth and the open field do not.
    pub fn carvers() -> Vec<Self> {
        [Self::MAZES, Self::MORE].concat()
    }

    /// Whether it is one of the [carvers](Self::carvers).
    pub fn is_carver(self) -> bool {
        !self.is_labyrinth() && self != Self::Open
    }

    /// Whether its maze is the minimum spanning tree of [weights](super::WallWeights) on the walls.
    pub fn has_weights(self) -> bool {
        matches!(self, Self::Kruskal | Self::TruePrim)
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
        if self == Self::Open && topology.weave {
            return Err(Error::Setting(
                "an open field has no corridors to tunnel under, so it cannot have a weave".into(),
            ));
        }
        topology.feature().filter(|_| self.goes_by_rows()).map_or(Ok(()), |feature| {
            let name = self.about().name;
            Err(Error::Setting(format!(
                "{name} goes row by row down one flat page, so it cannot have {feature}"
            )))
        })
    }

    /// Refuses a tiling that has no rows, if the algorithm goes by them.
    pub(crate) fn check_rows(self, tiling: Tiling) -> Result<()> {
        let lack = tiling.lack_of_rows().filter(|_| self.goes_by_rows());
        lack.map_or(Ok(()), |lack| {
            Err(Error::Setting(format!("{} goes row by row, and {lack}", self.about().name)))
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
                "It carves at random until it is stuck, then hunts row by row for an unvisited cell to start from.",
                "Expect long, winding corridors and the fewest dead ends of all.",
                &[(Mark::Frontier, "Hunt's scan")],
                None,
            ),
            Self::Backtracker => row(
                "Backtracker",
                "It carves into unvisited cells at random. When it is stuck, it backs up until it can carve again.",
                "Expect long, winding corridors, few dead ends and a very long solution.",
                &[(Mark::Active, "Stack")],
                Some(10),
            ),
            Self::GrowingTree => row(
                "Growing tree",
                "It carves on from its newest cell, or from a random earlier one. The mix sets how often it is random.",
                "At 0% it is the backtracker; toward 100% the corridors shorten and the dead ends multiply.",
                &[(Mark::Active, "Active cells")],
                None,
            ),
            Self::BinaryTree => row(
                "Binary tree",
                "For each cell in turn, it tosses a coin and carves either up or to the left.",
                "Expect a diagonal grain, and unbroken corridors along the top and the left.",
                &[],
                Some(25),
            ),
            Self::Division => row(
                "Division",
                "It splits an empty room with a wall that has one gap, then splits both parts in the same way.",
                "Expect long walls, rooms within rooms, and bottlenecks at the first gaps.",
                &[(Mark::Frontier, "Region being split")],
                None,
            ),
            Self::Sidewinder => row(
                "Sidewinder",
                "It carves a short run of cells along a row, then carves up from a random cell of that run.",
                "Expect one long passage across the top, and a way up that never has to turn down.",
                &[(Mark::Active, "Run")],
                Some(27),
            ),
            Self::AldousBroder => row(
                "Aldous-Broder",
                "A walker wanders at random, and carves only when it enters a cell for the first time.",
                "Every possible maze is equally likely, but the last few cells take an age to find.",
                &[],
                Some(29),
            ),
            Self::Wilson => row(
                "Wilson",
                "A walker wanders until it meets the maze, erasing any loops in its trail. Then the trail is carved.",
                "Every possible maze is equally likely; the first trail is slow and the rest come quickly.",
                &[(Mark::Active, "Trail"), (Mark::Spent, "Erased loops")],
                Some(29),
            ),
            Self::Eller => row(
                "Eller",
                "In each row it joins cells into sets at random, then gives every set a passage to the next row.",
                "Expect an even texture, though it remembers only one row; the last row gathers the loose ends.",
                &[(Mark::Set(0), "Sets in this row")],
                Some(28),
            ),
            Self::Kruskal => row(
                "Kruskal",
                "It tries the walls in random order, and opens each one unless that would make a loop.",
                "Expect many short dead ends, with no grain in any direction.",
                &[(Mark::Set(0), "Connected sets")],
                Some(30),
            ),
            Self::Prim => row(
                "Prim",
                "It picks a random cell that touches the maze so far, and joins it to the maze.",
                "Expect a stain spreading from one point, a great many short dead ends and a direct solution.",
                &[(Mark::Frontier, "Frontier")],
                Some(36),
            ),
            Self::OriginShift => row(
                "Origin shift",
                "Arrows lead from every cell to one cell, the origin. Each random move of the origin alters the maze.",
                "The maze is perfect after every move. Once every cell has been the origin, every maze is equally likely.",
                &[(Mark::Frontier, "Yet to be the origin")],
                None,
            ),
            Self::Houston => row(
                "Houston",
                "It carves the first third of the cells with Aldous-Broder, then switches to Wilson for the rest.",
                "It is quick and looks fair, but some mazes come up too often: the lab's census catches it.",
                &[(Mark::Active, "Trail"), (Mark::Spent, "Erased loops")],
                None,
            ),
            Self::TruePrim => row(
                "True Prim",
                "Each wall gets a random number. It always opens the lowest-numbered wall out of the maze so far.",
                "It grows from one point as our Prim does, and yet ends in the very maze that Kruskal makes from this seed.",
                &[(Mark::Frontier, "Frontier")],
                None,
            ),
            Self::Open => row(
                "Open field",
                "It builds no inner walls, so there is nothing to carve.",
                "Add obstacles or terrain, or draw your own in the Solve view, and watch a search cross it.",
                &[],
                None,
            ),
            Self::Unicursal => row(
                "Unicursal",
                "It builds a wall down the middle of each passage of a maze, which leaves one path through every cell.",
                "Labyrinths had one path and no choices for many centuries before puzzle mazes were planted.",
                &[],
                None,
            ),
            Self::Classical => row(
                "Classical",
                "One path goes round seven rings, in the order 3, 2, 1, 4, 7, 6, 5, and ends at the centre.",
                "The design is scratched on a clay tablet from Pylos of about 1200 BC, and struck on coins of Knossos.",
                &[],
                None,
            ),
            Self::Chartres => row(
                "Chartres",
                "One path winds through eleven rings, turning back on itself 28 times, and ends at the centre.",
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
