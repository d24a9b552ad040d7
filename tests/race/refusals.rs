//! Bad input gets an error that names its cause, and changes nothing.

use chicane::*;

use crate::scene::*;

#[track_caller]
fn refused<T>(scene: &Scene, message: &str, call: impl FnOnce(&mut Race<8>, &Owned) -> Result<T, RaceError>) {
    let mut race = scene.race.clone();
    assert_eq!(call(&mut race, &scene.track).err().unwrap().to_string(), message);
    assert_eq!(race, scene.race);
}

#[test]
fn bad_positions() {
    let scene = Scene::new(square(), Rules::laps(1), &[-1.0, -2.0]);
    for bad in [f32::NAN, f32::INFINITY, -1e9] {
        for position in [
            Position::new([0.0, bad]),
            Position::new([0.0, 0.0]).height(bad),
            Position::new([bad, 0.0]).teleported(),
        ] {
            let message = "the position, height or radius of racer 1 is out of range";
            refused(&scene, message, |race, track| {
                race.step(track, &[[5.0, 0.0].into(), position], |_| panic!())
            });
            refused(&scene, &message.replace('1', "2"), |race, track| race.enter(track, position));
        }
    }
    for entry in [Entry::at([0.0, 0.0]).radius(-1.0), Entry::at(Position::absent())] {
        refused(&scene, "the position, height or radius of racer 2 is out of range", |race, track| {
            race.enter(track, entry)
        });
    }
    refused(&scene, "1 positions for 2 racers", |race, track| race.step(track, &[[5.0, 0.0]], |_| ()));
    refused(&scene, "this is not the track that the race began on", |race, _| {
        race.step(&sprint(), &[[0.0; 2]; 2], |_| ())
    });
}

#[test]
fn bad_entries() {
    let full = Scene::new(square(), Rules::laps(1), &[0.0; 8]);
    refused(&full, "the race is full at 8 racers", |race, track| race.enter(track, [0.0, 0.0]));
    let mut scene = Scene::new(sprint(), Rules::laps(1), &[0.0]);
    refused(&scene, "racer 1 would enter past the finish", |race, track| race.enter(track, [100.0, 0.0]));
    refused(&scene, "there is no gate 3 for racer 1", |race, track| {
        race.enter(track, Entry::new().before_gate(3))
    });
    scene.retire(A);
    refused(&scene, "the race is over", |race, track| race.enter(track, [0.0, 0.0]));
}

#[test]
fn bad_racers_and_penalties() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[0.0, 0.0]);
    scene.retire(A);
    refused(&scene, "there is no racer 2", |race, track| race.retire(track, C, |_| ()));
    refused(&scene, "there is no racer 2", |race, _| race.add_penalty(C, 1.0));
    refused(&scene, "the race of racer 0 has already ended", |race, track| race.retire(track, A, |_| ()));
    refused(&scene, "the race of racer 0 has already ended", |race, _| race.add_penalty(A, 1.0));
    for bad in [-1.0, f64::NAN, 1e9] {
        refused(
            &scene,
            "a penalty must be 0 seconds or more, and a racer's total at most 100 days",
            |race, _| race.add_penalty(B, bad),
        );
    }
    assert!(
        scene.race.standing(C).is_none()
            && scene.race.timing(C).is_none()
            && scene.race.spot(&sprint(), A).is_none()
    );
    refused(&scene, "the ledger of racer 1 has no entry 1", |race, _| race.withdraw(B, 1, |_| ()));
}

#[test]
fn bad_reports() {
    let scene = Scene::new(square(), Rules::laps(1), &[-1.0]);
    for (report, message) in [
        (Report::new(B, 0), "there is no racer 1"),
        (Report::new(A, 4), "there is no gate 4 for racer 0"),
        (Report::new(A, 0).fraction(f32::NAN), "the crossing of racer 0 is not within the tick"),
    ] {
        refused(&scene, message, |race, track| {
            race.step_reports(track, &[Report::new(A, 0), report], |_| panic!())
        });
    }
    let beams = Track::circuit_of_beams(2).unwrap();
    let mut race = Race::<1>::new(&beams, Rules::default()).unwrap();
    assert_eq!(race.enter(&beams, [0.0, 0.0]), Err(RaceError::NoRoad));
    race.enter(&beams, Entry::new()).unwrap();
    assert_eq!(
        (race.step(&beams, &[[0.0, 0.0]], |_| ()), race.respawn_pose(&beams, A)),
        (Err(RaceError::NoRoad), None)
    );
}

#[test]
fn bad_rules() {
    let plain = Rules::default();
    for (rules, name) in [
        (Rules::laps(0), "laps"),
        (Rules::timed(0.0), "duration"),
        (plain.tick_rate(0), "tick_rate"),
        (plain.tick_rate(10_001), "tick_rate"),
        (plain.skip_penalty(-1.0), "skip_penalty"),
        (plain.time_limit(f64::NAN), "time_limit"),
        (plain.winning_place(0), "winning_place"),
        (plain.countdown(f64::INFINITY), "countdown"),
        (plain.min_lap(-0.1), "min_lap"),
        (plain.record(1e9), "record"),
        (plain.pickup_bonus(-1.0), "pickup_bonus"),
    ] {
        assert_eq!(Race::<1>::new(&square(), rules), Err(RaceError::BadRule(name)));
    }
    assert_eq!(
        Race::<1>::new(&square(), plain.allow_cuts(true).track_limits(1.0)),
        Err(RaceError::Contradiction("allow_cuts", "track_limits"))
    );
}

#[test]
fn a_race_ends_with_an_error_after_a_hundred_days() {
    let track = Track::circuit_of_beams(1).unwrap();
    let mut race = Race::<1>::new(&track, Rules::practice().tick_rate(1)).unwrap();
    let error = (0..9_000_000).find_map(|_| race.step_reports(&track, &[], |_| ()).err());
    assert_eq!((error, race.time(), race.ticks()), (Some(RaceError::TooLong), MAX_TIME, 8_640_000));
}
