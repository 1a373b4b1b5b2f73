//! Measurements that need a process of their own: a peer that may never end, or peak memory.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::Result;

/// Runs this program again with `args`, and gives the number that it prints, or `None` if it had to
/// be stopped at `cap`.
pub fn measure(args: &[&str], cap: Duration) -> Result<Option<f64>> {
    let mut child = Command::new(std::env::current_exe()?).args(args).stdout(Stdio::piped()).spawn()?;
    let began = Instant::now();
    while child.try_wait()?.is_none() {
        if began.elapsed() > cap {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    let mut printed = String::new();
    child.stdout.take().ok_or("no output")?.read_to_string(&mut printed)?;
    Ok(Some(printed.trim().parse().map_err(|_| format!("{} failed", args.join(" ")))?))
}

/// The most memory that a process (a number, or `self`) has held, in bytes. Linux only.
pub fn peak_bytes(process: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0)
}
