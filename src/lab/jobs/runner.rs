//! Runs experiments in short time slices, and caches the latest few so that they can be resumed.

use std::cell::RefCell;
use std::rc::Rc;

use kurbo::{BezPath, Size};

use super::Findings;
use super::request::{Job, Request};
use crate::draw::{Corridor, path_data, signs, trace};
use crate::grid::Tiling;
use crate::lab::{
    Census, Experiment, Grain, Growth, Passages, Races, Sample, Table, Textures, Value, conduct_async,
    count_mazes_async,
};
use crate::link::{Link, Study};
use crate::maze::Maze;
use crate::recipe::{Recipe, Site};
use crate::task::{Budget, Task};
use crate::text::{grouped, trimmed};
use crate::{Error, Result, Share};

const TEXTURE_SEEDS: u32 = 200;
const GRAIN_MAZES: u32 = 2000;
const RACES: u32 = 100;
/// Past this, single walls could not be told apart in the heat map.
const MOST_GRAIN_CELLS: u32 = 2500;
/// A census of more mazes than this is given in words alone.
const MOST_PICTURED: usize = 2500;
const MOST_KEPT: usize = 4;

/// An experiment in progress.
struct Work {
    task: Task<Result<Findings>>,
    so_far: Box<dyn Fn() -> Findings>,
}

/// Answers requests, and keeps the most recent unfinished experiments.
#[derive(Default)]
pub struct Runner(Vec<(Request, Work)>);

crate::text::brief_debug!(Runner);

impl Runner {
    /// Works on a request within `budget` and returns the findings so far. A new request is answered before any work is
    /// done, so that the page has something to lay out at once.
    pub fn answer(&mut self, request: Request, budget: Budget) -> Findings {
        let refusal = |error: Error| Findings::new((0, 0), error.to_string());
        let work = match self.0.iter().position(|(kept, _)| *kept == request) {
            Some(index) => {
                let mut work = self.0.remove(index).1;
                if let Some(last) = work.task.work(budget) {
                    return last.unwrap_or_else(refusal);
                }
                work
            }
            None => match begin(&request) {
                Ok(work) => work,
                Err(error) => return refusal(error),
            },
        };
        let findings = (work.so_far)();
        self.0.insert(0, (request, work));
        self.0.truncate(MOST_KEPT);
        findings
    }
}

fn begin(request: &Request) -> Result<Work> {
    let (job, Link { recipe, rivals, study, .. }) = request.read()?;
    let census = |side| -> Result<Work> {
        // Only the smallest cube has few enough mazes.
        let side = if recipe.is_solid() { 1 } else { side };
        let census = Census::new(&Recipe { width: side, height: side, ..recipe.clone() }, None)?;
        let pictures = thumbnails((0..census.counts().len()).map(|index| census.maze(index)));
        Ok(series(census, move |_, findings| findings.with_table("thumbnails", pictures.clone())))
    };
    Ok(match (job, study) {
        (Job::Count, _) => single(async move {
            let count = count_mazes_async(
                Site::new_async(&Recipe { weave: Share::NONE, ..recipe.clone() }).await?.grid(),
            )
            .await;
            let more = if recipe.weave.is_none() { "" } else { " with no crossing, and more with them" };
            Ok(Findings::new((1, 1), format!("{count}{more}")))
        }),
        (Job::Series, _) => series(Races::new(&recipe, &rivals, RACES)?, |_, findings| findings),
        (Job::Study, Study::Census) => census(3)?,
        (Job::Study, Study::SmallCensus) => census(2)?,
        (Job::Study, Study::Textures) => {
            let side = if recipe.is_solid() {
                recipe.grid.size_for(81)
            } else if recipe.grid == Tiling::Polar {
                4
            } else {
                9
            };
            let sample = |&algorithm| {
                Recipe {
                    algorithm,
                    width: side,
                    height: side,
                    mask: None,
                    levels: recipe.levels.min(2),
                    ..recipe.clone()
                }
                .build()
            };
            let textures = Textures::new(&recipe, TEXTURE_SEEDS)?;
            let pictures =
                thumbnails(textures.algorithms().iter().flat_map(sample).map(|puzzle| puzzle.maze().clone()));
            series(textures, move |textures, findings| {
                findings.with_table("thumbnails", pictures.clone()).with_table("mix", textures.mix_table())
            })
        }
        (Job::Study, Study::Growth) => series(Growth::new(&recipe, TEXTURE_SEEDS)?, |_, findings| findings),
        (Job::Study, Study::Passages) => {
            series(Passages::new(&recipe, TEXTURE_SEEDS)?, |_, findings| findings)
        }
        // A file's findings come from `sample_findings` when the file is opened.
        (Job::Study, Study::File) => {
            return Err(Error::Setting(
                "Open a file of many mazes, or drop one here: JSON, with one maze on each line.".into(),
            ));
        }
        (Job::Study, Study::Grain) => {
            let grain = Grain::new(&recipe, GRAIN_MAZES)?;
            if Site::new(&recipe)?.grid().cell_count() > MOST_GRAIN_CELLS {
                let most = grouped(MOST_GRAIN_CELLS);
                return Err(Error::TooLarge(format!(
                    "The heat map shows at most {most} cells. Choose a smaller size."
                )));
            }
            series(grain, |_, findings| findings)
        }
    })
}

/// The census of a file's mazes, and their row for the textures table, with the grid that the row was measured on.
pub fn sample_findings(sample: &Sample) -> Findings {
    let census = sample.census().ok().filter(|census| census.counts().len() <= MOST_PICTURED);
    let verdict = sample.census().map_or_else(
        |_| "That grid is too large for a census; try 3 × 3. The Textures table has their row.".to_owned(),
        Experiment::verdict,
    );
    let mut texture = sample.texture();
    let small = Some(sample.first()).filter(|maze| maze.grid().len() <= MOST_GRAIN_CELLS);
    texture.extend(small.map(thumbnail).unwrap_or_default().map(Value::Text));
    texture.push(Value::Text(Request::count(sample.ground()).0));
    let findings = Findings::new((sample.mazes(), sample.mazes()), format!("{} {verdict}", sample.summary()))
        .with_table("texture", Table { columns: &[], rows: vec![texture] });
    let Some(census) = census else { return findings };
    let pictures = thumbnails((0..census.counts().len()).map(|index| census.maze(index)));
    findings.with_table("figures", census.table()).with_table("thumbnails", pictures)
}

/// Work that has nothing to show until it is done.
fn single(work: impl Future<Output = Result<Findings>> + 'static) -> Work {
    Work { task: Task::new(work), so_far: Box::new(|| Findings::new((0, 1), String::new())) }
}

/// An experiment, with whatever `more` adds to its own table.
fn series<E: Experiment + 'static>(experiment: E, more: impl Fn(&E, Findings) -> Findings + 'static) -> Work {
    let experiment = Rc::new(RefCell::new(experiment));
    let watched = experiment.clone();
    let so_far = Rc::new(move || {
        let experiment = watched.borrow();
        let verdict = if experiment.progress().0 > 0 {
            [experiment.verdict()].into_iter().chain(experiment.remark()).collect::<Vec<_>>().join(" ")
        } else {
            String::new()
        };
        more(
            &experiment,
            Findings::new(experiment.progress(), verdict).with_table("figures", experiment.table()),
        )
    });
    let at_last = so_far.clone();
    Work {
        task: Task::new(async move { conduct_async(&*experiment).await.map(|()| at_last()) }),
        so_far: Box::new(move || so_far()),
    }
}

fn thumbnails(mazes: impl Iterator<Item = Maze>) -> Table {
    Table {
        columns: &["view_box", "walls"],
        rows: mazes.map(|maze| thumbnail(&maze).map(Value::Text).into()).collect(),
    }
}

/// An SVG view box and path for a maze's walls.
fn thumbnail(maze: &Maze) -> [String; 2] {
    let (grid, layout, mut path) = (maze.grid(), maze.grid().layout(), BezPath::new());
    for cell in grid.cells() {
        let (centre, open) = (layout.centre(cell), maze.open(cell));
        if grid.topology().weave {
            Corridor { centre, open, mouths: maze.mouths(cell) }
                .walls()
                .for_each(|wall| trace(&mut path, wall));
            continue;
        }
        let own = grid.sides_to(cell, |to| to < cell) | grid.seams(cell);
        for side in grid.rim(cell).iter().chain((maze.walls(cell) & own).iter()) {
            trace(&mut path, layout.wall(cell, side));
        }
        for edge in grid.edges(cell, open & grid.beyond_faces(cell)) {
            signs::stair(&mut path, centre, 0.6 * layout.room(), edge.to > cell);
        }
    }
    let size = layout.size() + Size::new(0.4, 0.4);
    [format!("-0.2 -0.2 {} {}", trimmed(size.width, 2), trimmed(size.height, 2)), path_data(&path, 3)]
}
