//! Saving, loading and hashing a sim.

use heapless::Vec;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Sim;
use super::racer::Racer;
use crate::field::{FieldState, Member};
use crate::stored::v1::sim as v1;
use crate::stored::{self, Kind, StoredError, Version, take};
use crate::track::Track;

const KIND: Kind = Kind { name: "sim", latest: Version::V2 };

/// The field is last, so that it loads from the rest. It has no envelope of its own, so a new version of it is a new
/// version of the sim.
#[derive(Serialize, Deserialize)]
struct State<Racers, Field> {
    longest_vehicle: f32,
    racers: Racers,
    field: Field,
}

impl<const N: usize> From<v1::State<N>> for State<Vec<Racer, N>, FieldState<N>> {
    fn from(old: v1::State<N>) -> Self {
        let racers = old.racers.iter().map(Racer::from).collect();
        let members = old.racers.into_iter().map(Member::from).collect();
        let field =
            FieldState { setting: (&old.setting).into(), members, race: old.race.into_state().into() };
        Self { longest_vehicle: old.setting.longest_vehicle, racers, field }
    }
}

impl<const N: usize> Sim<N> {
    fn state(&self) -> State<&[Racer], impl Serialize> {
        State { longest_vehicle: self.longest_vehicle, racers: &self.racers, field: self.field.state() }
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

    /// Writes referee, drivers and vehicles, with a format version and a checksum, and gives the part of `buffer`
    /// that they fill. The bytes are those that serde gives through postcard.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        KIND.save(&self.state(), buffer)
    }

    /// Becomes a saved sim, in place. Step on with the lines that it had.
    ///
    /// # Errors
    /// If the bytes are damaged or from a later release, the race was on another track, or it has more than `N`
    /// racers.
    pub fn load<T: AsRef<[u32]>>(&mut self, track: &Track<T>, bytes: &[u8]) -> Result<(), StoredError> {
        match KIND.open(bytes)? {
            (Version::V1, encoded) => self.load_version_1(track.id(), encoded),
            (Version::V2, encoded) => self.load_state(track.id(), encoded),
        }
    }

    fn load_state(&mut self, track: u64, mut encoded: &[u8]) -> Result<(), StoredError> {
        let (longest_vehicle, count): (f32, usize) = (take(&mut encoded)?, take(&mut encoded)?);
        // Twice through the racers: nothing changes until all of them are known to be sound.
        let mut rest = encoded;
        (0..count).try_for_each(|index| check(index, &take(&mut rest)?))?;
        let setting = take(&mut rest)?;
        if take::<usize>(&mut rest)? != count {
            return Err(StoredError::Corrupt);
        }
        self.field.load_members(track, setting, count, rest)?;
        self.refill(longest_vehicle, (0..count).filter_map(|_| take(&mut encoded).ok()));
        Ok(())
    }

    fn load_version_1(&mut self, track: u64, mut encoded: &[u8]) -> Result<(), StoredError> {
        let (setting, count): (v1::Setting, usize) = (take(&mut encoded)?, take(&mut encoded)?);
        let take_member = |encoded: &mut &[u8]| take::<v1::Racer>(encoded).map(Member::from);
        self.field.load_parts((&setting).into(), count, encoded, take_member, &mut |race, rest| {
            race.load_for(track, rest)
        })?;
        let racers = (0..count).filter_map(|_| take::<v1::Racer>(&mut encoded).ok());
        self.refill(setting.longest_vehicle, racers.map(|old| Racer::from(&old)));
        Ok(())
    }

    fn refill(&mut self, longest_vehicle: f32, racers: impl Iterator<Item = Racer>) {
        self.longest_vehicle = longest_vehicle;
        self.racers.clear();
        self.racers.extend(racers);
    }
}

/// A checksum proves only that bytes are as they were written. The step relies on ids being indices.
fn check(index: usize, racer: &Racer) -> Result<(), StoredError> {
    if racer.id.index() == index { Ok(()) } else { Err(StoredError::Corrupt) }
}

impl<const N: usize> Serialize for Sim<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KIND.serialize(&self.state(), serializer)
    }
}

/// Verifies the version and the checksum. The track is checked by the first call that takes one.
impl<'de, const N: usize> Deserialize<'de> for Sim<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let State { longest_vehicle, racers, field } =
            KIND.deserialize::<v1::State<N>, State<Vec<Racer, N>, FieldState<N>>, D>(deserializer)?;
        let field = field.checked().map_err(D::Error::custom)?;
        let is_sound = racers.len() == field.members.len()
            && racers.iter().enumerate().all(|(index, racer)| check(index, racer).is_ok());
        if is_sound {
            Ok(Self { longest_vehicle, racers, field })
        } else {
            Err(D::Error::custom(StoredError::Corrupt))
        }
    }
}
