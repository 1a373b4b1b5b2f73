//! A maze as a rooted tree: a parent for every cell but the root, and the extra passages that make loops.

use kurbo::Point;

use super::Maze;
use crate::grid::{Cell, Edge, Sides};
use crate::text::counted;

/// A spanning tree of each piece of a maze.
#[derive(Debug)]
pub struct Tree {
    /// For each cell, the sides whose passages are not in the tree, and so make loops.
    extra: Vec<Sides>,
    depths: Vec<u32>,
    /// Each node's horizontal offset from the middle, in gaps between nodes.
    across: Vec<f64>,
    /// The width of the whole tree, in gaps between nodes.
    pub width: f64,
    /// Steps from a root to the deepest cell.
    pub depth: u32,
    cells: u32,
    pieces: u32,
    loops: u32,
    /// How many of the loops lie within the floors of rooms.
    in_rooms: u32,
}

impl Tree {
    /// The most cells that a maze may have for its tree to be drawn.
    pub const MOST_CELLS: u32 = 10_000;

    /// Builds the tree from `root` along the passages of `skeleton`, which is the maze itself or the maze before braiding.
    pub fn new(maze: &Maze, skeleton: &Maze, root: Cell) -> Self {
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

        let (across, width) = spread(&order, len);
        let depth = order.iter().map(|&(cell, _)| depths[cell as usize]).max().unwrap_or(0);
        let loops = super::Tally::of(&left).passages;
        Self {
            extra: left.open,
            depths,
            across,
            width,
            depth,
            cells: grid.cell_count(),
            pieces,
            loops,
            in_rooms: maze.loops_in_rooms(),
        }
    }

    pub(crate) fn extra(&self, cell: Cell) -> Sides {
        self.extra[cell as usize]
    }

    /// Whether the maze has passages that are not in the tree.
    pub fn has_loops(&self) -> bool {
        self.loops > 0
    }

    /// The position of a cell's node when the tree is drawn in a unit square.
    pub(crate) fn place(&self, cell: Cell) -> Point {
        let down = f64::from(self.depths[cell as usize]) / f64::from(self.depth.max(1));
        Point::new(0.5 + self.across[cell as usize] / self.width, down)
    }

    /// The tree's depth in words: `50 steps deep`.
    pub fn height(&self) -> String {
        format!(
            "{} deep{}",
            counted(self.depth, "step"),
            if self.has_loops() { " without its loops" } else { "" }
        )
    }

    /// The tree in words: `256 cells, 255 passages, no loops: a spanning tree`.
    pub fn summary(&self) -> String {
        let passages = counted(self.cells - self.pieces + self.loops, "passage");
        let (count, outside) =
            (self.loops - self.in_rooms, if self.in_rooms > 0 { " but in rooms" } else { "" });
        let loops = if count == 0 { format!("no loops{outside}") } else { counted(self.loops, "loop") };
        let what = match (self.pieces, count) {
            (1, 0) if self.in_rooms > 0 => "with each room as one node, a spanning tree".to_owned(),
            (1, 0) => "a spanning tree".to_owned(),
            (1, _) => "more than a tree".to_owned(),
            (pieces, _) => counted(pieces, "separate piece"),
        };
        format!("{}, {passages}, {loops}: {what}", counted(self.cells, "cell"))
    }
}

/// The leftmost and the rightmost node in each row of some subtrees, the lowest row first.
#[derive(Clone, Default)]
struct Outline {
    rows: Vec<[f64; 2]>,
    /// An offset to add to every entry of `rows`.
    shift: f64,
    /// Where the last subtree's root is. The first one's is at 0.
    last: f64,
}

impl Outline {
    /// Places a subtree, whose root is at 0, as close on the right as it fits. Returns the new position of its root.
    fn add(&mut self, mut other: Self) -> f64 {
        let overlaps = self.rows.iter().rev().zip(other.rows.iter().rev());
        let at = overlaps
            .map(|(left, right)| left[1] + self.shift - right[0] - other.shift + 1.0)
            .fold(0.0, f64::max);
        other.shift += at;
        // Only the rows of the shorter outline are visited, which keeps the whole layout linear in time.
        let side = usize::from(self.rows.len() >= other.rows.len());
        if side == 0 {
            std::mem::swap(self, &mut other);
        }
        for (kept, row) in self.rows.iter_mut().rev().zip(other.rows.iter().rev()) {
            kept[side] = row[side] + other.shift - self.shift;
        }
        self.last = at;
        at
    }
}

/// Reingold and Tilford's tidy tree (1981): subtrees as close as they fit, with their parent over the middle.
/// `order` is each cell and its parent, parents first. Returns each cell's horizontal position, and the width.
fn spread(order: &[(Cell, Cell)], len: usize) -> (Vec<f64>, f64) {
    // The roots are the children of one more cell, at `len`.
    let above = |cell: Cell, parent: Cell| if parent == cell { len } else { parent as usize };
    let (mut below, mut across, mut middles) =
        (vec![Outline::default(); len + 1], vec![0.0; len + 1], vec![0.0; len + 1]);
    for &(cell, parent) in order.iter().rev() {
        let mut own = std::mem::take(&mut below[cell as usize]);
        middles[cell as usize] = own.last / 2.0;
        own.shift -= own.last / 2.0;
        own.rows.push([-own.shift; 2]);
        across[cell as usize] = below[above(cell, parent)].add(own);
    }
    let all = &below[len];
    let (left, right) =
        all.rows.iter().fold((f64::MAX, f64::MIN), |ends, row| (ends.0.min(row[0]), ends.1.max(row[1])));
    middles[len] = left.midpoint(right) + all.shift;
    for &(cell, parent) in order {
        across[cell as usize] += across[above(cell, parent)] - middles[above(cell, parent)];
    }
    // A narrow tree is not stretched, so that it looks narrow beside a wide one.
    (across, (right - left).max(2.0 * (order.len() as f64).sqrt()))
}

#[cfg(test)]
mod tests {
    use super::Tree;
    use crate::link::Link;
    use crate::{MAX_CELLS, Result};

    #[test]
    fn the_braids_passages_are_the_extra_ones_and_no_branches_cross() -> Result<()> {
        for query in
            ["algo=prim", "grid=hex&mask=heart", "grid=polar&h=6&algo=division", "grid=triangle&algo=eller"]
        {
            let mut recipe = Link::parse(query, 5.into(), MAX_CELLS)?.recipe;
            let perfect = recipe.build()?;
            recipe.braid = crate::Share::percent(60);
            let (braided, plain) = (recipe.build()?, perfect.maze());
            let tree = Tree::new(braided.maze(), plain, perfect.start().cell);
            assert_eq!((tree.loops, tree.pieces), (braided.stats().loops, 1));
            for cell in plain.grid().cells() {
                assert_eq!(tree.extra(cell), braided.maze().open(cell) - plain.open(cell));
            }
            let downward = |(a, b)| [tree.place(a), tree.place(b)];
            let mut branches: Vec<_> = plain.passages().map(|edge| downward((edge.from, edge.to))).collect();
            for branch in &mut branches {
                assert!(branch.iter().all(|end| (end.x - 0.5).abs() < 0.501));
                branch.sort_by(|a, b| a.y.total_cmp(&b.y));
                assert!(((branch[1].y - branch[0].y) * f64::from(tree.depth) - 1.0).abs() < 1e-9);
            }
            for (index, a) in branches.iter().enumerate() {
                for b in branches[..index].iter().filter(|b| (a[0].y - b[0].y).abs() < 1e-9) {
                    assert!(
                        (a[1].x - b[1].x).abs() * tree.width > 0.999
                            && (a[0].x - b[0].x) * (a[1].x - b[1].x) >= 0.0
                    );
                }
            }
        }
        Ok(())
    }
}
