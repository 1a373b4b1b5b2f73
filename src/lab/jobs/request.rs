//! What the page asks of the lab.

use crate::Result;
use crate::carve::Algorithm;
use crate::link::{Link, Study, View};
use crate::maze::Ends;
use crate::recipe::{MAX_PAGE_CELLS, Part, Recipe, Setting};
use crate::text::{Keyed, keyed};

keyed! {
    pub(crate) enum Job {
        Count = "count",
        Study = "study",
        Series = "series",
    }
}

/// A job and its link, as text. The link holds only what the findings depend on, so that equal
/// requests have equal answers and no other setting disturbs them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request(pub String);

impl Request {
    fn new(job: Job, link: &Link) -> Self {
        Self(format!("{} {link}", job.key()))
    }

    /// How many perfect mazes the recipe's grid has.
    pub fn count(recipe: &Recipe) -> Self {
        Self::new(
            Job::Count,
            &Link::new(
                recipe.only(|setting| {
                    setting.part == Part::Grid || setting.key == "seed" && recipe.has_pebbles()
                }),
            ),
        )
    }

    /// A request for the study that the link names.
    pub fn study(link: &Link) -> Self {
        let study = link.study;
        let of_all = study.is_of_many();
        let has_own_row = match study {
            Study::Textures => Algorithm::MORE.contains(&link.recipe.algorithm),
            study => study != Study::Passages,
        };
        let matters = |setting: &Setting| match setting.part {
            _ if study == Study::File || setting.key == "shifts" => false,
            Part::Grid if study == Study::Growth => !matches!(setting.key, "w" | "h" | "mask"),
            // A census is of small squares, or of the smallest cube.
            Part::Grid if matches!(study, Study::Census | Study::SmallCensus) => {
                setting.key == "grid" && link.recipe.grid == crate::Tiling::Cube
            }
            Part::Grid => true,
            Part::Method => setting.key == "algo" && has_own_row,
            Part::Carving => of_all || (setting.alters)(link.recipe.algorithm),
            Part::Finishing => false,
        };
        Self::new(Job::Study, &Link { view: View::Lab, study, ..Link::new(link.recipe.only(matters)) })
    }

    /// Many races between the link's lanes.
    pub fn series(link: &Link) -> Self {
        let recipe = link.recipe.only(|setting| {
            setting.part != Part::Finishing
                && !matches!(setting.key, "obstacles" | "rooms" | "room-size" | "route")
                || setting.key == "braid"
        });
        Self::new(Job::Series, &Link { view: View::Race, rivals: link.rivals.clone(), ..Link::new(recipe) })
    }

    /// A sentence that names the settings of `asked` that this request leaves out, or nothing.
    pub fn ignored(&self, asked: &Recipe) -> String {
        let Ok((job, Link { mut recipe, study, .. })) = self.read() else { return String::new() };
        match (job, study) {
            (Job::Study, Study::Census | Study::SmallCensus) if recipe.is_solid() => {
                (recipe.width, recipe.height) = (1, asked.height);
            }
            (Job::Study, Study::Census) => (recipe.width, recipe.height) = (3, 3),
            (Job::Study, Study::SmallCensus) => (recipe.width, recipe.height) = (2, 2),
            (Job::Study, Study::Growth) => recipe.ends = Ends::Corners,
            _ => {}
        }
        crate::lab::ignored(asked, &recipe).unwrap_or_default()
    }

    pub(crate) fn read(&self) -> Result<(Job, Link)> {
        let (job, query) = self.0.split_once(' ').unwrap_or((&self.0, ""));
        Ok((Job::from_key(job)?, Link::parse(query, 0.into(), MAX_PAGE_CELLS)?))
    }
}
