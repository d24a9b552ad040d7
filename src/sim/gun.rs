//! A racer's weapon and its shot.

use serde::{Deserialize, Serialize};

use crate::standing::RacerId;
use crate::stored::settings::stored_settings;

/// A projectile in flight. Each racer has one at most.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shot {
    /// Who fired it.
    pub by: RacerId,
    /// Where it is.
    pub position: [f32; 2],
    /// Units a second.
    pub velocity: [f32; 2],
    /// Until it is spent.
    pub seconds_left: f32,
    /// Its height, on a road in space.
    pub z: Option<f32>,
}

stored_settings! {
    Shot;
    version 1 { by: RacerId, position: [f32; 2], velocity: [f32; 2], seconds_left: f32 }
    version 3 { z: Option<f32> }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Gun {
    pub shot: Option<Shot>,
    /// On a ribbon, where that flies over the unrolled road: the same in space.
    pub in_space: Option<Shot>,
    /// The host asked for a shot on the next tick.
    pub is_triggered: bool,
    /// The first tick on which it has cooled down.
    pub ready_at: u64,
}

impl Gun {
    pub fn is_ready(&self, tick: u64) -> bool {
        self.shot.is_none() && tick >= self.ready_at
    }
}
