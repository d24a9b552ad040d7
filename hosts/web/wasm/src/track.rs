//! Tracks.

use alloc::vec::Vec;

use chicane::{Branch, Gate, Layout, Obstacle, Pickup, Pose, RoadPoint, TrackBranch, Waypoint};
use wasm_bindgen::prelude::*;

use crate::refusal::Result;
use crate::storage::Words;
use crate::wire::{List, Put, Reader, Take, Wire, encode};

#[wasm_bindgen]
pub struct Track(pub(crate) chicane::Track<Words>);

#[wasm_bindgen]
impl Track {
    pub fn build(layout: &[f64]) -> Result<Self> {
        let reader = &mut Reader::new(layout);
        let mut layout = if reader.take() { Layout::circuit() } else { Layout::open_course() };
        apply!(reader, layout: width);
        let (gates, road): (Vec<Gate>, Vec<RoadPoint>) = (reader.take(), reader.take());
        let (branches, routes): (Vec<OwnedBranch>, Vec<Vec<Waypoint>>) = (reader.take(), reader.take());
        let (pickups, obstacles): (Vec<Pickup>, Vec<Obstacle>) = (reader.take(), reader.take());
        let grid: Vec<Pose> = reader.take();

        let branches: Vec<_> = branches.iter().map(OwnedBranch::lend).collect();
        let routes: Vec<_> = routes.iter().map(Vec::as_slice).collect();
        let layout = layout.gates(&gates).road(&road).branches(&branches).routes(&routes);
        let layout = layout.pickups(&pickups).obstacles(&obstacles).grid(&grid);
        Ok(Self(layout.build(Words::new(layout.words()))?))
    }

    pub fn beams(gates: usize, closed: bool) -> Result<Self> {
        let track = match closed {
            true => chicane::Track::circuit_of_beams(gates)?,
            false => chicane::Track::open_course_of_beams(gates)?,
        };
        Ok(Self(track.with_storage(Words::new(0))))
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
        contents
    }

    pub fn gate_distance(&self, index: usize) -> Wire {
        encode(&self.0.gate_distance(index))
    }

    pub fn grid_slot(&self, index: usize, vehicle_length: f32) -> Wire {
        encode(&self.0.grid_slot(index, vehicle_length))
    }

    pub fn section(&self, distance: f32) -> Wire {
        encode(&self.0.section(distance))
    }

    pub fn locate(&self, x: f32, y: f32) -> Wire {
        encode(&self.0.locate([x, y]))
    }

    pub fn obstacles_near(&self, x: f32, y: f32, reach: f32) -> Wire {
        let mut wire = Wire::new();
        self.0.obstacles_near([x, y], reach).for_each(|obstacle| obstacle.put(&mut wire));
        wire
    }
}

struct OwnedBranch {
    from: usize,
    to: usize,
    gates: Vec<Gate>,
    road: Vec<RoadPoint>,
}

impl OwnedBranch {
    fn lend(&self) -> Branch<'_> {
        Branch::new(self.from, self.to, &self.gates).road(&self.road)
    }
}

impl Take for OwnedBranch {
    fn take(reader: &mut Reader<'_>) -> Self {
        Self { from: reader.take(), to: reader.take(), gates: reader.take(), road: reader.take() }
    }
}

impl Put for TrackBranch<'_> {
    fn put(&self, wire: &mut Wire) {
        put!(wire, self.from(), self.to(), List(self.gate_indices()), List(self.gates()), List(self.road()));
        put!(wire, self.road_is_derived(), [self.distances().start, self.distances().end]);
    }
}
