//! From a sim as version 1 stored it to the live one.

use super::contacts::{Clearing, Touches};
use super::ground::Effect;
use super::gun::Gun;
use super::racer::{Footing, Racer};
use super::step::Setting;
use crate::stored::v1::sim as v1;
use crate::vehicle::Ground;

impl From<v1::Setting> for Setting {
    fn from(old: v1::Setting) -> Self {
        let v1::Setting { track, lap, has_levels, has_edges, longest_vehicle, catch_up } = old;
        Self { track, lap, has_levels, has_edges, longest_vehicle, catch_up, slipstream: None }
    }
}

impl From<v1::Racer> for Racer {
    fn from(old: v1::Racer) -> Self {
        let v1::Gun { shot, is_triggered, ready_at } = old.gun;
        let v1::Footing { distance, offset, height, is_off_road } = old.footing;
        let ground = if is_off_road { Ground::OFF_ROAD } else { Ground::ROAD };
        Self {
            id: old.id,
            vehicle: old.vehicle,
            driver: old.driver.into_state().into(),
            lines: old.lines,
            decision: old.decision,
            player: old.player,
            ground: old.ground,
            effect: Effect::default(),
            tow: 0.0,
            stun: old.stun,
            gun: Gun { shot, is_triggered, ready_at },
            status: old.status,
            footing: Footing { distance, offset, height, is_off_road, ground },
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
