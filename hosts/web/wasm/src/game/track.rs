//! Tracks.

use chicane::{Spot, TrackBranch};
use wasm_bindgen::prelude::*;

use crate::layout;
use crate::refusal::Result;
use crate::storage::Words;
use crate::wire::{List, Put, Wire, decode, encode};

#[wasm_bindgen]
pub struct Track(pub(crate) chicane::Track<Words>);

#[wasm_bindgen]
impl Track {
    pub fn build(layout: &[f64]) -> Result<Self> {
        layout::build(layout).map(Self)
    }

    pub fn id(&self) -> u64 {
        self.0.id()
    }

    /// All that never changes, for JavaScript to keep.
    pub fn contents(&self) -> Wire {
        let (track, mut contents) = (&self.0, Wire::new());
        let wire = &mut contents;
        put!(wire, track.is_closed(), track.length(), track.gate_count(), track.road_is_derived());
        put!(wire, List(track.gates()), List(track.road()));
        put!(wire, List((0..).map_while(|index| track.branch(index))));
        put!(wire, List((0..).map_while(|index| track.route(index).map(List))));
        put!(wire, List(track.pickups()), List(track.obstacles()), List(track.grid()));
        put!(wire, List(track.sectors()), List(track.surfaces()), List(track.patches()), List(track.jumps()));
        contents
    }

    pub fn gate_distance(&self, index: usize) -> Wire {
        encode(&self.0.gate_distance(index))
    }

    pub fn grid_slot(&self, index: usize, vehicle_length: f32) -> Wire {
        encode(&self.0.grid_slot(index, vehicle_length))
    }

    /// Of the main road, if there is no such branch.
    pub fn section(&self, distance: f32, branch: usize) -> Wire {
        encode(
            &self
                .0
                .branch(branch)
                .map_or_else(|| self.0.section(distance), |branch| branch.section(distance)),
        )
    }

    pub fn locate(&self, x: f32, y: f32, z: &[f64]) -> Wire {
        encode(
            &decode::<Option<f32>>(z)
                .map_or_else(|| self.0.locate([x, y]), |z| self.0.locate_with_height([x, y], z)),
        )
    }

    pub fn patches_near(&self, x: f32, y: f32, reach: f32) -> Wire {
        let mut wire = Wire::new();
        self.0.patches_near([x, y], reach).for_each(|patch| patch.put(&mut wire));
        wire
    }

    pub fn obstacles_near(&self, x: f32, y: f32, reach: f32) -> Wire {
        let mut wire = Wire::new();
        self.0.obstacles_near([x, y], reach).for_each(|obstacle| obstacle.put(&mut wire));
        wire
    }
}

#[wasm_bindgen]
pub struct Follower {
    track: chicane::Track<Words>,
    spot: Spot,
}

#[wasm_bindgen]
impl Follower {
    pub fn create(track: &Track, x: f32, y: f32) -> Self {
        Self { track: track.0.clone(), spot: track.0.locate([x, y]) }
    }

    pub fn follow(&mut self, x: f32, y: f32) -> Wire {
        self.spot = self.track.follow(self.spot, [x, y]);
        encode(&self.spot)
    }
}

impl Put for TrackBranch<'_> {
    fn put(&self, wire: &mut Wire) {
        put!(wire, self.from(), self.to(), List(self.gate_indices()), List(self.gates()), List(self.road()));
        put!(
            wire,
            self.road_is_derived(),
            [self.distances().start, self.distances().end],
            self.is_pit_lane()
        );
    }
}
