//! The guide: experiments to try. Its figures are measured from the very mazes that it links to.

use crate::lab::{Table, Value, count_mazes};
use crate::maze::{Puzzle, Stats};
use crate::recipe::{Link, MAX_PAGE_CELLS};
use crate::solve::{Attempt, Hand, Outcome, Solver};
use crate::task::finish;
use crate::text::grouped;
use crate::{Error, Result};

pub(crate) struct Entry {
    pub title: &'static str,
    pub sentence: String,
    pub link: Link,
}

fn link(query: &str) -> Result<Link> {
    Link::parse(query, 2026.into(), MAX_PAGE_CELLS)
}

fn puzzle(query: &str) -> Result<Puzzle> {
    link(query)?.recipe.build()
}

fn stats(query: &str) -> Result<Stats> {
    Ok(puzzle(query)?.stats())
}

fn steps(query: &str) -> Result<String> {
    Ok(grouped(link(query)?.recipe.run()?.advance(u64::MAX)))
}

/// The first of a series of braided mazes in which the wall follower never reaches the goal.
fn island() -> Result<String> {
    for seed in 1..100 {
        let query = format!("w=10&h=10&braid=100&ends=centre&view=solve&solver=wall-follower&seed={seed}");
        let mut attempt = Attempt::new(Solver::WallFollower, Hand::Left, &puzzle(&query)?);
        attempt.by_ref().for_each(drop);
        if attempt.outcome() != Outcome::Solved {
            return Ok(query);
        }
    }
    Err(Error::Setting("no maze with an island was found".into()))
}

pub(crate) fn entries() -> Result<Vec<Entry>> {
    let (winding, bushy, braided) = (stats("")?, stats("algo=prim")?, stats("braid=50")?);
    let route = |stats: Stats| stats.solution.unwrap_or(0);
    let dial = |mix: u8| stats(&format!("algo=growing-tree&mix={mix}")).map(|stats| stats.dead_ends);
    let island = island()?;
    let rows = [
        (
            "Backtracker against Prim",
            format!(
                "From one seed, the backtracker leaves {} dead ends and a solution of {} steps; Prim leaves {} and a solution of {}.",
                winding.dead_ends,
                route(winding),
                bushy.dead_ends,
                route(bushy)
            ),
            "view=race&algo=backtracker&vs=prim&show=solution,dead-ends&t=end",
        ),
        (
            "Braid it by half",
            format!(
                "Opening half of that backtracker's dead ends takes them from {} to {}, and the solution from {} steps to {}.",
                winding.dead_ends,
                braided.dead_ends,
                route(winding),
                route(braided)
            ),
            "braid=50&show=solution,dead-ends&t=end",
        ),
        (
            "The mix is a dial",
            format!(
                "Drag the growing tree's mix from one end to the other, and its dead ends go from {} to {}.",
                dial(0)?,
                dial(100)?
            ),
            "algo=growing-tree&mix=0&show=dead-ends&t=end",
        ),
        (
            "The grain of binary tree",
            "Over many seeds, binary tree leaves its top and left edges open every single time.".to_owned(),
            "algo=binary-tree&view=lab&lab=grain",
        ),
        (
            "The race",
            format!(
                "Aldous-Broder and Wilson are both perfectly fair, but here one takes {} steps and the other {}.",
                steps("algo=aldous-broder")?,
                steps("algo=wilson")?
            ),
            "view=race&algo=aldous-broder&vs=wilson",
        ),
        (
            "Mazes the backtracker never makes",
            format!(
                "This little grid has {} perfect mazes. See which the backtracker misses, then try Wilson.",
                finish(count_mazes(puzzle("w=3&h=3")?.grid()))
            ),
            "w=3&h=3&view=lab&lab=census",
        ),
        (
            "A hand on the wall is not enough",
            "Loops leave this goal on an island, and the wall follower comes back to where it began."
                .to_owned(),
            &island,
        ),
        (
            "Shannon's mouse",
            "Theseus blunders to the goal once, and then goes there with no wrong turn.".to_owned(),
            "w=5&h=5&algo=wilson&ends=corners&view=solve&solver=theseus",
        ),
        (
            "Any grid will do",
            "Algorithms only ask which cells are neighbours: here is Kruskal on rings.".to_owned(),
            "grid=polar&h=9&algo=kruskal&ends=centre",
        ),
        (
            "The classical labyrinth",
            "The oldest design has one path and no choices.".to_owned(),
            "algo=classical",
        ),
        (
            "The Chartres labyrinth",
            "Walk the pavement of the cathedral's nave.".to_owned(),
            "algo=chartres&view=play",
        ),
        (
            "A labyrinth from a maze",
            "Split every passage of a perfect maze down the middle, and one path is left.".to_owned(),
            "algo=unicursal",
        ),
    ];
    rows.into_iter()
        .map(|(title, sentence, query)| Ok(Entry { title, sentence, link: link(query)? }))
        .collect()
}

/// The entries, as the page is sent them.
pub(super) fn table() -> Result<Table> {
    let row = |entry: Entry| {
        [entry.title.to_owned(), entry.sentence, entry.link.to_string()].map(Value::Text).into()
    };
    Ok(Table { columns: &["title", "sentence", "link"], rows: entries()?.into_iter().map(row).collect() })
}
