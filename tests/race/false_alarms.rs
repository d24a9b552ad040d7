//! Odd races that the referee gets right, and that the checker has to let pass.

use chicane::*;

use crate::branches::with_lane;
use crate::scene::*;

/// Steps through `ticks`, with a checker that begins at the tick `watched_from`.
fn race<const N: usize>(
    track: &Owned,
    rules: Rules,
    ticks: &[[[f32; 2]; N]],
    watched_from: usize,
) -> Race<N> {
    let (mut race, mut checker) = (Race::new(track, rules).unwrap(), Checker::new(track, rules));
    ticks[0].iter().for_each(|&at| _ = race.enter(track, at).unwrap());
    for (tick, positions) in ticks.iter().enumerate().skip(1) {
        match tick < watched_from {
            true => race.step(track, positions, |_| {}).unwrap(),
            false => checker.step(&mut race, track, positions, |_| {}).unwrap(),
        }
    }
    race
}

fn lone(track: &Owned, rules: Rules, path: &[[f32; 2]], watched_from: usize) -> Standing {
    let ticks: Vec<_> = path.iter().map(|&at| [at]).collect();
    race(track, rules, &ticks, watched_from).standing(A).unwrap()
}

#[test]
fn one_move_may_take_both_gates_of_a_circuit_or_give_them_up() {
    let track = square_with(&[gate_at(0.0), gate_at(20.0)]);
    let there_and_back = [[-5.0, 0.0], [25.0, 0.0], [-5.0, 0.0]];
    let progress = [2, 3].map(|ticks| lone(&track, Rules::practice(), &there_and_back[..ticks], 0).progress);
    assert_eq!(progress, [25.0, -5.0]);
}

#[test]
fn a_racer_first_seen_after_changing_roads_may_change_back() {
    let track = with_lane([5.0; 2], [-5.0, 15.0], [60.0, 140.0]);
    let back_to_lane = [[-5.0, 0.0], [70.0, 0.0], [70.0, 20.0], [170.0, 20.0], [205.0, 0.0]];
    assert_eq!(lone(&track, Rules::laps(1), &back_to_lane, 2).status, Status::Finished);

    let track = with_lane([25.0, 5.0], [15.0; 2], [100.0, 140.0]);
    let back_to_road = [[-5.0, 0.0], [5.0, 0.0], [30.0, 20.0], [90.0, 20.0], [90.0, 0.0], [205.0, 0.0]];
    assert_eq!(lone(&track, Rules::laps(1), &back_to_road, 4).status, Status::Finished);
}

#[test]
fn a_racer_that_skipped_into_a_branch_may_change_to_the_main_road() {
    let track = with_lane([5.0; 2], [15.0; 2], [60.0, 70.0]);
    let round_the_start = [[-5.0, 10.0], [30.0, 20.0], [65.0, 20.0], [65.0, 0.0], [79.0, 0.0]];
    assert_near(lone(&track, Rules::laps(1).max_skip(1), &round_the_start, 0).progress, 79.0, 1e-3);
}

#[test]
fn a_racer_may_skip_from_one_branch_into_the_next() {
    let gates = [0.0, 50.0, 100.0, 200.0].map(|x| Gate::new([x, -5.0], [x, 5.0]));
    let [first, second] = [50.0, 150.0].map(|x| [Gate::new([x, 15.0], [x, 25.0])]);
    let branches = [Branch::new(0, 2, &first), Branch::new(2, 3, &second)];
    let main = road(&[[-20.0, 0.0], [220.0, 0.0]], 5.0);
    let track = build(Layout::open_course().gates(&gates).road(&main).branches(&branches));
    let path =
        [[-5.0, 0.0], [5.0, 0.0], [40.0, 20.0], [60.0, 20.0], [160.0, 20.0], [195.0, 0.0], [205.0, 0.0]];
    assert_eq!(lone(&track, Rules::laps(1).max_skip(1), &path, 0).status, Status::Finished);
}

#[test]
fn a_dead_heat_may_straddle_the_end_of_a_tick() {
    let ticks =
        [[[-1.0, 0.0], [-1.0, 5.0]], [[100.0f32.next_down(), 0.0], [100.0, 5.0]], [[1e6, 0.0], [100.0, 5.0]]];
    let race = race(&sprint(), Rules::laps(1), &ticks, 0);
    assert_eq!(race.timing(A).unwrap().time, race.timing(B).unwrap().time);
    assert_eq!(race.order().collect::<Vec<_>>(), [B, A]);
}

#[test]
fn one_move_may_run_through_a_branch_and_over_the_gate_that_it_leads_to() {
    let gates = [0.0, 100.0].map(|x| Gate::new([x, -30.0], [x, 30.0]));
    let lane_gates = [Gate::new([50.0, 10.0], [50.0, 30.0]), Gate::new([110.0, 10.0], [110.0, 30.0])];
    let lane =
        road(&[[0.0, 0.0], [20.0, 20.0], [120.0, 20.0], [120.0, 50.0], [90.0, 50.0], [90.0, 0.0]], 5.0);
    let (main, branches) =
        (road(&[[-20.0, 0.0], [120.0, 0.0]], 5.0), [Branch::new(0, 1, &lane_gates).road(&lane)]);
    let track = build(Layout::open_course().gates(&gates).road(&main).branches(&branches));
    let standing = lone(&track, Rules::laps(1), &[[-5.0, 0.0], [20.0, 0.0], [20.0, 6.0], [115.0, 25.0]], 0);
    assert_eq!(standing.status, Status::Finished);
}

#[test]
fn a_racer_may_pass_by_the_optional_gate_at_which_two_branches_meet() {
    let gate = |x: f32, y: f32| Gate::new([x, y - 5.0], [x, y + 5.0]);
    let mut gates = [0.0, 100.0, 150.0, 200.0, 280.0, 400.0, 500.0].map(|x| gate(x, 0.0));
    gates[3].optional = true;
    let (first, second) = ([gate(150.0, 20.0)], [gate(320.0, 20.0)]);
    let branches = [Branch::new(1, 3, &first), Branch::new(3, 5, &second)];
    let track = build(Layout::open_course().gates(&gates).branches(&branches));
    let corners = [[-5.0, 0.0], [105.0, 0.0], [150.0, 20.0], [320.0, 20.0], [395.0, 0.0], [505.0, 0.0]];
    let along =
        |ends: &[[f32; 2]], step: u8| glam::Vec2::from(ends[0]).lerp(ends[1].into(), f32::from(step) / 100.0);
    let path: Vec<_> =
        corners.windows(2).flat_map(|ends| (0..100).map(|step| along(ends, step).into())).collect();
    assert_eq!(lone(&track, Rules::laps(1), &path, 0).status, Status::Finished);
}
