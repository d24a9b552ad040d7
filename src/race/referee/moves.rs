//! Judging a tick from positions.

use heapless::VecView;

use super::{Control, Referee, Sink};
use crate::geometry::{Vec2, max};
use crate::race::clock::Tick;
use crate::race::course::Course;
use crate::race::free_disc::FreeDisc;
use crate::race::input::Arrival;
use crate::race::limits::Stride;
use crate::race::racer::Racer;
use crate::race::sweep::{Done, Encounter, Happening, SAME_INSTANT, Sweep};
use crate::race::{EventKind, Position};
use crate::{Status, Time};

/// A racer whose move left its free disc, and the next thing that it runs into.
pub(in crate::race) struct Pending {
    racer: u8,
    next: Option<(Time, f32, Encounter)>,
    /// The fraction of the move up to which gates are done with.
    gates_until: f32,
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
            if !racer.free_disc.holds(to.at) && to.arrival == Arrival::Drove && racer.status.is_running() {
                let next = self.next_encounter(tick, index, positions, &Done::new(0.0, -1.0));
                pending.push(Pending { racer: index as u8, next, gates_until: -1.0 }).ok();
            }
        }
        while let Some(first) =
            pending.iter_mut().filter(|one| one.next.is_some()).min_by_key(|one| one.next.map(|next| next.0))
        {
            self.apply_instant(tick, first, positions);
        }
        for &Pending { racer: index, .. } in pending.iter() {
            if let (Some(racer), Some(to)) =
                (self.racers.get_mut(usize::from(index)), positions.get(usize::from(index)))
            {
                racer.find_free_disc(&self.course, to.at);
            }
        }
    }

    /// Applies all that one racer runs into at its next instant.
    #[inline(never)]
    fn apply_instant(&mut self, tick: &Tick, pending: &mut Pending, positions: &[Position]) {
        let (Some((time, instant, _)), index) = (pending.next, pending.racer.into()) else { return };
        let mut done = Done::new(instant, max(pending.gates_until, instant - SAME_INSTANT));
        pending.gates_until = instant + SAME_INSTANT;
        while let Some((_, _, encounter)) = pending.next.take_if(|next| next.1 <= pending.gates_until) {
            let applied = match encounter {
                Encounter::Gate(gate, happening) => {
                    done.meet(gate);
                    self.cross(time, index, happening)
                }
                Encounter::Pickup(pickup) => self.collect(time, index, pickup.into()),
            };
            if applied {
                pending.next = self.next_encounter(tick, index, positions, &done);
            }
        }
    }

    /// Applies a crossing, and what follows from it only for a racer with a position.
    fn cross(&mut self, time: Time, index: usize, happening: Happening) -> bool {
        let was_on_first_lap = self.racers.get(index).is_some_and(|racer| racer.watch.laps == 0);
        let applied = self.apply(time, index, happening);
        if let Some(racer) = self.racers.get_mut(index).filter(|racer| applied && racer.status.is_running())
            && was_on_first_lap
            && racer.watch.laps > 0
        {
            racer.note_flying_start();
        }
        applied
    }

    #[inline(never)]
    fn next_encounter(
        &self,
        tick: &Tick,
        index: usize,
        positions: &[Position],
        done: &Done,
    ) -> Option<(Time, f32, Encounter)> {
        let (fraction, encounter) =
            Sweep::new(&self.course, self.racers.get(index)?, positions.get(index)?, done).next()?;
        Some((tick.instant(fraction), fraction, encounter))
    }

    /// Moves every racer to the end of the tick. One that only drives on is looked at closely four times a second.
    #[inline]
    pub(super) fn arrive(&mut self, tick: &Tick, positions: &[Position]) {
        let Self { course, control, racers, sink, .. } = self;
        let (ranking, is_close) =
            (control.rules.ranking, tick.ends_quarter || control.rules.track_limits.is_some());
        for (index, (racer, to)) in racers.iter_mut().zip(positions).enumerate() {
            if !is_close && to.arrival == Arrival::Drove && racer.location.keep_up(course, to.at) {
                (racer.body.at, racer.body.height) = (to.at, to.height);
            } else {
                control.look_closely(course, sink, index, racer, to);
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
                && let Some(verdict) = racer.direction.look(self.course.track, &racer.location, tick.eighths)
            {
                self.sink.tell(time, index, verdict);
            }
        }
    }
}

impl Control {
    /// Moves one racer, and warns it of a miss or of the track's limits.
    #[inline(never)]
    fn look_closely(&self, course: &Course, sink: &mut Sink, index: usize, racer: &mut Racer, to: &Position) {
        let (before, time) = (racer.location, self.closing_time());
        let mut tell = |kind: EventKind| sink.tell(time, index, kind);
        if to.arrival == Arrival::Absent {
            racer.unseen = racer.unseen.saturating_add(1);
            return;
        }
        let from = racer.body;
        (racer.body.at, racer.body.height) = (to.at, to.height);
        let travel = match to.arrival {
            Arrival::Drove => Some(to.at - from.at),
            Arrival::CutAcross => Some(Vec2::ZERO),
            _ => None,
        };
        let place = match travel {
            Some(travel) => racer.location.follow(course, &racer.body, travel),
            None => racer.teleport(course),
        };
        if before.is_fallen || to.arrival == Arrival::CutAcross {
            // Its free disc took no account of pickups, or was left with no sweep.
            racer.free_disc = FreeDisc::default();
        }
        let unseen = core::mem::take(&mut racer.unseen);
        if racer.status != Status::Racing {
            return;
        }
        let has_missed = match travel {
            Some(_) => racer.location.has_just_missed(course, &racer.body),
            None => racer.location.missed && !before.missed,
        };
        if let Some(margin) = self.rules.track_limits {
            let seconds = (f32::from(unseen) + 1.0) / self.rules.tick_rate as f32;
            let stride = Stride::new(course.track, before.segment, &from, to, &place, seconds);
            racer.keep_to_limits(&self.rules, margin, &stride, &mut tell);
        } else if racer.is_off_road != racer.location.is_fallen {
            racer.is_off_road = racer.location.is_fallen;
            tell(if racer.is_off_road { EventKind::OffRoad } else { EventKind::BackOnRoad });
        }
        if has_missed {
            tell(EventKind::MissedGate { gate: racer.location.due.into() });
        }
        if travel.is_none() || place.is_elsewhere {
            racer.direction.clear(&racer.location).map(tell);
        }
    }
}
