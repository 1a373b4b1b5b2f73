//! The mazes that the page chooses itself, shaped to the space that it has for them.

use kurbo::Size;
use mazewright::Recipe;
use mazewright::link::Link;
use mazewright::text::Keyed;

use crate::canvas::camera::Camera;

/// The columns and rows of about `cells` square cells that fill a `space`.
fn shaped(cells: f64, space: Size) -> (u32, u32) {
    let room = Camera::room_in(space);
    // Squares are drawn on whole pixels, so cells of a whole number of pixels leave the least space unused.
    let side = (room.area() / cells).sqrt();
    let side = if side < 4.0 { side.max(0.1) } else { side.round() };
    let count = |pixels: f64| (pixels / side - Camera::BORDER).max(2.0) as u32;
    (count(room.width), count(room.height))
}

/// The address that stands in for one with no query. `space` is the canvas, in CSS pixels.
pub fn address(space: Size) -> String {
    // A page that is hidden, as in a closed frame, has no size yet.
    let space = if space.min_side() < 50.0 { Size::new(1200.0, 500.0) } else { space };
    // The cells are about 18 pixels wide on a phone, and 30 on a large screen.
    let (width, height) = shaped(1.2 * space.area().sqrt(), space);
    format!("w={width}&h={height}&show=age&look=ribbons&palette=dusk")
}

/// The address of Aldous-Broder's race against Wilson, in the look of `link`.
pub fn duel(link: &Link, space: Size) -> String {
    // In a wide space the chart takes a quarter, and the lanes are side by side. Otherwise one is above the other.
    let lane = if space.width > 1.6 * space.height {
        Size::new(0.37 * space.width, 0.9 * space.height)
    } else {
        Size::new(space.width, 0.45 * space.height)
    };
    let (width, height) = shaped(lane.area().sqrt(), lane);
    let (look, palette, present) = (link.look.key(), link.scheme.key(), u8::from(link.present));
    format!(
        "view=race&algo=aldous-broder&vs=wilson&w={width}&h={height}&show=age&look={look}&palette={palette}&present={present}"
    )
}

/// The columns and rows that give a recipe's maze the proportions of `space`, with about as many cells as it has.
pub fn filling(recipe: &Recipe, space: Size) -> (u32, u32) {
    // Hexagons and triangles are not as wide as they are high.
    let (columns, rows) = recipe.grid.size_to_cover(1000.0, 1000.0);
    let space = Size::new(space.width * columns as f64, space.height * rows as f64) / 1000.0;
    shaped(f64::from(recipe.width) * f64::from(recipe.height), space)
}
