//! The paths that a driver weighs up, for a debug view.

use std::mem::MaybeUninit;

use chicane::Candidate;

use super::ChicaneDriver;
use super::decision::ChicaneMode;
use super::situation::{ChicaneSituation, Lists};
use crate::border::{ChicaneVec2, Room, require};
use crate::line::{ChicaneLine, import_lines};
use crate::result::{ChicaneResult, call};
use crate::track::ChicaneTrack;

/// The most points that a candidate has.
pub const CHICANE_MAX_CANDIDATE_POINTS: usize = 16;

/// One path that a driver weighs up.
#[repr(C)]
pub struct ChicaneCandidate {
    /// What it is for.
    pub mode: ChicaneMode,
    /// Seconds, beyond those of the line on an empty road.
    pub cost: f32,
    /// From the vehicle on.
    pub points: [ChicaneVec2; CHICANE_MAX_CANDIDATE_POINTS],
    /// At each point.
    pub speeds: [f32; CHICANE_MAX_CANDIDATE_POINTS],
    /// How many of those there are.
    pub point_count: u32,
    /// False if it runs into something, or the vehicle is too fast for it.
    pub is_allowed: bool,
    /// Whether the driver takes it.
    pub is_chosen: bool,
    reserved: [u64; 3],
}

impl From<&Candidate> for ChicaneCandidate {
    fn from(candidate: &Candidate) -> Self {
        let (points, speeds) = (candidate.points(), candidate.speeds());
        Self {
            mode: candidate.mode.into(),
            cost: candidate.cost,
            points: std::array::from_fn(|index| points.get(index).copied().unwrap_or_default().into()),
            speeds: std::array::from_fn(|index| speeds.get(index).copied().unwrap_or_default()),
            point_count: points.len().min(CHICANE_MAX_CANDIDATE_POINTS) as u32,
            is_allowed: candidate.is_allowed,
            is_chosen: candidate.is_chosen,
            reserved: Default::default(),
        }
    }
}

/// Lists the paths that the driver would weigh up in a situation. It changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_candidates(
    driver: Option<&ChicaneDriver>,
    track: Option<&ChicaneTrack>,
    lines: *const Option<&ChicaneLine>,
    line_count: usize,
    situation: Option<&ChicaneSituation>,
    candidates: *mut ChicaneCandidate,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> ChicaneResult {
    call(|| {
        require!(driver, track, situation);
        let mut lists = Lists::default();
        // SAFETY: the header's rule for lists.
        let (lines, situation, room) = unsafe {
            (
                import_lines(lines, line_count)?,
                situation.import(&mut lists)?,
                Room::new(candidates, capacity, count)?,
            )
        };
        room.fill(driver.0.read()?.candidates(&track.0, &lines, &situation).iter())
    })
}
