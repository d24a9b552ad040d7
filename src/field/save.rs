//! Saving, loading and hashing a field.

use heapless::Vec;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Field, Member, Setting};
use crate::finder::NeighbourFinder;
use crate::race::{Race, RaceState};
use crate::stored::{self, Kind, StoredError, Version, take};
use crate::track::Track;

const KIND: Kind = Kind { name: "field", latest: Version::V1 };

/// The finder is not stored: each racer knows its distance. The race is last, so that it loads from the rest.
/// Neither it nor a driver has an envelope of its own, so a new version of either is a new version of the field.
#[derive(Serialize, Deserialize)]
pub(crate) struct State<Members, Referee> {
    pub setting: Setting,
    pub members: Members,
    pub race: Referee,
}

/// A field that has been read and not yet checked.
pub(crate) type FieldState<const N: usize> = State<Vec<Member, N>, RaceState<N>>;

impl<const N: usize> FieldState<N> {
    pub fn checked(self) -> Result<Field<N>, StoredError> {
        let Self { setting, members, race } = self;
        members.iter().enumerate().try_for_each(|(index, member)| member.check(index))?;
        let (race, finder) = (race.checked()?, NeighbourFinder::for_lap(None));
        let mut field = Field { setting, members, finder, race, lines_needed: 0 };
        field.recount();
        Ok(field)
    }
}

impl Member {
    /// A checksum proves only that bytes are as they were written. The step relies on ids being indices.
    pub fn check(&self, index: usize) -> Result<(), StoredError> {
        if self.id.index() == index && self.driver.is_sound() { Ok(()) } else { Err(StoredError::Corrupt) }
    }
}

impl<const N: usize> Field<N> {
    /// What goes in the envelope.
    pub(crate) fn state(&self) -> impl Serialize {
        State { setting: self.setting, members: self.members.as_slice(), race: self.race.state() }
    }

    /// A hash of the whole state, for finding a desync. Within one version of this library it is the same on every
    /// target, and for every `N`.
    pub fn hash(&self) -> u64 {
        stored::hash(&self.state())
    }

    /// How many bytes [`save`](Self::save) would write now.
    pub fn saved_size(&self) -> usize {
        stored::saved_size(&self.state())
    }

    /// Writes referee and drivers, with a format version and a checksum, and gives the part of `buffer` that they
    /// fill. The bytes are those that serde gives through postcard.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        KIND.save(&self.state(), buffer)
    }

    /// Becomes a saved field, in place. Step on with the lines that it had.
    ///
    /// # Errors
    /// If the bytes are damaged or from a later release, the race was on another track, or it has more than `N`
    /// racers.
    pub fn load<T: AsRef<[u32]>>(&mut self, track: &Track<T>, bytes: &[u8]) -> Result<(), StoredError> {
        let (_, mut encoded) = KIND.open(bytes)?;
        let (setting, count) = (take(&mut encoded)?, take(&mut encoded)?);
        self.load_members(track.id(), setting, count, encoded)
    }

    /// From `count` members and then a race, in their latest form.
    pub(crate) fn load_members(
        &mut self,
        track: u64,
        setting: Setting,
        count: usize,
        encoded: &[u8],
    ) -> Result<(), StoredError> {
        self.load_parts(setting, count, encoded, take, &mut |race, rest| {
            race.load_state(track, Version::V2, rest)
        })
    }

    /// The same in any form.
    pub(crate) fn load_parts(
        &mut self,
        setting: Setting,
        count: usize,
        mut encoded: &[u8],
        take_member: fn(&mut &[u8]) -> Result<Member, StoredError>,
        load_race: &mut LoadRace<'_, N>,
    ) -> Result<(), StoredError> {
        if count > N {
            return Err(StoredError::TooLarge);
        }
        // Twice through the members: nothing changes until all of them are known to be sound.
        let mut rest = encoded;
        (0..count).try_for_each(|index| take_member(&mut rest)?.check(index))?;
        load_race(&mut self.race, rest)?;

        self.setting = setting;
        self.members.clear();
        self.members.extend((0..count).filter_map(|_| take_member(&mut encoded).ok()));
        self.recount();
        Ok(())
    }

    /// Works out what is not stored.
    fn recount(&mut self) {
        self.finder = NeighbourFinder::for_lap(self.setting.lap);
        for member in self.members.iter().filter(|member| member.is_listed) {
            self.finder.update(member.id, member.distance).ok();
        }
        self.lines_needed = self.members.iter().map(Member::lines_needed).max().unwrap_or(0);
    }
}

type LoadRace<'a, const N: usize> = dyn FnMut(&mut Race<N>, &[u8]) -> Result<(), StoredError> + 'a;

impl<const N: usize> Serialize for Field<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KIND.serialize(&self.state(), serializer)
    }
}

/// Verifies the version and the checksum. The track is checked by the first call that takes one.
impl<'de, const N: usize> Deserialize<'de> for Field<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        KIND.deserialize::<FieldState<N>, FieldState<N>, D>(deserializer)?.checked().map_err(D::Error::custom)
    }
}
