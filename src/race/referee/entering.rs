//! Putting a new racer on the course.

use super::{Control, Referee};
use crate::geometry::is_extent;
use crate::race::course::Course;
use crate::race::input::Arrival;
use crate::race::racer::Racer;
use crate::race::way::{Body, Way};
use crate::race::{Entry, RaceError};
use crate::{RacerId, Time};

impl Control {
    /// The racer that `entry` makes, after the `others`.
    pub fn admit(&self, course: &Course, others: &[Racer], entry: &Entry) -> Result<Racer, RaceError> {
        let (id, Entry { position, gate, radius }) = (RacerId::new(others.len()), *entry);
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

        let body = position.map(|position| Body { at: position.at, height: position.height, radius });
        let way = match (&body, gate) {
            (Some(body), None) => Way::nearest(course, body).ok_or(RaceError::PastFinish(id))?,
            (body, gate) => {
                let index = gate.unwrap_or(0);
                let (_, gate) =
                    course.gate(index.try_into().ok()).ok_or(RaceError::UnknownGate(id, index))?;
                Way::before(course, &gate, body.as_ref())
            }
        };
        let body = body.unwrap_or_else(|| Body {
            at: course.track.section(way.along).at.into(),
            height: None,
            radius,
        });
        let mut racer = Racer::new(body, way, others.len() as u8);
        if self.clock.now >= Time::ZERO {
            racer.start(&self.rules, self.clock.now);
        }
        racer.update_key(course, if self.reported { crate::Ranking::Road } else { self.rules.ranking });
        Ok(racer)
    }
}

impl Referee<'_> {
    /// Gives the racer that was added last its place. Before the first step, no change of place is news.
    pub fn seat_newcomer(&mut self) {
        let is_first_tick = self.control.clock.ticks == 0;
        if is_first_tick {
            self.line_up();
        }
        self.rank();
        let unannounced = if is_first_tick { self.racers.len() } else { 1 };
        self.racers.iter_mut().rev().take(unannounced).for_each(|racer| racer.announced_rank = racer.rank);
    }
}
