//! When a racer that is still out on the road would finish.
//!
//! It is taken to go on lapping as it has. How the time of a lap is spread along it comes from the front of the race.

use super::Control;
use crate::geometry::{clamp, max, min};
use crate::race::history::{Progress, Sample};
use crate::race::racer::Racer;
use crate::race::{Finish, MAX_TIME, RaceError, Ranking, TimeUp};
use crate::track::{MAIN_ROAD, TrackView};
use crate::{Status, Time};

/// The share of a lap after which a racer's time so far says more than its speed does.
const UNDER_WAY: f32 = 0.125;
/// A last lap that is slower than so many times the best had an incident in it.
const INCIDENT: f32 = 1.05;
/// A racer is on its usual schedule while that agrees with where it is: to within this share of a lap, and this share
/// of the rest of the lap.
const ON_SCHEDULE: f32 = 0.08;
const ON_SCHEDULE_NEAR_LINE: f32 = 0.3;

/// A racer is getting somewhere while it moves along the road by half its width, or by this share of a lap,
const HEADWAY: f32 = 0.005;
/// in so many seconds: on the main road, and on a branch, which may be a pit lane.
const PATIENCE: [f32; 2] = [10.0, 60.0];
/// Where only crossings are reported, it may be out of sight for so many of its laps.
const UNSEEN_LAPS: f32 = 2.0;
/// The share of the time to go by which an estimate may be out: with no lap done, with one, and with more.
const DOUBT: [f32; 3] = [0.2, 0.04, 0.02];

/// When the flag is expected to fall, if it will.
#[derive(Clone, Copy)]
pub(in crate::race) struct Forecast(Option<Time>);

/// When a racer is expected at the line.
struct Schedule {
    next: Time,
    /// Seconds.
    lap: f32,
}

impl Schedule {
    /// The end of the lap that is so many on, from 1.
    fn after(&self, laps: u32) -> Time {
        self.next + Time::from_rough_seconds(self.lap * laps.saturating_sub(1) as f32)
    }

    /// How many more laps it completes, if the last is the first to end at `flag` or later.
    fn laps_until(&self, flag: Time) -> u32 {
        let more = max(0.0, (flag - self.next).rough_seconds() / self.lap);
        (more as u32).saturating_add(1 + u32::from(more > (more as u32) as f32))
    }
}

impl Racer {
    /// Once a second.
    pub(super) fn note_headway(&mut self, track: TrackView, now: Time) {
        let (sample, lap_length) = (self.sample(now), track.length());
        let moved = sample.progress.lead_over(self.headway.progress, lap_length);
        if moved.abs() > min(track.widest(), HEADWAY * lap_length) {
            self.headway = sample;
        }
    }
}

impl Control {
    pub fn forecast(&self, racers: &[Racer], order: &[u8]) -> Result<Forecast, RaceError> {
        let rules = &self.rules;
        match () {
            () if rules.elimination => return Err(RaceError::NoEstimate("elimination")),
            () if rules.time_up.is_hard_stop() && rules.ranking != Ranking::BestLap => {
                return Err(RaceError::NoEstimate("time_up"));
            }
            () if self.distance.is_none() && rules.duration.is_none() => {
                return Err(RaceError::NoEstimate("practice"));
            }
            () => {}
        }
        let in_order = order.iter().filter_map(|&index| racers.get(usize::from(index)));
        let schedules = in_order.filter_map(|racer| Some((racer.watch.laps, self.schedule(racer)?)));
        let by_leader =
            rules.duration.filter(|_| rules.time_up == TimeUp::LeaderFirst).and_then(|duration| {
                let (_, leader) = schedules.clone().next()?;
                Some(leader.after(leader.laps_until(duration)))
            });
        let by_distance = self.distance.filter(|_| rules.finish == Finish::Flag).and_then(|distance| {
            schedules.map(|(laps, schedule)| schedule.after(distance.saturating_sub(laps))).min()
        });
        Ok(Forecast([self.flag, by_leader, by_distance].into_iter().flatten().min()))
    }

    /// The laps that a racer will have completed, and when. None if it is getting nowhere, or would not be in time.
    ///
    /// It is put ahead of a racer that it is behind now only if the estimates leave no doubt of that.
    pub fn estimate(
        &self,
        racers: &[Racer],
        order: &[u8],
        index: usize,
        forecast: Forecast,
    ) -> Option<(u32, Time)> {
        let (now, mut ahead) = (self.clock.now, None::<(u32, Time)>);
        for other in order.iter().map(|&other| usize::from(other)) {
            let racer = racers.get(other)?;
            let mut own = self.estimate_alone(racer, forecast);
            if let (Some((laps, time)), Some((laps_ahead, time_ahead))) = (&mut own, ahead) {
                let doubt = DOUBT.get(racer.watch.laps as usize).unwrap_or(&DOUBT[2]);
                let lead = (time_ahead - *time).rough_seconds();
                if *laps == laps_ahead && (0.0..=doubt * (*time - now).rough_seconds()).contains(&lead) {
                    *time = time_ahead + Time::from_millis(1);
                }
            }
            if other == index {
                return own;
            }
            ahead = own.or(ahead);
        }
        None
    }

    fn estimate_alone(&self, racer: &Racer, Forecast(flag): Forecast) -> Option<(u32, Time)> {
        let schedule = self.schedule(racer)?;
        let by_distance = self.distance.map(|distance| distance.saturating_sub(racer.watch.laps));
        // The racer that brings the flag out takes it, whatever the rounding.
        let by_flag = flag.map(|flag| schedule.laps_until(flag - Time::from_millis(2)));
        let to_go = by_distance.into_iter().chain(by_flag).min()?;
        let time = schedule.after(to_go);
        (time <= self.rules.time_limit.unwrap_or(MAX_TIME))
            .then(|| (racer.watch.laps.saturating_add(to_go), time))
    }

    fn schedule(&self, racer: &Racer) -> Option<Schedule> {
        let (watch, now) = (&racer.watch, self.clock.now);
        let seen = if self.reported { racer.history.latest } else { racer.sample(now) };
        let lap = self.lap_time(racer, seen).filter(|&lap| lap > 0.0 && racer.status == Status::Racing)?;
        let (moved, patience) = match racer.location.road {
            _ if self.reported => (seen.time, max(PATIENCE[0], UNSEEN_LAPS * lap)),
            MAIN_ROAD => (racer.headway.time, PATIENCE[0]),
            _ => (racer.headway.time, PATIENCE[1]),
        };
        if (now - moved).rough_seconds() > patience {
            return None;
        }
        let rest = lap * (1.0 - self.laps_of_time(racer, seen.progress));
        let by_place = seen.time + Time::from_rough_seconds(rest);
        let as_usual = watch.mark + Time::from_rough_seconds(lap);
        let doubt = Time::from_rough_seconds(min(ON_SCHEDULE * lap, ON_SCHEDULE_NEAR_LINE * rest));
        let is_on_schedule = watch.laps > 0 && (by_place - doubt..=by_place + doubt).contains(&as_usual);
        Some(Schedule { next: if is_on_schedule { as_usual } else { by_place }.max(now), lap })
    }

    /// Seconds that a flying lap takes the racer, by the best evidence that there is.
    fn lap_time(&self, racer: &Racer, seen: Sample) -> Option<f32> {
        let watch = &racer.watch;
        let last =
            watch.last_lap().map(|lap| min(lap.rough_seconds(), INCIDENT * watch.best_lap.rough_seconds()));
        let (laps, speed) = (self.laps_of_time(racer, seen.progress), racer.history.speed());
        match watch.laps {
            0 if laps > UNDER_WAY => {
                Some((watch.current_lap(seen.time).rough_seconds() - racer.lost_at_start()) / laps)
            }
            0 => (speed > 0.0).then_some(self.lap_length / speed),
            1 => last.map(|lap| lap - racer.lost_at_start()),
            _ => last,
        }
    }

    /// How far `progress` is from the start of the racer's lap, in flying laps of time: by the latest lap that the
    /// front completed, or with none, by distance.
    fn laps_of_time(&self, racer: &Racer, progress: Progress) -> f32 {
        let (front, length, lap) = (&self.front, self.lap_length, racer.watch.laps.cast_signed());
        let Progress { lap: front_lap, along: past_line } = front.latest.progress;
        let (whole, along) = (progress.lap.saturating_sub(lap) as f32, progress.along);
        // An open course's finish is the end of lap 0.
        let behind = if front_lap > 0 { past_line + length } else { past_line };
        // Short of the line by a hair, which leaves out any time for which the front has stood there.
        let lost = if front_lap > 1 { 0.0 } else { racer.lost_at_start() };
        let full = front.seconds_over(behind, 0.999_999 * length) - lost;
        let by_front = (front.seconds_over(behind, along) - lost) / full;
        let is_known = front_lap >= 0 && behind >= length && full > 0.0 && along > 0.0;
        whole + if is_known { clamp(by_front, 0.0, 1.0) } else { along / length }
    }
}
