//! Vehicles that simple tests get wrong. Each is measured on bounded ground, and then races cleanly.

use chicane::{
    Contender, Controls, Driver, Field, Handling, Layout, Motion, Pose, Props, Rules, Shakedown,
    ShakedownError, Situation, Standing, Status, Style,
};

use crate::car::{Car, Drag, GRAVITY};
use crate::courses::{build, racing_line, road};
use crate::laps::circuit;
use crate::rig::{RAY_CAST, Rig, SALOON, VAN};
use crate::vehicles::{Model, Pedals};

#[track_caller]
fn assert_races(rig: Rig) -> Handling {
    let shaken = rig.shake_down_with(|_| Ok(()));
    let handling = shaken.handling.unwrap();
    assert!(shaken.reach < 360.0 * handling.length, "{rig:?} went {} away", shaken.reach);
    assert_eq!(shaken.roll_overs, 0);
    let laps = rig.drive(&circuit(), handling, Style::steady(), 3);
    assert!(
        laps.clearance > 0.0 && laps.slip < 0.3,
        "{rig:?}: {} from the edge, at {} radians",
        laps.clearance,
        laps.slip
    );
    assert!(laps.time < 1.1 * laps.ideal, "{rig:?}: {} s for {}", laps.time, laps.ideal);
    handling
}

fn car(car: Car) -> Rig {
    Rig::new(Model::Car(car))
}

fn sprite(pedals: Pedals) -> Rig {
    Rig::new(Model::Sprite(pedals))
}

#[test]
fn a_ray_cast_car_is_not_braked_hard_into_a_corner() {
    for delay in [0.0, 0.1] {
        let handling = assert_races(Rig { delay, ..car(RAY_CAST) });
        assert!(handling.cornering_brake_traction < handling.brake_traction);
        assert!((handling.wheelbase.unwrap() - 2.6).abs() < 0.3);
    }
}

#[test]
fn a_car_with_no_drag_stops_at_a_speed_that_a_track_can_use() {
    assert!(assert_races(car(Car { drag: Drag::None, ..RAY_CAST })).top_speed < 100.0);
}

#[test]
fn a_tall_van_is_kept_below_tipping() {
    let tipping = GRAVITY * 0.75 / VAN.height;
    assert!((0.7 * tipping..1.1 * tipping).contains(&assert_races(car(VAN)).grip));
}

#[test]
fn a_gearbox_may_hunt() {
    assert!(assert_races(car(Car { has_gearbox: true, ..SALOON })).grip > 7.5);
}

#[test]
fn a_car_may_be_tail_happy() {
    assert_races(car(Car { friction: [1.1, 0.9], height: 0.2, ..SALOON }));
}

#[test]
fn drag_may_depend_on_the_heading() {
    assert_races(car(Car { drag: Drag::ByHeading, ..SALOON }));
}

#[test]
fn the_brake_may_be_feeble_or_absent() {
    assert!(!assert_races(sprite(Pedals::FeebleBrake)).brakes_by_reverse);
    assert!(assert_races(sprite(Pedals::ReverseOnly)).brakes_by_reverse);
}

#[test]
fn an_odd_throttle_is_not_taken_for_tyres_that_give_out() {
    for pedals in [Pedals::SetsSpeed, Pedals::StrongDrag, Pedals::Ratchet] {
        assert!(assert_races(sprite(pedals)).traction.unwrap() > 1.0, "{pedals:?}");
    }
}

#[test]
fn a_brake_that_is_also_reverse_holds_the_vehicle_on_the_grid() {
    let rig = sprite(Pedals::OneKey);
    let (handling, track) = (assert_races(rig), circuit());
    let (lines, mut driver) =
        ([racing_line(&track, &handling)], Driver::new(handling, Style::steady(), 1).unwrap());
    let (mut vehicle, mut waiting) = (rig.start(), Standing::new());
    waiting.status = Status::Waiting;
    for _ in 0..300 {
        let situation = Situation::new(vehicle.motion(), rig.time_step).standing(waiting);
        vehicle.step(driver.drive(&track, &lines, &situation).controls);
    }
    assert!(vehicle.body.at.length() < 0.1 * handling.length, "it is at {}", vehicle.body.at);
}

#[test]
fn a_field_holds_a_player_s_vehicle_whose_brake_is_also_reverse() {
    let (rig, track) = (sprite(Pedals::OneKey), circuit());
    let handling = rig.shake_down().unwrap();
    let (lines, mut vehicle) = ([racing_line(&track, &handling)], rig.start());
    let mut field = Field::<1>::new(&track, Rules::laps(1).countdown(5.0)).unwrap();
    let contender = Contender::new(Driver::new(handling, Style::steady(), 1).unwrap());
    let racer = field.enter(&track, contender.player().pose(Pose::new([0.0, 0.0], [1.0, 0.0]))).unwrap();
    for _ in 0..280 {
        field.step(&track, &lines, &[vehicle.motion()], Props::NONE, |_| {}).unwrap();
        vehicle.step(field.holding_controls(racer).unwrap());
    }
    assert!(vehicle.body.at.length() < 0.1 * handling.length, "it is at {}", vehicle.body.at);
}

#[test]
fn a_crest_before_a_corner_is_not_flown_over() {
    let mut points = road(&[(160.0, 0.0), (60.0, 180.0), (160.0, 0.0), (60.0, 180.0)], 4.5);
    for point in points.iter_mut().filter(|point| point.at[0] > 0.0) {
        let eased = |share: f32| share * share * (3.0 - 2.0 * share);
        let rise = |from: f32, run: f32| eased(((point.at[0] - from) / run).clamp(0.0, 1.0));
        point.z = 5.0 * if point.at[1] < 10.0 { rise(120.0, 30.0) } else { rise(0.0, 150.0) };
    }
    let rig = car(SALOON);
    let handling = rig.shake_down().unwrap().gravity(GRAVITY);
    let laps =
        rig.drive(&build(Layout::circuit().road(&points)), handling, Style::steady().learning(false), 2);
    assert!(laps.clearance > 0.0, "{} over the edge", -laps.clearance);
}

#[test]
fn a_host_may_cap_the_speed_and_the_ground() {
    let rig = car(Car { drag: Drag::None, ..SALOON });
    let slow = rig.shake_down_with(|shakedown| shakedown.set_max_speed(25.0));
    assert!(slow.fastest < 26.0 && slow.handling.unwrap().top_speed == 25.0, "{}", slow.fastest);
    for distance in [115.0, 200.0, 500.0] {
        let near = rig.shake_down_with(|shakedown| shakedown.set_max_distance(distance));
        assert!(near.reach < distance, "it went {} of {distance}", near.reach);
        assert!(rig.drive(&circuit(), near.handling.unwrap(), Style::steady(), 2).clearance > 0.0);
    }
    let mut shakedown = Shakedown::new(4.6, 1.9);
    assert_eq!(shakedown.set_max_speed(f32::NAN), Err(ShakedownError::Cap));
    assert_eq!(shakedown.set_max_distance(20.0), Err(ShakedownError::Cap));
    shakedown.drive(rig.start().motion(), rig.time_step).unwrap();
    assert_eq!(shakedown.set_max_speed(25.0), Err(ShakedownError::Cap));
}

#[test]
fn a_vehicle_that_is_knocked_over_asks_to_be_set_upright() {
    let shake_down = |is_righted: bool| {
        let (mut vehicle, mut shakedown, mut ticks) = (car(SALOON).start(), Shakedown::new(4.6, 1.9), 0);
        let (mut is_over, mut controls) = (false, Some(Controls::default()));
        while let Some(last) = controls {
            vehicle.step(last);
            ticks += 1;
            is_over = ticks == 4000 || is_over && !is_righted;
            let motion: Motion = vehicle.motion();
            controls =
                shakedown.drive(if is_over { motion.up([0.0, 0.0, -1.0]) } else { motion }, 1.0 / 60.0);
            assert_eq!(shakedown.wants_upright(), is_over && controls.is_some());
        }
        shakedown.handling()
    };
    assert!(shake_down(true).is_ok());
    assert_eq!(shake_down(false), Err(ShakedownError::RolledOver));
}
