//! The speeds along a line, and the time that they take.

use super::draft::Draft;
use super::passes::{self, Leg, Profile};
use super::{LineError, Node, Summary};
use crate::geometry::{max, min, squared};
use crate::handling::Handling;
use crate::track::TrackView;

/// Where nothing limits the speed, the limit is this many top speeds: out of reach of any boost, yet finite.
const UNLIMITED: f32 = 10.0;
/// The share of the top speed below which a line is never driven, except where it ends at rest.
const CRAWL: f32 = 0.01;

impl Draft<'_> {
    /// Works out the speeds of a surveyed line.
    pub fn finish(mut self, track: TrackView<'_>) -> Result<Summary, LineError> {
        let lap_time = profile(&mut self);
        let is_finite = |node: Node| {
            [node.speed, node.limit, node.cap, node.curvature, node.time].iter().all(|x| x.is_finite())
        };
        if lap_time.is_finite() && (0..self.len()).all(|index| is_finite(self.node(index))) {
            Ok(self.summary(track, lap_time))
        } else {
            Err(LineError::OutOfScale)
        }
    }
}

/// Fills in every node's `limit`, `cap`, `speed` and `time`, and gives the lap time.
fn profile(draft: &mut Draft<'_>) -> f32 {
    let handling = &draft.handling.clone();
    let (top, unlimited) = (squared(handling.top_speed), squared(UNLIMITED * handling.top_speed));
    let crawl = CRAWL * handling.top_speed;
    let (first, last) = (0, draft.len() - 1);

    // The passes work on `speed`, squared, and each result is then moved to its own field.
    draft.update_all(|node| {
        node.speed = passes::corner_limit(node.grip * handling.grip, node.curvature, unlimited)
    });
    passes::brake(draft, handling);
    draft.update_all(|node| node.limit = libm::sqrtf(node.speed));

    draft.update_all(|node| {
        let stated =
            if node.stated < 0.0 { unlimited } else { min(squared(max(node.stated, crawl)), unlimited) };
        let turning = |rate: f32| passes::corner_limit(squared(rate), squared(node.curvature), stated);
        node.speed = handling.turn_rate.map_or(stated, turning);
    });
    if !draft.form.closed && draft.form.stops {
        draft.update(last, |node| node.speed = 0.0);
    }
    // Corners are the business of `limit`: the cap must hold for a driver that believes in more grip, too.
    passes::brake(&mut Straightened(draft), handling);
    draft.update_all(|node| node.cap = libm::sqrtf(node.speed));

    draft.update_all(|node| node.speed = min(min(node.speed, squared(node.limit)), top));
    if !draft.form.closed {
        draft.update(first, |node| node.speed = 0.0);
    }
    passes::accelerate(draft, handling);
    passes::brake(draft, handling);
    draft.update_all(|node| node.speed = libm::sqrtf(node.speed));
    set_times(draft, handling)
}

fn set_times(draft: &mut Draft<'_>, handling: &Handling) -> f32 {
    let mut time = 0.0f64;
    for from in 0..draft.len() {
        let to = (from + 1) % draft.len();
        draft.update(from, |node| node.time = time as f32);
        time += f64::from(seconds(
            &draft.leg(from, to),
            [draft.node(from).speed, draft.node(to).speed],
            handling,
        ));
    }
    time as f32
}

/// The time that a leg takes. On the straight between two waypoints, a vehicle speeds up and then brakes.
fn seconds(leg: &Leg, [entry, exit]: [f32; 2], handling: &Handling) -> f32 {
    let even =
        |distance: f32, from: f32, to: f32| 2.0 * distance / max(from + to, CRAWL * handling.top_speed);
    let grip = handling.grip * min(leg.grip[0], leg.grip[1]);
    let (push, braking) = (min(handling.acceleration, grip), min(handling.braking, grip));
    let meeting = (2.0 * push * braking * leg.straight + braking * squared(entry) + push * squared(exit))
        / (push + braking);
    let terminal = passes::corner_limit(push, handling.drag, squared(handling.top_speed));
    let peak = libm::sqrtf(min(meeting, terminal));
    if peak <= max(entry, exit) && peak < handling.top_speed {
        return even(leg.length, entry, exit);
    }
    let rising = min((squared(peak) - squared(entry)) / (2.0 * push), leg.straight);
    let falling = min((squared(peak) - squared(exit)) / (2.0 * braking), leg.straight - rising);
    even(leg.length - leg.straight, entry, exit)
        + even(rising, entry, peak)
        + even(leg.straight - rising - falling, peak, peak)
        + even(falling, peak, exit)
}

/// How far before and after a waypoint the arc that rounds its corner reaches.
fn arc_reach(node: &Node) -> f32 {
    let half_turn_tangent = (node.tangent.perp_dot(node.direction) / node.tangent.dot(node.direction)).abs();
    if node.curvature == 0.0 { 0.0 } else { min(0.5 * node.length, half_turn_tangent / node.curvature.abs()) }
}

impl Profile for Draft<'_> {
    fn points(&self) -> usize {
        self.len()
    }

    fn is_closed(&self) -> bool {
        self.form.closed
    }

    fn leg(&self, from: usize, to: usize) -> Leg {
        let (from, to) = (self.node(from), self.node(to));
        let straight =
            if self.form.waypoints { max(0.0, from.length - arc_reach(&from) - arc_reach(&to)) } else { 0.0 };
        Leg {
            length: from.length,
            straight,
            curvature: [from.curvature, to.curvature],
            grip: [from.grip, to.grip],
        }
    }

    fn squared_speed(&self, point: usize) -> f32 {
        self.node(point).speed
    }

    fn set_squared_speed(&mut self, point: usize, squared: f32) {
        self.update(point, |node| node.speed = squared);
    }
}

/// A profile with its corners left out.
struct Straightened<'a>(&'a mut dyn Profile);

impl Profile for Straightened<'_> {
    fn points(&self) -> usize {
        self.0.points()
    }

    fn is_closed(&self) -> bool {
        self.0.is_closed()
    }

    fn leg(&self, from: usize, to: usize) -> Leg {
        Leg { curvature: [0.0; 2], ..self.0.leg(from, to) }
    }

    fn squared_speed(&self, point: usize) -> f32 {
        self.0.squared_speed(point)
    }

    fn set_squared_speed(&mut self, point: usize, squared: f32) {
        self.0.set_squared_speed(point, squared);
    }
}
