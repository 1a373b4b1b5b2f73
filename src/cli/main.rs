//! The `mazewright` command: the only code that touches files and the terminal. It uses the library as any other program would.

mod args;
mod carving;
mod commands;
mod cores;
mod failure;
mod flags;
mod output;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use commands::{book, check, lab, make, play, scenarios};
use terminal::reporter;

fn main() -> ExitCode {
    let cli = match Cli::try_parse_from(args::unabbreviated(std::env::args_os())) {
        Ok(cli) => cli,
        Err(error) => return args::complain(error),
    };
    let outcome = match &cli.command {
        None => make::run(&cli.make),
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Book(args)) => book::run(args),
        Some(Command::Race(args)) => lab::race(args),
        Some(Command::Census(args)) => lab::census(args),
        Some(Command::Textures(args)) => lab::textures(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Scenarios(args)) => scenarios::run(args),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    if let Some(message) = failure.message() {
        reporter::tell(format_args!("error: {message}"));
    }
    failure.code().into()
}
