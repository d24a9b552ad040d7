//! Results that people expect: of laps that are given up, racers that crash, and races that end early.

use chicane::*;

use crate::scene::*;
use crate::ways::*;

#[test]
fn in_a_session_a_spoiled_lap_is_given_up_at_the_line() {
    let start = || Way::from([-60.0, 0.0]).to(&[[200.0, 0.0], [200.0, 100.0]]);
    let reset = start().put([-60.0, 0.0]).laps(1);
    let missed = start().to(&[[-200.0, 100.0], [-200.0, 0.0]]).laps(1);
    for rules in [Rules::qualifying(90.0), Rules::practice()] {
        for way in [reset.clone(), missed.clone()] {
            let scene = race(box_circuit(), rules, &[way]);
            assert_eq!((scene.named("lap_given_up").len(), scene.standing(A).laps), (1, 1));
            assert_near(scene.timing(A).best_lap.unwrap().seconds(), 40.0, 0.05);
        }
    }
    let scene = race(box_circuit(), Rules::qualifying(10.0), &[missed]);
    assert_eq!((scene.statuses(), scene.timing(A).best_lap), (vec!["finished"], None));
}

#[test]
fn a_lap_that_goes_on_after_a_reset_is_invalid() {
    let way = Way::new().to(&[[200.0, 0.0], [200.0, 100.0]]).put([30.0, 0.0]).laps(1);
    assert_eq!(race(box_circuit(), Rules::practice(), &[way]).timing(A).last_lap_reason, Some(Reason::Reset));
}

#[test]
fn on_beams_too_a_lap_with_a_miss_is_given_up() {
    let track = Track::circuit_of_beams(3).unwrap();
    let mut race = Race::<1>::new(&track, Rules::practice().tick_rate(1)).unwrap();
    race.enter(&track, Entry::new()).unwrap();
    for gate in [0, 1, 0, 1, 2, 0] {
        race.step_reports(&track, &[Report::new(A, gate)], |_| {}).unwrap();
    }
    assert_eq!(race.timing(A).unwrap().best_lap, Some(Time::from_seconds(3.0)));
}

#[test]
fn where_a_flag_ends_the_race_laps_rank_a_racer_that_crashed() {
    let ways =
        [Way::new().at_speed(40.0).laps(3).wait(45.0), Way::new().at_speed(22.0).laps(2), Way::new().laps(1)];
    let scene = race(box_circuit(), Rules::timed(100.0).time_limit(130.0), &ways);
    assert_eq!((scene.order(), scene.statuses()), (vec![A, B, C], vec!["retired", "finished", "retired"]));
    assert_eq!(scene.timing(A).won, Some(true));
}

fn ended_early(ways: &[Way]) -> Scene {
    let mut scene = race(box_circuit(), Rules::laps(3), ways);
    let estimates: Vec<_> = scene.race.racers().map(|racer| scene.race.estimate(racer)).collect();
    scene.race.end_early(&scene.track, |_| {}).unwrap();
    for (racer, estimate) in scene.race.racers().zip(estimates) {
        assert_eq!(estimate, scene.timing(racer).estimated.then(|| scene.timing(racer).time));
    }
    scene
}

#[test]
fn ending_early_retires_a_racer_that_has_stopped_but_not_one_that_has_spun() {
    let parked = Way::new().at_speed(60.0).to(&CORNERS);
    let spun = Way::new().at_speed(33.0).laps(1);
    let scene = ended_early(&[parked, spun, Way::new().laps(1)]);
    assert_eq!(scene.statuses(), ["retired", "finished", "finished"]);
}

#[test]
fn estimates_keep_the_running_order_unless_they_leave_no_doubt() {
    for (back, speed, order) in [(10.0, 31.0, [A, B]), (60.0, 45.0, [B, A])] {
        let mut ways = [Way::new(), Way::from([-back, 0.0]).at_speed(speed)].map(|way| way.laps(1));
        ways.iter_mut().for_each(|way| way.positions.truncate(150));
        assert_eq!(ended_early(&ways).order(), order);
    }
}
