//! Sparing most moves the test against gates and pickups.

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::gate_log::GateLog;
use super::location::Body;
use crate::geometry::{MAX_COORDINATE, Vec2, max, min};
use crate::track::{Pickup, PlacedGate};

/// A disc round a racer that holds nothing it could run into. While it stays inside, no move needs sweeping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct FreeDisc {
    centre: Vec2,
    radius_squared: f32,
}

impl FreeDisc {
    #[inline(always)]
    pub fn holds(&self, point: Vec2) -> bool {
        point.distance_squared(self.centre) < self.radius_squared
    }

    pub fn around(
        course: &Course,
        gates: &GateLog,
        body: Body,
        pickups: impl Iterator<Item = Pickup>,
    ) -> Self {
        let Body { at, radius, .. } = body;
        let (mut room, mut behind, mut longest) = (MAX_COORDINATE, None, 0.0);
        let mut distance_to = |gate: &PlacedGate| {
            longest = max(longest, gate.threshold.length);
            gate.threshold.met_by(radius).distance(at)
        };
        course.look_around(gates, &mut |ahead| room = min(room, distance_to(&ahead.gate)));
        course.look_back(gates, &mut |_, gate| match (behind, distance_to(gate)) {
            (None, distance) => behind = Some((gate.threshold, distance)),
            (Some(_), distance) => room = min(room, distance),
        });
        if let Some((_, line)) =
            course.gate(Some(0)).filter(|_| course.restarts_laps && gates.last != Some(0))
        {
            room = min(room, distance_to(&line));
        }
        for pickup in pickups {
            room = min(room, at.distance(pickup.at.into()) - pickup.radius - radius);
        }

        let rounding = 32.0 * f32::EPSILON * (at.abs().element_sum() + room.abs() + longest + radius);
        let disc = |centre: Vec2, radius: f32| {
            let radius = max(0.0, radius - rounding);
            Self { centre, radius_squared: radius * radius }
        };
        let Some((last, distance)) = behind.filter(|&(_, distance)| distance < room) else {
            return disc(at, room);
        };
        // Just past a gate, a disc centred on the racer would be tiny. This one fills the gap ahead.
        let past = (at - last.ends.a).dot(last.forward()) + radius;
        let ahead = disc(at + last.forward() * (0.5 * (room - past)), 0.5 * (room + past));
        if past > 0.0 && ahead.holds(at) { ahead } else { disc(at, distance) }
    }
}
