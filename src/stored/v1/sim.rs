//! A sim. Its drivers and its race each have an envelope of their own, which the sim's checksum covers.

use core::ops::Range;

use heapless::Vec;

use super::{driver, race};
use crate::{Controls, Decision, Ground, RacerId, Shot, Status, Vehicle};

frozen! {
    struct State<const N> { setting: Setting, racers: Vec<Racer, N>, race: Stored<race::State<N>> }

    struct Setting {
        track: u64, lap: Option<f32>, has_levels: bool, has_edges: bool, longest_vehicle: f32,
        catch_up: Option<RacerId>,
    }
    struct Racer {
        id: RacerId, vehicle: Vehicle, driver: Stored<driver::State>, lines: Option<Range<usize>>,
        decision: Decision, player: Option<Controls>, ground: Ground, stun: f32, gun: Gun, status: Status,
        footing: Footing, from: [f32; 2], is_crowded: bool, touches: Touches, clearing: Clearing,
        wants_respawn: bool, has_respawned: bool, is_parked: bool,
    }
    struct Gun { shot: Option<Shot>, is_triggered: bool, ready_at: u64 }
    struct Footing { distance: f32, offset: f32, height: Option<f32>, is_off_road: bool }
    struct Clearing { centre: [f32; 2], radius: f32 }
}

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) struct Touches(pub [(Option<RacerId>, u64); 6]);

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) enum Stored<T> {
    V1 { state: T, checksum: [u8; 4] },
}

impl<T> Stored<T> {
    pub fn into_state(self) -> T {
        let Self::V1 { state, .. } = self;
        state
    }
}
