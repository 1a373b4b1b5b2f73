//! A puzzle book: numbered mazes, and their answers at the back.

use kurbo::{Rect, Size};

use super::pdf::PdfDocument;
use super::pdf_page::PdfPage;
use super::{File, Format, Options, names};
use crate::task::finish;
use crate::text::grouped;
use crate::{Ends, Error, Pins, Recipe, Result, Site, Source};

/// The most cells in all the mazes of a book together.
const MAX_BOOK_CELLS: u64 = 2_000_000;

/// The space between mazes, in points.
const GUTTER: f64 = 18.0;

/// Answers to mazes of up to this many cells can be read at four to a page.
const SMALL: u32 = 2500;

/// Makes a PDF of mazes from one recipe, with its seed and those that follow it.
///
/// The options `count`, `per-page`, `grow`, `keys`, `title` and `page` shape it. With `grow` the first
/// maze has the recipe's size, and the last is twice as wide and high.
pub fn book(recipe: &Recipe, options: &Options, mut progress: impl FnMut(f64)) -> Result<Vec<File>> {
    options.check()?;
    options.check_colours()?;
    options.check_inset(recipe.tiling())?;
    let mut document = PdfDocument::new(options, false)?;
    let recipes = recipes(recipe, options)?;
    let passes = f64::from(options.count) * if options.keys { 3.0 } else { 2.0 };
    let mut done = 0.0;
    let mut tick = || {
        progress(done / passes);
        done += 1.0;
    };
    let sources: Vec<Source> =
        recipes.iter().inspect(|_| tick()).map(Source::build).collect::<Result<_>>()?;

    let small = sources.iter().all(|source| source.puzzle.grid().len() <= SMALL);
    let answers =
        if options.title.is_empty() { "Answers".to_owned() } else { format!("{}: answers", options.title) };
    let parts = [
        (false, options.title.as_str(), options.per_page),
        (true, answers.as_str(), options.per_page.max(if small { options.count.min(4) } else { 1 })),
    ];
    let mut page_number = 0;
    for (solution, heading, per_page) in parts.into_iter().take(1 + usize::from(options.keys)) {
        let (options, mut number) = (Options { solution, walk: None, ..options.clone() }, 0);
        for mazes in sources.chunks(per_page as usize) {
            let mut page = document.new_page(heading)?;
            let prints: Vec<_> = mazes.iter().map(|source| options.print_drawing(&source.puzzle)).collect();
            let slots = slots(page.body, per_page, prints[0].frame().size());
            for ((source, print), slot) in mazes.iter().zip(&prints).zip(slots) {
                tick();
                number += 1;
                page.maze(source, print, slot, &format!("Maze {number}"))?;
            }
            page_number += 1;
            page.legend(&prints[0])?;
            page.number(page_number)?;
            document.add(page);
        }
    }
    let title = if options.title.is_empty() { "Mazes" } else { &options.title };
    let bytes = document.finish(title, Some(recipe.to_string()), Some(format!("mazes={}", options.count)));
    progress(1.0);
    Ok(vec![File { name: names::book(recipe, options), media_type: Format::Pdf.media_type(), bytes }])
}

/// The recipe of each maze, unless they are too many cells together.
fn recipes(first: &Recipe, options: &Options) -> Result<Vec<Recipe>> {
    first.check(Format::Pdf.max_cells())?;
    if first.algorithm.is_fixed() && options.count > 1 {
        let name = first.algorithm.about().name;
        return Err(Error::Setting(format!(
            "{name} is one fixed design, so every page of a book would be the same"
        )));
    }
    if u64::from(first.items).min(2 * first.cell_count()) * u64::from(options.count)
        > super::limits::MOST_SPELT_OUT
    {
        return Err(Error::Setting(format!(
            "the limit for a book is {} collectibles in all",
            grouped(super::limits::MOST_SPELT_OUT)
        )));
    }
    let last = (options.count - 1).max(1);
    let nth = |index: u32| {
        let mut recipe = first.nth(index);
        if options.grow {
            let grown =
                |side: u32| side.saturating_add((side.saturating_mul(index).saturating_add(last / 2)) / last);
            (recipe.width, recipe.height) = (grown(recipe.width), grown(recipe.height));
        }
        recipe
    };
    let mut recipes: Vec<Recipe> = (0..options.count).map(nth).collect();
    let cells: u64 = recipes.iter().map(Recipe::cell_count).sum();
    if cells > MAX_BOOK_CELLS {
        let [limit, cells] = [MAX_BOOK_CELLS, cells].map(grouped);
        return Err(Error::Setting(format!(
            "the limit for a book is {limit} cells in all, and this one has {cells}"
        )));
    }
    // Ends that are given as cells keep their places, not their numbers.
    let site = |recipe: &Recipe| finish(Site::new(recipe));
    if options.grow
        && matches!(first.ends, Ends::Cells(..))
        && !first.algorithm.is_labyrinth()
        && let Some(pins) = Pins::of(first.ends, site(first)?.grid())
    {
        for recipe in &mut recipes[1..] {
            let site = site(recipe)?;
            recipe.ends = pins.ends(site.grid(), &|cell| site.grid().contains(cell)).unwrap_or(recipe.ends);
        }
    }
    Ok(recipes)
}

/// Places for `count` mazes, in the number of columns that lets a maze of this shape be largest.
fn slots(body: Rect, count: u32, frame: Size) -> impl Iterator<Item = Rect> {
    let size = move |columns: u32| {
        let share = |length: f64, parts: u32| (length + GUTTER) / f64::from(parts) - GUTTER;
        Size::new(share(body.width(), columns), share(body.height(), count.div_ceil(columns)))
    };
    let scale = |columns: &u32| PdfPage::scale(frame, size(*columns));
    let columns = (1..=count).rev().max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    (0..count).map(move |index| {
        let (column, row, size) = (f64::from(index % columns), f64::from(index / columns), size(columns));
        Rect::from_origin_size(
            body.origin() + (column * (size.width + GUTTER), row * (size.height + GUTTER)),
            size,
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, Seed};

    #[test]
    fn chosen_ends_keep_their_places_as_a_book_grows() -> Result<()> {
        let recipe = Recipe { ends: Ends::Cells(15, 255), ..Recipe::new(Seed::from(1)) };
        let options = Options { grow: true, ..Options::default() };
        for grown in recipes(&recipe, &options)? {
            assert_eq!(grown.ends, Ends::Cells(grown.width - 1, grown.width * grown.height - 1));
        }
        assert!(recipes(&Recipe { algorithm: Algorithm::Chartres, ..recipe }, &options).is_err());
        Ok(())
    }
}
