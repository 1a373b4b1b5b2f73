//! What was left: for Back, for coming back to a view, and for undoing a change that is refused.

use super::place::Place;
use crate::carve::Algorithm;
use crate::maze::Stats;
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
    /// The place from before a slider was pressed, and the stats that it was compared with.
    pub before_hold: Option<(Place, Option<Stats>)>,
    /// Each view as it was left, the latest first.
    views: Vec<(Link, Transport)>,
    pub algorithms: Algorithms,
}

/// The algorithms that a link may not name. Each entry keeps them, so that they outlast a reload.
#[derive(Default)]
pub(super) struct Algorithms {
    /// The race's lanes, or none if it has not been opened.
    pub lanes: Vec<Algorithm>,
    /// That of the other views.
    pub shared: Option<Algorithm>,
    /// The last of theirs that was no labyrinth.
    pub before_labyrinth: Option<Algorithm>,
}

impl History {
    /// Notes what is left in going from one link to another.
    pub(super) fn leave(&mut self, from: &Link, to: &Link, transport: &Transport) {
        if from.view != to.view {
            self.views.retain(|(link, _)| link.view != from.view);
            self.views.insert(0, (from.clone(), transport.clone()));
        }
        let (algorithm, kept) = (from.recipe.algorithm, &mut self.algorithms);
        if from.view == View::Race {
            kept.lanes = [&[algorithm], from.rivals.as_slice()].concat();
        } else if to.view == View::Race || to.recipe.algorithm.is_labyrinth() {
            kept.shared = Some(algorithm);
            kept.before_labyrinth =
                kept.shared.filter(|_| !algorithm.is_labyrinth()).or(kept.before_labyrinth);
        }
    }

    /// The algorithm to return to from a labyrinth.
    pub(super) fn before_labyrinth(&self) -> Algorithm {
        self.algorithms.before_labyrinth.unwrap_or(Algorithm::Backtracker)
    }

    fn left(&self, view: View) -> Option<&(Link, Transport)> {
        self.views.iter().find(|(link, _)| link.view == view)
    }

    /// Gives a link that has come from another view the settings that its own was left with. The race
    /// has its own first lane, and the other views share an algorithm.
    pub(super) fn come_back(&self, link: &mut Link, from: View) {
        let form = link.recipe.form();
        let is_able = |algorithm: &Algorithm| algorithm.check(form).is_ok();
        match (link.view, self.left(link.view), self.algorithms.lanes.as_slice()) {
            (View::Race, _, lanes @ [own, rivals @ ..])
                if !rivals.is_empty() && lanes.iter().all(is_able) =>
            {
                (link.recipe.algorithm, link.rivals) = (*own, rivals.to_vec());
            }
            (View::Race, ..) => {
                link.recipe.algorithm = Algorithm::AldousBroder;
                if !link.rivals.iter().all(is_able) {
                    link.rivals = vec![Algorithm::Wilson];
                }
                link.rivals
                    .iter_mut()
                    .filter(|rival| **rival == Algorithm::AldousBroder)
                    .for_each(|rival| *rival = Algorithm::Wilson);
            }
            (View::Solve, Some((left, _)), _) => {
                (link.solver, link.solvers, link.hand) = (left.solver, left.solvers.clone(), left.hand);
            }
            (View::Lab, Some((left, _)), _) => link.study = left.study,
            _ => {}
        }
        if let Some(shared) = self.algorithms.shared.filter(|shared| from == View::Race && is_able(shared)) {
            link.recipe.algorithm = shared;
        }
    }

    /// Where a view's run was left, if it was of this very maze.
    pub(super) fn transport_left(&self, link: &Link) -> Option<&Transport> {
        let (left, transport) = self.left(link.view)?;
        ((&left.recipe, &left.maze) == (&link.recipe, &link.maze)).then_some(transport)
    }
}
