//! Mazes pasted from programs, lists of walls, and our own drawings.

use mazewright::format::{self, ReadOptions};
use mazewright::{Puzzle, Side, Source};

use crate::core::{puzzle, recipe};
use crate::support::{assert_unreadable, essence, file, load, options, passes_over, source, text};

fn rows(maze: &Puzzle) -> Vec<String> {
    text(&Source::new(maze.clone()), "")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(str::to_owned)
        .collect()
}

fn each(rows: &[String], separator: &str, change: impl Fn(&str) -> String) -> String {
    rows.iter().map(|row| change(row)).collect::<Vec<_>>().join(separator)
}

fn items(row: &str, [wall, floor]: [&str; 2], separator: &str) -> String {
    row.chars().map(|c| if c == '*' { wall } else { floor }).collect::<Vec<_>>().join(separator)
}

/// Each cell's column, row from the top, and walls to the north, east, south and west.
fn cells(maze: &Puzzle) -> Vec<(u32, u32, [u8; 4])> {
    let (width, sides) = (maze.grid().width(), [Side::NORTH, Side::EAST, Side::SOUTH, Side::WEST]);
    maze.grid()
        .cells()
        .map(|cell| {
            (cell % width, cell / width, sides.map(|side| u8::from(!maze.maze().open(cell).has(side))))
        })
        .collect()
}

fn mazes() -> impl Iterator<Item = Puzzle> {
    ["w=2&h=2", "w=3&h=2&algo=prim", "w=10&h=7&braid=50", "w=6&h=9&algo=binary-tree", "w=40&h=3&algo=eller"]
        .into_iter()
        .flat_map(|query| (0..4).map(move |seed| puzzle(&format!("{query}&ends=corners&seed={seed}"))))
}

/// The ways in which any text may have been saved.
fn saved(text: &str) -> [String; 5] {
    let trimmed: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    [
        text.to_owned(),
        text.replace('\n', "\r\n"),
        format!("My first maze\n\n{text}\n\n"),
        format!("```\n{text}\n```"),
        trimmed,
    ]
}

#[test]
fn an_array_from_any_language_is_the_maze_that_it_holds() {
    for maze in mazes() {
        let (rows, bits) = (rows(&maze), |row: &str, separator: &str| items(row, ["1", "0"], separator));
        let wrapped = |row: &str| {
            row.as_bytes()
                .chunks(36)
                .map(|part| bits(str::from_utf8(part).unwrap(), " "))
                .collect::<Vec<_>>()
                .join("\n  ")
        };
        for form in [
            format!("[{}]", each(&rows, "\n ", |row| format!("[{}]", wrapped(row)))),
            format!("[{}]", each(&rows, "\n ", |row| format!("[{}]", items(row, ["1.", "0."], " ")))),
            format!(
                "array([{}], dtype=int8)",
                each(&rows, ",\n       ", |row| format!("[{}]", bits(row, ", ")))
            ),
            format!("[{}]", each(&rows, ",", |row| format!("[{}]", items(row, ["true", "false"], ",")))),
            format!(
                "int maze[{}][9] = {{\n{}\n}};",
                rows.len(),
                each(&rows, ",\n", |row| format!("  {{{}}}", bits(row, ",")))
            ),
            format!("[{}]", each(&rows, ",\n ", |row| format!("[{}]", items(row, ["'#'", "' '"], ", ")))),
            format!(
                "maze = [\n{}\n]",
                each(&rows, "\n", |row| format!("    \"{}\",", row.replace('*', "#")))
            ),
            format!("String[] maze = {{{}}};", each(&rows, ", ", |row| format!("\"{row}\""))),
            format!("{{{}}}", each(&rows, ",\n ", |row| format!("\"{row}\""))),
            each(&rows, " +\n", |row| format!("'{row}\\n'")),
            format!("maze = [{}];", each(&rows, ";\n        ", |row| bits(row, " "))),
            format!("maze = [\n{};\n];", each(&rows, ";\n", |row| bits(row, ", "))),
            format!("[{}]", each(&rows, "; ", |row| bits(row, " "))),
            format!("[{}]", each(&rows, ",\n", |row| format!("array([{}])", wrapped(row)))),
            format!("m = [\n{}]", each(&rows, ",\n", |row| format!("%w[{}]", bits(row, " ")))),
            each(&rows, "\n", |row| format!("[{}]", items(row, ["#", "0"], " "))),
            format!("m = [\n{}];", each(&rows, "\n%{\n1 0 1\n%}\n", |row| bits(row, " "))),
            format!(
                "/**\n * Maze (1 = wall, 0 = path)\n */\n{{{}}}",
                each(&rows, ",\n/*\n{1,0,1},\n*/\n-- {1,0,1},\n", |row| format!("{{{}}}", bits(row, ",")))
            ),
            format!("maze = [ ...\n{}];", each(&rows, "; ...\n", |row| bits(row, " "))),
            format!("maze = [ % 1 is a wall\n{}];", each(&rows, "\n", |row| bits(row, " "))),
            format!("% e.g. [1 0 1]\nmaze = [{}];", each(&rows, "; % key (3,1)\n", |row| bits(row, " "))),
            format!("[{}]", each(&rows, " # the way on\n", |row| bits(row, " "))),
            format!("{{{}}}", each(&rows, ", // (3,2)\n", |row| format!("/* a */ {}", bits(row, ",")))),
            format!("{{{}}}", each(&rows, ", // (3,2)\n", |row| format!("/* a */ {{{}}}", bits(row, ",")))),
            format!("[{}]", each(&rows, ",\n", |row| format!("[{}]", items(row, ["#", "."], ", ")))),
            each(&rows, "\n", |row| format!(" {}", bits(row, "  "))),
            each(&rows, "\n", |row| format!("     {}", bits(row, "     "))),
            format!("maze = [{}\n];", each(&rows, "\n", |row| bits(row, " "))),
            format!("int maze[] = {{{}}};", each(&rows, ",\n", |row| bits(row, ", "))),
            format!("const maze = [\n{}\n];", each(&rows, ",\n", |row| bits(row, ","))),
            each(&rows, "\n", |row| row.replace('*', "0")),
            format!("#define MAZE {{{}}}", each(&rows, ", \\\n", |row| format!("{{{}}}", bits(row, ",")))),
            format!("char *maze[] = {{{}, NULL}};", each(&rows, ",\n", |row| format!("\"{row}\""))),
            format!("[{}]", each(&rows, ",\n", |row| format!("np.array([{}], dtype=int)", bits(row, ",")))),
            format!(
                "rbind({}, deparse.level = 0)",
                each(&rows, ",\n", |row| format!("c({})", bits(row, ",")))
            ),
        ] {
            for text in saved(&form) {
                assert_eq!(load(&text).source.puzzle, maze, "{text}");
            }
        }
    }
    assert_unreadable(
        "[[1 1 1 ... 1 1 1]\n [1 0 0 ... 0 0 1]\n [1 1 1 ... 1 1 1]]",
        "line 1: the array was shortened",
    );
    assert_unreadable("[1 0 1 1 1;\n 1 0 0 0 1;\n 1 1 1 0 1;\n", "cut short");
    assert_unreadable(
        "[1 0 1 1 1;\n 1 0 0 0 1;\n 1 1 1 0 1;\n ones(1,5)]",
        "line 4: \"ones\" is not one tile",
    );
    assert_unreadable("[1 0 1 1 1;\n 1 0 0 1;\n 1 1 1 0 1]", "line 2: this row has 4 items");
    assert_unreadable("[[1 0 1 1 1]\n [1 0 0 1]\n [1 1 1 0 1]]", "line 2: this row has 4 items");
    assert_unreadable("[[1 0 1 1 1]\n [1 0 0 0 1]\n [1 1 1 0 1]\n [1 0 0 0", "cut short");
}

#[test]
fn a_list_of_walls_is_the_maze_that_has_them() {
    for maze in mazes() {
        let (all, [width, height]) = (cells(&maze), [maze.grid().width(), maze.grid().height()]);
        let lines = |line: &dyn Fn(u32, u32, [u8; 4]) -> String| -> String {
            all.iter().map(|&(x, y, walls)| line(x, y, walls)).collect()
        };
        let ending = |x| if x + 1 == width { "\n" } else { "" };
        let hex = lines(&|x, _, [n, e, s, w]| format!("{:X}{}", n + 2 * e + 4 * s + 8 * w, ending(x)));
        let underscores = |floor: [&str; 2], gap: &str| {
            let row = |x, _, [_, e, s, _]: [u8; 4]| {
                format!(
                    "{}{}{}{}",
                    if x == 0 { "|" } else { "" },
                    floor[usize::from(s)],
                    [gap, "|"][usize::from(e)],
                    ending(x)
                )
            };
            format!(" {}\n{}", vec![floor[1]; width as usize].join(gap), lines(&row))
        };
        for form in [
            format!("{hex}\n0,0\n{},{}\nSEESW\n", width - 1, height - 1),
            hex.to_lowercase(),
            lines(&|x, y, [n, e, s, w]| format!("{x} {} {n} {e} {s} {w}\n", height - 1 - y)),
            "  cell  ,E,W,N,S\n".to_owned()
                + &lines(&|x, y, walls| {
                    let [n, e, s, w] = walls.map(|wall| 1 - wall);
                    format!("\"({}, {})\",{e},{w},{n},{s}\n", y + 1, x + 1)
                }),
            underscores([" ", "_"], " "),
            underscores([" ", "_"], "_"),
            underscores(["  ", "__"], " "),
        ] {
            for text in saved(&form) {
                assert_eq!(load(&text).source.puzzle.maze(), maze.maze(), "{text}");
            }
        }
        let ends = load(format!("{hex}\n1,1\n0,1\n")).source.puzzle.ends();
        assert_eq!(ends.map(|end| end.cell), [width + 1, width]);
    }
    assert_unreadable("9553\nC556\n\n0,0\n4,1\n", "line 5: there is no cell 4,1");
    assert_unreadable("9753\nC556\n", "cell 2,0 is open to the west, but its neighbour has a wall");
    assert_unreadable(
        "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 1)\",0,1,0,0\n",
        "cell (1, 1) is listed twice",
    );
}

#[test]
fn a_binary_micromouse_maze_has_the_contests_ends() {
    for (side, flags) in [(16, 0), (16, 0xf0), (32, 0)] {
        let (maze, mut bytes) = (puzzle(&format!("w={side}&h={side}&braid=20")), vec![0; side * side]);
        for (x, y, [n, e, s, w]) in cells(&maze) {
            bytes[x as usize * side + side - 1 - y as usize] = n + 2 * e + 4 * s + 8 * w + flags;
        }
        let found = load(&bytes).source.puzzle;
        assert_eq!((found.maze(), found.start().cell as usize), (maze.maze(), side * (side - 1)));
    }
}

#[test]
fn rows_with_no_wall_and_rows_that_end_in_floor_are_kept() {
    for (picture, size, steps) in [
        ("########\n#S#    #\n        \n# ## #G#\n########\n", (8, 5), 7),
        ("########\n#S     #\n        \n        \n#    #G#\n########\n", (8, 6), 8),
        ("  S     \n### ## #\n#G     #\n########\n", (8, 4), 5),
        ("#S  ####\n## ## ##\n#     # \n#### G##\n", (8, 4), 7),
        ("1;1;1;1;1;1\n1;3;0;0;0;1\n1;1;1;1;0;1\n1;0;2;0;0;1\n1;1;1;1;1;1\n", (6, 5), 7),
    ] {
        for text in saved(picture).into_iter().chain([picture.replace('\n', "\n\n")]) {
            let found = load(&text).source.puzzle;
            assert_eq!(
                ((found.grid().width(), found.grid().height()), found.stats().solution),
                (size, Some(steps)),
                "{text}"
            );
        }
    }
    let lattice = "# #####\n#   # #\n### # #\n#     #\n##### #\n";
    assert_eq!(load(lattice.replacen('\n', "\n\n", 2)), load(lattice));
}

#[test]
fn open_maps_keep_their_rows_and_their_floor() {
    for (picture, size, steps) in [
        ("#####\n#S#G#\n     \n#####\n", (5, 4), 4),
        ("       \n ## ## \nS#   #G\n ##### \n       \n", (7, 5), 10),
        ("2,0,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n0,1,0,0,0\n0,0,0,0,3\n", (5, 5), 8),
        ("░█░░░\n░███░\n░░░█░\n", (2, 1), 1),
        ("#######\n#S#  T#\n# # ###\n#     #\n#######\n", (3, 2), 4),
    ] {
        let found = load(picture).source.puzzle;
        let measures = ((found.grid().width(), found.grid().height()), found.stats().solution);
        assert_eq!(measures, (size, Some(steps)), "{picture}");
    }
    assert!(load("#####\n#S#G#\n#####\n").note.ends_with("No route joins them."));
}

#[test]
fn what_is_around_an_array_is_not_part_of_it() {
    let maze = puzzle("w=5&h=4&ends=corners");
    let rows = rows(&maze);
    let lists = each(&rows, ",\n", |row| format!("[{}]", items(row, ["1", "0"], ", ")));
    let digits = each(&rows, "\n", |row| items(row, ["1", "0"], ""));
    let matrix = each(&rows, ";\n", |row| items(row, ["1", "0"], " "));
    for (text, has_more) in [
        (format!("a = [{matrix}];\nb = [{matrix}];"), true),
        (format!("colours = [1 1 1; 0 0 0; 1 0 0];\na = [{matrix}];"), false),
        (format!("dx = [0, 1, 0, -1];\na = [{matrix}];"), false),
        (format!("a = [{matrix}];\nstart = [1 2];"), false),
        (format!("dx = [0, 1, 0, 1]\na = [{lists}]"), false),
        (format!("#define H (ROWS + 2)\n#define LOG(...) f(x)\na = [{lists}]"), false),
        (format!("}});\na = [{lists}]"), false),
        (format!("a = [ --walls, floor\n{lists}, --exit\n]"), false),
        (format!("a = [{}]", lists.replacen(",\n", "]\na += [", 1)), false),
        (format!("costs = [1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1]\na = [{lists}]"), false),
        (format!("seen = [[False] * 11 for _ in range(9)]\na = [{lists}]"), false),
        (format!("void f() {{ int x = 1; x = 0; y = 1; z = 1;\nm = [{lists}]; }}"), false),
        (format!("a = [{lists}]\nb = [{lists}]"), true),
        (format!("a = [{lists}]\ndx = [0, 1, 0, -1]"), false),
        (format!("a = [\n# [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],\n{lists}]"), false),
        (format!("{{\"maze\": [{lists}]}}"), false),
        (format!("[{}]", lists.replace(", ", ",\n").replace('[', "[\n")), false),
        (format!("maze = \"\"\"{}\"\"\"", rows.join("\n")), false),
        (format!("9 11\n0 1\n8 9\n{digits}"), false),
        (format!("Maze\n***********\n{}", rows.join("\n")), false),
    ] {
        let loaded = load(&text);
        assert_eq!(
            (&loaded.source.puzzle, loaded.note.contains("holds 2 mazes")),
            (&maze, has_more),
            "{text}"
        );
    }
}

#[test]
fn a_row_that_is_not_written_out_is_not_lost() {
    let rows = "[1,0,0,0,1],\n[1,0,1,0,1],\n[1,0,0,0,1]";
    for row in
        ["[1]*5", "[1] * 5", "[1; 5]", "Array(5).fill(1)", "wall", "[1 for _ in range(5)]", "\"1\" * 5"]
    {
        assert_unreadable(format!("m = [\n{row},\n{rows}]"), "line 2: a row that is named or computed");
        assert_unreadable(format!("m = [{rows},\n{row},\n]"), "line 4: a row that is named or computed");
    }
    assert_unreadable(
        "m = [[1,0,1,1,1]] + [[1,0,0,0,1]]*3 + [[1,1,1,0,1]]",
        "line 1: a row that is named or computed",
    );
    assert_unreadable(
        format!("m = [wall;\n{}]", rows.replace(",\n", ";\n")),
        "line 1: a row that is named or computed",
    );
    // With the outer wall whole, a name is more likely a size.
    let walled = format!("[1,0,1,1,1],\n{rows},\n[1,1,1,0,1]");
    let (plain, named) = (load(format!("[{walled}]")), load(format!("[W, H,\n{walled}]")));
    assert_eq!(named.source, plain.source);
    assert_eq!(named.note, plain.note + " If the code on line 1 makes a row, that row is missing.");
    assert_unreadable(format!("m = [[1]*5] + [{rows}]"), "line 1: a row that is named or computed");
    assert_unreadable(format!("m = [{rows}] + [[1]*5]"), "line 3: a row that is named or computed");
    assert_unreadable(
        format!("#m = [[1,1,1,1,1],\n{rows}]"),
        "line 1: the array begins in what seems a comment",
    );
}

#[test]
fn code_and_markdown_round_an_open_map_are_not_rows() {
    let rows = ["[0,1,0,0]", "[0,0,0,1]", "[1,0,1,0]", "[1,0,0,0]"];
    let plain = load(format!("[{}]", rows.join(",")));
    for text in [
        format!("**Input:** maze = [{}]\n**Output:** 6", rows.join(",")),
        format!("* {}", rows.join("\n* ")),
        format!(
            "function make() {{\nconst maze = [];\nmaze.push({});\nreturn maze;\n}}",
            rows.join(");\nmaze.push(")
        ),
    ] {
        assert_eq!(essence(load(&text)), essence(plain.clone()), "{text}");
    }
}

#[test]
fn a_flat_list_is_read_at_its_own_width_however_it_is_wrapped() {
    for maze in mazes().filter(|maze| maze.grid().len() > 6) {
        let (rows, width) = (rows(&maze), 2 * maze.grid().width() as usize + 1);
        let all = rows.concat();
        for length in [26, rows.len(), width] {
            let lines: Vec<String> = all
                .as_bytes()
                .chunks(length)
                .map(|line| items(str::from_utf8(line).unwrap(), ["1", "0"], ", "))
                .collect();
            let loaded = load(format!("const maze = [\n{},\n];", lines.join(",\n")));
            assert_eq!(
                (&loaded.source.puzzle, loaded.note.contains("not its rows")),
                (&maze, length != width)
            );
        }
    }
}

#[test]
fn what_is_left_out_is_said() {
    let marked = load("########\n#S  T  #\n#### #K#\n#E     #\n########\n");
    assert!(marked.note.ends_with("T and K were taken as floor.") && passes_over(&marked), "{}", marked.note);
}

#[test]
fn a_typed_shape_or_table_is_not_passed_off_as_a_maze() {
    let is_doubted = |text: &str| load(text).note.contains("not much like a maze");
    for shape in [
        ".##...##.\n#########\n#########\n.#######.\n..#####..\n...###...\n....#....\n",
        "0001000\n0011100\n0111110\n1111111\n0111110\n0011100\n0001000\n",
        "1,0,1\n0,1,0\n1,1,0\n",
        "000000000\n001101100\n011111110\n011111110\n001111100\n000111000\n000010000\n000000000\n",
        ".########.\n##########\n##########\n##########\n##########\n.########.\n",
    ] {
        assert!(is_doubted(shape), "{shape}");
    }
    for maze in [
        "0,1,0,0,0\n0,1,0,1,0\n0,0,0,1,0\n0,1,1,1,0\n0,0,0,1,0\n",
        "00110000\n01111110\n01111110\n00001110\n01111110\n01111110\n01100000\n",
        "S......\n..###..\n..###..\n......G\n",
        "########\n#  ##  #\n#  ##  #\n#      #\n########\n",
    ] {
        assert!(!is_doubted(maze), "{maze}");
    }
    assert!(mazes().all(|maze| !is_doubted(&rows(&maze).join("\n"))));
}

#[test]
fn arrows_at_the_doors_change_nothing() {
    let plain = load("+--+--+\n      |\n+  +--+\n|      \n+--+--+\n").source.puzzle;
    for picture in [
        "   +--+--+\n-->      |\n   +  +--+\n   |       -->\n   +--+--+\n",
        "         +--+--+\nstart ->       |\n         +  +--+\n         |       -> exit\n         +--+--+\n",
        "+--+--+\n->    |\n+  +--+\n|    ->\n+--+--+\n",
        "  +--+--+\n→       |\n  +  +--+\n  |       →\n  +--+--+\n",
        "   #####\n=>     #\n   # ###\n   #     =>\n   #####\n",
    ] {
        assert_eq!(load(picture).source.puzzle, plain, "{picture}");
    }
    let upright = "+  +--+\n|     |\n+--+  +\n";
    assert_eq!(load(format!(" |\n v\n{upright}    |\n    v\n")).source.puzzle, load(upright).source.puzzle);
}

#[test]
fn our_own_drawings_open_as_the_mazes_that_they_show() {
    let (made, other) =
        (source("grid=hex&w=7&h=5&items=3&mask=heart&seed=a(b)%26c"), source("grid=hex&w=7&h=5&seed=2"));
    let mut misrecorded = other.clone();
    (misrecorded.recipe, misrecorded.seed) = (made.recipe.clone(), made.seed.clone());
    for maze in [&made, &Source::new(other.puzzle.clone()), &misrecorded, &source("algo=chartres")] {
        for settings in ["format=png&size=400", "format=svg&solution=1&title=Hi", "format=pdf"] {
            assert_eq!(&load(file(maze, settings).bytes).source, maze, "{settings}");
        }
    }
    let svg = text(&made, "format=svg");
    assert_unreadable(svg.replace("items=3", "items=4"), "not of the maze that its recipe makes");
    let small = ReadOptions { limit: 34, ..ReadOptions::default() };
    assert!(format::read(svg.as_bytes(), &small).unwrap_err().to_string().contains("limit of 34 cells"));
    let book = load(format::book(&recipe("w=5&h=5"), &options("count=3"), drop).unwrap().remove(0).bytes);
    assert!(
        book.source == source("w=5&h=5") && passes_over(&book) && book.note.contains("first maze of a book")
    );
}
