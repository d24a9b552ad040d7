//! All that the referee knows of one racer.

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::free_disc::FreeDisc;
use super::gate_log::{GateLog, GateNumber};
use super::history::{Progress, Recent, Sample};
use super::launch::Launch;
use super::limits::Excursion;
use super::location::{Body, Location, Whereabouts};
use super::rank::{RankKey, ordinal, rank_key};
use super::stopwatch::{Collected, Sectors, Stopwatch};
use super::wrong_way::WrongWayDetector;
use super::{Ranking, Rules, TimeUp};
use crate::geometry::{Vec2, max};
use crate::track::{Pickup, TrackView};
use crate::{Status, Time};

/// The share of a lap past the line at which a racer is still on it, but for rounding.
const ON_THE_LINE: f32 = 1e-4;

/// How a finisher came by its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Ending {
    AtLine,
    /// Wherever it was when time was up.
    Stopped,
    Estimated,
}

/// What serde skips is all [kept](super::kept).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Racer {
    pub status: Status,
    pub ending: Ending,
    pub body: Body,
    /// Ticks for which it has been absent.
    pub unseen: u8,
    pub location: Location,
    pub free_disc: FreeDisc,
    pub direction: WrongWayDetector,
    #[serde(skip, default = "Stopwatch::new")]
    pub watch: Stopwatch,
    /// The sector that it is in, and its times.
    pub sector: u8,
    #[serde(skip, default = "Sectors::none")]
    pub sectors: Sectors,
    /// By the track limits, or by a fall.
    pub is_off_road: bool,
    pub excursion: Excursion,
    /// The racer that it was last shown a blue flag for, until that one is by.
    pub lapper: Option<u8>,
    #[serde(skip)]
    pub launch: Launch,
    #[serde(skip)]
    pub collected: Collected,
    #[serde(skip)]
    pub history: Recent,
    #[serde(skip)]
    pub key: RankKey,
    /// Its place, from 0, and the one that events last told of.
    pub rank: u8,
    pub announced_rank: u8,
}

impl Racer {
    pub fn new(body: Body, location: Location, rank: u8) -> Self {
        Self {
            status: Status::Waiting,
            ending: Ending::AtLine,
            body,
            unseen: 0,
            location,
            free_disc: FreeDisc::default(),
            direction: WrongWayDetector::default(),
            watch: Stopwatch::new(),
            sector: 0,
            sectors: Sectors::none(),
            is_off_road: false,
            excursion: Excursion::default(),
            lapper: None,
            launch: Launch::default(),
            collected: Collected::default(),
            history: Recent::new(Sample { time: Time::ZERO, progress: location.progress() }),
            key: location.key(),
            rank,
            announced_rank: rank,
        }
    }

    /// However it drove in the countdown, a formation lap included, a racer starts within half a lap of the line,
    /// and with no gate ahead of it taken.
    pub fn forget_countdown(&mut self, course: &Course) {
        let behind = course.track.is_closed() && self.location.progress().along > 0.5 * course.track.length();
        let lap = if behind || self.location.gates.lap < 0 { -1 } else { 0 };
        self.location.gates =
            GateLog { beside: self.location.gates.beside, ..GateLog::new(lap, self.location.gates.last) };
        self.key = self.location.key();
    }

    /// The rest of that, for a racer with a position: gates ahead of it on other roads.
    pub fn forget_gates_ahead(&mut self, track: TrackView) {
        let earned = self.location.earned;
        let is_behind = |gate: &GateNumber| {
            track
                .gate_distance(gate.index().into())
                .is_some_and(|station| track.station_near(station, earned) <= earned)
        };
        self.location.gates.beside = self.location.gates.beside.map(|gate| gate.filter(is_behind));
    }

    /// Sets it racing: at the start signal, or `now` if it joins later.
    pub fn start(&mut self, track: TrackView, rules: &Rules, now: Time) {
        self.watch.start(if rules.timed_from_line { now } else { Time::ZERO });
        if rules.timed_from_line {
            self.begin_out_lap(track);
        }
        self.status = Status::Racing;
        self.free_disc = FreeDisc::default();
        self.direction.restart(&self.location);
        self.history = Recent::new(self.sample(now));
    }

    /// Unless it is on the line, its first timed lap is the next. On an open course there is no next.
    fn begin_out_lap(&mut self, track: TrackView) {
        let has_left_line =
            self.location.gates.lap >= 0 && self.location.along.abs() > ON_THE_LINE * track.length();
        if track.is_closed() && has_left_line {
            self.location.gates.lap = -1;
            self.key = self.location.key();
        }
        self.watch.awaits_line = self.location.gates.lap < 0 || self.location.gates.last.is_none();
        self.watch.invalid.current = has_left_line && !self.watch.awaits_line;
    }

    /// Finds it where its body has been put.
    #[cold]
    pub fn teleport(&mut self, course: &Course) -> Whereabouts {
        let place = self.location.teleport(course, &self.body);
        self.location.missed = self.status == Status::Racing && self.location.is_past_due(course, &self.body);
        self.free_disc = FreeDisc::default();
        place
    }

    /// Ends its race, one way or another.
    pub fn stop(&mut self, status: Status, time: Time, lap_length: f32) {
        self.location.freeze();
        self.history.record(self.sample(time), lap_length);
        (self.status, self.watch.mark, self.direction.wrong_way) = (status, time.max(Time::ZERO), false);
        (self.is_off_road, self.lapper) = (false, None);
    }

    /// The pickups that it can still collect, with their indices.
    pub fn collectable(&self, track: TrackView<'_>) -> impl Iterator<Item = (u8, Pickup)> {
        let count =
            if self.status == Status::Racing && !self.location.is_fallen { track.pickups().len() } else { 0 };
        (0..count)
            .filter(|&index| !self.collected.has(index))
            .filter_map(move |index| Some((index as u8, track.pickup(index)?)))
    }

    /// Finds the free disc round the end of its move.
    pub fn find_free_disc(&mut self, course: &Course, at: Vec2) {
        let pickups = self.collectable(course.track).map(|(_, pickup)| pickup);
        self.free_disc = FreeDisc::around(course, &self.location.gates, Body { at, ..self.body }, pickups);
    }

    pub fn is_fallen(&self) -> bool {
        self.location.is_fallen && self.status.is_running()
    }

    pub fn is_out(&self) -> bool {
        matches!(self.status, Status::Retired | Status::Eliminated)
    }

    /// Whether it and another of the `field` finished with the same laps and time.
    pub fn is_in_dead_heat(&self, field: &[Self], rules: &Rules) -> bool {
        let result = |racer: &Self| {
            racer.is_ranked_by_time(rules).then(|| (racer.watch.laps, racer.time(racer.watch.mark)))
        };
        result(self).is_some() && field.iter().filter(|racer| result(racer) == result(self)).count() > 1
    }

    pub fn sample(&self, time: Time) -> Sample {
        Sample { time, progress: self.location.progress() }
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
        (0..self.location.gates.refundable_skips()).fold(self.time(now), |time, _| time - rules.skip_penalty)
    }

    pub fn chrono(&self, now: Time, rules: &Rules, pickups: usize) -> Time {
        let earned = self.status == Status::Finished && self.collected.is_complete(pickups);
        (self.watch.chrono(self.clock(now)) - if earned { rules.pickup_bonus } else { Time::ZERO })
            .max(Time::ZERO)
    }

    /// None before the finish, and where no record is set.
    pub fn beats_record(&self, rules: &Rules, pickups: usize) -> Option<bool> {
        let counts =
            self.ending == Ending::AtLine && !self.watch.invalid.any_completed && self.watch.laps > 0;
        let record = rules.record.filter(|_| self.status == Status::Finished)?;
        Some(counts && self.chrono(self.watch.mark, rules, pickups) < record)
    }

    /// Whether it has finished, and ranks by laps and time.
    pub fn is_ranked_by_time(&self, rules: &Rules) -> bool {
        let has_time =
            self.ending != Ending::Stopped || (rules.time_up == TimeUp::StopByTime && self.watch.laps > 0);
        self.status == Status::Finished && rules.ranking != Ranking::BestLap && has_time
    }

    /// For one that was stopped on the road, a penalty takes away as far as it went in that time on average.
    #[inline(never)]
    pub fn finish_key(&self, index: u8, rules: &Rules, lap_length: f32) -> RankKey {
        let Stopwatch { laps, mark, penalty, .. } = self.watch;
        if self.is_ranked_by_time(rules) {
            return RankKey::finished(laps, self.time(mark), index);
        }
        let (progress, lap) = (self.location.progress(), laps.cast_signed());
        let [total, into_lap] =
            [0, lap].map(|lap| progress.lead_over(Progress { lap, along: 0.0 }, lap_length));
        let setback = max(0.0, total * penalty.rough_seconds() / self.time(mark).rough_seconds());
        RankKey::of_progress(Progress { lap, along: into_lap - setback })
    }

    /// For a racer that is still running.
    #[inline]
    pub fn update_key(&mut self, course: &Course, ranking: Ranking) {
        match ranking {
            Ranking::Gate => self.rank_by_gate(course),
            _ => self.key = self.location.key(),
        }
    }

    #[inline(never)]
    fn rank_by_gate(&mut self, course: &Course) {
        let GateLog { lap, last, .. } = self.location.gates;
        let (last, due) = (course.gate(last), course.gate(Some(self.location.due)));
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
