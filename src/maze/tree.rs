//! A maze as the tree that it is: a root, a parent for every other cell, and the passages left over.

use kurbo::Point;

use super::Maze;
use crate::grid::{Cell, Edge, Sides};
use crate::text::counted;

/// A spanning tree of each piece of a maze.
pub(crate) struct Tree {
    /// The sides of each cell whose passages are no part of it, and so make loops.
    extra: Vec<Sides>,
    depths: Vec<u32>,
    /// The first leaf below each cell, counting from the left, and how many there are.
    leaves: Vec<(u32, u32)>,
    width: u32,
    /// Steps from a root to the deepest cell.
    pub depth: u32,
    cells: u32,
    pieces: u32,
    loops: u32,
}

impl Tree {
    /// The most cells of a maze whose tree is drawn.
    pub(crate) const MOST_CELLS: u32 = 10_000;

    /// Hangs a maze from `root`, by the passages of `skeleton`: itself, or itself before it was braided.
    pub(crate) fn new(maze: &Maze, skeleton: &Maze, root: Cell) -> Self {
        let (grid, len) = (maze.grid(), maze.grid().len() as usize);
        let (mut depths, mut left) = (vec![u32::MAX; len], maze.clone());
        // Each cell and its parent, breadth first. A root is its own parent.
        let (mut order, mut pieces): (Vec<(Cell, Cell)>, u32) = (Vec::new(), 0);
        for first in std::iter::once(root).chain(grid.cells()) {
            let mut next = order.len();
            if depths[first as usize] == u32::MAX {
                (depths[first as usize], pieces) = (0, pieces + 1);
                order.push((first, first));
            }
            while let Some(&(cell, _)) = order.get(next) {
                next += 1;
                for edge @ Edge { to, .. } in skeleton.exits(cell) {
                    if depths[to as usize] == u32::MAX {
                        depths[to as usize] = depths[cell as usize] + 1;
                        order.push((to, cell));
                        left.wall(edge);
                    }
                }
            }
        }

        let mut leaves = vec![(0, 0); len];
        for &(cell, parent) in order.iter().rev() {
            let own = leaves[cell as usize].1.max(1);
            leaves[cell as usize].1 = own;
            leaves[parent as usize].1 += if parent == cell { 0 } else { own };
        }
        // Each cell takes the next leaves that its parent has not yet handed out.
        let (mut handed, mut width, mut depth) = (vec![0; len], 0, 0);
        for &(cell, parent) in &order {
            let next = if parent == cell { &mut width } else { &mut handed[parent as usize] };
            let first = std::mem::replace(next, *next + leaves[cell as usize].1);
            (leaves[cell as usize].0, handed[cell as usize]) = (first, first);
            depth = depth.max(depths[cell as usize]);
        }
        let loops = super::Tally::of(&left).passages;
        Self { extra: left.open, depths, leaves, width, depth, cells: grid.cell_count(), pieces, loops }
    }

    /// The sides of `cell` whose passages make loops.
    pub(crate) fn extra(&self, cell: Cell) -> Sides {
        self.extra[cell as usize]
    }

    pub(crate) fn has_loops(&self) -> bool {
        self.loops > 0
    }

    /// Where a cell hangs in a square of side 1: over the middle of its leaves, and as low as it is deep.
    pub(crate) fn place(&self, cell: Cell) -> Point {
        let (first, count) = self.leaves[cell as usize];
        let across = (f64::from(first) + f64::from(count) / 2.0) / f64::from(self.width);
        Point::new(across, f64::from(self.depths[cell as usize]) / f64::from(self.depth.max(1)))
    }

    /// How many leaves stand side by side.
    pub(crate) fn width(&self) -> u32 {
        self.width
    }

    /// `256 cells, 255 passages, no loops: a spanning tree`.
    pub(crate) fn summary(&self) -> String {
        let passages = counted(self.cells - self.pieces + self.loops, "passage");
        let loops = if self.loops == 0 { "no loops".to_owned() } else { counted(self.loops, "loop") };
        let what = match (self.pieces, self.loops) {
            (1, 0) => "a spanning tree".to_owned(),
            (1, _) => "more than a tree".to_owned(),
            (pieces, _) => counted(pieces, "separate piece"),
        };
        format!("{}, {passages}, {loops}: {what}", counted(self.cells, "cell"))
    }
}

#[cfg(test)]
mod tests {
    use super::Tree;
    use crate::{Link, MAX_CELLS, Result};

    #[test]
    fn the_braids_passages_are_the_extra_ones_and_no_branches_cross() -> Result<()> {
        for query in
            ["algo=prim", "grid=hex&mask=heart", "grid=polar&h=6&algo=division", "grid=triangle&algo=eller"]
        {
            let mut recipe = Link::parse(query, 5.into(), MAX_CELLS)?.recipe;
            let perfect = recipe.build()?;
            recipe.braid = 600;
            let (braided, plain) = (recipe.build()?, perfect.maze());
            let tree = Tree::new(braided.maze(), plain, perfect.start().cell);
            assert_eq!((tree.loops, tree.pieces), (braided.stats().loops, 1));
            for cell in plain.grid().cells() {
                assert_eq!(tree.extra(cell), braided.maze().open(cell) - plain.open(cell));
            }
            let downward = |(a, b)| [tree.place(a), tree.place(b)];
            let mut branches: Vec<_> = plain.passages().map(|edge| downward((edge.from, edge.to))).collect();
            for branch in &mut branches {
                branch.sort_by(|a, b| a.y.total_cmp(&b.y));
                assert!(((branch[1].y - branch[0].y) * f64::from(tree.depth) - 1.0).abs() < 1e-9);
            }
            for (index, a) in branches.iter().enumerate() {
                for b in branches[..index].iter().filter(|b| (a[0].y - b[0].y).abs() < 1e-9) {
                    assert!((a[1].x - b[1].x).abs() > 1e-9 && (a[0].x - b[0].x) * (a[1].x - b[1].x) >= 0.0);
                }
            }
        }
        Ok(())
    }
}
