//! What a shakedown finds in vehicles whose true figures are known.

use chicane::{Curve, Handling, ShakedownError};

use crate::rig::{BUGGY, KART, PROTOTYPE, Rig, SKIDDER, dead_zone, keys, squared};
use crate::vehicles::Model;

#[track_caller]
fn assert_near(value: f32, wanted: f32, share: f32) {
    assert!((value / wanted - 1.0).abs() <= share, "{value} is not within {share} of {wanted}");
}

fn measured(model: Model) -> Handling {
    Rig::new(model).shake_down().unwrap()
}

fn at(handling: &Handling, figure: f32, curve: Curve, speed: f32) -> f32 {
    figure * curve.at(speed / handling.top_speed)
}

#[test]
fn a_rate_of_turn_that_fades_at_a_crawl_is_found() {
    let kart = measured(KART);
    for speed in [8.0, 15.0, 22.0] {
        assert_near(at(&kart, kart.turn_rate.unwrap(), kart.turning_curve, speed), 1.3, 0.03);
    }
}

#[test]
fn an_engine_that_tapers_is_found() {
    let kart = measured(KART);
    for speed in [6.0, 12.0, 18.0] {
        assert_near(
            at(&kart, kart.acceleration, kart.acceleration_curve, speed),
            14.0 * (1.0 - speed / 30.0),
            0.05,
        );
    }
}

#[test]
fn drift_is_found() {
    let skidder = measured(SKIDDER);
    assert_near(at(&skidder, skidder.drift.unwrap(), skidder.drift_curve, 12.0), 0.45, 0.15);
}

#[test]
fn a_lock_that_shrinks_is_found() {
    let buggy = measured(BUGGY);
    for speed in [6.0, 12.0] {
        let rate = match buggy.turn_rate {
            Some(rate) => at(&buggy, rate, buggy.turning_curve, speed),
            None => at(&buggy, speed / buggy.turn_radius, buggy.turning_curve, speed),
        };
        assert_near(rate, speed * libm::tanf(0.55 / (1.0 + speed / 5.0)) / 2.2, 0.08);
    }
}

#[test]
fn wings_and_constant_power_are_found() {
    let car = measured(PROTOTYPE);
    let grip = |speed| at(&car, car.grip, car.grip_curve, speed);
    assert!(grip(50.0) > 1.3 * grip(15.0), "{car:?}");
    assert_near(at(&car, car.acceleration, car.acceleration_curve, 52.0), 280.0 / 52.0, 0.05);
}

#[test]
fn a_delay_and_the_shape_of_the_stick_are_found() {
    let kart = Rig::new(KART);
    assert_near(Rig { delay: 0.15, ..kart }.shake_down().unwrap().delay, 0.15, 0.15);
    let with = |stick| Rig { stick, ..kart }.shake_down().unwrap();
    assert_near(with(squared).steer_exponent.unwrap(), 2.0, 0.1);
    assert_near(with(dead_zone).dead_zone, 0.2, 0.2);
    assert!(with(keys).keys && !measured(KART).keys);
}

#[test]
fn a_vehicle_that_turns_only_one_way_gets_no_handling() {
    let only_left = Rig { stick: |steer| steer.max(0.0), ..Rig::new(KART) };
    assert_eq!(only_left.shake_down(), Err(ShakedownError::NoCornering));
}
