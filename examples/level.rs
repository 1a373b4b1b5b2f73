//! A level for a game: make a maze, watch the carving, read its walls and walk its solution.
//!
//! Run it with `cargo run --example level -- SEED`. It needs none of the crate's features.

use mazewright::Share;
use mazewright::{Algorithm, Cell, Puzzle, Recipe, Side, Step};

fn main() -> mazewright::Result<()> {
    let seed = std::env::args().nth(1).unwrap_or_else(|| "owl".to_owned());
    let mut recipe = Recipe::new(seed.parse()?);
    (recipe.algorithm, recipe.width, recipe.height) = (Algorithm::Wilson, 12, 6);
    recipe.braid = Share::percent(25);

    let moves = recipe.run()?.filter(|step| matches!(step, Step::Move(_))).count();
    let puzzle = recipe.build()?;
    let route = puzzle.solution().map(|thread| thread.cells().to_vec()).unwrap_or_default();
    draw(&puzzle, &route);

    let stats = puzzle.stats();
    println!(
        "The walker made {moves} moves and left {} dead ends and {} loops.",
        stats.dead_ends, stats.loops
    );
    println!("The same maze in the page: ?{recipe}");
    Ok(())
}

/// Each cell draws its own north and west walls. A game would place tiles here instead.
fn draw(puzzle: &Puzzle, route: &[Cell]) {
    let (width, height) = (puzzle.grid().width(), puzzle.grid().height());
    for row in 0..height {
        let (mut top, mut middle) = (String::new(), String::new());
        for cell in row * width..(row + 1) * width {
            let open = puzzle.maze().open(cell);
            top += if open.has(Side::NORTH) { "+   " } else { "+---" };
            middle += if open.has(Side::WEST) { " " } else { "|" };
            middle += match cell {
                _ if cell == puzzle.start().cell => " S ",
                _ if cell == puzzle.goal().cell => " G ",
                _ if route.contains(&cell) => " . ",
                _ => "   ",
            };
        }
        println!("{top}+\n{middle}|");
    }
    println!("{}+", "+---".repeat(width as usize));
}
