//! Whether a line belongs to its track.

use super::corridor::Corridor;
use super::draft::Draft;
use super::{Line, LineError};
use crate::geometry::{Segment, max};
use crate::track::{PlacedGate, Track, TrackView};

impl<S: AsRef<[u32]>> Line<S> {
    /// Whether it was built or loaded for this track, in this direction and with these surfaces. No other line is driven.
    #[inline]
    pub fn fits(&self, track: &Track<impl AsRef<[u32]>>) -> bool {
        self.summary.track_id == track.id() && self.summary.surfaces_id == track.view().surfaces_id()
    }
}

impl Draft<'_> {
    /// Refuses surveyed points that do not lead through the track's gates.
    ///
    /// A smooth path has to pass every gate. Waypoints may cut corners, so they have to pass only half;
    /// and on an open course they may stop anywhere, so they have to pass only one.
    pub fn check_fit(&self, track: TrackView<'_>) -> Result<(), LineError> {
        let corridor = Corridor::new(track, self.form.branch)?;
        let (mut gates, mut forward, mut backward, mut missed) = (0usize, 0, 0, None);
        for (index, gate) in corridor.required_gates().enumerate() {
            let is_passed = self.passes(&gate, 1.0);
            gates += 1;
            forward += usize::from(is_passed);
            backward += usize::from(self.passes(&gate, -1.0));
            // An open line may begin after the start and end before the finish, and a line may take two branches.
            let is_end = !track.is_closed() && (index == 0 || gate.finish);
            let mut branches = (0..track.branch_count()).filter_map(|index| track.branch(index));
            if !is_passed && !is_end && !branches.any(|branch| branch.passes(gate.station)) {
                missed = missed.or(Some(gate.station));
            }
        }
        let enough = if track.is_closed() { gates.div_ceil(2) } else { 1 };
        match missed {
            _ if backward > forward && 2 * backward > gates => Err(LineError::Backward),
            Some(station) if !self.form.waypoints || forward < enough => {
                Err(LineError::Astray { distance: station as u32 })
            }
            _ => Ok(()),
        }
    }

    /// Whether the line comes within a road's width of a gate while it runs that gate's way, or with -1 against it.
    fn passes(&self, gate: &PlacedGate, way: f32) -> bool {
        let reach = max(gate.width, self.handling.length);
        let is_near = |leg: Segment| leg.distance(leg.nearest_approach(gate.threshold.ends).1) <= reach;
        (0..self.len() - usize::from(!self.form.closed))
            .map(|index| self.segment(index))
            .any(|leg| way * leg.span().dot(gate.threshold.forward()) > 0.0 && is_near(leg))
    }
}
