//! The other grids, and weave, levels and wrap, against squares.

use mazewright::{Algorithm, Tiling, Wrap};
use mazewright::text::Keyed;

use crate::clock::{Job, best_of};
use crate::{Result, ours};
use crate::table::{figure, within, self};

const FORMS: [&str; 3] = ["weave", "levels", "torus"];

pub fn report(algorithms: &[Algorithm]) -> Result<()> {
    let title = "Other grids against square at a million cells (ns a step; target 2.5×, or 3× from upsilon on)";
    let lattices: Vec<Tiling> = Tiling::ALL.iter().copied().filter(|grid| grid.has_rows()).collect();
    let names: Vec<&str> = lattices.iter().map(|grid| grid.key()).collect();
    table::begin(title, &[&["Algorithm"], &names[..], &FORMS].concat());
    for &algorithm in algorithms {
        let mut forms = [1000, 500, 1000].map(|side| ours::recipe(algorithm, Tiling::Square, side, 1));
        (forms[0].weave, forms[1].levels, forms[2].wrap) = (mazewright::Share::percent(100), 4, Wrap::Torus);
        let flat = lattices.iter().map(|&grid| ours::steps(algorithm, grid, 1000, ours::WALK_CAP));
        let folded = forms.into_iter().filter(|recipe| algorithm.check(recipe.topology()).is_ok());
        let folded = folded.map(|recipe| -> Job { Box::new(move |round| ours::carve(&recipe.nth(round), ours::WALK_CAP)) });
        let times = best_of(flat.chain(folded).collect());
        let mut row = vec![algorithm.about().name.to_owned(), figure(times[0])];
        for (place, time) in times.iter().enumerate().skip(1) {
            row.push(format!("{}, {}", figure(*time), within(time / times[0], if place < 4 { 2.5 } else { 3.0 })));
        }
        row.resize(1 + lattices.len() + FORMS.len(), String::new());
        table::row(&row);
    }
    Ok(())
}
