//! The rows of a flat list of tiles whose lines a formatter has filled to some other width.

use crate::format::read::likeness::{self, Likeness};
use crate::format::read::tiles::Tiles;

/// Whether digits are surely a maze in rows of a width: one in a single piece, with at most two doors in its outer wall.
fn is_a_maze(digits: &[u8], width: usize) -> bool {
    let wall = digits[0];
    let (top, rest) = digits.split_at(width);
    let (middle, bottom) = rest.split_at(rest.len() - width);
    let sides = middle.chunks(width).flat_map(|row| [&row[0], &row[width - 1]]);
    if top.iter().chain(bottom).chain(sides).filter(|&&digit| digit != wall).nth(2).is_some() {
        return false;
    }
    let mut tiles = Tiles::open(width as u32, (digits.len() / width) as u32);
    tiles.floor.iter_mut().zip(digits).for_each(|(floor, &digit)| *floor = digit != wall);
    tiles.is_lattice() && tiles.joined() > 0.9 || likeness::of(&tiles) == Some(Likeness::Sure)
}

/// The rows, each with the list's first line, if the lines make no such maze and exactly one other width does.
pub(crate) fn rewrapped(lines: &[(usize, String)]) -> Option<Vec<(usize, String)>> {
    let ((number, first), (_, last)) = lines.first().zip(lines.last())?;
    let all: String = lines.iter().map(|line| &*line.1).collect();
    // A formatter fills every line but the last.
    let is_filled =
        lines.iter().rev().skip(1).all(|line| line.1.len() == first.len()) && last.len() <= first.len();
    if !is_filled || !all.is_ascii() {
        return None;
    }
    let widths = (3..=all.len() / 3).filter(|&width| all.len().is_multiple_of(width));
    let (own, others): (Vec<usize>, Vec<usize>) = widths.partition(|&width| width == first.len());
    let fits = |&width: &usize| is_a_maze(all.as_bytes(), width);
    // The other widths nearly always fail at the outer wall, which spares a flood of the lines as they lie.
    match others.into_iter().filter(fits).take(2).collect::<Vec<_>>()[..] {
        [width] if !own.iter().any(fits) => {
            Some((0..all.len()).step_by(width).map(|at| (*number, all[at..at + width].to_owned())).collect())
        }
        _ => None,
    }
}
