//! A series of jobs on every core, whose results are taken in order.

use rayon::prelude::*;

use super::failure::Result;

/// The most cells, and the most jobs, in one batch. The first bounds memory.
const MOST_CELLS: u64 = 1 << 22;
const MOST_JOBS: u64 = 2048;

/// Does `work` on each job, and hands the results to `take`, one batch while the next is worked on.
///
/// Each job holds about as much memory as a maze of so many `cells`. `room` makes what a thread keeps between its jobs.
pub(super) fn in_order<Job: Send, Room, Done: Send>(
    mut jobs: impl Iterator<Item = Job>,
    cells: u64,
    room: impl Fn() -> Room + Sync,
    work: impl Fn(&mut Room, Job) -> Done + Sync,
    mut take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let (most, mut own) = ((MOST_CELLS / cells.max(1)).min(MOST_JOBS) as usize, room());
    // The first is done alone, so that one maze starts no thread and a fault is found at once.
    jobs.next().map_or(Ok(()), |first| take(work(&mut own, first)))?;
    let mut jobs = jobs.peekable();
    if jobs.peek().is_none() || most < 2 || rayon::current_num_threads() < 2 {
        return jobs.try_for_each(|job| take(work(&mut own, job)));
    }
    let (mut done, mut size) = (Vec::new(), 2);
    while jobs.peek().is_some() {
        let (batch, last): (Vec<Job>, Vec<Vec<Done>>) =
            (jobs.by_ref().take(size).collect(), std::mem::take(&mut done));
        rayon::in_place_scope(|scope| {
            let pieces = size.div_ceil(8 * rayon::current_num_threads());
            let (room, work, done) = (&room, &work, &mut done);
            scope.spawn(move |_| {
                let piece = |jobs: Vec<Job>| {
                    jobs.into_iter().scan(room(), |room, job| Some(work(room, job))).collect()
                };
                *done = batch.into_par_iter().chunks(pieces).map(piece).collect();
            });
            last.into_iter().flatten().try_for_each(&mut take)
        })?;
        size = most.min(2 * size);
    }
    done.into_iter().flatten().try_for_each(take)
}

/// Whether this thread is one of several at work, which must leave the terminal alone.
pub(super) fn is_one_of_several() -> bool {
    rayon::current_thread_index().is_some()
}
