//! Lines and abilities from recorded laps.

use chicane::{LineError, Recording, Time};

use super::player::{Mishap, PACE, Player};
use super::*;

/// What calibration makes of a player, against the line that the player drove.
#[derive(Debug)]
struct Outcome {
    /// Over the player's clean flying lap.
    lap: f64,
    strays: f32,
    room: f32,
    shown: Handling,
}

fn calibrated(recording: &Recording<Vec<u32>>, track: &OwnedTrack) -> (OwnedLine, Handling) {
    let calibration = recording.calibrate(track, &CAR).unwrap();
    (calibration.line(track, vec![0; calibration.line_words()]).unwrap(), calibration.handling())
}

fn copy(player: Player) -> Outcome {
    let track = clover();
    let driven = optimised(OptimiserPlan::new().margin(1.0), &track, &CAR);
    let (line, shown) = calibrated(&player.record(&track, &driven), &track);
    assert!(line.is_closed() && track.gates().all(|gate| takes(&line, &gate)));
    let strays = most(line.points().map(|point| distance_to(&driven, point.at)));

    Outcome { lap: line.lap_time() / driven.lap_time() * f64::from(PACE), strays, room: room(&line), shown }
}

#[track_caller]
fn assert_abilities(shown: Handling, share: f64) {
    assert_within(shown.grip, CAR.grip * PACE * PACE, share);
    assert_within(shown.acceleration, CAR.acceleration * PACE * PACE, 2.0 * share);
    // The player brakes while it turns, and briefly, so it never quite shows all of its brakes.
    assert_within(shown.braking, CAR.braking * PACE * PACE, 0.05 + 2.0 * share);
}

#[test]
fn a_clean_lap_is_copied() {
    let outcome = copy(Player::CLEAN);
    assert_within(outcome.lap, 1.0, 0.001);
    assert!(outcome.strays < 0.2);
    assert_abilities(outcome.shown, 0.03);
}

#[test]
fn a_player_who_outdoes_the_guessed_handling_is_still_copied() {
    let track = clover();
    let driven = optimised(
        OptimiserPlan::new(),
        &track,
        &CAR.grip(40.0).acceleration(20.0).braking(25.0).top_speed(100.0),
    );
    let (line, shown) = calibrated(&Player::CLEAN.record(&track, &driven), &track);
    assert_within(shown.grip, 40.0 * PACE * PACE, 0.03);
    assert_within(line.lap_time(), driven.lap_time() / f64::from(PACE), 0.01);
}

#[test]
fn uneven_and_noisy_samples_are_smoothed() {
    for (sampling, noise) in [([0.0, 0.0], 0.3), ([0.05, 0.45], 0.0), ([0.05, 0.45], 0.3), ([0.02, 0.2], 1.0)]
    {
        let outcome = copy(Player { laps: 2.0, sampling, noise, ..Player::CLEAN });
        assert_within(outcome.lap, 1.0, 0.01);
        assert!(outcome.strays < 0.3 + noise);
        assert_abilities(outcome.shown, 0.1);
    }
}

#[test]
fn a_standing_start_is_not_copied() {
    for (laps, share) in [(1.0, 0.01), (2.0, 0.001)] {
        let outcome = copy(Player { laps, standing_start: true, ..Player::CLEAN });
        assert_within(outcome.lap, 1.0, share);
        assert!(outcome.strays < 0.3);
    }
}

#[test]
fn two_spoiled_laps_make_one_clean_one() {
    for mishap in [Mishap::Spin(1600.0), Mishap::Spin(2000.0), Mishap::DropOut(1600.0)] {
        let outcome = copy(Player { laps: 2.0, standing_start: true, mishap: Some(mishap), ..Player::CLEAN });
        assert_within(outcome.lap, 1.0, 0.002);
        assert!(outcome.strays < 0.3);
        assert_abilities(outcome.shown, 0.05);
    }
}

#[test]
fn a_mishap_in_the_only_lap_is_bridged_on_the_road() {
    for mishap in
        [100.0, 300.0, 500.0, 700.0, 900.0].into_iter().flat_map(|at| [Mishap::Spin(at), Mishap::DropOut(at)])
    {
        let outcome =
            copy(Player { mishap: Some(mishap), sampling: [0.02, 0.2], noise: 0.05, ..Player::CLEAN });
        assert_within(outcome.lap, 1.0, 0.03);
        assert!(outcome.room > 0.5);
        assert_abilities(outcome.shown, 0.1);
    }
}

#[test]
fn a_lap_that_ends_across_the_road_from_its_start_is_joined_smoothly() {
    let track = ring(100.0, 8.0);
    let mut recording = Recording::new(&track, vec![0; Recording::words(700)]).unwrap();
    for tick in 0..=600u16 {
        let share = f32::from(tick) / 600.0;
        recording
            .record(&track, Time::from_millis(50 * i64::from(tick)), polar(97.0 + 6.0 * share, TAU * share))
            .unwrap();
    }
    let (line, shown) = calibrated(&recording, &track);
    assert_within(line.lap_time(), 30.0, 0.005);
    assert!(line.points().all(|point| (0.0..0.02).contains(&point.curvature)));
    assert_eq!((shown.acceleration, shown.braking), (CAR.acceleration, CAR.braking));
}

#[test]
fn a_cut_that_misses_a_gate_is_not_copied() {
    let track = track_of(Layout::circuit().road(&road(SQUARE, 10.0)).gates(&square_gates()));
    let dented = [[0.0, 0.0], [50.0, 0.0], [50.0, 82.0], [-50.0, 82.0], [-50.0, 0.0]];
    let cut = optimised(OptimiserPlan::new(), &track_of(Layout::circuit().road(&road(dented, 6.0))), &CAR);
    assert!(!takes(&cut, &square_gates()[2]));
    let (line, _) = calibrated(&Player::CLEAN.record(&track, &cut), &track);
    assert!(track.gates().all(|gate| takes(&line, &gate)));
}

#[test]
fn a_lap_through_a_branch_is_copied_as_such() {
    let track = forked();
    let driven = optimised(OptimiserPlan::new().branch(0), &track, &CAR);
    let (line, _) = calibrated(&Player { laps: 2.0, ..Player::CLEAN }.record(&track, &driven), &track);
    assert!(line.branch() == Some(0) && room(&line) > 0.6);
    assert_within(line.lap_time(), driven.lap_time() / f64::from(PACE), 0.005);
}

#[test]
fn an_open_course_is_copied_to_its_end() {
    let track = track_of(Layout::open_course().road(&clover_road()[..150]));
    let driven = optimised(OptimiserPlan::new(), &track, &CAR);
    let (line, _) =
        calibrated(&Player { standing_start: true, ..Player::CLEAN }.record(&track, &driven), &track);
    assert!(!line.is_closed() && track.gates().all(|gate| takes(&line, &gate)));
    assert_within(line.lap_time(), driven.lap_time() / f64::from(PACE), 0.03);
}

#[test]
fn calibration_needs_a_whole_lap_of_its_own_track() {
    let track = clover();
    let line = planned(LinePlan::centre(), &track, &CAR);
    for laps in [-1.0, 0.0, 0.9] {
        let recording = Player { laps, ..Player::CLEAN }.record(&track, &line);
        assert_eq!(recording.calibrate(&track, &CAR).unwrap_err(), LineError::NoLap);
        assert_eq!(recording.calibrate(&forked(), &CAR).unwrap_err(), LineError::WrongTrack);
    }
}

#[test]
fn wild_samples_give_a_finite_line_or_an_error() {
    let (track, mut lines) = (ring(40.0, 5.0), 0);
    for seed in 0..40u8 {
        let (random, mut angle, mut time) = (&mut Pcg32::new(seed.into(), 3), 0.0, Time::ZERO);
        let mut recording = Recording::new(&track, vec![0; Recording::words(60)]).unwrap();
        for _ in 0..60 {
            angle += between(random, -0.3, 0.8);
            time += Time::from_seconds(10f64.powf(between(random, -4.0, f32::from(seed % 8) - 2.0).into()));
            if between(random, 0.0, 1.0) < 0.03 {
                recording.teleport();
            }
            recording
                .record(&track, time, polar(40.0 + between(random, -1.0, 1.0) * f32::from(seed), angle))
                .unwrap();
        }
        let Ok(calibration) = recording.calibrate(&track, &CAR) else { continue };
        assert_eq!(calibration.handling().validate(), Ok(()));
        if let Ok(line) = calibration.line(&track, vec![0; calibration.line_words()]) {
            assert!(
                line.points().all(|point| (point.speed + point.at[0] + point.left).is_finite()),
                "seed {seed}"
            );
            lines += 1;
        }
    }
    assert!(lines >= 10);
}
