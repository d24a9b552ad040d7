//! The flags of race control, which `race` and `judge` share.

use anyhow::{Result, ensure};
use chicane::{ControlRules, MAX_COORDINATE, MAX_RACERS, Race, RaceControl, RacerId, Rules, Time, Track};

use crate::flags::{not_negative, pair, within};

/// Seconds, where a lap before the start needs a countdown and none is given.
const COUNTDOWN: f64 = 3.0;

fn speed() -> impl Fn(&str) -> Result<f32, String> + Clone {
    within(0.001..=MAX_COORDINATE)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Race control (speeds are m/s)")]
pub struct ControlFlags {
    /// Seconds before the start signal; in a trace, its first. Whoever is then ahead of its slot is penalised
    #[arg(long, value_name = "S", value_parser = not_negative)]
    countdown: Option<f64>,
    /// The field follows its leader at this speed, and the race starts at the line
    #[arg(long, value_name = "SPEED", value_parser = speed())]
    rolling_start: Option<f32>,
    /// The field drives a lap at this speed, back to the grid, before the countdown
    #[arg(long, value_name = "SPEED", value_parser = speed())]
    formation_lap: Option<f32>,
    /// The speed limit in the pit lane
    #[arg(long, value_name = "SPEED", value_parser = speed())]
    pit_limit: Option<f32>,
    /// Pit stops that each racer has to make
    #[arg(long, value_name = "N", default_value_t = 0)]
    stops: u32,
    /// Seconds for which each of them has to last
    #[arg(long, value_name = "S", default_value_t = 0.0, value_parser = not_negative)]
    stop_time: f64,
    /// The first and the last lap on which to come in for them
    #[arg(long, value_name = "FIRST,LAST", value_parser = pair::<u32>)]
    pit_window: Option<[u32; 2]>,
    /// The safety car is out between these seconds of the race, which then restarts at the line
    #[arg(long, value_name = "FROM,TO", value_parser = pair::<f64>)]
    safety_car: Option<[f64; 2]>,
    /// Its speed [default: half the slowest line's mean speed; in a trace, only passing is judged]
    #[arg(long, value_name = "SPEED", value_parser = speed(), requires = "safety_car")]
    safety_car_speed: Option<f32>,
    /// Each racer's class: by the order of their names, or in a trace, of their first rows
    #[arg(long, value_name = "NAME,...", value_delimiter = ',')]
    class: Vec<String>,
    /// Qualifying goes by the best so many valid laps in a row
    #[arg(long, value_name = "N", default_value_t = 1)]
    best_of: u32,
}

impl ControlFlags {
    /// The race's rules, with the countdown.
    pub fn with_countdown(&self, rules: Rules) -> Rules {
        rules.countdown(self.countdown.unwrap_or(if self.has_lap_before_start() { COUNTDOWN } else { 0.0 }))
    }

    pub fn has_lap_before_start(&self) -> bool {
        self.rolling_start.or(self.formation_lap).is_some()
    }

    pub fn vet(&self, rules: Rules) -> Result<()> {
        let rules = self.with_countdown(rules);
        rules.validate()?;
        ensure!(self.class.iter().all(|name| !name.trim().is_empty()), "--class has an empty name");
        Ok(self.rules().validate(rules)?)
    }

    fn rules(&self) -> ControlRules {
        let mut rules =
            ControlRules::new().stops(self.stops).stop_time(self.stop_time as f32).best_of(self.best_of);
        (rules.rolling_start, rules.formation_lap) = (self.rolling_start, self.formation_lap);
        rules.pit_limit = self.pit_limit;
        self.pit_window.map_or(rules, |[first, last]| rules.pit_window(first, last))
    }

    /// For a race whose racers have all been entered. The safety car goes at `pace`, unless a flag says otherwise.
    pub fn start(&self, track: &Track<Vec<u32>>, race: &Race<MAX_RACERS>, pace: f32) -> Result<Officials> {
        let (names, racers) = (self.class.len(), race.racer_count());
        ensure!(
            names <= 1 || names == racers,
            "--class has {names} values, and there are {racers} racers: give one value, or one for each racer"
        );
        // A vector is filled in place, where `Box::new` may use the stack.
        let Ok(mut boxed) = Box::<[_; 1]>::try_from(vec![RaceControl::EMPTY]) else {
            unreachable!("it has one item")
        };
        let ([control], speed) = (&mut *boxed, self.safety_car_speed.unwrap_or(pace));
        if self.safety_car.is_some() {
            // A track that cannot have one is refused now, and not in mid-race.
            control.reset(track, race, ControlRules::new())?;
            control.deploy_safety_car(track, speed)?;
        }
        control.reset(track, race, self.rules())?;
        let classes: Vec<String> = self.class.iter().map(|name| name.trim().to_owned()).collect();
        for (index, name) in classes.iter().enumerate() {
            let first = classes.iter().position(|other| other == name).unwrap_or(index);
            control.set_class(RacerId::new(index), first as u32)?;
        }
        let has_pit_lane = (0..track.branch_count())
            .filter_map(|index| track.branch(index))
            .any(|branch| branch.is_pit_lane());
        let is_needed = has_pit_lane || self.safety_car.is_some() || self.rules() != ControlRules::new();
        let safety_car = self.safety_car.map(|times| (times.map(Time::from_seconds), speed));
        Ok(Officials { control: boxed, classes, is_needed, safety_car })
    }
}

/// Race control, and its timetable.
pub struct Officials {
    control: Box<[RaceControl<MAX_RACERS>; 1]>,
    /// A class's number is the index of its name.
    pub classes: Vec<String>,
    is_needed: bool,
    /// When it comes out and is recalled, and its speed.
    safety_car: Option<([Time; 2], f32)>,
}

impl Officials {
    pub fn control(&self) -> &RaceControl<MAX_RACERS> {
        &self.control[0]
    }

    /// Race control as it stands at a time of the race. None if it has nothing to watch for.
    pub fn at(
        &mut self,
        track: &Track<Vec<u32>>,
        time: Time,
    ) -> Result<Option<&mut RaceControl<MAX_RACERS>>> {
        let [control] = &mut *self.control;
        match self.safety_car {
            Some(([from, to], speed)) if (from..to).contains(&time) => {
                control.deploy_safety_car(track, speed)?
            }
            _ => control.recall_safety_car(),
        }
        Ok(self.is_needed.then_some(control))
    }
}
