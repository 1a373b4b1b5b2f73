//! A puzzle book: numbered mazes, and their answers at the back.

use kurbo::{Rect, Size};

use super::book_mazes;
use super::pdf::PdfDocument;
use super::sheet::Sheet;
use crate::format::options::font::Fonts;
use crate::format::write::names;
use crate::format::{File, Format, OnProgress, Options};
use crate::{Error, Recipe, Result};

/// The space between mazes, in points.
const GAP: f64 = 18.0;

/// Answers to mazes of up to this many cells can be read at four to a page.
const SMALL: u32 = 2500;

/// Makes a PDF of mazes from one recipe, with its seed and those that follow it.
///
/// The options from `count` on shape the book. With `grow`, the mazes go from the recipe's size to twice as wide and high.
pub fn book(recipe: &Recipe, options: &Options, mut progress: impl FnMut(f64)) -> Result<Vec<File>> {
    let fonts = Fonts::of(options)?;
    let mut document = PdfDocument::new(&fonts);
    let first =
        lay_out(recipe, options, &fonts, usize::MAX, &mut progress, &mut |sheet| document.add(sheet))?;
    let title = if options.title.is_empty() { "Mazes" } else { &options.title };
    let bytes =
        document.finish(title, first.map(|it| it.to_string()), Some(format!("mazes={}", options.count)))?;
    progress(1.0);
    Ok(vec![File::new(names::book(recipe, options, &bytes), Format::Pdf, bytes)])
}

/// Passes each page to `add`, or only the first `most` pages of each part. Returns the recipe of the first maze.
pub(crate) fn lay_out(
    recipe: &Recipe,
    options: &Options,
    fonts: &Fonts,
    most: usize,
    progress: OnProgress,
    add: &mut dyn FnMut(Sheet) -> Result<()>,
) -> Result<Option<Recipe>> {
    options.check()?;
    options.check_colours()?;
    let (title, words) = (&options.title, &options.words);
    if title.is_empty() && options.title_page {
        return Err(Error::Setting("a title page needs a title".into()));
    } else if !options.subtitle.is_empty() && !options.title_page {
        return Err(Error::Setting("a subtitle is for the title page; ask for one".into()));
    }
    for text in [title, &options.subtitle, &words.maze, &words.answers] {
        fonts.line(text)?;
    }
    let (passes, mut done) = (f64::from(options.count) * if options.keys { 3.0 } else { 2.0 }, 0.0);
    let mut tick = || {
        progress(done / passes);
        done += 1.0;
    };
    let mazes = book_mazes::all(recipe, options, &mut tick)?;

    let mut page_number = options.first_page;
    if options.title_page {
        let mut sheet = Sheet::new(options, fonts, false, Some(page_number))?;
        sheet.title(options.print_drawing(&mazes[0].0.puzzle))?;
        add(sheet)?;
        if most > 2 {
            add(Sheet::new(options, fonts, false, None)?)?;
        }
        page_number += 2;
    }
    let small = mazes.iter().all(|maze| maze.0.puzzle.grid().len() <= SMALL);
    let answers = match words.answers.as_str() {
        "Answers" if !title.is_empty() => format!("{title}: answers"),
        answers if !(title.is_empty() || answers.is_empty()) => format!("{title}: {answers}"),
        answers => format!("{title}{answers}"),
    };
    let parts = [
        (false, title, options.per_page),
        (true, &answers, options.per_page.max(if small { options.count.min(4) } else { 1 })),
    ];
    for (solution, heading, per_page) in parts.into_iter().take(1 + usize::from(options.keys)) {
        let (part_options, mut number) = (Options { solution, walk: None, ..options.clone() }, options.first);
        for (page, mazes) in (page_number..).zip(mazes.chunks(per_page as usize)).take(most) {
            let mut sheet = Sheet::new(options, fonts, false, Some(page))?;
            let prints: Vec<_> =
                mazes.iter().map(|maze| part_options.print_drawing(&maze.0.puzzle)).collect();
            sheet.heading(heading)?;
            sheet.legend(prints.iter().find(|print| print.puzzle.grid().is_solid()).unwrap_or(&prints[0]))?;
            let slots = slots(sheet.body, per_page, prints[0].frame().size());
            for (((source, grade), print), slot) in mazes.iter().zip(prints).zip(slots) {
                tick();
                let labelled = |word: &str, number: u32| format!("{word} {number}").trim_start().to_owned();
                let grade = grade
                    .filter(|_| !solution)
                    .map(|grade| labelled(&words.grade, grade))
                    .unwrap_or_default();
                let frame = print.frame();
                sheet.maze(
                    source,
                    (Box::new(print.into_parts()), frame),
                    slot,
                    [&labelled(&words.maze, number), &grade],
                    options.cell.filter(|_| !solution),
                )?;
                number += 1;
            }
            add(sheet)?;
        }
        page_number += options.count.div_ceil(per_page);
    }
    Ok(mazes[0].0.recipe.clone())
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
