//! Saving, loading and hashing a race.

use heapless::Vec;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Race;
use super::racer::Racer;
use super::referee::Control;
use crate::Track;
use crate::stored::v1::race as v1;
use crate::stored::{self, Kind, StoredError, Version, take};

const KIND: Kind = Kind { name: "race", latest: Version::V2 };

/// The order is not stored: each racer knows its place.
#[derive(Serialize, Deserialize)]
struct State<C, R> {
    control: C,
    racers: R,
}

/// A race that has been read and not yet checked.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct RaceState<const N: usize>(State<Control, Vec<Racer, N>>);

impl<const N: usize> From<v1::State<N>> for RaceState<N> {
    fn from(old: v1::State<N>) -> Self {
        Self(State { control: old.control.into(), racers: old.racers.into_iter().map(Racer::from).collect() })
    }
}

impl<const N: usize> RaceState<N> {
    pub(crate) fn checked(self) -> Result<Race<N>, StoredError> {
        let State { control, racers } = self.0;
        let order = order_of(&control, racers.len(), racers.iter().map(|racer| Ok(racer.rank)))?;
        Ok(Race { control, racers, order })
    }
}

impl<const N: usize> Race<N> {
    /// What goes in the envelope.
    pub(crate) fn state(&self) -> impl Serialize {
        State { control: &self.control, racers: self.racers.as_slice() }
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

    /// Writes the race, with a format version and a checksum, and gives the part of `buffer` that it fills. The
    /// bytes are those that serde gives through postcard.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        KIND.save(&self.state(), buffer)
    }

    /// Becomes a saved race, rules and all. This works in place, with little stack.
    ///
    /// # Errors
    /// If the bytes are damaged or from a later release, the race was on another track, or it has more than `N`
    /// racers.
    pub fn load<S: AsRef<[u32]>>(&mut self, track: &Track<S>, bytes: &[u8]) -> Result<(), StoredError> {
        self.load_for(track.id(), bytes)
    }

    pub(crate) fn load_for(&mut self, track: u64, bytes: &[u8]) -> Result<(), StoredError> {
        let (version, encoded) = KIND.open(bytes)?;
        self.load_state(track, version, encoded)
    }

    /// The same, from the inside of an envelope.
    pub(crate) fn load_state(
        &mut self,
        track: u64,
        version: Version,
        mut encoded: &[u8],
    ) -> Result<(), StoredError> {
        let control = version.take::<v1::Control, Control>(&mut encoded)?;
        let count: usize = take(&mut encoded)?;
        let take_racer = |encoded: &mut &[u8]| version.take::<v1::Racer, Racer>(encoded);
        if control.track != track {
            return Err(StoredError::WrongTrack);
        }
        if count > N {
            return Err(StoredError::TooLarge);
        }
        // Twice through the racers: nothing changes until all of them are known to be sound.
        let mut unchecked = encoded;
        let order = order_of(
            &control,
            count,
            (0..count).map(|_| take_racer(&mut unchecked).map(|racer| racer.rank)),
        )?;
        if !unchecked.is_empty() {
            return Err(StoredError::Corrupt);
        }
        (self.control, self.order) = (control, order);
        self.racers.clear();
        self.racers.extend((0..count).filter_map(|_| take_racer(&mut encoded).ok()));
        Ok(())
    }
}

/// The racers by place, from their `ranks`. A checksum proves only that bytes are as they were written, so this
/// also checks what the step relies on.
fn order_of<const N: usize>(
    control: &Control,
    count: usize,
    ranks: impl Iterator<Item = Result<u8, StoredError>>,
) -> Result<Vec<u8, N>, StoredError> {
    let mut holders = [None; N];
    for (index, rank) in ranks.enumerate() {
        *holders.get_mut(usize::from(rank?)).ok_or(StoredError::Corrupt)? = Some(index as u8);
    }
    let order: Vec<u8, N> = holders.into_iter().map_while(|holder| holder).collect();
    let is_sound = order.len() == count
        && usize::from(control.settled) <= count
        && control.rules.validate().is_ok()
        && control.clock.is_valid(control.rules.tick_rate);
    if is_sound { Ok(order) } else { Err(StoredError::Corrupt) }
}

impl<const N: usize> Serialize for Race<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KIND.serialize(&self.state(), serializer)
    }
}

/// Verifies the version and the checksum. The track is checked by the first call that takes one.
impl<'de, const N: usize> Deserialize<'de> for Race<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let state = KIND.deserialize::<v1::State<N>, RaceState<N>, D>(deserializer)?;
        state.checked().map_err(D::Error::custom)
    }
}
