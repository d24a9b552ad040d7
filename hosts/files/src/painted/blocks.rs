//! Islands in the road: which are markings, and the obstacles that cover the others.

use chicane::{Obstacle, RoadPoint};
use glam::Vec2;

use super::fitting::legs;

/// As shares of the road's width: an island is a block if it is compact and this broad, or this thick whatever its shape.
const LEAST_BLOCK: f32 = 0.2;
const THICK: f32 = 0.3;
/// A compact island is at most this many times as long as it is broad, and fills this share of the box round it.
const COMPACT: f32 = 2.0;
const FILLED: f32 = 0.6;
/// A bar across the road is a barrier if it spans a share of it in this range. A grid's marks are shorter, and a
/// start line is longer.
const BARRIER: std::ops::Range<f32> = 0.4..0.75;
/// The cosine of the angle to the road beyond which a bar lies across it.
const ACROSS: f32 = 0.7;
/// A long island parts two stretches where the road is this many times as wide as usual.
const TWO_STRETCHES: f32 = 1.5;
/// One circle covers an island that fills this share of it. Capsules cover others, each this share of the road wide.
const ROUND: f32 = 0.75;
const STRIP: f32 = 0.1;

/// The centres of an island's pixels, measured from their mean, along its longest axis and across that.
pub(super) struct Island {
    centre: Vec2,
    axis: Vec2,
    points: Vec<Vec2>,
    low: Vec2,
    /// Of the box round its pixels.
    size: Vec2,
}

impl Island {
    pub fn new(mut points: Vec<Vec2>) -> Self {
        let centre = points[0] + points.iter().map(|&at| at - points[0]).sum::<Vec2>() / points.len() as f32;
        // Squaring a vector as a complex number doubles its angle, so that opposite ends add up.
        let doubled: Vec2 = points.iter().map(|&at| (at - centre).rotate(at - centre)).sum();
        let (sine, cosine) = libm::sincosf(0.5 * libm::atan2f(doubled.y, doubled.x));
        let axis = Vec2::new(cosine, sine);
        points.iter_mut().for_each(|at| *at = Vec2::new(axis.dot(*at - centre), axis.perp_dot(*at - centre)));
        let (low, high) =
            points.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        Self { centre, axis, points, low, size: high - low + 1.0 }
    }

    /// Whether it is compact, and too large for a spot on a road that is usually so wide.
    pub fn is_lump(&self, width: f32) -> bool {
        let [length, breadth] = self.size.to_array();
        let is_compact = length <= COMPACT * breadth && self.points.len() as f32 >= FILLED * length * breadth;
        is_compact && breadth >= (LEAST_BLOCK * width).max(3.0)
    }

    /// Whether its shape is that of a wall or a block, on a road that is usually so wide.
    pub fn is_block(&self, road: &[RoadPoint], width: f32) -> bool {
        let length = self.size.x;
        if self.points.len() as f32 >= THICK * width * length || self.is_lump(width) {
            return true;
        }
        if length < BARRIER.start * width {
            return false;
        }
        let apart =
            |&(from, _): &(usize, usize)| self.centre.distance_squared(road[from].at.into()).to_bits();
        legs(road.len(), false).min_by_key(apart).is_some_and(|(from, to)| {
            let way = (Vec2::from(road[to].at) - Vec2::from(road[from].at)).normalize_or_zero();
            let is_barrier = way.dot(self.axis).abs() < ACROSS && BARRIER.contains(&(length / width));
            is_barrier || (length > width && road[from].left + road[from].right > TWO_STRETCHES * width)
        })
    }

    pub fn obstacles(&self, road_width: f32) -> Vec<Obstacle> {
        let radius = self.points.iter().map(|at| at.length()).fold(0.0, f32::max) + 0.5;
        if self.points.len() as f32 >= ROUND * std::f32::consts::PI * radius * radius {
            return vec![Obstacle::new(self.centre, radius)];
        }
        let count = (self.size.y / (STRIP * road_width).max(2.0)).ceil();
        let breadth = self.size.y / count;
        let mut strips = vec![(f32::MAX, f32::MIN); count as usize];
        for at in &self.points {
            let (from, to) = &mut strips[((at.y - self.low.y + 0.5) / breadth) as usize];
            (*from, *to) = (from.min(at.x - 0.5), to.max(at.x + 0.5));
        }
        // A capsule whose ends are set in by half a strip, and whose radius reaches the strip's corners.
        let capsule = |(index, (from, to)): (usize, (f32, f32))| {
            let (y, inset) =
                (self.low.y - 0.5 + (index as f32 + 0.5) * breadth, 0.5 * breadth.min(to - from));
            let [at, end] =
                [from + inset, to - inset].map(|x| self.centre + self.axis.rotate(Vec2::new(x, y)));
            Obstacle::new(at, std::f32::consts::FRAC_1_SQRT_2 * breadth).to(end)
        };
        strips.into_iter().enumerate().filter(|(_, (from, to))| from < to).map(capsule).collect()
    }
}
