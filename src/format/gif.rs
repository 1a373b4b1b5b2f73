//! An animated GIF of the carving, or of a race or a solver.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::animation::Animation;
use super::pixels::Bitmap;
use super::view::Lanes;
use super::{OnProgress, Options, unwritable};
use crate::draw::{Colour, Palette, Pens, PrintDrawing};
use crate::{Link, Mark, Moment, Result, Source};

/// Hundredths of a second from one frame to the next.
const TICK: u64 = 4;

/// The colour number that leaves a pixel as it was.
const UNCHANGED: u8 = 255;

pub(super) fn animation(source: &Source, options: &Options, progress: OnProgress) -> Result<Vec<u8>> {
    let mut print = options.print_drawing(&source.puzzle);
    let view = options.view.as_ref().map(|link| Lanes::new(source, link)).transpose()?;
    let ending = options
        .view
        .as_ref()
        .map(|link| Lanes::at_its_moment(source, &Link { moment: Moment::End, ..link.clone() }))
        .transpose()?;
    let frame = view.as_ref().map_or(print.frame(), Lanes::frame);
    let mut bitmap = Bitmap::fitting(&mut print, frame, options)?;
    let pens = Pens { wall: print.wall, pixel: bitmap.scale.recip() };
    let (mut animation, steps) = Animation::new(source, view);
    let (width, height) = (bitmap.pixmap.width() as u16, bitmap.pixmap.height() as u16);
    let mut inks = Inks::new(&print.palette, ending.is_some());
    let mut encoder = Encoder::new(Vec::new(), width, height, &inks.table()).map_err(unwritable)?;
    encoder.set_repeat(Repeat::Infinite).map_err(unwritable)?;

    // The finished maze is held for the last fifth of the time, up to two seconds.
    let length = 100 * u64::from(options.seconds);
    let moving = length - (length / 5).min(200);
    let frames = (moving / TICK).min(steps.max(1));
    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for index in 0..=frames {
        progress(index as f64 / (frames + 1) as f64);
        let share = |whole: u64| whole * (index + 1) / frames - whole * index / frames;
        bitmap.fill(print.palette.paper);
        let delay = if index < frames {
            bitmap.draw(animation.drawing(options, pens));
            animation.advance(share(steps));
            share(moving)
        } else {
            bitmap.draw(
                ending.as_ref().map_or_else(|| print.drawing(), |lanes| lanes.drawing(options, pens, false)),
            );
            length - moving
        };
        let pixels = inks.numbers(bitmap.pixmap.data());
        let frame = Frame { delay: delay as u16, ..changes(&shown, &pixels, width.into()) };
        encoder.write_frame(&frame).map_err(unwritable)?;
        shown = pixels;
    }
    encoder.into_inner().map_err(unwritable)
}

/// A frame that holds only the box in which two pictures differ.
fn changes(before: &[u8], after: &[u8], width: usize) -> Frame<'static> {
    let changed = (0..after.len()).filter(|&at| before[at] != after[at]).map(|at| (at % width, at / width));
    let grow = |[left, top, right, _]: [usize; 4], (x, y)| [left.min(x), top.min(y), right.max(x), y];
    let [left, top, right, bottom] = changed.fold([usize::MAX, usize::MAX, 0, 0], grow);
    let (left, top) = (left.min(right), top.min(bottom));
    let inside = (top..=bottom).flat_map(|y| y * width + left..=y * width + right);
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        buffer: inside.map(|at| if before[at] == after[at] { UNCHANGED } else { after[at] }).collect(),
        ..Frame::default()
    }
}

/// One table of colours for every frame: those of the theme, and the blends along their edges.
struct Inks {
    colours: Vec<[u8; 4]>,
    nearest: HashMap<[u8; 4], u8>,
}

impl Inks {
    fn new(palette: &Palette, with_overlays: bool) -> Self {
        let marks = [Mark::Active, Mark::Frontier, Mark::Spent].into_iter().chain((0..200).map(Mark::Set));
        let lines = [palette.head, palette.route, PrintDrawing::route_colour(palette), palette.collectible];
        let flats = [palette.uncarved, palette.faint()]
            .into_iter()
            .chain(lines)
            .chain(marks.map(|mark| palette.of(mark)));
        let mut colours: Vec<Colour> =
            (0..=16).map(|step| palette.paper.toward(palette.ink, 16 * step)).collect();
        for flat in flats {
            if !colours.contains(&flat) {
                colours.push(flat);
                for other in [palette.paper, palette.ink] {
                    colours.extend([64, 128, 192].map(|amount| flat.toward(other, amount)));
                }
                colours.extend([85, 170].map(|amount| flat.toward(palette.head, amount)));
            }
        }
        if with_overlays {
            colours.extend(
                [palette.dead_end, palette.corridor]
                    .iter()
                    .chain(&palette.lanes)
                    .chain(palette.ramp.iter().step_by(5)),
            );
        }
        colours.truncate(UNCHANGED.into());
        Self { colours: colours.into_iter().map(Colour::rgba).collect(), nearest: HashMap::new() }
    }

    fn table(&self) -> Vec<u8> {
        let mut table: Vec<u8> =
            self.colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        table.resize(3 * 256, 0);
        table
    }

    /// The number of the nearest colour, for each RGBA pixel.
    fn numbers(&mut self, rgba: &[u8]) -> Vec<u8> {
        let mut numbers = Vec::with_capacity(rgba.len() / 4);
        for run in rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b) {
            let distance = |colour: &[u8; 4]| -> u32 {
                colour.iter().zip(run[0]).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            let search = || (0..self.colours.len()).min_by_key(|&index| distance(&self.colours[index]));
            let number = *self.nearest.entry(run[0]).or_insert_with(|| search().unwrap_or(0) as u8);
            numbers.resize(numbers.len() + run.len(), number);
        }
        numbers
    }
}
