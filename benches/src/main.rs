//! The native benchmarks. `docs/performance.md` describes the method.

mod child;
mod clock;
mod command;
mod grids;
mod growth;
mod memory;
mod ours;
mod pebbles;
mod peers;
mod readers;
mod search;
mod table;
mod tight;

use std::process::ExitCode;

use mazewright::{Algorithm, Tiling};
use mazewright::text::Keyed;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Section = (&'static str, fn(&[Algorithm]) -> Result<()>);

const SECTIONS: &[Section] = &[
    ("peers", peers::report),
    ("loops", tight::report),
    ("grids", grids::report),
    ("pebbles", pebbles::report),
    ("growth", growth::carvers),
    ("measures", growth::measures),
    ("readers", readers::report),
    ("search", search::report),
    ("memory", memory::report),
];

const USAGE: &str =
    "usage: mazewright-benches [SECTION...] [ALGORITHM...] [--cli PATH_TO_MAZEWRIGHT] | --json";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match args.iter().map(String::as_str).collect::<Vec<_>>().as_slice() {
        ["--json"] => pace(),
        [mode @ ("--peer" | "--peak"), algorithm, setting] => trial(mode, algorithm, setting),
        words => tables(words),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Prints the named sections for the named algorithms; with none named, all.
fn tables(words: &[&str]) -> Result<()> {
    let (mut sections, mut algorithms, mut command, mut only_largest) = (vec![], vec![], None, false);
    let (first, mut words) = (words.first().copied().unwrap_or_default(), words.iter());
    while let Some(&word) = words.next() {
        let algorithm = Algorithm::MAZES.iter().find(|algorithm| algorithm.key() == word);
        match (word, SECTIONS.iter().find(|section| section.0 == word), algorithm) {
            ("--cli", ..) => command = Some(*words.next().ok_or(USAGE)?),
            ("largest" | "command", ..) => only_largest = true,
            (_, Some(section), _) => sections.push(*section),
            (_, _, Some(algorithm)) => algorithms.push(*algorithm),
            _ => {
                let names: Vec<_> = SECTIONS.iter().map(|section| section.0).collect();
                return Err(format!("{USAGE}\nsections: {}, largest and command (need --cli)", names.join(", ")).into());
            }
        }
    }
    if let ("command", Some(command)) = (first, command) {
        return command::report(command);
    }
    if only_largest && command.is_none() {
        return Err(USAGE.into());
    }
    for (_, report) in if sections.is_empty() && !only_largest { SECTIONS } else { &sections } {
        report(if algorithms.is_empty() { Algorithm::MAZES } else { &algorithms })?;
    }
    command.map_or(Ok(()), |command| memory::largest(command).and_then(|()| command::report(command)))
}

/// Nanoseconds a step of each algorithm's whole run at 1000 by 1000 with seed 1, to set beside wasm.
fn pace() -> Result<()> {
    let job = |&algorithm: &Algorithm| -> clock::Job {
        Box::new(move |_| ours::carve(&ours::recipe(algorithm, Tiling::Square, 1000, 1), u64::MAX))
    };
    let times = clock::best_of(Algorithm::MAZES.iter().map(job).collect());
    let entries: Vec<String> = Algorithm::MAZES
        .iter()
        .zip(times)
        .map(|(algorithm, time)| format!("\"{}\": {time:.2}", algorithm.key()))
        .collect();
    println!("{{{}}}", entries.join(", "));
    Ok(())
}

/// One measurement on behalf of a parent process.
fn trial(mode: &str, algorithm: &str, setting: &str) -> Result<()> {
    let algorithm = Algorithm::from_key(algorithm)?;
    let figure = match mode {
        "--peer" => peers::trial(algorithm, setting.parse()?)?,
        _ => memory::trial(algorithm, Tiling::from_key(setting)?)?,
    };
    println!("{figure}");
    Ok(())
}
