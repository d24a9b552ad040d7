//! How races start and end.

use chicane::*;

use crate::scene::*;

fn final_places(scene: &Scene) -> Vec<(RacerId, usize, bool, bool, Time)> {
    let of = |event: &Event| match event.kind {
        EventKind::FinalPlace { place, won, dead_heat, .. } => {
            Some((event.racer, place, won, dead_heat, event.time))
        }
        _ => None,
    };
    scene.events.iter().filter_map(of).collect()
}

#[test]
fn each_racer_wins_or_loses_by_the_winning_place() {
    let mut scene = Scene::new(square(), Rules::laps(1).winning_place(2), &[0.0, 0.0, 0.0]);
    scene.drive(99, &[2.0, 4.0, 1.0]);
    assert_eq!((scene.timing(B).won, scene.timing(B).is_final, scene.race.is_over()), (None, false, false));
    scene.drive(301, &[2.0, 4.0, 1.0]);
    let results = [
        (B, 1, true, false, ticks(100.0)),
        (A, 2, true, false, ticks(200.0)),
        (C, 3, false, false, ticks(400.0)),
    ];
    assert_eq!(final_places(&scene), results);
    assert_eq!([A, C].map(|racer| scene.timing(racer).won), [Some(true), Some(false)]);
    assert!(scene.race.is_over());
    assert_eq!(
        (scene.standing(B).progress, scene.standing(B).lap, scene.standing(B).due_gate),
        (400.0, 1, None)
    );
}

#[test]
fn a_dead_heat_goes_to_the_first_entered_and_is_reported() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[0.0, 100.0, 0.0]);
    scene.drive(100, &[4.0, 3.0, 1.0]);
    assert_eq!(final_places(&scene), [(A, 1, true, true, ticks(100.0)), (B, 2, false, true, ticks(100.0))]);
    assert_eq!([A, B, C].map(|racer| scene.timing(racer).dead_heat), [true, true, false]);
}

#[test]
fn a_penalised_finisher_is_final_once_nobody_can_beat_it() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[0.0, 0.0]);
    scene.race.add_penalty(A, 2.0).unwrap();
    scene.race.add_penalty(B, 0.5).unwrap();
    scene.drive(189, &[4.0, 1.0]);
    assert!(!scene.timing(A).is_final);
    scene.drive(1, &[4.0, 1.0]);
    assert_eq!(final_places(&scene), [(A, 1, true, false, ticks(190.0))]);
    assert_eq!(scene.race.add_penalty(A, 1.0), Err(RaceError::AlreadyEnded(A)));
}

#[test]
fn a_penalty_after_the_line_reorders_places_that_are_not_final() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[0.0, 0.0, 0.0]);
    [A, B].into_iter().for_each(|racer| scene.race.add_penalty(racer, 10.0).unwrap());
    scene.drive(100, &[5.0, 4.0, 1.0]);
    scene.race.add_penalty(A, 1.0).unwrap();
    assert_eq!(scene.order(), [B, A, C]);
    scene.events.clear();
    scene.step();
    assert_eq!(scene.named("place").len(), 2);
    assert_near(scene.standing(A).gap_ahead.unwrap().seconds, 40.0 / 60.0, 1e-9);
}

#[test]
fn the_flag_falls_for_the_first_to_do_the_distance() {
    let mut scene = Scene::new(square(), Rules::laps(2).finish(Finish::Flag), &[0.0, 0.0, 0.0]);
    scene.drive(199, &[2.0, 4.0, 3.0]);
    assert!(!scene.race.flag_is_out());
    scene.drive(1, &[2.0, 4.0, 3.0]);
    assert!(scene.race.flag_is_out());
    assert_eq!(scene.statuses(), ["finished", "finished", "racing"], "A ended a lap at that very instant");
    assert_eq!((scene.order(), scene.standing(C).laps_left), (vec![B, C, A], Some(1)));
    scene.drive(70, &[2.0, 4.0, 3.0]);
    assert_eq!(final_places(&scene).iter().map(|result| result.0).collect::<Vec<_>>(), [B, C, A]);
}

#[test]
fn in_a_timed_race_everyone_finishes_the_lap_that_they_are_on() {
    let mut scene = Scene::new(square(), Rules::timed(5.0), &[0.0, 0.0, 0.0]);
    scene.drive(299, &[4.0, 5.0, 1.0]);
    assert_eq!((scene.standing(A).laps_left, scene.race.flag_is_out()), (None, false));
    scene.drive(101, &[4.0, 5.0, 1.0]);
    let results = [A, B, C].map(|racer| (scene.standing(racer).laps, scene.timing(racer).time));
    assert_eq!(results, [(3, ticks(300.0)), (4, ticks(320.0)), (1, ticks(400.0))]);
    assert_eq!(scene.order(), [B, A, C]);
    assert!(!scene.timing(C).dead_heat && scene.timing(B).won == Some(true));
}

#[test]
fn the_time_limit_cuts_through_a_tick_and_keeps_the_order_of_those_left() {
    let mut scene = Scene::new(square(), Rules::laps(1).time_limit(99.5 / 60.0), &[0.0, 0.0, 2.0, 1.0]);
    scene.drive(100, &[1.0, 2.0, 4.0, 4.0]);
    assert_eq!(scene.statuses(), ["retired", "retired", "finished", "retired"]);
    assert_eq!(scene.order(), [C, RacerId::new(3), B, A]);
    assert!(scene.named("retired").iter().all(|event| event.time == ticks(99.5)));
    assert!(scene.race.is_over() && scene.events.is_sorted_by_key(|event| event.time));
}

#[test]
fn elimination_goes_round_by_round_and_the_survivor_wins_at_once() {
    let mut scene = Scene::new(square(), Rules::laps(9).elimination(true).winning_place(2), &[0.0; 3]);
    scene.drive(199, &[2.0, 1.0, 2.5]);
    assert_eq!(scene.statuses(), ["racing"; 3]);
    scene.drive(1, &[2.0, 1.0, 2.5]);
    assert_eq!(
        (scene.statuses(), scene.timing(B).won),
        (vec!["racing", "eliminated", "racing"], Some(false))
    );
    scene.drive(120, &[2.0, 1.0, 2.5]);
    assert_eq!(
        (scene.statuses(), scene.order()),
        (vec!["eliminated", "eliminated", "finished"], vec![C, A, B])
    );
    assert_eq!([A, B, C].map(|racer| scene.timing(racer).won), [Some(true), Some(false), Some(true)]);
    assert_eq!((scene.timing(C).time, scene.standing(B).progress.round()), (ticks(320.0), 199.0));
}

#[test]
fn an_elimination_dead_heat_puts_out_the_later_entrant() {
    let mut scene = Scene::new(square(), Rules::laps(9).elimination(true), &[0.0; 3]);
    scene.drive(100, &[4.0, 4.0, 5.0]);
    assert_eq!(scene.statuses(), ["racing", "eliminated", "racing"]);
}

#[test]
fn a_retirement_moves_an_elimination_race_on() {
    let mut scene = Scene::new(square(), Rules::laps(9).elimination(true), &[0.0; 4]);
    scene.drive(100, &[4.0, 1.0, 1.0, 5.0]);
    scene.retire(B);
    assert_eq!(scene.statuses(), ["racing", "retired", "eliminated", "racing"]);
    scene.retire(A);
    assert_eq!(scene.timing(RacerId::new(3)).won, Some(true));
}

#[test]
fn a_lone_racer_is_not_eliminated() {
    let mut scene = Scene::new(square(), Rules::laps(2).elimination(true), &[0.0]);
    scene.drive(150, &[4.0]);
    assert_eq!(scene.statuses(), ["racing"]);
}

#[test]
fn dropouts_rank_last_the_latest_first() {
    let mut scene = Scene::new(square(), Rules::laps(1).winning_place(3), &[30.0, 20.0, 10.0]);
    scene.retire(A);
    scene.retire(B);
    scene.drive(10, &[4.0, 4.0, 0.0]);
    assert_eq!(scene.order(), [C, B, A]);
    assert_eq!(
        (scene.timing(B).won, scene.timing(B).is_final, scene.standing(C).gap_behind),
        (Some(false), false, None)
    );
    assert_near(scene.standing(A).progress, 30.0, 0.001);
    assert_near(scene.race.spot(&scene.track, A).unwrap().distance().into(), 70.0, 0.001);
    scene.retire(C);
    assert!(scene.race.is_over() && scene.timing(A).is_final);
}

#[test]
fn nothing_is_timed_in_the_countdown_not_even_a_formation_lap() {
    let mut scene = Scene::new(square(), Rules::laps(1).countdown(100.0 / 60.0), &[-5.0, -10.0, -15.0]);
    assert_eq!((scene.race.time(), scene.statuses()), (Time::ZERO - ticks(100.0), vec!["waiting"; 3]));
    scene.drive(100, &[4.0, 0.0, 0.25]);
    assert!(
        scene.events.iter().all(|event| matches!(event.kind.name(), "start" | "place") || event.racer == C)
    );
    assert_eq!(scene.named("false_start").len(), 1);
    assert_eq!((scene.named("start").len(), scene.race.time(), scene.race.ticks()), (3, Time::ZERO, 100));
    assert_eq!([A, B, C].map(|racer| scene.standing(racer).progress.round()), [-5.0, -10.0, 10.0]);
    scene.drive(410, &[1.0, 1.0, 1.0]);
    let driven = |racer| scene.timing(racer).time - scene.timing(racer).penalty;
    assert_eq!([A, B, C].map(driven), [405.0, 410.0, 390.0].map(ticks));
}

#[test]
fn an_open_course_cannot_be_finished_in_the_countdown() {
    let mut scene = Scene::new(sprint(), Rules::laps(1).countdown(1.0), &[-5.0]);
    scene.jump([115.0, 0.0]);
    scene.wait(60);
    assert_eq!((scene.statuses(), scene.gate_story().as_str()), (vec!["racing"], "missed_gate 2"));
}

#[test]
fn the_first_lap_can_run_from_the_line() {
    let mut scene = Scene::new(square(), Rules::laps(1).timed_from_line(true), &[-5.0, -100.0, 20.0]);
    scene.drive(20, &[1.0, 2.0, 1.0]);
    assert_eq!([A, B, C].map(|racer| scene.timing(racer).current_lap), [15.0, 0.0, 0.0].map(ticks));
    scene.drive(800, &[1.0, 2.0, 1.0]);
    assert_eq!(
        [A, B, C].map(|racer| scene.timing(racer).last_lap.unwrap()),
        [400.0, 200.0, 400.0].map(ticks)
    );

    let mut scene = Scene::new(sprint(), Rules::laps(5).timed_from_line(true), &[-5.0]);
    scene.visit(&[[110.0, 0.0]]);
    assert_eq!(
        (scene.timing(A).time, scene.standing(A).laps, scene.standing(A).progress),
        (ticks(100.0), 1, 100.0)
    );
}

#[test]
fn practice_has_no_last_lap_and_always_takes_newcomers() {
    let mut scene = Scene::new(square(), Rules::practice(), &[0.0]);
    scene.drive(1000, &[8.0]);
    assert_eq!((scene.standing(A).laps, scene.standing(A).laps_left), (20, None));
    scene.retire(A);
    scene.join(-5.0, Entry::at(round(-5.0)));
    assert_eq!((scene.order(), scene.race.is_over()), (vec![B, A], false));
}

#[test]
fn a_late_entrant_is_timed_from_the_signal_and_never_moves_a_final_place() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[0.0, 0.0]);
    scene.drive(50, &[8.0, 1.0]);
    scene.events.clear();
    scene.join(80.0, Entry::at(round(80.0)));
    scene.drive(1, &[0.0, 0.0, 8.0]);
    assert_eq!(scene.named("place").iter().map(|event| event.racer).collect::<Vec<_>>(), [B]);
    scene.drive(39, &[0.0, 0.0, 8.0]);
    assert_eq!((scene.order(), scene.timing(C).time), (vec![A, C, B], ticks(90.0)));

    let mut scene = Scene::new(square(), Rules::laps(1).timed_from_line(true), &[0.0, 0.0]);
    scene.drive(100, &[4.0, 1.0]);
    scene.join(0.0, Entry::at(round(0.0)));
    scene.drive(50, &[0.0, 0.0, 8.0]);
    assert_eq!((scene.order(), scene.timing(C).time), (vec![A, C, B], ticks(50.0)));
}

#[test]
fn the_clock_keeps_whole_seconds_at_any_tick_rate() {
    for rate in [1, 7, 60, 165, 9973] {
        let mut scene = Scene::new(square(), Rules::laps(1).tick_rate(rate).countdown(1.4), &[]);
        let countdown = (1.4 * f64::from(rate)).round() as usize;
        scene.wait(countdown);
        assert_eq!((scene.race.time(), scene.race.tick_rate()), (Time::ZERO, rate));
        scene.wait(3 * rate as usize);
        assert_eq!(scene.race.time(), Time::from_millis(3000));
    }
}

#[test]
fn a_place_is_not_final_while_a_rival_could_win_back_a_skip_penalty() {
    let mut scene = Scene::new(square(), Rules::laps(1).max_skip(1).skip_penalty(60.0), &[5.0, 5.0]);
    scene.race.add_penalty(B, 30.0).unwrap();
    scene.visit(&[[5.0, 100.0], [-5.0, 100.0]]);
    scene.distances[0] = 205.0;
    scene.drive(40, &[0.0, 10.0]);
    assert_eq!((scene.standing(B).status, scene.timing(B).is_final), (Status::Finished, false));

    scene.drive(12, &[-10.0]);
    scene.drive(32, &[10.0]);
    assert_eq!([A, B].map(|racer| scene.timing(racer).won), [Some(true), Some(false)]);
}
