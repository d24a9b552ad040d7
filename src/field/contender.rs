//! Who enters a field.

use core::ops::Range;

use crate::driver::Driver;
use crate::track::Pose;

/// A racer to [enter](crate::Field::enter) in a [`Field`](crate::Field). Its size is that of its driver's handling.
///
/// A player has a driver too, who takes over after the finish.
#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    pub(crate) driver: Driver,
    pub(crate) lines: Option<Range<usize>>,
    pub(crate) pose: Option<Pose>,
    pub(crate) is_player: bool,
}

impl Contender {
    /// The driver drives, from the next grid slot, on any of the lines that a step is given.
    pub fn new(driver: Driver) -> Self {
        Self { driver, lines: None, pose: None, is_player: false }
    }

    /// Keeps the driver to some of the lines, such as those made for its vehicle.
    #[must_use]
    pub fn lines(self, lines: Range<usize>) -> Self {
        Self { lines: Some(lines), ..self }
    }

    /// Starts here, not on the grid.
    #[must_use]
    pub fn pose(self, pose: Pose) -> Self {
        Self { pose: Some(pose), ..self }
    }

    /// A player drives.
    #[must_use]
    pub fn player(self) -> Self {
        Self { is_player: true, ..self }
    }
}
