//! Mazes that people type, and that other programs write.

use mazewright::format::{self, ReadOptions};
use mazewright::{Side, Spot};

use crate::support::{essence, load, source, text};

const BLOCKS: &str = "# #######\n#   #   #\n### # # #\n#     # #\n####### #\n";
const POSTS: &str = "+  +--+--+--+\n|     |     |\n+--+  +  +  +\n|        |  |\n+--+--+--+  +\n";
const SIDE_DOORS: &str = "#######\n  #    \n# # ###\n#     #\n#######\n";
const ROOM: &str = "########\n#S  $  #\n#  ##  #\n#   # E#\n########\n";
const BENCHMARK: &str = "type octile\nheight 3\nwidth 4\nmap\n.T..\n.@.G\n....\n";

fn each_line(picture: &str, change: impl Fn(&str) -> String) -> String {
    picture.lines().map(|line| change(line) + "\n").collect()
}

fn digits(separator: &str, [wall, floor]: [&str; 2]) -> String {
    each_line(BLOCKS, |line| {
        line.chars().map(|c| if c == '#' { wall } else { floor }).collect::<Vec<_>>().join(separator)
    })
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn one_maze_reads_the_same_however_it_is_drawn() {
    let expected = load(BLOCKS).source.puzzle;
    assert_eq!(
        (expected.grid().width(), expected.grid().height(), expected.stats().solution),
        (4, 2, Some(6))
    );
    assert_eq!([expected.start().door, expected.goal().door], [Some(Side::NORTH), Some(Side::SOUTH)]);
    let mut forms = vec![
        POSTS.to_owned(),
        POSTS.replace('+', "o"),
        "+ +-+-+-+\n|   |   |\n+-+ + + +\n|     | |\n+-+-+-+ +\n".to_owned(),
        "+   +-----------+\n|       |       |\n+---+   +   +   +\n|           |   |\n+-----------+   +\n"
            .to_owned(),
        each_line(
            POSTS,
            |line| if line.starts_with('|') { format!("{line}\n{line}") } else { line.to_owned() },
        ),
        "╷  ╶──┬─────┐\n│     │     │\n├──╴  ╵  ╷  │\n│        │  │\n└────────┘  ╵\n".to_owned(),
        BLOCKS.replace(' ', "."),
        BLOCKS.replace(' ', "-"),
        BLOCKS.replace(' ', "\u{a0}"),
        BLOCKS.replace('#', "██").replace(' ', "  "),
        "#*#######\n#***#***#\n###*#*#*#\n#  ***#*#\n#######*#\n".to_owned(),
        digits(" ", ["#", "."]),
        digits(",", ["#", ""]),
        digits(",", ["\"1\"", "\"0\""]),
        digits(" ", ["1.000000e+00", "0.000000e+00"]),
        digits(";", ["1,0", "0,0"]),
        digits("", ["0", "1"]),
        format!("11\n{}", digits("", ["1", "0"])),
        format!("maze = [\n{}]\n", each_line(&digits(", ", ["1", "0"]), |line| format!("    [{line}],"))),
    ];
    forms.extend(["*", "█", "┼", "X", "@", "W", "+", "%"].map(|wall| BLOCKS.replace('#', wall)));
    forms.extend(["", " ", ",", ";", "\t"].map(|separator| digits(separator, ["1", "0"])));
    for form in forms {
        assert_eq!(load(&form).source.puzzle, expected, "{form}");
    }
    let dos: Vec<u8> = BLOCKS.bytes().map(|byte| if byte == b'#' { 0xdb } else { byte }).collect();
    assert_eq!(load(dos).source.puzzle, expected);
}

#[test]
fn how_a_file_was_saved_or_pasted_changes_nothing() {
    let ours = source("w=4&h=3&items=3&seed=héllo&ends=centre");
    let written =
        ["", "printed=1&style=block&solution=1", "format=json"].map(|settings| text(&ours, settings));
    let typed = [BLOCKS, POSTS, SIDE_DOORS, ROOM, BENCHMARK, &digits(",", ["1", "0"])].map(str::to_owned);
    for picture in typed.iter().chain(&written) {
        let indented = each_line(picture, |line| format!("    {line}"));
        let texts = [
            picture.replace('\n', "\r\n"),
            picture.replace('\n', "\r"),
            picture.replace('\n', "\n\n"),
            picture.trim_end().to_owned(),
            format!("\u{feff}{picture}"),
            format!("\n\n{picture}\n \n"),
            format!("Level 1: the Great Escape\n=========\n{picture}"),
            format!("### My maze ###\n\n{picture}"),
            format!("9 5\n{picture}"),
            format!("9x5\n{picture}"),
            format!("```text\n{picture}```\n"),
            each_line(picture, |line| line.trim_end().to_owned()),
            each_line(picture, |line| format!("{line}  ")),
            each_line(picture, |line| format!("\t{line}")),
            indented.trim_start().to_owned(),
            indented,
        ];
        let marked = format!("\u{feff}{picture}");
        let wide = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
        let expected = essence(load(picture));
        for bytes in texts.map(String::into_bytes).into_iter().chain(wide) {
            assert_eq!(essence(load(&bytes)), expected, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn text_in_another_encoding_is_read_where_nothing_is_lost_and_else_says_what_to_do() {
    let latin = |text: &str| text.chars().map(|c| c as u8).collect::<Vec<_>>();
    assert_eq!(essence(load(latin(&format!("Mon labyrinthe préféré\n{BLOCKS}")))), essence(load(BLOCKS)));
    let saved = load(latin(&format!("# py_maze save 1\n# seed: héllo\n{}", BLOCKS.replace('#', "*")))).source;
    assert_eq!((saved.puzzle, saved.seed), (load(BLOCKS).source.puzzle, None));
    crate::support::assert_unreadable(utf16(BLOCKS, u16::to_le_bytes), "needs saving again as UTF-8");
}

#[test]
fn a_picture_off_the_lattice_has_a_cell_for_each_floor_tile() {
    let loaded = load(ROOM);
    let puzzle = &loaded.source.puzzle;
    assert_eq!((puzzle.grid().width(), puzzle.stats().cells, puzzle.stats().solution), (8, 15, Some(7)));
    assert_eq!(puzzle.collectibles(), [Spot::cell(12)]);
    assert!(loaded.note.contains("8 × 5 tiles") && loaded.note.contains("marked"), "{}", loaded.note);
    assert_eq!(load(text(&loaded.source, "")).source, loaded.source);
}

#[test]
fn the_usual_pairs_of_letters_mark_the_ends() {
    for [start, goal] in [["S", "G"], ["A", "B"], ["e", "x"], ["E", "X"], ["s", "e"], ["S", "F"]] {
        let picture = ROOM.replace('S', "?").replace('E', goal).replace('?', start);
        assert_eq!(load(picture).source, load(ROOM).source, "{start} {goal}");
    }
}

#[test]
fn ends_come_from_marks_then_gaps_then_custom_then_distance() {
    let ends = |picture: &str| load(picture).source.puzzle.ends().map(|end| (end.cell, end.door));
    assert_eq!(ends("# #####\n#G   S#\n##### #\n"), [(2, Some(Side::SOUTH)), (0, Some(Side::NORTH))]);
    assert_eq!(ends("#######\n#  S  #\n##### #\n"), [(1, None), (2, Some(Side::SOUTH))]);
    assert_eq!(ends("#########\n#G   S G#\n#########\n"), [(2, None), (3, None)]);
    assert_eq!(ends("#########\n#    S  #\n#########\n"), [(2, None), (0, None)]);
    assert_eq!(ends(SIDE_DOORS), [(0, Some(Side::WEST)), (2, Some(Side::EAST))]);
    assert_eq!(ends("### ###\n#     #\n# ### #\n"), [(0, None), (2, None)]);
    assert!(load("### ###\n#     #\n# ### #\n").note.contains("closed at 3 gaps"));
    assert_eq!(ends("#  ###\n#    #\n#    #\n###  #\n").map(|end| end.0), [2, 21]);
    assert_eq!(ends(BENCHMARK), [(0, None), (3, None)]);

    let (wall, posts) = ("o---".repeat(16) + "o\n", "o   ".repeat(16) + "o\n");
    let contest = format!("{wall}{}{wall}", vec![format!("|{}|\n", " ".repeat(63)); 16].join(&posts));
    assert_eq!(ends(&contest), [(240, None), (8 * 16 + 7, None)]);
}

#[test]
fn a_maze_with_no_route_loads() {
    let source = load("#####\n#S#E#\n#####\n").source;
    assert_eq!(source.puzzle.stats().solution, None);
    assert!(text(&source, "format=json").contains(r#""solution":null"#));
    assert!(!text(&source, "format=svg&solution=1").contains("solution"));
}

#[test]
fn named_characters_override_the_guess_but_not_a_header() {
    let options = ReadOptions { wall_char: Some('M'), open_char: Some('#'), ..ReadOptions::default() };
    let read = |text: &str| format::read(text.as_bytes(), &options).unwrap().source;
    assert_eq!(read(&BLOCKS.replace('#', "M").replace(' ', "#")), load(BLOCKS).source);
    assert_eq!(
        read(&format!("# py_maze save 1\n# a remark\n{}", BLOCKS.replace('#', "*"))),
        load(BLOCKS).source
    );
}

#[test]
fn printed_output_is_read_from_between_its_other_lines() {
    let rows = "*.***\n*.* *\n*.* *\n*$..*\n***.*\n*$ .*\n***.*\n";
    let loaded = load(format!("$ py_maze -w 2 -H 3 -S\nstart\n{rows}end\nseed: 2024\ncells 35   open 13\n"));
    assert_eq!(loaded.source.puzzle, source("compat=py_maze&w=2&h=3&seed=2024&items=2").puzzle);
    assert_eq!(loaded.source.seed, Some(2024.into()));
}

#[test]
fn headings_rules_and_quoting_change_nothing() {
    let maze = "# #######\n#   #   #\n### # # #\n#     # #\n####### #\n";
    let plain = load(maze).source.puzzle;
    for title in [
        "Level one\n---------\n",
        "---------\n\n",
        "## A\n",
        "## 1\n",
        "### 12\n",
        "# Boxes\n",
        "# Boxes 2\n",
    ] {
        for gap in ["", "\n"] {
            assert_eq!(load(format!("{title}{gap}{maze}")).source.puzzle, plain, "{title:?} {gap:?}");
        }
    }
    assert_eq!(load(format!("{maze}\n---------\n")).source.puzzle, plain);
    let quoted: String = maze.lines().flat_map(|line| ["> ", line, "\n"]).collect();
    assert_eq!(load(format!("You wrote:\n{quoted}")).source.puzzle, plain);
}

#[test]
fn a_recipe_of_another_size_is_remarked_on_and_left_out() {
    let save = crate::support::text(&crate::support::source("seed=1&w=4&h=4&ends=corners"), "format=text");
    let mut lines: Vec<&str> = save.lines().collect();
    lines.drain(8..10);
    let loaded = load(lines.join("\n"));
    assert!(loaded.note.contains("Its recipe is for 4 × 4"), "{}", loaded.note);
    assert_eq!(loaded.source.recipe, None);
}
