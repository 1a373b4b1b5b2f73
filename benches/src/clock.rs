//! Timing that survives a busy machine: this thread's CPU time, rivals interleaved, best of several.

use std::hint::black_box;

use cpu_time::ThreadTime;

/// A job is repeated at least this often, and then until it has had its share of time.
const LEAST_ROUNDS: u32 = 5;
const MOST_ROUNDS: u32 = 40;
const SHARE_NS: f64 = 0.5e9;

/// A job that has taken this long is not repeated: noise is a small part of it.
const ENOUGH_NS: f64 = 4e9;

/// Work to be timed. Given the round's number, it says how many units (cells, steps) it did.
pub type Job<'a> = Box<dyn FnMut(u32) -> u64 + 'a>;

/// The CPU nanoseconds that `work` takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = ThreadTime::now();
    let result = black_box(work());
    (began.elapsed().as_nanos() as f64, result)
}

/// Runs the jobs in turn, round after round, and gives each one's fewest nanoseconds a unit.
pub fn best_of(mut jobs: Vec<Job>) -> Vec<f64> {
    let (mut best, mut spent) = (vec![f64::INFINITY; jobs.len()], vec![0.0; jobs.len()]);
    for round in 0..MOST_ROUNDS {
        let allowance = if round < LEAST_ROUNDS { ENOUGH_NS } else { SHARE_NS };
        for (index, job) in jobs.iter_mut().enumerate() {
            if spent[index] < allowance {
                let (nanoseconds, units) = timed(|| job(round));
                spent[index] += nanoseconds;
                best[index] = best[index].min(nanoseconds / units as f64);
            }
        }
    }
    best
}
