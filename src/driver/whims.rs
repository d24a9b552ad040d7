//! A driver's personality, from its seed: where it strays, how it weaves and when it slips up.

use serde::{Deserialize, Serialize};

use super::moment::{Moment, squared};
use super::place::Place;
use crate::geometry::{clamp, max, min};
use crate::random::Random;

/// Seconds for which a driver keeps to one side of the line, at least and at most.
const LEAN_TIME: [f32; 2] = [2.0, 5.0];
/// The farthest that jitter and weaving take it: as a share of the room, and in vehicle widths.
const JITTER: [f32; 2] = [0.4, 1.5];
const WEAVE: [f32; 2] = [0.3, 0.9];
/// Seconds for one weave, there and back.
const WEAVE_PERIOD: f32 = 3.5;
/// Mistakes a second, at no consistency.
const MISTAKE_RATE: f32 = 0.1;
/// Seconds that a mistake lasts.
const MISTAKE_TIME: f32 = 2.5;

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
    /// Seconds until it changes its mind.
    lean_left: f32,
    /// How far through a weave it is, from -1 to 1.
    phase: f32,
    mistake: Option<Mistake>,
    mistake_left: f32,
}

impl Whims {
    pub fn new(random: &mut Random) -> Self {
        Self { lean: 0.0, lean_left: 0.0, phase: random.signed(), mistake: None, mistake_left: 0.0 }
    }

    /// A driver that is pushing makes twice the mistakes.
    pub fn update(&mut self, now: &Moment<'_>, is_pushing: bool, seconds: f32, random: &mut Random) {
        self.lean_left -= seconds;
        if self.lean_left <= 0.0 {
            self.lean = random.signed();
            self.lean_left = LEAN_TIME[0] + (LEAN_TIME[1] - LEAN_TIME[0]) * random.unit();
        }

        self.phase += 2.0 * min(seconds / WEAVE_PERIOD, 1.0);
        if self.phase > 1.0 {
            self.phase -= 2.0;
        }

        self.mistake_left = max(0.0, self.mistake_left - seconds);
        if self.mistake_left == 0.0 {
            let chance =
                MISTAKE_RATE * (1.0 - now.style.consistency) * seconds * if is_pushing { 2.0 } else { 1.0 };
            self.mistake = match random.unit() {
                draw if draw < 0.5 * chance => Some(Mistake::Lift),
                draw if draw < chance => Some(Mistake::Stray),
                _ => None,
            };
            self.mistake_left = if self.mistake.is_some() { MISTAKE_TIME } else { 0.0 };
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
