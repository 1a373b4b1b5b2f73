//! Peak memory: of carving and measuring, and of the command at its size limit.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use mazewright::{Algorithm, Tiling};
use mazewright::text::Keyed;

use crate::{Result, child, ours};
use crate::table::{figure, judged, self};

const SIDE: u32 = 2000;
const UNKNOWN: &str = "peak memory is read from /proc, which only Linux has";

/// In a child: how far carving, placing the farthest ends and measuring raise the peak, a cell.
pub fn trial(algorithm: Algorithm, grid: Tiling) -> Result<f64> {
    let before = child::peak_bytes("self").ok_or(UNKNOWN)?;
    let stats = ours::recipe(algorithm, grid, SIDE, 1).build()?.stats();
    Ok((child::peak_bytes("self").ok_or(UNKNOWN)? - before) / f64::from(stats.cells))
}

pub fn report(algorithms: &[Algorithm]) -> Result<()> {
    if child::peak_bytes("self").is_none() {
        println!("\nSkipped: {UNKNOWN}.");
        return Ok(());
    }
    let title = "Peak memory of carving plus stats at four million cells (bytes a cell)";
    let grids: Vec<&str> = Tiling::ALL.iter().filter(|grid| grid.has_rows()).map(|grid| grid.key()).collect();
    table::begin(title, &[&["Algorithm"], &grids[..], &["Target"]].concat());
    for &algorithm in algorithms {
        let target = if algorithm == Algorithm::Kruskal { 24.0 } else { 16.0 };
        let mut row = vec![algorithm.about().name.to_owned()];
        for &grid in &grids {
            let bytes = child::measure(&["--peak", algorithm.key(), grid], Duration::from_secs(600))?;
            row.push(bytes.map_or("stopped".into(), |bytes| judged(bytes, "", bytes <= target)));
        }
        row.push(target.to_string());
        table::row(&row);
    }
    Ok(())
}

/// Runs the `mazewright` at `command` on the largest maze, reading its text from a pipe.
pub fn largest(command: &str) -> Result<()> {
    let columns = ["Options", "First byte (s)", "Last byte (s)", "Text (MB)", "Peak (MB)", "Bytes a cell"];
    table::begin("The command at 10,000 × 10,000", &columns);
    for extra in [&[][..], &["--stats", "--solve"]] {
        let args = [&["-w", "10000", "-H", "10000", "-s", "1"], extra].concat();
        let began = Instant::now();
        let mut process = Command::new(command).args(&args).stdout(Stdio::piped()).spawn()?;
        let mut text = process.stdout.take().ok_or("no output")?;
        let (mut buffer, mut bytes, mut first, mut peak) = (vec![0; 1 << 16], 0, None, 0.0);
        // The peak can be read only while the process lives, which it does until its text is taken.
        while let read @ 1.. = text.read(&mut buffer)? {
            first.get_or_insert_with(|| began.elapsed());
            peak = child::peak_bytes(&process.id().to_string()).unwrap_or(peak);
            bytes += read;
        }
        if !process.wait()?.success() {
            return Err(format!("{command} {} failed", args.join(" ")).into());
        }
        table::row(&[
            format!("`{}`", args.join(" ")),
            figure(first.unwrap_or_default().as_secs_f64()),
            figure(began.elapsed().as_secs_f64()),
            figure(bytes as f64 / 1e6),
            figure(peak / 1e6),
            judged(peak / 1e8, "", peak <= 16e8),
        ]);
    }
    Ok(())
}
