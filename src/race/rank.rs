//! The keys by which racers are ordered.

use serde::{Deserialize, Serialize};

use super::history::Progress;
use crate::Time;

/// Where a racer stands: the greater key is ahead. See [`rank_key`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RankKey {
    /// Twice the lap, and one more while racing: on the lap after a finisher's last, a racer is ahead of it.
    tier: i32,
    major: u32,
    minor: u32,
}

/// The key that ranks racers that are still racing: by lap, then by the last gate taken, then by the distance past
/// it. The greater key is ahead. The lap is the one that the racer is on, and steps back when it reverses over the
/// line; laps beyond a billion either way count as level. A NaN distance ranks last.
///
/// ```
/// use chicane::rank_key;
///
/// assert!(rank_key(2, 0, 0.5) > rank_key(1, 7, 90.0));
/// assert!(rank_key(1, 7, 90.0) > rank_key(1, 7, 89.0));
/// ```
pub fn rank_key(lap: i32, last_gate: u32, distance_past: f32) -> RankKey {
    RankKey {
        tier: tier(lap) + 1,
        major: last_gate,
        minor: if distance_past.is_nan() { 0 } else { ordinal(distance_past) },
    }
}

fn tier(lap: i32) -> i32 {
    const LIMIT: i32 = 1_000_000_000;
    2 * lap.clamp(-LIMIT, LIMIT)
}

/// An integer that is in the same order as the number. The two zeros are one.
#[inline]
pub(super) fn ordinal(number: f32) -> u32 {
    let bits = (number + 0.0).to_bits();
    if bits.cast_signed() < 0 { !bits } else { bits | 1 << 31 }
}

impl RankKey {
    /// The key of a racer that is exactly at a gate with this station, so that it also compares with keys by gate:
    /// under `Ranking::Gate`, it stands for racers whose position is not known.
    #[inline]
    pub(super) fn of_progress(Progress { lap, along }: Progress) -> Self {
        Self { tier: lap << 1 | 1, major: ordinal(along), minor: ordinal(0.0) }
    }

    /// The laps that count for a racer whose race has ended.
    pub(super) fn laps(self) -> Option<u32> {
        (self.tier >> 1).try_into().ok()
    }

    /// In the same order, and compared without branching.
    #[inline]
    pub(super) fn packed(self) -> i128 {
        i128::from(self.tier) << 64 | i128::from(u64::from(self.major) << 32 | u64::from(self.minor))
    }

    /// More laps, then less time, then the earlier entry.
    pub(super) fn finished(laps: u32, time: Time, index: u8) -> Self {
        let lateness = (time.0.clamp(0, i64::MAX >> 7) as u64) << 8 | u64::from(index);
        Self { tier: tier(laps.cast_signed()), major: !(lateness >> 32) as u32, minor: !lateness as u32 }
    }

    /// The quicker lap. Racers that are level keep their order, so the first to set a time stays ahead.
    pub(super) fn of_best_lap(lap: Time) -> Self {
        Self::finished(0, lap, 0)
    }

    /// Below everyone else, and above those that dropped out before.
    pub(super) fn dropped_out(earlier_dropouts: usize) -> Self {
        Self { tier: i32::MIN, major: 0, minor: earlier_dropouts as u32 }
    }
}
