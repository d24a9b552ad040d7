//! What one segment of a line costs, with the gradient and a convex stand-in for the Hessian (Gauss-Newton).
//!
//! Lengths are in point spacings and accelerations in grips, so no constant here depends on the host's units.

use glam::DVec2;

use super::dual::Dual;
use super::station::Station;
use crate::handling::Handling;

/// The variables of a segment, in this order: the offsets of the point before it, its two ends and the point after
/// it, then the squared speeds at its two ends.
pub(super) const VARIABLES: usize = 6;

/// Changing the sideways acceleration by the whole grip in `t` seconds costs `T² / t` seconds, which keeps the steering
/// slow enough for a real wheel, and straights straight. `T` is this share of the vehicle's steering time and lag, and
/// at least this many seconds.
const STEERING_SHARE: f64 = 0.2;
const QUICKEST_STEERING: f64 = 0.04;
/// The share of full lock that a line may use. The rest is the driver's.
const LOCK_SHARE: f64 = 0.85;
/// The cost of asking for twice that lock. It is no hard limit, as a road may allow nothing better.
const LOCK_COST: f64 = 20.0;
/// The force beyond which a barrier gives way like a spring, so that the cost is finite everywhere.
const YIELD_FORCE: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    LeastCurvature,
    LeastTime,
}

/// The vehicle, in the optimiser's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Vehicle {
    acceleration: f64,
    braking: f64,
    top_squared: f64,
    drag: f64,
    turn_radius: f64,
    steering_squared: f64,
}

impl Vehicle {
    pub fn new(handling: &Handling, spacing: f32) -> Self {
        let (grip, spacing) = (f64::from(handling.grip), f64::from(spacing));
        let steering =
            (STEERING_SHARE * f64::from(handling.steer_time + handling.lag)).max(QUICKEST_STEERING);
        Self {
            acceleration: f64::from(handling.acceleration) / grip,
            braking: f64::from(handling.braking) / grip,
            top_squared: f64::from(handling.top_speed) * f64::from(handling.top_speed) / (grip * spacing),
            drag: f64::from(handling.drag) * spacing,
            turn_radius: f64::from(handling.turn_radius) / spacing / LOCK_SHARE,
            steering_squared: steering * steering * grip / spacing,
        }
    }
}

/// A segment between two stations, with their neighbours where the line has them.
pub(super) struct Segment<'a> {
    pub before: Option<&'a Station>,
    pub ends: [&'a Station; 2],
    pub after: Option<&'a Station>,
}

/// The sum of a segment's terms. `N` is `VARIABLES`, or 0 for the value alone.
pub(super) struct Cost<const N: usize> {
    pub gradient: [f64; N],
    /// Only the lower triangle is filled.
    pub hessian: [[f64; N]; N],
    plain: f64,
    /// The product of the barriers' slacks, which needs one logarithm for all.
    slacks: f64,
    barrier: f64,
}

impl<const N: usize> Cost<N> {
    /// `barrier` weighs the limits: the smaller it is, the nearer to them the cheapest line runs.
    #[inline]
    pub fn of(segment: &Segment<'_>, goal: Goal, vehicle: &Vehicle, barrier: f64) -> Self {
        let mut cost = Self { gradient: [0.0; N], hessian: [[0.0; N]; N], plain: 0.0, slacks: 1.0, barrier };
        let shape = Shape::of(segment);
        cost.keep_on_road(segment.ends[0], 1);
        if segment.after.is_none() {
            cost.keep_on_road(segment.ends[1], 2);
        }
        cost.keep_within_lock(shape.curvatures[0], vehicle);
        match goal {
            Goal::LeastCurvature => cost.add_square(shape.curvatures[0] * shape.length.sqrt(), 1.0),
            Goal::LeastTime => cost.drive(segment, &shape, vehicle),
        }
        cost
    }

    pub fn value(&self) -> f64 {
        self.plain - self.barrier * libm::log(self.slacks)
    }

    fn keep_on_road(&mut self, station: &Station, variable: usize) {
        let offset = Dual::variable(station.offset, variable);
        self.keep_positive(offset + -station.rightmost);
        self.keep_positive(station.leftmost - offset);
    }

    fn keep_within_lock(&mut self, curvature: Dual<N>, vehicle: &Vehicle) {
        let excess = curvature * vehicle.turn_radius.copysign(curvature.value) + -1.0;
        if excess.value > 0.0 {
            self.add_square(excess, LOCK_COST);
        }
    }

    /// The time that the segment takes at an even acceleration, and the vehicle's limits at both its ends.
    #[inline]
    fn drive(&mut self, segment: &Segment<'_>, shape: &Shape<N>, vehicle: &Vehicle) {
        let [from, to] = segment.ends;
        let squared = [Dual::variable(from.squared_speed, 4), Dual::variable(to.squared_speed, 5)];
        let time = shape.length * 2.0 / (squared[0].sqrt() + squared[1].sqrt());
        self.add(time, time.value, 1.0, 0.0);
        self.stiffen(shape.swerve, time.value / (shape.length.value * shape.length.value));
        squared.iter().for_each(|&end| self.stiffen(end, 0.375 * time.value / (end.value * end.value)));

        let push =
            (squared[1] - squared[0]) / shape.length * 0.5 + (squared[0] + squared[1]) * (0.5 * vehicle.drag);
        let sideways = [squared[0] * shape.curvatures[0], squared[1] * shape.curvatures[1]];
        self.keep_in_circle(push, sideways[0], from.grip);
        self.keep_in_circle(push, sideways[1], to.grip);
        self.keep_positive(1.0 - push * (1.0 / vehicle.acceleration));
        self.keep_positive(push * (1.0 / vehicle.braking) + 1.0);
        self.keep_positive(1.0 - squared[1] * (1.0 / vehicle.top_squared));
        self.add_square((sideways[1] - sideways[0]) / time.sqrt(), vehicle.steering_squared);
    }

    #[inline]
    fn keep_in_circle(&mut self, along: Dual<N>, across: Dual<N>, radius: f64) {
        let share = 1.0 / (radius * radius);
        let force = self.keep_positive(1.0 - (along * along + across * across) * share);
        self.stiffen(along, 2.0 * force * share);
        self.stiffen(across, 2.0 * force * share);
    }

    /// Adds a logarithmic barrier that goes on as a parabola close to zero, and gives the force that it pushes with.
    #[inline]
    fn keep_positive(&mut self, slack: Dual<N>) -> f64 {
        let held = slack.value.max(self.barrier / YIELD_FORCE);
        let inverse = 1.0 / held;
        let (give, force) = ((held - slack.value) * inverse, self.barrier * inverse);
        self.slacks *= held;
        self.add(slack, self.barrier * give * (1.0 + 0.5 * give), -force * (1.0 + give), force * inverse);
        force * (1.0 + give)
    }

    #[inline]
    fn add_square(&mut self, of: Dual<N>, weight: f64) {
        self.add(of, weight * of.value * of.value, 2.0 * weight * of.value, 2.0 * weight);
    }

    /// Adds a function of `of`, given by its value and its first two derivatives.
    #[inline]
    fn add(&mut self, of: Dual<N>, value: f64, slope: f64, bend: f64) {
        self.plain += value;
        (0..N).for_each(|k| self.gradient[k] += slope * of.slopes[k]);
        self.stiffen(of, bend);
    }

    #[inline]
    fn stiffen(&mut self, of: Dual<N>, bend: f64) {
        for row in 0..N {
            let scaled = bend * of.slopes[row];
            (0..=row).for_each(|column| self.hessian[row][column] += scaled * of.slopes[column]);
        }
    }
}

/// A segment's geometry, as a function of the four offsets.
struct Shape<const N: usize> {
    length: Dual<N>,
    /// How far one end moves across the segment against the other. The length grows with its square.
    swerve: Dual<N>,
    /// At each end, of the circle through it and its neighbours. Zero where the line ends.
    curvatures: [Dual<N>; 2],
}

impl<const N: usize> Shape<N> {
    #[inline]
    fn of(segment: &Segment<'_>) -> Self {
        let [from, to] = segment.ends;
        let chord = Chord::between(from, to, 1);
        let across = DVec2::new(-chord.y.value, chord.x.value) / chord.length.value;
        let straight = chord.length * 0.0;
        Self {
            length: chord.length,
            swerve: chord.x * across.x + chord.y * across.y,
            curvatures: [
                segment.before.map_or(straight, |before| Chord::between(before, from, 0).bend_into(&chord)),
                segment.after.map_or(straight, |after| chord.bend_into(&Chord::between(to, after, 2))),
            ],
        }
    }
}

struct Chord<const N: usize> {
    x: Dual<N>,
    y: Dual<N>,
    length: Dual<N>,
}

impl<const N: usize> Chord<N> {
    #[inline]
    fn between(from: &Station, to: &Station, variable: usize) -> Self {
        let (tail, head) = (Dual::variable(from.offset, variable), Dual::variable(to.offset, variable + 1));
        let x = head * to.normal.x - tail * from.normal.x + (to.base.x - from.base.x);
        let y = head * to.normal.y - tail * from.normal.y + (to.base.y - from.base.y);
        Self { x, y, length: (x * x + y * y).sqrt() }
    }

    /// Twice the tangent of half the turn, over the mean length. Unlike the circle's own curvature, which it
    /// matches in gentle turns, it keeps growing until the line doubles back, so a sharp kink is never cheap.
    #[inline]
    fn bend_into(&self, next: &Self) -> Dual<N> {
        let (cross, dot) = (self.x * next.y - self.y * next.x, self.x * next.x + self.y * next.y);
        cross * 4.0 / ((self.length * next.length + dot) * (self.length + next.length))
    }
}
