//! Links and files coming in, and the link going out.

use super::ending::Ending;
use super::place::{Place, Tool};
use super::sharing::is_timed;
use super::stage::Stage;
use super::{App, entry, lesson};
use crate::grid::Wrap;
use crate::lab_worker::Request;
use crate::maze::Ends;
use crate::recipe::address::doubts;
use crate::recipe::{LONGEST_ADDRESS, Link, MAX_PAGE_CELLS, Mode, Moment, Overlay, Recipe, View};

/// Stands in the address bar for a maze that does not fit in it.
const TOO_LARGE: &str = "v=1&maze=too-large";

/// The query if an address can hold it after the `site`'s own part, or else what to put there instead.
pub(crate) fn fit<'a>(site: &str, query: &'a str) -> Result<&'a str, &'static str> {
    if site.len() + 1 + query.len() <= LONGEST_ADDRESS { Ok(query) } else { Err(TOO_LARGE) }
}

impl App {
    /// Shows what an address or an entry of the history names, mending what it can.
    pub(crate) fn open(&mut self, address: &str) {
        let (left, transport) = (self.place.link.clone(), self.playback.transport.clone());
        self.arrive(address);
        self.history.leave(&left, &self.place.link, &transport);
    }

    pub(super) fn arrive(&mut self, address: &str) {
        let address = &lesson::with_example(address);
        let (mut link, mut problems) = Link::mend(address, (self.fresh_seed)(), MAX_PAGE_CELLS);
        problems.extend(lesson::mend(&mut link));
        self.messages.notify("");
        if address.ends_with(TOO_LARGE) {
            link.maze = None;
            self.notify("That maze was too large for a link, so this is another. Open its file to see it.");
        }
        for problem in &problems {
            self.messages.report(problem);
        }
        for doubt in doubts(address) {
            self.messages.add(&doubt);
        }
        self.playback.open(std::mem::take(&mut link.moment), link.speed.take());
        (self.comparison.before, self.ending) = (None, Ending::Over);
        self.place = entry::read(link, address);
        (self.history.fallback, self.history.before_typing) = (None, None);
        self.staging.want();
        self.screen.camera = self.screen.camera.fitted();
    }

    /// Follows a link from within the page, so that Back returns here.
    pub(crate) fn visit(&mut self, address: &str) {
        self.depart();
        self.open(address.split('#').next().unwrap_or_default());
    }

    /// Shows a maze read from a file. `record` is the file's recipe or seed as a query; where that
    /// recipe makes this very maze, `packed` is empty and the recipe is opened instead.
    pub(crate) fn load(&mut self, packed: &str, record: &str, note: &str) {
        self.depart();
        let mut place = if packed.is_empty() {
            let recipe = Link::read(record, (self.fresh_seed)(), MAX_PAGE_CELLS).0.recipe;
            Place::new(Link { maze: None, recipe, ..self.place.link.clone() })
        } else {
            let mut place = self.place.clone();
            (place.link.maze, place.record) = (Some(packed.to_owned()), record.to_owned());
            (place.tool, place.edited) = (Tool::Pan, None);
            if place.link.has_quest() {
                place.link.recipe.rules.mode = Mode::Quest;
            }
            place
        };
        let has_steps = place.link.has_steps();
        if !(matches!(place.link.view, View::Solve | View::Play)
            || has_steps && place.link.view == View::Race)
        {
            place.link.view = View::Carve;
        }
        self.restage(place);
        (self.comparison.before, self.ending) = (None, Ending::Over);
        if has_steps {
            self.playback.begin();
        } else {
            self.playback.go(Moment::End);
        }
        self.notify(note);
    }

    /// Opens the lab on a file of many mazes: the recipe of their grid, and what was found of them.
    pub(crate) fn load_sample(&mut self, ground: &str, findings: &str) {
        self.visit(&format!("{ground}&view=lab&lab=file"));
        self.experiments.keep_file(Request::study(&self.place.link), findings);
    }

    /// What exports are made from: a recipe as a query, and the packed maze if it is a loaded one.
    pub(crate) fn subject(&self) -> (String, String) {
        match &self.place.link.maze {
            Some(packed) => (self.place.record.clone(), packed.clone()),
            None => (self.place.link.recipe.to_string(), String::new()),
        }
    }

    /// The recipe with its ends in the outer wall, if that is what a print should be offered.
    pub(crate) fn recipe_with_doors(&self) -> Option<String> {
        let recipe = &self.place.link.recipe;
        let lacks_a_rule =
            self.place.can_move_ends() && recipe.ends == Ends::Farthest && recipe.wrap != Wrap::Torus;
        lacks_a_rule.then(|| Recipe { ends: Ends::Rim, ..recipe.clone() }.to_string())
    }

    /// Marks this moment as one that Back should return to.
    pub(super) fn depart(&mut self) {
        let entry = self.entry();
        self.history.departures.push(entry);
    }

    /// The entries that have been left since this was last asked, oldest first.
    pub(crate) fn take_departures(&mut self) -> Vec<String> {
        std::mem::take(&mut self.history.departures)
    }

    /// The present place, as an entry of the history. Its link ends at the first `#`.
    pub(crate) fn entry(&mut self) -> String {
        self.keep_work();
        entry::write(&self.place, &self.history.algorithms, &self.query())
    }

    /// The link to what is on show, with its moment and its speed.
    pub(crate) fn link(&self) -> Link {
        let (link, transport) = (self.place.link.clone(), &self.playback.transport);
        if !is_timed(&link) {
            return link;
        }
        let length = self.staging.stage().and_then(Stage::clock).map_or(0, |clock| clock.length);
        Link { moment: transport.moment(), speed: transport.chosen_rate(length), ..link }
    }

    /// The keys that have an export show what the page does, if that is more than the finished maze.
    pub(crate) fn view_keys(&self) -> Option<String> {
        let mut link = self.link();
        link.overlays
            .retain(|overlay| overlay.is_drawn() && (*overlay != Overlay::Tree || self.shows_tree()));
        let is_plain =
            link.view == View::Carve && link.overlays.is_empty() && !matches!(link.moment, Moment::Step(_));
        let is_drawn = !matches!(link.view, View::Play | View::Lab) && self.place.tool != Tool::Paint;
        let cells = u64::from(self.staging.stage()?.grid()?.len()) * u64::from(link.lanes());
        let query =
            Link { maze: None, embed: false, lesson: None, present: false, speed: None, ..link }.to_string();
        let keys = query.get(query.rfind("&view=")? + 1..)?;
        (is_drawn && !is_plain && cells <= Link::MOST_DRAWN_CELLS).then(|| keys.to_owned())
    }

    /// That link's query, however long.
    pub(crate) fn query(&self) -> String {
        self.link().to_string()
    }
}
