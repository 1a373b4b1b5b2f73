use mazewright::text::Keyed;
use mazewright::{Algorithm, Tiling};

use crate::support::{Desk, puzzle, run, run_with};

#[test]
fn the_printed_form_is_start_picture_end_seed() {
    let ran = run("-d easy --seed 2024 --algorithm prim").ok();
    let lines: Vec<&str> = ran.out.lines().collect();
    assert_eq!((lines.len(), lines[0], &lines[14..]), (16, "start", &["end", "seed: 2024"][..]));
    assert_eq!((lines[1], lines[13]), ("* ***********", "*********** *"));
    assert_eq!(ran.source().puzzle, puzzle("w=6&h=6&algo=prim&seed=2024&ends=corners"));
    assert_eq!(ran.err, "");
}

#[test]
fn width_and_height_each_override_a_preset() {
    for (args, size) in [
        ("", (9, 11)),
        ("-d easy", (6, 6)),
        ("--difficulty NORMAL", (9, 11)),
        ("-d hard", (16, 20)),
        ("-d hard --width 3", (3, 20)),
        ("--height 2 -d easy", (6, 2)),
        ("-w 1 -H 1", (1, 1)),
    ] {
        let ran = run(args).ok();
        assert_eq!((ran.picture()[0].len(), ran.picture().len()), (2 * size.0 + 1, 2 * size.1 + 1), "{args}");
    }
}

#[test]
fn each_option_makes_the_maze_of_the_same_setting_in_a_link() {
    let mut cases: Vec<(String, String)> = [
        ("--braid", "braid=100"),
        ("-b 0.375", "braid=37.5"),
        ("-b -c 7", "braid=100&items=7"),
        ("--collectibles 1000", "items=1000"),
        ("-A growing-tree --mix 0.25", "algo=growing-tree&mix=25"),
        ("--ends farthest", "ends=farthest"),
        ("--ends centre", "ends=centre"),
        ("--ends 40-3", "ends=40-3"),
        ("--mask heart", "mask=heart"),
        ("--grid sigma", "grid=hex"),
    ]
    .map(|(args, query)| (args.into(), query.into()))
    .into();
    cases.extend(Algorithm::keys().iter().map(|key| (format!("-A {key}"), format!("algo={key}"))));
    cases.extend(Tiling::keys().iter().map(|key| (format!("--grid {key}"), format!("grid={key}"))));
    for (args, query) in cases {
        let made = run(&format!("-s owl -f json {args}")).ok().source().puzzle;
        assert_eq!(made, puzzle(&format!("w=9&h=11&ends=corners&seed=owl&{query}")), "{args}");
    }
}

#[test]
fn a_fresh_seed_is_reported_and_makes_the_maze_again() {
    let first = run("").ok();
    let seed = first.out.lines().last().unwrap().strip_prefix("seed: ").unwrap();
    assert_eq!(run_with("-s", seed).ok().out, first.out);
}

#[test]
fn seeds_are_any_text_and_cannot_steer_the_terminal() {
    assert_eq!(run("-s 007").out, run("-s 7").out);
    assert!(run("-s -7").ok().out.ends_with("seed: -7\n"));
    assert!(run_with("-s", " héllo wörld ").ok().out.ends_with("seed: héllo wörld\n"));
    assert!(run_with("-s", "a\x1b[2J\nb").ok().out.ends_with("seed: a\\u{1b}[2J\\u{a}b\n"));
}

#[test]
fn the_seed_goes_to_standard_error_where_the_output_is_data() {
    for args in ["-q", "-f json", "-f svg", "-f png", "-o -", "--link"] {
        let ran = run(&format!("-s 5 {args}")).ok();
        assert_eq!(ran.err, "seed: 5\n", "{args}");
        assert!(!ran.out.lines().any(|line| line == "seed: 5"), "{args}");
    }
    assert_eq!(run("-s 5 --quiet").out + "seed: 5\n", run("-s 5").out);
    assert_eq!(run("-s 5 -f none").ok().out, "seed: 5\n");
}

#[test]
fn a_style_changes_only_the_walls() {
    let plain = run("-s 1 -S -c 3 --style ascii").ok().out;
    assert_eq!(run("-s 1 -S -c 3 --style box").out, plain.replace('*', "┼"));
    assert_eq!(run("-s 1 -S -c 3 --style block").out, plain.replace('*', "█"));
}

#[test]
fn ends_that_are_not_doors_are_lettered() {
    let ran = run("-w 5 -H 5 -s 1 --ends 6-18").ok();
    assert_eq!((ran.picture()[3].find('S'), ran.picture()[7].find('G')), (Some(3), Some(7)));
}

#[test]
fn a_series_counts_on_from_its_seed() {
    for (args, seeds) in [("-s 9", ["9", "10", "11"]), ("-s owl", ["owl", "owl-2", "owl-3"])] {
        for format in ["-f text", "-f json", "-f text -A unicursal"] {
            let singly = seeds.map(|seed| run(&format!("-s {seed} {format}")).out).concat();
            assert_eq!(run(&format!("{args} --count 3 {format}")).ok().out, singly);
        }
    }
    assert_eq!(run("--count 4 -f json").out.lines().count(), 4);
}

#[test]
fn a_mask_file_gives_the_size_unless_one_is_named() {
    let desk = Desk::new();
    desk.put("u.txt", "#..#\n#..#\n####\n");
    let exact = desk.run("--mask u.txt -f json").ok().source().puzzle;
    assert_eq!(exact.grid().cells().collect::<Vec<_>>(), [0, 3, 4, 7, 8, 9, 10, 11]);
    let doubled = desk.run("--mask u.txt -w 8 -f json").ok().source().puzzle;
    assert_eq!((doubled.grid().height(), doubled.grid().cell_count()), (6, 32));

    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, 4, 3).write_header().unwrap();
    encoder.write_image_data(&[0, 255, 255, 0, 0, 255, 255, 0, 0, 0, 0, 0]).unwrap();
    encoder.finish().unwrap();
    desk.put("u.png", picture);
    assert_eq!(desk.run("--mask u.png -s 1").ok().out, desk.run("--mask u.txt -s 1").out);

    desk.put("apart.txt", "##..##\n");
    assert!(desk.run("--mask apart.txt").ok().err.contains("2 separate pieces"));
}

#[test]
fn py_mazes_seeds_give_its_saves_byte_for_byte() {
    for (args, save) in [
        ("-d easy -s 2024 -c 4", include_str!("../fixtures/py_maze/collectibles.txt")),
        ("-d easy -s 2024 -A prim", include_str!("../fixtures/py_maze/prim.txt")),
        ("-d easy -s 2024 -A division", include_str!("../fixtures/py_maze/division.txt")),
        ("-d easy -s 2024 --braid", include_str!("../fixtures/py_maze/braid.txt")),
    ] {
        assert_eq!(run(&format!("--compat py_maze {args} -o -")).ok().out, save, "{args}");
        assert_ne!(run(args).picture(), save.lines().skip(2).collect::<Vec<_>>(), "{args}");
    }
    let words = run_with("--compat py_maze -o - -s", "héllo wörld").ok();
    assert_eq!(words.out, include_str!("../fixtures/py_maze/word-seed.txt"));
}

#[test]
fn with_compat_the_json_is_py_mazes() {
    for args in ["--compat py_maze -d easy -s 2024", "--from compat=py_maze&w=6&h=6&seed=2024"] {
        let json = run(&format!("{args} -f json -S")).ok().json();
        assert_eq!((&json["py_maze"], &json["seed"]), (&1.into(), &2024.into()));
        assert_eq!(json["solution"].as_array().unwrap().len(), 35);
    }
}

#[test]
fn an_option_with_no_effect_gets_a_note() {
    for (args, note) in [
        ("--mix 0.2", "--mix does not alter any algorithm but growing-tree"),
        ("-A unicursal -b --ends centre", "--braid and --ends do not alter a labyrinth"),
        ("-A chartres -w 5 -f none", "--width does not alter this labyrinth"),
        ("--grid polar -w 5 -f none", "--height counts its rings"),
        ("--size 20", "the format text has no use for --size"),
        ("-f svg --page letter --style box", "the format svg has no use for --page and --style"),
        ("--solver flood --hand right", "only the wall follower"),
        ("--wall-char x", "are for reading with --load"),
        ("--animate", "--animate needs a terminal"),
    ] {
        assert!(run(args).ok().err.contains(note), "{args}");
    }
    assert_eq!(run("-s 1 --animate").out, run("-s 1").out);
}

#[test]
fn a_picked_maze_is_the_extreme_of_its_seeds_and_its_seed_alone_makes_it_again() {
    let json = |more: &str| -> Vec<serde_json::Value> {
        run(&format!("-d hard -f json {more}"))
            .ok()
            .out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    };
    let efforts: Vec<u64> =
        json("--seed 5 --count 40").iter().map(|maze| maze["stats"]["effort"].as_u64().unwrap()).collect();
    for which in ["easiest", "hardest"] {
        let picked = json(&format!("--seed 5 --pick {which} --of 20 --count 2"));
        for (maze, own) in picked.iter().zip(efforts.chunks(20)) {
            assert_eq!(
                maze["stats"]["effort"].as_u64(),
                if which == "easiest" { own.iter().min() } else { own.iter().max() }.copied()
            );
            assert_eq!(json(&format!("--seed {}", maze["seed"].as_str().unwrap()))[0], *maze);
        }
    }
}

#[test]
fn py_mazes_abbreviations_and_fractions_are_taken() {
    let whole =
        run("--difficulty hard --collectibles 2 --seed 3 --mode chase --chase-point 61 --format json");
    let short = run("--diff hard --co=2 --se 3 --m chase --chase-p 60.5 --f json");
    assert_eq!(short.ok().json(), whole.ok().json());
    run("--s 3").fails(2, "--s");
}
