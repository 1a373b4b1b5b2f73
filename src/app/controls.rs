//! What each control does. A control is known by its name in the document, and gives its value as text.

use super::{App, guide, size};
use crate::carve::Algorithm;
use crate::grid::{Mask, Stencil};
use crate::maze::Ends;
use crate::recipe::{Link, MAX_PAGE_CELLS, Moment, Overlay, View};
use crate::text::{Keyed, refusal};
use crate::timeline::END;
use crate::{Error, Result};

fn number(value: &str) -> Result<u64> {
    value.trim().parse().map_err(|_| refusal(value, "a whole number"))
}

/// The item at a slider's position.
fn stop<T: Copy>(stops: &[T], value: &str) -> Result<T> {
    Ok(stops[number(value)?.min(stops.len() as u64 - 1) as usize])
}

impl App {
    /// Acts on a control. A value that is still being typed is not `settled`, and is never complained of.
    pub(crate) fn control(&mut self, name: &str, value: &str, settled: bool) {
        let notice = std::mem::take(&mut self.notice);
        let keeps_notice = matches!(name, "go" | "zoom" | "pan" | "speed" | "guide");
        let untyped = self.untyped.take();
        self.untyped = (!settled).then(|| untyped.clone().unwrap_or_else(|| self.link.clone()));
        match self.act(name, value) {
            Err(error) if settled => {
                // Each digit on the way to a refused number has been acted on.
                if let Some(link) = untyped.filter(|link| *link != self.link) {
                    self.aspect = (link.recipe.width, link.recipe.height);
                    self.restage(link);
                }
                self.notify(&error.to_string());
            }
            Ok(true) if !keeps_notice => {}
            _ => self.notice = notice,
        }
        self.pace.unsettled = true;
    }

    /// Says whether anything changed.
    fn act(&mut self, name: &str, value: &str) -> Result<bool> {
        match name {
            "play" | "step" | "back" | "finish" | "replay" | "timeline" => {
                self.move_transport(name, value)?;
            }
            "speed" => self.transport.speed = number(value)?.min(100) as u8,
            "zoom" | "pan" => self.move_camera(name, value),
            "guide" => self.guide = guide::entries()?,
            "dismiss" => {}
            "paint" => self.set_painting(!value.is_empty())?,
            "go" | "hint" | "give-up" | "restart" | "series" | "series-stop" | "lab-stop" | "sort"
            | "dab" | "fill" | "run-on" => {
                self.run_on = if name == "run-on" { !value.is_empty() } else { self.run_on };
                self.staging
                    .current()
                    .map_or(Ok(()), |built| built.stage.control(name, value, &built.link))?;
                self.take_painting();
                match name {
                    "give-up" => self.screen.camera = self.screen.camera.fitted(),
                    "restart" => self.approach(),
                    _ => {}
                }
            }
            _ if name.starts_with("show-") => self.show(Overlay::from_key(&name[5..])?, !value.is_empty()),
            _ => return self.change_link(name, value),
        }
        Ok(true)
    }

    fn move_transport(&mut self, name: &str, value: &str) -> Result<()> {
        let clock =
            self.staging.stage().and_then(super::stage::Stage::clock).filter(|_| !self.staging.is_pending());
        let (target, moving) = (self.transport.target, self.is_moving());
        let shown = clock.map_or(target, |clock| clock.shown);
        let from = if target == END || self.transport.playing { shown } else { target };
        match name {
            "play" if moving => self.transport.go(Moment::Step(shown)),
            "play" if target != END => self.transport.playing = true,
            "step" if target != END => self.transport.go(Moment::Step(from + 1)),
            "back" if from != END => self.transport.go(Moment::Step(from.saturating_sub(1))),
            "timeline" => {
                let step = number(value)?;
                let last = clock.is_some_and(|clock| step >= clock.length);
                self.transport.go(if last { Moment::End } else { Moment::Step(step) });
            }
            "play" | "replay" => self.transport.go(Moment::Playing),
            _ => self.transport.go(Moment::End),
        }
        Ok(())
    }

    fn show(&mut self, overlay: Overlay, on: bool) {
        let wanted =
            |other: &Overlay| if *other == overlay { on } else { self.link.overlays.contains(other) };
        self.link.overlays = Overlay::ALL.iter().copied().filter(wanted).collect();
        if let Some(built) = &mut self.staging.built {
            built.link.overlays.clone_from(&self.link.overlays);
        }
        self.screen.revision += 1;
    }

    fn set_painting(&mut self, painting: bool) -> Result<()> {
        let Link { recipe, maze, .. } = &self.link;
        if painting && (maze.is_some() || recipe.algorithm.is_labyrinth() || recipe.compat.is_some()) {
            return Err(Error::Setting(
                "a loaded maze, a labyrinth or a py_maze maze cannot be given a shape".into(),
            ));
        }
        if self.painting && self.staging.current().is_some_and(|built| built.stage.mask().is_none()) {
            return Err(Error::Setting("the mask is empty: paint at least one cell".into()));
        }
        self.depart();
        self.restage(Link { view: View::Carve, ..self.link.clone() });
        self.painting = painting;
        self.begin();
        Ok(())
    }

    /// Puts what has been painted into the link.
    pub(super) fn take_painting(&mut self) {
        if let Some(mask) = self.staging.current().and_then(|built| built.stage.mask()) {
            self.link.recipe.mask = Some(mask);
        }
    }

    /// Uses a word's or an image's picture as the mask, on a grid that shows it `rows` cells tall at least.
    pub(crate) fn use_stencil(&mut self, stencil: Result<Stencil>, rows: u32) {
        self.notice.clear();
        let changed = stencil.and_then(|stencil| {
            let mut link = Link { maze: None, ..self.link.clone() };
            if rows > 0 {
                let recipe = &mut link.recipe;
                (recipe.width, recipe.height) = *self.own_size.get_or_insert((recipe.width, recipe.height));
                size::make_room(recipe, &stencil, rows);
            }
            link.recipe.mask = Some(Mask::Stencil(stencil));
            self.adopt("mask", link)
        });
        match changed {
            Ok(_) => self.aspect = (self.link.recipe.width, self.link.recipe.height),
            Err(error) => self.notify(&error.to_string()),
        }
    }

    fn change_link(&mut self, name: &str, value: &str) -> Result<bool> {
        let mut link = self.link.clone();
        match name {
            "size" => size::resize(&mut link.recipe, stop(&size::STOPS, value)?, self.aspect),
            "algorithm" => link.recipe.algorithm = stop(Algorithm::MAZES, value)?,
            "shuffle" => (link.recipe.seed, link.maze) = ((self.fresh_seed)(), None),
            "start" | "goal" => link.recipe.ends = self.ends_with(name, value)?,
            "vs-0" | "vs-1" | "vs-2" => {
                let mut keys: Vec<&str> = link.rivals.iter().map(|rival| rival.key()).collect();
                keys.resize(3, "");
                keys[number(&name[3..])? as usize] = value;
                link.set("vs", &keys.join(","))?;
            }
            _ => link.set(name, value)?,
        }
        let algorithm = &mut link.recipe.algorithm;
        match (name, self.link.view, link.view) {
            ("mix", ..) => *algorithm = Algorithm::GrowingTree,
            ("algo", _, View::Race | View::Lab) if algorithm.is_labyrinth() => link.view = View::Carve,
            ("view", View::Race, View::Race) => {}
            ("view", _, View::Race) => *algorithm = Algorithm::AldousBroder,
            ("view", View::Race, _) if *algorithm == Algorithm::AldousBroder => {
                *algorithm = self.parked.unwrap_or(*algorithm);
            }
            _ => {}
        }
        if link.view == View::Race
            && !name.starts_with("vs")
            && link.recipe.algorithm != self.link.recipe.algorithm
        {
            // An algorithm that is already racing changes lanes, rather than race itself.
            let (new, old) = (link.recipe.algorithm, self.link.recipe.algorithm);
            let other = if old.is_labyrinth() { Algorithm::Wilson } else { old };
            link.rivals.iter_mut().filter(|rival| **rival == new).for_each(|rival| *rival = other);
        }
        if matches!(name, "size" | "w" | "h") {
            self.own_size = None;
        } else if name == "mask"
            && let Some(size) = self.own_size.take()
        {
            ((link.recipe.width, link.recipe.height), self.aspect) = (size, size);
        }
        self.adopt(name, link)
    }

    /// The present ends, with one of them moved to a cell.
    fn ends_with(&self, name: &str, value: &str) -> Result<Ends> {
        let cell = value.trim().parse().map_err(|_| refusal(value, "a cell's number"))?;
        let [start, goal] = self.ends().unwrap_or([0, 0]);
        Ok(if name == "start" { Ends::Cells(cell, goal) } else { Ends::Cells(start, cell) })
    }

    /// Takes on the link that the control called `name` has made, and cues the transport for it.
    fn adopt(&mut self, name: &str, link: Link) -> Result<bool> {
        let leaves_easel = self.painting && (name == "view" || link.recipe.algorithm.is_labyrinth());
        if link == self.link && !leaves_easel {
            return Ok(false);
        }
        link.check(MAX_PAGE_CELLS)?;
        if matches!(name, "view" | "lab" | "shuffle" | "maze") {
            self.depart();
        }
        let (algorithm, view) = (self.link.recipe.algorithm, self.link.view);
        self.restage(link);
        self.painting &= !leaves_easel;
        match name {
            "w" | "h" => self.aspect = (self.link.recipe.width, self.link.recipe.height),
            "ends" | "start" | "goal" => self.staging.pins = None,
            "view" if self.link.view == View::Race => self.parked = Some(algorithm),
            _ => {}
        }
        match name {
            "view" if self.link.view == View::Carve && view != View::Race => self.transport.go(Moment::End),
            "view" | "solver" | "hand" => self.begin(),
            "algo" if self.link.recipe.algorithm.is_labyrinth() => self.begin(),
            // These leave the carving as it is, so the timeline stays where it is.
            "braid" | "items" | "ends" | "start" | "goal" => {}
            _ if self.transport.playing => self.transport.go(Moment::Playing),
            _ => {}
        }
        Ok(true)
    }
}
