use std::io::Read;

use crate::support::{Desk, finish, run};

#[test]
fn a_text_save_is_one_that_py_maze_opens_and_the_maze_is_printed_too() {
    let desk = Desk::new();
    let ran = desk.run("-s 6 -c 3 -S --style block --ends centre -o level.sav").ok();
    assert_eq!(ran.out, run("-s 6 -c 3 -S --style block --ends centre").out);
    assert!(ran.err.contains("no route and no style") && ran.err.ends_with("saved level.sav\n"));
    let save = desk.text("level.sav");
    assert!(save.starts_with("# py_maze save 1\n# seed: 6\n"));
    let rows: Vec<&str> = save.lines().filter(|line| !line.starts_with('#')).collect();
    assert!(
        rows.len() == 23 && rows.iter().all(|row| row.len() == 19 && row.chars().all(|c| "* $".contains(c)))
    );
    assert_eq!(desk.run("-s 6 -q -o level.sav").ok().out, "");
    assert_eq!(desk.run("-s 6 -w 101 -H 100 -o level.sav").ok().out, "seed: 6\n");
}

#[test]
fn a_series_is_numbered_files_or_lines_of_json() {
    let desk = Desk::new();
    desk.run("-s 1 --count 10 -o m.svg").ok();
    desk.run("-s 1 --count 2 -o m.txt").ok();
    desk.run("-s 1 --count 3 -o m.json").ok();
    assert_eq!(desk.names().len(), 13);
    assert_eq!(desk.text("m-03.svg"), run("-s 3 -f svg").out);
    assert_eq!(desk.text("m-2.txt"), run("-s 2 -o -").out);
    assert_eq!(desk.text("m.json"), run("-s 1 --count 3 -f json").out);
}

#[test]
fn in_a_folder_names_tell_mazes_and_keys_apart_and_stay_inside_it() {
    let desk = Desk::new();
    for args in ["-f svg -o ./ --count 2 -s", "-f svg -o ./ --solve -s", "-o ./ -s"] {
        finish(desk.command(args).arg("../../<owl>"), b"").ok();
    }
    let names = desk.names();
    assert_eq!(names.len(), 4);
    assert!(names.iter().all(|name| name.starts_with("maze-backtracker-9x11-owl-")), "{names:?}");
    assert_eq!(names.iter().filter(|name| name.ends_with("-key.svg")).count(), 1);
}

#[test]
fn a_place_that_cannot_be_written_exits_4_before_any_work() {
    let desk = Desk::new();
    // This walk would take hours.
    let endless = "-A aldous-broder -w 1 -H 1000000";
    desk.run(&format!("{endless} -o nowhere/maze.txt")).fails(4, "cannot write nowhere/maze.txt");
    desk.run(&format!("{endless} -o nowhere/")).fails(4, "cannot write in nowhere/");
    desk.run(&format!("{endless} -o .")).fails(4, "cannot write .");
    assert_eq!(desk.names(), [""; 0]);
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let desk = Desk::new();
    desk.put("old.txt", "precious");
    desk.run("--ends 0-500 -o old.txt").fails(2, "no cell 500");
    desk.run("-l old.txt -o old.txt").fails(3, "old.txt");
    assert_eq!((desk.text("old.txt"), desk.names().len()), ("precious".into(), 1));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    for args in ["-w 500 -H 500", "--count 100000000", "-w 300 -H 300 -f json", "-w 300 -H 300 -f svg"] {
        let mut child = desk.command(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args}");
    }
}

#[test]
fn a_closed_pipe_does_not_stop_a_save() {
    for args in [
        "--count 50 -o set.json",
        "--count 5 --stats -o m.svg",
        "--count 5 --solver tremaux -o ./",
        "--count 5 --seed-line -o m.csv",
        "-o m.txt",
    ] {
        let (read, unread, args) = (Desk::new(), Desk::new(), format!("-s 1 {args}"));
        read.run(&args).ok();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = unread.command(&args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), unread.names()), (Some(0), read.names()), "{args}");
        assert!(read.names().iter().all(|name| read.bytes(name) == unread.bytes(name)), "{args}");
    }
}

#[test]
fn what_a_file_cannot_keep_is_said_once_even_when_quiet() {
    let desk = Desk::new();
    let ran = desk.run("-s 1 -q -c 3 --count 3 --seed-line -o m.csv").ok();
    assert_eq!(
        ran.err.matches("no room in an array of tiles for the collectibles").count(),
        1,
        "{}",
        ran.err
    );
    desk.run("-s 1 --compat py_maze --mode quest -o theirs.json").ok();
    assert!(desk.run("-l theirs.json -q -o m.txt").ok().err.contains("no room in text for the quest"));
    assert_eq!(desk.run("-l theirs.json -q -o m.json").ok().err, "seed: 1\n");
}

#[test]
fn counts_past_their_limit_are_refused() {
    for args in ["--count 100000001", "--pick hardest --of 100000001", "race --count 100000001"] {
        run(args).fails(2, "from 1 to 100,000,000");
    }
    run("--count 100000 --pick hardest --of 100000").fails(2, "too many seeds");
}

#[test]
fn a_book_warns_of_endless_work_however_the_algorithm_is_named() {
    for args in
        ["-H 900000 -A wilson", "-H 900000 --algorithms prim,wilson", "-H 60000 -A aldous-broder --grow"]
    {
        let desk = Desk::new();
        // The missing title ends the run after the warning, and before the work.
        let ran = desk.run(&format!("book -w 1 --count 2 --title-page {args}"));
        assert!(ran.err.contains("billion steps on this grid"), "{args}: {}", ran.err);
        ran.fails(2, "a title page needs a title");
    }
}

#[cfg(unix)]
mod unix {
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    use crate::support::{Desk, PROGRAM, run};

    #[test]
    fn ctrl_c_in_the_middle_of_a_save_leaves_the_old_file_and_nothing_else() {
        let desk = Desk::new();
        desk.put("old.json", "precious");
        let mut child = desk.command("--count 100000000 -o old.json").spawn().unwrap();
        // A seed is reported once its maze has been written.
        let mut seeds = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(seeds.next().unwrap().unwrap().starts_with("seed: "));
        assert_eq!(desk.names().len(), 2);
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(2));
        assert_eq!((desk.text("old.json"), desk.names().len()), ("precious".into(), 1));
    }

    #[test]
    fn a_hang_up_leaves_nothing_behind_unless_it_is_being_ignored() {
        for (setup, signals, end) in [("SIG_DFL", &["HUP"][..], 1), ("SIG_IGN", &["HUP", "TERM"], 15)] {
            let desk = Desk::new();
            // The tests may themselves run under nohup, which a shell cannot undo.
            let script = format!(
                "import os, sys; from signal import *; signal(SIGHUP, {setup}); os.execv(sys.argv[1], sys.argv[1:])"
            );
            let mut child = Command::new("python3")
                .args(["-c", &script, PROGRAM, "--count", "100000000", "-o", "m.json"])
                .current_dir(desk.path(""))
                .stdout(Stdio::piped())
                .spawn()
                .unwrap();
            let mut seeds = BufReader::new(child.stdout.take().unwrap()).lines();
            seeds.next().unwrap().unwrap();
            for signal in signals {
                Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
            }
            if cfg!(target_os = "linux") {
                assert_eq!((child.wait().unwrap().signal(), desk.names().len()), (Some(end), 0));
            } else {
                child.kill().and_then(|()| child.wait()).unwrap();
                eprintln!("skipped: only Linux says which signals are ignored");
            }
        }
    }

    #[test]
    fn a_descriptor_is_added_to_and_not_replaced() {
        let desk = Desk::new();
        for output in ["/dev/stdout >>", "/dev/fd/1 >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"] {
            desk.put("log", "precious\n");
            let script = format!("\"$0\" -s 1 -f json -o {output} log");
            assert!(
                Command::new("sh")
                    .args(["-c", &script, PROGRAM])
                    .current_dir(desk.path(""))
                    .output()
                    .unwrap()
                    .status
                    .success()
            );
            assert!(
                desk.text("log").starts_with(&format!("precious\n{}", run("-s 1 -f json").out)),
                "{output}"
            );
        }
    }

    #[test]
    fn a_dangling_link_is_followed() {
        let desk = Desk::new();
        symlink("real.txt", desk.path("link.txt")).unwrap();
        symlink("ring.txt", desk.path("ring.txt")).unwrap();
        desk.run("-s 1 -o link.txt").ok();
        desk.run("-s 1 -o ring.txt").fails(4, "circle");
        assert!(desk.path("link.txt").is_symlink() && desk.text("real.txt") == run("-s 1 -o -").out);
    }

    #[test]
    fn running_out_of_room_leaves_the_old_file_and_nothing_else() {
        let desk = Desk::new();
        desk.put("old.txt", "precious");
        for setup in ["trap '' XFSZ;", ""] {
            let script = format!("{setup} ulimit -f 1; exec \"$0\" -w 99 -H 99 -o old.txt");
            let output = Command::new("sh")
                .args(["-c", &script, PROGRAM])
                .current_dir(desk.path(""))
                .output()
                .unwrap();
            assert_eq!(output.status.code(), Some(4), "{setup}");
            assert_eq!((desk.text("old.txt"), desk.names().len()), ("precious".into(), 1));
        }
    }

    #[test]
    fn saving_keeps_a_symbolic_link_and_the_files_permissions() {
        let desk = Desk::new();
        desk.put("real.txt", "old");
        std::fs::set_permissions(desk.path("real.txt"), PermissionsExt::from_mode(0o640)).unwrap();
        symlink("real.txt", desk.path("link.txt")).unwrap();
        desk.run("-s 1 -o link.txt").ok();
        assert!(desk.path("link.txt").is_symlink());
        assert_eq!(desk.text("real.txt"), run("-s 1 -o -").out);
        assert_eq!(desk.path("real.txt").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}

#[test]
fn a_series_goes_to_one_file_of_json_lines() {
    let desk = Desk::new();
    desk.run("-s 1 --count 3 -o levels.jsonl").ok();
    assert_eq!(desk.names(), ["levels.jsonl"]);
    assert_eq!(desk.text("levels.jsonl").lines().filter(|line| line.starts_with('{')).count(), 3);
}

#[cfg(unix)]
#[test]
fn a_device_is_not_numbered() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("/dev/null", desk.path("sink")).unwrap();
    desk.run("-s 1 --count 2 -o sink").ok();
    assert_eq!(desk.names(), ["sink"]);
}

#[test]
fn a_file_that_holds_more_than_its_first_maze_is_not_saved_over() {
    let desk = Desk::new();
    desk.run("-s 1 --count 5 -o five.json").ok();
    let five = desk.text("five.json");
    desk.run("-l five.json -o ./five.json").fails(2, "holds more than this maze");
    assert_eq!(desk.text("five.json"), five);
    for (name, text) in [
        ("notes.txt", "Level one, for Monday\n# ###\n#   #\n### #\n"),
        ("game.c", "int m[3][5] = {{1,0,1,1,1}, {1,0,0,0,1}, {1,1,1,0,1}};\n"),
    ] {
        desk.put(name, text);
        desk.run(&format!("-l {name} -o {name}")).fails(2, "holds more than this maze");
        assert_eq!(desk.text(name), text);
    }
    desk.run("-l five.json -o one.json").ok();
    desk.run("-l one.json --ends centre -o one.json").ok();
}

#[test]
fn what_could_not_be_opened_or_drawn_is_refused_before_any_work() {
    let desk = Desk::new();
    for (args, cause) in [
        ("-o m.obj", ".obj is not"),
        ("-o m.DXF", ".dxf is not"),
        ("-o m.npy", ".npy is not"),
        ("-A wilson -w 1 -H 5000000 -o m.txt", "10,000,001 lines"),
        ("-A wilson -w 100000000 -H 1 -o m.txt", "too large to open again"),
        ("-A wilson -w 3 -H 1000000 -o m.png", "needs a size of at least"),
        ("-A wilson -w 3 -H 1000000 -c 99999999 -o m.tmj", "500,000 collectibles"),
    ] {
        desk.run(args).fails(2, cause);
    }
    assert_eq!(desk.names(), [""; 0]);
}
