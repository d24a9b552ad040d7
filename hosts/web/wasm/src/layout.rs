//! Building a track from what a designer stated.

use alloc::vec::Vec;

use chicane::{
    Branch, Gate, Jump, Knot, Layout, Obstacle, Patch, Pickup, Pose, RoadPoint, Surface, Track, Waypoint,
};

use crate::refusal::Result;
use crate::storage::Words;
use crate::wire::{Reader, Take};

/// From a number of beams if it is only those, whether it is reversed, and a layout.
pub fn build(wire: &[f64]) -> Result<Track<Words>> {
    let reader = &mut Reader::new(wire);
    let (beams, is_reversed, is_closed) = (reader.take(), reader.take(), reader.take());
    let mut layout = match (beams, is_closed) {
        (Some(gates), true) => return Ok(Track::circuit_of_beams(gates)?.with_storage(Words::new(0))),
        (Some(gates), false) => return Ok(Track::open_course_of_beams(gates)?.with_storage(Words::new(0))),
        (None, true) => Layout::circuit(),
        (None, false) => Layout::open_course(),
    };
    apply!(reader, layout: width);
    let (gates, road): (Vec<Gate>, Vec<RoadPoint>) = (reader.take(), reader.take());
    let spline: Vec<Knot> = reader.take();
    let (branches, routes): (Vec<OwnedBranch>, Vec<Vec<Waypoint>>) = (reader.take(), reader.take());
    let (pickups, obstacles): (Vec<Pickup>, Vec<Obstacle>) = (reader.take(), reader.take());
    let (grid, sectors): (Vec<Pose>, Vec<usize>) = (reader.take(), reader.take());
    let (surfaces, patches, jumps): (Vec<Surface>, Vec<Patch>, Vec<Jump>) =
        (reader.take(), reader.take(), reader.take());

    let branches: Vec<_> = branches.iter().map(OwnedBranch::lend).collect();
    let routes: Vec<_> = routes.iter().map(Vec::as_slice).collect();
    let layout = layout
        .gates(&gates)
        .road(&road)
        .spline(&spline)
        .branches(&branches)
        .routes(&routes)
        .sectors(&sectors);
    let layout = layout.pickups(&pickups).obstacles(&obstacles).grid(&grid);
    let layout = layout.surfaces(&surfaces).patches(&patches).jumps(&jumps);
    let layout = if is_reversed { layout.reversed() } else { layout };
    Ok(layout.build(Words::new(layout.words()))?)
}

struct OwnedBranch {
    from: usize,
    to: usize,
    gates: Vec<Gate>,
    road: Vec<RoadPoint>,
    is_pit_lane: bool,
}

impl OwnedBranch {
    fn lend(&self) -> Branch<'_> {
        let branch = Branch::new(self.from, self.to, &self.gates).road(&self.road);
        if self.is_pit_lane { branch.pit_lane() } else { branch }
    }
}

impl Take for OwnedBranch {
    fn take(reader: &mut Reader<'_>) -> Self {
        Self {
            from: reader.take(),
            to: reader.take(),
            gates: reader.take(),
            road: reader.take(),
            is_pit_lane: reader.take(),
        }
    }
}
