//! The third phase: which path, and how fast.
//!
//! A replan sees to recovery, picks a lane and a safe speed in the `traffic`, and bends the `lane` to it. In between,
//! the driver keeps to its `guide` in that lane.

mod aim;
mod choice;
mod guide;
mod lane;
mod line;
mod migration;
mod prize;
mod recovery;
mod stuck;
mod traffic;
mod waypoints;

pub(crate) use aim::{Aim, Path};
use guide::Guide;
use lane::Lane;
use recovery::{Circumstances, Recovery};
use serde::{Deserialize, Serialize};
use stuck::{Remedy, StuckDetector};
use traffic::{Traffic, Wishes};

use super::perceive::{self, Context, Horizon, Interval, Occupants};
use super::strategy::{Effort, Intent, Stage};
use super::{Mode, Situation};
use crate::geometry::root;
use crate::line::LineView;
use crate::random::Random;
use crate::track::TrackView;

/// How much of the time spent without progress counts as being stuck: while it waits for another racer, while it
/// turns round at speed, and while the road is shut.
const BLAME_WAITING: f32 = 0.3;
const BLAME_TURNING: f32 = 0.15;
const BLAME_BLOCKED: f32 = 0.04;
/// It is turning round, and not standing, above this share of a crawl.
const TURNING_SPEED: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Planner {
    guide: Guide,
    lane: Lane,
    traffic: Traffic,
    /// What it last made of the traffic.
    racecraft: Mode,
    recovery: Recovery,
    stuck: StuckDetector,
}

impl Default for Planner {
    fn default() -> Self {
        Self {
            guide: Guide::default(),
            lane: Lane::default(),
            traffic: Traffic::CLEAR,
            racecraft: Mode::Racing,
            recovery: Recovery::default(),
            stuck: StuckDetector::default(),
        }
    }
}

impl Planner {
    /// Starts afresh from where the vehicle has been put.
    pub fn new(now: &Context<'_>, first_waypoint: Option<usize>) -> Self {
        let guide = Guide::new(now, first_waypoint);
        Self { guide, lane: Lane::from_vehicle(now), traffic: Traffic::new(now), ..Self::default() }
    }

    /// For a driver that has just moved over to another line.
    pub fn change_line(&mut self, now: &Context<'_>) {
        (self.guide, self.lane) = (Guide::new(now, None), Lane::from_vehicle(now));
    }

    #[inline]
    pub fn suits(&self, line: LineView<'_>) -> bool {
        self.guide.suits(line)
    }

    #[inline]
    pub fn waypoint(&self) -> Option<usize> {
        self.guide.waypoint()
    }

    pub fn is_recovering(&self) -> bool {
        self.recovery.mode().is_some()
    }

    /// How far the vehicle is to the left of its path, if it has one.
    pub fn error(&self, now: &Context<'_>) -> Option<f32> {
        self.guide.has_lanes().then_some(now.here.offset - self.lane.offset)
    }

    /// Backs out if it is stuck, and tells whether it has run out of ways to get going.
    pub fn keep_moving(&mut self, now: &Context<'_>, interval: &Interval, stage: Stage) -> bool {
        let mode = self.recovery.mode();
        let goal = if mode.is_some() { Some(self.recovery.target) } else { self.guide.goal(now) };
        let onward = goal.map_or(now.here.direction, |goal| now.direction_to(goal));
        let is_parked = self.guide.has_arrived() || (stage.has_finished() && !now.line.is_closed());
        let blame = match mode {
            _ if is_parked => 0.0,
            None if self.racecraft == Mode::Blocked => BLAME_BLOCKED,
            None if self.traffic.is_held_up(now) => BLAME_WAITING,
            None => 1.0,
            Some(Mode::Reversing) => 0.0,
            Some(_) if self.recovery.gives_way() => BLAME_WAITING,
            Some(_) if now.speed > TURNING_SPEED * now.crawl => BLAME_TURNING,
            Some(_) => 1.0,
        };
        let remedy = self.stuck.update(now, interval.moved.dot(onward), interval.seconds, blame);
        if let Some(Remedy::BackOut(attempt)) = remedy {
            self.recovery.back_out(attempt);
        }
        (remedy == Some(Remedy::Respawn) || self.recovery.gives_up()) && stage == Stage::Racing
    }

    /// Takes up, carries on or drops a recovery.
    pub fn recover(
        &mut self,
        now: &Context<'_>,
        track: TrackView<'_>,
        situation: &Situation<'_>,
        seconds: f32,
    ) {
        let before = self.recovery.mode();
        let missed_gate =
            situation.standing.filter(|standing| standing.missed_gate).and_then(|it| it.due_gate);
        if before == Some(Mode::Returning) && missed_gate.is_none() {
            self.guide = Guide::new(now, None);
        }
        if self.guide.has_arrived() && missed_gate.is_none() {
            self.recovery = Recovery::default();
            return;
        }
        let (waypoint, detour, neighbours) =
            (self.guide.goal(now), self.stuck.detour(), situation.neighbours);
        self.recovery.review(
            now,
            &Circumstances { track, missed_gate, waypoint, detour, neighbours },
            seconds,
        );
        if before.is_some() {
            (self.lane, self.traffic, self.racecraft) =
                (Lane::from_vehicle(now), Traffic::CLEAR, Mode::Racing);
        }
    }

    /// Picks a lane and a safe speed among the `occupants` of the road. Tells whether any needs watching closely.
    pub fn replan(
        &mut self,
        now: &Context<'_>,
        intent: &Intent,
        occupants: &mut Occupants,
        track: TrackView<'_>,
        situation: &Situation<'_>,
        seconds: f32,
    ) -> bool {
        let due_gate = situation.standing.and_then(|standing| track.gate(standing.due_gate?));
        if let Some(gate) = due_gate.filter(|gate| self.guide.may_miss(now, gate)) {
            perceive::add_gate(now, &gate, occupants);
        }
        let (horizon, has_lanes) = (Horizon::new(now), self.guide.has_lanes());
        // A finisher keeps to the right.
        let aside = (intent.stage.has_finished() && has_lanes).then(|| horizon.goal().room.right);
        let wishes = Wishes {
            personality: &intent.personality,
            prizes: situation.prizes,
            share: intent.effort.share,
            keep_to: self.stuck.detour().or(aside),
            is_feeling_its_way: self.stuck.detour().is_some(),
            has_lanes,
        };
        let (goal, mode) = self.traffic.plan(now, &horizon, occupants, &wishes, seconds);
        self.racecraft = mode;
        if !(occupants.is_empty() && goal.offset == 0.0 && !goal.is_detour && self.lane.is_line()) {
            self.guide.steer_lane(&mut self.lane, now, &horizon, occupants, goal, seconds);
        }
        goal.is_dodge || occupants.iter().any(|occupant| occupant.is_close(now))
    }

    /// Moves on along its guide. If that leads to another stretch of the line, it gives the segment.
    #[inline]
    pub fn advance(&mut self, now: &Context<'_>, random: &mut Random) -> Option<usize> {
        if self.recovery.mode() == Some(Mode::Returning) { None } else { self.guide.advance(now, random) }
    }

    /// For a tick on which the controls do nothing.
    pub fn drift_with(&mut self, now: &Context<'_>) {
        self.lane = Lane::from_vehicle(now);
    }

    /// The path and the speed until it next works the controls.
    #[inline]
    pub fn aim(&mut self, now: &Context<'_>, intent: &Intent, since_replan: f32) -> (Mode, Aim) {
        let aim = match self.recovery.mode() {
            Some(mode) => (mode, self.recovery.aim(now)),
            None => self.race(now, intent, since_replan),
        };
        self.lane.advance(now.speed * now.time_step);
        aim
    }

    #[inline]
    fn race(&self, now: &Context<'_>, intent: &Intent, since_replan: f32) -> (Mode, Aim) {
        let effort =
            Effort { cornering: intent.effort.cornering * (1.0 - self.lane.caution), ..intent.effort };
        let mut aim = self.guide.aim(now, &self.lane, &intent.personality, &effort);
        self.traffic.restrain(now, since_replan, &mut aim);
        if let Stage::Finished(left) = intent.stage
            && !now.line.is_closed()
        {
            aim.slow_to(now, root(now.braking * left), 0.0);
        }
        let has_finished = intent.stage.has_finished() || self.guide.has_arrived();
        (if has_finished { Mode::Finished } else { self.racecraft }, aim)
    }
}
