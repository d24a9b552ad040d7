//! Saving, loading and hashing a sim.
//!
//! The fields of `Setting`, `Racer` and all inside them are version 1 of a stored format. A change to them needs a
//! new version and a migration; `tests/fixtures` holds a sim that has to keep opening.

use heapless::Vec;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Sim;
use super::racer::Racer;
use super::step::Setting;
use crate::finder::NeighbourFinder;
use crate::race::Race;
use crate::stored::{self, Kind, StoredError, take};
use crate::track::Track;

const KIND: Kind = Kind("sim");

/// The finder is not stored: each racer knows its distance. The race is last, so that it loads from the rest.
#[derive(Serialize, Deserialize)]
struct State<Racers, Referee> {
    setting: Setting,
    racers: Racers,
    race: Referee,
}

impl<const N: usize> Sim<N> {
    fn state(&self) -> State<&[Racer], &Race<N>> {
        State { setting: self.setting, racers: &self.racers, race: &self.race }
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
        let mut encoded = KIND.open(bytes)?;
        let (setting, count): (Setting, usize) = take(&mut encoded)?;
        if count > N {
            return Err(StoredError::TooLarge);
        }
        // Twice through the racers: nothing changes until all of them are known to be sound.
        let mut rest = encoded;
        (0..count).try_for_each(|index| check(index, &take(&mut rest)?))?;
        self.race.load(track, rest)?;

        self.setting = setting;
        self.racers.clear();
        self.racers.extend((0..count).filter_map(|_| take::<Racer>(&mut encoded).ok()));
        self.finder = finder_of(&setting, &self.racers);
        self.lines_needed = lines_needed(&self.racers);
        Ok(())
    }
}

/// A checksum proves only that bytes are as they were written. The step relies on ids being indices.
fn check(index: usize, racer: &Racer) -> Result<(), StoredError> {
    if racer.id.index() == index { Ok(()) } else { Err(StoredError::Corrupt) }
}

fn lines_needed(racers: &[Racer]) -> usize {
    racers.iter().map(Racer::lines_needed).max().unwrap_or(0)
}

fn finder_of<const N: usize>(setting: &Setting, racers: &[Racer]) -> NeighbourFinder<N> {
    let mut finder = NeighbourFinder::for_lap(setting.lap);
    for racer in racers.iter().filter(|racer| !racer.is_parked) {
        finder.update(racer.id, racer.footing.distance).ok();
    }
    finder
}

impl<const N: usize> Serialize for Sim<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KIND.serialize(&self.state(), serializer)
    }
}

/// Verifies the version and the checksum. The track is checked by the first call that takes one.
impl<'de, const N: usize> Deserialize<'de> for Sim<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let State::<Vec<Racer, N>, Race<N>> { setting, racers, race } = KIND.deserialize(deserializer)?;
        racers
            .iter()
            .enumerate()
            .try_for_each(|(index, racer)| check(index, racer))
            .map_err(D::Error::custom)?;
        Ok(Self {
            finder: finder_of(&setting, &racers),
            lines_needed: lines_needed(&racers),
            setting,
            racers,
            race,
        })
    }
}
