//! An experiment that runs a little each frame, and can be stopped and started again.

use std::{cell::RefCell, rc::Rc};

use crate::Result;
use crate::app::patches::{Field, Patches, Prop, sentence};
use crate::lab::{Experiment, Value, conduct};
use crate::task::{Budget, Task};
use crate::text::{fixed, grouped, percent};

pub(super) struct Bench {
    pub experiment: Rc<RefCell<dyn Experiment>>,
    task: Task<Result<()>>,
    failure: Option<String>,
}

impl Bench {
    /// Starts an experiment. The caller may keep a handle of its own type to read it by.
    pub(super) fn new(experiment: Rc<RefCell<dyn Experiment>>) -> Self {
        let mut bench = Self { experiment, task: Task::default(), failure: None };
        bench.toggle();
        bench
    }

    /// Stops it, or lets it go on.
    pub(super) fn toggle(&mut self) {
        let experiment = self.experiment.clone();
        self.task = if self.is_running() {
            Task::default()
        } else {
            Task::new(async move { conduct(&experiment).await })
        };
    }

    pub(super) fn is_running(&self) -> bool {
        self.task.is_busy()
    }

    pub(super) fn is_complete(&self) -> bool {
        let (done, planned) = self.experiment.borrow().progress();
        done >= planned
    }

    pub(super) fn work(&mut self, budget: Budget) {
        if let Some(Err(error)) = self.task.work(budget) {
            self.failure = Some(sentence(&error.to_string()));
        }
    }

    pub(super) fn verdict(&self) -> String {
        self.failure.clone().unwrap_or_else(|| self.experiment.borrow().verdict())
    }

    /// Fills in a progress bar, the count beside it and the button that stops it.
    pub(super) fn show_progress(&self, patches: &mut Patches, [bar, count, button]: [&'static str; 3]) {
        let (done, planned) = self.experiment.borrow().progress();
        patches.attribute(bar, "value", &fixed(percent(done, planned), 1));
        patches.text(count, &format!("{} of {} mazes", grouped(done), grouped(planned)));
        patches.text(button, if self.is_running() || self.is_complete() { "Stop" } else { "Go on" });
        patches.enable(button, !self.is_complete());
    }
}

/// A table's row, for a template whose slots are numbered.
pub(super) fn table_row(values: &[Value]) -> Vec<Field> {
    let slots = ["0", "1", "2", "3", "4", "5", "6"];
    slots.into_iter().zip(values).map(|(slot, value)| (slot, Prop::Text, value.shown())).collect()
}
