//! Every call that a step makes on the referee and on a driver. They are all public: any host could make them.

use super::racer::Racer;
use crate::driver::Situation;
use crate::geometry::point_in_range;
use crate::line::Line;
use crate::race::{Event, Position, Race, RaceError};
use crate::standing::{Gap, RacerId, Standing};
use crate::time::Time;
use crate::track::{Pose, Spot, Track};

/// Hides the race's capacity and the storage of track and lines, so that the step's code exists once.
pub(super) trait Referee {
    fn drive(&self, racer: &mut Racer, situation: &Situation<'_>);
    /// Steps the race, and gives the time after that.
    fn judge(&mut self, racers: &[Racer], sink: &mut dyn FnMut(Event)) -> Result<Time, RaceError>;
    fn retire(&mut self, racer: RacerId, sink: &mut dyn FnMut(Event)) -> Result<(), RaceError>;
    /// Brings a racer's status up to date, and gives its spot.
    fn observe(&self, racer: &mut Racer) -> Spot;
    fn spot(&self, racer: RacerId) -> Option<Spot>;
    fn standing(&self, racer: RacerId) -> Option<Standing>;
    fn progress(&self, racer: RacerId) -> Option<f64>;
    /// None unless `behind` is racing.
    fn lead(&self, ahead: RacerId, behind: RacerId) -> Option<Gap>;
    fn has_collected(&self, racer: RacerId, pickup: usize) -> bool;
    fn respawn_pose(&self, racer: RacerId) -> Option<Pose>;
    /// If so, it is the referee that tells of leaving the road.
    fn has_track_limits(&self) -> bool;
}

pub(super) struct Venue<'a, const N: usize, T, L> {
    pub race: &'a mut Race<N>,
    pub track: &'a Track<T>,
    pub lines: &'a [Line<L>],
}

impl<const N: usize, T: AsRef<[u32]>, L: AsRef<[u32]>> Referee for Venue<'_, N, T, L> {
    fn drive(&self, racer: &mut Racer, situation: &Situation<'_>) {
        let lines = racer.lines.clone().and_then(|own| self.lines.get(own)).unwrap_or(self.lines);
        racer.decision = racer.driver.drive(self.track, lines, situation);
    }

    fn judge(&mut self, racers: &[Racer], sink: &mut dyn FnMut(Event)) -> Result<Time, RaceError> {
        let mut positions = heapless::Vec::<Seen, N>::new();
        positions.extend(racers.iter().take(N).map(Seen));
        self.race.step(self.track, &positions, sink)?;
        Ok(self.race.time())
    }

    fn retire(&mut self, racer: RacerId, sink: &mut dyn FnMut(Event)) -> Result<(), RaceError> {
        self.race.retire(self.track, racer, sink)
    }

    fn observe(&self, racer: &mut Racer) -> Spot {
        racer.status = self.race.status(racer.id).unwrap_or(racer.status);
        self.spot(racer.id).unwrap_or_default()
    }

    #[inline]
    fn spot(&self, racer: RacerId) -> Option<Spot> {
        self.race.spot(self.track, racer)
    }

    fn standing(&self, racer: RacerId) -> Option<Standing> {
        self.race.standing(racer)
    }

    fn progress(&self, racer: RacerId) -> Option<f64> {
        self.race.progress(racer)
    }

    fn lead(&self, ahead: RacerId, behind: RacerId) -> Option<Gap> {
        self.race.status(behind).filter(|status| status.is_running())?;
        self.race.gap(ahead, behind)
    }

    fn has_collected(&self, racer: RacerId, pickup: usize) -> bool {
        self.race.has_collected(racer, pickup)
    }

    fn respawn_pose(&self, racer: RacerId) -> Option<Pose> {
        self.race.respawn_pose(self.track, racer)
    }

    fn has_track_limits(&self) -> bool {
        self.race.rules().get_track_limits().is_some()
    }
}

/// A racer as the referee sees it.
#[derive(Clone, Copy)]
struct Seen<'a>(&'a Racer);

impl From<Seen<'_>> for Position {
    #[inline]
    fn from(Seen(racer): Seen<'_>) -> Self {
        // The referee would refuse a vehicle that has driven off the edge of the world, and so stop the race for all.
        if !point_in_range(racer.position()) {
            return Position::absent();
        }
        let position = Position::new(racer.position());
        let position = racer.footing.height.map_or(position, |height| position.height(height));
        if racer.has_respawned { position.teleported() } else { position }
    }
}
