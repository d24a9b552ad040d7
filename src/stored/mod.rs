//! The envelope round everything that users store, and the state hash.
//!
//! In postcard, an envelope is one byte of version, the state, and four bytes of checksum. The checksum is of the
//! state's postcard encoding in every format, and is salted with the kind of root, so that one kind never loads as
//! another. Stored state holds no NaN, infinity or `f64`: JSON does not bring them back bit for bit.

mod decoder;

use core::fmt;

pub(crate) use decoder::take;
use postcard::ser_flavors::Flavor;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Why a value could not be saved or loaded. Whatever it was being loaded into is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StoredError {
    /// The buffer is too small to save into.
    #[non_exhaustive]
    BufferTooSmall {
        /// Bytes that saving takes.
        needed: usize,
    },
    /// The bytes are in a format that this release does not know.
    UnknownVersion,
    /// The bytes are damaged, cut short, or of another kind of value.
    Corrupt,
    /// The value belongs to another track.
    WrongTrack,
    /// The value holds more than the type that it is loaded into has room for.
    TooLarge,
}

impl fmt::Display for StoredError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BufferTooSmall { needed } => write!(f, "saving takes a buffer of {needed} bytes"),
            Self::UnknownVersion => f.write_str("the stored format is unknown: is it from a later release?"),
            Self::Corrupt => f.write_str("the stored data is damaged, cut short or of another kind"),
            Self::WrongTrack => f.write_str("the stored data belongs to another track"),
            Self::TooLarge => f.write_str("the stored data holds more than there is room for"),
        }
    }
}

impl core::error::Error for StoredError {}

#[derive(Serialize, Deserialize)]
enum Stored<T> {
    V1 { state: T, checksum: [u8; 4] },
}

/// How postcard writes the variant, and the bytes that it and the checksum take.
const V1: u8 = 0;
const ENVELOPE_SIZE: usize = 5;

/// A kind of stored root. Its name salts the checksum, and so never changes.
#[derive(Clone, Copy)]
pub(crate) struct Kind(pub &'static str);

impl Kind {
    fn salted(self) -> Fnv {
        let mut hasher = Fnv::new();
        hasher.write(self.0.as_bytes());
        hasher
    }

    fn checksum(self, state: &impl Serialize) -> [u8; 4] {
        let mut hasher = self.salted();
        encode(state, &mut |piece| hasher.write(piece));
        (hasher.0 as u32).to_le_bytes()
    }

    fn checksum_of_encoded(self, encoded: &[u8]) -> [u8; 4] {
        let mut hasher = self.salted();
        hasher.write(encoded);
        (hasher.0 as u32).to_le_bytes()
    }

    fn seal<T: Serialize>(self, state: &T) -> Stored<&T> {
        Stored::V1 { state, checksum: self.checksum(state) }
    }

    /// For a root's `Serialize`.
    pub fn serialize<S: Serializer>(self, state: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
        self.seal(state).serialize(serializer)
    }

    /// For a root's `Deserialize`.
    pub fn deserialize<'de, T, D>(self, deserializer: D) -> Result<T, D::Error>
    where
        T: Serialize + Deserialize<'de>,
        D: Deserializer<'de>,
    {
        let Stored::<T>::V1 { state, checksum } = Stored::deserialize(deserializer)?;
        if checksum == self.checksum(&state) {
            Ok(state)
        } else {
            Err(D::Error::custom(StoredError::Corrupt))
        }
    }

    /// Writes the same bytes as `serialize` does through postcard, and gives the part of the buffer that they fill.
    pub fn save<'a>(self, state: &impl Serialize, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        let needed = saved_size(state);
        let bytes = buffer.get_mut(..needed).ok_or(StoredError::BufferTooSmall { needed })?;
        let mut free = bytes.iter_mut();
        let mut write = |piece: &[u8]| piece.iter().zip(&mut free).for_each(|(&byte, slot)| *slot = byte);
        write(&[V1]);
        encode(state, &mut write);
        if let Some(([_version, encoded @ ..], checksum)) = bytes.split_last_chunk_mut() {
            *checksum = self.checksum_of_encoded(encoded);
        }
        Ok(bytes)
    }

    /// Verifies saved bytes and gives the state's encoding, for a large root to decode piece by piece.
    pub fn open(self, bytes: &[u8]) -> Result<&[u8], StoredError> {
        let (version, rest) = bytes.split_first().ok_or(StoredError::Corrupt)?;
        if *version != V1 {
            return Err(StoredError::UnknownVersion);
        }
        let (encoded, checksum) = rest.split_last_chunk().ok_or(StoredError::Corrupt)?;
        if self.checksum_of_encoded(encoded) == *checksum { Ok(encoded) } else { Err(StoredError::Corrupt) }
    }

    pub fn load<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, StoredError> {
        let mut encoded = self.open(bytes)?;
        let state = take(&mut encoded)?;
        if encoded.is_empty() { Ok(state) } else { Err(StoredError::Corrupt) }
    }
}

/// Bytes that `Kind::save` writes.
pub(crate) fn saved_size(state: &impl Serialize) -> usize {
    let mut size = ENVELOPE_SIZE;
    encode(state, &mut |piece| size += piece.len());
    size
}

/// A hash of a whole state that is the same on every target, and for either sign of a zero.
pub(crate) fn hash(state: &impl Serialize) -> u64 {
    // Postcard hands over an `f32` in one piece, and no varint ends in 0x80.
    let mut hasher = Fnv::new();
    encode(state, &mut |piece| hasher.write(if piece == (-0.0f32).to_le_bytes() { &[0; 4] } else { piece }));
    hasher.0
}

/// Sizing, saving and hashing all go through this, so that each type's serializer is compiled only once.
fn encode(state: &impl Serialize, sink: &mut dyn FnMut(&[u8])) {
    // Only a sequence of unknown length fails to encode, and no state has one.
    postcard::serialize_with_flavor(state, Pieces(sink)).ok();
}

struct Pieces<'a>(&'a mut dyn FnMut(&[u8]));

impl Flavor for Pieces<'_> {
    type Output = ();

    #[inline(never)] // there is a call for every field
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0(bytes);
        Ok(())
    }

    #[inline(never)]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

/// FNV-1a, 64 bits. Each step is a bijection of the low 32 bits too, so no change to one byte goes unseen.
pub(crate) struct Fnv(u64);

impl Fnv {
    pub const fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    pub const fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KIND: Kind = Kind("test");
    const STATE: (u32, f32) = (300, 1.5);

    #[test]
    fn fnv_gives_the_published_value() {
        let mut hasher = Fnv::new();
        hasher.write(b"foobar");
        assert_eq!(hasher.finish(), 0x8594_4171_f739_67e8);
    }

    #[test]
    fn the_sign_of_a_zero_does_not_reach_the_hash() {
        assert_eq!(hash(&(1u8, -0.0f32)), hash(&(1u8, 0.0f32)));
        assert_ne!(hash(&(1u8, -1.0f32)), hash(&(1u8, 1.0f32)));
    }

    #[test]
    fn what_is_saved_loads_as_its_own_kind_only() {
        let mut buffer = [0; 32];
        let bytes = KIND.save(&STATE, &mut buffer).unwrap();
        assert_eq!(KIND.load(bytes), Ok(STATE));
        assert_eq!(Kind("other").load::<(u32, f32)>(bytes), Err(StoredError::Corrupt));
        bytes[0] = 1;
        assert_eq!(KIND.load::<(u32, f32)>(bytes), Err(StoredError::UnknownVersion));
    }

    #[test]
    fn a_small_buffer_is_left_alone() {
        let mut buffer = [7; 10];
        assert_eq!(KIND.save(&STATE, &mut buffer), Err(StoredError::BufferTooSmall { needed: 11 }));
        assert_eq!(buffer, [7; 10]);
    }
}
