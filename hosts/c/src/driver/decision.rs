//! What a driver does in a tick, and why.

use chicane::{Decision, Mode, Turn};

use crate::border::ChicaneVec2;
use crate::motion::ChicaneControls;

/// Steering for a vehicle that has keys in place of a wheel. The values are those of `steer`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub enum ChicaneTurn {
    /// From +y toward +x.
    Right = -1,
    /// No key.
    Straight = 0,
    /// From +x toward +y.
    Left = 1,
    /// Never given. It makes room in the type for later values.
    MaxEnum = 0x7fff_ffff,
}

/// What a driver is busy with.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub enum ChicaneMode {
    /// Holding the brake until the start, and for its reaction time after.
    Waiting = 0,
    /// On its line, with nothing in the way.
    Racing = 1,
    /// Held up by a racer ahead.
    Following = 2,
    /// Pulling out to pass, or alongside.
    Passing = 3,
    /// Covering the inside of the next corner.
    Defending = 4,
    /// Steering round a hazard or a stopped racer.
    Avoiding = 5,
    /// Swerving for a prize or a boost pad.
    Collecting = 6,
    /// Stopping, because the road is shut or it has no line.
    Blocked = 7,
    /// Getting back to the road, or turning round on it.
    Rejoining = 8,
    /// Going back for a missed gate.
    Returning = 9,
    /// Backing out of trouble.
    Reversing = 10,
    /// Stunned or in the air, or given a situation that makes no sense.
    Helpless = 11,
    /// Past the finish or at the end of its route, and keeping out of the way.
    Finished = 12,
    /// Letting by a racer that is lapping it.
    Yielding = 13,
    /// On the branch that it was ordered down.
    Pitting = 14,
    /// Standing where it was ordered to.
    Stopped = 15,
    /// It has given up twice at one place, so the road is most likely shut there. It goes on trying.
    Stranded = 16,
    /// Never given. It makes room in the type for later values.
    MaxEnum = 0x7fff_ffff,
}

impl From<Mode> for ChicaneMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Waiting => Self::Waiting,
            Mode::Following => Self::Following,
            Mode::Passing => Self::Passing,
            Mode::Defending => Self::Defending,
            Mode::Avoiding => Self::Avoiding,
            Mode::Collecting => Self::Collecting,
            Mode::Blocked => Self::Blocked,
            Mode::Rejoining => Self::Rejoining,
            Mode::Returning => Self::Returning,
            Mode::Reversing => Self::Reversing,
            Mode::Helpless => Self::Helpless,
            Mode::Finished => Self::Finished,
            Mode::Yielding => Self::Yielding,
            Mode::Pitting => Self::Pitting,
            Mode::Stopped => Self::Stopped,
            Mode::Stranded => Self::Stranded,
            _ => Self::Racing,
        }
    }
}

/// A driver's answer for one tick. A host with physics applies `controls`; one that moves its vehicles
/// kinematically heads for `target` at `target_speed`.
#[repr(C)]
pub struct ChicaneDecision {
    /// The pedals and the wheel.
    pub controls: ChicaneControls,
    /// The point that the driver aims at.
    pub target: ChicaneVec2,
    /// The speed that it wants now; negative in reverse.
    pub target_speed: f32,
    /// What it is busy with.
    pub mode: ChicaneMode,
    /// The steering as one of three keys, whose presses add up to `controls.steer` over a few ticks.
    pub turn: ChicaneTurn,
    /// The racer at whom a shot pays.
    pub fire_at: u32,
    /// The index of the line that it follows.
    pub line: u32,
    /// The waypoint that it heads for.
    pub waypoint: u32,
    /// Whether it fires on this tick. The host owns the projectile.
    pub has_fire_at: bool,
    /// Whether its line is a route.
    pub has_waypoint: bool,
    /// It has run out of ways to get going again. It is set for one tick.
    pub wants_respawn: bool,
    reserved: [u64; 5],
}

impl From<Decision> for ChicaneDecision {
    fn from(decision: Decision) -> Self {
        Self {
            controls: decision.controls.into(),
            target: decision.target.into(),
            target_speed: decision.target_speed,
            mode: decision.mode.into(),
            turn: match decision.turn() {
                Turn::Left => ChicaneTurn::Left,
                Turn::Right => ChicaneTurn::Right,
                _ => ChicaneTurn::Straight,
            },
            fire_at: decision.fire_at.map_or(0, |racer| racer.index() as u32),
            line: decision.line as u32,
            waypoint: decision.waypoint.unwrap_or_default() as u32,
            has_fire_at: decision.fire_at.is_some(),
            has_waypoint: decision.waypoint.is_some(),
            wants_respawn: decision.wants_respawn,
            reserved: Default::default(),
        }
    }
}
