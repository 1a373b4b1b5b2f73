//! Asking for the rest of the code: all that the opening screen does not use.

use super::App;
use super::place::Place;
use super::stage::Stage;
use crate::lab_worker::Request;
use crate::recipe::{Link, Overlay};

/// Whether the code that the first load lacks is at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rest {
    #[default]
    Absent,
    Asked,
    /// It is asked for again when the place next changes.
    Failed,
    Ready,
}

impl App {
    /// Whether the code that a link needs is at hand.
    pub(crate) fn can_run(&self, link: &Link) -> bool {
        !self.staging.lacks_code_for(&Place::new(link.clone()))
    }

    /// Whether the place waits for code that could not be fetched.
    pub(super) fn is_stranded(&self) -> bool {
        self.staging.rest == Rest::Failed && self.staging.lacks_code_for(&self.place)
    }

    /// Says, once, that the code that the first load lacks should be fetched.
    pub(crate) fn asks_for_the_rest(&mut self) -> bool {
        let narration = self.staging.stage().and_then(Stage::narration);
        let is_lacking = self.staging.lacks_code_for(&self.place)
            || self.effort.is_searching()
            || self.experiments.get(&Request::guide()).is_some()
            || narration.is_some_and(|it| it.lacks_code);
        let asks = self.staging.rest == Rest::Absent && is_lacking;
        if asks {
            self.staging.rest = Rest::Asked;
        }
        asks
    }

    /// Takes it that that code has come, or else why not. A link is kept, so that a reload can try again.
    pub(crate) fn hear_of_the_rest(&mut self, failure: Option<&str>) {
        self.staging.rest = if failure.is_some() { Rest::Failed } else { Rest::Ready };
        let Some(failure) = failure else { return };
        self.effort.give_up();
        if self.staging.lacks_code_for(&self.place) {
            if let Some((place, transport)) = self.history.fallback.take().filter(|_| self.staging.wanted) {
                (self.place, self.playback.transport) = (place, transport);
            } else if self.staging.built.is_some() {
                self.place.link.overlays.retain(|&overlay| overlay != Overlay::Tree);
            }
        }
        self.notify(failure);
    }
}
