//! Lines whose path is given: waypoints, a list of points, or the middle of the road.

use super::corridor::Corridor;
use super::draft::{self, Draft};
use super::{Form, Line, LineError, Summary};
use crate::geometry::{Vec2, clamp, min};
use crate::handling::Handling;
use crate::track::{Surface, Track, TrackView, Waypoint};

/// A list of points is no smooth path if two legs, each longer than this many vehicles, meet so sharply that an arc
/// through them would bulge by this many vehicle widths.
const LONG_LEG: f32 = 3.0;
const BULGE: f32 = 0.25;
/// The spacings before and after a corner over which the middle of the road is rounded.
const CENTRE_ROUNDING: f32 = 2.5;

/// What to build a [`Line`] from. For the quickest line, see [`OptimiserPlan`](super::OptimiserPlan).
///
/// Ideal speeds are the highest that the vehicle's grip, engine, brakes, drag and top speed allow, and no higher
/// than a point states. A point that repeats the one before, or nearly, as a double click leaves it, is merged with it.
///
/// ```
/// use chicane::{Gate, Handling, Layout, LinePlan, Surface};
///
/// let gates = [0.0, 300.0].map(|x| Gate::new([x, -6.0], [x, 6.0]));
/// let track = Layout::open_course().gates(&gates).build([0; 512])?;
/// let car = Handling::sport();
///
/// let dry = LinePlan::centre().build(&track, &car, [0; 2048])?;
/// let ice = [Surface::new(0.0, 100.0, 0.2)];
/// let icy = LinePlan::centre().surfaces(&ice).build(&track, &car, [0; 2048])?;
/// assert!(icy.lap_time() > dry.lap_time());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct LinePlan<'a> {
    source: Source<'a>,
    looping: Option<bool>,
    surfaces: &'a [Surface],
}

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    Route(usize),
    Waypoints(&'a [Waypoint]),
    Points(&'a [Waypoint]),
    Centre { branch: Option<usize> },
}

impl<'a> LinePlan<'a> {
    const fn of(source: Source<'a>) -> Self {
        Self { source, looping: None, surfaces: &[] }
    }

    /// The waypoints of one of the track's routes. Where one ends at or short of an open course's finish, more are
    /// added to take a driver over the line at speed, unless [`looping`](Self::looping) is set.
    pub const fn route(index: usize) -> Self {
        Self::of(Source::Route(index))
    }

    /// Hand-placed waypoints, which a driver aims at one after another.
    pub const fn waypoints(waypoints: &'a [Waypoint]) -> Self {
        Self::of(Source::Waypoints(waypoints))
    }

    /// Points close together along a smooth path, such as a line from a file. A list with a sharp corner between
    /// long legs is no such path, and is taken as waypoints.
    pub const fn points(points: &'a [Waypoint]) -> Self {
        Self::of(Source::Points(points))
    }

    /// The middle of the main road, with its corners rounded.
    pub const fn centre() -> Self {
        Self::of(Source::Centre { branch: None })
    }

    /// The middle of the road for a whole lap that takes a branch.
    pub const fn branch(index: usize) -> Self {
        Self::of(Source::Centre { branch: Some(index) })
    }

    /// Whether the last point leads back to the first. If not, the line ends at rest.
    ///
    /// Unless this is set, a line on a circuit loops; on an open course, waypoints end at rest and any other line
    /// at full speed. The middle of an open road never loops.
    #[must_use]
    pub const fn looping(self, looping: bool) -> Self {
        Self { looping: Some(looping), ..self }
    }

    /// Stretches with another grip or speed, besides the track's own.
    #[must_use]
    pub const fn surfaces(self, surfaces: &'a [Surface]) -> Self {
        Self { surfaces, ..self }
    }

    /// The words of storage that [`build`](Self::build) needs.
    pub fn words(&self, track: &Track<impl AsRef<[u32]>>, handling: &Handling) -> usize {
        Draft::words(self.capacity(track.view(), handling).unwrap_or(0), track.view().is_ribbon())
    }

    /// Builds the line in `storage`.
    ///
    /// # Errors
    /// If the storage is too small, the track lacks the route, the branch or a road, there are too few points, they
    /// are of another track or direction, or the handling, a point or a surface is out of range.
    pub fn build<S: AsRef<[u32]> + AsMut<[u32]>>(
        &self,
        track: &Track<impl AsRef<[u32]>>,
        handling: &Handling,
        mut storage: S,
    ) -> Result<Line<S>, LineError> {
        let summary = self.build_in(track.view(), handling, storage.as_mut())?;
        Ok(Line { summary, storage })
    }

    fn build_in(
        &self,
        track: TrackView<'_>,
        handling: &Handling,
        words: &mut [u32],
    ) -> Result<Summary, LineError> {
        draft::validate_surfaces(self.surfaces, track)?;
        let capacity = self.capacity(track, handling)?;
        let mut draft = Draft::new(track, words, capacity, self.form(track, handling), handling)?;
        match self.source {
            Source::Route(route) => {
                draft.push_all(track.route(route).ok_or(LineError::NoSuchRoute { route })?);
                if self.looping.is_none() && !track.is_closed() {
                    push_run_out(&mut draft, track);
                }
            }
            Source::Waypoints(points) | Source::Points(points) => push_list(&mut draft, track, points)?,
            Source::Centre { branch } => push_centre(&mut draft, &Corridor::new(track, branch)?, capacity),
        }
        draft.survey(track)?;
        // A line that loops on an open course, or ends on a circuit, is no lap of it.
        if matches!(self.source, Source::Waypoints(_) | Source::Points(_))
            && draft.form.closed == track.is_closed()
        {
            draft.check_fit(track)?;
        }
        draft.lay_surfaces(track, self.surfaces.iter().copied());
        draft.finish(track)
    }

    fn capacity(&self, track: TrackView<'_>, handling: &Handling) -> Result<usize, LineError> {
        match self.source {
            Source::Route(route) => {
                let run_out = if track.is_closed() { 0 } else { 2 };
                Ok(track.route(route).ok_or(LineError::NoSuchRoute { route })?.len() + run_out)
            }
            Source::Waypoints(points) | Source::Points(points) => Ok(points.len()),
            Source::Centre { branch } => Ok(Corridor::new(track, branch)?.points(handling)),
        }
    }

    fn form(&self, track: TrackView<'_>, handling: &Handling) -> Form {
        let closed = self.looping.unwrap_or(track.is_closed());
        let (closed, waypoints, branch) = match self.source {
            Source::Route(_) | Source::Waypoints(_) => (closed, true, None),
            Source::Points(points) => (closed, has_sharp_corner(unrolled(track, points), handling), None),
            Source::Centre { branch } => (closed && track.is_closed(), false, branch),
        };
        Form { closed, stops: waypoints || self.looping == Some(false), waypoints, branch }
    }
}

fn push_list(draft: &mut Draft<'_>, track: TrackView<'_>, points: &[Waypoint]) -> Result<(), LineError> {
    if let Some(index) = points.iter().position(|point| !draft::is_valid(point)) {
        return Err(LineError::Point { index });
    }
    draft.push_all(unrolled(track, points));
    if !draft.form.closed && draft.node(0).stated == 0.0 {
        // That is the standing start of a line that was written out, and no speed to keep to.
        draft.update(0, |node| node.stated = -1.0);
    }
    Ok(())
}

/// A driver stops at the last waypoint, so that has to lie beyond the finish, unless it is there already and states no
/// speed to drive on at. A stated speed holds up to the line.
fn push_run_out(draft: &mut Draft<'_>, track: TrackView<'_>) {
    let Some(finish) = track.placed_gate(track.gate_count().saturating_sub(1) as u16) else { return };
    let (last, handling) = (draft.node(draft.len().saturating_sub(1)), draft.handling);
    let (ends, forward) = (finish.threshold.ends, finish.threshold.forward());
    let past = (last.at - ends.a).dot(forward);
    if past > handling.length && last.stated <= 0.0 {
        return;
    }
    let mut through = last.at;
    if past < -handling.length {
        through = ends.at(clamp(ends.nearest_share(last.at), 0.25, 0.75));
        let speed = Some(last.stated).filter(|&stated| stated > 0.0);
        draft.push(Waypoint { speed, ..Waypoint::new(through).z(last.z) }, 1.0);
    }
    let stopping = handling.stopping(handling.top_speed).stopping_distance();
    draft.push(Waypoint::new(through + forward * (stopping + 2.0 * handling.length)).z(last.z), 1.0);
}

fn push_centre(draft: &mut Draft<'_>, corridor: &Corridor<'_>, points: usize) {
    let spacing = corridor.spacing(points);
    for along in (0..points).map(|index| index as f32 * spacing) {
        draft.push(
            Waypoint::new(corridor.rounded_centre(along, CENTRE_ROUNDING * spacing))
                .z(corridor.section(along).z),
            1.0,
        );
    }
}

/// A host's points, in the plane of the track's nodes.
fn unrolled(track: TrackView<'_>, points: &[Waypoint]) -> impl ExactSizeIterator<Item = Waypoint> + Clone {
    let mut near = None;
    points.iter().map(move |&point| track.unroll_waypoint(&mut near, point))
}

fn has_sharp_corner(points: impl Iterator<Item = Waypoint> + Clone, handling: &Handling) -> bool {
    let points = points.map(|point| Vec2::from(point.at));
    let legs = points.clone().zip(points.skip(1)).map(|(from, to)| to - from);
    legs.clone().zip(legs.skip(1)).any(|(into, out)| {
        let (shorter, turn) =
            (min(into.length(), out.length()), into.normalize_or_zero().distance(out.normalize_or_zero()));
        shorter > LONG_LEG * handling.length && shorter * turn / 8.0 > BULGE * handling.width
    })
}
