//! The commands, and what the help says of them. Each command's options are beside its code.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};
use mazewright::text::printable;

use crate::commands::book::BookArgs;
use crate::commands::check::CheckArgs;
use crate::commands::lab::{CensusArgs, RaceArgs, TexturesArgs};
use crate::commands::make::MakeArgs;
use crate::commands::play::PlayArgs;
use crate::commands::scenarios::ScenariosArgs;

const EXAMPLES: &str = "\
Examples:
  mazewright -d easy --seed 2024 --solve
  mazewright -w 30 -H 12 --algorithm wilson --braid 0.5 --stats
  mazewright --grid hex --mask heart -w 40 -H 40 --save heart.svg
  mazewright --seed owl --count 10 --format json
  mazewright --compat py_maze --seed winter
  mazewright book --count 20 --per-page 2 --title Mazes --save book.pdf
  mazewright race -A aldous-broder --vs wilson --count 100

Exit codes: 0 fine, 2 bad option, 3 not a readable maze, 4 file error, 5 no route.";

/// Make, solve, print and play mazes. With no command, it makes a maze and prints it.
#[derive(Parser)]
#[command(name = "mazewright", version, after_help = EXAMPLES, max_term_width = 110)]
#[command(args_conflicts_with_subcommands = true, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub make: MakeArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Walk a maze in the terminal
    #[command(after_help = "Keys: arrows or WASD move, and with Shift run to the next junction; h hints, \
                            n asks the guide, r restarts, g gives up, q quits.\n\nExample:\n  mazewright play -d hard --collectibles 5")]
    Play(PlayArgs),
    /// Make a PDF of numbered mazes with their answers at the back
    #[command(after_help = "Example:\n  mazewright book --count 20 --per-page 2 --grow --save book.pdf")]
    Book(BookArgs),
    /// Count the steps that algorithms take, over many seeds
    #[command(after_help = "Example:\n  mazewright race -A aldous-broder --vs wilson,kruskal --format csv")]
    Race(RaceArgs),
    /// Count how often an algorithm makes each possible maze of a tiny grid
    #[command(after_help = "Example:\n  mazewright census -A wilson -w 2 -H 3")]
    Census(CensusArgs),
    /// Measure the mazes of every algorithm
    #[command(after_help = "Example:\n  mazewright textures -w 30 -H 30 --count 5")]
    Textures(TexturesArgs),
    /// Mark answers to mazes, such as a model's, and print a line of JSON for each
    #[command(after_help = "Example:\n  mazewright check mazes.jsonl answers.jsonl")]
    Check(CheckArgs),
    /// Run a search on a MovingAI benchmark, and print its costs beside the published ones as CSV
    #[command(after_help = "Example:\n  mazewright scenarios arena.map arena.map.scen --solver jps")]
    Scenarios(ScenariosArgs),
}

/// py_maze's long options. py_maze accepts any prefix that only one of them has.
const PY_MAZE_OPTIONS: &str = "algorithm animate braid chase-point chase-speed collectibles difficulty format height help \
                               load mode open-char quest-stages quiet save seed solve stats version wall-char width";

/// Expands each abbreviation of a py_maze option in the arguments: `--diff` becomes `--difficulty`.
///
/// clap can infer options too, but among all of ours, so that `--co` and `--st` would be ambiguous.
pub fn unabbreviated(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let spelt_out = |argument: &str| {
        let rest = argument.strip_prefix("--")?;
        let (name, value) = rest.split_at(rest.find('=').unwrap_or(rest.len()));
        let mut meant = PY_MAZE_OPTIONS.split(' ').filter(|option| option.starts_with(name));
        let option = meant.next().filter(|&option| option != name && meant.next().is_none())?;
        let is_ours = Cli::command().get_arguments().any(|ours| ours.get_long() == Some(name));
        (!is_ours).then(|| format!("--{option}{value}").into())
    };
    arguments.map(move |argument| argument.to_str().and_then(spelt_out).unwrap_or(argument))
}

/// Prints clap's error, or the help or version text that clap reports as an error.
pub fn complain(mut error: clap::Error) -> ExitCode {
    // clap echoes the user's input unescaped, which could send control sequences to the terminal.
    let typed: Vec<_> = error
        .context()
        .filter_map(|(kind, value)| match value {
            ContextValue::String(text) => Some((kind, printable(text))),
            _ => None,
        })
        .collect();
    for (kind, text) in typed {
        error.insert(kind, ContextValue::String(text));
    }
    let _ = error.print();
    if error.kind() == ErrorKind::ArgumentConflict && error.get(ContextKind::InvalidSubcommand).is_some() {
        crate::terminal::reporter::tell("tip: a command comes first, and its options after it");
    }
    (error.exit_code() as u8).into()
}
