//! What programs and links written against a release rely on. Each list is added to, never changed.
//!
//! The manual's Rust is held by its examples, the npm package's types are held by `npm.ts`, and mazes and their steps by `tests/digests`.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]
#![allow(clippy::unwrap_used)]

use std::process::Command;

use mazewright::Seed;
use mazewright::link::Link;
use mazewright::recipe::MAX_PAGE_CELLS;

/// Each line of `flags.txt` is a command, an option's names, its value if it takes one, and its choices.
#[test]
fn every_released_flag_is_still_taken() {
    for line in include_str!("flags.txt").lines() {
        let words: Vec<&str> = line.split(' ').collect();
        let command = Some(words[0]).filter(|&command| command != "mazewright");
        // Options are checked in order, so an unknown one at the end is reached only if the rest are fine.
        let error = |arguments: &[&str]| {
            let mut program = Command::new(env!("CARGO_BIN_EXE_mazewright"));
            let output = program.args(command).args(arguments).arg("--the-end").output().unwrap();
            (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
        };
        let is_taken =
            |arguments: &[&str]| error(arguments).is_none_or(|text| text.contains("'--the-end' found"));
        for name in words[1].split(',') {
            let choices = words.get(3).map_or(if name == "--ends" { "0-1" } else { "1" }, |choices| choices);
            for choice in choices.split('|').filter(|_| words.len() > 2) {
                let joined = format!("{name}={choice}");
                assert!(is_taken(&[&joined]), "{line}: {:?}", error(&[&joined]));
            }
            assert!(words.get(2) == Some(&"VALUE") || is_taken(&[name]), "{line}: {:?}", error(&[name]));
        }
    }
}

/// Each line of `links.txt` is a query, and the link that it stands for.
#[test]
fn every_released_link_key_means_what_it_did() {
    for (query, meaning) in include_str!("links.txt").lines().map(|line| line.split_once(' ').unwrap()) {
        let link = Link::parse(query, Seed::from(0), MAX_PAGE_CELLS);
        assert_eq!(link.map(|link| link.to_string()).as_deref(), Ok(meaning), "{query}");
    }
}
