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

/// The same from a source that gives one byte at a time.
pub(super) fn pull<T: DeserializeOwned>(source: &mut dyn FnMut() -> Option<u8>) -> Result<T, StoredError> {
    let mut deserializer = postcard::Deserializer::from_flavor(Stream { source, scratch: [0; _] });
    T::deserialize(&mut deserializer).map_err(|_| StoredError::Corrupt)
}

struct Stream<'a> {
    source: &'a mut dyn FnMut() -> Option<u8>,
    /// Room for a float.
    scratch: [u8; 8],
}

impl<'a> postcard::de_flavors::Flavor<'a> for Stream<'a> {
    type Remainder = ();
    type Source = ();

    #[inline(never)]
    fn pop(&mut self) -> postcard::Result<u8> {
        (self.source)().ok_or(postcard::Error::DeserializeUnexpectedEnd)
    }

    fn try_take_n(&mut self, _: usize) -> postcard::Result<&'a [u8]> {
        Err(postcard::Error::WontImplement)
    }

    #[inline(never)]
    fn try_take_n_temp<'b>(&'b mut self, count: usize) -> postcard::Result<&'b [u8]>
    where
        'a: 'b,
    {
        let bytes = self.scratch.get_mut(..count).ok_or(postcard::Error::WontImplement)?;
        for byte in bytes.iter_mut() {
            *byte = (self.source)().ok_or(postcard::Error::DeserializeUnexpectedEnd)?;
        }
        Ok(bytes)
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

/// Hands a state's bytes to `sink`, so that sizing, saving and hashing need no buffer.
pub(super) fn encode(state: &impl Serialize, sink: &mut dyn FnMut(&[u8])) {
    // Only a sequence of unknown length fails to encode, and no state has one.
    postcard::serialize_with_flavor(state, Pieces(sink)).ok();
}

/// How many bytes `write` hands to its sink.
pub(super) fn measure(write: impl FnOnce(&mut dyn FnMut(&[u8]))) -> usize {
    let mut size = 0;
    write(&mut |piece| size += piece.len());
    size
}

/// Fills the start of `buffer` with the `needed` bytes that `write` hands to its sink.
pub(super) fn fill(
    buffer: &mut [u8],
    needed: usize,
    write: impl FnOnce(&mut dyn FnMut(&[u8])),
) -> Result<&mut [u8], StoredError> {
    let bytes = buffer.get_mut(..needed).ok_or(StoredError::BufferTooSmall { needed })?;
    let mut free = bytes.iter_mut();
    write(&mut |piece| piece.iter().zip(&mut free).for_each(|(&byte, slot)| *slot = byte));
    Ok(bytes)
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

    /// For the checksum of a kind of value, so that one kind never loads as another.
    pub fn salted(kind: &str) -> Self {
        let mut hasher = Self::new();
        hasher.write(kind.as_bytes());
        hasher
    }

    pub fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    pub const fn finish(&self) -> u64 {
        self.0
    }

    pub const fn checksum(&self) -> [u8; 4] {
        (self.0 as u32).to_le_bytes()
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
}
