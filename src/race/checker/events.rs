//! Invariants of events.

use super::audit::{Audit, Dossier, Heard};
use super::{Invariant, Observation};
use crate::{Event, EventKind, Position, Reason, Rules, Status, Time};

impl Audit<'_> {
    /// `to` is where the event's racer is at the end of the tick.
    pub(super) fn hear(&mut self, dossiers: &mut [Dossier], event: &Event, to: Option<Position>) {
        let (index, earliest) = (event.racer.index(), self.latest.map_or(self.start, |(time, _)| time));
        self.require(Invariant::EventOrder, index, earliest <= event.time);
        self.latest = Some((event.time, index));
        self.require(Invariant::EventsAgree, index, to.is_some());
        let (Some(dossier), Some(to)) = (dossiers.get_mut(index), to) else { return };

        let (stride, has_moves) = (dossier.stride_to(to), dossier.credit.is_some());
        match event.kind {
            EventKind::Gate { gate, .. } if has_moves => {
                self.require(Invariant::CrossingTime, index, self.is_crossed_at(&stride, gate, event.time));
            }
            EventKind::Pickup { pickup, .. } if has_moves => {
                let is_touched = self.track.pickup(pickup).is_some_and(|pickup| stride.may_touch(&pickup));
                self.require(Invariant::EventsAgree, index, is_touched);
            }
            EventKind::Sector { sector, sector_time, best, overall_best } => {
                let is_sound = (1..=self.track.sector_ends().len() + 1).contains(&sector)
                    && (Time::ZERO..=event.time).contains(&sector_time)
                    && (best || !overall_best);
                self.require(Invariant::EventsAgree, index, is_sound);
            }
            EventKind::Penalty { penalty, gain, reason } => {
                let is_for_gain = matches!(reason, Reason::Cut | Reason::Teleport);
                let is_sound = is_for_gain == (gain > 0.0) && gain < penalty.rough_seconds();
                self.require(
                    Invariant::TrackLimits,
                    index,
                    is_sound && !(is_for_gain && self.rules.allow_cuts),
                );
            }
            EventKind::FalseStart => {
                let is_sound = event.time == Time::ZERO && self.rules.punishes_false_starts();
                self.require(Invariant::EventsAgree, index, is_sound);
            }
            EventKind::BlueFlag { by } => {
                self.require(
                    Invariant::EventsAgree,
                    index,
                    by != event.racer && self.rules.blue_flags > Time::ZERO,
                );
            }
            _ => {}
        }
        self.require(Invariant::EventsAgree, index, dossier.heard.note(event.kind, &dossier.seen));
    }
}

impl Heard {
    /// Returns whether the event is news, after `before` and the events since.
    fn note(&mut self, kind: EventKind, before: &Observation) -> bool {
        let (was, status) = (&before.standing, self.status.unwrap_or(before.standing.status));
        let mut turn = |new: Status| self.status.replace(new) != Some(new) && status.is_running();
        match kind {
            EventKind::Start => turn(Status::Racing) && status == Status::Waiting,
            EventKind::Finish { .. } => turn(Status::Finished),
            EventKind::Retired => turn(Status::Retired),
            EventKind::Eliminated => turn(Status::Eliminated),
            EventKind::Place { from, to } => self.place.replace(to) != Some(to) && from != to,
            EventKind::FinalPlace { place, .. } => {
                self.final_place.replace(place).is_none() && !before.is_final()
            }
            EventKind::Lap { lap, lap_time, best, overall_best, valid, reason } => {
                (self.laps, self.last_lap) = (self.laps.saturating_add(1), Some(lap_time));
                self.is_last_lap_valid = Some(valid);
                let is_sound = valid == reason.is_none() && (valid || !best) && (best || !overall_best);
                status == Status::Racing && lap == was.laps.saturating_add(self.laps) && is_sound
            }
            EventKind::Gate { .. } | EventKind::UndoneGate { .. } | EventKind::SkippedGate { .. } => {
                (self.has_passed_gate, self.has_missed) = (true, false);
                status == Status::Racing
            }
            EventKind::MissedGate { .. } => {
                let is_afresh = !was.missed_gate || self.has_passed_gate;
                !core::mem::replace(&mut self.has_missed, true) && is_afresh && status == Status::Racing
            }
            EventKind::WrongWay | EventKind::RightWay => {
                let wrong_way = kind == EventKind::WrongWay;
                self.wrong_way.replace(wrong_way).unwrap_or(was.wrong_way) != wrong_way
            }
            EventKind::OffRoad | EventKind::BackOnRoad => {
                let off_road = kind == EventKind::OffRoad;
                self.off_road.replace(off_road).unwrap_or(was.off_road) != off_road
            }
            EventKind::Penalty { penalty, .. } => {
                self.penalty += penalty;
                status == Status::Racing
            }
            EventKind::Withdrawn { penalty, .. } => {
                self.penalty -= penalty;
                true
            }
            EventKind::InvalidLap { .. } | EventKind::LapGivenUp | EventKind::FalseStart => {
                status == Status::Racing
            }
            EventKind::BlueFlag { by } => self.blue_flag.replace(by).or(was.blue_flag) != Some(by),
            EventKind::Pickup { .. } => {
                self.pickups += 1;
                status == Status::Racing
            }
            // What happens between vehicles is not the referee's to judge.
            _ => true,
        }
    }

    /// Whether these events are just what turns `before` into `now`.
    pub fn explains(&self, rules: &Rules, before: &Observation, now: &Observation) -> bool {
        let (was, is) = (&before.standing, &now.standing);
        let standing = self.status.unwrap_or(was.status) == is.status
            && (was.laps.saturating_add(self.laps) == is.laps || now.is_estimated())
            && is.blue_flag.is_none_or(|by| self.blue_flag.or(was.blue_flag) == Some(by))
            && (!is.status.is_running() || self.off_road.unwrap_or(was.off_road) == is.off_road)
            && self.place.is_none_or(|place| place == is.place)
            && (!is.missed_gate || self.has_missed || (was.missed_gate && !self.has_passed_gate))
            && (!is.status.is_running() || self.wrong_way.unwrap_or(was.wrong_way) == is.wrong_way);
        let timing = before.timing.zip(now.timing).is_none_or(|(had, has)| {
            let pickups_came_back = rules.pickups_each_lap && self.laps > 0;
            self.last_lap.or(had.last_lap) == has.last_lap
                && self.is_last_lap_valid.is_none_or(|valid| valid != has.last_lap_invalid)
                && has.penalty == had.penalty + self.penalty
                && self.final_place == (has.is_final && !had.is_final).then_some(is.place)
                && (pickups_came_back || had.pickups.saturating_add(self.pickups) == has.pickups)
        });
        standing && timing
    }
}
