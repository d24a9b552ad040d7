//! A car as a physics engine has it: two axles whose loads shift, a body that can roll over, and a gearbox.

use glam::Vec2;

use crate::courses::direction;
use crate::vehicles::{Body, Input};

pub const GRAVITY: f32 = 9.81;
/// From the centre to each axle, and to each side's wheels.
const ARM: f32 = 1.3;
const HALF_TRACK: f32 = 0.75;

#[derive(Clone, Copy, Debug)]
pub struct Car {
    /// Of the front tyres and the rear.
    pub friction: [f32; 2],
    /// The angle at which a tyre gives all that it has. A ray-cast wheel's is tiny.
    pub peak_slip: f32,
    /// Of the centre of mass.
    pub height: f32,
    /// The front axle's share of the brakes.
    pub bias: f32,
    pub drag: Drag,
    pub has_gearbox: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Drag {
    None,
    Air,
    /// Worked out on the car's axes and applied on the world's, as by a script with a slip in it.
    ByHeading,
}

#[derive(Clone, Copy, Default)]
pub struct Chassis {
    /// Radians to the right by which it has tipped up on two wheels, and their rate.
    tip: f32,
    tip_rate: f32,
    /// Forward and to the left, as the springs have had time to feel it.
    felt: Vec2,
    gear: u8,
    since_shift: f32,
}

impl Chassis {
    pub fn up(&self, facing: Vec2) -> [f32; 3] {
        let lean = direction(self.tip + 0.006 * self.felt.y);
        (-facing.perp() * lean.y).extend(lean.x).into()
    }

    pub fn is_overturned(&self) -> bool {
        self.tip.abs() > 1.3
    }

    /// It changes up early on a light throttle and down on a heavy one, so at a steady speed it hunts.
    fn drive(&mut self, speed: f32, throttle: f32, seconds: f32) -> f32 {
        let top = |gear: u8| 8.0 + 11.0 * f32::from(gear);
        self.since_shift += seconds;
        let wanted = match self.gear {
            gear @ 0..4 if speed > top(gear) * (0.2 + 0.75 * throttle) => gear + 1,
            gear @ 1.. if speed < top(gear - 1) * (0.15 + 0.6 * throttle) => gear - 1,
            gear => gear,
        };
        if wanted != self.gear && self.since_shift > 0.7 {
            (self.gear, self.since_shift) = (wanted, 0.0);
        }
        let is_driving = self.since_shift > 0.3 && speed < top(self.gear);
        if is_driving {
            (throttle - 0.06 * speed.min(1.0)) * 4.5 / (0.8 + 0.2 * f32::from(self.gear))
        } else {
            0.0
        }
    }
}

impl Car {
    pub fn step(self, body: &mut Body, input: Input, seconds: f32) {
        if body.chassis.is_overturned() {
            (body.velocity, body.spin) = (body.velocity * (1.0 - 3.0 * seconds), 0.0);
            return body.advance(seconds);
        }
        let local = body.local_velocity();
        let engine = match self.has_gearbox {
            true => body.chassis.drive(local.x, input.throttle, seconds),
            false => 4.5 * input.throttle,
        };
        let brakes = 9.0 * input.brake * (4.0 * local.x).clamp(-1.0, 1.0);
        let shift = body.chassis.felt.x * self.height / (2.0 * ARM);
        let axle = |arm: f32, angle: f32, push: f32, hold: f32| {
            let rolling = direction(-angle).rotate(local + Vec2::Y * arm * body.spin);
            let across = -hold * rolling.y / (self.peak_slip * rolling.x.abs()).max(0.04);
            let force = Vec2::new(push, across.clamp(-hold, hold)).clamp_length_max(hold);
            direction(angle).rotate(force)
        };
        let front =
            axle(ARM, 0.5 * input.steer, -self.bias * brakes, self.friction[0] * (0.5 * GRAVITY - shift));
        let rear =
            axle(-ARM, 0.0, engine - (1.0 - self.bias) * brakes, self.friction[1] * (0.5 * GRAVITY + shift));
        let air = match self.drag {
            Drag::None => Vec2::ZERO,
            Drag::Air => 0.0015 * body.velocity,
            Drag::ByHeading => 0.0006 * body.velocity + 0.0003 * local,
        };
        body.velocity += (body.facing().rotate(front + rear) - air * local.length()) * seconds;
        body.spin += ARM * (front.y - rear.y) / 1.6 * seconds;
        body.advance(seconds);
        self.rock(&mut body.chassis, front + rear, seconds);
    }

    /// The body tips about its outer wheels once cornering outweighs gravity.
    fn rock(self, chassis: &mut Chassis, acceleration: Vec2, seconds: f32) {
        chassis.felt += (acceleration - chassis.felt) * seconds / 0.1;
        let side = if chassis.tip == 0.0 { chassis.felt.y.signum() } else { chassis.tip.signum() };
        let centre = direction(chassis.tip.abs()).rotate(Vec2::new(HALF_TRACK, self.height));
        chassis.tip_rate += (chassis.felt.y * centre.y - side * GRAVITY * centre.x) / 2.5 * seconds;
        chassis.tip += chassis.tip_rate * seconds;
        if chassis.tip * side < 0.0 {
            (chassis.tip, chassis.tip_rate) = (0.0, 0.0);
        }
    }
}
