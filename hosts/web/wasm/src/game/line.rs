//! Lines and the optimiser.

use alloc::vec::Vec;

use chicane::{Handling, LinePlan, OptimiserPlan, Surface, Waypoint};
use wasm_bindgen::prelude::*;

use super::track::Track;
use crate::refusal::Result;
use crate::storage::{Words, saved};
use crate::wire::{List, Reader, Wire, decode, encode};

#[wasm_bindgen]
pub struct Line(pub(crate) chicane::Line<Words>);

#[wasm_bindgen]
impl Line {
    pub fn build(track: &Track, handling: &[f64], plan: &[f64]) -> Result<Self> {
        let (handling, reader): (Handling, _) = (decode(handling), &mut Reader::new(plan));
        let (route, branch) = (reader.take(), reader.take());
        let [waypoints, points]: [Option<Vec<Waypoint>>; 2] = [reader.take(), reader.take()];
        let mut plan = match (route, branch, &waypoints, &points) {
            (Some(route), ..) => LinePlan::route(route),
            (_, Some(branch), ..) => LinePlan::branch(branch),
            (.., Some(waypoints), _) => LinePlan::waypoints(waypoints),
            (.., Some(points)) => LinePlan::points(points),
            _ => LinePlan::centre(),
        };
        apply!(reader, plan: looping);
        let surfaces: Vec<Surface> = reader.take();
        let plan = plan.surfaces(&surfaces);
        Ok(Self(plan.build(&track.0, &handling, Words::new(plan.words(&track.0, &handling)))?))
    }

    pub fn load(track: &Track, handling: &[f64], bytes: &[u8]) -> Result<Self> {
        Ok(Self(chicane::Line::load(&track.0, &decode(handling), bytes, Words::new)?))
    }

    pub fn save(&self) -> Result<Vec<u8>> {
        saved(self.0.saved_size(), &|bytes| self.0.save(bytes))
    }

    pub fn summary(&self) -> Wire {
        let (line, mut summary) = (&self.0, Wire::new());
        let wire = &mut summary;
        put!(wire, line.is_closed(), line.is_waypoints(), line.length(), line.lap_time());
        put!(wire, *line.handling(), line.branch());
        summary
    }

    pub fn points(&self) -> Wire {
        encode(&List(self.0.points()))
    }

    pub fn waypoints(&self, tolerance: f32) -> Wire {
        encode(&List(self.0.waypoints(tolerance)))
    }
}

/// Lines side by side, as drivers take them. They share their points with the originals.
#[wasm_bindgen]
#[derive(Default)]
pub struct Lines(pub(crate) Vec<chicane::Line<Words>>);

#[wasm_bindgen]
impl Lines {
    pub fn create() -> Self {
        Self::default()
    }

    pub fn for_track(track: &Track, handling: &[f64]) -> Result<Self> {
        Ok(Self(chicane::Line::for_track(&track.0, &decode(handling), Words::new)?))
    }

    pub fn pop(&mut self) -> Option<Line> {
        self.0.pop().map(Line)
    }

    pub fn push(&mut self, line: &Line) {
        self.0.push(line.0.clone());
    }
}

#[wasm_bindgen]
pub struct Optimiser {
    optimiser: chicane::Optimiser<Words>,
    track: chicane::Track<Words>,
}

#[wasm_bindgen]
impl Optimiser {
    pub fn start(track: &Track, handling: &[f64], plan: &[f64]) -> Result<Self> {
        let (track, handling, reader) = (track.0.clone(), decode(handling), &mut Reader::new(plan));
        let mut plan = OptimiserPlan::new();
        apply!(reader, plan: margin, side, branch);
        let surfaces: Vec<Surface> = reader.take();
        let plan = plan.surfaces(&surfaces);
        let optimiser = plan.start(&track, &handling, Words::new(plan.scratch_words(&track, &handling)))?;
        Ok(Self { optimiser, track })
    }

    pub fn step(&mut self) -> Result<bool> {
        Ok(self.optimiser.step(&self.track)?)
    }

    pub fn progress(&self) -> f32 {
        self.optimiser.progress()
    }

    pub fn line(&self) -> Result<Line> {
        Ok(Line(self.optimiser.line(&self.track, Words::new(self.optimiser.line_words()))?))
    }
}
