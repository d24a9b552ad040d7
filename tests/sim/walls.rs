//! Tracks as designers draw them: walls, shut roads, sparse lines and routes.

use chicane::*;

use crate::scene::*;

fn lone(track: Track<Vec<u32>>, pose: Pose) -> Scene {
    Scene::new(track, Rules::laps(1), [entrant(Style::steady(), 0).pose(pose)])
}

fn wall(from: impl Into<[f32; 2]>, to: impl Into<[f32; 2]>, radius: f32) -> Obstacle {
    Obstacle::new(from, radius).to(to)
}

/// Short walls, end to end, 1.5 outside each edge of a road that is 14 wide.
fn fences(road: &[RoadPoint]) -> Vec<Obstacle> {
    let at = |index: usize| Vec2::from(road[index % road.len()].at);
    let post =
        |index: usize, side: f32| at(index) + (at(index + 1) - at(index)).normalize().perp() * 8.5 * side;
    let fence = |index, side| wall(post(index, side), post(index + 1, side), 0.2);
    (0..road.len()).flat_map(|index| [fence(index, 1.0), fence(index, -1.0)]).collect()
}

#[test]
fn chains_of_walls_do_not_blind_a_driver_at_the_inside_of_a_corner() {
    let road = oval_road(1.0);
    let mut walls = fences(&road);
    walls.push(Obstacle::new([0.0, 55.0], 1.0));
    let mut scene =
        lone(build(Layout::circuit().road(&road).obstacles(&walls)), Pose::new([123.5, 0.0], [0.0, 1.0]));
    scene.watch(30.0, |scene| assert_ne!(scene.sim.decision(A).unwrap().mode, Mode::Blocked));
    assert_eq!(scene.count("contact") + scene.count("respawn"), 0);
    assert!(scene.sim.race().progress(A).unwrap().abs() > 300.0);
}

#[test]
fn a_driver_behind_a_wall_finds_the_way_round_it() {
    let track = straight(&[wall([80.0, 11.0], [125.0, 11.0], 0.3)]);
    let mut scene = lone(track, Pose::new([100.0, 18.0], EAST));
    scene.run(20.0);
    assert!(scene.position(A).x > 200.0 && !scene.sim.field().is_off_road(A));
    assert_eq!(scene.count("contact") + scene.count("respawn"), 0);
}

#[test]
fn on_a_shut_road_the_host_is_told_where() {
    let mut scene = lone(straight(&[wall([300.0, -60.0], [300.0, 60.0], 0.5)]), Pose::new([5.0, 0.0], EAST));
    scene.finish();
    let kinds: Vec<EventKind> = scene.events.iter().map(|event| event.kind).collect();
    assert!(kinds.windows(2).any(|pair| {
        matches!(pair, [EventKind::Stranded { distance: 250.0..300.0, .. }, EventKind::Retired])
    }));
}

#[test]
fn the_line_passes_a_barrier_on_its_open_side() {
    for side in [-1.0, 1.0] {
        let track = straight(&[wall([500.0, 9.0 * side], [500.0, -3.0 * side], 0.5)]);
        let line = OptimiserPlan::new().build(&track, &Handling::sport(), |words| vec![0; words]).unwrap();
        let mut scene = lone(track, Pose::new([5.0, 0.0], EAST));
        scene.lines = [line];
        scene.run_until(|scene| scene.position(A).x > 500.0);
        assert!((4.0..8.0).contains(&(-side * scene.position(A).y)) && scene.speed(A) > 40.0);
        assert_eq!(scene.count("contact"), 0);
    }
}

#[test]
fn sparse_waypoints_of_a_racing_line_keep_a_driver_on_the_road() {
    let (track, handling) = (oval(), Handling::sport());
    let line = OptimiserPlan::new().build(&track, &handling, |words| vec![0; words]).unwrap();
    let waypoints: Vec<Waypoint> = line.waypoints(2.0).collect();
    let plan = LinePlan::waypoints(&waypoints);
    let mut scene = Scene::new(track, Rules::laps(3), [entrant(Style::steady(), 0)]);
    scene.lines =
        [plan.build(&scene.track, &handling, vec![0; plan.words(&scene.track, &handling)]).unwrap()];
    scene.finish();
    assert!(waypoints.len() < 40);
    assert_eq!((scene.count("off_road"), scene.count("finish")), (0, 1));
}

#[test]
fn on_an_open_route_a_driver_keeps_its_side_off_the_grid_and_finishes_at_the_stated_speed() {
    let waypoints = [0.0, 500.0, 1000.0].map(|x| Waypoint::new([x, 0.0]).speed(30.0));
    let track = build(Layout::open_course().routes(&[&waypoints]).width(16.0));
    let (plan, handling) = (LinePlan::route(0), Handling::sport());
    let mut scene = lone(track, Pose::new([-6.0, 5.0], EAST));
    scene.lines =
        [plan.build(&scene.track, &handling, vec![0; plan.words(&scene.track, &handling)]).unwrap()];
    scene.watch(4.0, |scene| assert!(scene.sim.motion(A).unwrap().facing[0] > 0.95));
    scene.run_until(|scene| scene.count("finish") == 1);
    assert!((scene.speed(A) - 30.0).abs() < 1.5, "{}", scene.speed(A));
}
