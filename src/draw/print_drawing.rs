//! A finished maze as it is drawn for export: joined walls, arrows at the doors, and a margin.

use std::ops::Range;

use kurbo::{BezPath, Point, Rect, Shape as _, Vec2};

use super::shapes::{add_outline, disc, star};
use super::signs::{Signs, floor_names};
use super::tree::path_of;
use super::{
    Colour, Corridor, Drawing, Emblem, Paint, Palette, chain, emblem, inset, lettering, numbers, quest, trace,
};
use crate::grid::{Cell, Grid, LabyrinthLayout, Side, Sides, Tiling, Wall, Wrap, turn};
use crate::maze::{End, Puzzle, Spot};

/// A maze and how it is to look, in the layout's units.
#[derive(Debug)]
pub struct PrintDrawing<'a> {
    /// The maze to draw.
    pub puzzle: &'a Puzzle,
    /// The colours to draw it in.
    pub palette: Palette,
    /// The thickness of the walls.
    pub wall: f64,
    /// The route from the start; empty for none.
    pub route: Vec<Cell>,
    /// Whether the maze is a map of tiles, whose blocks are filled in.
    pub tiles: bool,
    /// Whether its cells are squares, drawn as inset corridors.
    pub inset: bool,
    /// The pictures outside the start's door and the goal's.
    pub emblems: [Option<Emblem>; 2],
}

impl PrintDrawing<'_> {
    /// The length of the arrows. They grow with the maze, unless a mask may leave them no room.
    pub(super) fn arrow(grid: &Grid) -> f64 {
        let least = 0.5 * grid.layout().room();
        if grid.is_masked() { least } else { least.max(grid.bounds_of_floor(0).size().max_side() / 70.0) }
    }

    /// The thickness of walls that are `percent` of a cell. Inset corridors have walls in pairs, so theirs are thinner.
    pub fn wall_width(grid: &Grid, percent: u32, is_inset: bool) -> f64 {
        f64::from(percent) / 100.0 * if is_inset { inset::THINNER } else { grid.layout().room() }
    }

    /// The box that holds everything, with its margin.
    pub fn frame(&self) -> Rect {
        let maze = Self::frame_of(self.puzzle.grid(), self.wall);
        self.placed_emblems().into_iter().fold(maze, |frame, (_, place)| frame.union(place))
    }

    /// Like [`Self::frame`], for any maze on `grid` with walls `wall` thick.
    pub fn frame_of(grid: &Grid, wall: f64) -> Rect {
        // A solid has no doors, and so no arrows.
        let margin = wall / 2.0 + if grid.is_solid() { 0.0 } else { 1.8 * Self::arrow(grid) };
        grid.bounds().inflate(margin, margin)
    }

    /// The whole picture.
    pub fn drawing(&self) -> Drawing {
        if self.puzzle.grid().net().is_some() {
            return self.net_parts(true).fold(Drawing::default(), Drawing::with);
        }
        let cells = 0..self.puzzle.grid().len();
        self.walls(cells.clone())
            .with(self.solution(0..self.route.len()))
            .with(self.ends())
            .with(self.collectibles(self.puzzle.collectibles()))
            .with(self.signs(cells))
    }

    /// Draws the stairs and seam labels of `cells`. The range that starts at cell 0 also draws the floor names, any quest,
    /// and a cylinder's lines for cutting and gluing.
    pub fn signs(&self, cells: Range<Cell>) -> Drawing {
        let (grid, mut signs) = (self.puzzle.grid(), Signs::default());
        for cell in cells.clone().take_while(|_| !grid.topology().is_flat()) {
            signs.add(grid, cell, self.puzzle.maze().open(cell), self.puzzle.is_marked(cell));
        }
        let drawing = signs.drawing(grid, &self.palette);
        if cells.start > 0 {
            drawing
        } else {
            drawing.with(floor_names(grid, &self.palette)).with(self.tabs()).with(quest::draw(
                self.puzzle,
                grid,
                None,
                &|spot| self.puzzle.quest().is_some_and(|quest| quest.guide != Some(spot)),
                self.room(),
                &self.palette,
            ))
        }
    }

    /// For each floor of a cylinder, a line to cut along at its left and a tab to glue at its right.
    fn tabs(&self) -> Drawing {
        let (grid, mut path, mut drawing) = (self.puzzle.grid(), BezPath::new(), Drawing::default());
        for level in (0..grid.topology().levels).filter(|_| grid.topology().wrap == Wrap::Cylinder) {
            let (floor, tab) = (grid.bounds_of_floor(level), grid.seam_margin().x);
            let top = floor.y0 + if grid.topology().levels > 1 { grid.heading_room() } else { 0.0 };
            let (left, right, slope) = (floor.x0 + tab, floor.x1 - tab, 0.15);
            trace(&mut path, Wall::straight((left, top - 0.4).into(), (left, floor.y1 + 0.4).into()));
            path.move_to((right, top));
            for corner in
                [(floor.x1 + 0.15, top + slope), (floor.x1 + 0.15, floor.y1 - slope), (right, floor.y1)]
            {
                path.line_to(corner);
            }
            path.extend(lettering::line("glue", Point::new(right + tab / 2.0 + 0.15, floor.y1 + 0.15), 0.22));
        }
        drawing.add("tab", path, self.palette.shadow(), Paint::round(0.035));
        drawing
    }

    /// Draws the walls of `cells`. A wall between two cells is drawn with the higher-numbered one.
    pub fn walls(&self, cells: Range<Cell>) -> Drawing {
        self.picture(cells.clone())
            .with(self.mud(cells.clone()))
            .with(self.verges(cells.clone()))
            .with(self.shadows(cells.clone()))
            .with(self.blocks(cells.clone()))
            .with(self.wall_lines(cells))
    }

    /// Those of `cells` that are drawn as inset corridors.
    fn inset_cells(&self, cells: Range<Cell>) -> impl Iterator<Item = Cell> {
        cells.take_while(|_| self.inset).filter(|&cell| self.puzzle.grid().contains(cell))
    }

    /// Tints the picture that the route draws, if the route is shown.
    pub(super) fn picture(&self, cells: Range<Cell>) -> Drawing {
        let (mut path, mut drawing) = (BezPath::new(), Drawing::default());
        for &cell in
            self.puzzle.picture().iter().filter(|cell| !self.route.is_empty() && cells.contains(cell))
        {
            add_outline(&mut path, self.puzzle.grid(), cell);
        }
        drawing.add(
            "picture",
            path,
            Self::route_colour(&self.palette).toward(self.palette.paper, 120),
            Paint::Fill,
        );
        drawing
    }

    /// Stains each costly cell, and in a small maze writes its cost.
    pub(super) fn mud(&self, cells: Range<Cell>) -> Drawing {
        let (grid, costs, palette) = (self.puzzle.grid(), self.puzzle.costs(), &self.palette);
        let (mut stains, mut drawing) = (Vec::new(), Drawing::default());
        let costly = cells.take_while(|_| !costs.are_even()).filter(|&cell| costs.of(cell) > 1);
        for cell in costly.clone() {
            add_outline(path_of(&mut stains, palette.muddied(palette.paper, costs.of(cell))), grid, cell);
        }
        for (colour, path) in stains {
            drawing.add("mud", path, colour, Paint::Fill);
        }
        drawing.with(self.costs(costly))
    }

    /// Whether a cell has its cost written in it.
    fn shows_cost(&self, cell: Cell) -> bool {
        self.puzzle.costs().of(cell) > 1
            && numbers::are_written(self.puzzle.grid())
            && !self.puzzle.is_marked(cell)
    }

    fn costs(&self, cells: impl Iterator<Item = Cell>) -> Drawing {
        let (mut digits, mut drawing) = (BezPath::new(), Drawing::default());
        for cell in cells.filter(|&cell| self.shows_cost(cell)) {
            let (cost, centre) = (self.puzzle.costs().of(cell), self.puzzle.grid().layout().centre(cell));
            digits.extend(lettering::fitted(&cost.to_string(), centre, 0.36 * self.room(), 1.0));
        }
        drawing.add(
            "costs",
            digits,
            self.palette.ink.toward(self.palette.mud, 90),
            Paint::round(0.05 * self.room()),
        );
        drawing
    }

    /// Writes the costs of some cells of the route again, on discs, since the route hides them.
    fn costs_over_route(&self, cells: &[Cell]) -> Drawing {
        let (mut discs, mut drawing) = (BezPath::new(), Drawing::default());
        for &cell in cells.iter().filter(|&&cell| self.shows_cost(cell)) {
            disc(&mut discs, self.puzzle.grid().layout().centre(cell), 0.29 * self.room());
        }
        drawing.add("discs", discs, self.palette.paper, Paint::Fill);
        drawing.with(self.costs(cells.iter().copied()))
    }

    pub(super) fn verges(&self, cells: Range<Cell>) -> Drawing {
        let verges = |cell| self.corridor(cell).verges(self.puzzle.maze().under(cell));
        filled(
            "verges",
            self.inset_cells(cells).flat_map(verges),
            self.palette.ink.toward(self.palette.paper, 218),
        )
    }

    pub(super) fn shadows(&self, cells: Range<Cell>) -> Drawing {
        let shadows = self.inset_cells(cells).flat_map(|cell| self.corridor(cell).shadows());
        filled("shadows", shadows, self.palette.shadow())
    }

    pub(super) fn blocks(&self, cells: Range<Cell>) -> Drawing {
        let (grid, layout) = (self.puzzle.grid(), self.puzzle.grid().layout());
        if grid.has_blocks() && grid.tiling() != Some(Tiling::Square) {
            let (mut path, mut drawing) = (BezPath::new(), Drawing::default());
            cells.filter(|&cell| grid.is_block(cell)).for_each(|cell| add_outline(&mut path, grid, cell));
            drawing.add("blocks", path, self.palette.ink, Paint::Fill);
            return drawing;
        }
        let is_block = |&cell: &Cell| grid.is_block(cell) || self.tiles && self.puzzle.maze().is_block(cell);
        let solid: Vec<Cell> =
            cells.take_while(|_| self.tiles || grid.has_blocks()).filter(is_block).collect();
        // Rows overlap a little, or a hairline would show between them.
        let half = 0.5 + self.wall / 2.0;
        let block = |row: &[Cell]| {
            Rect::from_points(layout.centre(row[0]), layout.centre(row[row.len() - 1])).inflate(half, half)
        };
        filled(
            "blocks",
            solid.chunk_by(|a, b| a + 1 == *b && b % grid.width() != 0).map(block),
            self.palette.ink,
        )
    }

    pub(super) fn wall_lines(&self, cells: Range<Cell>) -> Drawing {
        let (grid, mut walls, mut drawing) = (self.puzzle.grid(), Vec::new(), Drawing::default());
        cells.for_each(|cell| self.add_walls(cell, &mut walls));
        let paint = Paint::Stroke { width: self.wall, round: grid.tiling() != Some(Tiling::Square) };
        drawing.add("walls", chain::join(&walls), self.palette.ink, paint);
        drawing
    }

    fn corridor(&self, cell: Cell) -> Corridor {
        let (maze, centre) = (self.puzzle.maze(), self.puzzle.grid().layout().centre(cell));
        Corridor { centre, open: maze.open(cell) | self.puzzle.doors(cell), mouths: maze.mouths(cell) }
    }

    /// Appends the centre lines of a cell's walls, except those that a higher-numbered neighbour draws.
    pub fn add_walls(&self, cell: Cell, walls: &mut Vec<Wall>) {
        let (grid, layout) = (self.puzzle.grid(), self.puzzle.grid().layout());
        if !grid.is_in_sight(cell) {
            return;
        } else if !grid.contains(cell) {
            // The outer wall runs on past a block.
            let rim = if grid.is_block(cell) { grid.rim(cell) } else { Sides::NONE };
            return walls.extend(rim.iter().map(|side| layout.wall(cell, side)));
        } else if self.inset {
            return walls.extend(self.corridor(cell).walls());
        }
        let open = self.puzzle.maze().open(cell) | self.puzzle.doors(cell);
        let own = layout.faces(cell) - open - (grid.sides_to(cell, |to| to > cell) - grid.seams(cell));
        // A labyrinth's circuits are cut open at the bottom, and both sides of the cut are one wall.
        let repeats = grid.tiling().is_none() && cell.is_multiple_of(LabyrinthLayout::COLUMNS);
        let own = if repeats { own - Side::WEST } else { own };
        walls.extend(own.iter().map(|side| layout.wall(cell, side)));
    }

    /// The route is paler than the ends, so that they show on it.
    pub fn route_colour(palette: &Palette) -> Colour {
        // In black alone it must be paler still, to be told from the walls.
        palette.route.toward(palette.paper, if palette.route == palette.ink { 160 } else { 110 })
    }

    fn room(&self) -> f64 {
        self.puzzle.grid().layout().room() * if self.inset { inset::SMALLER } else { 1.0 } - self.wall
    }

    /// Draws the steps of the route that start at the indices in `part`.
    pub fn solution(&self, part: Range<usize>) -> Drawing {
        let (mut drawing, line) = (Drawing::default(), Paint::round(0.34 * self.room()));
        drawing.add("solution", self.route_line(part.clone()), Self::route_colour(&self.palette), line);
        drawing.with(self.costs_over_route(&self.route[part]))
    }

    /// Draws a collectible at each of `spots`.
    pub fn collectibles(&self, spots: &[Spot]) -> Drawing {
        let (mut drawing, mut path) = (Drawing::default(), BezPath::new());
        for spot in spots {
            Self::collectible(&mut path, spot.point(self.puzzle.grid()), self.room());
        }
        drawing.add("collectibles", path, self.palette.collectible, Paint::Fill);
        drawing
    }

    /// The start, the goal, and their arrows and pictures.
    pub fn ends(&self) -> Drawing {
        let (puzzle, palette, layout) = (self.puzzle, &self.palette, self.puzzle.grid().layout());
        let (mut drawing, room) = (Drawing::default(), self.room());
        let mut add = |name, colour, build: &dyn Fn(&mut BezPath)| {
            let mut path = BezPath::new();
            build(&mut path);
            drawing.add(name, path, colour, Paint::Fill);
        };
        add("arrows", palette.route, &|path| {
            self.draw_arrow(path, puzzle.start(), true);
            self.draw_arrow(path, puzzle.goal(), false);
        });
        add("start", palette.route, &|path| Self::start(path, layout.centre(puzzle.start().cell), room));
        add("goal", palette.route, &|path| Self::goal(path, layout.centre(puzzle.goal().cell), room));
        for (emblem, place) in self.placed_emblems() {
            drawing.place(
                emblem.drawing(palette.route == palette.ink),
                place.width() / emblem::SIDE,
                place.origin().to_vec2(),
            );
        }
        drawing
    }

    /// The start's disc, in a space `room` across.
    pub fn start(path: &mut BezPath, centre: Point, room: f64) {
        disc(path, centre, 0.32 * room);
    }

    /// The goal's star.
    pub fn goal(path: &mut BezPath, centre: Point, room: f64) {
        star(path, centre, 0.46 * room, 5, 0.48);
    }

    /// A collectible's diamond.
    pub fn collectible(path: &mut BezPath, centre: Point, room: f64) {
        star(path, centre, 0.27 * room, 2, 0.8);
    }

    /// The middle of an end's door, and the unit vector that leads out through it.
    pub(super) fn doorway(&self, end: End) -> Option<(Point, Vec2)> {
        let layout = self.puzzle.grid().layout();
        let middle = layout.wall(end.cell, end.door?).at(0.5);
        let outward = middle - layout.centre(end.cell);
        Some((middle, outward / turn::length(outward)))
    }

    fn draw_arrow(&self, path: &mut BezPath, end: End, inward: bool) {
        let Some((door, outward)) = self.doorway(end) else { return };
        let length = Self::arrow(self.puzzle.grid());
        let near = door + outward * (self.wall / 2.0 + 0.25 * length);
        let (tip, along) =
            if inward { (near, outward * length) } else { (near + outward * length, -outward * length) };
        let across = along.turn_90() * 0.5;
        path.move_to(tip);
        for corner in [along + across, along * 0.72, along - across] {
            path.line_to(tip + corner);
        }
        path.close_path();
    }

    fn route_line(&self, part: Range<usize>) -> BezPath {
        let (grid, layout, mut path) = (self.puzzle.grid(), self.puzzle.grid().layout(), BezPath::new());
        if part.is_empty() {
            return path;
        }
        let [way_in, way_out] =
            self.puzzle.ends().map(|end| self.doorway(end).map(|door| (door.0, layout.centre(end.cell))));
        let way_in = way_in.filter(|_| part.start == 0).map(|(door, centre)| Wall::straight(door, centre));
        let way_out = way_out
            .filter(|_| part.end == self.route.len())
            .map(|(door, centre)| Wall::straight(centre, door));
        let steps = self.route[part.start..self.route.len().min(part.end + 1)]
            .windows(2)
            .filter_map(|pair| grid.step_between(pair[0], pair[1]))
            .flat_map(|edge| grid.tracks(edge));
        chain::extend(&mut path, way_in.into_iter().chain(steps).chain(way_out));
        path
    }
}

fn filled(name: &'static str, boxes: impl Iterator<Item = Rect>, colour: Colour) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.add(name, boxes.flat_map(|rect| rect.path_elements(1.0)).collect(), colour, Paint::Fill);
    drawing
}
