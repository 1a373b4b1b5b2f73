//! Data sets: many mazes, with no repeats.

use std::collections::BTreeSet;

use crate::support::{Desk, finish, run};

#[test]
fn unique_skips_repeats_and_each_seed_still_makes_its_maze() {
    let batch = "-w 3 -H 3 -A wilson -s 1 -f json --fields passages -q --seed-line";
    let distinct = |out: &str| out.lines().collect::<BTreeSet<_>>().len();
    let (plain, unique) =
        (run(&format!("{batch} --count 192")).ok(), run(&format!("{batch} --count 192 --unique")).ok());
    assert_eq!((plain.err.as_str(), distinct(&plain.out) < 150), ("seeds: 1 to 192\n", true));
    assert_eq!((distinct(&unique.out), unique.err.lines().count()), (192, 1));
    let last = unique.err.split_whitespace().last().unwrap();
    let alone = run(&format!("-w 3 -H 3 -A wilson -s {last} -f json --fields passages -q")).ok();
    assert!(unique.out.ends_with(&alone.out));
}

#[test]
fn unique_says_when_there_are_too_few_and_writes_nothing() {
    run("-w 3 -H 3 -f json --count 193 --unique").fails(2, "this grid has only 192 mazes, not 193");
    run("-w 3 -H 3 -A binary-tree -f json --count 17 --unique").fails(2, "made only 16 different mazes");
}

#[test]
fn any_number_of_threads_gives_the_same_output() {
    let desk = Desk::new();
    for args in [
        "-s owl --count 70 --solver tremaux --stats",
        "-s 1 --count 70 -f json -A unicursal",
        "census -s 1 --count 3000",
        "textures -s 1 -w 6 -H 6 --count 5",
        "textures -s 1 --growth --count 1",
        "race -s 1 --count 40 --vs wilson,prim",
    ] {
        let [one, three] =
            ["1", "3"].map(|threads| finish(desk.command(args).env("RAYON_NUM_THREADS", threads), b"").ok());
        assert_eq!((one.out, one.err), (three.out, three.err), "{args}");
    }
}

#[test]
fn pebbles_of_another_seed_are_no_repeat() {
    let made =
        run("--grid voronoi -s 1 -w 2 -H 2 -f json --fields pattern --count 40 --unique --seed-line -q").ok();
    assert!(made.err.contains("seeds: 1 to 40"), "{}", made.err);
}
