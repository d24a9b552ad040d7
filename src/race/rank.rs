//! The keys by which racers are ordered, and the sort.

use serde::{Deserialize, Serialize};

use super::racer::Racer;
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
#[inline]
pub fn rank_key(lap: i32, last_gate: u32, distance_past: f32) -> RankKey {
    RankKey { tier: tier(lap) + 1, major: last_gate, minor: ordinal(distance_past) }
}

#[inline]
fn tier(lap: i32) -> i32 {
    const LIMIT: i32 = 1_000_000_000;
    2 * lap.clamp(-LIMIT, LIMIT)
}

/// An integer that is in the same order as the number. The two zeros are one.
#[inline]
pub(super) fn ordinal(number: f32) -> u32 {
    const SIGN: u32 = 1 << 31;
    match number.to_bits() {
        _ if number.is_nan() => 0,
        bits if bits < SIGN => SIGN + bits,
        bits => SIGN - (bits - SIGN),
    }
}

impl RankKey {
    /// More laps, then less time, then the earlier entry.
    pub(super) fn finished(laps: u32, time: Time, index: u8) -> Self {
        let lateness = (time.0.clamp(0, i64::MAX >> 7) as u64) << 8 | u64::from(index);
        Self { tier: tier(laps.cast_signed()), major: !(lateness >> 32) as u32, minor: !lateness as u32 }
    }

    /// Below everyone else, and above those that dropped out before.
    pub(super) fn dropped_out(earlier_dropouts: usize) -> Self {
        Self { tier: i32::MIN, major: 0, minor: earlier_dropouts as u32 }
    }
}

/// Sorts `order` from index `fixed` on, and tells each racer that moved its place. Racers that are level keep their
/// order. It is an insertion sort, which on last tick's standings is one pass. Returns whether any moved.
#[inline]
pub(super) fn sort(order: &mut [u8], fixed: usize, racers: &mut [Racer]) -> bool {
    let key = |racers: &[Racer], index: u8| {
        racers.get(usize::from(index)).map(|racer| racer.key).unwrap_or_default()
    };
    let (mut moved, mut lowest) = (false, RankKey { tier: i32::MAX, major: 0, minor: 0 });
    for end in fixed..order.len() {
        let Some(newcomer) = order.get(end).map(|&index| key(racers, index)) else { break };
        if newcomer <= lowest {
            lowest = newcomer;
            continue;
        }
        let mut place = end;
        while place > fixed
            && let Some([ahead, behind]) = order.get_mut(place - 1..place + 1)
            && key(racers, *ahead) < newcomer
        {
            core::mem::swap(ahead, behind);
            place -= 1;
        }
        moved = true;
    }
    if moved {
        number(order, racers);
    }
    moved
}

fn number(order: &[u8], racers: &mut [Racer]) {
    for (rank, &index) in order.iter().enumerate() {
        if let Some(racer) = racers.get_mut(usize::from(index)) {
            racer.rank = rank as u8;
        }
    }
}
