//! What racing leaves of the measured limits: each is lowered when it fails, and raised when it has held with ease.

use super::course::{Corner, hardest_cornering};
use super::pedals::Foot;
use super::samples::Samples;
use crate::geometry::{clamp, max, min, root};
use crate::handling::{Handling, Traction};

/// The traction of a pedal that has not been seen to take anything from cornering.
const UNCOUPLED: f32 = 4.0;
/// A pedal that does take from cornering is next tried at this traction, or at so many times its own strength if less.
const COUPLED: f32 = 0.75;
const WEAK_PEDAL: f32 = 1.5;
/// What a traction is multiplied by when it fails again. Below the least, the grip is blamed instead.
const TRACTION_STEP: f32 = 0.78;
const LEAST_TRACTION: f32 = 0.3;
/// A traction that has held is not raised if it is within this factor of one that failed.
const CLOSE_ENOUGH: f32 = 1.3;
/// The share of the peak grip that is tried first, and the most. Drivers keep a little of either in hand.
const FIRST_GRIP: f32 = 0.9;
const MOST_GRIP: f32 = 0.96;
/// What that share is multiplied by when it fails, and when easing a pedal has not cured a corner.
const GRIP_STEP: f32 = 0.92;
const GRIP_STEP_WITH_PEDAL: f32 = 0.96;
/// Lowering a limit was a cure if it left no more than this share of the error.
const CURED: f32 = 0.8;
/// An error of so many widths is too great to leave room for.
const MOST_ERROR: f32 = 1.2;
/// A road's corners are less even than the course's, so a vehicle strays so many times as far there, plus so many widths.
const ON_A_ROAD: f32 = 1.2;
const LEEWAY: f32 = 0.2;
/// A vehicle that has failed so many corners and held none cannot be kept to a path.
const HOPELESS: u8 = 9;

const LAP: u8 = Corner::LAP.len() as u8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Limit {
    Grip,
    Traction(Foot),
}

impl Limit {
    pub const ALL: [Self; 3] = [Self::Grip, Self::Traction(Foot::Throttle), Self::Traction(Foot::Brake)];

    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&other| other == self).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    /// With the furthest that the vehicle got from its line, and whether it was a close call.
    Held {
        error: f32,
        is_easy: bool,
        is_close: bool,
    },
    /// It was never out of hand, but got too far from its line.
    Strayed {
        limit: Limit,
        error: f32,
    },
    Failed(Limit),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Limits {
    /// For each corner of the lap.
    grips: [Grip; Corner::LAP.len()],
    throttle: Search,
    brake: Search,
    /// The corners so far, and how many in a row have held and left all limits as they were.
    corners: u8,
    unchanged: u8,
}

/// The share of the peak grip that a driver is told, at the speed of one corner.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Grip {
    share: f32,
    /// None until racing has begun.
    speed: Option<f32>,
    /// The share with which it last held, and the error that it then had.
    held: Option<(f32, f32)>,
    has_failed: bool,
    /// Whether the share has been lowered, after which it is not raised.
    was_lowered: bool,
    /// Its error when it last strayed.
    strayed: Option<f32>,
}

/// A search between a traction that held for a whole lap and one that failed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Search {
    tried: f32,
    held: Option<f32>,
    failed: Option<f32>,
    /// The corners in which `tried` has held.
    corners: u8,
}

impl Limits {
    pub fn new() -> Self {
        let grip = Grip {
            share: FIRST_GRIP,
            speed: None,
            held: None,
            has_failed: false,
            was_lowered: false,
            strayed: None,
        };
        let traction = Search { tried: UNCOUPLED, held: None, failed: None, corners: 0 };
        Self { grips: [grip; _], throttle: traction, brake: traction, corners: 0, unchanged: 0 }
    }

    pub fn next_corner(&self) -> Corner {
        Corner::LAP[usize::from(self.corners % LAP)]
    }

    /// The speed that a corner had on the first lap, which it keeps.
    pub fn apex_speed(&self, corner: Corner) -> Option<f32> {
        self.grips[corner as usize].speed
    }

    /// Only the first call counts.
    pub fn set_speeds(&mut self, speeds: [f32; Corner::LAP.len()]) {
        for (grip, speed) in self.grips.iter_mut().zip(speeds) {
            grip.speed.get_or_insert(speed);
        }
    }

    /// For a vehicle on wheels. Too much brake in a corner spins or rolls one, so its limit is approached from below,
    /// and not at all if it `tips`.
    pub fn distrust_brakes(&mut self, handling: &Handling, tips: bool) {
        self.brake.fail(UNCOUPLED, handling.braking / handling.grip);
        self.brake.failed = self.brake.failed.filter(|_| !tips);
    }

    pub fn are_settled(&self) -> bool {
        self.unchanged >= LAP
    }

    pub fn are_hopeless(&self) -> bool {
        self.corners >= HOPELESS && self.stray(0.0).is_none()
    }

    pub fn grip_share(&self, speed: f32) -> f32 {
        let mut shares = Samples::default();
        self.grips.iter().for_each(|grip| grip.speed.into_iter().for_each(|at| shares.add(at, grip.share)));
        shares.nearest_or_between(speed).unwrap_or(FIRST_GRIP)
    }

    /// For cornering at `Traction::WORKING_LOAD`.
    pub fn traction(&self, foot: Foot) -> f32 {
        if foot == Foot::Brake { self.brake.tried } else { self.throttle.tried }
    }

    /// None until a corner has held.
    pub fn stray(&self, width: f32) -> Option<f32> {
        let error = self.grips.iter().filter_map(|grip| grip.held).map(|(_, error)| error).reduce(max)?;
        Some(ON_A_ROAD * error + LEEWAY * width)
    }

    /// Takes back each rise that there was no time to prove.
    pub fn keep_what_held(&mut self) {
        for traction in [&mut self.throttle, &mut self.brake] {
            traction.tried = min(traction.tried, traction.held.unwrap_or(UNCOUPLED));
        }
        for grip in &mut self.grips {
            grip.share = grip.held.map_or(grip.share, |(share, _)| min(share, grip.share));
        }
    }

    /// `handling` is what the corner was driven with.
    pub fn judge(&mut self, corner: Corner, speed: f32, verdict: Verdict, handling: &Handling) {
        let before = (self.grips.map(|grip| grip.share), self.throttle.tried, self.brake.tried);
        let Grip { strayed, share, held, .. } = self.grips[corner as usize];
        let grip_is_raised = held.is_some_and(|(held, _)| held < share);
        match verdict {
            // A rise has to hold with something in hand, as traffic asks for more than the course does.
            Verdict::Held { is_close: true, .. } if self.raised_pedal().is_some() || grip_is_raised => {
                self.lower(Limit::Grip, corner, speed, handling);
            }
            Verdict::Held { error, is_easy, .. } => self.hold(corner, error, is_easy),
            // Lower limits were no cure, so this is how the vehicle follows a path, and lines will leave room for it.
            Verdict::Strayed { error, .. }
                if strayed.is_some_and(|before| error > CURED * before)
                    && error < MOST_ERROR * handling.width =>
            {
                self.hold(corner, error, false);
            }
            Verdict::Strayed { limit, error } => {
                self.grips[corner as usize].strayed = Some(error);
                self.lower(limit, corner, speed, handling);
            }
            Verdict::Failed(limit) => self.lower(limit, corner, speed, handling),
        }
        let grip = &mut self.grips[corner as usize];
        grip.was_lowered |= grip.share < share;
        let is_unchanged =
            before == (self.grips.map(|grip| grip.share), self.throttle.tried, self.brake.tried);
        self.unchanged = if is_unchanged { self.unchanged + 1 } else { 0 };
        self.corners += 1;
    }

    /// One whose traction has been raised, and is not yet proved.
    fn raised_pedal(&self) -> Option<Foot> {
        [(Foot::Brake, self.brake), (Foot::Throttle, self.throttle)]
            .into_iter()
            .find(|(_, it)| it.is_on_trial())
            .map(|(foot, _)| foot)
    }

    fn hold(&mut self, corner: Corner, error: f32, is_easy: bool) {
        let grip = &mut self.grips[corner as usize];
        grip.held = Some((grip.share, error));
        grip.share = if is_easy && !grip.was_lowered { MOST_GRIP } else { grip.share };
        self.throttle.hold();
        self.brake.hold();
    }

    fn lower(&mut self, limit: Limit, corner: Corner, speed: f32, handling: &Handling) {
        let raised = self.raised_pedal();
        let (envelope, grip) = (handling.at(speed), &mut self.grips[corner as usize]);
        let has_failed_before = core::mem::replace(&mut grip.has_failed, true);
        // What has been raised, and is not yet proved, is the likeliest cause.
        let limit = raised.filter(|_| limit == Limit::Grip).map_or(limit, Limit::Traction);
        if let Some((held, _)) = grip.held.filter(|&(held, _)| {
            held < grip.share && raised.is_none() && (limit == Limit::Grip || has_failed_before)
        }) {
            grip.share = if grip.share == MOST_GRIP { 0.5 * (held + grip.share) } else { held };
            return;
        }
        let pedal = match limit {
            Limit::Traction(Foot::Brake) => {
                Some((&mut self.brake, envelope.brake_traction, envelope.braking(0.0)))
            }
            Limit::Traction(Foot::Throttle) => {
                Some((&mut self.throttle, envelope.traction, envelope.thrust(0.0)))
            }
            Limit::Grip => None,
        };
        let pedal = pedal.map(|(search, told, strength)| (search, told.at(Traction::WORKING_LOAD), strength));
        grip.share *= match pedal.filter(|&(_, told, _)| told > LEAST_TRACTION) {
            Some((traction, told, strength)) => {
                let was_eased = has_failed_before && traction.held.is_none() && told <= COUPLED;
                traction.fail(told, strength / envelope.grip);
                if was_eased { GRIP_STEP_WITH_PEDAL } else { 1.0 }
            }
            // Where the lock runs out before the grip, the step is taken from what the lock gives.
            None => GRIP_STEP * hardest_cornering(handling, speed) / envelope.grip,
        };
    }
}

impl Search {
    fn is_on_trial(&self) -> bool {
        self.held.is_some_and(|held| held < self.tried)
    }

    fn hold(&mut self) {
        self.corners = self.corners.saturating_add(1);
        if self.corners >= LAP {
            self.held = Some(self.tried);
            self.try_between();
        }
    }

    /// `told` is the traction that the driver had, and `strength` the pedal's own over the grip.
    fn fail(&mut self, told: f32, strength: f32) {
        // From there up, the whole pedal is free to use in any corner.
        let told = min(told, 1.0 + strength);
        (self.failed, self.held, self.corners) = (Some(told), self.held.filter(|&held| held < told), 0);
        self.tried = self
            .held
            .unwrap_or(min(TRACTION_STEP * told, clamp(WEAK_PEDAL * strength, LEAST_TRACTION, COUPLED)));
        self.try_between();
    }

    fn try_between(&mut self) {
        if let Some((held, failed)) =
            self.held.zip(self.failed).filter(|(held, failed)| *failed > CLOSE_ENOUGH * held)
        {
            (self.tried, self.corners) = (root(held * failed), 0);
        }
    }
}
