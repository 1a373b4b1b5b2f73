//! The tree overlay: its summary text, and the animation that unfolds the maze into a tree diagram.

use mazewright::Algorithm;
use mazewright::draw::Scene;
use mazewright::link::{Overlay, View};
use mazewright::maze::Tree;
use mazewright::text::grouped;

use crate::patches::Patches;
use crate::stages::ViewContext;

const SECONDS: f64 = 1.6;

/// The progress of the animation, from 0 (folded) to 1 (unfolded).
#[derive(Default)]
pub struct Unfolding(f64);

impl Unfolding {
    /// Advances toward unfolded if `hangs`, else folded, and returns whether the tree moved. With no `seconds`, it jumps.
    pub fn work(&mut self, hangs: bool, seconds: Option<f64>) -> bool {
        let (before, step) = (self.0, seconds.map_or(1.0, |seconds| seconds / SECONDS));
        self.0 = (before + if hangs { step } else { -step }).clamp(0.0, 1.0);
        self.0.to_bits() != before.to_bits()
    }

    pub fn is_flat(&self) -> bool {
        self.0 <= 0.0
    }

    pub fn decorate<'a>(&self, scene: Scene<'a>) -> Scene<'a> {
        let eased = self.0 * self.0 * (3.0 - 2.0 * self.0);
        Scene { unfolded: scene.tree.map_or(0.0, |_| eased), ..scene }
    }

    /// Fills in the tree's summary, one line per lane, and shows the Unfold button if `may_hang`.
    pub fn describe(&self, patches: &mut Patches, scenes: &[Scene], context: ViewContext, may_hang: bool) {
        let (link, is_race) = (context.link, context.link.view == View::Race);
        let describe = |(scene, algorithm): (&Scene, &Algorithm)| {
            let (tree, name) =
                (scene.tree?, if is_race { format!("{}: ", algorithm.about().name) } else { String::new() });
            let height = if self.is_flat() { String::new() } else { format!("; {}", tree.height()) };
            Some(format!("{name}{}{height}.", tree.summary()))
        };
        let algorithms = [&link.recipe.algorithm].into_iter().chain(link.rivals.iter().filter(|_| is_race));
        let lines: Vec<String> = scenes.iter().zip(algorithms).filter_map(describe).collect();
        let too_large = format!("The tree is drawn for mazes of up to {} cells.", grouped(Tree::MOST_CELLS));
        patches.show("tree", context.overlays.contains(&Overlay::Tree));
        let is_too_large = scenes.iter().any(|scene| scene.maze.grid().cell_count() > Tree::MOST_CELLS);
        patches
            .text("tree-count", &if lines.is_empty() && is_too_large { too_large } else { lines.join("\n") });
        patches.show("unfold", may_hang && !lines.is_empty());
        patches.text("unfold", if self.is_flat() { "Unfold" } else { "Fold" });
        patches.attribute("unfold", "value", if self.is_flat() { "1" } else { "" });
    }
}
