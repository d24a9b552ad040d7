//! A field with no physics to pay for: it is fed the motions of a race that it has run before.

use anyhow::{Result, ensure};
use chicane::{
    Command, Contender, Controls, Driver, Field, Ground, Line, MAX_RACERS, Motion, Props, Rules, Style,
    Vehicle, VehicleKind,
};

use crate::circuit::OwnedTrack;
use crate::scene::LAPS;

/// A varied field of `sport` cars on the grid, and their motions on each tick until the first finishes.
pub struct Replay {
    track: OwnedTrack,
    lines: Vec<Line<Vec<u32>>>,
    field: Box<Field<MAX_RACERS>>,
    motions: Vec<Vec<Motion>>,
}

impl Replay {
    /// Runs the race once, with vehicles.
    pub fn new(track: OwnedTrack, racers: u64) -> Result<Self> {
        let car = Vehicle::new(VehicleKind::Sport);
        let lines: Vec<_> = Line::for_track(&track, &car.handling(), |words| vec![0; words])?;
        let mut field = Box::new(Field::EMPTY);
        field.reset(&track, Rules::laps(LAPS))?;
        for seed in 0..racers {
            field.enter(&track, Contender::new(Driver::new(car.handling(), Style::varied(seed), seed)?))?;
        }
        let mut first_run = Box::new(Field::EMPTY);
        Field::clone_from(&mut first_run, &field);
        let (mut cars, mut motions) = (vec![car; racers as usize], Vec::new());
        let mut is_won = false;
        while !is_won {
            for (car, command) in cars.iter_mut().zip(first_run.commands()) {
                match command {
                    Command::Place(pose) => car.place(pose.at, pose.facing)?,
                    Command::Drive(controls) => car.step(controls, Ground::ROAD, 1.0 / 60.0)?,
                    Command::Hold | Command::Player => {
                        car.step(Controls::default(), Ground::ROAD, 1.0 / 60.0)?
                    }
                }
            }
            let now: Vec<_> = cars.iter().map(Vehicle::motion).collect();
            first_run
                .step(&track, &lines, &now, Props::NONE, |event| is_won |= event.kind.name() == "finish")?;
            motions.push(now);
        }
        Ok(Self { track, lines, field, motions })
    }

    /// How long the race is.
    pub fn ticks(&self) -> usize {
        self.motions.len()
    }

    /// Steps the field through it again, and reads every command.
    pub fn run(&mut self) -> Result<()> {
        let mut is_won = false;
        for now in &self.motions {
            let on_event = |event: chicane::Event| is_won |= event.kind.name() == "finish";
            self.field.step(&self.track, &self.lines, now, Props::NONE, on_event)?;
            self.field.commands().for_each(|command| _ = std::hint::black_box(command));
        }
        ensure!(is_won, "the replay went otherwise than the race");
        Ok(())
    }
}
