//! What was left: for Back, for coming back to a view, and for undoing a change that is refused.

use super::place::Place;
use crate::carve::Algorithm;
use crate::recipe::{Link, View};
use crate::timeline::Transport;

#[derive(Default)]
pub(super) struct History {
    /// Entries that Back should return to, oldest first, until the browser has taken them.
    pub departures: Vec<String>,
    /// What was last on show, to go back to if a change cannot be. Without it, a link is mended instead.
    pub fallback: Option<(Place, Transport)>,
    /// The place from before a field was typed in, to go back to if what is typed is refused.
    pub before_typing: Option<Place>,
    /// Each view as it was left, the latest first.
    views: Vec<(Link, Transport)>,
    before_labyrinth: Option<Algorithm>,
}

impl History {
    /// Notes what is left in going from one link to another.
    pub(super) fn leave(&mut self, from: &Link, to: &Link, transport: &Transport) {
        if from.view != to.view {
            self.views.retain(|(link, _)| link.view != from.view);
            self.views.insert(0, (from.clone(), transport.clone()));
        }
        if !from.recipe.algorithm.is_labyrinth() {
            self.before_labyrinth = Some(from.recipe.algorithm);
        }
    }

    /// The algorithm to return to from a labyrinth.
    pub(super) fn before_labyrinth(&self) -> Algorithm {
        self.before_labyrinth.unwrap_or(Algorithm::Backtracker)
    }

    fn left(&self, wanted: impl Fn(View) -> bool) -> Option<&(Link, Transport)> {
        self.views.iter().find(|(link, _)| wanted(link.view))
    }

    /// Gives a link that has come from another view the settings that its own was left with. The race
    /// has its own first lane, and the other views share an algorithm.
    pub(super) fn come_back(&self, link: &mut Link, from: View) {
        let left = self.left(|view| view == link.view).map(|(left, _)| left);
        match (link.view, left) {
            (View::Race, Some(left)) => {
                (link.recipe.algorithm, link.rivals) = (left.recipe.algorithm, left.rivals.clone());
            }
            (View::Race, None) => {
                link.recipe.algorithm = Algorithm::AldousBroder;
                link.rivals
                    .iter_mut()
                    .filter(|rival| **rival == Algorithm::AldousBroder)
                    .for_each(|rival| *rival = Algorithm::Wilson);
            }
            (View::Solve, Some(left)) => (link.solver, link.hand) = (left.solver, left.hand),
            (View::Lab, Some(left)) => link.study = left.study,
            _ => {}
        }
        if let Some((shared, _)) = self.left(|view| view != View::Race).filter(|_| from == View::Race) {
            link.recipe.algorithm = shared.recipe.algorithm;
        }
    }

    /// Where a view's run was left, if it was of this very maze.
    pub(super) fn transport_left(&self, link: &Link) -> Option<&Transport> {
        let (left, transport) = self.left(|view| view == link.view)?;
        ((&left.recipe, &left.maze) == (&link.recipe, &link.maze)).then_some(transport)
    }
}
