//! Race logic for any game engine.
#![no_std]
#![forbid(unsafe_code)]
#![allow(dead_code, unused_imports)] // until the referee, lines and drivers have landed

#[cfg(test)]
extern crate std;

mod geometry;
mod random;
mod stored;
mod table;
mod time;

mod handling;
mod line;
mod race;
mod standing;
mod track;

mod check;
mod driver;
mod finder;
mod shakedown;
mod sim;
mod vehicle;

pub use check::{Concern, Finding, Severity, check_track};
pub use driver::{
    Decision, Difficulty, Driver, DriverError, Experience, Hazard, MAX_HAZARDS, MAX_NEIGHBOURS, Mode,
    Neighbour, Prize, Situation, Style, Turn, Weapon,
};
pub use finder::{FinderError, NeighbourFinder, Neighbours};
pub use geometry::{Crossing, MAX_COORDINATE, crossing};
pub use handling::{Controls, Handling, HandlingError, Motion};
pub use line::{
    Calibration, Line, LineError, LinePlan, LinePoint, Optimiser, OptimiserPlan, Recording, RecordingError,
    Surface,
};
pub use race::{
    Checker, CheckerError, Entry, Event, EventKind, Finish, Invariant, MAX_RACERS, MAX_TIME, Observation,
    Position, Race, RaceError, RankKey, Ranking, Report, Resampler, Rules, SampleError, Timing, Violation,
    rank_key,
};
pub use shakedown::{Shakedown, ShakedownError};
pub use sim::{Entrant, Shot, Sim, SimError};
pub use standing::{Gap, RacerId, Standing, Status};
pub use stored::StoredError;
pub use time::Time;
pub use track::{
    Branch, Gate, Layout, MAX_GATES, MAX_PICKUPS, Obstacle, Pickup, Pose, RoadPoint, Section, Spot, Track,
    TrackBranch, TrackError, TrackFault, TrackItem, Waypoint,
};
pub use vehicle::{Ground, Vehicle, VehicleError, VehicleKind};
