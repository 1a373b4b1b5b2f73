//! A game as a list of what was done in it, which is small enough for the history to keep.

use mazewright::Edge;
use mazewright::link::Link;
use mazewright::play::Game;
use mazewright::recipe::Rules;
use mazewright::text::fingerprint;

pub const HINT: char = 'h';
pub const GIVE_UP: char = 'g';
pub const CHASERS_STEP: char = 'x';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The maze's fingerprint, from [`Self::maze_of`].
    pub maze: u32,
    /// A digit for each side that was crossed, or [`HINT`], [`GIVE_UP`] or [`CHASERS_STEP`].
    pub moves: String,
    pub milliseconds: u32,
}

impl SavedGame {
    pub fn new(link: &Link) -> Self {
        Self { maze: Self::maze_of(link), moves: String::new(), milliseconds: 0 }
    }

    /// A fingerprint of a link's maze and game rules.
    pub fn maze_of(link: &Link) -> u32 {
        let rules = link.recipe.only(|setting| Rules::KEYS.contains(&setting.key)).to_string();
        let loaded = link
            .maze
            .as_ref()
            .map(|maze| if link.recipe.rules == Rules::default() { maze.clone() } else { rules + maze });
        fingerprint(loaded.unwrap_or_else(|| link.recipe.to_string()).bytes().map(u32::from))
    }

    /// Whether this is the game `earlier`, played further and not given up since.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.maze == earlier.maze
            && self.moves.strip_prefix(&earlier.moves).is_some_and(|since| !since.contains(GIVE_UP))
    }

    pub fn note(&mut self, crossed: &[Edge]) {
        self.moves.extend(crossed.iter().map(|edge| char::from(b'0' + edge.side.index() as u8)));
    }

    /// Replays the saved moves in a new game.
    pub fn replay(&self, game: &mut Game) {
        for done in self.moves.chars() {
            let side = done.to_digit(8).map(|side| side as usize);
            let way = game.puzzle().maze().exits(game.at()).find(|edge| Some(edge.side.index()) == side);
            match (done, way) {
                (HINT, _) => game.hint(),
                (CHASERS_STEP, _) => game.move_the_chaser(),
                (GIVE_UP, _) => game.give_up(),
                (_, Some(edge)) => drop(game.go(edge, false)),
                (_, None) => {}
            }
        }
    }
}
