//! A line and a vehicle's abilities, from recorded laps.

mod abilities;
mod mending;
mod smoothing;
mod tracing;
mod trouble;

use heapless::Vec;

use self::abilities::Abilities;
use self::smoothing::Smoother;
use self::trouble::Troubles;
use super::corridor::Corridor;
use super::draft::Draft;
use super::recording::Lap;
use super::{Form, Line, LineError, Recording, Summary};
use crate::handling::Handling;
use crate::track::{Track, TrackView};

/// The laps that a line may be pieced together from.
const LAPS: usize = 4;
/// The fewest samples that can show a lap.
const MIN_SAMPLES: usize = 8;
/// A traced line has room for this many times the points of its lap, as stretches of other laps may be longer.
const SPARE_POINTS: usize = 2;

/// What recorded laps show of a player and a vehicle. Get one from [`Recording::calibrate`].
///
/// The line copies the quickest lap, with noise smoothed away. Where that lap has a standing start, a spin, a missed
/// gate, a teleport or a long drop-out, the next quickest stands in. Where no lap is clean, the path is smoothed onto
/// the road, and driven with the grip that the player used elsewhere.
///
/// ```
/// use chicane::{Handling, Layout, Recording, RoadPoint, Time};
///
/// // A ring of radius 50, and a player who laps it at 20 units a second.
/// let ring = |angle: f32| [50.0 * angle.cos(), 50.0 * angle.sin()];
/// let road: Vec<_> = (0..63).map(|step| RoadPoint::new(ring(step as f32 / 10.0), 5.0, 5.0)).collect();
/// let layout = Layout::circuit().road(&road);
/// let track = layout.build(vec![0; layout.words()])?;
/// let mut recording = Recording::new(&track, vec![0; Recording::words(400)])?;
/// for tenth in 0..400 {
///     recording.record(&track, Time::from_millis(100 * tenth), ring(tenth as f32 * 0.04))?;
/// }
///
/// let calibration = recording.calibrate(&track, &Handling::sport())?;
/// assert!((calibration.handling().grip - 8.0).abs() < 0.1);
/// let line = calibration.line(&track, vec![0; calibration.line_words()])?;
/// assert!((line.lap_time() - calibration.lap_time()).abs() < 0.1);
/// let route: Vec<_> = line.waypoints(0.75).collect();
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Calibration<'a> {
    track_id: u64,
    is_on_ribbon: bool,
    handling: Handling,
    smoother: Smoother<'a>,
    /// The quickest first; never empty. All take the same branch.
    laps: Vec<Lap, LAPS>,
    branch: Option<usize>,
    troubles: Troubles,
    shown: Abilities,
    points: usize,
}

impl<S: AsRef<[u32]>> Recording<S> {
    /// Studies the recorded laps. `handling` is the vehicle as far as it is known: a guess of the right size will do.
    ///
    /// # Errors
    /// If there is no whole lap, the handling is out of range, or the track is another.
    pub fn calibrate(
        &self,
        track: &Track<impl AsRef<[u32]>>,
        handling: &Handling,
    ) -> Result<Calibration<'_>, LineError> {
        handling.validate()?;
        if track.id() != self.track_id() {
            return Err(LineError::WrongTrack);
        }
        Calibration::new(track.view(), handling, Smoother::new(self.samples().unrolled(), handling.grip))
    }
}

impl<'a> Calibration<'a> {
    /// The seconds that the quickest recorded lap took.
    pub fn lap_time(&self) -> f64 {
        self.best().seconds
    }

    /// The vehicle, with the grip, acceleration, braking and top speed that the player used. These are lower bounds
    /// for the vehicle itself. Acceleration or braking that the lap never called for stays as it was given.
    pub fn handling(&self) -> Handling {
        self.shown.applied_to(self.handling)
    }

    /// The words of storage that [`line`](Self::line) needs.
    pub fn line_words(&self) -> usize {
        Draft::words(SPARE_POINTS * self.points, self.is_on_ribbon)
    }

    /// Builds the line in `storage`, with the player's speeds as its ideal speeds. Where the player outdid the
    /// handling that was given, the line's own handling is raised to match.
    ///
    /// # Errors
    /// If the storage is too small, the track is another, or the recorded path wanders wildly.
    pub fn line<T: AsRef<[u32]> + AsMut<[u32]>>(
        &self,
        track: &Track<impl AsRef<[u32]>>,
        mut storage: T,
    ) -> Result<Line<T>, LineError> {
        Ok(Line { summary: self.line_in(track.view(), storage.as_mut())?, storage })
    }

    fn new(track: TrackView<'_>, handling: &Handling, smoother: Smoother<'a>) -> Result<Self, LineError> {
        let samples = smoother.samples;
        let all_laps =
            || samples.laps(track.length(), track.is_closed()).filter(|_| samples.len() >= MIN_SAMPLES);
        let branch_of = |lap: &Lap| trouble::branch_taken(samples, track, lap);
        let best = *quickest(all_laps()).first().ok_or(LineError::NoLap)?;
        let branch = branch_of(&best);
        let laps = quickest(all_laps().filter(|lap| branch_of(lap) == branch));

        let corridor = Corridor::new(track, branch)?;
        let troubles = Troubles::find(&smoother, &corridor, &laps);
        let shown = Abilities::measure(&smoother, &laps, &troubles);
        let points = corridor.points(handling);
        Ok(Self {
            track_id: track.id(),
            is_on_ribbon: track.is_ribbon(),
            handling: *handling,
            smoother,
            laps,
            branch,
            troubles,
            shown,
            points,
        })
    }

    fn best(&self) -> Lap {
        self.laps.first().copied().unwrap_or_default()
    }

    fn line_in(&self, track: TrackView<'_>, words: &mut [u32]) -> Result<Summary, LineError> {
        if track.id() != self.track_id {
            return Err(LineError::WrongTrack);
        }
        let corridor = Corridor::new(track, self.branch)?;
        let form = Form { closed: track.is_closed(), stops: false, waypoints: false, branch: self.branch };
        let mut draft =
            Draft::new(track, words, SPARE_POINTS * self.points, form, &self.shown.raising(self.handling))?;

        let seams = self.trace(&corridor, &mut draft)?;
        seams.iter().for_each(|seam| mending::smooth(&mut draft, &corridor, seam));
        draft.survey(track)?;
        mending::fill_speeds(&mut draft, &self.handling());
        draft.finish(track)
    }
}

/// Of equal laps, the earlier comes first.
fn quickest(laps: impl Iterator<Item = Lap>) -> Vec<Lap, LAPS> {
    let mut kept = Vec::<Lap, LAPS>::new();
    for lap in laps {
        let rank = kept.partition_point(|other| other.seconds <= lap.seconds);
        if rank < LAPS {
            kept.truncate(LAPS - 1);
            // There is room now.
            let _ = kept.insert(rank, lap);
        }
    }
    kept
}
