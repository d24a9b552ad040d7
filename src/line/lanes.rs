//! Keeping drivers out of the lanes of a ribbon that would throw them off.
//!
//! A driver knows the grip and the bend of its line alone. Where the road twists, a lane beside that may be a crest
//! where the line is in a dip, or bend far more. So the room that drivers are given ends short of such a lane.

use super::corridor::Corridor;
use super::draft::Draft;
use crate::geometry::{Vec2, max, min, squared};

/// Lanes are tried this many vehicle widths apart, and so many to each side at most.
const LANE_STEP: f32 = 0.25;
const MOST_LANES: u8 = 64;
/// A lane holds if it takes this share of its grip, or no more than this share over what a driver expects of it.
const EASY: f32 = 0.7;
const SURPRISE: f32 = 0.15;
/// Vehicle widths from the last lane that holds to the end of the room, for a driver keeps clear of that.
const MARGIN: f32 = 0.75;
/// The room closes in by this much in each unit of distance, so that racers side by side have time to fall in line.
const TAPER: f32 = 0.06;
/// A change of lane in a twist takes the load off the tyres. So racers go in single file where a lane one vehicle width
/// aside takes this share of the grip.
const SINGLE_FILE: f32 = 0.25;
/// On the inside of a bend, a lane is taken to be at least this share of the line's length.
const SHORTEST_LANE: f32 = 0.4;

impl Draft<'_> {
    /// The speeds and the grip that drivers are told of have to be known. A route keeps the road's own edges.
    pub(super) fn narrow_to_lanes_that_hold(&mut self, corridor: &Corridor<'_>) {
        if self.form.waypoints {
            return;
        }
        let (count, mut room) = (self.len(), Vec2::MAX);
        // A closed line goes round twice, for a taper that begins before its first point.
        for index in (0..count * (1 + usize::from(self.form.closed))).rev().map(|index| index % count) {
            let own = [1.0, -1.0].map(|side| self.room_that_holds(corridor, index, side));
            room = (room + TAPER * self.node(index).length).min(own.into());
            self.update(index, |node| {
                (node.left, node.right) = (min(node.left, room.x), min(node.right, room.y))
            });
        }
    }

    /// To the left of a point (`side` 1) or to its right (-1), at the line's speed. It is endless if every lane holds.
    fn room_that_holds(&self, corridor: &Corridor<'_>, index: usize, side: f32) -> f32 {
        let (node, handling) = (self.node(index), &self.handling);
        if -node.gaussian * handling.width * squared(node.speed) > SINGLE_FILE * handling.grip {
            return (MARGIN + LANE_STEP) * handling.width;
        }
        let near = corridor.segment_abreast(node.road_distance);
        let surface = self.in_space(index).map_or(1.0, |point| point.surface);
        let expected_grip = node.grip * handling.at(node.speed).grip;
        let holds = |offset: f32| {
            let there = corridor.track.roll_up(near, node.at + node.tangent.perp() * offset, None);
            let Some(relief) = there.map(|there| there.shape(node.tangent).relief) else { return true };
            let bend = node.curvature / max(1.0 - node.curvature * offset, SHORTEST_LANE);
            let expected = bend.abs() * squared(node.speed) / expected_grip;
            let sideways = handling.sideways(node.speed, bend + node.gaussian * offset, relief);
            sideways.abs() <= max(EASY, expected + SURPRISE) * handling.on(node.speed, surface, relief).grip
        };
        let (step, edge) = (LANE_STEP * handling.width, if side > 0.0 { node.left } else { node.right });
        let mut lanes = (1..=MOST_LANES).map(|lane| f32::from(lane) * step).take_while(|&away| away < edge);
        lanes.find(|&away| !holds(side * away)).map_or(f32::MAX, |away| away - step + MARGIN * handling.width)
    }
}
