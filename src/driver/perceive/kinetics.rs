//! A motion that is fit to reckon with.

use crate::geometry::{Vec2, in_range, point_in_range};
use crate::handling::Motion;

/// A vehicle's motion, known to make sense.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kinetics {
    pub position: Vec2,
    pub velocity: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    pub height: Option<f32>,
}

impl Kinetics {
    #[inline]
    pub fn new(motion: &Motion) -> Option<Self> {
        let facing = Vec2::from_array(motion.facing);
        let squared = facing.length_squared();
        let is_sound =
            point_in_range(motion.position) && point_in_range(motion.velocity) && squared.is_normal();
        is_sound.then(|| Self {
            position: motion.position.into(),
            velocity: motion.velocity.into(),
            facing: if (squared - 1.0).abs() < 1e-3 { facing } else { facing / libm::sqrtf(squared) },
            height: motion.height.filter(|&height| in_range(height)),
        })
    }
}
