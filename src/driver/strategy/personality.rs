//! A driver's personality, from its seed: where it strays, how it weaves and when it slips up.

use serde::{Deserialize, Serialize};

use super::moment::{Moment, squared};
use super::place::Place;
use crate::geometry::{clamp, min};
use crate::random::Random;

/// The generator's stream for a driver's own draws.
const STREAM: u64 = 1;
/// The farthest that jitter and weaving take it: as a share of the room, and in vehicle widths.
const JITTER: [f32; 2] = [0.4, 1.5];
const WEAVE: [f32; 2] = [0.3, 0.9];
/// Seconds for one weave, there and back. Each begins with a new lean, and perhaps a mistake.
const PERIOD: f32 = 3.5;
/// Mistakes a second, at no consistency.
const MISTAKE_RATE: f32 = 0.1;
/// The phase at which a mistake ends.
const MISTAKE_END: f32 = 0.4;

/// The source of a driver's draws. They are rare, so it keeps a seed and not a whole generator.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// Even over `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        self.roll().unit()
    }

    /// Even over `-1.0..1.0`.
    pub fn signed(&mut self) -> f32 {
        self.roll().signed()
    }

    fn roll(&mut self) -> Random {
        let mut random = Random::new(self.0, STREAM);
        self.0 = u64::from(random.next_u32()) << 32 | u64::from(random.next_u32());
        random
    }
}

/// Each costs some tenths of a second and opens a door, and none ends a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Mistake {
    /// Off the throttle, or on the brakes, too soon.
    Lift,
    /// Off the line, toward the wider side of the road.
    Stray,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Whims {
    /// The side of the line that it likes at present, from -1 to 1.
    lean: f32,
    /// How far through a weave it is, from -1 to 1.
    phase: f32,
    mistake: Option<Mistake>,
}

impl Whims {
    pub fn new(dice: &mut Dice) -> Self {
        Self { lean: dice.signed(), phase: dice.signed(), mistake: None }
    }

    /// A driver that is pushing makes twice the mistakes.
    pub fn update(&mut self, now: &Moment<'_>, is_pushing: bool, seconds: f32, dice: &mut Dice) {
        self.phase += 2.0 * min(seconds / PERIOD, 1.0);
        self.mistake = self.mistake.filter(|_| self.phase < MISTAKE_END);
        if self.phase > 1.0 {
            self.phase -= 2.0;
            self.lean = dice.signed();
            let chance =
                MISTAKE_RATE * PERIOD * (1.0 - now.style.consistency) * if is_pushing { 2.0 } else { 1.0 };
            self.mistake = match dice.unit() {
                draw if draw < 0.5 * chance => Some(Mistake::Lift),
                draw if draw < chance => Some(Mistake::Stray),
                _ => None,
            };
        }
    }

    /// The offset from the line that it would take at a place, on an empty road.
    pub fn offset(&self, now: &Moment<'_>, place: &Place) -> f32 {
        let lean = match self.mistake {
            Some(Mistake::Stray) => 1.0f32.copysign(place.left - place.right),
            _ => self.lean * now.style.jitter,
        };
        stray(now, place, lean, JITTER) + self.weave(now, place)
    }

    /// The part of that offset which comes of steering more than it needs.
    pub fn weave(&self, now: &Moment<'_>, place: &Place) -> f32 {
        stray(now, place, self.wave() * squared(now.style.aggression), WEAVE)
    }

    /// Much like a sine, from -1 to 1.
    pub fn wave(&self) -> f32 {
        4.0 * self.phase * (1.0 - self.phase.abs())
    }

    /// The share of its speed that a mistake leaves it.
    pub fn speed_share(&self) -> f32 {
        match self.mistake {
            Some(Mistake::Lift) => 0.8,
            Some(Mistake::Stray) => 0.92,
            None => 1.0,
        }
    }
}

fn stray(now: &Moment<'_>, place: &Place, lean: f32, [share, widths]: [f32; 2]) -> f32 {
    let room = if lean > 0.0 { place.left } else { place.right } - 0.6 * now.handling.width;
    lean * clamp(share * room, 0.0, widths * now.handling.width)
}
