//! Driving with what was measured: first a steady corner, then one with the brakes on the way in and the throttle on the
//! way out. Whatever takes the vehicle off its path is lowered, and tried again.

use super::ShakedownError;
use super::corner::{Corner, Errors, hardest_cornering};
use super::findings::{Findings, Trust, USUAL_KNOT};
use super::pedals::Foot;
use super::test::{Step, Test, Tick};
use crate::geometry::{clamp, max, min};
use crate::handling::Curve;

/// How far from its path a steady corner may take the vehicle, in widths, and how much further the pedals may.
const STEADY_ERROR: f32 = 0.25;
const PEDAL_ERROR: f32 = 0.08;
/// A limit is blamed only if the vehicle gave this share of the grip less than it was asked for.
const SHORTFALL: f32 = 0.05;
/// A road's corners are less even than these, so the vehicle strays so many times as far there, plus so many widths.
const ON_A_ROAD: f32 = 1.5;
const LEEWAY: f32 = 0.25;
/// So many widths from its path, the vehicle is out of hand; so many, it is lost, and the corner is given up.
const OUT_OF_HAND: f32 = 2.0;
const LOST: f32 = 4.0;
/// What the grip and a traction are multiplied by after a corner that fails.
const GRIP_STEP: f32 = 0.92;
const TRACTION_STEP: f32 = 0.8;
/// A step was worth taking if it left no more than this share of the error. If not, the error is the vehicle's own way
/// of following a path: the step is taken back, and the line leaves room.
const CURED: f32 = 0.8;
/// The most steps in a row, and the most while the vehicle is still lost.
const STEPS: u8 = 5;
const LOST_STEPS: u8 = 12;
/// The braking is from this share of the top speed above the apex's, but from no more than the second.
const BRAKING_FROM: f32 = 0.25;
const FASTEST: f32 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Trial {
    knot: usize,
    /// The limit that is in question. They are settled in their order.
    limit: Limit,
    /// The greatest error under the limits that are settled.
    settled_error: f32,
    steps: u8,
    before_step: Option<Attempt>,
    corner: Option<Corner>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Limit {
    Grip,
    Traction(Foot),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Attempt {
    trust: Trust,
    errors: Errors,
}

impl Trial {
    pub fn new(knot: usize) -> Self {
        Self { knot, limit: Limit::Grip, settled_error: 0.0, steps: 0, before_step: None, corner: None }
    }

    fn entry_speed(&self, findings: &Findings) -> f32 {
        let faster = if self.limit == Limit::Grip { 0.0 } else { BRAKING_FROM };
        min(Curve::share(self.knot) + faster, FASTEST) * findings.handling.top_speed
    }

    /// The error that the limit in question answers for.
    fn error(&self, errors: Errors) -> f32 {
        if self.limit == Limit::Traction(Foot::Brake) { errors.going_in } else { errors.most() }
    }

    fn judge(&mut self, mut errors: Errors, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let (width, error) = (findings.handling.width, self.error(errors));
        let allowed =
            self.settled_error + width * if self.limit == Limit::Grip { STEADY_ERROR } else { PEDAL_ERROR };
        let (is_lost, is_at_fault) = (error > LOST * width, error > allowed && errors.shortfall > SHORTFALL);
        let futile = self.before_step.filter(|before| {
            let before = self.error(before.errors);
            min(error, before) < OUT_OF_HAND * width && error > CURED * before
        });
        if let Some(before) = futile {
            (findings.trust, errors) = (before.trust, before.errors);
        } else if is_lost && self.steps < LOST_STEPS || is_at_fault && self.steps < STEPS {
            (self.before_step, self.steps) =
                (Some(Attempt { trust: findings.trust, errors }), self.steps + 1);
            match self.limit {
                Limit::Grip => self.lower_grip(findings),
                Limit::Traction(foot) => self.lower_traction(foot, findings),
            }
            return Ok(Step::Again);
        } else if is_lost {
            return Err(ShakedownError::Unsteady);
        } else if errors.have_brakes_faded() && self.halve_trail_braking(findings) {
            return Ok(Step::Again);
        }

        self.settled_error = max(self.settled_error, self.error(errors));
        (self.steps, self.before_step) = (0, None);
        let stray = ON_A_ROAD * self.settled_error + LEEWAY * width;
        findings.handling.stray = Some(max(findings.handling.stray.unwrap_or(0.0), stray));
        match self.limit {
            Limit::Grip => {
                self.limit = Limit::Traction(Foot::Brake);
                Ok(Step::Again)
            }
            // The same corner had its exit on full throttle.
            Limit::Traction(Foot::Brake) => {
                self.limit = Limit::Traction(Foot::Throttle);
                self.judge(errors, findings)
            }
            Limit::Traction(Foot::Throttle) => Ok(Step::Done),
        }
    }

    /// Lowers this knot's grip, and that of the knots beyond it, which are tried later or never.
    fn lower_grip(&self, findings: &mut Findings) {
        let speed = findings.speed(self.knot);
        let share =
            GRIP_STEP * hardest_cornering(&findings.handling, speed) / findings.handling.at(speed).grip;
        let beyond = if self.knot < USUAL_KNOT { 0..=self.knot } else { self.knot..=Curve::KNOTS - 1 };
        beyond.for_each(|knot| findings.trust.grip[knot] *= share);
    }

    /// Leaves the brakes half of their strength at the limit of the grip. Returns whether they had more.
    fn halve_trail_braking(&self, findings: &mut Findings) -> bool {
        let envelope = findings.handling.at(findings.speed(self.knot));
        let (before, halved) = (findings.trust.brake_traction, 1.0 + 0.5 * envelope.brakes / envelope.grip);
        findings.trust.brake_traction = min(before, halved);
        halved < before
    }

    fn lower_traction(&self, foot: Foot, findings: &mut Findings) {
        let envelope = findings.handling.at(findings.speed(self.knot));
        let (trusted, traction, pedal) = match foot {
            Foot::Throttle => (&mut findings.trust.traction, envelope.traction, envelope.engine),
            Foot::Brake => (&mut findings.trust.brake_traction, envelope.brake_traction, envelope.brakes),
        };
        // A pedal that does take from cornering most likely shares a circle with it, unless it is too weak to notice.
        let pedal = pedal / envelope.grip;
        *trusted = min(TRACTION_STEP * traction, clamp(1.0, TRACTION_STEP * pedal, 2.0 * pedal));
    }
}

impl Test for Trial {
    fn speed(&self, findings: &Findings) -> Option<f32> {
        Some(self.entry_speed(findings))
    }

    fn step(&mut self, tick: &Tick, findings: &mut Findings) -> Result<Step, ShakedownError> {
        let apex_speed = min(findings.speed(self.knot), self.entry_speed(findings));
        let corner = self.corner.get_or_insert_with(|| {
            Corner::new(&findings.handling, tick.homeward(findings), apex_speed, self.limit != Limit::Grip)
        });
        match corner.drive(tick, &findings.handling) {
            Some(controls) if corner.errors.most() <= LOST * findings.handling.width => {
                Ok(Step::Drive(controls))
            }
            _ => {
                let errors = corner.errors;
                self.corner = None;
                self.judge(errors, findings)
            }
        }
    }
}
