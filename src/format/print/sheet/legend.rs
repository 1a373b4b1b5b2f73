//! The foot of a page: its number, what its marks mean, and how to read its mazes.

use kurbo::{BezPath, Point};

use super::{FOLIO, LEADING, Sheet};
use crate::draw::signs::stair;
use crate::draw::{Paint, PrintDrawing};
use crate::{Puzzle, Result, Wrap};

impl Sheet<'_> {
    /// Says at the foot what the marks on its mazes mean, beside the page's number on its outer edge.
    pub(crate) fn legend(&mut self, prints: &[PrintDrawing]) -> Result<()> {
        let (palette, words) = (self.options.palette(), &self.options.words);
        let (mut left, mut right) = (self.body.x0, self.body.x1);
        if let Some(number) = self.number {
            let (at, is_odd) = (Point::new(left, self.foot), number % 2 == 1);
            self.write(&number.to_string(), at, [9.0; 2], self.grey, right - left, u8::from(is_odd).into())?;
            if is_odd { right -= FOLIO } else { left += FOLIO }
        }
        let has_items = prints.iter().any(|print| !print.puzzle.collectibles().is_empty());
        let has_stairs = prints.iter().any(|print| print.puzzle.grid().topology().levels > 1);
        let (solid, open) = (Paint::Fill, Paint::round(0.7));
        let marks = [
            (true, &words.start, PrintDrawing::start as fn(&mut BezPath, Point, f64), palette.route, solid),
            (true, &words.goal, PrintDrawing::goal, palette.route, solid),
            (has_items, &words.collect, PrintDrawing::collectible, palette.collectible, solid),
            (has_stairs, &words.up, |path, at, room| stair(path, at, room, true), palette.stair, solid),
            (has_stairs, &words.down, |path, at, room| stair(path, at, room, false), palette.stair, open),
        ];
        let marks: Vec<_> = marks.into_iter().filter(|mark| mark.0 && !mark.1.is_empty()).collect();
        let ems = marks.iter().map(|mark| Ok(self.fonts.line(mark.1)?.width + 2.6)).sum::<Result<f64>>()?;
        let size = ((right - left) / ems).min(9.0);
        for (_, label, outline, colour, paint) in marks {
            let mut path = BezPath::new();
            outline(&mut path, Point::new(left + 0.6 * size, self.foot - size / 3.0), 1.2 * size);
            self.drawing.add("legend", path, colour, paint);
            left += self.write_fitted(
                label,
                Point::new(left + 1.4 * size, self.foot),
                size,
                self.grey,
                f64::MAX,
            )? + 2.6 * size;
        }
        let is_net = self.options.view.is_none();
        let mut said: Vec<&str> =
            prints.iter().flat_map(|print| advice(print.puzzle, is_net)).flatten().collect();
        said.sort_unstable();
        said.dedup();
        for advice in said.into_iter().filter(|_| self.options.small_print) {
            let (width, ems) = (self.body.width(), self.fonts.line(advice)?.width);
            let size = (width / ems).clamp(self.least_type(0.0), 9.0);
            self.body.y1 -=
                (self.fonts.lines(advice, width / size + 1e-9)?.len() - 1) as f64 * LEADING * size;
            self.write(advice, Point::new(self.body.x0, self.body.y1), [size; 2], self.grey, width, 0.0)?;
            self.body.y1 -= 14.0;
        }
        Ok(())
    }
}

/// How to read a maze, and how to fold it up if it is a solid that is drawn as a net.
fn advice(puzzle: &Puzzle, is_net: bool) -> [Option<&'static str>; 3] {
    let (topology, is_net) = (puzzle.grid().topology(), is_net && puzzle.grid().is_solid());
    let form = match topology.wrap {
        _ if is_net => Some(
            "Edges with the same letter meet. Cut round the outside, fold along the dashes, and glue the tabs inside.",
        ),
        Wrap::Flat => {
            topology.weave.then_some("Passages go straight on under a bridge, and cannot turn there.")
        }
        Wrap::Cylinder => {
            Some("Matching numbers join up. Or cut along the left edge, roll, and glue it over the tab.")
        }
        _ => Some("A passage that leaves at a mark comes back at the same mark."),
    };
    let costs = (!puzzle.costs().are_even())
        .then_some("A plain cell costs 1 to enter, and a shaded one from 2 to 9. Find the cheapest route.");
    [
        form,
        puzzle.quest().map(|_| "Visit each hollow box before you pass the solid door with its number."),
        costs,
    ]
}
