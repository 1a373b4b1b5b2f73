//! The experiments that have been asked for, and their findings, which outlast any stage.

use mazewright::lab::Value;
use mazewright::lab::jobs::{Findings, Request};
use mazewright::text::{fixed, grouped, percent};

use crate::patches::{Field, Patches, Prop, sentence};

const MOST_KEPT: usize = 12;

#[derive(Clone, Copy, Debug)]
pub enum LabCommand {
    /// Starts the view's experiment.
    Start,
    /// Stops or resumes the view's experiment.
    StopOrGo,
    Sort(usize),
}

pub struct Experiment {
    request: Request,
    pub findings: Option<Findings>,
    pub stopped: bool,
}

impl Experiment {
    pub fn is_complete(&self) -> bool {
        self.findings.as_ref().is_some_and(Findings::is_complete)
    }

    pub fn is_running(&self) -> bool {
        !self.stopped && !self.is_complete()
    }

    pub fn verdict(&self) -> String {
        match &self.findings {
            Some(findings) if findings.is_refusal() => sentence(&findings.verdict),
            findings => findings.as_ref().map(|findings| findings.verdict.clone()).unwrap_or_default(),
        }
    }

    /// The rows of one of its tables.
    pub fn rows(&self, table: &str) -> Vec<&[Value]> {
        self.findings.as_ref().map(|findings| findings.rows(table)).unwrap_or_default()
    }

    /// Formats `rows` as CSV, under the header of the named table.
    pub fn csv(&self, table: &str, rows: &[&[Value]]) -> Option<String> {
        let header = self.findings.as_ref()?.lines(table).next()?;
        Some([header].iter().chain(rows).map(|row| Value::csv_line(row)).collect())
    }

    /// Fills in a progress bar, the count beside it and the button that stops it.
    pub fn show_progress(&self, patches: &mut Patches, name: &str) {
        let progress = self.findings.as_ref().map(|findings| (findings.done, findings.planned));
        let count =
            progress.map(|(done, planned)| format!("{} of {} mazes", grouped(done), grouped(planned)));
        let share = progress.map_or(0.0, |(done, planned)| percent(done, planned));
        patches.attribute(&format!("{name}-progress"), "value", &fixed(share, 1));
        patches.text(&format!("{name}-count"), &count.unwrap_or_default());
        patches.text(
            &format!("{name}-stop"),
            if self.stopped && !self.is_complete() { "Go on" } else { "Stop" },
        );
        patches.enable(&format!("{name}-stop"), !self.is_complete());
        patches.enable(&format!("{name}-csv"), progress.is_some());
    }
}

pub struct Experiments {
    /// The latest first.
    kept: Vec<Experiment>,
    /// The results for the last loaded file of mazes. Never evicted, because they cannot be recomputed.
    pub file: Option<Experiment>,
    /// The request that the worker is busy with.
    asked: Option<Request>,
    /// The column that the textures table is sorted by, and whether the order is descending.
    pub order: (usize, bool),
}

impl Default for Experiments {
    fn default() -> Self {
        Self { kept: Vec::new(), file: None, asked: None, order: (1, false) }
    }
}

impl Experiments {
    pub fn get(&self, request: &Request) -> Option<&Experiment> {
        self.file.iter().chain(&self.kept).find(|kept| kept.request == *request)
    }

    pub fn keep_file(&mut self, request: Request, findings: Findings) {
        self.file = Some(Experiment { request, findings: Some(findings), stopped: false });
    }

    /// Starts an experiment, or returns the existing one for this request.
    pub fn start(&mut self, request: &Request) -> &mut Experiment {
        let known =
            self.kept.iter().position(|kept| kept.request == *request).map(|index| self.kept.remove(index));
        self.kept.insert(
            0,
            known.unwrap_or_else(|| Experiment { request: request.clone(), findings: None, stopped: false }),
        );
        self.kept.truncate(MOST_KEPT);
        &mut self.kept[0]
    }

    /// `own` holds the current view's requests. The Start and Stop buttons act on the last of them.
    pub fn obey(&mut self, command: LabCommand, own: &[Request]) {
        match (command, own.last()) {
            (LabCommand::Sort(column), _) => self.order = (column, self.order == (column, false)),
            (LabCommand::Start, Some(request)) => self.start(request).stopped = false,
            (LabCommand::StopOrGo, Some(request)) => {
                let stopped = !self.start(request).stopped;
                self.start(request).stopped = stopped;
                for request in own.iter().filter(|_| !stopped) {
                    self.start(request).stopped = false;
                }
            }
            (_, None) => {}
        }
    }

    /// The first of the view's `own` requests that is running, unless the worker is busy.
    pub fn next_request(&mut self, own: &[Request]) -> Option<Request> {
        let is_due = |request: &&Request| {
            self.asked.is_none() && self.get(request).is_some_and(Experiment::is_running)
        };
        let request = own.iter().find(is_due)?.clone();
        self.asked = Some(request.clone());
        Some(request)
    }

    /// Stores the worker's answer. `None` means that the worker failed: the experiment stops, and can be resumed.
    pub fn receive(&mut self, answer: Option<Findings>) {
        let asked = self.asked.take();
        if let Some(experiment) = self.kept.iter_mut().find(|kept| Some(&kept.request) == asked.as_ref()) {
            match answer {
                Some(findings) => experiment.findings = Some(findings),
                None => experiment.stopped = true,
            }
        }
    }
}

/// A table's row, for a template whose slots are numbered.
pub fn table_row(values: &[Value]) -> Vec<Field> {
    let slots = ["0", "1", "2", "3", "4", "5", "6"];
    slots.into_iter().zip(values).map(|(slot, value)| (slot, Prop::Text, value.shown())).collect()
}
