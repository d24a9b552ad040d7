//! What a vehicle can do.

use std::mem::MaybeUninit;
use std::ptr::null;

use chicane::{Curve, Handling};

use crate::border::{Import, check_reserved, require};
use crate::result::{ChicaneResult, Outcome, call};

/// What a vehicle can do. Lines and drivers plan by it.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneHandling {
    /// From nose to tail.
    pub length: f32,
    /// From side to side.
    pub width: f32,
    /// The most acceleration that the tyres give, in any direction.
    pub grip: f32,
    /// The most that the engine gives.
    pub acceleration: f32,
    /// The most deceleration that the brakes give.
    pub braking: f32,
    /// The highest speed.
    pub top_speed: f32,
    /// Deceleration over speed squared.
    pub drag: f32,
    /// The radius of the tightest turn at low speed.
    pub turn_radius: f32,
    /// Seconds that the steering takes from centre to full lock.
    pub steer_time: f32,
    /// Seconds by which the bend of its path trails the steering.
    pub lag: f32,
    /// Radians a second at full lock.
    pub turn_rate: f32,
    /// Whether it is steered by rate of turn. If not, full lock turns on `turn_radius`.
    pub has_turn_rate: bool,
    /// The rest of what a shakedown measures, or null for a plain car. Keep it for as long as you use this handling.
    pub detail: *const ChicaneHandlingDetail,
    /// Deceleration with no pedal down, on top of `drag`.
    pub rolling: f32,
    /// How far from a path it gets when driven at its limit.
    pub stray: f32,
    /// The acceleration of gravity: 0 for a vehicle that feels no hills.
    pub gravity: f32,
    /// If not, it is guessed from the width and the lag.
    pub has_stray: bool,
    /// If not, it is guessed from the grip.
    pub has_gravity: bool,
    reserved: [u64; 1],
}

/// How many factors a curve has: at rest, and at each fifth of the top speed.
pub const CHICANE_CURVE_KNOTS: usize = 6;
const _: () = assert!(CHICANE_CURVE_KNOTS == Curve::KNOTS);

/// The finer points of a handling. None of them depends on the unit of length.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct ChicaneHandlingDetail {
    /// The most forward acceleration that the tyres take, over the grip.
    pub traction: f32,
    /// The same for the brakes.
    pub brake_traction: f32,
    /// Seconds before a control has any effect.
    pub delay: f32,
    /// The part of `lag` by which its path trails its nose.
    pub drift: f32,
    /// Steering up to this much does nothing.
    pub dead_zone: f32,
    /// Beyond the dead zone, the lock goes as the steering to this power.
    pub steer_exponent: f32,
    /// Factors on `grip`.
    pub grip_curve: [f32; CHICANE_CURVE_KNOTS],
    /// Factors on `acceleration`.
    pub acceleration_curve: [f32; CHICANE_CURVE_KNOTS],
    /// Factors on `braking`.
    pub braking_curve: [f32; CHICANE_CURVE_KNOTS],
    /// Factors on `rolling`.
    pub rolling_curve: [f32; CHICANE_CURVE_KNOTS],
    /// Factors on how sharply it turns at full lock.
    pub turning_curve: [f32; CHICANE_CURVE_KNOTS],
    /// Factors on `lag`.
    pub lag_curve: [f32; CHICANE_CURVE_KNOTS],
    /// Factors on `drift`.
    pub drift_curve: [f32; CHICANE_CURVE_KNOTS],
    /// Whether its steering is all or nothing.
    pub keys: bool,
    /// If not, it is 1.
    pub has_traction: bool,
    /// If not, it is 1.
    pub has_brake_traction: bool,
    /// If not, it is all of the lag for a vehicle with a `turn_rate`, and else nothing.
    pub has_drift: bool,
    /// If not, it is 1.
    pub has_steer_exponent: bool,
    reserved: [u64; 16],
}

/// A detail that changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_handling_detail_new() -> ChicaneHandlingDetail {
    Handling::sport().into()
}

/// Moves the detail's fields each way. Neither half compiles without all of them.
macro_rules! detail {
    (plain: $($plain:ident),*; optional: $($optional:ident),*; curves: $($curve:ident),*) => { pastey::paste! {
        impl From<Handling> for ChicaneHandlingDetail {
            fn from(handling: Handling) -> Self {
                Self {
                    $($plain: handling.$plain,)*
                    $($optional: handling.$optional.unwrap_or_default(), [<has_ $optional>]: handling.$optional.is_some(),)*
                    $($curve: handling.$curve.factors(),)*
                    reserved: Default::default(),
                }
            }
        }

        impl ChicaneHandlingDetail {
            fn add_to(&self, handling: &mut Handling) -> Outcome {
                $(handling.$plain = self.$plain;)*
                $(handling.$optional = self.[<has_ $optional>].then_some(self.$optional);)*
                $(handling.$curve = Curve::new(self.$curve);)*
                check_reserved(&self.reserved, "ChicaneHandlingDetail")
            }
        }
    }};
}

detail! {
    plain: delay, dead_zone, keys;
    optional: traction, brake_traction, drift, steer_exponent;
    curves: grip_curve, acceleration_curve, braking_curve, rolling_curve, turning_curve, lag_curve, drift_curve
}

/// Writes a handling whole: it points to its `detail`.
pub(crate) fn give_whole(
    whole: Handling,
    handling: &mut MaybeUninit<ChicaneHandling>,
    detail: &mut MaybeUninit<ChicaneHandlingDetail>,
) -> Outcome {
    handling.write(ChicaneHandling { detail: detail.write(whole.into()), ..whole.into() });
    Ok(())
}

/// Checks a handling as a driver or a line would.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_handling_validate(handling: Option<&ChicaneHandling>) -> ChicaneResult {
    call(|| {
        require!(handling);
        Ok(handling.import()?.validate()?)
    })
}

/// The `sport` reference car, in metres.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_handling_sport() -> ChicaneHandling {
    Handling::sport().into()
}

/// A racing kart, in metres.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_handling_kart() -> ChicaneHandling {
    Handling::kart().into()
}

/// The same vehicle in a world with `factor` units to each of the present ones.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_handling_scaled(handling: ChicaneHandling, factor: f32) -> ChicaneHandling {
    ChicaneHandling {
        detail: handling.detail,
        reserved: handling.reserved,
        ..handling.native().scaled(factor).into()
    }
}

impl ChicaneHandling {
    fn native(&self) -> Handling {
        let mut handling = Handling::sport()
            .length(self.length)
            .width(self.width)
            .grip(self.grip)
            .acceleration(self.acceleration)
            .braking(self.braking)
            .top_speed(self.top_speed)
            .drag(self.drag)
            .turn_radius(self.turn_radius)
            .steer_time(self.steer_time)
            .lag(self.lag)
            .rolling(self.rolling);
        (handling.stray, handling.gravity) =
            (self.has_stray.then_some(self.stray), self.has_gravity.then_some(self.gravity));
        handling.turn_rate = self.has_turn_rate.then_some(self.turn_rate);
        handling
    }
}

impl Import for ChicaneHandling {
    type Native = Handling;

    fn import(&self) -> Outcome<Handling> {
        check_reserved(&self.reserved, "ChicaneHandling")?;
        let mut handling = self.native();
        // SAFETY: the header's rule is that a pointer is null or valid.
        unsafe { self.detail.as_ref() }.map_or(Ok(()), |detail| detail.add_to(&mut handling))?;
        Ok(handling)
    }
}

impl From<Handling> for ChicaneHandling {
    fn from(handling: Handling) -> Self {
        Self {
            length: handling.length,
            width: handling.width,
            grip: handling.grip,
            acceleration: handling.acceleration,
            braking: handling.braking,
            top_speed: handling.top_speed,
            drag: handling.drag,
            turn_radius: handling.turn_radius,
            steer_time: handling.steer_time,
            lag: handling.lag,
            turn_rate: handling.turn_rate.unwrap_or_default(),
            has_turn_rate: handling.turn_rate.is_some(),
            detail: null(),
            rolling: handling.rolling,
            stray: handling.stray.unwrap_or_default(),
            gravity: handling.gravity.unwrap_or_default(),
            has_stray: handling.stray.is_some(),
            has_gravity: handling.gravity.is_some(),
            reserved: Default::default(),
        }
    }
}
