//! What a vehicle can do, how it is moving, and its controls.

use chicane::{Controls, Handling, Motion};

use crate::border::{ChicaneVec2, Import, check_reserved};
use crate::result::Outcome;

/// What a vehicle can do. Lines and drivers plan by it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneHandling {
    /// From nose to tail.
    pub length: f32,
    /// From side to side.
    pub width: f32,
    /// The most acceleration that the tyres give, in any direction.
    pub grip: f32,
    /// The most that the engine gives.
    pub acceleration: f32,
    /// The most deceleration that the brakes give.
    pub braking: f32,
    /// The highest speed.
    pub top_speed: f32,
    /// Deceleration over speed squared.
    pub drag: f32,
    /// The radius of the tightest turn at low speed.
    pub turn_radius: f32,
    /// Seconds that the steering takes from centre to full lock.
    pub steer_time: f32,
    /// Seconds by which the bend of its path trails the steering.
    pub lag: f32,
    /// Radians a second at full lock.
    pub turn_rate: f32,
    /// Whether it is steered by rate of turn. If not, full lock turns on `turn_radius`.
    pub has_turn_rate: bool,
    reserved: [u64; 4],
}

/// The `sport` reference car, in metres.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_handling_sport() -> ChicaneHandling {
    Handling::sport().into()
}

/// A racing kart, in metres.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_handling_kart() -> ChicaneHandling {
    Handling::kart().into()
}

/// The same vehicle in a world with `factor` units to each of the present ones.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_handling_scaled(handling: ChicaneHandling, factor: f32) -> ChicaneHandling {
    ChicaneHandling { reserved: handling.reserved, ..handling.native().scaled(factor).into() }
}

impl ChicaneHandling {
    fn native(&self) -> Handling {
        let mut handling = Handling::sport()
            .length(self.length)
            .width(self.width)
            .grip(self.grip)
            .acceleration(self.acceleration)
            .braking(self.braking)
            .top_speed(self.top_speed)
            .drag(self.drag)
            .turn_radius(self.turn_radius)
            .steer_time(self.steer_time)
            .lag(self.lag);
        handling.turn_rate = self.has_turn_rate.then_some(self.turn_rate);
        handling
    }
}

impl Import for ChicaneHandling {
    type Native = Handling;

    fn import(&self) -> Outcome<Handling> {
        check_reserved(&self.reserved, "ChicaneHandling").map(|()| self.native())
    }
}

impl From<Handling> for ChicaneHandling {
    fn from(handling: Handling) -> Self {
        Self {
            length: handling.length,
            width: handling.width,
            grip: handling.grip,
            acceleration: handling.acceleration,
            braking: handling.braking,
            top_speed: handling.top_speed,
            drag: handling.drag,
            turn_radius: handling.turn_radius,
            steer_time: handling.steer_time,
            lag: handling.lag,
            turn_rate: handling.turn_rate.unwrap_or_default(),
            has_turn_rate: handling.turn_rate.is_some(),
            reserved: Default::default(),
        }
    }
}

/// Where a vehicle is and how it is moving.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneMotion {
    /// Of its centre.
    pub position: ChicaneVec2,
    /// Units a second.
    pub velocity: ChicaneVec2,
    /// Where its nose points, as a unit vector.
    pub facing: ChicaneVec2,
    /// Above the plane.
    pub height: f32,
    /// For a game that has levels.
    pub has_height: bool,
    reserved: [u64; 2],
}

/// A motion with no height.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_motion_new(
    position: ChicaneVec2,
    velocity: ChicaneVec2,
    facing: ChicaneVec2,
) -> ChicaneMotion {
    ChicaneMotion { position, velocity, facing, ..Default::default() }
}

impl ChicaneMotion {
    pub(crate) fn native(&self) -> Motion {
        let mut motion = Motion::new(self.position, self.velocity, self.facing);
        motion.height = self.has_height.then_some(self.height);
        motion
    }
}

impl Import for ChicaneMotion {
    type Native = Motion;

    fn import(&self) -> Outcome<Motion> {
        check_reserved(&self.reserved, "ChicaneMotion").map(|()| self.native())
    }
}

/// Pedals and steering.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicaneControls {
    /// From -1 to 1; negative reverses.
    pub throttle: f32,
    /// From 0 to 1.
    pub brake: f32,
    /// From -1 to 1; positive is left.
    pub steer: f32,
    reserved: [u64; 2],
}

impl From<Controls> for ChicaneControls {
    fn from(Controls { throttle, brake, steer, .. }: Controls) -> Self {
        Self { throttle, brake, steer, ..Default::default() }
    }
}
