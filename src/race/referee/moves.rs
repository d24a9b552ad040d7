//! Judging a tick from positions.

use heapless::VecView;

use super::Referee;
use crate::race::clock::Tick;
use crate::race::history::Progress;
use crate::race::input::Arrival;
use crate::race::sweep::{Encounter, Happening, Sweep};
use crate::race::{EventKind, Position};
use crate::{MAX_PICKUPS, Status, Time};

/// A racer whose move left its clearing, and the next thing that it runs into.
pub(in crate::race) struct Pending {
    racer: u8,
    next: Option<(Time, f32, Encounter)>,
    origin: Progress,
    /// A straight move meets each gate once, and each pickup once a lap. This ends it whatever the rounding.
    allowance: u16,
}

impl Referee<'_> {
    /// Applies every crossing and pickup of the tick in order of time, and at one instant in order of entry.
    #[inline]
    pub(super) fn sweep_moves(
        &mut self,
        tick: &Tick,
        positions: &[Position],
        pending: &mut VecView<Pending>,
    ) {
        for (index, (racer, to)) in self.racers.iter().zip(positions).enumerate() {
            if !racer.clearing.holds(to.at) && to.arrival == Arrival::Drove && racer.status.is_running() {
                let allowance = (self.course.track.all_gates() + 2 * MAX_PICKUPS + 1) as u16;
                let origin = racer.way.last_required_gate();
                let next = self.next_encounter(tick, index, positions, 0.0, origin);
                pending.push(Pending { racer: index as u8, next, origin, allowance }).ok();
            }
        }
        while let Some(first) =
            pending.iter_mut().filter(|one| one.next.is_some()).min_by_key(|one| one.next.map(|next| next.0))
            && let Some((time, fraction, encounter)) = first.next.take()
        {
            let index = first.racer.into();
            first.allowance = first.allowance.saturating_sub(1);
            let applied = match encounter {
                Encounter::Gate(happening) => self.cross(time, index, happening),
                Encounter::Pickup(pickup) => self.collect(time, index, pickup.into()),
            };
            if applied && first.allowance > 0 {
                first.next = self.next_encounter(tick, index, positions, fraction, first.origin);
            }
        }
        for &Pending { racer: index, .. } in pending.iter() {
            if let (Some(racer), Some(to)) =
                (self.racers.get_mut(usize::from(index)), positions.get(usize::from(index)))
            {
                racer.clear_round(&self.course, to.at);
            }
        }
    }

    fn cross(&mut self, time: Time, index: usize, happening: Happening) -> bool {
        let applied = self.apply(time, index, happening);
        if let Some(racer) = self.racers.get_mut(index).filter(|racer| racer.status.is_running()) {
            racer.way.aim_across(&self.course);
        }
        applied
    }

    #[inline(never)]
    fn next_encounter(
        &self,
        tick: &Tick,
        index: usize,
        positions: &[Position],
        done: f32,
        origin: Progress,
    ) -> Option<(Time, f32, Encounter)> {
        let (fraction, encounter) =
            Sweep::new(&self.course, self.racers.get(index)?, positions.get(index)?, done, origin).next()?;
        Some((tick.instant(fraction), fraction, encounter))
    }

    /// Moves every racer to the end of the tick, and warns those that missed a gate.
    #[inline]
    pub(super) fn arrive(&mut self, positions: &[Position]) {
        let (course, ranking, time) = (&self.course, self.control.rules.ranking, self.control.closing_time());
        for (index, (racer, to)) in self.racers.iter_mut().zip(positions).enumerate() {
            let has_missed = if to.arrival == Arrival::Drove {
                (racer.body.at, racer.body.height) = (to.at, to.height);
                racer.way.follow(course, &racer.body);
                racer.status == Status::Racing && racer.way.has_just_missed(course, &racer.body)
            } else {
                to.arrival == Arrival::Teleported && racer.teleport(course, to)
            };
            if has_missed {
                self.sink.tell(time, index, EventKind::MissedGate { gate: racer.way.due.into() });
            }
            if racer.status.is_running() {
                racer.update_key(course, ranking);
            }
        }
    }

    pub(super) fn look_for_wrong_way(&mut self, tick: &Tick) {
        if tick.eighths == 0 {
            return;
        }
        let time = self.control.closing_time();
        for (index, racer) in self.racers.iter_mut().enumerate() {
            if racer.status == Status::Racing
                && let Some(verdict) = racer.direction.look(self.course.track, &racer.way, tick.eighths)
            {
                self.sink.tell(time, index, verdict);
            }
        }
    }
}
