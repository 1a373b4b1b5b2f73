//! Against the crates knossos and irrgarten.

use std::time::Duration;

use knossos::maze as k;
use mazewright::{Algorithm, Tiling};
use mazewright::text::Keyed;
use old_chacha::ChaCha8Rng;
use old_chacha::rand_core::SeedableRng;

use crate::clock::{Job, best_of, timed};
use crate::{Result, child, ours};
use crate::table::{figure, judged, self};

const CAP: Duration = Duration::from_secs(20);

/// knossos recurses once a cell.
const STACK: usize = 1 << 30;

/// Aldous-Broder's running time varies twofold with the seed, so it is the mean over this many.
const WALKS: u32 = 3;

fn knossos_algorithm(algorithm: Algorithm) -> Option<Box<dyn k::Algorithm>> {
    Some(match algorithm {
        Algorithm::HuntAndKill => Box::new(k::HuntAndKill::new()),
        Algorithm::Backtracker => Box::new(k::RecursiveBacktracking),
        Algorithm::GrowingTree => Box::new(k::GrowingTree::new(k::Method::Newest50Random50)),
        Algorithm::BinaryTree => Box::new(k::BinaryTree::new(k::Bias::NorthWest)),
        Algorithm::Division => Box::new(k::RecursiveDivision),
        Algorithm::Sidewinder => Box::new(k::Sidewinder),
        Algorithm::AldousBroder => Box::new(k::AldousBroder),
        Algorithm::Eller => Box::new(k::Eller),
        Algorithm::Kruskal => Box::new(k::Kruskal),
        Algorithm::Prim => Box::new(k::Prim::new()),
        _ => return None,
    })
}

fn make(maker: &str, algorithm: Algorithm, side: u32, seed: u32) {
    let size = side as usize;
    match (maker, knossos_algorithm(algorithm)) {
        ("knossos", Some(theirs)) => {
            let builder = k::OrthogonalMazeBuilder::new().width(size).height(size).seed(Some(seed.into()));
            std::hint::black_box(builder.algorithm(theirs).build());
        }
        ("irrgarten", _) => {
            // Its sizes count tiles, walls included.
            let maze = irrgarten::Maze::new(2 * size + 1, 2 * size + 1).expect("an odd size");
            std::hint::black_box(maze.generate(&mut ChaCha8Rng::seed_from_u64(seed.into())));
        }
        _ => drop(ours::carve(&ours::recipe(algorithm, Tiling::Square, side, seed), u64::MAX)),
    }
}

/// Nanoseconds a cell for each of `makers`, interleaved.
fn time(makers: &[&'static str], algorithm: Algorithm, side: u32) -> Vec<f64> {
    let seeds = if algorithm == Algorithm::AldousBroder { WALKS } else { 1 };
    let job = |&maker: &&'static str| -> Job {
        Box::new(move |_| {
            (1..=seeds).for_each(|seed| make(maker, algorithm, side, seed));
            u64::from(seeds * side * side)
        })
    };
    best_of(makers.iter().map(job).collect())
}

/// In a child: makes one maze with knossos, to see whether that ends.
pub fn trial(algorithm: Algorithm, side: u32) -> Result<f64> {
    with_deep_stack(move || timed(|| make("knossos", algorithm, side, 1)).0)
}

fn with_deep_stack<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(std::thread::Builder::new().stack_size(STACK).spawn(work)?.join().map_err(|_| "a peer panicked")?)
}

pub fn report(algorithms: &[Algorithm]) -> Result<()> {
    for side in [316, 1000] {
        let title = format!("Against the faster peer at {side} × {side} (ns a cell)");
        table::begin(&title, &["Algorithm", "Mazewright", "Peer", "Which", "Lead", "Target"]);
        let mut leads = Vec::new();
        for &algorithm in algorithms.iter().filter(|&&algorithm| knossos_algorithm(algorithm).is_some()) {
            leads.push(compare(algorithm, side)?);
        }
        let mean = (leads.iter().map(|lead| lead.ln()).sum::<f64>() / leads.len() as f64).exp();
        table::row(
            &["Geometric mean", "", "", "", &judged(mean, "×", mean >= 10.0), "10×"].map(String::from),
        );
    }
    Ok(())
}

fn compare(algorithm: Algorithm, side: u32) -> Result<f64> {
    let ends = child::measure(&["--peer", algorithm.key(), &side.to_string()], CAP)?.is_some();
    let mut makers = vec!["mazewright"];
    makers.extend(ends.then_some("knossos"));
    makers.extend((algorithm == Algorithm::Backtracker).then_some("irrgarten"));
    let (makers, times) = with_deep_stack(move || (makers.clone(), time(&makers, algorithm, side)))?;
    let fastest = times.iter().copied().zip(makers).skip(1).min_by(|a, b| a.0.total_cmp(&b.0));
    let (peer, which) =
        fastest.unwrap_or((CAP.as_nanos() as f64 / f64::from(side * side), "knossos, stopped"));
    let (lead, target) = (peer / times[0], if algorithm == Algorithm::Division { 1.5 } else { 3.0 });
    let over = if fastest.is_some() { "" } else { "over " };
    table::row(&[
        algorithm.about().name.into(),
        figure(times[0]),
        format!("{over}{}", figure(peer)),
        which.into(),
        format!("{over}{}", judged(lead, "×", lead >= target)),
        format!("{target}×"),
    ]);
    Ok(lead)
}
