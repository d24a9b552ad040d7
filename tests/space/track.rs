//! What a road in space tells a host of itself.

use chicane::*;

use crate::roads::{
    LOOP_AT, Vec3, build, circuit, on, point, ring, stunts, with_corkscrew, with_loop, with_wall,
};

fn place(at: [f32; 2], z: f32) -> Vec3 {
    Vec3::new(at[0], at[1], z)
}

#[test]
fn a_point_has_its_distance_offset_and_height_at_any_attitude() {
    for road in stunts().into_iter().chain([ring(90.0), ring(-30.0)]) {
        let sides = road.iter().zip(road.iter().cycle().skip(1));
        let length: f32 = sides.map(|(a, b)| place(a.at, a.z).distance(place(b.at, b.z))).sum();
        for track in [circuit(&road), circuit(&road).reversed()] {
            assert!((track.length() / length - 1.0).abs() < 1e-4);
            let mut followed = track.locate_with_height(track.section(0.0).at, track.section(0.0).z);
            for distance in (1..length as u16).step_by(3).map(f32::from) {
                let at = on(&track, distance, -4.0, 1.5);
                followed = track.follow_with_height(followed, at.truncate(), at.z);
                for spot in [followed, track.locate_with_height(at.truncate(), at.z)] {
                    let error =
                        Vec3::new(spot.distance() - distance, spot.offset() + 4.0, spot.height() - 1.5);
                    assert!(error.abs().max_element() < 0.15, "{spot:?} at {distance}");
                }
            }
        }
    }
}

#[test]
fn a_grid_lies_on_a_bank() {
    let (track, tilt) = (circuit(&ring(35.0)), 35f32.to_radians());
    for slot in (0..6).map(|slot| track.grid_slot(slot, 4.0).unwrap()) {
        let radius = place(slot.at, 0.0).length();
        assert!((slot.z - (radius - 60.0) * tilt.tan()).abs() < 0.02 && slot.z.abs() > 1.0, "{slot:?}");
        assert!(
            (slot.up[2] - tilt.cos()).abs() < 1e-3
                && Vec3::from(slot.up).dot(slot.nose().into()).abs() < 1e-3
        );
    }
}

#[test]
fn a_pose_on_a_plain_hill_has_its_pitch() {
    let road = [(-100.0, 0.0), (100.0, 50.0)].map(|(x, z)| RoadPoint::new([x, 0.0], 6.0, 6.0).z(z));
    let track = build(Layout::open_course().road(&road));
    let slot = track.grid_slot(0, 4.0).unwrap();
    assert_eq!(
        (track.is_in_space(), track.length(), slot.facing, slot.facing_z),
        (false, 200.0, [1.0, 0.0], 0.25)
    );
    assert!(Vec3::from(slot.up).distance(Vec3::new(-1.0, 0.0, 4.0).normalize()) < 1e-6);
}

#[test]
fn a_loop_that_states_no_normal_is_carried_over_the_top() {
    let mut road = with_loop(15.0);
    road.iter_mut().for_each(|point| point.up = None);
    let (track, stated) = (circuit(&road), circuit(&with_loop(15.0)));
    assert!(track.is_in_space());
    for distance in (0..track.length() as u16).map(f32::from) {
        let [carried, meant] = [&track, &stated].map(|track| Vec3::from(track.section(distance).up));
        assert!(carried.dot(meant) > 0.93, "{carried} at {distance}");
    }
}

#[test]
fn a_cliff_and_a_switchback_are_no_roads_in_space() {
    let cliff = [[0.0, 0.0, 9.0], [50.0, 0.0, 9.0], [49.9, 0.0, 0.0], [90.0, 0.0, 0.0]];
    let switchback = [[0.0, 0.0, 0.0], [50.0, 0.0, 20.0], [0.0, 20.0, 40.0], [50.0, 40.0, 60.0]];
    for road in [cliff, switchback] {
        let road = road.map(|[x, y, z]| RoadPoint::new([x, y], 4.0, 4.0).z(z));
        let ends =
            [road[0], road[3]].map(|RoadPoint { at: [x, y], .. }| Gate::new([x, y - 4.0], [x, y + 4.0]));
        assert!(!build(Layout::open_course().road(&road).gates(&ends)).is_in_space());
    }
}

#[test]
fn a_spline_twists_evenly_between_its_knots_and_can_loop() {
    let knots = [0.0, 100.0, 200.0].map(|x| Knot::new([x, 0.0], 6.0, 6.0));
    let track = build(Layout::open_course().spline(&[knots[0], knots[1].up([0.0, -1.0, 1.0]), knots[2]]));
    let bank = |distance: f32| track.section(distance).leftward[2].asin().to_degrees().round();
    assert_eq!([0.0, 100.0, 200.0].map(bank), [0.0, 45.0, 0.0]);
    assert!((bank(50.0) - 22.5).abs() < 1.0);

    let turn = (0..=8).map(|step| (step as f32, (step as f32 * std::f32::consts::FRAC_PI_4).sin_cos()));
    let turn = turn
        .map(|(step, (sine, cosine))| Knot::new([20.0 * sine, 2.0 * step], 6.0, 6.0).z(20.0 - 20.0 * cosine));
    let knots: Vec<_> = [Knot::new([-60.0, 0.0], 6.0, 6.0)]
        .into_iter()
        .chain(turn)
        .chain([Knot::new([60.0, 16.0], 6.0, 6.0)])
        .collect();
    let track = build(Layout::open_course().spline(&knots));
    let top = track.section(0.5 * track.length());
    assert!((top.z - 40.0).abs() < 0.1 && top.up[2] < -0.95, "{top:?}");

    // These need no trigonometry, so they are the same on every target.
    let knots = [
        ([0.0, 0.0], 0.0),
        ([40.0, 4.0], 20.0),
        ([20.0, 8.0], 40.0),
        ([0.0, 12.0], 20.0),
        ([40.0, 16.0], 0.0),
    ];
    let mut knots = knots.map(|(at, z)| Knot::new(at, 6.0, 6.0).z(z));
    knots[2].up = Some([0.0, 0.0, -1.0]);
    assert_eq!(
        build(Layout::open_course().spline(&knots)).id(),
        14_071_573_364_191_093_019,
        "what is derived never changes"
    );
}

#[test]
fn what_a_track_tells_of_itself_builds_it_again() {
    for road in stunts() {
        let track = circuit(&road);
        let (gates, road): (Vec<_>, Vec<_>) = (track.gates().collect(), track.road().collect());
        let again = build(Layout::circuit().road(&road).gates(&gates));
        assert_eq!(again.id(), track.id());
        for gate in 0..gates.len() {
            assert!((again.gate_distance(gate).unwrap() - track.gate_distance(gate).unwrap()).abs() < 0.1);
        }
        assert_eq!(track.clone().reversed().reversed().id(), track.id());
    }
    assert_ne!(circuit(&ring(10.0)).id(), circuit(&ring(11.0)).id());
}

#[test]
fn a_normal_that_makes_no_sense_is_refused() {
    let fault = |up: [f32; 3]| {
        let road =
            [0.0, 50.0, 100.0].map(|y| point(Vec3::Y * y, if y == 50.0 { up.into() } else { Vec3::Z }));
        Layout::open_course().road(&road).build([0; 2048]).unwrap_err().to_string()
    };
    assert_eq!(fault([0.0; 3]), "road point 1 has a value out of range in `up`");
    assert_eq!(fault([f32::NAN, 0.0, 1.0]), "road point 1 has a value out of range in `up`");
    assert!(fault([0.0, 1.0, 0.0]).starts_with("road point 1 has an `up` that points along the road"));

    let knots = [0.0, 50.0, 100.0].map(|y| Knot::new([0.0, y], 6.0, 6.0).up([0.0, 1.0, 0.0]));
    let refusal = Layout::open_course().spline(&knots).build([0; 2048]).unwrap_err().to_string();
    assert!(refusal.starts_with("knot 0 has an `up` that points along the road"), "{refusal}");
}

fn findings(road: &[RoadPoint], handling: &Handling) -> Vec<Finding> {
    let mut findings = Vec::new();
    check_track(&circuit(road), handling, |finding| findings.push(finding)).unwrap();
    findings.retain(|finding| finding.severity > Severity::Note);
    findings
}

#[test]
fn a_check_finds_a_loop_that_the_vehicle_cannot_make() {
    let (car, slow) = (Handling::sport(), Handling::sport().top_speed(14.0));
    for road in [with_loop(15.0), with_wall(85.0), with_corkscrew(190.0)] {
        assert_eq!(findings(&road, &car), []);
        assert_eq!(findings(&road, &slow.gravity(0.0)), []);
        let [Finding { concern, severity, .. }] = findings(&road, &slow)[..] else {
            panic!("{:?}", findings(&road, &slow))
        };
        assert_eq!((concern.name(), severity), ("impassable_loop", Severity::Fault));
    }
    let Finding { concern: Concern::ImpassableLoop { distance, .. }, at, .. } =
        findings(&with_loop(15.0), &slow)[0]
    else {
        panic!()
    };
    assert!((LOOP_AT..LOOP_AT + 50.0).contains(&distance) && place(at, 0.0).distance(Vec3::Y * 124.0) < 16.0);
}

#[test]
fn a_check_finds_a_road_that_twists_too_sharply() {
    let kinds = |radians_in_a_metre: f32| {
        let mut road = with_wall(0.0);
        for (step, point) in road[10..].iter_mut().enumerate().take(60) {
            let (sine, cosine) =
                (2.0 * step as f32 * radians_in_a_metre).min(std::f32::consts::TAU).sin_cos();
            point.up = Some([0.0, sine, cosine]);
        }
        let found = findings(&road, &Handling::sport().gravity(0.0));
        found.iter().map(|finding| (finding.concern.name(), finding.severity)).collect::<Vec<_>>()
    };
    assert_eq!(
        [0.06, 0.12, 0.3].map(kinds),
        [vec![], vec![("sharp_twist", Severity::Risk)], vec![("sharp_twist", Severity::Fault)]]
    );
}
