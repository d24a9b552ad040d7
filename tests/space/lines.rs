//! Lines under the load of a road in space.

use chicane::*;

use crate::roads::{LOOP_AT, Track, build, circuit, on, ring, with_loop, with_wall};

pub fn optimised(track: &Track, handling: &Handling) -> Line<Vec<u32>> {
    OptimiserPlan::new().build(track, handling, |words| vec![0; words]).unwrap()
}

fn planned(plan: LinePlan, track: &Track, handling: &Handling) -> Line<Vec<u32>> {
    plan.build(track, handling, vec![0; plan.words(track, handling)]).unwrap()
}

#[test]
fn a_bank_gives_the_speed_that_a_point_mass_has() {
    let (gravity, friction) = (9.81, 12.0 / 9.81);
    for degrees in [-10.0f32, 0.0, 10.0, 20.0] {
        let line = planned(LinePlan::centre(), &circuit(&ring(degrees)), &Handling::sport().gravity(gravity));
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let expected = (gravity * 60.0 * (sine + friction * cosine) / (cosine - friction * sine)).sqrt();
        assert!(
            line.points().all(|point| (point.speed / expected - 1.0).abs() < 0.02),
            "at {degrees} degrees"
        );
    }
}

#[test]
fn the_top_of_a_loop_has_a_least_speed_unless_the_vehicle_feels_no_gravity() {
    let track = circuit(&with_loop(15.0));
    let line = optimised(&track, &Handling::sport().gravity(9.81));
    let top = line.points().max_by(|a, b| a.z.total_cmp(&b.z)).unwrap();
    let weightless = (9.81f32 * 15.0).sqrt();
    assert!(top.z > 29.0 && (weightless..1.5 * weightless).contains(&top.least_speed), "{top:?}");
    assert!(line.points().all(|point| point.speed >= point.least_speed));
    assert!(
        line.points().all(|point| point.least_speed == 0.0 || (point.road_distance - LOOP_AT).abs() < 120.0)
    );
    assert!(
        optimised(&track, &Handling::sport().gravity(0.0)).points().all(|point| point.least_speed == 0.0)
    );
}

#[test]
fn the_optimiser_shapes_the_line_by_the_load() {
    let (car, flat, banked) = (Handling::sport(), circuit(&with_wall(0.0)), circuit(&with_wall(30.0)));
    let on_bank = |point: LinePoint| on(&banked, point.road_distance, 6.0 - point.left, 0.0);
    let as_on_flat: Vec<_> =
        optimised(&flat, &car).points().map(on_bank).map(|at| Waypoint::new(at.truncate()).z(at.z)).collect();
    let (own, borrowed) = (
        optimised(&banked, &car).lap_time(),
        planned(LinePlan::points(&as_on_flat), &banked, &car).lap_time(),
    );
    assert!(own < 0.995 * borrowed, "{own} s against {borrowed} s");
}

#[test]
fn a_line_through_a_loop_survives_saving_and_copying() {
    let (track, car) = (circuit(&with_loop(15.0)), Handling::sport());
    let line = optimised(&track, &car);
    let bytes = line.save(&mut vec![0; line.saved_size()]).unwrap().to_vec();
    let loaded = Line::load(&track, &car, &bytes, |words| vec![0; words]).unwrap();
    assert!(loaded.points().eq(line.points()));

    let points: Vec<_> = line.points().map(|point| Waypoint::new(point.at).z(point.z)).collect();
    assert!(
        (planned(LinePlan::points(&points), &track, &car).lap_time() / line.lap_time() - 1.0).abs() < 0.01
    );

    let mut recording = Recording::new(&track, vec![0; Recording::words(1000)]).unwrap();
    for tenth in 0..500 {
        let at = on(&track, 2.5 * tenth as f32, 1.0, 0.5);
        recording.record_with_height(&track, Time::from_millis(100 * tenth), at.truncate(), at.z).unwrap();
    }
    let calibration = recording.calibrate(&track, &car).unwrap();
    let copied = calibration.line(&track, vec![0; calibration.line_words()]).unwrap();
    assert!((copied.lap_time() / calibration.lap_time() - 1.0).abs() < 0.03);
    assert!(
        copied.points().all(|point| (point.left - 5.0).abs() < 0.3)
            && copied.points().any(|point| point.z > 29.0)
    );
}

#[test]
fn an_obstacle_is_in_the_way_only_on_its_own_stretch() {
    let (road, car) = (crate::roads::eight(), Handling::sport());
    let plain = circuit(&road);
    let bridge = plain.locate_with_height([0.0, 0.0], 10.0).distance();
    let [left, right] = [6.0, -1.0].map(|offset| on(&plain, bridge, offset, 0.3));
    let wall = [Obstacle::new(left.truncate(), 0.5).to(right.truncate()).z(left.z).to_z(right.z)];
    let track = build(Layout::circuit().road(&road).obstacles(&wall));
    let by_crossing = |line: &Line<Vec<u32>>, z: f32| {
        let away = |point: &LinePoint| point.at[0].hypot(point.at[1]) + (point.z - z).abs();
        line.points().min_by(|a, b| away(a).total_cmp(&away(b))).unwrap().left
    };
    let (free, hindered) = (optimised(&plain, &car), optimised(&track, &car));
    assert!(by_crossing(&hindered, 10.0) > 8.0);
    assert!((by_crossing(&hindered, 0.0) - by_crossing(&free, 0.0)).abs() < 0.5);
}
