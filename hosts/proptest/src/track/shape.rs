//! Centre lines, in metres. Each is some forty road widths long, and runs from share 0 to share 1.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use libm::{cosf, sinf};
use proptest::prelude::*;

use crate::hundredths;

pub(super) const ROAD_WIDTH: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    /// Each bend is the strength of one wave, from -1 to 1.
    Open {
        bends: [f32; 2],
    },
    Ring {
        bends: [f32; 2],
    },
    /// With so many road widths between the centres of its straights.
    Paperclip {
        gap: f32,
    },
    Eight {
        bridge: bool,
    },
}

pub(super) fn open() -> BoxedStrategy<Shape> {
    [hundredths(-100..=100), hundredths(-100..=100)].prop_map(|bends| Shape::Open { bends }).boxed()
}

pub(super) fn ring() -> BoxedStrategy<Shape> {
    [hundredths(-100..=100), hundredths(-100..=100)].prop_map(|bends| Shape::Ring { bends }).boxed()
}

pub(super) fn paperclip() -> BoxedStrategy<Shape> {
    hundredths(130..=300).prop_map(|gap| Shape::Paperclip { gap }).boxed()
}

pub(super) fn eight() -> BoxedStrategy<Shape> {
    any::<bool>().prop_map(|bridge| Shape::Eight { bridge }).boxed()
}

pub(super) fn unit(angle: f32) -> Vec2 {
    Vec2::new(cosf(angle), sinf(angle))
}

impl Shape {
    pub fn is_closed(self) -> bool {
        !matches!(self, Self::Open { .. })
    }

    pub fn has_room_for_branches(self) -> bool {
        matches!(self, Self::Open { .. } | Self::Ring { .. })
    }

    /// How much of a gate's reach and skew there is room for, without its touching another stretch.
    pub fn room_for_gates(self) -> f32 {
        if matches!(self, Self::Paperclip { .. }) { 0.1 } else { 1.0 }
    }

    /// `aside` moves the point to the left, in a way that never folds. Only shapes with room for branches take it.
    pub fn point(self, share: f32, aside: f32) -> Vec2 {
        let angle = TAU * share;
        match self {
            Self::Open { bends: [slow, quick] } => {
                Vec2::new(400.0 * share, 40.0 * slow * sinf(angle) + 12.0 * quick * sinf(3.0 * angle) + aside)
            }
            Self::Ring { bends: [slow, quick] } => {
                unit(angle)
                    * (80.0 + 14.0 * slow * sinf(2.0 * angle) + 7.0 * quick * cosf(3.0 * angle) - aside)
            }
            Self::Paperclip { gap } => paperclip_point(share.rem_euclid(1.0), 0.5 * gap * ROAD_WIDTH),
            Self::Eight { .. } => Vec2::new(100.0 * sinf(angle), 50.0 * sinf(2.0 * angle)),
        }
    }

    pub fn height(self, share: f32) -> f32 {
        if self == (Self::Eight { bridge: true }) { 6.0 - 6.0 * cosf(TAU * share) } else { 0.0 }
    }
}

fn paperclip_point(share: f32, radius: f32) -> Vec2 {
    const STRAIGHT: f32 = 130.0;
    let along = (2.0 * share).fract() * (STRAIGHT + PI * radius);
    let point = if along < STRAIGHT {
        Vec2::new(along - 0.5 * STRAIGHT, -radius)
    } else {
        Vec2::new(0.5 * STRAIGHT, 0.0) - unit((along - STRAIGHT) / radius).perp() * radius
    };
    if share < 0.5 { point } else { -point }
}
