//! The experiments that have been asked for, and their findings, which outlast any stage.

use super::command::LabCommand;
use super::patches::{Field, Patches, Prop, sentence};
use crate::lab::Value;
use crate::lab_worker::{Findings, Request};
use crate::text::{fixed, grouped, percent};

const MOST_KEPT: usize = 12;

pub(crate) struct Experiment {
    request: Request,
    pub findings: Option<Findings>,
    pub stopped: bool,
}

impl Experiment {
    pub(crate) fn is_complete(&self) -> bool {
        self.findings.as_ref().is_some_and(Findings::is_complete)
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.stopped && !self.is_complete()
    }

    pub(crate) fn verdict(&self) -> String {
        match &self.findings {
            Some(findings) if findings.is_refusal() => sentence(&findings.verdict),
            findings => findings.as_ref().map(|findings| findings.verdict.clone()).unwrap_or_default(),
        }
    }

    /// The rows of one of its tables.
    pub(crate) fn rows(&self, table: &str) -> Vec<&[Value]> {
        self.findings.as_ref().map(|findings| findings.rows(table)).unwrap_or_default()
    }

    /// One of its tables as CSV, with `rows` in place of its own.
    pub(crate) fn csv(&self, table: &str, rows: &[&[Value]]) -> Option<String> {
        let header = self.findings.as_ref()?.lines(table).next()?;
        Some([header].iter().chain(rows).map(|row| Value::csv_line(row)).collect())
    }

    /// Fills in a progress bar, the count beside it and the button that stops it.
    pub(crate) fn show_progress(&self, patches: &mut Patches, name: &str) {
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

pub(crate) struct Experiments {
    /// The latest first.
    kept: Vec<Experiment>,
    /// The findings of the last file of many mazes, which cannot be asked for again.
    pub file: Option<Experiment>,
    /// What the worker is answering.
    asked: Option<Request>,
    /// The column that the textures are sorted by, and whether it falls.
    pub order: (usize, bool),
}

impl Default for Experiments {
    fn default() -> Self {
        Self { kept: Vec::new(), file: None, asked: None, order: (1, false) }
    }
}

impl Experiments {
    pub(crate) fn get(&self, request: &Request) -> Option<&Experiment> {
        self.file.iter().chain(&self.kept).find(|kept| kept.request == *request)
    }

    pub(super) fn keep_file(&mut self, request: Request, findings: &str) {
        self.file = Some(Experiment { request, findings: Some(Findings::read(findings)), stopped: false });
    }

    /// Starts an experiment, unless it has been.
    pub(crate) fn start(&mut self, request: &Request) -> &mut Experiment {
        let known =
            self.kept.iter().position(|kept| kept.request == *request).map(|index| self.kept.remove(index));
        self.kept.insert(
            0,
            known.unwrap_or_else(|| Experiment { request: request.clone(), findings: None, stopped: false }),
        );
        self.kept.truncate(MOST_KEPT);
        &mut self.kept[0]
    }

    /// `own` are the view's requests. The last is the one that its buttons work.
    pub(super) fn obey(&mut self, command: LabCommand, own: &[Request]) {
        match (command, own.last()) {
            (LabCommand::Guide, _) => self.start(&Request::guide()).stopped = false,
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

    /// The first of the guide and the view's `own` requests that is running, unless the worker is busy.
    pub(super) fn next_request(&mut self, own: &[Request]) -> Option<Request> {
        let guide = Request::guide();
        let is_due = |request: &&Request| {
            self.asked.is_none() && self.get(request).is_some_and(Experiment::is_running)
        };
        let request = [&guide].into_iter().chain(own).find(is_due)?.clone();
        self.asked = Some(request.clone());
        Some(request)
    }

    /// Takes an answer. If there is none the experiment stops, and may be tried again.
    pub(super) fn hear(&mut self, answer: Result<&str, &str>) {
        let asked = self.asked.take();
        if let Some(experiment) = self.kept.iter_mut().find(|kept| Some(&kept.request) == asked.as_ref()) {
            match answer {
                Ok(text) => experiment.findings = Some(Findings::read(text)),
                Err(_) => experiment.stopped = true,
            }
        }
    }
}

/// A table's row, for a template whose slots are numbered.
pub(crate) fn table_row(values: &[Value]) -> Vec<Field> {
    let slots = ["0", "1", "2", "3", "4", "5", "6"];
    slots.into_iter().zip(values).map(|(slot, value)| (slot, Prop::Text, value.shown())).collect()
}
