//! The vehicle's envelope in the optimiser's units, with derivatives in the speed.
//!
//! Lengths are in point spacings and accelerations in grips, so no constant of the optimiser depends on the host's units.

use super::dual::Dual;
use super::station::Ground;
use crate::handling::{Curve, Handling, LEAST_LOAD, LOCK_USED, MOST_LOAD, Traction};

/// Changing the sideways acceleration by the whole grip in `t` seconds costs `T² / t` seconds, which keeps the steering
/// slow enough for a real wheel, and straights straight. `T` is this share of the time that the vehicle takes to answer
/// its steering, and at least this many seconds.
const STEERING_SHARE: f64 = 0.2;
const QUICKEST_STEERING: f64 = 0.04;

/// The optimiser's unit of speed, in the host's.
pub(super) fn speed_unit(handling: &Handling, spacing: f32) -> f64 {
    libm::sqrt(f64::from(handling.grip) * f64::from(spacing))
}

pub(super) struct Vehicle<'a> {
    handling: &'a Handling,
    pub spacing: f32,
    weight: f64,
    friction: f64,
    grip: Table,
    engine: Table,
    brakes: Table,
    rolling: Table,
    turning: Table,
    drag: f64,
    pub top_speed: f64,
    traction: f64,
    brake_traction: f64,
    /// The most that each pedal gives at any speed.
    pub most_engine: f64,
    pub most_brakes: f64,
    /// Of the tightest turn that a line may make at low speed.
    pub turn_radius: f64,
    pub steering_squared: f64,
}

/// As an `Envelope`.
pub(super) struct Limits<const N: usize> {
    pub grip: Dual<N>,
    pub engine: Dual<N>,
    pub brakes: Dual<N>,
    pub drag: Dual<N>,
    /// Of the tightest turn that a line may make.
    pub turn_radius: Dual<N>,
}

impl<'a> Vehicle<'a> {
    pub fn new(handling: &'a Handling, spacing: f32) -> Self {
        let (grip, unit) = (f64::from(handling.grip), f64::from(spacing));
        let table = |figure: f32, curve: Curve| Table::new(f64::from(figure) / grip, curve);
        let (engine, brakes) = (
            table(handling.acceleration, handling.acceleration_curve),
            table(handling.braking, handling.braking_curve),
        );
        let turning = match handling.turn_rate {
            Some(rate) => f64::from(rate) * unit / speed_unit(handling, spacing),
            None => unit / f64::from(handling.turn_radius),
        };
        let answer = f64::from(handling.steer_time + handling.lag + handling.delay);
        let steering = (STEERING_SHARE * answer).max(QUICKEST_STEERING);
        Self {
            handling,
            spacing,
            weight: f64::from(handling.weight()) / grip,
            friction: handling.friction().into(),
            grip: table(handling.grip, handling.grip_curve),
            rolling: table(handling.rolling, handling.rolling_curve),
            turning: Table::new(f64::from(LOCK_USED) * turning, handling.turning_curve),
            drag: f64::from(handling.drag) * unit,
            top_speed: f64::from(handling.top_speed) / speed_unit(handling, spacing),
            traction: handling.at(0.0).traction.at(Traction::WORKING_LOAD).into(),
            brake_traction: handling.at(0.0).brake_traction.at(Traction::WORKING_LOAD).into(),
            most_engine: engine.most(),
            most_brakes: brakes.most(),
            engine,
            brakes,
            turn_radius: f64::from(handling.turn_radius / LOCK_USED) / unit,
            steering_squared: steering * steering * grip / unit,
        }
    }

    #[inline]
    pub fn at<const N: usize>(
        &self,
        speed: Dual<N>,
        offset: Dual<N>,
        surface: f32,
        ground: &Ground,
    ) -> Limits<N> {
        let (share, squared) = (speed * (1.0 / self.top_speed), speed * speed);
        let flat = self.grip.at(share);
        let crest = (offset * f64::from(ground.crest_change) + f64::from(ground.relief.crest))
            * f64::from(self.spacing);
        let loaded = flat - (squared * crest + self.pull(1.0 - ground.relief.upright)) * self.friction;
        let held = (loaded.value / flat.value).max(LEAST_LOAD.into()).min(MOST_LOAD.into());
        let reach = if self.handling.turn_rate.is_some() { speed } else { speed * 0.0 + 1.0 };
        Limits {
            grip: if held == loaded.value / flat.value { loaded } else { flat * held } * f64::from(surface),
            engine: self.engine.at(share),
            brakes: self.brakes.at(share),
            drag: squared * self.drag + self.rolling.at(share),
            turn_radius: reach / self.turning.at(share),
        }
    }

    /// The share of what cornering could use that a push takes, from its share of the grip.
    #[inline]
    pub fn pedal_load<const N: usize>(&self, push: Dual<N>) -> Dual<N> {
        let (traction, sign) =
            if push.value > 0.0 { (self.traction, 1.0) } else { (self.brake_traction, -1.0) };
        let shared = traction.min(1.0);
        let load = (push * sign + (shared - traction)) * (1.0 / shared);
        if load.value >= 0.0 { load } else { load * 0.0 }
    }

    /// The pull of gravity against a direction that has this upward part.
    #[inline]
    pub fn pull(&self, upward: f32) -> f64 {
        self.weight * f64::from(upward)
    }
}

/// A figure at each knot of its curve.
struct Table([f64; Curve::KNOTS]);

impl Table {
    fn new(figure: f64, curve: Curve) -> Self {
        Self(curve.factors().map(|factor| figure * f64::from(factor)))
    }

    fn most(&self) -> f64 {
        self.0.into_iter().fold(0.0, f64::max)
    }

    /// At a share of the top speed.
    #[inline]
    fn at<const N: usize>(&self, share: Dual<N>) -> Dual<N> {
        const SPANS: usize = Curve::KNOTS - 1;
        let along = share.value.min(1.0) * SPANS as f64;
        let knot = (along as usize).min(SPANS - 1);
        let rise = self.0[knot + 1] - self.0[knot];
        let slope = if share.value < 1.0 { rise * SPANS as f64 } else { 0.0 };
        share.through(self.0[knot] + rise * (along - knot as f64), slope)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::handling::Relief;

    #[test]
    fn it_agrees_with_the_envelope_in_value_and_in_slope() {
        let car = Handling::sport()
            .drag(0.001)
            .traction(0.6)
            .brake_traction(1.4)
            .rolling(0.8)
            .rolling_curve(Curve::from_fn(|share| share))
            .grip_curve(Curve::from_fn(|share| 1.0 + share * share))
            .acceleration_curve(Curve::from_fn(|share| 1.0 / (1.0 + 3.0 * share)))
            .braking_curve(Curve::from_fn(|share| 0.7 + share))
            .turning_curve(Curve::from_fn(|share| 1.0 - 0.8 * share));
        let (spacing, surface, relief) =
            (3.0, 0.8, Relief { crest: 0.002, upright: 0.9, ..Relief::default() });
        let (ground, offset) = (Ground { relief, ..Ground::default() }, Dual::variable(0.0, 1));
        for handling in [car, car.turn_rate(1.5).scaled(16.0)] {
            let (vehicle, unit) = (Vehicle::new(&handling, spacing), speed_unit(&handling, spacing));
            let envelope = |speed: f64| {
                let it = handling.on((speed * unit) as f32, surface, relief);
                let [grip, engine, brakes, drag] =
                    [it.grip, it.engine, it.brakes, it.drag].map(|it| it / handling.grip);
                [grip, engine, brakes, drag, it.speed / (LOCK_USED * it.turn_rate * spacing)].map(f64::from)
            };
            for speed in [0.05, 0.3, 0.55, 0.9, 1.2].map(|share| share * vehicle.top_speed) {
                let Limits { grip, engine, brakes, drag, turn_radius } =
                    vehicle.at(Dual::<1>::variable(speed, 0), offset, surface, &ground);
                for along in [-0.9, 0.3] {
                    let it = handling.on((speed * unit) as f32, surface, relief);
                    let load = vehicle.pedal_load(Dual::<1>::variable(along.into(), 0)).value as f32;
                    assert!((load - it.load(along * it.grip - it.drag, 0.0)).abs() < 1e-4);
                }
                for (index, limit) in [grip, engine, brakes, drag, turn_radius].into_iter().enumerate() {
                    let value = envelope(speed)[index];
                    let slope =
                        (envelope(1.01 * speed)[index] - envelope(0.99 * speed)[index]) / (0.02 * speed);
                    assert!((limit.value / value - 1.0).abs() < 1e-4, "limit {index} at {speed}");
                    assert!(
                        ((limit.slopes[0] - slope) * speed / value).abs() < 0.01,
                        "slope {index} at {speed}"
                    );
                }
            }
        }
    }
}
