//! What every release keeps of a sim, apart from its field.

use super::Shot;
use super::racer::Racer;
use crate::handling::{Controls, Motion};
use crate::standing::RacerId;
use crate::stored::kept;
use crate::vehicle::{Ground, Vehicle, VehicleKind};

kept! {
    /// Each row is a field of [`Racer`], or of one of its parts.
    struct KeptRacer;
    version 3 {
        vehicle: Vehicle = Vehicle::new(VehicleKind::Sport), height: Option<f32>, pad: Controls, ground: Ground,
        effect: Ground, effect_seconds_left: f32, stun: f32, shot: Option<Shot>, is_triggered: bool, ready_at: u64,
        in_space: Option<Motion>, shot_in_space: Option<Shot>,
    }
}

impl Racer {
    pub(super) fn kept(&self) -> KeptRacer {
        KeptRacer {
            vehicle: self.vehicle,
            height: self.footing.height,
            pad: self.pad,
            ground: self.ground,
            effect: self.effect.ground,
            effect_seconds_left: self.effect.seconds_left,
            stun: self.stun,
            shot: self.gun.shot,
            is_triggered: self.gun.is_triggered,
            ready_at: self.gun.ready_at,
            in_space: self.in_space,
            shot_in_space: self.gun.in_space,
        }
    }

    pub(super) fn resume(id: RacerId, kept: &KeptRacer) -> Self {
        let mut racer = Self::new(id, kept.vehicle);
        (racer.footing.height, racer.pad, racer.ground, racer.stun) =
            (kept.height, kept.pad, kept.ground, kept.stun);
        (racer.effect.ground, racer.effect.seconds_left) = (kept.effect, kept.effect_seconds_left);
        (racer.gun.shot, racer.gun.is_triggered, racer.gun.ready_at) =
            (kept.shot, kept.is_triggered, kept.ready_at);
        (racer.in_space, racer.gun.in_space) = (kept.in_space, kept.shot_in_space);
        racer
    }
}
