//! Measuring a vehicle.

use chicane::Shakedown;
use godot::prelude::*;

use crate::values::{answer, motion};

#[derive(GodotClass)]
#[class(no_init)]
struct ChicaneNativeShakedown {
    shakedown: Shakedown,
}

#[godot_api]
impl ChicaneNativeShakedown {
    #[func]
    fn create(length: f32, width: f32) -> Gd<Self> {
        Gd::from_object(Self { shakedown: Shakedown::new(length, width) })
    }

    /// Throttle, brake and steering; or null once it is over.
    #[func]
    fn drive(&mut self, at: Vector3, velocity: Vector2, facing: Vector2, time_step: f32) -> Variant {
        let controls = self.shakedown.drive(motion(at, velocity, facing), time_step);
        controls.map(|it| Vector3::new(it.throttle, it.brake, it.steer).to_variant()).unwrap_or_default()
    }

    #[func]
    fn handling(&self) -> Variant {
        answer(|| Ok(self.shakedown.handling()?))
    }
}
