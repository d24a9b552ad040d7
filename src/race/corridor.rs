//! The road between two places as a corridor, and the shortest way through it.

use crate::geometry::{Segment, Vec2, clamp, lerp};
use crate::track::{MAIN_ROAD, Stretch, TrackView};

/// A portal says nothing about the way on from a point that is less than this share of the spacing short of it.
const CLEAR_OF_PORTAL: f32 = 0.25;
/// Portal widths from the goal within which a portal may lie beyond it, as at a sharp corner.
const NEAR_GOAL: f32 = 2.0;

/// The main road, or a branch wherever that runs and the main road elsewhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Corridor {
    pub road: u16,
    /// How far each side lies beyond the road's edge,
    pub slack: f32,
    /// less this share of the road's width.
    pub inset: f32,
}

impl Corridor {
    /// The stretch at a station, and how far through it that is.
    #[inline(never)]
    pub fn stretch(&self, track: TrackView, station: f32) -> Option<(Stretch, f32)> {
        let branch = track.branch_record(self.road).filter(|branch| track.spans(branch, station));
        track.stretch_at(&branch.or(track.road_record(MAIN_ROAD))?, station)
    }

    /// The line across it at a station, from left to right. Its sides are mitred, as the road's own are.
    #[inline(never)]
    pub fn portal(&self, track: TrackView, station: f32) -> Segment {
        let Some((stretch, share)) = self.stretch(track, station) else {
            return Segment { a: Vec2::ZERO, b: Vec2::ZERO };
        };
        let (section, within) = (stretch.section(share), clamp(share, 0.0, 1.0));
        let across = (stretch.start.mitre + (stretch.end.mitre - stretch.start.mitre) * within).perp();
        let (centre, beyond) = (Vec2::from(section.at), self.slack - self.inset * section.width());
        Segment {
            a: centre + across * (section.left + beyond),
            b: centre - across * (section.right + beyond),
        }
    }
}

/// The shortest way to a `goal` through evenly spaced portals of a corridor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ShortestWay {
    pub corridor: Corridor,
    /// The stations that the portals lie between.
    pub stations: [f32; 2],
    /// How many spaces they divide that into.
    pub steps: u32,
    pub goal: Vec2,
}

/// Where a way starts, bends or ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Corner {
    pub at: Vec2,
    /// From 0 at the start to `steps` at the goal.
    pub step: u32,
}

impl ShortestWay {
    pub fn station(&self, step: u32) -> f32 {
        lerp(self.stations[0], self.stations[1], step as f32 / self.steps as f32)
    }

    /// The funnel algorithm: the view through the portals narrows until it closes, and the way bends at the side that
    /// closed it. None after the goal.
    #[inline(never)]
    pub fn corner_after(&self, track: TrackView, from: Corner) -> Option<Corner> {
        let (mut left, mut right) = (None::<Corner>, None::<Corner>);
        let spacing = (self.stations[1] - self.stations[0]) / self.steps as f32;
        for step in from.step.saturating_add(1)..=self.steps {
            let mut portal = Segment { a: self.goal, b: self.goal };
            if step < self.steps {
                portal = self.corridor.portal(track, self.station(step));
                let width = portal.span().length();
                let short_by = |point: Vec2| portal.span().perp_dot(portal.a - point) / width;
                let is_near_goal = (self.steps - step) as f32 * spacing < NEAR_GOAL * width;
                if (left.is_none() && short_by(from.at) < CLEAR_OF_PORTAL * spacing)
                    || (is_near_goal && short_by(self.goal) > 0.0)
                {
                    continue;
                }
            }
            // Positive where the point is seen to the left of the corner.
            let side = |corner: Corner, point: Vec2| (corner.at - from.at).perp_dot(point - from.at);
            let closed =
                [left.filter(|&it| side(it, portal.b) > 0.0), right.filter(|&it| side(it, portal.a) < 0.0)];
            // Both do where the road folds over itself.
            let away = |corner: &Corner| corner.at.distance_squared(from.at).to_bits();
            if let Some(corner) = closed.into_iter().flatten().min_by_key(away) {
                return Some(corner);
            }
            if left.is_none_or(|left| side(left, portal.a) <= 0.0) {
                left = Some(Corner { at: portal.a, step });
            }
            if right.is_none_or(|right| side(right, portal.b) >= 0.0) {
                right = Some(Corner { at: portal.b, step });
            }
        }
        (from.step < self.steps).then_some(Corner { at: self.goal, step: self.steps })
    }

    pub fn length_from(&self, track: TrackView, start: Vec2) -> f32 {
        let (mut corner, mut length) = (Corner { at: start, step: 0 }, 0.0);
        while let Some(next) = self.corner_after(track, corner) {
            length += corner.at.distance(next.at);
            corner = next;
        }
        length
    }
}
