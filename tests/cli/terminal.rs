//! The game, the animation and the progress bar, through a pseudo-terminal.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use mazewright::{Puzzle, Side};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::support::{Desk, PROGRAM, puzzle, run};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_mins(1);

fn size(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The line discipline before the program began.
    modes: String,
}

impl Terminal {
    fn start(args: &str, cols: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let modes = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(args.split_whitespace());
        command.env("TERM", "xterm");
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            child,
            keys,
            output,
            parser: vt100::Parser::new(size(rows), size(cols), 0),
            modes,
        }
    }

    fn text(&self) -> String {
        self.parser.screen().contents()
    }

    fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    #[track_caller]
    fn until(&mut self, test: impl Fn(&str) -> bool) {
        let began = std::time::Instant::now();
        while !test(&self.text()) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) if began.elapsed() < PATIENCE => self.parser.process(&bytes),
                _ => panic!("the screen stayed at:\n{}", self.text()),
            }
        }
    }

    #[track_caller]
    fn shows(&mut self, text: &str) {
        self.until(|screen| screen.contains(text));
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit code.
    #[track_caller]
    fn ends(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.modes);
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

/// The keys, out of those for up, right, down and left, that walk a maze's solution.
fn solution<'a>(puzzle: &Puzzle, keys: [&'a str; 4]) -> Vec<&'a str> {
    let side = |pair: &[u32]| -> Side { puzzle.grid().edge_between(pair[0], pair[1]).unwrap().side };
    puzzle.solution().unwrap().cells().windows(2).map(|pair| keys[side(pair).index() / 2]).collect()
}

const WASD: [&str; 4] = ["w", "d", "s", "a"];
const ARROWS: [&str; 4] = ["\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D"];
const EASY: &str = "play --compat py_maze -d easy -s 2024";

#[test]
fn a_game_is_played_to_its_summary_with_either_set_of_keys() {
    for keys in [WASD, ARROWS] {
        let mut terminal = Terminal::start(EASY, 80, 24);
        terminal.shows("*********** *\nTime 0:00   Steps 0   Hints 0");
        terminal.press(&[keys[0], keys[1], "h"].concat());
        terminal.shows("Steps 0   Hints 1");
        assert!(terminal.text().contains("*@*     *   *\n*.*** * *** *\n*...* *     *"));
        terminal.press(&solution(&puzzle("compat=py_maze&w=6&h=6&seed=2024"), keys).concat());
        assert_eq!(terminal.ends(), 0);
        let text = terminal.text();
        assert!(text.starts_with("You reached the goal.\nTime: 0:"), "{text}");
        assert!(text.ends_with("Steps: 16 (the shortest route is 16)\nHints used: 1\nseed: 2024"));
    }
}

#[test]
fn collectibles_are_tallied_and_can_be_fetched_after_the_goal() {
    let mut terminal = Terminal::start("play -w 4 -H 1 --ends 0-2 -c 99 --style block", 80, 24);
    terminal.shows("█@$$$G$$█");
    terminal.press("dd");
    terminal.shows("At the goal, with 2 collectibles left");
    assert!(terminal.text().contains("█    @$$█") && terminal.text().contains("Collected 5 of 7"));
    terminal.press("da");
    assert_eq!(terminal.ends(), 0);
    assert!(terminal.text().contains("Collectibles: 7 of 7"));
}

#[test]
fn shift_runs_and_a_game_can_be_given_up_and_restarted() {
    let mut terminal = Terminal::start(EASY, 80, 24);
    terminal.shows("Steps 0");
    terminal.press("Sg");
    terminal.shows("The dots show the way");
    assert!(terminal.text().contains("Steps 15"));
    terminal.press("r");
    terminal.shows("Steps 0");
    terminal.press("sq");
    assert_eq!(terminal.ends(), 0);
    assert!(terminal.text().starts_with("You left the maze.") && terminal.text().contains("Steps: 1 ("));
}

#[test]
fn a_large_maze_scrolls_with_the_player_and_follows_a_resize() {
    let (args, maze) = ("-w 60 -H 40 -s 1 -A prim", puzzle("w=60&h=40&seed=1&algo=prim&ends=corners"));
    let (mut terminal, printed) = (Terminal::start(&format!("play {args}"), 40, 12), run(args));
    let (keys, bottom) = (solution(&maze, WASD), printed.picture()[80]);
    terminal.shows("Steps 0");
    for (step, key) in keys[..keys.len() - 1].iter().enumerate() {
        terminal.press(key);
        terminal.shows(&format!("Steps {} ", step + 1));
        assert!(terminal.text().contains('@'), "after {step} steps:\n{}", terminal.text());
    }
    // The player is above the goal, and the window reaches two rows below and to the right edge.
    let last_rooms = format!("{}G*", &printed.picture()[79][81..119]);
    assert_eq!(terminal.text().lines().nth(9), Some(last_rooms.as_str()));

    terminal.parser.screen_mut().set_size(size(20), size(70));
    terminal.master.resize(PtySize { rows: 20, cols: 70, ..PtySize::default() }).unwrap();
    terminal.until(|screen| screen.lines().nth(17) == Some(&bottom[51..]));
    terminal.press("q");
    assert_eq!(terminal.ends(), 0);
}

#[test]
fn ctrl_c_and_a_signal_give_the_terminal_back() {
    for args in [EASY, "-a -w 30 -H 30 --seconds 60"] {
        let mut terminal = Terminal::start(args, 80, 24);
        terminal.shows("***");
        terminal.press("\x03");
        assert_eq!(terminal.ends(), 130);

        let mut terminal = Terminal::start(args, 80, 24);
        terminal.shows("***");
        let kill = format!("kill -TERM {}", terminal.child.process_id().unwrap());
        std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_ne!(terminal.ends(), 0);
    }
}

#[test]
fn an_animation_shows_the_work_and_ends_on_the_ordinary_output() {
    for (args, caption) in
        [("-A wilson", "Wilson: step"), ("--solver tremaux", "Trémaux: step"), ("-S", "Breadth-first: step")]
    {
        let args = format!("-w 20 -H 9 -s 1 {args}");
        let mut terminal = Terminal::start(&format!("{args} --animate --seconds 60"), 140, 24);
        terminal.until(|screen| screen.contains(caption) && screen.contains('@'));
        terminal.press(" ");
        assert_eq!(terminal.ends(), 0);
        assert_eq!(terminal.text(), run(&args).out.trim_end());
    }
    let mut unskipped = Terminal::start("-w 2 -H 2 -s 1 -a", 80, 24);
    assert_eq!((unskipped.ends(), unskipped.text() + "\n"), (0, run("-w 2 -H 2 -s 1").out));
}

#[test]
fn long_work_warns_and_shows_progress_until_it_is_stopped() {
    for (args, sign) in
        [("-A aldous-broder -w 1 -H 1000000 -f none", "Carving"), ("race -w 1 -H 1000000", "Measuring")]
    {
        let mut terminal = Terminal::start(args, 120, 24);
        terminal.until(|screen| screen.contains(sign) && screen.contains('%'));
        assert!(terminal.text().contains("billion steps on this grid; Ctrl-C stops it"));
        terminal.press("\x03");
        assert_ne!(terminal.ends(), 0);
    }
}

#[test]
fn what_a_terminal_cannot_show_is_refused() {
    let desk = Desk::new();
    desk.put("shut.txt", "#####\n#S#E#\n#####\n");
    let shut = format!("play -l {}", desk.path("shut.txt").display());
    for (args, code, cause) in [
        ("-f png", 2, "add --save maze.png"),
        ("book -o -", 2, "add --save maze.pdf"),
        ("play --grid hex", 2, "--link opens this one in the page"),
        (&shut, 5, "no route"),
    ] {
        let mut terminal = Terminal::start(args, 200, 24);
        assert_eq!(terminal.ends(), code, "{args}");
        assert!(terminal.text().contains(cause), "{args}");
    }
}

#[test]
fn a_chase_ends_in_being_caught_or_at_the_goal() {
    let chase = "play -w 12 -H 1 -s 1 -m chase --chase-point 20 --chase-speed";
    let mut terminal = Terminal::start(&format!("{chase} 5"), 80, 24);
    terminal.shows("Steps 0");
    terminal.press("dddddd");
    terminal.shows("X");
    terminal.shows("Caught!");
    terminal.press("q");
    assert_eq!(terminal.ends(), 0);
    assert!(
        terminal.text().starts_with("The chaser caught you.\n") && terminal.text().contains("Steps: 6 (")
    );

    let mut terminal = Terminal::start(&format!("{chase} 0"), 80, 24);
    terminal.shows("Steps 0");
    terminal.press(&"d".repeat(11));
    assert_eq!(terminal.ends(), 0);
    assert!(terminal.text().starts_with("You reached the goal.\n"));
}

#[test]
fn a_quest_is_played_to_its_summary() {
    let maze = puzzle("w=8&h=6&seed=3&algo=prim&ends=corners&mode=quest&quest-stages=2");
    let keys = |from: u32, to: u32| -> String {
        let flood = mazewright::maze::Flood::new(maze.maze(), to);
        flood.way_from(maze.maze(), from).iter().map(|edge| WASD[edge.side.index() / 2]).collect()
    };
    let mut terminal = Terminal::start("play -w 8 -H 6 -s 3 -A prim -m quest --quest-stages 2", 100, 24);
    terminal.shows("Items 0 of 2");
    assert_eq!(['#', '&'].map(|mark| terminal.text().matches(mark).count()), [2, 2]);
    terminal.press(&keys(0, maze.quest().unwrap().doors[0].0.cells().0));
    terminal.shows("Door 1 is shut");
    terminal.press("rn");
    terminal.shows("Find box 1");
    let boxes = maze.quest().unwrap().boxes.iter().map(|it| it.0.cells().0);
    let stops: Vec<u32> = [0].into_iter().chain(boxes).chain([maze.goal().cell]).collect();
    terminal.press(&stops.windows(2).map(|pair| keys(pair[0], pair[1])).collect::<String>());
    assert_eq!(terminal.ends(), 0);
    assert!(
        terminal.text().starts_with("You reached the goal.\n") && terminal.text().contains("Items: 2 of 2")
    );
}
