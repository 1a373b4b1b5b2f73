//! The mazes that the page chooses itself, shaped to the space that it has for them.

use kurbo::Size;
use mazewright::Recipe;
use mazewright::link::Link;
use mazewright::text::Keyed;

use crate::canvas::camera::Camera;

/// The columns and rows of about `cells` square cells that fill a `space`.
fn shaped(cells: f64, space: Size) -> (u32, u32) {
    let room = Camera::room_in(space);
    let counts = |side: f64| {
        (room / side - Size::new(Camera::BORDER, Camera::BORDER)).floor().max(Size::new(2.0, 2.0))
    };
    let covered = |side: &f64| (counts(*side) * *side).area() as u64;
    // Squares are drawn on whole pixels, so take the whole number nearby that leaves the least space unused.
    let side = (room.area() / cells).sqrt().max(0.1);
    let whole = [-1.0, 0.0, 1.0].map(|more| side.round() + more).into_iter().max_by_key(covered);
    let Size { width, height } = counts(whole.filter(|_| side >= 6.0).unwrap_or(side));
    (width as u32, height as u32)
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
    let space = Size::new(space.width * columns, space.height * rows) / 1000.0;
    shaped(f64::from(recipe.width) * f64::from(recipe.height), space)
}
