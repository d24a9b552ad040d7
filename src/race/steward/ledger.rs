//! What a racer has been charged with, and why.

use serde::{Deserialize, Serialize};

use crate::{MAX_TIME, Time};

/// A racer's ledger lists so many entries. One that makes way for another still counts.
pub const MAX_LEDGER_ENTRIES: usize = 6;

/// Why a racer got a penalty, or why its lap is invalid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// The host said so.
    #[default]
    Host,
    /// It gained time off the road.
    Cut,
    /// It gained ground by a teleport.
    Teleport,
    /// It went beyond the [track limits](crate::Rules::track_limits).
    TrackLimits,
    /// It left out a gate on a shortcut that the rules allow.
    SkippedGate,
    /// In qualifying or practice: it drove on after missing a gate.
    MissedGate,
    /// In qualifying or practice: it was put somewhere else.
    Reset,
    /// It was timed from the line of an open course, but entered beyond that.
    PartLap,
    /// It was ahead of its slot at the start signal.
    FalseStart,
    /// It broke the speed limit in the pit lane.
    PitSpeeding,
    /// It finished without a mandatory stop.
    MissedStop,
    /// It did not serve a drive-through or a stop-and-go in time.
    NotServed,
    /// It was too fast under a yellow flag, behind the safety car or before a rolling start.
    CautionSpeeding,
    /// It passed there, and did not give the place back.
    CautionPass,
}

impl Reason {
    /// In snake case, as in the results: `cut`, `track_limits` and so on.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Cut => "cut",
            Self::Teleport => "teleport",
            Self::TrackLimits => "track_limits",
            Self::SkippedGate => "skipped_gate",
            Self::MissedGate => "missed_gate",
            Self::Reset => "reset",
            Self::PartLap => "part_lap",
            Self::FalseStart => "false_start",
            Self::PitSpeeding => "pit_speeding",
            Self::MissedStop => "missed_stop",
            Self::NotServed => "not_served",
            Self::CautionSpeeding => "caution_speeding",
            Self::CautionPass => "caution_pass",
        }
    }
}

/// One entry of a racer's [ledger](crate::Race::ledger): a penalty, an invalid lap, or both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LedgerEntry {
    /// From 1 for each racer. [`Race::withdraw`](crate::Race::withdraw) takes it.
    pub number: u16,
    /// Why.
    pub reason: Reason,
    /// When the incident began.
    pub time: Time,
    /// The lap that the racer was on when the entry was made, from 1.
    pub lap: u32,
    /// Added to its time.
    pub penalty: Time,
    /// Whether that lap is invalid for it.
    pub invalidates_lap: bool,
}

/// An entry's fields, in their order.
pub(in crate::race) type KeptEntry = (u16, Reason, Time, u32, Time, bool);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::race) struct Ledger {
    /// The oldest first, and the free slots last.
    entries: [Option<LedgerEntry>; MAX_LEDGER_ENTRIES],
    /// Of the latest entry that was made.
    number: u16,
    /// Includes the entries that are no longer listed.
    total: Time,
}

impl Ledger {
    pub fn total(&self) -> Time {
        self.total
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &LedgerEntry> + Clone {
        self.entries.iter().flatten()
    }

    /// The penalties for what the racer had done by an instant.
    pub fn total_by(&self, time: Time) -> Time {
        self.entries().filter(|entry| entry.time > time).fold(self.total, |sum, entry| sum - entry.penalty)
    }

    /// Numbers an entry, and holds its penalty to what the total has room for. In a full ledger, the oldest entry with
    /// no penalty makes way, or else the oldest of all.
    pub(super) fn add(&mut self, entry: LedgerEntry) -> LedgerEntry {
        self.number = self.number.checked_add(1).unwrap_or(1);
        let entry =
            LedgerEntry { number: self.number, penalty: entry.penalty.min(MAX_TIME - self.total), ..entry };
        if let [.., Some(_)] = self.entries {
            let oldest_free = self.entries().position(|entry| entry.penalty == Time::ZERO);
            self.take_out(oldest_free.unwrap_or(0));
        }
        if let Some(slot) = self.entries.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some(entry);
        }
        self.total += entry.penalty;
        entry
    }

    pub(super) fn withdraw(&mut self, number: u16) -> Option<LedgerEntry> {
        let index = self.entries().position(|entry| entry.number == number)?;
        self.take_out(index).inspect(|entry| self.total -= entry.penalty)
    }

    /// Takes back up to so much of the penalties that are no longer listed, and says how much that was.
    pub(super) fn withdraw_unlisted(&mut self, most: Time) -> Time {
        let refund = self.total_by(Time(i64::MIN)).min(most);
        self.total -= refund;
        refund
    }

    fn take_out(&mut self, index: usize) -> Option<LedgerEntry> {
        let mut carried = None;
        self.entries.iter_mut().skip(index).rev().for_each(|slot| core::mem::swap(slot, &mut carried));
        carried
    }

    /// The entries, and the latest number.
    pub fn kept(&self) -> (heapless::Vec<KeptEntry, MAX_LEDGER_ENTRIES>, u16) {
        let row = |it: &LedgerEntry| (it.number, it.reason, it.time, it.lap, it.penalty, it.invalidates_lap);
        (self.entries().map(row).collect(), self.number)
    }

    pub fn resume(rows: &[KeptEntry], number: u16, total: Time) -> Self {
        let mut entries = [None; _];
        for (slot, &(number, reason, time, lap, penalty, invalidates_lap)) in entries.iter_mut().zip(rows) {
            *slot = Some(LedgerEntry { number, reason, time, lap, penalty, invalidates_lap });
        }
        Self { entries, number, total }
    }
}
