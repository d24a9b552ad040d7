//! What users store, and the state hash. `docs/storage.md` describes the formats, and how to change them.
//!
//! | File | Job |
//! |---|---|
//! | `settings` | serde for the values that users keep by themselves, such as a `Handling` |
//! | `root` | saving, loading and serde for a race, a driver, a field, a sim and an experience |
//! | `parts` | what a root is made of: kept state that every release opens, and working state that may be dropped |
//! | `fingerprint` | tells whether working state has today's layout |
//! | `frozen` | the roots as versions 1 and 2 stored them |
//! | `envelope` | the version and the checksum round a line or a recording |

mod encoding;
mod envelope;
mod error;
mod fingerprint;
pub(crate) mod frozen;
mod parts;
pub(crate) mod root;
pub(crate) mod settings;
#[cfg(test)]
mod tests;

pub(crate) use encoding::{Fnv, take};
pub(crate) use envelope::{Kind, saved_size};
pub use error::StoredError;
pub(crate) use parts::{Kept, Reader, Writer, kept};
pub(crate) use root::Root;
