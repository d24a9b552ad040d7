//! One racer's times, as a HUD shows them.

use crate::{Reason, Time};

/// One racer's clocks and result. The clocks stop when its race ends. The default is a racer at the start.
///
/// With a [`Standing`](crate::Standing), it is all that a HUD shows:
///
/// ```
/// # use chicane::{Gate, Layout, Race, Rules};
/// # let gates = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]]
/// #     .map(|[x, y]| Gate::new([40.0 * x, 40.0 * y], [60.0 * x, 60.0 * y]));
/// # let track = Layout::circuit().gates(&gates).build([0; 1024])?;
/// # let mut race = Race::<1>::new(&track, Rules::laps(3))?;
/// # let player = race.enter(&track, [50.0, 0.0])?;
/// let (standing, timing) = (race.standing(player).unwrap(), race.timing(player).unwrap());
/// let laps = standing.laps + standing.laps_left.unwrap();
/// let hud = format!("P{} lap {}/{laps} {:.1}", standing.place, standing.lap, timing.current_lap);
/// assert_eq!(hud, "P1 lap 1/3 0:00.0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Timing {
    /// Time into the lap that it is on; zero once its race has ended.
    pub current_lap: Time,
    /// The latest lap that it completed.
    pub last_lap: Option<Time>,
    /// Its quickest valid lap.
    pub best_lap: Option<Time>,
    /// Its time so far, or at the finish. Penalties are included.
    pub time: Time,
    /// The sum of its [ledger](crate::Race::ledger).
    pub penalty: Time,
    /// Its time less the time spent frozen, and at the finish less the bonus. Never below zero.
    pub chrono: Time,
    /// How much longer the chrono stays frozen.
    pub freeze_left: Time,
    /// How many pickups it has: in the race, or on this lap if they come back.
    pub pickups: usize,
    /// Whether the chrono is below the record. None before the finish, and where no record is set.
    pub beat_record: Option<bool>,
    /// Whether its place can no longer change.
    pub is_final: bool,
    /// Whether it won. None until that is certain.
    pub won: Option<bool>,
    /// Whether another finisher has the same laps and time.
    pub dead_heat: bool,
    /// Whether the lap that it is on cannot be a best lap.
    pub current_lap_invalid: bool,
    /// The same, of the latest lap that it completed.
    pub last_lap_invalid: bool,
    /// Whether the race was [ended early](crate::Race::end_early), so that its laps and time are an estimate.
    pub estimated: bool,
    /// Why it got its latest penalty.
    pub penalty_reason: Option<Reason>,
    /// Why the lap that it is on is invalid.
    pub current_lap_reason: Option<Reason>,
    /// Why the latest lap that it completed was.
    pub last_lap_reason: Option<Reason>,
    /// Laps that do not count toward its place: with its penalty, the flag or the stop would have come before them.
    pub docked_laps: u32,
    /// How many valid laps in a row it is ranked by, where qualifying is [by several](crate::ControlRules::best_of).
    pub best_of: Option<u32>,
    /// The least time that it has taken for so many.
    pub best_run: Option<Time>,
}

impl Timing {
    /// What qualifying ranks it by.
    pub(super) fn qualifying_time(&self) -> Option<Time> {
        if self.best_of.is_some() { self.best_run } else { self.best_lap }
    }
}
