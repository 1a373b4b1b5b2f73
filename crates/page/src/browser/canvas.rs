//! A canvas element as a [`Surface`].

use kurbo::{PathEl, Rect, Size};
use mazewright::draw::raster::Placement;
use mazewright::draw::{Colour, Drawing, Paint};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::{JsResult, element};
use crate::canvas::chart::Label;
use crate::canvas::painter::Surface;

/// The largest canvas that iOS draws on. On a larger one, drawing fails silently.
const MOST_PIXELS: f64 = 4096.0 * 4096.0;

/// Errors from drawing calls are ignored: the worst result is a stale picture, which is no reason to stop.
pub struct Canvas {
    pub element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Canvas {
    pub fn new(id: &str) -> JsResult<Self> {
        let element: HtmlCanvasElement = element(id)?;
        let context =
            element.get_context("2d")?.ok_or("this browser cannot draw on a canvas")?.unchecked_into();
        Ok(Self { element, context })
    }

    /// The canvas's size on the page, in CSS pixels.
    pub fn box_size(&self) -> Size {
        let rect = self.element.get_bounding_client_rect();
        Size::new(rect.width(), rect.height())
    }

    /// The `wanted` device pixel ratio, reduced if a canvas of this size would exceed [`MOST_PIXELS`].
    pub fn ratio(size: Size, wanted: f64) -> f64 {
        wanted.min((MOST_PIXELS / size.area().max(1.0)).sqrt())
    }

    /// Resizes the canvas, in device pixels, which also clears it.
    pub fn reset(&self, size: Size) {
        self.element.set_width(size.width as u32);
        self.element.set_height(size.height as u32);
    }

    fn place(&self, Placement { scale, origin }: Placement) {
        let _ = self.context.set_transform(scale, 0.0, 0.0, scale, origin.x, origin.y);
    }
}

impl Surface for Canvas {
    fn clip(&mut self, area: Rect) {
        self.context.restore();
        self.context.save();
        self.context.begin_path();
        self.context.rect(area.x0, area.y0, area.width(), area.height());
        self.context.clip();
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        self.context.set_fill_style_str(&colour.to_string());
        self.context.fill_rect(area.x0, area.y0, area.width(), area.height());
    }

    fn draw(&mut self, drawing: &Drawing, at: Placement) {
        let context = &self.context;
        self.place(at);
        for shape in &drawing.shapes {
            context.begin_path();
            let mut first = kurbo::Point::ZERO;
            for element in shape.path.elements() {
                match *element {
                    PathEl::MoveTo(to) => {
                        first = to;
                        context.move_to(to.x, to.y);
                    }
                    PathEl::LineTo(to) => context.line_to(to.x, to.y),
                    PathEl::QuadTo(a, to) => context.quadratic_curve_to(a.x, a.y, to.x, to.y),
                    PathEl::CurveTo(a, b, to) => context.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y),
                    // In Chromium `closePath` slows as a path grows. A fill does not need it, and a stroke can use a line.
                    PathEl::ClosePath if matches!(shape.paint, Paint::Fill) => {}
                    PathEl::ClosePath => context.line_to(first.x, first.y),
                }
            }
            match shape.paint {
                Paint::Fill => {
                    context.set_fill_style_str(&shape.colour.to_string());
                    context.fill();
                }
                Paint::Stroke { width, round } => {
                    context.set_stroke_style_str(&shape.colour.to_string());
                    context.set_line_width(width);
                    context.set_line_cap(if round { "round" } else { "square" });
                    context.set_line_join(if round { "round" } else { "miter" });
                    context.stroke();
                }
            }
        }
        let _ = context.reset_transform();
    }

    fn label(&mut self, label: &Label, at: Placement) {
        self.place(at);
        self.context.set_font("12px system-ui, sans-serif");
        self.context.set_text_align(label.align);
        self.context.set_text_baseline("middle");
        self.context.set_fill_style_str(&label.colour.to_string());
        let _ = self.context.fill_text(&label.text, label.at.x, label.at.y);
        let _ = self.context.reset_transform();
    }

    fn put(&mut self, area: Rect, pixels: &[[u8; 4]]) {
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), area.width() as u32);
        let _ = image.and_then(|image| self.context.put_image_data(&image, area.x0, area.y0));
    }

    fn copy(&mut self, from: Rect, to: Rect) {
        let _ = self.context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.element,
            from.x0,
            from.y0,
            from.width(),
            from.height(),
            to.x0,
            to.y0,
            to.width(),
            to.height(),
        );
    }
}
