//! Spots on the road that do something to whoever drives over them.

use crate::geometry::{Segment, in_range, is_extent, point_in_range};
use crate::setters::{optional_setters, setters};
use crate::table::record;

/// The largest factor for grip or speed.
const MOST_FACTOR: f32 = 10.0;
/// The most seconds that an effect lasts, or costs.
const LONGEST: f32 = 3600.0;

record! {
    /// A circle or a capsule that acts on a vehicle whose centre is over it: oil, a puddle, a boost pad.
    ///
    /// Drivers weigh what it does to their time, and go over it or round it.
    ///
    /// ```
    /// use chicane::Patch;
    ///
    /// let oil = Patch::new([120.0, 2.0], 3.0).grip(0.3);
    /// let boost_pad = Patch::new([300.0, -3.0], 1.5).to([306.0, -3.0]).speed(1.4).lasts(2.0);
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Patch {
        /// Its centre, or a capsule's first end.
        pub at: [f32; 2],
        /// A capsule's second end.
        pub to: Option<[f32; 2]>,
        /// Its radius.
        pub radius: f32,
        /// What it multiplies the grip by, up to 10.
        pub grip: f32,
        /// What it multiplies the top speed by, up to 10. Above 1, the engine's push too.
        pub speed: f32,
        /// Seconds for which those hold after the vehicle has left it.
        pub lasts: f32,
        /// Seconds that drivers add for what else the game does there, such as a spin or damage.
        pub cost: f32,
        /// The height that it lies at. With none, it is on every level.
        pub z: Option<f32>,
        /// On a road in space, the height of the second end, if that is not `z`.
        pub to_z: Option<f32>,
    }
}

impl Patch {
    /// A circle that does nothing yet.
    pub fn new(at: impl Into<[f32; 2]>, radius: f32) -> Self {
        Self {
            at: at.into(),
            to: None,
            radius,
            grip: 1.0,
            speed: 1.0,
            lasts: 0.0,
            cost: 0.0,
            z: None,
            to_z: None,
        }
    }

    /// Stretches it into a capsule.
    #[must_use]
    pub fn to(self, to: impl Into<[f32; 2]>) -> Self {
        Self { to: Some(to.into()), ..self }
    }

    setters! { grip: f32, speed: f32, lasts: f32, cost: f32 }
    optional_setters! { z: f32, to_z: f32 }

    pub(crate) fn axis(&self) -> Segment {
        Segment::new(self.at, self.to.unwrap_or(self.at))
    }

    /// Each field's name, and whether it is in range.
    pub(super) fn checks(&self) -> [(&'static str, bool); 9] {
        let is_factor = |factor: f32| factor > 0.0 && factor <= MOST_FACTOR;
        [
            ("at", point_in_range(self.at)),
            ("to", self.to.is_none_or(point_in_range)),
            ("radius", is_extent(self.radius)),
            ("grip", is_factor(self.grip)),
            ("speed", is_factor(self.speed)),
            ("lasts", (0.0..=LONGEST).contains(&self.lasts)),
            ("cost", (0.0..=LONGEST).contains(&self.cost)),
            ("z", self.z.is_none_or(in_range)),
            ("to_z", self.to_z.is_none_or(in_range)),
        ]
    }
}
