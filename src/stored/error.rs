//! Why a value could not be saved or loaded.

use core::fmt;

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
