//! Lines, their speeds, the optimiser, recordings and calibration.

mod calibrated;
mod envelope;
mod foreign;
mod optimised;
mod planned;
mod player;
mod recorded;
mod stored;

use std::f32::consts::TAU;

use chicane::{
    Branch, Gate, Handling, Layout, Line, LinePlan, LinePoint, OptimiserPlan, RoadPoint, Track, crossing,
};
use glam::Vec2;
use rand_core::RngCore;
use rand_pcg::Pcg32;

type OwnedTrack = Track<Vec<u32>>;
type OwnedLine = Line<Vec<u32>>;

const CAR: Handling = Handling::sport();

fn track_of(layout: Layout) -> OwnedTrack {
    layout.build(vec![0; layout.words()]).unwrap()
}

fn planned(plan: LinePlan, track: &OwnedTrack, handling: &Handling) -> OwnedLine {
    plan.build(track, handling, vec![0; plan.words(track, handling)]).unwrap()
}

fn optimised(plan: OptimiserPlan, track: &OwnedTrack, handling: &Handling) -> OwnedLine {
    plan.build(track, handling, |words| vec![0; words]).unwrap()
}

fn road(points: impl IntoIterator<Item = [f32; 2]>, half_width: f32) -> Vec<RoadPoint> {
    points.into_iter().map(|at| RoadPoint::new(at, half_width, half_width)).collect()
}

fn polar(radius: f32, angle: f32) -> [f32; 2] {
    [radius * libm::cosf(angle), radius * libm::sinf(angle)]
}

fn circle(radius: f32, points: u16) -> impl Iterator<Item = [f32; 2]> {
    (0..points).map(move |point| polar(radius, TAU * f32::from(point) / f32::from(points)))
}

fn ring(radius: f32, half_width: f32) -> OwnedTrack {
    track_of(Layout::circuit().road(&road(circle(radius, 360), half_width)))
}

/// About 1,200 round, with slow and quick corners both ways. It starts on its longest bend.
fn clover_road() -> Vec<RoadPoint> {
    let radius = |angle: f32| 150.0 + 45.0 * libm::sinf(3.0 * angle + 0.3) + 25.0 * libm::cosf(2.0 * angle);
    road((0..240u8).map(|point| TAU * f32::from(point) / 240.0).map(|angle| polar(radius(angle), angle)), 6.0)
}

fn clover() -> OwnedTrack {
    track_of(Layout::circuit().road(&clover_road()))
}

fn straight(length: f32) -> OwnedTrack {
    track_of(Layout::open_course().road(&road([[0.0, 0.0], [length, 0.0]], 5.0)))
}

const SQUARE: [[f32; 2]; 5] = [[0.0, 0.0], [50.0, 0.0], [50.0, 100.0], [-50.0, 100.0], [-50.0, 0.0]];

fn square_gates() -> [Gate; 4] {
    [([0.0, 0.0], Vec2::Y), ([50.0, 50.0], Vec2::X), ([0.0, 100.0], Vec2::Y), ([-50.0, 50.0], Vec2::X)]
        .map(|(at, across)| Gate::new(Vec2::from(at) - across * 10.0, Vec2::from(at) + across * 10.0))
}

/// A square of side 100, with a branch straight across from gate 1 to gate 3.
fn forked() -> OwnedTrack {
    forked_with(&[])
}

fn forked_with(surfaces: &[chicane::Surface]) -> OwnedTrack {
    let gate = [Gate::new([0.0, 60.0], [0.0, 70.0])];
    let across = road([[50.0, 50.0], [50.0, 65.0], [-50.0, 65.0], [-50.0, 50.0]], 5.0);
    let branches = [Branch::new(1, 3, &gate).road(&across)];
    track_of(
        Layout::circuit()
            .road(&road(SQUARE, 10.0))
            .gates(&square_gates())
            .branches(&branches)
            .surfaces(surfaces),
    )
}

fn segments(line: &OwnedLine) -> Vec<(LinePoint, LinePoint)> {
    line.points().zip(line.points().skip(1).chain(line.points().take(line.is_closed().into()))).collect()
}

fn takes(line: &OwnedLine, gate: &Gate) -> bool {
    segments(line).iter().any(|(from, to)| crossing(gate.a, gate.b, from.at, to.at, 0.0).is_some())
}

fn least(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::INFINITY, f32::min)
}

fn most(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::NEG_INFINITY, f32::max)
}

fn room(line: &OwnedLine) -> f32 {
    least(line.points().map(|point| point.left.min(point.right)))
}

fn distance_to(line: &OwnedLine, point: [f32; 2]) -> f32 {
    least(segments(line).iter().map(|(from, to)| {
        let (span, toward) =
            (Vec2::from(to.at) - Vec2::from(from.at), Vec2::from(point) - Vec2::from(from.at));
        toward.distance(span * (toward.dot(span) / span.length_squared()).clamp(0.0, 1.0))
    }))
}

/// The most of the friction circle that the ideal speeds ask for, at either end of any segment.
fn grip_used(line: &OwnedLine) -> f32 {
    most(segments(line).iter().flat_map(|(from, to)| {
        let along =
            (to.speed.powi(2) - from.speed.powi(2)) / (2.0 * Vec2::from(from.at).distance(to.at.into()));
        [from, to].map(|end| along.hypot(end.speed.powi(2) * end.curvature) / line.handling().grip)
    }))
}

fn between(random: &mut Pcg32, low: f32, high: f32) -> f32 {
    low + (high - low) * (random.next_u32() as f32 / u32::MAX as f32)
}

#[track_caller]
fn assert_within(got: impl Into<f64>, want: impl Into<f64>, share: f64) {
    let (got, want) = (got.into(), want.into());
    assert!((got - want).abs() <= share * want.abs(), "{got} is not within {share} of {want}");
}
