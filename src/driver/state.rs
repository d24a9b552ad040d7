//! All that a driver remembers, and its work on every tick.

use serde::{Deserialize, Serialize};

use super::command::Command;
use super::control::Hands;
use super::experience::Grips;
use super::lane::Lane;
use super::learning::Lesson;
use super::look::Requests;
use super::moment::{Aim, Kinetics, Moment, crawl, root, squared};
use super::pace::Pace;
use super::place::Place;
use super::recovery::Recovery;
use super::route::Route;
use super::stuck::Watch;
use super::traffic::Traffic;
use super::whims::{Dice, Whims};
use super::{Decision, MAX_FACTOR, Mode, Situation, Style, follow};
use crate::geometry::{Vec2, clamp, max, min};
use crate::handling::{Controls, Handling};
use crate::line::LineView;
use crate::track::TrackView;

/// Seconds in which an error in speed is made good, on top of the vehicle's own delay.
const PEDAL_RESPONSE: f32 = 0.08;
/// Stands for a segment while the driver does not know where it is.
const LOST: u32 = u32::MAX;
/// A longer step than this many seconds is a pause of the game, not a tick.
const MAX_TIME_STEP: f32 = 0.25;

/// The host's lines, whatever they are stored in.
pub(super) struct Lines<'a, 'b> {
    pub count: usize,
    pub get: &'b dyn Fn(usize) -> Option<LineView<'a>>,
}

/// What stays the same from tick to tick.
struct Setting<'a, 'b> {
    handling: &'a Handling,
    style: &'a Style,
    track: TrackView<'b>,
    lines: &'b Lines<'a, 'b>,
    line: LineView<'a>,
}

/// How far the race has got, for this driver.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Stage {
    /// Before its first tick.
    New,
    /// Seconds that it still needs to react, once the signal comes.
    Waiting(f32),
    Racing,
    /// How far it has yet to roll on an open course.
    Finished(f32),
}

/// What a driver saw when it last looked around.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Glance {
    pub position: Vec2,
    pub velocity: Vec2,
    /// Seconds since then, and until the next.
    pub age: f32,
    pub due: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Mind {
    pub dice: Dice,
    pub stage: Stage,
    /// The line that it follows.
    pub line: u8,
    /// The one that it has picked for this lap.
    pub next_line: u8,
    /// The segment of it that the vehicle was last abreast of, or `LOST`.
    pub segment: u32,
    /// The third of the lap in which it last looked around.
    pub lap_part: u8,
    pub glance: Glance,
    pub route: Route,
    pub lane: Lane,
    pub traffic: Traffic,
    /// What it last made of the traffic.
    pub racecraft: Mode,
    pub pace: Pace,
    pub whims: Whims,
    pub hands: Hands,
    pub command: Command,
    pub recovery: Recovery,
    pub watch: Watch,
    pub grips: Grips,
    pub lesson: Lesson,
    /// The grip that it counts on for what lies ahead, over what it was told.
    pub learned_grip: f32,
    /// Seconds until it can fire again.
    pub cooldown: f32,
}

impl Mind {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            whims: Whims::new(&mut dice),
            dice,
            racecraft: Mode::Racing,
            command: Command::default(),
            stage: Stage::New,
            line: 0,
            next_line: 0,
            segment: LOST,
            lap_part: 0,
            glance: Glance::default(),
            route: Route::default(),
            lane: Lane::default(),
            traffic: Traffic::CLEAR,
            pace: Pace::default(),
            hands: Hands::new(),
            recovery: Recovery::default(),
            watch: Watch::default(),
            grips: Grips::NEW,
            lesson: Lesson::default(),
            learned_grip: 1.0,
            cooldown: 0.0,
        }
    }

    #[inline]
    pub fn looks_around(&self) -> bool {
        self.command.ticks_left == 0 && self.glance.due <= 0.0
    }

    pub fn sight(&self, handling: &Handling) -> [f32; 2] {
        let speed = max(libm::sqrtf(self.glance.velocity.length_squared()), 2.0 * crawl(handling));
        let stopping = squared(speed) / (2.0 * min(handling.braking, handling.grip));
        [
            3.0 * handling.length + max(speed, 0.5 * handling.top_speed),
            3.0 * handling.length + max(3.0 * speed, 1.7 * stopping),
        ]
    }

    pub fn relocate(&mut self) {
        (self.segment, self.glance.due, self.command.ticks_left) = (LOST, 0.0, 0);
    }

    pub fn drive<'a>(
        &mut self,
        handling: &'a Handling,
        style: &'a Style,
        track: TrackView<'_>,
        lines: &Lines<'a, '_>,
        situation: &Situation<'_>,
    ) -> Decision {
        let Some(vehicle) = Kinetics::new(&situation.motion).filter(|_| situation.time_step > 0.0) else {
            return Decision::idle(Mode::Helpless, Controls::default(), Vec2::ZERO);
        };
        let Some(line) = self.line(lines, style) else {
            return Decision::idle(Mode::Blocked, Controls::default().brake(1.0), vehicle.position);
        };

        let requests = match self.command.ticks_left > 0 && situation.in_control {
            true => Requests::default(),
            false => self.think(Setting { handling, style, track, lines, line }, vehicle, situation),
        };
        self.count_tick(situation.time_step);
        Decision {
            fire_at: requests.fire_at,
            wants_respawn: requests.wants_respawn,
            line: self.line.into(),
            waypoint: line.is_waypoints().then_some(self.route.waypoint as usize),
            ..self.command.decision()
        }
    }

    #[inline]
    pub fn hold(&mut self, time_step: f32) -> bool {
        let holds = self.command.ticks_left > 0 && time_step > 0.0;
        if holds {
            self.count_tick(time_step);
        }
        holds
    }

    #[inline]
    fn count_tick(&mut self, time_step: f32) {
        let time_step = min(time_step, MAX_TIME_STEP);
        self.glance.age += time_step;
        self.glance.due -= time_step;
        self.command.count_tick();
    }

    /// Works out a new command.
    #[inline(never)]
    fn think(&mut self, setting: Setting<'_, '_>, vehicle: Kinetics, situation: &Situation<'_>) -> Requests {
        let is_looking = self.looks_around();
        let is_under_way = matches!(self.stage, Stage::Racing | Stage::Finished(_));
        self.command.ticks_left = if is_under_way && situation.in_control {
            Command::ticks(setting.handling, situation.time_step)
        } else {
            1
        };

        let here = self.locate(setting.line, &vehicle, setting.handling);
        let mut now = self.moment(&setting, vehicle, here, situation);
        if core::mem::replace(&mut self.segment, here.index as u32) == LOST {
            self.settle(&now, setting.track);
        }
        let requests = if is_looking {
            self.look(&mut now, setting.track, setting.lines, situation)
        } else {
            Requests::default()
        };
        self.act(&now, situation);
        requests
    }

    /// The line that it follows. If the host has taken that one away, it starts afresh on the first.
    #[inline]
    fn line<'a>(&mut self, lines: &Lines<'a, '_>, style: &Style) -> Option<LineView<'a>> {
        if lines.count == 0 {
            return None;
        }
        if self.stage == Stage::New && style.line_choice && style.start_waypoint.is_none() {
            self.line = self.draw_line(lines);
            self.next_line = self.line;
        }
        if usize::from(self.line) >= lines.count {
            (self.line, self.segment) = (0, LOST);
        }
        (lines.get)(self.line.into())
    }

    #[inline]
    fn locate(&mut self, line: LineView<'_>, vehicle: &Kinetics, handling: &Handling) -> Place {
        let Glance { position, velocity, age, .. } = self.glance;
        let fastest = max(velocity.length_squared(), vehicle.velocity.length_squared());
        let has_jumped = position.distance_squared(vehicle.position)
            > 4.0 * (squared(handling.length) + fastest * squared(age));
        if has_jumped || self.segment as usize >= line.len() {
            self.segment = LOST;
            return Place::search(line, vehicle);
        }
        Place::follow(line, self.segment as usize, vehicle.position)
    }

    #[inline]
    fn moment<'a>(
        &self,
        setting: &Setting<'a, '_>,
        vehicle: Kinetics,
        here: Place,
        situation: &Situation<'_>,
    ) -> Moment<'a> {
        let &Setting { handling, style, line, .. } = setting;
        let time_step = min(situation.time_step, MAX_TIME_STEP) * f32::from(self.command.ticks_left);
        let grip_factor = factor(situation.grip_factor) * self.learned_grip;
        let grip = handling.grip * grip_factor * here.blend(line, |node| node.grip);
        Moment {
            line,
            handling,
            style,
            vehicle,
            speed: libm::sqrtf(vehicle.velocity.length_squared()),
            here,
            grip_factor,
            grip,
            braking: min(handling.braking * self.learned_grip, grip),
            full_brake: handling.braking * self.learned_grip,
            crawl: crawl(handling),
            forward_speed: vehicle.velocity.dot(vehicle.facing),
            pedal_gain: 1.0 / (PEDAL_RESPONSE + time_step + 0.2 * handling.lag),
            time_step,
        }
    }

    /// Starts afresh from where the vehicle has been put.
    #[cold]
    fn settle(&mut self, now: &Moment<'_>, track: TrackView<'_>) {
        let start = now
            .style
            .start_waypoint
            .map(usize::from)
            .filter(|&index| self.stage == Stage::New && index < now.line.len());
        let is_before_start = now.here.distance < 0.0 && !now.line.is_closed();
        self.route =
            Route::toward(start.unwrap_or(if is_before_start { 0 } else { now.line.next(now.here.index) }));
        self.glance =
            Glance { position: now.vehicle.position, velocity: now.vehicle.velocity, age: 0.0, due: 0.0 };
        (self.lane, self.traffic, self.racecraft) =
            (Lane::from_vehicle(now), Traffic::new(now), Mode::Racing);
        (self.recovery, self.watch, self.lesson) = Default::default();
        self.pace.restart();
        self.hands.let_go(now);
        if !self.grips.suits(track) {
            self.grips = Grips::NEW;
        }
        if self.stage == Stage::New {
            self.stage =
                if now.speed < now.crawl { Stage::Waiting(now.style.reaction_time) } else { Stage::Racing };
        }
    }

    #[inline]
    fn act(&mut self, now: &Moment<'_>, situation: &Situation<'_>) {
        let is_route = now.line.is_waypoints();
        if is_route
            && self.recovery.mode() != Some(Mode::Returning)
            && self.route.advance(now, &mut self.dice)
        {
            self.segment = self.route.place(now.line, now.vehicle.position).index as u32;
        }
        let is_waiting = matches!(self.stage, Stage::Waiting(_));
        if is_waiting || !situation.in_control {
            if is_waiting {
                self.command.idle(Mode::Waiting, 1.0)
            } else {
                self.command.idle(Mode::Helpless, 0.0)
            }
            if self.recovery.mode().is_none() {
                self.command.target = now.vehicle.position;
            }
            self.lane = Lane::from_vehicle(now);
            self.hands.let_go(now);
            return;
        }

        let (mode, aim) = match self.recovery.mode() {
            Some(mode) => (mode, self.recovery.aim(now, self.command.target)),
            None => self.race(now, situation),
        };
        self.lane.advance(now.speed * now.time_step);
        self.command.controls = self.hands.controls(now, &aim);
        (self.command.mode, self.command.target, self.command.speed) = (mode, aim.target, aim.speed);
    }

    #[inline(always)]
    pub fn race(&self, now: &Moment<'_>, situation: &Situation<'_>) -> (Mode, Aim) {
        let effort = self.pace.effort(now, 1.0 - self.lane.caution, factor(situation.speed_factor));
        let mut aim = if now.line.is_waypoints() {
            self.route.aim(now, &self.lane, &self.whims, &effort)
        } else {
            follow::aim(now, &self.lane, &effort)
        };
        self.traffic.restrain(now, self.glance.age, &mut aim);
        match self.stage {
            Stage::Finished(left) => {
                if !now.line.is_closed() {
                    aim.slow_to(now, root(now.braking * left), 0.0);
                }
                (Mode::Finished, aim)
            }
            _ if self.route.has_arrived => (Mode::Finished, aim),
            _ => (self.racecraft, aim),
        }
    }
}

/// A host's factor, within reason. One that is not a number counts as 1.
fn factor(value: f32) -> f32 {
    if value.is_nan() { 1.0 } else { clamp(value, 0.01, MAX_FACTOR) }
}
