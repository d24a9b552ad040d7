//! A shakedown finds out what a vehicle can do, and says what is wrong with one that is wired up badly.

use chicane::{Controls, Ground, Motion, Shakedown, ShakedownError, Vehicle, VehicleKind};

/// `wiring` and `sensor` stand between the shakedown and the vehicle.
fn shake_down(
    mut vehicle: Vehicle,
    rate: f32,
    wiring: impl Fn(Controls) -> Controls,
    sensor: impl Fn(Motion) -> Motion,
) -> Shakedown {
    let [length, width] = vehicle.size();
    let mut shakedown = Shakedown::new(length, width);
    assert_eq!(shakedown.handling(), Err(ShakedownError::Unfinished));
    while let Some(controls) = shakedown.drive(sensor(vehicle.motion()), 1.0 / rate) {
        vehicle.step(wiring(controls), Ground::ROAD, 1.0 / rate).unwrap();
    }
    shakedown
}

#[test]
fn it_finds_the_handling_of_each_reference_vehicle_in_any_units() {
    for &kind in VehicleKind::ALL {
        for (rate, scale) in [(60.0, 1.0), (20.0, 32.0), (240.0, 0.1)] {
            let vehicle = Vehicle::new(kind).scaled(scale).unwrap();
            let found = shake_down(vehicle, rate, |controls| controls, |motion| motion).handling().unwrap();
            let (found, stated) = (found.scaled(1.0 / scale), kind.handling());
            let checks = [
                // A stated grip also keeps something in hand, and a boat's the most.
                ("grip", found.grip, 1.11 * stated.grip, 0.22 * stated.grip),
                ("acceleration", found.acceleration, stated.acceleration, 0.05),
                ("braking", found.braking, stated.braking, 0.11 * stated.braking),
                ("top speed", found.top_speed, stated.top_speed, 0.1),
                ("drag", found.drag, stated.drag, 1e-4),
                ("steer time", found.steer_time, stated.steer_time, 0.08),
                ("lag", found.lag, stated.lag, 0.07),
                match stated.turn_rate {
                    Some(rate) => ("turn rate", found.turn_rate.unwrap(), rate, 0.02),
                    None => ("turn radius", found.turn_radius, stated.turn_radius, 0.3),
                },
            ];
            for (what, got, want, slack) in checks {
                assert!((got - want).abs() <= slack, "{kind:?} at {rate} Hz: {what} is {got}, not {want}");
            }
            assert_eq!(found.turn_rate.is_some(), stated.turn_rate.is_some());
        }
    }
}

#[test]
fn the_peak_grip_of_sport_is_its_friction_circle() {
    let shakedown = shake_down(Vehicle::new(VehicleKind::Sport), 60.0, |controls| controls, |motion| motion);
    assert!((shakedown.peak_grip().unwrap() - 12.0).abs() < 0.05);
}

#[test]
fn bad_wiring_is_named() {
    let car = Vehicle::new(VehicleKind::Fwd);
    let wired = |wiring: fn(Controls) -> Controls| shake_down(car, 60.0, wiring, |motion| motion).handling();
    assert_eq!(wired(|controls| controls.throttle(0.0)), Err(ShakedownError::NoEngine));
    assert_eq!(wired(|it| it.brake(0.0).throttle(it.throttle.max(0.0))), Err(ShakedownError::NoBrake));
    assert!(wired(|controls| controls.brake(0.0)).unwrap().brakes_by_reverse);
    assert_eq!(wired(|controls| controls.steer(0.0)), Err(ShakedownError::NoSteering));
    assert_eq!(wired(|controls| controls.steer(-controls.steer)), Err(ShakedownError::SteersRight));

    let sensed = |sensor: fn(Motion) -> Motion| shake_down(car, 60.0, |controls| controls, sensor).handling();
    assert_eq!(sensed(|m| Motion::new(m.position, m.velocity, [0.0, 1.0])), Err(ShakedownError::Facing));
    assert_eq!(sensed(|m| Motion::new(m.position, [f32::NAN; 2], m.facing)), Err(ShakedownError::Input));
    assert_eq!(
        sensed(|m| Motion::new(m.position, m.velocity.map(|it| it / 60.0), m.facing)),
        Err(ShakedownError::Velocity)
    );
    assert_eq!(
        sensed(|m| Motion::new(m.position, m.velocity, m.facing.map(|it| -it))),
        Err(ShakedownError::Facing)
    );
    assert_eq!(sensed(|m| m.up([0.0, 1.0, 0.0])), Err(ShakedownError::Up));
    assert!(matches!(Shakedown::new(-4.0, 1.5).handling(), Err(ShakedownError::Handling(_))));
}
