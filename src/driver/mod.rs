//! Opponents: from a vehicle's motion and what is around it to pedals and steering.
//!
//! A driver works at two rates. Twenty or thirty times a second it follows its path (`follow`, `route` or
//! `recovery`) and works the controls (`control`). Five to ten times a second it looks around (`look`): it turns what
//! is near into boxes beside its line (`surroundings`), picks a lane and a speed (`traffic`), and bends its path to
//! that lane (`lane`).

mod choice;
mod command;
mod control;
mod decision;
mod experience;
mod follow;
mod lane;
mod learning;
mod look;
mod mind;
mod moment;
mod outlook;
mod pace;
mod place;
mod prize;
mod recovery;
mod route;
mod situation;
mod stuck;
mod style;
mod surroundings;
mod traffic;
mod weapon;
mod whims;

use core::fmt;

pub use decision::{Decision, Mode, Turn};
pub use experience::Experience;
use mind::{Lines, Mind};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use situation::{Hazard, MAX_HAZARDS, MAX_NEIGHBOURS, Neighbour, Prize, Situation};
pub use style::{Difficulty, Style, Weapon};

use crate::handling::{Handling, HandlingError};
use crate::line::Line;
use crate::stored::{self, Kind, StoredError};
use crate::track::Track;

const KIND: Kind = Kind("driver");

/// The most that a host's factors for grip and speed can be.
const MAX_FACTOR: f32 = 10.0;

/// A computer opponent. It borrows nothing, so a copy is a snapshot.
///
/// ```
/// use chicane::*;
///
/// let road = [[0.0, 0.0], [300.0, 0.0], [300.0, 200.0], [0.0, 200.0]].map(|at| RoadPoint::new(at, 8.0, 8.0));
/// let layout = Layout::circuit().road(&road);
/// let track = layout.build(vec![0; layout.words()])?;
/// let (handling, plan) = (Handling::kart(), LinePlan::centre());
/// let lines = [plan.build(&track, &handling, vec![0; plan.words(&track, &handling)])?];
/// let mut driver = Driver::new(handling, Style::default().aggression(0.4), 1)?;
///
/// // Each fixed step:
/// let motion = Motion::new([50.0, 0.0], [10.0, 0.0], [1.0, 0.0]);
/// let decision = driver.drive(&track, &lines, &Situation::new(motion, 1.0 / 60.0));
/// assert!(decision.controls.throttle > 0.0);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Driver(State);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct State {
    handling: Handling,
    style: Style,
    mind: Mind,
}

impl Driver {
    /// A buffer of this many bytes is always enough for [`save`](Self::save).
    pub const MAX_SAVED_SIZE: usize = 512;

    /// A driver who believes that its vehicle has this handling. Give each driver of a field another seed.
    ///
    /// # Errors
    /// Names the field of the handling or the style that is out of range.
    pub fn new(handling: Handling, style: Style, seed: u64) -> Result<Self, DriverError> {
        handling.validate()?;
        style.check()?;
        Ok(Self(State { handling, style, mind: Mind::new(seed) }))
    }

    /// Decides what to do for one tick. Call it once for every tick, during the countdown and after the finish too.
    ///
    /// The driver keeps to the first of `lines` unless its style has [`line_choice`](Style::line_choice). With no line
    /// it stops. A situation that is not finite leaves the driver as it was, and gives [`Mode::Helpless`].
    pub fn drive<T, L>(&mut self, track: &Track<T>, lines: &[Line<L>], situation: &Situation<'_>) -> Decision
    where
        T: AsRef<[u32]>,
        L: AsRef<[u32]>,
    {
        let State { handling, style, mind } = &mut self.0;
        let lines = Lines { count: lines.len(), get: &|index| lines.get(index).map(Line::view) };
        mind.drive(handling, style, track.view(), &lines, situation)
    }

    /// A cheaper way through most ticks. If the driver would only repeat its last [controls](Decision::controls), this
    /// counts the tick and gives true: apply those again, and leave out [`drive`](Self::drive). The race is the same.
    ///
    /// Do not use it while the vehicle is out of control, or if you steer by [`Decision::turn`].
    #[inline]
    pub fn hold(&mut self, time_step: f32) -> bool {
        self.0.mind.hold(time_step)
    }

    /// Whether the next call of [`drive`](Self::drive) reads the standing, the gap and the lists of its situation.
    ///
    /// It does so five to ten times a second, and on every tick until it is under way. A host may skip the work
    /// of filling them in on other ticks.
    pub fn looks_around(&self) -> bool {
        self.0.mind.looks_around()
    }

    /// How far behind and ahead, along the road, the driver wants to be told of neighbours and hazards.
    pub fn sight(&self) -> [f32; 2] {
        self.0.mind.sight(&self.0.handling)
    }

    /// Tells the driver that its vehicle was put somewhere else, or that it takes over from a player.
    ///
    /// It notices a jump of more than two vehicle lengths by itself. Finding its place again scans its line once.
    pub fn relocate(&mut self) {
        self.0.mind.relocate();
    }

    /// What it believes of its vehicle.
    pub fn handling(&self) -> Handling {
        self.0.handling
    }

    /// Changes that, as after an upgrade or damage.
    ///
    /// # Errors
    /// Names the field that is out of range.
    pub fn set_handling(&mut self, handling: Handling) -> Result<(), DriverError> {
        handling.validate()?;
        self.0.handling = handling;
        Ok(())
    }

    /// Its settings.
    pub fn style(&self) -> Style {
        self.0.style
    }

    /// Changes its settings, at any time. Its pace follows smoothly.
    ///
    /// # Errors
    /// Names the setting that is out of range.
    pub fn set_style(&mut self, style: Style) -> Result<(), DriverError> {
        style.check()?;
        self.0.style = style;
        Ok(())
    }

    /// What it has learned.
    pub fn experience(&self) -> Experience {
        Experience(self.0.mind.grips)
    }

    /// Gives it what was learned earlier with the same vehicle. It uses that even if it does not go on learning.
    ///
    /// # Errors
    /// [`StoredError::WrongTrack`] if that was on another track.
    pub fn set_experience<T: AsRef<[u32]>>(
        &mut self,
        track: &Track<T>,
        experience: Experience,
    ) -> Result<(), StoredError> {
        if !experience.0.suits(track.view()) {
            return Err(StoredError::WrongTrack);
        }
        self.0.mind.grips = experience.0;
        Ok(())
    }

    /// A hash of its whole state, which is the same on every target.
    pub fn hash(&self) -> u64 {
        stored::hash(&self.0)
    }

    /// Writes its whole state into `buffer`, and gives the part that it fills.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        KIND.save(&self.0, buffer)
    }

    /// Becomes the driver that [`save`](Self::save) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the bytes are damaged, or of something else.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), StoredError> {
        *self = KIND.load::<State>(bytes)?.checked()?;
        Ok(())
    }
}

impl State {
    fn checked(self) -> Result<Driver, StoredError> {
        let is_valid = self.handling.validate().is_ok() && self.style.check().is_ok();
        if is_valid { Ok(Driver(self)) } else { Err(StoredError::Corrupt) }
    }
}

impl Serialize for Driver {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KIND.serialize(&self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for Driver {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        KIND.deserialize::<State, D>(deserializer)?.checked().map_err(serde::de::Error::custom)
    }
}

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
