//! A line's stored form: its path and what was stated of it. Speeds are worked out afresh on loading.

use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};

use super::draft::{self, Draft};
use super::{Form, Line, LineError, Node, Summary};
use crate::handling::Handling;
use crate::stored::{Kind, StoredError, saved_size, take};
use crate::track::GRIP_FACTORS;
use crate::track::{Track, TrackView, Waypoint};

/// Version 2 ends with the id of the track's surfaces.
const KIND: Kind = Kind { name: "line", latest: 2 };

/// Whether it is closed, stops and is of waypoints, and its branch.
type StoredForm = (bool, bool, bool, Option<usize>);
/// The position and the height (on a ribbon, those on the unrolled road), the stated speed and arrival radius, and the surface's factor.
type StoredPoint = ([f32; 2], f32, Option<f32>, Option<f32>, f32);

impl<S: AsRef<[u32]>> Line<S> {
    /// The bytes that [`save`](Self::save) needs: about 20 for each point.
    pub fn saved_size(&self) -> usize {
        saved_size(&self.stored())
    }

    /// Writes the line into `buffer` with a version and a checksum, and gives the part that it fills.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        KIND.save(&self.stored(), buffer)
    }

    fn stored(&self) -> impl Serialize {
        let Form { closed, stops, waypoints, branch } = self.summary.form;
        let form: StoredForm = (closed, stops, waypoints, branch);
        let point = |(index, Node { at, z, stated, radius, grip, .. })| -> StoredPoint {
            let grip = self.in_space(index).map_or(grip, |point| point.surface);
            (at.into(), z, (stated >= 0.0).then_some(stated), (radius > 0.0).then_some(radius), grip)
        };
        let points = Sequence(self.view().nodes().enumerate().map(point));
        (self.summary.track_id, form, points, self.summary.surfaces_id)
    }
}

impl<S: AsRef<[u32]> + AsMut<[u32]>> Line<S> {
    /// Reads what [`save`](Self::save) wrote, in this or any earlier release, and works out its speeds for a
    /// vehicle, which need not be the one that it was made for. `lend` is asked once for so many words of storage.
    ///
    /// # Errors
    /// If the bytes are damaged or belong to another track, its surfaces have changed, the storage is too small, or
    /// the handling is out of range.
    pub fn load(
        track: &Track<impl AsRef<[u32]>>,
        handling: &Handling,
        bytes: &[u8],
        lend: impl FnOnce(usize) -> S,
    ) -> Result<Self, LineError> {
        let (version, encoded) = KIND.open(bytes)?;
        let ((closed, stops, waypoints, branch), count, encoded): (StoredForm, _, _) =
            open(encoded, track.view())?;
        let mut storage = lend(Draft::words(count, track.view().is_ribbon()));
        let draft = Draft::new(
            track.view(),
            storage.as_mut(),
            count,
            Form { closed, stops, waypoints, branch },
            handling,
        )?;
        Ok(Self { summary: read(track.view(), version, count, encoded, draft)?, storage })
    }
}

fn read(
    track: TrackView<'_>,
    version: u8,
    count: usize,
    mut encoded: &[u8],
    mut draft: Draft<'_>,
) -> Result<Summary, LineError> {
    for _ in 0..count {
        let (at, z, speed, radius, grip): StoredPoint = take(&mut encoded)?;
        let point = Waypoint { at, z, speed, radius };
        if !draft::is_valid(&point) || !GRIP_FACTORS.contains(&grip) {
            return Err(StoredError::Corrupt.into());
        }
        draft.push(point, grip);
    }
    let surfaces_id: Option<u32> = (version > 1).then(|| take(&mut encoded)).transpose()?;
    if !encoded.is_empty() {
        return Err(StoredError::Corrupt.into());
    } else if surfaces_id.is_some_and(|id| id != track.surfaces_id()) {
        return Err(LineError::Stale);
    }
    draft.survey(track)?;
    // Version 1 does not say which surfaces it knew, so it gains those that it lacks. Recorded speeds are left alone.
    if surfaces_id.is_none() && (0..draft.len()).any(|index| draft.node(index).stated < 0.0) {
        draft.add_surfaces(track);
    }
    draft.finish(track)
}

/// Opens a root that is a track's id, a head and a sequence. Gives the head, the items' count and their encoding.
pub(super) fn open<'a, Head: DeserializeOwned>(
    mut encoded: &'a [u8],
    track: TrackView<'_>,
) -> Result<(Head, usize, &'a [u8]), StoredError> {
    let (track_id, head, count): (u64, Head, usize) = take(&mut encoded)?;
    match () {
        () if track_id != track.id() => Err(StoredError::WrongTrack),
        // No item is shorter than its three coordinates, so the count cannot ask for absurd storage.
        () if count > encoded.len() / 12 => Err(StoredError::Corrupt),
        () => Ok((head, count, encoded)),
    }
}

/// Serialises an iterator as a slice would be.
pub(super) struct Sequence<I>(pub I);

impl<I: ExactSizeIterator<Item: Serialize> + Clone> Serialize for Sequence<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
