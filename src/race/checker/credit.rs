//! The furthest that a racer can rightly have got, going by its moves alone.
//!
//! Credit is never taken back, and is given on every road at once. So it is never behind a fair referee, whichever
//! way that one settles a doubtful case.

use super::Observation;
use super::stride::Stride;
use crate::track::TrackView;
use crate::{MAX_GATES, Status, TrackBranch};

/// Main gates are numbered on from lap to lap here: with four to a lap, gate 1 of the third lap is mark 9.
type Mark = i64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Credit {
    /// The next main gate.
    next: Mark,
    /// For each branch, how many of its gates are behind the racer.
    on_branch: [u16; crate::track::MAX_BRANCHES],
    /// Laps that need no proof.
    trusted_laps: u32,
}

impl Credit {
    /// Takes the referee's word for where a racer is when it is first seen racing.
    pub fn on_trust(track: TrackView, racer: &Observation) -> Option<Self> {
        let (standing, at) = (&racer.standing, racer.position.at()?);
        if standing.status != Status::Racing || !track.has_road() {
            return None;
        }
        let mut credit = Self { next: 0, on_branch: [0; _], trusted_laps: standing.laps };
        let Some(due) = standing.due_gate else {
            let here = track.station_near(track.nearest_spot(at.into(), None).distance(), 0.0) + racer.radius;
            let laps = f64::from(standing.laps) * f64::from(track.length());
            credit.next = first_mark_beyond(track, laps + f64::from(here));
            return Some(credit);
        };
        // Short of a finish line it may have changed roads, so the gates behind it count on every road.
        let branch = branches(track).enumerate().find(|(_, branch)| branch.gate_indices().contains(&due));
        credit.next = match branch {
            None => mark_reaching(track, due, standing.progress),
            Some((index, branch)) => {
                *credit.on_branch.get_mut(index)? = (due - branch.gate_indices().start) as u16;
                let rejoin = mark_reaching(track, branch.to(), standing.progress);
                let (fork, count) = (rejoin - span(track, &branch), track.gate_count() as Mark);
                let line = (fork.div_euclid(count) + 1) * count;
                first_mark_beyond(track, standing.progress).min(rejoin).min(line).max(fork + 1)
            }
        };
        for (branch, taken) in branches(track).zip(&mut credit.on_branch) {
            let Some(rejoin) = rejoin_mark(track, &branch, credit.next) else { continue };
            let is_behind = |&gate: &usize| distance_on(track, &branch, gate, rejoin) <= standing.progress;
            *taken = (*taken).max(branch.gate_indices().take_while(is_behind).count() as u16);
        }
        Some(credit)
    }

    /// Credits every gate that the move crosses and that the racer could take by then.
    pub fn follow(&mut self, track: TrackView, stride: &Stride, max_skip: u32) {
        let under_half = u32::from(track.required_gates().saturating_sub(1) / 2);
        let max_skip = if track.is_closed() { max_skip.min(under_half) } else { max_skip };
        // A referee that leaves a gate out now can still meet it a lap later in the same move.
        for _ in 0..2 * track.all_gates() {
            let before = *self;
            self.follow_main(track, stride, self.next, max_skip);
            (0..track.branch_count())
                .for_each(|index| _ = self.follow_branch(track, stride, index, self.next, max_skip));
            if *self == before {
                break;
            }
        }
    }

    /// Credits the line at which a lap begins, after so many.
    pub fn begin_lap(&mut self, track: TrackView, laps: u32) {
        self.advance_to(track, self.next.max(Mark::from(laps) * track.gate_count() as Mark + 1));
    }

    /// Takes the first main gate from `from` on that the move crosses, leaving out at most `skips` before it.
    fn follow_main(&mut self, track: TrackView, stride: &Stride, from: Mark, mut skips: u32) {
        for mark in from..from + track.gate_count() as Mark {
            let Some(gate) = gate_at(track, mark) else { return };
            if mark >= self.next && stride.may_take(track, gate).is_some() {
                return self.advance_to(track, mark + 1);
            }
            let Some(left) = skips_after(track, gate, skips) else { return };
            skips = left;
        }
    }

    /// Takes the first gate of a branch that the move crosses. A racer that is not on it yet comes from the mark `from`.
    fn follow_branch(
        &mut self,
        track: TrackView,
        stride: &Stride,
        index: usize,
        from: Mark,
        mut skips: u32,
    ) -> Option<()> {
        let (branch, taken) = (track.branch(index)?, *self.on_branch.get(index)?);
        let (gates, rejoin) = (branch.gate_indices(), rejoin_mark(track, &branch, from)?);
        let fork = rejoin - span(track, &branch);
        if taken == 0 {
            for mark in from..=fork {
                skips = skips_after(track, gate_at(track, mark)?, skips)?;
            }
        }
        for gate in gates.clone().skip(taken.into()) {
            if stride.may_take(track, gate).is_some() {
                // Whatever it skipped to get here stays skipped if it changes over to the main road.
                self.advance_to(track, self.next.max(fork + 1));
                *self.on_branch.get_mut(index)? = (gate + 1 - gates.start) as u16;
                return Some(());
            }
            skips = skips_after(track, gate, skips)?;
        }
        // A shortcut that takes none of a branch's gates is no way along that branch.
        (taken > 0).then(|| {
            self.follow_main(track, stride, rejoin, skips);
            for other in 0..track.branch_count() {
                if self.on_branch.get(other) == Some(&0) {
                    self.follow_branch(track, stride, other, rejoin, skips);
                }
            }
        })
    }

    fn advance_to(&mut self, track: TrackView, next: Mark) {
        for (branch, taken) in branches(track).zip(&mut self.on_branch) {
            if rejoin_mark(track, &branch, self.next).is_none_or(|rejoin| rejoin < next) {
                *taken = 0;
            }
        }
        self.next = next;
    }

    /// The most laps that it can have completed.
    pub fn laps(&self, track: TrackView) -> i64 {
        let count = track.gate_count() as Mark;
        if !track.is_closed() {
            return (self.next >= count || self.trusted_laps > 0).into();
        }
        let by_branch = self.branches_entered(track).filter_map(|(branch, taken, rejoin)| {
            branch.gates().take(taken).any(|gate| gate.finish).then_some(rejoin.div_euclid(count))
        });
        by_branch.fold((self.next - 1).div_euclid(count), i64::max).max(self.trusted_laps.into())
    }

    /// The most progress that it can have: that of the next required gate, by whichever way puts that furthest on.
    pub fn progress(&self, track: TrackView) -> f64 {
        let on_main = |from: Mark| {
            let mut marks = from..from + track.gate_count() as Mark;
            let is_required =
                |&mark: &Mark| gate_at(track, mark).is_none_or(|gate| !is_optional(track, gate));
            marks.find(is_required).map_or(f64::MAX, |mark| distance(track, mark))
        };
        // A branch that is behind it leads on to the main road, and so perhaps to the fork of another.
        let (mut main, mut furthest) = (on_main(self.next), f64::MIN);
        for _ in 0..track.branch_count() {
            for (branch, taken, rejoin) in self.branches_entered(track) {
                if taken == 0 && distance(track, rejoin - span(track, &branch)) >= main {
                    continue;
                }
                match branch.gate_indices().skip(taken).find(|&gate| !is_optional(track, gate)) {
                    None => main = main.max(on_main(rejoin)),
                    Some(gate) => furthest = furthest.max(distance_on(track, &branch, gate, rejoin)),
                }
            }
        }
        main.max(furthest)
    }

    fn branches_entered<'a>(
        &self,
        track: TrackView<'a>,
    ) -> impl Iterator<Item = (TrackBranch<'a>, usize, Mark)> {
        branches(track).zip(self.on_branch).filter_map(move |(branch, taken)| {
            Some((branch, taken.into(), rejoin_mark(track, &branch, self.next)?))
        })
    }
}

fn branches(track: TrackView<'_>) -> impl Iterator<Item = TrackBranch<'_>> {
    (0..track.branch_count()).filter_map(move |index| track.branch(index))
}

/// None beyond an open course's finish.
fn gate_at(track: TrackView, mark: Mark) -> Option<usize> {
    let count = track.gate_count() as Mark;
    (track.is_closed() || mark < count).then_some(mark.rem_euclid(count) as usize)
}

pub(super) fn station(track: TrackView, gate: usize) -> f64 {
    track.gate_distance(gate).unwrap_or(0.0).into()
}

/// The progress of a racer that is at `mark`.
fn distance(track: TrackView, mark: Mark) -> f64 {
    let count = track.gate_count() as Mark;
    mark.div_euclid(count) as f64 * f64::from(track.length())
        + station(track, mark.rem_euclid(count) as usize)
}

/// The progress of a racer that is at a gate of a branch, on its way to the mark `rejoin`.
fn distance_on(track: TrackView, branch: &TrackBranch, gate: usize, rejoin: Mark) -> f64 {
    let to_rejoin = station(track, branch.to()) - station(track, gate);
    distance(track, rejoin) - to_rejoin - if to_rejoin < 0.0 { track.length().into() } else { 0.0 }
}

/// The mark of a main gate, on the first lap on which it is not short of `progress`.
fn mark_reaching(track: TrackView, gate: usize, progress: f64) -> Mark {
    let laps = libm::ceil((progress - station(track, gate)) / f64::from(track.length())) as i32;
    let lap = if track.is_closed() { Mark::from(laps) } else { 0 };
    lap * track.gate_count() as Mark + gate.min(MAX_GATES) as Mark
}

fn first_mark_beyond(track: TrackView, progress: f64) -> Mark {
    let start = mark_reaching(track, 0, progress - f64::from(track.length()));
    let mut marks = start..start + 2 * track.gate_count() as Mark;
    marks.find(|&mark| distance(track, mark) > progress).unwrap_or(start)
}

/// How many main gates on from its fork a branch rejoins.
fn span(track: TrackView, branch: &TrackBranch) -> Mark {
    (branch.to() as Mark - branch.from() as Mark).rem_euclid(track.gate_count() as Mark)
}

/// Where a branch next rejoins, for a racer that has `next` to take.
fn rejoin_mark(track: TrackView, branch: &TrackBranch, next: Mark) -> Option<Mark> {
    let mark = next + (branch.to() as Mark - next).rem_euclid(track.gate_count() as Mark);
    gate_at(track, mark).map(|_| mark)
}

pub(super) fn is_optional(track: TrackView, gate: usize) -> bool {
    track.gate(gate).is_some_and(|gate| gate.optional)
}

pub(super) fn is_finish(track: TrackView, gate: usize) -> bool {
    let line = if track.is_closed() { 0 } else { track.gate_count() - 1 };
    gate == line || track.gate(gate).is_some_and(|gate| gate.finish)
}

/// The skips that are left after leaving a gate out. None if it cannot be left out.
fn skips_after(track: TrackView, gate: usize, skips: u32) -> Option<u32> {
    skips.checked_sub((!is_optional(track, gate)).into()).filter(|_| !is_finish(track, gate))
}
