//! How a maze is drawn and coloured.

use super::{Link, Overlay, View};
use crate::text::keyed;

keyed! {
    /// How the cells of a maze are drawn.
    #[derive(Default)]
    pub enum Look {
        /// Lines for the walls.
        #[default]
        Walls = "walls",
        /// Lines for the passages, and no walls.
        Ribbons = "ribbons",
        /// Cells of colour, and no lines.
        Solid = "solid",
    }
}

keyed! {
    /// A scale of colours. Links and flags call it `palette`.
    #[derive(Default)]
    pub enum Scheme {
        /// Purple through green to yellow, with walls in the theme's own ink.
        #[default]
        Viridis = "viridis",
        /// Indigo through pink to gold.
        Dusk = "dusk",
        /// Plum through red to straw.
        Ember = "ember",
        /// Navy through teal to pale green.
        Ocean = "ocean",
        /// Greys.
        Graphite = "graphite",
    }
}

impl Link {
    /// The look that the view is drawn in. A solver or a player must see the way, so for them solid colour has walls.
    pub fn drawn_look(&self) -> Look {
        match (self.look, self.view) {
            (Look::Solid, View::Solve | View::Play) => Look::Walls,
            (look, _) => look,
        }
    }

    /// Whether a cube or a sphere is laid flat. A tree hangs from the flat drawing.
    pub fn shows_net(&self) -> bool {
        let shows = |overlay| self.overlays.contains(&overlay);
        shows(Overlay::Net)
            || shows(Overlay::Tree)
                && shows(Overlay::Unfolded)
                && matches!(self.view, View::Carve | View::Race)
    }

    /// Whether the view shows a carving, so that its cells have ages.
    pub fn has_ages(&self) -> bool {
        self.has_carving() && matches!(self.view, View::Carve | View::Race)
    }

    /// Whether the view shows a carving whose walls have weights.
    pub fn has_weights(&self) -> bool {
        let own = self.maze.is_none().then_some(&self.recipe.algorithm);
        self.has_ages() && self.racing().iter().chain(own).any(|algorithm| algorithm.has_weights())
    }

    /// Whether the view shows a search, which has numbers and a queue.
    pub fn has_search(&self) -> bool {
        self.view == View::Solve && self.all_solvers().iter().any(|solver| solver.is_search())
    }

    /// The overlays that are drawn. Distance wins over age, and solid colour with neither takes age if it can.
    pub fn drawn_overlays(&self) -> Vec<Overlay> {
        let mut overlays = self.overlays.clone();
        overlays.retain(|overlay| match overlay {
            Overlay::Weights => self.has_weights(),
            Overlay::Numbers | Overlay::Queue => self.has_search(),
            _ => true,
        });
        if !self.has_ages() || overlays.contains(&Overlay::Flood) {
            overlays.retain(|&overlay| overlay != Overlay::Age);
        }
        let is_coloured = overlays.iter().any(|overlay| matches!(overlay, Overlay::Age | Overlay::Flood));
        let fallback = if self.has_ages() { Overlay::Age } else { Overlay::Flood };
        overlays.extend((self.drawn_look() == Look::Solid && !is_coloured).then_some(fallback));
        overlays
    }
}
