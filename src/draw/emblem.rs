//! The pictures that stand outside a maze's doors, as in "help the mouse find the cheese".

use std::sync::Arc;

use kurbo::{BezPath, Circle, Ellipse, Rect, Shape};

use super::{Colour, Drawing, Paint};
use crate::text::keyed;

keyed! {
    /// The built-in pictures.
    #[non_exhaustive]
    pub enum Icon {
        /// A mouse.
        Mouse = "mouse",
        /// A wedge of cheese.
        Cheese = "cheese",
        /// A bee.
        Bee = "bee",
        /// A flower.
        Flower = "flower",
        /// A rocket.
        Rocket = "rocket",
        /// A planet with a ring.
        Planet = "planet",
    }
}

/// A picture for the start or the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Emblem {
    /// A built-in picture.
    Icon(Icon),
    /// A small image: its width, and its pixels in rows. `None` is transparent.
    Image(u32, Arc<[Option<Colour>]>),
}

/// An emblem is drawn in a square of this side.
pub(super) const SIDE: f64 = 100.0;

impl Emblem {
    /// The picture, in a square of [`SIDE`]. With `is_black`, an icon is an outline to colour in, and an image is grey.
    pub(super) fn drawing(&self, is_black: bool) -> Drawing {
        let mut drawing = Drawing::default();
        match self {
            Self::Icon(icon) => {
                for (path, fill) in icon.shapes() {
                    if let Some(fill) = fill {
                        let fill = if is_black && fill != DARK { 0xff_ffff } else { fill };
                        drawing.add("emblem", path.clone(), Colour(fill), Paint::Fill);
                    }
                    drawing.add("emblem", path, Colour(DARK), Paint::round(2.2));
                }
            }
            Self::Image(width, pixels) => {
                let (width, mut paths) = (*width as usize, Vec::new());
                let (across, down) = (width as f64, (pixels.len() / width.max(1)) as f64);
                let unit = SIDE / across.max(down);
                for (y, row) in pixels.chunks(width.max(1)).enumerate() {
                    let (mut left, top) =
                        ((SIDE - across * unit) / 2.0, SIDE / 2.0 + (y as f64 - down / 2.0) * unit);
                    for run in row.chunk_by(PartialEq::eq) {
                        let area = Rect::new(left, top, left + run.len() as f64 * unit, top + unit);
                        left = area.x1;
                        let Some(colour) = run[0].map(|it| if is_black { grey(it) } else { it }) else {
                            continue;
                        };
                        // Runs overlap a little, or a hairline would show between them.
                        super::tree::path_of(&mut paths, colour)
                            .extend(area.inflate(0.15 * unit, 0.15 * unit).path_elements(1.0));
                    }
                }
                for (colour, path) in paths {
                    drawing.add("emblem", path, colour, Paint::Fill);
                }
            }
        }
        drawing
    }
}

fn grey(colour: Colour) -> Colour {
    let [red, green, blue, _] = colour.rgba();
    Colour(u32::from(crate::grid::luma(red, green, blue)) * 0x01_0101)
}

const DARK: u32 = 0;

impl Icon {
    /// Its outlines from the bottom up, each with the colour inside it unless it is only a line.
    fn shapes(self) -> Vec<(BezPath, Option<u32>)> {
        let path = |data: &str, fill| (BezPath::from_svg(data).unwrap_or_default(), fill);
        let disc = |x, y, radius, fill| (Circle::new((x, y), radius).to_path(0.1), Some(fill));
        let oval = |x, y, radii: (f64, f64), turn, fill| {
            (Ellipse::new((x, y), radii, turn).to_path(0.1), Some(fill))
        };
        let (fur, pink, yellow, gold, sky, red) =
            (0xcf_d2d8, 0xf7_b6c2, 0xff_d84d, 0xf0_ad2e, 0xd6_efff, 0xe8_5a4f);
        match self {
            Self::Mouse => vec![
                path("M20 68C2 68 2 46 12 42C20 39 20 28 10 26", None),
                disc(56.0, 34.0, 11.0, fur),
                path("M18 72C16 36 52 30 68 48C78 52 88 60 92 66C84 74 70 74 60 74L24 74Z", Some(fur)),
                disc(62.0, 42.0, 12.0, fur),
                disc(62.0, 42.0, 6.5, pink),
                disc(78.0, 60.0, 1.6, DARK),
                disc(92.0, 66.0, 3.0, pink),
                oval(34.0, 76.0, (8.0, 3.0), 0.0, pink),
                oval(62.0, 76.0, (7.0, 3.0), 0.0, pink),
                path("M84 69L80 80M87 70L88 80", None),
            ],
            Self::Cheese => vec![
                path("M8 50L62 20C78 24 88 32 92 44Z", Some(0xff_ea94)),
                path("M8 50L92 44L92 78L8 84Z", Some(yellow)),
                disc(26.0, 66.0, 7.0, gold),
                disc(52.0, 59.0, 4.5, gold),
                disc(74.0, 64.0, 8.0, gold),
                disc(48.0, 73.0, 3.0, gold),
                oval(60.0, 35.0, (8.0, 3.5), 0.0, gold),
            ],
            Self::Bee => vec![
                oval(38.0, 29.0, (10.0, 19.0), -0.5, sky),
                oval(57.0, 29.0, (9.0, 17.0), 0.4, sky),
                path("M16 56L4 62L16 67Z", Some(DARK)),
                oval(44.0, 61.0, (30.0, 20.0), 0.0, yellow),
                path(
                    "M28 45L35 43C32 54 32 68 35 79L28 77C25 68 25 54 28 45ZM46 41L53 42C50 54 50 68 53 80L46 81C43 68 43 54 46 41Z",
                    Some(DARK),
                ),
                path("M76 46C74 38 76 34 79 31M84 47C86 40 89 37 93 36", None),
                disc(78.0, 59.0, 15.0, yellow),
                disc(83.0, 55.0, 1.6, DARK),
                path("M78 65C81 68 85 68 88 65", None),
            ],
            Self::Flower => {
                let petals = [(50.0, 17.0), (68.0, 30.0), (61.0, 51.0), (39.0, 51.0), (32.0, 30.0)];
                let stalk = [
                    path("M50 50L50 97", None),
                    path("M50 90C54 74 68 70 80 72C76 86 64 92 50 90Z", Some(0x7c_c576)),
                ];
                let petals = petals.map(|(x, y)| disc(x, y, 13.0, pink));
                stalk.into_iter().chain(petals).chain([disc(50.0, 36.0, 11.0, yellow)]).collect()
            }
            Self::Rocket => vec![
                path("M24 42C14 42 8 46 3 50C8 54 14 58 24 58Z", Some(gold)),
                path("M46 36L32 20L18 20L26 40ZM46 64L32 80L18 80L26 60Z", Some(red)),
                path("M22 39C50 28 78 32 97 50C78 68 50 72 22 61Z", Some(0xf4_f4f4)),
                path("M78 38C85 41 92 45 97 50C92 55 85 59 78 62Z", Some(red)),
                disc(57.0, 50.0, 8.5, sky),
            ],
            Self::Planet => vec![
                path(
                    "M26 47C-16 68 10 80 56 63C102 46 112 24 68 32L69 37C98 33 88 46 54 58C20 70 2 66 26 52Z",
                    Some(yellow),
                ),
                disc(50.0, 50.0, 27.0, 0xf2_9e6d),
                path(
                    "M20 70C30 70 42 68 56 63C68 58 78 53 85 48L81 44C74 49 65 54 54 58C42 62 30 65 20 65Z",
                    Some(yellow),
                ),
                disc(42.0, 39.0, 4.5, gold),
                disc(59.0, 36.0, 2.5, gold),
            ],
        }
    }
}
