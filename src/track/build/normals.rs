//! Which way is up at each node of a ribbon, and whether a road is one.

use super::Site;
use crate::geometry::{Vec3, max, vector};
use crate::track::nodes::Road;
use crate::track::ribbon::Frame;
use crate::track::{Knot, Layout, RoadPoint};

/// The sine of 45 degrees. On a steeper road, "level from side to side" is no guide to which way is up.
const STEEP: f32 = core::f32::consts::FRAC_1_SQRT_2;
/// While a road is being laid, the `stated_up` of a node that leaves it out.
pub(super) const LEVEL: Vec3 = Vec3::ZERO;
/// The same for a point of a spline that lies between two normals. No layout can state it.
pub(in crate::track) const BETWEEN: Vec3 = Vec3::MAX;

/// Whether any of the layout's roads states a normal, or goes over the vertical.
pub(super) fn is_ribbon(layout: &Layout) -> bool {
    let is_ribbon = |road: &[RoadPoint]| {
        road.iter().any(|point| point.up.is_some()) || goes_over(&mut road.iter().map(RoadPoint::in_space))
    };
    let control_points = |knot: &Knot| {
        let ([before, after], rises) = (knot.handles.unwrap_or_default(), knot.rises.unwrap_or_default());
        [vector(before).extend(rises[0]), Vec3::ZERO, vector(after).extend(rises[1])]
            .map(|handle| knot.point().in_space() + handle)
    };
    is_ribbon(layout.road)
        || layout.branches.iter().any(|branch| is_ribbon(branch.road))
        || layout.spline.iter().any(|knot| knot.up.is_some())
        || goes_over(&mut layout.spline.iter().flat_map(control_points))
}

/// Whether a path turns back on itself as seen from above, while it steeply climbs or steeply falls.
fn goes_over(points: &mut dyn Iterator<Item = Vec3>) -> bool {
    let (mut last, mut first_steep) = (None::<Vec3>, None::<Vec3>);
    for point in points {
        let Some(step) = last.replace(point).and_then(|last| (point - last).try_normalize()) else {
            continue;
        };
        let is_steep = step.z.abs() > STEEP;
        first_steep =
            first_steep.filter(|first| is_steep && first.z * step.z > 0.0).or(is_steep.then_some(step));
        if first_steep.is_some_and(|first| first.truncate().dot(step.truncate()) < 0.0) {
            return true;
        }
    }
    false
}

impl Frame {
    /// The normal that the node has of itself. `carried` is that of the road before it.
    fn own_up(&self, carried: Vec3) -> Option<Vec3> {
        let square = |up: Vec3| up.reject_from_normalized(self.tangent).try_normalize();
        match self.stated_up {
            BETWEEN => None,
            LEVEL => square(Vec3::Z).filter(|level| self.tangent.z.abs() < STEEP && level.dot(carried) > 0.0),
            stated => square(stated),
        }
    }

    /// Its normal, turned with the road as far as another node and no more.
    pub(super) fn carried_to(&self, next: &Self) -> Vec3 {
        let sum = self.tangent + next.tangent;
        let up = self.up - sum * (2.0 * self.up.dot(next.tangent) / max(sum.length_squared(), f32::EPSILON));
        up.reject_from_normalized(next.tangent).normalize_or(next.tangent.any_orthonormal_vector())
    }
}

impl Site<'_> {
    pub(super) fn frame(&self, node: u32) -> Frame {
        self.view().frame(node).unwrap_or_default()
    }

    /// `change` is dynamic, so that the code to read and write a frame exists once.
    pub(super) fn update_frame(&mut self, node: u32, change: &mut dyn FnMut(&mut Frame)) {
        self.header.frames.update(self.words, node as usize, change);
    }

    /// The ways in space to a node and on from it. At an open end both are that of its one segment.
    pub(super) fn chords(&self, road: &Road, node: u32) -> [Vec3; 2] {
        let chord = |segment: u32| self.frame(segment + 1).at - self.frame(segment).at;
        let (first, last) = (road.first_node, road.last_node - 1);
        let arriving = if node > first {
            node - 1
        } else if road.closed {
            last
        } else {
            first
        };
        let leaving = if node <= last {
            node
        } else if road.closed {
            first
        } else {
            last
        };
        [chord(arriving), chord(leaving)]
    }

    /// Gives each node of a road its tangent and its normal.
    pub(super) fn orient(&mut self, road: &Road) {
        let nodes = road.first_node..road.last_node + u32::from(!road.closed);
        for node in nodes.clone() {
            let [arriving, leaving] = self.chords(road, node).map(Vec3::normalize_or_zero);
            self.update_frame(node, &mut |frame| frame.tangent = (arriving + leaving).normalize_or(leaving));
        }
        // The surest start is a stated normal, and after that the lowest point, which is not the top of a loop.
        let doubt = |node: &u32| {
            let frame = self.frame(*node);
            (frame.own_up(Vec3::Z).is_none(), frame.stated_up == LEVEL, frame.at.z)
        };
        let surer = |best: u32, other: u32| if doubt(&other) < doubt(&best) { other } else { best };
        let (start, count) = (nodes.clone().fold(road.first_node, surer), nodes.len() as u32);
        self.update_frame(start, &mut |frame| {
            frame.up = frame.own_up(Vec3::Z).unwrap_or(frame.tangent.any_orthonormal_vector());
        });
        if road.closed {
            self.carry_up(count, true, &|step| road.first_node + (start - road.first_node + step) % count);
            let first = self.frame(road.first_node);
            self.update_frame(road.last_node, &mut |frame| *frame = first);
        } else {
            self.carry_up(road.last_node - start, false, &|step| start + step);
            self.carry_up(start - road.first_node, false, &|step| start - step);
        }
        for node in road.first_node..=road.last_node {
            let leaving = self.chords(road, node)[1];
            self.update_frame(node, &mut |frame| {
                let (left, onward) =
                    (frame.up.cross(frame.tangent), leaving.reject_from_normalized(frame.up));
                frame.across = left / max(onward.normalize_or_zero().dot(frame.tangent), 1e-3);
                if matches!(frame.stated_up, LEVEL | BETWEEN) {
                    frame.stated_up = frame.up;
                }
            });
        }
    }

    /// Takes so many steps from a node that has its normal, and perhaps `returns` to it.
    fn carry_up(&mut self, steps: u32, returns: bool, node: &dyn Fn(u32) -> u32) {
        let mut last_own = 0;
        for step in 1..=steps {
            let frame = self.frame(node(step));
            let carried = self.frame(node(step - 1)).carried_to(&frame);
            let own = if returns && step == steps { Some(frame.up) } else { frame.own_up(carried) };
            self.update_frame(node(step), &mut |frame| frame.up = own.unwrap_or(carried));
            if own.is_some() {
                self.spread_twist(core::mem::replace(&mut last_own, step), step, node);
            }
        }
    }

    /// Rolls the normals that were carried between two steps evenly over to the one at the second.
    fn spread_twist(&mut self, from: u32, to: u32, node: &dyn Fn(u32) -> u32) {
        let length =
            |site: &Self, step: u32| site.frame(node(step)).at.distance(site.frame(node(step + 1)).at);
        let whole: f32 = (from..to).map(|step| length(self, step)).sum();
        let (mut backward, mut share) = (self.frame(node(to)), 1.0);
        for step in (from + 1..to).rev() {
            share -= length(self, step) / whole;
            self.update_frame(node(step), &mut |frame| {
                backward = Frame { up: backward.carried_to(frame), ..*frame };
                frame.up = frame.up.lerp(backward.up, share).normalize_or(backward.up);
            });
        }
    }
}
