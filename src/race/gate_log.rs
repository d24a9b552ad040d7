//! The gates that a racer has taken.

use core::num::NonZeroU16;

use crate::track::{MAIN_ROAD, PlacedGate, Road, TrackView};

/// A gate's index, such that an `Option` of it is no larger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GateNumber(NonZeroU16);

impl GateNumber {
    pub fn of(index: Option<u16>) -> Option<Self> {
        NonZeroU16::new(index?.wrapping_add(1)).map(Self)
    }

    pub fn index(self) -> u16 {
        self.0.get() - 1
    }
}

/// A step to a gate from other than the one before it: a shortcut, or the end of a branch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bypass {
    /// None before an open course's start.
    pub from: Option<GateNumber>,
    /// `GateLog::depth` once it was made.
    pub depth: u16,
    pub skipped: u16,
}

/// How far a racer has got by way of one road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub lap: i32,
    /// The last gate. On a branch that the racer has yet to enter, the one at which that leaves.
    pub gate: u16,
}

/// Any number of plain steps can be undone, but only the latest bypasses; beyond those, a racer is taken to have come by
/// the main course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct GateLog {
    /// From 0; below that behind the line.
    pub lap: i32,
    pub last: Option<u16>,
    /// The last gates on other roads, the latest first. Where roads overlap, a racer takes the gates of each.
    pub beside: [Option<GateNumber>; 2],
    /// Gates taken less gates undone, wrapping.
    pub depth: u16,
    /// Newest first.
    pub bypasses: [Bypass; 6],
    pub known_bypasses: u8,
}

impl GateLog {
    pub fn new(lap: i32, last: Option<u16>) -> Self {
        Self { lap, last, beside: [None; _], depth: 0, bypasses: Default::default(), known_bypasses: 0 }
    }

    /// Takes a gate that follows the last, perhaps by a shortcut.
    pub fn take(&mut self, track: TrackView, index: u16, gate: &PlacedGate, skipped: u16) {
        let before = *self;
        self.depth = self.depth.wrapping_add(1);
        if gate.previous != self.last {
            let mut bypass = Bypass { from: GateNumber::of(self.last), depth: self.depth, skipped };
            self.bypasses.iter_mut().for_each(|slot| core::mem::swap(slot, &mut bypass));
            self.known_bypasses = self.known_bypasses.saturating_add(1).min(self.bypasses.len() as u8);
        }
        self.last = Some(index);
        self.lap = self.lap.saturating_add(laps_at(track, gate));
        self.keep_claims(track, &before);
    }

    /// Takes a gate that follows a claim on another road, which is on `lap`. The bypasses were not by that road.
    pub fn change_over(&mut self, track: TrackView, lap: i32, index: u16, gate: &PlacedGate) {
        let before =
            core::mem::replace(self, Self::new(lap.saturating_add(laps_at(track, gate)), Some(index)));
        self.keep_claims(track, &before);
    }

    /// Goes on from its claim on `road`, if that is a lap further on. Says whether it was.
    pub fn catch_up_by(&mut self, track: TrackView, road: u16) -> bool {
        let Some(claim) = self.claim(track, road).filter(|claim| claim.lap > self.lap) else { return false };
        let before = core::mem::replace(self, Self::new(claim.lap, Some(claim.gate)));
        self.keep_claims(track, &before);
        true
    }

    /// Skipped gates whose penalty it could still get back.
    pub fn refundable_skips(&self) -> u32 {
        self.bypasses.iter().map(|bypass| u32::from(bypass.skipped)).sum()
    }

    /// Gives up `gate`, the last one taken. Returns how many gates taking it had skipped.
    pub fn undo(&mut self, track: TrackView, gate: &PlacedGate) -> u16 {
        let (before, mut bypass) = (*self, Bypass::default());
        (self.last, self.lap) = (gate.previous, self.lap.saturating_sub(laps_at(track, gate)));
        if self.known_bypasses > 0 && self.bypasses[0].depth == self.depth {
            self.bypasses.iter_mut().rev().for_each(|slot| core::mem::swap(slot, &mut bypass));
            self.known_bypasses -= 1;
            self.last = bypass.from.map(GateNumber::index);
        } else if gate.road != self.road(track)
            && let Some(main) = before.claim(track, MAIN_ROAD)
        {
            (self.last, self.lap) = (Some(main.gate), main.lap);
        }
        self.depth = self.depth.wrapping_sub(1);
        self.keep_claims(track, &before);
        self.beside = self.beside.map(|claim| claim.filter(|_| claim != GateNumber::of(before.last)));
        bypass.skipped
    }

    /// The road of the last gate.
    pub fn road(&self, track: TrackView) -> u16 {
        self.last.map_or(MAIN_ROAD, |last| track.road_of(last))
    }

    /// None for a branch that does not run beside the racer's part of the main course.
    #[inline(never)]
    pub fn claim(&self, track: TrackView, road: u16) -> Option<Claim> {
        let on = |road: u16| {
            let mut taken =
                self.last.into_iter().chain(self.beside.into_iter().flatten().map(GateNumber::index));
            taken.find(|&gate| track.road_of(gate) == road)
        };
        let (last, own) = (self.last?, track.branch_record(self.road(track)));
        let main = match own {
            Some(own) => on(MAIN_ROAD).filter(|&gate| own.runs_beside(gate)).unwrap_or(own.from),
            None => last,
        };
        // From its fork on, a branch may have passed the finish line where the main road has not, or the reverse.
        let laps_ahead = |branch: Road, gate: u16| {
            let is_past_line =
                |gate: u16| track.gate_distance(gate.into()) < track.gate_distance(branch.from.into());
            i32::from(is_past_line(gate)) - i32::from(is_past_line(main))
        };
        let lap = self.lap.saturating_sub(own.map_or(0, |own| laps_ahead(own, last)));
        let Some(branch) = track.branch_record(road) else { return Some(Claim { lap, gate: main }) };
        let gate = on(road).unwrap_or(branch.from);
        branch.runs_beside(main).then(|| Claim { lap: lap.saturating_add(laps_ahead(branch, gate)), gate })
    }

    /// After a change of the last gate, keeps the claims of `before` on the other roads that are still beside it.
    fn keep_claims(&mut self, track: TrackView, before: &Self) {
        if track.branch_count() == 0 {
            return;
        }
        self.beside = [None; _];
        let [second, third] = before.beside.map(|gate| gate.map(|gate| track.road_of(gate.index())));
        for road in [Some(MAIN_ROAD), Some(before.road(track)), second, third].into_iter().flatten() {
            let (claim, mut keeping) = (before.claim(track, road), *self);
            if let Some(free) = keeping.beside.iter_mut().find(|slot| slot.is_none()) {
                *free = GateNumber::of(claim.map(|claim| claim.gate));
            }
            if self.claim(track, road) != claim && keeping.claim(track, road) == claim {
                *self = keeping;
            }
        }
    }
}

/// The laps that taking a gate adds.
fn laps_at(track: TrackView, gate: &PlacedGate) -> i32 {
    (gate.finish && track.is_closed()).into()
}
