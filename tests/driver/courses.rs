//! Tracks and lines for the scenes, in metres.

use chicane::{Handling, Layout, Line, LinePlan, OptimiserPlan, RoadPoint, Track};
use glam::Vec2;

pub type OwnedTrack = Track<Vec<u32>>;
pub type OwnedLine = Line<Vec<u32>>;

pub const HALF_WIDTH: f32 = 6.0;

pub fn build(layout: Layout) -> OwnedTrack {
    layout.build(vec![0; layout.words()]).unwrap()
}

/// A road from the origin along +x, of pieces that each have a length and turn left by some degrees.
pub fn road(pieces: &[(f32, f32)], half_width: f32) -> Vec<RoadPoint> {
    let (mut at, mut heading, mut points) = (Vec2::ZERO, 0.0, Vec::new());
    for &(length, degrees) in pieces {
        let steps = (length / 4.0).ceil();
        for _ in 0..steps as usize {
            points.push(RoadPoint::new(at, half_width, half_width));
            let turn = degrees.to_radians() / steps;
            at += direction(heading + 0.5 * turn) * length / steps;
            heading += turn;
        }
    }
    points
}

pub fn direction(radians: f32) -> Vec2 {
    Vec2::new(libm::cosf(radians), libm::sinf(radians))
}

/// Along +x, so that x is the distance and y the offset.
pub fn straight(half_width: f32) -> OwnedTrack {
    build(Layout::open_course().road(&road(&[(3000.0, 0.0)], half_width)))
}

/// A straight of 500 m, and then a right angle to the left (1) or right (-1).
pub fn corner(side: f32) -> OwnedTrack {
    build(Layout::open_course().road(&road(&[(500.0, 0.0), (60.0, 90.0 * side), (900.0, 0.0)], HALF_WIDTH)))
}

/// Twice over: a straight, a hairpin, a chicane and a sweeper.
pub fn circuit_road() -> Vec<RoadPoint> {
    let half =
        [(300.0, 0.0), (45.0, 130.0), (80.0, 0.0), (30.0, -50.0), (30.0, 50.0), (40.0, 0.0), (120.0, 50.0)];
    road(&[half, half].concat(), HALF_WIDTH)
}

pub fn circuit() -> OwnedTrack {
    build(Layout::circuit().road(&circuit_road()))
}

pub fn line(plan: LinePlan, track: &OwnedTrack, handling: &Handling) -> OwnedLine {
    plan.build(track, handling, vec![0; plan.words(track, handling)]).unwrap()
}

pub fn racing_line(track: &OwnedTrack, handling: &Handling) -> OwnedLine {
    OptimiserPlan::new().build(track, handling, |words| vec![0; words]).unwrap()
}
