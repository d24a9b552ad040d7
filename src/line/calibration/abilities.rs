//! The grip, acceleration, braking and top speed that recorded laps show.

use super::smoothing::Smoother;
use super::trouble::Troubles;
use crate::geometry::{is_extent, max};
use crate::handling::Handling;
use crate::line::recording::Lap;

/// The instants looked at in a lap, and how many of the highest readings are passed over as bumps and noise.
const INSTANTS: u16 = 512;
const OUTLIERS: usize = 6;
/// The standard errors by which noise lifts such a high reading of a steady acceleration.
const NOISE_LIFT: f32 = 1.5;
/// Acceleration or braking below this share of the grip shown was never really called for.
const CALLED_FOR: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Abilities {
    grip: f32,
    acceleration: f32,
    braking: f32,
    top_speed: f32,
}

impl Abilities {
    /// The most that any of the laps shows, outside its troubles.
    pub fn measure(smoother: &Smoother<'_>, laps: &[Lap], troubles: &Troubles) -> Self {
        let mut most = [0.0; 4];
        for lap in laps {
            let mut highest = [[0.0; OUTLIERS + 1]; 4];
            let instants = (0..INSTANTS)
                .map(|step| lap.start + (lap.end - lap.start) * f64::from(step) / f64::from(INSTANTS));
            for seconds in
                instants.filter(|&seconds| !troubles.spoil_path(smoother.samples.moment(seconds).progress))
            {
                let fit = smoother.fit(seconds);
                let along = fit.acceleration.dot(fit.velocity.normalize_or_zero());
                let readings = [fit.acceleration.length(), along, -along, fit.velocity.length()];
                highest
                    .iter_mut()
                    .zip(readings)
                    .for_each(|(highest, reading)| keep_if_high(highest, reading));
            }
            most.iter_mut().zip(highest).for_each(|(most, highest)| *most = max(*most, highest[OUTLIERS]));
        }
        let [grip, acceleration, braking, top_speed] = most;
        // Braking comes in bursts, which smoothing lowers by more than noise lifts them.
        let lift = NOISE_LIFT * smoother.error;
        Self { grip: grip - lift, acceleration: acceleration - lift, braking, top_speed }
    }

    /// The vehicle, made as able as the player showed it to be.
    pub fn raising(self, given: Handling) -> Handling {
        let shown = self.applied_to(given);
        given
            .grip(max(given.grip, shown.grip))
            .acceleration(max(given.acceleration, shown.acceleration))
            .braking(max(given.braking, shown.braking))
            .top_speed(max(given.top_speed, shown.top_speed))
    }

    pub fn applied_to(self, given: Handling) -> Handling {
        let or = |shown: f32, least: f32, given: f32| {
            if shown > least && is_extent(shown) { shown } else { given }
        };
        let grip = or(self.grip, 0.01 * given.grip, given.grip);
        given
            .grip(grip)
            .acceleration(or(self.acceleration, CALLED_FOR * grip, given.acceleration))
            .braking(or(self.braking, CALLED_FOR * grip, given.braking))
            .top_speed(or(self.top_speed, 0.0, given.top_speed))
    }
}

/// Keeps the highest readings, in falling order.
fn keep_if_high(highest: &mut [f32], mut reading: f32) {
    for kept in highest {
        if reading > *kept {
            core::mem::swap(kept, &mut reading);
        }
    }
}
