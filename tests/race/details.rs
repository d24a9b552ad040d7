//! Small rules that no larger scene happens to turn on.

use chicane::*;

use crate::scene::*;

#[test]
fn a_position_gives_back_what_it_was_made_of() {
    let position = Position::new([1.0, 2.0]).height(3.0).teleported();
    assert_eq!((position.at(), position.z(), position.is_teleport()), (Some([1.0, 2.0]), Some(3.0), true));
    assert_eq!((Position::absent().teleported().at(), Position::new([1.0, 2.0]).z()), (None, None));
}

#[test]
fn a_bad_sample_is_told_in_words() {
    assert_eq!(Resampler::new(0).unwrap_err().to_string(), "the tick rate must be from 1 to 10,000");
}

#[test]
fn a_pickup_beyond_the_finish_is_not_collected_by_the_move_that_finishes() {
    let gates = [0.0, 100.0].map(|x| Gate::new([x, -10.0], [x, 10.0]));
    let pickups = [90.0, 110.0].map(|x| Pickup::new([x, 0.0], 2.0));
    let mut scene =
        Scene::new(build(Layout::open_course().gates(&gates).pickups(&pickups)), Rules::laps(1), &[5.0]);
    scene.jump([120.0, 0.0]);
    assert_eq!([0, 1].map(|pickup| scene.race.has_collected(A, pickup)), [true, false]);
}

#[test]
fn a_pickup_is_collected_where_a_climb_or_a_dive_enters_its_band() {
    let pickups = [Pickup::new([20.0, 0.0], 8.0).height(4.0, 6.0)];
    for (heights, when) in [([0.0, 10.0], 0.4), ([12.0, 2.0], 0.6)] {
        let track = build(Layout::circuit().gates(&square_gates()).road(&square_road()).pickups(&pickups));
        let mut scene = Scene::new(track, Rules::laps(1), &[]);
        scene.join(10.0, Entry::at(Position::new([10.0, 0.0]).height(heights[0])));
        scene.jump(Position::new([30.0, 0.0]).height(heights[1]));
        assert_near(scene.named("pickup")[0].time.seconds(), when / 60.0, 1e-6);
    }
}

#[test]
fn backing_through_an_optional_gate_undoes_that_gate_alone() {
    let gates = [gate_at(0.0), gate_at(20.0).optional(), gate_at(200.0)];
    let mut scene = Scene::new(square_with(&gates), Rules::laps(1), &[5.0]);
    scene.visit(&[[30.0, 0.0], [10.0, 0.0]]);
    assert_eq!(scene.gate_story(), "gate 1, undone_gate 1");
}

#[test]
fn a_race_with_no_distance_is_over_when_the_flag_or_elimination_has_ended_it() {
    for rules in [Rules::timed(0.1), Rules::practice().elimination(true)] {
        let mut scene = Scene::new(square(), rules, &[5.0, 6.0]);
        scene.drive(41, &[10.0, 10.0]);
        assert!(scene.race.is_over(), "{rules:?}");
    }
}

#[test]
fn an_open_course_is_timed_from_its_start_line_alone() {
    let mut scene = Scene::new(sprint(), Rules::laps(1).timed_from_line(true), &[-10.0]);
    scene.visit(&[[100.0, 0.0]]);
    assert_eq!(scene.timing(A).time, ticks(100.0));

    let mut scene = Scene::new(sprint(), Rules::laps(1).timed_from_line(true).max_skip(1), &[-10.0]);
    scene.visit(&[[-10.0, 15.0], [10.0, 15.0], [10.0, 0.0], [100.0, 0.0]]);
    assert_eq!(
        scene.timing(A).time,
        ticks(140.0),
        "to go round the start line is to be timed from the signal"
    );
}

#[test]
fn a_respawn_steps_back_until_it_is_before_a_skewed_gate() {
    let mut gates = square_gates();
    // It meets the centre line at 100, at a shallow angle, so that a circle touches it long before.
    gates[1] = Gate::new([45.0, 25.0], [55.0, 75.0]);
    let mut scene = Scene::new(square_with(&gates), Rules::laps(1), &[]);
    scene.join(150.0, Entry::at(round(150.0)).radius(3.0).before_gate(1));
    assert_eq!(scene.race.respawn_pose(&scene.track, A).unwrap().at, [50.0, 34.0]);
}

#[test]
fn a_teleport_counts_on_the_lap_that_is_nearest_to_the_racers_gates() {
    for (distance, missed) in [(340.0, true), (360.0, false)] {
        let mut scene = Scene::new(square(), Rules::laps(1), &[150.0]);
        scene.jump(Position::new(round(distance)).teleported());
        assert_eq!(scene.standing(A).missed_gate, missed, "at {distance}");
    }
}

#[test]
fn a_racer_that_enters_past_the_gate_named_is_a_lap_short_of_it_unless_beside_it() {
    for (distance, progress) in [(110.0, 100.0), (130.0, 0.0)] {
        let mut scene = Scene::new(square(), Rules::laps(1), &[]);
        scene.join(distance, Entry::at(round(distance)).before_gate(1));
        assert_near(scene.standing(A).progress, progress, 0.01);
    }
}

#[test]
fn a_penalised_finisher_waits_no_longer_for_a_rival_that_skipped_nothing() {
    let mut scene = Scene::new(square(), Rules::laps(1).max_skip(1).skip_penalty(60.0), &[0.0, 0.0]);
    scene.race.add_penalty(A, 1.0).unwrap();
    scene.drive(40, &[10.0]);
    scene.wait(60);
    assert!(scene.timing(A).is_final);
}

#[test]
fn a_checker_lets_a_late_entrant_be_quicker_than_a_final_place() {
    let rules = Rules::laps(1).timed_from_line(true);
    let mut scene = Scene::new(sprint(), rules, &[-5.0, -5.0]);
    let mut checker = Checker::new(&scene.track, rules);
    scene.positions[1] = [5.0, 0.0].into();
    for tick in 0..60u8 {
        if tick == 40 {
            scene.join(-5.0, Entry::at([-5.0, 0.0]));
            scene.positions[2] = [105.0, 0.0].into();
        }
        scene.positions[0] = [4.0 * f32::from(tick), 0.0].into();
        checker.step(&mut scene.race, &scene.track, &scene.positions, |_| {}).unwrap();
    }
    assert!(scene.order() == [A, C, B] && scene.timing(C).time < scene.timing(A).time);
}

#[test]
fn two_pickups_in_one_move_come_in_the_order_touched() {
    let pickups = [30.0, 10.0, 20.0].map(|x| Pickup::new([x, 0.0], 1.0).tag(x as u32));
    let track = build(Layout::circuit().gates(&square_gates()).road(&square_road()).pickups(&pickups));
    let mut scene = Scene::new(track, Rules::laps(1), &[1.0]);
    scene.jump([33.0, 0.0]);
    assert_eq!(
        scene.events.iter().map(|event| event.time).collect::<Vec<_>>(),
        [0.25, 0.5625, 0.875].map(ticks)
    );
}

#[test]
fn once_the_flag_is_out_one_lap_is_left() {
    let mut scene = Scene::new(square(), Rules::timed(0.5), &[5.0]);
    assert_eq!(scene.standing(A).laps_left, None);
    scene.wait(30);
    assert_eq!(scene.standing(A).laps_left, Some(1));
}

#[test]
fn nobody_has_lost_while_it_is_still_racing() {
    let scene = Scene::new(square(), Rules::laps(1), &[5.0, 1.0]);
    assert_eq!([A, B].map(|racer| scene.timing(racer).won), [None; 2]);
}

#[test]
fn reversing_in_the_countdown_gains_no_lap_and_a_formation_lap_gives_none() {
    for (speed, progress) in [(-10.0, -250.0), (22.0, 70.0)] {
        let mut scene = Scene::new(square(), Rules::laps(1).countdown(10.0 / 60.0), &[-150.0]);
        scene.drive(10, &[speed]);
        assert_near(scene.standing(A).progress, progress, 0.01);
    }
    let mut scene = Scene::new(square(), Rules::laps(1).countdown(1.0), &[-10.0]);
    scene.drive(60, &[8.0]);
    assert_near(scene.standing(A).progress, 70.0, 0.01);
}

#[test]
fn under_gate_ranking_only_the_grid_is_measured_to_the_line() {
    // Of each pair, the first is further from the last gate, and the second nearer to the next.
    for (start, lap, places) in
        [(310.0, 400.0, [[-58.0, -8.0], [-20.0, 20.0]]), (-190.0, 0.0, [[-58.0, 108.0], [-40.0, 70.0]])]
    {
        let mut scene = Scene::new(square(), Rules::laps(3).ranking(Ranking::Gate), &[start - lap; 2]);
        scene.drive(lap as usize / 10, &[10.0; 2]);
        scene.positions = vec![places[1].into(), places[0].into()];
        scene.step();
        assert_eq!(scene.order(), [B, A], "from {start}");
    }
}

#[test]
fn a_racer_that_enters_with_no_position_on_an_open_course_is_behind_the_line() {
    let mut scene = Scene::new(sprint(), Rules::laps(1), &[]);
    scene.join(0.0, Entry::new());
    assert!(scene.standing(A).progress < 0.0);
}

#[test]
fn a_gap_to_a_finisher_that_did_more_laps_is_not_the_difference_of_their_times() {
    let mut scene = Scene::new(square(), Rules::laps(2).finish(Finish::Flag), &[0.0, 0.0]);
    scene.drive(200, &[5.0, 2.0]);
    assert_eq!(scene.statuses(), ["finished"; 2]);
    assert_near(scene.standing(B).gap_to_leader.unwrap().seconds, 2.0, 0.01);
}

#[test]
fn a_checker_follows_a_racer_through_absence_penalties_and_a_second_miss() {
    let rules = Rules::laps(1).timed_from_line(true);
    let mut scene = Scene::new(square(), rules, &[-5.0]);
    let mut checker = Checker::new(&scene.track, rules);
    let put = |distance: f32| Position::new(round(distance)).teleported();
    for to in [Position::absent(), round(5.0).into(), put(150.0), put(95.0), put(150.0), round(140.0).into()]
    {
        checker.step(&mut scene.race, &scene.track, &[to], |event| scene.events.push(event)).unwrap();
        scene.race.add_penalty(A, 0.0).and(scene.race.add_penalty(A, 1.0)).unwrap();
    }
    assert_eq!(scene.gate_story(), "gate 0, missed_gate 1, missed_gate 1");
}
