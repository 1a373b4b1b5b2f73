//! What the lab answers, and the text that it crosses to the page as.

use std::fmt;

use crate::lab::{Table, Value};

/// How far an experiment has got, and what it shows so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Findings {
    pub done: u32,
    /// 0 if the experiment was refused.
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

    pub(crate) fn is_complete(&self) -> bool {
        self.done >= self.planned
    }

    pub(crate) fn is_refusal(&self) -> bool {
        self.planned == 0
    }

    pub(super) fn with_table(mut self, name: &str, table: Table) -> Self {
        let columns = table.columns.iter().map(|&column| Value::Text(column.to_owned())).collect();
        self.rows.extend([columns].into_iter().chain(table.rows).map(|row| (name.to_owned(), row)));
        self
    }

    /// The names of a table's columns, and then its rows.
    pub(crate) fn lines(&self, table: &str) -> impl Iterator<Item = &[Value]> {
        self.rows.iter().filter(move |row| row.0 == table).map(|row| row.1.as_slice())
    }

    /// A table's rows.
    pub(crate) fn rows(&self, table: &str) -> Vec<&[Value]> {
        self.lines(table).skip(1).collect()
    }

    /// Reads what `Display` wrote.
    pub(crate) fn read(text: &str) -> Self {
        let mut findings = Self::default();
        for (key, value) in form_urlencoded::parse(text.as_bytes()) {
            let entry = match &*key {
                "done" | "planned" => {
                    *if key == "done" { &mut findings.done } else { &mut findings.planned } =
                        value.parse().unwrap_or(0);
                    continue;
                }
                "verdict" => {
                    findings.verdict = value.into_owned();
                    continue;
                }
                "row" => {
                    findings.rows.push((value.into_owned(), Vec::new()));
                    continue;
                }
                "text" => Value::Text(value.into_owned()),
                decimals => match (value.parse(), decimals.parse()) {
                    (Ok(bits), Ok(decimals)) => Value::Number(f64::from_bits(bits), decimals),
                    _ => Value::Empty,
                },
            };
            if let Some((_, row)) = findings.rows.last_mut() {
                row.push(entry);
            }
        }
        findings
    }
}

/// A query string. A number goes as its bits, under its count of decimals, which spares the page a
/// reader of fractions.
impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let encoded = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
        write!(f, "done={}&planned={}&verdict={}", self.done, self.planned, encoded(&self.verdict))?;
        for (table, row) in &self.rows {
            write!(f, "&row={table}")?;
            for value in row {
                match value {
                    Value::Text(text) => write!(f, "&text={}", encoded(text))?,
                    Value::Number(number, decimals) => write!(f, "&{decimals}={}", number.to_bits())?,
                    Value::Empty => f.write_str("&empty")?,
                }
            }
        }
        Ok(())
    }
}
