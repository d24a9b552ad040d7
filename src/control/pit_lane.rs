//! Where the pit lane is, and its boxes.

use crate::geometry::{Vec2, clamp, lerp, max, vector};
use crate::race::Sighting;
use crate::stored::kept;
use crate::track::TrackView;
use crate::{Pose, Spot};

/// The lane is measured at so many places.
const SAMPLES: usize = 64;
/// The shares of the lane's length between which a racer on it is in the lane, even where the main road overlaps it.
const HEART: [f32; 2] = [0.25, 0.75];
/// Elsewhere it has to be this share of the lane's width beyond the main road's edge: more than running wide.
const CLEAR_OF_ROAD: f32 = 0.25;
/// The shares of the lane's length between which the boxes lie.
const BOXES: [f32; 2] = [0.25, 0.72];
/// The least distance from one box to the next, in widths of the lane.
const BOX_SPACING: f32 = 1.8;
/// A box lies this share of the way from the lane's centre to the edge that is further from the main road.
const BOX_ASIDE: f32 = 0.5;

kept! {
    /// The track's first pit lane, which is the one that drivers use. Stations are by the main road's measure.
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct PitLane;
    version 3 {
        branch: usize,
        entry: f32,
        exit: f32,
        /// The last station at which it is clear of the main road.
        merge: f32,
        /// By its own measure.
        length: f32,
        passes_line: bool,
    }
}

impl PitLane {
    pub fn find(track: TrackView<'_>) -> Option<Self> {
        let index = (0..track.branch_count()).find(|&index| track.is_pit_lane(index))?;
        let branch = track.branch(index)?;
        let (entry, exit) = (branch.distances().start, branch.distances().end);
        let (mut length, mut merge, mut last) = (0.0, lerp(entry, exit, HEART[1]), None::<Vec2>);
        for station in (0..=SAMPLES).map(|sample| lerp(entry, exit, sample as f32 / SAMPLES as f32)) {
            let section = branch.unrolled_section(station);
            let at = vector(section.at);
            length += last.replace(at).map_or(0.0, |last| last.distance(at));
            if on_main_road(track, station, at).beyond_edge() > 0.5 * section.width() {
                merge = max(merge, station);
            }
        }
        let passes_line = track.is_closed() && exit > track.length();
        Some(Self { branch: index, entry, exit, merge, length, passes_line })
    }

    /// The last lap on which a racer can enter the lane and be through before the finish.
    pub fn last_chance(&self, last_lap: u32) -> u32 {
        last_lap.saturating_sub(self.passes_line.into())
    }

    /// Which of how many boxes is a racer's. Where the lane has too few, racers share.
    fn box_of(&self, track: TrackView<'_>, racer: usize, racers: usize) -> (usize, usize) {
        let width = track
            .branch(self.branch)
            .map_or(self.length, |branch| branch.unrolled_section(self.entry.midpoint(self.exit)).width());
        let room = ((BOXES[1] - BOXES[0]) * self.length / (BOX_SPACING * width)) as usize;
        let boxes = room.saturating_add(1).min(racers).max(1);
        (racer % boxes, boxes)
    }

    /// In the plane of the track's nodes. The first box is nearest to the exit.
    pub fn box_pose(&self, track: TrackView<'_>, racer: usize, racers: usize) -> Option<Pose> {
        let (index, boxes) = self.box_of(track, racer, racers);
        let share = if boxes > 1 { index as f32 / (boxes - 1) as f32 } else { 0.5 };
        let station = lerp(self.entry, self.exit, lerp(BOXES[1], BOXES[0], share));
        let section = track.branch(self.branch)?.unrolled_section(station);
        let is_left_of_road = on_main_road(track, station, vector(section.at)).offset() > 0.0;
        let aside = BOX_ASIDE * if is_left_of_road { section.left } else { -section.right };
        Some(Pose::new(section.beside(aside), section.direction).z(section.z))
    }
}

fn on_main_road(track: TrackView<'_>, station: f32, point: Vec2) -> Spot {
    track.spot_near(None, track.lap_distance(station), point)
}

/// How far through a pit lane a racer is, from 0 to 1. None if it is in none.
pub(super) fn share_through(track: TrackView<'_>, seen: &Sighting, was_in_lane: bool) -> Option<f32> {
    let lane = track.branch(seen.branch?).filter(|branch| branch.is_pit_lane())?.distances();
    let station = track.station_near(seen.spot.distance(), lane.start.midpoint(lane.end));
    let share = clamp((station - lane.start) / (lane.end - lane.start), 0.0, 1.0);
    let margin = if was_in_lane { 0.0 } else { CLEAR_OF_ROAD * seen.spot.width() };
    let is_in_lane = (HEART[0]..=HEART[1]).contains(&share)
        || on_main_road(track, station, seen.at).beyond_edge() > margin;
    is_in_lane.then_some(share)
}
