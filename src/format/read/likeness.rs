//! Whether tiles that were found in a picture look like a maze. Any picture can be cut into tiles.

use super::tiles::Tiles;
use crate::tiles::Position;

/// A map of wide rooms with more tiles than this a side is more likely a drawing, taken pixel by pixel.
const MOST_ROOMY_SIDE: u32 = 80;

pub(crate) const DOUBT: &str = " It is not much like a maze, and may have been meant as a shape.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    Sure,
    /// It can be read as a maze, and may have been meant as a shape.
    Doubtful,
    /// Only something besides its walls could show that it is a maze.
    Slight,
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// The share of the floor, or of the walls, that is in no block of two by two.
fn narrow(tiles: &Tiles, floor: bool) -> f64 {
    let is = |x: u32, y: u32| x < tiles.width && y < tiles.height && tiles.is_floor((x, y)) == floor;
    let is_block = |x: u32, y: u32| is(x, y) && is(x + 1, y) && is(x, y + 1) && is(x + 1, y + 1);
    let is_wide = |&(x, y): &Position| {
        [x, x.wrapping_sub(1)].into_iter().any(|x| is_block(x, y) || is_block(x, y.wrapping_sub(1)))
    };
    let all = || tiles.positions().filter(|&(x, y)| is(x, y));
    1.0 - share(all().filter(is_wide).count(), all().count())
}

/// The share of the edge that is wall.
fn enclosed(tiles: &Tiles) -> f64 {
    let edge = tiles.edge();
    share(edge.iter().filter(|&&at| !tiles.is_floor(at)).count(), edge.len())
}

/// Whether most of the edge is wall.
pub(crate) fn is_enclosed(tiles: &Tiles) -> bool {
    enclosed(tiles) > 0.75
}

/// Whether a passage runs right round, just inside a closed outer wall. That is a maze's own outer
/// wall, with its margin taken for wall and its walls for floor.
pub(crate) fn is_inside_out(tiles: &Tiles) -> bool {
    let inner = tiles.sampled(1..tiles.width - 1, 1..tiles.height - 1);
    tiles.gaps().is_empty()
        && tiles.start.is_none()
        && inner.width.min(inner.height) > 3
        && inner.is_enclosed_by_floor()
}

/// Whether walls that were found on a lattice, where every post is taken for granted, make a maze.
pub(crate) fn is_a_drawn_maze(tiles: &Tiles) -> bool {
    let cells = (tiles.width / 2 * (tiles.height / 2)) as usize;
    let is_inner_wall = |&(x, y): &Position| {
        (x + y) % 2 == 1
            && (1..tiles.width - 1).contains(&x)
            && (1..tiles.height - 1).contains(&y)
            && !tiles.is_floor((x, y))
    };
    let walls = tiles.positions().filter(is_inner_wall).count();
    let is_framed = cells > 9 && enclosed(&tiles.sampled(1..tiles.width - 1, 1..tiles.height - 1)) <= 0.0;
    cells >= 6
        && 5 * walls >= cells
        && tiles.gaps().len() <= if cells < 25 { 2 } else { 4 }
        && tiles.joined() > 0.6
        && !is_framed
        && !is_inside_out(tiles)
        && !is_walls_and_a_route(tiles)
        && (0..2).all(|axis| uses_every_other_line(tiles, axis))
}

/// Whether the odd lines across an axis have their share of the walls. If not, the rooms are twice as wide.
fn uses_every_other_line(tiles: &Tiles, axis: usize) -> bool {
    let (size, mut walls) = ([tiles.width, tiles.height][axis], [0, 0]);
    for (x, y) in tiles.positions().filter(|&(x, y)| (x + y) % 2 == 1 && !tiles.is_floor((x, y))) {
        let line = [x, y][axis];
        walls[line as usize / 2 % 2] += usize::from(line % 2 == 0 && (1..size - 1).contains(&line));
    }
    size < 13 || 10 * walls[1] >= walls[0]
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

/// Whether a typed picture has no sign of being a maze: no ends, and a floor in pieces or a few solid walls with no outer one.
/// What was typed is given more credit than what was found in pixels, so this asks less than [`of`].
///
/// It `is_inverted` if its margin was taken for its outer wall, which makes a closed room of any shape.
pub(crate) fn is_a_shape(tiles: &Tiles, is_inverted: bool) -> bool {
    if tiles.marks().next().is_some() || tiles.is_lattice() {
        return false;
    }
    let begins_a_wall =
        |&(x, y): &Position| !tiles.is_floor((x, y)) && (x == 0 || tiles.is_floor((x - 1, y)));
    let is_simple = tiles.positions().filter(begins_a_wall).count() <= 2 * tiles.height as usize;
    if is_inverted && is_simple && tiles.gaps().is_empty() && narrow(tiles, true) < 0.3 {
        return true;
    }
    let joined = tiles.joined();
    joined <= 0.3 || is_simple && enclosed(tiles) <= 0.75 && (narrow(tiles, false) < 0.3 || joined <= 0.6)
}

pub(crate) fn of(tiles: &Tiles) -> Option<Likeness> {
    let (floor, side) = (tiles.floor_count(), tiles.width.max(tiles.height));
    if floor < 7 || tiles.width.min(tiles.height) < 3 || is_inside_out(tiles) {
        return None;
    }
    let (is_enclosed, joined) = (is_enclosed(tiles), tiles.joined());
    let has_ends = tiles.start.is_some() || !tiles.gaps().is_empty();
    if tiles.is_lattice() {
        // A contest maze may have most of its cells out of reach.
        let is_maze = is_enclosed && if floor < 200 { joined > 0.6 } else { joined > 0.15 };
        // Thin walls taken for floor leave most of the rooms filled in.
        let is_solid = 4 * floor < tiles.floor.len();
        return is_maze.then_some(if floor < 17 || is_solid { Likeness::Doubtful } else { Likeness::Sure });
    }
    let (corridors, walls) = (narrow(tiles, true), narrow(tiles, false));
    let has_inner_walls = tiles.sampled(1..tiles.width - 1, 1..tiles.height - 1).floor.contains(&false);
    let is_between = |(x, y): Position, (dx, dy): Position| {
        !tiles.is_floor((x + dx, y + dy)) && !tiles.is_floor((x.wrapping_sub(dx), y.wrapping_sub(dy)))
    };
    let runs_both_ways = [(1, 0), (0, 1)]
        .into_iter()
        .all(|way| 20 * tiles.floors().filter(|&at| is_between(at, way)).count() > floor);
    if is_enclosed
        && has_inner_walls
        && runs_both_ways
        && corridors > 0.4
        && joined > 0.6
        && share(floor, tiles.floor.len()) > 0.2
    {
        return Some(if has_ends || floor > 100 && joined > 0.9 {
            Likeness::Sure
        } else {
            Likeness::Doubtful
        });
    }
    let is_rooms =
        is_enclosed && has_inner_walls && has_ends && side <= MOST_ROOMY_SIDE && walls > 0.5 && joined > 0.8;
    let is_open_map = floor >= 25 && runs_both_ways && corridors > 0.6 && walls > 0.4 && joined > 0.95;
    (is_rooms || is_open_map).then_some(Likeness::Doubtful)
}
