//! A cube or a sphere on show: following the walker, and unfolding into the flat drawing.

use mazewright::grid::Pose;
use mazewright::link::{Link, View};

use super::Viewer;
use crate::stages::Status;
use crate::state::session::Session;

/// How long unfolding takes.
const SECONDS: f64 = 1.3;
/// How fast the solid turns to face a player: the share of the way that it goes in a second, at its first pace.
const EAGERNESS: f64 = 6.0;
/// How long the solid stays as the user left it, in milliseconds, before it follows a walker again.
const RESPITE: f64 = 3000.0;

#[derive(Default)]
pub struct Turning {
    /// How far the unfolding has got, from 0 to 1, at an even pace.
    progress: f64,
    /// When the user last turned the solid.
    held_at: Option<f64>,
    /// The cell that each lane last followed, and whether the solid is still on its way there.
    followed: [(Option<u32>, bool); 4],
}

impl Viewer {
    /// Holds the solids as a link that has just been opened says, with no animation.
    pub fn open_turned(&mut self, link: &Link) {
        let mut pose = link.turn.map_or_else(Pose::default, Pose::of_degrees);
        pose.flatness = link.shows_net().into();
        self.turning = Turning { progress: pose.flatness, ..Turning::default() };
        (self.screen.poses, self.screen.was_turned) = ([pose; 4], link.turn.is_some());
    }

    /// How the first lane's solid is turned, if there is one on show.
    pub fn degrees(&self) -> Option<[i16; 3]> {
        let pose = self.screen.poses[0];
        self.staging.grid().filter(|grid| grid.is_solid() && pose.flatness < 1.0).map(|_| pose.degrees())
    }

    /// Folds and turns each lane's solid for one frame.
    pub(super) fn turn(&mut self, Session { place, playback, .. }: &Session, now: f64, seconds: f64) {
        let Some(picture) = self.staging.picture().filter(|picture| picture.grid().is_solid()) else {
            self.turning.progress = place.link.shows_net().into();
            return;
        };
        let (grid, turning, before) = (picture.grid(), &mut self.turning, self.screen.poses);
        let (is_flat, step) = (place.link.shows_net(), if playback.calm { 1.0 } else { seconds / SECONDS });
        turning.progress = (turning.progress + if is_flat { step } else { -step }).clamp(0.0, 1.0);
        let flatness = turning.progress * turning.progress * (3.0 - 2.0 * turning.progress);
        let mut is_moving = if is_flat { turning.progress < 1.0 } else { turning.progress > 0.0 };
        if std::mem::take(&mut self.screen.was_turned) {
            turning.held_at = Some(now);
            turning.followed.iter_mut().for_each(|followed| followed.1 = false);
        }
        let cursor = picture.focus().and_then(|point| Some(grid.layout().probe(point)?.cell));
        let may_follow = place.link.view != View::Play
            && !playback.calm
            && turning.held_at.is_none_or(|then| now - then > RESPITE);
        let scenes = picture.scenes(&self.overlays, &self.palette);
        for ((scene, pose), followed) in scenes.iter().zip(&mut self.screen.poses).zip(&mut turning.followed)
        {
            pose.flatness = flatness;
            let cell = cursor.or_else(|| scene.walker().filter(|_| may_follow));
            let is_on_its_way =
                (std::mem::replace(&mut followed.0, cell) != cell || followed.1) && flatness <= 0.0;
            followed.1 = cell.filter(|_| is_on_its_way).is_some_and(|cell| match cursor {
                None => pose.follow(grid, cell, seconds),
                // With less motion, the solid stays still until the player would be lost round the side.
                Some(_) if playback.calm => !pose.is_facing(grid, cell) && pose.face(grid, cell, 1.0),
                Some(_) => pose.face(grid, cell, EAGERNESS * seconds),
            });
            is_moving |= followed.1;
        }
        if self.screen.poses[0].flatness.to_bits() != before[0].flatness.to_bits() {
            self.screen.frame(grid);
            // A tree may be waiting for the solid to lie flat.
            is_moving = true;
        }
        let report = &mut self.pace.report;
        report.busy |= is_moving;
        if is_moving && report.status == Status::Done {
            report.status = Status::Measuring;
        }
    }
}
