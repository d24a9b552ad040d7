use chicane::{Branch, Pose};

use super::*;

#[test]
fn gates_face_the_way_the_road_runs_whichever_end_is_first() {
    let swapped = square_gates().map(|gate| Gate::new(gate.b, gate.a));
    let [written, swapped] =
        [square_gates(), swapped].map(|gates| build(Layout::circuit().gates(&gates).road(&square_road())));
    for track in [&written, &swapped] {
        let forward: Vec<_> = track.gates().map(|gate| gate.forward.unwrap()).collect();
        assert_eq!(forward, [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]]);
    }
    assert_eq!(written.gate(0).unwrap().a, [0.0, -10.0]);
    assert_eq!(written.id(), swapped.id());
}

#[test]
fn a_stated_forward_wins() {
    let mut gates = square_gates();
    gates[1] = gates[1].forward([1.0, -3.0]);
    assert_eq!(
        build(Layout::circuit().gates(&gates).road(&square_road())).gate(1).unwrap().forward,
        Some([0.0, -1.0])
    );
}

#[test]
fn the_road_need_not_begin_at_gate_0() {
    for shift in 0..5 {
        let mut road = square_road();
        road.rotate_left(shift);
        road.push(road[0]);
        let track = build(Layout::circuit().gates(&square_gates()).road(&road));
        assert_near(&distances(&track), &[0.0, 100.0, 200.0, 300.0]);
        assert_near(&[track.length(), track.locate([-10.0, 3.0]).distance()], &[400.0, 390.0]);
        assert_near(&track.section(-430.0).at, &[-30.0, 0.0]);
        assert_eq!(track.road().len(), 5);
    }
}

#[test]
fn a_gate_that_spans_two_stretches_takes_the_one_that_keeps_the_order() {
    let road = road(&[[0.0, 0.0], [100.0, 0.0], [100.0, 12.0], [-50.0, 12.0], [-50.0, 0.0]], 5.0);
    let across_both = Gate::new([50.0, -5.0], [50.0, 29.0]);
    let (line, apex) = (Gate::new([0.0, -5.0], [0.0, 5.0]), Gate::new([95.0, 6.0], [105.0, 6.0]));
    assert_near(
        &distances(&build(Layout::circuit().gates(&[line, across_both, apex]).road(&road))),
        &[0.0, 50.0, 106.0],
    );
    assert_near(
        &distances(&build(Layout::circuit().gates(&[line, apex, across_both]).road(&road))),
        &[0.0, 106.0, 162.0],
    );
}

#[test]
fn a_gate_beside_the_centre_line_is_abreast_of_its_middle() {
    let gates = [
        Gate::new([-5.0, -9.0], [-5.0, 9.0]),
        Gate::new([30.0, 2.0], [30.0, 8.0]),
        Gate::new([110.0, -9.0], [110.0, 9.0]),
    ];
    let track = build(Layout::open_course().gates(&gates).road(&road(&[[0.0, 0.0], [100.0, 0.0]], 9.0)));
    assert_near(&distances(&track), &[0.0, 35.0, 115.0]);
    assert_eq!(track.length(), 115.0);
}

#[test]
fn a_spot_moves_without_jumps_inside_and_outside_a_corner() {
    let track = build(Layout::circuit().gates(&square_gates()).road(&square_road()));
    for radius in [42.0, 58.0, 90.0] {
        let at = |step: u16| f32::from(step).mul_add(0.005, -1.5).sin_cos();
        let point = |step| [radius * at(step).1, 50.0 + radius * at(step).0];
        let mut spot = track.locate(point(0));
        for step in 1..1200 {
            let next = track.follow(spot, point(step));
            assert!((0.0..1.5).contains(&(next.distance() - spot.distance())), "{spot:?} to {next:?}");
            spot = next;
        }
        assert!(spot.distance() > 380.0);
    }
}

#[test]
fn a_spot_keeps_to_its_leg_of_a_hairpin() {
    let road = road(&[[0.0, 0.0], [100.0, 0.0], [100.0, 12.0], [-50.0, 12.0], [-50.0, 0.0]], 5.0);
    let track = build(Layout::circuit().road(&road));
    let spot = track.follow(track.locate([40.0, 0.0]), [40.0, 11.0]);
    assert_eq!((spot.distance(), spot.offset(), spot.is_on_road()), (40.0, 11.0, false));
    assert_eq!(track.follow(spot, [f32::NAN, 0.0]), spot);
}

#[test]
fn a_branch_agrees_with_the_main_road_at_its_ends_and_at_the_line() {
    let across = [Gate::new([0.0, 55.0], [0.0, 65.0])];
    let across_road = road(&[[50.0, 50.0], [50.0, 60.0], [-50.0, 60.0], [-50.0, 50.0]], 5.0);
    let pit = [Gate::new([0.0, -25.0], [0.0, -15.0]).finish(), Gate::new([20.0, -25.0], [20.0, -15.0])];
    let pit_road = road(&[[-50.0, 10.0], [-50.0, -20.0], [0.0, -20.0], [50.0, -20.0], [50.0, 30.0]], 5.0);
    let branches = [Branch::new(1, 3, &across).road(&across_road), Branch::new(3, 1, &pit).road(&pit_road)];
    let track = build(Layout::circuit().gates(&square_gates()).road(&square_road()).branches(&branches));

    assert_near(&distances(&track), &[0.0, 100.0, 200.0, 300.0, 200.0, 0.0, 16.0]);
    let pit = track.branch(1).unwrap();
    assert_eq!((pit.from(), pit.to(), pit.gate_indices(), pit.distances()), (3, 1, 5..7, 340.0..480.0));
    assert_near(&pit.section(16.0).at, &[20.0, -20.0]);
    assert_near(&[track.locate([-24.0, 60.0]).distance()], &[240.0]);
}

#[test]
fn the_grid_goes_on_behind_the_stated_slots_for_half_a_lap() {
    let stated = [Pose::new([-10.0, 1.0], [3.0, 0.0])];
    let track = build(Layout::circuit().gates(&square_gates()).road(&square_road()).grid(&stated));
    let slots: Vec<_> = (0..).map_while(|slot| track.grid_slot(slot, 4.0)).collect();
    assert_near(
        slots[..3].iter().map(|slot| slot.at).collect::<Vec<_>>().as_flattened(),
        &[-10.0, 1.0, -15.0, -3.0, -20.0, 3.0],
    );
    assert_eq!(slots[0].facing, [1.0, 0.0]);
    assert_eq!(slots.len(), 38);
    assert!(slots.iter().all(|slot| track.locate(slot.at).is_on_road()));
}
