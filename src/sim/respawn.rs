//! Puts a racer back on the road, where it is in nobody's way.

use super::hull::Hull;
use super::racer::Racer;
use super::step::Step;
use crate::driver::{Decision, Mode};
use crate::geometry::Vec2;
use crate::race::EventKind;
use crate::standing::Status;

/// Where the referee's pose is taken, these are tried: so many rows back, and these shares of the way to an edge.
const ROWS: u8 = 6;
const COLUMNS: [f32; 3] = [0.0, 0.6, -0.6];
/// Vehicle lengths from one row to the next.
const ROW_SPACING: f32 = 1.5;
/// Vehicle lengths that have to be free of obstacles ahead, to steer round whatever stopped it.
const RUN_UP: f32 = 1.0;
/// Nobody is put where another racer will be within this many seconds.
const WARNING: f32 = 1.5;

impl Step<'_> {
    /// Gives whether anyone was moved. A racer for whom there is no room yet is tried again on the next tick.
    pub(super) fn respawn(&mut self) -> bool {
        let mut any = false;
        for index in 0..self.racers.len() {
            let racer = &mut self.racers[index];
            racer.has_respawned = false;
            if racer.wants_respawn || racer.decision.wants_respawn && racer.decision.mode != Mode::Stranded {
                let is_waiting = racer.status == Status::Racing && !self.put_back(index);
                self.racers[index].wants_respawn = is_waiting;
                any |= self.racers[index].has_respawned;
            }
        }
        any
    }

    #[inline(never)]
    fn put_back(&mut self, index: usize) -> bool {
        let Some(moved) = self.moved_to_room(&self.racers[index]) else { return false };
        let racer = &mut self.racers[index];
        (racer.vehicle, racer.footing) = (moved.vehicle, moved.footing);
        (racer.stun, racer.has_respawned, racer.decision) = (0.0, true, Decision::default());
        racer.driver.relocate();
        self.clock.report(self.sink, racer.id, EventKind::Respawn);
        true
    }

    /// The racer at the pose that the referee offers, or at the nearest clear one beside or behind that.
    fn moved_to_room(&self, racer: &Racer) -> Option<Racer> {
        let offered = self.referee.respawn_pose(racer.id)?;
        let start = self.track.follow(self.referee.spot(racer.id)?, offered.at);
        let facing = Vec2::from(offered.facing);
        let mut moved = racer.clone();
        moved.footing.height = racer.footing.height.and(Some(offered.z));

        for (row, column) in (0..ROWS).flat_map(|row| COLUMNS.map(|column| (row, column))) {
            let back = facing * (f32::from(row) * ROW_SPACING * racer.length());
            let aside = facing.perp() * (column * if column > 0.0 { start.left() } else { start.right() });
            let at = Vec2::from(offered.at) - back + aside;
            moved.vehicle.place(at, facing).ok()?;
            if (row == 0 || self.track.follow(start, at).is_on_road()) && self.is_clear(&moved) {
                return Some(moved);
            }
        }
        None
    }

    /// This looks at every racer, which a rare event can afford.
    fn is_clear(&self, racer: &Racer) -> bool {
        let hull = Hull::of(&racer.vehicle);
        let run_up = Vec2::from(racer.motion().facing) * (RUN_UP * racer.length());
        let is_shut = self
            .track
            .obstacles_near(racer.position(), (RUN_UP + 1.0) * racer.length())
            .any(|obstacle| racer.is_level_with(obstacle.z) && hull.would_meet(obstacle.into(), run_up));
        let mut others = self.racers.iter().filter(|other| other.id != racer.id && !other.is_parked);
        !is_shut
            && !others.any(|other| {
                racer.is_level_with(other.footing.height)
                    && Hull::of(&other.vehicle).would_meet(hull, other.velocity() * WARNING)
            })
    }
}
