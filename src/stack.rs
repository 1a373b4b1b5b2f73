//! A stack for the step loops.

use std::ops::{Deref, DerefMut};

/// Like a `Vec`, with two differences that matter in a loop of a few nanoseconds a step.
///
/// It can push on a condition without branching, where the condition is a coin toss to the branch
/// predictor. And it grows by value: `Vec::push` hands its own address to the allocator's slow path,
/// after which the compiler keeps no field of the enclosing state machine in a register.
#[derive(Clone)]
pub(crate) struct Stack<T> {
    /// The items, then spare room.
    slots: Box<[T]>,
    length: usize,
}

#[cold]
#[inline(never)]
fn grown<T: Copy>(slots: Box<[T]>, filler: T) -> Box<[T]> {
    let mut slots = slots.into_vec();
    // Spare room is written, and so counts as memory in use: a quarter wastes less than doubling.
    let more = slots.len() / 4 + 64;
    slots.reserve_exact(more);
    slots.resize(slots.len() + more, filler);
    slots.into()
}

impl<T: Copy> Stack<T> {
    pub(crate) fn new() -> Self {
        Self { slots: Box::default(), length: 0 }
    }

    #[inline(always)]
    pub(crate) fn push_if(&mut self, wanted: bool, item: T) {
        if self.length >= self.slots.len() {
            self.slots = grown(std::mem::take(&mut self.slots), item);
        }
        self.slots[self.length] = item;
        self.length += usize::from(wanted);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, item: T) {
        self.push_if(true, item);
    }

    #[inline(always)]
    pub(crate) fn top(&self) -> Option<T> {
        self.slots.get(self.length.wrapping_sub(1)).copied()
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<T> {
        let item = self.top()?;
        self.length -= 1;
        Some(item)
    }

    /// Takes an item out, and puts the top one in its place.
    #[inline(always)]
    pub(crate) fn swap_remove(&mut self, index: usize) -> Option<T> {
        let top = self.pop()?;
        Some(std::mem::replace(&mut self.slots[index], top))
    }

    /// Drops the `count` oldest items.
    pub(crate) fn drop_first(&mut self, count: usize) {
        self.copy_within(count.., 0);
        self.length -= count;
    }

    /// Drops the items that are not `wanted`, keeping the order of the rest.
    #[inline(always)]
    pub(crate) fn retain(&mut self, wanted: impl Fn(T) -> bool) {
        for index in 0..std::mem::take(&mut self.length) {
            let item = self.slots[index];
            self.slots[self.length] = item;
            self.length += usize::from(wanted(item));
        }
    }
}

impl<T> Deref for Stack<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.slots[..self.length]
    }
}

impl<T> DerefMut for Stack<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.slots[..self.length]
    }
}
