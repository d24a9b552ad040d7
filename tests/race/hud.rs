//! What a HUD shows.

use chicane::*;

use crate::scene::*;

#[test]
fn laps_splits_and_the_due_gate() {
    let mut scene = Scene::new(square(), Rules::laps(4), &[0.0]);
    assert_eq!((scene.timing(A).last_lap, scene.timing(A).best_lap), (None, None));
    for (ticks, speed) in [(200, 2.0), (100, 4.0), (160, 2.5), (75, 2.0)] {
        scene.drive(ticks, &[speed]);
    }
    let (standing, timing) = (scene.standing(A), scene.timing(A));
    assert_eq!(
        (standing.lap, standing.laps, standing.laps_left, standing.due_gate),
        (4, 3, Some(1), Some(2))
    );
    assert_eq!(
        (timing.current_lap, timing.last_lap, timing.best_lap),
        (ticks(75.0), Some(ticks(160.0)), Some(ticks(100.0)))
    );

    let (mut laps, mut splits) = (vec![], vec![]);
    for event in &scene.events {
        match event.kind {
            EventKind::Lap { lap, best, .. } => laps.push((lap, best)),
            EventKind::Gate { split, .. } => splits.push(split),
            _ => {}
        }
    }
    assert_eq!(laps, [(1, true), (2, true), (3, false)]);
    assert_eq!(splits[2..6], [150.0, 200.0, 25.0, 50.0].map(ticks));
}

#[test]
fn a_change_of_place_is_told_once_and_level_racers_keep_their_order() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[8.0, 16.0, 16.0]);
    assert_eq!(scene.order(), [B, C, A]);
    scene.drive(8, &[1.0, 0.0, 0.0]);
    assert!(scene.events.is_empty());
    scene.drive(2, &[1.0, 0.0, 0.0]);
    let change = |event: &Event| match event.kind {
        EventKind::Place { from, to, .. } => (event.racer, from, to),
        _ => panic!("{event:?}"),
    };
    assert_eq!(scene.events.iter().map(change).collect::<Vec<_>>(), [(A, 3, 1), (B, 1, 2), (C, 2, 3)]);
    assert_eq!((scene.standing(C).place, scene.standing(C).field), (3, 3));
}

/// Distance after so many seconds, between 20 and 70 units a second, braking at up to 12.
fn surging(seconds: f64) -> f32 {
    let seconds = seconds.max(0.0);
    (45.0 * seconds - 52.0 * (0.48 * seconds).sin()) as f32
}

#[test]
fn a_gap_is_how_long_ago_the_other_was_here() {
    let delays = [0.0, 0.4, 5.4, 25.0, 85.0];
    let mut scene = Scene::new(square(), Rules::practice(), &[0.0; 5]);
    for tick in 1..60 * 240 {
        let now = f64::from(tick) / 60.0;
        scene.positions = delays.map(|delay| round(surging(now - delay)).into()).into();
        scene.step();
        for racer in (1..5).filter(|&racer| tick % 37 == 0 && now > delays[racer] + 1.0) {
            let standing = scene.standing(RacerId::new(racer));
            let tolerance = if racer < 4 { 0.1 } else { 2.0 };
            assert_near(standing.gap_to_leader.unwrap().seconds, delays[racer], tolerance);
            assert_near(standing.gap_ahead.unwrap().seconds, delays[racer] - delays[racer - 1], tolerance);
            let distance = surging(now - delays[racer - 1]) - surging(now - delays[racer]);
            assert_near(standing.gap_ahead.unwrap().distance, distance.into(), 0.01);
            assert_eq!(scene.standing(RacerId::new(racer - 1)).gap_behind, standing.gap_ahead);
        }
    }
    assert_eq!((scene.standing(A).gap_ahead, scene.standing(A).gap_to_leader), (None, None));
    assert_near(scene.race.gap(C, A).unwrap().seconds, -5.4, 0.1);
}

#[test]
fn the_gap_to_a_new_leader_is_to_its_own_path() {
    let mut scene = Scene::new(square(), Rules::practice(), &[100.0, 0.0, -60.0]);
    scene.drive(240, &[0.1, 1.0, 1.0]);
    assert_eq!(scene.order(), [B, C, A]);
    assert_near(scene.standing(C).gap_to_leader.unwrap().seconds, 1.0, 0.001);
    assert_near(scene.standing(A).gap_to_leader.unwrap().seconds, 116.0 / 60.0, 0.001);
}

#[test]
fn a_gap_holds_long_after_the_leader_has_finished() {
    let mut scene = Scene::new(square(), Rules::laps(2), &[0.0, 0.0]);
    scene.drive(60 * 200, &[1.0, 0.03125]);
    assert_near(scene.standing(B).gap_to_leader.unwrap().seconds, 200.0 - 375.0 / 60.0, 0.01);
    assert_near(scene.standing(B).gap_to_leader.unwrap().distance, 425.0, 0.01);
}

#[test]
fn wrong_way_takes_about_a_second_at_any_tick_rate() {
    for rate in [4, 20, 60, 240] {
        let mut scene = Scene::new(square(), Rules::practice().tick_rate(rate), &[20.0]);
        let speed = 30.0 / rate as f32;
        scene.drive(2 * rate as usize, &[-speed]);
        assert!(scene.standing(A).wrong_way);
        scene.drive(rate as usize, &[speed]);
        assert!(!scene.standing(A).wrong_way);
        assert_eq!(
            [scene.named("wrong_way")[0].time, scene.named("right_way")[0].time],
            [1000, 2250].map(Time::from_millis)
        );
    }
}

#[test]
fn creeping_back_and_repeated_bounces_are_not_the_wrong_way() {
    let mut scene = Scene::new(square(), Rules::practice(), &[30.0]);
    scene.drive(180, &[-0.01]);
    for _ in 0..4 {
        scene.drive(30, &[0.0]);
        scene.drive(45, &[-0.1]);
    }
    assert!(scene.named("wrong_way").is_empty());
}

#[test]
fn under_gate_ranking_the_grid_still_ranks_from_pole() {
    let mut scene = Scene::new(square(), Rules::laps(1).ranking(Ranking::Gate), &[-20.0, -10.0, -60.0]);
    assert_eq!(scene.order(), [B, A, C]);
    scene.drive(10, &[0.0, 11.5, 15.0]);
    assert_eq!(scene.order(), [B, C, A], "a later gate is ahead of any distance past an earlier one");
}

#[test]
fn under_gate_ranking_a_racer_with_no_position_ranks_by_its_gate() {
    let mut scene = Scene::new(square(), Rules::laps(2).ranking(Ranking::Gate), &[-10.0, -20.0]);
    scene.drive(20, &[16.0, 3.0]);
    scene.join(195.0, Entry::new().before_gate(2));
    assert_eq!(scene.order(), [A, C, B]);
}

#[test]
fn under_gate_ranking_a_reported_crossing_outranks_an_earlier_gate() {
    let mut scene = Scene::new(square(), Rules::laps(2).ranking(Ranking::Gate), &[-10.0, -20.0]);
    scene.drive(20, &[4.0, 3.0]);
    scene.race.step_reports(&scene.track, &[Report::new(B, 1)], |_| {}).unwrap();
    assert_eq!(scene.order(), [B, A]);
}
