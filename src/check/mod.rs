//! Advice on a track that builds. What makes no track at all is an error of `track`.

mod finding;
mod gates;
mod grid;
mod legs;
mod passage;
mod road;
mod routes;
mod stunts;

pub use finding::{Concern, Finding, Severity};

use crate::handling::{Handling, HandlingError};
use crate::track::{Track, TrackView};

/// Looks for what is wrong or risky in a track, for a vehicle, and gives each finding to `report`.
///
/// It goes over the whole track, so it is for an editor or a test, not for a tick.
///
/// ```
/// use chicane::{Gate, Handling, Layout, RoadPoint, check_track};
///
/// let road = [[-20.0, 0.0], [120.0, 0.0]].map(|at| RoadPoint::new(at, 6.0, 6.0));
/// let gates = [Gate::new([0.0, -6.0], [0.0, 6.0]), Gate::new([100.0, -6.0], [100.0, 2.0])];
/// let track = Layout::open_course().road(&road).gates(&gates).build([0; 256])?;
///
/// let mut findings = Vec::new();
/// check_track(&track, &Handling::kart(), |finding| findings.push(finding.to_string()))?;
/// assert_eq!(findings, ["fault at (100, 2.00): gate 1 does not span the road: it ends 4.00 short of the edge"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the handling is out of range.
pub fn check_track(
    track: &Track<impl AsRef<[u32]>>,
    handling: &Handling,
    mut report: impl FnMut(Finding),
) -> Result<(), HandlingError> {
    handling.validate()?;
    let track = track.view();
    check(track, handling, &mut |finding| {
        report(Finding {
            at: from_above(track, finding.at),
            to: finding.to.map(|to| from_above(track, to)),
            ..finding
        });
    });
    Ok(())
}

/// Where a point of the nodes' plane is on a map.
fn from_above(track: TrackView, at: [f32; 2]) -> [f32; 2] {
    let there =
        track.is_ribbon().then(|| track.roll_up(track.find(at.into(), None).segment, at.into(), None));
    there.flatten().map_or(at, |there| there.in_space().truncate().into())
}

type Report<'a> = &'a mut dyn FnMut(Finding);

fn check(track: TrackView, handling: &Handling, report: Report) {
    // A course of beams has no shape to find fault with.
    if track.has_road() {
        gates::resolution(track, handling, report);
        gates::placement(track, report);
        road::width(track, handling, report);
        passage::roads(track, handling, report);
        road::shortcuts(track, report);
        grid::slots(track, handling, report);
        routes::bends(track, handling, report);
        routes::gates(track, report);
        routes::obstacles(track, handling, report);
    }
    if track.is_ribbon() {
        stunts::roads(track, handling, report);
    }
}
