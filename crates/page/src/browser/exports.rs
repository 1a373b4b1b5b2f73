//! What the scripts in `www/` may ask of the page.

use mazewright::Run;
use mazewright::grid::Stencil;
use mazewright::link::Link;
use mazewright::recipe::{MAX_PAGE_CELLS, Site};
use mazewright::task::finish;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::page::{Page, with_page};
use super::{events, history};
use crate::app::App;
use crate::state::address_bar::fit;
use crate::state::sharing::offers;

/// Brings the page to life.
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

/// Works a control by its name.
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

/// Shows a maze read from a file: packed, or else made by the recipe in `record`.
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

/// Cuts the maze to a picture of a word, in which it needs `rows` cells from top to bottom.
#[wasm_bindgen(js_name = useWord)]
pub fn use_word(word: &str, width: u32, height: u32, rgba: &[u8], rows: u32) {
    change(|app| app.use_stencil(Stencil::from_pixels(width, height, rgba, 255, false), rows, word));
}

/// Cuts the maze to an image, whose threshold can then be changed.
#[wasm_bindgen(js_name = useImage)]
pub fn use_image(width: u32, height: u32, rgba: &[u8], note: &str) {
    change(|app| app.use_image(width, height, rgba, note));
}

/// The recipe with its ends in the outer wall, if that is what a print should be offered.
#[wasm_bindgen(js_name = recipeWithDoors)]
pub fn recipe_with_doors() -> Option<String> {
    with_page(|page| Ok(page.app.session.place.recipe_with_doors())).flatten()
}

/// Names the function that passes a request to the lab's worker. Each gets one [`receive_findings`].
#[wasm_bindgen(js_name = connectLab)]
pub fn connect_lab(ask: js_sys::Function) {
    with_page(|page| {
        page.ask_lab = Some(ask);
        page.wake()
    });
}

/// Takes the findings that the lab's worker has answered with, or else a string that says why there are none.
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

/// The query of the link to what is on show, unless it is too long for a link.
#[wasm_bindgen]
pub fn link() -> Option<String> {
    with_page(|page| Ok(fit(&history::site()?, &page.app.link().to_string()).map(str::to_owned))).flatten()
}

/// The links that Share offers, as three texts each: a button, what the link does, and its address.
/// There are none if the maze is too large for a link.
#[wasm_bindgen(js_name = linksToShare)]
pub fn links_to_share() -> Vec<String> {
    let addresses = |page: &mut Page| {
        let site = history::site()?;
        let with_address = |[button, does, query]: [String; 3]| {
            Some([button, does, format!("{site}?{}", fit(&site, &query)?)])
        };
        Ok(offers(&page.app.link()).into_iter().map(with_address).collect::<Option<Vec<_>>>())
    };
    with_page(addresses).flatten().unwrap_or_default().into_iter().flatten().collect()
}

/// Whether some text is a link to a maze.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(text: &str) -> bool {
    mazewright::link::address::is_link(text, &history::site().unwrap_or_default())
}

/// The maze on show: its recipe as a query, then its packed form if it is a loaded one.
#[wasm_bindgen]
pub fn subject() -> Vec<String> {
    with_page(|page| Ok(<[String; 2]>::from(page.app.session.place.subject()).into())).unwrap_or_default()
}

/// The `view` option of an export that is to show what the page does, unless that is only the finished maze.
#[wasm_bindgen(js_name = viewKeys)]
pub fn view_keys() -> Option<String> {
    with_page(|page| Ok(page.app.view_keys())).flatten()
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
    let site = finish(Site::new_async(&link.recipe)).ok()?;
    Some(Run::new(&link.recipe, &site).ok()?.advance(u64::MAX) as f64)
}
