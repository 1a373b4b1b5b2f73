//! The running page: owns all the state, and schedules animation frames.

use std::cell::RefCell;

use gloo_events::EventListener;
use kurbo::{Point, Size, Vec2};
use mazewright::Seed;
use mazewright::draw::raster::Placement;
use mazewright::link::address::is_bare;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, Performance, ResizeObserver};

use super::canvas::Canvas;
use super::document::Document;
use super::{DARK, JsResult, fail, history, media, window};
use crate::app::App;
use crate::canvas::painter::Surface;
use crate::document::patches;
use crate::state::address_bar::AddressBar;
use crate::state::opening;
use crate::viewer::Wake;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

pub struct Page {
    pub app: App,
    pub document: Document,
    address_bar: AddressBar,
    pub maze: Canvas,
    pub chart: Canvas,
    /// Where a finger last came down on the chart.
    pub chart_touched_at: Point,
    /// Passes a request to the lab's worker.
    pub ask_lab: Option<js_sys::Function>,
    figure: Canvas,
    /// The maze canvas's size in CSS pixels, and its pixel ratio, as last reported to the app.
    measured: (Size, f64),
    clock: Performance,
    /// The ids of the pending animation frame and timeout.
    frame: Option<i32>,
    timer: Option<i32>,
    on_frame: Closure<dyn Fn(f64)>,
    on_timer: Closure<dyn Fn()>,
    _on_resize: Closure<dyn Fn()>,
    _on_error: EventListener,
    /// Listens for a change from the present pixel ratio.
    ratio_listener: Option<EventListener>,
}

/// Runs `action` on the page; every callback goes through here. After a failure the page has been removed, or is still
/// borrowed by the call that panicked, so nothing more runs.
pub fn with_page<T>(action: impl FnOnce(&mut Page) -> JsResult<T>) -> Option<T> {
    PAGE.with(|page| {
        let mut page = page.try_borrow_mut().ok()?;
        let outcome = action(page.as_mut()?);
        if let Err(error) = &outcome {
            // Dropping the page would drop the callback that is running.
            std::mem::forget(page.take());
            fail(
                &error
                    .as_string()
                    .unwrap_or_else(|| error.unchecked_ref::<js_sys::Object>().to_string().into()),
            );
        }
        outcome.ok()
    })
}

/// An exception from the browser passes through the module without unwinding it, and leaves the
/// page borrowed for good. It surfaces as an error on the window.
fn report_if_stuck(event: &Event) {
    if PAGE.with(|page| page.try_borrow().is_err()) {
        let message = js_sys::Reflect::get(event, &"message".into()).ok().and_then(|it| it.as_string());
        fail(&message.unwrap_or_default());
    }
}

fn fresh_seed() -> Seed {
    Seed::fresh().unwrap_or_else(|_| Seed::from(js_sys::Date::now() as u64 % 1_000_000))
}

impl Page {
    pub fn start() -> JsResult {
        let calm = media("(prefers-reduced-motion: reduce)")?.matches();
        let (maze, chart, figure) = (Canvas::new("maze")?, Canvas::new("chart")?, Canvas::new("figure")?);
        let address = Some(history::read()?).filter(|address| !is_bare(address));
        let mut app =
            App::new(&address.unwrap_or_else(|| opening::address(maze.box_size())), calm, fresh_seed);
        app.set_dark(media(DARK)?.matches());
        // A resized canvas is blank, so it is painted at once rather than at the next frame.
        let on_resize = Closure::<dyn Fn()>::new(|| _ = with_page(|page| page.draw(page.clock.now())));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())?;
        for canvas in [&maze, &chart, &figure] {
            observer.observe(&canvas.element);
        }
        let page = Self {
            _on_error: EventListener::new(&window()?.into(), "error", report_if_stuck),
            app,
            document: Document::default(),
            address_bar: AddressBar::default(),
            maze,
            chart,
            chart_touched_at: Point::ZERO,
            ask_lab: None,
            figure,
            measured: (Size::ZERO, 0.0),
            clock: window()?.performance().ok_or("this browser has no clock")?,
            frame: None,
            timer: None,
            on_frame: Closure::new(|now| {
                with_page(|page| {
                    page.frame = None;
                    page.draw(now)
                });
            }),
            on_timer: Closure::new(|| _ = with_page(Page::wake)),
            _on_resize: on_resize,
            ratio_listener: None,
        };
        PAGE.set(Some(page));
        with_page(Page::refresh);
        Ok(())
    }

    /// Requests an animation frame, unless one is pending.
    pub fn wake(&mut self) -> JsResult {
        if self.frame.is_none() {
            self.frame = Some(window()?.request_animation_frame(self.on_frame.as_ref().unchecked_ref())?);
        }
        Ok(())
    }

    /// Shows a change of state in the document now, and on the canvas at the next frame.
    pub fn refresh(&mut self) -> JsResult {
        self.document.apply(patches(&self.app))?;
        self.wake()
    }

    pub fn ask_the_lab(&mut self) -> JsResult {
        if let Some(ask) = &self.ask_lab
            && let Some(request) = self.app.next_request()
        {
            ask.call1(&JsValue::NULL, &request.0.into())?;
        }
        Ok(())
    }

    fn measure(&mut self) -> JsResult {
        let (size, wanted) = (self.maze.box_size(), window()?.device_pixel_ratio());
        if (size, wanted) == self.measured {
            return Ok(());
        }
        if wanted.to_bits() != std::mem::replace(&mut self.measured, (size, wanted)).1.to_bits() {
            let text = js_sys::Number::from(wanted).to_string_with_radix(10)?;
            let resolution = media(&format!("(resolution: {}dppx)", String::from(text)))?;
            self.ratio_listener =
                Some(EventListener::new(&resolution, "change", |_| _ = with_page(Page::wake)));
        }
        // The browser snaps each edge of the box to a device pixel; the picture must match to be sharp.
        let (rect, ratio) = (self.maze.element.get_bounding_client_rect(), Canvas::ratio(size, wanted));
        let span = |from: f64, length: f64| ((from + length) * ratio).round() - (from * ratio).round();
        let pixels = Size::new(span(rect.left(), size.width), span(rect.top(), size.height));
        self.maze.reset(pixels);
        self.app.viewer.resize(pixels, ratio, &self.app.session.place);
        Ok(())
    }

    fn draw(&mut self, now: f64) -> JsResult {
        self.measure()?;
        let document = self.maze.element.owner_document();
        self.app.viewer.is_covered =
            document.is_some_and(|it| matches!(it.query_selector("dialog[open]"), Ok(Some(_))));
        let (wake, larger) =
            (self.app.frame(now, &|| self.clock.now(), &mut self.maze), self.app.viewer.screen.type_scale);
        for canvas in [&mut self.chart, &mut self.figure] {
            let size = if self.app.charted().is_some() { canvas.box_size() } else { Size::ZERO };
            let Some(figure) = Some(size)
                .filter(|size| !size.is_zero_area())
                .and_then(|size| self.app.figure(size / larger))
            else {
                continue;
            };
            let ratio = Canvas::ratio(size, self.measured.1);
            let at = Placement { scale: ratio * larger, origin: Vec2::ZERO };
            canvas.reset((size * ratio).round());
            canvas.draw(&figure.drawing, at);
            figure.labels.iter().for_each(|label| canvas.label(label, at));
        }
        self.ask_the_lab()?;
        let departures = self.app.take_departures();
        let address =
            self.address_bar.follow(departures, || self.app.entry(), self.clock.now(), &mut history::write);
        if !self.app.viewer.pace.skips_document {
            self.document.apply(patches(&self.app))?;
        }
        self.timer
            .take()
            .iter()
            .try_for_each(|&timer| window().map(|window| window.clear_timeout_with_handle(timer)))?;
        let wait = match wake {
            Wake::Frame => return self.wake(),
            Wake::After(wait) => Some(address.map_or(wait, |address| address.min(wait))),
            Wake::Never => address,
        };
        if let Some(wait) = wait {
            let callback = self.on_timer.as_ref().unchecked_ref();
            self.timer = Some(
                window()?
                    .set_timeout_with_callback_and_timeout_and_arguments_0(callback, wait.ceil() as i32)?,
            );
        }
        Ok(())
    }

    /// Writes pending history entries now, ignoring the rate limit.
    pub fn flush_history(&mut self) {
        let entry = self.app.entry();
        self.address_bar.flush(self.app.take_departures(), &entry, &mut history::write);
    }

    /// Handles Back or Forward by opening the history entry that the browser moved to.
    pub fn revisit(&mut self) -> JsResult {
        let left = self.app.entry();
        let entry = self.address_bar.revisit(history::read()?, left, &self.app.take_departures());
        self.document.typing = None;
        self.app.open(&entry);
        self.flush_history();
        self.refresh()
    }

    /// Paints a wallpaper on the canvas that is otherwise used for printing.
    pub fn wallpaper(&mut self, size: Size) -> JsResult {
        let (mut canvas, size) = (Canvas::new("print")?, (size * Canvas::ratio(size, 1.0)).round());
        canvas.reset(size);
        self.app.viewer.wallpaper(&self.app.session.place.link, size, &mut canvas);
        Ok(())
    }

    pub fn print(&mut self) -> JsResult {
        let mut canvas = Canvas::new("print")?;
        canvas.reset(self.app.viewer.print_size().unwrap_or_default());
        self.app.viewer.print(&self.app.session.place.link, &mut canvas);
        Ok(())
    }
}
