//! A recording's stored form: the track's id, the interval, and each sample as it was given.

use serde::Serialize;

use super::{Log, Recording, RecordingError, Sample};
use crate::line::saving::{Sequence, open};
use crate::stored::{Kind, StoredError, saved_size, take};
use crate::time::Time;
use crate::track::{Track, TrackView};

const KIND: Kind = Kind { name: "recording", latest: 1 };

/// The time since the sample before, the position, the height, and whether it is a teleport.
type StoredSample = (i64, [f32; 2], f32, bool);

impl<S: AsRef<[u32]>> Recording<S> {
    /// The bytes that [`save`](Self::save) needs: about 17 for each sample.
    pub fn saved_size(&self) -> usize {
        saved_size(&self.stored())
    }

    /// Writes the recording into `buffer` with a version and a checksum, and gives the part that it fills.
    ///
    /// # Errors
    /// If the buffer is too small.
    pub fn save<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a mut [u8], StoredError> {
        KIND.save(&self.stored(), buffer)
    }

    fn stored(&self) -> impl Serialize {
        let samples = self.samples();
        let stored = move |index: usize| -> StoredSample {
            let (sample, before) =
                (samples.get(index), index.checked_sub(1).map_or(0, |before| samples.get(before).time.0));
            (sample.time.0.wrapping_sub(before), sample.at.into(), sample.z, sample.teleported)
        };
        (self.log.track_id, self.log.interval, Sequence((0..samples.len()).map(stored)))
    }
}

impl<S: AsRef<[u32]> + AsMut<[u32]>> Recording<S> {
    /// Reads what [`save`](Self::save) wrote, in this or any earlier release. `lend` is asked once for the words of
    /// storage that the samples need, and may give more, to go on recording in.
    ///
    /// # Errors
    /// If the bytes are damaged or belong to another track, or the storage is too small.
    pub fn load(
        track: &Track<impl AsRef<[u32]>>,
        bytes: &[u8],
        lend: impl FnOnce(usize) -> S,
    ) -> Result<Self, RecordingError> {
        let (interval, count, encoded) = open(KIND.open(bytes)?.1, track.view())?;
        let mut storage = lend(Recording::words(count));
        Ok(Self { log: Log { interval, ..read(track.view(), count, encoded, storage.as_mut())? }, storage })
    }
}

fn read(
    track: TrackView<'_>,
    count: usize,
    mut encoded: &[u8],
    words: &mut [u32],
) -> Result<Log, RecordingError> {
    if words.len() < Recording::words(count) {
        return Err(StoredError::TooLarge.into());
    }
    let (mut log, mut time) = (Log { interval: Time::ZERO, ..Log::new(track)? }, Time::ZERO);
    for _ in 0..count {
        let (elapsed, at, z, teleported): StoredSample = take(&mut encoded)?;
        time = Time(time.0.wrapping_add(elapsed));
        let sample = Sample { time, at: at.into(), z, unrolled: at.into(), teleported, progress: 0.0 };
        log.add(track, words, sample).map_err(|_| StoredError::Corrupt)?;
    }
    if encoded.is_empty() { Ok(log) } else { Err(StoredError::Corrupt.into()) }
}
