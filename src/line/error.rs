//! Why a line could not be made.

use core::fmt;

use crate::handling::HandlingError;
use crate::stored::StoredError;

/// Why a line could not be built, optimised, calibrated or loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineError {
    /// The storage or the scratch memory is too small.
    #[non_exhaustive]
    StorageTooSmall {
        /// The words that it needs.
        needed: usize,
    },
    /// The vehicle's handling is out of range.
    Handling(HandlingError),
    /// The vehicle is so large or so small beside the road that no line of finite speeds comes of it.
    OutOfScale,
    /// The track is a course of beams, which has no road.
    NoRoad,
    /// The track has no route with this index.
    #[non_exhaustive]
    NoSuchRoute {
        /// The index asked for.
        route: usize,
    },
    /// The track has no branch with this index.
    #[non_exhaustive]
    NoSuchBranch {
        /// The index asked for.
        branch: usize,
    },
    /// A closed line needs three distinct points, and an open one needs two.
    TooFewPoints,
    /// A point's position, height, speed or radius is out of range.
    #[non_exhaustive]
    Point {
        /// Its index in the list.
        index: usize,
    },
    /// A surface's distances, factors or branch are out of range.
    #[non_exhaustive]
    Surface {
        /// Its index in the list.
        index: usize,
    },
    /// A setting is out of range.
    #[non_exhaustive]
    Setting {
        /// Its name.
        name: &'static str,
    },
    /// The track is not the one that the work began on.
    WrongTrack,
    /// The points do not lead through the track's gates: they are of another track, or in other units.
    #[non_exhaustive]
    Astray {
        /// How far along the road the first gate is that they miss, in whole units.
        distance: u32,
    },
    /// The points run against the track's direction.
    Backward,
    /// The track's surfaces have changed since the line was saved.
    Stale,
    /// The recording holds no whole lap.
    NoLap,
    /// The recorded path is more than twice as long as the road.
    Erratic,
    /// Stored bytes could not be read.
    Stored(StoredError),
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StorageTooSmall { needed } => write!(f, "the storage needs {needed} words"),
            Self::Handling(error) => error.fmt(f),
            Self::OutOfScale => {
                f.write_str("the vehicle is out of scale with the line: are both in the same units?")
            }
            Self::NoRoad => f.write_str("a course of beams has no road"),
            Self::NoSuchRoute { route } => write!(f, "the track has no route {route}"),
            Self::NoSuchBranch { branch } => write!(f, "the track has no branch {branch}"),
            Self::TooFewPoints => f.write_str("a line needs three distinct points, or two if it is open"),
            Self::Point { index } => {
                write!(f, "point {index} has a position, speed or radius that is out of range")
            }
            Self::Surface { index } => {
                write!(f, "surface {index} has a distance, a factor or a branch that is out of range")
            }
            Self::Setting { name } => write!(f, "the line's {name} is out of range"),
            Self::WrongTrack => f.write_str("this is not the track that the work began on"),
            Self::Astray { distance } => write!(
                f,
                "the line misses the gate at {distance} along the road: is it of this track, in its units?"
            ),
            Self::Backward => f.write_str("the line runs against the track's direction"),
            Self::Stale => {
                f.write_str("the track's surfaces have changed since the line was saved: build it again")
            }
            Self::NoLap => f.write_str("the recording holds no whole lap of this track"),
            Self::Erratic => {
                f.write_str("the recorded path is too erratic to copy: is it of this track, in its units?")
            }
            Self::Stored(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for LineError {}

impl From<HandlingError> for LineError {
    fn from(error: HandlingError) -> Self {
        Self::Handling(error)
    }
}

impl From<StoredError> for LineError {
    fn from(error: StoredError) -> Self {
        Self::Stored(error)
    }
}
