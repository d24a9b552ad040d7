//! Ranges across the road.

use crate::geometry::{MAX_COORDINATE, clamp, lerp, max, min};

/// A range of offsets to the left of the line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Room {
    pub right: f32,
    pub left: f32,
}

impl Room {
    pub const ANY: Self = Self { right: -MAX_COORDINATE, left: MAX_COORDINATE };

    #[inline]
    pub fn around(middle: f32, reach: f32) -> Self {
        Self { right: middle - reach, left: middle + reach }
    }

    /// All offsets that are at least so far to a side (1 for left).
    #[inline]
    pub fn beyond(side: f32, least: f32) -> Self {
        if side > 0.0 { Self { right: least, ..Self::ANY } } else { Self { left: -least, ..Self::ANY } }
    }

    #[inline]
    pub fn middle(self) -> f32 {
        0.5 * (self.right + self.left)
    }

    /// Negative if the ends have crossed.
    #[inline]
    pub fn width(self) -> f32 {
        self.left - self.right
    }

    /// How far an offset is outside it: negative inside.
    #[inline]
    pub fn excess(self, offset: f32) -> f32 {
        max(self.right - offset, offset - self.left)
    }

    #[inline]
    pub fn nearest(self, offset: f32) -> f32 {
        clamp(offset, self.right, self.left)
    }

    #[inline]
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self { right: lerp(self.right, other.right, share), left: lerp(self.left, other.left, share) }
    }

    /// What is in both.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self { right: max(self.right, other.right), left: min(self.left, other.left) }
    }

    /// The least range that holds both.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self { right: min(self.right, other.right), left: max(self.left, other.left) }
    }

    /// What is in both, or else the point of `other` that is nearest.
    #[inline]
    pub fn inside(self, other: Self) -> Self {
        Self { right: other.nearest(self.right), left: other.nearest(self.left) }
    }

    /// Widened until it touches `other`.
    #[inline]
    pub fn reaching(self, other: Self) -> Self {
        Self { right: min(self.right, other.left), left: max(self.left, other.right) }
    }

    /// Wider by so much on each side, or narrower.
    #[inline]
    pub fn grown(self, by: f32) -> Self {
        Self { right: self.right - by, left: self.left + by }
    }

    /// Its middle alone, if the ends have crossed.
    #[inline]
    pub fn or_middle(self) -> Self {
        self.reaching(Self::around(self.middle(), 0.0))
    }
}
