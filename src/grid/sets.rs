//! Union-find.

/// Disjoint sets over `0..count`, with union by size and path halving.
#[derive(Clone)]
pub(crate) struct Sets {
    /// Positive: the parent plus one. Otherwise a root, of `1 - link` members. All zero at first.
    links: Vec<i32>,
}

impl Sets {
    pub(crate) fn new(count: u32) -> Self {
        Self { links: vec![0; count as usize] }
    }

    /// The member that stands for `member`'s set.
    #[inline(always)]
    pub(crate) fn find(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.links[member as usize];
            if parent <= 0 {
                return member;
            }
            let grandparent = self.links[parent as usize - 1];
            if grandparent <= 0 {
                return parent as u32 - 1;
            }
            self.links[member as usize] = grandparent;
            member = grandparent as u32 - 1;
        }
    }

    /// Like [`Self::find`], without shortening the path.
    pub(crate) fn root(&self, mut member: u32) -> u32 {
        while self.links[member as usize] > 0 {
            member = self.links[member as usize] as u32 - 1;
        }
        member
    }

    /// Whether `member` has a set to itself.
    pub(crate) fn is_alone(&self, member: u32) -> bool {
        self.links[member as usize] == 0
    }

    /// Merges two members' sets; `false` if they were one already. The larger keeps its root.
    #[inline(always)]
    pub(crate) fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a == b {
            return false;
        }
        let (large, small) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
        self.links[large] += self.links[small] - 1;
        self.links[small] = large as i32 + 1;
        true
    }
}
