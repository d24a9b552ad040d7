//! Track limits and invalid laps.

use chicane::*;

use crate::scene::*;

/// A lap at a unit a tick, which leaves the centre line at 20 and goes by `detour` to 80.
fn lap_by(rules: Rules, detour: &[[f32; 2]]) -> Scene {
    let mut scene = Scene::new(square(), rules, &[-5.0]);
    scene.drive(25, &[1.0]);
    scene.visit(detour);
    scene.visit(&[round(80.0)]);
    scene.distances[0] = 80.0;
    scene.drive(325, &[1.0]);
    scene
}

fn counts(scene: &Scene) -> [usize; 3] {
    ["off_road", "back_on_road", "penalty"].map(|name| scene.named(name).len())
}

const CUT: &[[f32; 2]] = &[[20.0, 8.0], [42.0, 30.0]];
const WIDE: &[[f32; 2]] = &[[30.0, -20.0], [70.0, -20.0], [70.0, 20.0]];

#[test]
fn a_cut_costs_more_than_it_gains() {
    let rules = Rules::laps(1).track_limits(1.0).record(60.0);
    let (clean, cut) = (lap_by(rules, &[round(50.0)]), lap_by(rules, CUT));
    assert_eq!([counts(&clean), counts(&cut)], [[0; 3], [1; 3]]);
    let (clean, cut) = (clean.timing(A), cut.timing(A));
    assert!(cut.last_lap < clean.last_lap && cut.time > clean.time + Time::from_millis(500));
    assert_eq!((clean.best_lap, clean.beat_record), (clean.last_lap, Some(true)));
    assert_eq!((cut.best_lap, cut.beat_record, cut.last_lap_invalid), (None, Some(false), true));
}

#[test]
fn running_wide_costs_only_the_lap() {
    let scene = lap_by(Rules::laps(2).track_limits(1.0), WIDE);
    let timing = scene.timing(A);
    assert_eq!((counts(&scene), timing.penalty), ([1, 1, 0], Time::ZERO));
    assert_eq!(timing.last_lap_reason, Some(Reason::TrackLimits));
    assert!(timing.last_lap_invalid && !timing.current_lap_invalid);
    assert!(matches!(scene.named("lap")[0].kind, EventKind::Lap { valid: false, best: false, .. }));
}

#[test]
fn within_the_margin_nothing_is_said() {
    let scene = lap_by(Rules::laps(1).track_limits(12.0), CUT);
    assert_eq!((counts(&scene), scene.timing(A).last_lap_invalid), ([0; 3], false));
}

#[test]
fn under_limits_a_skipped_gate_makes_the_lap_invalid() {
    let gates = [gate_at(0.0), Gate::new([55.0, 50.0], [60.0, 50.0]), gate_at(200.0), gate_at(300.0)];
    for (rules, is_invalid) in [(Rules::laps(1), false), (Rules::laps(1).track_limits(5.0), true)] {
        let mut scene = Scene::new(square_with(&gates), rules.max_skip(1), &[-5.0]);
        scene.drive(410, &[1.0]);
        assert_eq!((scene.named("skipped_gate").len(), scene.timing(A).last_lap_invalid), (1, is_invalid));
    }
}

#[test]
fn a_host_can_make_a_lap_invalid() {
    let mut scene = Scene::new(square(), Rules::laps(2), &[0.0]);
    scene.race.invalidate_lap(A).unwrap();
    scene.drive(200, &[2.0]);
    scene.drive(400, &[1.0]);
    assert_eq!((scene.standing(A).laps, scene.timing(A).best_lap), (2, Some(ticks(400.0))));
    assert_eq!(scene.race.invalidate_lap(A), Err(RaceError::AlreadyEnded(A)));
}
