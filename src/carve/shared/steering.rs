//! Bias and straightness: how a carver's choices among sides are weighted.
//!
//! With neither, each choice is a plain uniform draw, behind one test that the processor always predicts.

use crate::grid::{Cell, Edge, Grid, Side, Sides, Tiling};
use crate::random::{Lent, Random};
use crate::text::trimmed;
use crate::{Result, Share};

/// The settings that tune an algorithm. Each is ignored by the algorithms that have no use for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tuning {
    /// How often the growing tree picks a random cell rather than the newest.
    pub mix: Share,
    /// Sides along a row or a ring weigh 100% plus this, and the other sides 100% less it.
    pub bias: Share,
    /// How often a walker goes straight on where it can.
    pub straight: Share,
    /// How many more moves the origin makes, once every cell has been the origin.
    pub shifts: u32,
    /// Of the cells that a tunnel could pass under, the share that are offered to the algorithm as crossings.
    pub(crate) weave: Share,
}

impl Tuning {
    /// The limits of the bias. At 100% some walks would never end.
    pub const BIAS: [Share; 2] = [Share::from_thousandths(-900), Share::from_thousandths(900)];
    /// The limits of the straightness, for the same reason.
    pub const STRAIGHT: [Share; 2] = [Share::NONE, Self::BIAS[1]];

    pub(crate) fn check(self) -> Result<()> {
        self.mix.check("mix", Share::WHOLE_RANGE)?;
        self.weave.check("weave", Share::WHOLE_RANGE)?;
        self.bias.check("bias", Self::BIAS)?;
        self.straight.check("straight", Self::STRAIGHT)
    }

    /// This tuning, with straightness cleared unless the algorithm `walks`.
    pub(crate) fn straight_only_if(self, walks: bool) -> Self {
        if walks { self } else { Self { straight: Share::NONE, ..self } }
    }

    /// The sentences that describe the bias and straightness, to append to the explanation of a choice.
    pub(crate) fn remark(self, grid: &Grid) -> String {
        let straight = format!(" Where it can, it goes straight on {} of the time.", self.straight);
        let way = match (grid.tiling() == Some(Tiling::Polar), self.bias > Share::NONE) {
            (true, true) => "round the rings",
            (true, false) => "between rings",
            (false, true) => "along the rows",
            (false, false) => "between rows",
        };
        let strength = f64::from(self.bias.thousandths());
        let odds = trimmed((1000.0 + strength) / (1000.0 - strength), 2);
        let bias = format!(" The bias favours passages {way}, by {odds} to 1.");
        [(!self.straight.is_none(), straight), (!self.bias.is_none(), bias)]
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1)
            .collect()
    }
}

#[derive(Clone)]
pub(crate) struct Steering(Option<Box<Weights>>);

#[derive(Clone)]
struct Weights {
    grid: Grid,
    /// The sides that lead along a row or ring.
    along: Sides,
    /// The weights of a side between rows and of a side along a row.
    odds: [u32; 2],
    straight: u32,
    /// For each cell, the side that the walker crossed to reach it and the sides that lead straight on.
    headings: Vec<[Sides; 2]>,
}

impl Steering {
    pub(crate) fn new(grid: &Grid, Tuning { bias, straight, .. }: Tuning) -> Self {
        let (bias, straight) =
            (bias.thousandths() as i16 * if bias < Share::NONE { -1 } else { 1 }, straight.thousandths());
        Self((bias != 0 || straight > 0).then(|| {
            Box::new(Weights {
                grid: grid.clone(),
                along: grid.along_rows(),
                odds: [1000 - bias, 1000 + bias].map(|weight| weight as u32),
                straight: straight.into(),
                headings: vec![[Sides::NONE; 2]; if straight > 0 { grid.len() as usize } else { 0 }],
            })
        }))
    }

    /// A copy with the bias but no straightness.
    pub(crate) fn without_heading(&self) -> Self {
        Self(
            self.0.as_ref().map(|it| {
                Box::new(Weights { grid: it.grid.clone(), straight: 0, headings: Vec::new(), ..**it })
            }),
        )
    }

    /// Picks one of `sides` at random, weighted by the bias and straightness.
    #[inline(always)]
    pub(crate) fn pick(&mut self, cell: Cell, sides: Sides, random: &mut Random) -> Option<Side> {
        match &mut self.0 {
            None => sides.pick(random),
            Some(weights) => random.lend(
                #[inline(always)]
                |random| weights.pick(cell, sides, random),
            ),
        }
    }

    /// Picks the edge to a random neighbour, weighted likewise.
    #[inline(always)]
    pub(crate) fn wander(&mut self, grid: &Grid, cell: Cell, random: &mut Random) -> Option<Edge> {
        match &mut self.0 {
            None => grid.random_edge(cell, random),
            Some(weights) => {
                let sides = grid.sides(cell);
                Some(grid.edge(
                    cell,
                    random.lend(
                        #[inline(always)]
                        |random| weights.pick(cell, sides, random),
                    )?,
                ))
            }
        }
    }

    /// Tosses a biased coin, where `true` opens a passage: along a row if `along`, and otherwise between rows.
    #[inline(always)]
    pub(crate) fn coin(&self, along: bool, random: &mut Random) -> bool {
        match &self.0 {
            None => random.coin(),
            Some(weights) => random.lend(
                #[inline(always)]
                |random| weights.coin(along, random),
            ),
        }
    }

    /// Whether there is any weighting to do.
    #[inline(always)]
    pub(crate) fn is_on(&self) -> bool {
        self.0.is_some()
    }

    /// The weights of a passage between rows and of a passage along a row.
    pub(crate) fn weights(&self) -> [u32; 2] {
        self.0.as_ref().map_or([1000; 2], |it| it.odds)
    }

    /// Rejection sampling for the bias: whether to keep a uniformly drawn candidate that opens one of `sides`.
    #[inline(never)]
    pub(crate) fn accepts(&self, sides: Sides, random: &mut Random) -> bool {
        self.0.as_ref().is_none_or(|it| it.accepts(sides, random))
    }

    /// With a probability equal to the bias, the less favoured of `sides`, else none. Walls on them run the favoured way.
    pub(crate) fn crosswise(&self, sides: Sides, random: &mut Random) -> Sides {
        let Some(it) = &self.0 else { return Sides::NONE };
        let [between, along] = it.odds;
        match random.below(2000) < between.abs_diff(along) {
            true if along > between => sides - it.along,
            true => sides & it.along,
            false => Sides::NONE,
        }
    }
}

impl Weights {
    fn accepts(&self, sides: Sides, random: &mut Random) -> bool {
        let [between, along] = self.odds;
        let favoured = if along > between { sides & self.along } else { sides - self.along };
        sides.is_empty() || !favoured.is_empty() || random.below(between.max(along)) < between.min(along)
    }

    #[cold]
    #[inline(never)]
    fn coin(&self, along: bool, random: &mut Lent) -> bool {
        random.below(2000) < self.odds[usize::from(along)]
    }

    #[cold]
    #[inline(never)]
    fn pick(&mut self, cell: Cell, sides: Sides, random: &mut Lent) -> Option<Side> {
        let grid = &self.grid;
        let [came_by, ahead] = self.headings.get(cell as usize).copied().unwrap_or_default();
        let (between, along) = (sides - self.along, sides & self.along);
        let of_along = self.odds[1] * along.len();
        let chosen = if !(ahead & sides).is_empty() && random.below(1000) < self.straight {
            ahead & sides
        } else if random.below(self.odds[0] * between.len() + of_along) < of_along {
            along
        } else {
            between
        };
        let edge = grid.edge(cell, Side::new(random.bit(chosen.0)?));
        if let Some(heading) = self.headings.get_mut(edge.to as usize) {
            *heading = [edge.side.into(), grid.straight_on(edge, came_by)];
        }
        Some(edge.side)
    }
}
