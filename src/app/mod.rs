//! The page's state and logic, with no browser in it.
//!
//! Events come in as [controls](App::control), keys and pointers. Each [frame](App::frame) does a
//! budget of work and paints a [`Surface`], and a [`Patches`] then says what the document should show.

mod address;
mod announcer;
mod camera;
mod controls;
mod figure;
mod frame;
mod guide;
mod keys;
mod painter;
mod patches;
mod pointer;
mod print;
mod screen;
mod size;
mod stage;
mod staging;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod view;

#[cfg(feature = "web")]
pub(crate) use {
    figure::Label,
    frame::Wake,
    painter::Surface,
    patches::{Patch, Patches, Prop},
    stage::PointerPhase,
};

use crate::carve::Algorithm;
use crate::draw::Palette;
use crate::random::Seed;
use crate::recipe::{Link, Recipe};
use crate::timeline::Transport;

pub(crate) struct App {
    /// What the controls say. Its moment is kept by the transport instead.
    link: Link,
    transport: Transport,
    staging: staging::Staging,
    pace: frame::Pace,
    screen: screen::Screen,
    palette: Palette,
    pointers: pointer::Pointers,
    announcer: announcer::Announcer,
    guide: Vec<guide::Entry>,
    notice: String,
    /// The proportions that the size slider keeps.
    aspect: (u32, u32),
    /// The size that was chosen, while a word or an image has enlarged it.
    own_size: Option<(u32, u32)>,
    /// The link from before a field was typed in, to go back to if what is typed is refused.
    untyped: Option<Link>,
    /// The algorithm that gave up its lane when the race was opened.
    parked: Option<Algorithm>,
    /// A loaded file's own recipe or seed, as a query, to be written into its exports.
    record: String,
    /// The link that was left for another, until the browser's history has taken it.
    departure: Option<String>,
    painting: bool,
    run_on: bool,
    /// Whether the user has asked for less motion.
    calm: bool,
    fresh_seed: fn() -> Seed,
}

impl App {
    /// The page as it opens at an address.
    pub(crate) fn new(address: &str, calm: bool, fresh_seed: fn() -> Seed) -> Self {
        let mut app = Self {
            link: Link::new(Recipe::new(fresh_seed())),
            transport: Transport::default(),
            staging: staging::Staging::default(),
            pace: frame::Pace::default(),
            screen: screen::Screen::new(),
            palette: Palette::new(false),
            pointers: pointer::Pointers::default(),
            announcer: announcer::Announcer::default(),
            guide: Vec::new(),
            notice: String::new(),
            aspect: (1, 1),
            own_size: None,
            untyped: None,
            parked: None,
            record: String::new(),
            departure: None,
            painting: false,
            run_on: false,
            calm,
            fresh_seed,
        };
        app.open(address);
        app
    }

    /// Puts a message on show, as a sentence.
    pub(crate) fn notify(&mut self, message: &str) {
        self.notice = patches::sentence(message);
    }

    pub(crate) fn set_dark(&mut self, dark: bool) {
        self.palette = Palette::new(dark);
        self.screen.wipe();
    }

    /// A table of the view's, as CSV.
    pub(crate) fn table(&self, name: &str) -> Option<String> {
        Some(self.staging.stage()?.table(name)?.csv())
    }
}
