//! Putting a new racer on the course.

use super::{Control, Referee};
use crate::geometry::is_extent;
use crate::race::course::Course;
use crate::race::gate_log::GateLog;
use crate::race::input::Arrival;
use crate::race::location::{Body, Location};
use crate::race::racer::Racer;
use crate::race::{Entry, RaceError};
use crate::{RacerId, Time};

impl Control {
    /// The racer that `entry` makes, after the `others`.
    pub fn admit(&self, course: &Course, others: &[Racer], entry: &Entry) -> Result<Racer, RaceError> {
        let (id, Entry { position, before_gate: gate, radius }) = (RacerId::new(others.len()), *entry);
        if self.is_over(others) {
            return Err(RaceError::Over);
        }
        if !is_extent(radius) || position.is_some_and(|to| !to.is_in_range() || to.arrival == Arrival::Absent)
        {
            return Err(RaceError::BadPosition(id));
        }
        if position.is_some() && !course.track.has_road() {
            return Err(RaceError::NoRoad);
        }

        let position = position.map(|position| position.unrolled(course.track, None));
        let body = position.map(|position| Body { at: position.at, height: position.height, radius });
        let rank = others.len() as u8;
        let mut racer = match (body, gate) {
            (Some(body), None) => {
                Racer::new(body, Location::nearest(course, &body).ok_or(RaceError::PastFinish(id))?, rank)
            }
            (body, gate) => {
                let is_past_line =
                    gate.is_none() && self.rules.first_pass_ends_lap && course.track.is_closed();
                let index = gate.unwrap_or(0);
                let (_, gate) =
                    course.gate(index.try_into().ok()).ok_or(RaceError::UnknownGate(id, index))?;
                let ends = gate.threshold.ends;
                let short_of_it = Body { at: ends.middle() - 0.5 * ends.span().perp(), height: None, radius };
                let mut location = Location::before(course, &gate, body.as_ref());
                if is_past_line {
                    location.gates = GateLog::new(0, Some(0));
                    location.pass(course, &gate, 0.0);
                }
                Racer::new(body.unwrap_or(short_of_it), location, rank)
            }
        };
        if self.clock.now >= Time::ZERO {
            racer.start(course.track, &self.rules, self.clock.now);
        }
        if body.is_some() && !self.reported {
            racer.update_key(course, self.rules.ranking);
        }
        Ok(racer)
    }
}

impl Referee<'_> {
    /// Gives the racer that was added last its place. Before the first step, no change of place is news.
    pub fn seat_newcomer(&mut self) {
        let is_first_tick = self.control.clock.ticks == 0;
        if is_first_tick {
            self.begin_front();
        }
        self.rank();
        let unannounced = if is_first_tick { self.racers.len() } else { 1 };
        self.racers.iter_mut().rev().take(unannounced).for_each(|racer| racer.announced_rank = racer.rank);
    }
}
