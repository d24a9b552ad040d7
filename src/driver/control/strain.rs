//! How near a vehicle is to getting out of hand, from its motion alone.

use serde::{Deserialize, Serialize};

use crate::driver::perceive::Dynamics;
use crate::geometry::{clamp, max, min};

/// Seconds in which a pedal comes back after a slide, on top of so many of the vehicle's lags.
const RETURN: f32 = 0.5;
const RETURN_LAGS: f32 = 2.0;
/// How far a tail has stepped out in a spin, in a full slide, and when it is clearly loose: a tangent, plus so many times
/// the drift with which the vehicle corners anyway.
const SPIN: [f32; 2] = [0.2, 2.0];
const FULL_SLIDE: [f32; 2] = [0.12, 2.0];
const LOOSE: [f32; 2] = [0.06, 1.0];
/// The share of a full slide above which the pedals go on being eased, or the vehicle could settle in it.
const LASTING_SLIDE: f32 = 0.5;
/// Seconds for which the driver is wary of a tail that was loose.
const WARINESS: f32 = 2.0;
/// The shortfalls at which a vehicle begins to run wide, and does so fully.
const WIDE: [f32; 2] = [0.07, 0.22];
/// The ground has less grip than it should if the vehicle is so many widths wider than it ever strays, with this
/// shortfall. With less than this load it is in the air, which says nothing.
const SHORT_OF_ROOM: f32 = 0.1;
const SHORT_OF_GRIP: f32 = 0.15;
const LEAST_LOAD: f32 = 0.3;
/// Seconds in which the driver comes to doubt that grip, and in which it trusts it again; and the most doubt.
const DOUBTING: f32 = 1.0;
const TRUSTING: f32 = 30.0;
const MOST_DOUBT: f32 = 0.35;
/// The sines of the outward leans at which a vehicle begins to tip, and at which the driver stops cornering.
const TIPPING: [f32; 2] = [0.2, 0.4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Strain {
    /// From 0 while the tail grips to 1 in a full slide. It rises at once and falls slowly.
    pub slide: f32,
    /// The same from the first hint of one, to 1 once the tail has clearly stepped out. It falls more slowly still.
    pub looseness: f32,
    /// From 0 to 1 as the tail goes from gripping to beyond catching. It has no memory.
    pub spin: f32,
    /// The share of the grip by which the vehicle has lately cornered less hard than it was asked to.
    pub shortfall: f32,
    /// The share of the grip that the driver does not count on for now, as the ground has lately had less.
    pub doubt: f32,
    /// From 0 on its wheels to 1 when it is about to roll over.
    pub tipping: f32,
}

impl Strain {
    pub const NONE: Self =
        Self { slide: 0.0, looseness: 0.0, spin: 0.0, doubt: 0.0, shortfall: 0.0, tipping: 0.0 };

    /// From 0 while it corners as asked to 1 when it ploughs on.
    #[inline]
    pub fn wide(&self) -> f32 {
        share_between(WIDE, self.shortfall)
    }

    #[inline]
    pub(super) fn note_slide(&mut self, now: &Dynamics<'_>, stepped_out: f32) {
        let fading = now.time_step / (RETURN + RETURN_LAGS * now.response.nose_lead);
        let share_of = |[tangent, drifts]: [f32; 2]| {
            stepped_out.abs() / (tangent + drifts * now.response.gripping_drift)
        };
        let slide = share_of(FULL_SLIDE);
        self.slide = clamp(max(slide, self.slide + (slide / LASTING_SLIDE - 1.0) * fading), 0.0, 1.0);
        self.spin = min(share_of(SPIN), 1.0);
        let loose = share_of(LOOSE);
        self.looseness = clamp(max(loose, self.looseness - now.time_step / WARINESS), 0.0, 1.0);
    }

    /// `wide` is how far outside its path the vehicle is, and `load` the share of the grip that it is cornering with.
    #[inline]
    pub(super) fn note_grip(&mut self, now: &Dynamics<'_>, wide: f32, load: f32) {
        let is_short = wide > SHORT_OF_ROOM * now.handling.width + now.handling.leeway() && load > LEAST_LOAD;
        let growth = if is_short { max(0.0, self.shortfall - SHORT_OF_GRIP) / DOUBTING } else { 0.0 };
        self.doubt = clamp(self.doubt + (growth - self.doubt / TRUSTING) * now.time_step, 0.0, MOST_DOUBT);
    }

    /// `side` is 1 in a turn to the left. A lean into the turn, as of a motorcycle or on banking, is no danger.
    #[inline]
    pub(super) fn note_lean(&mut self, now: &Dynamics<'_>, side: f32) {
        self.tipping = share_between(TIPPING, side * now.vehicle.lean);
    }
}

#[inline]
pub(super) fn share_between([low, high]: [f32; 2], value: f32) -> f32 {
    clamp((value - low) / (high - low), 0.0, 1.0)
}
