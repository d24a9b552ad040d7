//! The quickest speeds along a path: one pass forward for the engine and one backward for the brakes, both inside the
//! friction circle. Speeds are squared throughout, as an even acceleration is then linear in distance.

use crate::handling::Handling;

/// The path from one point to the next.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub length: f32,
    /// The part of the length that no corner takes up: zero on a dense line, most of it between waypoints.
    pub straight: f32,
    /// At each end.
    pub curvature: [f32; 2],
    /// The surface's factor at each end.
    pub grip: [f32; 2],
}

/// Legs, and a squared speed at each point that the passes lower.
pub(super) trait Profile {
    fn points(&self) -> usize;
    fn is_closed(&self) -> bool;
    fn leg(&self, from: usize, to: usize) -> Leg;
    fn squared_speed(&self, point: usize) -> f32;
    fn set_squared_speed(&mut self, point: usize, squared: f32);
}

/// The squared speed at which a curve takes all the grip, or `ceiling` if that is less.
pub(super) fn corner_limit(grip: f32, curvature: f32, ceiling: f32) -> f32 {
    if curvature.abs() * ceiling > grip { grip / curvature.abs() } else { ceiling }
}

/// Lowers each speed to what the engine can reach from the point before.
pub(super) fn accelerate(profile: &mut dyn Profile, handling: &Handling) {
    for (from, to) in legs(profile) {
        let reached = profile.leg(from, to).gain(profile.squared_speed(from), handling, Pedal::Throttle);
        profile.set_squared_speed(to, profile.squared_speed(to).min(reached));
    }
}

/// Lowers each speed to what the brakes can shed by the point after.
pub(super) fn brake(profile: &mut dyn Profile, handling: &Handling) {
    for (from, to) in legs(profile).rev() {
        let allowed =
            profile.leg(from, to).reversed().gain(profile.squared_speed(to), handling, Pedal::Brake);
        profile.set_squared_speed(from, profile.squared_speed(from).min(allowed));
    }
}

/// Each leg's ends. A loop goes round twice, so that its slowest point bears on all others wherever it lies.
fn legs(profile: &dyn Profile) -> impl DoubleEndedIterator<Item = (usize, usize)> + use<> {
    let points = profile.points();
    let count = if profile.is_closed() { 2 * points } else { points.saturating_sub(1) };
    (0..count).map(move |leg| (leg % points, (leg + 1) % points))
}

#[derive(Clone, Copy)]
enum Pedal {
    Throttle,
    /// Braking is worked out as speeding up with time reversed, so drag helps.
    Brake,
}

impl Leg {
    fn reversed(self) -> Self {
        let ([a, b], [c, d]) = (self.curvature, self.grip);
        Self { curvature: [b, a], grip: [d, c], ..self }
    }

    /// The highest squared speed at the far end, from `squared` at the near one.
    fn gain(&self, squared: f32, handling: &Handling, pedal: Pedal) -> f32 {
        let (push, drag) = match pedal {
            Pedal::Throttle => (handling.acceleration, handling.drag),
            Pedal::Brake => (handling.braking, -handling.drag),
        };
        let [near, far] = self.grip.map(|factor| factor * handling.grip);
        let (rolled, reach) = roll(squared, self.straight, drag);
        let squared_after_straight = rolled + reach * push.min(near).min(far);

        let (rolled, reach) = roll(squared_after_straight, self.length - self.straight, drag);
        let spare_near = spare(near, squared * self.curvature[0]);
        // At the far end, the push itself raises the sideways load: solve push² + (load + growth × push)² = grip².
        let (load, growth) = (rolled * self.curvature[1].abs(), reach * self.curvature[1].abs());
        let widened = 1.0 + growth * growth;
        let spare_far = (spare(far * libm::sqrtf(widened), load) - growth * load) / widened;
        rolled + reach * push.min(spare_near).min(spare_far).max(0.0)
    }
}

/// What the friction circle leaves for the pedals.
fn spare(grip: f32, sideways: f32) -> f32 {
    libm::sqrtf((grip * grip - sideways * sideways).max(0.0))
}

/// The squared speed after rolling a distance against drag, and what each unit of push adds to it.
fn roll(squared: f32, distance: f32, drag: f32) -> (f32, f32) {
    // Three terms of the exponential: the terminal speed is exact, and no distance makes it unstable.
    let exponent = 2.0 * distance * drag.abs();
    let (growth, reach) = (1.0 + exponent * (1.0 + 0.5 * exponent), distance * (2.0 + exponent));
    if drag > 0.0 { (squared / growth, reach / growth) } else { (squared * growth, reach) }
}
