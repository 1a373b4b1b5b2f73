//! The results that the lab sends back to the page.

use crate::lab::{Table, Value};

/// How far an experiment has got, and what it shows so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Findings {
    /// How many trials have been run.
    pub done: u32,
    /// How many trials are planned; 0 if the experiment was refused.
    pub planned: u32,
    /// What the figures show, or why there are none.
    pub verdict: String,
    /// Rows, each under the name of its table. A table's first row names its columns.
    rows: Vec<(String, Vec<Value>)>,
}

impl Findings {
    pub(crate) fn new((done, planned): (u32, u32), verdict: String) -> Self {
        Self { done, planned, verdict, rows: Vec::new() }
    }

    /// Whether every planned trial has been run.
    pub fn is_complete(&self) -> bool {
        self.done >= self.planned
    }

    /// Whether the experiment was refused, in which case `verdict` says why.
    pub fn is_refusal(&self) -> bool {
        self.planned == 0
    }

    pub(crate) fn with_table(mut self, name: &str, table: Table) -> Self {
        let columns = table.columns.iter().map(|&column| Value::Text(column.to_owned())).collect();
        self.rows.extend([columns].into_iter().chain(table.rows).map(|row| (name.to_owned(), row)));
        self
    }

    /// The names of a table's columns, and then its rows.
    pub fn lines(&self, table: &str) -> impl Iterator<Item = &[Value]> {
        self.rows.iter().filter(move |row| row.0 == table).map(|row| row.1.as_slice())
    }

    /// A table's rows.
    pub fn rows(&self, table: &str) -> Vec<&[Value]> {
        self.lines(table).skip(1).collect()
    }
}
