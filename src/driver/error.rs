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
    /// A field of an order is out of range.
    #[non_exhaustive]
    Order {
        /// Its name.
        field: &'static str,
    },
    /// None of the driver's lines takes the branch that it was ordered down.
    #[non_exhaustive]
    NoLineThrough {
        /// The index of the branch.
        branch: usize,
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
            Self::Order { field } => write!(f, "the order's {field} is out of range"),
            Self::NoLineThrough { branch } => write!(f, "none of the driver's lines takes branch {branch}"),
        }
    }
}

impl core::error::Error for DriverError {}
