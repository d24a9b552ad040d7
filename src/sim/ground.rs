//! What the track and other racers do to a vehicle's grip and speed: grass, surfaces, patches and tows.

use serde::{Deserialize, Serialize};

use super::racer::Racer;
use super::step::Step;
use crate::driver::Neighbour;
use crate::geometry::{Segment, max};
use crate::track::{Spot, TrackView};
use crate::vehicle::Ground;

/// A racer can be towed by so many of the nearest ahead.
const TOWERS: usize = 3;

/// What patches do to a racer, and for how much longer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Effect {
    pub ground: Ground,
    seconds_left: f32,
}

pub(super) fn surface_at(track: TrackView<'_>, spot: &Spot) -> Ground {
    let going = track.going(core::iter::empty(), track.branch_of(spot), spot.distance(), 0.0);
    Ground::ROAD.scaled(going.grip, going.speed)
}

impl Step<'_> {
    /// The patches that a racer's move touched replace any effect that it had.
    pub(super) fn cross_patches(&mut self) {
        for racer in self.racers.iter_mut() {
            let way = Segment { a: racer.from, b: racer.position() };
            let crossed = self.track.patches_near(way.middle(), 0.5 * way.span().length()).filter(|patch| {
                let (share, point) = way.nearest_approach(patch.axis());
                way.at(share).distance(point) <= patch.radius && racer.is_level_with(patch.z)
            });
            let fresh = crossed.fold(None, |all: Option<Effect>, patch| {
                let Effect { ground, seconds_left } = all.unwrap_or_default();
                Some(Effect {
                    ground: ground.scaled(patch.grip, patch.speed),
                    seconds_left: max(seconds_left, patch.lasts),
                })
            });
            let seconds_left = racer.effect.seconds_left - self.clock.time_step;
            let lasting = (seconds_left > 0.0).then_some(Effect { seconds_left, ..racer.effect });
            racer.effect = fresh.or(lasting).unwrap_or_default();
        }
    }

    pub(super) fn work_out_tows(&mut self) {
        let Some(slipstream) = self.setting.slipstream else { return };
        let seconds = self.clock.bearings_period as f32 * self.clock.time_step;
        for index in 0..self.racers.len() {
            let Racer { id, tow, .. } = self.racers[index];
            let ahead = self.finder.ahead(id).take(TOWERS);
            let others: heapless::Vec<Neighbour, TOWERS> =
                ahead.map(|(id, _)| self.racers[id.index()].as_neighbour()).collect();
            self.racers[index].tow = slipstream.tow(tow, self.racers[index].motion(), &others, seconds);
        }
    }
}
