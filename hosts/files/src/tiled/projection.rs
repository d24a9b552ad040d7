//! The two planes of a map. Objects lie in that of the ground, but offsets, rotations and tiles in that of the screen.

use glam::{Mat2, Vec2};

use super::raw::Document;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Projection {
    Flat,
    /// With a tile's width over its height.
    Isometric(f32),
    /// From the ground to the screen.
    Oblique(Mat2),
}

impl Projection {
    pub fn of(map: &Document) -> Self {
        let shear = Mat2::from_cols_array(&[1.0, map.skewy / map.tilewidth, map.skewx / map.tileheight, 1.0]);
        match map.orientation.as_str() {
            "isometric" if map.tilewidth.min(map.tileheight) > 0.0 => {
                Self::Isometric(map.tilewidth / map.tileheight)
            }
            "oblique" if shear.determinant().is_normal() => Self::Oblique(shear),
            _ => Self::Flat,
        }
    }

    pub fn to_screen(self, step: Vec2) -> Vec2 {
        match self {
            Self::Flat => step,
            Self::Isometric(stretch) => Vec2::new((step.x - step.y) * stretch, step.x + step.y) / 2.0,
            Self::Oblique(shear) => shear * step,
        }
    }

    pub fn to_ground(self, step: Vec2) -> Vec2 {
        match self {
            Self::Flat => step,
            Self::Isometric(stretch) => Vec2::new(step.y + step.x / stretch, step.y - step.x / stretch),
            Self::Oblique(shear) => shear.inverse() * step,
        }
    }

    /// Where in a tile its position is, as shares of its size from the top left.
    pub fn anchor(self, alignment: Option<&str>) -> Vec2 {
        let name =
            alignment.unwrap_or(if matches!(self, Self::Isometric(_)) { "bottom" } else { "bottomleft" });
        let share = |low, high| 0.5 + 0.5 * (f32::from(name.contains(high)) - f32::from(name.contains(low)));
        Vec2::new(share("left", "right"), share("top", "bottom"))
    }
}
