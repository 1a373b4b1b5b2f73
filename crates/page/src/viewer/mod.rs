//! Displays the session: builds the stage for the current place, then updates and paints it frame by frame.

mod effort;
mod frame;
mod looping;
mod pace;
mod staging;
mod stills;
mod turning;
mod unfolding;

use kurbo::Size;
use mazewright::Ends;
use mazewright::draw::{Palette, Scene};
use mazewright::link::{Look, Overlay, Scheme, View};

pub use pace::Wake;
pub use staging::Staging;

use crate::canvas::screen::Screen;
use crate::stages::{Picture, Stage, Status, ViewContext};
use crate::state::experiments::Experiments;
use crate::state::place::{Place, Tool};
use crate::state::session::{Effect, OnShow, Session};

/// The least size of a cell in a game, in CSS pixels.
const PLAYABLE_CELL: f64 = 20.0;

/// How much larger the lanes' headings and the charts are drawn for a room. The stylesheet has it too.
const LARGE_TYPE: f64 = 1.5;

#[derive(Default)]
pub struct Viewer {
    pub staging: Staging,
    pub screen: Screen,
    pub palette: Palette,
    /// Whether the theme is the dark one.
    pub dark: bool,
    /// The theme, the look and the scheme that `palette` was made for.
    style: (bool, Look, Scheme),
    /// The overlays that are drawn.
    overlays: Vec<Overlay>,
    /// Whether a dialog is in front of the maze.
    pub is_covered: bool,
    pub experiments: Experiments,
    pub effort: effort::Effort,
    pub looping: looping::Looping,
    pub unfolding: unfolding::Unfolding,
    turning: turning::Turning,
    pub pace: pace::Pace,
}

impl Viewer {
    /// Applies the [`Effect`] of a change to the session.
    pub fn follow(&mut self, effect: Effect, place: &Place) {
        self.screen.revision += u64::from(effect == Effect::Repaint);
        if effect >= Effect::Rebuild {
            self.staging.wanted = true;
            self.looping.reset();
        }
        if effect == Effect::Open {
            self.screen.camera = self.screen.camera.fitted();
            self.open_turned(&place.link);
        }
        self.restyle(place);
    }

    /// Brings the palette, the overlays and the size of type into line with the place and the theme.
    pub fn restyle(&mut self, place: &Place) {
        let link = place.drawn_link();
        self.overlays = link.drawn_overlays();
        self.screen.type_scale = if link.present { LARGE_TYPE } else { 1.0 };
        let style = (self.dark, link.drawn_look(), link.scheme);
        if std::mem::replace(&mut self.style, style) != style {
            self.palette = Palette::styled(style.0, style.1, style.2);
            self.screen.wipe();
        }
    }

    /// What the session needs to know of the maze on show.
    pub fn on_show(&self, place: &Place) -> OnShow {
        let ends = match place.link.recipe.ends {
            Ends::Cells(start, goal) if place.can_move_ends() => Some([start, goal]),
            _ => self.staging.puzzle().map(|puzzle| puzzle.ends().map(|end| end.cell)),
        };
        let finals = self.staging.picture().and_then(Picture::finals);
        OnShow { ends, clock: self.staging.clock(), finals, is_stale: self.staging.is_pending() }
    }

    /// The stage on show, and what it needs to describe itself.
    pub fn stage(&self, place: &Place) -> Option<(&dyn Stage, ViewContext<'_>)> {
        let built = self.staging.built.as_ref()?;
        let context = ViewContext {
            link: &built.link,
            title: if place.is_edited() { "Edited maze" } else { "Loaded maze" },
            overlays: &self.overlays,
            palette: &self.palette,
            screen: &self.screen,
            experiments: &self.experiments,
        };
        Some((&*built.stage, context))
    }

    /// What each lane shows.
    pub fn scenes(&self) -> Vec<Scene<'_>> {
        let scenes = self.staging.picture().map(|picture| picture.scenes(&self.overlays, &self.palette));
        let cell_size = self.screen.cell_size(self.staging.lanes());
        scenes
            .into_iter()
            .flatten()
            .map(|scene| self.unfolding.decorate(Scene { cell_size, ..scene }))
            .collect()
    }

    pub fn shows_tree(&self) -> bool {
        self.scenes().iter().any(|scene| scene.tree.is_some())
    }

    /// Sets the canvas's size in device pixels, and the device pixel ratio.
    pub fn resize(&mut self, size: Size, ratio: f64, place: &Place) {
        (self.screen.size, self.screen.ratio) = (size, ratio);
        self.screen.wipe();
        self.zoom_to_the_player(place);
    }

    /// In a game, zooms in on the player's floor until the cells are large enough to play in.
    pub fn zoom_to_the_player(&mut self, place: &Place) {
        let picture = self
            .staging
            .picture()
            .filter(|_| place.link.view == View::Play && !self.screen.size.is_zero_area());
        if let Some((picture, focus)) = picture.and_then(|picture| Some((picture, picture.focus()?))) {
            let grid = picture.grid().posed(self.screen.poses[0]);
            let (pane, floor) = (self.screen.size.to_rect(), grid.bounds_of_floor_at(focus));
            // A solid turns to put the player in its middle.
            let focus = if grid.is_posed() { floor.center() } else { focus };
            self.screen.camera = self.screen.camera.fitted();
            self.screen.camera.fill_with(pane, floor);
            self.screen.camera.come_close(pane, PLAYABLE_CELL * self.screen.ratio);
            self.screen.camera.follow(pane, focus, floor);
        }
    }

    /// Whether there is anything for Pause to stop: a run that is playing, or a long seek.
    pub fn is_moving(&self, session: &Session) -> bool {
        let timed = self.staging.stage().is_none_or(|stage| stage.timed().is_some());
        timed && (session.playback.transport.playing || self.pace.overdue)
    }

    /// Whether building the stage has taken long enough to show the busy indicator.
    pub fn is_slow_to_build(&self) -> bool {
        self.pace.overdue && self.staging.is_pending()
    }

    /// The value of the body's `data-state`.
    pub fn state(&self, session: &Session) -> &'static str {
        let is_pending = self.staging.is_pending();
        match self.pace.report.status {
            _ if session.playback.transport.playing && self.is_moving(session) && !is_pending => "playing",
            Status::Midway if session.place.tool == Tool::Shift && !is_pending => "playing",
            // The stats and the maze are final while colour floods it.
            Status::Done if self.looping.is_flooding() && !self.pace.unsettled => "done",
            _ if self.effort.is_searching() || is_pending || self.pace.unsettled || !self.pace.painted => {
                "working"
            }
            Status::Behind | Status::Measuring => "working",
            Status::Midway => "paused",
            Status::Done => "done",
        }
    }
}
