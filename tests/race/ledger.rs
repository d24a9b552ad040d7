//! The ledger, and where a penalty counts.

use chicane::*;

use crate::scene::*;
use crate::ways::*;

#[test]
fn a_host_reads_adds_and_withdraws_entries() {
    let mut scene = race(box_circuit(), Rules::laps(2), &[Way::new().to(&[[160.0, 0.0], [200.0, 40.0]])]);
    let (cut, timing) = (scene.race.ledger(A).next().unwrap(), scene.timing(A));
    assert_eq!((cut.number, cut.reason, cut.lap, cut.invalidates_lap), (1, Reason::Cut, 1, true));
    assert_near(cut.time.seconds(), 5.65, 0.05);
    assert_eq!((timing.penalty, timing.current_lap_reason), (cut.penalty, Some(Reason::Cut)));

    scene.events.clear();
    assert_eq!(scene.race.penalise(A, Reason::Host, 5.0, |event| scene.events.push(event)), Ok(2));
    scene.race.withdraw(A, cut.number, |event| scene.events.push(event)).unwrap();
    assert_eq!(
        scene.events.iter().map(|event| event.kind.name()).collect::<Vec<_>>(),
        ["penalty", "withdrawn"]
    );
    let timing = scene.timing(A);
    assert_eq!((timing.penalty.seconds(), timing.current_lap_invalid), (5.0, false));
    assert_eq!(scene.race.withdraw(A, cut.number, |_| {}), Err(RaceError::UnknownEntry(A, 1)));

    let mut loaded = Race::<8>::EMPTY;
    loaded.load(&scene.track, scene.race.save(&mut [0; 4096]).unwrap()).unwrap();
    assert!(loaded == scene.race && loaded.ledger(A).count() == 1);
}

#[test]
fn a_full_ledger_keeps_its_total_and_drops_entries_with_no_penalty_first() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[0.0]);
    let numbers = |scene: &Scene| scene.race.ledger(A).map(|entry| entry.number).collect::<Vec<_>>();
    scene.race.add_penalty(A, 1.0).unwrap();
    scene.race.invalidate_lap(A).unwrap();
    (0..5).for_each(|_| scene.race.add_penalty(A, 1.0).unwrap());
    assert_eq!(numbers(&scene), [1, 3, 4, 5, 6, 7]);
    scene.race.add_penalty(A, 1.0).unwrap();
    assert_eq!((numbers(&scene), scene.timing(A).penalty.seconds()), (vec![3, 4, 5, 6, 7, 8], 7.0));
}

#[test]
fn withdrawing_moves_a_finisher_up_but_never_past_a_final_place() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[0.0; 3]);
    let [long, short] =
        [9.0, 0.2].map(|seconds| scene.race.penalise(A, Reason::Host, seconds, |_| {}).unwrap());
    scene.drive(450, &[1.0, 0.9, 0.5]);
    assert_eq!((scene.order(), scene.timing(B).is_final), (vec![B, A, C], true));
    assert_eq!(scene.race.withdraw(A, long, |_| {}), Err(RaceError::AlreadyEnded(B)));
    assert_eq!(scene.race.withdraw(A, short, |_| {}), Ok(()));
}

/// A is quicker than B by 0.7 s a lap, and has a penalty from the start.
fn with_penalty(rules: Rules, seconds: f64) -> Scene {
    let ways = [Way::new().at_speed(30.5).laps(4), Way::new().laps(4)];
    race_with(box_circuit(), rules, &ways, |race| race.add_penalty(A, seconds).unwrap())
}

#[test]
fn a_penalty_takes_back_a_lap_that_beat_the_clock() {
    for time_up in [TimeUp::Flag, TimeUp::StopByTime, TimeUp::StopByProgress] {
        for (penalty, order, docked) in [(0.3, [A, B], 0), (4.0, [B, A], 1), (45.0, [B, A], 1)] {
            let scene = with_penalty(Rules::timed(79.5).time_up(time_up), penalty);
            assert_eq!(scene.standing(A).laps, scene.standing(B).laps + 1);
            assert_eq!(
                (scene.order(), scene.timing(A).docked_laps),
                (order.to_vec(), docked),
                "{time_up:?}, {penalty}"
            );
        }
    }
}

#[test]
fn a_leader_with_a_penalty_does_not_cut_the_others_short() {
    let ways = [Way::new().at_speed(90.0).laps(3), Way::new().laps(3)];
    for rules in [Rules::laps(2).finish(Finish::Flag), Rules::timed(20.0).time_up(TimeUp::LeaderFirst)] {
        let scene = race_with(box_circuit(), rules, &ways, |race| race.add_penalty(A, 60.0).unwrap());
        assert_eq!((scene.order(), scene.standing(B).laps), (vec![B, A], 2));
    }
}

#[test]
fn a_penalty_counts_in_an_elimination() {
    for (penalty, statuses) in [(0.3, ["finished", "eliminated"]), (4.0, ["eliminated", "finished"])] {
        let scene = with_penalty(Rules::laps(3).elimination(true), penalty);
        assert_eq!((scene.statuses(), scene.standing(A).laps), (statuses.to_vec(), 1));
    }
}
