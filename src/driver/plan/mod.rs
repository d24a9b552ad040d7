//! The third phase: which path, and how fast.
//!
//! A replan sees to recovery, and then makes a `choice`: each of a few `tactics` gives a `path`, its `speeds` and a
//! `cost`. In between, the driver keeps to its `guide`, in the `lane` that the cheapest one begins with.

mod aim;
mod candidate;
mod choice;
mod cost;
mod guide;
mod lane;
mod line;
mod manners;
mod path;
mod racecraft;
mod recovery;
mod scene;
mod speeds;
mod spring;
mod stuck;
mod tactics;
mod walls;
mod waypoints;

pub(crate) use aim::{Aim, Path};
pub use candidate::{Candidate, Candidates};
use guide::Guide;
use lane::{Ceiling, Lane};
use racecraft::Racecraft;
use recovery::{Circumstances, Recovery};
use serde::{Deserialize, Serialize};
use stuck::{Remedy, StuckDetector};

use super::perceive::{Blocker, Context, Interval};
use super::strategy::{ActiveOrder, Intent, Stage};
use super::{Mode, Situation};
use crate::geometry::{max, root, squared};
use crate::line::LineView;
use crate::random::Random;

/// How much of the time spent without progress counts as being stuck: while it waits for another racer, while it
/// turns round at speed, and while the road is shut.
const BLAME_WAITING: f32 = 0.3;
const BLAME_TURNING: f32 = 0.15;
const BLAME_BLOCKED: f32 = 0.04;
/// It is turning round, and not standing, above this share of its walking pace.
const TURNING_SPEED: f32 = 0.5;
/// The share of its brakes with which it slows for a speed limit or a stop.
const ORDERLY_BRAKING: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Planner {
    guide: Guide,
    lane: Lane,
    ceiling: Ceiling,
    /// The offset that the last plan led to.
    goal: f32,
    /// What that plan was for, and what it had to stop for.
    mode: Mode,
    blocker: Option<Blocker>,
    racecraft: Racecraft,
    recovery: Recovery,
    stuck: StuckDetector,
}

impl Default for Planner {
    fn default() -> Self {
        let (guide, lane, racecraft, recovery, stuck) = Default::default();
        Self {
            guide,
            lane,
            ceiling: Ceiling::OPEN,
            goal: 0.0,
            mode: Mode::Racing,
            blocker: None,
            racecraft,
            recovery,
            stuck,
        }
    }
}

impl Planner {
    /// Starts afresh from where the vehicle has been put.
    pub fn restart(&mut self, now: &Context<'_>, first_waypoint: Option<usize>) {
        *self = Self {
            guide: Guide::new(now, first_waypoint),
            lane: Lane::from_vehicle(now),
            goal: now.here.offset,
            racecraft: Racecraft::new(now),
            stuck: self.stuck.afresh(),
            ..Self::default()
        };
    }

    /// For a driver that has just moved over to another line.
    pub fn change_line(&mut self, now: &Context<'_>) {
        (self.guide, self.lane, self.goal) =
            (Guide::new(now, None), Lane::from_vehicle(now), now.here.offset);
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

    /// How far the vehicle is to the left of its path.
    pub fn error(&self, now: &Context<'_>) -> f32 {
        now.here.offset - self.lane.offset
    }

    /// Backs out if it is stuck, and tells whether it has run out of ways to get going.
    pub fn keep_moving(&mut self, now: &Context<'_>, interval: &Interval, intent: &Intent) -> bool {
        let (mode, stage) = (self.recovery.mode(), intent.stage);
        let onward = if mode.is_some() { now.direction_to(self.recovery.target) } else { now.here.direction };
        let is_parked = self.guide.has_arrived()
            || intent.order.is_some_and(|it| it.is_stopped())
            || (stage.has_finished() && !now.line.is_closed());
        let blame = match mode {
            _ if is_parked => 0.0,
            None if self.blocker == Some(Blocker::Wall) => 1.0,
            None if self.blocker == Some(Blocker::Hazard) => BLAME_BLOCKED,
            None if self.ceiling.speed < now.walking_pace => BLAME_WAITING,
            None => 1.0,
            Some(Mode::Reversing) => 0.0,
            Some(_) if self.recovery.gives_way() => BLAME_WAITING,
            Some(_) if now.speed > TURNING_SPEED * now.walking_pace => BLAME_TURNING,
            Some(_) => 1.0,
        };
        let remedy = self.stuck.update(now, interval.moved.dot(onward), interval.seconds, blame);
        if let Some(Remedy::BackOut(attempt)) = remedy {
            self.recovery.back_out(attempt);
        }
        let gives_up =
            (remedy == Some(Remedy::Respawn) || self.recovery.gives_up()) && stage == Stage::Racing;
        if gives_up && self.blocker != Some(Blocker::Racer) {
            self.stuck.give_up(now);
        }
        gives_up
    }

    /// Takes up, carries on or drops a recovery.
    pub fn recover(&mut self, now: &Context<'_>, situation: &Situation<'_>, seconds: f32) {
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
        self.recovery.review(now, &Circumstances { missed_gate, waypoint, detour, neighbours }, seconds);
        if before.is_some() {
            (self.lane, self.goal) = (Lane::from_vehicle(now), now.here.offset);
            (self.ceiling, self.mode, self.racecraft) = (Ceiling::OPEN, Mode::Racing, Racecraft::default());
        }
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
        let (mode, aim) = match self.recovery.mode() {
            Some(mode) => (mode, self.recovery.aim(now)),
            None => self.race(now, intent, since_replan),
        };
        self.lane.advance(now.speed * now.time_step);
        (if self.stuck.is_stranded() { Mode::Stranded } else { mode }, aim)
    }

    #[inline]
    fn race(&self, now: &Context<'_>, intent: &Intent, since_replan: f32) -> (Mode, Aim) {
        let mut aim = self.guide.aim(now, &self.lane, &intent.effort, self.mode != Mode::Racing);
        self.ceiling.restrain(now, since_replan, &mut aim);
        if let Stage::Finished(left) = intent.stage
            && !(now.line.is_closed() || intent.must_jump)
        {
            aim.slow_to(now, root(now.braking * left), 0.0);
        }
        let ordered = intent.order.and_then(|order| obey(now, &order, &mut aim));
        let has_finished = intent.stage.has_finished() || self.guide.has_arrived();
        (if has_finished { Mode::Finished } else { ordered.unwrap_or(self.mode) }, aim)
    }
}

/// Slows for an order's speed limit and its stop, and gives the mode while the driver is on its branch.
fn obey(now: &Context<'_>, order: &ActiveOrder, aim: &mut Aim) -> Option<Mode> {
    let (to_branch, braking) = (order.distance(now)?, ORDERLY_BRAKING * now.braking);
    let mut arrive = |speed: f32, distance: f32| {
        let distance = max(0.0, distance - now.speed * (now.handling.delay + now.time_step));
        aim.slow_to(
            now,
            root(squared(speed) + 2.0 * braking * distance),
            if distance > 0.0 { -braking } else { 0.0 },
        );
    };
    if order.speed_limit < f32::MAX {
        arrive(order.speed_limit, to_branch);
    }
    if order.is_stopped() {
        arrive(0.0, 0.0);
        return Some(Mode::Stopped);
    } else if order.remaining().stop_at.is_some()
        && to_branch < squared(now.speed) / braking + now.handling.length
    {
        arrive(
            0.0,
            max(order.distance_to_stop(now), if order.is_on_branch() { f32::MIN } else { to_branch }),
        );
    }
    (to_branch == 0.0).then_some(Mode::Pitting)
}
