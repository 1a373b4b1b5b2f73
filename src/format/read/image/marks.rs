//! Other colours on a maze: the spots that mark its ends, and the routes and tints that are passed over.

use std::collections::BTreeMap;

use kurbo::{Point, Rect};

use super::ink::apart;
use super::pixels::{Rgb, shade};
use super::reading::Reading;
use crate::tiles::Position;

/// Colours that are less far [`apart`] than this are one.
const SAME: f32 = 60.0;
/// A spot that outgrows its cell may have a border in the floor's colour, which makes it this much larger.
const BORDER: f64 = 1.35;

/// Connected pixels of one colour, which is neither the walls' nor the floor's.
struct Patch {
    colour: Rgb,
    pixels: Vec<Point>,
    /// The length of its edge at which the colour stops suddenly, less twice that at which it fades, as a gradient does.
    sharpness: i64,
    /// The length of its edge that is against walls.
    walled: i64,
}

pub(super) struct Spot {
    colour: Rgb,
    centre: Point,
    /// How far from its centre it may hide a wall. A painted tile hides none.
    reach: f64,
    /// The share of the circle round it that it fills: about 1 for a dot, and half for a star.
    roundness: f64,
    area: f64,
    /// The floor that it stands on, unless it is on a wall or outside.
    pub tile: Option<Position>,
}

#[derive(Default)]
pub(super) struct Marks {
    pub spots: Vec<Spot>,
    /// Whether any colour covers more than a spot does, as a route or a tint would.
    pub has_washes: bool,
}

const WAYS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

pub(super) fn is_strong([red, green, blue]: Rgb) -> bool {
    red.max(green).max(blue) - red.min(green).min(blue) > 80
}

fn patches(reading: &Reading, mut visit: impl FnMut(Patch)) {
    let (image, inks) = (reading.image, reading.inks);
    let beyond = |(x, y): (usize, usize), (dx, dy): (isize, isize), far: isize| {
        (x.saturating_add_signed(far * dx), y.saturating_add_signed(far * dy))
    };
    let is_marked = |x: usize, y: usize| {
        let colour = image.at(x, y);
        // The smoothed edge of a wall is grey too, so a weak colour counts only where it is broad.
        let is_broad = || {
            WAYS.iter()
                .map(|&way| beyond((x, y), way, 2))
                .all(|(x, y)| apart(colour, image.at(x, y)) < SAME / 3.0)
        };
        colour != inks.floor
            && colour != inks.wall
            && apart(colour, inks.floor) > SAME
            && inks.share(colour) < 0.7
            && (is_strong(colour) || is_broad())
    };
    // A spot on the outer wall reaches beyond it.
    let reach = reading.bands[0][1][1] - reading.bands[0][0][0];
    let [columns, rows] = [(0, image.width), (1, image.height)].map(|(axis, size)| {
        let [from, to] = reading.extent()[axis];
        (from - reach) as usize..((to + reach) as usize).min(size as usize)
    });
    let mut seen = vec![false; image.rgba.len()];
    for (x, y) in rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y))) {
        if seen[y * image.width as usize + x] || !is_marked(x, y) {
            continue;
        }
        let (mut waiting, mut pixels, mut sum) = (vec![(x, y)], Vec::new(), [0_usize; 3]);
        let (mut sharpness, mut walled) = (0, 0);
        seen[y * image.width as usize + x] = true;
        while let Some((x, y)) = waiting.pop() {
            let own = image.at(x, y);
            pixels.push(Point::new(x as f64 + 0.5, y as f64 + 0.5));
            sum = [0, 1, 2].map(|channel| sum[channel] + usize::from(own[channel]));
            for way in WAYS {
                let [(x, y), further] = [1, 3].map(|far| beyond((x, y), way, far));
                let (index, further) = (y * image.width as usize + x, image.at(further.0, further.1));
                if !(columns.contains(&x) && rows.contains(&y))
                    || seen[index] && apart(own, image.at(x, y)) < SAME
                {
                    continue;
                }
                if !seen[index] && is_marked(x, y) && apart(own, image.at(x, y)) < SAME {
                    seen[index] = true;
                    waiting.push((x, y));
                } else if inks.share(further) < 0.3 && inks.share(image.at(x, y)) < 0.7 {
                    sharpness += if apart(own, further) > SAME { 1 } else { -2 };
                } else {
                    walled += 1;
                }
            }
        }
        visit(Patch { colour: sum.map(|sum| (sum / pixels.len()) as u8), pixels, sharpness, walled });
    }
}

/// The floor tile at a point. Between two rooms it is the nearer room, and in the outer wall it is the door.
fn tile_at(reading: &Reading, point: Point) -> Option<Position> {
    let [x, y] = [(0, point.x), (1, point.y)].map(|(axis, at)| {
        let (bands, [from, to]) = (&reading.bands[axis], reading.extent()[axis]);
        let index = bands.partition_point(|band| band[1] < at).min(bands.len() - 1);
        let is_inner_line = reading.has_lines && index % 2 == 0 && (1..bands.len() - 1).contains(&index);
        let room =
            if at > bands[index][0].midpoint(bands[index][1]) { index + 1 } else { index.wrapping_sub(1) };
        (from..=to).contains(&at).then_some(if is_inner_line { room } else { index } as u32)
    });
    x.zip(y).filter(|&at| reading.tiles.is_floor(at))
}

/// Whether a frame is where a letter or a small dot would be: round the middle of a room, and clear of its sides.
fn is_centred_in_a_room(reading: &Reading, frame: Rect) -> bool {
    tile_at(reading, frame.center()).is_some_and(|at| {
        [(0, frame.x0, frame.x1), (1, frame.y0, frame.y1)].into_iter().all(|(axis, near, far)| {
            let [from, to] = reading.band(axis, at);
            let is_centred = (near.midpoint(far) - from.midpoint(to)).abs() < 0.15 * (to - from);
            is_centred && ((0.1 * (to - from)).max(5.0)..0.75 * (to - from)).contains(&(far - near))
        })
    })
}

impl Marks {
    pub(super) fn of(reading: &Reading) -> Self {
        let (mut spots, mut washes) = (Vec::new(), Vec::new());
        // Smoothing breaks a thin letter into scraps. For each room: the frame round them, their area, and their colour.
        let mut scraps: BTreeMap<Position, (Rect, f64, Rgb)> = BTreeMap::new();
        let (room, pitch) = (
            reading.bands[0][1][1] - reading.bands[0][1][0],
            reading.bands[0][2][0] - reading.bands[0][0][0],
        );
        let widest = pitch * if reading.tiles.is_lattice() { 2.2 } else { 4.0 };
        patches(reading, |Patch { colour, pixels, sharpness, walled }| {
            let (area, first) = (pixels.len() as f64, Rect::from_points(pixels[0], pixels[0]));
            let frame = pixels.iter().fold(first, |frame, &pixel| frame.union_pt(pixel)).inflate(0.5, 0.5);
            let centre = (pixels.iter().map(|pixel| pixel.to_vec2()).sum::<kurbo::Vec2>() / area).to_point();
            let radius =
                pixels.iter().map(|pixel| pixel.distance_squared(centre)).fold(0.0, f64::max).sqrt() + 0.5;
            let (roundness, is_a_tile) =
                (area / (std::f64::consts::PI * radius * radius), area > 0.93 * frame.area());
            // What is smaller or thinner than this is the fringe of something else.
            let is_a_fringe =
                area < (0.2 * room).powi(2) || roundness < 0.25 && frame.size().max_side() < pitch;
            let [[left, right], [top, bottom]] = reading.extent();
            let is_inside = Rect::new(left, top, right, bottom).contains(centre);
            let is_spread = roundness < if frame.size().max_side() > widest { 0.7 } else { 0.25 };
            let is_sharp = sharpness >= if area > 0.85 * frame.area() { -walled / 4 } else { walled / 4 };
            let is_a_sign = is_strong(colour) && is_centred_in_a_room(reading, frame);
            if let Some(tile) =
                tile_at(reading, centre).filter(|_| is_a_fringe && !is_a_sign && is_strong(colour))
            {
                let all = scraps.entry(tile).or_insert((frame, 0.0, colour));
                *all =
                    (all.0.union(frame), all.1 + area, std::cmp::min_by_key(all.2, colour, |&it| shade(it)));
            }
            if !is_a_sign && (is_a_fringe || is_spread || !is_sharp) {
                washes.extend((!is_a_fringe && is_inside && washes.len() < 100).then_some(colour));
                return;
            }
            let reach = if is_a_tile {
                0.0
            } else {
                radius * if radius > 0.49 * pitch { BORDER } else { 1.0 }
                    + if is_strong(colour) { 0.5 } else { 2.5 }
            };
            spots.push(Spot { colour, centre, reach, roundness, area, tile: tile_at(reading, centre) });
        });
        for (tile, (frame, area, colour)) in
            scraps.into_iter().filter(|(_, all)| all.1 >= 6.0 && is_centred_in_a_room(reading, all.0))
        {
            spots.push(Spot {
                colour,
                centre: frame.center(),
                reach: 0.0,
                roundness: 0.3,
                area,
                tile: Some(tile),
            });
        }
        // A piece of a wash may be cut off from the rest.
        let stands_out = |spot: &Spot| washes.iter().all(|&wash| apart(wash, spot.colour) > SAME / 2.0);
        // A smaller spot on the same tile is the other's fringe.
        spots.sort_by(|a, b| {
            a.tile.map(|(x, y)| (y, x)).cmp(&b.tile.map(|(x, y)| (y, x))).then(b.area.total_cmp(&a.area))
        });
        spots.dedup_by(|spot, larger| spot.tile.is_some() && spot.tile == larger.tile);
        let count = spots.len();
        spots.retain(stands_out);
        Self { has_washes: !washes.is_empty() || spots.len() < count, spots }
    }

    /// Whether a spot may be covering a point.
    pub(super) fn hide(&self, [x, y]: [f64; 2]) -> bool {
        // Many spots are a dotted route or collectibles, which keep to the passages.
        let hides = |spot: &Spot| spot.centre.distance_squared((x, y).into()) < spot.reach.powi(2);
        self.spots.len() < 200 && self.spots.iter().any(hides)
    }

    /// Whether a tile is under a spot that stands on another.
    pub(super) fn covers(&self, reading: &Reading, at: Position) -> bool {
        self.hide(reading.middle(at)) && self.spots.iter().all(|spot| spot.tile != Some(at))
    }

    /// The start and the goal: a dot and another shape of one colour, or else the only two spots with colours of their
    /// own, of which the redder is the start, or else the only two spots, unless two `doors` are elsewhere.
    pub(super) fn ends(&self, doors: &[Position]) -> Option<[Position; 2]> {
        let mut groups: Vec<Vec<&Spot>> = Vec::new();
        let standing: Vec<&Spot> =
            self.spots.iter().filter(|spot| spot.tile.is_some() && is_strong(spot.colour)).collect();
        for &spot in &standing {
            match groups.iter_mut().find(|group| apart(group[0].colour, spot.colour) < SAME) {
                Some(group) => group.push(spot),
                None => groups.push(vec![spot]),
            }
        }
        let shaped = groups.iter().find_map(|group| match group[..] {
            [one, other] if one.roundness > other.roundness + 0.22 => Some([one, other]),
            [one, other] if other.roundness > one.roundness + 0.22 => Some([other, one]),
            _ => None,
        });
        let redness = |spot: &Spot| i32::from(spot.colour[0]) - i32::from(spot.colour[1]);
        let singles: Vec<&Spot> =
            groups.iter().filter(|group| group.len() == 1).map(|group| group[0]).collect();
        let ends = shaped.or(match (&singles[..], &standing[..]) {
            (&[one, other], _) => {
                Some(if redness(other) > redness(one) + 60 { [other, one] } else { [one, other] })
            }
            (_, &[one, other])
                if doors.len() != 2 || doors.iter().copied().eq(one.tile.into_iter().chain(other.tile)) =>
            {
                Some([one, other])
            }
            _ => None,
        });
        ends.and_then(|[start, goal]| Some([start.tile?, goal.tile?])).filter(|[start, goal]| start != goal)
    }
}
