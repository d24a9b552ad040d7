//! Saving, loading and hashing a field.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::kept::{KeptMember, KeptSetting};
use super::{Field, Member, Setting, migration};
use crate::driver::Driver;
use crate::race::Race;
use crate::standing::RacerId;
use crate::stored::frozen::field::{self as frozen, FieldV2};
use crate::stored::root::{self, Unused};
use crate::stored::{Kept, Reader, Root, StoredError, Writer};
use crate::track::Track;

type ReadMember<'a> = dyn FnMut(&mut Reader<'_>, RacerId) -> Result<Member, StoredError> + 'a;

impl<const N: usize> Field<N> {
    /// A hash of the whole state, for finding a desync. Within one version of this library it is the same on every
    /// target, and for every `N`.
    pub fn hash(&self) -> u64 {
        root::hash(self)
    }

    /// How many bytes [`save`](Self::save) would write now.
    pub fn saved_size(&self) -> usize {
        root::saved_size(self)
    }

    /// Writes referee and drivers, with a format version and a checksum, and gives the part of `buffer` that they
    /// fill. The bytes are those that serde gives through postcard.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        root::save(self, buffer)
    }

    /// Becomes a saved field, in place. Step on with the lines that it had.
    ///
    /// # Errors
    /// If the bytes are damaged or from a later release, the race was on another track, or it has more than `N`
    /// racers.
    pub fn load<T: AsRef<[u32]>>(&mut self, track: &Track<T>, bytes: &[u8]) -> Result<(), StoredError> {
        root::load(self, Some(track.id()), bytes)
    }

    /// As [`Root::read`], and gives the number of racers.
    pub(crate) fn read_counting(
        mut target: Option<&mut Self>,
        reader: &mut Reader<'_>,
    ) -> Result<usize, StoredError> {
        let setting = read_setting(reader)?;
        let count = Self::read_members(target.as_deref_mut(), reader, setting, &mut read_member)?;
        Self::read_race(target, reader, count).map(|()| count)
    }

    /// Reads the number of members and then each of them, and gives that number.
    pub(crate) fn read_members(
        mut target: Option<&mut Self>,
        reader: &mut Reader<'_>,
        setting: Setting,
        read_member: &mut ReadMember<'_>,
    ) -> Result<usize, StoredError> {
        reader.check_track(setting.track)?;
        if setting.slipstream.is_some_and(|slipstream| slipstream.check().is_err()) {
            return Err(StoredError::Corrupt);
        }
        let count = reader.take_count(N)?;
        if let Some(field) = &mut target {
            field.begin(setting);
        }
        for index in 0..count {
            let member = read_member(reader, RacerId::new(index))?;
            if let Some(field) = &mut target {
                field.add(member);
            }
        }
        Ok(count)
    }

    /// Reads the race of `count` members.
    pub(crate) fn read_race(
        target: Option<&mut Self>,
        reader: &mut Reader<'_>,
        count: usize,
    ) -> Result<(), StoredError> {
        let racers = Race::read_counting(target.map(|field| &mut field.race), reader)?;
        if racers == count { Ok(()) } else { Err(StoredError::Corrupt) }
    }
}

fn read_setting(reader: &mut Reader<'_>) -> Result<Setting, StoredError> {
    let (kept, working) = match reader.version {
        2 => (migration::setting_v2(&reader.take()?)?, None),
        _ => (KeptSetting::read(reader)?, reader.take_working()?),
    };
    Ok(working.unwrap_or_else(|| Setting::resume(&kept)))
}

fn read_member(reader: &mut Reader<'_>, id: RacerId) -> Result<Member, StoredError> {
    if reader.version == 2 {
        let old: frozen::Member = reader.take()?;
        return Ok(Member::resume(id, Driver::from_v2(&old.driver)?, migration::member_v2(&old)?));
    }
    let (driver, kept) = (Driver::take_from(reader)?, KeptMember::read(reader)?);
    Ok(match reader.take_working()? {
        Some(working) => Member { id, driver, ..working },
        None => Member::resume(id, driver, kept),
    })
}

impl<const N: usize> Root for Field<N> {
    const KIND: &str = "field";
    const FROZEN_VERSIONS: &[u8] = &[2];

    fn blank() -> Self {
        Self::EMPTY
    }

    /// The finder is not stored: each racer knows its distance.
    fn write(&self, writer: &mut Writer<'_>) {
        self.setting.kept().write(writer);
        writer.put_working(&self.setting);
        writer.put(&self.members.len());
        for member in &self.members {
            member.driver.write(writer);
            member.kept().write(writer);
            writer.put_working(member);
        }
        self.race.write(writer);
    }

    fn read(target: Option<&mut Self>, reader: &mut Reader<'_>) -> Result<(), StoredError> {
        Self::read_counting(target, reader).map(drop)
    }
}

impl<const N: usize> Serialize for Field<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        root::serialize(self, serializer)
    }
}

/// Verifies the version and the checksum. The track is checked by the first call that takes one.
impl<'de, const N: usize> Deserialize<'de> for Field<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        root::deserialize::<Self, FieldV2<N>, Unused, D>(deserializer)
    }
}
