//! The version and the checksum round a stored root.
//!
//! In postcard, an envelope is one byte of version, the state, and four bytes of checksum. The checksum is of the
//! state's postcard encoding in every format, and is salted with the kind of root, so that one kind never loads as
//! another.

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::StoredError;
use super::encoding::{Fnv, encode, take};

/// Bytes of version and checksum.
const ENVELOPE_SIZE: usize = 5;

/// As postcard writes the variants of `Stored`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Version {
    V1,
    V2,
}

impl Version {
    /// Decodes one value that was stored in this version, and gives it in its latest form.
    pub fn take<V1, V2>(self, encoded: &mut &[u8]) -> Result<V2, StoredError>
    where
        V1: DeserializeOwned + Into<V2>,
        V2: DeserializeOwned,
    {
        match self {
            Self::V1 => take::<V1>(encoded).map(Into::into),
            Self::V2 => take(encoded),
        }
    }
}

#[derive(Serialize, Deserialize)]
enum Stored<V1, V2> {
    V1 { state: V1, checksum: [u8; 4] },
    V2 { state: V2, checksum: [u8; 4] },
}

/// A kind of stored root.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    /// It salts the checksum, and so never changes.
    pub name: &'static str,
    /// The one that is written.
    pub latest: Version,
}

impl Kind {
    fn salted(self) -> Fnv {
        let mut hasher = Fnv::new();
        hasher.write(self.name.as_bytes());
        hasher
    }

    fn checksum(self, state: &impl Serialize) -> [u8; 4] {
        let mut hasher = self.salted();
        encode(state, &mut |piece| hasher.write(piece));
        (hasher.finish() as u32).to_le_bytes()
    }

    fn checksum_of_encoded(self, encoded: &[u8]) -> [u8; 4] {
        let mut hasher = self.salted();
        hasher.write(encoded);
        (hasher.finish() as u32).to_le_bytes()
    }

    /// For a root's `Serialize`.
    pub fn serialize<S: Serializer>(self, state: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
        let checksum = self.checksum(state);
        let stored = match self.latest {
            Version::V1 => Stored::V1 { state, checksum },
            Version::V2 => Stored::V2 { state, checksum },
        };
        stored.serialize(serializer)
    }

    /// For a root's `Deserialize`. The checksum is verified on the form that was stored, and that is then converted.
    pub fn deserialize<'de, V1, V2, D>(self, deserializer: D) -> Result<V2, D::Error>
    where
        V1: Serialize + Deserialize<'de> + Into<V2>,
        V2: Serialize + Deserialize<'de>,
        D: Deserializer<'de>,
    {
        match Stored::<V1, V2>::deserialize(deserializer)? {
            Stored::V2 { .. } if self.latest < Version::V2 => {
                Err(D::Error::custom(StoredError::UnknownVersion))
            }
            Stored::V1 { state, checksum } if checksum == self.checksum(&state) => Ok(state.into()),
            Stored::V2 { state, checksum } if checksum == self.checksum(&state) => Ok(state),
            _ => Err(D::Error::custom(StoredError::Corrupt)),
        }
    }

    /// Writes the same bytes as `serialize` does through postcard, and gives the part of the buffer that they fill.
    pub fn save<'a>(self, state: &impl Serialize, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        let needed = saved_size(state);
        let bytes = buffer.get_mut(..needed).ok_or(StoredError::BufferTooSmall { needed })?;
        let mut free = bytes.iter_mut();
        let mut write = |piece: &[u8]| piece.iter().zip(&mut free).for_each(|(&byte, slot)| *slot = byte);
        write(&[self.latest as u8]);
        encode(state, &mut write);
        if let Some(([_version, encoded @ ..], checksum)) = bytes.split_last_chunk_mut() {
            *checksum = self.checksum_of_encoded(encoded);
        }
        Ok(bytes)
    }

    /// Verifies saved bytes, and gives their version and the state's encoding.
    pub fn open(self, bytes: &[u8]) -> Result<(Version, &[u8]), StoredError> {
        let (&version, rest) = bytes.split_first().ok_or(StoredError::Corrupt)?;
        let (encoded, checksum) = rest.split_last_chunk().ok_or(StoredError::Corrupt)?;
        let version = [Version::V1, Version::V2].into_iter().find(|&known| known as u8 == version);
        match (version, self.checksum_of_encoded(encoded) == *checksum) {
            (Some(version), true) if version <= self.latest => Ok((version, encoded)),
            (Some(_), false) => Err(StoredError::Corrupt),
            _ => Err(StoredError::UnknownVersion),
        }
    }
}

/// Bytes that `Kind::save` writes.
pub(crate) fn saved_size(state: &impl Serialize) -> usize {
    let mut size = ENVELOPE_SIZE;
    encode(state, &mut |piece| size += piece.len());
    size
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stored::take_all;

    const KIND: Kind = Kind { name: "test", latest: Version::V1 };
    const STATE: (u32, f32) = (300, 1.5);

    #[test]
    fn what_is_saved_opens_as_its_own_kind_only() {
        let mut buffer = [0; 32];
        let bytes = KIND.save(&STATE, &mut buffer).unwrap();
        assert_eq!(KIND.open(bytes).and_then(|(_, encoded)| take_all(encoded)), Ok(STATE));
        assert_eq!(Kind { name: "other", ..KIND }.open(bytes), Err(StoredError::Corrupt));
    }

    #[test]
    fn a_kind_opens_its_earlier_versions_and_no_later_one() {
        let (later, mut buffer) = (Kind { latest: Version::V2, ..KIND }, [0; 32]);
        assert_eq!(later.open(KIND.save(&STATE, &mut buffer).unwrap()).unwrap().0, Version::V1);
        assert_eq!(KIND.open(later.save(&STATE, &mut buffer).unwrap()), Err(StoredError::UnknownVersion));
    }

    #[test]
    fn a_small_buffer_is_left_alone() {
        let mut buffer = [7; 10];
        assert_eq!(KIND.save(&STATE, &mut buffer), Err(StoredError::BufferTooSmall { needed: 11 }));
        assert_eq!(buffer, [7; 10]);
    }
}
