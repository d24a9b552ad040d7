//! The referee at work on a race of any capacity. Nothing in here can panic: there is no indexing, no sorting by
//! the standard library, and no division by a number that might be zero.

mod blue_flags;
mod elimination;
mod entering;
mod estimate;
mod false_starts;
mod gates;
mod laps;
mod moves;
mod reports;
mod results;
mod stopping;

pub(super) use moves::Pending;
use serde::{Deserialize, Serialize};

use super::clock::{Clock, Tick};
use super::course::Course;
use super::history::{Front, Progress, Sample};
use super::limits::Marshal;
use super::racer::Racer;
use super::steward::Steward;
use super::{Event, EventKind, MAX_TIME, Position, RaceError, Report, Rules, TimeUp};
use crate::stored::settings::StoredAs;
use crate::track::TrackView;
use crate::{RacerId, Status, Time};

/// The part of a race that belongs to no one racer. What serde skips is all [kept](crate::race::kept).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Control {
    pub track: u64,
    pub lap_length: f32,
    pub pickups: u8,
    /// How many laps a racer has to complete, if that is how the race ends.
    pub distance: Option<u32>,
    #[serde(skip)]
    pub rules: Rules,
    pub clock: Clock,
    /// When the flag fell, or will.
    pub flag: Option<Time>,
    /// The lap after which the next racer is eliminated.
    pub round: u32,
    /// How many places, from the first on, are final.
    pub settled: u16,
    /// Whether places have changed that no event has told of.
    pub shuffled: bool,
    /// Whether the host reports crossings, so that racers are seen only at gates.
    pub reported: bool,
    #[serde(skip)]
    pub front: Front,
}

impl Control {
    pub const EMPTY: Self = Self {
        track: 0,
        lap_length: 0.0,
        pickups: 0,
        distance: None,
        rules: Rules::practice(),
        clock: Clock { ticks: 0, now: Time::ZERO, phase: 0 },
        flag: None,
        round: 1,
        settled: 0,
        shuffled: false,
        reported: false,
        front: Front::EMPTY,
    };

    pub fn new(track: TrackView, rules: Rules) -> Result<Self, RaceError> {
        rules.validate()?;
        if rules.track_limits.is_some() && track.has_road() && track.road_is_derived() {
            return Err(RaceError::GuessedEdges);
        }
        let rules = rules.rounded();
        Ok(Self {
            track: track.id(),
            lap_length: track.length(),
            pickups: track.pickups().len() as u8,
            distance: if track.is_closed() { rules.laps } else { Some(1) },
            rules,
            clock: Clock::new(rules.countdown.to_stored(), rules.tick_rate),
            flag: rules.duration.filter(|_| rules.time_up == TimeUp::Flag),
            ..Self::EMPTY
        })
    }

    pub fn flag_is_out(&self, time: Time) -> bool {
        self.flag.is_some_and(|flag| flag <= time)
    }

    /// Now, or the deadline if that has passed: nothing happens on the road after it.
    fn closing_time(&self) -> Time {
        self.rules.deadline().map_or(self.clock.now, |limit| limit.min(self.clock.now))
    }

    fn time_is_up(&self) -> bool {
        self.rules.deadline().is_some_and(|limit| limit <= self.clock.now)
    }

    pub fn is_over(&self, racers: &[Racer]) -> bool {
        let has_an_end = self.distance.is_some() || self.rules.duration.is_some() || self.rules.elimination;
        self.time_is_up()
            || (has_an_end && !racers.is_empty() && !racers.iter().any(|racer| racer.status.is_running()))
    }
}

/// A race, its track and the host's sink, for the length of one call.
pub(super) struct Referee<'a> {
    pub course: Course<'a>,
    pub control: &'a mut Control,
    pub racers: &'a mut [Racer],
    /// Indices of racers, by place.
    pub order: &'a mut [u8],
    pub sink: Sink<'a>,
}

pub(super) struct Sink<'a>(pub &'a mut dyn FnMut(Event));

impl Sink<'_> {
    #[inline(never)]
    fn tell(&mut self, time: Time, racer: usize, kind: EventKind) {
        self.0(Event { time, racer: RacerId::new(racer), kind });
    }
}

impl Referee<'_> {
    /// One tick, from positions that are known to be in range. `pending` is scratch, with room for every racer.
    pub fn step(
        &mut self,
        positions: &[Position],
        pending: &mut heapless::VecView<Pending>,
    ) -> Result<(), RaceError> {
        if !self.course.track.has_road() {
            return Err(RaceError::NoRoad);
        }
        let tick = self.begin_tick(false)?;
        self.sweep_moves(&tick, positions, pending);
        self.arrive(&tick, positions);
        self.look_for_wrong_way(&tick);
        self.record_histories(&tick);
        if tick.start < Time::ZERO {
            self.watch_grid();
        }
        if self.give_start_signal(&tick) {
            self.finish_start();
        }
        if self.control.rules.blue_flags > Time::ZERO && tick.eighths > 0 {
            self.show_blue_flags();
        }
        if self.control.time_is_up() {
            self.end_excursions();
        }
        self.end_tick();
        Ok(())
    }

    /// One tick, from crossings that the host saw.
    pub fn step_reports(&mut self, reports: &[Report]) -> Result<(), RaceError> {
        self.check_reports(reports)?;
        let tick = self.begin_tick(true)?;
        self.hear_reports(&tick, reports);
        self.give_start_signal(&tick);
        self.end_tick();
        Ok(())
    }

    fn begin_tick(&mut self, reported: bool) -> Result<Tick, RaceError> {
        if self.control.clock.now >= MAX_TIME {
            return Err(RaceError::TooLong);
        }
        self.control.reported = reported;
        Ok(self.control.clock.advance(self.control.rules.tick_rate))
    }

    /// Has the steward deal with one racer, whose events are stamped with `time`.
    #[inline(never)]
    fn with_steward(&mut self, time: Time, index: usize, act: &mut dyn FnMut(&mut Marshal, &mut Racer)) {
        let Self { course, control, racers, sink, .. } = self;
        let steward = Steward { rules: &control.rules, tell: &mut |kind| sink.tell(time, index, kind) };
        if let Some(racer) = racers.get_mut(index) {
            act(&mut Marshal { course, steward }, racer);
        }
    }

    fn end_tick(&mut self) {
        if self.control.rules.elimination {
            self.look_for_late_elimination();
        }
        self.rank();
        if self.control.time_is_up() {
            self.stop_everyone();
        }
        self.publish_places();
    }

    /// Does so if the countdown ended with this tick, and says whether it did.
    fn give_start_signal(&mut self, tick: &Tick) -> bool {
        if tick.start >= Time::ZERO || self.control.clock.now < Time::ZERO {
            return false;
        }
        for (index, racer) in self.racers.iter_mut().enumerate() {
            if racer.status == Status::Waiting {
                racer.forget_countdown(&self.course);
                racer.start(self.course.track, &self.control.rules, Time::ZERO);
                self.sink.tell(Time::ZERO, index, EventKind::Start);
            }
        }
        self.begin_front();
        true
    }

    /// What the start signal does only to racers with positions.
    fn finish_start(&mut self) {
        self.punish_false_starts();
        for racer in self.racers.iter_mut().filter(|racer| racer.status.is_running()) {
            racer.forget_gates_ahead(self.course.track);
            racer.update_key(&self.course, self.control.rules.ranking);
        }
    }

    /// For a field that has not raced yet.
    fn begin_front(&mut self) {
        if let Some(progress) = self.furthest_progress() {
            self.control.front = Front::new(Sample { time: Time::ZERO, progress });
        }
    }

    fn furthest_progress(&self) -> Option<Progress> {
        self.racers
            .iter()
            .map(|racer| racer.location.progress())
            .reduce(|best, other| if other > best { other } else { best })
    }

    fn record_histories(&mut self, tick: &Tick) {
        let Control { clock: Clock { now, .. }, lap_length, .. } = *self.control;
        if !tick.ends_second || now <= Time::ZERO {
            return;
        }
        for racer in self.racers.iter_mut().filter(|racer| racer.status == Status::Racing) {
            racer.history.record(racer.sample(now), lap_length);
            racer.note_launch(now);
            racer.note_headway(self.course.track, now);
            racer.conduct.note_form(racer.body.at);
        }
        let record = self.control.front.latest.progress;
        let progress = self.furthest_progress().filter(|&furthest| furthest > record).unwrap_or(record);
        self.control.front.record(Sample { time: now, progress }, lap_length);
    }
}
