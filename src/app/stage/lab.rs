//! The lab: one study at a time, and the count of the grid's mazes. The worker does the work.

use kurbo::Size;

use super::{FrameContext, Report, Stage, Standing, ViewContext, lab_figures};
use crate::app::experiments::{Experiment, Experiments, table_row};
use crate::app::figure::Figure;
use crate::app::patches::{Field, Patches, Prop};
use crate::carve::Algorithm;
use crate::grid::Grid;
use crate::lab::{Table, Value};
use crate::lab_worker::{Findings, Request};
use crate::recipe::{Link, Study};
use crate::text::fixed;

pub(super) struct Lab {
    study: Study,
    grid: Grid,
    /// The count, and then the study.
    requests: [Request; 2],
}

fn with_thumbnail(mut row: Vec<Field>, thumbnail: Option<&&[Value]>) -> Vec<Field> {
    if let Some([view_box, path]) = thumbnail {
        row.extend([
            ("picture", Prop::Attribute("viewBox"), view_box.shown()),
            ("walls", Prop::Attribute("d"), path.shown()),
        ]);
    }
    row
}

/// The numbers of the textures' rows, as they are sorted.
fn sorted(study: &Experiment, (column, falling): (usize, bool)) -> Vec<usize> {
    let rows = study.rows("figures").into_iter().map(<[Value]>::to_vec).collect();
    let mut order = Table { columns: &[], rows }.order_by(column);
    if falling {
        order.reverse();
    }
    order
}

fn describe_census(patches: &mut Patches, census: &Experiment) {
    let (rows, thumbnails) = (census.rows("figures"), census.rows("thumbnails"));
    let most = rows.iter().map(|row| row[2].number()).fold(1.0, f64::max);
    let row = |(index, row): (usize, &&[Value])| {
        let share = ("", Prop::Style("--share"), fixed(row[2].number() / most, 2));
        let never = ("", Prop::Attribute("data-never"), (row[2].number() == 0.0).to_string());
        with_thumbnail(vec![("count", Prop::Text, row[2].shown()), share, never], thumbnails.get(index))
    };
    patches.rows("census", rows.iter().enumerate().map(row).collect());
}

fn describe_textures(patches: &mut Patches, textures: &Experiment, context: ViewContext) {
    let (rows, thumbnails, order) =
        (textures.rows("figures"), textures.rows("thumbnails"), context.experiments.order);
    let row = |index: usize| {
        let mut row = with_thumbnail(table_row(rows[index]), thumbnails.get(index));
        let chosen = Algorithm::MAZES.get(index) == Some(&context.link.recipe.algorithm);
        row.push(("", Prop::Attribute("aria-current"), chosen.to_string()));
        row
    };
    patches.rows("textures", sorted(textures, order).into_iter().map(row).collect());
    for column in 0..7 {
        let direction = if order.1 { "descending" } else { "ascending" };
        patches.attribute(
            &format!("sort-{column}"),
            "aria-sort",
            if column == order.0 { direction } else { "none" },
        );
    }
}

impl Lab {
    pub(super) fn new(link: &Link, grid: &Grid) -> Self {
        Self {
            study: link.study,
            grid: grid.clone(),
            requests: [Request::count(&link.recipe), Request::study(link)],
        }
    }
}

impl Stage for Lab {
    fn work(&mut self, frame: FrameContext) -> Report {
        let [(counting, _), (running, complete)] = self.requests.each_ref().map(|request| {
            let experiment = frame.experiments.start(request);
            (experiment.is_running(), experiment.is_complete())
        });
        let standing = match complete {
            _ if counting || running => Standing::Measuring,
            true => Standing::Done,
            false => Standing::Midway,
        };
        Report { standing, changed: false, busy: false }
    }

    fn describe(&self, patches: &mut Patches, context: ViewContext) {
        let [Some(count), Some(study)] =
            self.requests.each_ref().map(|request| context.experiments.get(request))
        else {
            return;
        };
        let ((title, caption, chart), recipe) = (lab_figures::words(self.study), &context.link.recipe);
        patches.text("caption-title", title);
        patches.caption(caption, "");
        patches.text("lab-verdict", &study.verdict());
        patches.attribute("figure", "aria-label", &format!("{chart} {}", study.verdict()));
        patches.text("count-grid", &recipe.grid_label());
        patches.text("count", &if count.is_complete() { count.verdict() } else { "Counting…".to_owned() });
        let refused = study.findings.as_ref().is_some_and(Findings::is_refusal);
        patches.show("lab-results", !refused);
        patches.show("lab-running", !refused);
        study.show_progress(patches, "lab");
        match self.study {
            Study::Census | Study::SmallCensus => describe_census(patches, study),
            Study::Textures => describe_textures(patches, study, context),
            Study::Grain => {}
        }
    }

    fn announcement(&self, context: ViewContext) -> String {
        let study = context.experiments.get(&self.requests[1]);
        study.filter(|study| !study.is_running()).map(Experiment::verdict).unwrap_or_default()
    }

    fn figure(&self, size: Size, ViewContext { experiments, palette, .. }: ViewContext) -> Option<Figure> {
        let study = experiments.get(&self.requests[1])?;
        Some(match self.study {
            Study::Census | Study::SmallCensus => {
                lab_figures::histogram(&study.rows("figures"), size, palette)
            }
            Study::Textures => lab_figures::mix_curve(&study.rows("mix"), size, palette),
            Study::Grain => lab_figures::heat_map(&self.grid, &study.rows("figures"), size, palette),
        })
    }

    fn requests(&self) -> &[Request] {
        &self.requests
    }

    fn csv(&self, name: &str, experiments: &Experiments) -> Option<String> {
        let (study, table) =
            (experiments.get(&self.requests[1])?, if name == "mix" { name } else { "figures" });
        let mut rows = study.rows(table);
        if self.study == Study::Textures && table == "figures" {
            rows = sorted(study, experiments.order).into_iter().map(|index| rows[index]).collect();
        }
        study.csv(table, &rows)
    }
}
