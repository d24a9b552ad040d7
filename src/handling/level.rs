//! Whether a thing is on a vehicle's level, or passes over or under it.

/// Heights further apart than this many vehicle lengths are on different levels.
const HEADROOM: f32 = 0.6;
/// The steepest that ground is taken to climb where its shape is not known.
const STEEPEST_SLOPE: f32 = 0.5;

/// Whether a vehicle of this `length` can meet a thing that is `rise` above it, or below. `run` is the distance over
/// which the ground between them is not known: 0 if both heights are taken at one place.
#[inline]
pub(crate) fn is_on_level(length: f32, rise: f32, run: f32) -> bool {
    rise.abs() <= HEADROOM * length + STEEPEST_SLOPE * run
}
