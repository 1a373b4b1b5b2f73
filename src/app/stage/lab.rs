//! The lab: one study at a time, and the count of the grid's mazes.

use std::{cell::RefCell, rc::Rc};

use kurbo::Size;

use super::bench::{Bench, table_row};
use super::{FrameContext, Report, Stage, Standing, ViewContext, lab_figures};
use crate::app::figure::Figure;
use crate::app::patches::{Field, Patches, Prop, sentence};
use crate::carve::Algorithm;
use crate::draw::Palette;
use crate::grid::{Grid, Tiling};
use crate::lab::{Census, Experiment, Grain, MazeCount, Table, Textures, count_mazes};
use crate::recipe::{Link, Recipe, Study};
use crate::task::Task;
use crate::text::{fixed, grouped};
use crate::{Error, Result};

const TEXTURE_SEEDS: u32 = 200;
const GRAIN_MAZES: u32 = 2000;
/// Past this, single walls could not be told apart in the heat map.
const MOST_GRAIN_CELLS: u32 = 2500;

const HEADINGS: [&str; 7] = ["sort-0", "sort-1", "sort-2", "sort-3", "sort-4", "sort-5", "sort-6"];

enum Subject {
    Census(Rc<RefCell<Census>>),
    Textures(Rc<RefCell<Textures>>),
    Grain(Rc<RefCell<Grain>>),
}

pub(super) struct Lab {
    /// The study, or why it cannot be made on these settings.
    study: Result<(Subject, Bench)>,
    /// The view box and path of each maze of a census, or of each algorithm.
    thumbnails: Vec<[String; 2]>,
    counting: Task<MazeCount>,
    count: Option<MazeCount>,
    /// The column that the textures are sorted by, and whether it falls.
    order: (usize, bool),
}

fn shared<E: Experiment + 'static>(
    experiment: E,
    subject: fn(Rc<RefCell<E>>) -> Subject,
) -> (Subject, Bench) {
    let experiment = Rc::new(RefCell::new(experiment));
    (subject(experiment.clone()), Bench::new(experiment))
}

fn begin(link: &Link, grid: &Grid) -> Result<(Subject, Bench)> {
    let squares =
        |side| Recipe { grid: Tiling::Square, width: side, height: side, mask: None, ..link.recipe.clone() };
    Ok(match link.study {
        Study::Census => shared(Census::new(&squares(3), None)?, Subject::Census),
        Study::SmallCensus => shared(Census::new(&squares(2), None)?, Subject::Census),
        Study::Textures => shared(Textures::new(&link.recipe, TEXTURE_SEEDS)?, Subject::Textures),
        Study::Grain if grid.cell_count() > MOST_GRAIN_CELLS => {
            return Err(Error::Setting(format!(
                "The heat map shows at most {} cells. Choose a smaller size.",
                grouped(MOST_GRAIN_CELLS)
            )));
        }
        Study::Grain => shared(Grain::new(&link.recipe, GRAIN_MAZES)?, Subject::Grain),
    })
}

impl Lab {
    pub(super) fn new(link: &Link, grid: &Grid) -> Self {
        let (study, own) = (begin(link, grid), grid.clone());
        let thumbnails = match &study {
            Ok((Subject::Census(census), _)) => {
                let census = census.borrow();
                (0..census.counts().len()).map(|index| lab_figures::thumbnail(&census.maze(index))).collect()
            }
            Ok((Subject::Textures(_), _)) => {
                let side = if link.recipe.grid == Tiling::Polar { 4 } else { 9 };
                let small = Recipe {
                    grid: link.recipe.grid,
                    width: side,
                    height: side,
                    mix: link.recipe.mix,
                    ..Recipe::new(link.recipe.seed.clone())
                };
                let sample = |&algorithm: &Algorithm| Recipe { algorithm, ..small.clone() }.build();
                Algorithm::MAZES
                    .iter()
                    .flat_map(sample)
                    .map(|puzzle| lab_figures::thumbnail(puzzle.maze()))
                    .collect()
            }
            _ => Vec::new(),
        };
        Self {
            study,
            thumbnails,
            counting: Task::new(async move { count_mazes(&own).await }),
            count: None,
            order: (1, false),
        }
    }

    fn with_thumbnail(&self, index: usize, mut row: Vec<Field>) -> Vec<Field> {
        if let Some([view_box, path]) = self.thumbnails.get(index).cloned() {
            row.extend([
                ("picture", Prop::Attribute("viewBox"), view_box),
                ("walls", Prop::Attribute("d"), path),
            ]);
        }
        row
    }

    fn describe_census(&self, patches: &mut Patches, census: &Census) {
        let most = census.counts().iter().copied().max().unwrap_or(0).max(1);
        let row = |(index, &count): (usize, &u32)| {
            let share = ("", Prop::Style("--share"), fixed(f64::from(count) / f64::from(most), 2));
            let never = ("", Prop::Attribute("data-never"), (count == 0).to_string());
            self.with_thumbnail(index, vec![("count", Prop::Text, grouped(count)), share, never])
        };
        patches.rows("census", census.counts().iter().enumerate().map(row).collect());
    }

    fn describe_textures(&self, patches: &mut Patches, table: &Table) {
        let (column, falling) = self.order;
        let mut order = table.order_by(column);
        if falling {
            order.reverse();
        }
        patches.rows(
            "textures",
            order.into_iter().map(|row| self.with_thumbnail(row, table_row(&table.rows[row]))).collect(),
        );
        for (index, id) in HEADINGS.into_iter().enumerate() {
            let direction = if falling { "descending" } else { "ascending" };
            patches.attribute(id, "aria-sort", if index == column { direction } else { "none" });
        }
    }

    fn verdict(&self) -> String {
        self.study.as_ref().map_or_else(|error| sentence(&error.to_string()), |(_, bench)| bench.verdict())
    }
}

impl Stage for Lab {
    fn work(&mut self, frame: FrameContext) -> Report {
        self.count = self.counting.work(frame.budget).or(self.count.take());
        let mut bench = self.study.as_mut().ok().map(|(_, bench)| bench);
        if let Some(bench) = &mut bench {
            bench.work(frame.budget);
        }
        let busy = self.counting.is_busy() || bench.as_ref().is_some_and(|bench| bench.is_running());
        let standing = match bench {
            _ if busy => Standing::Measuring,
            Some(bench) if !bench.is_complete() => Standing::Midway,
            _ => Standing::Done,
        };
        Report { standing, changed: false, busy }
    }

    fn describe(&self, patches: &mut Patches, ViewContext { link, .. }: ViewContext) {
        let (title, caption, chart) = lab_figures::words(link.study);
        patches.text("caption-title", title);
        patches.text("caption", caption);
        patches.text("lab-verdict", &self.verdict());
        patches.attribute("figure", "aria-label", &format!("{chart} {}", self.verdict()));
        let size = link.recipe.grid.size_label(link.recipe.width, link.recipe.height);
        patches.text("count-grid", &size);
        patches
            .text("count", &self.count.as_ref().map_or_else(|| "Counting…".to_owned(), MazeCount::to_string));
        patches.show("lab-results", self.study.is_ok());
        patches.show("lab-running", self.study.is_ok());
        let Ok((subject, bench)) = &self.study else { return };
        bench.show_progress(patches, ["lab-progress", "lab-count", "lab-stop"]);
        match subject {
            Subject::Census(census) => self.describe_census(patches, &census.borrow()),
            Subject::Textures(textures) => self.describe_textures(patches, &textures.borrow().table()),
            Subject::Grain(_) => {}
        }
    }

    fn announcement(&self, _: &Link) -> String {
        self.verdict()
    }

    fn figure(&self, size: Size, palette: &Palette) -> Option<Figure> {
        Some(match &self.study.as_ref().ok()?.0 {
            Subject::Census(census) => lab_figures::histogram(&census.borrow(), size, palette),
            Subject::Textures(textures) => lab_figures::mix_curve(&textures.borrow(), size, palette),
            Subject::Grain(grain) => lab_figures::heat_map(&grain.borrow(), size, palette),
        })
    }

    fn table(&self, name: &str) -> Option<Table> {
        Some(match self.study.as_ref().ok()? {
            (Subject::Textures(textures), _) if name == "mix" => textures.borrow().mix_table(),
            (_, bench) => bench.experiment.borrow().table(),
        })
    }

    fn control(&mut self, key: &str, value: &str, _: &Link) -> Result<()> {
        match (key, &mut self.study, value.parse()) {
            ("lab-stop", Ok((_, bench)), _) => bench.toggle(),
            ("sort", _, Ok(column)) => self.order = (column, self.order == (column, false)),
            _ => {}
        }
        Ok(())
    }
}
