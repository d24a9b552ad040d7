//! A branch beside the main road, where the gates of one reach over the other.

use chicane::*;

use crate::scene::*;

/// From `low` to `high` across the straight at `x`.
fn across(x: f32, low: f32, high: f32) -> Gate {
    Gate::new([x, low], [x, high])
}

/// A straight 10 wide, with a lane 20 to its left from gate 0 to gate 3. The lane's gates are 4 and 5.
pub fn with_lane(main_reach: [f32; 2], lane_reach: [f32; 2], lane_at: [f32; 2]) -> Owned {
    let gates = [
        across(0.0, -5.0, 5.0),
        across(80.0, -5.0, main_reach[0]),
        across(120.0, -5.0, main_reach[1]),
        across(200.0, -5.0, 5.0),
    ];
    let lane_gates = [0, 1].map(|index| across(lane_at[index], lane_reach[index], 25.0));
    let lane = road(&[[0.0, 0.0], [30.0, 20.0], [170.0, 20.0], [200.0, 0.0]], 5.0);
    let main = road(&[[-20.0, 0.0], [220.0, 0.0]], 5.0);
    build(
        Layout::open_course()
            .gates(&gates)
            .road(&main)
            .branches(&[Branch::new(0, 3, &lane_gates).road(&lane)]),
    )
}

const BY_THE_ROAD: &[[f32; 2]] = &[[205.0, 0.0]];
const BY_THE_LANE: &[[f32; 2]] = &[[0.0, 0.0], [30.0, 20.0], [170.0, 20.0], [200.0, 0.0], [205.0, 0.0]];

fn story(track: Owned, max_skip: u32, path: &[[f32; 2]]) -> String {
    let mut scene = Scene::new(track, Rules::laps(1).max_skip(max_skip), &[-5.0]);
    scene.visit(path);
    scene.gate_story()
}

#[test]
fn clipping_a_gate_of_the_other_road_costs_nothing() {
    let (short, long) = ([5.0, 15.0], [25.0, -5.0]);
    for max_skip in [0, 1] {
        for (main_reach, lane_reach, lane_at, path, gates) in [
            ([short[0]; 2], [long[1], short[1]], [60.0, 140.0], BY_THE_ROAD, "gate 4, gate 1, gate 2"),
            ([short[0]; 2], [short[1], long[1]], [60.0, 70.0], BY_THE_ROAD, "gate 1, gate 2"),
            ([short[0]; 2], [long[1], short[1]], [100.0, 140.0], BY_THE_ROAD, "gate 1, gate 2"),
            ([long[0], short[0]], [short[1]; 2], [100.0, 140.0], BY_THE_LANE, "gate 1, gate 4, gate 5"),
            ([short[0], long[0]], [short[1]; 2], [130.0, 140.0], BY_THE_LANE, "gate 4, gate 5"),
            ([long[0]; 2], [short[1]; 2], [60.0, 140.0], BY_THE_LANE, "gate 4, gate 5"),
        ] {
            let told = story(with_lane(main_reach, lane_reach, lane_at), max_skip, path);
            assert_eq!(
                told,
                format!("gate 0, {gates}, gate 3, lap, finish"),
                "{main_reach:?} {lane_reach:?}"
            );
        }
    }
}

#[test]
fn changing_roads_needs_every_gate_of_the_new_one() {
    let plain = || with_lane([5.0; 2], [15.0; 2], [60.0, 140.0]);
    let leaving_at = |x: f32| [[0.0, 0.0], [30.0, 20.0], [x, 20.0], [x, 0.0], [205.0, 0.0]];
    assert_eq!(story(plain(), 0, &leaving_at(70.0)), "gate 0, gate 4, gate 1, gate 2, gate 3, lap, finish");
    assert_eq!(story(plain(), 0, &leaving_at(100.0)), "gate 0, gate 4, missed_gate 5");
    let joining_late = [[90.0, 0.0], [90.0, 20.0], [170.0, 20.0], [200.0, 0.0], [205.0, 0.0]];
    assert_eq!(story(plain(), 0, &joining_late), "gate 0, gate 1, missed_gate 2");
}

#[test]
fn each_road_keeps_to_its_own_finish_line() {
    let lane = road(&[[-50.0, 30.0], [-50.0, -30.0], [50.0, -30.0], [50.0, 30.0]], 5.0);
    let by_the_lane = [[-50.0, -30.0], [50.0, -30.0], [50.0, 60.0]];
    let by_the_road = [[-50.0, 0.0], [50.0, 0.0], [50.0, 60.0]];
    for (line_at, path, told) in
        [(10.0, by_the_lane, "gate 4, lap, gate 5, gate 1"), (-10.0, by_the_road, "gate 0, lap, gate 1")]
    {
        let mut gates = square_gates();
        gates[0] = across(0.0, -35.0, 10.0);
        let lane_gates = [across(line_at, -35.0, 10.0).finish(), across(30.0, -35.0, -25.0)];
        let branches = [Branch::new(3, 1, &lane_gates).road(&lane)];
        let track = build(Layout::circuit().gates(&gates).road(&square_road()).branches(&branches));
        let mut scene = Scene::new(track, Rules::laps(3), &[1.0]);
        scene.drive(310, &[1.0]);
        scene.events.clear();
        scene.visit(&path);
        assert_eq!(scene.gate_story(), told);
    }
}

#[test]
fn no_skip_goes_from_a_finish_line_round_to_a_finish_line() {
    let gates = [gate_at(0.0), gate_at(100.0).optional(), gate_at(300.0), gate_at(320.0)];
    let lane = road(&[[-50.0, 50.0], [-80.0, 50.0], [-80.0, -30.0], [50.0, -30.0], [50.0, 30.0]], 5.0);
    let lane_gates = [across(0.0, -35.0, -25.0).finish()];
    let branches = [Branch::new(2, 1, &lane_gates).road(&lane)];
    let track = build(Layout::circuit().gates(&gates).road(&square_road()).branches(&branches));
    let mut scene = Scene::new(track, Rules::laps(3).max_skip(1), &[-5.0]);
    let circling = [[5.0, 0.0], [5.0, -17.0], [-5.0, -17.0], [-5.0, -30.0], [5.0, -30.0]];
    scene.visit(&circling);
    assert_eq!((scene.gate_story().as_str(), scene.standing(A).laps), ("gate 0, gate 4", 0));

    scene.visit(&[
        [50.0, -30.0],
        [50.0, 100.0],
        [-50.0, 100.0],
        [-50.0, 45.0],
        [-80.0, 45.0],
        [-80.0, -30.0],
    ]);
    scene.visit(&[[5.0, -30.0]]);
    scene.visit(&circling[1..]);
    assert!(scene.gate_story().starts_with("gate 1, gate 2, gate 4, lap"));
    assert_eq!(scene.standing(A).laps, 1);
}

#[test]
fn after_a_clipped_gate_the_due_gate_follows_the_road_that_the_racer_is_on() {
    let mut scene = Scene::new(with_lane([5.0; 2], [-5.0, 15.0], [60.0, 140.0]), Rules::laps(1), &[-5.0]);
    for (to, due) in [([70.0, 0.0], 1), ([70.0, 20.0], 5), ([100.0, 20.0], 5), ([100.0, 0.0], 5)] {
        scene.visit(&[to]);
        assert_eq!(scene.standing(A).due_gate, Some(due), "at {to:?}");
    }
}

#[test]
fn after_a_clipped_gate_a_missed_one_can_still_be_made_good() {
    let round_gate_1 = [[70.0, 0.0], [70.0, -8.0], [100.0, -8.0], [70.0, -8.0], [70.0, 0.0], [205.0, 0.0]];
    assert_eq!(
        story(with_lane([5.0; 2], [-5.0, 15.0], [60.0, 140.0]), 0, &round_gate_1),
        "gate 0, gate 4, missed_gate 1, gate 1, gate 2, gate 3, lap, finish"
    );
    let round_gate_4 = [[0.0, 0.0], [30.0, 20.0], [90.0, 20.0], [90.0, 28.0], [115.0, 28.0], [90.0, 28.0]];
    let back_in_lane = [[90.0, 20.0], [170.0, 20.0], [200.0, 0.0], [205.0, 0.0]];
    assert_eq!(
        story(
            with_lane([25.0, 5.0], [15.0; 2], [100.0, 140.0]),
            0,
            &[&round_gate_4[..], &back_in_lane].concat()
        ),
        "gate 0, gate 1, missed_gate 4, gate 4, gate 5, gate 3, lap, finish"
    );
}

#[test]
fn one_move_can_clip_a_gate_of_the_other_road_and_take_its_own() {
    let mut scene = Scene::new(with_lane([5.0; 2], [-5.0, 15.0], [60.0, 140.0]), Rules::laps(1), &[-5.0]);
    scene.jump([205.0, 0.0]);
    assert_eq!(scene.gate_story(), "gate 0, gate 4, gate 1, gate 2, gate 3, lap, finish");
}

#[test]
fn a_loop_between_two_gates_at_the_line_is_no_lap_of_progress() {
    let gates = [gate_at(0.0), gate_at(0.0), gate_at(200.0)];
    let loop_gates = [across(20.0, -30.0, -20.0), across(-20.0, -30.0, -20.0), across(-10.0, -15.0, -5.0)];
    let branches = [Branch::new(0, 1, &loop_gates)];
    let track = build(Layout::circuit().gates(&gates).road(&square_road()).branches(&branches));
    (3..6).for_each(|gate| assert_near(track.gate_distance(gate).unwrap().into(), 0.0, 1e-3));
}

#[test]
fn a_racer_can_enter_before_a_gate_of_a_branch() {
    let mut scene = Scene::new(with_lane([5.0; 2], [15.0; 2], [60.0, 140.0]), Rules::laps(1), &[]);
    scene.join(0.0, Entry::new().before_gate(5));
    assert_eq!(scene.standing(A).due_gate, Some(5));
}

#[test]
fn running_wide_through_a_later_gate_of_a_branch_is_no_miss() {
    let track = with_lane([5.0; 2], [15.0, 6.0], [60.0, 100.0]);
    let wide = [[90.0, 0.0], [90.0, 8.0], [110.0, 8.0], [110.0, 0.0], [205.0, 0.0]];
    assert_eq!(story(track, 0, &wide), "gate 0, gate 1, gate 2, gate 3, lap, finish");
}

#[test]
fn a_branch_gate_that_was_given_up_has_to_be_taken_again() {
    let lane = road(&[[-50.0, 50.0], [-80.0, 50.0], [-80.0, -30.0], [50.0, -30.0], [50.0, 50.0]], 5.0);
    let lane_gates = [across(0.0, -35.0, -25.0).finish()];
    let branches = [Branch::new(3, 1, &lane_gates).road(&lane)];
    let track = build(Layout::circuit().gates(&square_gates()).road(&square_road()).branches(&branches));
    let mut scene = Scene::new(track, Rules::laps(3), &[-5.0]);
    scene.drive(310, &[1.0]);
    scene.visit(&[
        [-80.0, 45.0],
        [-80.0, -30.0],
        [5.0, -30.0],
        [-5.0, -30.0],
        [-5.0, -40.0],
        [5.0, -40.0],
        [30.0, -30.0],
    ]);
    assert!(scene.standing(A).progress <= 400.0, "{:?}", scene.standing(A));
}
