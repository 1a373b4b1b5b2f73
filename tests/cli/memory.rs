//! Each format at the corners of its limits, under a cap on memory.

use std::process::{Command, Stdio};

use crate::support::PROGRAM;

/// A format's options, its limit on cells, and the widths to try: 0 stands for a square, and a negative one for a height.
const CORNERS: &[(&str, u32, &[i32])] = &[
    ("-f stl --grid hex", 1 << 16, &[1, 2, -1, -2, 0]),
    ("-f stl --grid hex --wall 56", 1 << 16, &[1, 0]),
    ("-f stl --grid upsilon", 1 << 16, &[1, 2, 0]),
    ("-f stl --grid triangle", 1 << 16, &[2, -1, 0]),
    ("-f stl -A sidewinder", 1 << 16, &[2, -2, 0]),
    ("-f svg --outline --grid hex", 1 << 16, &[1, -2, 0]),
    ("-f svg --outline --grid hex --cell 10mm --wall 40 --kerf 1.6mm", 1 << 16, &[1]),
    ("-f svg --weave 1 -S", 1 << 20, &[0]),
    ("-f svg --inset -S -c 500000", 1 << 20, &[1, 0]),
    ("-f svg --grid hex -S -c 500000", 1 << 20, &[1, 0]),
    ("-f pdf --weave 1 -S", 1 << 20, &[0]),
    ("-f pdf --inset -S -c 500000", 1 << 20, &[-1, 0]),
    ("-f pdf --grid upsilon -S -c 500000", 1 << 20, &[0]),
    ("-f svg --wrap torus", 3 * 65_533, &[3]),
    ("-f pdf --wrap cylinder --look ribbons", 1 << 18, &[4]),
    ("-f svg --weave 1 --look solid -S -c 500000", 1 << 18, &[0]),
    ("-f png -S", 1 << 22, &[0]),
    ("-f png --size 8192 --grid hex --look ribbons", 1 << 18, &[0]),
    ("-f gif", 1 << 16, &[0]),
    ("-f text", 100_000_000, &[0]),
    ("-f json", 10_000_000, &[0]),
    ("-f steps", 1 << 20, &[1, 0]),
    ("-f tiles", 1 << 22, &[0]),
    ("-f tiled -S -c 500000", 1 << 22, &[0]),
];

/// Runs the command with a cap on its address space, in megabytes.
fn assert_fits(args: &str, megabytes: u32) {
    let script = format!("ulimit -v {}; exec \"$0\" -s 1 -q {args} -o -", megabytes * 1000);
    let output = Command::new("sh").args(["-c", &script, PROGRAM]).stdout(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn thin_outlines_and_inset_drawings_take_little_memory() {
    for args in [
        "-f stl --grid hex -w 2 -H 4000",
        "-f stl --grid hex -w 4000 -H 2",
        "-f svg --outline --grid upsilon -w 2 -H 4000",
        "-f svg --weave 1 -w 450 -H 450",
        "-f pdf --inset -w 450 -H 450",
    ] {
        assert_fits(args, 200);
    }
}

#[test]
#[ignore = "takes minutes: run it with --release"]
fn every_format_takes_under_a_gigabyte_at_its_limits() {
    for &(args, cells, widths) in CORNERS {
        for &side in widths {
            let short = if side == 0 { cells.isqrt() } else { side.unsigned_abs() };
            let (width, height) = if side < 0 { (cells / short, short) } else { (short, cells / short) };
            assert_fits(&format!("{args} -w {width} -H {height}"), 1000);
        }
    }
}
