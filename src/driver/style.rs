//! Who a driver is: its personality, its difficulty and its orders.

use serde::{Deserialize, Serialize};

use super::DriverError;
use crate::geometry::{is_extent, lerp};
use crate::random::Random;
use crate::setters::{optional_setters, setters};
use crate::stored::settings::{NEGATIVE_MARK, stored_settings};

/// Another stream of the generator than that of a driver with the same seed.
const STREAM: u64 = 2;

/// A driver's settings. Start from a preset and chain what differs.
///
/// ```
/// use chicane::{Difficulty, Style};
///
/// let rival = Style::veteran().aggression(0.8).difficulty(Difficulty::Medium).catch_up(0.5);
/// assert_eq!(rival.skill, Style::veteran().skill);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// 0 to 1: shorter margins in traffic, earlier passes, firmer defence and more weave.
    pub aggression: f32,
    /// 0 to 1: how far the driver's own path strays from the line, as room allows.
    pub jitter: f32,
    /// 0 to 1: at 1 it drives at the limit, at 0 a tenth slower.
    pub skill: f32,
    /// 0 to 1: at 1 it makes no mistakes, at 0 about one in ten seconds.
    pub consistency: f32,
    /// Seconds, up to 5, that it takes to get going, and that it adds to its gap in traffic.
    pub reaction_time: f32,
    /// The share of the line's ideal speeds that it drives at; from 0.01 to 2. Grip still limits it.
    pub pace: f32,
    /// The limiter that holds back the front of the field.
    pub difficulty: Difficulty,
    /// Seconds that a flying lap should take. It stands in for `pace`, `skill` and `strategy`.
    pub target_lap: Option<f32>,
    /// 0 to 1: how strongly it answers [`Situation::catch_up_gap`](crate::Situation::catch_up_gap).
    pub catch_up: f32,
    /// The most of its speed, up to 0.9, that catch-up takes off it when it is ahead. By default, 0.15.
    pub hold_back: Option<f32>,
    /// Whether it pushes or eases off by its gaps and the laps left.
    pub strategy: bool,
    /// Whether it picks one of the lines for each lap. Otherwise it keeps to the first.
    pub line_choice: bool,
    /// Whether it adds to its [`Experience`](crate::Experience).
    pub learning: bool,
    /// What it can fire.
    pub weapon: Option<Weapon>,
    /// The waypoint of a route that it heads for first. By default, the next one ahead.
    pub start_waypoint: Option<u16>,
    /// How near counts as reaching a waypoint that states no radius. By default, from the vehicle's size.
    pub arrival_radius: Option<f32>,
    /// Whether it stops at a route's last waypoint instead of looping or driving through.
    pub stop_at_end: bool,
}

stored_settings! {
    Style marked NEGATIVE_MARK;
    version 1 {
        aggression: f32, jitter: f32, skill: f32, consistency: f32, reaction_time: f32, pace: f32,
        difficulty: Difficulty, target_lap: Option<f32>, catch_up: f32, strategy: bool, line_choice: bool,
        learning: bool, weapon: Option<Weapon>, start_waypoint: Option<u16>, arrival_radius: Option<f32>,
        stop_at_end: bool,
    }
    version 2 { hold_back: Option<f32> }
}

impl Default for Style {
    /// A quick driver with a little personality.
    fn default() -> Self {
        Self::character(0.95, 0.95, 0.3, 0.2).jitter(0.3)
    }
}

impl Style {
    /// At the limit, lap after lap: no aggression, jitter, mistakes, strategy or choice of line.
    pub fn steady() -> Self {
        Self {
            aggression: 0.0,
            jitter: 0.0,
            skill: 1.0,
            consistency: 1.0,
            reaction_time: 0.0,
            pace: 1.0,
            difficulty: Difficulty::Hard,
            target_lap: None,
            catch_up: 0.0,
            hold_back: None,
            strategy: false,
            line_choice: false,
            learning: false,
            weapon: None,
            start_waypoint: None,
            arrival_radius: None,
            stop_at_end: false,
        }
    }

    /// Slow, timid and prone to mistakes.
    pub fn rookie() -> Self {
        Self::character(0.3, 0.5, 0.1, 0.45).jitter(0.7)
    }

    /// Quick, tidy and hard to rattle.
    pub fn veteran() -> Self {
        Self::character(1.0, 0.98, 0.4, 0.15).jitter(0.1)
    }

    /// Quick, pushy and not always in control.
    pub fn daredevil() -> Self {
        Self::character(0.9, 0.7, 1.0, 0.1).jitter(0.5)
    }

    /// One member of a mixed field of good drivers; each seed gives another.
    pub fn varied(seed: u64) -> Self {
        let mut random = Random::<STREAM>::new(seed);
        let mut between = |low: f32, high: f32| lerp(low, high, random.unit());
        Self::character(between(0.8, 1.0), between(0.92, 1.0), between(0.1, 0.7), between(0.1, 0.3))
            .jitter(between(0.1, 0.5))
    }

    fn character(skill: f32, consistency: f32, aggression: f32, reaction_time: f32) -> Self {
        Self { skill, consistency, aggression, reaction_time, ..Self::steady() }
            .strategy(true)
            .line_choice(true)
    }

    setters! {
        aggression: f32,
        jitter: f32,
        skill: f32,
        consistency: f32,
        reaction_time: f32,
        pace: f32,
        difficulty: Difficulty,
        catch_up: f32,
        strategy: bool,
        line_choice: bool,
        learning: bool,
        stop_at_end: bool,
    }
    optional_setters! { target_lap: f32, hold_back: f32, weapon: Weapon, start_waypoint: u16, arrival_radius: f32 }

    pub(super) fn check(&self) -> Result<(), DriverError> {
        let share = |value: f32| ((0.0..=1.0).contains(&value), "from 0 to 1");
        let positive = |value: Option<f32>| {
            (value.is_none_or(|value| is_extent(value) && value > 0.0), "a positive number")
        };
        let weapon = self.weapon.unwrap_or(Weapon::new(1.0, 1.0));
        let settings = [
            ("aggression", share(self.aggression)),
            ("jitter", share(self.jitter)),
            ("skill", share(self.skill)),
            ("consistency", share(self.consistency)),
            ("reaction_time", ((0.0..=5.0).contains(&self.reaction_time), "from 0 to 5 seconds")),
            ("pace", ((0.01..=2.0).contains(&self.pace), "from 0.01 to 2")),
            ("target_lap", positive(self.target_lap)),
            ("catch_up", share(self.catch_up)),
            ("hold_back", (self.hold_back.is_none_or(|most| (0.0..=0.9).contains(&most)), "from 0 to 0.9")),
            ("arrival_radius", positive(self.arrival_radius)),
            ("weapon.range", positive(Some(weapon.range))),
            ("weapon.shot_speed", positive(Some(weapon.shot_speed))),
            ("weapon.cooldown", (is_extent(weapon.cooldown), "0 seconds or more")),
            ("weapon.min_range", ((0.0..=weapon.range).contains(&weapon.min_range), "from 0 to the range")),
        ];
        match settings.into_iter().find(|(_, (is_valid, _))| !is_valid) {
            Some((setting, (_, range))) => Err(DriverError::Style { setting, range }),
            None => Ok(()),
        }
    }
}

/// A limiter on the ideal speed, in proportion to place: the leader's is the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Difficulty {
    /// The leader gives up 16% of its speed.
    Easy,
    /// The leader gives up 8%.
    Medium,
    /// No limiter.
    #[default]
    Hard,
}

impl Difficulty {
    /// `easy`, `medium` or `hard`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// A weapon that fires straight ahead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Weapon {
    /// The farthest that a target may be when the shot is fired.
    pub range: f32,
    /// The shot's speed along the shooter's facing, on top of the shooter's own velocity.
    pub shot_speed: f32,
    /// The least number of seconds between shots (3).
    pub cooldown: f32,
    /// The nearest that a target may be (0). A driver also leaves itself time to dodge the wreck.
    pub min_range: f32,
}

impl Weapon {
    /// A weapon with the given reach and shot.
    pub const fn new(range: f32, shot_speed: f32) -> Self {
        Self { range, shot_speed, cooldown: 3.0, min_range: 0.0 }
    }

    setters! { cooldown: f32, min_range: f32 }
}
