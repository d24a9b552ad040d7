//! Saving, loading and hashing a race.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::kept::{KeptControl, KeptRacer};
use super::racer::Racer;
use super::referee::Control;
use super::{Race, migration};
use crate::Track;
use crate::stored::frozen::race::{RaceV1, RaceV2};
use crate::stored::{Kept, Reader, Root, StoredError, Writer, root};

impl<const N: usize> Race<N> {
    /// A hash of the whole state, for finding a desync. Within one version of this library it is the same on every
    /// target, and for every `N`.
    pub fn hash(&self) -> u64 {
        root::hash(self)
    }

    /// How many bytes [`save`](Self::save) would write now.
    pub fn saved_size(&self) -> usize {
        root::saved_size(self)
    }

    /// Writes the race, with a format version and a checksum, and gives the part of `buffer` that it fills. The
    /// bytes are those that serde gives through postcard.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        root::save(self, buffer)
    }

    /// Becomes a saved race, rules and all. This works in place, with little stack.
    ///
    /// # Errors
    /// If the bytes are damaged or from a later release, the race was on another track, or it has more than `N`
    /// racers.
    pub fn load<S: AsRef<[u32]>>(&mut self, track: &Track<S>, bytes: &[u8]) -> Result<(), StoredError> {
        root::load(self, Some(track.id()), bytes)
    }

    /// As [`Root::read`], and gives the number of racers.
    pub(crate) fn read_counting(
        mut target: Option<&mut Self>,
        reader: &mut Reader<'_>,
    ) -> Result<usize, StoredError> {
        let control = read_control(reader)?;
        let count = reader.take_count(N)?;
        // A checksum proves only that bytes are as they were written, so this also checks what the step relies on.
        let is_sound = usize::from(control.settled) <= count
            && control.rules.validate().is_ok()
            && control.clock.is_valid(control.rules.tick_rate);
        if !is_sound {
            return Err(StoredError::Corrupt);
        }
        if let Some(race) = &mut target {
            race.begin(control);
        }

        // The order is not stored: each racer knows its place.
        let mut holders = [None; N];
        for index in 0..count {
            let racer = read_racer(reader, control.lap_length)?;
            match holders.get_mut(usize::from(racer.rank)) {
                Some(holder @ None) if usize::from(racer.rank) < count => *holder = Some(index as u8),
                _ => return Err(StoredError::Corrupt),
            }
            if let Some(race) = &mut target {
                race.racers.push(racer).ok();
            }
        }
        if let Some(race) = target {
            race.order.extend(holders.into_iter().flatten());
        }
        Ok(count)
    }
}

fn read_control(reader: &mut Reader<'_>) -> Result<Control, StoredError> {
    let (kept, working) = match reader.version {
        1 | 2 => (migration::control(&reader.take()?), None),
        _ => (KeptControl::read(reader)?, reader.take_working()?),
    };
    reader.check_track(kept.track)?;
    Ok(Control::resume(&kept, working))
}

fn read_racer(reader: &mut Reader<'_>, lap_length: f32) -> Result<Racer, StoredError> {
    let (kept, working) = match reader.version {
        1 => (migration::racer_v1(&reader.take()?)?, None),
        2 => (migration::racer_v2(&reader.take()?, lap_length)?, None),
        _ => (KeptRacer::read(reader)?, reader.take_working()?),
    };
    Ok(Racer::resume(&kept, working))
}

impl<const N: usize> Root for Race<N> {
    const KIND: &str = "race";
    const FROZEN_VERSIONS: &[u8] = &[1, 2];

    fn blank() -> Self {
        Self::EMPTY
    }

    fn write(&self, writer: &mut Writer<'_>) {
        self.control.kept().write(writer);
        writer.put_working(&self.control);
        writer.put(&self.racers.len());
        for racer in &self.racers {
            racer.kept().write(writer);
            writer.put_working(racer);
        }
    }

    fn read(target: Option<&mut Self>, reader: &mut Reader<'_>) -> Result<(), StoredError> {
        Self::read_counting(target, reader).map(drop)
    }
}

impl<const N: usize> Serialize for Race<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        root::serialize(self, serializer)
    }
}

/// Verifies the version and the checksum. The track is checked by the first call that takes one.
impl<'de, const N: usize> Deserialize<'de> for Race<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        root::deserialize::<Self, RaceV1<N>, RaceV2<N>, D>(deserializer)
    }
}
