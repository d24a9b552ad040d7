//! All that the sim keeps for one racer, apart from what the referee does.

use core::ops::Range;

use serde::{Deserialize, Serialize};

use super::contacts::{Clearing, Touches};
use super::entrant::Entrant;
use super::ground::Effect;
use super::gun::Gun;
use crate::driver::{Decision, Driver, Neighbour};
use crate::geometry::Vec2;
use crate::handling::{Controls, Motion, is_on_level};
use crate::standing::{RacerId, Status};
use crate::vehicle::{Ground, Vehicle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Racer {
    pub id: RacerId,
    pub vehicle: Vehicle,
    #[serde(with = "crate::driver::without_envelope")]
    pub driver: Driver,
    /// None for all of them.
    pub lines: Option<Range<usize>>,
    /// The driver's latest.
    pub decision: Decision,
    /// What a player holds down; none while the driver drives.
    pub player: Option<Controls>,
    /// What the host put under it.
    pub ground: Ground,
    pub effect: Effect,
    pub tow: f32,
    /// Seconds until its controls work again.
    pub stun: f32,
    pub gun: Gun,

    pub status: Status,
    pub footing: Footing,
    /// Where this tick's move began.
    pub from: Vec2,
    /// Whether it may touch a racer ahead before the next bearings.
    pub is_crowded: bool,
    pub touches: Touches,
    pub clearing: Clearing,
    /// The host or the driver asked for one, and there has been no room yet.
    pub wants_respawn: bool,
    /// It was put somewhere else on this tick.
    pub has_respawned: bool,
    /// Its race is over and it has come to rest, so it is in nobody's way.
    pub is_parked: bool,
}

/// Where the referee last saw a racer on the road.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Footing {
    pub distance: f32,
    pub offset: f32,
    /// None on a flat track.
    pub height: Option<f32>,
    pub is_off_road: bool,
    /// The grass, or the surface of the road.
    pub ground: Ground,
}

impl Racer {
    pub fn new(id: RacerId, entrant: Entrant) -> Self {
        Self {
            id,
            vehicle: entrant.vehicle,
            driver: entrant.driver,
            lines: entrant.lines,
            decision: Decision::default(),
            player: entrant.is_player.then(Controls::default),
            ground: Ground::ROAD,
            effect: Effect::default(),
            tow: 0.0,
            stun: 0.0,
            gun: Gun::default(),
            status: Status::Waiting,
            footing: Footing::default(),
            from: entrant.vehicle.motion().position.into(),
            is_crowded: true,
            touches: Touches::default(),
            clearing: Clearing::default(),
            wants_respawn: false,
            has_respawned: false,
            is_parked: false,
        }
    }

    #[inline]
    pub fn motion(&self) -> Motion {
        Motion { height: self.footing.height, ..self.vehicle.motion() }
    }

    #[inline]
    pub fn position(&self) -> Vec2 {
        self.vehicle.motion().position.into()
    }

    #[inline]
    pub fn velocity(&self) -> Vec2 {
        self.vehicle.motion().velocity.into()
    }

    /// Its move on this tick so far.
    #[inline]
    pub fn travel(&self) -> Vec2 {
        self.position() - self.from
    }

    #[inline]
    pub fn length(&self) -> f32 {
        self.vehicle.size()[0]
    }

    #[inline]
    pub fn as_neighbour(&self) -> Neighbour {
        let [length, width] = self.vehicle.size();
        Neighbour::new(self.id, self.motion(), length, width)
    }

    /// A thing with no height is on every level.
    pub fn is_level_with(&self, height: Option<f32>) -> bool {
        height.is_none_or(|other| is_on_level(self.length(), other - self.height(), 0.0))
    }

    /// A flat road lies at 0.
    pub fn height(&self) -> f32 {
        self.footing.height.unwrap_or(0.0)
    }

    /// What a driver cannot know from its line: the host's ground, patches and the tow.
    #[inline]
    pub fn ground_told(&self) -> Ground {
        self.ground.scaled(self.effect.ground.grip(), self.effect.ground.speed() * (1.0 + self.tow))
    }

    #[inline]
    pub fn ground_underfoot(&self) -> Ground {
        self.ground_told().and(self.footing.ground)
    }

    /// How many lines a step has to be given for its driver to have its own.
    pub fn lines_needed(&self) -> usize {
        self.lines.as_ref().map_or(1, |own| if own.is_empty() { usize::MAX } else { own.end })
    }

    /// A player needs no line: with none, its driver stops after the finish.
    pub fn lacks_lines(&self, given: usize) -> bool {
        self.player.is_none() && self.status.is_running() && given < self.lines_needed()
    }

    /// Gives the vehicle to its driver, who starts afresh from where it is.
    pub fn hand_to_driver(&mut self) {
        if self.player.take().is_some() {
            self.driver.relocate();
        }
    }
}
