//! A driver's progress from waypoint to waypoint, and the speeds that the designer stated for them.

use serde::{Deserialize, Serialize};

use super::aim::Aim;
use crate::driver::perceive::route::{self, Corner};
use crate::driver::perceive::{Context, Effort, LinePosition};
use crate::geometry::{Vec2, clamp, max, min, root, squared};
use crate::line::LineView;
use crate::random::Random;

/// Full jitter takes this share of the room beside a waypoint.
const JITTER_ROOM: f32 = 0.5;
/// The most that its shift changes, over the length of a leg. Close waypoints would otherwise make a slalom.
const STEEPEST_SHIFT: f32 = 0.1;
/// Below this multiple of its walking pace, even a slow driver has all of the engine.
const LAUNCH: f32 = 2.0;

/// A driver's way through a route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Route {
    /// The waypoint that it heads for.
    pub waypoint: u32,
    /// How far its own target lies to the left of that waypoint.
    pub shift: f32,
    /// Whether it has reached the waypoint at which it stops.
    pub has_arrived: bool,
}

impl Route {
    pub fn toward(waypoint: usize) -> Self {
        Self { waypoint: waypoint as u32, ..Self::default() }
    }

    /// Moves on if the waypoint is reached, passed by or inside the turning circle, and tells whether it did.
    #[inline]
    pub fn advance(&mut self, now: &Context<'_>, random: &mut Random) -> bool {
        let index = self.waypoint as usize;
        let node = now.line.node(index);
        let to_target = self.target(now) - now.vehicle.position;
        let is_reached = to_target.length_squared() < squared(arrival_radius(now, index));
        // A driver that starts far from its waypoint may be on any side of it.
        let is_near = now.line.next(now.here.index) == index || now.here.index == index;
        let is_passed = is_near && to_target.dot(node.tangent) < 0.0 && now.course().dot(node.tangent) > 0.0;
        let centre = now.vehicle.facing.perp()
            * now.handling.turn_radius.copysign(now.vehicle.facing.perp_dot(to_target));
        let is_encircled = to_target.distance_squared(centre) < squared(now.handling.turn_radius);
        if self.has_arrived || !(is_reached || is_passed || is_encircled) {
            return false;
        }
        if is_last(now, index) {
            self.has_arrived = true;
            return false;
        }

        let next = now.line.next(index);
        let (node, lean) = (now.line.node(next), random.signed() * now.style.jitter);
        let room = max(0.0, if lean > 0.0 { node.left } else { node.right } - now.handling.width);
        let most = STEEPEST_SHIFT * now.line.node(index).length;
        let shift = clamp(JITTER_ROOM * lean * room, self.shift - most, self.shift + most);
        *self =
            Self { waypoint: next as u32, shift: clamp(shift, -node.right, node.left), has_arrived: false };
        true
    }

    pub fn target(&self, now: &Context<'_>) -> Vec2 {
        let node = now.line.node(self.waypoint as usize);
        node.at + node.tangent.perp() * self.shift
    }

    /// Whether the course leads to the waypoint from where the vehicle is. If not, it has to head straight there.
    pub fn is_on_course(&self, now: &Context<'_>) -> bool {
        let (index, leg) = (self.waypoint as usize, now.line.previous(self.waypoint as usize));
        let is_rounding = || {
            let to_leg = now.here.distance_to(now.line, now.line.node(leg).distance);
            (0.0..2.0 * arrival_radius(now, leg)).contains(&to_leg) && !Corner::at(now, leg).doubles_back()
        };
        let is_abreast = now.here.index == leg || now.here.index == index || is_rounding();
        is_abreast && now.here.direction.dot(now.vehicle.facing) > 0.0
    }

    /// The position on the leg that leads to the waypoint, or on one near it.
    pub fn position(&self, line: LineView<'_>, point: Vec2) -> LinePosition {
        LinePosition::follow(line, line.previous(self.waypoint as usize), point)
    }

    /// Full throttle, and then the brakes at the distance from which they give the waypoint's speed.
    pub fn keep_to_speeds(&self, now: &Context<'_>, effort: &Effort, aim: &mut Aim) {
        let (index, braking) = (self.waypoint as usize, route::braking(now, effort));
        let (squared_speed, within) = match self.has_arrived {
            true => (0.0, f32::MAX),
            false if is_last(now, index) => (0.0, 0.0),
            false => (effort.stated * squared(now.line.node(index).cap), arrival_radius(now, index)),
        };
        let to_go = self.target(now).distance(now.vehicle.position) - now.speed * now.handling.delay - within;
        let rate = if to_go > now.speed * now.time_step { -braking } else { 0.0 };
        aim.slow_to(now, root(squared_speed + 2.0 * braking * max(0.0, to_go)), rate);
        if effort.share < 1.0 && now.speed > LAUNCH * now.walking_pace {
            aim.acceleration = min(aim.acceleration, squared(effort.share) * now.envelope.engine);
        }
    }
}

fn is_last(now: &Context<'_>, index: usize) -> bool {
    index + 1 >= now.line.len() && (now.style.stop_at_end || !now.line.is_closed())
}

/// The waypoint's radius, else the driver's, else where a turn onto the next leg has to begin.
fn arrival_radius(now: &Context<'_>, index: usize) -> f32 {
    let node = now.line.node(index);
    match now.style.arrival_radius {
        _ if node.radius > 0.0 => node.radius,
        Some(radius) => radius,
        None if is_last(now, index) => 0.5 * now.handling.length,
        None => max(now.handling.length, Corner::at(now, index).reach),
    }
}
