//! Whole races.

use chicane::*;

use crate::scene::*;

fn field(racers: u64) -> impl Iterator<Item = Entrant> {
    (0..racers).map(|seed| entrant(Style::varied(seed), seed))
}

#[test]
fn a_mixed_field_finishes_and_its_events_are_in_order() {
    let entrants = VehicleKind::ALL.iter().rev().zip(0..).map(|(&kind, seed)| {
        Entrant::new(Vehicle::new(kind), Driver::new(kind.handling(), Style::varied(seed), seed).unwrap())
    });
    let mut scene = Scene::new(oval(), Rules::laps(2).countdown(1.0), entrants);
    scene.finish();
    assert_eq!((scene.count("finish"), scene.count("respawn")), (VehicleKind::ALL.len(), 0));
    assert!(scene.events.is_sorted_by_key(|event| event.time));
}

#[test]
fn a_race_is_the_same_in_other_units_and_mirrored() {
    let time = |scale: f32, mirror: f32| {
        let mut road = oval_road(scale);
        road.iter_mut().for_each(|point| point.at[1] *= mirror);
        let car = Vehicle::new(VehicleKind::Rwd).scaled(scale).unwrap();
        let entrant = Entrant::new(car, Driver::new(car.handling(), Style::steady(), 0).unwrap());
        let mut scene = Scene::new(build(Layout::circuit().road(&road)), Rules::laps(2), [entrant]);
        scene.finish();
        scene.sim.race().timing(A).unwrap().last_lap.unwrap().seconds()
    };
    for (scale, mirror) in [(30.0, -1.0), (0.01, 1.0)] {
        assert!((time(scale, mirror) / time(1.0, 1.0) - 1.0).abs() < 0.002);
    }
}

#[test]
fn a_finisher_drives_on_and_is_in_nobodys_way() {
    let slow = entrant(Style::steady().pace(0.6), 1);
    let mut scene = Scene::new(oval(), Rules::laps(3), [entrant(Style::steady(), 0), slow]);
    scene.run_until(|scene| scene.count("finish") == 1);
    while !scene.sim.race().is_over() {
        scene.step();
        assert!(scene.speed(A) > 5.0 && !scene.sim.field().is_off_road(A));
    }
    assert_eq!(scene.count("contact"), 0);
}

#[test]
fn finishers_do_not_block_the_end_of_an_open_course() {
    let mut scene = Scene::new(straight(&[]), Rules::laps(1), field(12));
    scene.run_until(|scene| (0..12).all(|index| scene.sim.field().is_parked(RacerId::new(index))));
    assert_eq!((scene.count("finish"), scene.count("contact"), scene.count("off_road")), (12, 0, 0));
}

#[test]
fn a_racer_that_retires_at_rest_is_driven_through() {
    let mut scene =
        Scene::new(straight(&[]), Rules::laps(1), [player([50.0, 0.0], EAST), player([5.0, 0.0], EAST)]);
    scene.sim.field_mut().retire(&scene.track, A, |_| {}).unwrap();
    scene.sim.control(B, FLAT_OUT).unwrap();
    scene.run(6.0);
    assert!(scene.sim.field().is_parked(A) && scene.position(B).x > 100.0);
    assert_eq!(scene.count("contact"), 0);
}

#[test]
fn a_driver_is_told_of_pickups() {
    let road = [0.0, 1000.0].map(|x| RoadPoint::new([x, 0.0], 8.0, 8.0));
    let pickups = [Pickup::new([500.0, 4.0], 1.0).freeze(3.0)];
    let mut scene =
        Scene::new(build(Layout::open_course().road(&road).pickups(&pickups)), Rules::laps(1), field(1));
    scene.finish();
    assert_eq!(scene.count("pickup"), 1);
}

#[test]
fn holding_a_driver_is_the_same_as_asking_it() {
    let Scene { track, lines, sim, .. } = Scene::new(oval(), Rules::laps(1), field(1));
    let (mut car, mut asked) = (*sim.vehicle(A).unwrap(), sim.driver(A).unwrap().clone());
    let (mut held, mut controls, mut holds) = (asked.clone(), Controls::default(), 0);
    for _ in 0..600 {
        let situation = Situation::new(car.motion(), 1.0 / 60.0);
        if held.hold(situation.time_step) {
            holds += 1;
        } else {
            controls = held.drive(&track, &lines, &situation).controls;
        }
        assert_eq!(asked.drive(&track, &lines, &situation).controls, controls);
        car.step(controls, Ground::ROAD, situation.time_step).unwrap();
    }
    assert!(held == asked && holds > 300);
}

#[test]
fn a_racer_can_join_late() {
    let mut scene = Scene::new(oval(), Rules::laps(2), field(2));
    scene.run(5.0);
    scene.sim.enter(&scene.track, entrant(Style::steady(), 9)).unwrap();
    scene.finish();
    assert_eq!(scene.count("finish"), 3);
}

#[test]
fn with_a_lap_to_go_a_steady_drivers_estimate_is_within_two_percent_of_a_lap() {
    for laps in [2, 4] {
        let mut scene = Scene::new(oval(), Rules::laps(laps), [entrant(Style::steady(), 1)]);
        scene.run_until(|scene| scene.sim.race().standing(A).unwrap().laps == laps - 1);
        let estimate = scene.sim.race().estimate(A).unwrap();
        scene.finish();
        let timing = scene.sim.race().timing(A).unwrap();
        let error = (estimate - timing.time).seconds() / timing.last_lap.unwrap().seconds();
        assert!(error.abs() < 0.02, "{error} of a lap, in a race of {laps}");
    }
}
