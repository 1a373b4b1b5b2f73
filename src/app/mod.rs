//! The page's state and logic, with no browser in it.
//!
//! A control, a key or a gesture is parsed once into a [`command::Command`]. Most commands give a new
//! [`Place`], from which a stage is built. Each [frame](App::frame) does a budget of work and paints a
//! [`Surface`], and [`Patches`] then say what the document should show.

mod address;
mod camera;
mod command;
mod comparison;
mod effort;
mod ending;
mod entry;
mod experiments;
mod figure;
mod frame;
mod history;
mod images;
mod keys;
mod lesson;
mod messages;
mod obey;
mod pace;
mod painter;
mod patches;
mod place;
mod playback;
mod pointer;
mod print;
mod rest;
mod screen;
mod settings_view;
mod sharing;
mod size;
mod stage;
mod staging;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod unfolding;
mod view;
mod viewport;

#[cfg(feature = "web")]
pub(crate) use {
    address::fit,
    figure::Label,
    pace::Wake,
    painter::Surface,
    patches::{Patch, Patches, Prop},
    print::{print, print_size},
    sharing::offers,
    stage::PointerPhase,
    view::patches,
};

use crate::draw::{Palette, Scene};
use crate::grid::Cell;
use crate::maze::Ends;
use crate::random::Seed;
use crate::recipe::{Link, Recipe, View};
use place::Place;
use stage::{Stage, ViewContext};

pub(crate) struct App {
    place: Place,
    history: history::History,
    playback: playback::Playback,
    staging: staging::Staging,
    pace: pace::Pace,
    screen: screen::Screen,
    palette: Palette,
    pointers: pointer::Pointers,
    messages: messages::Messages,
    experiments: experiments::Experiments,
    images: images::Images,
    comparison: comparison::Comparison,
    effort: effort::Effort,
    ending: ending::Ending,
    unfolding: unfolding::Unfolding,
    /// Whether a move in a game runs on to the next junction.
    run_on: bool,
    fresh_seed: fn() -> Seed,
}

impl App {
    /// The page as it opens at an address. It is `calm` for someone who has asked for less motion.
    pub(crate) fn new(address: &str, calm: bool, fresh_seed: fn() -> Seed) -> Self {
        let mut app = Self {
            place: Place::new(Link::new(Recipe::new(Seed::from(0)))),
            history: history::History::default(),
            playback: playback::Playback::new(calm),
            staging: staging::Staging::default(),
            pace: pace::Pace::default(),
            screen: screen::Screen::new(),
            palette: Palette::new(false),
            pointers: pointer::Pointers::default(),
            messages: messages::Messages::default(),
            experiments: experiments::Experiments::default(),
            images: images::Images::default(),
            comparison: comparison::Comparison::default(),
            effort: effort::Effort::default(),
            ending: ending::Ending::default(),
            unfolding: unfolding::Unfolding::default(),
            run_on: false,
            fresh_seed,
        };
        app.history.algorithms = entry::algorithms(address);
        app.arrive(address);
        app.ending = ending::Ending::of(&app.link());
        app
    }

    /// Puts a message on show, as a sentence.
    pub(crate) fn notify(&mut self, message: &str) {
        self.messages.notify(message);
    }

    pub(crate) fn set_dark(&mut self, dark: bool) {
        self.palette = Palette::new(dark);
        self.screen.wipe();
    }

    /// A table of the view's, as CSV.
    pub(crate) fn table(&self, name: &str) -> Option<String> {
        self.staging.stage()?.csv(name, &self.experiments)
    }

    /// What to ask the lab's worker now, if anything.
    pub(crate) fn next_request(&mut self) -> Option<String> {
        let wanted = self.staging.stage().map(Stage::requests).unwrap_or_default();
        self.experiments.next_request(wanted).map(|request| request.0)
    }

    /// Takes the worker's answer, or the reason why there is none.
    pub(crate) fn hear(&mut self, answer: Result<&str, &str>) {
        self.experiments.hear(answer);
        self.pace.unsettled = true;
        if let Err(reason) = answer {
            self.messages.notify(reason);
        }
    }

    /// The stage on show, and what it needs to show itself.
    fn on_show(&self) -> Option<(&dyn Stage, ViewContext<'_>)> {
        let built = self.staging.built.as_ref()?;
        let context = ViewContext {
            link: &built.link,
            title: if self.place.edited.is_some() { "Edited maze" } else { "Loaded maze" },
            overlays: &self.place.link.overlays,
            palette: &self.palette,
            screen: &self.screen,
            experiments: &self.experiments,
        };
        Some((&*built.stage, context))
    }

    /// What each lane shows.
    fn scenes(&self) -> Vec<Scene<'_>> {
        let scenes = self.staging.stage().map(|stage| stage.scenes(&self.place.link.overlays, &self.palette));
        scenes.into_iter().flatten().map(|scene| self.unfolding.dress(scene)).collect()
    }

    fn shows_tree(&self) -> bool {
        self.scenes().iter().any(|scene| scene.tree.is_some())
    }

    /// Whether the view is one in which the tree can be unfolded.
    fn may_unfold(&self) -> bool {
        self.place.tool == place::Tool::Pan && matches!(self.place.link.view, View::Carve | View::Race)
    }

    /// The cells of the start and the goal, if they are known.
    fn ends(&self) -> Option<[Cell; 2]> {
        match self.place.link.recipe.ends {
            Ends::Cells(start, goal) if self.place.can_move_ends() => Some([start, goal]),
            _ => self.staging.stage()?.puzzle().map(|puzzle| puzzle.ends().map(|end| end.cell)),
        }
    }
}
