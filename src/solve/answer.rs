//! Marks an answer to a maze, such as a model's.

use std::str::FromStr;

use crate::carve::Recording;
use crate::grid::{Cell, Edge, Grid, Side};
use crate::maze::{Flood, Puzzle, Step};
use crate::text::{keyed, quoted, refusal};
use crate::{Error, Result};

/// The letters for each side of a square.
const LETTERS: [(Side, [char; 2]); 4] = [
    (Side::NORTH, ['U', 'N']),
    (Side::SOUTH, ['D', 'S']),
    (Side::WEST, ['L', 'W']),
    (Side::EAST, ['R', 'E']),
];

/// A proposed way from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The numbers of its cells, from the start's.
    Route(Vec<i64>),
    /// On flat squares, a letter for each step: `UDLR` or `NSWE`, in either case. Spaces and commas are ignored.
    Moves(String),
}

/// Reads moves, or cell numbers with anything but digits and letters between them.
impl FromStr for Answer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // It may have been copied with its JSON round it.
        let after_key =
            ["\"route\"", "\"moves\""].into_iter().find_map(|key| text.split_once(key)).map(|parts| parts.1);
        let value =
            after_key.and_then(|rest| rest.trim_start_matches([':', ' ', '"', '[']).split(['"', ']']).next());
        let bare = value.unwrap_or(text).trim_matches(|c: char| !c.is_alphanumeric() && c != '-');
        let numbers =
            bare.split([',', ' ']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
        match numbers {
            _ if bare.is_empty() => Err(refusal(text, "moves such as RRDL, or cells such as 0, 1, 2")),
            Some(cells) => Ok(Self::Route(cells)),
            None => Ok(Self::Moves(bare.to_owned())),
        }
    }
}

keyed! {
    /// What was wrong with an answer.
    #[non_exhaustive]
    pub enum FaultKind {
        /// A move goes through a wall, or into a block.
        Wall = "wall",
        /// A move leaves the grid.
        Outside = "outside",
        /// Two cells in a row are not neighbours.
        Jump = "jump",
        /// The route does not begin at the start.
        WrongStart = "wrong-start",
        /// Every move is sound, but the last does not end at the goal.
        Unfinished = "unfinished",
        /// It cannot be read.
        Malformed = "malformed",
    }
}

/// The first thing that was wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What kind of thing it is.
    pub kind: FaultKind,
    /// The number of the bad move, from 1. If the answer is unfinished, it is the move that is missing.
    pub at: u32,
    /// The fault in words.
    pub reason: String,
    /// The wall that was walked into, if it has a cell on its other side.
    wall: Option<Edge>,
}

/// How an answer fared.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// The sound moves, up to any fault.
    pub walk: Vec<Edge>,
    /// What the cells that they enter cost.
    pub cost: u64,
    /// Whether the answer solves the maze, and no route costs less.
    pub is_optimal: bool,
    /// Why it does not solve the maze, if it does not.
    pub fault: Option<Fault>,
}

/// A route over flat squares, as a letter of `UDLR` for each step.
pub fn moves_of(grid: &Grid, cells: &[Cell]) -> String {
    let letter = |edge: Edge| LETTERS.iter().find(|entry| entry.0 == edge.side).map(|entry| entry.1[0]);
    cells.windows(2).filter_map(|pair| letter(grid.edge_between(pair[0], pair[1])?)).collect()
}

/// The edge that a move takes, or else its kind of fault and what it does, for the end of a sentence.
type Reading = std::result::Result<Edge, (FaultKind, String)>;

fn by_letter(grid: &Grid, cell: Cell, letter: char) -> Reading {
    let entry = LETTERS.iter().find(|entry| entry.1.contains(&letter.to_ascii_uppercase()));
    match entry.map(|entry| entry.0) {
        _ if !grid.is_flat_squares() => {
            Err((FaultKind::Malformed, "is a letter, and this grid needs a route of cells".into()))
        }
        None => Err((
            FaultKind::Malformed,
            format!("is {}, which is not one of UDLR or NSWE", quoted(&letter.to_string())),
        )),
        Some(side) if grid.sides(cell).has(side) => Ok(grid.edge(cell, side)),
        Some(side) if grid.rim(cell).has(side) => {
            Err((FaultKind::Outside, format!("leaves the maze from cell {cell}")))
        }
        Some(side) => Err((
            FaultKind::Wall,
            format!("goes from cell {cell} into the block at {}", grid.edge(cell, side).to),
        )),
    }
}

fn by_number(grid: &Grid, cell: Cell, next: i64) -> Reading {
    let Some(to) = Cell::try_from(next).ok().filter(|&to| grid.unblocked().contains(to)) else {
        return Err((FaultKind::Outside, format!("goes to cell {next}, which is not in the maze")));
    };
    grid.edge_between(cell, to).ok_or_else(|| match grid.unblocked().edge_between(cell, to) {
        Some(_) => (FaultKind::Wall, format!("goes from cell {cell} into the block at {to}")),
        None => (FaultKind::Jump, format!("jumps from cell {cell} to {to}, which is not its neighbour")),
    })
}

impl Puzzle {
    /// Follows an answer as far as it is sound. A quest's doors are taken to be open.
    pub(crate) fn follow(&self, answer: &Answer) -> (Vec<Edge>, Option<Fault>) {
        let (grid, [start, goal], mut walk) =
            (self.grid(), self.ends().map(|end| end.cell), Vec::<Edge>::new());
        let (cells, moves) = match answer {
            Answer::Route(cells) if cells.first() == Some(&start.into()) => (&cells[1..], ""),
            Answer::Route(_) => {
                let reason = format!("the route does not begin at the start, which is cell {start}");
                return (walk, Some(Fault { kind: FaultKind::WrongStart, at: 1, reason, wall: None }));
            }
            Answer::Moves(moves) => (&[][..], moves.as_str()),
        };
        let (mut cells, mut letters) =
            (cells.iter(), moves.chars().filter(|&c| !c.is_whitespace() && c != ','));
        loop {
            let (cell, at) = (walk.last().map_or(start, |edge| edge.to), walk.len() as u32 + 1);
            let next = cells
                .next()
                .map(|&next| by_number(grid, cell, next))
                .or_else(|| Some(by_letter(grid, cell, letters.next()?)));
            let (kind, reason, crossed) = match next {
                Some(Ok(edge)) if self.maze().open(cell).has(edge.side) => {
                    walk.push(edge);
                    continue;
                }
                Some(Ok(edge)) => (
                    FaultKind::Wall,
                    format!("move {at} goes through the wall from cell {cell} to {}", edge.to),
                    Some(edge),
                ),
                Some(Err((kind, does))) => (kind, format!("move {at} {does}"), None),
                None if cell == goal => return (walk, None),
                None => (
                    FaultKind::Unfinished,
                    format!("it stops in cell {cell}, and the goal is cell {goal}"),
                    None,
                ),
            };
            return (walk, Some(Fault { kind, at, reason, wall: crossed }));
        }
    }

    /// Marks an answer. It may go back on itself, but may not step diagonally. A quest's doors are taken to be open.
    ///
    /// ```
    /// use mazewright::solve::Answer;
    /// use mazewright::{Ends, Recipe};
    ///
    /// let mut recipe = Recipe::new(1.into());
    /// (recipe.width, recipe.height, recipe.ends) = (3, 1, Ends::Corners);
    /// let puzzle = recipe.build()?;
    /// assert!(puzzle.mark(&Answer::Moves("RR".into())).is_optimal);
    /// assert_eq!(puzzle.mark(&Answer::Moves("RU".into())).fault.map(|fault| fault.at), Some(2));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn mark(&self, answer: &Answer) -> Marking {
        let (walk, fault) = self.follow(answer);
        let cost = walk.iter().map(|edge| u64::from(self.costs().of(edge.to))).sum();
        let cheapest = || {
            crate::task::finish(Flood::over(self.maze(), self.costs(), self.start().cell))
                .distance(self.goal().cell)
        };
        Marking { is_optimal: fault.is_none() && cheapest().map(u64::from) == Some(cost), walk, cost, fault }
    }
}

impl Marking {
    /// The verdict in a sentence.
    pub fn sentence(&self) -> String {
        match &self.fault {
            Some(fault) => format!("The answer is wrong: {}.", fault.reason),
            None if self.is_optimal => "The answer solves the maze, and no route is better.".into(),
            None => "The answer solves the maze, but there is a better route.".into(),
        }
    }

    /// The answer to `puzzle` as a solver's steps, so that it can be played. A wrong one ends by bumping into its wall, or by
    /// giving up.
    pub fn recording(&self, puzzle: &Puzzle) -> Result<Recording> {
        let last = self.walk.last().map_or(puzzle.start().cell, |edge| edge.to);
        let end = self.fault.as_ref().map(|fault| fault.wall.map_or(Step::Leave(last), Step::Keep));
        let moves = self.walk.iter().copied().map(Step::Move);
        Recording::of_solver(
            std::iter::once(Step::Start(puzzle.start().cell)).chain(moves).chain(end).collect(),
            puzzle,
        )
    }
}
