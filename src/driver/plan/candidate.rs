//! The paths that a driver weighs up, for a host to draw.

use core::ops::Deref;

use super::cost::Outcome;
use super::scene::Scene;
use crate::driver::Mode;
use crate::driver::perceive::SAMPLES;

/// The most that are tried in one replan.
pub(super) const MAX_CANDIDATES: usize = 8;

/// What the cost of a [`Candidate`] is made of. Each term is in seconds, and a gain is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CostTerms {
    /// The time that the path takes, with its bends and the patches on it, beyond that of the line.
    pub time: f32,
    /// The time lost behind a racer, weighed by the driver's aggression.
    pub held_up: f32,
    /// For the places that it wins, or sets up a pass for.
    pub place: f32,
    /// The time gained in a slipstream.
    pub tow: f32,
    /// The cost of the soft hazards and patches that it crosses, less the worth of the prizes.
    pub prices: f32,
    /// For running into a racer or something solid.
    pub contact: f32,
    /// For leaving the road, or being too fast for the path to stay on it.
    pub off_road: f32,
    /// For differing from the last plan, and from the driver's own lane.
    pub change_of_mind: f32,
    /// For taking or covering the inside, and for obeying a blue flag or an order.
    pub manners: f32,
}

impl CostTerms {
    pub(super) fn total(&self) -> f32 {
        let Self { time, held_up, place, tow, prices, contact, off_road, change_of_mind, manners } = *self;
        time + held_up + place + tow + prices + contact + off_road + change_of_mind + manners
    }
}

/// A path over the next few seconds that a driver has weighed up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// What it is for.
    pub mode: Mode,
    /// Seconds, beyond those of the line on an empty road. A prize or a place can make it negative.
    pub cost: f32,
    /// The terms that add up to the cost.
    pub terms: CostTerms,
    /// The highest speed now at which the driver keeps a way out from all that is ahead, if anything limits it.
    pub speed_limit: Option<f32>,
    /// False if it runs into something, or the vehicle is too fast for it. Its cost allows for that.
    pub is_allowed: bool,
    /// Whether the driver takes it.
    pub is_chosen: bool,
    points: [[f32; 2]; SAMPLES],
    speeds: [f32; SAMPLES],
}

impl Candidate {
    /// From the vehicle on.
    pub fn points(&self) -> &[[f32; 2]] {
        &self.points
    }

    /// At each point, as far as grip and engine go.
    pub fn speeds(&self) -> &[f32] {
        &self.speeds
    }
}

/// What [`Driver::candidates`](crate::Driver::candidates) gives. It reads as a slice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Candidates(heapless::Vec<Candidate, MAX_CANDIDATES>);

impl Candidates {
    pub(crate) fn points_mut(&mut self) -> impl Iterator<Item = &mut [f32; 2]> {
        self.0.iter_mut().flat_map(|candidate| &mut candidate.points)
    }

    /// `is_best` says that it beats all before it.
    pub(super) fn add(&mut self, scene: &Scene<'_>, outcome: &Outcome, is_best: bool) {
        self.0.iter_mut().for_each(|other| other.is_chosen &= !is_best);
        let points = core::array::from_fn(|at| {
            let mark = scene.horizon.samples[at].mark;
            (mark.at + mark.direction.perp() * outcome.path.offsets[at]).into()
        });
        let Outcome { cost, terms, is_allowed, limit, .. } = *outcome;
        let (mode, speeds) = (outcome.tactic.mode, outcome.speeds.speeds);
        let speed_limit = Some(limit.speed).filter(|&speed| speed < f32::MAX);
        let _ = self.0.push(Candidate {
            mode,
            cost,
            terms,
            speed_limit,
            is_allowed,
            is_chosen: is_best,
            points,
            speeds,
        });
    }
}

impl Deref for Candidates {
    type Target = [Candidate];

    fn deref(&self) -> &[Candidate] {
        &self.0
    }
}
