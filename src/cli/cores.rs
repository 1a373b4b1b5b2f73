//! Runs a series of jobs in parallel, and delivers their results in order.

use rayon::prelude::*;

use crate::failure::Result;

/// The most cells, and the most jobs, in one batch. The limit on cells bounds memory.
const MOST_CELLS: u64 = 1 << 21;
const MOST_JOBS: u64 = 2048;

/// Does `work` on each job, a batch at a time, and hands the results to `take` in the order of the jobs.
///
/// Each job takes about as much memory as a maze of `cells` cells. `scratch` creates the state that a thread reuses.
pub fn in_order<Job: Send, Scratch, Done: Send>(
    jobs: impl Iterator<Item = Job>,
    cells: u64,
    scratch: impl Fn() -> Scratch + Sync + Send,
    work: impl Fn(&mut Scratch, Job) -> Done + Sync + Send,
    mut take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    until(jobs, cells, scratch, work, |done| take(done).map(|()| false))
}

/// Like [`in_order`], but stops as soon as `take` returns `true`.
pub fn until<Job: Send, Scratch, Done: Send>(
    mut jobs: impl Iterator<Item = Job>,
    cells: u64,
    scratch: impl Fn() -> Scratch + Sync + Send,
    work: impl Fn(&mut Scratch, Job) -> Done + Sync + Send,
    mut take: impl FnMut(Done) -> Result<bool>,
) -> Result<()> {
    let (most, mut own, mut done) =
        ((MOST_CELLS / cells.max(1)).min(MOST_JOBS) as usize, scratch(), Vec::new());
    let mut take_all = |done: Vec<Done>| {
        done.into_iter().map(&mut take).find(|stops| !matches!(stops, Ok(false))).unwrap_or(Ok(false))
    };
    // Batches start at one job and double, so that the first results, and the first error, come at once.
    let mut next: Vec<Job> = jobs.by_ref().take(1).collect();
    loop {
        let (batch, earlier) = (std::mem::take(&mut next), std::mem::take(&mut done));
        let size = most.clamp(1, 2 * batch.len().max(1));
        let stops = match batch.len() {
            0 => take_all(earlier).map(|_| true)?,
            length if length == 1 || rayon::current_num_threads() == 1 => {
                next.extend(jobs.by_ref().take(size));
                take_all(earlier)? || take_all(batch.into_iter().map(|job| work(&mut own, job)).collect())?
            }
            // While one batch is made, the one before it is taken and the one after it is listed.
            _ => rayon::in_place_scope(|scope| {
                scope.spawn(|_| done = batch.into_par_iter().map_init(&scratch, &work).collect());
                next.extend(jobs.by_ref().take(size));
                take_all(earlier)
            })?,
        };
        if stops {
            return Ok(());
        }
    }
}

/// Whether this is a worker thread, which must leave the terminal alone.
pub fn is_one_of_several() -> bool {
    rayon::current_thread_index().is_some()
}
