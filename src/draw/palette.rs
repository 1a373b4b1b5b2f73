//! Colours.

use std::fmt;

use crate::maze::Mark;

/// An opaque colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// Red, green, blue and a full alpha.
    #[inline(always)]
    pub fn rgba(self) -> [u8; 4] {
        (self.0 << 8 | 0xff).to_be_bytes()
    }

    /// This colour moved `amount` 256ths of the way to another.
    #[inline(always)]
    pub fn toward(self, other: Self, amount: u32) -> Self {
        let blend = |mask: u32| ((self.0 & mask) * (256 - amount) + (other.0 & mask) * amount) >> 8 & mask;
        Self(blend(0x00ff_00ff) | blend(0xff00))
    }
}

impl From<colorous::Color> for Colour {
    fn from(colour: colorous::Color) -> Self {
        Self(u32::from_be_bytes([0, colour.r, colour.g, colour.b]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// The colours of a theme. Uncarved, frontier, active, head and paper all differ in lightness.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each colour is named for what it paints")]
pub struct Palette {
    /// The background, and finished cells.
    pub paper: Colour,
    pub ink: Colour,
    pub uncarved: Colour,
    pub frontier: Colour,
    pub active: Colour,
    pub spent: Colour,
    pub head: Colour,
    /// The solution, the start and the goal.
    pub route: Colour,
    /// The nodes and edges of the tree.
    pub branch: Colour,
    /// Stairs, the names of floors and the marks at seams.
    pub stair: Colour,
    /// The doors, boxes and guide of a quest, and the chaser.
    pub quest: Colour,
    pub dead_end: Colour,
    pub corridor: Colour,
    pub collectible: Colour,
    /// The lanes of a race.
    pub lanes: [Colour; 4],
    /// Viridis, softened enough for walls to show on it.
    pub ramp: [Colour; 256],
    /// The index of the first of the 190 colours of `ramp` that are visible as thin lines on this background.
    pub first_line_shade: usize,
    sets: [Colour; 11],
}

impl Palette {
    /// How far the walls fade under the tree, in 256ths.
    pub const UNDER_TREE: u32 = 190;

    /// The light theme, or the dark one.
    pub fn new(dark: bool) -> Self {
        let pick = |light, night| Colour(if dark { night } else { light });
        let paper = pick(0xfb_f9f4, 0x15_171c);
        let viridis = |index: usize| Colour::from(colorous::VIRIDIS.eval_rational(index, 256));
        Self {
            paper,
            ink: pick(0x22_252b, 0xe2_e4e9),
            uncarved: pick(0xc6_cad3, 0x3a_404c),
            frontier: pick(0xff_e39e, 0x77_5f1c),
            active: pick(0xf5_9a5b, 0xcf_6a2e),
            spent: pick(0x98_93a8, 0x5b_5170),
            head: pick(0xa8_2d0b, 0xff_e3c2),
            route: pick(0x1d_5bd6, 0x7c_b4ff),
            branch: pick(0x22_252b, 0xe2_e4e9),
            stair: pick(0x0b_6b4f, 0x5f_d6ae),
            quest: pick(0x6b_21a8, 0xd8_b4fe),
            first_line_shade: if dark { 70 } else { 0 },
            dead_end: pick(0xf0_a5c8, 0x8c_3a63),
            corridor: pick(0x93_d9cf, 0x1f_6f68),
            collectible: pick(0xb8_7400, 0xff_c94d),
            lanes: [
                pick(0xb9_4a12, 0xf5_9a5b),
                pick(0x1d_5bd6, 0x7c_b4ff),
                pick(0x22_252b, 0xe2_e4e9),
                pick(0x96_3fa8, 0xdc_9be8),
            ],
            ramp: std::array::from_fn(|index| viridis(index).toward(paper, 56)),
            // The scheme's ninth colour is the grey of an uncarved cell.
            sets: std::array::from_fn(|index| {
                Colour::from(colorous::SET3[index + usize::from(index >= 8)])
                    .toward(paper, if dark { 110 } else { 0 })
            }),
        }
    }

    /// This theme with other walls and another background.
    pub fn with_ink_and_paper(self, ink: Colour, paper: Colour) -> Self {
        Self { paper, ink, branch: ink, stair: ink, ..self }
    }

    /// This theme with its walls faded `amount` 256ths of the way to the background.
    pub fn with_faded_walls(&self, amount: u32) -> Self {
        Self { ink: self.ink.toward(self.paper, amount), ..self.clone() }
    }

    /// The colour of a mark. `Mark::Plain` gets the colour of a carved cell.
    #[inline(always)]
    pub fn of(&self, mark: Mark) -> Colour {
        match mark {
            Mark::Plain | Mark::Settled => self.paper,
            Mark::Active => self.active,
            Mark::Frontier => self.frontier,
            Mark::Spent => self.spent,
            Mark::Set(set) => self.sets[(set.wrapping_mul(0x9e37_79b9) >> 16) as usize % self.sets.len()],
        }
    }

    /// The shadow of a bridge.
    pub(crate) fn shadow(&self) -> Colour {
        self.ink.toward(self.paper, 125)
    }

    /// The colour of the walls between uncarved cells.
    pub fn faint(&self) -> Colour {
        self.uncarved.toward(self.paper, 110)
    }
}
