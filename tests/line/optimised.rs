//! The optimiser.

use chicane::{LineError, Obstacle, Surface};

use super::*;

const BEST: OptimiserPlan = OptimiserPlan::new();
/// Half the car's width and the default margin, less a rounding.
const CLEARANCE: f32 = 0.81;

#[test]
fn on_a_ring_the_quickest_line_is_the_inner_edge_and_not_the_least_curved() {
    let line = optimised(BEST.margin(0.25), &ring(60.0, 11.0), &CAR);
    line.points().for_each(|point| assert_within(Vec2::from(point.at).length(), 50.0, 0.001));
    assert_within(line.lap_time(), TAU * (50.0f32 / 12.0).sqrt(), 0.002);
}

#[test]
fn it_beats_the_middle_of_the_road_within_the_vehicles_limits() {
    let track = clover();
    for handling in [CAR, Handling::kart(), CAR.drag(0.003).braking(6.0)] {
        let line = optimised(BEST, &track, &handling);
        assert!(line.lap_time() < 0.95 * planned(LinePlan::centre(), &track, &handling).lap_time());
        assert_within(room(&line), 0.55 * handling.width, 0.02);
        assert!(handling.drag > 0.0 || grip_used(&line) < 1.001);
    }
}

#[test]
fn each_vehicle_is_quickest_on_its_own_line() {
    let (track, vehicles) = (clover(), [CAR.acceleration(1.0), CAR.acceleration(12.0).top_speed(28.0)]);
    let lines = vehicles.map(|handling| optimised(BEST, &track, &handling));
    for (own, other) in [(0, 1), (1, 0)] {
        let points: Vec<_> = lines[other].points().map(|point| chicane::Waypoint::new(point.at)).collect();
        assert!(
            lines[own].lap_time()
                < 0.995 * planned(LinePlan::points(&points), &track, &vehicles[own]).lap_time()
        );
    }
}

#[test]
fn the_wheel_can_follow_the_line() {
    for steer_time in [0.3, 2.0] {
        let mut handling = CAR;
        handling.steer_time = steer_time;
        let line = optimised(BEST, &forked(), &handling);
        for (from, to) in line.points().zip(line.points().skip(1)) {
            let lock = (to.curvature - from.curvature).abs() * handling.turn_radius;
            assert!(f64::from(lock * steer_time) < 0.5 * (to.time - from.time));
        }
    }
}

#[test]
fn units_and_handedness_do_not_change_the_lap() {
    let lap = optimised(BEST, &clover(), &CAR).lap_time();
    for (scale, mirror) in [(0.001, 1.0), (32.0, -1.0)] {
        let points =
            clover_road().into_iter().map(|point| [point.at[0] * scale, point.at[1] * scale * mirror]);
        let track = track_of(Layout::circuit().road(&road(points, 6.0 * scale)));
        assert_within(optimised(BEST, &track, &CAR.scaled(scale)).lap_time(), lap, 5e-4);
    }
}

#[test]
fn stepping_gives_the_same_line_whatever_the_memory_held_and_one_at_every_stage() {
    let track = forked();
    let mut scratch = vec![u32::MAX; BEST.scratch_words(&track, &CAR) + 7];
    let mut optimiser = BEST.start(&track, &CAR, &mut scratch[..]).unwrap();
    let mut progress = vec![optimiser.progress()];
    while optimiser.step(&track).unwrap() {
        progress.push(optimiser.progress());
        assert!(room(&optimiser.line(&track, vec![0; optimiser.line_words()]).unwrap()) > 0.5);
    }
    assert!(progress.is_sorted() && progress[0] == 0.0 && optimiser.progress() == 1.0);
    assert_eq!(optimiser.step(&track), Ok(false));
    assert_eq!(
        optimiser.line(&track, vec![0; optimiser.line_words()]).unwrap(),
        optimised(BEST, &track, &CAR)
    );
}

#[test]
fn it_threads_a_narrow_gate_unless_that_is_optional() {
    for optional in [false, true] {
        let mut gates = square_gates();
        gates[1] = Gate::new([41.0, 50.0], [44.0, 50.0]);
        gates[1].optional = optional;
        let line =
            optimised(BEST, &track_of(Layout::circuit().road(&road(SQUARE, 10.0)).gates(&gates)), &CAR);
        assert_eq!(takes(&line, &gates[1]), !optional);
        assert!(distance_to(&line, gates[1].a).min(distance_to(&line, gates[1].b)) > 0.6);
        let narrowest = least(line.points().map(|point| point.left + point.right));
        assert_eq!(narrowest < 3.5, !optional, "the room beside the line ends where the gate does");
    }
}

#[test]
fn it_goes_round_obstacles_on_its_own_level() {
    let middle = road([[0.0, 0.0], [400.0, 0.0]], 8.0);
    let cone = Obstacle::new([100.0, 0.0], 1.0);
    let wall = Obstacle::new([200.0, -9.0], 0.5).to([200.0, 3.0]);
    let overhead = Obstacle::new([300.0, -5.0], 1.0).to([300.0, 9.0]).z(20.0);
    let line = optimised(
        BEST,
        &track_of(Layout::open_course().road(&middle).obstacles(&[cone, wall, overhead])),
        &CAR,
    );
    assert!(distance_to(&line, cone.at) > 1.0 + CLEARANCE && room(&line) > CLEARANCE);
    assert!(takes(&line, &Gate::new([200.0, 3.5 + CLEARANCE], [200.0, 8.0])));
    assert!(takes(&line, &Gate::new([300.0, -5.0], [300.0, 9.0])));
}

#[test]
fn inside_and_outside_lines_keep_to_their_half_of_each_corner() {
    let track = track_of(Layout::circuit().road(&road(SQUARE, 10.0)));
    let [outside, best, inside] = [-1.0, 0.0, 1.0].map(|side| optimised(BEST.side(side), &track, &CAR));
    for corner in [[40.0, 10.0], [-40.0, 90.0]] {
        assert!(distance_to(&inside, corner) < 2.0 && distance_to(&outside, corner) > 9.0);
    }
    assert!(inside.length() < best.length() && best.length() < outside.length());
    assert!(best.lap_time() < inside.lap_time().min(outside.lap_time()));
    assert!(room(&inside).min(room(&outside)) > CLEARANCE);
}

#[test]
fn it_takes_a_branch() {
    let track = forked();
    let line = optimised(BEST.branch(0), &track, &CAR);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|gate| takes(&line, &track.gate(gate).unwrap())),
        [true, true, false, true, true]
    );
    assert!(line.branch() == Some(0) && room(&line) > CLEARANCE);
    assert!(line.lap_time() < 0.8 * planned(LinePlan::branch(0), &track, &CAR).lap_time());
}

#[test]
fn it_takes_a_pit_lane_over_the_finish_line() {
    let finish = [Gate::new([0.0, 20.0], [0.0, 30.0]).finish()];
    let lane = road([[-50.0, 40.0], [-35.0, 25.0], [35.0, 25.0], [50.0, 40.0]], 5.0);
    let branches = [Branch::new(3, 1, &finish).road(&lane)];
    let track =
        track_of(Layout::circuit().road(&road(SQUARE, 10.0)).gates(&square_gates()).branches(&branches));
    let line = optimised(BEST.branch(0), &track, &CAR);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|gate| takes(&line, &track.gate(gate).unwrap())),
        [false, true, true, true, true]
    );
    assert!(
        room(&line) > 0.5 && line.lap_time() < 0.8 * planned(LinePlan::branch(0), &track, &CAR).lap_time()
    );
}

#[test]
fn it_straightens_the_line_over_ice() {
    let (track, ice) = (forked(), [Surface::new(80.0, 120.0, 0.1)]);
    let bend_on_ice = |line: &OwnedLine| {
        most(
            line.points()
                .filter(|point| (82.0..118.0).contains(&point.road_distance))
                .map(|point| point.curvature.abs()),
        )
    };
    assert!(
        bend_on_ice(&optimised(BEST.surfaces(&ice), &track, &CAR))
            < 0.3 * bend_on_ice(&optimised(BEST, &track, &CAR))
    );
}

#[test]
fn on_a_road_narrower_than_the_vehicle_it_keeps_to_the_middle() {
    let line = optimised(BEST, &ring(40.0, 0.5), &CAR);
    assert!(room(&line) > 0.45);
    assert_within(line.lap_time(), TAU * (40.0f32 / 12.0).sqrt(), 0.02);
}

/// A polygon with uneven widths, from a road, from skewed gates of any length, or from both.
fn rough_track(seed: u64) -> OwnedTrack {
    let random = &mut Pcg32::new(seed, 1);
    let (count, size) = (between(random, 4.0, 14.0) as u8, between(random, 50.0, 120.0));
    let (width, closed) = (between(random, 2.0, size / 6.0), !seed.is_multiple_of(4));
    let mut points = Vec::new();
    for point in 0..count {
        let angle = TAU * (f32::from(point) + between(random, -0.3, 0.3)) / f32::from(count);
        let at = polar(size * between(random, 0.45, 1.0), angle);
        points.push(RoadPoint::new(at, width * between(random, 0.6, 1.4), width * between(random, 0.6, 1.4)));
    }
    let gate = |pair: &[RoadPoint]| {
        let (from, to) = (Vec2::from(pair[0].at), Vec2::from(pair[1].at));
        let across = (to - from).normalize().perp().rotate(polar(width, between(random, -0.5, 0.5)).into());
        let [a, b] = [1.0, -1.0].map(|side| from.midpoint(to) + across * side * between(random, 0.4, 1.6));
        Gate::new(a, b)
    };
    let gates: Vec<_> = points.windows(2).map(gate).collect();
    let layout = if closed { Layout::circuit() } else { Layout::open_course() };
    track_of(
        [layout.road(&points), layout.gates(&gates), layout.road(&points).gates(&gates)][seed as usize % 3],
    )
}

#[test]
fn on_rough_roads_it_stays_on_the_road_and_takes_every_gate() {
    for seed in 0..36 {
        let track = rough_track(seed);
        let line = optimised(BEST, &track, &CAR);
        assert!(track.gates().all(|gate| takes(&line, &gate)), "seed {seed}");
        assert!(room(&line) > 0.7, "seed {seed}: {}", room(&line));
        assert!(line.lap_time() < planned(LinePlan::centre(), &track, &CAR).lap_time(), "seed {seed}");
    }
}

#[test]
fn a_road_so_wide_that_it_overlaps_itself_still_gives_one_lap() {
    let hook = [
        [0.0, 0.0],
        [90.0, 0.0],
        [90.0, 90.0],
        [65.0, 90.0],
        [60.0, 35.0],
        [35.0, 35.0],
        [30.0, 90.0],
        [0.0, 90.0],
    ];
    let track = track_of(Layout::circuit().road(&road(hook, 30.0)));
    let line = optimised(BEST, &track, &CAR);
    assert!(track.gates().all(|gate| takes(&line, &gate)));
    assert!(
        line.length() < track.length()
            && most(line.points().map(|point| point.curvature.abs())) < 1.0 / CAR.turn_radius
    );
}

#[test]
fn absurd_vehicles_get_a_finite_line_or_an_error() {
    let track = forked();
    let setters = [
        Handling::width,
        Handling::grip,
        Handling::acceleration,
        Handling::braking,
        Handling::top_speed,
        Handling::drag,
        Handling::turn_radius,
    ];
    let absurd =
        setters.into_iter().flat_map(|set| [set(CAR, 1e-30), set(CAR, 1e8)]).chain([CAR.length(1e8)]);
    for handling in absurd {
        match BEST.build(&track, &handling, |words| vec![0; words]) {
            Ok(line) => {
                assert!(line.points().all(|point| (point.speed + point.at[0] + point.left).is_finite()))
            }
            Err(error) => {
                assert_eq!(error, LineError::OutOfScale)
            }
        }
    }
}

#[test]
fn bad_settings_are_refused_by_name() {
    let track = forked();
    let refusal = |plan: OptimiserPlan| plan.build(&track, &CAR, |words| vec![0; words]).unwrap_err();
    assert!(matches!(refusal(BEST.margin(-1.0)), LineError::Setting { name: "margin", .. }));
    assert!(matches!(refusal(BEST.side(f32::NAN)), LineError::Setting { name: "side", .. }));
    assert!(matches!(refusal(BEST.branch(1)), LineError::NoSuchBranch { branch: 1, .. }));
    let needed = BEST.scratch_words(&track, &CAR);
    assert_eq!(
        BEST.start(&track, &CAR, vec![0; needed - 1]).unwrap_err().to_string(),
        format!("the storage needs {needed} words")
    );

    let mut optimiser = BEST.start(&track, &CAR, vec![0; needed]).unwrap();
    let before = optimiser.clone();
    assert_eq!(optimiser.step(&clover()), Err(LineError::WrongTrack));
    assert_eq!(optimiser, before);
}
