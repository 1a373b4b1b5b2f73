use crate::support::{run, run_with};

#[test]
fn a_bad_option_exits_2_and_names_the_cause() {
    for (args, cause) in [
        ("-w 0", "from 1"),
        ("-H -3", "from 1"),
        ("-w 99999999999", "whole number"),
        ("-w 10001 -H 10000", "100,000,000 cells"),
        ("-w 4294967295 -H 4294967295", "100,000,000 cells"),
        ("--grid polar -H 4294967295 -f none", "100,000,000 cells"),
        ("-w 10000 -H 10000 -f svg", "the limit for SVG is 1,048,576 cells"),
        ("-b 50", "50% is 0.5"),
        ("-b NaN", "from 0 to 1"),
        ("--mix -0.1", "from 0 to 1"),
        ("-c -1", "from 0"),
        ("--count 0", "from 1"),
        ("--count 2 -f png", "--save maze.png"),
        ("--count 2 -l a.txt", "cannot be used with"),
        ("--ends 0-99", "no cell 99"),
        ("--grid hex", "json, svg, png, pdf or gif"),
        ("-A classical", "json, svg, png, pdf or gif"),
        ("--grid polar -f tiled", "square grids only"),
        ("--grid hex -f svg -a", "--format gif"),
        ("--grid triangle -w 1 -f none", "at least 2 wide"),
        ("--compat py_maze -A wilson", "backtracker, prim or division"),
        ("--compat py_maze --ends centre", "always the corners"),
        ("-f svg --ink white", "both #ffffff"),
        ("book -o book.svg", "should end in .pdf"),
        ("-d easy play", "a command comes first"),
        ("-f none -o a.txt", "nothing to --save"),
        ("-f svg --ink reddish", "--ink: \"reddish\""),
        ("-f png --size 99999", "--size: \"99999\" is not a whole number from 16 to 8,192"),
        ("-f gif --seconds 0", "1..=60"),
        ("--hand left", "--solver"),
        ("book --per-page 7", "--per-page: \"7\" is not a whole number from 1 to 6"),
        ("book -w 1000 -H 1000", "the limit for a book"),
        ("race -A chartres", "possible values"),
        ("play", "needs a terminal"),
    ] {
        run(args).fails(2, cause);
    }
    run_with("-s", " ").fails(2, "1 to 200 characters");
    run_with("-s", &"x".repeat(201)).fails(2, "not 201");
}

#[test]
fn a_misspelling_suggests_the_right_word() {
    for (args, tip) in [
        ("-A prm", "'prim'"),
        ("-d esay", "'easy'"),
        ("--grid polr", "'polar'"),
        ("--solver tremo", "'tremaux'"),
        ("-f jsno", "'json'"),
        ("--style blok", "'block'"),
        ("--ends farthets", "'farthest'"),
        ("--compat pymaze", "'py_maze'"),
        ("--mask hart", "did you mean heart?"),
        ("--colectibles 3", "'--collectibles'"),
        ("book --page leter", "a4, letter or a trim size"),
        ("paly", "'play'"),
    ] {
        run(args).fails(2, tip);
    }
}

#[test]
fn what_was_typed_cannot_steer_the_terminal() {
    for args in ["", "-A", "-w", "--ends", "-l", "--mask", "--from", "-f svg --ink"] {
        let ran = run_with(args, "\x1b[2J");
        assert!(ran.err.contains("\\u{1b}[2J") && !ran.err.contains('\x1b'), "{args}: {:?}", ran.err);
    }
}

#[test]
fn every_command_has_help_whose_examples_run() {
    for command in ["", "play", "book", "race", "census", "textures"] {
        let help = run(&format!("{command} --help")).ok().out;
        let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  mazewright ")).collect();
        assert!(!examples.is_empty(), "{command}");
        for example in examples {
            run(&format!("{example} {}", if command == "play" { "--link" } else { "" })).ok();
        }
    }
    assert_eq!(run("--version").ok().out, format!("mazewright {}\n", env!("CARGO_PKG_VERSION")));
}
