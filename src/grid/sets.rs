//! Union-find.

use std::hint::select_unpredictable;

/// Disjoint sets over `0..count`, with union by size and path shortening.
#[derive(Clone)]
pub(crate) struct Sets {
    /// Positive: the parent plus one. Otherwise a root, of `1 - link` members. All zero at first.
    links: Vec<i32>,
}

impl Sets {
    pub(crate) fn new(count: u32) -> Self {
        Self { links: vec![0; count as usize] }
    }

    /// Returns the root of `member`'s set.
    #[inline(always)]
    pub(crate) fn find(&mut self, mut member: u32) -> u32 {
        // Most paths are short, and two unconditional steps cost less than one mispredicted branch.
        loop {
            let above = self.parent(self.parent(member));
            if self.links[above as usize] <= 0 {
                return above;
            }
            self.links[member as usize] = self.links[above as usize];
            member = above;
        }
    }

    /// Like [`Self::find`], without shortening the path.
    #[inline(always)]
    pub(crate) fn root(&self, mut member: u32) -> u32 {
        while self.links[member as usize] > 0 {
            member = self.links[member as usize] as u32 - 1;
        }
        member
    }

    /// The member one step nearer to the root, or the root itself.
    #[inline(always)]
    pub(crate) fn parent(&self, member: u32) -> u32 {
        let link = self.links[member as usize];
        select_unpredictable(link > 0, link.wrapping_sub(1) as u32, member)
    }

    pub(crate) fn size(&self, member: u32) -> u32 {
        (1 - self.links[self.root(member) as usize]) as u32
    }

    pub(crate) fn is_alone(&self, member: u32) -> bool {
        self.links[member as usize] == 0
    }

    /// Merges the sets of roots `a` and `b` if `wanted`, without a branch. Returns the root that `b` has afterwards.
    #[inline(always)]
    pub(crate) fn merge_if(&mut self, wanted: bool, a: u32, b: u32) -> u32 {
        let (large, small) =
            select_unpredictable(self.links[a as usize] <= self.links[b as usize], (a, b), (b, a));
        self.put_under(wanted, large, small);
        select_unpredictable(wanted, large, b)
    }

    /// If `wanted`, makes the root `large` the parent of the root `small`.
    #[inline(always)]
    pub(crate) fn put_under(&mut self, wanted: bool, large: u32, small: u32) {
        let link = self.links[small as usize];
        self.links[large as usize] += (link - 1) * i32::from(wanted);
        self.links[small as usize] = select_unpredictable(wanted, large as i32 + 1, link);
    }

    /// Merges two members' sets, and returns `false` if they were one already. The larger set keeps its root.
    #[inline(always)]
    pub(crate) fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.merge_if(a != b, a, b);
        a != b
    }
}
