//! What a driver does in a tick, and why.

use serde::{Deserialize, Serialize};

use crate::geometry::Vec2;
use crate::handling::Controls;
use crate::standing::RacerId;
use crate::stored::settings::stored_settings;

/// A driver's answer for one tick.
///
/// A host with physics applies `controls`. One that moves its vehicles kinematically heads for `target` at
/// `target_speed`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The pedals and the wheel.
    pub controls: Controls,
    /// The point that the driver aims at.
    pub target: [f32; 2],
    /// The speed that it wants now; negative in reverse.
    pub target_speed: f32,
    /// What it is busy with.
    pub mode: Mode,
    /// The racer at whom a shot pays on this tick. The host owns the projectile.
    pub fire_at: Option<RacerId>,
    /// It has run out of ways to get going again. It is set for one tick, and again after further tries.
    pub wants_respawn: bool,
    /// The index of the line that it follows, among all that the host passed to the driver, the field or the sim.
    pub line: usize,
    /// The waypoint that it heads for, if that line is a route.
    pub waypoint: Option<usize>,
    pub(super) turn: Turn,
}

stored_settings! {
    Decision;
    version 1 {
        controls: Controls, target: [f32; 2], target_speed: f32, mode: Mode, fire_at: Option<RacerId>,
        wants_respawn: bool, line: usize, waypoint: Option<usize>, turn: Turn,
    }
    version 3 {}
}

impl Decision {
    /// The steering as one of three keys, for arcade cars. Over a few ticks the presses add up to
    /// `controls.steer`, so read it afresh on every tick.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub(super) fn idle(mode: Mode, controls: Controls, at: Vec2) -> Self {
        Self { controls, target: at.into(), mode, ..Self::default() }
    }
}

/// Steering for a vehicle that has keys in place of a wheel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Turn {
    /// From +x toward +y.
    Left,
    /// No key.
    #[default]
    Straight,
    /// From +y toward +x.
    Right,
}

impl Turn {
    pub(crate) fn steer(self) -> f32 {
        match self {
            Self::Left => 1.0,
            Self::Straight => 0.0,
            Self::Right => -1.0,
        }
    }

    /// `left`, `straight` or `right`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Straight => "straight",
            Self::Right => "right",
        }
    }
}

/// What a driver is busy with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mode {
    /// Holding the brake until the start, and for its reaction time after.
    #[default]
    Waiting,
    /// On its line, with nothing in the way.
    Racing,
    /// Held up by a racer ahead.
    Following,
    /// Pulling out to pass, or alongside.
    Passing,
    /// Covering the inside of the next corner.
    Defending,
    /// Steering round a hazard or a stopped racer.
    Avoiding,
    /// Swerving for a prize or a boost pad.
    Collecting,
    /// Stopping, because the road is shut or it has no line.
    Blocked,
    /// Getting back to the road, or turning round on it.
    Rejoining,
    /// Going back for a missed gate.
    Returning,
    /// Backing out of trouble.
    Reversing,
    /// Stunned or in the air, or given a situation that makes no sense.
    Helpless,
    /// Past the finish or at the end of its route, and keeping out of the way.
    Finished,
    /// Letting by a racer that is lapping it.
    Yielding,
    /// On the branch that it was ordered down.
    Pitting,
    /// Standing where it was ordered to.
    Stopped,
    /// It has given up twice at one place, so the road is most likely shut there. It goes on trying.
    Stranded,
}

impl Mode {
    /// The mode's name in lower case, for overlays and logs.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Racing => "racing",
            Self::Following => "following",
            Self::Passing => "passing",
            Self::Defending => "defending",
            Self::Avoiding => "avoiding",
            Self::Collecting => "collecting",
            Self::Blocked => "blocked",
            Self::Rejoining => "rejoining",
            Self::Returning => "returning",
            Self::Reversing => "reversing",
            Self::Helpless => "helpless",
            Self::Finished => "finished",
            Self::Yielding => "yielding",
            Self::Pitting => "pitting",
            Self::Stopped => "stopped",
            Self::Stranded => "stranded",
        }
    }
}
