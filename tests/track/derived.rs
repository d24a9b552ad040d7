use chicane::Waypoint;

use super::*;

/// A figure of eight with rounded lobes, from exact arithmetic.
fn eight() -> Vec<RoadPoint> {
    let lobe = [
        [60.0, 60.0],
        [150.0, 150.0],
        [250.0, 170.0],
        [330.0, 100.0],
        [350.0, 0.0],
        [330.0, -100.0],
        [250.0, -170.0],
        [150.0, -150.0],
    ];
    let points: Vec<_> = lobe.into_iter().chain(lobe.map(|[x, y]| [-x, y])).collect();
    road(&points, 6.0)
}

fn paperclip() -> Vec<RoadPoint> {
    road(&[[0.0, 0.0], [400.0, 0.0], [400.0, 30.0], [-400.0, 30.0], [-400.0, 0.0]], 6.0)
}

#[test]
fn derived_gates_reach_well_past_the_edge_and_never_to_another_stretch() {
    let ring: Vec<_> =
        (0..60).map(|step| (step as f32 * 0.1047).sin_cos()).map(|(y, x)| [40.0 * x, 40.0 * y]).collect();
    for road in [eight(), paperclip(), road(&ring, 6.0)] {
        let track = build(Layout::circuit().road(&road));
        for (index, gate) in track.gates().enumerate() {
            let distance = track.gate_distance(index).unwrap();
            let centre = track.locate(track.section(distance).at);
            for (end, side) in [(gate.a, 1.0), (gate.b, -1.0)] {
                assert!(side * track.follow(centre, end).offset() > 18.0, "gate {index} is short");
            }
            for step in 0..=200u8 {
                let along =
                    |axis: usize| gate.a[axis] + (gate.b[axis] - gate.a[axis]) * f32::from(step) / 200.0;
                let spot = track.locate([along(0), along(1)]);
                let apart = (spot.distance() - distance).abs();
                let is_own = apart.min(track.length() - apart) < 12.0;
                assert!(is_own || !spot.is_on_road(), "gate {index} reaches another stretch");
            }
            let next = track.gate((index + 1) % track.gate_count()).unwrap();
            assert_eq!(chicane::crossing(gate.a, gate.b, next.a, next.b, 0.0), None);
        }
    }
}

#[test]
fn derived_gates_stated_again_give_the_same_track() {
    let road = eight();
    for layout in [Layout::circuit().road(&road), Layout::open_course().road(&road)] {
        let derived = build(layout);
        let stated = build(layout.gates(&derived.gates().collect::<Vec<_>>()));
        assert_eq!((stated.id(), distances(&stated)), (derived.id(), distances(&derived)));
    }
}

#[test]
fn an_open_road_has_a_gate_at_each_end_and_a_grid_before_it() {
    let track = build(Layout::open_course().road(&road(&[[0.0, 0.0], [700.0, 0.0]], 5.0)));
    assert_near(&distances(&track), &[0.0, 100.0, 200.0, 300.0, 400.0, 500.0, 600.0, 700.0]);
    assert_near(&[track.locate(track.grid_slot(1, 4.0).unwrap().at).distance()], &[-10.0]);
}

#[test]
fn a_road_from_gates_crosses_each_squarely() {
    let mut gates = square_gates();
    gates[1] = Gate::new([42.0, 44.0], [58.0, 56.0]);
    let track = build(Layout::circuit().gates(&gates));
    for (index, gate) in track.gates().enumerate() {
        let section = track.section(track.gate_distance(index).unwrap());
        assert_near(&section.direction, &gate.forward.unwrap());
        assert_near(&[section.left, section.right], &[10.0, 10.0]);
    }
    assert!(track.road_is_derived());
}

#[test]
fn a_road_from_a_route_is_as_wide_as_the_gates_or_the_radii() {
    let route = [[0.0, 4.0], [46.0, 4.0], [46.0, 96.0], [-46.0, 96.0], [-46.0, 4.0]]
        .map(|at| Waypoint::new(at).radius(3.0));
    let routes = [&route[..]];
    let widths = |layout| build(layout).road().map(|point| [point.left, point.right]).collect::<Vec<_>>();
    assert_eq!(widths(Layout::circuit().routes(&routes)), [[3.0, 3.0]; 5]);
    assert_eq!(widths(Layout::circuit().routes(&routes).width(9.0)), [[4.5, 4.5]; 5]);
    assert_eq!(widths(Layout::circuit().routes(&routes).gates(&square_gates())), [[6.0, 14.0]; 5]);
}

/// Saves name their track by its id. If this fails, users' saves no longer open.
#[test]
fn what_is_derived_never_changes() {
    let route: Vec<_> = eight().iter().map(|point| Waypoint::new(point.at)).collect();
    let ids = [
        build(Layout::circuit().road(&eight())).id(),
        build(Layout::open_course().road(&paperclip())).id(),
        build(Layout::circuit().gates(&square_gates())).id(),
        build(Layout::circuit().routes(&[&route])).id(),
        Track::circuit_of_beams(3).unwrap().id(),
    ];
    let pinned = [
        6163646075985684351,
        12674443645303809234,
        3631321993286381853,
        14214742494348152523,
        11467831027117241496,
    ];
    assert_eq!(ids, pinned);
}
