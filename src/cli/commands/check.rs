//! `check`: marks a file of answers against a file of mazes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs_io::DecodeReaderBytesBuilder;
use mazewright::format::{self, MAX_FILE_BYTES, ReadOptions, Topic};
use mazewright::solve::{Answer, FaultKind};
use mazewright::text::{Keyed, counted, fixed, grouped};
use serde::{Deserialize, Serialize};

use crate::cores;
use crate::failure::{Failure, Result};
use crate::output::paths::{input_name, is_standard};
use crate::terminal::reporter::{note, tell};

#[derive(Args)]
pub struct CheckArgs {
    /// Mazes as JSON, one on each line; - is standard input
    mazes: PathBuf,
    /// An answer on each line, in the same order: {"moves": "RRDL"} or {"route": [0, 1, 2]}
    answers: PathBuf,
}

#[derive(Deserialize)]
struct Given {
    route: Option<Vec<i64>>,
    moves: Option<String>,
}

#[derive(Default, Serialize)]
struct Verdict {
    solved: bool,
    optimal: bool,
    steps: usize,
    cost: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

/// A line's number and its text.
type Line = (u64, String);

/// The lines of a file that are not blank.
fn lines(path: &Path) -> Result<impl Iterator<Item = Result<Line>>> {
    let failed = move |error| Failure::file("read", path, &error);
    let input: Box<dyn Read> =
        if is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path).map_err(failed)?) };
    let mut text = BufReader::new(
        DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(input),
    );
    let next = move || {
        let mut line = String::new();
        match text.by_ref().take(MAX_FILE_BYTES as u64).read_line(&mut line) {
            Ok(0) => None,
            Ok(MAX_FILE_BYTES) => Some(Err(Failure::Unreadable(format!(
                "a line of {} is over the limit of 512 MiB",
                input_name(path)
            )))),
            read => Some(read.map(|_| line).map_err(failed)),
        }
    };
    let numbered = std::iter::from_fn(next).zip(1..).map(|(line, number)| Ok((number, line?)));
    Ok(numbered.filter(|line| !line.as_ref().is_ok_and(|line: &Line| line.1.trim().is_empty())))
}

/// Marks an answer. Also returns anything that the user should know of its maze.
fn mark(maze: &str, answer: &str) -> Result<(Verdict, Option<String>)> {
    let loaded = format::read(maze.as_bytes(), &ReadOptions::default()).map_err(Failure::reading)?;
    let (puzzle, guess) =
        (&loaded.source.puzzle, loaded.assumptions.iter().find(|it| it.topic == Topic::Ends));
    let caveat = guess.map(|guess| format!("a maze does not name its start and goal. {}", guess.sentence));
    let caveat =
        caveat.or_else(|| puzzle.quest().map(|_| "the doors of a quest are taken to be open".to_owned()));
    let given = serde_json::from_str::<Given>(answer).ok().filter(|_| answer.trim_start().starts_with('{'));
    let Some(answer) =
        given.and_then(|given| given.route.map(Answer::Route).or(given.moves.map(Answer::Moves)))
    else {
        let reason =
            Some("the line is not a JSON object with a \"route\" of cells or a string of \"moves\"".into());
        return Ok((
            Verdict { fault: Some(FaultKind::Malformed.key()), at: Some(1), reason, ..Verdict::default() },
            caveat,
        ));
    };
    let marking = puzzle.mark(&answer);
    let verdict = Verdict {
        solved: marking.fault.is_none(),
        optimal: marking.is_optimal,
        steps: marking.walk.len(),
        cost: marking.cost,
        fault: marking.fault.as_ref().map(|fault| fault.kind.key()),
        at: marking.fault.as_ref().map(|fault| fault.at),
        reason: marking.fault.map(|fault| fault.reason),
    };
    Ok((verdict, caveat))
}

/// Refuses files with different numbers of lines, if they can be read twice.
fn count_first(args: &CheckArgs) -> Result<()> {
    if [&args.mazes, &args.answers].iter().all(|path| !is_standard(path) && path.is_file()) {
        let count = |path| lines(path)?.try_fold(0, |count, line| line.map(|_| count + 1));
        return expect_equal(count(&args.mazes)?, count(&args.answers)?);
    }
    Ok(())
}

fn expect_equal(mazes: u64, answers: u64) -> Result<()> {
    let (one, other) = (counted(mazes, "maze"), counted(answers, "answer"));
    let message = format!("they are matched by order, and there are {one} but {other}");
    if mazes == answers { Ok(()) } else { Err(Failure::Unreadable(message)) }
}

pub fn run(args: &CheckArgs) -> Result<()> {
    if is_standard(&args.mazes) && is_standard(&args.answers) {
        return Err(Failure::option("only one of the two files can be standard input"));
    }
    count_first(args)?;
    let (mut mazes, mut answers) = (lines(&args.mazes)?.peekable(), lines(&args.answers)?.peekable());
    let size = mazes.peek().and_then(|first| first.as_ref().ok()).map_or(1, |first| first.1.len() as u64 / 8);
    let pairs = std::iter::from_fn(|| Some((mazes.next_if(|_| answers.peek().is_some())?, answers.next()?)));
    let (mut out, mut told, [mut all, mut solved, mut optimal]) =
        (io::BufWriter::new(io::stdout().lock()), false, [0_u64; 3]);
    let work = |(): &mut (), (maze, answer): (Result<Line>, Result<Line>)| {
        let (number, maze) = maze?;
        mark(&maze, &answer?.1)
            .map_err(|failure| failure.about(&format!("{}, maze on line {number}", input_name(&args.mazes))))
    };
    cores::in_order(
        pairs,
        size,
        || (),
        work,
        |done| {
            let (verdict, caveat) = done?;
            caveat.filter(|_| !std::mem::replace(&mut told, true)).into_iter().for_each(note);
            (all, solved, optimal) =
                (all + 1, solved + u64::from(verdict.solved), optimal + u64::from(verdict.optimal));
            Ok(out.write_all(format::to_json(&verdict)?.as_bytes())?)
        },
    )?;
    out.flush()?;
    expect_equal(all + mazes.count() as u64, all + answers.count() as u64)?;
    let share =
        |count: u64| format!("{} ({}%)", grouped(count), fixed(100.0 * count as f64 / all.max(1) as f64, 1));
    tell(format_args!("{}: {} solved, {} optimal", counted(all, "answer"), share(solved), share(optimal)));
    Ok(())
}
