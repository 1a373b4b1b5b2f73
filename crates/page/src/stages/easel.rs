//! Drawing on the Solve view's maze: what each brush does under a pointer, and at the keyboard's cursor.

use kurbo::{Point, Rect};
use mazewright::grid::turn;
use mazewright::maze::Sketch;
use mazewright::task::{Budget, Task, finish};
use mazewright::{Cell, Edge, Grid, Puzzle};

use mazewright::grid::Pose;

use super::arrows::wall_for;
use super::{PointerPhase, StageCommand};
use crate::state::drawing::Brush;
use crate::state::place::UserWork;

/// Lengths, as shares of a cell: between the dabs of a stroke, and from the eraser to a wall that it opens.
const DAB: f64 = 0.2;
/// A stroke is followed this many cells beyond the maze.
const FARTHEST: f64 = 100.0;
const ERASER: f64 = 0.15;

/// What the user draws with.
#[derive(Clone, Copy)]
pub struct Kit {
    pub brush: Brush,
    pub mud: u8,
    /// Whether a recipe makes the maze, and can go on doing so when only its ends move.
    pub has_recipe: bool,
}

/// A drag that is under way.
#[derive(Clone, Copy, Default)]
struct Stroke {
    last: Point,
    /// The corner that a line of walls has reached.
    corner: Option<Point>,
    /// Whether it began on a block, so that the block brush rubs blocks out.
    frees: bool,
    has_drawn: bool,
}

/// How much has changed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Changed {
    Nothing,
    Ends,
    Ground,
}

pub struct Easel {
    kit: Kit,
    puzzle: Puzzle,
    /// Made when it is first needed.
    sketch: Option<Sketch>,
    stroke: Stroke,
    /// The keyboard's cell, once the keyboard has been used, and the wall that it last stepped across.
    pub cursor: Option<Cell>,
    pub crossed: Option<Edge>,
    /// How the maze is held, which decides where the arrows lead on a solid.
    pub pose: Pose,
    /// Whether the sketch has changed since `adding_up` began.
    is_ahead: bool,
    adding_up: Task<Puzzle>,
    /// Whether `puzzle` has changed since `work` last returned it.
    is_fresh: bool,
    unsaved: Changed,
}

/// The walls within `reach` of a point, and perhaps more, each both ways round. The outer wall has no edge.
fn walls_near(grid: &Grid, point: Point, reach: f64) -> Vec<(Option<Edge>, [Point; 2])> {
    let (layout, mut walls) = (grid.layout(), Vec::new());
    for cell in
        layout.cells_in(Rect::from_center_size(point, (2.0 * reach, 2.0 * reach))).into_iter().flatten()
    {
        for side in layout.faces(cell).iter() {
            let (wall, is_inner) =
                (layout.wall(cell, side), grid.contains(cell) && grid.sides(cell).has(side));
            let edge = is_inner.then(|| grid.edge(cell, side));
            walls.extend([(edge, [wall.from, wall.to]), (edge, [wall.to, wall.from])]);
        }
    }
    walls
}

impl Easel {
    pub fn new(puzzle: Puzzle, kit: Kit, cursor: Option<Cell>) -> Self {
        Self {
            kit,
            cursor: cursor
                .filter(|&cell| kit.brush != Brush::Move && puzzle.grid().unblocked().contains(cell)),
            sketch: cursor.map(|_| Sketch::new(&puzzle)),
            puzzle,
            stroke: Stroke::default(),
            crossed: None,
            pose: Pose::default(),
            is_ahead: false,
            adding_up: Task::default(),
            is_fresh: false,
            unsaved: Changed::Nothing,
        }
    }

    fn sketch(&mut self) -> &mut Sketch {
        self.sketch.get_or_insert_with(|| Sketch::new(&self.puzzle))
    }

    fn note(&mut self, what: Changed, has_changed: bool) {
        if has_changed {
            (self.is_ahead, self.unsaved, self.stroke.has_drawn) = (true, self.unsaved.max(what), true);
        }
    }

    fn draw(&mut self, change: impl FnOnce(&mut Sketch) -> bool) {
        let has_changed = change(self.sketch());
        self.note(Changed::Ground, has_changed);
    }

    /// Uses a brush that works on whole cells.
    fn paint(&mut self, cell: Cell) {
        let (Kit { brush, mud, .. }, frees) = (self.kit, self.stroke.frees);
        self.draw(|sketch| match brush {
            Brush::Block => sketch.set_block(cell, !frees),
            Brush::Mud => sketch.set_cost(cell, mud),
            Brush::Eraser => sketch.set_cost(cell, 1),
            Brush::Move | Brush::Wall => false,
        });
    }

    /// The cell at a point, with its nearest inner wall if that is within `reach`, as a share of a cell.
    fn probe(&mut self, point: Point, reach: f64) -> Option<(Cell, Option<Edge>)> {
        let grid = self.sketch().grid();
        let near = grid.layout().probe(point).filter(|near| grid.contains(near.cell))?;
        let has_wall = near.gap < reach * grid.layout().room() && grid.sides(near.cell).has(near.side);
        Some((near.cell, has_wall.then(|| grid.edge(near.cell, near.side))))
    }

    /// Builds the wall from the stroke's corner to the next, if the pointer is now clearly nearer to that one.
    fn lead_walls_to(&mut self, point: Point) {
        let (grid, away) = (self.sketch().grid().clone(), |corner: Point| turn::length(corner - point));
        let by_far_end = |a: &(_, [Point; 2]), b: &(_, [Point; 2])| away(a.1[1]).total_cmp(&away(b.1[1]));
        // A line begins at the nearest corner, and begins again if the pointer has got away from it, as to another floor.
        let Some(corner) = self.stroke.corner.filter(|&corner| away(corner) < 3.0) else {
            self.stroke.corner =
                walls_near(&grid, point, 0.5).into_iter().min_by(by_far_end).map(|wall| wall.1[1]);
            return;
        };
        let onward = walls_near(&grid, corner, 0.1)
            .into_iter()
            .filter(|wall| wall.1[0].distance_squared(corner) < 1e-8);
        if let Some((edge, [_, next])) = onward.min_by(by_far_end)
            && away(next) + DAB * grid.layout().room() < away(corner)
        {
            self.stroke.corner = Some(next);
            self.draw(|sketch| edge.is_some_and(|edge| sketch.set_wall(edge, true)));
        }
    }

    fn dab(&mut self, point: Point) {
        if self.kit.brush == Brush::Wall {
            return self.lead_walls_to(point);
        }
        let Some((cell, wall)) = self.probe(point, ERASER) else { return };
        self.paint(cell);
        if let (Brush::Eraser, Some(wall)) = (self.kit.brush, wall) {
            self.draw(|sketch| sketch.set_wall(wall, false));
        }
    }

    /// Follows a pointer, and returns whether there is a brush to use it.
    pub fn touch(&mut self, phase: PointerPhase, point: Point) -> bool {
        if self.kit.brush == Brush::Move || phase == PointerPhase::Up || point.is_nan() {
            return false;
        }
        // In a pane squeezed to nothing a pointer is any number of cells away, and a stroke so long would never end.
        let Rect { x0, y0, x1, y1 } =
            self.puzzle.grid().layout().size().to_rect().inflate(FARTHEST, FARTHEST);
        let point = Point::new(point.x.clamp(x0, x1), point.y.clamp(y0, y1));
        if phase == PointerPhase::Down {
            let frees = self.probe(point, 0.0).is_some_and(|(cell, _)| self.sketch().is_blocked(cell));
            self.stroke = Stroke { last: point, corner: None, frees, has_drawn: false };
        }
        let from = std::mem::replace(&mut self.stroke.last, point);
        // A stroke on a solid comes in short steps, so a long one is a jump across a seam.
        let from = if self.puzzle.grid().is_solid()
            && turn::length(point - from) > 1.0
            && self.pose.flatness < 1.0
        {
            point
        } else {
            from
        };
        let dabs = (turn::length(point - from) / (DAB * self.puzzle.grid().layout().room())).ceil().max(1.0);
        (1..=dabs as u32).for_each(|dab| self.dab(from.lerp(point, f64::from(dab) / dabs)));
        (self.cursor, self.crossed) = (None, None);
        true
    }

    /// With the wall brush, a tap builds or opens the nearest wall.
    pub fn tap(&mut self, point: Point) {
        if self.kit.brush == Brush::Wall
            && !self.stroke.has_drawn
            && let Some((_, Some(wall))) = self.probe(point, 1.0)
        {
            self.draw(|sketch| sketch.set_wall(wall, !sketch.has_wall(wall)));
        }
    }

    pub fn move_end(&mut self, end: usize, cell: Cell) {
        let has_moved = self.sketch().move_end(end, cell);
        self.note(Changed::Ends, has_moved);
    }

    /// Moves the keyboard's cursor, or acts where it is. It begins at the start.
    pub fn obey(&mut self, command: StageCommand) {
        let (cell, brush) = (self.cursor.unwrap_or(self.puzzle.start().cell), self.kit.brush);
        match command {
            StageCommand::Go(_) | StageCommand::Climb(_) => {
                let faced = self.crossed;
                let pose = self.pose;
                let way = wall_for(command, &self.sketch().grid().posed(pose), cell, faced);
                self.crossed = way.or(faced);
                self.cursor = Some(way.map_or(cell, |way| way.to));
            }
            StageCommand::UseTool => {
                self.stroke.frees = self.sketch().is_blocked(cell);
                self.paint(cell);
                if let Some(wall) = self.wall_in_hand() {
                    self.draw(|sketch| sketch.set_wall(wall, brush == Brush::Wall && !sketch.has_wall(wall)));
                }
            }
            StageCommand::PlaceEnd(end) => self.move_end(end, cell),
            _ => {}
        }
    }

    /// The wall that the keyboard would change.
    pub fn wall_in_hand(&self) -> Option<Edge> {
        self.crossed.filter(|_| matches!(self.kit.brush, Brush::Wall | Brush::Eraser))
    }

    /// Where the keyboard's cursor is and what is there, for screen readers.
    pub fn sentence(&self) -> Option<String> {
        let (cell, sketch) = (self.cursor?, self.sketch.as_ref()?);
        let ground = if sketch.is_blocked(cell) {
            "is blocked".to_owned()
        } else {
            format!("costs {}", sketch.cost(cell))
        };
        let behind = self
            .crossed
            .map_or("", |wall| if sketch.has_wall(wall) { ", behind a wall" } else { ", through a gap" });
        Some(format!("The cursor is at {}{behind}. The cell {ground}. ", sketch.grid().name_of(cell)))
    }

    pub fn is_busy(&self) -> bool {
        self.is_ahead || self.adding_up.is_busy()
    }

    /// Adds up what has been drawn, and returns the new puzzle once. Strokes that come meanwhile wait for the next turn.
    pub fn work(&mut self, budget: Budget) -> Option<Puzzle> {
        if !self.adding_up.is_busy() && std::mem::take(&mut self.is_ahead) {
            self.adding_up = Task::new(self.sketch().clone().puzzle());
        }
        if let Some(puzzle) = self.adding_up.work(budget) {
            (self.puzzle, self.is_fresh) = (puzzle, true);
        }
        std::mem::take(&mut self.is_fresh).then(|| self.puzzle.clone())
    }

    /// The latest puzzle that has been added up.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn take_work(&mut self) -> Option<UserWork> {
        let unsaved = std::mem::replace(&mut self.unsaved, Changed::Nothing);
        if self.is_busy() {
            self.puzzle = finish(self.sketch().clone().puzzle());
            (self.is_ahead, self.adding_up, self.is_fresh) = (false, Task::default(), true);
        }
        match unsaved {
            Changed::Nothing => None,
            Changed::Ends if self.kit.has_recipe => {
                Some(UserWork::Ends(self.puzzle.ends().map(|end| end.cell)))
            }
            _ => {
                self.kit.has_recipe = false;
                self.puzzle.pack().ok().map(UserWork::Drawing)
            }
        }
    }
}
