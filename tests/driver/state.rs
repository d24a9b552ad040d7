//! A driver as a value: copied, saved, and given nonsense.

use chicane::{
    Driver, DriverError, Experience, Handling, Hazard, LinePlan, Mode, Motion, Neighbour, Prize, RacerId,
    Situation, Standing, Status, StoredError, Style, VehicleKind, Weapon,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::courses::{self, OwnedLine};
use crate::scene::Scene;

/// Three drivers in the thick of a race.
fn busy_scene() -> Scene {
    let mut scene = Scene::on_circuit();
    for (slot, style) in [Style::rookie(), Style::daredevil(), Style::veteran()].into_iter().enumerate() {
        scene.add(style.learning(true).weapon(Weapon::new(60.0, 90.0)), [40.0 - 9.0 * slot as f32, 0.0], 0.0);
    }
    scene.run(15.0);
    scene
}

fn hashes_later(mut scene: Scene) -> Vec<u64> {
    scene.run(15.0);
    scene.cars.iter().map(|car| car.driver.hash()).collect()
}

#[test]
fn a_saved_driver_drives_on_as_if_it_had_never_stopped() {
    let wanted = hashes_later(busy_scene());
    let (mut through_bytes, mut through_json) = (busy_scene(), busy_scene());
    for car in &mut through_bytes.cars {
        let mut buffer = [0; Driver::MAX_SAVED_SIZE];
        let bytes = car.driver.save(&mut buffer).unwrap();
        car.driver = Driver::new(Handling::kart(), Style::steady(), 0).unwrap();
        car.driver.load(bytes).unwrap();
    }
    for car in &mut through_json.cars {
        car.driver = serde_json::from_str(&serde_json::to_string(&car.driver).unwrap()).unwrap();
    }
    assert_eq!(hashes_later(through_bytes), wanted);
    assert_eq!(hashes_later(through_json), wanted);
}

#[test]
fn what_was_stored_in_version_1_opens_and_drives() {
    let mut scene = Scene::on_circuit();
    let driver = &mut scene.add(Style::steady(), [10.0, 0.0], 0.0).driver;
    driver.load(include_bytes!("../fixtures/driver-v1.bin")).unwrap();
    assert_eq!(*driver, serde_json::from_str(include_str!("../fixtures/driver-v1.json")).unwrap());
    assert_eq!(
        (driver.style().weapon, driver.handling()),
        (Some(Weapon::new(60.0, 90.0)), Handling::sport())
    );
    scene.run(10.0);
    assert!(scene.cars[0].now().at.x > 150.0);

    let experience = Experience::load(include_bytes!("../fixtures/experience-v1.bin")).unwrap();
    assert_eq!(experience, serde_json::from_str(include_str!("../fixtures/experience-v1.json")).unwrap());
    assert!((0.75..0.85).contains(&experience.grip_at(&scene.track, 300.0)));
    assert_eq!(scene.cars[0].driver.set_experience(&scene.track, experience), Ok(()));
}

#[test]
fn a_damaged_save_is_refused_and_changes_nothing() {
    let mut driver = busy_scene().cars.remove(0).driver;
    let (before, bytes) = (driver.clone(), driver.save(&mut [0; Driver::MAX_SAVED_SIZE]).unwrap().to_vec());
    for index in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[index] ^= 4;
        assert!(driver.load(&damaged).is_err() && driver.load(&bytes[..index]).is_err());
    }
    assert_eq!(driver, before);
    assert_eq!(Experience::load(&bytes), Err(StoredError::Corrupt));
}

#[test]
fn experience_belongs_to_one_track() {
    let mut driver = busy_scene().cars.remove(0).driver;
    let (other, experience) = (courses::straight(6.0), driver.experience());
    assert_eq!(driver.set_experience(&other, experience), Err(StoredError::WrongTrack));
    assert_eq!(driver.set_experience(&other, Experience::default()), Ok(()));
}

#[test]
fn bad_settings_are_named() {
    let message = |handling, style| Driver::new(handling, style, 1).unwrap_err().to_string();
    assert_eq!(
        message(Handling::sport(), Style::default().jitter(1.5)),
        "the driver's jitter must be from 0 to 1"
    );
    assert!(message(Handling::sport(), Style::default().target_lap(f32::NAN)).contains("target_lap"));
    assert!(
        message(Handling::sport(), Style::default().weapon(Weapon::new(9.0, 9.0).min_range(10.0)))
            .contains("min_range")
    );
    assert!(message(Handling::sport().lag(-1.0), Style::default()).contains("lag"));

    let mut driver = Driver::new(Handling::sport(), Style::default(), 1).unwrap();
    assert!(matches!(
        driver.set_style(Style::default().pace(0.0)),
        Err(DriverError::Style { setting: "pace", .. })
    ));
    assert!(driver.set_handling(Handling::sport().turn_rate(0.0)).is_err());
    assert_eq!((driver.style(), driver.handling()), (Style::default(), Handling::sport()));
}

#[test]
fn with_no_line_or_a_senseless_motion_it_stays_as_it_was() {
    let mut scene = busy_scene();
    let car = &mut scene.cars[0];
    let (before, motion) = (car.driver.clone(), car.vehicle.motion());
    let senseless = [
        Situation::new(Motion::new([f32::NAN, 0.0], motion.velocity, motion.facing), 0.02),
        Situation::new(Motion::new(motion.position, motion.velocity, [0.0, 0.0]), 0.02),
        Situation::new(motion, 0.0),
    ];
    for situation in senseless {
        assert_eq!(car.driver.drive(&scene.track, &scene.lines, &situation).mode, Mode::Helpless);
        assert_eq!(car.driver, before);
    }
    let decision = car.driver.drive(&scene.track, &[] as &[OwnedLine], &Situation::new(motion, 0.02));
    assert_eq!((decision.mode, decision.controls.brake), (Mode::Blocked, 1.0));
    assert_eq!(car.driver, before);
}

#[test]
fn the_lists_are_read_only_when_it_looks_around() {
    let scene = Scene::on_straight();
    let hazards = [Hazard::circle([150.0, 0.0], 1.0)];
    let mut told = Driver::new(Handling::sport(), Style::default(), 1).unwrap();
    let (mut spared, mut looks) = (told.clone(), 0);
    for tick in 0..120 {
        let bare = Situation::new(Motion::new([tick as f32, 0.0], [60.0, 0.0], [1.0, 0.0]), 1.0 / 60.0);
        let full = bare.hazards(&hazards);
        looks += usize::from(spared.looks_around());
        let least = if spared.looks_around() { full } else { bare };
        assert_eq!(
            spared.drive(&scene.track, &scene.lines, &least),
            told.drive(&scene.track, &scene.lines, &full)
        );
    }
    assert!((10..=22).contains(&looks));
}

fn wild() -> impl Strategy<Value = f32> {
    let odd = [0.0, -0.0, 1e-30, 1e-12, 1e8, -1e8, f32::MAX, f32::INFINITY, f32::NAN];
    prop_oneof![4 => -3.0f32..3.0, 6 => -100.0f32..300.0, 2 => prop::sample::select(odd.to_vec())]
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_input_gives_controls_in_range_and_a_state_that_saves(
        ticks in prop::collection::vec(prop::array::uniform24(wild()), 1..30),
        settings in prop::array::uniform8(wild()),
        seed: u64,
    ) {
        let mut scene = Scene::on_circuit();
        let corners = [0.0, 320.0, 650.0, 970.0].map(|distance| chicane::Waypoint::new(scene.track.section(distance).at));
        scene.lines.push(courses::line(LinePlan::waypoints(&corners), &scene.track, &Handling::sport()));
        let [a, b, c, d, e, f, g, h] = settings.map(f32::abs);
        let odd = Handling::sport().length(a).width(b).grip(c).top_speed(d).turn_radius(e).lag(f).braking(g);
        let style = Style::daredevil().learning(true).catch_up(1.0).weapon(Weapon::new(50.0, 50.0));
        let mut driver = Driver::new(if seed % 2 == 0 { odd } else { Handling::sport() }, if seed % 3 == 0 { style.target_lap(h) } else { style }, seed)
            .or(Driver::new(VehicleKind::Boat.handling(), style, seed)).unwrap();

        let mut at = [0.0, 0.0];
        for (tick, v) in ticks.into_iter().enumerate() {
            at = if tick % 8 == 0 { [v[0], v[1]] } else { [at[0] + 0.01 * v[0], at[1]] };
            let motion = |at, index: usize| Motion::new(at, [v[index], v[index + 1]], [v[index + 2], v[index + 3]]);
            let neighbours = [Neighbour::new(RacerId::new(1), motion([at[0] + v[6], v[7]], 8).height(v[23]), v[12], v[13])];
            let hazards = [Hazard::capsule([v[14], v[15]], [v[16], v[17]], v[18]).velocity([v[8], v[9]])];
            let prizes = [Prize::new([v[14], v[7]], v[12], v[13])];
            let mut standing = Standing::new();
            (standing.place, standing.field, standing.due_gate) = (v[19] as usize, v[20] as usize, Some(v[21] as usize));
            standing.missed_gate = v[22] < 0.0;
            standing.status = if v[23] > 250.0 { Status::Finished } else { Status::Racing };
            let situation = Situation::new(motion(at, 2).height(v[22]), v[19]).standing(standing).catch_up_gap(v[18]);
            let situation = situation.neighbours(&neighbours).hazards(&hazards).prizes(&prizes).grip_factor(v[20]).speed_factor(v[21]);

            let decision = driver.drive(&scene.track, &scene.lines, &situation);
            let controls = decision.controls;
            prop_assert!(controls.throttle.abs() <= 1.0 && controls.steer.abs() <= 1.0 && (0.0..=1.0).contains(&controls.brake), "{decision:?}");
            prop_assert!(decision.target.iter().all(|x| x.is_finite()) && decision.target_speed.is_finite(), "{decision:?}");
            let state = format!("{driver:?}");
            prop_assert!(!state.contains("NaN") && !state.contains(" inf") && !state.contains("-inf") && !state.contains("(inf"), "{state}");
            prop_assert!(driver.save(&mut [0; Driver::MAX_SAVED_SIZE]).is_ok());
        }
    }
}
