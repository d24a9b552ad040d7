//! What users store, and the state hash.
//!
//! Each kind of root (race, driver, sim, experience, line, recording) goes in an `envelope` with a version of its own.
//! The latest version is the live state as serde writes it. Earlier ones are frozen in `v1`, and the `migration` file of
//! each root converts them. Settings that users keep by themselves are read by the rule in `settings`.
//!
//! Stored state holds no NaN, infinity or `f64`: JSON does not bring them back bit for bit.

mod encoding;
mod envelope;
mod error;
pub(crate) mod settings;
pub(crate) mod v1;

pub(crate) use encoding::{Fnv, hash, take, take_all};
pub(crate) use envelope::{Kind, Version, saved_size};
pub use error::StoredError;
