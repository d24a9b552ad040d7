//! Numbers that carry their derivatives, so that a cost is written once and its gradient cannot disagree with it.

use core::array;
use core::ops::{Add, Div, Mul, Sub};

/// A value, and its slope in each of `N` variables. With `N = 0` it costs no more than an `f64`.
#[derive(Clone, Copy)]
pub(super) struct Dual<const N: usize> {
    pub value: f64,
    pub slopes: [f64; N],
}

impl<const N: usize> Dual<N> {
    #[inline]
    pub fn variable(value: f64, index: usize) -> Self {
        Self { value, slopes: array::from_fn(|k| if k == index { 1.0 } else { 0.0 }) }
    }

    #[inline]
    pub fn sqrt(self) -> Self {
        let root = libm::sqrt(self.value);
        self.through(root, 0.5 / root)
    }

    /// The chain rule, for a function with this value and this slope at `self`.
    #[inline]
    pub fn through(self, value: f64, slope: f64) -> Self {
        Self { value, slopes: array::from_fn(|k| slope * self.slopes[k]) }
    }
}

impl<const N: usize> Add for Dual<N> {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self { value: self.value + other.value, slopes: array::from_fn(|k| self.slopes[k] + other.slopes[k]) }
    }
}

impl<const N: usize> Sub for Dual<N> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { value: self.value - other.value, slopes: array::from_fn(|k| self.slopes[k] - other.slopes[k]) }
    }
}

impl<const N: usize> Mul for Dual<N> {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        self.through(self.value * other.value, other.value) + other.through(0.0, self.value)
    }
}

impl<const N: usize> Div for Dual<N> {
    type Output = Self;
    #[inline]
    fn div(self, other: Self) -> Self {
        let inverse = 1.0 / other.value;
        let quotient = self.value * inverse;
        self.through(quotient, inverse) - other.through(0.0, quotient * inverse)
    }
}

impl<const N: usize> Add<f64> for Dual<N> {
    type Output = Self;
    #[inline]
    fn add(self, constant: f64) -> Self {
        Self { value: self.value + constant, ..self }
    }
}

impl<const N: usize> Mul<f64> for Dual<N> {
    type Output = Self;
    #[inline]
    fn mul(self, constant: f64) -> Self {
        self.through(self.value * constant, constant)
    }
}

impl<const N: usize> Sub<Dual<N>> for f64 {
    type Output = Dual<N>;
    #[inline]
    fn sub(self, other: Dual<N>) -> Dual<N> {
        other.through(self - other.value, -1.0)
    }
}
