//! Lines whose path is given, and the speed profile against closed forms.

use chicane::{LineError, Surface, Waypoint};

use super::*;

#[test]
fn a_circle_is_driven_at_the_speed_that_its_grip_allows() {
    let points: Vec<_> = circle(75.0, 100).map(Waypoint::new).collect();
    let line = planned(LinePlan::points(&points), &ring(73.0, 5.0), &CAR);
    assert!(line.is_closed() && !line.is_waypoints() && line.len() == 100);
    assert_within(line.lap_time(), TAU * 75.0 / 30.0, 0.002);
    for point in line.points() {
        assert_within(point.speed, 30.0, 0.002);
        assert_within(point.curvature, 1.0 / 75.0, 0.002);
        assert_within(point.left, 7.0, 0.01);
        assert_within(point.right, 3.0, 0.01);
        assert!((point.road_distance - point.distance * 73.0 / 75.0).abs() < 0.2);
        assert!((point.time - f64::from(point.distance) / 30.0).abs() < 0.03);
        assert!(Vec2::from(point.direction).distance(Vec2::from(point.at).perp() / 75.0) < 1e-3);
    }
}

#[test]
fn a_straight_is_driven_from_rest_up_to_top_speed() {
    let line = planned(LinePlan::centre(), &straight(1000.0), &CAR);
    line.points()
        .for_each(|point| assert_within(point.speed, (12.0 * point.distance).sqrt().min(70.0), 1e-4));
    assert_within(line.lap_time(), line.length() / 70.0 + 70.0 / 12.0, 1e-3);
}

#[test]
fn drag_slows_the_engine_and_helps_the_brakes() {
    let line = planned(LinePlan::centre().looping(false), &straight(1000.0), &CAR.drag(0.004));
    for point in line.points() {
        let driven = 1500.0 * (1.0 - (-0.008 * point.distance).exp());
        let braked = 3000.0 * ((0.008 * (line.length() - point.distance)).exp() - 1.0);
        assert!((point.speed - driven.min(braked).sqrt()).abs() < 0.05, "{point:?}");
    }
}

#[test]
fn the_speeds_use_the_whole_friction_circle_and_no_more() {
    for handling in [CAR, Handling::kart(), CAR.braking(4.0).acceleration(20.0)] {
        let line = planned(LinePlan::centre(), &clover(), &handling);
        assert_within(grip_used(&line), 1.0, 1e-3);
        for (from, to) in segments(&line) {
            let along =
                (to.speed.powi(2) - from.speed.powi(2)) / (2.0 * Vec2::from(from.at).distance(to.at.into()));
            assert!(-1.001 * handling.braking <= along && along <= 1.001 * handling.acceleration);
        }
    }
}

#[test]
fn a_vehicle_that_is_steered_by_rate_is_held_to_nine_tenths_of_it() {
    let mut boat = CAR;
    boat.turn_rate = Some(0.2);
    let points: Vec<_> = circle(50.0, 100).map(Waypoint::new).collect();
    let line = planned(LinePlan::points(&points), &ring(50.0, 5.0), &boat);
    assert_within(line.lap_time(), TAU / (0.9 * 0.2), 0.002);
}

#[test]
fn a_surface_over_the_start_line_slows_its_own_stretch() {
    let (track, ice) = (ring(300.0, 5.0), [Surface::new(1800.0, 100.0, 0.25)]);
    let line = planned(LinePlan::centre().surfaces(&ice), &track, &CAR);
    let speeds = |from: f32, to: f32| {
        line.points().filter(move |point| (from..to).contains(&point.road_distance)).map(|point| point.speed)
    };
    assert_within(most(speeds(0.0, 100.0).chain(speeds(1800.0, 1900.0))), 30.0, 0.02);
    assert_within(least(speeds(800.0, 1200.0)), 60.0, 0.02);
}

#[test]
fn waypoints_stay_waypoints_and_stated_speeds_cap_the_rest() {
    let route = [0.0, 300.0, 600.0, 625.0].map(|x| Waypoint::new([x, 0.0]));
    let route =
        [route[0], route[1].speed(100.0), route[2], route[3].speed(10.0), Waypoint::new([900.0, 0.0])];
    let line = planned(LinePlan::waypoints(&route), &straight(1000.0), &CAR);
    assert!(line.is_waypoints() && !line.is_closed());
    assert!(line.points().map(|point| point.at).eq(route.map(|waypoint| waypoint.at)));
    let wanted = [0.0, 60.0, 700f32.sqrt(), 10.0, 0.0];
    line.points().zip(wanted).for_each(|(point, speed)| assert_within(point.speed, speed, 1e-4));
    assert_eq!(line.point(5), None);
}

#[test]
fn the_time_between_waypoints_counts_speeding_up_and_braking() {
    let track = straight(1000.0);
    let time = |x: f32| {
        planned(LinePlan::waypoints(&[[0.0, 0.0], [x, 0.0]].map(Waypoint::new)), &track, &CAR).lap_time()
    };
    assert_within(time(112.5), 5.0 + 2.5, 1e-4);
    assert_within(time(1000.0), 1000.0 / 70.0 + 70.0 / 12.0 + 70.0 / 24.0, 1e-4);
}

#[test]
fn a_corner_is_rounded_within_its_arrival_radius() {
    let route = SQUARE.map(|at| Waypoint::new(at).radius(12.0));
    let line = planned(LinePlan::route(0), &track_of(Layout::circuit().routes(&[&route]).width(20.0)), &CAR);
    line.points().skip(1).for_each(|corner| assert_within(corner.speed, 12.0, 1e-4));
    assert!(line.point(0).unwrap().speed > 20.0);
}

#[test]
fn repeated_points_are_merged_and_keep_the_lower_speed() {
    let [a, b, c, d, e] = SQUARE.map(Waypoint::new);
    let line = planned(
        LinePlan::waypoints(&[a, b.speed(9.0), b.speed(5.0), b, c, d, e, a.speed(7.0)]),
        &forked(),
        &CAR,
    );
    assert_eq!(line.len(), 5);
    assert_eq!([0, 1].map(|index| line.point(index).unwrap().speed), [7.0, 5.0]);
}

#[test]
fn a_double_click_gives_the_line_of_a_single_one() {
    let clean = SQUARE.map(Waypoint::new);
    let lap_time = planned(LinePlan::waypoints(&clean), &forked(), &CAR).lap_time();
    for (index, at) in SQUARE.into_iter().enumerate() {
        for slip in [[-0.1, 0.15], [0.02, -0.4], [1.2, 0.5]] {
            let mut doubled = clean.to_vec();
            doubled.insert(index + 1, Waypoint::new(Vec2::from(at) + Vec2::from(slip)));
            assert_eq!(planned(LinePlan::waypoints(&doubled), &forked(), &CAR).lap_time(), lap_time);
        }
    }
    let dense: Vec<_> = circle(10.0, 200).map(Waypoint::new).collect();
    assert_eq!(planned(LinePlan::waypoints(&dense), &ring(10.0, 5.0), &CAR).len(), 200);
}

#[test]
fn a_line_that_doubles_back_has_finite_speeds() {
    let points = [0.0, 5.0, 10.0, 5.0].map(|x| Waypoint::new([x, 0.0]));
    for plan in [LinePlan::points(&points), LinePlan::waypoints(&points)] {
        let line = planned(plan.looping(true), &straight(100.0), &CAR);
        assert!(line.points().all(|point| point.speed > 0.0 && Vec2::from(point.direction).is_normalized()));
    }
}

#[test]
fn a_line_through_a_branch_knows_it() {
    let track = forked();
    let (main, branch) =
        (planned(LinePlan::centre(), &track, &CAR), planned(LinePlan::branch(0), &track, &CAR));
    assert!(track.gates().all(|gate| takes(&main, &gate)) && main.branch().is_none());
    assert_eq!(
        [0, 1, 2, 3, 4].map(|gate| takes(&branch, &track.gate(gate).unwrap())),
        [true, true, false, true, true]
    );

    let points: Vec<_> = branch.points().map(|point| Waypoint::new(point.at)).collect();
    let copy = planned(LinePlan::points(&points), &track, &CAR);
    assert_eq!(copy.branch(), Some(0));
    assert!(room(&copy) > 2.0 && copy.points().skip(1).map(|point| point.road_distance).is_sorted());
}

#[test]
fn a_line_that_was_written_out_reads_back_with_the_same_speeds() {
    for track in [clover(), straight(300.0)] {
        let line = optimised(OptimiserPlan::new(), &track, &CAR);
        let points: Vec<_> = line.points().map(|point| Waypoint::new(point.at).speed(point.speed)).collect();
        let copy = planned(LinePlan::points(&points), &track, &CAR);
        assert!(!copy.is_waypoints());
        assert_within(copy.lap_time(), line.lap_time(), 1e-4);
    }
}

#[test]
fn a_line_boils_down_to_a_few_waypoints_that_stay_close_to_it() {
    let track = clover();
    let line = optimised(OptimiserPlan::new(), &track, &CAR);
    let waypoints: Vec<_> = line.waypoints(0.75).collect();
    // Where the line is at an edge, its legs may cut no corner, and so are short.
    assert!(waypoints.len() < line.len() / 2, "{} of {}", waypoints.len(), line.len());
    assert!(waypoints.iter().all(|waypoint| waypoint.speed.is_some()));
    let roomy = optimised(OptimiserPlan::new().margin(2.5), &track, &CAR);
    assert!(roomy.waypoints(0.75).count() < roomy.len() / 3);

    let sparse = planned(LinePlan::points(&waypoints), &track, &CAR);
    assert!(sparse.is_waypoints());
    assert!(line.points().all(|point| distance_to(&sparse, point.at) <= 0.751));
    assert_eq!(line.waypoints(f32::NAN).count(), line.len());
}

#[test]
fn bad_input_is_refused_by_name() {
    let track = forked();
    let refusal = |plan: LinePlan| plan.build(&track, &CAR, vec![0; 9999]).unwrap_err();
    let [a, b, c, ..] = SQUARE.map(Waypoint::new);
    assert!(matches!(refusal(LinePlan::route(0)), LineError::NoSuchRoute { route: 0, .. }));
    assert!(matches!(
        refusal(LinePlan::branch(usize::MAX)),
        LineError::NoSuchBranch { branch: usize::MAX, .. }
    ));
    assert_eq!(refusal(LinePlan::points(&[])), LineError::TooFewPoints);
    assert_eq!(refusal(LinePlan::waypoints(&[a, b, b, a])), LineError::TooFewPoints);
    for bad in [Waypoint::new([f32::NAN, 0.0]), c.speed(-1.0), c.radius(f32::INFINITY), c.z(f32::NAN)] {
        assert!(matches!(refusal(LinePlan::points(&[a, b, bad])), LineError::Point { index: 2, .. }));
    }
    assert!(matches!(
        refusal(LinePlan::centre().surfaces(&[Surface::new(0.0, 1.0, 0.0)])),
        LineError::Surface { index: 0, .. }
    ));

    let (plan, needed) = (LinePlan::centre(), LinePlan::centre().words(&track, &CAR));
    assert_eq!(
        plan.build(&track, &CAR, vec![0; needed - 1]).unwrap_err().to_string(),
        format!("the storage needs {needed} words")
    );
    assert!(matches!(plan.build(&track, &CAR.grip(0.0), vec![0; needed]), Err(LineError::Handling(_))));
    assert_eq!(
        plan.build(&Track::circuit_of_beams(3).unwrap(), &CAR, vec![0; needed]),
        Err(LineError::NoRoad)
    );
}
