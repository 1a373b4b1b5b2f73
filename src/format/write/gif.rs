//! An animated GIF of the carving, or of a race or a solver.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::animation::Animation;
use super::pixels::Bitmap;
use super::view::Lanes;
use crate::draw::raster::Placement;
use crate::draw::{Colour, Palette, Pens, PrintDrawing, Trail};
use crate::format::{OnProgress, Options, unwritable};
use crate::link::{Link, Look, Moment};
use crate::maze::Mark;
use crate::{Puzzle, Result, Source};

/// Hundredths of a second from one frame to the next.
const TICK: u64 = 4;

/// The most cells that are always drawn as paths.
const MOST_PATHS: u32 = 4096;

/// The transparent colour index, which leaves a pixel as it was.
const UNCHANGED: u8 = 255;

pub(crate) fn animation(source: &Source, options: &Options, progress: OnProgress) -> Result<Vec<u8>> {
    let mut print = options.print_drawing(&source.puzzle);
    let view = options.view.as_ref().map(|link| Lanes::new(source, link)).transpose()?;
    let mut ending = options
        .view
        .as_ref()
        .map(|link| Lanes::at_its_moment(source, &Link { moment: Moment::End, ..link.clone() }))
        .transpose()?;
    let frame = view.as_ref().map_or(print.frame(), Lanes::frame);
    let mut bitmap = Bitmap::fitting(&mut print, frame, options)?;
    let pens = Pens { wall: print.wall, pixel: bitmap.scale.recip() };
    let (mut animation, steps) = Animation::new(source, view);
    let (width, height) = (bitmap.pixmap.width() as u16, bitmap.pixmap.height() as u16);
    let mut inks = match ending.as_ref().filter(|lanes| lanes.are_solids()) {
        Some(lanes) => Inks::of_solids(&print.palette, lanes.are_coloured()),
        None => Inks::new(&print.palette, ending.is_some(), &source.puzzle),
    };
    let mut encoder = Encoder::new(Vec::new(), width, height, &inks.table()).map_err(unwritable)?;
    encoder.set_repeat(Repeat::Infinite).map_err(unwritable)?;

    // The finished maze is held for the last fifth of the time, up to two seconds.
    let length = 100 * u64::from(options.seconds);
    let moving = length - (length / 5).min(200);
    let frames = (moving / TICK).min(steps.max(1));
    let mut screen = Screen::new(width.into(), height.into());
    // Many small cells are sampled, as the page does it, where that gives their walls the thickness that was asked for.
    let (grid, at) = (source.puzzle.grid(), Placement { scale: bitmap.scale, origin: bitmap.origin });
    let is_sampled = grid.len() > MOST_PATHS
        && grid.topology().is_flat()
        && !grid.is_solid()
        && !options.inset
        && (at.wall(grid.layout().room()) - print.wall * at.scale).abs() < 0.5;
    let (mut samples, mut rgba) = (Vec::new(), Vec::new());
    for index in 0..=frames {
        progress(index as f64 / (frames + 1) as f64);
        let share = |whole: u64| whole * (index + 1) / frames - whole * index / frames;
        let mut trail = Trail::default();
        let scene = animation.scene(&mut trail, &print.palette).filter(|_| is_sampled && index < frames);
        if let Some(scene) = scene {
            scene.rasterize(at, width.into(), (0..width.into(), 0..height.into()), &mut samples, &mut rgba);
            bitmap.pixmap.data_mut().copy_from_slice(rgba.as_flattened());
            bitmap.draw(scene.draw_markers(&[], 8.0 * pens.pixel, 1));
        } else {
            bitmap.fill(print.palette.paper);
            bitmap.draw(match &mut ending {
                _ if index < frames => animation.drawing(options, pens),
                Some(lanes) => {
                    if let Animation::View(moving) = &animation {
                        lanes.turn_like(moving);
                    }
                    lanes.drawing(options, pens, false)
                }
                None => print.drawing(),
            });
        }
        let delay = if index < frames {
            animation.advance(share(steps), share(moving) as f64 / 100.0);
            share(moving)
        } else {
            length - moving
        };
        let frame =
            Frame { delay: delay as u16, ..screen.changes(bitmap.pixmap.data().as_chunks().0, &mut inks) };
        encoder.write_frame(&frame).map_err(unwritable)?;
    }
    encoder.into_inner().map_err(unwritable)
}

/// What the frames so far have shown.
struct Screen {
    width: usize,
    pixels: Vec<[u8; 4]>,
    numbers: Vec<u8>,
}

impl Screen {
    fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![[0; 4]; width * height], numbers: vec![UNCHANGED; width * height] }
    }

    /// Records `picture` as shown, and returns a frame that holds only the box in which it differs from the previous one.
    fn changes(&mut self, picture: &[[u8; 4]], inks: &mut Inks) -> Frame<'static> {
        let (width, mut changed) = (self.width, vec![UNCHANGED; picture.len()]);
        let [mut left, mut top, mut right, mut bottom] = [usize::MAX, usize::MAX, 0, 0];
        for (y, (row, before)) in picture.chunks(width).zip(self.pixels.chunks_mut(width)).enumerate() {
            if row == before {
                continue;
            }
            for x in (0..width).filter(|&x| row[x] != before[x]) {
                let (number, at) = (inks.number(row[x]), y * width + x);
                if std::mem::replace(&mut self.numbers[at], number) != number {
                    changed[at] = number;
                    [left, top, right, bottom] = [left.min(x), top.min(y), right.max(x), y];
                }
            }
            before.copy_from_slice(row);
        }
        let (left, top) = (left.min(right), top.min(bottom));
        let rows: Vec<&[u8]> = (top..=bottom).map(|y| &changed[y * width..][left..=right]).collect();
        Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: rows.concat().into(),
            ..Frame::default()
        }
    }
}

/// One table of colours for every frame: those of the theme, and the blends along their edges.
struct Inks {
    colours: Vec<[u8; 4]>,
    nearest: HashMap<[u8; 4], u8>,
    /// A cache of the last lookup, since the next pixel usually has the same colour.
    last: ([u8; 4], u8),
}

impl Inks {
    fn new(palette: &Palette, with_overlays: bool, puzzle: &Puzzle) -> Self {
        let (with_mud, room) =
            (!puzzle.costs().are_even(), puzzle.grid().rooms().first().map(|_| palette.room()));
        let marks = [Mark::Active, Mark::Frontier, Mark::Spent].into_iter().chain((0..200).map(Mark::Set));
        let lines = [palette.head, palette.route, PrintDrawing::route_colour(palette), palette.collectible];
        let flats = [palette.uncarved, palette.faint()]
            .into_iter()
            .chain(lines)
            .chain(room)
            .chain(marks.map(|mark| palette.of(mark)));
        let mut colours: Vec<Colour> =
            (0..=16).map(|step| palette.paper.toward(palette.ink, 16 * step)).collect();
        let mut distinct = Vec::new();
        for flat in flats {
            distinct.extend((!colours.contains(&flat) && !distinct.contains(&flat)).then_some(flat));
        }
        colours.extend(&distinct);
        for fill in [palette.carved(), palette.active, palette.frontier].into_iter().filter(|_| with_mud) {
            colours.extend((2..=crate::maze::Costs::MOST).map(|cost| palette.muddied(fill, cost)));
        }
        if with_overlays {
            colours
                .extend([palette.dead_end, palette.corridor, palette.carved()].iter().chain(&palette.lanes));
            colours.extend(palette.ramp.iter().step_by(4));
            let edge = if palette.look == Look::Walls { palette.ink } else { palette.paper };
            let coarse = palette.ramp.iter().step_by(16);
            colours.extend(coarse.flat_map(|shade| [85, 170].map(|amount| shade.toward(edge, amount))));
        }
        // The blends come last, so that they are what a full table does without.
        for flat in distinct {
            for other in [palette.paper, palette.ink] {
                colours.extend([64, 128, 192].map(|amount| flat.toward(other, amount)));
            }
            colours.extend([85, 170].map(|amount| flat.toward(palette.head, amount)));
        }
        Self::of(colours)
    }

    /// Each colour in several shades, which leaves little room for blends.
    fn of_solids(palette: &Palette, with_ramp: bool) -> Self {
        let shades = |colour: Colour, step: usize| {
            (0..=88).step_by(step).map(move |shade| palette.shaded(colour, shade))
        };
        let mut colours: Vec<Colour> =
            (0..=16).map(|step| palette.paper.toward(palette.ink, 16 * step)).collect();
        colours.extend(
            [palette.head, palette.route, palette.collectible, palette.quest, palette.ribbon]
                .iter()
                .chain(&palette.lanes),
        );
        colours.extend([palette.paper, palette.uncarved].into_iter().flat_map(|colour| shades(colour, 4)));
        let marks = [
            palette.active,
            palette.frontier,
            palette.spent,
            palette.dead_end,
            palette.corridor,
            palette.mud,
        ];
        colours.extend(marks.into_iter().flat_map(|colour| shades(colour, 22)));
        match palette.look {
            Look::Ribbons if with_ramp => colours.extend(palette.ramp.iter().step_by(3)),
            _ if with_ramp => {
                colours.extend(palette.ramp.iter().step_by(8).flat_map(|&colour| shades(colour, 22)));
            }
            _ => {}
        }
        colours.extend(palette.sets.into_iter().flat_map(|colour| shades(colour, 22)));
        Self::of(colours)
    }

    fn of(mut colours: Vec<Colour>) -> Self {
        colours.truncate(UNCHANGED.into());
        Self {
            colours: colours.into_iter().map(Colour::rgba).collect(),
            nearest: HashMap::new(),
            last: Default::default(),
        }
    }

    fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> =
            self.colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        table.resize(3 * 256, 0);
        table
    }

    /// The index of the colour that is nearest to a pixel.
    fn number(&mut self, pixel: [u8; 4]) -> u8 {
        if self.last.0 != pixel {
            let distance = |colour: &[u8; 4]| -> u32 {
                colour.iter().zip(pixel).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            let search = || (0..self.colours.len()).min_by_key(|&index| distance(&self.colours[index]));
            self.last = (pixel, *self.nearest.entry(pixel).or_insert_with(|| search().unwrap_or(0) as u8));
        }
        self.last.1
    }
}
