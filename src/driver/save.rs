//! Saving, loading and hashing a driver.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::state::DriverState;
use super::{Driver, Style};
use crate::handling::Handling;
use crate::stored::v1::driver as v1;
use crate::stored::{self, Kind, StoredError, Version, take_all};

const KIND: Kind = Kind { name: "driver", latest: Version::V2 };

/// What goes in the envelope.
#[derive(Serialize, Deserialize)]
struct State {
    handling: Handling,
    style: Style,
    state: DriverState,
}

impl From<&Driver> for State {
    fn from(&Driver { handling, style, state }: &Driver) -> Self {
        Self { handling, style, state }
    }
}

impl From<v1::State> for State {
    fn from(old: v1::State) -> Self {
        (&Driver::from(old)).into()
    }
}

impl State {
    fn unchecked(self) -> Driver {
        Driver { handling: self.handling, style: self.style, state: self.state }
    }

    fn checked(self) -> Result<Driver, StoredError> {
        Some(self.unchecked()).filter(Driver::is_sound).ok_or(StoredError::Corrupt)
    }
}

impl Driver {
    /// A hash of its whole state, which is the same on every target.
    pub fn hash(&self) -> u64 {
        stored::hash(&State::from(self))
    }

    /// Writes its whole state into `buffer`, and gives the part that it fills.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        KIND.save(&State::from(self), buffer)
    }

    /// Becomes the driver that [`save`](Self::save) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the bytes are damaged, or of something else.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), StoredError> {
        let state: State = match KIND.open(bytes)? {
            (Version::V1, encoded) => take_all::<v1::State>(encoded)?.into(),
            (Version::V2, encoded) => take_all(encoded)?,
        };
        *self = state.checked()?;
        Ok(())
    }

    /// A checksum proves only that bytes are as they were written.
    pub(crate) fn is_sound(&self) -> bool {
        self.handling.validate().is_ok() && self.style.validate().is_ok()
    }
}

impl Serialize for Driver {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KIND.serialize(&State::from(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Driver {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        KIND.deserialize::<v1::State, State, D>(deserializer)?.checked().map_err(D::Error::custom)
    }
}

/// Serde for a driver inside another root, which then has to ask whether it is sound.
pub(crate) mod without_envelope {
    use super::{Deserialize, Deserializer, Driver, Serialize, Serializer, State};

    pub fn serialize<S: Serializer>(driver: &Driver, serializer: S) -> Result<S::Ok, S::Error> {
        State::from(driver).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Driver, D::Error> {
        State::deserialize(deserializer).map(State::unchecked)
    }
}
