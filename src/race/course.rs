//! The order of gates: which a racer may take next, and which it took to get here.

use serde::{Deserialize, Serialize};

use crate::track::{MAIN_ROAD, PlacedGate, TrackView};

/// A gate that lies ahead of a racer.
#[derive(Clone, Copy)]
pub(super) struct Ahead {
    pub index: u16,
    pub gate: PlacedGate,
    /// Required gates that taking it would leave out.
    pub skipped: u16,
    /// False for the first gate out of reach: crossing that one shows a miss.
    pub takeable: bool,
    /// The branch that the racer would turn into for it.
    pub fork: Option<u16>,
    /// Whether that road runs beside the one of the last gate, so that the racer would have to change over to it.
    pub across: bool,
}

/// A track under the rule on shortcuts.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    pub track: TrackView<'a>,
    pub max_skip: u16,
}

impl<'a> Course<'a> {
    pub fn new(track: TrackView<'a>, max_skip: u32) -> Self {
        let under_half = track.required_gates().saturating_sub(1) / 2;
        let limit = if track.is_closed() { under_half } else { u16::MAX };
        Self { track, max_skip: max_skip.min(limit.into()) as u16 }
    }

    pub fn gate(&self, index: Option<u16>) -> Option<(u16, PlacedGate)> {
        Some((index?, self.track.placed_gate(index?)?))
    }

    /// A gate's station for a racer that is coming to it.
    pub fn station_ahead(&self, gate: &PlacedGate) -> f32 {
        if gate.finish { self.track.length() } else { gate.station }
    }

    /// Whether a racer that keeps to `road` comes to a gate that lies ahead: a branch bypasses only the main gates
    /// before it rejoins.
    #[inline(never)]
    pub fn leads_through(&self, road: u16, gate: &PlacedGate) -> bool {
        let branch = self.track.branch_record(road).filter(|_| gate.road == MAIN_ROAD);
        let station = |index: u16| self.track.gate_distance(index.into()).unwrap_or(0.0);
        gate.road == road
            || branch.is_some_and(|branch| {
                let past_fork = |to: f32| self.track.lap_distance(to - station(branch.from));
                !(f32::MIN_POSITIVE..past_fork(station(branch.to))).contains(&past_fork(gate.station))
            })
    }

    /// The gate after `last`, for a racer that turns into `road` where it leaves.
    pub fn next_toward(&self, last: Option<u16>, road: u16) -> Option<(u16, PlacedGate)> {
        let branch = self.track.branch_record(road).filter(|branch| Some(branch.from) == last);
        self.gate(match (branch, self.gate(last)) {
            (Some(branch), _) => Some(branch.first_gate),
            (None, Some((_, gate))) => gate.next,
            (None, None) => Some(0),
        })
    }

    /// Visits each gate that could be taken after `last`, and one more along each way, in course order.
    pub fn look_ahead(&self, last: Option<u16>, visit: &mut dyn FnMut(&Ahead)) {
        let last = self.gate(last);
        if let Some((index, gate)) = &last {
            self.look_into_forks(*index, gate, 0, true, visit);
        }
        self.look_along(last.map_or(Some(0), |(_, gate)| gate.next), None, 0, true, visit);
    }

    /// The gates ahead, and then those across: all that a racer with a position could come to.
    pub fn look_around(&self, last: Option<u16>, visit: &mut dyn FnMut(&Ahead)) {
        self.look_ahead(last, visit);
        self.look_across(last, visit);
    }

    /// Where roads run side by side, a racer on one may clip a gate of another. So each road stays open until the
    /// last gate is past the first that it requires.
    pub fn look_across(&self, last: Option<u16>, visit: &mut dyn FnMut(&Ahead)) {
        let Some((index, last)) = self.gate(last.filter(|_| self.track.branch_count() > 0)) else { return };
        let own = self.track.branch_record(last.road);
        // The last gate of the main course that it took. From a branch, the finish line may lie in between.
        let left_at = self.gate(Some(own.map_or(index, |branch| branch.from)));
        let Some((_, left_at)) = left_at.filter(|(_, gate)| gate.station <= last.station) else { return };
        for road in (0..self.track.branch_count() as u16 + 1).filter(|&road| road != last.road) {
            let has_forked = |from: u16| {
                from != index
                    && self.gate(Some(from)).is_some_and(|(_, gate)| gate.station <= left_at.station)
            };
            let mut next = match self.track.branch_record(road) {
                Some(branch) => has_forked(branch.from).then_some(branch.first_gate),
                None => left_at.next,
            };
            while let Some((index, gate)) = self.gate(next) {
                if self.station_ahead(&gate) > last.station {
                    visit(&Ahead { index, gate, skipped: 0, takeable: true, fork: Some(road), across: true });
                }
                next = gate.next.filter(|_| gate.optional);
            }
        }
    }

    /// A fork is followed only to its end. So a shortcut that takes none of a branch's gates is charged by the
    /// main course, and branch after branch does not multiply the work.
    fn look_along(
        &self,
        mut next: Option<u16>,
        fork: Option<u16>,
        mut skipped: u16,
        mut takeable: bool,
        visit: &mut dyn FnMut(&Ahead),
    ) {
        while let Some((index, gate)) = self.gate(next) {
            takeable &= fork.is_none_or(|road| road == gate.road);
            visit(&Ahead { index, gate, skipped, takeable, fork, across: false });
            if !takeable {
                return;
            }
            if !gate.optional {
                skipped += 1;
                takeable = skipped <= self.max_skip && !gate.finish;
            }
            self.look_into_forks(index, &gate, skipped, takeable, visit);
            next = gate.next;
        }
    }

    #[inline(always)]
    fn look_into_forks(
        &self,
        from: u16,
        gate: &PlacedGate,
        skipped: u16,
        takeable: bool,
        visit: &mut dyn FnMut(&Ahead),
    ) {
        let branches = if gate.forks { self.track.branch_count() as u16 } else { 0 };
        for road in 1..branches + 1 {
            if let Some(branch) = self.track.road_record(road).filter(|branch| branch.from == from) {
                self.look_along(Some(branch.first_gate), Some(road), skipped, takeable, visit);
            }
        }
    }

    /// Visits the gates that backing through would undo: the last one taken, and those before it as far as a
    /// required one, since an optional gate can be passed by in reverse too.
    pub fn look_back(&self, mut trail: Trail, visit: &mut dyn FnMut(u16, &PlacedGate)) {
        while let Some((index, gate)) = self.gate(trail.last) {
            visit(index, &gate);
            if !gate.optional {
                return;
            }
            trail.undo(self.track, &gate);
        }
    }
}

/// A step to a gate from other than the one before it: a shortcut, or the end of a branch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Leap {
    /// None before an open course's start.
    pub from: Option<u16>,
    /// `Trail::depth` once it was made.
    pub depth: u16,
    pub skipped: u16,
}

/// The gates that a racer has taken. Any number of plain steps can be undone, but only the latest leaps; beyond
/// those, a racer is taken to have come by the main course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Trail {
    /// From 0; below that behind the line.
    pub lap: i32,
    pub last: Option<u16>,
    /// Gates taken less gates undone, wrapping.
    pub depth: u16,
    /// Newest first.
    pub leaps: [Leap; 6],
    pub known_leaps: u8,
}

impl Trail {
    pub fn new(lap: i32, last: Option<u16>) -> Self {
        Self { lap, last, depth: 0, leaps: Default::default(), known_leaps: 0 }
    }

    pub fn take(&mut self, track: TrackView, index: u16, gate: &PlacedGate, skipped: u16) {
        self.depth = self.depth.wrapping_add(1);
        if gate.previous != self.last {
            let mut leap = Leap { from: self.last, depth: self.depth, skipped };
            self.leaps.iter_mut().for_each(|slot| core::mem::swap(slot, &mut leap));
            self.known_leaps = self.known_leaps.saturating_add(1).min(self.leaps.len() as u8);
        }
        self.last = Some(index);
        self.lap = self.lap.saturating_add((gate.finish && track.is_closed()).into());
    }

    /// Skipped gates whose penalty it could still get back.
    pub fn refundable_skips(&self) -> u32 {
        self.leaps.iter().map(|leap| u32::from(leap.skipped)).sum()
    }

    /// Gives up `gate`, the last one taken. Returns how many gates taking it had skipped.
    pub fn undo(&mut self, track: TrackView, gate: &PlacedGate) -> u16 {
        let mut leap = Leap::default();
        self.last = gate.previous;
        if self.known_leaps > 0 && self.leaps[0].depth == self.depth {
            self.leaps.iter_mut().rev().for_each(|slot| core::mem::swap(slot, &mut leap));
            self.known_leaps -= 1;
            self.last = leap.from;
        }
        self.depth = self.depth.wrapping_sub(1);
        self.lap = self.lap.saturating_sub((gate.finish && track.is_closed()).into());
        leap.skipped
    }
}
