//! From a sim as version 1 stored it to the live one.

use super::contacts::Touches;
use super::gun::Gun;
use super::racer::{Footing, Racer};
use crate::field::{Condition, Member, Placing, Setting};
use crate::handling::Motion;
use crate::stored::v1::sim as v1;
use crate::vehicle::Ground;

impl From<&v1::Setting> for Setting {
    fn from(&v1::Setting { track, lap, has_levels, has_edges, catch_up, .. }: &v1::Setting) -> Self {
        Self { track, lap, has_levels, has_edges, catch_up, slipstream: None }
    }
}

impl From<&v1::Racer> for Racer {
    fn from(old: &v1::Racer) -> Self {
        let v1::Gun { shot, is_triggered, ready_at } = old.gun;
        let v1::Footing { offset, height, is_off_road, .. } = old.footing;
        Self {
            pad: old.player.unwrap_or_default(),
            ground: old.ground,
            stun: old.stun,
            gun: Gun { shot, is_triggered, ready_at },
            footing: Footing {
                offset,
                height,
                ground: if is_off_road { Ground::OFF_ROAD } else { Ground::ROAD },
            },
            from: old.from.into(),
            is_crowded: old.is_crowded,
            touches: Touches(old.touches.0),
            ..Self::new(old.id, old.vehicle)
        }
    }
}

impl From<v1::Racer> for Member {
    fn from(old: v1::Racer) -> Self {
        let motion = Motion { height: old.footing.height, ..old.vehicle.motion() };
        Self {
            id: old.id,
            driver: old.driver.into_state().into(),
            size: old.vehicle.size(),
            lines: old.lines,
            decision: old.decision,
            is_player: old.player.is_some(),
            condition: Condition { absent: old.is_parked, ..motion.into() },
            tow: 0.0,
            is_listed: !old.is_parked,
            status: old.status,
            distance: old.footing.distance,
            is_off_road: old.footing.is_off_road,
            is_parked: old.is_parked,
            has_entered: true,
            placing: if old.wants_respawn { Placing::Wanted } else { Placing::None },
            next_try: 0,
        }
    }
}
