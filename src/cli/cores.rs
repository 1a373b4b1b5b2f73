//! Runs a series of jobs in parallel, and delivers their results in order.

use rayon::prelude::*;

use crate::failure::Result;

/// The most cells, and the most jobs, in one batch. The limit on cells bounds memory.
const MOST_CELLS: u64 = 1 << 22;
const MOST_JOBS: u64 = 2048;

/// Does `work` on each job, a batch at a time, and hands the results to `take` in the order of the jobs.
///
/// Each job takes about as much memory as a maze of `cells` cells. `scratch` creates the state that a thread reuses.
pub fn in_order<Job: Send, Scratch, Done: Send>(
    mut jobs: impl Iterator<Item = Job>,
    cells: u64,
    scratch: impl Fn() -> Scratch + Sync + Send,
    work: impl Fn(&mut Scratch, Job) -> Done + Sync + Send,
    mut take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let (most, mut own) = ((MOST_CELLS / cells.max(1)).min(MOST_JOBS) as usize, scratch());
    // Batches start at one job and double, so that the first results, and the first error, come at once.
    for size in std::iter::successors(Some(1), |size| Some(most.clamp(1, 2 * size))) {
        let batch: Vec<Job> = jobs.by_ref().take(size).collect();
        let done: Vec<Done> = match batch.len() {
            0 => break,
            1 => batch.into_iter().map(|job| work(&mut own, job)).collect(),
            _ => batch.into_par_iter().map_init(&scratch, &work).collect(),
        };
        done.into_iter().try_for_each(&mut take)?;
    }
    Ok(())
}

/// Whether this is a worker thread, which must leave the terminal alone.
pub fn is_one_of_several() -> bool {
    rayon::current_thread_index().is_some()
}
