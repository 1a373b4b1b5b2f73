//! Which wall of a cell each of the keyboard's arrows turns to.

use mazewright::grid::{EdgeKind, turn};
use mazewright::play::keys_at;
use mazewright::{Cell, Edge, Grid};

use super::StageCommand;

/// The command, name and edge of each direction that the keyboard cursor can face. Tunnels are excluded.
pub fn ways(grid: &Grid, cell: Cell) -> Vec<(StageCommand, &'static str, Edge)> {
    let stairs = grid.edges(cell, grid.sides(cell)).filter(|&edge| grid.kind(edge) == EdgeKind::Stair);
    let stairs = stairs.map(|edge| {
        (StageCommand::Climb(edge.to > cell), if edge.to > cell { "upstairs" } else { "downstairs" }, edge)
    });
    keys_at(grid, cell)
        .into_iter()
        .map(|(key, edge)| (StageCommand::Go(key), key.name(), edge))
        .chain(stairs)
        .collect()
}

/// The wall of a cell that a command turns to. A hexagon has no wall straight up or down, so there an arrow takes a wall
/// that lies roughly its way: of two, the one nearer to the direction that is already `faced`.
pub fn wall_for(command: StageCommand, grid: &Grid, cell: Cell, faced: Option<Edge>) -> Option<Edge> {
    let ways = ways(grid, cell);
    let own = ways.iter().find(|way| way.0 == command).map(|way| way.2);
    let (None, StageCommand::Go(key)) = (own, command) else { return own };
    let arrow = key.vector();
    let is_near = |&edge: &Edge| grid.heading(edge).dot(arrow) > 0.3 * turn::length(grid.heading(edge));
    let likeness = |edge: &Edge| faced.map_or(0.0, |faced| grid.heading(faced).dot(grid.heading(*edge)));
    let level = ways.iter().filter(|way| matches!(way.0, StageCommand::Go(_))).map(|way| way.2);
    level.filter(is_near).max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
