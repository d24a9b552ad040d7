//! Routes against the vehicle, the gates and the obstacles.

use super::Severity::{Fault, Risk};
use super::gates::every_gate;
use super::legs::Legs;
use super::{Concern, Report};
use crate::geometry::{Segment, Vec2, lerp, min};
use crate::handling::Relief;
use crate::handling::{Handling, is_on_level};
use crate::track::{MAIN_ROAD, PlacedGate, TrackView, Waypoint};

/// A route that ends within this share of a gate's length from it has reached it.
const TOUCHING: f32 = 1e-3;

fn every_route(
    track: TrackView<'_>,
) -> impl Iterator<Item = (usize, impl ExactSizeIterator<Item = Waypoint> + Clone)> {
    (0..track.route_count()).filter_map(move |index| Some((index, track.route(index)?)))
}

/// Each waypoint with the next.
fn pairs(
    route: impl Iterator<Item = Waypoint> + Clone,
    closed: bool,
) -> impl Iterator<Item = (Waypoint, Waypoint)> + Clone {
    let onward = route.clone().skip(1).chain(route.clone().take(closed.into()));
    route.zip(onward)
}

fn legs(
    route: impl Iterator<Item = Waypoint> + Clone,
    closed: bool,
) -> impl Iterator<Item = Segment> + Clone {
    pairs(route, closed).map(|(from, to)| Segment::new(from.at, to.at))
}

/// How much of each leg an arc of unit radius takes, to round the corner between two: the tangent of half the turn.
fn appetite(arriving: Vec2, leaving: Vec2) -> f32 {
    match (arriving.try_normalize(), leaving.try_normalize()) {
        (Some(arriving), Some(leaving)) => {
            min((leaving - arriving).length() / (leaving + arriving).length(), 1e6)
        }
        _ => 0.0,
    }
}

pub(super) fn bends(track: TrackView, handling: &Handling, report: Report) {
    for (route, waypoints) in every_route(track) {
        // Two legs before each waypoint and two after it: round the lap, or of no length beyond an open end.
        let spans = legs(waypoints.clone(), track.is_closed()).map(Segment::span);
        let mut window = [Vec2::ZERO; 4];
        let slide = |window: &mut [Vec2; 4], span| *window = [window[1], window[2], window[3], span];
        let again = spans.clone().filter(|_| track.is_closed());
        again.clone().for_each(|span| slide(&mut window, span));
        let mut ahead = spans.chain(again);
        slide(&mut window, ahead.next().unwrap_or_default());

        let mut was_tight = false;
        for (waypoint, Waypoint { at, speed, .. }) in waypoints.enumerate() {
            slide(&mut window, ahead.next().unwrap_or_default());
            let radius = widest_arc(window);
            let is_tight = radius < handling.turn_radius;
            let limit = handling.corner_speed(1.0 / radius, 1.0, Relief::default(), speed.unwrap_or(0.0));
            if is_tight && !was_tight {
                report(Concern::TightWaypoint { route, waypoint, radius }.found(Risk, at));
            } else if !is_tight && speed.is_some_and(|speed| speed > limit) {
                report(Concern::FastWaypoint { route, waypoint, limit }.found(Risk, at));
            }
            was_tight = is_tight;
        }
    }
}

/// The radius of the widest arc between the middle two legs, where each shares its length with its other corner.
/// A corner that is slight beside its neighbour takes little of the leg, and is not blamed for the neighbour's need.
fn widest_arc([first, arriving, leaving, last]: [Vec2; 4]) -> f32 {
    let own = appetite(arriving, leaving);
    let room = |leg: Vec2, other: f32| leg.length() / (own + min(own, other));
    if own > 0.0 {
        min(room(arriving, appetite(first, arriving)), room(leaving, appetite(leaving, last)))
    } else {
        f32::INFINITY
    }
}

pub(super) fn gates(track: TrackView, report: Report) {
    for route in 0..track.route_count() {
        let legs = Legs::new(track, route);
        let takes = |gate: &PlacedGate| {
            let (ends, near) = (gate.threshold.ends, TOUCHING * gate.threshold.length);
            let mut forward =
                legs.near(ends, near).filter(|leg| leg.span().dot(gate.threshold.forward()) > 0.0);
            forward.any(|leg| leg.intersection(ends).is_some() || ends.distance(leg.b) <= near)
        };
        // One bit for each branch that the route takes; there are 64 at most.
        let bit = |road: u16| 1u64 << (road.wrapping_sub(1) % 64);
        let on_branches = || {
            every_gate(track).map(|(_, gate)| gate).filter(|gate| gate.road != MAIN_ROAD && !gate.optional)
        };
        let taken =
            !on_branches().filter(|gate| !takes(gate)).fold(0, |missed, gate| missed | bit(gate.road));
        let is_bypassed = |gate: usize| {
            let branches = (0..track.branch_count()).filter(|&branch| taken & bit(branch as u16 + 1) != 0);
            branches.filter_map(|branch| track.branch(branch)).any(|branch| {
                match (branch.from(), branch.to()) {
                    (from, to) if from < to => from < gate && gate < to,
                    (from, to) => from < gate || gate < to,
                }
            })
        };
        // An open course's route may begin past the start line: the grid is behind it.
        for (gate, placed) in every_gate(track).take(track.gate_count()).skip((!track.is_closed()).into()) {
            if !placed.optional && !takes(&placed) && !is_bypassed(gate) {
                report(Concern::RouteMissesGate { route, gate }.found(Fault, placed.threshold.ends.middle()));
            }
        }
    }
}

pub(super) fn obstacles(track: TrackView, handling: &Handling, report: Report) {
    for (route, waypoints) in every_route(track) {
        for (waypoint, (from, to)) in pairs(waypoints, track.is_closed()).enumerate() {
            let leg = Segment::new(from.at, to.at);
            // A vehicle is at the road's height. The route's own only picks the level, where roads cross.
            let height = |share: f32| track.nearest_spot(leg.at(share), Some(lerp(from.z, to.z, share))).z();
            let hits = track.obstacles_by(leg).filter_map(|(index, obstacle)| {
                let (share, nearest) = leg.nearest_approach(obstacle.axis());
                let is_level = |z: f32| is_on_level(handling.length, z - height(share), 0.0);
                (leg.at(share).distance(nearest) <= obstacle.radius && obstacle.z.is_none_or(is_level))
                    .then_some((index, leg.at(share)))
            });
            if let Some((obstacle, at)) = hits.min_by_key(|&(index, _)| index) {
                let obstacle = track.stated_obstacle(obstacle);
                report(Concern::BlockedRoute { route, waypoint, obstacle }.found(Risk, at));
            }
        }
    }
}
