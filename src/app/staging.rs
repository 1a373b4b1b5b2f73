//! Keeping the stage in step with the link, and recovering when a link cannot be shown.

use std::cell::Cell;
use std::rc::Rc;

use super::App;
use super::camera::Camera;
use super::patches::flag;
use super::stage::{Built, Order, Refusal, Stage, build, long_run};
use crate::maze::Pins;
use crate::recipe::{LONG_RUN, Link, MAX_PAGE_CELLS, Moment, Recipe};
use crate::task::{Budget, Task, pause};
use crate::timeline::Transport;

/// A stage with more cells than this is dropped before the next is built, to bound memory.
const MOST_KEPT_CELLS: u32 = 1 << 20;

/// About what a stage takes, with its floods.
const BYTES_A_CELL: usize = 28;

/// Memory is slow the first time that it is touched, and WebAssembly keeps what it frees. Touching
/// it a little at a time, ahead of need, keeps that cost out of any one frame.
async fn touch_memory(bytes: usize) {
    let mut ground = Vec::with_capacity(bytes);
    while ground.len() < bytes {
        ground.resize(bytes.min(ground.len() + (1 << 18)), 1_u8);
        std::hint::black_box(&ground);
        pause().await;
    }
}

#[derive(Default)]
pub(super) struct Staging {
    pub built: Option<Built>,
    /// Whether the link has changed since building last began.
    pub wanted: bool,
    /// See [`Order::pins`].
    pub pins: Option<Pins>,
    /// What to go back to if the link cannot be shown. A link from outside is mended instead.
    pub before: Option<(Link, Transport)>,
    building: Task<Result<Built, Refusal>>,
    /// The most bytes that [`touch_memory`] has been through.
    touched: Rc<Cell<usize>>,
}

impl Staging {
    pub(super) fn stage(&self) -> Option<&dyn Stage> {
        self.built.as_ref().map(|built| &*built.stage)
    }

    /// The stage, if it is the link's own.
    pub(super) fn current(&mut self) -> Option<&mut Built> {
        let pending = self.is_pending();
        self.built.as_mut().filter(|_| !pending)
    }

    pub(super) fn is_building(&self) -> bool {
        self.building.is_busy()
    }

    pub(super) fn is_pending(&self) -> bool {
        self.wanted || self.is_building()
    }
}

impl App {
    /// Takes on a changed link, and asks for its stage.
    pub(super) fn restage(&mut self, link: Link) {
        let old = std::mem::replace(&mut self.link, link);
        if !self.staging.is_pending() {
            self.staging.before = Some((old, self.transport.clone()));
        }
        self.staging.wanted = true;
    }

    /// Begins to build the link's stage, cancelling any that was being built.
    pub(super) fn begin_building(&mut self) {
        let (link, staging) = (&self.link, &mut self.staging);
        let same = |built: &&Built| (&built.link.recipe, &built.link.maze) == (&link.recipe, &link.maze);
        let known = staging.built.as_ref().filter(same).and_then(|built| built.stage.puzzle().cloned());
        staging.built.take_if(|built| built.stage.grid().is_some_and(|grid| grid.len() > MOST_KEPT_CELLS));
        let order = Order { link: link.clone(), known, pins: staging.pins, painting: self.painting };
        let cells = link.recipe.cell_count() * u64::from(link.lanes());
        let (bytes, touched) =
            (cells.min(MAX_PAGE_CELLS.into()) as usize * BYTES_A_CELL, staging.touched.clone());
        staging.wanted = false;
        staging.building = Task::new(async move {
            if bytes > touched.get() {
                touch_memory(bytes).await;
                touched.set(bytes);
            }
            build(order).await
        });
    }

    pub(super) fn go_on_building(&mut self, budget: Budget) {
        match self.staging.building.work(budget) {
            Some(Ok(built)) => self.put_on(built),
            Some(Err(refusal)) => self.recover(&refusal),
            None => {}
        }
    }

    fn put_on(&mut self, mut built: Built) {
        let (ends, view) = (built.link.recipe.ends, built.link.view);
        self.link.recipe.ends = ends;
        built.link.overlays.clone_from(&self.link.overlays);
        if let Some(grid) = built.stage.grid() {
            let camera = Camera::new(grid, grid.bounds());
            let same_view = self.staging.built.as_ref().is_none_or(|old| old.link.view == view);
            self.screen.camera = if same_view { camera.or_kept(self.screen.camera) } else { camera };
            if built.link.maze.is_none() && !built.link.recipe.algorithm.is_labyrinth() {
                self.staging.pins = self.staging.pins.or_else(|| ends.pins(grid));
            }
        }
        for (key, on) in [("run-on", self.run_on), ("calm", self.calm)] {
            // Only the game has a use for these, and no stage refuses them.
            let _ = built.stage.control(key, &flag(on), &self.link);
        }
        if built.steps > LONG_RUN {
            self.transport.go(Moment::Step(0));
            self.notify(&long_run(built.steps, "Play or Finish starts it anyway, and Pause stops it."));
        }
        self.staging.built = Some(built);
        self.screen.forget();
        self.approach();
    }

    fn recover(&mut self, Refusal { key, fallback, error }: &Refusal) {
        self.painting = false;
        self.staging.wanted = true;
        if let Some((link, transport)) = self.staging.before.take() {
            (self.link, self.transport) = (link, transport);
            self.staging.wanted = self
                .staging
                .built
                .as_ref()
                .is_none_or(|built| built.link != self.link || built.stage.mask().is_some());
            return self.notify(&error.to_string());
        }
        let refused = self.link.clone();
        if self.link.set(key, fallback).is_err() || self.link == refused {
            self.link = Link::new(Recipe::new(refused.recipe.seed));
        }
        self.report_link_problem(&format!("{key}: {}", error.to_string().trim_start_matches("ends: ")));
    }
}
