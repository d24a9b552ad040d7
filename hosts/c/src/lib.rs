//! chicane for C. cbindgen makes `include/chicane.h` from this source, comments and all.
//!
//! A pointer to one value is an `Option` of a reference or a box, so `unsafe` is needed only for lists. The rules
//! that callers must keep are at the top of the header, and hold for every function.
#![expect(clippy::missing_safety_doc, reason = "the header states the contract once")]

pub mod border;
pub mod result;

pub mod handling;
pub mod motion;
pub mod standing;
pub mod track;

pub mod check;
pub mod driver;
pub mod field;
pub mod finder;
pub mod keyboard;
pub mod line;
pub mod race;
pub mod shakedown;
pub mod sim;
pub mod vehicle;
