//! Saving, loading and hashing a sim.

use heapless::Vec;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Sim;
use super::racer::Racer;
use super::step::Setting;
use crate::finder::NeighbourFinder;
use crate::race::RaceState;
use crate::stored::v1::sim as v1;
use crate::stored::{self, Kind, StoredError, Version, take};
use crate::track::Track;

const KIND: Kind = Kind { name: "sim", latest: Version::V2 };

/// The finder is not stored: each racer knows its distance. The race is last, so that it loads from the rest.
/// Neither it nor a driver has an envelope of its own, so a new version of either is a new version of the sim.
#[derive(Serialize, Deserialize)]
struct State<Racers, Referee> {
    setting: Setting,
    racers: Racers,
    race: Referee,
}

impl<const N: usize> From<v1::State<N>> for State<Vec<Racer, N>, RaceState<N>> {
    fn from(old: v1::State<N>) -> Self {
        let racers = old.racers.into_iter().map(Racer::from).collect();
        Self { setting: old.setting.into(), racers, race: old.race.into_state().into() }
    }
}

impl<const N: usize> Sim<N> {
    fn state(&self) -> State<&[Racer], impl Serialize> {
        State { setting: self.setting, racers: &self.racers, race: self.race.state() }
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
        let (version, mut encoded) = KIND.open(bytes)?;
        let setting = version.take::<v1::Setting, Setting>(&mut encoded)?;
        let count: usize = take(&mut encoded)?;
        let take_racer = |encoded: &mut &[u8]| version.take::<v1::Racer, Racer>(encoded);
        if count > N {
            return Err(StoredError::TooLarge);
        }
        // Twice through the racers: nothing changes until all of them are known to be sound.
        let mut rest = encoded;
        (0..count).try_for_each(|index| check(index, &take_racer(&mut rest)?))?;
        match version {
            Version::V1 => self.race.load_for(track.id(), rest)?,
            Version::V2 => self.race.load_state(track.id(), version, rest)?,
        }

        self.setting = setting;
        self.racers.clear();
        self.racers.extend((0..count).filter_map(|_| take_racer(&mut encoded).ok()));
        self.finder = finder_of(&setting, &self.racers);
        self.lines_needed = lines_needed(&self.racers);
        Ok(())
    }
}

/// A checksum proves only that bytes are as they were written. The step relies on ids being indices.
fn check(index: usize, racer: &Racer) -> Result<(), StoredError> {
    if racer.id.index() == index && racer.driver.is_sound() { Ok(()) } else { Err(StoredError::Corrupt) }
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
        let State { setting, racers, race } =
            KIND.deserialize::<v1::State<N>, State<Vec<Racer, N>, RaceState<N>>, D>(deserializer)?;
        let race = race.checked().map_err(D::Error::custom)?;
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
