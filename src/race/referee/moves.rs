//! Judging a tick from positions.

use heapless::VecView;

use super::Referee;
use crate::race::clock::Tick;
use crate::race::input::Arrival;
use crate::race::sweep::{Clearing, Happening, Sweep};
use crate::race::{EventKind, Position};
use crate::{MAX_PICKUPS, Status, Time};

/// A racer whose move left its clearing, and the next thing that it runs into.
pub(in crate::race) struct Pending {
    racer: u8,
    next: Option<(Time, f32, Happening)>,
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
                let next = self.next_happening(tick, index, positions, 0.0);
                pending.push(Pending { racer: index as u8, next, allowance }).ok();
            }
        }
        while let Some(first) =
            pending.iter_mut().filter(|one| one.next.is_some()).min_by_key(|one| one.next.map(|next| next.0))
            && let Some((time, fraction, happening)) = first.next.take()
        {
            let index = first.racer.into();
            first.allowance = first.allowance.saturating_sub(1);
            if self.apply(time, index, happening) && first.allowance > 0 {
                first.next = self.next_happening(tick, index, positions, fraction);
            }
        }
        for &Pending { racer: index, .. } in pending.iter() {
            if let (Some(racer), Some(to)) =
                (self.racers.get_mut(usize::from(index)), positions.get(usize::from(index)))
            {
                racer.clearing = Clearing::around(&self.course, racer, to.at);
            }
        }
    }

    #[inline(never)]
    fn next_happening(
        &self,
        tick: &Tick,
        index: usize,
        positions: &[Position],
        done: f32,
    ) -> Option<(Time, f32, Happening)> {
        let (fraction, happening) =
            Sweep::new(&self.course, self.racers.get(index)?, positions.get(index)?, done).next()?;
        Some((tick.instant(fraction), fraction, happening))
    }

    /// Moves every racer to the end of the tick, and warns those that went astray.
    #[inline]
    pub(super) fn arrive(&mut self, tick: &Tick, positions: &[Position]) {
        let (course, ranking, time) = (&self.course, self.control.rules.ranking, self.control.closing_time());
        for (index, (racer, to)) in self.racers.iter_mut().zip(positions).enumerate() {
            let (way, body) = (&mut racer.way, &mut racer.body);
            let is_racing = racer.status == Status::Racing;
            if to.arrival != Arrival::Absent {
                (body.at, body.height) = (to.at, to.height);
            }
            let has_missed = if to.arrival == Arrival::Teleported {
                way.teleport(course, body);
                racer.clearing = Clearing::default();
                racer.bearing.restart(way);
                let had_missed = way.missed;
                way.missed = is_racing && way.is_past_due(course, body);
                way.missed && !had_missed
            } else {
                way.follow(course, body);
                is_racing && way.has_just_missed(course, body)
            };
            if has_missed {
                self.sink.tell(time, index, EventKind::MissedGate { gate: way.due.into() });
            }
            if tick.eighths > 0
                && is_racing
                && let Some(verdict) = racer.bearing.look(course.track, way, tick.eighths)
            {
                self.sink.tell(time, index, verdict);
            }
            if racer.status.is_running() {
                racer.update_key(course, ranking);
            }
        }
    }
}
