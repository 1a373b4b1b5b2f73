//! A puzzle book: numbered mazes, and their answers at the back.

use kurbo::{Rect, Size};

use super::book_mazes::{self, BookMaze};
use super::pdf::PdfDocument;
use super::press;
use super::sheet::{Artwork, Label, Sheet};
use crate::draw::PrintDrawing;
use crate::format::options::font::Fonts;
use crate::format::write::names;
use crate::format::{File, Format, OnProgress, Options};
use crate::text::counted;
use crate::{Error, Recipe, Result};

/// The space between mazes, in points.
const GAP: f64 = 18.0;

/// Answers to mazes of up to this many cells are tried at four to a page.
const SMALL: u32 = 2500;

/// Makes a PDF of mazes from one recipe, with its seed and those that follow it.
///
/// The options from `count` on shape the book. With `grow`, the mazes go from the recipe's size to twice as wide and high.
pub fn book(recipe: &Recipe, options: &Options, mut progress: impl FnMut(f64)) -> Result<Vec<File>> {
    let fonts = Fonts::of(options)?;
    // The options are checked now too, since making the mazes can take long.
    check(options, &fonts)?;
    let mazes = book_mazes::all(recipe, options, &mut |share| progress(share / 3.0))?;
    bind(mazes, recipe.seed.as_str(), options, &fonts, &mut |share| progress((1.0 + 2.0 * share) / 3.0))
}

/// Makes a PDF of some mazes, such as those of a [`book_list`](crate::format::book_list).
pub fn book_of(mazes: Vec<BookMaze>, options: &Options, mut progress: impl FnMut(f64)) -> Result<Vec<File>> {
    bind(mazes, "", options, &Fonts::of(options)?, &mut progress)
}

fn bind(
    mut mazes: Vec<BookMaze>,
    seed: &str,
    options: &Options,
    fonts: &Fonts,
    progress: OnProgress,
) -> Result<Vec<File>> {
    let mut document = PdfDocument::new(fonts);
    lay_out(&mut mazes, options, fonts, Pages::All, progress, &mut |sheet| document.add(sheet))?;
    let title = if options.title.is_empty() { "Mazes" } else { &options.title };
    let first = mazes[0].source.recipe.as_ref().map(ToString::to_string);
    let bytes = document.finish(title, first, Some(format!("mazes={}", mazes.len())))?;
    progress(1.0);
    Ok(vec![File {
        warning: shortfall(&mazes, options),
        ..File::new(names::book(seed, options, &bytes), Format::Pdf, bytes)
    }])
}

/// Says how the first maze that lacks something of its recipe falls short, and how many do.
fn shortfall(mazes: &[BookMaze], options: &Options) -> Option<String> {
    let mut short = (options.first..)
        .zip(mazes)
        .filter_map(|(number, BookMaze { source, .. })| Some((number, source.shortfall()?)));
    let (number, sentence) = short.next()?;
    let others = match short.count() {
        0 => String::new(),
        count => format!(" {} fell short too.", counted(count as u64, "other maze")),
    };
    Some(format!("Maze {number}: {sentence}{others}"))
}

/// Refuses options that no book could be made with.
fn check(options: &Options, fonts: &Fonts) -> Result<()> {
    options.check()?;
    options.check_colours()?;
    if options.title.is_empty() && options.title_page {
        return Err(Error::Setting("a title page needs a title".into()));
    } else if !options.subtitle.is_empty() && !options.title_page {
        return Err(Error::Setting("a subtitle is for the title page; ask for one".into()));
    }
    let Options { title, subtitle, words, .. } = options;
    [title, subtitle, &words.maze, &words.answers].into_iter().try_for_each(|text| fonts.line(text).map(drop))
}

/// Which pages of a book are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pages {
    All,
    /// The front pages that are not blank, two pages of puzzles and one of answers.
    Preview,
}

/// Grades the mazes if that is wanted, and passes each of the `pages` to `add`.
pub(crate) fn lay_out(
    mazes: &mut [BookMaze],
    options: &Options,
    fonts: &Fonts,
    pages: Pages,
    progress: OnProgress,
    add: &mut dyn FnMut(Sheet) -> Result<()>,
) -> Result<()> {
    check(options, fonts)?;
    book_mazes::prepare(mazes, options)?;
    let (mazes, mut page) = (&*mazes, options.first_page);
    if options.title_page {
        let mut sheet = Sheet::new(options, fonts, false, Some(page))?;
        sheet.title(options.print_drawing(&mazes[0].source.puzzle))?;
        add(sheet)?;
        page += 1;
    }
    if options.title_page || !options.front.is_empty() {
        let mut sheet = Sheet::new(options, fonts, false, Some(page))?;
        sheet.paragraphs(&options.front)?;
        if !options.front.is_empty() || pages == Pages::All {
            add(sheet)?;
        }
        page += 1;
    }
    let (parts, mut done) = (1 + usize::from(options.keys), 0);
    for (solution, previewed) in [(false, 2), (true, 1)].into_iter().take(parts) {
        let emblems = if solution { [None, None] } else { options.emblems.clone() };
        let part = Part::new(mazes, Options { solution, emblems, walk: None, ..options.clone() }, fonts);
        let (mut first, first_page) = (0, page);
        while first < mazes.len() {
            let (sheet, count) = part.page(first, page)?;
            if pages == Pages::All || page - first_page < previewed {
                add(sheet)?;
            }
            (first, page, done) = (first + count, page + 1, done + count);
            progress(done as f64 / (parts * mazes.len() + 1) as f64);
        }
    }
    Ok(())
}

/// The puzzles of a book, or their answers.
struct Part<'a> {
    mazes: &'a [BookMaze],
    options: Options,
    fonts: &'a Fonts<'a>,
    per_page: u32,
}

impl<'a> Part<'a> {
    fn new(mazes: &'a [BookMaze], options: Options, fonts: &'a Fonts) -> Self {
        let are_small = options.solution && mazes.iter().all(|maze| maze.source.puzzle.grid().len() <= SMALL);
        let per_page = options.per_page.max(if are_small { mazes.len().min(4) as u32 } else { 1 });
        Self { mazes, options, fonts, per_page }
    }

    fn heading(&self, maze: &BookMaze) -> String {
        let Options { title, words, solution, .. } = &self.options;
        match words.answers.as_str() {
            _ if !solution => if maze.chapter.is_empty() { title } else { &maze.chapter }.clone(),
            "Answers" if !title.is_empty() => format!("{title}: answers"),
            answers if !(title.is_empty() || answers.is_empty()) => format!("{title}: {answers}"),
            answers => format!("{title}{answers}"),
        }
    }

    /// The page that begins with the maze at `first`, and how many it holds: fewer than usual if they would be too small.
    fn page(&self, first: usize, number: u32) -> Result<(Sheet<'_>, usize)> {
        let (options, rest, mut places) = (&self.options, &self.mazes[first..], self.per_page);
        let cell = options.cell.filter(|_| !options.solution);
        loop {
            // A chapter begins on a new page.
            let mazes = rest
                .iter()
                .take(places as usize)
                .take_while(|it| options.solution || it.chapter == rest[0].chapter);
            let prints: Vec<_> = mazes.map(|maze| options.print_drawing(&maze.source.puzzle)).collect();
            let mut sheet = Sheet::new(options, self.fonts, false, Some(number))?;
            sheet.heading(&self.heading(&rest[0]))?;
            sheet.legend(&prints)?;
            let slots: Vec<Rect> = slots(sheet.body, places, prints[0].frame().size()).collect();
            let least = |slot: Size| {
                prints.iter().map(|print| share_of_least_size(print, slot)).fold(f64::MAX, f64::min)
            };
            let is_too_fine = least(slots[0].size()) < 1.0 && options.press && cell.is_none();
            if is_too_fine && places > 1 {
                places -= 1;
                continue;
            } else if is_too_fine {
                // A wide maze, such as a name, may still fit on its side.
                let share = least(slots[0].size()).max(least(Sheet::on_its_side(slots[0].size())));
                if share < 1.0 {
                    return Err(too_fine(&prints[0], options.first + first as u32, share));
                }
            }
            let count = prints.len();
            for (((maze, print), slot), index) in rest.iter().zip(prints).zip(slots).zip(first as u32..) {
                let name = match maze.title.as_str() {
                    "" => format!("{} {}", options.words.maze, options.first + index),
                    title => format!("{}. {title}", options.first + index),
                };
                let label =
                    Label { name: name.trim_start(), grade: maze.grade.filter(|_| !options.solution) };
                let artwork = if is_too_fine { Artwork::of(print).turned() } else { Artwork::of(print) };
                sheet.maze(&maze.source, artwork, slot, label, cell)?;
            }
            return Ok((sheet, count));
        }
    }
}

/// The size of a maze's cells in a slot, as a share of the least that prints well.
fn share_of_least_size(print: &PrintDrawing, slot: Size) -> f64 {
    Sheet::scale(print.frame().size(), slot) * print.puzzle.grid().layout().room() / press::CELL
}

fn too_fine(print: &PrintDrawing, number: u32, share: f64) -> Error {
    let (grid, tiling) = (print.puzzle.grid(), print.puzzle.grid().tiling().unwrap_or_default());
    // With another seed, the pictures may stand where they take more room.
    let share = if print.emblems.iter().any(Option::is_some) { 0.75 * share } else { share };
    // The arrows take about two cells, whatever the size.
    let [width, height] =
        [grid.width(), grid.height()].map(|side| (f64::from(side + 2) * share - 2.0).max(1.0) as u32);
    Error::Setting(format!(
        "press: maze {number} is {}, so its cells would be under 2.1mm wide, which is too fine for a press; \
         this page holds {}. Use smaller mazes or larger paper, or turn this off",
        tiling.size_label(grid.width(), grid.height()),
        tiling.size_label(width, height)
    ))
}

/// Places for `count` mazes, in the number of columns that lets a maze of this shape be largest.
fn slots(body: Rect, count: u32, frame: Size) -> impl Iterator<Item = Rect> {
    let size = move |columns: u32| {
        let share = |length: f64, parts: u32| (length + GAP) / f64::from(parts) - GAP;
        Size::new(share(body.width(), columns), share(body.height(), count.div_ceil(columns)))
    };
    let scale = |columns: &u32| Sheet::scale(frame, size(*columns));
    let columns = (1..=count).rev().max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    (0..count).map(move |index| {
        let (column, row, size) = (f64::from(index % columns), f64::from(index / columns), size(columns));
        Rect::from_origin_size(body.origin() + (column * (size.width + GAP), row * (size.height + GAP)), size)
    })
}
