//! The gates that divide a lap into sectors.

use super::{TrackError, TrackFault, TrackItem, TrackView};

/// The most sectors that a lap can have.
pub const MAX_SECTORS: usize = 6;

/// Main gates in their order. The finish line ends the last sector, and is not among them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SectorEnds {
    gates: [u16; MAX_SECTORS - 1],
    count: usize,
}

impl SectorEnds {
    pub const NONE: Self = Self { gates: [0; _], count: 0 };

    /// From gates in any order, among which the start and the finish may be.
    pub fn new(track: TrackView, gates: &[usize]) -> Result<Self, TrackError> {
        let mut ends = Self::NONE;
        TrackItem::Track.require(
            gates.iter().all(|&gate| gate < track.gate_count()),
            TrackFault::OutOfRange("sectors"),
        )?;
        for index in (1..track.gate_count() as u16).filter(|&index| gates.contains(&index.into())) {
            let Some(gate) = track.placed_gate(index).filter(|gate| !gate.finish) else { continue };
            TrackItem::Gate(index.into()).require(!gate.optional, TrackFault::OptionalSectorEnd)?;
            let too_many = TrackItem::Track.has(TrackFault::TooMany("sectors", MAX_SECTORS));
            *ends.gates.get_mut(ends.count).ok_or(too_many)? = index;
            ends.count += 1;
        }
        Ok(ends)
    }

    pub fn turn_round(&mut self, renumber: impl Fn(u16) -> u16) {
        let gates = self.gates.get_mut(..self.count).unwrap_or_default();
        gates.reverse();
        gates.iter_mut().for_each(|gate| *gate = renumber(*gate));
    }
}

impl<'a> TrackView<'a> {
    pub fn sector_ends(self) -> &'a [u16] {
        let SectorEnds { gates, count } = &self.header.sector_ends;
        gates.get(..*count).unwrap_or_default()
    }
}
