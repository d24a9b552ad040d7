//! The parts that a root is stored in.
//!
//! *Kept state* is what a user set or can see. Its form is frozen, and every later release opens it. *Working state* is
//! the rest, as serde writes the live types. It is stored under its fingerprint, and dropped where that differs.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StoredError;
use super::encoding::{encode, measure, pull};
use super::fingerprint::fingerprint;

/// A struct of kept state, which `kept!` makes.
pub(crate) trait Kept: Sized {
    fn write(&self, writer: &mut Writer<'_>);
    fn read(reader: &mut Reader<'_>) -> Result<Self, StoredError>;
}

/// Defines a struct of kept state, from the rows that each version of the roots added. A released row never changes.
///
/// A row's type is a plain one, a frozen one, or a public one whose serde lasts. Where the row is absent it takes its
/// type's default, or the `= value` that ends it.
macro_rules! kept {
    (
        $(#[$doc:meta])* struct $name:ident;
        $(version $version:literal { $($(#[$row_doc:meta])* $row:ident: $type:ty $(= $absent:expr)?),* $(,)? })*
    ) => {
        $(#[$doc])*
        pub(crate) struct $name {
            $($($(#[$row_doc])* pub $row: $type,)*)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($($row: $crate::stored::settings::first_of!($($absent,)? Default::default()),)*)* }
            }
        }

        impl $crate::stored::Kept for $name {
            fn write(&self, writer: &mut $crate::stored::Writer<'_>) {
                $(const { assert!($version <= $crate::stored::root::VERSION, "raise `root::VERSION` first") };)*
                $($(writer.put(&self.$row);)*)*
            }

            fn read(reader: &mut $crate::stored::Reader<'_>) -> Result<Self, $crate::stored::StoredError> {
                let mut kept = Self::default();
                $(if reader.version >= $version {
                    $(kept.$row = reader.take()?;)*
                })*
                Ok(kept)
            }
        }
    };
}

pub(crate) use kept;

/// Takes a root's parts, to save, measure or hash them.
pub(crate) struct Writer<'a> {
    pub(super) sink: &'a mut dyn FnMut(&[u8]),
    /// A hash is never read back, and so needs no fingerprints.
    pub(super) is_for_hash: bool,
}

impl Writer<'_> {
    #[inline(never)]
    pub fn put(&mut self, value: &impl Serialize) {
        encode(value, self.sink);
    }

    /// Its fingerprint and its size come first, so that a release that cannot read it can pass over it.
    pub fn put_working(&mut self, state: &impl Serialize) {
        if !self.is_for_hash {
            (self.sink)(&fingerprint(state));
            self.put(&measure(|sink| encode(state, sink)));
        }
        self.put(state);
    }
}

/// Gives a root's parts back.
pub(crate) struct Reader<'a> {
    pub(super) source: &'a mut dyn FnMut() -> Option<u8>,
    /// The id of the track that the root has to belong to, if the caller has one.
    pub(super) track: Option<u64>,
    /// In which the root was stored.
    pub version: u8,
}

impl Reader<'_> {
    #[inline(never)]
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T, StoredError> {
        pull(self.source)
    }

    /// How many racers follow, of which there is room for `capacity`.
    pub fn take_count(&mut self, capacity: usize) -> Result<usize, StoredError> {
        Some(self.take()?).filter(|&count| count <= capacity).ok_or(StoredError::TooLarge)
    }

    /// None if it was stored with another layout than `T` has.
    pub fn take_working<T: Serialize + DeserializeOwned>(&mut self) -> Result<Option<T>, StoredError> {
        let (stored_under, mut left): ([u8; 4], usize) = (self.take()?, self.take()?);
        let state = pull::<T>(&mut || {
            left = left.checked_sub(1)?;
            (self.source)()
        });
        (0..left).try_for_each(|_| self.take::<u8>().map(drop))?;
        Ok(state.ok().filter(|state| left == 0 && fingerprint(state) == stored_under))
    }

    pub fn check_track(&self, id: u64) -> Result<(), StoredError> {
        if self.track.is_none_or(|track| track == id) { Ok(()) } else { Err(StoredError::WrongTrack) }
    }
}
