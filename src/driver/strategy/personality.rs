//! A driver's personality, from its seed: where it strays, how it weaves and when it slips up.

use serde::{Deserialize, Serialize};

use crate::driver::perceive::{Context, Room};
use crate::geometry::squared;
use crate::geometry::{clamp, min};
use crate::random::Random;

const JITTER: Reach = Reach { share_of_room: 0.4, widths: 1.5 };
const WEAVE: Reach = Reach { share_of_room: 0.5, widths: 1.5 };
/// Seconds for one weave, there and back. Each begins with a new lean, and perhaps a mistake.
const PERIOD: f32 = 3.5;
/// Mistakes a second, at no consistency.
const MISTAKE_RATE: f32 = 0.1;
/// The phase at which a mistake ends.
const MISTAKE_END: f32 = 0.4;
/// The share of its speed that each kind of mistake leaves it.
const AFTER_LIFT: f32 = 0.8;
const AFTER_STRAY: f32 = 0.92;

/// The farthest that a habit takes a driver from its line: the less of the two.
struct Reach {
    share_of_room: f32,
    widths: f32,
}

/// Each costs some tenths of a second and opens a door, and none ends a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Mistake {
    /// Off the throttle, or on the brakes, too soon.
    Lift,
    /// Off the line, toward the wider side of the road.
    Stray,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Personality {
    /// The side of the line that it likes at present, from -1 to 1.
    pub(super) lean: f32,
    /// How far through a weave it is, from -1 to 1.
    pub(super) phase: f32,
    pub(super) mistake: Option<Mistake>,
}

impl Personality {
    pub fn new(random: &mut Random) -> Self {
        Self { lean: random.signed(), phase: random.signed(), mistake: None }
    }

    /// A driver that is pushing makes twice the mistakes.
    pub fn update(&mut self, now: &Context<'_>, is_pushing: bool, seconds: f32, random: &mut Random) {
        self.phase += 2.0 * min(seconds / PERIOD, 1.0);
        self.mistake = self.mistake.filter(|_| self.phase < MISTAKE_END);
        if self.phase > 1.0 {
            self.phase -= 2.0;
            self.lean = random.signed();
            let chance =
                MISTAKE_RATE * PERIOD * (1.0 - now.style.consistency) * if is_pushing { 2.0 } else { 1.0 };
            self.mistake = match random.unit() {
                draw if draw < 0.5 * chance => Some(Mistake::Lift),
                draw if draw < chance => Some(Mistake::Stray),
                _ => None,
            };
        }
    }

    /// Whether it keeps exactly to its line.
    pub fn is_plain(&self, now: &Context<'_>) -> bool {
        now.style.jitter == 0.0 && now.style.aggression == 0.0 && self.mistake != Some(Mistake::Stray)
    }

    /// The offset from the line that it leans to, where the road has this room.
    pub fn lean(&self, now: &Context<'_>, room: Room) -> f32 {
        let lean = match self.mistake {
            Some(Mistake::Stray) => 1.0f32.copysign(room.middle()),
            _ => self.lean * now.style.jitter,
        };
        stray(now, room, lean, JITTER)
    }

    /// The offset that comes of steering more than it needs.
    pub fn weave(&self, now: &Context<'_>, room: Room) -> f32 {
        stray(now, room, self.wave() * squared(now.style.aggression), WEAVE)
    }

    /// Much like a sine, from -1 to 1.
    pub fn wave(&self) -> f32 {
        4.0 * self.phase * (1.0 - self.phase.abs())
    }

    /// The share of its speed that a mistake leaves it.
    pub fn speed_share(&self) -> f32 {
        match self.mistake {
            Some(Mistake::Lift) => AFTER_LIFT,
            Some(Mistake::Stray) => AFTER_STRAY,
            None => 1.0,
        }
    }
}

fn stray(now: &Context<'_>, room: Room, lean: f32, reach: Reach) -> f32 {
    let room = if lean > 0.0 { room.left } else { -room.right };
    lean * clamp(reach.share_of_room * room, 0.0, reach.widths * now.handling.width)
}
