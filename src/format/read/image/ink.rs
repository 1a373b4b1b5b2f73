//! How much like a wall each pixel is.

use super::pixels::{Image, Rgb, quantile, shade};
use crate::grid::dividing_shade;

/// A pixel whose hue is within this of a blend of the wall and the floor is judged by its lightness alone.
const SAME_HUE: f32 = 28.0;
/// A floor that is closer than this to the walls' colour is no floor.
pub(super) const LEAST_CONTRAST: f32 = 40.0;

/// Lightness, and the two axes of colour that JPEG uses.
fn split(colour: Rgb) -> [f32; 3] {
    let [red, green, blue] = colour.map(f32::from);
    let light = 0.299 * red + 0.587 * green + 0.114 * blue;
    [light, 0.564 * (blue - light), 0.713 * (red - light)]
}

/// How different two colours are: 255 from black to white, and nearly as much from black to any strong colour.
pub(super) fn apart(one: Rgb, other: Rgb) -> f32 {
    let ([light, blue, red], other) = (split(one), split(other));
    (light - other[0]).abs() + 1.5 * ((blue - other[1]).powi(2) + (red - other[2]).powi(2)).sqrt()
}

/// The colour of the walls, and of a floor.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub wall: Rgb,
    pub floor: Rgb,
}

impl Inks {
    /// A first estimate, for walls that are the picture's darkest colour or its `light`est.
    pub(super) fn of(image: &Image, light: bool) -> Option<Self> {
        // A margin may have a colour of its own, so the middle of the picture is looked at first.
        let within = |border: usize| {
            let [columns, rows] = [image.width, image.height]
                .map(|size| size as usize)
                .map(|size| size * border / 100..size - size * border / 100);
            let pixels = rows.flat_map(move |y| columns.clone().map(move |x| (x, y)));
            pixels.step_by((image.rgba.len() / 200_000) | 1).map(|(x, y)| image.at(x, y)).collect()
        };
        Self::among(within(25), light).or_else(|| Self::among(within(0), light))
    }

    fn among(some: Vec<Rgb>, light: bool) -> Option<Self> {
        let divide = dividing_shade(some.iter().copied().map(shade));
        let (walls, floors): (Vec<_>, Vec<_>) =
            some.into_iter().map(|colour| (shade(colour), colour)).partition(|it| (it.0 >= divide) == light);
        let inks = (!walls.is_empty() && !floors.is_empty()).then(|| Self {
            wall: quantile(walls, if light { 0.96 } else { 0.04 }).1,
            floor: quantile(floors, 0.5).1,
        });
        inks.filter(|inks| apart(inks.wall, inks.floor) > LEAST_CONTRAST)
    }

    /// The same walls on another floor, unless that is too like them.
    pub(super) fn on(self, floor: Rgb) -> Self {
        if apart(floor, self.wall) > LEAST_CONTRAST { Self { floor, ..self } } else { self }
    }

    /// How much of a pixel is wall: 0 for the floor's colour, and 1 for the walls'.
    ///
    /// Compression smears colour over a thin wall, but keeps its lightness. So lightness decides, except for a pixel
    /// of some third hue, such as a route's.
    #[inline]
    pub(super) fn share(self, pixel: Rgb) -> f32 {
        self.share_within(pixel, SAME_HUE)
    }

    /// The same, where the floor is not yet known well: any pale hue may be a tint on it.
    #[inline]
    pub(super) fn rough_share(self, pixel: Rgb) -> f32 {
        self.share_within(pixel, 2.0 * SAME_HUE)
    }

    /// Whether a pixel has a hue that is no blend of the wall's and the floor's.
    pub(super) fn is_foreign(self, pixel: Rgb) -> bool {
        self.hue_from_a_blend(pixel) > SAME_HUE
    }

    #[inline]
    fn share_within(self, pixel: Rgb, same_hue: f32) -> f32 {
        if pixel == self.floor || pixel == self.wall {
            return f32::from(pixel == self.wall);
        }
        let [own, wall, floor] = [pixel, self.wall, self.floor].map(|colour| split(colour)[0]);
        if self.hue_from_a_blend(pixel) <= same_hue && (floor - wall).abs() > LEAST_CONTRAST {
            ((floor - own) / (floor - wall)).clamp(-0.05, 2.0)
        } else {
            (1.0 - apart(pixel, self.wall) / apart(self.floor, self.wall).min(200.0)).max(0.0)
        }
    }

    #[inline]
    fn hue_from_a_blend(self, pixel: Rgb) -> f32 {
        let [own, wall, floor] = [pixel, self.wall, self.floor].map(split);
        let [way, off] = [wall, own].map(|colour| [colour[1] - floor[1], colour[2] - floor[2]]);
        let along =
            ((way[0] * off[0] + way[1] * off[1]) / (way[0].powi(2) + way[1].powi(2) + 1.0)).clamp(0.0, 1.0);
        ((off[0] - along * way[0]).powi(2) + (off[1] - along * way[1]).powi(2)).sqrt()
    }
}
