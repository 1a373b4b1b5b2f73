//! Opening and closing walls by hand, and what each change does to the tree.

use kurbo::Point;
use mazewright::draw::{Highlight, Palette, Scene};

use mazewright::link::Overlay;
use mazewright::maze::{Flood, Mark, Thinking};

use mazewright::text::{counted, grouped};
use mazewright::{Cell, Edge, Error, Grid, Puzzle, Result, Stats};

use mazewright::grid::Pose;

use super::arrows::{wall_for, ways};
use super::finished::FinishedMaze;
use super::{
    FrameContext, Interactive, LegendKey, Picture, Report, Stage, StageCommand, ViewContext, offers,
};
use crate::patches::Patches;
use crate::state::place::UserWork;

/// The size limit. Every edit floods the maze and packs it into the link, which must stay fast.
const MOST_CELLS: u32 = 250_000;
const HOW: &str = "Click or tap a wall to open it, or a gap to close it.";

pub struct WallEditor {
    finished: FinishedMaze,
    /// The wall that was last changed, or selected with the keyboard.
    highlight: Highlight,
    sentence: String,
    /// The smaller of the two pieces that the last change left.
    piece: Option<Flood>,
    /// Whether the keyboard is in use. Its cursor is then drawn in the highlighted wall's `from` cell.
    by_keys: bool,
    pose: Pose,
    unsaved: bool,
}

impl WallEditor {
    /// `edited` are the cells on either side of the wall that was last changed, if any was.
    pub fn new(puzzle: Puzzle, edited: Option<[Cell; 2]>) -> Result<Self> {
        if puzzle.grid().len() > MOST_CELLS {
            return Err(Error::Setting(format!(
                "walls can be edited in a maze of up to {} cells",
                grouped(MOST_CELLS)
            )));
        }
        let wall = edited.and_then(|[from, to]| puzzle.grid().edge_between(from, to));
        let (finished, highlight) = (FinishedMaze::new(puzzle), Highlight::default());
        let mut editor = Self {
            finished,
            highlight,
            sentence: String::new(),
            piece: None,
            by_keys: false,
            pose: Pose::default(),
            unsaved: false,
        };
        if let Some(wall) = wall {
            editor.explain(wall);
        }
        Ok(editor)
    }

    fn point_at(&mut self, wall: Option<Edge>, sentence: String) {
        let wall = wall.map(|wall| (wall, !self.finished.puzzle.maze().open(wall.from).has(wall.side)));
        (self.highlight, self.piece) = (Highlight { wall, ..Highlight::default() }, None);
        (self.sentence, self.finished.live_stats.fresh) = (sentence, true);
    }

    /// Describes and highlights the effect of the change just made to `wall`.
    fn explain(&mut self, wall: Edge) {
        let mut without = self.finished.puzzle.maze().clone();
        let is_open = without.open(wall.from).has(wall.side);
        without.wall(wall);
        let [near, far] = [wall.from, wall.to].map(|cell| Flood::new(&without, cell));
        let mut way_round = far.way_from(&without, wall.from);
        let [one, other] = [near.reached().max(far.reached()), near.reached().min(far.reached())];
        let pieces = format!("{} and {}", counted(one, "cell"), counted(other, "cell"));
        let (length, is_cut) = (way_round.len() as u64, way_round.is_empty());
        self.point_at(
            Some(wall),
            match (is_open, is_cut) {
                (true, false) => format!(
                    "These cells were already joined, so opening the wall makes a loop of {}.",
                    counted(length + 1, "passage")
                ),
                (true, true) => format!("Opening the wall joins two pieces, of {pieces}, and makes no loop."),
                (false, false) => format!(
                    "Closing the gap breaks a loop. The cells are still joined, {} apart.",
                    counted(length, "step")
                ),
                (false, true) => format!(
                    "That was the only way between these cells. Closing it leaves two pieces, of {pieces}."
                ),
            },
        );
        way_round.extend((is_open && !is_cut).then_some(wall));
        self.highlight.its_loop = way_round;
        self.piece = is_cut.then_some(if near.reached() == other { near } else { far });
    }

    fn change(&mut self, wall: Edge) {
        if [wall.from, wall.to].iter().any(|&cell| self.finished.puzzle.maze().is_crossing(cell)) {
            return self.point_at(Some(wall), "This is part of a crossing, and stays as it is.".to_owned());
        }
        self.finished.puzzle = self.finished.puzzle.with_wall_changed(wall);
        (self.finished.edits, self.unsaved) = (self.finished.edits + 1, true);
        self.explain(wall);
    }

    fn cursor(&self) -> Option<Point> {
        let (wall, _) = self.highlight.wall.filter(|_| self.by_keys)?;
        Some(self.finished.puzzle.grid().layout().centre(wall.from))
    }
}

impl Thinking for WallEditor {
    fn mark(&self, cell: Cell) -> Mark {
        if self.piece.as_ref().is_some_and(|piece| piece.distance(cell).is_some()) {
            Mark::Frontier
        } else {
            Mark::Settled
        }
    }
}

impl Stage for WallEditor {
    offers!(picture, interactive);

    fn work(&mut self, frame: FrameContext) -> Report {
        self.pose = frame.pose;
        self.finished.work(frame)
    }

    fn describe(&self, patches: &mut Patches, _: ViewContext) {
        patches.text("caption-title", "Edit walls");
        let keys = "By keyboard, an arrow turns to a wall and then steps across it, and Space changes it. The browser's Back undoes a change.";
        let has_stairs = self.finished.puzzle.grid().topology().levels > 1;
        let keys = format!(
            "{keys}{}",
            if has_stairs { " U and J turn to the ceiling and the floor, for stairs." } else { "" }
        );
        patches.caption(if self.sentence.is_empty() { HOW } else { &self.sentence }, &keys);
        self.finished.live_stats.describe(patches, None);
    }

    fn announcement(&self, _: ViewContext) -> String {
        self.sentence.clone()
    }
}

impl Picture for WallEditor {
    fn grid(&self) -> &Grid {
        self.finished.grid()
    }

    fn scenes<'a>(&'a self, overlays: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let maze = self.finished.scenes(overlays, palette)[0];
        vec![Scene { thinking: Some(self), head: self.cursor(), highlight: Some(&self.highlight), ..maze }]
    }

    fn legend(&self, ViewContext { palette, .. }: ViewContext) -> Vec<LegendKey> {
        let piece = self.piece.as_ref().map(|_| ("cell", palette.frontier, "One piece".to_owned()));
        super::narration::legend(&self.highlight, palette).chain(piece).collect()
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        self.finished.puzzle()
    }

    fn finals(&self) -> Option<Stats> {
        self.finished.finals()
    }

    fn focus(&self) -> Option<Point> {
        self.cursor()
    }
}

impl Interactive for WallEditor {
    fn obey(&mut self, command: StageCommand, _: bool) {
        let (puzzle, faced) = (self.finished.puzzle.clone(), self.highlight.wall.map(|wall| wall.0));
        match (command, faced) {
            (StageCommand::UseTool, Some(wall)) => self.change(wall),
            (StageCommand::UseTool, None) => {
                self.point_at(None, "Turn to a wall with an arrow first.".to_owned());
            }
            (StageCommand::Go(_) | StageCommand::Climb(_), _) => {
                let seen = puzzle.grid().posed(self.pose);
                let toward = |cell| wall_for(command, &seen, cell, faced);
                let wall = match toward(faced.map_or(puzzle.start().cell, |wall| wall.from)) {
                    // If the next cell has no inner wall in that direction, the cursor turns round.
                    Some(wall) if Some(wall) == faced => toward(wall.to).or(Some(wall.reversed())),
                    wall => wall.or(faced),
                };
                let sentence = wall.map(|wall @ Edge { from, side, .. }| {
                    let way = ways(&seen, from).into_iter().find(|way| way.2 == wall).map_or("", |way| way.1);
                    let (what, does) = if puzzle.maze().open(from).has(side) {
                        ("gap", "closes")
                    } else {
                        ("wall", "opens")
                    };
                    format!("The dot is in cell {from}, facing {way}, at a {what}. Space {does} it.")
                });
                self.point_at(wall, sentence.unwrap_or_default());
            }
            _ => return,
        }
        self.by_keys = true;
    }

    fn tap(&mut self, point: Point) {
        let grid = self.finished.puzzle.grid().clone();
        let Some(near) = grid.layout().probe(point).filter(|near| grid.contains(near.cell)) else { return };
        self.by_keys = false;
        if grid.sides(near.cell).has(near.side) {
            self.change(grid.edge(near.cell, near.side));
        } else {
            self.point_at(None, format!("The outer wall stays as it is. {HOW}"));
        }
    }

    fn take_work(&mut self) -> Option<UserWork> {
        let (wall, _) = self.highlight.wall.filter(|_| std::mem::take(&mut self.unsaved))?;
        Some(UserWork::Edit(self.finished.puzzle.pack().ok()?, [wall.from, wall.to]))
    }
}
