//! What a driver thinks through when it looks around.

use super::lane::Lane;
use super::learning::{Evidence, grip_ahead};
use super::mind::{Glance, Lines, Mind, Stage};
use super::moment::{Moment, squared};
use super::outlook::Outlook;
use super::pace::is_pushing;
use super::place::Place;
use super::recovery::{Bearings, direction};
use super::route::Route;
use super::stuck::Remedy;
use super::surroundings::{self, Things};
use super::traffic::{Traffic, Wishes};
use super::{Mode, Situation, weapon};
use crate::geometry::{Vec2, max, min};
use crate::standing::{RacerId, Standing, Status};
use crate::track::{Gate, TrackView};

/// Seconds between looks: at close quarters, and otherwise.
const INTERVAL: [f32; 2] = [0.1, 0.2];
/// The share of its speed at which a finisher drives on round a circuit.
const COOLING_DOWN: f32 = 0.7;
/// How much of the time spent without progress counts as being stuck: while it waits for another racer, while it
/// turns round at speed, and while the road is shut.
const BLAME: [f32; 3] = [0.3, 0.15, 0.04];

/// What a look asks of the host, for one tick only.
#[derive(Default)]
pub(super) struct Requests {
    pub wants_respawn: bool,
    pub fire_at: Option<RacerId>,
}

impl Mind {
    #[inline(never)]
    pub(super) fn look<'a>(
        &mut self,
        now: &mut Moment<'a>,
        track: TrackView<'_>,
        lines: &Lines<'a, '_>,
        situation: &Situation<'_>,
    ) -> Requests {
        self.choose_line(now, track, lines);
        let standing = situation.standing.unwrap_or_default();
        let seconds = max(self.glance.age, now.time_step);
        let felt = (now.vehicle.velocity - self.glance.velocity) / seconds;
        let moved = now.vehicle.position - self.glance.position;
        self.glance = Glance {
            position: now.vehicle.position,
            velocity: now.vehicle.velocity,
            age: 0.0,
            ..self.glance
        };
        self.glance.due = max(self.glance.due, -now.time_step) + INTERVAL[0];

        self.follow_race(now, &standing, moved);
        self.set_pace(now, &standing, situation, seconds);
        if matches!(self.stage, Stage::Waiting(_)) || !situation.in_control {
            return Requests::default();
        }
        self.hands.adapt(now, felt, seconds);
        let wants_respawn = self.keep_moving(now, moved, seconds);
        self.recover(now, track, &standing, situation, seconds);
        if self.recovery.mode().is_some() {
            return Requests { wants_respawn, fire_at: None };
        }

        self.learn(now, track, situation, felt);
        self.plan_lane(now, situation, standing.due_gate.and_then(|gate| track.gate(gate)), seconds);
        Requests { wants_respawn, fire_at: self.shoot(now, situation, seconds) }
    }

    /// The start, after its reaction time, and the finish.
    fn follow_race(&mut self, now: &Moment<'_>, standing: &Standing, moved: Vec2) {
        self.stage = match (standing.status, self.stage) {
            (Status::Waiting, _) => Stage::Waiting(now.style.reaction_time),
            (Status::Racing, Stage::Waiting(left)) if left > 0.5 * now.time_step => {
                Stage::Waiting(left - now.time_step)
            }
            (Status::Racing, Stage::Waiting(_)) => {
                // Drivers look around on different ticks, so that no tick pays for them all.
                self.glance.due = INTERVAL[1] * self.dice.unit();
                Stage::Racing
            }
            (Status::Racing, _) => Stage::Racing,
            (_, Stage::Finished(left)) => Stage::Finished(max(0.0, left - moved.dot(now.here.direction))),
            _ => {
                // The first home roll the farthest, so that the queue does not reach back to the line.
                let later = standing.field.saturating_sub(standing.place).min(256) as f32;
                Stage::Finished(squared(now.speed) / now.braking + (2.0 + 3.0 * later) * now.handling.length)
            }
        };
        if matches!(self.stage, Stage::Waiting(_)) {
            self.glance.due = 0.0;
        }
    }

    fn set_pace(&mut self, now: &Moment<'_>, standing: &Standing, situation: &Situation<'_>, seconds: f32) {
        if self.stage == Stage::Racing {
            self.whims.update(now, is_pushing(now.style, standing), seconds, &mut self.dice);
        }
        let lapse =
            if matches!(self.stage, Stage::Finished(_)) { COOLING_DOWN } else { self.whims.speed_share() };
        self.pace.update(now, standing, situation.catch_up_gap, lapse, seconds);
    }

    /// Backs out if it is stuck, and tells whether to ask for a respawn.
    fn keep_moving(&mut self, now: &Moment<'_>, moved: Vec2, seconds: f32) -> bool {
        let mode = self.recovery.mode();
        let onward = match (mode, self.waypoint(now)) {
            (Some(_), _) => direction(now, self.command.target),
            (None, Some(waypoint)) => direction(now, waypoint),
            (None, None) => now.here.direction,
        };
        let is_parked =
            self.route.has_arrived || (matches!(self.stage, Stage::Finished(_)) && !now.line.is_closed());
        let blame = match mode {
            _ if is_parked => 0.0,
            None if self.racecraft == Mode::Blocked => BLAME[2],
            None if self.traffic.is_held_up(now) => BLAME[0],
            None => 1.0,
            Some(Mode::Reversing) => 0.0,
            Some(_) if self.recovery.gives_way() => BLAME[0],
            Some(_) if now.speed > 0.5 * now.crawl => BLAME[1],
            Some(_) => 1.0,
        };
        let remedy = self.watch.update(now, moved.dot(onward), seconds, blame);
        if let Some(Remedy::BackOut(attempt)) = remedy {
            self.recovery.back_out(attempt);
        }
        (remedy == Some(Remedy::Respawn) || self.recovery.gives_up()) && self.stage == Stage::Racing
    }

    fn recover(
        &mut self,
        now: &Moment<'_>,
        track: TrackView<'_>,
        standing: &Standing,
        situation: &Situation<'_>,
        seconds: f32,
    ) {
        let before = self.recovery.mode();
        let missed_gate = standing.due_gate.filter(|_| standing.missed_gate);
        if before == Some(Mode::Returning) && missed_gate.is_none() {
            self.route = Route::toward(now.line.next(now.here.index));
        }
        if self.route.has_arrived && missed_gate.is_none() {
            self.recovery = Default::default();
            return;
        }
        let (waypoint, detour, neighbours) = (self.waypoint(now), self.watch.detour(), situation.neighbours);
        let bearings = Bearings { track, missed_gate, waypoint, detour, neighbours };
        self.command.target = self.recovery.review(now, &bearings, seconds).unwrap_or(self.command.target);
        if before.is_some() {
            self.lane = Lane::from_vehicle(now);
            (self.traffic, self.racecraft) = (Traffic::CLEAR, Mode::Racing);
        }
    }

    fn waypoint(&self, now: &Moment<'_>) -> Option<Vec2> {
        now.line.is_waypoints().then(|| now.line.node(self.route.waypoint as usize).at)
    }

    fn learn(&mut self, now: &Moment<'_>, track: TrackView<'_>, situation: &Situation<'_>, felt: Vec2) {
        if now.style.learning && self.stage == Stage::Racing && situation.grip_factor == 1.0 {
            let (mode, aim) = self.race(now, situation);
            let is_free = mode == Mode::Racing && (now.line.is_waypoints() || now.here.beyond_edge() < 0.0);
            let evidence = Evidence {
                felt,
                error: now.here.offset - self.lane.offset,
                target_speed: aim.speed,
                is_free,
            };
            self.lesson.observe(now, track, &evidence, &mut self.grips, self.learned_grip);
        }
        self.learned_grip = if self.grips.is_blank() { 1.0 } else { grip_ahead(now, track, &self.grips) };
    }

    fn plan_lane(&mut self, now: &Moment<'_>, situation: &Situation<'_>, gate: Option<Gate>, seconds: f32) {
        let mut things = Things::new();
        surroundings::gather(now, situation, self.sight(now.handling), &mut things);
        if let Some(gate) = gate {
            surroundings::add_gate(now, &gate, &mut things);
        }
        let outlook = Outlook::new(now);
        // A finisher keeps to the right.
        let aside = matches!(self.stage, Stage::Finished(_)).then(|| outlook.goal().room[0]);
        let keep_to = self.watch.detour().or(aside.filter(|_| !now.line.is_waypoints()));
        let wishes = Wishes {
            whims: &self.whims,
            prizes: situation.prizes,
            share: self.pace.share(),
            keep_to,
            is_feeling_its_way: self.watch.detour().is_some(),
        };
        let (goal, mode) = self.traffic.plan(now, &outlook, &things, &wishes, seconds);
        self.racecraft = mode;
        if !(things.is_empty() && goal.offset == 0.0 && !goal.is_detour && self.lane.is_line()) {
            self.lane.plan(now, &outlook, &things, goal, seconds);
        }
        if !goal.is_dodge && !now.style.learning && !things.iter().any(|thing| thing.is_close(now)) {
            self.glance.due += INTERVAL[1] - INTERVAL[0];
        }
    }

    fn shoot(&mut self, now: &Moment<'_>, situation: &Situation<'_>, seconds: f32) -> Option<RacerId> {
        self.cooldown = max(0.0, self.cooldown - seconds);
        let is_ready = situation.armed && self.cooldown == 0.0 && self.stage == Stage::Racing;
        let weapon = now.style.weapon.as_ref().filter(|_| is_ready)?;
        let target = weapon::target(now, weapon, situation.neighbours)?;
        self.cooldown = weapon.cooldown;
        Some(target)
    }

    pub(super) fn draw_line(&mut self, lines: &Lines<'_, '_>) -> u8 {
        (self.dice.unit() * lines.count.min(256) as f32) as u8
    }

    /// Picks a line for the lap on crossing the start line, and eases over to it as soon as that is safe.
    fn choose_line<'a>(&mut self, now: &mut Moment<'a>, track: TrackView<'_>, lines: &Lines<'a, '_>) {
        let road_distance = now.here.road_distance(now.line);
        let third = min(3.0 * road_distance / track.length(), 2.0) as u8;
        if (core::mem::replace(&mut self.lap_part, third), third) == (2, 0) {
            self.next_line = if now.style.line_choice { self.draw_line(lines) } else { 0 };
        }
        let index = self.next_line;
        if index == self.line || self.recovery.mode().is_some() {
            return;
        }
        let Some(line) = (lines.get)(index.into()) else { return };
        let here = Place::follow(line, line.index_at_road(road_distance), now.vehicle.position);
        // One of the two may be on a branch here, or braking already, or heading across the other.
        let is_slow_enough = line.is_waypoints() || now.speed < 0.9 * here.blend(line, |node| node.limit);
        let crossing = here.direction.perp_dot(now.vehicle.velocity).abs();
        if here.beyond_edge() < 0.0
            && is_slow_enough
            && (crossing < now.crawl || line.is_waypoints() || now.line.is_waypoints())
        {
            (now.line, now.here) = (line, here);
            (self.line, self.segment) = (index, here.index as u32);
            (self.route, self.lane) = (Route::toward(line.next(here.index)), Lane::from_vehicle(now));
            self.pace.restart();
        }
    }
}
