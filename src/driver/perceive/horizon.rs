//! The next few seconds of road, sampled at a fixed number of samples so that any line costs the same.

use super::context::{Context, Room};
use super::position::LinePosition;
use crate::geometry::{max, min};
use crate::geometry::{root, squared};
use crate::handling::LOCK_USED;

/// Seconds ahead.
const SAMPLE_TIMES: [f32; 4] = [0.4, 0.9, 1.5, 2.3];
/// The sample at which a change of lane ends.
const GOAL: usize = 2;
/// The search for an apex between two samples reads this many points at most.
const APEX_POINTS: usize = 4;
/// Seconds beyond the last sample at which it looks for a corner.
const FURTHER: [f32; 3] = [0.8, 1.6, 2.4];
/// A bend is a corner if it would take this share of the grip at the present speed.
const CORNER_LOAD: f32 = 0.6;

#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub seconds: f32,
    pub position: LinePosition,
    pub curvature: f32,
    /// The offsets between which the vehicle is on the road, since the sample before.
    pub room: Room,
    /// How far ahead each side of that room is at its tightest.
    pub right_pinch: f32,
    pub left_pinch: f32,
}

pub(crate) struct Horizon {
    pub samples: [Sample; SAMPLE_TIMES.len()],
}

impl Horizon {
    pub fn new(now: &Context<'_>) -> Self {
        let (mut last, mut before) = (now.here, 0.0);
        let samples = SAMPLE_TIMES.map(|seconds| {
            let distance = seconds * now.planning_speed();
            let position = last.ahead(now.line, distance - before);
            let sample = Sample::new(now, &last, position, seconds, distance);
            (last, before) = (position, distance);
            sample
        });
        Self { samples }
    }

    /// Where a change of lane that begins now would end.
    pub fn goal(&self) -> &Sample {
        &self.samples[GOAL]
    }

    /// The offsets that are on the road all the way for some seconds.
    pub fn room_for(&self, seconds: f32) -> Room {
        let mut room = Room::ANY;
        for sample in &self.samples {
            room = room.and(sample.room);
            if sample.seconds > seconds {
                break;
            }
        }
        room
    }

    /// The side of the next corner, 1 for left, and the seconds to it.
    pub fn next_corner(&self, now: &Context<'_>) -> Option<(f32, f32)> {
        let [.., last] = &self.samples;
        let beyond = FURTHER.into_iter().map(|more| {
            (
                now.line.node(last.position.ahead(now.line, more * now.speed).index).curvature,
                last.seconds + more,
            )
        });
        let mut bends = self.samples.iter().map(|sample| (sample.curvature, sample.seconds)).chain(beyond);
        let (curvature, seconds) =
            bends.find(|(curvature, _)| curvature.abs() * squared(now.speed) > CORNER_LOAD * now.grip)?;
        Some((1.0f32.copysign(curvature), seconds))
    }

    /// The highest speed from which a vehicle that is steered by rate of turn gets round what is ahead. Its line may
    /// have been made for another.
    pub fn turning_speed(&self, now: &Context<'_>) -> f32 {
        if now.handling.turn_rate.is_none() || now.handling == now.line.handling() {
            return f32::MAX;
        }
        let turn_rate = LOCK_USED * now.handling.at(now.planning_speed()).turn_rate;
        let speeds = self.samples.iter().map(|sample| {
            squared(turn_rate / sample.curvature)
                + now.braking * (sample.seconds - SAMPLE_TIMES[0]) * now.speed
        });
        root(speeds.fold(f32::MAX, min))
    }
}

impl Sample {
    #[inline]
    fn new(
        now: &Context<'_>,
        last: &LinePosition,
        position: LinePosition,
        seconds: f32,
        distance: f32,
    ) -> Self {
        let (line, mut pinch, mut tightest) = (now.line, [position.distance; 2], position);
        // A line touches the inside of a corner for a moment only.
        let count = if position.index < last.index { position.index + line.len() } else { position.index }
            - last.index;
        let (stride, mut step) = (count.div_ceil(APEX_POINTS), 1);
        while step <= count {
            let index = last.index + step;
            step += stride;
            let node = line.node(if index < line.len() { index } else { index - line.len() });

            if node.right < tightest.right {
                (tightest.right, pinch[0]) = (node.right, node.distance);
            }
            if node.left < tightest.left {
                (tightest.left, pinch[1]) = (node.left, node.distance);
            }
        }
        let [right_pinch, left_pinch] =
            pinch.map(|at| max(distance + position.distance_to(line, at), 0.5 * distance));
        let curvature = position.blend(line, |node| node.curvature);
        Self { seconds, position, curvature, room: now.room(&tightest), right_pinch, left_pinch }
    }
}
