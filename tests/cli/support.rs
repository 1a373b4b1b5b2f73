use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use mazewright::link::Link;
use mazewright::{MAX_CELLS, Puzzle, Seed, Source, format};
use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mazewright");

/// How a run ended.
pub struct Ran {
    pub code: Option<i32>,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self
    }

    /// Checks that it failed with `code`, printed nothing, and said `cause`.
    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (Some(code), ""), "{}", self.err);
        assert!(self.err.contains(cause), "{cause:?} is not in {:?}", self.err);
    }

    /// The rows between `start` and `end`.
    pub fn picture(&self) -> Vec<&str> {
        self.out
            .lines()
            .skip_while(|&line| line != "start")
            .skip(1)
            .take_while(|&line| line != "end")
            .collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// The maze on standard output.
    pub fn source(&self) -> Source {
        format::read(&self.bytes, &format::ReadOptions::default()).unwrap().source
    }
}

/// An empty folder to run in.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.bytes(name)).into_owned()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The command with `args`, which are split at spaces, and all three streams piped.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args.split_whitespace()).current_dir(self.0.path()).env_remove("MAZEWRIGHT_SITE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        finish(&mut self.command(args), b"")
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
    Ran { code: output.status.code(), bytes: output.stdout, out, err }
}

pub fn run(args: &str) -> Ran {
    Desk::new().run(args)
}

/// Runs with one more argument, which may hold anything.
pub fn run_with(args: &str, last: &str) -> Ran {
    let desk = Desk::new();
    finish(desk.command(args).arg(last), b"")
}

pub fn fed(args: &str, input: impl AsRef<[u8]>) -> Ran {
    let desk = Desk::new();
    finish(&mut desk.command(args), input.as_ref())
}

/// The library's maze for a link.
pub fn puzzle(query: &str) -> Puzzle {
    Link::parse(query, Seed::from(0), MAX_CELLS).unwrap().recipe.build().unwrap()
}
