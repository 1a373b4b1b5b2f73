//! From a link to its stage.

use super::carving::Carving;
use super::finished::FinishedMaze;
use super::lab::Lab;
use super::mask_editor::MaskEditor;
use super::playing::Playing;
use super::race::Race;
use super::shifting::Shifting;
use super::solving::Solving;
use super::wall_editor::WallEditor;
use super::{SavedGame, Stage};
use crate::Error;
use crate::app::place::{Tool, whole_grid};
use crate::grid::Cell;
use crate::maze::Puzzle;
use crate::recipe::{LONG_RUN, Link, MAX_PAGE_CELLS, Recipe, Run, Site, Source, View};
use crate::text::grouped;

/// What to build.
pub(crate) struct Order {
    pub link: Link,
    /// The link's finished maze, if the last stage had it.
    pub known: Option<Puzzle>,
    pub tool: Tool,
    /// The game that has been begun on the maze.
    pub game: Option<SavedGame>,
    /// The cells on either side of the wall that was last changed by hand.
    pub edited: Option<[Cell; 2]>,
}

pub(crate) struct Built {
    /// The link that was ordered.
    pub link: Link,
    pub stage: Box<dyn Stage>,
    /// How the mask was bridged, if it was.
    pub note: Option<String>,
    /// Roughly how many steps its timeline has.
    pub steps: u64,
}

/// Why a link cannot be shown: the key at fault, and a value for it that would do.
pub(crate) struct Refusal {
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

pub(crate) async fn build(Order { link, known, tool, game, edited }: Order) -> Result<Built, Refusal> {
    let finished = async |puzzle| -> Result<Box<dyn Stage>, Refusal> {
        let stage: Box<dyn Stage> = match link.view {
            _ if tool == Tool::Walls => {
                Box::new(WallEditor::new(puzzle, edited).map_err(blame("view", "carve"))?)
            }
            View::Solve => Box::new(Solving::new(puzzle, &link.all_solvers(), link.hand)),
            View::Play => Box::new(Playing::new(puzzle, game.unwrap_or_else(|| SavedGame::new(&link))).await),
            _ => Box::new(FinishedMaze::new(puzzle)),
        };
        Ok(stage)
    };
    if let Some(packed) = &link.maze {
        if link.view == View::Lab || link.view == View::Race && !link.has_steps() {
            return Err(wrong_view("a loaded maze has no algorithm to race or measure".into()));
        }
        let is_watched =
            link.has_steps() && tool == Tool::Pan && matches!(link.view, View::Carve | View::Race);
        let Source { puzzle, steps, .. } = match known.filter(|_| !is_watched) {
            Some(puzzle) => Source::new(puzzle),
            None => Source::unpacking(packed, MAX_PAGE_CELLS).await.map_err(blame("maze", ""))?,
        };
        if u64::from(puzzle.grid().len()) * u64::from(link.lanes()) > MAX_PAGE_CELLS.into() {
            let why = format!("the limit is {} cells in all lanes together", grouped(MAX_PAGE_CELLS));
            return Err(if is_watched { wrong_view(why) } else { blame("solvers", "")(Error::Setting(why)) });
        }
        if let Some(recording) = steps.filter(|_| is_watched) {
            let recipe = Recipe::new(0.into()).on(puzzle.grid()).map_err(blame("maze", ""))?;
            let site = Site::new(&recipe).await.map_err(blame("maze", ""))?;
            let carving = Carving::new(&recipe, link.racing(), &site, Some((&recording, &puzzle)))
                .map_err(blame("view", "carve"))?;
            let stage: Box<dyn Stage> =
                if link.view == View::Race { Box::new(Race::new(carving, &link)) } else { Box::new(carving) };
            return Ok(Built { stage, link, note: None, steps: 0 });
        }
        return Ok(Built { stage: finished(puzzle).await?, link, note: None, steps: 0 });
    }
    link.check(MAX_PAGE_CELLS).map_err(blame("h", "16"))?;
    let (recipe, labyrinth) = (&link.recipe, link.recipe.algorithm.is_labyrinth());
    let whole = || whole_grid(recipe).map_err(blame("w", "2"));
    if tool == Tool::Paint {
        let mask_editor = MaskEditor::new(whole()?, recipe.mask.as_ref()).await.map_err(blame("mask", ""))?;
        return Ok(Built { stage: Box::new(mask_editor), link, note: None, steps: 0 });
    }
    if labyrinth && link.view == View::Race {
        return Err(wrong_view("a labyrinth has one path and nothing to race".into()));
    }
    let site = Site::new(recipe).await.map_err(|error| whole().err().unwrap_or(blame("mask", "")(error)))?;
    if let Some(fault) = recipe.ends.fault(site.grid()).filter(|_| !labyrinth) {
        return Err(blame("ends", "farthest")(Error::Setting(fault)));
    }
    let rivals = link.racing();
    let lanes = rivals.iter().chain([&link.recipe.algorithm]);
    let steps = lanes
        .map(|&algorithm| Recipe { algorithm, ..recipe.clone() }.expected_steps(site.grid()))
        .max()
        .unwrap_or(0);
    let carving = || Carving::new(&link.recipe, rivals, &site, None).map_err(blame("compat", ""));
    let stage: Box<dyn Stage> = match (link.view, known) {
        (View::Carve, _) if tool == Tool::Pan => Box::new(carving()?),
        (View::Race, _) => Box::new(Race::new(carving()?, &link)),
        (View::Lab, _) => Box::new(Lab::new(&link, site.grid())),
        _ if tool == Tool::Shift && steps <= LONG_RUN => {
            Box::new(Shifting::new(recipe, &site).await.map_err(blame("compat", ""))?)
        }
        (_, Some(puzzle)) if tool != Tool::Shift => finished(puzzle).await?,
        _ if steps > LONG_RUN => {
            return Err(wrong_view(long_run(steps, "Make it in the Carve view first.")));
        }
        _ => {
            let run = Run::new(&link.recipe, &site).map_err(blame("compat", ""))?;
            finished(run.complete().await).await?
        }
    };
    let steps = if stage.clock().is_some() && link.view != View::Solve { steps } else { 0 };
    Ok(Built { link, stage, note: site.note(), steps })
}

/// A warning that a run is very long, and what to do about it.
pub(crate) fn long_run(steps: u64, advice: &str) -> String {
    let billions = grouped(steps / 1_000_000_000);
    format!(
        "this algorithm on this grid takes about {billions} billion steps, which is minutes or more. {advice}"
    )
}
