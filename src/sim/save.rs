//! Saving, loading and hashing a sim.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::kept::KeptRacer;
use super::racer::Racer;
use super::{Sim, migration};
use crate::driver::Driver;
use crate::field::{Field, Member, Setting};
use crate::standing::RacerId;
use crate::stored::frozen::field::{Envelope, RacerV1, SimV1, SimV2};
use crate::stored::{Kept, Reader, Root, StoredError, Writer, root};
use crate::track::Track;

impl<const N: usize> Sim<N> {
    /// A hash of the whole state, for finding a desync. Within one version of this library it is the same on every
    /// target, and for every `N`.
    pub fn hash(&self) -> u64 {
        root::hash(self)
    }

    /// How many bytes [`save`](Self::save) would write now.
    pub fn saved_size(&self) -> usize {
        root::saved_size(self)
    }

    /// Writes referee, drivers and vehicles, with a format version and a checksum, and gives the part of `buffer`
    /// that they fill. The bytes are those that serde gives through postcard.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        root::save(self, buffer)
    }

    /// Becomes a saved sim, in place. Step on with the lines that it had.
    ///
    /// # Errors
    /// If the bytes are damaged or from a later release, the race was on another track, or it has more than `N`
    /// racers.
    pub fn load<T: AsRef<[u32]>>(&mut self, track: &Track<T>, bytes: &[u8]) -> Result<(), StoredError> {
        root::load(self, Some(track.id()), bytes)
    }
}

impl<const N: usize> Root for Sim<N> {
    const KIND: &str = "sim";
    const FROZEN_VERSIONS: &[u8] = &[1, 2];

    fn blank() -> Self {
        Self::EMPTY
    }

    fn write(&self, writer: &mut Writer<'_>) {
        writer.put(&self.fleet.racers.len());
        for racer in &self.fleet.racers {
            racer.kept().write(writer);
            writer.put_working(racer);
        }
        self.field.write(writer);
    }

    fn read(target: Option<&mut Self>, reader: &mut Reader<'_>) -> Result<(), StoredError> {
        let (mut fleet, field) = target.map(|sim| (&mut sim.fleet, &mut sim.field)).unzip();
        if let Some(fleet) = &mut fleet {
            fleet.clear();
        }
        let mut add = |racer: Racer| {
            if let Some(fleet) = &mut fleet {
                fleet.add(racer);
            }
        };
        if reader.version == 1 {
            return read_v1(field, &mut add, reader);
        } else if reader.version == 2 {
            let _longest_vehicle: f32 = reader.take()?;
        }
        let count = reader.take_count(N)?;
        for index in 0..count {
            add(read_racer(reader, RacerId::new(index))?);
        }
        if Field::read_counting(field, reader)? == count { Ok(()) } else { Err(StoredError::Corrupt) }
    }
}

fn read_racer(reader: &mut Reader<'_>, id: RacerId) -> Result<Racer, StoredError> {
    let (kept, working) = match reader.version {
        2 => (migration::racer_v2(&reader.take()?)?, None),
        _ => (KeptRacer::read(reader)?, reader.take_working()?),
    };
    Ok(working.map_or_else(|| Racer::resume(id, &kept), |working| Racer { id, ..working }))
}

fn read_v1<const N: usize>(
    mut field: Option<&mut Field<N>>,
    add: &mut dyn FnMut(Racer),
    reader: &mut Reader<'_>,
) -> Result<(), StoredError> {
    let setting = Setting::resume(&migration::setting_v1(&reader.take()?));
    let count = Field::read_members(field.as_deref_mut(), reader, setting, &mut |reader, id| {
        let old: RacerV1 = reader.take()?;
        let Envelope::V1 { state: driver, .. } = &old.driver;
        add(Racer::resume(id, &migration::racer_v1(&old)?));
        Ok(Member::resume(id, Driver::from_v1(driver)?, migration::member_v1(&old)?))
    })?;
    // The sim's checksum covers the race's envelope too.
    let _version: u8 = reader.take()?;
    Field::read_race(field, reader, count)?;
    reader.take().map(|_checksum: [u8; 4]| ())
}

impl<const N: usize> Serialize for Sim<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        root::serialize(self, serializer)
    }
}

/// Verifies the version and the checksum. The track is checked by the first call that takes one.
impl<'de, const N: usize> Deserialize<'de> for Sim<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        root::deserialize::<Self, SimV1<N>, SimV2<N>, D>(deserializer)
    }
}
