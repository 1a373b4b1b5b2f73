//! From a link to any stage but the carving of a recipe.
//!
//! The built site holds these stages back in a second file, which is fetched when one is first wanted.
//! `scripts/split.js` takes what can be reached only from here and through their `Stage` methods.

use std::pin::Pin;

use super::Stage;
use super::build::{Built, Order, Refusal, blame, carving, lay_out, long_run, wrong_view};
use super::carving::Carving;
use super::finished::FinishedMaze;
use super::lab::Lab;
use super::mask_editor::MaskEditor;
use super::playing::Playing;
use super::race::Race;
use super::saved_game::SavedGame;
use super::shifting::Shifting;
use super::solving::Solving;
use super::wall_editor::WallEditor;
use crate::Error;
use crate::app::place::{Tool, whole_grid};
use crate::recipe::{LONG_RUN, MAX_PAGE_CELLS, Recipe, Run, Site, Source, View};
use crate::text::grouped;

/// Hidden behind a pointer, so that none of it is merged into its caller.
pub(super) fn build(order: Order) -> Pin<Box<dyn Future<Output = Result<Built, Refusal>>>> {
    std::hint::black_box(Box::pin(stage_for(order)))
}

async fn stage_for(Order { link, known, tool, game, edited }: Order) -> Result<Built, Refusal> {
    let finished = async |puzzle| -> Result<Box<dyn Stage>, Refusal> {
        let stage: Box<dyn Stage> = match link.view {
            _ if tool == Tool::Walls => {
                Box::new(WallEditor::new(puzzle, edited).map_err(blame("view", "carve"))?)
            }
            View::Solve => Box::new(Solving::new(puzzle, &link.all_solvers(), link.hand)),
            View::Play => Box::new(
                Playing::new(puzzle, link.recipe.rules, game.unwrap_or_else(|| SavedGame::new(&link))).await,
            ),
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
    let recipe = &link.recipe;
    if tool == Tool::Paint {
        link.check(MAX_PAGE_CELLS).map_err(blame("h", "16"))?;
        let whole = whole_grid(recipe).map_err(blame("w", "2"))?;
        let mask_editor = MaskEditor::new(whole, recipe.mask.as_ref()).await.map_err(blame("mask", ""))?;
        return Ok(Built { stage: Box::new(mask_editor), link, note: None, steps: 0 });
    }
    if recipe.algorithm.is_labyrinth() && link.view == View::Race {
        return Err(wrong_view("a labyrinth has one path and nothing to race".into()));
    }
    let (site, steps) = Box::pin(lay_out(&link)).await?;
    let stage: Box<dyn Stage> = match (link.view, known) {
        (View::Race, _) => Box::new(Race::new(carving(&link, &site)?, &link)),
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
