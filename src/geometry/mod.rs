//! Points, segments and swept tests on the plane. Nothing here knows of racing.

mod crossing;
mod hull;
mod segment;

pub use crossing::{Crossing, crossing};
pub(crate) use crossing::{Threshold, sweep_disc};
pub(crate) use glam::{Vec2, Vec3};
pub(crate) use hull::{Hull, Touch};
pub(crate) use segment::Segment;

/// The largest coordinate, height or radius that is accepted, in the host's own units.
///
/// Long before this, `f32` is too coarse for a car: at 100,000 its steps are 0.008 apart.
pub const MAX_COORDINATE: f32 = 1e8;

/// Takes in any engine's vector.
pub(crate) fn vector(point: impl Into<[f32; 2]>) -> Vec2 {
    Vec2::from_array(point.into())
}

/// False for NaN too.
pub(crate) fn in_range(value: f32) -> bool {
    value.abs() <= MAX_COORDINATE
}

pub(crate) fn point_in_range(point: impl Into<[f32; 2]>) -> bool {
    let [x, y] = point.into();
    in_range(x) && in_range(y)
}

/// Whether `value` can be a radius or a width.
pub(crate) fn is_extent(value: f32) -> bool {
    (0.0..=MAX_COORDINATE).contains(&value)
}

/// `f32::min` with one answer on every target, whatever the signs of two zeros.
pub(crate) fn min(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

/// See [`min`].
pub(crate) fn max(a: f32, b: f32) -> f32 {
    if b > a { b } else { a }
}

/// `f32::clamp` that cannot panic. NaN gives `low`, and so do bounds that cross.
pub(crate) fn clamp(value: f32, low: f32, high: f32) -> f32 {
    max(low, min(value, high))
}

/// `value`, held between `-limit` and `limit`.
pub(crate) fn within(value: f32, limit: f32) -> f32 {
    clamp(value, -limit, limit)
}

pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// `value` moved by whole periods to within half a period of `near`.
pub(crate) fn unwrap_near(value: f32, near: f32, period: f32) -> f32 {
    let apart = near - value;
    if apart.abs() + apart.abs() <= period {
        return value;
    }
    // A cast rounds toward zero, and is far smaller than `roundf` on a microcontroller.
    let periods = (apart / period + 0.5f32.copysign(apart)) as i32;
    value + periods as f32 * period
}

/// `value` moved by whole periods into `0.0..period`.
pub(crate) fn wrap(value: f32, period: f32) -> f32 {
    let wrapped = unwrap_near(value, 0.5 * period, period);
    if (0.0..period).contains(&wrapped) { wrapped } else { 0.0 }
}

#[inline]
pub(crate) fn squared(value: f32) -> f32 {
    value * value
}

/// The square root, or 0 of what is negative.
#[inline]
pub(crate) fn root(value: f32) -> f32 {
    libm::sqrtf(max(0.0, value))
}

/// The highest value from 0 to `ceiling` that `holds`, to the precision of the ceiling, where all below it hold too.
pub(crate) fn highest(ceiling: f32, holds: impl Fn(f32) -> bool) -> f32 {
    if holds(ceiling) {
        return ceiling;
    }
    let (mut low, mut step) = (0.0, ceiling);
    for _ in 0..f32::MANTISSA_DIGITS {
        step *= 0.5;
        low += if holds(low + step) { step } else { 0.0 };
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_hold_their_ends_and_refuse_nan() {
        assert!(point_in_range([MAX_COORDINATE, -MAX_COORDINATE]));
        assert!(!point_in_range([MAX_COORDINATE.next_up(), 0.0]));
        assert!(!point_in_range([0.0, f32::NAN]));
        assert!(is_extent(0.0) && !is_extent(-1.0) && !is_extent(f32::NAN));
    }

    #[test]
    fn of_two_zeros_the_first_is_kept() {
        assert!(min(0.0, -0.0).is_sign_positive() && min(-0.0, 0.0).is_sign_negative());
        assert!(max(0.0, -0.0).is_sign_positive() && max(-0.0, 0.0).is_sign_negative());
    }

    #[test]
    fn clamp_has_an_answer_for_everything() {
        assert_eq!([0.0, 2.5, 9.0, f32::NAN].map(|value| clamp(value, 2.0, 3.0)), [2.0, 2.5, 3.0, 2.0]);
        assert_eq!(clamp(0.0, 3.0, 2.0), 3.0);
        assert_eq!([-9.0, 1.5, 9.0].map(|value| within(value, 2.0)), [-2.0, 1.5, 2.0]);
    }

    #[test]
    fn lerp_runs_from_one_end_to_the_other() {
        assert_eq!([0.0, 0.25, 1.0].map(|share| lerp(2.0, 10.0, share)), [2.0, 4.0, 10.0]);
    }

    #[test]
    fn values_move_by_whole_periods() {
        let unwrapped = [52.0, 58.0, -38.0, -42.0, 310.0].map(|near| unwrap_near(7.0, near, 100.0));
        assert_eq!(unwrapped, [7.0, 107.0, 7.0, 7.0, 307.0]);
        assert_eq!(unwrap_near(7.0, -44.0, 100.0), -93.0);
        let wrapped = [-1.0, 0.0, 99.0, 100.0, 250.0, -1e-9].map(|value| wrap(value, 100.0));
        assert_eq!(wrapped, [99.0, 0.0, 99.0, 0.0, 50.0, 0.0]);
    }
}
