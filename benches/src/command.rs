//! The command, by the wall clock: on two cores against one, and a GIF against its PNG.

use std::process::{Command, Stdio};
use std::time::Instant;

use crate::{Result, table};

/// The fewest seconds that each of some commands takes on a number of threads. They take turns.
fn best<const N: usize>(program: &str, runs: [(&str, &str); N]) -> Result<[f64; N]> {
    let mut best = [f64::INFINITY; N];
    for _ in 0..5 {
        for (&(args, threads), best) in runs.iter().zip(&mut best) {
            let (mut command, began) = (Command::new(program), Instant::now());
            command.args(args.split(' ')).env("RAYON_NUM_THREADS", threads);
            if !command.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success() {
                return Err(format!("{args} failed").into());
            }
            *best = best.min(began.elapsed().as_secs_f64());
        }
    }
    Ok(best)
}

pub fn report(program: &str) -> Result<()> {
    table::begin("Two cores against one (target: 1.7×)", &["Command", "One (s)", "Two (s)", "Ratio"]);
    for args in [
        "-s 1 -w 16 -H 16 --count 10000 -f json --solve",
        "-s 1 -w 200 -H 200 --count 300",
        "-s 1 -w 30 -H 30 --count 20000 -f npz",
        "census -s 1 -A wilson --count 300000",
        "textures -s 1 -w 100 -H 100",
        "race -s 1 --count 10000",
    ] {
        let [one, two] = best(program, [(args, "1"), (args, "2")])?;
        table::row(&[format!("`{args}`"), format!("{one:.2}"), format!("{two:.2}"), format!("{:.2}×", one / two)]);
    }
    let [gif, png] = best(program, [("-s 1 -w 256 -H 256 -f gif", "1"), ("-s 1 -w 256 -H 256 -f png", "1")])?;
    println!("\nA 256 × 256 GIF takes {gif:.1} s, and its PNG {png:.2} s.");
    Ok(())
}
