//! What JavaScript is told in another shape than the library gives. Each struct here is a TypeScript interface too.

use alloc::vec::Vec;

use chicane::{Gate, Handling, Motion, RacerId, RoadPoint, Time, VehicleKind};

/// The quickest valid lap of a race.
pub struct FastestLap {
    /// Whose it is.
    pub racer: RacerId,
    /// How long it took.
    pub lap_time: Time,
}

/// A branch of a built track.
pub struct TrackBranch {
    /// The gate after which it leaves.
    pub from: usize,
    /// The gate at which it has rejoined.
    pub to: usize,
    /// The numbers by which events and the track know its gates.
    pub gate_indices: Vec<usize>,
    /// Its own gates.
    pub gates: Vec<Gate>,
    /// Its centre line, derived or not.
    pub road: Vec<RoadPoint>,
    /// Whether its road's edges are a guess from its gates.
    pub road_is_derived: bool,
    /// Along the main road, where its own begins and ends.
    pub distances: [f32; 2],
    /// Whether drivers take it only on an order.
    pub is_pit_lane: bool,
}

/// A vehicle at one moment.
pub struct VehicleState {
    /// What it is.
    pub kind: VehicleKind,
    /// Its length and width.
    pub size: [f32; 2],
    /// How it is moving.
    pub motion: Motion,
    /// Where its wheels or its rudder stand, from -1 (right) to 1 (left).
    pub steering: f32,
}

/// What recorded laps show of a player and a vehicle.
pub struct Abilities {
    /// Of the quickest recorded lap.
    pub lap_time: f64,
    /// With the grip, acceleration, braking and top speed that the player used.
    pub handling: Handling,
}
