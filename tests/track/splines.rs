//! Roads from splines.

use chicane::{Knot, Layout, RoadPoint, Waypoint};
use glam::Vec2;

use crate::{build, road};

fn through(points: &[[f32; 2]]) -> Vec<Knot> {
    points.iter().map(|&at| Knot::new(at, 5.0, 5.0)).collect()
}

const ROUND: [[f32; 2]; 4] = [[100.0, 0.0], [0.0, 100.0], [-100.0, 0.0], [0.0, -100.0]];

#[test]
fn points_round_a_circle_give_that_circle_at_any_scale() {
    for scale in [0.01, 1.0, 100.0] {
        let knots = ROUND.map(|at| Knot::new(Vec2::from(at) * scale, 5.0 * scale, 5.0 * scale));
        let track = build(Layout::circuit().spline(&knots));
        assert!(!track.road_is_derived());
        for step in 0..200 {
            let at = Vec2::from(track.section(track.length() * step as f32 / 200.0).at);
            assert!((at.length() / scale - 100.0).abs() < 0.1, "{at}");
        }
    }
}

#[test]
fn the_road_keeps_to_a_bezier_curve_with_its_widths_and_heights() {
    let [a, b, c, d] = [[0.0, 0.0], [120.0, 0.0], [150.0, 90.0], [40.0, 70.0]].map(Vec2::from);
    let knots = [
        Knot::new(a, 4.0, 4.0).handles([0.0; 2], b - a).rises(0.0, 9.0),
        Knot::new(d, 8.0, 2.0).z(3.0).handles(c - d, [0.0; 2]).rises(6.0, 0.0),
    ];
    let track = build(Layout::open_course().spline(&knots));
    for t in (1..50).map(|step| step as f32 / 50.0) {
        let weights = [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
        let spot = track.locate(a * weights[0] + b * weights[1] + c * weights[2] + d * weights[3]);
        let z = 9.0 * (weights[1] + weights[2]) + 3.0 * weights[3];
        let errors =
            [spot.offset(), spot.z() - z, spot.left() - (4.0 + 4.0 * t), spot.right() - (4.0 - 2.0 * t)];
        assert!(errors.iter().all(|error| error.abs() < 0.05), "at {t}: {errors:?}");
    }
}

#[test]
fn straights_take_no_points_and_handles_of_no_length_make_corners() {
    let corners: Vec<_> = through(&ROUND).iter().map(|knot| knot.handles([0.0; 2], [0.0; 2])).collect();
    assert_eq!(build(Layout::circuit().spline(&corners)).road().collect::<Vec<_>>(), road(&ROUND, 5.0));
    let straight = through(&[[0.0, 0.0], [10.0, 0.0], [900.0, 0.0]]);
    assert_eq!(build(Layout::open_course().spline(&straight)).road().len(), 3);
}

#[test]
fn a_smooth_hill_overshoots_no_knot() {
    let knots = [0.0, 0.0, 9.0, 10.0, 10.0].into_iter().zip(0u8..);
    let knots: Vec<_> = knots.map(|(z, at)| Knot::new([50.0 * f32::from(at), 0.0], 5.0, 5.0).z(z)).collect();
    let heights: Vec<_> = build(Layout::open_course().spline(&knots)).road().map(|point| point.z).collect();
    assert!(heights.is_sorted() && heights.len() > 10, "{heights:?}");
}

#[test]
fn a_repeated_knot_makes_no_difference() {
    let id = |points: &[[f32; 2]]| build(Layout::circuit().spline(&through(points))).id();
    let [a, b, c, d] = ROUND;
    assert_eq!([id(&[a, b, c, d, a]), id(&[a, b, b, c, d])], [id(&ROUND); 2]);
}

#[test]
fn a_splines_points_never_change() {
    let mut knots = through(&[[0.3, 0.1], [91.7, 7.9], [103.1, 60.7], [-41.3, 77.3]]);
    knots[2] = knots[2].z(4.7).handles([11.3, -9.1], [-30.7, 24.9]);
    assert_eq!(build(Layout::circuit().spline(&knots)).id(), 16_079_252_635_572_953_158);
}

#[test]
fn a_bad_spline_is_refused_by_name() {
    let refusal = |layout: Layout| layout.build(vec![0; layout.words()]).unwrap_err().to_string();
    let (mut knots, points) = (through(&ROUND), [RoadPoint::new([0.0; 2], 1.0, 1.0)]);
    assert_eq!(
        refusal(Layout::circuit().spline(&knots).road(&points)),
        "the track has both a `road` and a `spline`: keep one"
    );
    assert_eq!(
        refusal(Layout::open_course().spline(&knots[..1])),
        "the track needs at least 2 points, apart from each other"
    );
    knots[2] = knots[2].handles([f32::NAN, 0.0], [0.0; 2]);
    assert_eq!(refusal(Layout::circuit().spline(&knots)), "knot 2 has a value out of range in `handles`");
}

#[test]
fn a_doubled_point_turns_no_gate_round() {
    for slip in [[-0.1, 0.15], [-0.3, 0.0], [0.02, -0.4]] {
        let route =
            [[0.0, 0.0], slip, [100.0, 0.0], [100.0, 80.0], [-100.0, 80.0], [-100.0, 0.0]].map(Waypoint::new);
        let (routes, line) =
            ([&route[..]], [chicane::Gate::new([slip[0] / 2.0, -8.0], [slip[0] / 2.0, 8.0])]);
        for gates in [&[], &line[..]] {
            let track = build(Layout::circuit().routes(&routes).width(16.0).gates(gates));
            let forward = Vec2::from(track.gate(0).unwrap().forward.unwrap()).normalize();
            assert!(forward.x > 0.99, "{slip:?}: {forward}");
        }
    }
}
