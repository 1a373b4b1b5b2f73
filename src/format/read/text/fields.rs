//! Pictures saved as tables, with a field for each tile: CSV, and numpy's text.

use super::lines::{Line, TextLines, sample};
use super::rows::indent;
use crate::Result;
use crate::format::read::on_line;
use crate::text::quoted;

/// The lines with one character for each field, if the file is a table. `reserved` characters are
/// tiles, so they separate nothing.
pub(crate) fn squeezed<'a>(
    file: &TextLines<'a>,
    reserved: [Option<char>; 2],
) -> Result<Option<Vec<Line<'a>>>> {
    let are_bits = |line: &str| line.split_whitespace().all(|field| bit(field).is_some());
    let is_padded = sample(&file.lines)
        .any(|line| are_bits(line) && ["0", "1", "  "].iter().all(|part| line.trim_start().contains(part)));
    let splits = |line: &str, delimiter: char| match delimiter {
        // Spaces are floor, unless they lie between numbers with decimals, or pad columns of 0 and 1.
        ' ' => (is_padded || line.contains('.')) && are_bits(line),
        _ => line.trim_start().contains(delimiter),
    };
    let in_most_lines = |&delimiter: &char| {
        2 * sample(&file.lines).filter(|line| splits(line, delimiter)).count() > sample(&file.lines).count()
    };
    let mut candidates = [';', '\t', ',', ' '].into_iter().filter(|&c| !reserved.contains(&Some(c)));
    let Some(delimiter) = candidates.find(in_most_lines) else { return Ok(with_wide_spaces(&file.lines)) };
    let mut csv = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
    let lines: Vec<Line> = file
        .lines
        .iter()
        .filter_map(|line| row(line, delimiter, &mut csv).transpose())
        .collect::<Result<_>>()?;

    // Among characters an empty field is floor, but among numbers it is one that is missing.
    let numbers = || lines.iter().filter(|line| line.text.chars().all(|c| "0123 ".contains(c)));
    let margin = numbers().map(indent).min().unwrap_or(0);
    let gap = numbers().find_map(|line| Some((line.number, margin + line.text[margin..].find(' ')?)));
    match gap.filter(|_| numbers().any(|line| line.text.contains('0'))) {
        Some((number, index)) => {
            Err(on_line(number, format!("field {} is empty; it should be 0 or 1", index + 1)))
        }
        None => Ok(Some(lines)),
    }
}

/// The lines with one space for each two, if that is how they match the width of their emoji.
fn with_wide_spaces<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let is_wide = |c: char| c >= '\u{2b1b}' && c != char::REPLACEMENT_CHARACTER;
    let is_paired = |line: &str| line.contains(is_wide) && !line.replace("  ", "").contains(' ');
    let narrowed = |line: &Line<'a>| Line { text: line.text.replace("  ", " ").into(), ..*line };
    sample(lines).all(is_paired).then(|| lines.iter().map(narrowed).collect())
}

/// A number that is 0 or 1, or the 2 or 3 of an end, however it is spelt.
pub(crate) fn bit(field: &str) -> Option<char> {
    let (digits, exponent) = field.split_once(['e', 'E']).unwrap_or((field, "0"));
    let (whole, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let is_zero = |part: &str| part.bytes().all(|byte| byte == b'0');
    let plain = is_zero(decimals) && is_zero(exponent.trim_start_matches(['+', '-']));
    ['0', '1', '2', '3'].into_iter().find(|&bit| plain && whole.strip_prefix(bit) == Some(""))
}

/// A row as one character for each field, or nothing if they are all empty. A title is left as it is.
fn row<'a>(line: &Line<'a>, delimiter: char, csv: &mut csv_core::Reader) -> Result<Option<Line<'a>>> {
    let tile = |field: &str| {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        let mut chars = field.chars();
        let first = chars.next().unwrap_or(' ');
        if chars.next().is_none() { Some(first) } else { bit(field) }
    };
    let inner = line.text.trim_start_matches([' ', '[', '{']).trim_end_matches([delimiter, ' ', ']', '}']);
    let mut all = split(inner, csv);
    // A spreadsheet that took the whole row for one field saves it in quotes.
    if let [whole] = all.as_slice() {
        all = split(whole, csv);
    }
    let fields = || all.iter().map(String::as_str).filter(|field| delimiter != ' ' || !field.is_empty());
    let text: String = fields().filter_map(tile).collect();
    match fields().enumerate().find(|(_, field)| tile(field).is_none()) {
        None => {
            Ok((!text.trim().is_empty()).then(|| Line { text: text.trim_end().to_owned().into(), ..*line }))
        }
        Some((index, field)) if 2 * text.chars().filter(|&c| c != ' ').count() > fields().count() => Err(
            on_line(line.number, format!("field {}, {}, is not one tile", index + 1, quoted(field.trim()))),
        ),
        Some(_) => Ok(Some(line.clone())),
    }
}

/// The fields of one line, without their quotes.
fn split(line: &str, csv: &mut csv_core::Reader) -> Vec<String> {
    let (mut bytes, mut ends) = (vec![0; line.len() + 1], vec![0; line.len() + 2]);
    csv.reset();
    let (.., count) = csv.read_record(line.as_bytes(), &mut bytes, &mut ends);
    let (.., last) = csv.read_record(&[], &mut [0], &mut ends[count..]);
    let starts = std::iter::once(&0).chain(&ends);
    starts
        .zip(&ends[..count + last])
        .map(|(&start, &end)| String::from_utf8_lossy(&bytes[start..end]).into_owned())
        .collect()
}
