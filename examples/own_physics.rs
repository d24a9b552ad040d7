//! A whole race in a game that has physics of its own: from measuring its kart to the results.

use std::error::Error;

use chicane::{
    Command, Contender, Controls, Driver, EventKind, Field, Layout, Line, Motion, Obstacle, Pickup, Props,
    RacerId, RoadPoint, Rules, Shakedown, Style, Track,
};
use glam::Vec2;

const TIME_STEP: f32 = 1.0 / 60.0;
const BRAKES: Controls = Controls::new(0.0, 1.0, 0.0);

/// The game's physics: a kart that goes where it points, and runs wide when it asks for more grip than there is.
#[derive(Clone, Copy)]
struct Kart {
    at: Vec2,
    facing: Vec2,
    speed: f32,
}

impl Kart {
    const AT_REST: Self = Self { at: Vec2::ZERO, facing: Vec2::X, speed: 0.0 };

    fn step(&mut self, controls: Controls) {
        self.speed += (7.0 * controls.throttle - 0.25 * self.speed) * TIME_STEP;
        self.speed -= self.speed.clamp(-TIME_STEP * 12.0 * controls.brake, TIME_STEP * 12.0 * controls.brake);
        let most_turn = 14.0 / self.speed.abs().max(1.0);
        let turn = (self.speed * controls.steer / 3.0).clamp(-most_turn, most_turn);
        self.facing = (self.facing + self.facing.perp() * turn * TIME_STEP).normalize();
        self.at += self.facing * self.speed * TIME_STEP;
    }

    fn motion(self) -> Motion {
        Motion::new(self.at, self.facing * self.speed, self.facing)
    }
}

/// With a pickup on the first straight, and a wall across half of the second.
fn circuit() -> Result<Track<Vec<u32>>, Box<dyn Error>> {
    let corners = [[0.0, 0.0], [80.0, 0.0], [80.0, 60.0], [-80.0, 60.0], [-80.0, 0.0]];
    let road = corners.map(|at| RoadPoint::new(at, 7.0, 7.0));
    let pickups = [Pickup::new([40.0, 0.0], 2.0).freeze(2.0)];
    let obstacles = [Obstacle::new([0.0, 60.0], 0.3).to([0.0, 67.0])];
    let layout = Layout::circuit().road(&road).pickups(&pickups).obstacles(&obstacles);
    Ok(layout.build(vec![0; layout.words()])?)
}

/// Races six karts, and gives the field and all that happened.
fn race() -> Result<(Field<6>, Vec<EventKind>), Box<dyn Error>> {
    let (mut kart, mut shakedown) = (Kart::AT_REST, Shakedown::new(1.8, 1.3));
    while let Some(controls) = shakedown.drive(kart.motion(), TIME_STEP) {
        kart.step(controls);
    }
    let (track, handling) = (circuit()?, shakedown.handling()?);
    let lines: Vec<_> = Line::for_track(&track, &handling, |words| vec![0; words])?;

    let mut field =
        Field::new(&track, Rules::laps(2).countdown(3.0).generous_time_limit(lines[0].lap_time()))?;
    for seed in 0..6 {
        field.enter(&track, Contender::new(Driver::new(handling, Style::varied(seed), seed)?))?;
    }
    let (mut karts, mut events) = ([Kart::AT_REST; 6], vec![]);
    while !field.race().is_over() {
        for (kart, command) in karts.iter_mut().zip(field.commands()) {
            match command {
                Command::Drive(controls) => kart.step(controls),
                Command::Hold | Command::Player => kart.step(BRAKES), // A player's kart would take the pad.
                Command::Place(pose) => {
                    *kart = Kart { at: pose.at.into(), facing: pose.facing.into(), speed: 0.0 }
                }
            }
        }
        if field.race().ticks() == 600 {
            field.respawn(RacerId::new(0))?; // As when a kart falls off the world.
        }
        field.step(&track, &lines, &karts.map(Kart::motion), Props::NONE, |event| events.push(event.kind))?;
    }
    Ok((field, events))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (field, _) = race()?;
    for (place, racer) in (1..).zip(field.race().order()) {
        println!("{place}. {racer} in {}", field.race().timing(racer).unwrap_or_default().time);
    }
    Ok(())
}

#[test]
fn all_six_finish_with_traffic_a_pickup_and_a_respawn() {
    let (_, events) = race().unwrap();
    let count = |name: &str| events.iter().filter(|kind| kind.name() == name).count();
    assert_eq!((count("finish"), count("respawn")), (6, 1));
    assert!(count("pickup") > 0 && count("place") > 0);
}
