//! A route's legs, and finding those near a gate without looking at them all.

use crate::geometry::{Segment, Vec2};
use crate::track::TrackView;

/// The legs are kept in so many runs, each with a box round it.
const RUNS: usize = 256;

pub(super) struct Legs<'a> {
    track: TrackView<'a>,
    route: usize,
    waypoints: usize,
    /// The lowest and the highest corner of each.
    boxes: [[Vec2; 2]; RUNS],
}

impl<'a> Legs<'a> {
    pub fn new(track: TrackView<'a>, route: usize) -> Self {
        let waypoints = track.route(route).map_or(0, |route| route.len());
        let mut legs = Self { track, route, waypoints, boxes: [[Vec2::ZERO; 2]; RUNS] };
        let grown = |[low, high]: [Vec2; 2], Segment { a, b }| [low.min(a).min(b), high.max(a).max(b)];
        legs.boxes = core::array::from_fn(|run| legs.run(run).fold([Vec2::MAX, Vec2::MIN], grown));
        legs
    }

    /// All that come within `reach` of a segment, and some others.
    pub fn near(&self, Segment { a, b }: Segment, reach: f32) -> impl Iterator<Item = Segment> {
        let meets = move |[low, high]: [Vec2; 2]| {
            low.cmple(a.max(b) + reach).all() && high.cmpge(a.min(b) - reach).all()
        };
        (0..RUNS).filter(move |&run| meets(self.boxes[run])).flat_map(|run| self.run(run))
    }

    fn run(&self, run: usize) -> impl Iterator<Item = Segment> {
        let count = self.waypoints.saturating_sub((!self.track.is_closed()).into());
        let at = |index: usize| Some(self.track.waypoint(self.route, index % self.waypoints)?.at);
        (run * count / RUNS..(run + 1) * count / RUNS)
            .filter_map(move |leg| Some(Segment::new(at(leg)?, at(leg + 1)?)))
    }
}
