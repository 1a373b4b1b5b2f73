//! The browser bindings: events in, pixels and DOM updates out. No application logic lives here.

mod canvas;
mod document;
mod events;
pub mod exports;
mod history;
mod page;

use wasm_bindgen::{JsCast, JsValue};

const DARK: &str = "(prefers-color-scheme: dark)";

/// The result of a browser call, which may throw.
type JsResult<T = ()> = Result<T, JsValue>;

fn window() -> JsResult<web_sys::Window> {
    web_sys::window().ok_or_else(|| "there is no window".into())
}

fn media(query: &str) -> JsResult<web_sys::MediaQueryList> {
    Ok(window()?.match_media(query)?.ok_or("this browser has no media queries")?)
}

fn element<T: JsCast>(id: &str) -> JsResult<T> {
    let found = window()?.document().and_then(|document| document.get_element_by_id(id));
    found.and_then(|element| element.dyn_into().ok()).ok_or_else(|| format!("the page has no #{id}").into())
}

/// Tells the user that the page has stopped. The address bar still holds their maze.
fn fail(cause: &str) {
    if let (Ok(page), Ok(notice)) =
        (element::<web_sys::Element>("page"), element::<web_sys::Element>("notice"))
        // Keep the first error: later ones are only its consequences.
        && page.get_attribute("data-state").as_deref() != Some("error")
    {
        let message =
            format!("Mazewright has stopped. Your link still holds the maze: reload to go on.\n{cause}");
        notice.set_text_content(Some(&message));
        let _ = page.set_attribute("data-state", "error");
    }
}
