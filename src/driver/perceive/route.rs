//! The course of a route: its legs, joined by an arc at each waypoint.
//!
//! Distances stay those along the legs, so each half of an arc is as long as the piece of leg that it cuts off.

use super::context::Context;
use super::course::{Effort, Limit, Mark};
use super::position::LinePosition;
use super::room::Room;
use crate::geometry::{Vec2, clamp, max, min, root, squared};
use crate::line::Node;

/// The tangents of half the slightest turn and of half the sharpest that get an arc. A sharper one doubles back.
const SLIGHTEST: f32 = 1e-3;
const SHARPEST: f32 = 4.0;
/// The share of its brakes that a driver plans on between waypoints.
const BRAKING: f32 = 0.85;
/// A route that is off the road by so many vehicle widths is meant to be, and has so many to each side.
const OFF_ON_PURPOSE: f32 = 1.0;
const OWN_ROOM: f32 = 2.5;

/// The arc at a waypoint.
#[derive(Clone, Copy)]
pub(crate) struct Corner {
    at: Vec2,
    into: Vec2,
    out: Vec2,
    /// The tangent of half the turn, to the left.
    half_turn: f32,
    /// How far before and after the waypoint the arc reaches.
    pub reach: f32,
    curvature: f32,
}

impl Corner {
    pub fn at(now: &Context<'_>, index: usize) -> Self {
        let (before, node) = (now.line.node(now.line.previous(index)), now.line.node(index));
        let (into, out) = (before.direction, node.direction);
        let half_turn = into.perp_dot(out) / max(1.0 + into.dot(out), f32::EPSILON);
        let mut corner = Self { at: node.at, into, out, half_turn, reach: 0.0, curvature: 0.0 };
        let is_stop = now.style.stop_at_end && index + 1 == now.line.len();
        if half_turn.abs() > SLIGHTEST && !corner.doubles_back() && !is_stop {
            let reach = match now.style.arrival_radius {
                Some(radius) if node.radius == 0.0 => max(radius, half_turn.abs() * now.handling.turn_radius),
                _ => (half_turn / node.curvature).abs(),
            };
            corner.reach = min(reach, 0.5 * min(before.length, node.length));
            corner.curvature = half_turn / corner.reach;
        }
        corner
    }

    pub fn doubles_back(&self) -> bool {
        self.into.dot(self.out) < (1.0 - squared(SHARPEST)) / (1.0 + squared(SHARPEST))
    }

    /// `past` is the distance from the waypoint, within the reach.
    fn mark(&self, past: f32) -> Mark {
        let direction = self.into.lerp(self.out, 0.5 + 0.5 * past / self.reach).normalize_or(self.into);
        let turned = self.into.perp_dot(direction) / (1.0 + self.into.dot(direction));
        let chord = (self.into + direction) * (self.reach * turned / self.half_turn);
        Mark { at: self.at - self.into * self.reach + chord, direction, curvature: self.curvature }
    }

    /// The square of the speed that the grip holds in the arc, and the braking that `speed` leaves there.
    fn grip(&self, now: &Context<'_>, node: &Node) -> (f32, f32) {
        let envelope = now.line.handling().at(node.limit).gripping(node.grip);
        (envelope.grip / self.curvature.abs(), envelope.braking(self.curvature * squared(node.limit)))
    }
}

/// The nearer end of a position's leg, and how far past it the position is.
fn nearer_end(now: &Context<'_>, position: &LinePosition) -> (usize, f32) {
    let node = now.line.node(position.index);
    match position.distance - node.distance {
        along if along < 0.5 * node.length => (position.index, along),
        along => (now.line.next(position.index), along - node.length),
    }
}

/// Turns a point's position beside the legs into that beside the course.
pub(super) fn round(now: &Context<'_>, mut position: LinePosition, point: Vec2) -> LinePosition {
    let (index, past) = nearer_end(now, &position);
    let Corner { at, into, out, reach, curvature, .. } = Corner::at(now, index);
    let from_start = point - (at - into * reach);
    let (entered, left) = (from_start.dot(into), reach - (point - at).dot(out));
    if reach > 0.0 && entered > 0.0 && left > 0.0 {
        let share = entered / (entered + left);
        // The distance from a circle, in a form that holds however wide that is.
        let inside = 2.0 * into.perp_dot(from_start) - curvature * from_start.length_squared();
        position.offset = inside / (1.0 + root(1.0 - curvature * inside));
        position.direction = into.lerp(out, share).normalize_or(into);
        position.distance += (2.0 * share - 1.0) * reach - past;
    }
    position
}

pub(super) fn mark(now: &Context<'_>, position: &LinePosition) -> Mark {
    let (index, past) = nearer_end(now, position);
    match Corner::at(now, index) {
        corner if past.abs() < corner.reach => corner.mark(past),
        _ => Mark {
            at: position.foot(now.line),
            direction: now.line.node(position.index).direction,
            curvature: 0.0,
        },
    }
}

/// Worked back from the next waypoint: through its arc, along the straight, and through the last one's arc.
pub(super) fn limit(now: &Context<'_>, position: &LinePosition, effort: &Effort) -> Limit {
    let [from, to] = [position.index, now.line.next(position.index)];
    let (start, end) = (now.line.node(from), now.line.node(to));
    let (leaving, coming) = (Corner::at(now, from), Corner::at(now, to));
    let braking = now.line.handling().at(end.limit).gripping(min(start.grip, end.grip)).braking(0.0);
    let pieces = [
        (coming.reach, coming.grip(now, &end)),
        (start.length - coming.reach - leaving.reach, (f32::MAX, braking)),
        (f32::MAX, leaving.grip(now, &start)),
    ];
    let mut to_go = max(start.distance + start.length - position.distance, 0.0);
    let mut limit = Limit { squared: squared(end.limit), rate: 0.0 };
    for (length, (most, braking)) in pieces {
        let braked = limit.squared + 2.0 * BRAKING * braking * min(length, to_go);
        limit =
            Limit { squared: min(braked, most), rate: if braked < most { -BRAKING * braking } else { 0.0 } };
        to_go -= length;
        if to_go <= 0.0 {
            break;
        }
    }
    Limit { squared: effort.cornering * limit.squared, rate: effort.cornering * limit.rate }
}

pub(super) fn cap(now: &Context<'_>, position: &LinePosition, effort: &Effort) -> Limit {
    let (start, end) = (now.line.node(position.index), now.line.node(now.line.next(position.index)));
    let to_go = max(start.distance + start.length - position.distance, 0.0);
    let braking = braking(now, effort);
    Limit { squared: effort.stated * squared(end.cap) + 2.0 * braking * to_go, rate: -braking }
}

/// The deceleration on the way to a waypoint's stated speed.
pub(crate) fn braking(now: &Context<'_>, effort: &Effort) -> f32 {
    BRAKING * now.braking * min(squared(effort.share), 1.0)
}

/// The road's edges. Waypoints are too far apart to keep them, so the track is asked.
pub(super) fn edges(now: &Context<'_>, position: &LinePosition) -> Room {
    let at = mark(now, position).at;
    let spot = now.track.spot_near(now.line.branch(), position.road_distance(now.line), at);
    let edges = Room { right: -spot.right() - spot.offset(), left: spot.left() - spot.offset() };
    let width = now.handling.width;
    match edges.excess(0.0) {
        outside if outside > OFF_ON_PURPOSE * width => Room::around(0.0, OWN_ROOM * width),
        // Edges that are only a guess are no reason to leave the route.
        _ if now.track.road_is_derived() => {
            edges.or(Room::around(0.0, clamp(width, 0.0, 0.5 * edges.width())))
        }
        _ => edges,
    }
}
