//! The lab view: shows one study, and the number of possible mazes on the grid. A web worker computes both.

use kurbo::Size;
use mazewright::Grid;
use mazewright::lab::jobs::{Findings, Request};
use mazewright::lab::{Table, Value};
use mazewright::link::{Link, Study};
use mazewright::text::{Keyed, fixed};

use super::{Charted, FrameContext, Report, Stage, Status, ViewContext, lab_figures, offers};
use crate::canvas::chart::Figure;
use crate::patches::{Field, Patches, Prop};
use crate::state::experiments::{Experiment, Experiments, table_row};

pub struct Lab {
    study: Study,
    grid: Grid,
    /// The requests for the number of mazes and for the study, in that order.
    requests: [Request; 2],
    /// The sentence on the settings that the study ignores.
    ignored: String,
}

/// An experiment's verdict, followed by the sentence on what it has `ignored` once it has figures.
pub fn verdict(experiment: &Experiment, ignored: &str) -> String {
    let has_figures = experiment.findings.as_ref().is_some_and(|findings| findings.done > 0);
    if has_figures && !ignored.is_empty() {
        format!("{} {ignored}", experiment.verdict())
    } else {
        experiment.verdict()
    }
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

/// A row of the textures, and its thumbnail.
type Texture<'a> = (&'a [Value], Option<&'a [Value]>);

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

/// A table's row, marked if it is that of the chosen algorithm.
fn marked_row(values: &[Value], link: &Link) -> Vec<Field> {
    let mut row = table_row(values);
    row.push(("", Prop::Attribute("aria-current"), lab_figures::is_chosen(values, link).to_string()));
    row
}

fn describe_textures(patches: &mut Patches, rows: &[Texture], context: ViewContext) {
    let row =
        |&(values, thumbnail): &Texture| with_thumbnail(marked_row(values, context.link), thumbnail.as_ref());
    patches.rows("textures", rows.iter().map(row).collect());
    let order = context.experiments.order;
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
    pub fn new(link: &Link, grid: &Grid) -> Self {
        let requests = [Request::count(&link.recipe), Request::study(link)];
        Self { study: link.study, grid: grid.clone(), ignored: requests[1].ignored(&link.recipe), requests }
    }

    /// The sorted rows of the textures table, including a row for the loaded file of mazes if it has the same grid.
    fn textures<'a>(&self, study: &'a Experiment, experiments: &'a Experiments) -> Vec<Texture<'a>> {
        let mut thumbnails = study.rows("thumbnails").into_iter();
        let mut rows: Vec<Texture> =
            study.rows("figures").into_iter().map(|row| (row, thumbnails.next())).collect();
        for row in experiments.file.iter().flat_map(|file| file.rows("texture")) {
            rows.extend((row[9].shown() == self.requests[0].0).then(|| (&row[..7], Some(&row[7..9]))));
        }
        let table = Table { columns: &[], rows: rows.iter().map(|row| row.0.to_vec()).collect() };
        let mut order = table.order_by(experiments.order.0);
        if experiments.order.1 {
            order.reverse();
        }
        order.into_iter().map(|index| rows[index]).collect()
    }
}

impl Stage for Lab {
    offers!(charted);

    fn work(&mut self, frame: FrameContext) -> Report {
        let [(counting, _), (running, complete)] = self.requests.each_ref().map(|request| {
            frame.experiments.start(request);
            frame.experiments.get(request).map_or((false, false), |it| (it.is_running(), it.is_complete()))
        });
        let status = match complete {
            _ if counting || running => Status::Measuring,
            true => Status::Done,
            false => Status::Midway,
        };
        Report { status, changed: false, busy: false, next_tick: None }
    }

    fn describe(&self, patches: &mut Patches, context: ViewContext) {
        let [Some(count), Some(study)] =
            self.requests.each_ref().map(|request| context.experiments.get(request))
        else {
            return;
        };
        let ((title, caption, chart), recipe) = (lab_figures::words(self.study), &context.link.recipe);
        patches.text("caption-title", title);
        let is_census = matches!(self.study, Study::Census | Study::SmallCensus);
        let aside = "This census is of flat, whole squares, whatever your grid. The command line takes any other that is small enough.";
        patches.caption(caption, if is_census && !self.grid.is_rectangle() { aside } else { "" });
        patches.text("lab-verdict", &verdict(study, &self.ignored));
        patches.attribute("figure", "aria-label", &format!("{chart} {}", study.verdict()));
        patches.text("count-grid", &recipe.grid_label());
        patches.text("count", &if count.is_complete() { count.verdict() } else { "Counting…".to_owned() });
        let refused = study.findings.as_ref().is_some_and(Findings::is_refusal)
            || self.study == Study::File && study.rows("figures").is_empty();
        patches.show("lab-results", !refused);
        patches.show("lab-running", !refused);
        study.show_progress(patches, "lab");
        match self.study {
            Study::Census | Study::SmallCensus | Study::File => describe_census(patches, study),
            Study::Textures => {
                describe_textures(patches, &self.textures(study, context.experiments), context);
            }
            Study::Growth | Study::Passages => {
                let rows = study.rows("figures").into_iter().map(|row| marked_row(row, context.link));
                patches.rows(&format!("{}-rows", self.study.key()), rows.collect());
            }
            Study::Grain => {}
        }
    }

    fn announcement(&self, context: ViewContext) -> String {
        let study = context.experiments.get(&self.requests[1]);
        study
            .filter(|study| !study.is_running())
            .map(|study| verdict(study, &self.ignored))
            .unwrap_or_default()
    }
}

impl Charted for Lab {
    fn figure(
        &self,
        size: Size,
        ViewContext { experiments, palette, link, .. }: ViewContext,
    ) -> Option<Figure> {
        let study = experiments.get(&self.requests[1])?;
        Some(match self.study {
            Study::Census | Study::SmallCensus | Study::File => {
                lab_figures::histogram(&study.rows("figures"), size, palette)
            }
            Study::Textures => lab_figures::mix_curve(&study.rows("mix"), size, palette),
            Study::Growth => lab_figures::growth(&study.rows("figures"), size, palette),
            Study::Passages => lab_figures::passages(&study.rows("figures"), link, size, palette),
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
            rows = self.textures(study, experiments).into_iter().map(|row| row.0).collect();
        }
        study.csv(table, &rows)
    }
}
