//! The functions exported to the scripts in `www/`.

use mazewright::Run;
use mazewright::grid::Stencil;
use mazewright::link::Link;
use mazewright::recipe::{MAX_PAGE_CELLS, Site};
use mazewright::task::Task;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::page::{Page, with_page};
use super::{events, history};
use crate::app::App;
use crate::state::address_bar::fit;
use crate::state::sharing::offers;

/// The module's entry point: creates the page and starts listening for events.
#[wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| super::fail(&panic.to_string())));
    if let Err(error) = Page::start().and_then(|()| events::listen()) {
        wasm_bindgen::throw_val(error);
    }
}

fn change(action: impl FnOnce(&mut App)) {
    with_page(|page| {
        action(&mut page.app);
        page.refresh()
    });
}

/// Acts as if the user had set the control `name` to `value`.
#[wasm_bindgen]
pub fn control(name: &str, value: &str) {
    change(|app| app.control(name, value, true));
}

/// Shows a message.
#[wasm_bindgen]
pub fn notify(message: &str) {
    change(|app| app.session.messages.notify(message));
}

/// Follows a link, so that Back returns here.
#[wasm_bindgen]
pub fn visit(address: &str) {
    change(|app| app.visit(address));
}

/// Reloads the page, having first written any change that the address is still waiting for.
#[wasm_bindgen]
pub fn reload() {
    with_page(|page| {
        page.flush_history();
        super::window()?.location().reload()
    });
}

/// Shows a maze read from a file. If `packed` is empty, the recipe in `record` generates the maze.
#[wasm_bindgen]
pub fn load(packed: &str, record: &str, note: &str) {
    change(|app| app.load(packed, record, note));
}

/// Opens the lab on a file of many mazes.
#[wasm_bindgen(js_name = loadSample)]
pub fn load_sample(grid: &str, findings: JsValue) -> Result<(), JsValue> {
    let findings = serde_wasm_bindgen::from_value(findings)?;
    change(|app| app.load_sample(grid, findings));
    Ok(())
}

/// Uses a picture of a word as the mask. The word needs `rows` rows of cells to be legible.
#[wasm_bindgen(js_name = useWord)]
pub fn use_word(word: &str, width: u32, height: u32, rgba: &[u8], rows: u32) {
    change(|app| app.use_stencil(Stencil::from_pixels(width, height, rgba, 255, false), rows, word));
}

/// Uses an image as the mask, and keeps the image so that its threshold can be changed.
#[wasm_bindgen(js_name = useImage)]
pub fn use_image(width: u32, height: u32, rgba: &[u8], note: &str) {
    change(|app| app.use_image(width, height, rgba, note));
}

/// The recipe with `ends=rim`, if the export dialog should offer to move the ends to the outer wall.
#[wasm_bindgen(js_name = recipeWithDoors)]
pub fn recipe_with_doors() -> Option<String> {
    with_page(|page| Ok(page.app.session.place.recipe_with_doors())).flatten()
}

/// Registers the function that sends a request to the lab's worker. Answer each request with one [`receive_findings`].
#[wasm_bindgen(js_name = connectLab)]
pub fn connect_lab(ask: js_sys::Function) {
    with_page(|page| {
        page.ask_lab = Some(ask);
        page.wake()
    });
}

/// Receives the lab worker's answer: findings, or an error message as a string.
#[wasm_bindgen(js_name = receiveFindings)]
pub fn receive_findings(answer: JsValue) {
    with_page(|page| {
        let answer = match answer.as_string() {
            Some(reason) => Err(reason),
            None => Ok(serde_wasm_bindgen::from_value(answer)?),
        };
        page.app.receive(answer);
        page.ask_the_lab().and_then(|()| page.wake())
    });
}

/// The query string of a link to the current view, or `None` if it is too long for a link.
#[wasm_bindgen]
pub fn link() -> Option<String> {
    with_page(|page| Ok(fit(&history::site()?, &page.app.link().to_string()).map(str::to_owned))).flatten()
}

/// The links that Share offers, flattened to three strings each: button label, description and address.
/// The list is empty if the maze is too large for a link.
#[wasm_bindgen(js_name = linksToShare)]
pub fn links_to_share() -> Vec<String> {
    let addresses = |page: &mut Page| {
        let site = history::site()?;
        let with_address = |[button, does, query]: [String; 3]| {
            Some([button, does, format!("{site}?{}", fit(&site, &query)?)])
        };
        Ok(offers(&page.app.link_to_share()).into_iter().map(with_address).collect::<Option<Vec<_>>>())
    };
    with_page(addresses).flatten().unwrap_or_default().into_iter().flatten().collect()
}

/// Whether some text is a link to a maze.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(text: &str) -> bool {
    mazewright::link::address::is_link(text, &history::site().unwrap_or_default())
}

/// The current maze as two strings: its recipe as a query, and its packed form (empty unless it was loaded).
#[wasm_bindgen]
pub fn subject() -> Vec<String> {
    with_page(|page| Ok(<[String; 2]>::from(page.app.session.place.subject()).into())).unwrap_or_default()
}

/// The `view` export option that reproduces the current view, or `None` if the page shows only the finished maze.
#[wasm_bindgen(js_name = viewKeys)]
pub fn view_keys() -> Option<String> {
    with_page(|page| Ok(page.app.view_keys())).flatten()
}

/// Paints what is on show on the canvas `#print`, at a size in pixels.
#[wasm_bindgen(js_name = paintWallpaper)]
pub fn paint_wallpaper(width: f64, height: f64) {
    with_page(|page| page.wallpaper((width, height).into()));
}

/// One of the view's tables, as CSV.
#[wasm_bindgen]
pub fn table(name: &str) -> Option<String> {
    with_page(|page| Ok(page.app.table(name))).flatten()
}

/// Runs a recipe to its end and returns the number of steps. Used to benchmark this module.
#[wasm_bindgen]
pub fn drain(query: &str) -> Option<f64> {
    let link = Link::parse(query, 0.into(), MAX_PAGE_CELLS).ok()?;
    let run = async move { Run::new(&link.recipe, &Site::new_async(&link.recipe).await?) };
    Some(Task::new(run).work(&|| true)?.ok()?.advance(u64::MAX) as f64)
}
