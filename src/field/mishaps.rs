//! Noticing that a vehicle has fallen off the road or overturned, and having it put back.

use serde::{Deserialize, Serialize};

use super::step::Clock;
use super::{Member, Placing};
use crate::handling::Motion;
use crate::race::{Event, EventKind, Mishap};
use crate::track::Spot;

/// Seconds from leaving the road's surface, in which a drop can still land on a road.
const DROP_TIME: f32 = 2.2;
/// Seconds in which an overturned vehicle can still roll back onto its wheels.
const ROLL_TIME: f32 = 2.0;
/// The cosine of the angle between a vehicle's up and the road's from which it is overturned: 70 degrees.
const OVERTURNED: f32 = 0.34;

/// For how long things have been amiss with a vehicle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Watch {
    /// Seconds since it was on a road's surface, and since it was on its wheels.
    off_surface: f32,
    overturned: f32,
    /// Whether the present mishap has been told of.
    is_told: bool,
}

/// `motion` is in the road's frame.
pub(super) fn is_overturned(motion: &Motion) -> bool {
    motion.up.is_some_and(|[x, y, z]| z * z.abs() < OVERTURNED * OVERTURNED * (x * x + y * y + z * z))
}

impl Member {
    /// Looks at a racing vehicle, so many `seconds` after the last look. `is_fallen` is the referee's word.
    #[inline(never)]
    pub(super) fn watch_for_mishap(&mut self, spot: &Spot, is_fallen: bool, seconds: f32) -> Option<Mishap> {
        let motion = &self.condition.motion;
        let count = |since: f32, holds: bool| if holds { since + seconds } else { 0.0 };
        // A roll in the air is a stunt, and not yet a mishap.
        let is_down = spot.height() <= self.length();
        let is_on_surface = spot.is_on_surface(motion.height) && spot.height() > -0.5 * self.length();
        let watch = &mut self.watch;
        watch.off_surface = count(watch.off_surface, is_fallen || !is_on_surface);
        watch.overturned = count(watch.overturned, is_down && is_overturned(motion));
        match *watch {
            Watch { off_surface, .. } if is_fallen && off_surface >= DROP_TIME => Some(Mishap::Fell),
            Watch { overturned, .. } if overturned >= ROLL_TIME => Some(Mishap::Overturned),
            _ => None,
        }
    }

    /// Tells of a mishap once, and asks for a respawn. With none, the next is news again.
    pub fn suffer(&mut self, mishap: Option<Mishap>, clock: &Clock, sink: &mut dyn FnMut(Event)) {
        let was_told = core::mem::replace(&mut self.watch.is_told, mishap.is_some());
        let Some(cause) = mishap else { return };
        if !was_told {
            clock.report(sink, self.id, EventKind::Mishap { cause });
        }
        if self.auto_respawn && self.placing == Placing::None {
            self.placing = Placing::Wanted;
        }
    }
}
