//! Earlier state, kept for the Back button, for returning to a view, and for undoing a refused change.

use mazewright::Recipe;
use mazewright::link::{Link, View};
use mazewright::timeline::Transport;
use mazewright::{Algorithm, Stats};

use super::drawing::Versions;
use super::place::Place;

#[derive(Default)]
pub struct History {
    /// Entries that Back should return to, oldest first, waiting to be written to the browser's history.
    pub departures: Vec<String>,
    /// The last state that was displayed, restored if a change cannot be built. If `None`, the link is repaired instead.
    pub fallback: Option<(Place, Transport)>,
    /// The place from before a field was typed in, to go back to if what is typed is refused.
    pub before_typing: Option<Place>,
    /// The place and the comparison stats from before a slider was pressed, restored if the press is cancelled.
    pub before_hold: Option<(Place, Option<Stats>)>,
    /// The algorithm that the slider skipped during this press, because it cannot carve the current grid.
    pub skipped: Option<Algorithm>,
    /// Where Undo leads, and a sentence that says what it would bring back.
    pub undo: Option<(Place, &'static str)>,
    /// What the Solve view's Undo and Redo go through.
    pub versions: Versions,
    /// The page of the lesson whose answer has been asked for.
    pub answered: Option<u32>,
    /// Where closing the lesson leads.
    pub before_lesson: Option<(Place, Transport)>,
    /// Where leaving the race that *Watch a race* began leads, and the recipe of that race.
    pub before_duel: Option<(Place, Transport, Recipe)>,
    /// Whether the last change to the word of a shape took letters off its end.
    is_erasing: bool,
    /// Each view as it was left, the latest first.
    views: Vec<(Link, Transport)>,
    pub remembered: Remembered,
}

/// Choices that the current link may not include. Saved in each history entry, so they survive a reload.
#[derive(Default)]
pub struct Remembered {
    /// The algorithm of each race lane. Empty until the Race view has been opened.
    pub lanes: Vec<Algorithm>,
    /// The algorithm that all views but the race share.
    pub shared: Option<Algorithm>,
    /// The last shared algorithm that was not a labyrinth.
    pub before_labyrinth: Option<Algorithm>,
    /// The link that closing the lesson leads to after a reload.
    pub before_lesson: String,
}

impl History {
    pub fn new(remembered: Remembered) -> Self {
        Self { remembered, ..Self::default() }
    }

    /// Remembers the view and the algorithms of `from` when the user moves to `to`.
    pub fn leave(&mut self, from: &Link, to: &Link, transport: &Transport) {
        if from.view != to.view {
            self.views.retain(|(link, _)| link.view != from.view);
            self.views.insert(0, (from.clone(), transport.clone()));
        }
        let (algorithm, kept) = (from.recipe.algorithm, &mut self.remembered);
        if from.view == View::Race {
            kept.lanes = [&[algorithm], from.rivals.as_slice()].concat();
        } else if to.view == View::Race || to.recipe.algorithm.is_labyrinth() {
            kept.shared = Some(algorithm);
            kept.before_labyrinth =
                kept.shared.filter(|_| !algorithm.is_labyrinth()).or(kept.before_labyrinth);
        }
    }

    /// Whether Back should return to `before` from `after`. A word is kept as it was typed in full, not a letter at a time.
    pub fn should_keep(&mut self, before: &Place, after: &Place) -> bool {
        let (old, new) = (&before.outline.word, &after.outline.word);
        if old == new || new.is_empty() && after.link.recipe.shape().is_some() {
            return before.is_lost_in(after);
        }
        let is_erasing = old.starts_with(new.as_str());
        let was_erasing = std::mem::replace(&mut self.is_erasing, is_erasing);
        let types_on = !old.is_empty() && new.starts_with(old.as_str());
        !(types_on || was_erasing && (is_erasing || before.link.recipe.shape().is_none()))
    }

    /// The algorithm to return to from a labyrinth.
    pub fn before_labyrinth(&self) -> Algorithm {
        self.remembered.before_labyrinth.unwrap_or(Algorithm::Backtracker)
    }

    fn left(&self, view: View) -> Option<&(Link, Transport)> {
        self.views.iter().find(|(link, _)| link.view == view)
    }

    /// After a switch of view, restores into `link` the settings that the new view last had. The race has its own
    /// first-lane algorithm, and the other views share one.
    ///
    /// An algorithm that cannot carve the current grid is not restored, and the error says why.
    pub fn come_back(&self, link: &mut Link, from: View) -> mazewright::Result<()> {
        let (recipe, mut outcome) = (link.recipe.clone(), Ok(()));
        let mut is_able =
            |algorithm: &Algorithm| recipe.admits(*algorithm).map_err(|error| outcome = Err(error)).is_ok();
        match (link.view, self.left(link.view)) {
            (View::Race, _) => {
                let is_new = self.remembered.lanes.len() < 2;
                let mut lanes = if is_new { link.rivals.clone() } else { self.remembered.lanes.clone() };
                if is_new {
                    lanes
                        .iter_mut()
                        .filter(|it| **it == Algorithm::AldousBroder)
                        .for_each(|it| *it = Algorithm::Wilson);
                    lanes.insert(0, Algorithm::AldousBroder);
                }
                lanes.retain(&mut is_able);
                for spare in [Algorithm::AldousBroder, Algorithm::Wilson] {
                    lanes.extend((lanes.len() < 2 && !lanes.contains(&spare)).then_some(spare));
                }
                (link.recipe.algorithm, link.rivals) = (lanes[0], lanes[1..].to_vec());
            }
            (View::Solve, Some((left, _))) => {
                (link.solver, link.solvers, link.solver_options) =
                    (left.solver, left.solvers.clone(), left.solver_options);
                link.drop_absent_solver();
            }
            (View::Lab, Some((left, _))) => link.study = left.study,
            _ => {}
        }
        if let Some(shared) = self.remembered.shared.filter(|shared| from == View::Race && is_able(shared)) {
            link.recipe.algorithm = shared;
        }
        outcome
    }

    /// The playback position at which this view was left, if it showed the same maze.
    pub fn transport_left(&self, link: &Link) -> Option<&Transport> {
        let (left, transport) = self.left(link.view)?;
        ((&left.recipe, &left.maze) == (&link.recipe, &link.maze)).then_some(transport)
    }
}
