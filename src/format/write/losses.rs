//! What a file cannot keep of a maze.

use std::cell::LazyCell;

use crate::carve::Recording;
use crate::format::{Format, Options};
use crate::recipe::Mode;
use crate::task::finish;
use crate::text::listed;
use crate::{End, Source};

impl Options {
    /// A sentence that says what a file with these options would neither show nor store of `source`, if anything.
    ///
    /// Keys that `fields` leaves out of JSON are not reported, since they were left out on request.
    pub fn losses(&self, source: &Source) -> Option<String> {
        let (puzzle, format) = (&source.puzzle, self.format);
        let is_walls_only = matches!(format, Format::Tiles | Format::Stl);
        let is_printed = format == Format::Text && self.printed;
        let is_py_json = format == Format::Json && self.compat.is_some();
        let has_no_recipe = is_walls_only || is_printed || is_py_json || format == Format::Gif;
        let loses_quest = puzzle.quest().is_some()
            && (is_walls_only || is_printed || format == Format::Text && !self.recipe_lays_quest(source));
        let has_no_costs = is_walls_only || is_printed || is_py_json || format == Format::Tiled;
        let loses_costs = !puzzle.costs().are_even()
            && (has_no_costs || format == Format::Text && !self.recipe_lays_costs(source));
        let is_solvers = source.steps.as_ref().is_some_and(Recording::is_solvers);
        let is_chase = source.recipe.as_ref().is_some_and(|recipe| recipe.rules.mode == Mode::Chase);
        let is_unmarked = |end: End| is_walls_only && end.door.is_none();

        // Finding this out may mean making the maze again.
        let is_bare_text = LazyCell::new(|| {
            format == Format::Text
                && !is_printed
                && !(source.recipe.is_some() && (self.trusts_recipe || source.is_quickly_remade()))
        });
        let things = [
            (is_unmarked(puzzle.start()), "the start"),
            (is_unmarked(puzzle.goal()), "the goal"),
            (is_walls_only && !puzzle.collectibles().is_empty(), "the collectibles"),
            (loses_quest, "the quest"),
            (loses_costs, "the costs"),
            (!puzzle.grid().rooms().is_empty() && *is_bare_text, "the outlines of the rooms"),
            (puzzle.grid().has_blocks() && *is_bare_text, "the difference between blocks and a mask"),
            (!puzzle.picture().is_empty() && *is_bare_text, "the tint of the solution's picture"),
            (is_chase && has_no_recipe, "the chase"),
            (is_walls_only && self.solution, "the route"),
            (
                source.steps.is_some() && !matches!(format, Format::Steps | Format::Gif),
                if is_solvers { "the solver's steps" } else { "the steps of the carving" },
            ),
        ];
        let lost: Vec<&str> =
            things.into_iter().filter_map(|(is_lost, name)| is_lost.then_some(name)).collect();
        let file = match format {
            _ if is_printed => "printed text",
            _ if is_py_json => "py_maze's JSON",
            _ => format.name(),
        };
        let keeper = if source.steps.is_some() { "a file of steps" } else { "Mazewright's JSON" };
        (!lost.is_empty()).then(|| {
            format!("There is no room in {file} for {}; {keeper} keeps everything.", listed(&lost, "or"))
        })
    }

    /// Whether a text save's recipe gives its reader the maze's own costs.
    fn recipe_lays_costs(&self, source: &Source) -> bool {
        source.recipe.as_ref().is_some_and(|recipe| {
            let laid = || finish(source.puzzle.clone().with_terrain(&recipe.seed, recipe.terrain));
            self.trusts_recipe || laid().costs() == source.puzzle.costs()
        })
    }

    /// Whether a reader that lays the quest again from the recipe gets the maze's own quest.
    fn recipe_lays_quest(&self, source: &Source) -> bool {
        source.recipe.as_ref().filter(|recipe| recipe.rules.mode == Mode::Quest).is_some_and(|recipe| {
            let laid =
                || source.puzzle.clone().without_quest().lay_quest(&recipe.seed, recipe.rules.quest_stages);
            self.trusts_recipe || laid().quest() == source.puzzle.quest()
        })
    }
}
