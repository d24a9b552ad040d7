//! What a vehicle can do, how it is moving, and its controls.

mod curve;
mod envelope;
mod level;
mod limits;
mod motion;
mod response;
mod validate;

pub use curve::Curve;
pub(crate) use envelope::{Envelope, LEAST_LOAD, LOCK_USED, Relief};
pub(crate) use level::is_on_level;
pub use limits::Handling;
pub use motion::{Controls, Motion};
pub(crate) use response::Response;
pub use validate::HandlingError;
