//! What a driver has learned about one vehicle on one track.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::geometry::{clamp, min};
use crate::stored::frozen::driver as frozen;
use crate::stored::root::{self, Unused};
use crate::stored::{Kept, Reader, Root, StoredError, Writer, kept};
use crate::track::TrackView;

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
        root::save(self, buffer)
    }

    /// Reads what [`save`](Self::save) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the bytes are damaged, or of something else.
    pub fn load(bytes: &[u8]) -> Result<Self, StoredError> {
        let mut experience = Self::default();
        root::load(&mut experience, None, bytes).map(|()| experience)
    }

    pub(super) fn take_from(reader: &mut Reader<'_>) -> Result<Self, StoredError> {
        match reader.version {
            1 => Ok(Self::from_v1(&reader.take()?)),
            _ => KeptExperience::read(reader).map(Self::resume),
        }
    }

    #[allow(clippy::needless_update)] // for the rows of later versions
    pub(super) fn from_v1(&frozen::Grips { track, overall, ceilings }: &frozen::Grips) -> Self {
        Self::resume(KeptExperience { track, overall, ceilings, ..KeptExperience::default() })
    }

    fn resume(KeptExperience { track, overall, ceilings }: KeptExperience) -> Self {
        Self(Grips { track, overall, ceilings })
    }
}

kept! {
    /// All of an experience is kept.
    struct KeptExperience;
    version 3 { track: u32, overall: f32, ceilings: [u8; 32] }
}

impl Root for Experience {
    const KIND: &str = "experience";
    const FROZEN_VERSIONS: &[u8] = &[1];

    fn blank() -> Self {
        Self::default()
    }

    fn write(&self, writer: &mut Writer<'_>) {
        let Grips { track, overall, ceilings } = self.0;
        KeptExperience { track, overall, ceilings }.write(writer);
    }

    fn read(target: Option<&mut Self>, reader: &mut Reader<'_>) -> Result<(), StoredError> {
        let experience = Self::take_from(reader)?;
        if let Some(target) = target {
            *target = experience;
        }
        Ok(())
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
        root::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Experience {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        root::deserialize::<Self, frozen::Grips, Unused, D>(deserializer)
    }
}

impl Grips {
    pub const NEW: Self = Self { track: 0, overall: 1.0, ceilings: [u8::MAX; STRETCHES] };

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
