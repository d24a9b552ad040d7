//! Invariants of gates: nothing is counted that was not crossed, and nothing that was crossed is lost.

use super::audit::{Audit, Dossier};
use super::credit::{Credit, is_optional, station};
use super::stride::Stride;
use super::{Invariant, Observation};
use crate::track::MAIN_ROAD;
use crate::{Standing, Status};

/// Progress may be over by this share of a lap, for a referee that sums it in `f32`.
pub(super) const PROGRESS_ROUNDING: f64 = 1e-5;

impl Audit<'_> {
    pub(super) fn check_gates(
        &mut self,
        index: usize,
        dossier: &mut Dossier,
        now: &Observation,
        stride: &Stride,
    ) {
        let (track, was, is) = (self.track, &dossier.seen.standing, &now.standing);
        self.require(Invariant::ProgressNeedsGates, index, is.progress.is_finite());
        let Some(credit) = &mut dossier.credit else {
            self.require(Invariant::LapNeedsGates, index, was.status != Status::Waiting || is.laps == 0);
            dossier.credit = Credit::on_trust(track, now);
            return;
        };
        if was.status != Status::Racing {
            return;
        }
        if self.may_restart {
            credit.begin_lap(track, was.laps);
        }
        credit.follow(track, stride, self.rules.max_skip);
        self.require(Invariant::LapNeedsGates, index, i64::from(is.laps) <= credit.laps(track));
        // Zero is also what a referee with no measure of progress gives.
        let most = credit.progress(track) + PROGRESS_ROUNDING * f64::from(track.length());
        self.require(Invariant::ProgressNeedsGates, index, is.progress <= most || is.progress == 0.0);
        self.require(
            Invariant::CrossingsCount,
            index,
            self.may_restart || !self.has_lost_crossing(was, is, stride),
        );
    }

    fn has_lost_crossing(&self, was: &Standing, is: &Standing, stride: &Stride) -> bool {
        let Some(due) = was.due_gate.filter(|_| !was.fallen && !is.fallen) else { return false };
        let is_lost = |gate: usize, forward: bool| {
            stride.surely_crosses(self.track, gate, forward) && !self.may_have_changed_roads(gate, stride)
        };
        (is.due_gate, is.laps) == (was.due_gate, was.laps)
            && (is_lost(due, true) || self.gate_before(due).is_some_and(|last| is_lost(last, false)))
            && !self.went_round(was.progress, is.progress)
    }

    /// Whether the move also crosses a gate of another road, so that `gate` may not have mattered when it got there.
    fn may_have_changed_roads(&self, gate: usize, stride: &Stride) -> bool {
        let track = self.track;
        let road_of = |gate: usize| track.placed_gate(gate as u16).map(|gate| gate.road);
        (0..track.all_gates()).any(|other| road_of(other) != road_of(gate) && stride.meets(track, other))
    }

    /// Whether one move went from a gate round to the same gate. Where gates are few, that can be a short way.
    fn went_round(&self, from: f64, to: f64) -> bool {
        let track = self.track;
        let length = f64::from(track.length());
        let passes = |gate: usize, progress: f64| libm::floor((progress - station(track, gate)) / length);
        let mut required = (0..track.gate_count()).filter(|&gate| !is_optional(track, gate));
        (to - from).abs() > 0.5 * length || required.all(|gate| passes(gate, from) != passes(gate, to))
    }

    /// The last gate that a racer took, where its due gate leaves no doubt of that. Where there are two roads, the last
    /// may have been on the other.
    fn gate_before(&self, due: usize) -> Option<usize> {
        let (track, previous) = (self.track, self.track.placed_gate(due.try_into().ok()?)?.previous?);
        let mut branches = (1..=track.branch_count() as u16).filter_map(|road| track.branch_record(road));
        let has_choice =
            track.road_of(previous) != MAIN_ROAD || branches.any(|branch| branch.runs_beside(previous));
        (!has_choice && !is_optional(track, previous.into())).then_some(previous.into())
    }
}
