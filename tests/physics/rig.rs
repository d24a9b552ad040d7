//! A vehicle behind a game's input layer, and the two things that a user does with it.

use std::collections::VecDeque;

use chicane::{Controls, Driver, Handling, Motion, Shakedown, ShakedownError, Situation, Style};
use glam::Vec2;

use crate::courses::{OwnedTrack, racing_line};
use crate::vehicles::{Body, Input, Model};

pub const KART: Model = Model::Kart { rate: 1.3, skid: 0.08 };
pub const SKIDDER: Model = Model::Kart { rate: 2.5, skid: 0.45 };
pub const BUGGY: Model = Model::Buggy { grip: 17.0 };
pub const PROTOTYPE: Model = Model::Prototype { grip: 13.0, wings: 9.0 };
pub const MODELS: [Model; 5] = [KART, SKIDDER, Model::Hovercraft, BUGGY, PROTOTYPE];

pub fn squared(steer: f32) -> f32 {
    steer * steer.abs()
}

pub fn dead_zone(steer: f32) -> f32 {
    ((steer.abs() - 0.2).max(0.0) / 0.8).copysign(steer)
}

pub fn keys(steer: f32) -> f32 {
    if steer.abs() > 0.5 { steer.signum() } else { 0.0 }
}

#[derive(Clone, Copy, Debug)]
pub struct Rig {
    pub model: Model,
    pub time_step: f32,
    /// Seconds by which all controls arrive late.
    pub delay: f32,
    /// What the game makes of the stick.
    pub stick: fn(f32) -> f32,
}

pub struct Laps {
    /// The last.
    pub time: f32,
    /// That of the line.
    pub ideal: f32,
    /// The least space that there ever was between the vehicle's side and the road's edge.
    pub clearance: f32,
}

struct Running {
    rig: Rig,
    body: Body,
    on_the_way: VecDeque<Input>,
}

impl Running {
    fn motion(&self) -> Motion {
        Motion::new(self.body.at, self.body.velocity, self.body.facing())
    }

    fn step(&mut self, Controls { throttle, brake, steer, .. }: Controls) {
        self.on_the_way.push_back(Input {
            throttle: throttle.max(0.0),
            brake,
            steer: (self.rig.stick)(steer),
        });
        self.rig.model.step(&mut self.body, self.on_the_way.pop_front().unwrap(), self.rig.time_step);
    }
}

impl Rig {
    pub fn new(model: Model) -> Self {
        Self { model, time_step: 1.0 / 60.0, delay: 0.0, stick: |steer| steer }
    }

    fn start(self) -> Running {
        let late = (self.delay / self.time_step + 0.5) as usize;
        Running { rig: self, body: Body::default(), on_the_way: vec![Input::default(); late].into() }
    }

    /// Also holds it to its five minutes.
    pub fn shake_down(self) -> Result<Handling, ShakedownError> {
        let [length, width] = self.model.size();
        let (mut vehicle, mut shakedown, mut ticks) = (self.start(), Shakedown::new(length, width), 0.0);
        while let Some(controls) = shakedown.drive(vehicle.motion(), self.time_step) {
            vehicle.step(controls);
            ticks += 1.0;
        }
        assert!(ticks * self.time_step <= 300.0, "{self:?} takes {} s", ticks * self.time_step);
        shakedown.handling()
    }

    pub fn drive(self, track: &OwnedTrack, handling: Handling, style: Style, laps: usize) -> Laps {
        let (lines, mut driver) = ([racing_line(track, &handling)], Driver::new(handling, style, 1).unwrap());
        let (mut vehicle, mut spot) = (self.start(), track.locate(Vec2::ZERO));
        let mut result = Laps { time: 0.0, ideal: lines[0].lap_time() as f32, clearance: f32::MAX };
        let (mut seconds, mut driven) = (0.0, 0);
        while driven < laps {
            assert!(seconds < 300.0, "{self:?} does not get round");
            vehicle.step(
                driver.drive(track, &lines, &Situation::new(vehicle.motion(), self.time_step)).controls,
            );
            let before = spot;
            spot = track.follow(spot, vehicle.body.at);
            let room = (spot.left() - spot.offset()).min(spot.right() + spot.offset());
            result.clearance = result.clearance.min(room - 0.5 * handling.width);
            seconds += self.time_step;
            if spot.distance() < before.distance() - 0.5 * track.length() && seconds > 0.5 * result.ideal {
                (result.time, seconds, driven) = (seconds, 0.0, driven + 1);
            }
        }
        result
    }
}
