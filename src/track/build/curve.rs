//! A road from gates alone: straight through each gate's centre, and a Hermite curve from there to the next.

use crate::geometry::{Segment, Vec2, lerp, max, min};
use crate::track::{Gate, RoadPoint};

/// Segments to a curve.
const STEPS: usize = 8;
/// The straight on either side of a gate, as a share of the way to the nearer of its neighbours.
const STRAIGHT: f32 = 1.0 / 24.0;

/// The most points that a road through so many gates has.
pub(super) fn points(gates: usize) -> usize {
    gates * (STEPS + 1)
}

/// How the road passes one gate.
#[derive(Clone, Copy)]
struct Passage {
    straight: Segment,
    direction: Vec2,
    half_width: f32,
    z: f32,
}

impl Passage {
    fn new(previous: Option<Gate>, gate: Gate, next: Option<Gate>, width: Option<f32>) -> Self {
        let ends = Segment::new(gate.a, gate.b);
        let (centre, length) = (ends.middle(), ends.span().length());
        let toward =
            |other: Option<Gate>| other.map(|other| Segment::new(other.a, other.b).middle() - centre);
        let (back, onward) = (toward(previous), toward(next));

        let unit = |span: Option<Vec2>| span.map_or(Vec2::ZERO, Vec2::normalize_or_zero);
        let travel = gate.forward.map_or(unit(onward) - unit(back), Vec2::from);
        let normal = ends.span().perp() / length;
        let direction = if normal.dot(travel) < 0.0 { -normal } else { normal };

        let nearer = [back, onward].into_iter().flatten().map(Vec2::length).fold(f32::MAX, min);
        let reach = direction * (nearer * STRAIGHT);
        Self {
            straight: Segment { a: centre - reach, b: centre + reach },
            direction,
            half_width: 0.5 * width.unwrap_or(length),
            z: gate.z.or(gate.height).map_or(0.0, |[low, high]| low.midpoint(high)),
        }
    }

    fn point(&self, at: Vec2) -> RoadPoint {
        RoadPoint::new(at, self.half_width, self.half_width).z(self.z)
    }

    /// The point at `t`, from 0 to 1, of the curve from here to `next`.
    fn toward(&self, next: &Self, t: f32) -> RoadPoint {
        let chord = next.straight.a - self.straight.b;
        // Longer tangents round a bend out toward a circle.
        let bend = max(0.0, 1.0 - self.direction.dot(next.direction));
        let pull = chord.length() * (1.0 + bend / 8.0);
        let (rest, eased) = (1.0 - t, t * t * (3.0 - 2.0 * t));
        let at = self.straight.b
            + chord * eased
            + (self.direction * rest - next.direction * t) * (pull * t * rest);
        let half_width = lerp(self.half_width, next.half_width, t);
        RoadPoint::new(at, half_width, half_width).z(lerp(self.z, next.z, t))
    }
}

/// `gate` gives each of `count` gates by its index.
pub(super) fn through(
    count: usize,
    gate: &dyn Fn(usize) -> Option<Gate>,
    closed: bool,
    width: Option<f32>,
    add: &mut dyn FnMut(RoadPoint),
) {
    let after = |index: usize| if index + 1 < count { Some(index + 1) } else { closed.then_some(0) };
    let passage = |index: usize| {
        let before = index.checked_sub(1).or(count.checked_sub(1).filter(|_| closed));
        Some(Passage::new(before.and_then(gate), gate(index)?, after(index).and_then(gate), width))
    };
    for index in 0..count {
        let Some(own) = passage(index) else { return };
        add(own.point(own.straight.a));
        add(own.point(own.straight.b));
        if let Some(following) = after(index).and_then(passage) {
            (1..STEPS).for_each(|step| add(own.toward(&following, step as f32 / STEPS as f32)));
        }
    }
}
