//! Progress against steps, for the race's chart.

const MOST_SAMPLES: usize = 4096;

/// Progress sampled at every `interval` steps. The interval doubles whenever the samples fill up.
#[derive(Debug)]
pub struct Curve {
    interval: u64,
    samples: Vec<u32>,
    /// The last step recorded, and the progress there.
    latest: (u64, u32),
}

impl Curve {
    pub(super) fn new(estimate: u64, progress: u32) -> Self {
        Self {
            interval: (estimate / MOST_SAMPLES as u64).next_power_of_two(),
            samples: vec![progress],
            latest: (0, progress),
        }
    }

    pub(super) fn next_sample(&self) -> u64 {
        self.samples.len() as u64 * self.interval
    }

    pub(super) fn record(&mut self, step: u64, progress: u32) {
        self.latest = (step, progress);
        if step == self.next_sample() {
            self.samples.push(progress);
        }
        if self.samples.len() > MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.interval *= 2;
        }
    }

    /// The progress at the last sample up to `step`.
    pub fn at(&self, step: u64) -> u32 {
        if step >= self.latest.0 { self.latest.1 } else { self.samples[(step / self.interval) as usize] }
    }
}

/// Finds the last change of lead up to step `until`. Returns the step, to within the curves' sampling interval, and the new
/// leader. A tie leaves the lead where it was.
pub fn last_change_of_lead(curves: &[&Curve], until: u64) -> Option<(u64, usize)> {
    let interval = curves.iter().map(|curve| curve.interval).max()?;
    let until = until.min(curves.iter().map(|curve| curve.latest.0).max()?);
    // The first to finish may do so between two samples, so its last step is looked at too.
    let mut steps: Vec<u64> = (0..=until / interval).map(|sample| sample * interval).collect();
    for finish in curves.iter().map(|curve| curve.latest.0).filter(|&finish| finish <= until) {
        steps.insert(steps.partition_point(|&step| step < finish), finish);
    }
    let (mut leader, mut change) = (None, None);
    for step in steps {
        let best = curves.iter().map(|curve| curve.at(step)).max()?;
        let mut ahead = (0..curves.len()).filter(|&lane| curves[lane].at(step) == best);
        if let (Some(lane), None) = (ahead.next(), ahead.next())
            && leader.replace(lane).is_some_and(|old| old != lane)
        {
            change = Some((step, lane));
        }
    }
    change
}
