//! A figure's change with speed, as a small table.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::geometry::{clamp, lerp};

/// The steps in a factor of 1.
const STEPS: f32 = 1000.0;
/// Stands for a factor that is out of range.
const INVALID: u16 = u16::MAX;

/// What a figure of a [`Handling`](super::Handling) is multiplied by at rest, and at each fifth of the top speed.
///
/// Between those speeds the factor changes evenly, and beyond the top speed it stays as it is. The default is 1 at
/// every speed.
///
/// ```
/// use chicane::{Curve, Handling};
///
/// let wings = Curve::from_fn(|share| 1.0 + 0.5 * share * share);
/// let car = Handling::sport().grip_curve(wings);
/// assert_eq!(car.grip_curve.at(1.0), 1.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curve {
    /// Whole steps, as every driver holds seven curves.
    steps: [u16; Curve::KNOTS],
}

impl Curve {
    /// The number of factors.
    pub const KNOTS: usize = 6;
    /// The greatest factor.
    pub const MAX_FACTOR: f32 = 16.0;
    /// The same at every speed.
    pub const FLAT: Self = Self::new([1.0; Self::KNOTS]);

    /// Keeps each factor to the nearest thousandth. [`Handling::validate`](super::Handling::validate) refuses a curve
    /// that was given one outside 0 to [`MAX_FACTOR`](Self::MAX_FACTOR).
    pub const fn new(factors: [f32; Self::KNOTS]) -> Self {
        let (mut steps, mut knot) = ([INVALID; Self::KNOTS], 0);
        while knot < Self::KNOTS {
            if factors[knot] >= 0.0 && factors[knot] <= Self::MAX_FACTOR {
                steps[knot] = (factors[knot] * STEPS + 0.5) as u16;
            }
            knot += 1;
        }
        Self { steps }
    }

    /// From the factor at each share of the top speed.
    pub fn from_fn(mut factor: impl FnMut(f32) -> f32) -> Self {
        Self::new(core::array::from_fn(|knot| factor(Self::share(knot))))
    }

    /// From rest to the top speed.
    pub fn factors(&self) -> [f32; Self::KNOTS] {
        self.steps.map(|steps| f32::from(steps) / STEPS)
    }

    /// The factor at a share of the top speed.
    pub fn at(&self, share: f32) -> f32 {
        self.read(Abscissa::new(share))
    }

    #[inline(always)]
    pub(super) fn read(&self, Abscissa { knot, past }: Abscissa) -> f32 {
        let knot = knot.min(Self::KNOTS - 2);
        lerp(self.steps[knot].into(), self.steps[knot + 1].into(), past) / STEPS
    }

    /// The share of the top speed at a knot.
    pub(crate) fn share(knot: usize) -> f32 {
        knot as f32 / (Self::KNOTS - 1) as f32
    }

    pub(super) fn is_valid(&self) -> bool {
        self.steps.iter().all(|&steps| f32::from(steps) <= Self::MAX_FACTOR * STEPS)
    }

    pub(super) fn is_positive(&self) -> bool {
        self.is_valid() && !self.steps.contains(&0)
    }
}

/// Where a speed lies among the knots, found once for all of a vehicle's curves.
#[derive(Clone, Copy)]
pub(super) struct Abscissa {
    knot: usize,
    /// From 0 at that knot to 1 at the next.
    past: f32,
}

impl Abscissa {
    #[inline(always)]
    pub fn new(share: f32) -> Self {
        const SPANS: u8 = Curve::KNOTS as u8 - 1;
        let along = clamp(share, 0.0, 1.0) * f32::from(SPANS);
        let knot = (along as u8).min(SPANS - 1);
        Self { knot: knot.into(), past: along - f32::from(knot) }
    }
}

impl Default for Curve {
    fn default() -> Self {
        Self::FLAT
    }
}

/// As its six factors.
impl Serialize for Curve {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => self.factors().serialize(serializer),
            false => self.steps.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Curve {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => Deserialize::deserialize(deserializer).map(Self::new),
            false => Deserialize::deserialize(deserializer).map(|steps| Self { steps }),
        }
    }
}
