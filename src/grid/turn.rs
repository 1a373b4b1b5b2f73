//! Angles, measured in turns clockwise from twelve o'clock.
//!
//! A mask on a polar grid depends on where cells lie, so these reach the maze itself. They use only
//! arithmetic that IEEE 754 defines to the bit, which no platform or library update can change.

use std::f64::consts::TAU;

use kurbo::Vec2;

/// The unit vector at `turn`, with y pointing down.
pub(crate) fn direction(turn: f64) -> Vec2 {
    let quarter = (turn * 4.0 + 0.5).floor();
    let x = (turn - quarter / 4.0) * TAU;
    let (mut sin, mut cos) = (1.0, 1.0);
    for n in [12.0, 10.0, 8.0, 6.0, 4.0, 2.0] {
        sin = 1.0 - sin * (x * x * (1.0 / (n * (n + 1.0))));
        cos = 1.0 - cos * (x * x * (1.0 / (n * (n - 1.0))));
    }
    sin *= x;
    match quarter as i64 & 3 {
        0 => Vec2::new(sin, -cos),
        1 => Vec2::new(cos, sin),
        2 => Vec2::new(-sin, cos),
        _ => Vec2::new(-cos, -sin),
    }
}

/// The turn at which `vector` points, in `0..1`, to within 1e-8.
#[inline]
pub(crate) fn turn_of(vector: Vec2) -> f64 {
    // Abramowitz and Stegun, formula 4.4.49, highest power first.
    const ATAN: [f64; 9] = [
        0.002_866_225_7,
        -0.016_165_736_7,
        0.042_909_613_8,
        -0.075_289_640_0,
        0.106_562_639_3,
        -0.142_088_994_4,
        0.199_935_508_5,
        -0.333_331_452_8,
        1.0,
    ];
    let (across, up) = (vector.x.abs(), vector.y.abs());
    let steep = across > up;
    let ratio = if steep { up / across } else { across / (up + f64::MIN_POSITIVE) };
    let small = ATAN.iter().fold(0.0, |sum, term| sum * (ratio * ratio) + term) * ratio * (1.0 / TAU);
    let quarter = if steep { 0.25 - small } else { small };
    let half = if vector.y > 0.0 { 0.5 - quarter } else { quarter };
    if vector.x < 0.0 { 1.0 - f64::EPSILON - half } else { half }
}

/// The length of a vector. `Vec2::hypot` would call into the platform's maths library.
#[inline]
pub fn length(vector: Vec2) -> f64 {
    vector.hypot2().sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_agree_with_the_standard_library() {
        for turn in (0..1000).map(|n| f64::from(n) / 1000.0) {
            let (sin, cos) = (turn * TAU).sin_cos();
            assert!(length(direction(turn) - Vec2::new(sin, -cos)) < 1e-11);
            assert!((turn_of(Vec2::new(3.0 * sin, -3.0 * cos)) - turn).abs() < 1e-8);
        }
    }
}
