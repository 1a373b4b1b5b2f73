//! What a picture that could not be read is of, told from the directions of its edges.

use kurbo::Vec2;

use super::pixels::{Image, quantile, shade};
use super::times;

/// The side of the blocks of pixels in which a direction is taken.
const BLOCK: u32 = 6;
/// A maze's rows and columns cross at least this many lines.
const LEAST_LINES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subject {
    Blank,
    Shape,
    Photograph,
    /// Many lines in two tones, of no pattern that is known.
    Drawing,
    SquareMaze,
    SlantedMaze,
    HexagonalMaze,
    RoundMaze,
}

/// The middle of each block that has an edge, the edge's direction with its angle doubled, and its strength.
fn edges(image: &Image) -> Vec<(Vec2, Vec2, f64)> {
    let at = |x: u32, y: u32| f64::from(shade(image.at(x as usize, y as usize)));
    let corners = |side: u32| (1..side.saturating_sub(BLOCK + 1)).step_by((side / 300).max(BLOCK) as usize);
    let edge = |(left, top): (u32, u32)| {
        let mut sum = Vec2::ZERO;
        for (x, y) in (top..top + BLOCK).flat_map(|y| (left..left + BLOCK).map(move |x| (x, y))) {
            let slope = |(step, weight): (u32, f64)| {
                weight
                    * Vec2::new(
                        at(x + 1, y + step - 1) - at(x - 1, y + step - 1),
                        at(x + step - 1, y + 1) - at(x + step - 1, y - 1),
                    )
            };
            // Scharr's weights, which favour no direction.
            let slope: Vec2 =
                [(0, 3.0 / 16.0), (1, 10.0 / 16.0), (2, 3.0 / 16.0)].map(slope).into_iter().sum();
            sum += times(slope, slope);
        }
        let strength = libm::hypot(sum.x, sum.y);
        (strength > 3000.0).then(|| (Vec2::new(left.into(), top.into()), sum / strength, strength.sqrt()))
    };
    corners(image.height)
        .flat_map(|top| corners(image.width).map(move |left| (left, top)))
        .filter_map(edge)
        .collect()
}

/// How many lines the busier rows or columns cross.
fn lines_crossed(image: &Image, axis: usize, swing: u8) -> usize {
    let [length, breadth] = if axis == 0 { [image.width, image.height] } else { [image.height, image.width] };
    let crossed = |part: u32| {
        let across = breadth as usize * part as usize / 32;
        let shades = (0..length as usize)
            .map(|along| shade(if axis == 0 { image.at(along, across) } else { image.at(across, along) }));
        let (mut turns, mut extreme) = (0_usize, 0);
        for shade in shades {
            let is_rising = turns % 2 == 0;
            let is_onward = (shade > extreme) == is_rising;
            if is_onward || shade.abs_diff(extreme) > swing {
                (turns, extreme) = (turns + usize::from(!is_onward), shade);
            }
        }
        turns / 2
    };
    quantile((0..32).map(crossed).collect(), 0.6)
}

impl Subject {
    pub(crate) fn of(image: &Image) -> Self {
        let shades: Vec<u8> = image.colours().step_by(image.rgba.len() / 100_003 + 1).map(shade).collect();
        let (dark, light) = (quantile(shades.clone(), 0.001), quantile(shades.clone(), 0.999));
        if light - dark < 8 {
            return Self::Blank;
        }
        let edges = edges(image);
        let weight: f64 = edges.iter().map(|edge| edge.2).sum::<f64>().max(1.0);
        let mean = |of: &dyn Fn(Vec2, Vec2) -> Vec2| {
            edges.iter().map(|&(at, way, strength)| of(at, way) * strength).sum::<Vec2>() / weight
        };
        let (centre, fourfold, sixfold) =
            (mean(&|at, _| at), mean(&|_, way| times(way, way)), mean(&|_, way| times(way, times(way, way))));
        let round = mean(&|at, way| {
            let inward = Vec2::new(at.x - centre.x, centre.y - at.y);
            let turned = times(way, times(inward, inward) / inward.hypot2().max(1.0));
            times(turned, turned)
        });
        let has_lines = (0..2).all(|axis| lines_crossed(image, axis, (light - dark) / 4) >= LEAST_LINES);
        let quarter = (light - dark) / 4;
        match () {
            () if has_lines && round.x > 0.5 => Self::RoundMaze,
            () if has_lines && sixfold.hypot2() > 0.16 && sixfold.hypot2() > fourfold.hypot2() => {
                Self::HexagonalMaze
            }
            () if has_lines && fourfold.x > 0.6 && fourfold.y.abs() < 0.03 => Self::SquareMaze,
            () if has_lines && fourfold.hypot2() > 0.36 && (fourfold.x < 0.0 || fourfold.y.abs() >= 0.03) => {
                Self::SlantedMaze
            }
            () if 10
                * shades
                    .iter()
                    .filter(|&&shade| shade > dark + quarter && shade < light - quarter)
                    .count()
                > shades.len() =>
            {
                Self::Photograph
            }
            () if (0..2).all(|axis| lines_crossed(image, axis, quarter) >= 3 * LEAST_LINES) => Self::Drawing,
            () => Self::Shape,
        }
    }

    pub(crate) fn is_a_maze(self) -> bool {
        !matches!(self, Self::Blank | Self::Shape | Self::Photograph)
    }

    /// Why a picture of this is refused, to follow the name of its format.
    pub(crate) fn refusal(self) -> &'static str {
        match self {
            Self::Blank => "is blank, so no maze was found",
            Self::Shape => {
                "looks like a shape and not a maze: no outer wall with corridors inside was found in it. It can be a maze's outline, or mask"
            }
            Self::Photograph => {
                "has shades of grey or colour, as a photograph does, and no maze was found in it"
            }
            Self::Drawing => {
                "has many lines and may be a maze, but not one of evenly spaced squares, or one too fine to make out"
            }
            Self::SquareMaze => {
                "may be a maze of squares, but no reading of it matches the picture. It needs a rectangular outer wall, if it has one, and \
                 evenly spaced walls, sharp enough to tell from the floor, with little else drawn among them"
            }
            Self::SlantedMaze => {
                "looks like a photographed or scanned maze: its walls are not level and upright. Only a straight picture is read"
            }
            Self::HexagonalMaze => {
                "looks like a hexagonal or triangular maze; only mazes of squares are read from pictures"
            }
            Self::RoundMaze => "looks like a round maze; only mazes of squares are read from pictures",
        }
    }
}
