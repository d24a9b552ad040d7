//! The reference vehicles, and the measuring of any vehicle.

mod reference;
mod shakedown;
