//! What a driver has learned about one vehicle on one track.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::geometry::{clamp, min};
use crate::stored::{Kind, StoredError, Version, take_all};
use crate::track::TrackView;

const KIND: Kind = Kind { name: "experience", latest: Version::V1 };

/// The road is cut into this many stretches of one length. It is part of the stored format.
pub(super) const STRETCHES: usize = 32;
/// The bounds of the grip that a driver comes to believe in, over what it was told.
const LEAST: f32 = 0.4;
const MOST: f32 = 1.6;
/// A stretch's grip is kept in steps of this size, up from the lower bound.
const STEP: f32 = (MOST - LEAST) / 255.0;

/// How much grip a driver has found, overall and on each stretch of road.
///
/// It belongs to one vehicle on one track, and holds for any line, as it is keyed by distance along the road.
///
/// ```
/// # use chicane::{Driver, Experience, Handling, Style};
/// # let driver = Driver::new(Handling::sport(), Style::default().learning(true), 1)?;
/// let mut buffer = [0; Experience::MAX_SAVED_SIZE];
/// let bytes = driver.experience().save(&mut buffer)?;
/// assert_eq!(Experience::load(bytes)?, driver.experience());
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Experience(pub(super) Grips);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Grips {
    /// The track's mark, or 0 while nothing has been learned.
    track: u32,
    /// Over the grip that the driver was told.
    overall: f32,
    /// The most that each stretch is good for, in steps.
    ceilings: [u8; STRETCHES],
}

impl Experience {
    /// A buffer of this many bytes is always enough for [`save`](Self::save).
    pub const MAX_SAVED_SIZE: usize = 64;

    /// The grip that it counts on at a distance along the road, over the grip that the driver was told.
    pub fn grip_at<S: AsRef<[u32]>>(&self, track: &crate::Track<S>, road_distance: f32) -> f32 {
        self.0.at(stretch(track.view(), road_distance))
    }

    /// Writes it into `buffer`, and gives the part that it fills.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        KIND.save(&self.0, buffer)
    }

    /// Reads what [`save`](Self::save) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the bytes are damaged, or of something else.
    pub fn load(bytes: &[u8]) -> Result<Self, StoredError> {
        take_all(KIND.open(bytes)?.1).map(Self)
    }
}

/// Nothing learned yet.
impl Default for Experience {
    fn default() -> Self {
        Self(Grips::NEW)
    }
}

impl Serialize for Experience {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KIND.serialize(&self.0, serializer)
    }
}

impl<'de> Deserialize<'de> for Experience {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        KIND.deserialize::<Grips, Grips, D>(deserializer).map(Self)
    }
}

impl Grips {
    pub const NEW: Self = Self { track: 0, overall: 1.0, ceilings: [u8::MAX; STRETCHES] };

    pub fn resumed(track: u32, overall: f32, ceilings: [u8; STRETCHES]) -> Self {
        Self { track, overall, ceilings }
    }

    pub fn is_blank(&self) -> bool {
        self.track == 0
    }

    /// Whether it is blank, or was learned on this track.
    pub fn suits(&self, track: TrackView<'_>) -> bool {
        self.is_blank() || self.track == mark(track)
    }

    pub fn bind(&mut self, track: TrackView<'_>) {
        self.track = mark(track);
    }

    pub fn overall(&self) -> f32 {
        clamp(self.overall, LEAST, MOST)
    }

    pub fn at(&self, stretch: usize) -> f32 {
        let steps = self.ceilings.get(stretch % STRETCHES).copied().unwrap_or(u8::MAX);
        min(LEAST + STEP * f32::from(steps), self.overall())
    }

    pub fn set_overall(&mut self, grip: f32) {
        self.overall = clamp(grip, LEAST, MOST);
    }

    /// To the nearest step. From the overall grip up, the stretch goes with the rest of the track again.
    pub fn set(&mut self, stretch: usize, grip: f32) {
        let steps = if grip < self.overall() { ((grip - LEAST) / STEP + 0.5) as u8 } else { u8::MAX };
        if let Some(ceiling) = self.ceilings.get_mut(stretch) {
            *ceiling = steps;
        }
    }
}

/// Half of a track's id, and never 0.
fn mark(track: TrackView<'_>) -> u32 {
    track.id() as u32 | 1
}

/// The stretch in which a distance along the road lies.
pub(super) fn stretch(track: TrackView<'_>, road_distance: f32) -> usize {
    let distance = track.lap_distance(road_distance);
    ((distance / track.length() * STRETCHES as f32) as usize).min(STRETCHES - 1)
}
