//! The result by which a racer ranks once its race has ended, and what a penalty does to that.
//!
//! A penalty counts as if the racer had stood still for that long. Where the clock ends a race, it may then not have
//! begun its last lap before the flag, or ended it before the stop. Such a lap is docked: it was driven, but does not rank.

use super::history::Progress;
use super::racer::{Ending, Racer};
use super::referee::Control;
use super::{RankKey, Ranking, Rules, TimeUp};
use crate::geometry::max;
use crate::{Status, Time};

impl Racer {
    /// Whether it has finished, and ranks by laps and time.
    pub fn is_ranked_by_time(&self, rules: &Rules) -> bool {
        let has_time =
            self.ending != Ending::Stopped || (rules.time_up == TimeUp::StopByTime && self.watch.laps > 0);
        self.status == Status::Finished && rules.ranking != Ranking::BestLap && has_time
    }

    /// Whether it ranks by the laps that it did, though it was retired.
    pub fn is_classified(&self, rules: &Rules) -> bool {
        self.status == Status::Retired && self.watch.laps > 0 && rules.ranks_by_laps_done()
    }

    /// The laps that count, and its time at the end of them, for a racer whose watch marks the end of its last lap.
    #[inline(never)]
    pub fn result(&self, control: &Control) -> (u32, Time) {
        let (watch, rules) = (&self.watch, &control.rules);
        let time = watch.time(watch.mark);
        let last_lap = watch.last_lap().unwrap_or(Time::ZERO);
        // So many laps had to be done by the limit, and were at that instant.
        let (laps, instant, limit) = match rules.time_up.is_hard_stop() {
            true => (watch.laps, watch.mark, rules.duration.map(|stop| stop + Time(1))),
            false => (watch.laps.saturating_sub(1), watch.mark - last_lap, control.flag),
        };
        let late = instant + watch.ledger.total_by(instant);
        let Some(limit) = limit.filter(|&it| laps > 0 && instant < it && it <= late && !rules.elimination)
        else {
            return (watch.laps, time);
        };
        let mean_lap = (late - watch.started).rough_seconds() / laps as f32;
        let more = (((late - limit).rough_seconds() / mean_lap) as u32).min(laps - 1);
        (watch.laps - 1 - more, time - last_lap - Time::from_rough_seconds(more as f32 * mean_lap))
    }

    /// Works out a finisher's key again. Any other racer's stays.
    #[inline(never)]
    pub fn classify(&mut self, index: usize, control: &Control) {
        if self.is_ranked_by_time(&control.rules) {
            self.key = self.key_by_time(index, control);
        } else if self.status == Status::Finished {
            self.key = RankKey::of_progress(self.progress_less_penalty(control.lap_length));
        }
    }

    pub fn key_by_time(&self, index: usize, control: &Control) -> RankKey {
        let (laps, time) = self.result(control);
        RankKey::finished(laps, time, index as u8)
    }

    /// For one that was stopped on the road, a penalty takes away as far as it went in that time on average.
    fn progress_less_penalty(&self, lap_length: f32) -> Progress {
        let (watch, progress, lap) = (&self.watch, self.location.progress(), self.watch.laps.cast_signed());
        let [total, into_lap] =
            [0, lap].map(|lap| progress.lead_over(Progress { lap, along: 0.0 }, lap_length));
        let share = watch.ledger.total().rough_seconds() / watch.time(watch.mark).rough_seconds();
        let along = into_lap - max(0.0, total * share);
        let docked = if along < 0.0 && along < into_lap { (1.0 - along / lap_length) as i32 } else { 0 };
        let docked = docked.min(lap);
        Progress { lap: lap - docked, along: along + docked as f32 * lap_length }
    }

    pub fn docked_laps(&self, rules: &Rules) -> u32 {
        let has_result = self.status == Status::Finished || self.is_classified(rules);
        match self.key.laps() {
            Some(laps) if has_result && rules.ranking != Ranking::BestLap => {
                self.watch.laps.saturating_sub(laps)
            }
            _ => 0,
        }
    }

    /// Whether it and another of the `field` finished with the same laps and time.
    pub fn is_in_dead_heat(&self, field: &[Self], control: &Control) -> bool {
        let result = |racer: &Self| racer.is_ranked_by_time(&control.rules).then(|| racer.result(control));
        let own = result(self);
        own.is_some() && field.iter().filter(|racer| result(racer) == own).count() > 1
    }
}
