//! The referee.

use chicane::{Entry, Position, RaceError, Resampler, Rules, Time};

use crate::owner::Owner;
use crate::prelude::*;

/// The referee of a race. Racers are numbered from 0 in order of entry. Calls that take a track refuse any but the
/// one that the race began on.
pub struct ChicaneRace(Guarded<Owner>);

impl ChicaneRace {
    pub(crate) fn of(owner: Owner) -> Self {
        Self(Guarded::new(owner))
    }

    pub(crate) fn owner(&self) -> &Guarded<Owner> {
        &self.0
    }
}

/// Makes a race with nobody in it yet.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_new(
    track: Option<&ChicaneTrack>,
    rules: Option<&ChicaneRules>,
    race: Option<&mut MaybeUninit<Box<ChicaneRace>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, rules, race);
        let (made, rules) = (ChicaneRace::empty(), import!(rules));
        made.write(|race| Ok(race.reset(&track.0, rules)?))?;
        give_handle(race, made)
    })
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
    pub racer_count: u32,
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
}

/// Gives the state of a race as a whole.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_race_info(
    race: Option<&ChicaneRace>,
    info: Option<&mut MaybeUninit<ChicaneRaceInfo>>,
) -> ChicaneResult {
    call(|| {
        require!(race, info);
        race.read(|race| {
            let fastest = race.fastest_lap();
            let state = ChicaneRaceInfo {
                time: race.time().to_c(),
                ticks: race.ticks(),
                tick_rate: race.tick_rate(),
                racer_count: race.racer_count().to_c(),
                flag_is_out: race.flag_is_out(),
                is_over: race.is_over(),
                fastest_lap: fastest.map(|(_, lap)| lap).to_c(),
                fastest_racer: fastest.map(|(racer, _)| racer).to_c(),
                has_fastest_lap: fastest.is_some(),
            };
            give_as_is(info, state)
        })
    })
}

/// Why a racer that exists is nowhere on `track`.
fn nowhere(track: &ChicaneTrack) -> Failure {
    if track.0.road().len() == 0 { RaceError::NoRoad } else { RaceError::WrongTrack }.into()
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
        race.read(|race| {
            known(race, racer_id(racer))?;
            give(spot, race.spot(&track.0, racer_id(racer)).ok_or_else(|| nowhere(track))?)
        })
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
        race.read(|race| {
            known(race, racer_id(racer))?;
            give(pose, race.respawn_pose(&track.0, racer_id(racer)).ok_or_else(|| nowhere(track))?)
        })
    })
}

/// Sees to it that a race ends. Rules with no time limit, but for practice, get one that is ample for a racer
/// that needs `slowest_lap` seconds for a lap.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_rules_generous_time_limit(
    rules: Option<&mut ChicaneRules>,
    slowest_lap: f64,
) -> ChicaneResult {
    call(|| {
        require!(rules);
        let limited = Rules::from_c(rules, "rules")?.generous_time_limit(slowest_lap);
        limited.validate()?;
        *rules = limited.to_c();
        Ok(())
    })
}

/// Where a racer is at the end of a tick, and how it got there.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ChicanePosition {
    /// Where it is.
    pub at: ChicaneVec2,
    /// Above the plane.
    pub height: f32,
    /// If not, it is inside every height band.
    pub has_height: bool,
    /// The racer was put here: it crosses nothing and collects nothing.
    pub teleported: bool,
    /// There is no news of the racer. It stays put, and the other fields are ignored.
    pub absent: bool,
}

/// The racer moved here in a straight line.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_position_new(at: ChicaneVec2) -> ChicanePosition {
    by_value(|| Ok(Position::new(at).to_c()))
}

impl FromC<ChicanePosition> for Position {
    fn from_c(given: &ChicanePosition, _: &str) -> Outcome<Self> {
        if given.absent {
            return Ok(Self::absent());
        }
        let position = Self::new(given.at);
        let position = if given.has_height { position.height(given.height) } else { position };
        Ok(if given.teleported { position.teleported() } else { position })
    }
}

impl ToC<ChicanePosition> for Position {
    fn to_c(&self) -> ChicanePosition {
        ChicanePosition {
            at: self.at().to_c(),
            height: self.z().to_c(),
            has_height: self.z().is_some(),
            teleported: self.is_teleport(),
            absent: self.at().is_none(),
        }
    }
}

/// At the point of the road that is nearest to `at`.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_entry_at(at: ChicaneVec2) -> ChicaneEntry {
    by_value(|| Ok(Entry::at(at).to_c()))
}

/// Turns one racer's samples, at whatever times, into a position for each tick: for a variable frame time.
pub struct ChicaneResampler(Guarded<Resampler>);

guarded!(ChicaneResampler, Resampler);

/// Makes a resampler. Its first tick, at time 0, is the position to enter the race with.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_resampler_new(
    tick_rate: u32,
    resampler: Option<&mut MaybeUninit<Box<ChicaneResampler>>>,
) -> ChicaneResult {
    call(|| {
        require!(resampler);
        give_handle(resampler, Resampler::new(tick_rate)?)
    })
}

/// A time as text, with its terminating zero.
#[repr(C)]
#[derive(Default)]
pub struct ChicaneTimeText {
    /// As `1:23.456`, or `2:01:23.456` from an hour on.
    pub text: [c_char; 32],
}

/// Formats seconds for a HUD.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_format_time(seconds: f64) -> ChicaneTimeText {
    by_value(|| Ok(ChicaneTimeText { text: Text(&Time::from_seconds(seconds)).to_c() }))
}
