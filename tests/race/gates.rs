//! Taking, missing, skipping and undoing gates; branches; entering; teleports and respawns.

use chicane::*;

use crate::scene::*;

pub fn eight_gates() -> Vec<Gate> {
    [0.0, 20.0, 80.0, 100.0, 120.0, 200.0, 280.0, 320.0].map(gate_at).into()
}

/// A pit lane outside the last and first corners, past the line: gates 4, 5 (its finish) and 6.
pub fn with_pit_lane() -> Owned {
    let gates = [-20.0, 0.0, 20.0].map(|x| Gate::new([x, -35.0], [x, -25.0]));
    let gates = [gates[0], gates[1].finish(), gates[2]];
    let lane = road(&[[-50.0, 30.0], [-50.0, -30.0], [0.0, -30.0], [50.0, -30.0], [50.0, 30.0]], 5.0);
    build(
        Layout::circuit()
            .gates(&square_gates())
            .road(&square_road())
            .branches(&[Branch::new(3, 1, &gates).road(&lane)]),
    )
}

#[test]
fn a_pit_lane_past_the_line_makes_a_lap_with_steady_progress() {
    let mut scene = Scene::new(with_pit_lane(), Rules::laps(3), &[1.0]);
    scene.drive(310, &[1.0]);
    scene.events.clear();
    for (to, progress, due) in
        [([-50.0, -30.0], 364.0, 4), ([-10.0, -30.0], 393.0, 5), ([40.0, -30.0], 429.0, 1)]
    {
        scene.visit(&[to]);
        assert_near(scene.standing(A).progress, progress, 1.0);
        assert_eq!(scene.standing(A).due_gate, Some(due));
    }
    scene.visit(&[[50.0, -30.0], [50.0, 60.0]]);
    assert!(scene.named("wrong_way").is_empty());
    assert_eq!(scene.gate_story(), "gate 4, gate 5, lap, gate 6, gate 1");

    scene.visit(&[[50.0, -30.0], [-50.0, -30.0]]);
    assert_eq!(scene.gate_story(), "undone_gate 1, undone_gate 6, undone_gate 5, undone_gate 4");
    assert_near(scene.standing(A).progress, 364.0, 1.0);
}

#[test]
fn a_racer_that_starts_in_a_branch_is_due_at_its_gates() {
    let mut scene = Scene::new(with_pit_lane(), Rules::laps(1), &[]);
    for (x, due) in [(-10.0, 5), (10.0, 6)] {
        let racer = scene.join(0.0, Entry::at([x, -30.0]));
        assert_eq!(scene.standing(racer).due_gate, Some(due));
        assert_near(scene.standing(racer).progress, 0.727 * f64::from(x), 0.01);
    }
}

#[test]
fn a_racer_that_changes_its_mind_at_a_fork_misses_nothing() {
    let mut scene = Scene::new(with_pit_lane(), Rules::laps(3), &[1.0]);
    scene.drive(310, &[1.0]);
    scene.events.clear();
    scene.visit(&[[-50.0, -25.0], [-30.0, 0.0]]);
    assert_eq!(scene.standing(A).due_gate, Some(0));
    scene.visit(&[[10.0, 0.0]]);
    assert_eq!(scene.gate_story(), "gate 0, lap");
}

#[test]
fn a_lane_that_shares_the_main_road_is_no_miss() {
    let gates = [gate_at(0.0), gate_at(70.0), Gate::new([40.0, 40.0], [50.0, 40.0]), gate_at(200.0)];
    let (lane_gates, lane) =
        ([Gate::new([52.0, 70.0], [60.0, 70.0])], road(&[[56.0, 20.0], [56.0, 90.0], [0.0, 100.0]], 4.0));
    let branches = [Branch::new(1, 3, &lane_gates).road(&lane)];
    let mut scene = Scene::new(
        build(Layout::circuit().gates(&gates).road(&square_road()).branches(&branches)),
        Rules::laps(1),
        &[1.0],
    );
    scene.visit(&[[56.0, 0.0], [56.0, 90.0], [-5.0, 100.0]]);
    assert_eq!(scene.gate_story(), "gate 1, gate 4, gate 3");
}

#[test]
fn a_respawn_on_a_branch_stays_on_it() {
    let mut scene = Scene::new(with_pit_lane(), Rules::laps(3), &[1.0]);
    scene.drive(310, &[1.0]);
    scene.visit(&[[-50.0, -30.0], [-10.0, -30.0], [-10.0, -45.0], [15.0, -45.0]]);
    assert_eq!(scene.named("missed_gate").len(), 1);
    let pose = scene.race.respawn_pose(&scene.track, A).unwrap();
    assert!((pose.at[0] + 10.0).abs() < 0.01 && pose.at[1] == -30.0, "{pose:?}");
}

#[test]
fn skips_name_the_gates_left_out_and_are_refunded_however_much_later() {
    let mut scene =
        Scene::new(square_with(&eight_gates()), Rules::laps(3).max_skip(2).skip_penalty(5.0), &[25.0]);
    let cut = [[25.0, 0.0], [25.0, 60.0], [50.0, 60.0], [50.0, 75.0]];
    scene.visit(&cut);
    assert_eq!(scene.gate_story(), "skipped_gate 2, skipped_gate 3, gate 4");
    assert_eq!(scene.timing(A).penalty, Time::from_seconds(10.0));

    scene.distances[0] = 125.0;
    scene.drive(400, &[2.0]);
    scene.drive(400, &[-2.0]);
    assert_eq!(scene.timing(A).penalty, Time::from_seconds(10.0));
    scene.visit(&[cut[2]]);
    assert_eq!((scene.timing(A).penalty, scene.standing(A).due_gate), (Time::ZERO, Some(2)));
}

#[test]
fn one_gate_too_many_is_a_miss_and_no_skip() {
    let mut scene = Scene::new(square_with(&eight_gates()), Rules::laps(3).max_skip(1), &[25.0]);
    scene.visit(&[[25.0, 60.0], [50.0, 60.0], [50.0, 90.0]]);
    assert_eq!(scene.gate_story(), "missed_gate 2");
}

#[test]
fn no_skip_leaves_out_half_of_the_gates_or_the_line() {
    for (past, story) in
        [(190.0, "skipped_gate 2, skipped_gate 3, skipped_gate 4, gate 5"), (270.0, "missed_gate 2")]
    {
        let mut scene = Scene::new(square_with(&eight_gates()), Rules::laps(3).max_skip(99), &[25.0]);
        scene.visit(&[[25.0, 80.0], beside(past, 15.0), round(past), round(past + 15.0)]);
        assert_eq!(scene.gate_story(), story);
    }
    let mut scene = Scene::new(square_with(&eight_gates()), Rules::laps(3).max_skip(99), &[-10.0]);
    scene.visit(&[[-10.0, 15.0], [10.0, 15.0], [10.0, 0.0], [30.0, 0.0]]);
    assert_eq!(scene.gate_story(), "missed_gate 0");
}

#[test]
fn reversing_round_an_optional_gate_still_undoes_the_one_before() {
    let gates = [gate_at(0.0), gate_at(20.0).optional(), gate_at(200.0)];
    let mut scene = Scene::new(square_with(&gates), Rules::laps(1), &[-5.0]);
    scene.visit(&[[30.0, 0.0], [30.0, -15.0], [10.0, -15.0], [10.0, 0.0]]);
    assert_near(scene.standing(A).progress, 10.0, 0.01);
    scene.visit(&[[-5.0, 0.0]]);
    assert_eq!(scene.gate_story(), "gate 0, gate 1, undone_gate 1, undone_gate 0");
}

#[test]
fn gates_that_coincide_or_meet_count_in_course_order() {
    let fan = [[40.0, -10.0], [60.0, -10.0], [60.0, 10.0]].map(|end| Gate::new([40.1, 10.3], end));
    let gates = [gate_at(0.0), gate_at(20.0), gate_at(20.0), fan[0], fan[1], fan[2], gate_at(200.0)];
    let mut scene = Scene::new(square_with(&gates), Rules::laps(1), &[5.0]);
    scene.visit(&[[50.0, 0.0], [50.0, 20.0]]);
    assert_eq!(scene.gate_story(), "gate 1, gate 2, gate 3, gate 4, gate 5");
    scene.visit(&[[50.0, 0.0], [5.0, 0.0]]);
    assert_eq!(scene.standing(A).due_gate, Some(1));
}

#[test]
fn a_gate_across_a_crossing_counts_only_on_its_own_stretch() {
    let road = road(&[[-50.0, -50.0], [50.0, 50.0], [50.0, -50.0], [-50.0, 50.0]], 5.0);
    let path = [[50.0, 50.0], [50.0, -50.0], [-50.0, 50.0], [-50.0, -50.0], [-35.0, -35.0]];
    let (line, far) = (Gate::new([-45.0, -35.0], [-35.0, -45.0]), Gate::new([-55.0, 0.0], [-45.0, 0.0]));
    // The first is crossed forward on the way out too; the second backward on the way back.
    for middle in [Gate::new([-7.0, -1.0], [7.0, 1.0]), Gate::new([-1.0, 7.0], [1.0, -7.0])] {
        for max_skip in [0, 1] {
            let track = build(Layout::circuit().gates(&[line, middle, far]).road(&road));
            let mut scene = Scene::new(track, Rules::laps(1).max_skip(max_skip), &[]);
            scene.join(0.0, Entry::at([-45.0, -45.0]));
            scene.positions[0] = [-45.0, -45.0].into();
            scene.visit(&path);
            assert!(scene.named("wrong_way").is_empty());
            assert_eq!(scene.gate_story(), "gate 0, gate 1, gate 2, gate 0, lap, finish");
        }
    }
}

#[test]
fn running_wide_on_the_other_leg_of_a_hairpin_undoes_nothing() {
    let road = road(&[[0.0, 0.0], [100.0, 0.0], [100.0, 40.0], [-50.0, 40.0], [-50.0, 0.0]], 5.0);
    let gates = [gate_at(0.0), Gate::new([50.0, -30.0], [50.0, 33.0]), Gate::new([0.0, 30.0], [0.0, 50.0])];
    let mut scene = Scene::new(build(Layout::circuit().gates(&gates).road(&road)), Rules::laps(1), &[5.0]);
    scene.visit(&[[40.0, 28.0], [100.0, 28.0], [100.0, 40.0], [60.0, 28.0], [40.0, 28.0], [-5.0, 40.0]]);
    assert_eq!(scene.gate_story(), "gate 1, gate 2");
}

#[test]
fn a_gate_at_the_tip_of_a_very_sharp_corner_counts_across_the_road() {
    let road = road(&[[0.0, 0.0], [100.0, 0.0], [-100.0, 20.0], [-100.0, 0.0]], 5.0);
    let gates = [gate_at(0.0), Gate::new([98.0, -8.0], [98.0, 8.0]).forward([1.0, 0.0])];
    for y in [-4.0, -2.0, 0.0] {
        let mut scene =
            Scene::new(build(Layout::circuit().gates(&gates).road(&road)), Rules::laps(1), &[5.0]);
        scene.visit(&[[50.0, y], [99.0, y]]);
        assert_eq!(scene.gate_story(), "gate 1", "at {y}");
    }
}

#[test]
fn one_move_meets_each_gate_once_even_where_they_share_a_post() {
    let post = [0.0, 50.0];
    let gates =
        [Gate::new(post, [-40.0, -10.0]), Gate::new(post, [40.0, -10.0]), Gate::new(post, [0.0, 110.0])];
    let mut scene = Scene::new(square_with(&gates), Rules::practice().max_skip(1), &[-45.0]);
    scene.jump([-10.0, 50.0]);
    scene.events.clear();
    scene.jump([10.0, 50.0]);
    assert_eq!(scene.gate_story(), "gate 0, gate 1");

    let gates = [-10.0, 10.0].map(|x| Gate::new([0.0, 8.0], [x, -10.0]));
    let track = build(Layout::circuit().gates(&gates).road(&square_road()));
    let mut scene = Scene::new(track, Rules::practice(), &[-45.0]);
    scene.visit(&[[10.0, 0.0], [10.0, 8.0]]);
    scene.events.clear();
    scene.jump([-10.0, 8.0]);
    assert_eq!(scene.gate_story(), "undone_gate 1, undone_gate 0");
}

#[test]
fn crossing_the_last_required_gate_again_is_no_miss() {
    let gates = [gate_at(0.0), gate_at(100.0), gate_at(200.0).optional(), gate_at(300.0)];
    let mut scene = Scene::new(square_with(&gates), Rules::laps(1).max_skip(1), &[5.0]);
    scene.drive(200, &[1.0]);
    scene.jump(Position::new(round(95.0)).teleported());
    scene.visit(&[round(110.0)]);
    assert_eq!(scene.gate_story(), "gate 1, gate 2");
}

#[test]
fn a_miss_is_told_within_a_road_width_and_going_back_is_not_the_wrong_way() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[90.0]);
    scene.visit(&[[65.0, 40.0], [65.0, 55.0]]);
    assert!(!scene.standing(A).missed_gate);
    scene.visit(&[[65.0, 70.0]]);
    assert!(scene.standing(A).missed_gate);
    scene.visit(&[[65.0, 100.0], [-40.0, 115.0], [65.0, 100.0], [65.0, 45.0], [50.0, 45.0], [50.0, 55.0]]);
    assert!(!scene.standing(A).missed_gate && scene.named("wrong_way").is_empty());
    assert_eq!(scene.gate_story(), "missed_gate 1, gate 1");
}

#[test]
fn a_height_band_is_judged_at_the_instant_of_crossing() {
    let mut gates = square_gates();
    gates[0] = gates[0].height(4.0, 8.0);
    for (heights, story) in
        [([0.0, 16.0], "gate 0"), ([0.0, 15.0], ""), ([8.0, 8.0], "gate 0"), ([12.0, 0.0], "")]
    {
        let mut scene = Scene::new(square_with(&gates), Rules::laps(1), &[]);
        scene.join(0.0, Entry::at(Position::new([-1.0, 0.0]).height(heights[0])));
        scene.jump(Position::new([3.0, 0.0]).height(heights[1]));
        assert_eq!(scene.gate_story(), story, "{heights:?}");
    }
}

#[test]
fn a_racer_enters_within_half_a_lap_or_before_the_gate_named() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[150.0, 210.0, 100.0]);
    scene.join(150.0, Entry::at(round(150.0)).before_gate(0));
    scene.join(140.0, Entry::at(round(140.0)).before_gate(2));
    scene.join(99.0, Entry::at(round(99.0)).radius(1.0));
    let entered: Vec<_> = (0..6).map(|index| scene.standing(RacerId::new(index))).collect();
    let entered: Vec<_> =
        entered.iter().map(|standing| (standing.progress.round(), standing.due_gate.unwrap())).collect();
    assert_eq!(entered, [(150.0, 2), (-190.0, 3), (100.0, 2), (-100.0, 0), (140.0, 2), (100.0, 2)]);

    scene.drive(260, &[0.0, 0.0, 0.0, 1.0]);
    assert_eq!(scene.gate_story(), "gate 0");
}

#[test]
fn the_line_of_a_long_gate_does_not_decide_beyond_the_next_gate() {
    let slanted = Gate::new([-57.0, 120.0], [-44.0, -20.0]);
    let gates = [gate_at(0.0), gate_at(100.0), slanted, gate_at(330.0)];
    let mut scene = Scene::new(square_with(&gates), Rules::laps(1), &[-60.0, -5.0]);
    assert_eq!([A, B].map(|racer| scene.standing(racer).due_gate), [Some(0); 2]);
    scene.drive(70, &[1.0, 1.0]);
    assert_eq!(scene.gate_story(), "gate 0, gate 0");
}

#[test]
fn an_absent_racer_moves_on_from_where_it_was_last_seen() {
    let mut scene = Scene::new(sprint(), Rules::laps(1), &[-5.0]);
    scene.jump(Position::absent());
    assert_eq!(scene.standing(A).progress, -5.0);
    scene.jump([15.0, 0.0]);
    assert_eq!(scene.named("gate")[0].time, ticks(1.25));
}

#[test]
fn a_teleport_past_the_due_gate_is_one_miss_until_it_is_put_back() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[5.0]);
    for (distance, missed) in [(99.0, false), (100.0, true), (150.0, true), (60.0, false), (-20.0, false)] {
        scene.jump(Position::new(round(distance)).teleported());
        assert_eq!(scene.standing(A).missed_gate, missed, "at {distance}");
    }
    assert_eq!((scene.gate_story().as_str(), scene.standing(A).progress), ("missed_gate 1", 0.0));
}

#[test]
fn a_respawn_is_on_the_road_before_the_due_gate_and_gains_nothing() {
    let road: Vec<_> = square_road().into_iter().map(|point| point.z(7.0)).collect();
    let track = build(Layout::circuit().gates(&square_gates()).road(&road));
    let mut scene = Scene::new(track, Rules::laps(1), &[]);
    scene.join(5.0, Entry::at(round(5.0)).radius(2.0));
    scene.visit(&[[20.0, -30.0]]);
    let pose = scene.race.respawn_pose(&scene.track, A).unwrap();
    assert!(pose.at[1] == 0.0 && pose.facing == [1.0, 0.0] && pose.z == 7.0, "{pose:?}");
    // Where it left the road.
    assert_near(pose.at[0].into(), 11.0, 0.01);

    scene.visit(&[[50.0, 0.0], [50.0, 46.0], [75.0, 46.0], [75.0, 90.0]]);
    let pose = scene.race.respawn_pose(&scene.track, A).unwrap();
    assert_eq!(pose, Pose::new([50.0, 43.0], [0.0, 1.0]).z(7.0));
    scene.jump(Position::new(pose.at).teleported());
    scene.visit(&[[50.0, 48.0]]);
    assert_eq!(scene.gate_story(), "missed_gate 1, gate 1");
}

#[test]
fn a_teleport_onto_a_bridge_finds_the_level_by_its_height() {
    let points = [[-50.0, -50.0, 0.0], [50.0, 50.0, 0.0], [50.0, -50.0, 8.0], [-50.0, 50.0, 8.0]];
    let road = points.map(|[x, y, z]| RoadPoint::new([x, y], 5.0, 5.0).z(z));
    let gates = [Gate::new([-45.0, -35.0], [-35.0, -45.0]), Gate::new([-55.0, 0.0], [-45.0, 0.0])];
    for (height, progress) in [(0.5, 56.6), (8.5, 298.0)] {
        let mut scene = Scene::new(build(Layout::circuit().gates(&gates).road(&road)), Rules::laps(1), &[]);
        scene.join(0.0, Entry::at([-30.0, -30.0]));
        scene.jump(Position::new([0.0, 0.0]).height(height).teleported());
        assert_near(scene.standing(A).progress, progress, 0.1);
    }
}

#[test]
fn a_respawn_on_a_crossing_is_on_the_stretch_before_the_due_gate() {
    let road = road(&[[-50.0, -50.0], [50.0, 50.0], [50.0, -50.0], [-50.0, 50.0]], 5.0);
    let gates = [Gate::new([-45.0, -35.0], [-35.0, -45.0]), Gate::new([-1.0, 5.0], [5.0, -1.0])];
    let mut scene = Scene::new(build(Layout::circuit().gates(&gates).road(&road)), Rules::laps(1), &[]);
    scene.join(0.0, Entry::at([-30.0, -30.0]));
    scene.positions[0] = [-30.0, -30.0].into();
    // Past the end of the gate, but on the road.
    scene.visit(&[[-3.3, 3.3], [6.7, 13.3], [50.0, 50.0], [50.0, -50.0], [10.0, -10.0]]);
    scene.jump(Position::new(scene.race.respawn_pose(&scene.track, A).unwrap().at).teleported());
    assert!(!scene.standing(A).missed_gate);
    assert_near(scene.standing(A).progress, 56.9, 0.1);
}

#[test]
fn a_racer_far_behind_its_last_gate_respawns_at_that_gate() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[5.0]);
    scene.visit(&[[5.0, -15.0], [-5.0, -15.0], [-5.0, 0.0], [-50.0, 0.0], [-50.0, 100.0], [30.0, 100.0]]);
    scene.jump(Position::new(scene.race.respawn_pose(&scene.track, A).unwrap().at).teleported());
    assert_eq!((scene.gate_story().as_str(), scene.standing(A).progress), ("", 0.0));
    assert_eq!(scene.positions[0].at(), Some([0.0, 0.0]));
    assert_eq!(scene.timing(A).penalty, Time::ZERO);
}
