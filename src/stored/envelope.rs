//! The version and the checksum round a line or a recording.
//!
//! An envelope is one byte of version less 1, the state in postcard, and four bytes of checksum.

use serde::Serialize;

use super::StoredError;
use super::encoding::{Fnv, encode, fill, measure};

/// Bytes of version and checksum.
const ENVELOPE_SIZE: usize = 5;

/// A kind of stored value.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    /// It salts the checksum, and so never changes.
    pub name: &'static str,
    /// The version that is written, from 1.
    pub latest: u8,
}

impl Kind {
    /// Gives the part of the buffer that it fills.
    pub fn save<'a>(self, state: &impl Serialize, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        fill(buffer, saved_size(state), |sink| {
            let mut hasher = Fnv::salted(self.name);
            sink(&[self.latest - 1]);
            encode(state, &mut |piece| {
                hasher.write(piece);
                sink(piece);
            });
            sink(&hasher.checksum());
        })
    }

    /// Verifies saved bytes, and gives their version and the state's encoding.
    pub fn open(self, bytes: &[u8]) -> Result<(u8, &[u8]), StoredError> {
        let (&earlier_versions, rest) = bytes.split_first().ok_or(StoredError::Corrupt)?;
        let (encoded, checksum) = rest.split_last_chunk().ok_or(StoredError::Corrupt)?;
        let mut hasher = Fnv::salted(self.name);
        hasher.write(encoded);
        match () {
            () if earlier_versions >= self.latest => Err(StoredError::UnknownVersion),
            () if hasher.checksum() != *checksum => Err(StoredError::Corrupt),
            () => Ok((earlier_versions + 1, encoded)),
        }
    }
}

/// Bytes that `Kind::save` writes.
pub(crate) fn saved_size(state: &impl Serialize) -> usize {
    ENVELOPE_SIZE + measure(|sink| encode(state, sink))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stored::take;

    const KIND: Kind = Kind { name: "test", latest: 1 };
    const STATE: (u32, f32) = (300, 1.5);

    #[test]
    fn what_is_saved_opens_as_its_own_kind_only() {
        let mut buffer = [0; 32];
        let bytes = KIND.save(&STATE, &mut buffer).unwrap();
        assert_eq!(KIND.open(bytes).and_then(|(_, mut encoded)| take(&mut encoded)), Ok(STATE));
        assert_eq!(Kind { name: "other", ..KIND }.open(bytes), Err(StoredError::Corrupt));
    }

    #[test]
    fn a_kind_opens_its_earlier_versions_and_no_later_one() {
        let (later, mut buffer) = (Kind { latest: 5, ..KIND }, [0; 32]);
        assert_eq!(later.open(KIND.save(&STATE, &mut buffer).unwrap()).unwrap().0, 1);
        assert_eq!(later.open(later.save(&STATE, &mut buffer).unwrap()).unwrap().0, 5);
        assert_eq!(KIND.open(later.save(&STATE, &mut buffer).unwrap()), Err(StoredError::UnknownVersion));
    }

    #[test]
    fn a_small_buffer_is_left_alone() {
        let mut buffer = [7; 10];
        assert_eq!(KIND.save(&STATE, &mut buffer), Err(StoredError::BufferTooSmall { needed: 11 }));
        assert_eq!(buffer, [7; 10]);
    }
}
