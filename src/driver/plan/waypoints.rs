//! Driving from waypoint to waypoint, as a designer set them out.

use serde::{Deserialize, Serialize};

use super::aim::{Aim, Path, angle};
use super::lane::Lane;
use crate::driver::perceive::{Context, LinePosition};
use crate::driver::strategy::{Effort, Personality};
use crate::geometry::{Vec2, clamp, max, min};
use crate::geometry::{root, squared};
use crate::line::{LineView, Node};
use crate::random::Random;

/// Seconds in which a driver turns to face its waypoint.
const RESPONSE: f32 = 0.25;
/// How much harder than it needs the most aggressive driver steers.
const OVERSTEER: f32 = 0.6;
/// The share of its brakes that it plans on: a waypoint gives no warning of how the road bends before it.
const BRAKING: f32 = 0.85;
/// The share of that which is left while it turns: until the cosine of its angle to the leg is `ON_LEG`.
const BRAKING_IN_TURN: f32 = 0.6;
const ON_LEG: f32 = 0.95;
/// So many of the vehicle's lags add to its response.
const RESPONSE_LAGS: f32 = 2.0;
/// Its reach, the distance in which it turns to face a point, is at least this many turning radii.
const LEAST_REACH: f32 = 0.6;
/// On a detour it aims so many reaches ahead.
const DETOUR_AIM: f32 = 2.0;
/// A weave is its own size so many reaches ahead, and grows with the distance to the waypoint up to so many times that.
const WEAVE_AIM: f32 = 2.0;
const MOST_WEAVE: f32 = 8.0;
/// It fades within so many reaches of the waypoint.
const WEAVE_FADE: f32 = 4.0;
/// Full jitter takes this share of the room beside a waypoint.
const JITTER_ROOM: f32 = 0.5;
/// The most that its shift changes, over the length of a leg. Close waypoints would otherwise make a slalom.
const STEEPEST_SHIFT: f32 = 0.1;
/// Below so many crawls, even a slow driver has all of the engine.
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
        let to_target = self.target(&node) - now.vehicle.position;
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

    fn target(&self, node: &Node) -> Vec2 {
        node.at + node.tangent.perp() * self.shift
    }

    /// The position on the leg that leads to the waypoint, or on one near it.
    pub fn position(&self, line: LineView<'_>, point: Vec2) -> LinePosition {
        LinePosition::follow(line, line.previous(self.waypoint as usize), point)
    }

    pub fn aim(&self, now: &Context<'_>, lane: &Lane, personality: &Personality, effort: &Effort) -> Aim {
        let index = self.waypoint as usize;
        let node = now.line.node(index);
        let distance = libm::sqrtf(self.target(&node).distance_squared(now.vehicle.position));
        let response = RESPONSE + RESPONSE_LAGS * now.response.lead;
        let reach = max(now.speed * response, LEAST_REACH * now.handling.turn_radius);

        let leg = now.line.node(now.line.previous(index));
        let target = match lane.detour() {
            Some(offset) => {
                let along = (now.vehicle.position - leg.at).dot(leg.direction) + DETOUR_AIM * reach;
                leg.at + leg.direction * min(along, leg.length) + leg.direction.perp() * offset
            }
            None => {
                let sway =
                    personality.weave(now, &now.here) * min(distance / (WEAVE_AIM * reach), MOST_WEAVE);
                self.target(&node)
                    + leg.direction.perp() * sway * min(squared(distance / (WEAVE_FADE * reach)), 1.0)
            }
        };

        let local = Vec2::new(now.course().x, -now.course().y).rotate(target - now.vehicle.position);
        let eagerness = 1.0 + OVERSTEER * now.style.aggression;
        let curvature = eagerness * angle(local) / clamp(0.5 * distance, 0.5 * reach, reach);
        let mut aim = Aim::new(now, target, Path::Arc(if self.has_arrived { 0.0 } else { curvature }));
        self.keep_to_speeds(now, effort, distance, &mut aim);

        // The arc through the target must be within the grip.
        let needed = 2.0
            * if local.x > 0.0 { local.y.abs() / local.length_squared() } else { 1.0 / (distance + reach) };
        if needed * squared(now.speed) > now.grip {
            aim.slow_to(now, max(now.envelope.corner_speed(needed), now.crawl), 0.0);
        }
        aim
    }

    /// Full throttle, and then the brakes at the distance from which they give the waypoint's speed.
    fn keep_to_speeds(&self, now: &Context<'_>, effort: &Effort, distance: f32, aim: &mut Aim) {
        let index = self.waypoint as usize;
        let node = now.line.node(index);
        let mut braking = BRAKING * now.braking * min(squared(effort.share), 1.0);
        let mut arrive = |squared_speed: f32, within: f32, braking: f32| {
            let distance = distance - now.speed * now.handling.delay;
            let rate = if distance > within + now.speed * now.time_step { -braking } else { 0.0 };
            aim.slow_to(now, root(squared_speed + 2.0 * braking * max(0.0, distance - within)), rate);
        };
        if self.has_arrived {
            arrive(0.0, f32::MAX, braking);
        } else if is_last(now, index) {
            arrive(0.0, 0.0, braking);
        } else {
            let radius = arrival_radius(now, index);
            arrive(effort.stated * squared(node.cap), radius, braking);
            // Turning takes its share of the grip, and the next turn may begin before the waypoint counts as reached.
            if is_turning(now) {
                braking *= BRAKING_IN_TURN;
            }
            arrive(effort.cornering * squared(node.limit), max(radius, turn_in(now.line, index)), braking);
        }
        aim.cruise(now, effort);
        if effort.share < 1.0 && now.speed > LAUNCH * now.crawl {
            aim.acceleration = min(aim.acceleration, squared(effort.share) * now.envelope.engine);
        }
    }
}

/// Whether the vehicle is still turning onto its leg.
fn is_turning(now: &Context<'_>) -> bool {
    now.here.direction.dot(now.course()) < ON_LEG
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
        None => {
            // Slower than the corner allows, it turns later and tighter.
            let speed = min(now.speed, node.cap);
            let tightness = min(squared(speed) * node.curvature.abs() / now.grip, 1.0);
            let delay = speed * (0.5 * now.handling.steer_time + now.handling.lag + now.handling.delay);
            max(now.handling.length, turn_in(now.line, index) * tightness + delay)
        }
    }
}

/// How far before a waypoint the arc that rounds its corner begins.
fn turn_in(line: LineView<'_>, index: usize) -> f32 {
    let node = line.node(index);
    let half_turn_tangent = (node.tangent.perp_dot(node.direction) / node.tangent.dot(node.direction)).abs();
    clamp(half_turn_tangent / node.curvature.abs(), 0.0, 0.5 * line.node(line.previous(index)).length)
}
