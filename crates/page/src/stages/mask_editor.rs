//! Painting a mask, cell by cell.

use kurbo::{Point, Rect};
use mazewright::draw::{Palette, Scene};
use mazewright::grid::{Stencil, turn};
use mazewright::link::Overlay;
use mazewright::maze::{Mark, Thinking};
use mazewright::play::keys_at;
use mazewright::text::{counted, grouped};
use mazewright::{Cell, Error, Grid, Mask, Maze, Result};

use super::{
    FrameContext, Interactive, LegendKey, Picture, PointerPhase, Report, Stage, StageCommand, Status, Touch,
    ViewContext, offers,
};
use crate::patches::Patches;
use crate::state::place::UserWork;

/// The size limit. The mask is packed into the link after every stroke, which must stay fast.
const MOST_CELLS: u32 = 1_000_000;

/// The brush's radius in CSS pixels. It always covers the cell under it.
const BRUSH: f64 = 8.0;

pub struct MaskEditor {
    blank: Maze,
    inside: Vec<bool>,
    /// The stroke's last point, and whether the stroke adds cells (true) or erases them.
    stroke: (Point, bool),
    /// The keyboard cursor's cell, once the keyboard has been used.
    cursor: Option<Cell>,
    changed: bool,
    /// Whether anything has been painted since the last call to `take_work`.
    unsaved: bool,
}

impl MaskEditor {
    pub async fn new(grid: Grid, mask: Option<&Mask>) -> Result<Self> {
        if grid.len() > MOST_CELLS {
            let limit = grouped(MOST_CELLS);
            return Err(Error::Setting(format!(
                "at most {limit} cells can be painted; paint small, then enlarge"
            )));
        }
        let inside = match mask {
            Some(mask) => mask.sample(&grid).await,
            None => vec![true; grid.len() as usize],
        };
        Ok(Self {
            blank: Maze::walled(&grid),
            inside,
            stroke: (Point::ZERO, true),
            cursor: None,
            changed: true,
            unsaved: false,
        })
    }

    fn dab(&mut self, point: Point, radius: f64) {
        let layout = self.blank.grid().layout();
        let near = layout.cells_in(Rect::from_center_size(point, (2.0 * radius, 2.0 * radius)));
        let covered = |&cell: &Cell| layout.centre(cell).distance_squared(point) < radius * radius;
        for cell in
            near.into_iter().flatten().filter(covered).chain(layout.probe(point).map(|probe| probe.cell))
        {
            self.inside[cell as usize] = self.stroke.1;
        }
    }
}

impl Thinking for MaskEditor {
    fn mark(&self, cell: Cell) -> Mark {
        if self.inside[cell as usize] { Mark::Active } else { Mark::Plain }
    }
}

impl Stage for MaskEditor {
    offers!(picture, interactive);

    fn work(&mut self, _: FrameContext) -> Report {
        Report {
            status: Status::Done,
            changed: std::mem::take(&mut self.changed),
            busy: false,
            next_tick: None,
        }
    }

    fn describe(&self, patches: &mut Patches, _: ViewContext) {
        patches.text("caption-title", "Paint the shape");
        patches.caption(
            "Drag from an empty cell to paint cells in, or from a painted one to rub them out.",
            "By keyboard, move with the arrows and press Space.",
        );
    }

    fn announcement(&self, _: ViewContext) -> String {
        let count = counted(self.inside.iter().filter(|&&inside| inside).count() as u64, "cell");
        let here = |cell: Cell| {
            format!("Cell {cell} is {}. ", if self.inside[cell as usize] { "in" } else { "out" })
        };
        format!("{}{count} painted.", self.cursor.map(here).unwrap_or_default())
    }
}

impl Picture for MaskEditor {
    fn grid(&self) -> &Grid {
        self.blank.grid()
    }

    fn scenes<'a>(&'a self, _: &[Overlay], palette: &'a Palette) -> Vec<Scene<'a>> {
        let head = self.cursor.map(|cell| self.blank.grid().layout().centre(cell));
        vec![Scene { thinking: Some(self), head, ..Scene::new(&self.blank, palette) }]
    }

    fn legend(&self, ViewContext { palette, .. }: ViewContext) -> Vec<LegendKey> {
        vec![
            ("cell", palette.active, "In the maze".to_owned()),
            ("cell", palette.uncarved, "Left out".to_owned()),
        ]
    }

    fn focus(&self) -> Option<Point> {
        self.cursor.map(|cell| self.blank.grid().layout().centre(cell))
    }
}

impl Interactive for MaskEditor {
    fn obey(&mut self, command: StageCommand, _: bool) {
        let cursor = self.cursor.unwrap_or(0);
        match command {
            StageCommand::Go(compass) => {
                let way = keys_at(self.blank.grid(), cursor).into_iter().find(|(key, _)| *key == compass);
                self.cursor = Some(way.map_or(cursor, |(_, edge)| edge.to));
            }
            StageCommand::UseTool => {
                self.inside[cursor as usize] ^= true;
                (self.cursor, self.unsaved) = (Some(cursor), true);
            }
            _ => {}
        }
        self.changed = true;
    }

    fn touch(&mut self, Touch { phase, point, pixel, .. }: Touch) -> bool {
        if phase == PointerPhase::Up {
            return true;
        }
        if phase == PointerPhase::Down {
            let under = self.blank.grid().layout().probe(point);
            self.stroke = (point, under.is_none_or(|probe| !self.inside[probe.cell as usize]));
        }
        let from = std::mem::replace(&mut self.stroke.0, point);
        let dabs = (turn::length(point - from) / pixel / 2.0).ceil().max(1.0);
        for dab in 1..=dabs as u32 {
            self.dab(from.lerp(point, f64::from(dab) / dabs), BRUSH * pixel);
        }
        (self.cursor, self.changed, self.unsaved) = (None, true, true);
        true
    }

    fn take_work(&mut self) -> Option<UserWork> {
        let grid = Some(self.blank.grid()).filter(|_| std::mem::take(&mut self.unsaved))?;
        Stencil::new(grid.tiling()?, grid.width(), grid.height(), self.inside.iter().copied())
            .ok()
            .map(UserWork::Painting)
    }
}
