//! The two cells of the outer wall that are farthest apart, so that a maze has a way in and a way out.

use kurbo::{Rect, Vec2};

use super::{End, Flood, Maze};
use crate::grid::{Cell, Grid, Sides, turn};
use crate::task::in_slices;

/// The cells of the outer wall, and a function that gives a cell's sides in it.
async fn outer_wall(grid: &Grid) -> (Vec<Cell>, impl Fn(Cell) -> Sides) {
    let mut rim = Vec::new();
    let holes = holes(grid.unblocked()).await;
    let outer = move |cell: Cell| {
        grid.rim(cell) - holes.get((cell % grid.floor_len()) as usize).copied().unwrap_or_default()
    };
    in_slices(grid.len(), |cells| {
        rim.extend(cells.filter(|&cell| grid.contains(cell) && !outer(cell).is_empty()));
    })
    .await;
    (rim, outer)
}

/// The farthest pair of ends whose doors are on opposite sides, which is exact for a perfect maze.
///
/// A maze with a mask is crossed from left to right, as a word is read, unless it is more than twice as tall as it is wide.
pub(super) async fn across(maze: &Maze) -> (End, End) {
    let (grid, mut best) = (maze.grid(), None);
    let (rim, outer) = outer_wall(grid).await;
    let doors: Vec<End> = rim
        .iter()
        .flat_map(|&cell| outer(cell).iter().map(move |side| End { cell, door: Some(side) }))
        .collect();
    let centres = rim.iter().map(|&cell| grid.layout().centre(cell % grid.floor_len()));
    let size =
        centres.map(|at| Rect::from_points(at, at)).reduce(|a, b| a.union(b)).unwrap_or_default().size();
    let mut axes = [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)];
    if size.height > 2.0 * size.width {
        axes.reverse();
    }
    let depth = (0.1 * size.min_side()).max(0.75);
    for axis in axes {
        let [starts, goals] = [-axis, axis].map(|outward| facing(grid, &doors, outward, depth));
        // In a tree, the goal that is farthest from any cell is one of the two goals that are farthest from each other.
        let Some(mut goal) =
            goals.first().copied().filter(|_| best.is_none() || !grid.unblocked().is_masked())
        else {
            continue;
        };
        for _ in 0..3 {
            let flood = Flood::new_async(maze, goal.cell).await;
            let farthest =
                |ends: &[End]| ends.iter().rev().copied().max_by_key(|end| flood.distance(end.cell));
            if let Some(start) = farthest(&starts)
                && flood.distance(start.cell) > Some(best.map_or(0, |(length, _)| length))
            {
                best = flood.distance(start.cell).map(|length| (length, (start, goal)));
            }
            goal = farthest(&goals).unwrap_or(goal);
        }
    }
    match best {
        Some((_, ends)) => ends,
        None => ends(maze).await,
    }
}

/// The doors that face `outward`, and are within `depth` of the outermost that does.
fn facing(grid: &Grid, doors: &[End], outward: Vec2, depth: f64) -> Vec<End> {
    let reach = |end: &End| {
        let (centre, wall) =
            (grid.layout().centre(end.cell), grid.layout().wall(end.cell, end.door?).at(0.5));
        let on_first_floor = grid.layout().centre(end.cell % grid.floor_len()).to_vec2();
        ((wall - centre).dot(outward) > 0.75 * turn::length(wall - centre))
            .then(|| on_first_floor.dot(outward))
    };
    let most = doors.iter().filter_map(reach).fold(f64::MIN, f64::max);
    doors.iter().filter(|end| reach(end).is_some_and(|reach| reach > most - depth + 1e-6)).copied().collect()
}

/// Finds the ends by two breadth-first searches, which is exact for a perfect maze.
pub(super) async fn ends(maze: &Maze) -> (End, End) {
    let grid = maze.grid();
    let (rim, outer) = outer_wall(grid).await;
    // Obstacles may have cut the maze off from its outer wall.
    if rim.len() < 2 && grid.has_blocks() {
        let (start, goal) = super::ends::farthest_pair(maze).await;
        return End::with_doors(grid, start, goal, &outer);
    }
    let mut pair = [rim.first().copied().unwrap_or(0); 2];
    for _ in 0..2 {
        let flood = Flood::new_async(maze, pair[1]).await;
        let farthest = rim.iter().rev().copied().max_by_key(|&cell| flood.distance(cell));
        pair = [pair[1], farthest.unwrap_or(pair[1])];
    }
    End::with_doors(grid, pair[0].min(pair[1]), pair[0].max(pair[1]), &outer)
}

/// For each cell of one floor, the sides that face a hole in the mask, where a door would lead nowhere.
async fn holes(grid: &Grid) -> Vec<Sides> {
    let whole = grid.is_masked().then(|| grid.whole_floor()).flatten();
    let Some(whole) = whole else { return Vec::new() };
    let (mut outside, mut queue) = (vec![false; whole.len() as usize], Vec::new());
    in_slices(whole.len(), |cells| {
        queue.extend(cells.filter(|&cell| !grid.contains(cell) && !whole.rim(cell).is_empty()));
        while let Some(cell) = queue.pop() {
            if !std::mem::replace(&mut outside[cell as usize], true) {
                queue.extend(
                    whole.edges(cell, whole.sides(cell)).map(|edge| edge.to).filter(|&to| !grid.contains(to)),
                );
            }
        }
    })
    .await;
    let facing = |cell| whole.sides_to(cell, |to| !grid.contains(to) && !outside[to as usize]);
    (0..whole.len()).map(facing).collect()
}
