//! Colours.

use std::fmt;

use crate::link::{Look, Scheme};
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

/// The colours of a theme, chosen to suit a look. Uncarved, frontier, active, head and paper all differ in lightness.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each colour is named for what it paints")]
pub struct Palette {
    /// How cells are drawn.
    pub look: Look,
    /// The background.
    pub paper: Colour,
    pub ink: Colour,
    /// A ribbon that nothing else colours. It is quiet, so that marks show on it.
    pub ribbon: Colour,
    pub uncarved: Colour,
    pub frontier: Colour,
    pub active: Colour,
    pub spent: Colour,
    pub head: Colour,
    /// The solution, the start and the goal.
    pub route: Colour,
    /// The tree and the charts, in an ink that no scheme tints.
    pub branch: Colour,
    /// Stairs, the names of floors and the marks at seams.
    pub stair: Colour,
    /// The doors, boxes and guide of a quest, and the chaser.
    pub quest: Colour,
    pub dead_end: Colour,
    pub corridor: Colour,
    pub collectible: Colour,
    /// What a costly cell is stained with.
    pub mud: Colour,
    /// The lanes of a race.
    pub lanes: [Colour; 4],
    /// The scale for distance, age, visits and depth, from least to most.
    pub ramp: [Colour; 256],
    pub(crate) sets: [Colour; 11],
}

/// Colours that tell apart the sets of cells of Kruskal's and Eller's algorithms.
const SETS: [u32; 11] = [
    0x0e_8a9c, 0xd9_7706, 0x6d_5ae6, 0xd6_336c, 0x25_63eb, 0x4d_9a2a, 0xa2_3bc9, 0xe0_5330, 0x0f_9d6e,
    0x8a_6d1f, 0x47_7aa8,
];

/// The colour a `share` of the way along a scale. Each scale is cut short where it would vanish into the background.
fn shade_of(scheme: Scheme, dark: bool, share: f64) -> Colour {
    let (gradient, light, night) = match scheme {
        Scheme::Viridis => (colorous::VIRIDIS, (0.0, 0.93), (0.16, 1.0)),
        Scheme::Dusk => (colorous::PLASMA, (0.03, 0.88), (0.12, 0.95)),
        Scheme::Ember => (colorous::INFERNO, (0.1, 0.85), (0.25, 0.95)),
        Scheme::Ocean => (colorous::YELLOW_GREEN_BLUE, (1.0, 0.3), (0.85, 0.08)),
        Scheme::Graphite => (colorous::GREYS, (0.95, 0.33), (0.78, 0.08)),
    };
    let (from, to) = if dark { night } else { light };
    gradient.eval_continuous(from + (to - from) * share).into()
}

impl Default for Palette {
    fn default() -> Self {
        Self::new(false)
    }
}

impl Palette {
    /// How far the walls fade under the tree, in 256ths.
    pub const UNDER_TREE: u32 = 190;

    /// The light theme, or the dark one, for walls in the default colours.
    pub fn new(dark: bool) -> Self {
        Self::styled(dark, Look::default(), Scheme::default())
    }

    /// The light theme, or the dark one, for a look and a scale of colours.
    pub fn styled(dark: bool, look: Look, scheme: Scheme) -> Self {
        let pick = |light, night| Colour(if dark { night } else { light });
        let (paper, neutral) = (pick(0xfb_f9f4, 0x0f_1117), pick(0x22_252b, 0xe2_e4e9));
        let shade = |share: f64| shade_of(scheme, dark, share);
        // Colours behind walls must stand clear of the ink: paler in the light theme, and deeper in the dark one.
        let ramp = |share: f64| match look {
            Look::Walls if dark => shade(0.8 * share),
            Look::Walls => shade(share).toward(paper, 72),
            Look::Ribbons | Look::Solid => shade(share),
        };
        let tinted = if dark { shade(0.5).toward(neutral, 185) } else { shade(0.12).toward(Colour(0), 50) };
        let ink = if scheme == Scheme::default() { neutral } else { tinted };
        Self {
            look,
            paper,
            ink,
            ribbon: shade(0.27).toward(paper, if dark { 70 } else { 150 }),
            uncarved: pick(0xe4_e1da, 0x22_2733),
            frontier: pick(0xf7_b733, 0x11_8494),
            active: pick(0x9d_9af5, 0x4b_3fc4),
            spent: pick(0x8f_8d88, 0x4a_5063),
            head: pick(0xb3_1255, 0xff_d166),
            route: pick(0x1d_5bd6, 0x7c_b4ff),
            branch: neutral,
            stair: pick(0x0b_6b4f, 0x5f_d6ae),
            quest: pick(0x6b_21a8, 0xd8_b4fe),
            dead_end: pick(0xf0_a5c8, 0xc2_2f7c),
            corridor: pick(0x93_d9cf, 0x0c_8f7f),
            collectible: pick(0xb8_7400, 0xff_c94d),
            mud: pick(0x7a_5230, 0xa8_7648),
            lanes: [
                pick(0xb9_4a12, 0xf5_9a5b),
                pick(0x1d_5bd6, 0x7c_b4ff),
                pick(0x22_252b, 0xe2_e4e9),
                pick(0x96_3fa8, 0xdc_9be8),
            ],
            ramp: std::array::from_fn(|index| ramp(index as f64 / 255.0)),
            sets: std::array::from_fn(|index| match Colour(SETS[index]) {
                colour if dark || look != Look::Walls => colour,
                colour => colour.toward(paper, 130),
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

    /// The colour of a carved cell that nothing else colours.
    #[inline(always)]
    pub fn carved(&self) -> Colour {
        match self.look {
            Look::Walls => self.paper,
            Look::Ribbons => self.ribbon,
            Look::Solid => self.ink.toward(self.paper, 170),
        }
    }

    /// The colour of the picture that a route draws.
    pub fn picture(&self) -> Colour {
        self.carved().toward(self.route, if self.look == Look::Walls { 84 } else { 200 })
    }

    /// The colour of the floor of a room.
    pub fn room(&self) -> Colour {
        self.carved().toward(self.collectible, if self.look == Look::Walls { 48 } else { 130 })
    }

    /// The colour of a mark. `Mark::Plain` gets the colour of a carved cell.
    #[inline(always)]
    pub fn of(&self, mark: Mark) -> Colour {
        match mark {
            Mark::Plain | Mark::Settled => self.carved(),
            Mark::Active => self.active,
            Mark::Frontier => self.frontier,
            Mark::Spent => self.spent,
            Mark::Set(set) => self.sets[(set.wrapping_mul(0x9e37_79b9) >> 16) as usize % self.sets.len()],
        }
    }

    /// A cell's colour, stained by its cost. Enough of it shows through to tell its mark.
    #[inline(always)]
    pub fn muddied(&self, fill: Colour, cost: u8) -> Colour {
        if cost > 1 { fill.toward(self.mud, 16 + 16 * u32::from(cost)) } else { fill }
    }

    /// A colour on a solid, `shade` 256ths darker than in full light. Even there it stands out from the background.
    #[inline(always)]
    pub fn shaded(&self, colour: Colour, shade: u8) -> Colour {
        let is_dark = self.paper.rgba()[1] < 128;
        let (glow, shade) = if is_dark { (22, 3 * u32::from(shade) / 2) } else { (0, u32::from(shade) + 4) };
        colour.toward(Colour(0xff_ffff), glow).toward(Colour(0x0a_0c18), shade)
    }

    /// The colour of a blocked cell.
    pub fn block(&self) -> Colour {
        if self.look == Look::Walls { self.ink } else { self.branch.toward(self.paper, 60) }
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
