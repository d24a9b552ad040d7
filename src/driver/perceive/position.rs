//! Positions as a driver thinks of them: so far along its line, and so far to the left of it.

use super::kinetics::Kinetics;
use crate::geometry::{Segment, Vec2, clamp, lerp, max, unwrap_near};
use crate::line::{LineView, Node};

/// A search from a hint takes this many steps at most, so that a tick costs the same on any line.
const STEPS: usize = 8;
/// The share of its length by which a point may lie beyond a segment and still be found on it.
const OVERHANG: f32 = 0.25;
/// A vehicle joins a line only below this share of the line's limit, as it may be braking already.
const JOINING_SPEED: f32 = 0.9;

/// Where a point lies beside a line.
#[derive(Clone, Copy)]
pub(crate) struct LinePosition {
    /// The segment that it is abreast of.
    pub index: usize,
    /// How far along that segment, from 0 to 1.
    pub share: f32,
    /// Along the line. It runs on past the ends of an open one.
    pub distance: f32,
    /// To the left of the line.
    pub offset: f32,
    /// The line's unit direction.
    pub direction: Vec2,
    /// From the line to the road's left edge.
    pub left: f32,
    /// From the line to the road's right edge.
    pub right: f32,
}

impl LinePosition {
    /// Walks from a segment near the point.
    #[inline]
    pub fn follow(line: LineView<'_>, mut index: usize, point: Vec2) -> Self {
        let is_past = |index: usize| (point - line.node(index).at).dot(line.node(index).tangent) >= 0.0;
        let is_beyond =
            |index: usize| is_past(line.next(index)) && line.next(line.next(index)) != line.next(index);
        for _ in 0..STEPS {
            index = match is_past(index) {
                true if is_beyond(index) => line.next(index),
                true => break,
                false => line.previous(index),
            };
        }
        Self::on_segment(line, index, point)
    }

    /// Finds a point that may be far along the line from this one.
    pub fn find(&self, line: LineView<'_>, point: Vec2) -> Self {
        if line.is_waypoints() {
            return Self::follow(line, self.index, point);
        }
        let mut index = self.index;
        for _ in 0..STEPS {
            let node = line.node(index);
            let along = (point - node.at).dot(node.direction);
            if (-OVERHANG * node.length..(1.0 + OVERHANG) * node.length).contains(&along) {
                break;
            }
            let next = jump(line, index, along, node.length);
            if core::mem::replace(&mut index, next) == next {
                break;
            }
        }
        Self::on_segment(line, index, point)
    }

    /// Scans the whole line. Where it passes twice, the stretch that the vehicle faces along and is level with wins.
    pub fn search(line: LineView<'_>, vehicle: &Kinetics) -> Self {
        let mut best = (0, f32::MAX);
        for (index, node) in line.nodes().enumerate().filter(|(_, node)| node.length > 0.0) {
            let segment = Segment::new(node.at, node.at + node.direction * node.length);
            let askew = 0.5 * (node.left + node.right) * (1.0 - node.direction.dot(vehicle.facing));
            let z = lerp(node.z, line.node(line.next(index)).z, segment.nearest_share(vehicle.position));
            let above = vehicle.height.map_or(0.0, |height| height - z);
            let cost = Vec2::new(segment.distance(vehicle.position), above).length() + askew;
            if cost < best.1 {
                best = (index, cost);
            }
        }
        Self::follow(line, best.0, vehicle.position)
    }

    #[inline(always)]
    fn on_segment(line: LineView<'_>, index: usize, point: Vec2) -> Self {
        let (from, to) = (line.node(index), line.node(line.next(index)));
        let along = (point - from.at).dot(from.direction);
        let share = clamp(along / from.length, 0.0, 1.0);
        let (mut offset, mut direction) = (from.direction.perp_dot(point - from.at), from.direction);
        if !line.is_waypoints() {
            // The smooth curve bulges out from its chord.
            let curvature = 0.5 * (from.curvature + to.curvature);
            offset += 0.5 * curvature * from.length * from.length * share * (1.0 - share);
            direction = from.tangent.lerp(to.tangent, share);
            direction *= 1.5 - 0.5 * direction.length_squared();
        }
        let (left, right) = (lerp(from.left, to.left, share), lerp(from.right, to.right, share));
        Self { index, share, distance: from.distance + along, offset, direction, left, right }
    }

    /// How far `other` is ahead of this position, the short way round.
    pub fn distance_to(&self, line: LineView<'_>, other: f32) -> f32 {
        let apart = other - self.distance;
        if line.is_closed() { unwrap_near(apart, 0.0, line.length()) } else { apart }
    }

    /// Whether a vehicle here that follows `own` can ease over to `line`. It is never across the path of a route.
    pub fn can_join(&self, line: LineView<'_>, own: LineView<'_>, velocity: Vec2, walking_pace: f32) -> bool {
        let is_slow_enough = velocity.length() < JOINING_SPEED * self.blend(line, |node| node.limit);
        let is_alongside = own.is_waypoints() || self.direction.perp_dot(velocity).abs() < walking_pace;
        self.beyond_edge() < 0.0 && (line.is_waypoints() || is_slow_enough && is_alongside)
    }

    /// How far the point is beyond the nearer edge: negative on the road.
    pub fn beyond_edge(&self) -> f32 {
        max(self.offset - self.left, -self.offset - self.right)
    }

    /// How far the middle of the road moves to the left of the line, for each unit along it.
    pub fn road_slope(&self, line: LineView<'_>) -> f32 {
        let (from, to) = (line.node(self.index), line.node(line.next(self.index)));
        0.5 * (to.left - to.right - from.left + from.right) / max(from.length, f32::EPSILON)
    }

    /// A quantity of the line, at this position.
    #[inline(always)]
    pub fn blend(&self, line: LineView<'_>, of: impl Fn(&Node) -> f32) -> f32 {
        lerp(of(&line.node(self.index)), of(&line.node(line.next(self.index))), self.share)
    }

    /// Along the road, to within the difference in length between one segment and the road beside it.
    pub fn road_distance(&self, line: LineView<'_>) -> f32 {
        let node = line.node(self.index);
        node.road_distance + self.share * node.length
    }

    /// The point of the line abreast of this position.
    pub fn foot(&self, line: LineView<'_>) -> Vec2 {
        let node = line.node(self.index);
        node.at + node.direction * (self.distance - node.distance)
    }

    /// The position on the line that lies a distance ahead of this one, or behind.
    pub fn ahead(&self, line: LineView<'_>, by: f32) -> Self {
        let (mut index, mut node) = (self.index, line.node(self.index));
        let mut along = self.distance + by - node.distance;
        for _ in 0..STEPS {
            if (0.0..node.length).contains(&along) {
                break;
            }
            let next = jump(line, index, along, node.length);
            if next == index {
                break;
            }
            let mut passed = line.node(next).distance - node.distance;
            if passed * along < 0.0 {
                passed += line.length().copysign(along);
            }
            (index, node, along) = (next, line.node(next), along - passed);
        }
        let (to, share) = (line.node(line.next(index)), clamp(along / node.length, 0.0, 1.0));
        let (left, right) = (lerp(node.left, to.left, share), lerp(node.right, to.right, share));
        Self {
            index,
            share,
            distance: node.distance + along,
            offset: 0.0,
            direction: node.direction,
            left,
            right,
        }
    }
}

/// The segment `along` from the start of segment `index`, if all were of one length. Waypoints are too uneven for
/// that guess, and go one at a time.
#[inline(always)]
fn jump(line: LineView<'_>, index: usize, along: f32, length: f32) -> usize {
    let count = line.len() as i32;
    let most = if line.is_waypoints() { 1.0 } else { (count / 2) as f32 };
    let steps = clamp(along / length - if along < 0.0 { 0.999 } else { 0.0 }, -most, most) as i32;
    let index = (index as i32).wrapping_add(steps);
    let index = match line.is_closed() {
        true if index < 0 => index + count,
        true if index >= count => index - count,
        true => index,
        false => index.min(count - 2).max(0),
    };
    index as usize
}
