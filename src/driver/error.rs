//! Why a driver's settings were refused.

use core::fmt;

use crate::handling::HandlingError;

/// Why a driver's settings were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DriverError {
    /// A field of the handling is out of range.
    Handling(HandlingError),
    /// A setting of the style is out of range.
    #[non_exhaustive]
    Style {
        /// Its name.
        setting: &'static str,
        /// What it has to be, in words.
        range: &'static str,
    },
}

impl From<HandlingError> for DriverError {
    fn from(error: HandlingError) -> Self {
        Self::Handling(error)
    }
}

impl fmt::Display for DriverError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Handling(error) => error.fmt(f),
            Self::Style { setting, range } => write!(f, "the driver's {setting} must be {range}"),
        }
    }
}

impl core::error::Error for DriverError {}
