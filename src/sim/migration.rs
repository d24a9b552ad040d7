//! From a sim as version 1 stored it to the live one.

use super::contacts::{Clearing, Touches};
use super::gun::Gun;
use super::racer::{Footing, Racer};
use super::step::Setting;
use crate::stored::v1::sim as v1;

impl From<v1::Setting> for Setting {
    fn from(old: v1::Setting) -> Self {
        let v1::Setting { track, lap, has_levels, has_edges, longest_vehicle, catch_up } = old;
        Self { track, lap, has_levels, has_edges, longest_vehicle, catch_up }
    }
}

impl From<v1::Racer> for Racer {
    fn from(old: v1::Racer) -> Self {
        let v1::Gun { shot, is_triggered, ready_at } = old.gun;
        let v1::Footing { distance, offset, height, is_off_road } = old.footing;
        Self {
            id: old.id,
            vehicle: old.vehicle,
            driver: old.driver.into_state().into(),
            lines: old.lines,
            decision: old.decision,
            player: old.player,
            ground: old.ground,
            stun: old.stun,
            gun: Gun { shot, is_triggered, ready_at },
            status: old.status,
            footing: Footing { distance, offset, height, is_off_road },
            from: old.from.into(),
            is_crowded: old.is_crowded,
            touches: Touches(old.touches.0),
            // The next tick works it out again.
            clearing: Clearing::default(),
            wants_respawn: old.wants_respawn,
            has_respawned: old.has_respawned,
            is_parked: old.is_parked,
        }
    }
}
