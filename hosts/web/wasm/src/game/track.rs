//! Tracks.

use chicane::Spot;

use super::*;

#[wasm_bindgen]
pub struct Track {
    pub(super) inner: chicane::Track<Words>,
}

#[wasm_bindgen]
impl Track {
    pub fn build(recipe: &[f64]) -> Result<Self> {
        Ok(Self { inner: given::track(recipe)? })
    }

    pub fn branches(&self) -> Wire {
        let branches = (0..).map_while(|index| self.inner.branch(index)).map(|it| told::TrackBranch {
            from: it.from(),
            to: it.to(),
            gate_indices: it.gate_indices().collect(),
            gates: it.gates().collect(),
            road: it.road().collect(),
            road_is_derived: it.road_is_derived(),
            distances: [it.distances().start, it.distances().end],
            is_pit_lane: it.is_pit_lane(),
        });
        encode(&branches.collect::<Vec<_>>())
    }

    pub fn routes(&self) -> Wire {
        encode(&(0..).map_while(|index| self.inner.route(index)).map(Vec::from_iter).collect::<Vec<_>>())
    }

    /// Of the main road, if there is no such branch.
    pub fn section(&self, distance: f32, branch: Option<usize>) -> Wire {
        let branch = branch.and_then(|index| self.inner.branch(index));
        encode(&branch.map_or_else(|| self.inner.section(distance), |branch| branch.section(distance)))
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
        Self { track: track.inner.clone(), spot: track.inner.locate([x, y]) }
    }

    pub fn follow(&mut self, x: f32, y: f32) -> Wire {
        self.spot = self.track.follow(self.spot, [x, y]);
        encode(&self.spot)
    }
}
