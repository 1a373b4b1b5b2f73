//! The command line: the only code that touches files and the terminal.

mod animate;
mod args;
mod batch;
mod book;
mod carving;
mod cores;
mod export_flags;
mod failure;
mod figures;
mod files;
mod game;
mod lab;
mod links;
mod make;
mod origin;
mod output;
mod paths;
mod picking;
mod progress;
mod raw_mode;
mod reporter;
mod screen;
mod setting_flags;
mod settings;
mod signals;
mod values;
mod window;
mod writer;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};

/// Runs the `mazewright` command on the process's own arguments.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return args::complain(error),
    };
    let outcome = match &cli.command {
        None => make::run(&cli.make),
        Some(Command::Play(args)) => game::run(args),
        Some(Command::Book(args)) => book::run(args),
        Some(Command::Race(args)) => lab::race(args),
        Some(Command::Census(args)) => lab::census(args),
        Some(Command::Textures(args)) => lab::textures(args),
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    if let Some(message) = failure.message() {
        reporter::tell(format_args!("error: {message}"));
    }
    failure.code().into()
}
