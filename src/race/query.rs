//! Reading a race.

use super::course::Course;
use super::history::Sample;
use super::location::Shift;
use super::racer::{Ending, Racer};
use super::referee::Control;
use super::respawn::clear_pose;
use super::{Race, Ranking, Rules, Timing};
use crate::geometry::Vec2;
use crate::{Gap, Handling, Pose, RacerId, Spot, Standing, Status, Time, Track};

impl<const N: usize> Race<N> {
    /// How many racers have been entered.
    pub fn racer_count(&self) -> usize {
        self.racers.len()
    }

    /// The racers in order of entry, which is that of a step's positions. The list does not borrow the race.
    pub fn racers(&self) -> impl ExactSizeIterator<Item = RacerId> + DoubleEndedIterator + Clone + use<N> {
        (0..self.racer_count()).map(RacerId::new)
    }

    /// The racers by place, the leader first.
    pub fn order(&self) -> impl ExactSizeIterator<Item = RacerId> + DoubleEndedIterator + Clone {
        self.order.iter().map(|&index| RacerId::new(index.into()))
    }

    /// Since the start signal: negative in the countdown.
    pub fn time(&self) -> Time {
        self.control.clock.now
    }

    /// Steps taken, the countdown's included.
    pub fn ticks(&self) -> u64 {
        self.control.clock.ticks
    }

    /// Steps a second.
    pub fn tick_rate(&self) -> u32 {
        self.control.rules.tick_rate
    }

    /// The rules that it runs under, which after a load are those that were saved.
    pub fn rules(&self) -> Rules {
        self.control.rules
    }

    /// Whether racers now finish at the end of the lap that they are on.
    pub fn flag_is_out(&self) -> bool {
        self.control.flag_is_out(self.time())
    }

    /// Whether every racer's race has ended. Practice ends only at its time limit.
    pub fn is_over(&self) -> bool {
        self.control.is_over(&self.racers)
    }

    /// Whether a racer is in the race: cheaper than its whole [`standing`](Self::standing).
    pub fn status(&self, racer: RacerId) -> Option<Status> {
        Some(self.racers.get(racer.index())?.status)
    }

    /// A racer's place, laps and gaps. None for a racer that was never entered.
    pub fn standing(&self, racer: RacerId) -> Option<Standing> {
        Some(standing(&self.control, &self.racers, &self.order, self.racers.get(racer.index())?))
    }

    /// A racer's clocks and result.
    pub fn timing(&self, racer: RacerId) -> Option<Timing> {
        Some(timing(&self.control, &self.racers, self.racers.get(racer.index())?))
    }

    /// A racer's [`Standing::progress`] alone, which is cheaper.
    pub fn progress(&self, racer: RacerId) -> Option<f64> {
        Some(self.racers.get(racer.index())?.location.progress().total(self.control.lap_length))
    }

    /// A racer's progress since the lap that it is on began. It goes with [`Timing::current_lap`], as for the
    /// [lead over a ghost](crate::Recording::lead_over_ghost) of one lap.
    pub fn lap_progress(&self, racer: RacerId) -> Option<f64> {
        let (racer, lap_length) = (self.racers.get(racer.index())?, self.control.lap_length);
        Some(
            racer.location.progress().total(lap_length) - f64::from(racer.watch.laps) * f64::from(lap_length),
        )
    }

    /// How far `behind` is behind `ahead`; negative if it is in front. Between finishers of the same laps, the
    /// seconds are the difference of their times. In qualifying it is between best laps, and takes a time from each.
    pub fn gap(&self, ahead: RacerId, behind: RacerId) -> Option<Gap> {
        gap(&self.control, self.racers.get(ahead.index())?, self.racers.get(behind.index())?)
    }

    /// The quickest valid lap of the race, and whose it is. Of equals, the better placed racer's.
    pub fn fastest_lap(&self) -> Option<(RacerId, Time)> {
        let best_lap = |racer: RacerId| Some((racer, self.racers.get(racer.index())?.watch.best_lap()?));
        self.order().filter_map(best_lap).min_by_key(|&(_, lap)| lap)
    }

    /// The time with which a racer would finish if it went on as it has, penalties included. None unless it is racing
    /// and getting somewhere, and where the race cannot be [ended early](Self::end_early).
    pub fn estimate(&self, racer: RacerId) -> Option<Time> {
        let forecast = self.control.forecast(&self.racers, &self.order).ok()?;
        let (_, time) = self.control.estimate(&self.racers, &self.order, racer.index(), forecast)?;
        let racer = self.racers.get(racer.index())?;
        let started = if racer.watch.awaits_line { self.time() } else { racer.watch.started };
        Some(time - started + racer.watch.ledger.total())
    }

    /// The grid of the next race: each racer with the [slot](Track::grid_slot) of its place in this one, from pole. It
    /// ends where the slots do.
    pub fn next_grid<S: AsRef<[u32]>>(
        &self,
        track: &Track<S>,
        vehicle_length: f32,
    ) -> impl Iterator<Item = (RacerId, Pose)> {
        self.order()
            .enumerate()
            .map_while(move |(slot, racer)| Some((racer, track.grid_slot(slot, vehicle_length)?)))
    }

    /// Whether a racer has a pickup, and so cannot collect it again for now.
    pub fn has_collected(&self, racer: RacerId, pickup: usize) -> bool {
        self.racers.get(racer.index()).is_some_and(|racer| racer.collected.has(pickup))
    }

    /// Where on the road a racer is, also after its race has ended. None for an unknown racer, another track, or
    /// a course with no road.
    #[inline]
    pub fn spot<S: AsRef<[u32]>>(&self, track: &Track<S>, racer: RacerId) -> Option<Spot> {
        let (spot, track) = (self.unrolled_spot(track, racer)?, track.view());
        let body = &self.racers.get(racer.index())?.body;
        match track.is_ribbon() {
            true => Some(track.spot_in_space(&track.roll_up(spot.segment(), body.at, body.height)?)),
            false => Some(spot.at_height(body.height)),
        }
    }

    #[inline]
    pub(crate) fn is_off_road(&self, racer: RacerId) -> bool {
        self.racers.get(racer.index()).is_some_and(|racer| racer.is_off_road)
    }

    pub(crate) fn is_fallen(&self, racer: RacerId) -> bool {
        self.racers.get(racer.index()).is_some_and(Racer::is_fallen)
    }

    /// The racer's spot in the plane of the track's nodes.
    #[inline]
    pub(crate) fn unrolled_spot<S: AsRef<[u32]>>(&self, track: &Track<S>, racer: RacerId) -> Option<Spot> {
        let (course, Racer { location, body, .. }) = self.on_road(track, racer)?;
        let spot = course.track.spot(course.track.walk_inline(location.segment, body.at), body.at);
        // The referee looks for a racer that has left its stretch only a few times a second.
        Some(if spot.is_on_road() { spot } else { location.resolve(&course, body, Some(Vec2::ZERO)).spot })
    }

    /// Where to put a racer back: on the road, facing forward, before its due gate, and no further on than it is or
    /// than where it left the road. The pose is clear of the track's obstacles, of other racers and of their own poses,
    /// unless the road is full for a long way back. At a loop or a wall, that is before the run-up that a modest car needs.
    /// Pass `Position::from(pose).teleported()` to the next step. None where [`spot`](Self::spot) is.
    pub fn respawn_pose<S: AsRef<[u32]>>(&self, track: &Track<S>, racer: RacerId) -> Option<Pose> {
        let (course, _) = self.on_road(track, racer)?;
        Some(course.track.pose_in_space(None, clear_pose(&course, &self.racers, racer.index())?))
    }

    /// The same in the plane of the track's nodes, for a caller that knows the vehicles and finds room for them itself.
    pub(crate) fn unrolled_respawn_pose<S: AsRef<[u32]>>(
        &self,
        track: &Track<S>,
        racer: RacerId,
        vehicle: Option<&Handling>,
    ) -> Option<Pose> {
        let (course, racer) = self.on_road(track, racer)?;
        Some(racer.respawn_pose(&course, vehicle, Shift::NONE))
    }

    #[inline]
    fn on_road<'a, S: AsRef<[u32]>>(
        &self,
        track: &'a Track<S>,
        racer: RacerId,
    ) -> Option<(Course<'a>, &Racer)> {
        Some((
            self.course(track).ok().filter(|course| course.track.has_road())?,
            self.racers.get(racer.index())?,
        ))
    }
}

fn standing(control: &Control, racers: &[Racer], order: &[u8], racer: &Racer) -> Standing {
    let (rank, is_running) = (usize::from(racer.rank), racer.status.is_running());
    let by_lap = control.rules.ranking == Ranking::BestLap;
    let in_place = |rank: usize| racers.get(usize::from(*order.get(rank)?));
    Standing {
        status: racer.status,
        place: rank + 1,
        field: racers.len(),
        lap: racer.watch.laps.saturating_add((racer.status != Status::Finished).into()).max(1),
        laps: racer.watch.laps,
        laps_left: control.laps_left(racer),
        progress: racer.location.progress().total(control.lap_length),
        due_gate: is_running.then_some(racer.location.due.into()),
        missed_gate: racer.location.missed,
        wrong_way: racer.direction.wrong_way,
        off_road: racer.is_off_road,
        fallen: racer.is_fallen(),
        branch: racer.location.branch(),
        blue_flag: racer.lapper.map(|lapper| RacerId::new(lapper.into())),
        gap_to_leader: in_place(0).filter(|_| rank > 0).and_then(|leader| lead(control, leader, racer)),
        gap_ahead: rank.checked_sub(1).and_then(in_place).and_then(|ahead| lead(control, ahead, racer)),
        gap_behind: in_place(rank + 1)
            .filter(|behind| by_lap || !behind.is_out())
            .and_then(|behind| lead(control, racer, behind)),
    }
}

/// The gap to a racer in a later place, which is never negative.
fn lead(control: &Control, ahead: &Racer, behind: &Racer) -> Option<Gap> {
    let Gap { distance, seconds, laps } = gap(control, ahead, behind)?;
    Some(Gap { distance: distance.max(0.0), seconds: seconds.max(0.0), laps: laps.max(0) })
}

fn gap(control: &Control, ahead: &Racer, behind: &Racer) -> Option<Gap> {
    if control.rules.ranking == Ranking::BestLap {
        return Some(Gap::new(
            0.0,
            (behind.watch.qualifying_time()? - ahead.watch.qualifying_time()?).seconds(),
        ));
    }
    let (now, lap_length) = (control.clock.now.max(Time::ZERO), control.lap_length);
    let last_seen = |racer: &Racer| -> Sample {
        if racer.status.is_running() && !control.reported { racer.sample(now) } else { racer.history.latest }
    };
    let distance = ahead.location.progress().total(lap_length) - behind.location.progress().total(lap_length);
    let lead = |first: &Racer, second: &Racer| {
        first.history.seconds_ahead(last_seen(first), last_seen(second), &control.front, lap_length)
    };
    let both_finished = ahead.is_ranked_by_time(&control.rules) && behind.is_ranked_by_time(&control.rules);
    let [(laps_ahead, time_ahead), (laps_behind, time_behind)] = [ahead, behind].map(|it| it.result(control));
    let seconds = match distance {
        _ if both_finished && laps_ahead == laps_behind => (time_behind - time_ahead).seconds(),
        0.0.. => lead(ahead, behind),
        _ => -lead(behind, ahead),
    };
    let laps = match () {
        () if both_finished => laps_ahead.wrapping_sub(laps_behind).cast_signed(),
        () => ahead.location.progress().whole_laps_over(behind.location.progress()),
    };
    Some(Gap { distance, seconds, laps })
}

fn timing(control: &Control, racers: &[Racer], racer: &Racer) -> Timing {
    let (now, watch) = (control.clock.now, &racer.watch);
    let (rules, pickups) = (&control.rules, control.pickups.into());
    let current_lap_reason = watch.invalid.current.filter(|_| racer.status.is_running());
    Timing {
        current_lap: watch.current_lap(racer.clock(now)),
        last_lap: watch.last_lap(),
        best_lap: watch.best_lap(),
        time: racer.time(now),
        penalty: watch.ledger.total(),
        chrono: racer.chrono(now, rules, pickups),
        freeze_left: if racer.status == Status::Racing { watch.freeze_left(now) } else { Time::ZERO },
        pickups: racer.collected.count(),
        beat_record: racer.beats_record(rules, pickups),
        is_final: control.is_final(racer),
        won: control.has_won(racer),
        dead_heat: racer.is_in_dead_heat(racers, control),
        current_lap_invalid: current_lap_reason.is_some(),
        last_lap_invalid: watch.invalid.last.is_some(),
        estimated: racer.ending == Ending::Estimated,
        penalty_reason: watch
            .ledger
            .entries()
            .rfind(|entry| entry.penalty > Time::ZERO)
            .map(|entry| entry.reason),
        current_lap_reason,
        last_lap_reason: watch.invalid.last,
        docked_laps: racer.docked_laps(rules),
        best_of: watch.runs.map(|runs| runs.laps.into()),
        best_run: watch.runs.and(watch.qualifying_time()),
    }
}
