//! What is printed over and under a maze: its name, its stars and its small print.

use kurbo::{BezPath, Point, Rect};

use super::{Label, Sheet};
use crate::draw::Paint;
use crate::draw::shapes::star;
use crate::format::print::book_mazes::GRADES;
use crate::format::print::press;
use crate::text::Keyed;
use crate::{Mask, Result, Source};

/// From one star of a grade to the next.
const STAR: f64 = 11.0;

impl Sheet<'_> {
    /// Writes a maze's name from `at`, and its stars so that they end at `right` or as soon after as they can.
    pub(super) fn label(
        &mut self,
        Label { name, grade }: Label,
        at: Point,
        right: f64,
        slot: Rect,
    ) -> Result<()> {
        let word = grade.map_or("", |_| &self.options.words.grade);
        let (word_width, stars_width) = (10.0 * self.fonts.line(word)?.width, f64::from(GRADES) * STAR);
        let grade_width = grade.map_or(0.0, |_| 12.0 + word_width + stars_width);
        let left = at.x.min(slot.x1 - grade_width - 14.0 * self.fonts.line(name)?.width).max(slot.x0);
        let name_width =
            self.write_fitted(name, Point::new(left, at.y), 14.0, self.ink, slot.x1 - left - grade_width)?;
        let Some(grade) = grade else { return Ok(()) };
        let end = right.max(left + name_width + grade_width);
        self.write_fitted(
            word,
            Point::new(end - stars_width - 3.0 - word_width, at.y),
            10.0,
            self.ink,
            f64::MAX,
        )?;
        let [mut all, mut earned] = [BezPath::new(), BezPath::new()];
        for index in 0..GRADES {
            let centre = Point::new(end - stars_width + (f64::from(index) + 0.5) * STAR, at.y - 4.0);
            for path in [Some(&mut all), Some(&mut earned).filter(|_| index < grade)].into_iter().flatten() {
                star(path, centre, 0.42 * STAR, 5, 0.45);
            }
        }
        self.drawing.add("stars", earned, self.ink, Paint::Fill);
        self.drawing.add("stars", all, self.ink, Paint::round(press::LINE));
        Ok(())
    }

    /// The small print from which a maze can be made again. A seed that could not be typed from the page is percent-encoded.
    pub(super) fn record(&self, source: &Source) -> String {
        let shape = match source.recipe.as_ref().and_then(|recipe| recipe.mask.as_ref()) {
            Some(Mask::Shape(shape)) if source.puzzle.grid().is_masked() => format!(", {}", shape.key()),
            _ => String::new(),
        };
        let seed = source.seed.as_ref().filter(|_| source.puzzle.grid().tiling().is_some()).map(|seed| {
            let text = seed.as_str();
            if text.chars().all(|c| self.fonts.find(c).is_some() && (c == ' ' || !c.is_whitespace()))
                && self.fonts.line(text).is_ok()
            {
                return format!("  ·  seed {text}");
            }
            format!(
                "  ·  seed, as in a link: {}",
                form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>()
            )
        });
        format!("{}{shape}{}", source.label(), seed.unwrap_or_default())
    }
}
