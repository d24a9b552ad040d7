//! The roads that the tests share, in metres.

use std::f32::consts::{PI, TAU};

use chicane::{Layout, Position, RoadPoint};
pub use glam::Vec3;

pub type Track = chicane::Track<Vec<u32>>;

pub const HALF_WIDTH: f32 = 6.0;

pub fn build(layout: Layout) -> Track {
    layout.build(vec![0; layout.words()]).unwrap()
}

pub fn circuit(road: &[RoadPoint]) -> Track {
    build(Layout::circuit().road(road))
}

pub fn point(at: Vec3, up: Vec3) -> RoadPoint {
    RoadPoint::new(at.truncate(), HALF_WIDTH, HALF_WIDTH).z(at.z).up(up)
}

fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// A point of an anticlockwise bend that leans inward.
fn bend(centre: Vec3, radius: f32, angle: f32, bank: f32) -> RoadPoint {
    let outward = Vec3::new(angle.cos(), angle.sin(), 0.0);
    point(centre + outward * radius, Vec3::Z * bank.cos() - outward * bank.sin())
}

/// A circle with a radius of 60.
pub fn ring(degrees: f32) -> Vec<RoadPoint> {
    (0..180).map(|step| bend(Vec3::ZERO, 60.0, TAU * step as f32 / 180.0, degrees.to_radians())).collect()
}

fn straight(from: i16, to: i16, y: f32) -> impl Iterator<Item = RoadPoint> {
    let step = 2 * (to - from).signum();
    (0..(to - from) / step).map(move |index| point(Vec3::new((from + index * step).into(), y, 0.0), Vec3::Z))
}

/// Two bends joined by the `back` straight, which runs from (150, 120) to (-150, 120 + `aside`).
fn stadium(back: impl Iterator<Item = RoadPoint>, aside: f32, degrees: f32) -> Vec<RoadPoint> {
    let half_turn = |x: f32, radius: f32, from: f32, most: f32| {
        let bank = move |step: u8| most * eased(f32::from(step.min(94 - step)) / 35.0);
        (0..94).map(move |step| {
            bend(Vec3::new(x, radius, 0.0), radius, from + PI * f32::from(step) / 94.0, bank(step))
        })
    };
    let first = straight(0, 150, 0.0).chain(half_turn(150.0, 60.0, -0.5 * PI, degrees.to_radians()));
    first
        .chain(back)
        .chain(half_turn(-150.0, 60.0 + 0.5 * aside, 0.5 * PI, 0.0))
        .chain(straight(-150, 0, 0.0))
        .collect()
}

/// The road distance at which the loop begins.
pub const LOOP_AT: f32 = 488.5;

pub fn with_loop(radius: f32) -> Vec<RoadPoint> {
    let turn = (0..60).map(|step| step as f32 / 60.0).map(|share| {
        let (sine, cosine) = (TAU * share).sin_cos();
        point(
            Vec3::new(-radius * sine, 120.0 + 16.0 * eased(share), radius * (1.0 - cosine)),
            Vec3::new(sine, 0.0, cosine),
        )
    });
    stadium(straight(150, 0, 120.0).chain(turn).chain(straight(0, -150, 136.0)), 16.0, 0.0)
}

/// The first bend leans by so much.
pub fn with_wall(degrees: f32) -> Vec<RoadPoint> {
    stadium(straight(150, -150, 120.0), 0.0, degrees)
}

/// A whole roll within this length, round an axis above the road.
pub fn with_corkscrew(length: f32) -> Vec<RoadPoint> {
    let roll = straight(150, -150, 120.0).map(|RoadPoint { at: [x, y], .. }| {
        let (sine, cosine) = (TAU * eased(0.5 - x / length)).sin_cos();
        point(Vec3::new(x, y + 10.0 * sine, 10.0 * (1.0 - cosine)), Vec3::new(0.0, -sine, cosine))
    });
    stadium(roll, 0.0, 0.0)
}

/// A figure of eight whose second pass goes over the first by a bridge, banked in its bends.
pub fn eight() -> Vec<RoadPoint> {
    let at = |angle: f32| Vec3::new(160.0 * angle.sin(), 70.0 * (2.0 * angle).sin(), 5.0 - 5.0 * angle.cos());
    let points = (0..300).map(|step| TAU * step as f32 / 300.0 + 0.3).map(|angle| {
        let left = Vec3::Z.cross(at(angle + 0.01) - at(angle)).normalize();
        point(at(angle), Vec3::Z - left * 0.3 * angle.sin())
    });
    points.collect()
}

pub fn stunts() -> [Vec<RoadPoint>; 4] {
    [with_loop(15.0), with_wall(85.0), with_corkscrew(190.0), eight()]
}

/// The point so far along the main road, to its left and above it.
pub fn on(track: &Track, distance: f32, offset: f32, height: f32) -> Vec3 {
    let section = track.section(distance);
    Vec3::from(section.beside_in_space(offset)) + Vec3::from(section.up) * height
}

pub fn position(at: Vec3) -> Position {
    Position::new(at.truncate()).height(at.z)
}
