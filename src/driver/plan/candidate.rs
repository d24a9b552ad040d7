//! The paths that a driver weighs up, for a host to draw.

use core::ops::Deref;

use super::cost::Outcome;
use super::scene::Scene;
use super::tactics::MAX_TACTICS;
use crate::driver::Mode;
use crate::driver::perceive::SAMPLES;

/// A path over the next few seconds that a driver has weighed up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// What it is for.
    pub mode: Mode,
    /// Seconds, beyond those of the line on an empty road. A prize or a place can make it negative.
    pub cost: f32,
    /// False if it runs into something, or the vehicle is too fast for it. It is then taken only for want of another.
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
pub struct Candidates(heapless::Vec<Candidate, MAX_TACTICS>);

impl Candidates {
    /// `is_best` says that it beats all before it.
    pub(super) fn add(&mut self, scene: &Scene<'_>, outcome: &Outcome, is_best: bool) {
        self.0.iter_mut().for_each(|other| other.is_chosen &= !is_best);
        let points = core::array::from_fn(|at| {
            let mark = scene.horizon.samples[at].mark;
            (mark.at + mark.direction.perp() * outcome.path.offsets[at]).into()
        });
        let Outcome { cost, is_allowed, .. } = *outcome;
        let (mode, speeds) = (outcome.tactic.mode, outcome.speeds.speeds);
        let _ = self.0.push(Candidate { mode, cost, is_allowed, is_chosen: is_best, points, speeds });
    }
}

impl Candidates {
    pub(crate) fn points_mut(&mut self) -> impl Iterator<Item = &mut [f32; 2]> {
        self.0.iter_mut().flat_map(|candidate| &mut candidate.points)
    }
}

impl Deref for Candidates {
    type Target = [Candidate];

    fn deref(&self) -> &[Candidate] {
        &self.0
    }
}
