use chicane::{Branch, Obstacle, Pickup, Pose, Waypoint};

use super::*;

#[track_caller]
fn refused(layout: Layout, message: &str) {
    assert_eq!(layout.build(vec![0; layout.words()]).unwrap_err().to_string(), message);
}

#[test]
fn a_bad_gate_is_named() {
    let road = square_road();
    let with = |index: usize, gate: Gate, message| {
        let mut gates = square_gates();
        gates[index] = gate;
        refused(Layout::circuit().gates(&gates).road(&road), message);
    };
    let [line, second, ..] = square_gates();
    with(1, Gate::new([5.0, 5.0], [5.0, 5.0]), "gate 1 has no length: its ends are one point");
    with(2, Gate::new([5.0, f32::NAN], [5.0, 5.0]), "gate 2 has a value out of range in `a`");
    with(1, second.height(4.0, 3.0), "gate 1 has a value out of range in `height`");
    with(1, second.forward([2.0, 0.0]), "gate 1 has no direction: state which way it faces");
    with(1, Gate::new([53.0, 40.0], [53.0, 60.0]), "gate 1 has no direction: state which way it faces");
    with(1, second.finish(), "gate 1 is marked as the finish, but is on no branch that passes the line");
    with(0, line.optional(), "gate 0 is a start or finish line, and cannot be optional");
    with(
        3,
        Gate::new([40.0, 20.0], [60.0, 20.0]),
        "gate 3 is out of order: the road does not pass it between its neighbours",
    );
}

#[test]
fn a_course_needs_enough_to_go_by() {
    let gates = square_gates();
    refused(Layout::circuit(), "the track has no gates, no road and no route");
    refused(Layout::circuit().gates(&gates[..2]), "the track needs at least 3 required gates");
    refused(
        Layout::circuit().gates(&[gates[0], gates[1].optional()]).road(&square_road()),
        "the track needs at least 2 required gates",
    );
    let straight = road(&[[-20.0, 0.0], [20.0, 0.0]], 5.0);
    refused(
        Layout::open_course().gates(&[gates[0]; 2]).road(&straight),
        "gate 1 is out of order: the road does not pass it between its neighbours",
    );
    let thread = road(&[[100.0, 100.0], [200.0, 200.0]], 1e-9);
    refused(Layout::open_course().road(&thread), "the track has a value out of range in `width`");
    let there_and_back = road(&[[0.0, 0.0], [9.0, 0.0], [9.0, 0.0], [0.0, 0.0]], 1.0);
    refused(
        Layout::circuit().road(&there_and_back),
        "the track needs at least 3 points, apart from each other",
    );
    refused(
        Layout::open_course().routes(&[&[Waypoint::new([1.0, 1.0])]]),
        "route 0 needs at least 2 points, apart from each other",
    );
    refused(Layout::circuit().gates(&vec![gates[0]; 4097]), "the track has more than 4096 gates");
    assert!(Track::circuit_of_beams(0).is_err() && Track::open_course_of_beams(4097).is_err());
}

#[test]
fn a_bad_branch_is_named() {
    let (gates, across) = (square_gates(), Gate::new([0.0, 55.0], [0.0, 65.0]));
    let with = |branch, message| refused(Layout::circuit().gates(&gates).branches(&[branch]), message);
    let (plain, optional, finish) = ([across], [across.optional()], [across.finish()]);
    with(
        Branch::new(1, 4, &plain),
        "branch 0 must lead from one stated gate of the main course to a later one",
    );
    with(Branch::new(1, 3, &optional), "branch 0 needs a required gate");
    with(Branch::new(3, 1, &plain), "branch 0 passes the finish line: mark one of its gates as the finish");
    with(
        Branch::new(1, 3, &finish),
        "gate 0 of branch 0 is marked as the finish, but is on no branch that passes the line",
    );
}

#[test]
fn a_bad_number_is_named() {
    let gates = square_gates();
    let layout = Layout::circuit().gates(&gates);
    refused(layout.road(&road(&[[0.0, 0.0]], -1.0)), "road point 0 has a value out of range in `left`");
    refused(
        layout.routes(&[&[Waypoint::new([0.0, 0.0]).speed(-1.0)]]),
        "waypoint 0 of route 0 has a value out of range in `speed`",
    );
    refused(
        layout.pickups(&[Pickup::new([0.0, 0.0], 1.0).freeze(-1.0)]),
        "pickup 0 has a value out of range in `freeze`",
    );
    refused(
        layout.obstacles(&[Obstacle::new([1e30, 0.0], 1.0)]),
        "obstacle 0 has a value out of range in `at`",
    );
    refused(
        layout.grid(&[Pose::new([0.0, 0.0], [0.0, 0.0])]),
        "grid slot 0 has no direction: state which way it faces",
    );
    refused(layout.width(0.0), "the track has a value out of range in `width`");
}

#[test]
fn short_storage_is_refused_and_left_alone() {
    let gates = square_gates();
    let layout = Layout::circuit().gates(&gates);
    let mut storage = vec![7; layout.words() - 1];
    let error = layout.build(&mut storage).unwrap_err();
    assert_eq!(error.fault, chicane::TrackFault::StorageTooSmall(layout.words()));
    assert!(storage.iter().all(|&word| word == 7));
}
