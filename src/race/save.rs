//! Saving, loading and hashing a race.
//!
//! The fields of `Control`, `Racer` and all inside them are version 1 of a stored format. A change to them needs a
//! new version and a migration; `tests/fixtures` holds a race that has to keep opening.

use heapless::Vec;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Race;
use super::racer::Racer;
use super::referee::Control;
use crate::Track;
use crate::stored::{self, Kind, StoredError, take};

const KIND: Kind = Kind("race");

/// The order is not stored: each racer knows its place.
#[derive(Serialize, Deserialize)]
struct State<C, R> {
    control: C,
    racers: R,
}

impl<const N: usize> Race<N> {
    fn state(&self) -> State<&Control, &[Racer]> {
        State { control: &self.control, racers: &self.racers }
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
        let mut encoded = KIND.open(bytes)?;
        let (control, count): (Control, usize) = take(&mut encoded)?;
        if control.track != track.id() {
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
            (0..count).map(|_| take::<Racer>(&mut unchecked).map(|racer| racer.rank)),
        )?;
        if !unchecked.is_empty() {
            return Err(StoredError::Corrupt);
        }
        (self.control, self.order) = (control, order);
        self.racers.clear();
        self.racers.extend((0..count).filter_map(|_| take::<Racer>(&mut encoded).ok()));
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
        let State::<Control, Vec<Racer, N>> { control, racers } = KIND.deserialize(deserializer)?;
        let order = order_of(&control, racers.len(), racers.iter().map(|racer| Ok(racer.rank)));
        Ok(Self { control, racers, order: order.map_err(D::Error::custom)? })
    }
}
