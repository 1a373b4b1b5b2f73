//! Figures in rows and columns.

use crate::text::{fixed, group_digits};

/// One entry of a table.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Value {
    /// Words.
    Text(String),
    /// A number, and how many decimals to show.
    Number(f64, u32),
    /// Nothing yet.
    Empty,
}

impl Value {
    pub(crate) fn whole(number: impl Into<u64>) -> Self {
        Self::Number(number.into() as f64, 0)
    }

    /// The entry for people: with thousands separators, or a dash.
    pub fn shown(&self) -> String {
        match *self {
            Self::Text(ref text) => text.clone(),
            Self::Number(number, 0) => group_digits(&fixed(number, 0)),
            Self::Number(number, decimals) => fixed(number, decimals),
            Self::Empty => "–".to_owned(),
        }
    }

    /// The entry's number, or 0 if it is not a number.
    pub fn number(&self) -> f64 {
        if let Self::Number(number, _) = *self { number } else { 0.0 }
    }

    /// A row as a line of CSV.
    pub fn csv_line(row: &[Self]) -> String {
        row.iter().map(Self::csv).collect::<Vec<_>>().join(",") + "\r\n"
    }

    fn csv(&self) -> String {
        match *self {
            Self::Number(number, decimals) => fixed(number, decimals),
            Self::Empty => String::new(),
            Self::Text(ref text) => {
                // A spreadsheet would run text that begins like a formula.
                let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
                let text = format!("{guard}{text}");
                if text.contains([',', '"', '\n', '\r']) {
                    format!("\"{}\"", text.replace('"', "\"\""))
                } else {
                    text
                }
            }
        }
    }
}

/// Figures in rows and columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The name of each column, as in CSV and JSON.
    pub columns: &'static [&'static str],
    /// The rows, each with an entry for every column.
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    /// The table as CSV (RFC 4180), with a header line.
    pub fn csv(&self) -> String {
        let rows: String = self.rows.iter().map(|row| Value::csv_line(row)).collect();
        format!("{}\r\n{rows}", self.columns.join(","))
    }

    /// The row indices, in rising order of one column, with empty entries first.
    pub fn order_by(&self, column: usize) -> Vec<usize> {
        let compare = |a: usize, b: usize| match (self.rows[a].get(column), self.rows[b].get(column)) {
            (Some(Value::Number(a, _)), Some(Value::Number(b, _))) => a.total_cmp(b),
            (Some(Value::Text(a)), Some(Value::Text(b))) => a.cmp(b),
            (a, b) => (a != Some(&Value::Empty)).cmp(&(b != Some(&Value::Empty))),
        };
        let mut order: Vec<usize> = (0..self.rows.len()).collect();
        order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
        order
    }
}
