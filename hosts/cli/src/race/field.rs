//! The flags that say who races.

use anyhow::{Context, Result, ensure};
use chicane::{Difficulty, Driver, Entrant, MAX_RACERS, Style, Vehicle, VehicleKind, Weapon};
use clap::ValueEnum;
use clap::builder::RangedU64ValueParser;

use crate::input::positive;

/// The range of `--weapons`, m, and the speed of its shots, m/s.
const WEAPON_RANGE: f32 = 70.0;
const SHOT_SPEED: f32 = 90.0;
/// Seconds between shots.
const COOLDOWN: f32 = 12.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Drivers (a list has one value for each racer, from pole)")]
pub struct FieldFlags {
    /// How many; they are named 1 to N from pole
    #[arg(long, value_name = "N", default_value_t = 8)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_RACERS as u64))]
    racers: usize,
    /// The same seed gives the same race
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// What they drive
    #[arg(long, value_name = "KIND,...", value_delimiter = ',', default_value = "sport")]
    #[arg(value_parser = crate::vehicle::parser())]
    vehicle: Vec<VehicleKind>,
    /// How much the front of the field is held back
    #[arg(long, value_enum, default_value = "hard")]
    difficulty: DifficultyFlag,
    /// 0 to 1: shorter margins and more weave [default: varied by the seed]
    #[arg(long, value_name = "X,...", value_delimiter = ',')]
    aggression: Vec<f32>,
    /// 0 to 1: how far each strays from the line [default: varied by the seed]
    #[arg(long, value_name = "X,...", value_delimiter = ',')]
    jitter: Vec<f32>,
    /// No aggression, jitter, mistakes, strategy or choice of line
    #[arg(long)]
    steady: bool,
    /// A share of the ideal speeds [default: 1]
    #[arg(long, value_name = "X,...", value_delimiter = ',')]
    pace: Vec<f32>,
    /// A lap time to aim for, in seconds
    #[arg(long, value_name = "S", value_parser = positive, conflicts_with = "pace")]
    target_lap: Option<f64>,
    /// The grip that drivers believe in, m/s² [default: the true one]
    #[arg(long, value_name = "A", value_parser = positive)]
    assume_grip: Option<f64>,
    /// Drivers slow where they ran wide, and speed up where they had room
    #[arg(long)]
    learn: bool,
    /// Drivers fire at the racer ahead; a hit slows and stuns it
    #[arg(long)]
    weapons: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum DifficultyFlag {
    Easy,
    Medium,
    Hard,
}

/// One racer of the field.
pub struct Member {
    pub vehicle: VehicleKind,
    driver: Driver,
}

impl Member {
    pub fn entrant(&self) -> Entrant {
        Entrant::new(Vehicle::new(self.vehicle), self.driver.clone())
    }

    /// Seconds that its orders could make of a lap that ideally takes `ideal`.
    pub fn slowest_lap(&self, ideal: f64) -> f64 {
        let style = self.driver.style();
        let caution = (self.vehicle.handling().grip / self.driver.handling().grip).max(1.0).sqrt();
        (ideal * f64::from(caution / style.pace.min(1.0))).max(style.target_lap.map_or(0.0, f64::from))
    }
}

impl FieldFlags {
    pub fn field(&self) -> Result<Vec<Member>> {
        let lists = [
            ("--vehicle", self.vehicle.len()),
            ("--aggression", self.aggression.len()),
            ("--jitter", self.jitter.len()),
            ("--pace", self.pace.len()),
        ];
        for (flag, values) in lists {
            let racers = self.racers;
            ensure!(
                values <= 1 || values == racers,
                "{flag} has {values} values, and --racers is {racers}: give one value, or one for each racer"
            );
        }
        (0..self.racers)
            .map(|slot| self.member(slot).with_context(|| format!("racer {}", slot + 1)))
            .collect()
    }

    fn member(&self, slot: usize) -> Result<Member> {
        let vehicle = value_for(slot, &self.vehicle).unwrap_or_default();
        let mut handling = vehicle.handling();
        if let Some(grip) = self.assume_grip.map(|grip| grip as f32) {
            // A driver that is wrong about the tyres is as wrong about how hard they brake.
            handling = handling.braking(handling.braking * grip / handling.grip).grip(grip);
        }
        // No two racers share a seed, in this race or in the race of the next seed.
        let seed = self.seed.rotate_left(MAX_RACERS.ilog2()) ^ slot as u64;
        Ok(Member { vehicle, driver: Driver::new(handling, self.style(slot, seed), seed)? })
    }

    fn style(&self, slot: usize, seed: u64) -> Style {
        let mut style = if self.steady { Style::steady() } else { Style::varied(seed) };
        style.aggression = value_for(slot, &self.aggression).unwrap_or(style.aggression);
        style.jitter = value_for(slot, &self.jitter).unwrap_or(style.jitter);
        style.pace = value_for(slot, &self.pace).unwrap_or(style.pace);
        style.target_lap = self.target_lap.map(|seconds| seconds as f32);
        style.weapon = self.weapons.then(|| Weapon::new(WEAPON_RANGE, SHOT_SPEED).cooldown(COOLDOWN));
        style.learning(self.learn).difficulty(match self.difficulty {
            DifficultyFlag::Easy => Difficulty::Easy,
            DifficultyFlag::Medium => Difficulty::Medium,
            DifficultyFlag::Hard => Difficulty::Hard,
        })
    }
}

/// A racer's own value in a list, or the one that is for all.
fn value_for<T: Copy>(slot: usize, values: &[T]) -> Option<T> {
    values.get(slot).or(values.first()).copied()
}
