//! A motion that is fit to reckon with.

use glam::Vec3;

use crate::geometry::{Vec2, in_range, point_in_range};
use crate::handling::Motion;

/// A vehicle is on its side once the cosine of its tilt is below this.
const OVERTURNED: f32 = 0.4;

/// A vehicle's motion, known to make sense.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kinetics {
    pub position: Vec2,
    pub velocity: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub height: Option<f32>,
    /// The sine of the angle by which its roof leans to the right, and the cosine of that by which it tilts any way.
    pub lean: f32,
    pub upright: f32,
}

impl Kinetics {
    #[inline]
    pub fn new(motion: &Motion) -> Option<Self> {
        let facing = Vec2::from_array(motion.facing);
        let squared = facing.length_squared();
        let is_sound =
            point_in_range(motion.position) && point_in_range(motion.velocity) && squared.is_normal();
        is_sound.then(|| {
            let facing = if (squared - 1.0).abs() < 1e-3 { facing } else { facing / libm::sqrtf(squared) };
            let up = motion.up.map_or(Vec3::Z, |up| Vec3::from_array(up).normalize_or(Vec3::Z));
            Self {
                position: motion.position.into(),
                velocity: motion.velocity.into(),
                facing,
                height: motion.height.filter(|&height| in_range(height)),
                lean: up.truncate().perp_dot(facing),
                upright: up.z,
            }
        })
    }

    pub fn is_overturned(&self) -> bool {
        self.upright < OVERTURNED
    }
}
