//! Referee, drivers and vehicles in one step: a whole race for a host with no physics of its own.

mod collision;
mod contacts;
mod entrant;
mod error;
mod ground;
mod gun;
mod hull;
mod migration;
mod orders;
mod racer;
mod referee;
mod respawn;
mod save;
mod senses;
mod step;
mod weapons;

pub use entrant::Entrant;
pub use error::SimError;
pub use gun::Shot;
use heapless::Vec;
use racer::Racer;
use referee::Venue;
use step::{Clock, Setting, Step};

use crate::driver::{Decision, Driver};
use crate::finder::NeighbourFinder;
use crate::geometry::max;
use crate::handling::Motion;
use crate::line::Line;
use crate::race::{Event, MAX_TIME, Position, Race, RaceError, Rules};
use crate::standing::RacerId;
use crate::track::Track;
use crate::vehicle::Vehicle;

/// A race of up to `N` reference vehicles, each with a driver or a player.
///
/// Vehicles collide with each other and with the track's obstacles, and have less grip and speed off the road.
/// The track's surfaces and patches act on them.
/// The sim is a plain value that borrows nothing, so rollback is a clone.
///
/// ```
/// use chicane::*;
///
/// let corners = [[0.0, 0.0], [150.0, 0.0], [150.0, 100.0], [-150.0, 100.0], [-150.0, 0.0]];
/// let road = corners.map(|at| RoadPoint::new(at, 8.0, 8.0));
/// let layout = Layout::circuit().road(&road);
/// let track = layout.build(vec![0; layout.words()])?;
/// let car = Vehicle::new(VehicleKind::Sport);
/// let lines = [OptimiserPlan::new().build(&track, &car.handling(), |words| vec![0; words])?];
///
/// let mut sim = Sim::<4>::new(&track, Rules::laps(2))?;
/// for seed in 0..4 {
///     sim.enter(&track, Entrant::new(car, Driver::new(car.handling(), Style::varied(seed), seed)?))?;
/// }
/// let mut finishers = 0;
/// while !sim.race().is_over() {
///     sim.step(&track, &lines, |event| finishers += usize::from(event.kind.name() == "finish"))?;
/// }
/// assert_eq!(finishers, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, PartialEq)]
pub struct Sim<const N: usize> {
    setting: Setting,
    racers: Vec<Racer, N>,
    finder: NeighbourFinder<N>,
    race: Race<N>,
    /// The most that any racer needs.
    lines_needed: usize,
}

impl<const N: usize> Sim<N> {
    /// A race with nobody in it yet.
    ///
    /// # Errors
    /// As [`Race::new`], and for a course of beams, which has no road to drive on.
    pub fn new<T: AsRef<[u32]>>(track: &Track<T>, rules: Rules) -> Result<Self, SimError> {
        if track.road().len() == 0 {
            return Err(RaceError::NoRoad.into());
        }
        let (setting, finder) = (Setting::new(track.view()), NeighbourFinder::new(track));
        Ok(Self { setting, racers: Vec::new(), finder, race: Race::new(track, rules)?, lines_needed: 0 })
    }

    /// Adds a racer, at rest, before the start or later.
    ///
    /// # Errors
    /// As [`Race::enter`]; if the grid is full; or if the entrant's pose makes no sense.
    pub fn enter<T: AsRef<[u32]>>(
        &mut self,
        track: &Track<T>,
        mut entrant: Entrant,
    ) -> Result<RacerId, SimError> {
        let (id, [length, _]) = (RacerId::new(self.racers.len()), entrant.vehicle.size());
        let pose =
            entrant.pose.or_else(|| track.grid_slot(id.index(), length)).ok_or(SimError::GridFull(id))?;
        entrant.vehicle.place(pose.at, pose.facing).map_err(|error| SimError::Vehicle(id, error))?;
        let position = Position::new(pose.at);
        self.race.enter(track, if self.setting.has_levels { position.height(pose.z) } else { position })?;

        let mut racer = Racer::new(id, entrant);
        racer.status = self.race.status(id).unwrap_or_default();
        racer.footing = self.setting.footing(track.view(), &self.race.spot(track, id).unwrap_or_default());
        self.setting.longest_vehicle = max(self.setting.longest_vehicle, length);
        self.lines_needed = self.lines_needed.max(racer.lines_needed());
        // The race had room, so these have too.
        self.finder.update(id, racer.footing.distance).ok();
        self.racers.push(racer).ok();
        Ok(id)
    }

    /// Advances one tick. Events, the referee's and the sim's own, go to `on_event` in order of time.
    ///
    /// # Errors
    /// If this is another track, a driver's lines are missing, or the race has run for [`MAX_TIME`].
    pub fn step<T: AsRef<[u32]>, L: AsRef<[u32]>>(
        &mut self,
        track: &Track<T>,
        lines: &[Line<L>],
        mut on_event: impl FnMut(Event),
    ) -> Result<(), SimError> {
        let Self { setting, racers, finder, race, lines_needed } = self;
        if track.id() != setting.track {
            return Err(RaceError::WrongTrack.into());
        } else if race.time() >= MAX_TIME {
            return Err(RaceError::TooLong.into());
        } else if lines.len() < *lines_needed
            && let Some(racer) = racers.iter().find(|racer| racer.lacks_lines(lines.len()))
        {
            return Err(SimError::NoLine(racer.id));
        }
        Step {
            clock: Clock::new(race.ticks(), race.time(), race.tick_rate()),
            track: track.view(),
            referee: &mut Venue { race, track, lines },
            racers,
            finder: finder.ring_mut(),
            setting: *setting,
            sink: &mut on_event,
        }
        .run()
    }

    /// The referee, for places, times and gaps.
    pub fn race(&self) -> &Race<N> {
        &self.race
    }

    /// Where a racer is and how it moves, with its height if the road has heights.
    pub fn motion(&self, racer: RacerId) -> Option<Motion> {
        self.racers.get(racer.index()).map(Racer::motion)
    }

    /// A racer's vehicle.
    pub fn vehicle(&self, racer: RacerId) -> Option<&Vehicle> {
        Some(&self.racers.get(racer.index())?.vehicle)
    }

    /// A racer's driver.
    pub fn driver(&self, racer: RacerId) -> Option<&Driver> {
        Some(&self.racers.get(racer.index())?.driver)
    }

    /// What a racer's driver decided on the last tick. None while a player drives.
    pub fn decision(&self, racer: RacerId) -> Option<Decision> {
        self.racers.get(racer.index()).filter(|racer| racer.player.is_none()).map(|racer| racer.decision)
    }

    /// Whether a racer's centre is beyond the road's edge. Never where the road is derived.
    pub fn is_off_road(&self, racer: RacerId) -> bool {
        self.racers.get(racer.index()).is_some_and(|racer| racer.footing.is_off_road)
    }

    /// The share of extra speed that a racer has from the slipstream.
    pub fn tow(&self, racer: RacerId) -> f32 {
        self.racers.get(racer.index()).map_or(0.0, |racer| racer.tow)
    }

    /// Whether a racer's controls do nothing for now.
    pub fn is_stunned(&self, racer: RacerId) -> bool {
        self.racers.get(racer.index()).is_some_and(|racer| racer.stun > 0.0)
    }

    /// Whether a racer has come to rest after its race ended. Others pass through it, so fade it out.
    pub fn is_parked(&self, racer: RacerId) -> bool {
        self.racers.get(racer.index()).is_some_and(|racer| racer.is_parked)
    }

    /// The projectiles in flight.
    pub fn shots(&self) -> impl Iterator<Item = Shot> {
        self.racers.iter().filter_map(|racer| racer.gun.shot)
    }
}

/// `clone_from` copies only the racers that there are, however large `N` is.
impl<const N: usize> Clone for Sim<N> {
    fn clone(&self) -> Self {
        Self { racers: self.racers.clone(), finder: self.finder.clone(), race: self.race.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.setting, self.lines_needed) = (source.setting, source.lines_needed);
        self.racers.clear();
        self.racers.extend_from_slice(&source.racers).ok();
        self.finder.clone_from(&source.finder);
        self.race.clone_from(&source.race);
    }
}
