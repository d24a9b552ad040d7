//! One tick of a simulated race.

use serde::{Deserialize, Serialize};

use super::SimError;
use super::ground;
use super::racer::{Footing, Racer};
use super::referee::Referee;
use crate::driver::{Mode, Slipstream};
use crate::finder::Ring;
use crate::geometry::max;
use crate::handling::Controls;
use crate::race::{Event, EventKind, RaceError};
use crate::standing::{RacerId, Status};
use crate::time::Time;
use crate::track::{Spot, TrackView};
use crate::vehicle::Ground;

/// Times a second that racers' places on the road are read, at least. Nothing but heights needs them sooner.
const BEARINGS_RATE: u32 = 15;
/// Vehicle lengths a second below which a racer whose race is over counts as parked.
const PARKING_SPEED: f32 = 0.25;

/// What holds for the whole field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Setting {
    pub track: u64,
    /// The length of a circuit.
    pub lap: Option<f32>,
    /// Whether the road has heights.
    pub has_levels: bool,
    /// A derived road's edges are a guess, so it has no grass beside it.
    pub has_edges: bool,
    pub longest_vehicle: f32,
    /// The racer that catch-up is measured from.
    pub catch_up: Option<RacerId>,
    pub slipstream: Option<Slipstream>,
}

impl Setting {
    pub fn new(track: TrackView<'_>) -> Self {
        let branch_roads = (0..track.branch_count())
            .filter_map(|index| track.branch(index))
            .flat_map(|branch| branch.road());
        Self {
            track: track.id(),
            lap: track.is_closed().then(|| track.length()),
            has_levels: track.road().chain(branch_roads).any(|point| point.z != 0.0),
            has_edges: !track.road_is_derived(),
            longest_vehicle: 0.0,
            catch_up: None,
            slipstream: None,
        }
    }

    #[inline]
    pub fn footing(&self, track: TrackView<'_>, spot: &Spot) -> Footing {
        let is_off_road = self.has_edges && !spot.is_on_road();
        Footing {
            distance: spot.distance(),
            offset: spot.offset(),
            height: self.has_levels.then_some(spot.z()),
            is_off_road,
            ground: match is_off_road {
                true => Ground::OFF_ROAD,
                false if track.has_surfaces() => ground::surface_at(track, spot),
                false => Ground::ROAD,
            },
        }
    }
}

/// The tick that is being stepped.
pub(super) struct Clock {
    pub tick: u64,
    /// What events are stamped with: the tick's start, and its end once the referee has spoken.
    pub time: Time,
    pub time_step: f32,
    /// Ticks from one reading of the racers' bearings to the next.
    pub bearings_period: u32,
}

impl Clock {
    pub fn new(tick: u64, time: Time, tick_rate: u32) -> Self {
        let bearings_period = (tick_rate / BEARINGS_RATE).max(1);
        Self { tick, time, time_step: 1.0 / tick_rate as f32, bearings_period }
    }

    /// How many ticks ago the bearings were due: 0 if at the end of the last.
    pub fn bearings_age(&self) -> u32 {
        self.tick as u32 % self.bearings_period
    }

    /// The tick that is so many seconds on.
    pub fn tick_in(&self, seconds: f32) -> u64 {
        self.tick.saturating_add(u64::from((seconds / self.time_step) as u32))
    }

    pub fn report(&self, sink: &mut dyn FnMut(Event), racer: RacerId, kind: EventKind) {
        sink(Event { time: self.time, racer, kind });
    }
}

pub(super) struct Step<'a> {
    pub track: TrackView<'a>,
    pub referee: &'a mut dyn Referee,
    pub racers: &'a mut [Racer],
    pub finder: &'a mut Ring,
    pub setting: Setting,
    pub clock: Clock,
    pub sink: &'a mut dyn FnMut(Event),
}

impl Step<'_> {
    pub fn run(mut self) -> Result<(), SimError> {
        let has_respawned = self.respawn();
        let needs_bearings = has_respawned || self.bearings_are_due();
        self.decide();
        self.move_vehicles();
        self.collide();
        if self.track.has_patches() {
            self.cross_patches();
        }
        self.work_guns();
        self.clock.time = self.referee.judge(self.racers, self.sink)?;
        if needs_bearings {
            self.take_bearings()?;
        }
        if self.clock.bearings_age() + 1 == self.clock.bearings_period {
            self.work_out_tows();
        }
        Ok(())
    }

    fn bearings_are_due(&self) -> bool {
        let is_countdown = self.clock.time <= Time::ZERO;
        is_countdown || self.setting.has_levels || self.clock.bearings_age() + 1 == self.clock.bearings_period
    }

    fn move_vehicles(&mut self) {
        for racer in self.racers.iter_mut() {
            racer.from = racer.position();
            let mut controls = racer.player.unwrap_or(racer.decision.controls);
            if racer.stun > 0.0 {
                racer.stun = max(0.0, racer.stun - self.clock.time_step);
                controls = Controls::default();
            }
            if racer.status == Status::Waiting || racer.is_parked {
                controls = Controls::new(0.0, 1.0, 0.0);
            }
            // Controls are checked on their way in, and a tick is never longer than a second.
            racer.vehicle.step(controls, racer.ground_underfoot(), self.clock.time_step).ok();
        }
    }

    /// Notes where the referee has each racer now.
    fn take_bearings(&mut self) -> Result<(), RaceError> {
        for racer in self.racers.iter_mut().filter(|racer| !racer.is_parked) {
            let was_off_road = racer.footing.is_off_road;
            racer.footing = self.setting.footing(self.track, &self.referee.observe(racer));
            self.finder.update(racer.id, racer.footing.distance).ok();
            if !racer.status.is_running() {
                racer.hand_to_driver();
                let crawl = PARKING_SPEED * racer.length();
                racer.is_parked = racer.velocity().length_squared() < crawl * crawl;
                if racer.is_parked {
                    self.finder.remove(racer.id);
                }
            } else if racer.decision.mode == Mode::Stranded {
                self.clock.report(
                    self.sink,
                    racer.id,
                    EventKind::Stranded { distance: racer.footing.distance },
                );
                self.referee.retire(racer.id, self.sink)?;
            } else if racer.footing.is_off_road && !was_off_road && !self.referee.has_track_limits() {
                self.clock.report(self.sink, racer.id, EventKind::OffRoad);
            }
        }
        Ok(())
    }
}
