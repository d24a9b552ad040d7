//! Keeping the standings sorted, with no library sort, which could panic.

use super::racer::Racer;
use super::referee::Control;
use super::{RankKey, Ranking};

impl Control {
    /// Brings `order` up to date with the racers' keys, or with their best laps where those decide.
    #[inline]
    pub fn rank(&mut self, order: &mut [u8], racers: &mut [Racer]) {
        if self.rules.ranking == Ranking::BestLap {
            racers.iter_mut().for_each(|racer| racer.key = RankKey::of_best_lap(racer.watch.ranked_time()));
        }
        self.shuffled |= sort(order, self.settled.into(), racers);
    }
}

/// Sorts `order` from index `fixed` on, and tells each racer its place. Racers that are level keep their order.
/// Returns whether any moved.
#[inline]
fn sort(order: &mut [u8], fixed: usize, racers: &mut [Racer]) -> bool {
    let Some(open) = order.get_mut(fixed..) else { return false };
    let key = |index: &u8| racers.get(usize::from(*index)).map_or(0, |racer| racer.key.packed());
    if open.iter().map(key).is_sorted_by(|ahead, behind| ahead >= behind) {
        return false;
    }
    // An insertion sort, which on last tick's standings is little more than one pass.
    for mut place in 1..open.len() {
        while let Some([ahead, behind]) =
            place.checked_sub(1).and_then(|ahead| open.get_mut(ahead..place + 1))
            && key(ahead) < key(behind)
        {
            core::mem::swap(ahead, behind);
            place -= 1;
        }
    }
    number(order, racers);
    true
}

fn number(order: &[u8], racers: &mut [Racer]) {
    for (rank, &index) in order.iter().enumerate() {
        if let Some(racer) = racers.get_mut(usize::from(index)) {
            racer.rank = rank as u8;
        }
    }
}
