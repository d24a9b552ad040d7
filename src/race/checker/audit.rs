//! The checking of one tick, and what is kept of each racer for the next.

use super::credit::Credit;
use super::stride::Stride;
use super::{Invariant, Observation, Violation};
use crate::track::TrackView;
use crate::{Finish, Position, RacerId, Ranking, Rules, Status, Time, TimeUp};

/// What a race is checked against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Terms {
    pub track: u64,
    pub rules: Rules,
    /// A bit for each invariant.
    ignored: u32,
}

impl Terms {
    pub fn new(track: u64, rules: Rules) -> Self {
        Self { track, rules, ignored: 0 }
    }

    pub fn ignore(&mut self, invariant: Invariant) {
        self.ignored |= 1 << invariant as u32;
    }
}

/// What one tick's events said of a racer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Heard {
    pub laps: u32,
    pub last_lap: Option<Time>,
    pub pickups: usize,
    pub status: Option<Status>,
    pub wrong_way: Option<bool>,
    pub off_road: Option<bool>,
    /// Less what was withdrawn.
    pub penalty: Time,
    pub is_last_lap_valid: Option<bool>,
    pub blue_flag: Option<RacerId>,
    pub has_missed: bool,
    /// Whether it took or gave up a gate, after which it can miss one afresh.
    pub has_passed_gate: bool,
    pub place: Option<usize>,
    pub final_place: Option<usize>,
}

/// One racer, as of the last look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Dossier {
    /// Its position is the last at which it was not absent.
    pub seen: Observation,
    /// None until it races, and where there are no positions to go by.
    pub credit: Option<Credit>,
    pub heard: Heard,
    /// Its place at the look before, if its progress has not changed since.
    pub stood_in: Option<usize>,
    /// When its race was first seen to have ended.
    pub ended: Option<Time>,
    /// Whether its race ended with a hard stop: none if it completed a lap in that tick, and so may have beaten it.
    pub was_stopped: Option<bool>,
    /// Whether it may have joined after places were final.
    pub is_late: bool,
}

impl Dossier {
    pub fn open(audit: &Audit, racer: &Observation) -> Self {
        Self {
            seen: *racer,
            credit: Credit::on_trust(audit.track, racer),
            heard: Heard::default(),
            stood_in: None,
            ended: (!racer.standing.status.is_running()).then_some(audit.end),
            was_stopped: (racer.standing.status.is_running() || !audit.is_stopped()).then_some(false),
            is_late: audit.end > Time::ZERO,
        }
    }

    pub fn stride_to(&self, to: Position) -> Stride {
        Stride::new(self.seen.position, to, self.seen.radius)
    }
}

/// One tick under examination. It keeps the first invariant that breaks.
pub(super) struct Audit<'a> {
    pub track: TrackView<'a>,
    pub rules: Rules,
    pub start: Time,
    pub end: Time,
    /// The latest event so far.
    pub latest: Option<(Time, usize)>,
    /// Whether the move of the racer under examination may have given a lap up.
    pub may_restart: bool,
    ignored: u32,
    broken: Option<(Invariant, usize)>,
}

impl<'a> Audit<'a> {
    pub fn new(track: TrackView<'a>, terms: Terms, start: Time, length: Time) -> Self {
        let Terms { rules, ignored, .. } = terms;
        Self {
            track,
            rules,
            start,
            end: start + length,
            latest: None,
            may_restart: false,
            ignored,
            broken: None,
        }
    }

    pub fn require(&mut self, invariant: Invariant, racer: usize, holds: bool) {
        if !holds && self.ignored >> invariant as u32 & 1 == 0 {
            self.broken.get_or_insert((invariant, racer));
        }
    }

    /// Ends the hearing of events, now that the exact end of the tick is known.
    pub fn close(&mut self, end: Time) {
        self.end = end;
        if let Some((time, racer)) = self.latest {
            self.require(Invariant::EventOrder, racer, time <= end);
        }
    }

    pub fn verdict(&self) -> Result<(), Violation> {
        self.broken.map_or(Ok(()), |(invariant, racer)| {
            Err(Violation { invariant, racer: RacerId::new(racer), time: self.end })
        })
    }

    /// Checks all that concerns one racer alone, and brings its dossier up to date.
    pub fn examine(&mut self, index: usize, dossier: &mut Dossier, now: &Observation, has_events: bool) {
        let (before, stride) = (dossier.seen, dossier.stride_to(now.position));
        self.may_restart =
            self.rules.is_session() && self.track.is_closed() && stride.may_take(self.track, 0).is_some();
        self.check_no_going_back(index, &before, now);
        if now.is_estimated() {
            self.check_estimate(index, &before, now);
        } else {
            self.check_gates(index, dossier, now, &stride);
            self.check_finish(index, &before, now);
            self.check_clocks(index, &before, now, &stride);
            self.check_limits(index, &before, now);
        }
        self.check_final_place(index, &before, now);
        let heard = core::mem::take(&mut dossier.heard);
        if has_events {
            self.require(Invariant::EventsAgree, index, heard.explains(&self.rules, &before, now));
        }

        let (was, is) = (before.standing, now.standing);
        dossier.stood_in = (was.progress == is.progress).then_some(was.place);
        if was.status.is_running() && !is.status.is_running() {
            dossier.ended = Some(self.end);
            dossier.was_stopped = (!self.is_stopped() || was.laps == is.laps).then(|| self.is_stopped());
        }
        let position = if now.position.at().is_some() { now.position } else { before.position };
        dossier.seen = Observation { position, ..*now };
    }

    /// Whether a hard stop has come by the end of the tick.
    pub fn is_stopped(&self) -> bool {
        self.rules.time_up.is_hard_stop() && self.is_time_up(self.end)
    }

    fn is_time_up(&self, time: Time) -> bool {
        self.rules.duration.is_some_and(|duration| duration <= time)
    }

    fn check_no_going_back(&mut self, index: usize, before: &Observation, now: &Observation) {
        let (was, is) = (&before.standing, &now.standing);
        let holds = match was.status {
            Status::Waiting => is.laps >= was.laps,
            Status::Racing => is.laps >= was.laps && is.status != Status::Waiting,
            _ => (is.status, is.laps, is.progress) == (was.status, was.laps, was.progress),
        };
        self.require(Invariant::NoGoingBack, index, holds);
    }

    fn check_finish(&mut self, index: usize, before: &Observation, now: &Observation) {
        let (rules, has_lapped) = (self.rules, now.standing.laps > before.standing.laps);
        let distance = if self.track.is_closed() { rules.laps } else { Some(1) };
        let laps_done = distance.map(|laps| now.standing.laps.cmp(&laps));
        let holds = match now.standing.status {
            Status::Finished if before.standing.status.is_running() => {
                let may_be_out_lap =
                    rules.ranking == Ranking::BestLap && (now.standing.laps == 0 || self.may_restart);
                let took_flag = (has_lapped || may_be_out_lap)
                    && (rules.finish == Finish::Flag || self.is_time_up(self.end));
                laps_done.is_some_and(|done| done.is_eq())
                    || took_flag
                    || self.is_stopped()
                    || rules.elimination
            }
            Status::Racing => {
                let took_flag = has_lapped && rules.time_up == TimeUp::Flag && self.is_time_up(self.start);
                laps_done.is_none_or(|done| done.is_lt()) && !took_flag && !self.is_stopped()
            }
            Status::Eliminated => rules.elimination,
            _ => true,
        };
        self.require(Invariant::Finish, index, holds);
    }
}
