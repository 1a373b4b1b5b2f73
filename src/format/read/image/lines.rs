//! Reads a picture as walls that are drawn along evenly spaced lines, of any thickness.

use super::ink::{Inks, LEAST_CONTRAST, apart};
use super::pixels::{Image, quantile, shade};
use super::reading::{Band, Reading};
use super::regions::Region;
use super::spacing::{Edges, Spacing};
use crate::format::read::likeness::{Likeness, is_a_drawn_maze};
use crate::tiles::Position;

/// A side of the maze: the axis that it crosses, whether it is the far one, and its name.
type Edge = (usize, bool, &'static str);
const EDGES: [Edge; 4] = [(0, false, "left"), (0, true, "right"), (1, false, "top"), (1, true, "bottom")];

/// The lines and the rooms between them. Where the region ends with a room, a line of no thickness is added.
fn bands(
    edges: &Edges,
    Spacing { pitch, origin, thickness, .. }: Spacing,
    [low, high]: Band,
) -> Option<Vec<Band>> {
    let reach = (0.15 * pitch).max(1.5).min(pitch / 4.0);
    let first = ((low + 0.3 - origin - thickness) / pitch).ceil();
    let begins =
        (0..).map(|line| origin + pitch * (first + f64::from(line))).take_while(|&at| at < high - 0.3);
    let line =
        |at: f64| [edges.snapped(0, at, reach).max(low), edges.snapped(1, at + thickness, reach).min(high)];
    let mut lines: Vec<Band> = begins.map(line).collect();
    if lines.first()?[0] - low > 0.75 * (pitch - thickness) {
        lines.insert(0, [low; 2]);
    }
    if high - lines.last()?[1] > 0.75 * (pitch - thickness) {
        lines.push([high; 2]);
    }
    let rooms = lines.windows(2).flat_map(|pair| [[pair[0][1], pair[1][0]], pair[1]]);
    let all: Vec<Band> = lines.first().copied().into_iter().chain(rooms).collect();
    (all.len() > 4 && all.iter().all(|band| band[0] <= band[1])).then_some(all)
}

pub(super) fn reading<'a>(
    image: &'a Image,
    inks: Inks,
    region: &Region,
    axes: [(&Edges, Spacing); 2],
) -> Option<Reading<'a>> {
    let [columns, rows] = [0, 1]
        .map(|axis| bands(axes[axis].0, axes[axis].1, [region[axis].start as f64, region[axis].end as f64]));
    let mut reading = Reading::new(image, [columns?, rows?], true, inks);
    let all: Vec<Position> = reading.tiles.positions().collect();
    let is_post = |at: &&Position| at.0 % 2 + at.1 % 2 == 0;
    // The walls may be paler than the picture's darkest ink. If they are thick, nearly every post has their colour.
    let posts = all
        .iter()
        .filter(is_post)
        .map(|&at| reading.colour(at))
        .map(|it| (shade(it).abs_diff(shade(inks.floor)), it));
    if axes[0].1.thickness > 2.5 {
        reading.inks.wall = quantile(posts.collect(), 0.75).1;
    }
    if apart(reading.inks.wall, inks.floor) < LEAST_CONTRAST {
        return None;
    }

    let ink_of = |at: Position| match reading.crossed_axis(at) {
        Some(crossed) => quantile(reading.along(at, crossed).into_iter().map(|place| place.1).collect(), 0.5),
        None if at.0 % 2 == 1 => f32::from(apart(reading.colour(at), reading.inks.wall) < LEAST_CONTRAST),
        None => 0.0,
    };
    let darkness: Vec<f32> = all.iter().copied().map(ink_of).collect();
    reading.usual = quantile(darkness.iter().copied().filter(|&ink| ink > 0.25).collect(), 0.5);
    reading.usual_outer = EDGES.map(|edge| {
        let own = along_edge(&reading, edge, 0)
            .skip(1)
            .step_by(2)
            .map(|(x, y)| darkness[(y * reading.tiles.width + x) as usize]);
        quantile(own.collect(), 0.5).max(0.5 * reading.usual).min(reading.usual)
    });
    reading.tiles.floor =
        all.iter().zip(&darkness).map(|(&at, &ink)| ink < 0.45 * reading.usual_at(at)).collect();
    // On lines that are too close together, half of the posts would stand in the open.
    let is_bare = |&&at: &&Position| {
        let beside =
            [(at.0 + 1, at.1), (at.0, at.1 + 1), (at.0.wrapping_sub(1), at.1), (at.0, at.1.wrapping_sub(1))];
        beside.iter().all(|&it| reading.tiles.is_floor(it)) && reading.inks.share(reading.colour(at)) < 0.4
    };
    let inner_posts = (reading.tiles.width / 2 - 1) * (reading.tiles.height / 2 - 1);
    if 5 * all.iter().filter(is_post).filter(is_bare).count() > 2 * inner_posts as usize {
        return None;
    }
    reading.tiles.build_posts();
    wall_in(&mut reading)?;
    reading.goes_on = EDGES.iter().any(|&edge| goes_on(&reading, edge));
    // A margin in the walls' own colour is rows of filled rooms.
    let (columns, rows) = reading.tiles.within_margins()?;
    reading.crop(columns.start & !1..columns.end | 1, rows.start & !1..rows.end | 1);
    // Any maze of thin walls is also one of thin corridors, if its paper is taken for wall. There, what was its outer
    // wall is a corridor that nothing crosses.
    if axes[0].1.thickness > 0.62 * axes[0].1.pitch {
        reading.likeness = Likeness::Doubtful;
        if EDGES.iter().filter(|&&edge| spurs(&reading, edge) < 2).count() > 1 {
            return None;
        }
    }
    let filled = reading
        .tiles
        .positions()
        .filter(|&(x, y)| x % 2 + y % 2 == 2 && !reading.tiles.is_floor((x, y)))
        .count();
    Some(reading).filter(|reading| {
        40 * filled < reading.tiles.floor.len()
            && reading.tiles.is_lattice()
            && is_a_drawn_maze(&reading.tiles)
    })
}

/// The tiles along a side of the maze, `depth` tiles in from it.
fn along_edge(
    reading: &Reading,
    (axis, is_far, _): Edge,
    depth: u32,
) -> impl Iterator<Item = Position> + use<> {
    let across = if is_far { reading.bands[axis].len() as u32 - 1 - depth } else { depth };
    (0..reading.bands[1 - axis].len() as u32)
        .map(move |along| if axis == 0 { (across, along) } else { (along, across) })
}

/// How many inner walls run up to a side.
fn spurs(reading: &Reading, edge: Edge) -> usize {
    let tiles: Vec<Position> = along_edge(reading, edge, 1).collect();
    tiles[1..tiles.len() - 1].iter().filter(|&&at| !reading.tiles.is_floor(at)).count()
}

/// Builds the outer wall on each side that has none. Inner walls must run up to it, or that side is only a margin.
fn wall_in(reading: &mut Reading) -> Option<()> {
    for edge @ (axis, _, name) in EDGES {
        let [from, to] = reading.band(axis, along_edge(reading, edge, 0).next()?);
        if to <= from {
            if spurs(reading, edge) <= reading.bands[1 - axis].len() / 20 {
                return None;
            }
            along_edge(reading, edge, 0).for_each(|at| reading.tiles.build_wall(at));
            reading.unwalled.push(name);
        }
    }
    Some(())
}

/// Whether the two walls that meet a side both carry on past it, as they do where a maze has been cut off.
fn goes_on(reading: &Reading, (axis, is_far, _): Edge) -> bool {
    let [from, to] = reading.extent()[axis];
    let (beyond, size) =
        (if is_far { to + 1.5 } else { from - 1.5 }, [reading.image.width, reading.image.height][axis]);
    let walls = &reading.bands[1 - axis];
    let is_inked = |[from, to]: Band| {
        let (along, across) = (beyond as usize, from.midpoint(to) as usize);
        reading.inks.share(if axis == 0 {
            reading.image.at(along, across)
        } else {
            reading.image.at(across, along)
        }) > 0.35
    };
    (0.0..f64::from(size)).contains(&beyond) && is_inked(walls[0]) && is_inked(walls[walls.len() - 1])
}
