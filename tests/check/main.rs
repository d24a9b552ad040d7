//! Each kind of finding, on a good track that is spoiled in one way.

use chicane::{
    Branch, Concern, Finding, Gate, Handling, Layout, Obstacle, Pose, RoadPoint, Severity, Track, Waypoint,
    check_track,
};

const CORNERS: [[f32; 2]; 4] = [[100.0, 0.0], [100.0, 40.0], [-100.0, 40.0], [-100.0, 0.0]];

/// A rectangle 480 round and 10 wide, with a gate on each side.
struct Sketch {
    road: Vec<RoadPoint>,
    gates: Vec<Gate>,
    route: Vec<Waypoint>,
    obstacles: Vec<Obstacle>,
    grid: Vec<Pose>,
}

impl Sketch {
    fn new() -> Self {
        Self {
            road: CORNERS.map(|at| RoadPoint::new(at, 5.0, 5.0)).to_vec(),
            gates: vec![
                Gate::new([0.0, -5.0], [0.0, 5.0]),
                Gate::new([95.0, 20.0], [105.0, 20.0]),
                Gate::new([0.0, 35.0], [0.0, 45.0]),
                Gate::new([-105.0, 20.0], [-95.0, 20.0]),
            ],
            route: CORNERS.map(Waypoint::new).to_vec(),
            obstacles: vec![Obstacle::new([50.0, -3.0], 1.0)],
            grid: vec![Pose::new([-5.0, 2.0], [1.0, 0.0]), Pose::new([-7.0, -2.0], [1.0, 0.0])],
        }
    }

    /// All but shortcuts, which every track with a bend has.
    fn findings(&self) -> Vec<Finding> {
        let mut findings = self.with_shortcuts();
        findings.retain(|finding| !matches!(finding.concern, Concern::Shortcut { .. }));
        findings
    }

    fn with_shortcuts(&self) -> Vec<Finding> {
        let routes = [&self.route[..]];
        let layout =
            Layout::circuit().road(&self.road).gates(&self.gates).obstacles(&self.obstacles).grid(&self.grid);
        findings(layout.routes(&routes[..usize::from(!self.route.is_empty())]), Handling::sport())
    }
}

fn findings(layout: Layout, handling: Handling) -> Vec<Finding> {
    let mut findings = Vec::new();
    check_track(&layout.build(vec![0; layout.words()]).unwrap(), &handling, |it| findings.push(it)).unwrap();
    findings
}

fn spoiled(spoil: impl FnOnce(&mut Sketch)) -> Vec<String> {
    let mut sketch = Sketch::new();
    spoil(&mut sketch);
    sketch.findings().iter().map(Finding::to_string).collect()
}

fn names(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| finding.concern.name()).collect()
}

#[test]
fn a_good_track_has_nothing_wrong() {
    assert_eq!(Sketch::new().findings(), []);
    assert_eq!(spoiled(|it| it.gates.clear()), [""; 0]);
    check_track(&Track::circuit_of_beams(3).unwrap(), &Handling::kart(), |it| panic!("{it}")).unwrap();
}

#[test]
fn a_bad_handling_is_refused() {
    let error = check_track(&Track::circuit_of_beams(1).unwrap(), &Handling::kart().grip(f32::NAN), drop);
    assert_eq!(error.unwrap_err().field, "grip");
}

#[test]
fn a_required_gate_must_span_the_road() {
    assert_eq!(
        spoiled(|it| it.gates[2].b = [0.0, 42.0]),
        ["fault at (0, 42.0): gate 2 does not span the road: it ends 3.00 short of the edge"]
    );
    assert_eq!(spoiled(|it| it.gates[2] = Gate::new([0.0, 35.0], [0.0, 42.0]).optional()), [""; 0]);
    assert_eq!(spoiled(|it| it.gates[2] = Gate::new([-6.0, 35.0], [6.0, 45.0])), [""; 0]);
}

#[test]
fn a_gate_may_reach_another_stretch_only_on_another_level() {
    assert_eq!(
        spoiled(|it| it.gates[0] = Gate::new([20.0, -5.0], [20.0, 37.0])),
        ["risk at (20.0, 37.0): gate 0 reaches another stretch, 200 along the road"]
    );
    let bridged = spoiled(|it| {
        it.gates[0] = Gate::new([20.0, -5.0], [20.0, 37.0]).height(-1.0, 3.0);
        it.road[1..3].iter_mut().for_each(|point| point.z = 8.0);
    });
    assert_eq!(bridged, [""; 0]);
}

#[test]
fn neighbours_may_touch_but_not_cross() {
    assert_eq!(
        spoiled(|it| it.gates.insert(1, Gate::new([-2.0, -5.0], [6.0, 5.0]))),
        ["fault at (0, -2.50): gate 0 crosses gate 1, so a racer can meet them in the wrong order"]
    );
    assert_eq!(spoiled(|it| it.gates.insert(1, Gate::new([0.0, -5.0], [6.0, 5.0]))), [""; 0]);
}

#[test]
fn a_gate_needs_a_clear_direction() {
    let mut sketch = Sketch::new();
    sketch.gates[2] = Gate::new([-30.0, 35.0], [30.0, 45.0]);
    assert_eq!(names(&sketch.findings()), ["unclear_gate"]);
    sketch.gates[2] = Gate::new([0.0, 35.0], [0.0, 45.0]).forward([1.0, 0.0]);
    assert_eq!(names(&sketch.findings()), ["backward_gate", "route_misses_gate"]);

    // With gates alone, the neighbours are all that there is to go by.
    let mut gates = Sketch::new().gates;
    gates[2] = Gate::new([-5.0, 39.5], [5.0, 40.5]);
    let found = findings(Layout::circuit().gates(&gates), Handling::sport());
    assert!(matches!(found[0].concern, Concern::UnclearGate { gate: 2, .. }), "{found:?}");
}

#[test]
fn large_coordinates_are_reported_once() {
    let at = |shift: f32| {
        let gates = [0.0, 100.0, 200.0].map(|x| Gate::new([shift + x, -8.0], [shift + x, 8.0]));
        let found = findings(Layout::open_course().gates(&gates), Handling::sport());
        found.iter().map(|finding| (finding.concern.name(), finding.severity)).collect::<Vec<_>>()
    };
    assert_eq!(at(1e5), []);
    assert_eq!(at(5e5), [("coarse_coordinates", Severity::Risk)]);
    assert_eq!(at(5e6), [("coarse_coordinates", Severity::Fault)]);
}

#[test]
fn the_best_shortcuts_come_first_and_a_wall_shuts_one() {
    let mut sketch = Sketch::new();
    sketch.gates =
        vec![sketch.gates[0], Gate::new([60.0, 35.0], [60.0, 45.0]), Gate::new([-20.0, 35.0], [-20.0, 45.0])];
    let cuts = |sketch: &Sketch| -> Vec<_> {
        let cut = |finding: &Finding| match finding.concern {
            Concern::Shortcut { gate, next, gain, .. } => (gate, next, gain.round(), finding.to),
            other => panic!("{other}"),
        };
        sketch.with_shortcuts().iter().map(cut).collect()
    };
    // 220 and 180 by the centre line, less 16 for the inside of two right angles, less the straight way.
    assert_eq!(cuts(&sketch), [(2, 0, 160.0, Some([0.0, 0.0])), (0, 1, 92.0, Some([60.0, 40.0]))]);
    sketch.obstacles.push(Obstacle::new([-80.0, 20.0], 0.0).to([0.0, 20.0]));
    assert_eq!(cuts(&sketch), [(0, 1, 92.0, Some([60.0, 40.0]))]);
}

#[test]
fn the_road_must_be_to_the_vehicles_scale() {
    let gates = [0.0, 100.0].map(|x| Gate::new([x, -8.0], [x, 8.0]));
    let scaled = |factor| findings(Layout::open_course().gates(&gates), Handling::sport().scaled(factor));
    assert_eq!(names(&scaled(16.0)), ["narrow_road"]);
    assert_eq!(names(&scaled(0.05)), ["vast_road"]);
}

#[test]
fn grid_slots_must_be_on_the_road_apart_and_facing_forward() {
    assert_eq!(
        spoiled(|it| it.grid[1].at = [-7.0, -6.0]),
        ["fault at (-7.00, -6.00): grid slot 1 is off the road"]
    );
    assert_eq!(
        spoiled(|it| it.grid[1].at = [-7.0, -4.5]),
        ["risk at (-7.00, -4.50): grid slot 1 is off the road"]
    );
    assert_eq!(
        spoiled(|it| it.grid[1].at = [-7.0, 1.0]),
        ["fault at (-7.00, 1.00): vehicles in grid slots 0 and 1 overlap"]
    );
    assert_eq!(
        spoiled(|it| it.grid[0].facing = [-1.0, 0.0]),
        ["risk at (-5.00, 2.00): grid slot 0 faces against the direction of the road"]
    );
}

#[test]
fn a_bend_must_suit_the_vehicle_and_its_speed() {
    let jink = [[-50.0, 0.0], [-50.0, 4.0]].map(Waypoint::new);
    assert_eq!(
        spoiled(|it| it.route.extend(jink.into_iter().chain([Waypoint::new([0.0, 4.0])]))),
        [
            "risk at (-50.0, 0): waypoint 4 of route 0 is too tight for the vehicle: its bend has a radius of 2.00"
        ]
    );
    // Two corners share the short side, so each has a radius of 20.
    assert_eq!(spoiled(|it| it.route[0].speed = Some(15.0)), [""; 0]);
    assert_eq!(
        spoiled(|it| it.route[0].speed = Some(16.0)),
        ["risk at (100, 0): waypoint 0 of route 0 is too tight for its speed: grip allows 15.5"]
    );
}

#[test]
fn a_route_must_take_each_gate_and_no_obstacle() {
    assert_eq!(spoiled(|it| it.route[1].at = [70.0, 40.0]), ["fault at (100, 20.0): route 0 misses gate 1"]);
    assert_eq!(
        spoiled(|it| it.obstacles.push(Obstacle::new([30.0, 50.0], 0.0).to([30.0, 39.0]))),
        ["risk at (30.0, 40.0): route 0 runs into obstacle 1 after waypoint 1"]
    );
}

#[test]
fn an_obstacle_blocks_a_route_only_at_the_roads_height() {
    // The far side climbs from 0 to 20, so that it is 7 high at the obstacle.
    let is_blocked = |obstacle: Obstacle, route_has_heights: bool| {
        let mut sketch = Sketch::new();
        sketch.road[2].z = 20.0;
        sketch.route[2].z = if route_has_heights { 20.0 } else { 0.0 };
        sketch.obstacles.push(obstacle);
        names(&sketch.findings()).contains(&"blocked_route")
    };
    let (wall, boulder) =
        (Obstacle::new([30.0, 50.0], 0.0).to([30.0, 39.0]), Obstacle::new([30.0, 40.0], 9.0));
    for route_has_heights in [true, false] {
        for obstacle in [wall, boulder] {
            let blocked = [0.0, 5.0, 7.0, 9.0, 12.0].map(|z| is_blocked(obstacle.z(z), route_has_heights));
            assert_eq!(blocked, [false, true, true, true, false], "{obstacle:?}");
        }
    }
}

#[test]
fn a_route_through_a_branch_misses_nothing() {
    let Sketch { road, gates, .. } = Sketch::new();
    let cut = [Gate::new([45.0, 20.0], [55.0, 20.0])];
    let branches = [Branch::new(0, 2, &cut)];
    let missed = |x: f32| {
        let route = [[x, 0.0], [x, 40.0], [-100.0, 40.0], [-100.0, 0.0]].map(Waypoint::new);
        let routes = [&route[..]];
        let layout = Layout::circuit().road(&road).gates(&gates).branches(&branches).routes(&routes);
        names(&findings(layout, Handling::sport())).contains(&"route_misses_gate")
    };
    assert_eq!([100.0, 50.0, 75.0].map(missed), [false, false, true]);
}

#[test]
fn obstacles_must_leave_a_way_through() {
    let with = |obstacles: &[Obstacle]| {
        spoiled(|it| (it.obstacles, it.route) = (obstacles.to_vec(), vec![]))
            .concat()
            .contains("no way through")
    };
    let wall = |from: [f32; 2], to: [f32; 2]| Obstacle::new(from, 0.0).to(to);
    for across in
        [wall([50.0, -6.0], [50.0, 6.0]), wall([-9.0, -6.0], [9.0, 6.0]), wall([94.0, 6.0], [106.0, -6.0])]
    {
        assert!(with(&[across]), "{across:?}");
        assert!(!with(&[across.z(30.0)]), "{across:?}");
    }
    assert!(with(&[-4.0, -2.0, 0.0, 2.0, 4.0].map(|y| Obstacle::new([50.0 + y, y], 0.5))));
    assert!(with(&[wall([50.0, -6.0], [50.0, 4.0])]));
    assert!(!with(&[wall([50.0, -6.0], [50.0, 2.0])]));
    assert!(!with(&[wall([50.0, -6.0], [50.0, 1.0]), wall([60.0, 6.0], [60.0, -1.0])]));
}

#[test]
fn a_gate_must_not_be_far_shorter_than_a_derived_road() {
    let gates = [0.0, 100.0].map(|x| Gate::new([x, -0.3], [x, 0.3]));
    let found = findings(Layout::open_course().gates(&gates).width(10.0), Handling::kart());
    assert_eq!(names(&found), ["short_gate"; 2]);
}
