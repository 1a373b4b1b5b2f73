//! Builds the stage for the current place, a little in each frame.

use std::cell::Cell;
use std::rc::Rc;

use mazewright::recipe::MAX_PAGE_CELLS;
use mazewright::task::{Budget, Task, pause};
use mazewright::{Grid, Puzzle};

use crate::stages::{Built, Interactive, Kit, Order, Picture, Refusal, Stage, build};
use crate::state::drawing::Brush;
use crate::state::place::Place;
use crate::state::playback::Clock;

/// A stage with more cells than this is dropped before the next is built, to bound memory.
const MOST_KEPT_CELLS: u32 = 1 << 20;

/// The approximate memory that a stage uses per cell, including its floods.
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
pub struct Staging {
    pub built: Option<Built>,
    /// Whether the place has changed since building last began.
    pub wanted: bool,
    building: Task<Result<Built, Refusal>>,
    /// The largest size passed to [`touch_memory`] so far.
    touched: Rc<Cell<usize>>,
}

impl Staging {
    pub fn stage(&self) -> Option<&dyn Stage> {
        self.built.as_ref().map(|built| &*built.stage)
    }

    pub fn picture(&self) -> Option<&dyn Picture> {
        self.stage()?.picture()
    }

    pub fn grid(&self) -> Option<&Grid> {
        self.picture().map(Picture::grid)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.picture()?.puzzle()
    }

    pub fn clock(&self) -> Option<Clock> {
        Some(self.stage()?.timed()?.clock())
    }

    /// The stage, if the user can act on it. One that is about to be replaced takes no input.
    pub fn interactive(&mut self) -> Option<&mut dyn Interactive> {
        let pending = self.is_pending();
        self.built.as_mut().filter(|_| !pending)?.stage.interactive()
    }

    /// How many mazes are on show.
    pub fn lanes(&self) -> usize {
        self.built.as_ref().map_or(1, |built| built.link.lanes() as usize)
    }

    pub fn is_building(&self) -> bool {
        self.building.is_busy()
    }

    pub fn is_pending(&self) -> bool {
        self.wanted || self.is_building()
    }

    /// Begins to build a place's stage, cancelling any that was being built.
    pub fn begin(&mut self, place: &Place) {
        let link = &place.link;
        let same = |built: &&Built| (&built.link.recipe, &built.link.maze) == (&link.recipe, &link.maze);
        let known =
            self.built.as_ref().filter(same).and_then(|built| built.stage.picture()?.puzzle().cloned());
        let cursor =
            self.picture().and_then(|picture| Some(picture.grid().layout().probe(picture.focus()?)?.cell));
        let brush = if place.can_draw() { place.brush } else { Brush::Move };
        self.built.take_if(|built| {
            built.stage.picture().is_some_and(|picture| picture.grid().len() > MOST_KEPT_CELLS)
        });
        let order = Order {
            link: link.clone(),
            known,
            tool: place.tool,
            game: place.game_in_hand().cloned(),
            edited: place.edited,
            kit: Kit { brush, mud: place.mud, has_recipe: place.can_move_ends() },
            cursor,
        };
        let cells = link.recipe.cell_count() * u64::from(link.lanes());
        let (bytes, touched) =
            (cells.min(MAX_PAGE_CELLS.into()) as usize * BYTES_A_CELL, self.touched.clone());
        self.wanted = false;
        self.building = Task::new(async move {
            if bytes > touched.get() {
                touch_memory(bytes).await;
                touched.set(bytes);
            }
            build(order).await
        });
    }

    /// Continues building. Returns the result once, in the frame in which it is ready.
    pub fn work(&mut self, budget: Budget) -> Option<Result<Built, Refusal>> {
        self.building.work(budget)
    }
}
