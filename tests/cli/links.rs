use crate::support::{Desk, fed, finish, puzzle, run, run_with};

fn link(args: &str) -> String {
    run(&format!("{args} --link")).ok().out.trim_end().to_owned()
}

#[test]
fn from_makes_the_pages_maze_with_the_pages_defaults() {
    let query = "grid=hex&algo=wilson&seed=a%20b&braid=20&items=3";
    let ran = run_with("-f json --from", &format!("https://example.org/m/?{query}&view=play&t=end")).ok();
    assert_eq!(ran.source().puzzle, puzzle(query));
    let changed = run("--from ?w=5&seed=1&algo=prim -s 2 -H 4 -f json").ok();
    assert_eq!(changed.source().puzzle, puzzle("w=5&h=4&seed=2&algo=prim"));
}

#[test]
fn a_commands_link_makes_the_same_maze() {
    for args in
        ["-s 1", "-s é&=# -A growing-tree --mix 0.123 -b 0.5 -c 2 --mask star", "-s 1 --compat py_maze"]
    {
        assert_eq!(run_with("--from", &link(args)).ok().out, run(args).out, "{args}");
    }
}

#[test]
fn a_link_says_what_the_command_does() {
    for (args, ending) in [
        ("", "&view=carve&t=end"),
        ("-S", "&view=carve&show=solution&t=end"),
        ("-a", "&view=carve"),
        ("--solver wall-follower --hand right -a", "&view=solve&solver=wall-follower&hand=right"),
        ("play --grid hex", "&view=play"),
        ("race --vs prim,eller", "&view=race&vs=prim,eller"),
        ("census -w 2 -H 2", "&view=lab&lab=census-2"),
        ("textures", "&view=lab&lab=textures"),
    ] {
        assert!(link(args).ends_with(ending), "{args}");
    }
}

#[test]
fn the_site_comes_from_the_option_then_the_environment() {
    assert!(link("").starts_with("http://localhost:8080/?v=1&"));
    let desk = Desk::new();
    let with = |args| finish(desk.command(args).env("MAZEWRIGHT_SITE", "https://a.example/"), b"").ok().out;
    assert!(with("--link").starts_with("https://a.example/?v=1&"));
    assert!(with("--link --site https://b.example/m/?old#top").starts_with("https://b.example/m/?v=1&"));
}

#[test]
fn a_loaded_maze_rides_in_its_link_unless_its_recipe_makes_it() {
    let save = run("-s 1 -o -").out;
    assert_eq!(fed("-l - --link", &save).ok().out.trim_end(), link("-s 1"));

    for file in [save.replace("seed=1", "seed=2"), run("-s 1").out] {
        let address = fed("-l - --link", &file).ok().out;
        assert!(address.contains("&maze="));
        assert_eq!(run_with("--from", &address).ok().picture(), fed("-l -", &file).picture());
    }
    fed("-l - --link", run("-w 200 -H 200").out).fails(2, "open the file in the page instead");
}

#[test]
fn links_that_would_not_work_are_refused() {
    run("--link -w 3000 -H 3000").fails(2, "4,194,304");
    run("--link --ends 0-500").fails(2, "no cell 500");
    run("--from owl").fails(2, "names no maze");
    run("--from ?algo=prm&seed=1").fails(2, "--from: algo: \"prm\" is not");
    run("--from ?v=4&seed=1").fails(2, "later");
    run("--from ?maze=zzz").fails(3, "damaged");
    run("book --from ?maze=zzz").fails(2, "needs a recipe");
    assert!(run("--from ?w=4").ok().err.contains("no seed"));
}
