//! From a player's keys to pedals and steering.

use crate::geometry::{Vec2, clamp, min, within};
use crate::handling::{Controls, Handling, Motion};
use crate::stored::settings::stored_settings;

/// Seconds for a held key to turn the wheel all the way, and for the wheel to come back.
const TURN_IN: f32 = 0.22;
const TURN_BACK: f32 = 0.1;
/// A held key asks for this share of the grip.
const BITE: f32 = 1.1;
/// Vehicle lengths a second below which the brake key is reverse.
const CRAWL: f32 = 0.125;
const REVERSE: f32 = -0.7;
/// The brake with no key down, as an engine would give.
const COASTING: f32 = 0.08;

/// Makes a vehicle drivable with keys or touch pads. Full lock at speed is many times what the tyres can take, so a
/// held key turns the wheel gradually, and only as far as the grip allows.
///
/// ```
/// use chicane::{Handling, Keyboard, Motion};
///
/// let mut keyboard = Keyboard::default();
/// let motion = Motion::new([0.0, 0.0], [40.0, 0.0], [1.0, 0.0]);
/// // Each fixed step, here with up and left held:
/// let controls = keyboard.controls(1.0, 1.0, motion, &Handling::sport(), 1.0 / 60.0);
/// assert!(controls.throttle == 1.0 && 0.0 < controls.steer && controls.steer < 0.05);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Keyboard {
    /// How far the keys have turned the wheel, from -1 to 1.
    pub wheel: f32,
}

stored_settings! {
    Keyboard;
    version 2 { wheel: f32 }
    version 3 {}
}

impl Keyboard {
    /// The controls for the next `time_step` seconds. `pedal` is 1 for the throttle key and -1 for the brake, which is
    /// reverse at a standstill. `turn` is 1 for left and -1 for right. A stick's values in between work too.
    pub fn controls(
        &mut self,
        pedal: f32,
        turn: f32,
        motion: Motion,
        handling: &Handling,
        time_step: f32,
    ) -> Controls {
        let [pedal, turn, wheel] =
            [pedal, turn, self.wheel].map(|axis| if axis.is_nan() { 0.0 } else { within(axis, 1.0) });
        let seconds = if turn != 0.0 && turn * wheel >= 0.0 { TURN_IN } else { TURN_BACK };
        self.wheel = wheel + within(turn - wheel, clamp(time_step / seconds, 0.0, 2.0));

        let speed = Vec2::from(motion.velocity).dot(motion.facing.into());
        let share = speed.abs() / handling.top_speed;
        let radius = handling.turn_radius / handling.turning_curve.at(share);
        let lock = BITE * handling.grip * handling.grip_curve.at(share) * radius / (speed * speed);
        let steer =
            self.wheel * if handling.turn_rate.is_some() || lock.is_nan() { 1.0 } else { min(lock, 1.0) };
        match pedal {
            0.0 => Controls::new(0.0, COASTING, steer),
            0.0.. => Controls::new(pedal, 0.0, steer),
            _ if speed > CRAWL * handling.length => Controls::new(0.0, -pedal, steer),
            _ => Controls::new(-pedal * REVERSE, 0.0, steer),
        }
    }
}
