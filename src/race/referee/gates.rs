//! What follows from taking, undoing or missing a gate, and from collecting a pickup.

use super::Referee;
use crate::race::EventKind;
use crate::race::steward::{Incident, Steward};
use crate::race::sweep::Happening;
use crate::{Status, Time};

impl Referee<'_> {
    /// Returns false where it comes too late: the racer's race has ended, or the time is up. In the countdown
    /// gates are kept track of, but in silence and at no cost.
    #[inline(never)]
    pub(super) fn apply(&mut self, time: Time, index: usize, happening: Happening) -> bool {
        let applied = match happening {
            _ if !self.is_in_time(time, index) => None,
            Happening::Take { gate, skipped, across } => self.take_gate(time, index, gate, skipped, across),
            Happening::Undo { gate } => self.undo_gate(time, index, gate),
            Happening::Miss => self.miss_gate(time, index),
            Happening::Restart => self.restart_lap(time, index),
        };
        applied.is_some()
    }

    pub(super) fn is_in_time(&self, time: Time, index: usize) -> bool {
        self.racers.get(index).is_some_and(|racer| racer.status.is_running())
            && time <= self.control.closing_time()
    }

    fn take_gate(
        &mut self,
        time: Time,
        index: usize,
        taken: u16,
        skipped: u16,
        across: Option<i32>,
    ) -> Option<()> {
        let (course, racer) = (&self.course, self.racers.get_mut(index)?);
        let (track, gate, before) = (course.track, course.track.placed_gate(taken)?, racer.location.gates);
        let ends_open_course = gate.finish && !track.is_closed();
        if racer.status == Status::Waiting && ends_open_course {
            return None;
        }
        match across {
            Some(lap) => racer.location.gates.change_over(track, lap, taken, &gate),
            None => racer.location.gates.take(track, taken, &gate, skipped),
        }
        racer.location.pass(course, &gate, gate.station);
        if racer.status == Status::Waiting {
            return Some(());
        }

        let (mut last, mut left_out) = (before.last, skipped);
        while left_out > 0
            && let Some((passed, passed_gate)) = course.next_toward(last, gate.road)
        {
            last = Some(passed);
            if !passed_gate.optional {
                left_out -= 1;
                self.sink.tell(time, index, EventKind::SkippedGate { gate: passed.into() });
            }
        }
        if skipped > 0 {
            let tell = &mut |kind| self.sink.tell(time, index, kind);
            let mut steward = Steward { rules: &self.control.rules, tell };
            steward.hear(&mut racer.watch, time, Incident::Shortcut { gates: skipped });
        }
        let leaves_line = if track.is_closed() {
            gate.finish && racer.location.gates.lap == 0
        } else {
            taken == 0 && !gate.finish
        };
        let ends_out_lap = leaves_line && racer.watch.awaits_line;
        if leaves_line {
            racer.watch.cross_start_line(time);
        }
        let (split, lap) = (racer.watch.current_lap(time), racer.watch.laps.cast_signed());
        self.sink.tell(time, index, EventKind::Gate { gate: taken.into(), split });
        if ends_open_course || racer.location.gates.lap > lap {
            self.complete_lap(time, index);
        } else if ends_out_lap {
            self.end_out_lap(time, index);
        } else if racer.location.gates.lap == lap
            && let Some(sector) = track.sector_ends().iter().position(|&end| end == taken)
        {
            self.complete_sector(time, index, sector);
        }
        Some(())
    }

    fn undo_gate(&mut self, time: Time, index: usize, undone: u16) -> Option<()> {
        let (course, racer) = (&self.course, self.racers.get_mut(index)?);
        loop {
            let (last, gate) = course.gate(racer.location.gates.last)?;
            let skipped = racer.location.gates.undo(course.track, &gate);
            if racer.status == Status::Racing {
                let tell = &mut |kind| self.sink.tell(time, index, kind);
                tell(EventKind::UndoneGate { gate: last.into() });
                Steward { rules: &self.control.rules, tell }.undo_shortcut(&mut racer.watch, skipped);
            }
            if last == undone || !gate.optional {
                racer.location.pass(course, &gate, course.station_ahead(&gate));
                return Some(());
            }
        }
    }

    fn miss_gate(&mut self, time: Time, index: usize) -> Option<()> {
        let racer = self.racers.get_mut(index)?;
        if racer.status == Status::Racing {
            racer.location.missed = true;
            self.sink.tell(time, index, EventKind::MissedGate { gate: racer.location.due.into() });
        }
        Some(())
    }

    /// Returns false where it comes too late.
    pub(super) fn collect(&mut self, time: Time, index: usize, which: usize) -> bool {
        let pickup = self.course.track.pickup(which).filter(|_| self.is_in_time(time, index));
        let (Some(racer), Some(pickup)) = (self.racers.get_mut(index), pickup) else { return false };
        racer.collected.add(which);
        racer.watch.freeze(time, pickup.frozen_for());
        self.sink.tell(time, index, EventKind::Pickup { pickup: which, tag: pickup.tag });
        true
    }
}
