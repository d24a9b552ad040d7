//! Reading a race.

use std::mem::MaybeUninit;

use chicane::{Race, RaceError, RacerId, Time, Timing};

use super::{CHICANE_MAX_RACERS, ChicaneRace};
use crate::border::{Room, give, racer_id, require, unknown};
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
    reserved: [u64; 5],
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
        let state = ChicaneRaceInfo {
            time: race.time().seconds(),
            ticks: race.ticks(),
            tick_rate: race.tick_rate(),
            field: race.field() as u32,
            flag_is_out: race.flag_is_out(),
            is_over: race.is_over(),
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

/// One racer's clocks and result. The clocks stop when its race ends.
#[repr(C)]
pub struct ChicaneTiming {
    /// Time into the lap that it is on; zero once its race has ended.
    pub current_lap: f64,
    /// The latest lap that it completed.
    pub last_lap: f64,
    /// Its quickest lap.
    pub best_lap: f64,
    /// Its time so far, or at the finish. Penalties are included.
    pub time: f64,
    /// From skipped gates and from the host.
    pub penalty: f64,
    /// Its time less the time spent frozen, and at the finish less the bonus.
    pub chrono: f64,
    /// How much longer the chrono stays frozen.
    pub freeze_left: f64,
    /// How many pickups it has: in the race, or on this lap if they come back.
    pub pickups: u32,
    /// False until it has completed a lap.
    pub has_last_lap: bool,
    /// False until it has completed a lap.
    pub has_best_lap: bool,
    /// Whether the chrono is below the record.
    pub beat_record: bool,
    /// False before the finish, and where no record is set.
    pub has_beat_record: bool,
    /// Whether it won.
    pub won: bool,
    /// False until that is certain.
    pub has_won: bool,
    /// Whether its place can no longer change.
    pub is_final: bool,
    /// Whether another finisher has the same laps and time.
    pub dead_heat: bool,
    reserved: [u64; 6],
}

impl From<Timing> for ChicaneTiming {
    fn from(timing: Timing) -> Self {
        Self {
            current_lap: timing.current_lap.seconds(),
            last_lap: timing.last_lap.map_or(0.0, Time::seconds),
            best_lap: timing.best_lap.map_or(0.0, Time::seconds),
            time: timing.time.seconds(),
            penalty: timing.penalty.seconds(),
            chrono: timing.chrono.seconds(),
            freeze_left: timing.freeze_left.seconds(),
            pickups: timing.pickups as u32,
            has_last_lap: timing.last_lap.is_some(),
            has_best_lap: timing.best_lap.is_some(),
            beat_record: timing.beat_record == Some(true),
            has_beat_record: timing.beat_record.is_some(),
            won: timing.won == Some(true),
            has_won: timing.won.is_some(),
            is_final: timing.is_final,
            dead_heat: timing.dead_heat,
            reserved: Default::default(),
        }
    }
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
        let found = race.0.read()?.gap(racer_id(ahead), racer_id(behind));
        give(gap, found.ok_or_else(|| unknown("racer", ahead.max(behind) as usize))?)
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

/// A time as text, with its terminating zero.
#[repr(C)]
pub struct ChicaneTimeText {
    /// As `1:23.456`, or `2:01:23.456` from an hour on.
    pub text: [std::ffi::c_char; 32],
}

/// Formats seconds for a HUD.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_format_time(seconds: f64) -> ChicaneTimeText {
    let printed: heapless::String<31> =
        heapless::format!("{}", Time::from_seconds(seconds)).unwrap_or_default();
    let mut bytes = printed.bytes();
    ChicaneTimeText { text: std::array::from_fn(|_| bytes.next().unwrap_or(0) as _) }
}
