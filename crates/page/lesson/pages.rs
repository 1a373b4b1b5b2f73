//! The lesson. Every number in it is measured here, from the mazes that its pages show.

use std::cell::RefCell;

use mazewright::lab::{Census, Experiment, conduct, count_mazes};
use mazewright::link::Link;
use mazewright::recipe::MAX_PAGE_CELLS;
use mazewright::text::{fixed, grouped, percent};
use mazewright::{Attempt, Hand, Outcome, Puzzle, Recipe, Result, Solver, Stats};

const TREE: &str = "seed=2026&w=8&h=8&algo=wilson&show=tree&t=end";
const COUNT: &str = "seed=2026&w=2&h=2&algo=wilson&view=lab&lab=census-2";
const STEPS: &str = "seed=7&w=6&h=6&algo=kruskal&show=code&t=23";
const TEXTURE: &str = "seed=2026&view=race&algo=backtracker&vs=prim&show=tree&t=end";
const MIX: &str = "seed=2026&algo=growing-tree&mix=0&show=dead-ends&t=end";
const GRAIN: &str = "seed=2026&algo=binary-tree&view=lab&lab=grain";
const CENSUS: &str = "seed=2026&w=3&h=3&view=lab&lab=census";
const RACE: &str = "seed=2026&view=race&algo=aldous-broder&vs=wilson";
const ERASING: &str = "seed=2026&w=6&h=6&algo=wilson&show=code&speed=2";
const HYBRID: &str = "seed=2026&w=3&h=3&algo=houston&view=lab&lab=census";
const BRAID: &str = "seed=2026&braid=50&show=tree&t=end";
const ISLAND: &str = "seed=1&w=10&h=10&braid=100&ends=centre&view=solve&solver=wall-follower";
const GRIDS: &str = "seed=2026&grid=polar&w=12&h=9&algo=kruskal&show=tree";
const LABYRINTHS: &str = "seed=2026&algo=classical";
const NUMBERS: &str = "seed=2026&algo=wilson&ends=corners&view=play";

/// How many seeds a figure for many mazes is taken over.
const SEEDS: u32 = 100;

pub struct LessonPage {
    pub title: &'static str,
    /// A sentence for the contents.
    pub gist: String,
    /// Paragraphs, a line each.
    pub text: String,
    pub credit: &'static str,
    /// Buttons, each with the keys by which it changes the example.
    pub tries: &'static [(&'static str, &'static str)],
}

fn recipe(example: &str, change: &str) -> Result<Recipe> {
    Ok(Link::parse(&format!("{example}&{change}"), 0.into(), MAX_PAGE_CELLS)?.recipe)
}

fn stats(example: &str, change: &str) -> Result<Stats> {
    Ok(recipe(example, change)?.build()?.stats())
}

/// Something about each of many mazes, made from a page's example and the seeds that follow its own.
fn many<T>(example: &str, change: &str, measure: impl Fn(Recipe) -> Result<T>) -> Result<Vec<T>> {
    let first = recipe(example, change)?;
    (0..SEEDS).map(|offset| measure(first.nth(offset))).collect()
}

fn mazes(example: &str, change: &str) -> Result<Vec<Puzzle>> {
    many(example, change, |recipe| recipe.build())
}

fn route(stats: Stats) -> u32 {
    stats.solution.unwrap_or(0)
}

fn tree() -> Result<LessonPage> {
    let maze = recipe(TREE, "")?.build()?;
    let (cells, passages) = (maze.grid().cell_count(), maze.maze().passages().count());
    Ok(LessonPage {
        title: "A maze is a tree",
        gist: format!("{cells} cells, {passages} passages and no loops: a spanning tree."),
        text: format!(
            "Put a dot in each cell and a line through each inner gap. If the lines reach every dot and never form a loop, the \
             maze is called perfect, and the figure a spanning tree. Making a maze is choosing a tree.\n\
             A perfect maze always has one passage fewer than it has cells: {passages} for {cells}. Close any inner gap and the maze falls \
             in two. Open any inner wall and there is exactly one loop."
        ),
        credit: "Unfolding a maze into its tree follows Mike Bostock's Visualizing Algorithms.",
        tries: &[
            ("In the maze", ""),
            ("Hung from the start", "show=tree,unfolded"),
            ("Change a wall", "#tool=walls"),
        ],
    })
}

fn count() -> Result<LessonPage> {
    let count = |side: u32| -> Result<String> {
        let count = count_mazes(recipe(COUNT, &format!("w={side}&h={side}"))?.build()?.grid());
        Ok(count.to_string().replace("exactly ", ""))
    };
    let [two, three, four, sixteen] = [count(2)?, count(3)?, count(4)?, count(16)?];
    Ok(LessonPage {
        title: "How many mazes are there?",
        gist: format!("A grid of 3 × 3 has {three}, and one of 16 × 16 has {sixteen}."),
        text: format!(
            "A grid of 2 × 2 has {two} perfect mazes, one for each inner wall that could be left standing. \
             3 × 3 has {three}, 4 × 4 has {four}, and 16 × 16 has {sixteen}.\n\
             Nobody could list so many, but they can be counted with a determinant, worked out from which cells are neighbours. \
             An algorithm is a way to draw one maze without the list. The lab lists the small ones, with how often \
             each was drawn; a later page comes back to that."
        ),
        credit: "The determinant is Gustav Kirchhoff's, of 1847.",
        tries: &[("All of 2 × 2", ""), ("All of 3 × 3", "w=3&h=3&lab=census")],
    })
}

fn steps() -> Result<LessonPage> {
    let mut run = recipe(STEPS, "")?.run()?;
    run.advance(u64::MAX);
    Ok(LessonPage {
        title: "Choosing a tree, a step at a time",
        gist: "Every step says what it did, and why.".to_owned(),
        text: format!(
            "Kruskal's algorithm tries the walls in random order. It opens one unless its two cells are already joined, \
             since that would close a loop. In this example it opens {} walls and refuses {}.\n\
             Press Step, and read what happened. Before each press, say what may come next. The other algorithms avoid \
             loops in other ways, most by carving only into cells that are still untouched.",
            run.maze().passages().count(),
            run.steps() - run.maze().passages().count() as u64,
        ),
        credit: "Joseph Kruskal published the method in 1956, to find the lightest spanning tree.",
        tries: &[
            ("Kruskal", ""),
            ("Backtracker", "algo=backtracker"),
            ("Prim", "algo=prim"),
            ("Eller", "algo=eller"),
        ],
    })
}

fn texture() -> Result<LessonPage> {
    let (winding, bushy) = (stats(TEXTURE, "")?, stats(TEXTURE, "algo=prim")?);
    let gist = format!(
        "From one seed, the backtracker leaves {} dead ends and a solution of {} steps; Prim leaves {} and a solution of {}.",
        winding.dead_ends,
        route(winding),
        bushy.dead_ends,
        route(bushy)
    );
    Ok(LessonPage {
        title: "Backtracker against Prim",
        text: format!(
            "The backtracker always goes on from its newest cell, so it draws long strings. Prim adds a cell anywhere on \
             its edge, so it grows a bush. That difference is a maze's texture.\n{gist} Hang both up to see why."
        ),
        gist,
        credit: "Texture is Walter Pullen's word, in Think Labyrinth.",
        tries: &[("In the mazes", ""), ("Hung up", "show=tree,unfolded"), ("Dead ends", "show=dead-ends")],
    })
}

fn mix() -> Result<LessonPage> {
    let dead_ends = |change| -> Result<u32> {
        Ok((mazes(MIX, change)?.iter().map(|maze| maze.stats().dead_ends).sum::<u32>() + SEEDS / 2) / SEEDS)
    };
    let [newest, little, half, all] =
        [dead_ends("")?, dead_ends("mix=20")?, dead_ends("mix=50")?, dead_ends("mix=100")?];
    Ok(LessonPage {
        title: "The mix is a dial",
        gist: format!(
            "From one end of the growing tree's mix to the other, its mean dead ends go from {newest} to {all}."
        ),
        text: format!(
            "The growing tree keeps a list of cells that may still grow. Always take the newest, and it is the \
             backtracker. Take any at random, and it spreads outward as a bush.\n\
             The mix is how often it picks at random, and a little goes a long way. Over {SEEDS} seeds, the mean number of \
             dead ends is {newest} at 0%, {little} at 20%, {half} at 50% and {all} at 100%. Drag the slider."
        ),
        credit: "The growing tree is described by Walter Pullen, in Think Labyrinth.",
        tries: &[("0%", ""), ("20%", "mix=20"), ("50%", "mix=50"), ("100%", "mix=100")],
    })
}

fn grain() -> Result<LessonPage> {
    let open_tops = |change| -> Result<usize> {
        let is_open = |maze: &&Puzzle| {
            (1..maze.grid().width()).all(|cell| maze.maze().open(cell).has(mazewright::Side::WEST))
        };
        Ok(mazes(GRAIN, change)?.iter().filter(is_open).count())
    };
    let (own, wilson) = (open_tops("")?, open_tops("algo=wilson")?);
    Ok(LessonPage {
        title: "The grain of binary tree",
        gist: format!("In {own} of {SEEDS} mazes, binary tree leaves its whole top row open."),
        text: format!(
            "Lay many mazes over each other, and colour each passage by how often it is open. A habit of the algorithm \
             shows as a grain.\n\
             Binary tree opens every cell up or to the left, so the top row has no choice. That row is one corridor in \
             {own} of {SEEDS} mazes, against {wilson} for Wilson. From any cell, going up or left leads to the corner."
        ),
        credit: "",
        tries: &[("Binary tree", ""), ("Sidewinder", "algo=sidewinder"), ("Wilson", "algo=wilson")],
    })
}

fn census() -> Result<LessonPage> {
    let census = RefCell::new(Census::new(&recipe(CENSUS, "")?, None)?);
    conduct(&census)?;
    let census = census.into_inner();
    let (all, draws) = (census.counts().len(), grouped(census.progress().0));
    let own = all - census.never_drawn() as usize;
    Ok(LessonPage {
        title: "Mazes the backtracker never makes",
        gist: format!("In {draws} draws it makes only {own} of the {all} mazes of 3 × 3."),
        text: format!(
            "An algorithm is fair, or uniform, if every perfect maze is equally likely. On a tiny grid we can check, by \
             drawing a great many and counting.\n\
             In {draws} draws the backtracker makes only {own} of the {all}. Kruskal can make any, but makes some more \
             often than others. A fair algorithm's bars hug the line."
        ),
        credit: "The test of the counts is Karl Pearson's chi-square.",
        tries: &[("Backtracker", ""), ("Kruskal", "algo=kruskal"), ("Wilson", "algo=wilson")],
    })
}

fn race() -> Result<LessonPage> {
    let steps = |change| -> Result<String> { Ok(grouped(recipe(RACE, change)?.run()?.advance(u64::MAX))) };
    let (blind, erasing) = (steps("")?, steps("algo=wilson")?);
    Ok(LessonPage {
        title: "Two fair methods",
        gist: format!(
            "Aldous-Broder and Wilson are both fair, but here one takes {blind} steps and the other {erasing}."
        ),
        text: format!(
            "Aldous-Broder wanders at random, and carves only into a cell that it has never seen. It starts fast and \
             then hunts for the last few cells. Wilson wanders until it meets the maze: slow while that is one cell, \
             and then ever faster.\n\
             Both are exactly fair. With this seed Aldous-Broder takes {blind} steps, and Wilson {erasing}."
        ),
        credit: "Andrei Broder (1989) and David Aldous (1990) each found the first, and David Wilson (1996) the second.",
        tries: &[("Race", ""), ("Show the visits", "show=visits")],
    })
}

fn erasing() -> LessonPage {
    LessonPage {
        title: "Why erasing loops is fair",
        gist: "The loops that Wilson throws away say nothing about the tree that is left.".to_owned(),
        text: "Watch the trail: when it crosses itself, the loop is erased. Why does that favour no maze?\n\
               Imagine that every cell but the maze's first has a deck of random arrows, and the walker follows the top ones. To \
               erase a loop is to throw its arrows away. What shows in the end is a tree, with all arrows leading to that \
               first cell. Wilson proved that the order of throwing changes nothing.\n\
               The arrows that show are independent of those thrown away. Any one tree needs just the right arrow on every \
               cell, and that is as likely for one tree as for another."
            .to_owned(),
        credit: "The argument is David Wilson's, of 1996. He called it cycle popping.",
        tries: &[("Small", ""), ("Larger", "w=12&h=12&speed=3")],
    }
}

fn hybrid() -> Result<LessonPage> {
    let steps = |algorithm: &str| -> Result<String> {
        let steps = |recipe: Recipe| Ok(recipe.run()?.advance(u64::MAX));
        let all: u64 = many(RACE, &format!("algo={algorithm}"), steps)?.iter().sum();
        Ok(grouped(all / u64::from(SEEDS)))
    };
    let (own, blind, erasing) = (steps("houston")?, steps("aldous-broder")?, steps("wilson")?);
    let census = RefCell::new(Census::new(&recipe(HYBRID, "")?, None)?);
    conduct(&census)?;
    let census = census.into_inner();
    let (statistic, fair) = (fixed(census.chi_square().0, 0), census.counts().len() - 1);
    Ok(LessonPage {
        title: "Fair plus fair is unfair",
        gist: "Houston's hybrid is quick and looks fair, and the census catches it.".to_owned(),
        text: format!(
            "Aldous-Broder starts fast and Wilson finishes fast. So why not begin with one, and change over at a third of \
             the cells? At 16 × 16 that takes {own} steps on average, against their {blind} and {erasing}, and its mazes look just like theirs.\n\
             But the census gives a chi-square of {statistic}, where a fair method gives about {fair}. What Aldous-Broder would carve next depends on \
             where its walker stands, and the change forgets that."
        ),
        credit: "The hybrid is Robin Houston's.",
        tries: &[
            ("Houston", ""),
            ("Wilson", "algo=wilson"),
            ("Race all three", "w=16&h=16&view=race&vs=aldous-broder,wilson"),
        ],
    })
}

fn braid() -> Result<LessonPage> {
    let (perfect, braided) = (stats(BRAID, "braid=0")?, stats(BRAID, "")?);
    let gist = format!(
        "Braiding by half takes the backtracker's dead ends from {} to {}, and its solution from {} steps to {}.",
        perfect.dead_ends,
        braided.dead_ends,
        route(perfect),
        route(braided)
    );
    Ok(LessonPage {
        title: "Braid it by half",
        text: format!(
            "A tree already joins every cell, so each wall that is opened afterwards makes one more loop. Braiding opens \
             them at dead ends. The {} purple passages are those that it opened.\n{gist}",
            braided.loops
        ),
        gist,
        credit: "",
        tries: &[("Half", ""), ("None", "braid=0"), ("All", "braid=100"), ("Hung up", "show=tree,unfolded")],
    })
}

fn island() -> Result<LessonPage> {
    let failures = |solver, change| -> Result<usize> {
        let fails = |maze: &&Puzzle| {
            let mut attempt = Attempt::new(solver, Hand::Left, maze);
            attempt.by_ref().for_each(drop);
            attempt.outcome() != Outcome::Solved
        };
        Ok(mazes(ISLAND, change)?.iter().filter(fails).count())
    };
    let [perfect, braided] =
        [failures(Solver::WallFollower, "braid=0")?, failures(Solver::WallFollower, "")?];
    Ok(LessonPage {
        title: "A hand on the wall is not enough",
        gist: format!(
            "The wall follower fails in {braided} of {SEEDS} braided mazes with the goal in the middle."
        ),
        text: format!(
            "Keep one hand on the wall, and you walk right round the tree, past every cell. But each loop cuts off an \
             island of wall. If only islands touch the goal, a hand on the outer wall never gets there.\n\
             With the goal in the middle, the follower fails in {perfect} of {SEEDS} perfect mazes, and in {braided} \
             when they are fully braided. Trémaux, who chalks the passages, fails in {}.",
            failures(Solver::Tremaux, "")?
        ),
        credit: "Charles Trémaux's rule was published by Édouard Lucas in 1882.",
        tries: &[("With loops", ""), ("Without", "braid=0"), ("Against Trémaux", "solvers=tremaux")],
    })
}

fn grids() -> Result<LessonPage> {
    let (rings, hexagons) = (recipe(GRIDS, "")?.build()?, recipe(GRIDS, "grid=hex")?.build()?);
    let counts = |maze: &Puzzle| {
        format!("{} cells and {} passages", maze.grid().cell_count(), maze.maze().passages().count())
    };
    Ok(LessonPage {
        title: "Any grid will do",
        gist: "Most algorithms ask only which cells are neighbours: here is Kruskal on rings.".to_owned(),
        text: format!(
            "Nothing about a tree needs squares. Kruskal, like most algorithms, asks only which cells are neighbours, so the \
             same few lines carve rings, hexagons, triangles or a heart. Those that go by rows or straight cuts must be adapted.\n\
             The count holds too. The rings have {}, and the hexagons {}.",
            counts(&rings),
            counts(&hexagons)
        ),
        credit: "",
        tries: &[
            ("Rings", ""),
            ("Hexagons", "grid=hex"),
            ("Triangles", "grid=triangle&w=17"),
            ("A heart", "grid=square&w=20&h=18&mask=heart"),
        ],
    })
}

fn labyrinths() -> Result<LessonPage> {
    let made = stats(LABYRINTHS, "algo=unicursal")?;
    Ok(LessonPage {
        title: "Labyrinths",
        gist: "The oldest designs have one path and no choices.".to_owned(),
        text: format!(
            "The simplest tree has no branches at all. That is a labyrinth: one winding path, on which nobody can be \
             lost. The classical design is far older than any puzzle maze, and Chartres Cathedral has one in its floor.\n\
             Any perfect maze gives a labyrinth, if a wall is built down the middle of every passage. Press \"From a maze\" \
             to see one whose path goes through all {} cells in {} steps.",
            made.cells,
            route(made)
        ),
        credit: "",
        tries: &[
            ("Classical", ""),
            ("Chartres", "algo=chartres"),
            ("From a maze", "algo=unicursal"),
            ("Walk Chartres", "algo=chartres&view=play"),
        ],
    })
}

fn numbers() -> Result<LessonPage> {
    let all =
        |change| -> Result<Vec<Stats>> { Ok(mazes(NUMBERS, change)?.iter().map(Puzzle::stats).collect()) };
    let (wilson, kruskal) = (all("")?, all("algo=kruskal")?);
    let share = |all: &[Stats]| {
        fixed(
            all.iter().map(|stats| percent(stats.dead_ends, stats.cells)).sum::<f64>() / f64::from(SEEDS),
            0,
        )
    };
    let routes = || wilson.iter().copied().map(route);
    let (shortest, longest) = (routes().min().unwrap_or(0), routes().max().unwrap_or(0));
    Ok(LessonPage {
        title: "What the numbers cannot tell you",
        gist: "They describe a texture. They do not say whether a maze is fair, hard or good.".to_owned(),
        text: format!(
            "Over {SEEDS} seeds, {}% of Wilson's cells are dead ends, and {}% of Kruskal's. Yet one is fair and the other \
             is not: fairness belongs to the method, and no single maze shows it.\n\
             Nor does an average describe your maze. Wilson's route from corner to corner ran from {shortest} steps to \
             {longest}. And a long route may be easy, if it never tempts you to a wrong turn. To learn that, play it.",
            share(&wilson),
            share(&kruskal)
        ),
        credit: "",
        tries: &[("Play Wilson's", ""), ("Play the backtracker's", "algo=backtracker")],
    })
}

/// The pages in order, each with the query of its example.
pub fn all() -> Result<Vec<(&'static str, LessonPage)>> {
    Ok(vec![
        (TREE, tree()?),
        (COUNT, count()?),
        (STEPS, steps()?),
        (TEXTURE, texture()?),
        (MIX, mix()?),
        (GRAIN, grain()?),
        (CENSUS, census()?),
        (RACE, race()?),
        (ERASING, erasing()),
        (HYBRID, hybrid()?),
        (BRAID, braid()?),
        (ISLAND, island()?),
        (GRIDS, grids()?),
        (LABYRINTHS, labyrinths()?),
        (NUMBERS, numbers()?),
    ])
}
