//! Racers and hazards, all as boxes beside the driver's line.

use super::context::{Context, Room};
use super::kinetics::Kinetics;
use super::position::LinePosition;
use crate::driver::{Hazard, MAX_HAZARDS, MAX_NEIGHBOURS, Neighbour, Situation};
use crate::geometry::{Segment, Vec2, clamp, in_range, is_extent, max, min, point_in_range, within};
use crate::geometry::{root, squared};
use crate::handling::is_on_level;
use crate::track::Gate;

/// A wall is cut into pieces of this many vehicle lengths, so that its boxes follow the road; a long one into
/// `MAX_PIECES` longer ones.
const PIECE: f32 = 1.0;
const MAX_PIECES: usize = 6;
const MAX_OCCUPANTS: usize = 24;
/// Seconds before a gate at which the driver lines up for it.
const GATE_TIME: f32 = 3.0;
/// Seconds for which a racer is expected to go on moving across the road.
const DRIFT_TIME: f32 = 0.5;
/// Seconds for which a hazard is.
const HAZARD_DRIFT_TIME: f32 = 4.0;
/// The share by which the driver may be early or late in reaching a moving hazard.
const TIMING_ERROR: f32 = 0.2;
/// A racer is expected to move across the road by this many of its widths at most.
const MOST_DRIFT: f32 = 2.0;
/// A racer that is off the road by this many of its lengths is in nobody's way.
const FAR_OFF: f32 = 2.0;
/// A racer that comes by is given this share of the distance in which it could slow to the driver's speed.
const COMING_BY_BRAKING: f32 = 2.0 / 3.0;
/// Racers this near always count, in the sum of the two lengths.
const NEAR: f32 = 1.5;
/// So many racers ahead count for being in the queue, if they are within so many seconds.
const QUEUE: u8 = 2;
const QUEUE_TIME: f32 = 2.0;
/// Any other racer ahead counts within this many seconds, on top of the distance to slow to its speed.
const AHEAD_TIME: f32 = 0.3;
/// A racer behind is gaining if the square of its speed is this much the higher.
const GAINING: f32 = 1.02;

/// Something to keep clear of, grown by the driver's own vehicle so that the driver is a point.
#[derive(Clone, Copy)]
pub(crate) struct Occupant {
    /// The distance to drive before touching it: negative once alongside.
    pub gap: f32,
    /// The distance to drive before being clear of it: negative once it is behind.
    pub end: f32,
    /// The offsets from the line between which the two would touch.
    pub right: f32,
    pub left: f32,
    /// The offsets between which the driver is on the road there.
    pub room: Room,
    /// Along the line.
    pub speed: f32,
    /// How fast the driver could be going there, at full pace.
    pub ideal_speed: f32,
    pub is_racer: bool,
    /// Whether its middle is ahead of the driver's.
    pub is_ahead: bool,
}

impl Occupant {
    pub fn middle(&self) -> f32 {
        0.5 * (self.right + self.left)
    }

    pub fn covers(&self, offset: f32, margin: f32) -> bool {
        self.right - margin < offset && offset < self.left + margin
    }

    /// Whether it is a racer that is under way, and so can be raced.
    pub fn is_rival(&self, now: &Context<'_>) -> bool {
        self.is_racer && self.speed > now.crawl
    }

    /// Whether it could be touched before long, and needs watching.
    pub fn is_close(&self, now: &Context<'_>) -> bool {
        let reach = now.handling.length + (now.speed - self.speed).abs();
        self.gap < reach && self.end > -reach
    }

    pub fn is_beside(&self, now: &Context<'_>) -> bool {
        self.is_rival(now) && self.gap < 0.0 && self.end > 0.0
    }
}

pub(crate) type Occupants = heapless::Vec<Occupant, MAX_OCCUPANTS>;

/// `sight` is how far behind and ahead occupants matter.
pub(crate) fn gather(
    now: &Context<'_>,
    situation: &Situation<'_>,
    sight: [f32; 2],
    occupants: &mut Occupants,
) {
    let mut sieve = Sieve { queue: QUEUE };
    for neighbour in
        situation.neighbours.iter().take(MAX_NEIGHBOURS).filter(|neighbour| sieve.keeps(now, neighbour))
    {
        if let Some(occupant) = racer(now, neighbour, sight) {
            let _ = occupants.push(occupant);
        }
    }
    for hazard in situation.hazards.iter().take(MAX_HAZARDS) {
        add_hazard(now, hazard, sight[1], occupants);
    }
}

/// Drops the neighbours that cannot matter yet, before the work of placing them beside the line.
struct Sieve {
    /// How many more it keeps merely for being in the queue ahead.
    queue: u8,
}

impl Sieve {
    #[inline]
    fn keeps(&mut self, now: &Context<'_>, neighbour: &Neighbour) -> bool {
        let apart = Vec2::from_array(neighbour.motion.position) - now.vehicle.position;
        let distance = root(apart.length_squared()) - NEAR * (now.handling.length + neighbour.length);
        let (own, theirs) =
            (squared(now.speed), Vec2::from_array(neighbour.motion.velocity).length_squared());
        if apart.dot(now.here.direction) < 0.0 {
            let is_gaining = theirs > GAINING * own;
            return distance
                < if is_gaining {
                    now.style.aggression * now.speed + (theirs - own) / now.braking
                } else {
                    0.0
                };
        }
        let is_oncoming = apart.dot(neighbour.motion.velocity.into()) < 0.0;
        let is_queue = self.queue > 0 && distance < QUEUE_TIME * now.speed;
        self.queue = self.queue.saturating_sub(1);
        is_queue || is_oncoming || distance < AHEAD_TIME * now.speed + max(0.0, own - theirs) / now.braking
    }
}

/// Whether something at a height is on the driver's level. `beside` is where it lies along the line, if that is known.
fn is_level(now: &Context<'_>, at: Vec2, height: Option<f32>, beside: Option<&LinePosition>) -> bool {
    let Some(height) = height else { return true };
    let ground = |position: &LinePosition| position.blend(now.line, |node| node.z);
    let (own, length) = (now.vehicle.height.unwrap_or(ground(&now.here)), now.handling.length);
    let above_line = own - ground(&now.here);
    // Far from the line's height, the track states no heights, and says nothing of the ground ahead.
    match beside.filter(|_| is_on_level(length, above_line, 0.0)) {
        Some(there) => is_on_level(length, height - ground(there) - above_line, 0.0),
        None => is_on_level(length, height - own, at.distance(now.vehicle.position)),
    }
}

/// A neighbour's motion, if it makes sense and is on the driver's level.
pub(crate) fn seen(now: &Context<'_>, neighbour: &Neighbour) -> Option<Kinetics> {
    let other = Kinetics::new(&neighbour.motion)?;
    let is_sound = is_extent(neighbour.length) && is_extent(neighbour.width);
    (is_sound && is_level(now, other.position, other.height, None)).then_some(other)
}

fn racer(now: &Context<'_>, neighbour: &Neighbour, [behind, ahead]: [f32; 2]) -> Option<Occupant> {
    let other = seen(now, neighbour)?;
    let position = now.here.find(now.line, other.position);
    let distance = now.here.distance_to(now.line, position.distance);
    if distance < -behind || distance > ahead || position.beyond_edge() > FAR_OFF * neighbour.length {
        return None;
    }
    if !is_level(now, other.position, other.height, Some(&position)) {
        return None;
    }
    let (along, across) =
        (position.direction.dot(other.facing).abs(), position.direction.perp_dot(other.facing).abs());
    let reach = 0.5 * (neighbour.length * along + neighbour.width * across + now.handling.length);
    let spread = 0.5 * (neighbour.length * across + neighbour.width * along + now.handling.width);
    let drift =
        within(position.direction.perp_dot(other.velocity) * DRIFT_TIME, MOST_DRIFT * neighbour.width);
    // To pull across in front of a quicker racer is as bad as to pull into its side.
    let speed = position.direction.dot(other.velocity);
    let is_coming_by = distance < 0.0 && (position.offset - now.here.offset).abs() > spread;
    let run = if is_coming_by {
        max(0.0, squared(max(speed, 0.0)) - squared(now.speed)) * 0.5 * COMING_BY_BRAKING / now.braking
    } else {
        0.0
    };
    Some(Occupant {
        gap: distance - reach,
        end: distance + reach + run,
        right: position.offset - spread + min(drift, 0.0),
        left: position.offset + spread + max(drift, 0.0),
        room: now.room(&position),
        speed,
        ideal_speed: max(
            now.line.node(position.index).speed,
            min(now.speed, now.line.node(position.index).limit),
        ),
        is_racer: true,
        is_ahead: distance > 0.0,
    })
}

/// Shuts off the road beside a gate that does not span it, so that the driver makes for the opening.
pub(crate) fn add_gate(now: &Context<'_>, gate: &Gate, occupants: &mut Occupants) {
    let span = Segment::new(gate.a, gate.b);
    if span.distance_squared(now.vehicle.position) > squared(GATE_TIME * now.planning_speed()) {
        return;
    }
    let [a, b] = [span.a, span.b].map(|post| now.here.find(now.line, post));
    let (right, left) = if a.offset < b.offset { (a, b) } else { (b, a) };
    let room = Room { right: now.room(&right).right, left: now.room(&left).left };
    if min(left.offset, room.left) - max(right.offset, room.right) < now.handling.width {
        return;
    }
    for (post, from, to) in [
        (right, room.right - now.handling.length, right.offset),
        (left, left.offset, room.left + now.handling.length),
    ] {
        let gap = now.here.distance_to(now.line, post.distance);
        if gap > 0.0 && post.beyond_edge() < 0.0 {
            let (speed, ideal_speed) = (0.0, 0.0);
            let _ = occupants.push(Occupant {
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

fn add_hazard(now: &Context<'_>, hazard: &Hazard, ahead: f32, occupants: &mut Occupants) {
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
        if let Some(occupant) = hazard_piece(now, hazard, [&from, &to])
            && occupant.gap < ahead
            && is_level(now, axis.at(share), hazard.z, Some(&to))
        {
            let _ = occupants.push(occupant);
        }
        from = to;
    }
}

fn hazard_piece(now: &Context<'_>, hazard: &Hazard, [from, to]: [&LinePosition; 2]) -> Option<Occupant> {
    let distances = [from, to].map(|position| now.here.distance_to(now.line, position.distance));
    let reach = hazard.radius + 0.5 * now.handling.length;
    let (gap, end) = (min(distances[0], distances[1]) - reach, max(distances[0], distances[1]) + reach);

    // A moving hazard counts where it will be from when the driver gets there until it is past.
    let velocity = Vec2::from_array(hazard.velocity);
    let speed = from.direction.dot(velocity);
    let closing = max(now.speed - speed, now.crawl);
    let drift =
        |distance: f32| from.direction.perp_dot(velocity) * clamp(distance / closing, 0.0, HAZARD_DRIFT_TIME);
    let (early, late) = (drift((1.0 - TIMING_ERROR) * gap), drift((1.0 + TIMING_ERROR) * end));
    let spread = hazard.radius + 0.5 * now.handling.width;
    let right = min(from.offset, to.offset) - spread + min(early, late);
    let left = max(from.offset, to.offset) + spread + max(early, late);

    let (here, there) = (now.room(from), now.room(to));
    let is_beside_road = |position: &LinePosition, room: Room| {
        (
            position.offset - spread + min(early, late) > max(room.left, now.here.offset),
            position.offset + spread + max(early, late) < min(room.right, now.here.offset),
        )
    };
    let (near, far) = (is_beside_road(from, here), is_beside_road(to, there));
    let is_harmless = end < 0.0 || (near.0 && far.0) || (near.1 && far.1);
    let room = here.and(there);
    (!is_harmless).then_some(Occupant {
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
