//! What the scripts in `www/` may ask of the page.

use wasm_bindgen::prelude::wasm_bindgen;

use super::page::{Page, with_page};
use crate::app::App;
use crate::grid::Stencil;
use crate::recipe::{Link, MAX_PAGE_CELLS};

/// Brings the page to life.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| super::fail(&panic.to_string())));
    if let Err(error) = Page::start() {
        wasm_bindgen::throw_val(error);
    }
}

fn change(action: impl FnOnce(&mut App)) {
    with_page(|page| {
        action(&mut page.app);
        page.refresh()
    });
}

/// Works a control by its name.
#[wasm_bindgen]
pub fn control(name: &str, value: &str) {
    change(|app| app.control(name, value, true));
}

/// Shows a message.
#[wasm_bindgen]
pub fn notify(message: &str) {
    change(|app| app.notify(message));
}

/// Follows a link, so that Back returns here.
#[wasm_bindgen]
pub fn visit(address: &str) {
    change(|app| app.visit(address));
}

/// Shows a maze read from a file: packed, or else made by the recipe in `record`.
#[wasm_bindgen]
pub fn load(packed: &str, record: &str, note: &str) {
    change(|app| app.load(packed, record, note));
}

/// Cuts the maze to the dark pixels of a picture, on a grid that shows it `rows` cells tall at least.
#[wasm_bindgen]
pub fn stencil(width: u32, height: u32, rgba: &[u8], threshold: u8, invert: bool, rows: u32) {
    change(|app| app.use_stencil(Stencil::from_pixels(width, height, rgba, threshold, invert), rows));
}

/// The query of the link to what is on show, unless it is too long for a link.
#[wasm_bindgen]
pub fn link() -> Option<String> {
    with_page(|page| Ok(page.app.query())).filter(|query| App::fit(query).is_ok())
}

/// The maze on show: its recipe as a query, then its packed form if it is a loaded one.
#[wasm_bindgen]
pub fn subject() -> Vec<String> {
    with_page(|page| Ok(<[String; 2]>::from(page.app.subject()).into())).unwrap_or_default()
}

/// One of the view's tables, as CSV.
#[wasm_bindgen]
pub fn table(name: &str) -> Option<String> {
    with_page(|page| Ok(page.app.table(name))).flatten()
}

/// Takes every step of a recipe at once, and gives their number. It is for timing this module.
#[wasm_bindgen]
pub fn drain(query: &str) -> Option<f64> {
    let link = Link::parse(query, 0.into(), MAX_PAGE_CELLS).ok()?;
    Some(link.recipe.run().ok()?.advance(u64::MAX) as f64)
}
