//! The mazes of a book: their recipes, their order and their grades.

use std::collections::HashSet;

use crate::format::options::limits::{MOST_SPELT_OUT, check_wrapped, wrapped_lines};
use crate::format::{Format, OnProgress, Options};
use crate::maze::RelativeEnds;
use crate::recipe::Site;
use crate::text::{counted, grouped};
use crate::{Ends, Error, Recipe, Result, Source, Tiling};

/// The most cells in all the mazes of a book together.
pub(super) const MAX_BOOK_CELLS: u64 = 2_000_000;

pub(super) const GRADES: u32 = 5;

/// How many seeds in a row may give mazes that the book already has, before `unique` gives up.
const PATIENCE: u32 = 2000;

/// One maze of a book.
#[derive(Clone, Debug, PartialEq)]
pub struct BookMaze {
    /// The maze.
    pub source: Source,
    /// What is printed over it after its number. It may be empty.
    pub title: String,
    /// The heading of its pages, in place of the book's title. It may be empty.
    pub chapter: String,
    /// Its stars, from 1 to 5. The option `graded` sets them all.
    pub grade: Option<u32>,
}

/// Makes the mazes of a book from one recipe.
pub(crate) fn all(first: &Recipe, options: &Options, progress: OnProgress) -> Result<Vec<BookMaze>> {
    let (recipes, mut mazes, mut seen) = (book_recipes(first, options)?, Vec::new(), HashSet::new());
    let (mut offset, seeds) = (0_u32, if options.pick.is_some() { options.of } else { 1 });
    for recipe in &recipes {
        progress(mazes.len() as f64 / recipes.len() as f64);
        let mut next = || {
            let recipe = Recipe { seed: first.seed.nth(offset), ..recipe.clone() };
            offset = offset.saturating_add(seeds);
            let picked = options.pick.map(|extreme| recipe.pick(extreme, seeds, |_| ())).transpose()?;
            Source::build(&picked.map_or(recipe, |picked| picked.0))
        };
        let is_new = |source: &Result<Source>| {
            !options.unique
                || source.as_ref().map_or(true, |source| seen.insert(source.puzzle.maze().digest()))
        };
        let Some(source) = (0..PATIENCE.div_ceil(seeds)).map(|_| next()).find(is_new) else {
            let found = counted(mazes.len() as u64, "different maze");
            return Err(Error::Setting(format!(
                "unique: only {found} turned up; ask for fewer, or for larger ones"
            )));
        };
        let source = source.map_err(|error| about(recipe, first, error))?;
        mazes.push(BookMaze { source, title: String::new(), chapter: String::new(), grade: None });
    }
    Ok(mazes)
}

/// Refuses mazes that cannot be printed with these options. If the book is graded, grades them and sorts each chapter.
pub(super) fn prepare(mazes: &mut [BookMaze], options: &Options) -> Result<()> {
    if mazes.is_empty() {
        return Err(Error::Setting("the list has no mazes in it".into()));
    }
    let page = Options { format: Format::Pdf, view: None, look: None, ..options.clone() };
    for (number, BookMaze { source: Source { puzzle, .. }, .. }) in (options.first..).zip(&*mazes) {
        if puzzle.is_cut_off() {
            return Err(Error::Setting(format!(
                "maze {number} has no route from its start to its goal; choose other ends, or another maze"
            )));
        }
        let checked =
            page.check_for(puzzle.grid(), puzzle.collectibles().len() as u64).and(page.check_emblems(puzzle));
        checked.map_err(|error| error.reworded(|cause| format!("maze {number}: {cause}")))?;
    }
    if !options.graded {
        return Ok(());
    }
    for maze in &mut *mazes {
        maze.grade = Some(maze.source.puzzle.effort().unwrap_or(0).max(1));
    }
    for chapter in mazes.chunk_by_mut(|one, next| one.chapter == next.chapter) {
        chapter.sort_by_key(|maze| maze.grade);
    }
    // Each grade spans the same ratio of effort, from the book's easiest maze to its hardest.
    let log = |effort: u32| libm::log(effort.into());
    let efforts = || mazes.iter().filter_map(|maze| maze.grade);
    let [least, most] = [efforts().min(), efforts().max()].map(|effort| log(effort.unwrap_or(1)));
    for grade in mazes.iter_mut().filter_map(|maze| maze.grade.as_mut()) {
        *grade = 1 + (f64::from(GRADES) * (log(*grade) - least) / (most - least + 1e-9)) as u32;
    }
    Ok(())
}

/// Prefixes an error with the maze's label, if that differs from the `first` maze's.
fn about(recipe: &Recipe, first: &Recipe, error: Error) -> Error {
    if recipe.label() == first.label() {
        error
    } else {
        error.reworded(|cause| format!("{}: {cause}", recipe.label()))
    }
}

/// The recipe of each maze of a [`book`](crate::format::book), before any picking or grading. Refuses a book that is over the limits.
pub fn book_recipes(first: &Recipe, options: &Options) -> Result<Vec<Recipe>> {
    options.check()?;
    first.check(Format::Pdf.max_cells())?;
    if first.algorithm.is_fixed() && options.count > 1 && options.algorithms.is_empty() {
        let name = first.algorithm.about().name;
        return Err(Error::Setting(format!(
            "{name} is one fixed design, so every page of a book would be the same"
        )));
    }
    if u64::from(first.items).min(2 * first.cell_count()) * u64::from(options.count) > MOST_SPELT_OUT {
        return Err(Error::TooLarge(format!(
            "the limit for a book is {} collectibles in all",
            grouped(MOST_SPELT_OUT)
        )));
    }
    let mut recipes: Vec<Recipe> = (0..options.count).map(|index| nth(first, options, index)).collect();
    let cells: u64 = recipes.iter().map(Recipe::cell_count).sum();
    if cells > MAX_BOOK_CELLS {
        let [limit, cells] = [MAX_BOOK_CELLS, cells].map(grouped);
        return Err(Error::TooLarge(format!(
            "the limit for a book is {limit} cells in all, and this one has {cells}"
        )));
    }
    for recipe in &recipes {
        let checked = recipe
            .check(Format::Pdf.max_cells())
            .and_then(|()| options.check_inset(recipe.tiling(), recipe.topology()));
        checked.map_err(|error| about(recipe, first, error))?;
    }
    check_wrapped(
        "a book",
        recipes.iter().map(|it| wrapped_lines(it.width, it.height, it.topology())).sum(),
    )?;
    // Ends that are given as cells keep their places, not their numbers.
    if matches!(first.ends, Ends::Cells(..))
        && !first.algorithm.is_labyrinth()
        && let Some(relative_ends) = RelativeEnds::of(first.ends, Site::new(first)?.grid())
    {
        let grid_settings = |it: &Recipe| (it.grid, it.width, it.height, it.mask.clone());
        for recipe in recipes.iter_mut().filter(|recipe| grid_settings(recipe) != grid_settings(first)) {
            let site = Site::new(recipe)?;
            recipe.ends =
                relative_ends.ends(site.grid(), &|cell| site.grid().contains(cell)).unwrap_or(recipe.ends);
        }
    }
    Ok(recipes)
}

fn nth(first: &Recipe, options: &Options, index: u32) -> Recipe {
    let (mut recipe, last) = (first.nth(index), (options.count - 1).max(1));
    if options.grow {
        let grown =
            |side: u32| side.saturating_add((side.saturating_mul(index).saturating_add(last / 2)) / last);
        (recipe.width, recipe.height) = (grown(recipe.width), grown(recipe.height));
    }
    let mut turns = Turns { index: index as usize, period: 1 };
    if let Some(grid) = turns.take(&options.grids).filter(|&grid| grid != first.grid) {
        (recipe.width, recipe.height) = size_on(grid, &recipe);
        recipe.grid = grid;
    }
    if let Some(shape) = turns.take(&options.shapes) {
        *if recipe.draws() { &mut recipe.route } else { &mut recipe.mask } = shape;
    }
    recipe.algorithm = turns.take(&options.algorithms).unwrap_or(recipe.algorithm);
    recipe
}

/// Cycles through several lists at once, so that each changes from one maze to the next and every combination comes up.
struct Turns {
    index: usize,
    /// The number of combinations of the lists taken so far.
    period: usize,
}

impl Turns {
    fn take<T: Clone>(&mut self, list: &[T]) -> Option<T> {
        let in_step = (1..=list.len()).map(|times| times * self.period).find(|it| it % list.len() == 0)?;
        self.period *= list.len();
        Some(list[(self.index + self.index % self.period / in_step) % list.len()].clone())
    }
}

/// The size at which `grid` has about the same proportions and number of cells as the recipe's grid.
fn size_on(grid: Tiling, recipe: &Recipe) -> (u32, u32) {
    let (cells, own) =
        (recipe.grid.cell_count(recipe.width, recipe.height), recipe.grid.size_to_cover(1.0, 1.0));
    if grid.has_one_size() {
        return (grid.size_for(cells), grid.size_for(cells));
    }
    let (across, down) = match recipe.grid {
        from if from.has_one_size() => grid.size_to_cover(1.0, 1.0),
        _ => grid.size_to_cover(f64::from(recipe.width) / own.0, f64::from(recipe.height) / own.1),
    };
    let side = |length: f64| ((length * (cells as f64 / (across * down)).sqrt()).round() as u32).max(2);
    (side(across), side(down))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, Seed};

    #[test]
    fn chosen_ends_keep_their_places_as_a_book_grows() -> Result<()> {
        let recipe = Recipe { ends: Ends::Cells(15, 255), ..Recipe::new(Seed::from(1)) };
        let options = Options { grow: true, ..Options::default() };
        for grown in book_recipes(&recipe, &options)? {
            assert_eq!(grown.ends, Ends::Cells(grown.width - 1, grown.width * grown.height - 1));
        }
        assert!(book_recipes(&Recipe { algorithm: Algorithm::Chartres, ..recipe }, &options).is_err());
        Ok(())
    }
}
