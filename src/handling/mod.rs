//! What a vehicle can do, how it is moving, and its controls.

mod envelope;
mod level;
mod limits;
mod motion;

pub(crate) use envelope::Envelope;
pub(crate) use level::is_on_level;
pub use limits::{Handling, HandlingError};
pub use motion::{Controls, Motion};
