//! A road that is only painted: finding its centre line and its edges in a mask.
//!
//! The centre line is the ridge of the distance to the road's edge. Markings split or cut the road, so ever wider
//! cracks are filled until it is one clean loop or course. That gives the floor: all that may be driven on. The road
//! is a smooth one of even width where that keeps to the floor, and is otherwise fitted to it pixel by pixel.

mod blocks;
mod fitting;
mod flaw;
mod flood;
mod mending;
mod parts;
mod raster;
mod reading;
mod regions;
mod ridge;
mod smooth;

use chicane::{Obstacle, RoadPoint};
pub(crate) use flaw::Flaw;
use glam::Vec2;
pub(crate) use parts::Part;
pub(crate) use raster::Mask;
pub(crate) use reading::{Reading, Stuff, Style};

use crate::ReadOptions;
use crate::error::Result;
use crate::text::shown;
use crate::track::draft::Draft;

/// The most pixels in a mask: 4,096 by 4,096.
pub const MAX_MASK_PIXELS: u64 = 1 << 24;

/// A start is looked for on the straightest stretch that is this share of a lap.
const STRAIGHT: f32 = 0.1;

/// Where a mask lies in its file's coordinates.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub origin: Vec2,
    /// The side of a cell.
    pub size: f32,
}

impl Placing {
    pub const PIXELS: Self = Self { origin: Vec2::ZERO, size: 1.0 };

    fn place(self, at: Vec2) -> String {
        shown(self.origin + at * self.size)
    }
}

/// Gives a draft the road of a mask in which nothing else is painted.
pub(crate) fn pave(draft: &mut Draft, mask: &Mask, placing: Placing, options: &ReadOptions) -> Result<()> {
    let reading = Reading::of(mask.sealed(), &Style::plain(options.closed));
    let mut reading = reading.map_err(|flaw| flaw.explain(placing))?;
    reading.prefer_smooth(mask, options.closed);
    reading.pave(draft, placing, options);
    Ok(())
}

impl Reading {
    /// Gives a draft its road, and the blocks on that. A circuit begins on its straightest stretch, and runs clockwise.
    pub fn pave(mut self, draft: &mut Draft, placing: Placing, options: &ReadOptions) {
        let notes = [
            self.bridged.map(|at| {
                format!("a gap in the paint near {} is taken for a marking on the road", placing.place(at))
            }),
            self.stray.map(|at| {
                format!("the paint near {} is left out, for it does not join the road", placing.place(at))
            }),
            (!self.is_loop && options.closed.is_none()).then(|| {
                "the course is taken to be open, for the road does not come back (see --open)".into()
            }),
        ];
        draft.warnings.extend(notes.into_iter().flatten());
        if self.is_loop {
            start_on_straight(&mut self.road);
        }
        let (Placing { origin, size }, unit) = (placing, placing.size * self.unit);
        let point = |point: &RoadPoint| {
            RoadPoint::new(origin + Vec2::from(point.at) * unit, point.left * unit, point.right * unit)
        };
        draft.road = self.road.iter().map(point).collect();
        draft.closed = options.closed.unwrap_or(self.is_loop);
        if let Some(first) = self.obstacles.first().filter(|_| !options.leaves_out_obstacles()) {
            let at = placing.place(first.at.into());
            draft
                .warnings
                .push(format!("blocks on the road, as at {at}, are taken for obstacles (see --obstacles)"));
            for Obstacle { at, to, radius, .. } in &mut self.obstacles {
                [at].into_iter().chain(to).for_each(|at| *at = (origin + Vec2::from(*at) * size).into());
                *radius *= size;
            }
            draft.obstacles = self.obstacles;
        }
    }
}

fn start_on_straight(road: &mut [RoadPoint]) {
    let count = road.len();
    let point = |index: usize| Vec2::from(road[index % count].at);
    let area: f32 =
        (0..count).map(|index| (point(index) - point(0)).perp_dot(point(index + 1) - point(0))).sum();
    let span = (STRAIGHT * count as f32) as usize;
    // The points are further apart on a slant, so a chord is set against the road's own length.
    let mut along = vec![0.0];
    for index in 0..count + span {
        along.push(along[index] + point(index).distance(point(index + 1)));
    }
    let straightness =
        |&index: &usize| point(index).distance(point(index + span)) / (along[index + span] - along[index]);
    let first =
        (0..count).max_by(|one, other| straightness(one).total_cmp(&straightness(other))).unwrap_or(0);
    road.rotate_left((first + span / 2) % count);
    if area < 0.0 {
        road[1..].reverse();
        road.iter_mut().for_each(|point| std::mem::swap(&mut point.left, &mut point.right));
    }
}
