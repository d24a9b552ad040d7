//! Noticing that a vehicle gets nowhere, however fast its wheels turn or it bounces.

use serde::{Deserialize, Serialize};

use crate::driver::perceive::Context;
use crate::driver::tuning::TUNING;
use crate::geometry::{clamp, max, min};

/// The times that it backs out before it asks for a respawn.
const ATTEMPTS: u8 = 3;
/// It gets nowhere below this share of its walking pace, or of the top speed if that is less.
const STALL_OF_WALKING_PACE: f32 = 0.1;
const STALL_OF_TOP_SPEED: f32 = 0.005;

/// What to do about being stuck.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Remedy {
    /// Reverse, for the nth time.
    BackOut(u8),
    Respawn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct StuckDetector {
    /// Net ground gained toward its targets since its last stride: one vehicle length of progress.
    pub gained: f32,
    /// Seconds that it has since spent getting nowhere.
    pub stalled: f32,
    /// The offset from the line at which it tries another way.
    pub detour: f32,
    pub attempts: u8,
    /// Since its last attempt.
    pub strides: u8,
    /// How often it has given up without getting past, and the road distance at which it first did.
    pub give_ups: u8,
    pub gave_up_at: f32,
}

impl StuckDetector {
    /// For a vehicle that has been put somewhere else.
    pub fn afresh(&self) -> Self {
        Self { give_ups: self.give_ups.min(1), gave_up_at: self.gave_up_at, ..Self::default() }
    }

    pub fn give_up(&mut self, now: &Context<'_>) {
        if self.give_ups == 0 {
            self.gave_up_at = now.here.road_distance(now.line);
        }
        self.give_ups = self.give_ups.saturating_add(1);
    }

    /// Whether a respawn has proved to be no help.
    pub fn is_stranded(&self) -> bool {
        self.give_ups > 1
    }

    pub fn detour(&self) -> Option<f32> {
        (self.attempts > 0 && f32::from(self.strides) < 0.5 * TUNING.free_lengths).then_some(self.detour)
    }

    /// Takes in the ground `gained` over some `seconds`, of which only the share `blame` counts against it.
    pub fn update(&mut self, now: &Context<'_>, gained: f32, seconds: f32, blame: f32) -> Option<Remedy> {
        let length = now.handling.length;
        let is_past = |at: f32| {
            now.track.station_near(now.here.road_distance(now.line), at) > at + TUNING.free_lengths * length
        };
        if self.give_ups > 0 && is_past(self.gave_up_at) {
            self.give_ups = 0;
        }
        self.gained += gained;
        if self.gained > length {
            self.strides = self.strides.saturating_add((self.gained / length) as u8);
            (self.gained, self.stalled) = (0.0, 0.0);
            if f32::from(self.strides) >= TUNING.free_lengths {
                self.attempts = 0;
            }
        } else if gained
            < min(STALL_OF_WALKING_PACE * now.walking_pace, STALL_OF_TOP_SPEED * now.handling.top_speed)
                * seconds
        {
            self.stalled += blame * seconds;
        }
        if self.stalled < TUNING.patience {
            return None;
        }

        (self.gained, self.stalled, self.strides) = (0.0, 0.0, 0);
        if self.attempts >= ATTEMPTS {
            // A host that grants none sees the driver try again, and ask again.
            self.attempts = 1;
            return Some(Remedy::Respawn);
        }
        self.attempts += 1;
        self.detour = self.another_way(now);
        Some(Remedy::BackOut(self.attempts))
    }

    /// Toward the roomier side, and further each time. That takes it from side to side.
    fn another_way(&self, now: &Context<'_>) -> f32 {
        let (here, handling) = (&now.here, now.handling);
        let side = if here.left - here.offset > here.right + here.offset { 1.0 } else { -1.0 };
        let step = side * TUNING.sidestep * f32::from(self.attempts) * handling.width;
        clamp(here.offset + step, min(handling.width - here.right, 0.0), max(here.left - handling.width, 0.0))
    }
}
