//! Links and files coming in, and the link going out.

use super::App;
use crate::recipe::{Link, MAX_PAGE_CELLS, Moment, View};

/// The most that servers can be expected to take, less room for the site's own address.
const LONGEST_QUERY: usize = 7800;

/// Stands in the address bar for a maze that does not fit in it.
const TOO_LARGE: &str = "v=1&maze=too-large";

const LINK_PROBLEMS: &str = "Part of this link could not be used, and the rest was kept.";

impl App {
    /// Shows what an address names, mending what it can.
    pub(crate) fn open(&mut self, address: &str) {
        let (mut link, problems) = Link::read(address, (self.fresh_seed)(), MAX_PAGE_CELLS);
        self.notice.clear();
        if address.ends_with(TOO_LARGE) {
            link.maze = None;
            self.notify("That maze was too large for a link, so this is another. Open its file to see it.");
        }
        for problem in &problems {
            self.report_link_problem(problem);
        }
        match std::mem::take(&mut link.moment) {
            Moment::Playing => self.begin(),
            moment => self.transport.go(moment),
        }
        self.aspect = (link.recipe.width, link.recipe.height);
        (self.link, self.painting, self.record) = (link, false, String::new());
        (self.own_size, self.untyped) = (None, None);
        (self.staging.wanted, self.staging.before, self.staging.pins) = (true, None, None);
        self.screen.camera = self.screen.camera.fitted();
    }

    pub(super) fn report_link_problem(&mut self, problem: &str) {
        let earlier = if self.notice.starts_with(LINK_PROBLEMS) { &self.notice } else { LINK_PROBLEMS };
        // A link can repeat a bad key without end; a few reasons are all that anyone reads.
        if earlier.lines().count() <= 8 {
            self.notify(&format!("{earlier}\n{problem}"));
        }
    }

    /// Plays from the start, or shows the result to someone who has asked for less motion.
    pub(super) fn begin(&mut self) {
        self.transport.go(if self.calm { Moment::End } else { Moment::Playing });
    }

    /// Follows a link from within the page, so that Back returns here.
    pub(crate) fn visit(&mut self, address: &str) {
        self.depart();
        self.open(address);
    }

    /// Shows a maze read from a file. `record` is the file's recipe or seed as a query; where that
    /// recipe makes this very maze, `packed` is empty and the recipe is opened instead.
    pub(crate) fn load(&mut self, packed: &str, record: &str, note: &str) {
        let view =
            if matches!(self.link.view, View::Solve | View::Play) { self.link.view } else { View::Carve };
        let mut link = Link { maze: Some(packed.to_owned()), view, ..self.link.clone() };
        if packed.is_empty() {
            link = Link {
                maze: None,
                recipe: Link::read(record, (self.fresh_seed)(), MAX_PAGE_CELLS).0.recipe,
                ..link
            };
            (self.aspect, self.staging.pins) = ((link.recipe.width, link.recipe.height), None);
        }
        self.depart();
        self.restage(link);
        self.transport.go(Moment::End);
        (self.painting, self.parked, self.record) = (false, None, record.to_owned());
        self.notify(note);
    }

    /// What exports are made from: a recipe as a query, and the packed maze if it is a loaded one.
    pub(crate) fn subject(&self) -> (String, String) {
        match &self.link.maze {
            Some(packed) => (self.record.clone(), packed.clone()),
            None => (self.link.recipe.to_string(), String::new()),
        }
    }

    /// Marks this moment as one that Back should return to.
    pub(super) fn depart(&mut self) {
        self.departure = self.departure.take().or_else(|| Some(self.query()));
    }

    /// The link that was left for the present one, once.
    pub(crate) fn take_departure(&mut self) -> Option<String> {
        self.departure.take()
    }

    /// The link to what is on show, however long.
    pub(crate) fn query(&self) -> String {
        let timed = match self.link.view {
            View::Carve | View::Race => self.link.maze.is_none(),
            view => view == View::Solve,
        };
        let moment = if timed { self.transport.moment() } else { Moment::Playing };
        Link { moment, ..self.link.clone() }.to_string()
    }

    /// The query if an address can hold it, or else what to put there in its place.
    pub(crate) fn fit(query: &str) -> Result<&str, &'static str> {
        if query.len() <= LONGEST_QUERY { Ok(query) } else { Err(TOO_LARGE) }
    }
}
