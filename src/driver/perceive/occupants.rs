//! Racers and hazards, all as boxes beside the driver's line.

use super::moment::{Kinetics, Moment, root, squared};
use super::place::Place;
use super::{Hazard, MAX_HAZARDS, MAX_NEIGHBOURS, Neighbour, Situation};
use crate::geometry::{Segment, Vec2, clamp, in_range, is_extent, max, min, point_in_range, within};
use crate::track::Gate;

/// A wall is cut into pieces of this many vehicle lengths, so that its boxes follow the road; a long one into
/// `MAX_PIECES` longer ones.
const PIECE: f32 = 1.0;
const MAX_PIECES: usize = 6;
const MAX_THINGS: usize = 24;
/// Seconds before a gate at which the driver lines up for it.
const GATE_TIME: f32 = 3.0;
/// The steepest that a road is taken to climb.
const SLOPE: f32 = 0.25;
/// Seconds for which a racer is expected to go on moving across the road.
const DRIFT_TIME: f32 = 0.5;
/// Seconds for which a hazard is.
const HAZARD_DRIFT_TIME: f32 = 4.0;

/// Something to keep clear of, grown by the driver's own vehicle so that the driver is a point.
#[derive(Clone, Copy)]
pub(super) struct Thing {
    /// The distance to drive before touching it: negative once alongside.
    pub gap: f32,
    /// The distance to drive before being clear of it: negative once it is behind.
    pub end: f32,
    /// The offsets from the line between which the two would touch.
    pub right: f32,
    pub left: f32,
    /// The offsets between which the driver is on the road there.
    pub room: [f32; 2],
    /// Along the line.
    pub speed: f32,
    /// How fast the driver could be going there, at full pace.
    pub ideal_speed: f32,
    pub is_racer: bool,
    /// Whether its middle is ahead of the driver's.
    pub is_ahead: bool,
}

impl Thing {
    pub fn middle(&self) -> f32 {
        0.5 * (self.right + self.left)
    }

    pub fn covers(&self, offset: f32, margin: f32) -> bool {
        self.right - margin < offset && offset < self.left + margin
    }

    /// Whether it is a racer that is under way, and so can be raced.
    pub fn is_rival(&self, now: &Moment<'_>) -> bool {
        self.is_racer && self.speed > now.crawl
    }

    /// Whether it could be touched before long, and needs watching.
    pub fn is_close(&self, now: &Moment<'_>) -> bool {
        let reach = now.handling.length + (now.speed - self.speed).abs();
        self.gap < reach && self.end > -reach
    }

    pub fn is_beside(&self, now: &Moment<'_>) -> bool {
        self.is_rival(now) && self.gap < 0.0 && self.end > 0.0
    }
}

pub(super) type Things = heapless::Vec<Thing, MAX_THINGS>;

/// The offsets between which a vehicle is on the road at a place. The line itself is always allowed.
pub(super) fn room(now: &Moment<'_>, place: &Place) -> [f32; 2] {
    let margin = 0.65 * now.handling.width;
    [min(margin - place.right, 0.0), max(place.left - margin, 0.0)]
}

/// `sight` is how far behind and ahead things matter.
pub(super) fn gather(now: &Moment<'_>, situation: &Situation<'_>, sight: [f32; 2], things: &mut Things) {
    let mut sieve = Sieve { queue: 2 };
    for neighbour in
        situation.neighbours.iter().take(MAX_NEIGHBOURS).filter(|neighbour| sieve.keeps(now, neighbour))
    {
        if let Some(thing) = racer(now, neighbour, sight) {
            let _ = things.push(thing);
        }
    }
    for hazard in situation.hazards.iter().take(MAX_HAZARDS) {
        add_hazard(now, hazard, sight[1], things);
    }
}

/// Drops the neighbours that cannot matter yet, before the work of placing them beside the line.
struct Sieve {
    /// How many more it keeps merely for being in the queue ahead.
    queue: u8,
}

impl Sieve {
    #[inline]
    fn keeps(&mut self, now: &Moment<'_>, neighbour: &Neighbour) -> bool {
        let apart = Vec2::from_array(neighbour.motion.position) - now.vehicle.position;
        let distance = root(apart.length_squared()) - 1.5 * (now.handling.length + neighbour.length);
        let (own, theirs) =
            (squared(now.speed), Vec2::from_array(neighbour.motion.velocity).length_squared());
        if apart.dot(now.here.direction) < 0.0 {
            let is_gaining = theirs > 1.02 * own;
            return distance
                < if is_gaining {
                    now.style.aggression * now.speed + (theirs - own) / now.braking
                } else {
                    0.0
                };
        }
        let is_oncoming = apart.dot(neighbour.motion.velocity.into()) < 0.0;
        let is_queue = self.queue > 0 && distance < 2.0 * now.speed;
        self.queue = self.queue.saturating_sub(1);
        is_queue || is_oncoming || distance < 0.3 * now.speed + max(0.0, own - theirs) / now.braking
    }
}

/// Whether something is on the driver's level. `ground` is the line's height beside it, where that is known.
fn is_level(now: &Moment<'_>, at: Vec2, height: Option<f32>, ground: Option<f32>) -> bool {
    let (Some(own), Some(other)) = (now.vehicle.height, height) else { return true };
    let storey = 0.5 * now.handling.length;
    let above_line = own - now.here.blend(now.line, |node| node.z);
    match ground {
        Some(ground) if above_line.abs() < storey => (other - ground - above_line).abs() < storey,
        // The track may state no heights, so anything within a slope of the driver is on its level.
        _ => (other - own).abs() < storey + SLOPE * root(at.distance_squared(now.vehicle.position)),
    }
}

/// A neighbour's motion, if it makes sense and is on the driver's level.
pub(super) fn seen(now: &Moment<'_>, neighbour: &Neighbour) -> Option<Kinetics> {
    let other = Kinetics::new(&neighbour.motion)?;
    let is_sound = is_extent(neighbour.length) && is_extent(neighbour.width);
    (is_sound && is_level(now, other.position, other.height, None)).then_some(other)
}

fn is_on_road_level(now: &Moment<'_>, place: &Place, at: Vec2, height: Option<f32>) -> bool {
    height.is_none() || is_level(now, at, height, Some(place.blend(now.line, |node| node.z)))
}

fn racer(now: &Moment<'_>, neighbour: &Neighbour, [behind, ahead]: [f32; 2]) -> Option<Thing> {
    let other = seen(now, neighbour)?;
    let place = now.here.find(now.line, other.position);
    let distance = now.here.distance_to(now.line, place.distance);
    if distance < -behind || distance > ahead || place.beyond_edge() > 2.0 * neighbour.length {
        return None;
    }
    if !is_on_road_level(now, &place, other.position, other.height) {
        return None;
    }
    let (along, across) =
        (place.direction.dot(other.facing).abs(), place.direction.perp_dot(other.facing).abs());
    let reach = 0.5 * (neighbour.length * along + neighbour.width * across + now.handling.length);
    let spread = 0.5 * (neighbour.length * across + neighbour.width * along + now.handling.width);
    let drift = within(place.direction.perp_dot(other.velocity) * DRIFT_TIME, 2.0 * neighbour.width);
    // To pull across in front of a quicker racer is as bad as to pull into its side.
    let speed = place.direction.dot(other.velocity);
    let is_coming_by = distance < 0.0 && (place.offset - now.here.offset).abs() > spread;
    let run = if is_coming_by {
        max(0.0, squared(max(speed, 0.0)) - squared(now.speed)) / (3.0 * now.braking)
    } else {
        0.0
    };
    Some(Thing {
        gap: distance - reach,
        end: distance + reach + run,
        right: place.offset - spread + min(drift, 0.0),
        left: place.offset + spread + max(drift, 0.0),
        room: room(now, &place),
        speed,
        ideal_speed: max(now.line.node(place.index).speed, min(now.speed, now.line.node(place.index).limit)),
        is_racer: true,
        is_ahead: distance > 0.0,
    })
}

/// Shuts off the road beside a gate that does not span it, so that the driver makes for the opening.
pub(super) fn add_gate(now: &Moment<'_>, gate: &Gate, things: &mut Things) {
    let span = Segment::new(gate.a, gate.b);
    let is_narrow = span.span().length_squared() < squared(now.here.left + now.here.right);
    // A route may have been drawn with no thought for the gates, and a branch goes round some.
    let is_in_doubt = (is_narrow || now.line.is_waypoints()) && now.line.branch().is_none();
    if !is_in_doubt || span.distance_squared(now.vehicle.position) > squared(GATE_TIME * now.planning_speed())
    {
        return;
    }
    let [a, b] = [span.a, span.b].map(|post| now.here.find(now.line, post));
    let (right, left) = if a.offset < b.offset { (a, b) } else { (b, a) };
    let room = [room(now, &right)[0], room(now, &left)[1]];
    if min(left.offset, room[1]) - max(right.offset, room[0]) < now.handling.width {
        return;
    }
    for (post, from, to) in [
        (right, room[0] - now.handling.length, right.offset),
        (left, left.offset, room[1] + now.handling.length),
    ] {
        let gap = now.here.distance_to(now.line, post.distance);
        if gap > 0.0 && post.beyond_edge() < 0.0 {
            let (speed, ideal_speed) = (0.0, 0.0);
            let _ = things.push(Thing {
                gap,
                end: gap,
                right: from,
                left: to,
                room,
                speed,
                ideal_speed,
                is_racer: false,
                is_ahead: true,
            });
        }
    }
}

fn add_hazard(now: &Moment<'_>, hazard: &Hazard, ahead: f32, things: &mut Things) {
    let is_sound = [hazard.at, hazard.to, hazard.velocity].into_iter().all(point_in_range)
        && is_extent(hazard.radius)
        && hazard.z.is_none_or(in_range);
    let axis = Segment::new(hazard.at, hazard.to);
    let nearest = axis.nearest_share(now.vehicle.position);
    if !is_sound || !is_level(now, axis.at(nearest), hazard.z, None) {
        return;
    }

    // Of a long wall, only the part in sight counts.
    let length = libm::sqrtf(axis.span().length_squared());
    let (first, last) = (max(0.0, nearest - ahead / length), min(1.0, nearest + ahead / length));
    let pieces = (((last - first) * length / (PIECE * now.handling.length)) as usize).clamp(1, MAX_PIECES);
    let mut from = now.here.find(now.line, axis.at(first));
    for piece in 1..=pieces {
        let share = first + (last - first) * piece as f32 / pieces as f32;
        let to = if length > 0.0 { from.find(now.line, axis.at(share)) } else { from };
        if let Some(thing) = hazard_piece(now, hazard, [&from, &to])
            && thing.gap < ahead
            && is_on_road_level(now, &to, axis.at(share), hazard.z)
        {
            let _ = things.push(thing);
        }
        from = to;
    }
}

fn hazard_piece(now: &Moment<'_>, hazard: &Hazard, [from, to]: [&Place; 2]) -> Option<Thing> {
    let distances = [from, to].map(|place| now.here.distance_to(now.line, place.distance));
    let reach = hazard.radius + 0.5 * now.handling.length;
    let (gap, end) = (min(distances[0], distances[1]) - reach, max(distances[0], distances[1]) + reach);

    // A moving hazard counts where it will be from when the driver gets there until it is past.
    let velocity = Vec2::from_array(hazard.velocity);
    let speed = from.direction.dot(velocity);
    let closing = max(now.speed - speed, now.crawl);
    let drift =
        |distance: f32| from.direction.perp_dot(velocity) * clamp(distance / closing, 0.0, HAZARD_DRIFT_TIME);
    let (early, late) = (drift(0.8 * gap), drift(1.2 * end));
    let spread = hazard.radius + 0.5 * now.handling.width;
    let right = min(from.offset, to.offset) - spread + min(early, late);
    let left = max(from.offset, to.offset) + spread + max(early, late);

    let (here, there) = (room(now, from), room(now, to));
    let is_beside_road = |place: &Place, [low, high]: [f32; 2]| {
        (
            place.offset - spread + min(early, late) > max(high, now.here.offset),
            place.offset + spread + max(early, late) < min(low, now.here.offset),
        )
    };
    let (near, far) = (is_beside_road(from, here), is_beside_road(to, there));
    let is_harmless = end < 0.0 || (near.0 && far.0) || (near.1 && far.1);
    let room = [max(here[0], there[0]), min(here[1], there[1])];
    (!is_harmless).then_some(Thing {
        gap,
        end,
        right,
        left,
        room,
        speed,
        ideal_speed: 0.0,
        is_racer: false,
        is_ahead: gap + end > 0.0,
    })
}
