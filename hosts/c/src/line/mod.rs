//! Racing lines, and reading them back.

pub mod optimiser;
pub mod plan;
pub mod recording;

use std::mem::MaybeUninit;
use std::sync::Arc;

use chicane::{Line, LinePoint};

use crate::border::{ChicaneVec2, Import, Room, convert, give, list, null, require};
use crate::driver::CHICANE_MAX_LINES;
use crate::handling::{ChicaneHandling, ChicaneHandlingDetail, give_whole};
use crate::result::{ChicaneResult, Outcome, call};
use crate::track::ChicaneTrack;
use crate::track::parts::ChicaneWaypoint;

/// A path for drivers to follow, with an ideal speed at each point. It never changes.
pub struct ChicaneLine(pub(crate) Line<Words>);

/// A line's storage. It is shared, so that a driver's handles can be put side by side without allocating.
#[derive(Clone)]
pub(crate) struct Words(Arc<Vec<u32>>);

impl From<Vec<u32>> for Words {
    fn from(words: Vec<u32>) -> Self {
        Self(Arc::new(words))
    }
}

impl AsRef<[u32]> for Words {
    fn as_ref(&self) -> &[u32] {
        &self.0
    }
}

impl AsMut<[u32]> for Words {
    fn as_mut(&mut self) -> &mut [u32] {
        Arc::make_mut(&mut self.0).as_mut_slice()
    }
}

impl Import for Option<&ChicaneLine> {
    type Native = Line<Words>;

    fn import(&self) -> Outcome<Line<Words>> {
        Ok(self.ok_or_else(|| null("one of the lines"))?.0.clone())
    }
}

/// The lines that C passed in, side by side on the stack.
///
/// # Safety
/// The header's rule for lists.
pub(crate) unsafe fn import_lines(
    lines: *const Option<&ChicaneLine>,
    count: usize,
) -> Outcome<heapless::Vec<Line<Words>, CHICANE_MAX_LINES>> {
    let mut checked = heapless::Vec::new();
    // SAFETY: passed on to the caller.
    unsafe { convert(lines, count, "lines", &mut checked) }?;
    Ok(checked)
}

/// Makes all the lines that drivers of a vehicle need on a track: its routes or, with none, the optimised way by
/// the main road and by each branch, the quickest first. A line through each pit lane comes last. Free each of them.
/// Room for the track's routes and branches and one more is always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_line_for_track(
    track: Option<&ChicaneTrack>,
    handling: Option<&ChicaneHandling>,
    lines: *mut Box<ChicaneLine>,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(track, handling);
        // SAFETY: the header's rule for lists.
        let room = unsafe { Room::new(lines, capacity, count) }?;
        let made: Vec<_> = Line::for_track(&track.0, &handling.import()?, |words| vec![0; words].into())?;
        room.fill_whole(made.into_iter().map(ChicaneLine))
    })
}

/// Frees a line. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_line_free(line: Option<Box<ChicaneLine>>) {
    drop(line);
}

/// The facts of a line.
#[repr(C)]
pub struct ChicaneLineInfo {
    /// Seconds for a flying lap at the ideal speeds or, on an open line, from rest to its end.
    pub lap_time: f64,
    /// Of the whole line.
    pub length: f32,
    /// The branch of the track that it takes.
    pub branch: u32,
    /// The vehicle that the speeds were worked out for, without its `detail`.
    pub handling: ChicaneHandling,
    /// Whether it takes a branch.
    pub has_branch: bool,
    /// Whether the last point leads back to the first.
    pub is_closed: bool,
    /// Whether the points are a designer's waypoints with straight legs between them.
    pub is_waypoints: bool,
    reserved: [u64; 4],
}

/// Gives the facts of a line.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_line_info(
    line: Option<&ChicaneLine>,
    info: Option<&mut MaybeUninit<ChicaneLineInfo>>,
) -> ChicaneResult {
    call(|| {
        require!(line, info);
        let facts = ChicaneLineInfo {
            lap_time: line.0.lap_time(),
            length: line.0.length(),
            branch: line.0.branch().unwrap_or_default() as u32,
            handling: (*line.0.handling()).into(),
            has_branch: line.0.branch().is_some(),
            is_closed: line.0.is_closed(),
            is_waypoints: line.0.is_waypoints(),
            reserved: Default::default(),
        };
        give(info, facts)
    })
}

/// One point of a line.
#[repr(C)]
pub struct ChicaneLinePoint {
    /// Seconds from the first point, at the ideal speeds.
    pub time: f64,
    /// Where it is.
    pub at: ChicaneVec2,
    /// Its height.
    pub z: f32,
    /// The way the line runs here, as a unit vector.
    pub direction: ChicaneVec2,
    /// One over the radius of the turn; positive to the left.
    pub curvature: f32,
    /// Along the line, from its first point.
    pub distance: f32,
    /// Along the road, from gate 0.
    pub road_distance: f32,
    /// From here to the road's left edge; negative beyond it.
    pub left: f32,
    /// From here to the road's right edge; negative beyond it.
    pub right: f32,
    /// The ideal speed.
    pub speed: f32,
    reserved: [u64; 3],
}

impl From<LinePoint> for ChicaneLinePoint {
    fn from(point: LinePoint) -> Self {
        let LinePoint { time, z, curvature, distance, road_distance, left, right, speed, .. } = point;
        let (at, direction, reserved) = (point.at.into(), point.direction.into(), Default::default());
        Self { time, at, z, direction, curvature, distance, road_distance, left, right, speed, reserved }
    }
}

/// Lists every point of a line, in driving order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_line_points(
    line: Option<&ChicaneLine>,
    points: *mut ChicaneLinePoint,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(line);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(points, capacity, count) }?.fill(line.0.points())
    })
}

/// Lists a few waypoints with ideal speeds, whose legs stay within `tolerance` of the line: a route to edit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_line_waypoints(
    line: Option<&ChicaneLine>,
    tolerance: f32,
    waypoints: *mut ChicaneWaypoint,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(line);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(waypoints, capacity, count) }?.fill(line.0.waypoints(tolerance))
    })
}

/// Writes a line, with a format version and a checksum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_line_save(
    line: Option<&ChicaneLine>,
    bytes: *mut u8,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(line);
        // SAFETY: the header's rule for lists.
        unsafe { Room::new(bytes, capacity, count) }?.save(line.0.saved_size(), |buffer| line.0.save(buffer))
    })
}

/// Makes the line that was saved, with its speeds worked out for a vehicle that need not be the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_line_load(
    track: Option<&ChicaneTrack>,
    handling: Option<&ChicaneHandling>,
    bytes: *const u8,
    count: usize,
    line: Option<&mut MaybeUninit<Box<ChicaneLine>>>,
) -> ChicaneResult {
    call(|| {
        require!(track, handling, line);
        // SAFETY: the header's rule for lists.
        let bytes = unsafe { list(bytes, count, "bytes") }?;
        give(
            line,
            ChicaneLine(Line::load(&track.0, &handling.import()?, bytes, |words| vec![0; words].into())?),
        )
    })
}

/// Gives the vehicle that the speeds were worked out for with its detail, to which the handling then points.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_line_handling(
    line: Option<&ChicaneLine>,
    handling: Option<&mut MaybeUninit<ChicaneHandling>>,
    detail: Option<&mut MaybeUninit<ChicaneHandlingDetail>>,
) -> ChicaneResult {
    call(|| {
        require!(line, handling, detail);
        give_whole(*line.0.handling(), handling, detail)
    })
}
