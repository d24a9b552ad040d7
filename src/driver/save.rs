//! Saving, loading and hashing a driver.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::kept::KeptDriver;
use super::state::DriverState;
use super::{Driver, Experience, Style};
use crate::handling::Handling;
use crate::stored::frozen::driver::{DriverV1, DriverV2};
use crate::stored::{Kept, Reader, Root, StoredError, Writer, root};

impl Driver {
    /// A hash of its whole state, which is the same on every target.
    pub fn hash(&self) -> u64 {
        root::hash(self)
    }

    /// Writes its whole state into `buffer`, and gives the part that it fills.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        root::save(self, buffer)
    }

    /// Becomes the driver that [`save`](Self::save) wrote. One from an earlier release has its handling, style,
    /// experience, line and order, and plans afresh.
    ///
    /// # Errors
    /// If the bytes are damaged, or of something else.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), StoredError> {
        root::load(self, None, bytes)
    }

    pub(crate) fn take_from(reader: &mut Reader<'_>) -> Result<Self, StoredError> {
        match reader.version {
            1 => Self::from_v1(&reader.take()?),
            2 => Self::from_v2(&reader.take()?),
            _ => {
                let (kept, experience) = (KeptDriver::read(reader)?, Experience::take_from(reader)?);
                Self::resume(&kept, experience, reader.take_working()?).checked()
            }
        }
    }

    /// A checksum proves only that bytes are as they were written.
    pub(super) fn checked(self) -> Result<Self, StoredError> {
        let is_sound = self.handling.validate().is_ok()
            && self.style.validate().is_ok()
            && self.order().is_none_or(|order| order.check().is_ok());
        if is_sound { Ok(self) } else { Err(StoredError::Corrupt) }
    }
}

impl Root for Driver {
    const KIND: &str = "driver";
    const FROZEN_VERSIONS: &[u8] = &[1, 2];

    fn blank() -> Self {
        Self { handling: Handling::sport(), style: Style::steady(), state: DriverState::new(0) }
    }

    fn write(&self, writer: &mut Writer<'_>) {
        self.kept().write(writer);
        self.experience().write(writer);
        writer.put_working(&self.state);
    }

    fn read(target: Option<&mut Self>, reader: &mut Reader<'_>) -> Result<(), StoredError> {
        let driver = Self::take_from(reader)?;
        if let Some(target) = target {
            *target = driver;
        }
        Ok(())
    }
}

impl Serialize for Driver {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        root::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Driver {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        root::deserialize::<Self, DriverV1, DriverV2, D>(deserializer)
    }
}
