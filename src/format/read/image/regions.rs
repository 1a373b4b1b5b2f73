//! Where in a picture the maze may be: all of its ink, or one large drawing among bars, buttons and captions.

use std::cmp::Reverse;
use std::ops::Range;

use super::ink::Inks;
use super::pixels::Image;
use crate::grid::Sets;

/// Some columns and some rows of pixels.
pub(super) type Region = [Range<usize>; 2];

/// A thin line that falls between two pixels is still ink: this is a third of a wall.
const FAINTEST: u8 = 42;
/// How many of the largest drawings are tried, alone and in pairs.
const DRAWINGS: usize = 4;

/// How much of each pixel is wall, where 128 is all of it.
pub(super) struct InkMap {
    width: usize,
    shares: Vec<u8>,
}

fn around([left, top]: &Region, [right, bottom]: &Region) -> Region {
    [(left, right), (top, bottom)].map(|(one, other)| one.start.min(other.start)..one.end.max(other.end))
}

impl InkMap {
    pub(super) fn new(image: &Image, inks: Inks) -> Self {
        let shares =
            image.colours().map(|colour| (128.0 * inks.rough_share(colour).min(1.0)) as u8).collect();
        Self { width: image.width as usize, shares }
    }

    pub(super) fn size(&self) -> [usize; 2] {
        [self.width, self.shares.len() / self.width]
    }

    pub(super) fn row(&self, y: usize) -> &[u8] {
        &self.shares[y * self.width..][..self.width]
    }

    /// The box round all of the ink.
    pub(super) fn all(&self) -> Option<Region> {
        let inked = |y: usize| {
            let (row, is_ink) = (self.row(y), |&share: &u8| share > FAINTEST);
            Some([row.iter().position(is_ink)?..row.iter().rposition(is_ink)? + 1, y..y + 1])
        };
        (0..self.size()[1]).filter_map(inked).reduce(|all, row| around(&all, &row))
    }

    /// The boxes round the most intricate connected drawings, the largest first. Two doors cut a maze's walls into
    /// two pieces, so the boxes round pairs of drawings are among them.
    pub(super) fn drawings(&self) -> Vec<Region> {
        // Each stretch of ink along a row, and the pairs of stretches that touch.
        let (mut runs, mut touching, mut above): (Vec<Region>, Vec<_>, _) = (Vec::new(), Vec::new(), 0);
        for y in 0..self.size()[1] {
            let (mut x, first) = (0, runs.len());
            for run in self.row(y).chunk_by(|a, b| (*a > FAINTEST) == (*b > FAINTEST)) {
                if run[0] > FAINTEST {
                    above += runs[above..first].iter().take_while(|other| other[0].end < x).count();
                    let met = (above..first).take_while(|&other| runs[other][0].start <= x + run.len());
                    touching.extend(met.map(|other| (other as u32, runs.len() as u32)));
                    runs.push([x..x + run.len(), y..y + 1]);
                }
                x += run.len();
            }
            above = first;
        }
        let mut sets = Sets::new(runs.len() as u32);
        for (one, other) in touching {
            sets.join(one, other);
        }
        let mut roots: Vec<u32> = (0..runs.len() as u32).filter(|&run| sets.find(run) == run).collect();
        roots.sort_by_cached_key(|&root| Reverse(sets.size(root)));
        let box_of = |&root: &u32| {
            let own = (0..).zip(&runs).filter(|run| sets.find(run.0) == root).map(|run| run.1.clone());
            own.reduce(|all, run| around(&all, &run))
        };
        let largest: Vec<Region> = roots.iter().take(DRAWINGS).filter_map(box_of).collect();
        let mut boxes: Vec<Region> =
            largest.iter().flat_map(|one| largest.iter().map(|other| around(one, other))).collect();
        boxes.sort_by_key(|[x, y]| (Reverse(x.len() * y.len()), x.start, y.start));
        boxes.dedup();
        boxes
    }
}
