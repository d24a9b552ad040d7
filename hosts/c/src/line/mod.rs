//! Racing lines, and reading them back.

mod optimiser;
mod plan;

use std::sync::Arc;

use chicane::Line;
pub use optimiser::ChicaneOptimiser;

use crate::prelude::*;

/// The most lines that a driver can choose from.
pub const CHICANE_MAX_LINES: usize = 32;

/// A path for drivers to follow, with an ideal speed at each point. It never changes.
pub struct ChicaneLine(pub(crate) Line<Words>);

impl ChicaneLine {
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Line<Words>) -> Outcome<T>) -> Outcome<T> {
        work(&self.0)
    }
}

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

/// The lines that C passed in, side by side on the stack.
///
/// # Safety
/// The header's rule for lists.
pub(crate) unsafe fn import_lines(
    lines: *const Option<&ChicaneLine>,
    count: usize,
) -> Outcome<heapless::Vec<Line<Words>, CHICANE_MAX_LINES>> {
    if count > CHICANE_MAX_LINES {
        let cause = format_args!("`lines` has {count} items, of at most {CHICANE_MAX_LINES}");
        return Err(ChicaneResult::BadSize.because(cause));
    }
    // SAFETY: passed on to the caller.
    let lines = unsafe { list(lines, count, "lines") }?;
    lines.iter().map(|line| Ok(line.ok_or_else(|| null("one of the lines"))?.0.clone())).collect()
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
        let made: Vec<_> = Line::for_track(&track.0, &import!(handling), |words| vec![0; words].into())?;
        room.fill_whole(made.into_iter().map(ChicaneLine).map(Box::new))
    })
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
    /// The vehicle that the speeds were worked out for.
    pub handling: ChicaneHandling,
    /// Whether it takes a branch.
    pub has_branch: bool,
    /// Whether the last point leads back to the first.
    pub is_closed: bool,
    /// Whether the points are a designer's waypoints with straight legs between them.
    pub is_waypoints: bool,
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
            handling: line.0.handling().to_c(),
            has_branch: line.0.branch().is_some(),
            is_closed: line.0.is_closed(),
            is_waypoints: line.0.is_waypoints(),
        };
        give_as_is(info, facts)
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
        give_handle(
            line,
            ChicaneLine(Line::load(&track.0, &import!(handling), bytes, |words| vec![0; words].into())?),
        )
    })
}
