//! What a player or a host does to a racer.

use chicane::*;

use crate::scene::*;

#[test]
fn the_countdown_holds_a_player_and_controls_last_until_changed() {
    let mut scene = Scene::new(straight(&[]), Rules::laps(1).countdown(1.0), [player([5.0, 0.0], EAST)]);
    scene.sim.control(A, Controls::new(f32::INFINITY, -1.0, 0.0)).unwrap();
    scene.run(1.0);
    assert_eq!((scene.speed(A), scene.sim.decision(A)), (0.0, None));
    scene.run(2.0);
    assert!((scene.speed(A) - 12.0).abs() < 0.01);
}

#[test]
fn off_the_road_a_car_is_slower_and_that_is_told_once() {
    let mut scene = Scene::new(straight(&[]), Rules::laps(1), [player([5.0, 7.0], [1.0, 0.01])]);
    scene.sim.control(A, FLAT_OUT).unwrap();
    scene.run(15.0);
    assert!(scene.sim.field().is_off_road(A) && (scene.speed(A) - 35.0).abs() < 0.01);
    assert_eq!(scene.count("off_road"), 1);
}

#[test]
fn a_derived_road_has_no_grass() {
    let gates = [0.0, 1000.0].map(|x| Gate::new([x, -8.0], [x, 8.0]));
    let mut scene =
        Scene::new(build(Layout::open_course().gates(&gates)), Rules::laps(1), [player([5.0, 30.0], EAST)]);
    scene.sim.control(A, FLAT_OUT).unwrap();
    scene.run(10.0);
    assert!(!scene.sim.field().is_off_road(A) && scene.speed(A) > 59.0);
}

#[test]
fn a_driver_takes_over_from_a_player_and_finishes() {
    let mut scene = Scene::new(oval(), Rules::laps(1), [entrant(Style::default(), 0)]);
    scene.run(3.0);
    scene.sim.control(A, FLAT_OUT).unwrap();
    scene.run_until(|scene| scene.sim.field().is_off_road(A));
    scene.sim.hand_to_driver(A).unwrap();
    scene.finish();
    assert_eq!(scene.count("finish"), 1);
}

#[test]
fn after_the_finish_the_driver_has_the_wheel() {
    let mut scene = Scene::new(straight(&[]), Rules::laps(1), [player([900.0, 0.0], EAST)]);
    while !scene.sim.field().is_parked(A) && scene.sim.race().ticks() < 6000 {
        scene.sim.control(A, FLAT_OUT).unwrap();
        scene.step();
    }
    assert!(scene.sim.field().is_parked(A) && scene.sim.decision(A).is_some());
}

#[test]
fn a_stun_and_a_boost_last_as_long_as_they_should() {
    let mut scene = Scene::new(straight(&[]), Rules::laps(1), [player([5.0, 0.0], EAST)]);
    scene.sim.control(A, FLAT_OUT).unwrap();
    scene.sim.stun(A, 0.99).unwrap();
    scene.run(0.5);
    assert!(scene.sim.is_stunned(A) && scene.speed(A) == 0.0);
    scene.sim.set_ground(A, Ground::new(1.0, 1.5).unwrap()).unwrap();
    scene.run(1.5);
    scene.sim.set_ground(A, Ground::ROAD).unwrap();
    scene.run(1.0);
    assert!(!scene.sim.is_stunned(A) && (scene.speed(A) - 15.0).abs() < 0.01);
}

#[test]
fn drivers_wait_for_the_racer_that_catch_up_is_measured_from() {
    let progress = |mark| {
        let slow = entrant(Style::steady().pace(0.75), 1);
        let mut scene =
            Scene::new(oval(), Rules::practice(), [entrant(Style::steady().catch_up(1.0), 0), slow]);
        scene.sim.field_mut().set_catch_up(mark).unwrap();
        scene.run(50.0);
        scene.sim.race().standing(A).unwrap().progress
    };
    assert!(progress(Some(B)) < 0.98 * progress(None));
}

#[test]
fn bad_calls_are_refused_and_change_nothing() {
    let Scene { track, lines, mut sim, .. } =
        Scene::new(oval(), Rules::laps(1), [entrant(Style::steady(), 0).lines(1..2)]);
    let (before, unknown) = (sim.clone(), Err(SimError::from(RaceError::UnknownRacer(B))));
    assert_eq!(sim.step(&straight(&[]), &lines, |_| {}), Err(SimError::from(RaceError::WrongTrack)));
    assert_eq!(sim.step(&track, &lines, |_| {}), Err(SimError::Field(FieldError::NoLine(A))));
    assert_eq!(sim.control(A, FLAT_OUT.steer(f32::NAN)), Err(SimError::Vehicle(VehicleError::Controls)));
    assert_eq!(sim.stun(A, f32::NAN), Err(SimError::Stun));
    assert_eq!(sim.enter(&track, player([0.0; 2], [0.0; 2])), Err(SimError::Field(FieldError::Pose)));
    assert_eq!(sim.enter(&track, player([1e20; 2], EAST)), Err(SimError::from(RaceError::BadPosition(B))));
    let huge =
        Entrant::new(Vehicle::new(VehicleKind::Sport).scaled(100.0).unwrap(), sim.driver(A).unwrap().clone());
    assert_eq!(sim.enter(&track, huge), Err(SimError::Field(FieldError::GridFull(B))));
    let calls = [
        sim.fire(B),
        sim.respawn(B),
        sim.hand_to_driver(B),
        sim.field_mut().set_catch_up(Some(B)).map_err(SimError::from),
        sim.field_mut().add_penalty(B, 1.0).map_err(SimError::from),
    ];
    assert_eq!(calls, [unknown; 5]);
    assert_eq!(sim, before);

    let beams = Track::circuit_of_beams(3).unwrap();
    assert_eq!(Sim::<1>::new(&beams, Rules::laps(1)), Err(SimError::from(RaceError::NoRoad)));
}
