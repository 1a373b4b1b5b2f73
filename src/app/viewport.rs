//! What depends on the size of the canvas or of the chart.

use kurbo::Size;

use super::App;
use super::command::{Command, TransportCommand};
use super::figure::{Figure, plot_area};
use super::place::Tool;
use super::stage::Stage;
use crate::recipe::View;

/// The least size of a cell in a game, in CSS pixels.
const PLAYABLE_CELL: f64 = 20.0;

impl App {
    /// Takes the canvas's new size in device pixels, and how many of them make a CSS pixel.
    pub(crate) fn resize(&mut self, size: Size, ratio: f64) {
        (self.screen.size, self.screen.ratio) = (size, ratio);
        self.screen.wipe();
        self.approach();
    }

    /// In a game, comes close enough to the player, and the player's floor, to play.
    pub(super) fn approach(&mut self) {
        let stage =
            self.staging.stage().filter(|_| self.place.tool == Tool::Pan && !self.screen.size.is_zero_area());
        if let Some((focus, grid)) = stage.and_then(|stage| stage.focus().zip(stage.grid())) {
            let (pane, floor) = (self.screen.size.to_rect(), grid.bounds_of_floor_at(focus));
            self.screen.camera = self.screen.camera.fitted();
            self.screen.camera.fill_with(pane, floor);
            self.screen.camera.come_close(pane, PLAYABLE_CELL * self.screen.ratio);
            self.screen.camera.follow(pane, focus, floor);
        }
    }

    /// Whether the view may have a chart.
    pub(crate) fn has_figure(&self) -> bool {
        self.staging.built.as_ref().is_some_and(|built| built.link.view != View::Carve)
    }

    /// The view's chart, at a size in CSS pixels.
    pub(crate) fn figure(&self, size: Size) -> Option<Figure> {
        self.on_show().and_then(|(stage, context)| stage.figure(size, context))
    }

    /// Seeks to the step at `x` on the race's chart.
    pub(crate) fn seek_on_chart(&mut self, x: f64, size: Size) {
        let (area, clock) = (plot_area(size), self.staging.stage().and_then(Stage::clock));
        if let Some(clock) = clock {
            let step = ((x - area.x0) / area.width() * clock.length as f64) as u64;
            self.act(Ok(Command::Transport(TransportCommand::Seek(step))), true);
        }
    }
}
