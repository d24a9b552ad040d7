//! Which road a racer is on: after a cut, at an apex, and where roads overlap.

use chicane::*;

use crate::scene::*;

#[test]
fn after_a_cut_the_miss_stands_and_there_is_no_wrong_way() {
    let mut scene = Scene::new(square(), Rules::laps(2), &[-5.0]);
    scene.visit(&[[30.0, 0.0], [30.0, 100.0], [20.0, 100.0]]);
    assert_eq!(scene.gate_story(), "gate 0, missed_gate 1");

    scene.distances[0] = 180.0;
    scene.drive(600, &[0.25]);
    assert!(scene.standing(A).missed_gate && scene.named("wrong_way").is_empty());
    assert_near(scene.race.spot(&scene.track, A).unwrap().distance().into(), 330.0, 0.1);
}

#[test]
fn a_cut_takes_away_no_gate_and_no_ground() {
    let gates = [gate_at(0.0), Gate::new([10.0, 50.0], [70.0, 50.0]), gate_at(200.0), gate_at(300.0)];
    let mut scene = Scene::new(square_with(&gates), Rules::laps(2), &[-5.0]);
    scene.drive(135, &[1.0]);
    scene.visit(&[[25.0, 80.0], [25.0, 40.0], [0.0, 40.0]]);
    assert_eq!(scene.gate_story(), "gate 0, gate 1");

    let pose = scene.race.respawn_pose(&scene.track, A).unwrap();
    assert!((130.0..200.0).contains(&scene.track.locate(pose.at).distance()), "{pose:?}");
}

#[test]
fn a_respawn_ends_a_wrong_way_warning() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[90.0]);
    scene.drive(100, &[-0.5]);
    assert!(scene.standing(A).wrong_way);
    scene.jump(Position::from(scene.race.respawn_pose(&scene.track, A).unwrap()).teleported());
    assert!(!scene.standing(A).wrong_way);
    assert_eq!(scene.named("right_way").len(), 1);
}

#[test]
fn a_clipped_apex_takes_the_gate_just_after_it() {
    let corners = [[90.0, 104.0], [90.0, 160.0], [0.0, 160.0], [0.0, 0.0], [90.0, 0.0]];
    let track = build(Layout::circuit().road(&road(&corners, 6.0)));
    let mut scene = Scene::new(track, Rules::laps(1), &[]);
    scene.join(0.0, Entry::at([90.0, 100.0]));
    scene.positions[0] = [90.0, 100.0].into();
    scene.visit(&[[90.0, 120.0], [85.0, 150.0], [82.7, 154.7], [80.0, 159.0], [60.0, 160.0]]);
    assert_eq!(scene.gate_story(), "gate 0, gate 1");
}

#[test]
fn a_racer_on_the_main_road_may_clip_the_gate_of_a_lane_that_overlaps_it() {
    let gates = [0.0, 50.0, 200.0, 300.0].map(|x| Gate::new([x, -5.0], [x, 5.0]));
    let lane_gates = [Gate::new([40.0, -10.0], [40.0, -4.0]), Gate::new([140.0, -23.0], [140.0, -17.0])];
    let lane =
        road(&[[0.0, 0.0], [20.0, -7.0], [60.0, -7.0], [80.0, -20.0], [160.0, -20.0], [200.0, 0.0]], 3.0);
    let (main, branches) =
        (road(&[[-20.0, 0.0], [320.0, 0.0]], 5.0), [Branch::new(0, 2, &lane_gates).road(&lane)]);
    let track = build(Layout::open_course().gates(&gates).road(&main).branches(&branches));
    let mut scene = Scene::new(track, Rules::laps(1), &[-5.0]);
    scene.visit(&[[-5.0, -4.5], [310.0, -4.5]]);
    assert!(scene.named("missed_gate").is_empty());
    assert_eq!(scene.statuses(), ["finished"]);
}

#[test]
fn a_start_gate_at_the_first_point_may_reach_a_later_stretch() {
    let gates = [Gate::new([0.0, 30.0], [0.0, -30.0]), Gate::new([-40.0, 15.0], [-40.0, 25.0])];
    let road = road(&[[0.0, 0.0], [100.0, 0.0], [100.0, 20.0], [-50.0, 20.0]], 5.0);
    assert_near(build(Layout::open_course().gates(&gates).road(&road)).length().into(), 260.0, 0.01);
}

#[test]
fn a_road_with_only_a_start_line_gets_its_other_gates() {
    let track = square_with(&[gate_at(100.0)]);
    assert_eq!((track.gate_count(), track.gate(0).unwrap().a), (8, gate_at(100.0).a));
    let mut scene = Scene::new(track, Rules::laps(1), &[95.0]);
    scene.drive(410, &[1.0]);
    assert_eq!(scene.timing(A).time, ticks(405.0));
}

#[test]
fn a_gate_out_of_turn_in_the_countdown_hides_nothing_of_the_move() {
    let gates = [gate_at(0.0), gate_at(100.0), Gate::new([20.0, 12.0], [20.0, 110.0]), gate_at(300.0)];
    let mut scene = Scene::new(square_with(&gates), Rules::laps(1).countdown(1.0), &[30.0]);
    scene.jump([40.0, 30.0]);
    scene.jump([-10.0, -6.0]);
    assert_eq!(scene.standing(A).due_gate, Some(0));
}

#[test]
fn going_round_the_line_in_the_countdown_leads_to_an_out_lap() {
    let mut scene = Scene::new(square(), Rules::laps(1).timed_from_line(true).countdown(2.0), &[0.0]);
    scene.visit(&[[1.0, 0.0], [1.0, -20.0], [-30.0, -20.0], [-30.0, 0.0]]);
    scene.wait(120);
    assert_eq!((scene.statuses(), scene.timing(A).current_lap), (vec!["racing"], Time::ZERO));
}
