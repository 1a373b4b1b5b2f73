//! From a link to its stage.

use super::carving::Carving;
use super::{SavedGame, Stage, other_views};
use crate::Error;
use crate::app::place::{Tool, whole_grid};
use crate::carve::Algorithm;
use crate::grid::Cell;
use crate::maze::{Ends, Puzzle};
use crate::recipe::{Link, MAX_PAGE_CELLS, Mode, Overlay, Recipe, Site, View};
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

pub(super) fn blame(key: &'static str, fallback: &'static str) -> impl Fn(Error) -> Refusal {
    move |error| Refusal { key, fallback, error }
}

pub(super) fn wrong_view(why: String) -> Refusal {
    blame("view", "carve")(Error::Setting(why))
}

/// Whether a link and a tool call for code that `scripts/split.js` holds back from the first load. That has only the
/// carving of a flat, whole grid by the slider's algorithms.
pub(crate) fn needs_the_rest(link: &Link, tool: Tool) -> bool {
    let recipe = &link.recipe;
    let is_plain = Algorithm::MAZES.contains(&recipe.algorithm)
        && recipe.form().is_flat()
        && (&recipe.mask, recipe.compat, recipe.items) == (&None, None, 0)
        && recipe.ends != Ends::Rim
        && recipe.rules.mode != Mode::Quest
        && !recipe.is_steered()
        && !recipe.algorithm.is_adapted_to(recipe.grid);
    !is_plain
        || is_another_view(link, tool)
        || link.overlays.contains(&Overlay::Tree)
        || link.lesson.is_some()
}

fn is_another_view(link: &Link, tool: Tool) -> bool {
    (link.view, tool) != (View::Carve, Tool::Pan) || link.maze.is_some()
}

pub(crate) async fn build(order: Order) -> Result<Built, Refusal> {
    if is_another_view(&order.link, order.tool) {
        return other_views::build(order).await;
    }
    let (link, (site, steps)) = (order.link.clone(), lay_out(&order.link).await?);
    let stage = Box::new(carving(&link, &site)?);
    Ok(Built { link, stage, note: site.note(), steps })
}

/// The site of a link's recipe, and roughly how many steps its longest lane takes there.
pub(super) async fn lay_out(link: &Link) -> Result<(Site, u64), Refusal> {
    link.check(MAX_PAGE_CELLS).map_err(blame("h", "16"))?;
    let recipe = &link.recipe;
    let blamed = |error| whole_grid(recipe).err().map_or(blame("mask", "")(error), blame("w", "2"));
    let site = Site::new(recipe).await.map_err(blamed)?;
    if let Some(fault) = recipe.ends.fault(site.grid()).filter(|_| !recipe.algorithm.is_labyrinth()) {
        return Err(blame("ends", "farthest")(Error::Setting(fault)));
    }
    let lanes = link.racing().iter().chain([&recipe.algorithm]);
    let steps =
        lanes.map(|&algorithm| Recipe { algorithm, ..recipe.clone() }.expected_steps(site.grid())).max();
    Ok((site, steps.unwrap_or(0)))
}

pub(super) fn carving(link: &Link, site: &Site) -> Result<Carving, Refusal> {
    Carving::new(&link.recipe, link.racing(), site, None).map_err(blame("compat", ""))
}

/// A warning that a run is very long, and what to do about it.
pub(crate) fn long_run(steps: u64, advice: &str) -> String {
    let billions = grouped(steps / 1_000_000_000);
    format!(
        "this algorithm on this grid takes about {billions} billion steps, which is minutes or more. {advice}"
    )
}
