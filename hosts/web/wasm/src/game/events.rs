//! Events, in the order of the codecs in `src/event.ts`.

use chicane::{Event, EventKind};

use crate::refusal::{Refusal, Result};
use crate::wire::{Put, Wire};

/// Gathers the events of a call, one after another.
pub fn gather<E>(call: impl FnOnce(&mut dyn FnMut(Event)) -> core::result::Result<(), E>) -> Result<Wire>
where
    Refusal: From<E>,
{
    let mut wire = Wire::new();
    call(&mut |event| event.put(&mut wire))?;
    Ok(wire)
}

impl Put for Event {
    fn put(&self, wire: &mut Wire) {
        put!(wire, self.kind.name(), self.time, self.racer);
        match self.kind {
            EventKind::Gate { gate, split, .. } => put!(wire, gate, split),
            EventKind::UndoneGate { gate, .. }
            | EventKind::MissedGate { gate, .. }
            | EventKind::SkippedGate { gate, .. } => put!(wire, gate),
            EventKind::Lap { lap, lap_time, best, overall_best, valid, .. } => {
                put!(wire, lap, lap_time, best, overall_best, valid)
            }
            EventKind::Sector { sector, sector_time, best, overall_best, .. } => {
                put!(wire, sector, sector_time, best, overall_best)
            }
            EventKind::Penalty { penalty, gain, .. } => put!(wire, penalty, gain),
            EventKind::Finish { race_time, chrono, beat_record, estimated, .. } => {
                put!(wire, race_time, chrono, beat_record, estimated)
            }
            EventKind::Place { from, to, .. } => put!(wire, from, to),
            EventKind::FinalPlace { place, won, dead_heat, .. } => put!(wire, place, won, dead_heat),
            EventKind::Pickup { pickup, tag, .. } => put!(wire, pickup, tag),
            EventKind::Contact { other, speed, .. } => put!(wire, other, speed),
            EventKind::Fire { target, .. } => put!(wire, target),
            EventKind::Hit { by, .. } | EventKind::BlueFlag { by, .. } => put!(wire, by),
            EventKind::Stranded { distance, .. } => put!(wire, distance),
            _ => {}
        }
    }
}
