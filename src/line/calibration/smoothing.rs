//! Position, velocity and acceleration from uneven, noisy samples: a cubic in time, fitted round each instant.

use core::array;

use glam::DVec2;

use crate::geometry::Vec2;
use crate::line::recording::{Sample, Samples};

/// The share of the grip that noise may add to an acceleration. The window is as wide as that takes.
const NOISE_SHARE: f64 = 0.03;
/// The least and the most seconds to each side of an instant that a fit takes in.
const WINDOW: [f64; 2] = [0.2, 2.0];
/// The samples to each side that a fit takes in, however far away they are.
const NEIGHBOURS: usize = 3;
/// The standard error of a fit's acceleration, for unit noise, a unit window and one sample in it.
const FIT_ERROR: f64 = 9.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Fit {
    pub at: Vec2,
    pub velocity: Vec2,
    pub acceleration: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Smoother<'a> {
    pub samples: Samples<'a>,
    /// Seconds to each side.
    window: f64,
    /// The standard error that noise leaves in an acceleration.
    pub error: f32,
}

impl<'a> Smoother<'a> {
    pub fn new(samples: Samples<'a>, grip: f32) -> Self {
        let rate = samples.len() as f64 / (samples.last().seconds() - samples.get(0).seconds());
        // The error falls with the square of the window, and with the root of the samples in it.
        let unit_error = FIT_ERROR * noise(samples) / libm::sqrt(2.0 * rate);
        let excess = unit_error / (NOISE_SHARE * f64::from(grip));
        // The power 0.4, without the tables that `pow` would link.
        let window = libm::exp(0.4 * libm::log(excess)).clamp(WINDOW[0], WINDOW[1]);
        Self { samples, window, error: (unit_error / (window * window * libm::sqrt(window))) as f32 }
    }

    pub fn fit(&self, seconds: f64) -> Fit {
        let (samples, last) = (self.samples, self.samples.len().saturating_sub(1));
        let nearest = samples.index_at(seconds);
        let lowest = (nearest + 1).saturating_sub(NEIGHBOURS);
        let highest = (lowest + 2 * NEIGHBOURS - 1).min(last);
        let lowest = highest.saturating_sub(2 * NEIGHBOURS - 1);
        let farthest =
            (seconds - samples.get(lowest).seconds()).max(samples.get(highest).seconds() - seconds);
        let window = self.window.max(1.25 * farthest);

        let origin = samples.get(nearest).at;
        let (mut powers, mut moments) = ([0.0; 7], [DVec2::ZERO; 4]);
        for sample in
            (samples.index_at(seconds - window)..=samples.index_at(seconds + window)).map(|i| samples.get(i))
        {
            let share = (sample.seconds() - seconds) / window;
            let nearness = (1.0 - share * share).max(0.0);
            let mut term = nearness * nearness;
            for (power, sum) in powers.iter_mut().enumerate() {
                *sum += term;
                if let Some(moment) = moments.get_mut(power) {
                    *moment += (sample.at - origin).as_dvec2() * term;
                }
                term *= share;
            }
        }
        let [at, velocity, half_acceleration, _] = least_squares(powers, moments);
        Fit {
            at: origin + at.as_vec2(),
            velocity: (velocity / window).as_vec2(),
            acceleration: (half_acceleration * 2.0 / (window * window)).as_vec2(),
        }
    }
}

/// Solves the normal equations of a cubic. A coefficient that the samples leave open comes out as zero.
fn least_squares(powers: [f64; 7], mut right: [DVec2; 4]) -> [DVec2; 4] {
    let mut rows: [[f64; 4]; 4] = array::from_fn(|row| array::from_fn(|column| powers[row + column]));
    for pivot in 0..4 {
        rows[pivot][pivot] += 1e-12;
        let (pivot_row, pivot_right) = (rows[pivot], right[pivot]);
        for row in (0..4).filter(|&row| row != pivot) {
            let factor = rows[row][pivot] / pivot_row[pivot];
            rows[row] = array::from_fn(|column| rows[row][column] - factor * pivot_row[column]);
            right[row] -= pivot_right * factor;
        }
    }
    array::from_fn(|row| right[row] / rows[row][row])
}

/// The standard deviation of the noise in one coordinate. Crashes and jumps are clipped away as outliers.
fn noise(samples: Samples<'_>) -> f64 {
    let squared_errors =
        (4..samples.len()).map(|end| squared_error(array::from_fn(|back| samples.get(end - back))));
    let mean_below = |bound: f64| {
        let kept = squared_errors.clone().filter(|&error| error <= bound);
        let (sum, count) = kept.fold((0.0, 0.0), |(sum, count), error| (sum + error, count + 1.0));
        sum / f64::max(count, 1.0)
    };
    libm::sqrt((0..4).fold(f64::MAX / 9.0, |variance, _| mean_below(9.0 * variance)))
}

/// The fourth divided difference, which is zero on any cubic, scaled so that its mean square is the noise's variance.
fn squared_error(five: [Sample; 5]) -> f64 {
    let (mut difference, mut gain) = (DVec2::ZERO, 0.0);
    for sample in five {
        let others = five.iter().filter(|other| other.time != sample.time);
        let weight = 1.0 / others.map(|other| (sample.time - other.time).seconds()).product::<f64>();
        difference += (sample.at - five[2].at).as_dvec2() * weight;
        gain += weight * weight;
    }
    0.5 * difference.length_squared() / gain
}
