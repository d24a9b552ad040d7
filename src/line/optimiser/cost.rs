//! What one segment of a line costs, with the gradient and a convex stand-in for the Hessian (Gauss-Newton).

use glam::DVec2;

use super::dual::Dual;
use super::station::Station;
use super::vehicle::Vehicle;
use crate::track::Distortion;

/// The variables of a segment, in this order: the offsets of the point before it, its two ends and the point after
/// it, then the squared speeds at its two ends.
pub(super) const VARIABLES: usize = 6;

/// The cost of asking for twice the lock that a line may use. It is no hard limit, as a road may allow nothing better.
const LOCK_COST: f64 = 20.0;
/// The force beyond which a barrier gives way like a spring, so that the cost is finite everywhere.
const YIELD_FORCE: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    LeastCurvature,
    LeastTime,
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
    pub fn of(segment: &Segment<'_>, goal: Goal, vehicle: &Vehicle<'_>, barrier: f64) -> Self {
        let mut cost = Self { gradient: [0.0; N], hessian: [[0.0; N]; N], plain: 0.0, slacks: 1.0, barrier };
        let shape = Shape::of(segment, vehicle.spacing);
        cost.keep_on_road(segment.ends[0], 1);
        if segment.after.is_none() {
            cost.keep_on_road(segment.ends[1], 2);
        }
        match goal {
            Goal::LeastCurvature => {
                cost.keep_within_lock(shape.curvatures[0] * vehicle.turn_radius);
                cost.add_square(shape.curvatures[0] * shape.length.sqrt(), 1.0);
            }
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

    /// `lock` is the share of the allowed lock that is asked for, to either side.
    fn keep_within_lock(&mut self, lock: Dual<N>) {
        let excess = lock * 1.0f64.copysign(lock.value) + -1.0;
        if excess.value > 0.0 {
            self.add_square(excess, LOCK_COST);
        }
    }

    /// The time that the segment takes at an even acceleration, and the vehicle's limits at both its ends.
    #[inline]
    fn drive(&mut self, segment: &Segment<'_>, shape: &Shape<N>, vehicle: &Vehicle<'_>) {
        let [from, to] = segment.ends;
        let squared = [Dual::variable(from.squared_speed, 4), Dual::variable(to.squared_speed, 5)];
        let speeds = squared.map(Dual::sqrt);
        let time = shape.length * 2.0 / (speeds[0] + speeds[1]);
        self.add(time, time.value, 1.0, 0.0);
        self.stiffen(shape.swerve, time.value / (shape.length.value * shape.length.value));
        squared.iter().for_each(|&end| self.stiffen(end, 0.375 * time.value / (end.value * end.value)));

        let near = vehicle.at(speeds[0], Dual::variable(from.offset, 1), from.grip, &from.ground);
        let far = vehicle.at(speeds[1], Dual::variable(to.offset, 2), to.grip, &to.ground);
        let climbing = vehicle.pull(from.ground.relief.climb) + vehicle.pull(to.ground.relief.climb);
        let push = ((squared[1] - squared[0]) / shape.length + near.drag + far.drag + climbing) * 0.5;
        let sideways = [
            squared[0] * shape.curvatures[0] + vehicle.pull(from.ground.relief.lean),
            squared[1] * shape.curvatures[1] + vehicle.pull(to.ground.relief.lean),
        ];
        self.keep_in_circle(vehicle.pedal_load(push / near.grip), sideways[0] / near.grip);
        self.keep_in_circle(vehicle.pedal_load(push / far.grip), sideways[1] / far.grip);
        self.keep_within_lock(shape.curvatures[0] * near.turn_radius);
        self.keep_positive((far.engine - push) * (1.0 / vehicle.most_engine));
        self.keep_positive((far.brakes + push) * (1.0 / vehicle.most_brakes));
        self.keep_positive(1.0 - squared[1] * (1.0 / (vehicle.top_speed * vehicle.top_speed)));
        self.add_square((sideways[1] - sideways[0]) / time.sqrt(), vehicle.steering_squared);
    }

    /// Each is a share of what the tyres give in its direction.
    #[inline]
    fn keep_in_circle(&mut self, along: Dual<N>, across: Dual<N>) {
        let force = self.keep_positive(1.0 - (along * along + across * across));
        self.stiffen(along, 2.0 * force);
        self.stiffen(across, 2.0 * force);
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
    /// At each end, of the circle through it and its neighbours, as the vehicle steers it. Zero where the line ends.
    curvatures: [Dual<N>; 2],
}

impl<const N: usize> Shape<N> {
    #[inline]
    fn of(segment: &Segment<'_>, spacing: f32) -> Self {
        let [from, to] = segment.ends;
        let chord = Chord::between(from, to, 1);
        let across = DVec2::new(-chord.y.value, chord.x.value) / chord.length.value;
        let straight = chord.length * 0.0;
        let unrolled = Self {
            length: chord.length,
            swerve: chord.x * across.x + chord.y * across.y,
            curvatures: [
                segment.before.map_or(straight, |before| Chord::between(before, from, 0).bend_into(&chord)),
                segment.after.map_or(straight, |after| chord.bend_into(&Chord::between(to, after, 2))),
            ],
        };
        let is_distorted = |station: &Station| station.ground.distortion != Distortion::default();
        if is_distorted(from) || is_distorted(to) {
            unrolled.in_space(segment.ends, spacing)
        } else {
            unrolled
        }
    }

    /// The true shape of a segment on an unrolled road: `Distortion::true_curvature`, with derivatives.
    #[inline(never)]
    fn in_space(self, ends: [&Station; 2], spacing: f32) -> Self {
        let [from, to] = [0, 1].map(|end| {
            let (offset, ground) = (Dual::variable(ends[end].offset, end + 1), &ends[end].ground);
            let scale = offset * f64::from(ground.scale_change) + f64::from(ground.distortion.scale);
            let bend = offset * f64::from(ground.curvature_change) + f64::from(ground.distortion.curvature);
            (scale, bend * f64::from(spacing) + scale * scale * self.curvatures[end])
        });
        Self { length: self.length * 2.0 / (from.0 + to.0), curvatures: [from.1, to.1], ..self }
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
