//! Every call that a step makes on the referee and on a driver. Positions are in the plane of the track's nodes.

use super::Member;
use crate::driver::Situation;
use crate::line::Line;
use crate::race::{Event, Position, Race, RaceError};
use crate::standing::{Gap, RacerId, Standing};
use crate::time::Time;
use crate::track::{Pose, Spot, Track};

/// What drivers are told of a race. It hides the race's capacity, so that the step's code exists once.
pub(crate) trait Scoreboard {
    fn standing(&self, racer: RacerId) -> Option<Standing>;
    fn progress(&self, racer: RacerId) -> Option<f64>;
    /// None unless `behind` is racing.
    fn lead(&self, ahead: RacerId, behind: RacerId) -> Option<Gap>;
    fn has_collected(&self, racer: RacerId, pickup: usize) -> bool;
}

impl<const N: usize> Scoreboard for Race<N> {
    fn standing(&self, racer: RacerId) -> Option<Standing> {
        self.standing(racer)
    }

    fn progress(&self, racer: RacerId) -> Option<f64> {
        self.progress(racer)
    }

    fn lead(&self, ahead: RacerId, behind: RacerId) -> Option<Gap> {
        self.status(behind).filter(|status| status.is_running())?;
        self.gap(ahead, behind)
    }

    fn has_collected(&self, racer: RacerId, pickup: usize) -> bool {
        self.has_collected(racer, pickup)
    }
}

/// The same for the rest, which also hides the storage of track and lines.
pub(crate) trait Referee {
    fn scoreboard(&self) -> &dyn Scoreboard;
    fn drive(&self, member: &mut Member, situation: &Situation<'_>);
    /// Steps the race, and gives the time after that.
    fn judge(&mut self, members: &[Member], sink: &mut dyn FnMut(Event)) -> Result<Time, RaceError>;
    fn retire(&mut self, racer: RacerId, sink: &mut dyn FnMut(Event)) -> Result<(), RaceError>;
    /// Brings a racer's status and whether it is off the road up to date, and gives its spot.
    fn observe(&self, member: &mut Member) -> Spot;
    fn respawn_pose(&self, member: &Member) -> Option<Pose>;
    fn is_fallen(&self, racer: RacerId) -> bool;
}

pub(super) struct RaceOnTrack<'a, const N: usize, T, L> {
    pub race: &'a mut Race<N>,
    pub track: &'a Track<T>,
    pub lines: &'a [Line<L>],
}

impl<const N: usize, T: AsRef<[u32]>, L: AsRef<[u32]>> Referee for RaceOnTrack<'_, N, T, L> {
    fn scoreboard(&self) -> &dyn Scoreboard {
        self.race
    }

    fn drive(&self, member: &mut Member, situation: &Situation<'_>) {
        member.decision = member.driver.drive_unrolled(
            self.track.view(),
            member.own(self.lines),
            situation,
            member.segment,
        );
        member.decision.line += member.first_line(self.lines);
    }

    fn judge(&mut self, members: &[Member], sink: &mut dyn FnMut(Event)) -> Result<Time, RaceError> {
        self.race.step_from(self.track, members.iter().map(Position::from), false, sink)?;
        Ok(self.race.time())
    }

    fn retire(&mut self, racer: RacerId, sink: &mut dyn FnMut(Event)) -> Result<(), RaceError> {
        self.race.retire(self.track, racer, sink)
    }

    fn observe(&self, member: &mut Member) -> Spot {
        member.status = self.race.status(member.id).unwrap_or(member.status);
        member.is_off_road = self.race.is_off_road(member.id);
        self.race.unrolled_spot(self.track, member.id).unwrap_or_default()
    }

    fn respawn_pose(&self, member: &Member) -> Option<Pose> {
        self.race.unrolled_respawn_pose(self.track, member.id, Some(&member.driver.handling()))
    }

    fn is_fallen(&self, racer: RacerId) -> bool {
        self.race.is_fallen(racer)
    }
}
