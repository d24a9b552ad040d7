//! Routes that a designer sets out by hand, and personality.

use chicane::{Controls, Handling, Layout, LinePlan, Mode, Style, Turn, Waypoint};
use glam::Vec2;

use crate::courses::{self, build};
use crate::scene::{Frame, Scene, assert_near};

const SQUARE: [[f32; 2]; 5] = [[0.0, 0.0], [150.0, 0.0], [150.0, 200.0], [-150.0, 200.0], [-150.0, 0.0]];

fn on_route(layout: Layout, waypoints: &[Waypoint], width: f32) -> Scene {
    let track = build(layout.routes(&[waypoints]).width(width));
    let line = courses::line(LinePlan::route(0).looping(track.is_closed()), &track, &Handling::sport());
    Scene::new(track, vec![line])
}

fn square(width: f32) -> Scene {
    on_route(Layout::circuit(), &SQUARE.map(Waypoint::new), width)
}

/// Each waypoint that the first car left behind, and the frame at which it did.
fn arrivals(scene: &Scene) -> Vec<(usize, Frame)> {
    let changes =
        scene.cars[0].frames.windows(2).filter(|pair| pair[0].decision.waypoint != pair[1].decision.waypoint);
    changes.map(|pair| (pair[0].decision.waypoint.unwrap(), pair[0])).collect()
}

#[test]
fn each_waypoint_is_reached_within_a_tenth_of_its_ideal_speed() {
    let speeds = [30.0, 8.0, 14.0, 11.0, 5.0];
    let waypoints: Vec<_> =
        SQUARE.iter().zip(speeds).map(|(&at, speed)| Waypoint::new(at).speed(speed)).collect();
    for rate in [20.0, 60.0, 240.0] {
        let mut scene = on_route(Layout::circuit(), &waypoints, 30.0);
        scene.time_step = 1.0 / rate;
        scene.add(Style::steady(), [10.0, 0.0], 0.0);
        scene.run(70.0);
        assert!(arrivals(&scene).len() >= 6);
        for (index, frame) in arrivals(&scene) {
            assert_near(frame.speed, speeds[index], 0.1);
        }
        assert!(scene.cars[0].most(|frame| frame.speed) > 40.0, "it speeds up between waypoints");
    }
}

#[test]
fn with_no_speeds_given_it_slows_enough_to_stay_on_the_road() {
    let mut scene = square(16.0);
    scene.laps(Style::steady(), 1);
    assert!(scene.cars[0].clearance() > 0.5, "{}", scene.cars[0].clearance());
}

#[test]
fn a_waypoints_radius_comes_before_the_drivers_own() {
    let mut waypoints = SQUARE.map(|at| Waypoint::new(at).speed(10.0));
    waypoints[2] = waypoints[2].radius(25.0);
    let mut scene = on_route(Layout::circuit(), &waypoints, 30.0);
    scene.add(Style::steady().arrival_radius(9.0), [10.0, 0.0], 0.0);
    scene.run(35.0);
    let short = |&(index, frame): &(usize, Frame)| frame.at.distance(SQUARE[index].into()).round();
    assert_eq!(arrivals(&scene)[..3].iter().map(short).collect::<Vec<_>>(), [9.0, 25.0, 9.0]);
}

#[test]
fn it_starts_at_the_waypoint_that_it_is_given_and_loops() {
    let mut scene = square(30.0);
    scene.add(Style::steady().start_waypoint(3), [10.0, 0.0], 0.0);
    scene.run(60.0);
    let order: Vec<_> = arrivals(&scene).iter().map(|&(index, _)| index).collect();
    assert_eq!(order[..4], [3, 4, 0, 1]);
    let first = arrivals(&scene)[0].1.at;
    assert!(first.distance(SQUARE[3].into()) < 40.0, "{first}");
}

#[test]
fn it_stops_at_the_end_of_an_open_route_or_when_told_to() {
    for (layout, style) in
        [(Layout::open_course(), Style::steady()), (Layout::circuit(), Style::steady().stop_at_end(true))]
    {
        let mut scene = on_route(layout, &SQUARE.map(Waypoint::new), 30.0);
        scene.add(style, [10.0, 0.0], 0.0);
        scene.run(70.0);
        let end = scene.cars[0].now();
        assert!(end.speed < 0.01 && end.at.distance(SQUARE[4].into()) < 4.0, "{end:?}");
        assert_eq!(end.decision.mode, Mode::Finished);
    }
}

#[test]
fn a_waypoint_that_it_cannot_reach_is_left_behind() {
    // The third lies inside the turning circle, and none can be hit exactly.
    let points = [[0.0, 0.0], [60.0, 0.0], [60.5, 3.0], [60.0, 80.0], [-60.0, 80.0], [-60.0, 0.0]];
    let mut scene = on_route(Layout::circuit(), &points.map(|at| Waypoint::new(at).radius(0.001)), 30.0);
    scene.add(Style::steady(), [10.0, 0.0], 0.0);
    scene.run(45.0);
    let turns = scene.cars[0].frames.windows(2).map(|pair| pair[0].facing.perp_dot(pair[1].facing).abs());
    let laps = arrivals(&scene).len() as f32 / 6.0;
    assert!(laps > 1.0 && turns.sum::<f32>() < laps * 1.7 * std::f32::consts::TAU);
}

#[test]
fn steering_is_in_proportion_to_the_angle() {
    let steer = |degrees: f32| {
        let mut scene = square(30.0);
        scene.add(Style::steady(), [10.0, 0.0], 0.0);
        scene.cars[0].put(&scene.track, [10.0, 0.0], courses::direction(-degrees.to_radians()).into(), 8.0);
        scene.run(scene.time_step);
        scene.cars[0].now().decision.controls.steer
    };
    assert!(steer(5.0) > 0.0);
    assert_near(steer(10.0), 2.0 * steer(5.0), 0.02);
    assert_near(steer(-10.0), -steer(10.0), 0.001);
}

#[test]
fn an_arcade_car_gets_round_on_three_keys() {
    let mut scene = square(24.0);
    scene.add(Style::steady().pace(0.6), [10.0, 0.0], 0.0).controls = |decision| match decision.turn() {
        Turn::Left => decision.controls.steer(1.0),
        Turn::Right => decision.controls.steer(-1.0),
        _ => decision.controls.steer(0.0),
    };
    scene.run(80.0);
    assert!(arrivals(&scene).len() >= 5 && scene.cars[0].clearance() > 0.0);
}

#[test]
fn a_host_with_no_physics_moves_by_target_and_speed() {
    let mut scene = square(24.0);
    scene.add(Style::steady().pace(0.4), [10.0, 0.0], 0.0).controls = |_| Controls::default();
    scene.run_with(80.0, |scene| {
        let Frame { at, decision, .. } = *scene.cars[0].now();
        let facing = (Vec2::from(decision.target) - at).normalize_or(Vec2::X);
        scene.cars[0].put(&scene.track, at.into(), facing.into(), decision.target_speed);
    });
    assert!(arrivals(&scene).len() >= 5 && scene.cars[0].clearance() > 0.0);
}

#[test]
fn jitter_gives_each_seed_its_own_targets_within_the_road() {
    let shifts = |seed: u64, jitter: f32, width: f32| -> Vec<f32> {
        let mut scene = square(width);
        scene.seed = seed;
        scene.laps(Style::steady().jitter(jitter), 1);
        let shift =
            |(index, frame): (usize, Frame)| Vec2::from(frame.decision.target).distance(SQUARE[index].into());
        arrivals(&scene).into_iter().map(shift).take(9).collect()
    };
    let sum = |shifts: Vec<f32>| shifts.iter().sum::<f32>();
    assert_eq!(sum(shifts(1, 0.0, 30.0)), 0.0);
    assert_eq!(shifts(1, 1.0, 30.0), shifts(1, 1.0, 30.0));
    assert_ne!(shifts(1, 1.0, 30.0), shifts(2, 1.0, 30.0));
    assert!(sum(shifts(1, 1.0, 30.0)) > 2.0 * sum(shifts(1, 1.0, 10.0)));
    assert!(shifts(1, 1.0, 10.0).iter().all(|&shift| shift < 5.0));
}

/// The distance covered sideways in 20 s along a straight.
fn weaving(mut scene: Scene, aggression: f32) -> f32 {
    scene.add(Style::steady().aggression(aggression).pace(0.5), [10.0, 0.0], 30.0);
    scene.run(20.0);
    let car = &scene.cars[0];
    assert!(
        car.clearance() > 0.7 && car.most(|frame| frame.facing.y.abs()) < 0.2,
        "it neither leaves the road nor spins"
    );
    car.frames.windows(2).map(|pair| (pair[1].at.y - pair[0].at.y).abs()).sum()
}

#[test]
fn weaving_grows_with_aggression_and_with_room() {
    let route = |half_width: f32| {
        on_route(
            Layout::open_course(),
            &[0.0, 400.0, 800.0, 2000.0].map(|x| Waypoint::new([x, 0.0])),
            2.0 * half_width,
        )
    };
    let line = |half_width: f32| Scene::on_centre_line(courses::straight(half_width));
    for scene in [route, line] {
        let [none, some, most] = [0.0, 0.5, 1.0].map(|aggression| weaving(scene(6.0), aggression));
        assert!(none < 0.01 && some > 1.0 && most > 2.0 * some, "{none} {some} {most}");
        assert!(weaving(scene(2.0), 1.0) < 0.5 * most);
    }
}
