//! Postcard's bytes: reading them piece by piece, counting them and hashing them.

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StoredError;

/// Decodes one value from the front of `encoded`.
pub(crate) fn take<T: DeserializeOwned>(encoded: &mut &[u8]) -> Result<T, StoredError> {
    let (value, rest) = postcard::take_from_bytes(encoded).map_err(|_| StoredError::Corrupt)?;
    *encoded = rest;
    Ok(value)
}

/// Decodes a value that is all of `encoded`.
pub(crate) fn take_all<T: DeserializeOwned>(mut encoded: &[u8]) -> Result<T, StoredError> {
    let value = take(&mut encoded)?;
    if encoded.is_empty() { Ok(value) } else { Err(StoredError::Corrupt) }
}

/// A hash of a whole state that is the same on every target, and for either sign of a zero. The state must hold no
/// envelope, whose checksum would tell the two zeros apart.
pub(crate) fn hash(state: &impl Serialize) -> u64 {
    // Postcard hands over an `f32` in one piece, and no varint ends in 0x80.
    let mut hasher = Fnv::new();
    encode(state, &mut |piece| hasher.write(if piece == (-0.0f32).to_le_bytes() { &[0; 4] } else { piece }));
    hasher.finish()
}

/// Hands a state's bytes to `sink`, so that sizing, saving and hashing need no buffer.
pub(super) fn encode(state: &impl Serialize, sink: &mut dyn FnMut(&[u8])) {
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
}
