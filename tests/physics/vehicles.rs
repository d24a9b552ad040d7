//! Small vehicles of the kinds that games have, in metres. None shares any code with the library's.

use glam::Vec2;
use libm::{expf, tanf};

use crate::car::{Car, Chassis};
use crate::courses::direction;

#[derive(Clone, Copy, Default)]
pub struct Body {
    pub at: Vec2,
    pub velocity: Vec2,
    pub heading: f32,
    pub spin: f32,
    pub chassis: Chassis,
    /// How far an eased pedal has got.
    pub pedal: f32,
}

impl Body {
    pub fn facing(&self) -> Vec2 {
        direction(self.heading)
    }

    /// Forward, and to the left.
    pub fn local_velocity(&self) -> Vec2 {
        direction(-self.heading).rotate(self.velocity)
    }

    pub fn advance(&mut self, seconds: f32) {
        self.at += self.velocity * seconds;
        self.heading = (self.heading + self.spin * seconds) % core::f32::consts::TAU;
    }
}

#[derive(Clone, Copy, Default)]
pub struct Input {
    pub throttle: f32,
    pub brake: f32,
    pub steer: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Model {
    /// The stick sets a rate of turn, less of it below 4 m/s. A sideways speed dies away in `skid` seconds.
    Kart {
        rate: f32,
        skid: f32,
    },
    /// Nothing but its fan and the air acts on it.
    Hovercraft,
    /// It goes where its wheels point as far as the grip allows, and its lock shrinks with speed.
    Buggy {
        grip: f32,
    },
    /// Tyres that slip, rear drive, an engine of constant power, and wings that add so much grip at 50 m/s.
    Prototype {
        grip: f32,
        wings: f32,
    },
    /// It goes where it points, and its pedals work in one of the ways that arcade games have.
    Sprite(Pedals),
    Car(Car),
}

#[derive(Clone, Copy, Debug)]
pub enum Pedals {
    /// The brake is also reverse.
    OneKey,
    /// The brake adds a twentieth to the drag, and there is no reverse.
    FeebleBrake,
    /// There is no brake and no drag, but a negative throttle pushes backward.
    ReverseOnly,
    /// The throttle sets a speed, which it eases toward.
    SetsSpeed,
    /// A strong engine against a drag that is strongest at low speed.
    StrongDrag,
    /// Any throttle climbs to the top speed, and there is drag only with none.
    Ratchet,
}

impl Pedals {
    fn acceleration(
        self,
        body: &mut Body,
        speed: f32,
        Input { throttle, brake, .. }: Input,
        seconds: f32,
    ) -> f32 {
        let braked = |strength: f32| (speed / seconds).clamp(-strength * brake, strength * brake);
        match self {
            Self::OneKey => 16.0 * (throttle - brake) - 0.55 * speed,
            Self::FeebleBrake => 24.0 * throttle.max(0.0) - 0.9 * speed * (1.0 + 0.05 * brake),
            Self::ReverseOnly => (11.0 * throttle).min((32.0 - speed) / seconds),
            Self::SetsSpeed => {
                body.pedal += (throttle - body.pedal).clamp(-4.0 * seconds, 4.0 * seconds);
                1.3 * (28.0 * body.pedal - speed) - braked(8.0)
            }
            Self::StrongDrag => 70.0 * throttle - speed * if speed < 6.0 { 4.0 } else { 2.2 } - braked(25.0),
            Self::Ratchet if throttle > 0.0 => (10.0 * throttle).min((34.0 - speed) / seconds),
            Self::Ratchet => -0.3 * speed - braked(14.0),
        }
    }
}

impl Model {
    pub fn size(self) -> [f32; 2] {
        match self {
            Self::Kart { .. } => [2.0, 1.2],
            Self::Hovercraft | Self::Buggy { .. } | Self::Sprite(_) => [3.0, 1.6],
            Self::Prototype { .. } | Self::Car(_) => [4.6, 1.9],
        }
    }

    pub fn step(self, body: &mut Body, input: Input, seconds: f32) {
        let can_reverse = matches!(self, Self::Sprite(_) | Self::Car(_));
        let input =
            Input { throttle: if can_reverse { input.throttle } else { input.throttle.max(0.0) }, ..input };
        match self {
            Self::Sprite(pedals) => {
                let speed = body.local_velocity().x;
                let speed = speed + pedals.acceleration(body, speed, input, seconds) * seconds;
                body.spin = 1.7 * input.steer * (speed / 5.0).clamp(-1.0, 1.0);
                body.advance(seconds);
                body.velocity = body.facing() * speed;
            }
            Self::Car(car) => (0..16).for_each(|_| car.step(body, input, seconds / 16.0)),
            Self::Kart { rate, skid } => {
                let local = body.local_velocity();
                let forward = roll(local.x, input, seconds);
                body.velocity = body.facing().rotate(Vec2::new(forward, local.y * expf(-seconds / skid)));
                body.spin = input.steer * rate * (forward / 4.0).min(1.0);
                body.advance(seconds);
            }
            Self::Hovercraft => {
                body.velocity *= expf(-(1.1 + 1.5 * input.brake) * seconds);
                body.velocity += body.facing() * 30.0 * input.throttle * seconds;
                body.spin += (2.6 * input.steer - body.spin) * (1.0 - expf(-seconds / 0.07));
                body.advance(seconds);
            }
            Self::Buggy { grip } => {
                let speed = roll(body.velocity.length(), input, seconds);
                let lock = 0.55 / (1.0 + speed / 5.0);
                let most = grip / speed.max(1.0);
                body.spin = (speed * tanf(input.steer * lock) / 2.2).clamp(-most, most);
                body.advance(seconds);
                body.velocity = body.facing() * speed;
            }
            Self::Prototype { grip, wings } => {
                for _ in 0..8 {
                    let grip = grip + wings * body.velocity.length_squared() / 2500.0;
                    push_by_tyres(body, input, grip, seconds / 8.0);
                }
            }
        }
    }
}

/// An engine that fades evenly to nothing at 30 m/s.
fn roll(speed: f32, input: Input, seconds: f32) -> f32 {
    let push = 14.0 * input.throttle * (1.0 - speed / 30.0) - 0.6 - 15.0 * input.brake;
    (speed + push * seconds).max(0.0)
}

fn push_by_tyres(body: &mut Body, input: Input, grip: f32, seconds: f32) {
    const ARM: f32 = 1.35;
    let local = body.local_velocity();
    let rolling = local.x.max(3.0);
    let (engine, brakes) =
        (input.throttle * (280.0 / rolling).min(8.0), input.brake * local.x.clamp(-1.0, 1.0));
    // The force along a wheel comes first, and cornering has what that leaves.
    let axle = |along: f32, slip: f32, hold: f32| {
        let along = along.clamp(-0.95 * hold, 0.95 * hold);
        let share = 12.0 * slip;
        Vec2::new(along, share * libm::sqrtf((hold * hold - along * along) / (1.0 + share * share)))
    };
    let angle = 0.42 * input.steer;
    let front_slip = (angle * local.x - local.y - ARM * body.spin) / rolling;
    let front = direction(angle).rotate(axle(-13.0 * brakes, front_slip, 0.5 * grip));
    let rear = axle(engine - 8.0 * brakes, (ARM * body.spin - local.y) / rolling, 0.62 * grip);
    let drag = 0.001 * body.velocity * body.velocity.length();
    body.velocity += (body.facing().rotate(front + rear) - drag) * seconds;
    body.spin += ARM * (front.y - rear.y) / 1.7 * seconds;
    body.advance(seconds);
}
