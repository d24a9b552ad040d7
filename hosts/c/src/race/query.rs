//! Reading a race.

use std::mem::MaybeUninit;

use chicane::{Race, RaceError, RacerId, Time};

use super::resampler::ChicaneResampler;
use super::rules::ChicaneRules;
use super::timing::ChicaneTiming;
use super::{CHICANE_MAX_RACERS, ChicaneRace};
use crate::border::{Guarded, Room, give, racer_id, require, unknown};
use crate::result::{ChicaneResult, Failure, Outcome, call};
use crate::standing::{ChicaneGap, ChicaneStanding};
use crate::track::ChicaneTrack;
use crate::track::parts::ChicanePose;
use crate::track::spot::ChicaneSpot;

impl ChicaneRace {
    /// Asks about one racer, and fails if there is no such racer.
    fn about<T>(&self, racer: u32, ask: impl FnOnce(&Race<CHICANE_MAX_RACERS>, RacerId) -> T) -> Outcome<T> {
        let race = self.0.read()?;
        if racer as usize >= race.field() {
            return Err(unknown("racer", racer as usize));
        }
        Ok(ask(&race, racer_id(racer)))
    }
}

/// Why a racer that exists is nowhere on `track`.
fn nowhere(track: &ChicaneTrack) -> Failure {
    if track.0.road().len() == 0 { RaceError::NoRoad } else { RaceError::WrongTrack }.into()
}

/// The state of a race as a whole.
#[repr(C)]
pub struct ChicaneRaceInfo {
    /// Since the start signal: negative in the countdown.
    pub time: f64,
    /// Steps taken, the countdown's included.
    pub ticks: u64,
    /// Steps a second.
    pub tick_rate: u32,
    /// How many racers have been entered.
    pub field: u32,
    /// Whether racers now finish at the end of the lap that they are on.
    pub flag_is_out: bool,
    /// Whether every racer's race has ended.
    pub is_over: bool,
    /// The quickest valid lap of the race.
    pub fastest_lap: f64,
    /// Whose it is.
    pub fastest_racer: u32,
    /// False until there is one.
    pub has_fastest_lap: bool,
    reserved: [u64; 3],
}

/// Gives the state of a race as a whole.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_info(
    race: Option<&ChicaneRace>,
    info: Option<&mut MaybeUninit<ChicaneRaceInfo>>,
) -> ChicaneResult {
    call(|| {
        require!(race, info);
        let race = race.0.read()?;
        let fastest = race.fastest_lap();
        let state = ChicaneRaceInfo {
            time: race.time().seconds(),
            ticks: race.ticks(),
            tick_rate: race.tick_rate(),
            field: race.field() as u32,
            flag_is_out: race.flag_is_out(),
            is_over: race.is_over(),
            fastest_lap: fastest.map_or(0.0, |(_, lap)| lap.seconds()),
            fastest_racer: fastest.map_or(0, |(racer, _)| racer.index() as u32),
            has_fastest_lap: fastest.is_some(),
            reserved: Default::default(),
        };
        give(info, state)
    })
}

/// Lists the racers by place, the leader first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_race_order(
    race: Option<&ChicaneRace>,
    racers: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(race);
        // SAFETY: the header's rule for lists.
        let room = unsafe { Room::new(racers, capacity, count) }?;
        room.fill(race.0.read()?.order().map(|racer| racer.index() as u32))
    })
}

/// Gives a racer's place, laps and gaps.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_standing(
    race: Option<&ChicaneRace>,
    racer: u32,
    standing: Option<&mut MaybeUninit<ChicaneStanding>>,
) -> ChicaneResult {
    call(|| {
        require!(race, standing);
        let found = race.0.read()?.standing(racer_id(racer));
        give(standing, found.ok_or_else(|| unknown("racer", racer as usize))?)
    })
}

/// Gives a racer's clocks and result.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_timing(
    race: Option<&ChicaneRace>,
    racer: u32,
    timing: Option<&mut MaybeUninit<ChicaneTiming>>,
) -> ChicaneResult {
    call(|| {
        require!(race, timing);
        let found = race.0.read()?.timing(racer_id(racer));
        give(timing, found.ok_or_else(|| unknown("racer", racer as usize))?)
    })
}

/// Gives how far the racer `behind` is behind the racer `ahead`; negative if it is in front.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_gap(
    race: Option<&ChicaneRace>,
    ahead: u32,
    behind: u32,
    gap: Option<&mut MaybeUninit<ChicaneGap>>,
) -> ChicaneResult {
    call(|| {
        require!(race, gap);
        let found = race.about(ahead.max(behind), |race, _| race.gap(racer_id(ahead), racer_id(behind)))?;
        give(
            gap,
            found.ok_or_else(|| {
                ChicaneResult::Refused.because("in qualifying a gap takes a time from each racer")
            })?,
        )
    })
}

/// Gives whether a racer has a pickup, and so cannot collect it again for now.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_has_collected(
    race: Option<&ChicaneRace>,
    racer: u32,
    pickup: u32,
    collected: Option<&mut MaybeUninit<bool>>,
) -> ChicaneResult {
    call(|| {
        require!(race, collected);
        give(collected, race.about(racer, |race, racer| race.has_collected(racer, pickup as usize))?)
    })
}

/// Gives where on the road a racer is, also after its race has ended.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_spot(
    race: Option<&ChicaneRace>,
    track: Option<&ChicaneTrack>,
    racer: u32,
    spot: Option<&mut MaybeUninit<ChicaneSpot>>,
) -> ChicaneResult {
    call(|| {
        require!(race, track, spot);
        give(
            spot,
            race.about(racer, |race, racer| race.spot(&track.0, racer))?.ok_or_else(|| nowhere(track))?,
        )
    })
}

/// Gives where to put a racer back: on the road, facing forward, before its due gate, and no further on than it
/// is. Pass the new position to the next step as `teleported`.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_respawn_pose(
    race: Option<&ChicaneRace>,
    track: Option<&ChicaneTrack>,
    racer: u32,
    pose: Option<&mut MaybeUninit<ChicanePose>>,
) -> ChicaneResult {
    call(|| {
        require!(race, track, pose);
        let found = race.about(racer, |race, racer| race.respawn_pose(&track.0, racer))?;
        give(pose, found.ok_or_else(|| nowhere(track))?)
    })
}

/// Gives the rules that the race runs under, which after a load are those that were saved.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_rules(
    race: Option<&ChicaneRace>,
    rules: Option<&mut MaybeUninit<ChicaneRules>>,
) -> ChicaneResult {
    call(|| {
        require!(race, rules);
        give(rules, race.0.read()?.rules())
    })
}

/// Gives a racer's progress since the lap that it is on began, as for the lead over a ghost of one lap.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_lap_progress(
    race: Option<&ChicaneRace>,
    racer: u32,
    progress: Option<&mut MaybeUninit<f64>>,
) -> ChicaneResult {
    call(|| {
        require!(race, progress);
        give(progress, race.about(racer, Race::lap_progress)?.unwrap_or_default())
    })
}

/// Gives the time with which a racer would finish if it went on as it has. It is refused unless the racer is
/// racing and getting somewhere.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_estimate(
    race: Option<&ChicaneRace>,
    racer: u32,
    seconds: Option<&mut MaybeUninit<f64>>,
) -> ChicaneResult {
    call(|| {
        require!(race, seconds);
        let found = race.about(racer, Race::estimate)?.map(Time::seconds);
        give(
            seconds,
            found.ok_or_else(|| ChicaneResult::Refused.because("the racer has no finish to estimate"))?,
        )
    })
}

/// Makes a resampler for one racer, whose next tick is this race's next step.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_resampler(
    race: Option<&ChicaneRace>,
    resampler: Option<&mut MaybeUninit<Box<ChicaneResampler>>>,
) -> ChicaneResult {
    call(|| {
        require!(race, resampler);
        give(resampler, ChicaneResampler(Guarded::new(race.0.read()?.resampler())))
    })
}
