//! Searches seeds for an easy maze or a hard one. The result is an ordinary seed.

use super::{Recipe, Rules, Run, Site};
use crate::task::pause;
use crate::text::keyed;
use crate::{Error, Result};

keyed! {
    /// Which maze to pick from several seeds.
    pub enum Extreme {
        /// The one of least effort.
        Easiest = "easiest",
        /// The one of most effort.
        Hardest = "hardest",
    }
}

impl Recipe {
    /// The recipe of the easiest or the hardest of `count` mazes from this seed on, with the least and the most effort among
    /// them. `progress` is told the share that has been tried.
    pub fn pick(
        &self,
        extreme: Extreme,
        count: u32,
        mut progress: impl FnMut(f64),
    ) -> Result<(Self, [u32; 2])> {
        let (mut easiest, mut hardest) = ((u32::MAX, 0), (0, 0));
        self.efforts(count, |offset, effort| {
            easiest = easiest.min((effort, offset));
            hardest = if effort > hardest.0 { (effort, offset) } else { hardest };
            progress(f64::from(offset) / f64::from(count));
        })?;
        Ok((
            self.nth(if extreme == Extreme::Easiest { easiest.1 } else { hardest.1 }),
            [easiest.0, hardest.0],
        ))
    }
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
