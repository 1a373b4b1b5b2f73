//! Random mazes in random forms of text, with random damage, must be read rightly or refused.
//!
//! `MAZEWRIGHT_TEXTS=20000 cargo test --test files a_written_maze -- --nocapture` tries more, and prints the counts.
//!
//! Some damage leaves another valid maze, which no reader can refuse. A map of blocks that has lost a row is still a map of
//! tiles, for example. Such a reading must be marked as doubtful, unless the damage can leave no trace at all: see
//! [`leaves_no_trace`]. Swapping a wall for floor never leaves one, and is not tried.

use std::collections::BTreeMap;

use mazewright::format::{self, ReadOptions};
use mazewright::{Puzzle, Side};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::core::puzzle;

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Blocks,
    Table,
    Posts,
    Underscores,
    HexDigits,
    Micromouse,
    Lists,
    Strings,
    Matrix,
    Cells,
    Edges,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Damage {
    None,
    LostCharacter,
    ExtraCharacter,
    ForeignCharacter,
    LostLine,
    RepeatedLine,
    CutShort,
}

fn joined<T>(items: impl IntoIterator<Item = T>, separator: &str, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(separator)
}

fn walls(maze: &Puzzle, x: u32, y: u32) -> [bool; 4] {
    let open = maze.maze().open(y * maze.grid().width() + x);
    [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST].map(|side| !open.has(side))
}

/// A maze in a form, and whether that form shows its ends, which are at the top left and the bottom right.
fn written(maze: &Puzzle, form: Form, dice: &mut Dice) -> (String, bool) {
    let (width, height) = (maze.grid().width(), maze.grid().height());
    let walls = |x, y| walls(maze, x, y);
    let has_doors = dice.below(2) == 0;
    let is_wall = |x: u32, y: u32| match (x % 2, y % 2) {
        _ if has_doors && [(1, 0), (2 * width - 1, 2 * height)].contains(&(x, y)) => false,
        (1, 1) => false,
        (0, 1) if x < 2 * width => walls(x / 2, y / 2)[3],
        (1, 0) if y < 2 * height => walls(x / 2, y / 2)[0],
        _ => true,
    };
    let row = |y: u32, [wall, floor]: [&str; 2], separator: &str| {
        joined(0..=2 * width, separator, |x| if is_wall(x, y) { wall } else { floor }.to_owned())
    };
    let rows = |separator: &str, write: &dyn Fn(u32) -> String| joined(0..=2 * height, separator, write);
    let bits = dice.pick(&[["1", "0"], ["1", "0"], ["0", "1"], ["1.0", "0.0"]]);
    let text = match form {
        Form::Blocks => {
            let walls = ["#", "*", "█", "X", "@", "M", "🟦", "⬛\u{fe0f}", "🌲"];
            let usual = [dice.pick(&walls), dice.pick(&[" ", ".", "⬜", "~"])];
            let symbols = dice.pick(&[usual, usual, usual, ["██", "  "], ["1", "0"], ["0", "1"]]);
            rows("\n", &|y| row(y, symbols, ""))
        }
        Form::Table => {
            let separator = dice.pick(&[",", ";", "\t", " ", ", "]);
            rows("\n", &|y| row(y, bits, separator))
        }
        Form::Posts => {
            let (post, pitch) = (dice.pick(&["+", "o"]), 1 + dice.below(3));
            let stroke = |x, y| match (x % 2, y % 2, is_wall(x, y)) {
                (0, 0, _) => post.to_owned(),
                (0, _, is) => if is { "|" } else { " " }.to_owned(),
                (_, _, is) => if is { "-" } else { " " }.repeat(pitch),
            };
            rows("\n", &|y| joined(0..=2 * width, "", |x| stroke(x, y)))
        }
        Form::Lists => {
            let symbols = dice.pick(&[bits, bits, ["true", "false"], ["'#'", "' '"]]);
            let [before, open, close, after] = dice.pick(&[
                ["maze = [", "[", "]", "]"],
                ["int m[][99] = {", "{", "}", "};"],
                ["{\"grid\": [", "[", "]", "]}"],
            ]);
            let symbols = if before.contains('"') { bits } else { symbols };
            format!(
                "{before}\n{}\n{after}",
                rows(",\n", &|y| format!("  {open}{}{close}", row(y, symbols, ", ")))
            )
        }
        Form::Strings => {
            format!("maze = [\n{}\n]", rows(",\n", &|y| format!("  \"{}\"", row(y, ["#", " "], ""))))
        }
        Form::Matrix => format!("maze = [\n{}\n];", rows(dice.pick(&[";\n", "\n"]), &|y| row(y, bits, " "))),
        _ => return (listed(maze, form, dice), matches!(form, Form::Cells | Form::Edges)),
    };
    (text, has_doors)
}

/// A maze in a form that goes cell by cell.
fn listed(maze: &Puzzle, form: Form, dice: &mut Dice) -> String {
    let (width, height, last) = (maze.grid().width(), maze.grid().height(), maze.grid().len() - 1);
    let walls = |x, y| walls(maze, x, y);
    let cells = |[within, between]: [&str; 2], write: &dyn Fn(u32, u32) -> String| {
        joined(0..height, between, |y| joined(0..width, within, |x| write(x, y)))
    };
    match form {
        Form::Underscores => {
            let cell = |x, y| {
                let [_, east, south, _] = walls(x, y).map(usize::from);
                [if x == 0 { "|" } else { "" }, [" ", "_"][south], [" ", "|"][east]].concat()
            };
            format!("{}\n{}", " _".repeat(width as usize), cells(["", "\n"], &cell))
        }
        Form::HexDigits => {
            let digit =
                |x, y| format!("{:X}", walls(x, y).iter().rev().fold(0, |sum, &is| 2 * sum + u8::from(is)));
            cells(["", "\n"], &digit)
        }
        Form::Micromouse => {
            let line = |x, y| {
                format!("{x} {} {}", height - 1 - y, joined(walls(x, y), " ", |is| u8::from(is).to_string()))
            };
            cells(["\n"; 2], &line)
        }
        Form::Cells => {
            let names = dice.pick(&[
                ["north", "east", "south", "west"],
                ["top", "right", "bottom", "left"],
                ["N", "E", "S", "W"],
            ]);
            let style = dice.below(4);
            let cell = |x, y| {
                let sides = || names.iter().zip(walls(x, y));
                let flags =
                    |is_wall| joined(sides(), ", ", |(name, is)| format!("\"{name}\": {}", is == is_wall));
                match style {
                    0 | 1 => format!("{{{}}}", flags(style == 0)),
                    2 => format!("{{\"x\": {x}, \"y\": {y}, \"walls\": {{{}}}}}", flags(true)),
                    _ => format!(
                        "{{\"walls\": [{}]}}",
                        joined(sides().filter(|it| it.1), ",", |it| format!("\"{}\"", it.0))
                    ),
                }
            };
            let ends = format!(
                r#""start": {{"x": 0, "y": 0}}, "goal": {{"x": {}, "y": {}}}"#,
                width - 1,
                height - 1
            );
            let size = format!(r#""width": {width}, "height": {height}"#);

            format!("{{{size}, {ends}, \"cells\": [\n[{}]\n]}}", cells([", ", "],\n["], &cell))
        }
        _ => {
            let from = |y: u32| {
                (0..width)
                    .flat_map(move |x| [(x, 1, 1), (x, 2, width)])
                    .filter(move |it| !walls(it.0, y)[it.1])
            };
            let all = (0..height)
                .flat_map(|y| from(y).map(move |(x, _, step)| [y * width + x, y * width + x + step]));
            let edges = joined(all, ", ", |edge| format!("{edge:?}"));

            format!(
                r#"{{"width": {width}, "height": {height}, "start": 0, "goal": {last}, "edges": [{edges}]}}"#
            )
        }
    }
}

fn damaged(text: &str, damage: Damage, dice: &mut Dice) -> String {
    let (mut chars, mut lines): (Vec<char>, Vec<&str>) = (text.chars().collect(), text.lines().collect());
    let (at, line) = (dice.below(chars.len()), dice.below(lines.len()));
    match damage {
        Damage::None => {}
        Damage::LostCharacter => drop(chars.remove(at)),
        Damage::ExtraCharacter => chars.insert(at, chars[at]),
        Damage::ForeignCharacter => chars[at] = dice.pick(&['?', '&', '\u{1b}']),
        Damage::CutShort => chars.truncate(at),
        Damage::LostLine => drop(lines.remove(line)),
        Damage::RepeatedLine => lines.insert(line, lines[line]),
    }
    if matches!(damage, Damage::LostLine | Damage::RepeatedLine) {
        lines.join("\n")
    } else {
        chars.into_iter().collect()
    }
}

/// Whether damage has left exactly what a sound file of another maze would hold.
fn leaves_no_trace(form: Form, damage: Damage, maze: &Puzzle, found: &Puzzle) -> bool {
    let place = |puzzle: &Puzzle, cell: u32| (cell % puzzle.grid().width(), cell / puzzle.grid().width());
    let is_in_the_maze = |cell: u32| {
        let ((x, y), open) = (place(found, cell), found.maze().open(cell));
        open.iter().all(|side| maze.maze().open(y * maze.grid().width() + x).has(side))
    };
    match (form, damage) {
        // A line is a whole row of cells.
        (Form::Underscores | Form::HexDigits, Damage::LostLine | Damage::RepeatedLine) => true,
        // A digit more or less gives the goal another number.
        (Form::Edges, Damage::LostCharacter | Damage::ExtraCharacter) => found.maze() == maze.maze(),
        // The cut falls where the openings that it leaves pass for the doors, and no bracket is left open.
        (Form::Lists | Form::Strings | Form::Matrix | Form::Cells | Form::Edges, _) => false,
        (_, Damage::CutShort) => found.grid().cells().all(is_in_the_maze),
        _ => false,
    }
}

#[test]
fn a_written_maze_is_read_rightly_or_refused() {
    use Form::{
        Blocks, Cells, Edges, HexDigits, Lists, Matrix, Micromouse, Posts, Strings, Table, Underscores,
    };
    let cases = std::env::var("MAZEWRIGHT_TEXTS").map_or(1500, |count| count.parse().unwrap());
    let mut counts = BTreeMap::<_, u64>::new();
    for case in 0..cases {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(case));
        let algorithm = dice.pick(&["backtracker", "prim", "binary-tree", "wilson", "division"]);
        let [width, height, braid] = [2 + dice.below(14), 2 + dice.below(14), dice.pick(&[0, 0, 50])];
        let maze =
            puzzle(&format!("w={width}&h={height}&algo={algorithm}&braid={braid}&ends=corners&seed={case}"));
        let forms = [
            Blocks,
            Blocks,
            Table,
            Posts,
            Underscores,
            HexDigits,
            Micromouse,
            Lists,
            Strings,
            Matrix,
            Cells,
            Edges,
        ];
        let form = dice.pick(&forms);
        let (text, has_ends) = written(&maze, form, &mut dice);
        let harms = [
            Damage::LostCharacter,
            Damage::ExtraCharacter,
            Damage::ForeignCharacter,
            Damage::LostLine,
            Damage::RepeatedLine,
            Damage::CutShort,
        ];
        let damage = if dice.below(2) == 0 { Damage::None } else { dice.pick(&harms) };
        let title = dice.pick(&["", "", "Level one\n\n"]);
        let text = format!("{title}{}\n", damaged(&text, damage, &mut dice))
            .replace('\n', dice.pick(&["\n", "\r\n"]));
        let ends = |puzzle: &Puzzle| has_ends.then(|| puzzle.ends().map(|end| end.cell));
        let is_right = |found: &Puzzle| found.maze() == maze.maze() && ends(found) == ends(&maze);
        let outcome = match format::read(text.as_bytes(), &ReadOptions::default()) {
            Err(_) => "refused",
            Ok(loaded) if is_right(&loaded.source.puzzle) => "right",
            Ok(loaded) if damage != Damage::None && !loaded.is_certain() => "another maze, doubted",
            Ok(loaded) if leaves_no_trace(form, damage, &maze, &loaded.source.puzzle) => {
                "another maze, with no trace"
            }
            Ok(loaded) => panic!("case {case}, {form:?}, {damage:?}: {}\n{text}", loaded.note),
        };
        *counts.entry((damage, outcome)).or_default() += 1;
    }
    for ((damage, outcome), count) in &counts {
        println!("{damage:?}, {outcome}: {count}");
    }
    let undamaged = |outcome| counts.get(&(Damage::None, outcome)).copied().unwrap_or(0);
    assert!(100 * undamaged("refused") < undamaged("right"));
}
