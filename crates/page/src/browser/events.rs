//! The browser's events, passed on to the app. A control is any button or field with a `name`
//! outside a form; forms belong to the scripts in `www/`.

use gloo_events::{EventListener, EventListenerOptions};
use kurbo::Point;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, EventTarget, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent,
};

use super::page::{Page, with_page};
use super::{DARK, JsResult, element, media, window};
use crate::stages::PointerPhase;

const TEXT_FIELDS: &str = "input:not([type=range], [type=checkbox], [type=radio]), textarea";

type Handler = fn(&mut Page, &Event) -> JsResult;

/// Installs the event listeners, which are never removed.
pub fn listen() -> JsResult {
    let (window, theme) = (window()?, media(DARK)?);
    let (maze, chart): (&EventTarget, &EventTarget) = (&element("maze")?, &element("chart")?);
    let figure: &EventTarget = &element("figure")?;
    let handlers: [(&EventTarget, &'static str, Handler); 26] = [
        (&window, "click", click),
        (&window, "input", field),
        (&window, "change", field),
        (&window, "focusout", |page, _| page.document.typing.take().map_or(Ok(()), |_| page.wake())),
        (&window, "keydown", key),
        (&window, "pointerdown", hold),
        (&window, "pointerup", release),
        (&window, "pointercancel", release),
        (&window, "keyup", release),
        (&window, "blur", release),
        (&window, "popstate", |page, _| page.revisit()),
        (&window, "beforeunload", |page, _| {
            page.flush_history();
            Ok(())
        }),
        (&window, "beforeprint", |page, _| page.print()),
        (&theme, "change", retheme),
        (maze, "pointerdown", |page, event| pointer(page, event, PointerPhase::Down)),
        (maze, "pointermove", |page, event| pointer(page, event, PointerPhase::Move)),
        (maze, "pointerup", |page, event| pointer(page, event, PointerPhase::Up)),
        (maze, "pointercancel", |page, event| pointer(page, event, PointerPhase::Up)),
        (maze, "touchstart", hold_the_page),
        (maze, "wheel", wheel),
        (maze, "contextrestored", repaint),
        (chart, "contextrestored", repaint),
        (figure, "contextrestored", repaint),
        (chart, "pointerdown", scrub),
        (chart, "pointermove", scrub),
        (chart, "click", scrub),
    ];
    let listener = |(target, name, handler): (&EventTarget, &'static str, Handler)| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, name, options, move |event| {
            _ = with_page(|page| handler(page, event));
        })
    };
    handlers.map(listener).into_iter().for_each(EventListener::forget);
    Ok(())
}

/// The closest ancestor of an event's target, or the target itself, that matches a selector.
fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn spot(event: &Event, element: &Element) -> Point {
    // `MouseEvent::client_x` would round away the fraction that touches and pens have.
    let coordinate = |name: &str| js_sys::Reflect::get(event, &name.into()).ok().and_then(|it| it.as_f64());
    let rect = element.get_bounding_client_rect();
    Point::new(
        coordinate("clientX").unwrap_or(0.0) - rect.left(),
        coordinate("clientY").unwrap_or(0.0) - rect.top(),
    )
}

fn click(page: &mut Page, event: &Event) -> JsResult {
    let Some(button) = within(event, "button[name]") else { return Ok(()) };
    let [name, value] = ["name", "value"].map(|key| button.get_attribute(key).unwrap_or_default());
    page.document.typing = None;
    page.app.control(&name, &value, true);
    page.refresh()
}

fn field(page: &mut Page, event: &Event) -> JsResult {
    let Some(field) = within(event, ":is(input, select):not(dialog *)") else { return Ok(()) };
    let (is_text, is_change) = (field.matches(TEXT_FIELDS)?, event.type_() == "change");
    let unchecked = field.matches("[type=checkbox]:not(:checked)")?;
    let value = js_sys::Reflect::get(&field, &"value".into())?.as_string().filter(|_| !unchecked);
    page.document.typing = (is_text && !is_change).then(|| field.clone());
    // A slider's `change` only repeats its last `input`, by when a playing timeline may have moved on.
    let repeats =
        is_change && field.dyn_ref::<HtmlInputElement>().is_some_and(|input| input.type_() == "range");
    if let Some(name) = field.get_attribute("name").filter(|_| !repeats) {
        page.app.control(&name, &value.unwrap_or_default(), is_change || !is_text);
    }
    page.refresh()
}

fn hold(page: &mut Page, event: &Event) -> JsResult {
    let is_main_button = event.dyn_ref::<MouseEvent>().is_none_or(|event| event.button() == 0);
    let slider = within(event, "input[type=range]:enabled").filter(|_| is_main_button);
    let Some(name) = slider.and_then(|slider| slider.get_attribute("name")) else { return Ok(()) };
    page.app.hold(&name);
    page.refresh()
}

fn release(page: &mut Page, event: &Event) -> JsResult {
    if page.app.release(event.type_() == "pointercancel") { page.refresh() } else { Ok(()) }
}

fn key(page: &mut Page, event: &Event) -> JsResult {
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return Ok(()) };
    let key = event.key();
    if ["Arrow", "Page", "Home", "End"].iter().any(|start| key.starts_with(start)) {
        hold(page, event)?;
    }
    // A letter is of no use in a number, so in a game it moves the player.
    if key.len() == 1
        && key.bytes().all(|letter| letter.is_ascii_alphabetic())
        && !event.ctrl_key()
        && !event.meta_key()
        && within(event, "[data-view=play] input[inputmode]").is_some()
    {
        event.prevent_default();
        // Moving the focus fires `change` on the field, so defer it until the page is no longer borrowed.
        let focus =
            js_sys::Reflect::get(&page.maze.element, &"focus".into())?.unchecked_into::<js_sys::Function>();
        window()?.queue_microtask(&focus.bind0(&page.maze.element).unchecked_into());
        page.app.key(&key, false);
        return page.refresh();
    }
    let takes_it = match key.as_str() {
        " " => "dialog, select, button, summary, input:not([type=range])",
        key if key.starts_with("Arrow") || matches!(key, "Home" | "End") => {
            "dialog, select, input:not([type=checkbox]), [role=region]"
        }
        _ => "dialog, select",
    };
    let taken = within(event, takes_it).or_else(|| within(event, TEXT_FIELDS)).is_some();
    let key = if event.ctrl_key() || event.meta_key() { format!("ctrl+{key}") } else { key };
    if taken || event.alt_key() || !page.app.key(&key, event.shift_key()) {
        return Ok(());
    }
    event.prevent_default();
    page.refresh()
}

/// A canvas whose context was lost, as when a phone sleeps, comes back blank.
fn repaint(page: &mut Page, _: &Event) -> JsResult {
    page.app.viewer.screen.wipe();
    page.wake()
}

fn retheme(page: &mut Page, _: &Event) -> JsResult {
    page.app.set_dark(media(DARK)?.matches());
    page.wake()
}

fn pointer(page: &mut Page, event: &Event, phase: PointerPhase) -> JsResult {
    let Some(event) = event.dyn_ref::<PointerEvent>() else { return Ok(()) };
    if phase == PointerPhase::Down {
        if event.button() != 0 {
            return Ok(());
        }
        // A pointer that has already gone cannot be captured, and needs no capturing.
        let _ = page.maze.element.set_pointer_capture(event.pointer_id());
    }
    if page.app.pointer(event.pointer_id(), phase, spot(event, &page.maze.element)) {
        page.wake()
    } else {
        Ok(())
    }
}

/// Stops a touch from scrolling the page while it drags or pinches something on the maze.
#[expect(clippy::unnecessary_wraps, reason = "it is a handler")]
fn hold_the_page(page: &mut Page, event: &Event) -> JsResult {
    if page.app.has_grip() && event.cancelable() {
        event.prevent_default();
    }
    Ok(())
}

fn wheel(page: &mut Page, event: &Event) -> JsResult {
    let Some(event) = event.dyn_ref::<WheelEvent>() else { return Ok(()) };
    // When embedded, the wheel scrolls the host page. A trackpad's pinch arrives as Ctrl+wheel, and still zooms.
    if !event.ctrl_key() && within(event, "[data-embed=true]").is_some() {
        return Ok(());
    }
    event.prevent_default();
    let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 32.0 };
    let rate = if event.ctrl_key() { 0.01 } else { 0.002 };
    page.app.zoom_at(spot(event, &page.maze.element), (-pixels * rate).clamp(-0.5, 0.5).exp());
    page.wake()
}

/// Seeks on the chart. A mouse seeks while held down; a finger may be scrolling, so only its taps and sideways drags seek.
fn scrub(page: &mut Page, event: &Event) -> JsResult {
    let at = spot(event, &page.chart.element);
    let is_finger = event.dyn_ref::<PointerEvent>().is_some_and(|event| event.pointer_type() == "touch");
    let seeks = match event.type_().as_str() {
        "click" => true,
        "pointerdown" if is_finger => {
            page.chart_touched_at = at;
            false
        }
        _ if is_finger => {
            (at.x - page.chart_touched_at.x).abs() > 8.0 + (at.y - page.chart_touched_at.y).abs()
        }
        _ => event.dyn_ref::<MouseEvent>().is_some_and(|event| event.buttons() == 1),
    };
    if !seeks {
        return Ok(());
    }
    page.app.seek_on_chart(at.x, page.chart.box_size());
    page.refresh()
}
