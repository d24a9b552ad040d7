//! Pickups, the chrono and the record.

use chicane::*;

use crate::scene::*;

fn trial(pickups: &[Pickup], rules: Rules) -> Scene {
    Scene::new(
        build(Layout::circuit().gates(&square_gates()).road(&square_road()).pickups(pickups)),
        rules,
        &[0.0],
    )
}

fn clock_at(distance: f32, freeze: f32) -> Pickup {
    Pickup::new(round(distance), 2.0).freeze(freeze)
}

#[test]
fn a_freeze_runs_from_the_touch_and_freezes_add_up() {
    let mut scene = trial(&[clock_at(22.0, 0.5).tag(7), clock_at(32.0, 1.1)], Rules::laps(1));
    scene.drive(40, &[1.0]);
    let timing = scene.timing(A);
    assert_eq!(
        (timing.chrono, timing.freeze_left, timing.time, timing.pickups),
        (ticks(20.0), ticks(76.0), ticks(40.0), 2)
    );
    assert!(matches!(scene.named("pickup")[0].kind, EventKind::Pickup { pickup: 0, tag: 7, .. }));
    assert!(scene.race.has_collected(A, 1) && !scene.race.has_collected(A, 2));
    scene.drive(100, &[1.0]);
    assert_eq!((scene.timing(A).chrono, scene.timing(A).freeze_left), (ticks(44.0), Time::ZERO));
}

#[test]
fn the_bonus_takes_every_pickup_and_a_tie_is_no_record() {
    let rules = Rules::laps(1).pickup_bonus(1.0).record(340.0 / 60.0);
    let aside = Pickup::new(beside(120.0, 5.0), 2.0);
    for (pickups, chrono, beat_record) in [
        (vec![clock_at(22.0, 1.0), clock_at(120.0, 0.0)], 280.0, true),
        (vec![clock_at(22.0, 1.0), aside], 340.0, false),
        (vec![], 400.0, false),
    ] {
        let mut scene = trial(&pickups, rules);
        scene.drive(399, &[1.0]);
        assert_eq!(scene.timing(A).beat_record, None);
        scene.drive(9, &[1.0]);
        assert_eq!((scene.timing(A).chrono, scene.timing(A).beat_record), (ticks(chrono), Some(beat_record)));
        let told = scene.named("finish")[0].kind;
        assert!(
            matches!(told, EventKind::Finish { chrono: told, beat_record: beat, .. } if told == ticks(chrono) && beat == Some(beat_record))
        );
    }
}

#[test]
fn pickups_can_come_back_each_lap_and_the_bonus_then_takes_them_all() {
    let rules = Rules::laps(2).pickups_each_lap(true).pickup_bonus(1.0);
    let mut scene = trial(&[clock_at(22.0, 0.5)], rules);
    scene.drive(800, &[1.0]);
    assert_eq!((scene.named("pickup").len(), scene.timing(A).chrono), (2, ticks(680.0)));

    let mut scene = trial(&[clock_at(22.0, 0.5)], rules);
    scene.visit(&[[10.0, 5.0], [30.0, 5.0], [40.0, 0.0]]);
    scene.distances[0] = 40.0;
    scene.drive(760, &[1.0]);
    assert_eq!((scene.named("pickup").len(), scene.timing(A).chrono), (1, ticks(770.0)));
}

#[test]
fn a_pickup_is_not_collected_from_another_level_by_teleport_or_in_the_countdown() {
    let mut scene = trial(&[clock_at(22.0, 1.0).height(4.0, 8.0)], Rules::laps(1).countdown(2.0 / 60.0));
    scene.jump([30.0, 0.0]);
    scene.jump(Position::new([10.0, 0.0]).height(0.0));
    scene.jump(Position::new([30.0, 0.0]).height(0.0));
    scene.jump(Position::new([22.0, 0.0]).height(5.0).teleported());
    scene.jump(Position::new([22.0, 0.0]).height(5.0));
    scene.jump(Position::new([20.0, 0.0]).height(12.0).teleported());
    assert!(scene.named("pickup").is_empty());
    scene.jump(Position::new([28.0, 0.0]).height(-4.0));
    assert_eq!(scene.named("pickup")[0].time, ticks(4.25));
}

#[test]
fn a_racer_with_a_radius_touches_sooner_and_the_chrono_changes_no_place() {
    let mut scene = trial(&[Pickup::new([22.0, 3.0], 2.0).freeze(5.0)], Rules::laps(1));
    scene.join(-10.0, Entry::at(round(-10.0)).radius(3.0));
    scene.drive(410, &[1.0, 1.0]);
    assert_eq!(
        scene.named("pickup").iter().map(|event| (event.racer, event.time)).collect::<Vec<_>>(),
        [(B, ticks(28.0))]
    );
    assert_eq!((scene.order(), scene.timing(B).chrono), (vec![A, B], ticks(107.0)));
}

#[test]
fn a_freeze_from_before_the_line_counts_only_once_the_clock_runs() {
    let mut scene = trial(&[clock_at(-28.0, 1.0)], Rules::laps(1).timed_from_line(true));
    scene.join(-40.0, Entry::at(round(-40.0)));
    scene.drive(20, &[0.0, 1.0]);
    assert_eq!(scene.timing(B).chrono, Time::ZERO);
    scene.drive(120, &[0.0, 1.0]);
    assert_eq!(scene.timing(B).chrono, ticks(70.0));
}

#[test]
fn no_clock_runs_in_the_countdown() {
    let mut scene = Scene::new(square(), Rules::laps(1).countdown(3.0), &[-5.0, -9.0]);
    scene.wait(30);
    scene.retire(B);
    for timing in [A, B].map(|racer| scene.timing(racer)) {
        assert_eq!([timing.time, timing.chrono, timing.current_lap, timing.freeze_left], [Time::ZERO; 4]);
    }
}
