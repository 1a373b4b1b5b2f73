//! Mazes drawn as lines on a square lattice: at any pitch, smoothed, tinted or compressed.
//!
//! Each stretch of each line is judged against the floor beside it. The maze that this gives is then
//! compared with the picture, pixel by pixel, and is refused unless it explains the ink that is there.

use std::ops::Range;

use super::colours::mark_ends;
use super::lattice::{Lines, Troughs};
use super::pixels::{Image, Rgb, quantile, shade};
use crate::format::read::likeness::is_a_drawn_maze;
use crate::format::read::text::posts::gcd;
use crate::format::read::tiles::Tiles;

/// Ways to convert a colour to a shade in which walls are dark. The second of each pair treats bright colours as floor, and
/// the last way treats dark colours, such as a route's, as floor too.
const LIGHTS: [fn(Rgb) -> u8; 5] = [
    shade,
    |[red, green, blue]| red.max(green).max(blue),
    |colour| !shade(colour),
    |[red, green, blue]| !red.min(green).min(blue),
    |[red, green, blue]| {
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        most.saturating_add((most - least).saturating_sub(40))
    },
];
/// A stretch is open under the first share of a usual wall's darkness, and a wall over the second.
const OPEN: f64 = 0.3;
const WALL: f64 = 0.55;
/// How many frames round the maze are looked inside.
const FRAMES: usize = 2;

pub(crate) fn tiles(image: &Image) -> Option<Tiles> {
    let is_grey = image.colours().all(|[red, green, blue]| red == green && green == blue);
    let mut lights = (0..LIGHTS.len()).step_by(1 + usize::from(is_grey));
    let (index, first) = lights.find_map(|index| Some((index, by_light(image, index)?)))?;
    // Coloured dots in a few large cells can pass for the lines of a finer maze, and a coloured door for a wall.
    let second = (!is_grey && matches!(index, 0 | 2)).then(|| by_light(image, index + 1)).flatten();
    let has_marked_doors = |it: &Tiles| {
        it.floor.len() == first.floor.len()
            && it.start.is_some()
            && it.marks().all(|at| it.gaps().contains(&at))
    };
    Some(second.filter(|it| it.floor.len() < first.floor.len() || has_marked_doors(it)).unwrap_or(first))
}

fn by_light(image: &Image, light: usize) -> Option<Tiles> {
    let seen = |light| Shades { width: image.width as usize, values: image.colours().map(light).collect() };
    let shades = seen(LIGHTS[light]);
    let mut area = [0..image.width as usize, 0..image.height as usize];
    for _ in 0..=FRAMES {
        let [across, down] = [0, 1].map(|axis| Troughs::new(&shades.profile(axis, &area)));
        let troughs = [across?, down?];
        let lattices = [false, true].map(|snapped| [0, 1].map(|axis| troughs[axis].lattices(snapped)));
        let pairs = lattices.iter().flat_map(|[columns, rows]| {
            columns.iter().flat_map(move |columns| rows.iter().map(move |rows| [columns, rows]))
        });
        for lines in pairs.filter(|[columns, rows]| are_alike(columns, rows)) {
            if let Some(mut tiles) = Drawn::new(&shades, lines).and_then(|drawn| drawn.tiles()) {
                // Compression leaves a grey fringe round a tint, which only a light that sees colour takes for a wall.
                let colourless =
                    [None, Some(0), None, Some(2), Some(0)][light].map(|light| seen(LIGHTS[light]));
                if colourless
                    .is_some_and(|it| Drawn::new(&it, lines).is_some_and(|it| it.lacks_an_outer_wall(&tiles)))
                {
                    return None;
                }
                mark_ends(&mut tiles, &|(x, y)| image.at(lines[0].middle(x), lines[1].middle(y)));
                return Some(tiles);
            }
        }
        area =
            troughs.map(|troughs| troughs.faces.0 as usize + 2..(troughs.faces.1 as usize).saturating_sub(1));
        if !shades.is_bare_round(&area) {
            break;
        }
    }
    None
}

/// Whether lines across and down may be of one drawing, which may have been stretched.
fn are_alike(columns: &Lines, rows: &Lines) -> bool {
    let stretch = columns.pitch() / rows.pitch();
    let agree =
        |scale: f64| (columns.thickness - scale * rows.thickness).abs() < 1.0 + 0.2 * columns.thickness;
    // A handful of cells can be fitted to almost anything, if they may be stretched too.
    let most =
        if columns.rooms() * rows.rooms() > 12 && columns.rooms().min(rows.rooms()) > 3 { 2.5 } else { 1.12 };
    (1.0 / most..most).contains(&stretch) && (agree(1.0) || agree(stretch))
}

struct Shades {
    width: usize,
    values: Vec<u8>,
}

impl Shades {
    /// The shade at a place `along` an axis and `across` it. Beyond the picture it is light.
    fn at(&self, axis: usize, along: usize, across: usize) -> f64 {
        let (x, y) = if axis == 0 { (along, across) } else { (across, along) };
        self.values.get(y * self.width + x).filter(|_| x < self.width).map_or(255.0, |&value| value.into())
    }

    /// Whether nothing crosses the edge of an area, as is so just inside a frame and not inside a maze.
    fn is_bare_round(&self, area: &[Range<usize>; 2]) -> bool {
        let sides = (0..2)
            .flat_map(|axis| [area[axis].start, area[axis].end.saturating_sub(1)].map(|along| (axis, along)));
        let edge: Vec<f64> = sides
            .flat_map(|(axis, along)| area[1 - axis].clone().map(move |across| self.at(axis, along, across)))
            .collect();
        area.iter().all(|side| side.len() > 8) && quantile(edge.clone(), 0.5) - quantile(edge, 0.0) < 30.0
    }

    /// The mean shade of each column or row of an area. Those before it are as light as its lightest.
    fn profile(&self, axis: usize, area: &[Range<usize>; 2]) -> Vec<f64> {
        let mut sums = vec![0_u32; area[axis].end];
        for y in area[1].clone() {
            for x in area[0].clone() {
                sums[[x, y][axis]] += u32::from(self.values[y * self.width + x]);
            }
        }
        let lightest = sums.iter().copied().max().unwrap_or(0);
        sums.iter_mut().take(area[axis].start).for_each(|sum| *sum = lightest);
        sums.into_iter().map(|sum| f64::from(sum) / area[1 - axis].len().max(1) as f64).collect()
    }
}

/// One cell's length of a line that crosses an axis.
#[derive(Clone, Copy)]
struct Stretch {
    axis: usize,
    line: usize,
    room: usize,
}

impl Stretch {
    fn tile(self) -> (u32, u32) {
        let (along, across) = (2 * self.line as u32, 2 * self.room as u32 + 1);
        if self.axis == 0 { (along, across) } else { (across, along) }
    }
}

/// A picture with a lattice laid over it.
struct Drawn<'a> {
    shades: &'a Shades,
    lines: [&'a Lines; 2],
    /// The shade of the walls, and of each cell's floor.
    ink: f64,
    floors: Vec<f64>,
}

/// At most `most` of some pixels, evenly spread.
fn some_of(pixels: Range<usize>, most: usize) -> impl Iterator<Item = usize> + Clone {
    let step = pixels.len().div_ceil(most).max(1);
    pixels.step_by(step)
}

impl<'a> Drawn<'a> {
    fn new(shades: &'a Shades, lines: [&'a Lines; 2]) -> Option<Self> {
        let mut drawn = Self { shades, lines, ink: 0.0, floors: Vec::new() };
        for (x, y) in drawn.cells() {
            let pixels = some_of(drawn.inside(1, y), 6)
                .flat_map(|y| some_of(drawn.inside(0, x), 6).map(move |x| shades.at(0, x, y)));
            let floor = quantile(pixels.collect(), 0.7);
            drawn.floors.push(floor);
        }
        let on_lines = drawn.stretches().map(|it| {
            shades.at(
                it.axis,
                lines[it.axis].middles[it.line] as usize,
                drawn.inside(1 - it.axis, it.room).start,
            )
        });
        drawn.ink = quantile(on_lines.collect(), 0.05);
        let contrast = |share| quantile(drawn.floors.clone(), share) - drawn.ink;
        (contrast(0.5) > 40.0 && contrast(0.0) > 25.0).then_some(drawn)
    }

    fn cells(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let [width, height] = self.lines.map(Lines::rooms);
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn stretches(&self) -> impl Iterator<Item = Stretch> + use<> {
        let rooms = self.lines.map(Lines::rooms);
        (0..2).flat_map(move |axis| {
            (0..=rooms[axis])
                .flat_map(move |line| (0..rooms[1 - axis]).map(move |room| Stretch { axis, line, room }))
        })
    }

    fn is_outer(&self, stretch: Stretch) -> bool {
        stretch.line == 0 || stretch.line == self.lines[stretch.axis].rooms()
    }

    /// The pixels of a room that no blur or wobble of its walls reaches.
    fn inside(&self, axis: usize, room: usize) -> Range<usize> {
        let lines = self.lines[axis];
        lines.inside(room, 1.0 + 0.12 * (lines.pitch() - lines.thickness))
    }

    fn floor(&self, axis: usize, along: usize, across: usize) -> f64 {
        let (x, y) = if axis == 0 { (along, across) } else { (across, along) };
        self.floors[y * self.lines[0].rooms() + x]
    }

    /// How dark a stretch is at each of some places along it, from 0 for its floor to 1.
    fn darkness(&self, Stretch { axis, line, room }: Stretch) -> Vec<f64> {
        let (lines, last) = (self.lines[axis], self.lines[axis].rooms() - 1);
        let floor =
            self.floor(axis, line.saturating_sub(1), room).min(self.floor(axis, line.min(last), room));
        // Only the heart of a thick wall is looked at, and a pixel more than a thin one.
        let reach = (lines.thickness / 4.0).max(1.0) + 0.04 * (lines.pitch() - lines.thickness);
        let pixels = (lines.middles[line] - reach) as usize..(lines.middles[line] + reach).ceil() as usize;
        let at = |across: usize| {
            let dark =
                |along| ((floor - self.shades.at(axis, along, across)) / (floor - self.ink)).clamp(0.0, 1.0);
            // A thin line is shared between two pixels.
            let shared = |along: usize| {
                dark(along)
                    + if lines.thickness < 2.5 && along + 1 < pixels.end { dark(along + 1) } else { 0.0 }
            };
            pixels.clone().map(shared).fold(0.0, f64::max).min(1.0)
        };
        some_of(self.inside(1 - axis, room), 24).map(at).collect()
    }

    fn tiles(&self) -> Option<Tiles> {
        let [width, height] = self.lines.map(|lines| 2 * lines.rooms() as u32 + 1);
        let inner =
            self.stretches().filter(|&it| !self.is_outer(it)).map(|it| quantile(self.darkness(it), 0.5));
        let usual = quantile(inner.filter(|&darkness| darkness > OPEN).collect(), 0.5).max(0.45);
        let mut tiles = Tiles::open(width, height);
        for stretch in self.stretches() {
            // A route may cross a gap, but nothing may break a wall.
            let darkness = self.darkness(stretch);
            if quantile(darkness.clone(), 0.1) > WALL * usual {
                tiles.build_wall(stretch.tile());
            } else if quantile(darkness, 0.5) > OPEN * usual {
                return None;
            }
        }
        tiles.build_posts();
        (self.explains_the_rooms(usual)
            && self.ends_at_its_outer_wall(&tiles)
            && needs_every_line(&tiles)
            && !is_walls_and_a_route(&tiles))
        .then_some(tiles)
        .filter(is_a_drawn_maze)
    }

    /// Whether some stretch of the outer wall of another reading does not show at all in this picture.
    fn lacks_an_outer_wall(&self, tiles: &Tiles) -> bool {
        let is_missing =
            |it: Stretch| !tiles.is_floor(it.tile()) && quantile(self.darkness(it), 0.9) < OPEN / 2.0;
        self.stretches().filter(|&it| self.is_outer(it)).any(is_missing)
    }

    /// Whether what lies just outside is a margin, and not more of the maze.
    fn ends_at_its_outer_wall(&self, tiles: &Tiles) -> bool {
        let (contrast, mut dark_sides) = (quantile(self.floors.clone(), 0.5) - self.ink, 0);
        for (axis, is_far) in [(0, false), (0, true), (1, false), (1, true)] {
            let (lines, other) = (self.lines[axis], self.lines[1 - axis]);
            let (line, away) =
                (if is_far { lines.rooms() } else { 0 }, 1.0 + 0.3 * lines.pitch() + 0.2 * lines.thickness);
            let along = lines.middles[line] + if is_far { away } else { -away };
            let is_door = |tile: u32| {
                tiles.is_floor(if axis == 0 { (2 * line as u32, tile) } else { (tile, 2 * line as u32) })
            };
            let beside = (1..2 * other.rooms() as u32)
                .filter(|&tile| along >= 0.0 && !(tile - 1..=tile + 1).any(is_door));
            let darkest = |at: f64| {
                [at - 0.6, at + 0.6]
                    .map(|at| self.shades.at(axis, along as usize, at as usize))
                    .into_iter()
                    .fold(255.0, f64::min)
            };
            let margin: Vec<f64> = beside.map(|tile| darkest(other.middle(tile))).collect();
            let usual = quantile(margin.clone(), 0.5);
            if margin.iter().filter(|&shade| (shade - usual).abs() > OPEN * contrast).count()
                > margin.len() / 16
            {
                return false;
            }
            dark_sides += usize::from(!margin.is_empty() && usual < self.ink + contrast / 2.0);
        }
        // A margin as dark as the walls may be the paper of a maze whose walls have been taken for its corridors.
        let (right, bottom) = (tiles.width - 2, tiles.height - 2);
        let walls =
            |side: &mut dyn Iterator<Item = (u32, u32)>| side.filter(|&at| !tiles.is_floor(at)).count();
        let spurs = [1, bottom]
            .map(|y| walls(&mut (1..=right).map(|x| (x, y))))
            .into_iter()
            .chain([1, right].map(|x| walls(&mut (1..=bottom).map(|y| (x, y)))));
        dark_sides == 0
            || spurs.clone().sum::<usize>() - spurs.max().unwrap_or(0) > 2
            || self.lines[0].thickness < 0.2 * self.lines[0].pitch()
    }

    /// Whether the rooms are as bare as the reading would draw them. A few may hold a mark, but ink
    /// that reaches a room's side may be a wall that is off the lattice.
    fn explains_the_rooms(&self, usual: f64) -> bool {
        let mut marked = 0;
        for (column, row) in self.cells() {
            let (across, down, floor) =
                (self.inside(0, column), self.inside(1, row), self.floor(0, column, row));
            let (mut inside, mut at_sides) = (0, 0);
            for (x, y) in down.clone().flat_map(|y| across.clone().map(move |x| (x, y))) {
                let is_ink = floor - self.shades.at(0, x, y) > WALL * usual * (floor - self.ink);
                let is_side =
                    x == across.start || x + 1 == across.end || y == down.start || y + 1 == down.end;
                (inside, at_sides) =
                    (inside + usize::from(is_ink), at_sides + usize::from(is_ink && is_side));
            }
            if at_sides as f64 >= (0.6 * self.lines[0].thickness).max(1.0) {
                return false;
            }
            marked += usize::from(inside > 2);
        }
        marked <= (self.floors.len() / 8).max(2)
    }
}

/// Whether no coarser lattice would do: a wall lies along enough of the lines, or ends at them.
fn needs_every_line(tiles: &Tiles) -> bool {
    let spacing = |lines: u32, length: u32, is_floor: &dyn Fn(u32, u32) -> bool| {
        let is_used = |line: &u32| {
            (0..length).any(|at| {
                if at % 2 == 1 {
                    !is_floor(*line, at)
                } else {
                    is_floor(line - 1, at) != is_floor(line + 1, at)
                }
            })
        };
        (2..lines - 1)
            .step_by(2)
            .filter(is_used)
            .fold(lines as usize / 2, |spacing, line| gcd(spacing, line as usize / 2))
    };
    spacing(tiles.width, tiles.height, &|x, y| tiles.is_floor((x, y))) == 1
        && spacing(tiles.height, tiles.width, &|y, x| tiles.is_floor((x, y))) == 1
}

/// Whether every other line is apart from the rest, and only ever passes through their gaps. Those
/// hold a route or marks, drawn through the middles of rooms twice the size.
fn is_walls_and_a_route(tiles: &Tiles) -> bool {
    let is_straight = |(x, y): (u32, u32)| {
        let [left, right, up, down] =
            [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|at| tiles.is_floor(at));
        (left && right) || (up && down)
    };
    let is_mixed_post = |&(x, y): &(u32, u32)| {
        x % 2 == 0
            && (x + y) % 4 == 2
            && (1..tiles.width - 1).contains(&x)
            && (1..tiles.height - 1).contains(&y)
    };
    [tiles.width, tiles.height].iter().all(|&side| side % 4 == 1 && side > 9)
        && tiles.positions().filter(is_mixed_post).all(is_straight)
}
