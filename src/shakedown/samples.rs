//! A figure as it was found at a few speeds.

use heapless::Vec;

use crate::geometry::{clamp, lerp, max, min};

/// Beyond the speeds that were tried, a figure follows its trend for no more than this share of itself.
const TREND: f32 = 0.5;
/// Two speeds that differ by less than this share are too close to show a trend.
const APART: f32 = 0.08;

/// A test is not worth repeating at a speed within this share of one that was tried.
const NEAR: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    pub speed: f32,
    pub value: f32,
}

/// In order of speed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Samples(Vec<Sample, 12>);

impl Samples {
    /// It replaces any at about the same speed. What is not finite says nothing, and is left out.
    pub fn add(&mut self, speed: f32, value: f32) {
        if speed.is_finite() && value.is_finite() {
            self.0.retain(|other| (other.speed - speed).abs() > APART * speed);
            let index = self.0.partition_point(|other| other.speed < speed);
            // No test takes as many samples as there is room for.
            self.0.insert(index, Sample { speed, value }).ok();
        }
    }

    /// Makes way for a better test of those speeds.
    pub fn forget_above(&mut self, speed: f32) {
        self.0.retain(|sample| sample.speed < speed);
    }

    pub fn has_near(&self, speed: f32) -> bool {
        self.iter().any(|sample| (sample.speed - speed).abs() < NEAR * speed)
    }

    /// As `at`, but it follows no trend beyond the speeds that were tried.
    pub fn nearest_or_between(&self, speed: f32) -> Option<f32> {
        self.at(self.tried_speed(speed))
    }

    /// The nearest speed within the range that was tried.
    pub fn tried_speed(&self, speed: f32) -> f32 {
        self.0
            .first()
            .zip(self.0.last())
            .map_or(speed, |(slowest, fastest)| clamp(speed, slowest.speed, fastest.speed))
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Sample> + Clone {
        self.0.iter().copied()
    }

    pub fn at(&self, speed: f32) -> Option<f32> {
        let above =
            self.0.partition_point(|sample| sample.speed < speed).max(1).min(self.0.len().checked_sub(1)?);
        let (low, high) = (self.0[above.saturating_sub(1)], self.0[above]);
        if low == high {
            return Some(low.value);
        }
        let value = lerp(low.value, high.value, (speed - low.speed) / (high.speed - low.speed));
        let end = match speed {
            _ if speed < low.speed => low.value,
            _ if speed > high.speed => high.value,
            _ => return Some(value),
        };
        let (less, more) = (end * (1.0 - TREND), end * (1.0 + TREND));
        Some(clamp(value, min(less, more), max(less, more)))
    }
}
