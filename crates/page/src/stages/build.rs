//! Builds the stage that shows a link.

use mazewright::link::{Link, View};
use mazewright::recipe::{LONG_RUN, MAX_PAGE_CELLS, Site};
use mazewright::text::grouped;
use mazewright::{Cell, Error, Puzzle, Recipe, Run, Source};

use super::Stage;
use super::carving::Carving;
use super::easel::{Easel, Kit};
use super::finished::FinishedMaze;
use super::gallery::Gallery;
use super::lab::Lab;
use super::mask_editor::MaskEditor;
use super::playing::Playing;
use super::race::Race;
use super::shifting::Shifting;
use super::solving::Solving;
use super::wall_editor::WallEditor;
use crate::state::place::{Tool, whole_grid};
use crate::state::saved_game::SavedGame;
use crate::state::size;

/// The inputs for building a stage.
pub struct Order {
    pub link: Link,
    /// The link's finished maze, if the last stage had it.
    pub known: Option<Puzzle>,
    pub tool: Tool,
    /// The game in progress on this maze, if any.
    pub game: Option<SavedGame>,
    /// The cells on either side of the wall that was last changed by hand.
    pub edited: Option<[Cell; 2]>,
    pub kit: Kit,
    /// The cell of the last stage's keyboard cursor.
    pub cursor: Option<Cell>,
}

pub struct Built {
    /// The link that the stage was built for.
    pub link: Link,
    pub stage: Box<dyn Stage>,
    /// A note on how the mask's separate pieces were joined, if it had any.
    pub note: Option<String>,
    /// The estimated number of steps on the stage's timeline.
    pub steps: u64,
}

/// Why a link cannot be shown: the key at fault, and a valid value to fall back on.
pub struct Refusal {
    pub key: &'static str,
    pub fallback: &'static str,
    pub error: Error,
}

fn blame(key: &'static str, fallback: &'static str) -> impl Fn(Error) -> Refusal {
    move |error| Refusal { key, fallback, error }
}

fn wrong_view(why: String) -> Refusal {
    blame("view", "carve")(Error::Setting(why))
}

pub async fn build(order: Order) -> Result<Built, Refusal> {
    let link = order.link.clone();
    if link.view == View::Gallery {
        return Ok(Built { stage: Box::new(Gallery), link, note: None, steps: 0 });
    }
    if let Some(packed) = &link.maze {
        return Ok(Built { stage: of_loaded_maze(packed, order).await?, link, note: None, steps: 0 });
    }
    let (recipe, tool) = (&link.recipe, order.tool);
    recipe.check(size::limit(recipe.grid)).map_err(blame("w", "16"))?;
    if tool == Tool::Paint {
        link.check(MAX_PAGE_CELLS).map_err(blame("h", "16"))?;
        let whole = recipe.whole_grid().await.map_err(blame("w", "2"))?;
        let editor = MaskEditor::new(whole, recipe.shape()).await.map_err(blame("mask", ""))?;
        return Ok(Built { stage: Box::new(editor), link, note: None, steps: 0 });
    }
    if !recipe.algorithm.is_carver() && link.view == View::Race {
        let why = if recipe.algorithm.is_labyrinth() {
            "a labyrinth has one path"
        } else {
            "an open field has no walls"
        };
        return Err(wrong_view(format!("{why} and nothing to race")));
    }
    let (site, steps) = lay_out(&link).await?;
    let carving = || Carving::new(recipe, link.racing(), &site, None).map_err(blame("compat", ""));
    let stage: Box<dyn Stage> = match (link.view, order.known.clone()) {
        (View::Carve, _) if tool == Tool::Pan => Box::new(carving()?),
        (View::Race, _) => Box::new(Race::new(carving()?, &link)),
        (View::Lab, _) => Box::new(Lab::new(&link, site.grid())),
        (_, Some(puzzle)) if tool != Tool::Shift => of_finished_maze(Source::new(puzzle), order).await?,
        _ if steps > LONG_RUN => return Err(wrong_view(long_run(steps, "Make it in the Carve view first."))),
        _ if tool == Tool::Shift => {
            Box::new(Shifting::new(recipe, &site).await.map_err(blame("compat", ""))?)
        }
        _ => {
            let run = Run::new(recipe, &site).map_err(blame("compat", ""))?;
            of_finished_maze(Source::new(run.complete_async().await), order).await?
        }
    };
    let steps = if stage.timed().is_some() && link.view != View::Solve { steps } else { 0 };
    Ok(Built { link, stage, note: site.note(), steps })
}

async fn of_finished_maze(source: Source, order: Order) -> Result<Box<dyn Stage>, Refusal> {
    let (Order { link, tool, game, edited, kit, cursor, .. }, puzzle) = (order, source.puzzle.clone());
    Ok(match link.view {
        _ if tool == Tool::Walls => {
            Box::new(WallEditor::new(puzzle, edited).map_err(blame("view", "carve"))?)
        }
        View::Solve => Box::new(Solving::new(&source, &link, Easel::new(puzzle, kit, cursor))),
        View::Play => Box::new(
            Playing::new(puzzle, link.recipe.rules, game.unwrap_or_else(|| SavedGame::new(&link))).await,
        ),
        _ => Box::new(FinishedMaze::new(puzzle)),
    })
}

async fn of_loaded_maze(packed: &str, order: Order) -> Result<Box<dyn Stage>, Refusal> {
    let link = &order.link;
    if link.view == View::Lab || link.view == View::Race && !link.has_steps() {
        return Err(wrong_view("a loaded maze has no algorithm to race or measure".into()));
    }
    let is_watched =
        link.has_steps() && order.tool == Tool::Pan && matches!(link.view, View::Carve | View::Race);
    let source = match order.known.clone().filter(|_| !is_watched && !link.has_solvers_steps()) {
        Some(puzzle) => Source::new(puzzle),
        None => Source::unpack_async(packed, MAX_PAGE_CELLS).await.map_err(blame("maze", ""))?,
    };
    let puzzle = &source.puzzle;
    if u64::from(puzzle.grid().len()) * u64::from(link.lanes()) > MAX_PAGE_CELLS.into() {
        let why = format!("the limit is {} cells in all lanes together", grouped(MAX_PAGE_CELLS));
        return Err(if is_watched { wrong_view(why) } else { blame("solvers", "")(Error::TooLarge(why)) });
    }
    let Some(recording) = source.carving().filter(|_| is_watched) else {
        return of_finished_maze(source, order).await;
    };
    let recipe = Recipe::new(0.into()).on(puzzle.grid()).map_err(blame("maze", ""))?;
    if link.view == View::Race && recipe.has_pebbles() {
        return Err(wrong_view("a rival would lay pebbles of its own".into()));
    }
    let site = Site::new_async(&recipe).await.map_err(blame("maze", ""))?;
    let carving = Carving::new(&recipe, link.racing(), &site, Some((recording, puzzle)))
        .map_err(blame("view", "carve"))?;
    Ok(if link.view == View::Race { Box::new(Race::new(carving, link)) } else { Box::new(carving) })
}

/// Builds the recipe's `Site`, and estimates the number of steps in the longest lane.
async fn lay_out(link: &Link) -> Result<(Site, u64), Refusal> {
    link.check(MAX_PAGE_CELLS).map_err(blame("h", "16"))?;
    let recipe = &link.recipe;
    let blamed = |error| whole_grid(recipe).err().map_or(blame("mask", "")(error), blame("w", "2"));
    let site = Site::new_async(recipe).await.map_err(blamed)?;
    if let Some(fault) = recipe.ends.fault(site.grid()).filter(|_| !recipe.algorithm.is_labyrinth()) {
        return Err(blame("ends", "farthest")(Error::Setting(fault)));
    }
    let lanes = link.racing().iter().chain([&recipe.algorithm]);
    let steps = lanes.map(|&algorithm| recipe.with_algorithm(algorithm).expected_steps(site.grid())).max();
    Ok((site, steps.unwrap_or(0)))
}

/// A warning that a run is very long, and what to do about it.
pub fn long_run(steps: u64, advice: &str) -> String {
    let billions = grouped(steps / 1_000_000_000);
    format!(
        "this algorithm on this grid takes about {billions} billion steps, which is minutes or more. {advice}"
    )
}
