//! Long work that can be put down and picked up again.
//!
//! Floods, counts and censuses are ordinary `async fn`s that call `pause` every fraction of a
//! millisecond. No runtime is involved: the page polls them until its frame budget is spent, and
//! everyone else calls [`finish`]. Dropping a task cancels it.

use std::ops::Range;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// How many cheap operations (cells, steps) are done between two pauses.
pub const SLICE: u32 = 1 << 13;

/// Tells long work whether it may go on; `false` means that the time is up.
pub type Budget<'a> = &'a dyn Fn() -> bool;

/// Resumable work whose code is compiled once. That of an `async fn` is compiled again in each crate that awaits it, which for
/// the largest would add much to the page's module.
pub type Boxed<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Yields once, so that the caller that polls this task can check its time budget.
pub async fn pause() {
    let mut paused = false;
    std::future::poll_fn(
        |_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}

/// Calls `work` on `0..count` a slice at a time, pausing in between.
pub(crate) async fn in_slices(count: u32, mut work: impl FnMut(Range<u32>)) {
    for start in (0..count).step_by(SLICE as usize) {
        work(start..count.min(start + SLICE));
        pause().await;
    }
}

/// Runs resumable work to its end.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    finish_with(work, || ())
}

/// Runs resumable work to its end, calling `between` at each pause.
pub fn finish_with<T>(work: impl Future<Output = T>, mut between: impl FnMut()) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(output) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return output;
        }
        between();
    }
}

/// A slot for resumable work that is driven a budget at a time. It is idle by default.
pub struct Task<T>(Option<Boxed<'static, T>>);

crate::text::brief_debug!(Task<T>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Task<T> {
    /// Wraps `work` without starting it.
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    /// Whether there is work left.
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// Does at least one slice of the work, and more while the budget lasts. Returns the result once, when the work ends.
    pub fn work(&mut self, budget: Budget) -> Option<T> {
        let work = self.0.as_mut()?;
        loop {
            if let Poll::Ready(output) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                self.0 = None;
                return Some(output);
            }
            if !budget() {
                return None;
            }
        }
    }
}
