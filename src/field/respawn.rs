//! Finds a place on the road for a racer, where it is in nobody's way.

use super::member::Spawn;
use super::step::Step;
use super::{Member, Placing};
use crate::driver::{Hazard, Mode};
use crate::geometry::{Hull, Segment, Vec2};
use crate::handling::is_on_level;
use crate::standing::Status;
use crate::track::{Pose, Spot};

/// Where the referee's pose is taken, these are tried: so many rows back, and these shares of the way to an edge.
const ROWS: u8 = 6;
const COLUMNS: [f32; 3] = [0.0, 0.6, -0.6];
/// Vehicle lengths from one row to the next.
const ROW_SPACING: f32 = 1.5;
/// Vehicle lengths that have to be free of obstacles ahead, to steer round whatever stopped it.
const RUN_UP: f32 = 1.0;
/// Nobody is put where another racer or a hazard will be within this many seconds.
const WARNING: f32 = 1.5;

impl Step<'_> {
    /// To each racer that wants a respawn. One for whom there is no room yet is tried again on the next tick.
    pub fn offer_poses(&mut self, hazards: &[Hazard]) {
        for index in 0..self.members.len() {
            let Member { decision, placing, .. } = &self.members[index];
            let is_asked_for = decision.wants_respawn && decision.mode != Mode::Stranded;
            if matches!(placing, Placing::Wanted) || (is_asked_for && matches!(placing, Placing::None)) {
                self.offer_pose(index, hazards);
            }
        }
    }

    #[inline(never)]
    fn offer_pose(&mut self, index: usize, hazards: &[Hazard]) {
        let member = &self.members[index];
        let is_needed =
            member.status == Status::Racing || (member.status.is_running() && member.condition.absent);
        let found = is_needed.then(|| self.find_room(member, hazards));
        let member = &mut self.members[index];
        (member.placing, member.next_try) = match found {
            None => (Placing::None, 0),
            Some(None) => (Placing::Wanted, 0),
            Some(Some((pose, tried))) => {
                (Placing::Offered(Spawn::new(pose, self.track.pose_in_space(None, pose))), tried + 1)
            }
        };
    }

    /// The pose that the referee offers, or the nearest clear one beside or behind that; and which of them it is.
    fn find_room(&self, member: &Member, hazards: &[Hazard]) -> Option<(Pose, u8)> {
        let offered = self.referee.respawn_pose(member)?;
        let spot_at = |near: u32, at: Vec2| self.track.spot(self.track.walk(near, at), at);
        // After a cut, the racer is on another stretch than its pose.
        let start = Some(spot_at(member.segment, offered.at.into()))
            .filter(|near| near.is_on_surface(Some(offered.z)));
        let start = start.unwrap_or_else(|| self.track.nearest_spot(offered.at.into(), Some(offered.z)));
        let facing = Vec2::from(offered.facing);
        let places = (0..ROWS).flat_map(|row| COLUMNS.map(|column| (row, column)));
        places.zip(0..).skip(member.next_try.into()).find_map(|((row, column), number)| {
            let back = facing * (f32::from(row) * ROW_SPACING * member.length());
            let aside = facing.perp() * (column * if column > 0.0 { start.left() } else { start.right() });
            let at = Vec2::from(offered.at) - back + aside;
            let spot = spot_at(start.segment(), at);
            let pose = Pose::new(at, facing).z(if row == 0 { offered.z } else { spot.z() });
            ((row == 0 || (spot.is_on_road() && self.can_start(member, &spot)))
                && self.is_clear(member, pose, hazards))
            .then_some((pose, number))
        })
    }

    /// Whether a vehicle can stand there, with the run-up for any loop ahead.
    fn can_start(&self, member: &Member, spot: &Spot) -> bool {
        let (road, here) =
            (self.track.branch_of(spot).map_or(0, |branch| branch as u16 + 1), spot.distance());
        self.track.before_stunts(road, here, Some(&member.driver.handling())) == here
    }

    /// This looks at every racer, which a rare event can afford.
    fn is_clear(&self, member: &Member, pose: Pose, hazards: &[Hazard]) -> bool {
        let (hull, length) = (Hull::of_vehicle(pose.at, pose.facing, member.size), member.length());
        let is_level =
            |height: Option<f32>| height.is_none_or(|height| is_on_level(length, height - pose.z, 0.0));
        let obstacles = self.track.obstacles_near(pose.at.into(), (RUN_UP + 1.0) * length).map(Hazard::from);
        let is_shut = obstacles
            .chain(hazards.iter().filter_map(|it| self.track.unroll_hazard(it)).filter(Hazard::is_sound))
            .any(|hazard| {
                let shape = Hull { axis: Segment::new(hazard.at, hazard.to), radius: hazard.radius };
                is_level(hazard.z)
                    && (hull.would_meet(shape, Vec2::from(pose.facing) * (RUN_UP * length))
                        || shape.would_meet(hull, Vec2::from(hazard.velocity) * WARNING))
            });
        let is_taken = self.members.iter().filter(|other| other.id != member.id).any(|other| {
            let motion = other.condition.motion;
            let is_coming = !other.condition.absent
                && is_level(motion.height)
                && other.hull().would_meet(hull, Vec2::from(motion.velocity) * WARNING);
            let is_promised = other.placing.pose().is_some_and(|theirs| {
                is_level(Some(theirs.z))
                    && Hull::of_vehicle(theirs.at, theirs.facing, other.size).would_meet(hull, Vec2::ZERO)
            });
            is_coming || is_promised
        });
        !is_shut && !is_taken
    }
}
