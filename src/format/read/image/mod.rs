//! Pictures of square mazes.
//!
//! For dark walls and for light ones, and for each region that may hold the maze, the spacing of the ink's edges
//! suggests a few readings, as lines or as squares. The simplest that looks like a maze and passes the verifier is kept.

mod diagnosis;
mod ink;
mod lines;
mod marks;
mod pixels;
mod plans;
mod reading;
mod regions;
mod report;
mod spacing;
mod squares;
mod verify;

use kurbo::Vec2;
pub(crate) use pixels::{Image, kind};

use super::likeness::{self, Likeness};
use super::{Loaded, ReadOptions, Topic, unreadable};
use crate::{Error, Result};
use diagnosis::Subject;
use ink::Inks;
use marks::{Marks, is_strong};
use plans::{Plan, plans};
use reading::Reading;
use regions::{InkMap, Region};
use spacing::Edges;
use verify::{Leftovers, verify};

/// A reading that the verifier has passed.
struct Verified<'a> {
    reading: Reading<'a>,
    marks: Marks,
    leftovers: Leftovers,
    /// Whether it is of one drawing in the picture, and not of all its ink.
    is_part: bool,
}

/// Directions are complex numbers, so that this adds their angles.
fn times(a: Vec2, b: Vec2) -> Vec2 {
    Vec2::new(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x)
}

/// The search of one picture for walls of one colour.
struct Search<'a> {
    image: &'a Image,
    inks: Inks,
    map: InkMap,
    options: &'a ReadOptions,
    near_miss: Option<NearMiss>,
}

/// A reading that looks like a maze and is wrong in only a few places. The picture is then that maze, damaged. Any
/// reading with more tiles would pass only by taking the damage for part of the maze.
#[derive(Clone, Copy)]
struct NearMiss {
    cells: (u32, u32),
    tiles: usize,
    place: [f64; 2],
}

impl NearMiss {
    /// Whether a reading is of something within this maze, or has too many tiles.
    fn rules_out(self, reading: &Reading) -> bool {
        let (columns, rows) = reading.cells();
        let is_within = self.cells.0 > columns && self.cells.1 > rows && reading.tiles.gaps().len() != 2;
        is_within || 2 * reading.tiles.floor.len() > 3 * self.tiles
    }
}

impl<'a> Search<'a> {
    fn new(image: &'a Image, light: bool, options: &'a ReadOptions) -> Option<Self> {
        let inks = Inks::of(image, light)?;
        Some(Self { image, inks, map: InkMap::new(image, inks), options, near_miss: None })
    }

    fn best(&mut self) -> Option<Verified<'a>> {
        let all = self.map.all()?;
        let whole = self.within(&all, false);
        if whole.as_ref().is_some_and(|whole| whole.reading.likeness == Likeness::Sure) {
            return whole;
        }
        let mut parts = self.map.drawings().into_iter().filter(|part| *part != all);
        // After a near miss, what is left to find is only a piece of that maze.
        parts.find_map(|part| self.near_miss.is_none().then(|| self.within(&part, true))?).or(whole)
    }

    /// The simplest reading of a region that passes.
    fn within(&mut self, region: &Region, is_part: bool) -> Option<Verified<'a>> {
        let edges = [0, 1].map(|axis| Edges::new(&self.map, region, axis));
        let everything = self.map.size().map(|size| 0..size);
        plans(&edges, region, self.options.cells, is_part).into_iter().find_map(
            |plan @ Plan { axes, has_lines }| {
                let tiles = (region[0].len() * region[1].len()) as f64 / plan.tile_area();
                if self.near_miss.is_some_and(|miss| tiles > 1.5 * miss.tiles as f64) {
                    return None;
                }
                let reading = if has_lines {
                    lines::reading(
                        self.image,
                        self.inks,
                        region,
                        [0, 1].map(|axis| (&edges[axis], axes[axis])),
                    )
                } else {
                    squares::reading(self.image, self.inks, if is_part { region } else { &everything }, axes)
                };
                self.check(reading?, is_part)
            },
        )
    }

    fn check(&mut self, reading: Reading<'a>, is_part: bool) -> Option<Verified<'a>> {
        let is_whole = reading.unwalled.is_empty() && likeness::is_enclosed(&reading.tiles);
        if self.options.cells.is_some_and(|cells| cells != reading.cells())
            || is_part && !(is_whole && reading.tiles.gaps().len() <= 2 && reading.likeness == Likeness::Sure)
        {
            return None;
        }
        let marks = Marks::of(&reading);
        let leftovers = verify(&reading, &marks);
        if let (&Err(Some(place)), Likeness::Sure, None) = (&leftovers, reading.likeness, self.near_miss) {
            self.near_miss =
                Some(NearMiss { cells: reading.cells(), tiles: reading.tiles.floor.len(), place });
        }
        let leftovers = leftovers.ok()?;
        // Any drawing is a map of wide rooms if it is cut finely enough. It must show that it is made of squares.
        let (is_ruled, is_marked) = (leftovers.is_ruled, marks.ends(&[]).is_some());
        let is_usual = reading.has_dark_walls() || self.options.invert.is_some();
        let shows_squares = match reading.likeness {
            Likeness::Sure => true,
            Likeness::Doubtful => {
                reading.has_lines || is_ruled || is_marked || is_usual && reading.is_on_whole_pixels()
            }
            Likeness::Slight => is_marked && (is_ruled || is_whole && is_usual),
        };
        shows_squares.then_some(Verified { reading, marks, leftovers, is_part })
    }
}

pub(crate) fn recognises(bytes: &[u8], _: &ReadOptions) -> bool {
    kind(bytes).is_some()
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Loaded> {
    let (image, kind) = (Image::decode(bytes)?.flattened(), kind(bytes).unwrap_or("picture"));
    match best_reading(&image, kind, options) {
        // So many walls may be coloured that the rest make no maze.
        Err(refusal @ Error::Unreadable(_))
            if image.rgba.iter().any(|&[r, g, b, _]| is_strong([r, g, b])) =>
        {
            let mut inked = image;
            inked
                .rgba
                .iter_mut()
                .filter(|pixel| is_strong([pixel[0], pixel[1], pixel[2]]))
                .for_each(|pixel| pixel[..3].fill(0));
            let is_sure = |it: &Verified| {
                it.reading.has_lines && it.reading.has_dark_walls() && rank(it, it)[..3] == [true; 3]
            };
            let best = best_reading(&inked, kind, options).ok().filter(is_sure).ok_or(refusal)?;
            Ok(best
                .load(kind, options.limit)?
                .assuming(Topic::Walls.doubted("Lines of every colour were taken as wall.")))
        }
        best => best?.load(kind, options.limit),
    }
}

fn best_reading<'a>(image: &'a Image, kind: &str, options: &'a ReadOptions) -> Result<Verified<'a>> {
    let mut near_miss: Option<NearMiss> = None;
    let mut search = |light: bool| {
        let mut search = Search::new(image, light, options).filter(|_| options.invert != Some(!light))?;
        let best = search.best();
        near_miss = near_miss.or(search.near_miss.filter(|_| best.is_none()));
        best
    };
    let dark = search(false);
    // The corridors of a large maze with a whole outer wall cannot pass for the walls of another.
    let is_settled = dark.as_ref().is_some_and(|it| {
        rank(it, it)[..3] == [true; 3] && !it.is_part && it.reading.tiles.floor.len() > 400
    });
    let light = if is_settled { None } else { search(true) };
    // What lies within a damaged maze is a part of it.
    let [dark, light] = [dark, light].map(|it| {
        it.filter(|it| {
            near_miss.is_none_or(|miss| !miss.rules_out(&it.reading) && rank(it, it)[..2] == [true; 2])
        })
    });
    Ok(match (dark, light) {
        (Some(dark), Some(light)) => match rank(&dark, &light).cmp(&rank(&light, &dark)) {
            std::cmp::Ordering::Greater => dark,
            std::cmp::Ordering::Less => light,
            std::cmp::Ordering::Equal => {
                let [dark, light] =
                    [dark, light].map(|it| it.reading.cells()).map(|(x, y)| format!("{x} × {y}"));
                return Err(Error::Ambiguous(format!(
                    "the {kind} is a maze of {dark} if its dark parts are wall, and one of {light} if its light parts are; \
                     choose with --invert=false or --invert"
                )));
            }
        },
        (dark, light) => dark.or(light).ok_or_else(|| refusal(image, kind, options, near_miss))?,
    })
}

/// How good a reading is beside a `rival` whose walls are its floor.
fn rank(Verified { reading, .. }: &Verified, rival: &Verified) -> [bool; 4] {
    [
        reading.likeness == Likeness::Sure,
        reading.unwalled.is_empty() && likeness::is_enclosed(&reading.tiles),
        reading.tiles.is_lattice(),
        // A maze's corridors can pass for the walls of one that is a cell smaller.
        reading.area() > 1.02 * rival.reading.area(),
    ]
}

fn refusal(image: &Image, kind: &str, options: &ReadOptions, near_miss: Option<NearMiss>) -> Error {
    unreadable(match (near_miss, Subject::of(image), options) {
        (Some(NearMiss { cells: (columns, rows), place: [x, y], .. }), Subject::SquareMaze, _) => format!(
            "the {kind} is nearly a maze of {columns} × {rows}, but near pixel {x:.0}, {y:.0} it has something that is \
             neither a whole wall nor a clear floor"
        ),
        (_, Subject::SquareMaze, ReadOptions { cells: Some((x, y)), .. }) => {
            format!("the {kind} is not a maze of {x} × {y}")
        }
        (_, Subject::SquareMaze, &ReadOptions { invert: Some(light), .. }) => {
            format!("the {kind} is not a maze if its {} parts are wall", if light { "light" } else { "dark" })
        }
        (_, subject, _) => format!("the {kind} {}", subject.refusal()),
    })
}

/// Whether a picture that was refused may be meant as a shape, and whether it looks like a maze.
pub fn other_uses(bytes: &[u8]) -> (bool, bool) {
    match Image::decode(bytes) {
        Ok(image) => (true, Subject::of(&image.flattened()).is_a_maze()),
        Err(error) => (matches!(error, Error::TooLarge(_)), false),
    }
}
