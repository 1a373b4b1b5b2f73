//! The tail of the chi-square distribution.

use libm::{exp, log};

/// The chance that a chi-square variable with `freedom` degrees is at least `statistic`.
///
/// For whole degrees the upper incomplete gamma function is a finite sum (Abramowitz and Stegun,
/// 26.4.4 and 26.4.5). Its terms are kept as logarithms so that none overflows.
pub(super) fn tail(statistic: f64, freedom: u32) -> f64 {
    if statistic <= 0.0 || freedom == 0 {
        return 1.0;
    }
    let (x, odd) = (statistic / 2.0, freedom % 2 == 1);
    let log_gamma_of_one_and_a_half = log(std::f64::consts::PI) / 2.0 - std::f64::consts::LN_2;
    let (mut sum, mut power, mut log_term) = if odd {
        (libm::erfc(x.sqrt()), 0.5, log(x) / 2.0 - x - log_gamma_of_one_and_a_half)
    } else {
        (0.0, 0.0, -x)
    };
    for _ in 0..freedom / 2 {
        sum += exp(log_term);
        power += 1.0;
        log_term += log(x / power);
    }
    sum.min(1.0)
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{ChiSquared, ContinuousCDF};

    #[test]
    fn agrees_with_statrs() {
        for freedom in [1, 2, 3, 14, 191, 192, 5000] {
            for ratio in [0.1, 0.8, 1.0, 1.1, 1.5, 4.0] {
                let statistic = ratio * f64::from(freedom);
                let expected = ChiSquared::new(freedom.into()).unwrap().sf(statistic);
                assert!(
                    (super::tail(statistic, freedom) - expected).abs() < 1e-8,
                    "{statistic} on {freedom}"
                );
            }
        }
    }
}
