//! Searches seeds for an easy maze or a hard one. The result is an ordinary seed.

use super::{Recipe, Rules, Run, Site};
use crate::task::pause;
use crate::{Error, Result};

impl Recipe {
    /// Calls `visit` with the offset and the [effort](crate::Puzzle::effort) of `count` mazes, from this seed on.
    pub fn efforts(&self, count: u32, visit: impl FnMut(u32, u32)) -> Result<()> {
        crate::task::finish(self.efforts_async(count, visit))
    }

    /// Like [`Self::efforts`], as a [resumable task](crate::task).
    pub async fn efforts_async(&self, count: u32, mut visit: impl FnMut(u32, u32)) -> Result<()> {
        if self.algorithm.is_labyrinth() {
            return Err(Error::Setting("a labyrinth has one path, so no seed is easier than another".into()));
        }
        let site = Site::new_async(self).await?;
        for offset in 0..count {
            let puzzle = Run::new(
                &Self { items: 0, terrain: crate::Share::NONE, rules: Rules::default(), ..self.nth(offset) },
                &site,
            )?
            .complete_async()
            .await;
            visit(offset, puzzle.effort_async().await.unwrap_or(0));
            pause().await;
        }
        Ok(())
    }
}
