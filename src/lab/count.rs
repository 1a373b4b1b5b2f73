//! How many perfect mazes a grid has. By Kirchhoff's theorem that is the determinant of the grid's
//! Laplacian with one cell's row and column struck out.

use std::f64::consts::LN_10;
use std::fmt;

use libm::log;
use num_bigint::BigUint;

use crate::grid::{Grid, turn};
use crate::maze::{Flood, Maze};
use crate::task::{in_slices, pause};
use crate::text::{fixed, group_digits, grouped};

const MOST_EXACT: u32 = 100;
const MOST_BY_DETERMINANT: u32 = 2500;

/// The number of perfect mazes on a grid.
#[derive(Clone, Debug, PartialEq)]
pub enum MazeCount {
    /// Its decimal digits: up to 100 cells.
    Exact(String),
    /// Its logarithm to base ten: any whole rectangle of squares, or up to 2,500 cells otherwise.
    PowerOfTen(f64),
    /// The grid is too large to count.
    Unknown,
}

impl fmt::Display for MazeCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(digits) => write!(f, "exactly {}", group_digits(digits)),
            Self::PowerOfTen(power) if *power < 1e-6 => f.write_str("exactly 1"),
            Self::PowerOfTen(power) => {
                let exponent = (power + 0.002).floor();
                let raised =
                    |c: char| c.to_digit(10).and_then(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize));
                let superscript: String = fixed(exponent, 0).chars().filter_map(raised).collect();
                write!(f, "about {} × 10{superscript}", fixed(libm::exp((power - exponent) * LN_10), 1))
            }
            Self::Unknown => write!(
                f,
                "too many to count (past {} cells, only whole square grids are)",
                grouped(MOST_BY_DETERMINANT)
            ),
        }
    }
}

/// Counts the perfect mazes of a connected grid. On a weave the count includes mazes whose tunnels could not be drawn.
pub fn count_mazes(grid: &Grid) -> MazeCount {
    crate::task::finish(count_mazes_async(grid))
}

/// Like [`count_mazes`], as a [resumable task](crate::task).
pub async fn count_mazes_async(grid: &Grid) -> MazeCount {
    match grid.cell_count() {
        ..=MOST_EXACT => MazeCount::Exact(determinant(&laplacian(grid).await).await.to_string()),
        _ if grid.is_rectangle() => {
            MazeCount::PowerOfTen(closed_form(grid.width(), grid.height()).await / LN_10)
        }
        cells if cells <= MOST_BY_DETERMINANT => {
            MazeCount::PowerOfTen(log_determinant(&laplacian(grid).await).await / LN_10)
        }
        _ => MazeCount::Unknown,
    }
}

/// A row of the reduced Laplacian: its diagonal entry, and the earlier columns that hold -1.
struct LaplacianRow {
    degree: u32,
    earlier: Vec<usize>,
}

/// The rows, in order of distance from the first cell, which keeps neighbours close together.
async fn laplacian(grid: &Grid) -> Vec<LaplacianRow> {
    let flood = Flood::new_async(&Maze::empty(grid), grid.cell_from(0).unwrap_or(0)).await;
    let mut levels = vec![Vec::new(); grid.cell_count() as usize];
    grid.cells().for_each(|cell| levels[flood.distance(cell).unwrap_or(0) as usize].push(cell));
    let (mut rows, mut row_of) = (Vec::new(), vec![None; grid.len() as usize]);
    for cell in levels.into_iter().flatten().skip(1) {
        let earlier = grid
            .edges(cell, grid.sides(cell))
            .filter_map(|edge| row_of[edge.to as usize].map(usize::from))
            .collect();
        row_of[cell as usize] = Some(rows.len() as u16);
        rows.push(LaplacianRow { degree: grid.sides(cell).len(), earlier });
    }
    rows
}

/// Bareiss's elimination, in which every division is exact. It works on the lower triangle, and on
/// magnitudes: a Laplacian's diagonal stays positive and its other entries never are.
async fn determinant(rows: &[LaplacianRow]) -> BigUint {
    let entry = |row: &LaplacianRow, index, column| {
        if column == index { row.degree } else { row.earlier.contains(&column).into() }
    };
    let triangle =
        |(index, row)| (0..=index).map(|column| BigUint::from(entry(row, index, column))).collect();
    let mut matrix: Vec<Vec<BigUint>> = rows.iter().enumerate().map(triangle).collect();
    let mut previous = BigUint::from(1_u32);
    for step in 0..matrix.len() {
        let pivot = matrix[step][step].clone();
        for row in step + 1..matrix.len() {
            for column in step + 1..=row {
                let (scaled, cross) =
                    (&matrix[row][column] * &pivot, &matrix[row][step] * &matrix[column][step]);
                matrix[row][column] = if column == row { scaled - cross } else { scaled + cross } / &previous;
            }
        }
        previous = pivot;
        pause().await;
    }
    previous
}

/// The logarithm of the determinant, by Cholesky's method on each row from its first entry on.
async fn log_determinant(rows: &[LaplacianRow]) -> f64 {
    let (mut factor, mut sum): (Vec<(usize, Vec<f64>)>, f64) = (Vec::new(), 0.0);
    for (index, row) in rows.iter().enumerate() {
        let first = row.earlier.iter().copied().min().unwrap_or(index);
        let mut entries: Vec<f64> = Vec::new();
        for (column, (other_first, other)) in factor.iter().enumerate().skip(first) {
            let from = first.max(*other_first);
            let dot: f64 =
                entries[from - first..].iter().zip(&other[from - other_first..]).map(|(a, b)| a * b).sum();
            entries.push(
                (-f64::from(u8::from(row.earlier.contains(&column))) - dot) / other[column - other_first],
            );
        }
        let pivot = f64::from(row.degree) - entries.iter().map(|entry| entry * entry).sum::<f64>();
        sum += log(pivot);
        entries.push(pivot.sqrt());
        factor.push((first, entries));
        pause().await;
    }
    sum
}

/// The logarithm of the product, over `0 < j < width` and `0 < k < height`, of
/// `4 sin²(jπ / 2 width) + 4 sin²(kπ / 2 height)` (Kreweras 1978).
async fn closed_form(width: u32, height: u32) -> f64 {
    let term = |index: u32, side: u32| {
        let sine = turn::direction(f64::from(index + 1) / f64::from(side) / 4.0).x;
        4.0 * sine * sine
    };
    let mut sum = 0.0;
    in_slices((width - 1) * (height - 1), |pairs| {
        sum += pairs
            .map(|pair| log(term(pair % (width - 1), width) + term(pair / (width - 1), height)))
            .sum::<f64>();
    })
    .await;
    sum
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Tiling;
    use crate::task::finish;

    #[test]
    fn the_three_methods_agree() {
        for (tiling, width, height) in
            [(Tiling::Square, 12, 8), (Tiling::Hex, 9, 11), (Tiling::Triangle, 14, 7), (Tiling::Polar, 1, 4)]
        {
            let grid = Grid::new(tiling, width, height).unwrap();
            let rows = finish(laplacian(&grid));
            let exact = finish(determinant(&rows)).to_string().parse::<f64>().unwrap().ln();
            assert!((finish(log_determinant(&rows)) - exact).abs() < 1e-9, "{tiling:?}");
            assert_eq!(tiling == Tiling::Square, (finish(closed_form(width, height)) - exact).abs() < 1e-8);
        }
    }
}
