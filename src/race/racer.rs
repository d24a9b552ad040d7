//! All that the referee knows of one racer.

use serde::{Deserialize, Serialize};

use super::clearing::Clearing;
use super::course::{Course, Trail};
use super::history::{Recent, Sample};
use super::rank::{RankKey, ordinal, rank_key};
use super::stopwatch::{Haul, Stopwatch};
use super::way::{Body, Way};
use super::wrong_way::WrongWayDetector;
use super::{Position, Ranking, Rules};
use crate::geometry::Vec2;
use crate::track::{Pickup, TrackView};
use crate::{Status, Time};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Racer {
    pub status: Status,
    pub body: Body,
    pub way: Way,
    pub clearing: Clearing,
    pub direction: WrongWayDetector,
    pub watch: Stopwatch,
    pub haul: Haul,
    pub history: Recent,
    pub key: RankKey,
    /// Its place, from 0, and the one that events last told of.
    pub rank: u8,
    pub announced_rank: u8,
}

impl Racer {
    pub fn new(body: Body, way: Way, rank: u8) -> Self {
        Self {
            status: Status::Waiting,
            body,
            way,
            clearing: Clearing::default(),
            direction: WrongWayDetector::default(),
            watch: Stopwatch::default(),
            haul: Haul::default(),
            history: Recent::new(Sample { time: Time::ZERO, progress: way.progress() }),
            key: way.key(),
            rank,
            announced_rank: rank,
        }
    }

    /// However it drove in the countdown, a formation lap included, a racer starts within half a lap of the line.
    pub fn forget_countdown(&mut self, course: &Course) {
        let behind = course.track.is_closed() && self.way.progress().along > 0.5 * course.track.length();
        let lap = if behind || self.way.trail.lap < 0 { -1 } else { 0 };
        self.way.trail = Trail::new(lap, self.way.trail.last);
        self.key = self.way.key();
    }

    /// Sets it racing: at the start signal, or `now` if it joins later.
    pub fn start(&mut self, rules: &Rules, now: Time) {
        let Trail { lap, last, .. } = self.way.trail;
        self.watch.start(if rules.timed_from_line { now } else { Time::ZERO });
        self.watch.awaits_line = rules.timed_from_line && (lap < 0 || last.is_none());
        self.status = Status::Racing;
        self.clearing = Clearing::default();
        self.direction.restart(&self.way);
        self.history = Recent::new(self.sample(now));
    }

    /// Returns whether that makes it miss a gate.
    #[cold]
    pub fn teleport(&mut self, course: &Course, to: &Position) -> bool {
        (self.body.at, self.body.height, self.clearing) = (to.at, to.height, Clearing::default());
        self.way.teleport(course, &self.body);
        self.direction.restart(&self.way);
        let had_missed = self.way.missed;
        self.way.missed = self.status == Status::Racing && self.way.is_past_due(course, &self.body);
        self.way.missed && !had_missed
    }

    /// Ends its race, one way or another.
    pub fn stop(&mut self, status: Status, time: Time, lap_length: f32) {
        self.way.freeze();
        self.history.record(self.sample(time), lap_length);
        (self.status, self.watch.mark, self.direction.wrong_way) = (status, time.max(Time::ZERO), false);
    }

    /// The pickups that it can still collect, with their indices.
    pub fn collectable(&self, track: TrackView<'_>) -> impl Iterator<Item = (u8, Pickup)> {
        let count = if self.status == Status::Racing { track.pickups().len() } else { 0 };
        (0..count)
            .filter(|&index| !self.haul.has(index))
            .filter_map(move |index| Some((index as u8, track.pickup(index)?)))
    }

    /// Finds the clearing round the end of its move.
    pub fn clear_round(&mut self, course: &Course, at: Vec2) {
        let pickups = self.collectable(course.track).map(|(_, pickup)| pickup);
        self.clearing = Clearing::around(course, self.way.trail, Body { at, ..self.body }, pickups);
    }

    pub fn is_out(&self) -> bool {
        matches!(self.status, Status::Retired | Status::Eliminated)
    }

    /// Whether it and another of the `field` finished with the same laps and time.
    pub fn is_in_dead_heat(&self, field: &[Self]) -> bool {
        let result = |racer: &Self| (racer.status == Status::Finished).then(|| racer.finish_key(0));
        result(self).is_some() && field.iter().filter(|racer| result(racer) == result(self)).count() > 1
    }

    pub fn sample(&self, time: Time) -> Sample {
        Sample { time, progress: self.way.progress() }
    }

    /// The instant that its clocks show: they start at the signal, and stop with its race.
    pub fn clock(&self, now: Time) -> Time {
        if self.status.is_running() { now.max(Time::ZERO) } else { self.watch.mark }
    }

    /// Penalties included.
    pub fn time(&self, now: Time) -> Time {
        self.watch.time(self.clock(now))
    }

    /// The least that its time can come to: it might yet back up, and take the gates that it skipped.
    pub fn least_time(&self, now: Time, rules: &Rules) -> Time {
        (0..self.way.trail.refundable_skips()).fold(self.time(now), |time, _| time - rules.skip_penalty)
    }

    pub fn chrono(&self, now: Time, rules: &Rules, pickups: usize) -> Time {
        let earned = self.status == Status::Finished && self.haul.is_complete(pickups);
        (self.watch.chrono(self.clock(now)) - if earned { rules.pickup_bonus } else { Time::ZERO })
            .max(Time::ZERO)
    }

    pub fn finish_key(&self, index: u8) -> RankKey {
        RankKey::finished(self.watch.laps, self.time(self.watch.mark), index)
    }

    /// For a racer that is still running.
    #[inline(always)]
    pub fn update_key(&mut self, course: &Course, ranking: Ranking) {
        match ranking {
            Ranking::Road => self.key = self.way.key(),
            Ranking::Gate => self.rank_by_gate(course),
        }
    }

    #[inline(never)]
    fn rank_by_gate(&mut self, course: &Course) {
        let Trail { lap, last, .. } = self.way.trail;
        let (last, due) = (course.gate(last), course.gate(Some(self.way.due)));
        let past = match (last, due) {
            // On the grid no gate has been taken, and the nearer to the line is ahead.
            (_, Some((_, line))) if last.is_none() || (lap == -1 && line.finish) => {
                -line.threshold.ends.distance(self.body.at)
            }
            (last, _) => last.map_or(0.0, |(_, gate)| gate.threshold.ends.distance(self.body.at)),
        };
        // Stations order the gates of the main course and of its branches together.
        self.key = rank_key(lap, last.map_or(0, |(_, gate)| ordinal(gate.station)), past);
    }
}
