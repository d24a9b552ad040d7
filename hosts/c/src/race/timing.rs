//! One racer's times.

use chicane::{Time, Timing};

use crate::border::{Import, check_reserved, text};
use crate::result::Outcome;

/// One racer's clocks and result. The clocks stop when its race ends.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ChicaneTiming {
    /// Time into the lap that it is on; zero once its race has ended.
    pub current_lap: f64,
    /// The latest lap that it completed.
    pub last_lap: f64,
    /// Its quickest valid lap.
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
    /// False until it has completed a valid lap.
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
    reserved: [u64; 5],
    /// Whether the lap that it is on cannot be a best lap.
    pub current_lap_invalid: bool,
    /// The same, of the latest lap that it completed.
    pub last_lap_invalid: bool,
    /// Whether the race was ended early, so that its laps and time are an estimate.
    pub estimated: bool,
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
            current_lap_invalid: timing.current_lap_invalid,
            last_lap_invalid: timing.last_lap_invalid,
            estimated: timing.estimated,
            reserved: Default::default(),
        }
    }
}

/// A racer at the start.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_timing_new() -> ChicaneTiming {
    Timing::default().into()
}

impl Import for ChicaneTiming {
    type Native = Timing;

    fn import(&self) -> Outcome<Timing> {
        check_reserved(&self.reserved, "ChicaneTiming")?;
        let mut timing = Timing::default();
        [timing.current_lap, timing.time, timing.penalty, timing.chrono, timing.freeze_left] =
            [self.current_lap, self.time, self.penalty, self.chrono, self.freeze_left]
                .map(Time::from_seconds);
        timing.last_lap = self.has_last_lap.then(|| Time::from_seconds(self.last_lap));
        timing.best_lap = self.has_best_lap.then(|| Time::from_seconds(self.best_lap));
        timing.pickups = self.pickups as usize;
        (timing.beat_record, timing.won) =
            (self.has_beat_record.then_some(self.beat_record), self.has_won.then_some(self.won));
        (timing.is_final, timing.dead_heat, timing.estimated) =
            (self.is_final, self.dead_heat, self.estimated);
        (timing.current_lap_invalid, timing.last_lap_invalid) =
            (self.current_lap_invalid, self.last_lap_invalid);
        Ok(timing)
    }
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
    ChicaneTimeText { text: text(Time::from_seconds(seconds)) }
}
