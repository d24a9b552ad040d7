//! The order of gates: which a racer may take next, and which it took to get here.

use super::Rules;
use super::gate_log::GateLog;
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
    /// Where it follows a claim on another road than the last gate's, the lap of that claim.
    pub across: Option<i32>,
}

impl Ahead {
    /// Whether it is the first required gate along its way.
    pub fn is_due(&self) -> bool {
        self.takeable && self.skipped == 0 && !self.gate.optional
    }
}

/// What a look along the course has passed so far: see [`Ahead`].
#[derive(Clone, Copy)]
struct Look {
    fork: Option<u16>,
    skipped: u16,
    takeable: bool,
    /// The station of the racer's last required gate.
    floor: f32,
}

/// A track under the rules on the order of gates.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    pub track: TrackView<'a>,
    pub max_skip: u16,
    /// Whether crossing the line out of turn gives a lap up, and begins the next.
    pub restarts_laps: bool,
}

impl<'a> Course<'a> {
    pub fn new(track: TrackView<'a>, rules: &Rules) -> Self {
        let under_half = track.required_gates().saturating_sub(1) / 2;
        let limit = if track.is_closed() { under_half } else { u16::MAX };
        let max_skip = rules.max_skip.min(limit.into()) as u16;
        Self { track, max_skip, restarts_laps: track.is_closed() && rules.is_session() }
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

    /// The station of the last required gate. Before an open course's start, that is as far back as can be.
    pub fn floor(&self, gates: &GateLog) -> f32 {
        let mut floor = f32::MIN;
        self.look_back(gates, &mut |_, gate| floor = if gate.optional { floor } else { gate.station });
        floor
    }

    /// Visits each gate that could be taken after the last, and one more along each way, in course order.
    pub fn look_ahead(&self, gates: &GateLog, visit: &mut dyn FnMut(&Ahead)) {
        let last = self.gate(gates.last);
        let look = Look { fork: None, skipped: 0, takeable: true, floor: self.floor(gates) };
        if let Some((index, gate)) = &last {
            self.look_into_forks(*index, gate, look, visit);
        }
        self.look_along(last.map_or(Some(0), |(_, gate)| gate.next), look, visit);
    }

    /// The gates ahead, and then the next on each road alongside: all that a racer with a position could come to.
    pub fn look_around(&self, gates: &GateLog, visit: &mut dyn FnMut(&Ahead)) {
        self.look_ahead(gates, visit);
        let own = gates.road(self.track);
        for road in (0..self.track.branch_count() as u16 + 1).filter(|&road| road != own) {
            let Some(claim) = gates.claim(self.track, road).filter(|claim| Some(claim.gate) != gates.last)
            else {
                continue;
            };
            let mut next = self.next_toward(Some(claim.gate), road);
            while let Some((index, gate)) = next {
                visit(&Ahead {
                    index,
                    gate,
                    skipped: 0,
                    takeable: true,
                    fork: Some(road),
                    across: Some(claim.lap),
                });
                next = self.gate(gate.next.filter(|_| gate.optional));
            }
        }
    }

    /// A fork is followed only to its end. So a shortcut that takes none of a branch's gates is charged by the
    /// main course, and branch after branch does not multiply the work.
    fn look_along(&self, mut next: Option<u16>, mut look: Look, visit: &mut dyn FnMut(&Ahead)) {
        // Where gates are few, leaving some out leads back to where the racer is.
        while let Some((index, gate)) =
            self.gate(next).filter(|(_, gate)| look.skipped == 0 || gate.station != look.floor)
        {
            look.takeable &= look.fork.is_none_or(|road| road == gate.road);
            let Look { fork, skipped, takeable, .. } = look;
            visit(&Ahead { index, gate, skipped, takeable, fork, across: None });
            if !takeable {
                return;
            }
            if !gate.optional {
                look.skipped += 1;
                look.takeable = look.skipped <= self.max_skip && !gate.finish;
            }
            self.look_into_forks(index, &gate, look, visit);
            next = gate.next;
        }
    }

    #[inline]
    fn look_into_forks(&self, from: u16, gate: &PlacedGate, look: Look, visit: &mut dyn FnMut(&Ahead)) {
        let branches = if gate.forks { self.track.branch_count() as u16 } else { 0 };
        for road in 1..branches + 1 {
            if let Some(branch) = self.track.road_record(road).filter(|branch| branch.from == from) {
                self.look_along(Some(branch.first_gate), Look { fork: Some(road), ..look }, visit);
            }
        }
    }

    /// Visits the gates that backing through would undo: the last one taken, and those before it as far as a
    /// required one, since an optional gate can be passed by in reverse too.
    pub fn look_back(&self, gates: &GateLog, visit: &mut dyn FnMut(u16, &PlacedGate)) {
        let mut gates = *gates;
        while let Some((index, gate)) = self.gate(gates.last) {
            visit(index, &gate);
            if !gate.optional {
                return;
            }
            gates.undo(self.track, &gate);
        }
    }
}
