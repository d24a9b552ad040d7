//! Shots: a driver says when to fire, and the sim, as its host, flies them.

use super::gun::Shot;
use super::racer::Racer;
use super::step::Physics;
use crate::geometry::{Hull, Vec2, max, min, point_in_range};
use crate::race::EventKind;
use crate::standing::Status;

/// A shot's radius, in widths of the vehicle that fired it.
const SHOT_RADIUS: f32 = 0.25;
/// A shot flies for this many times as long as it takes to cover its range, to catch a target that pulls away.
const FLIGHT: f32 = 1.25;
/// Seconds.
const LONGEST_FLIGHT: f32 = 60.0;
/// It is tested against this many racers ahead of the one that fired it, and as many behind.
const TARGETS: usize = 12;
/// A hit takes this share of the speed, turns the vehicle by so many radians and stuns it for so many seconds.
const HIT_SLOWS: f32 = 0.25;
const HIT_TWISTS: f32 = 0.15;
const HIT_STUNS: f32 = 0.6;

impl Physics<'_, '_> {
    pub(super) fn work_guns(&mut self) {
        for index in 0..self.racers.len() {
            if let Some(shot) = self.racers[index].gun.shot {
                self.racers[index].gun.shot = self.fly(&shot, index);
            }
            if self.racers[index].gun.is_triggered || self.field.members[index].decision.fire_at.is_some() {
                self.fire(index);
            }
        }
    }

    #[inline(never)]
    fn fire(&mut self, shooter: usize) {
        let (racer, member) = (&mut self.racers[shooter], &self.field.members[shooter]);
        let target = member.decision.fire_at;
        racer.gun.is_triggered = false;
        let is_able =
            member.status == Status::Racing && racer.stun == 0.0 && racer.gun.is_ready(self.field.clock.tick);
        let Some(weapon) = member.driver.style().weapon.filter(|_| is_able) else { return };
        let facing = Vec2::from(racer.motion().facing);
        racer.gun.ready_at = self.field.clock.tick_in(weapon.cooldown);
        racer.gun.shot = Some(Shot {
            by: racer.id,
            position: (racer.position() + facing * (0.5 * racer.length())).into(),
            velocity: (racer.velocity() + facing * weapon.shot_speed).into(),
            seconds_left: min(FLIGHT * weapon.range / weapon.shot_speed, LONGEST_FLIGHT),
            z: None,
        });
        self.field.clock.report(self.field.sink, racer.id, EventKind::Fire { target });
    }

    /// The shot a tick later, unless it is spent or has hit something.
    #[inline(never)]
    fn fly(&mut self, shot: &Shot, shooter: usize) -> Option<Shot> {
        let shooter = &self.racers[shooter];
        let travel = Vec2::from(shot.velocity) * self.field.clock.time_step;
        let position = Vec2::from(shot.position) + travel;
        let hull = Hull::disc(position, SHOT_RADIUS * shooter.vehicle.size()[1]);

        let mut obstacles =
            self.field.track.obstacles_near(position, hull.radius + travel.abs().element_sum());
        if obstacles.any(|obstacle| {
            shooter.is_level_with(obstacle.z) && hull.touch(obstacle.hull(), travel).is_some()
        }) {
            return None;
        }
        if let Some(victim) = self.victim(shooter, hull, travel) {
            hit(&mut self.racers[victim], position);
            self.field.clock.report(self.field.sink, self.racers[victim].id, EventKind::Hit { by: shot.by });
            return None;
        }
        let seconds_left = shot.seconds_left - self.field.clock.time_step;
        (seconds_left > 0.0 && point_in_range(position)).then_some(Shot {
            position: position.into(),
            seconds_left,
            ..*shot
        })
    }

    /// The index of the racer that a shot met on its way.
    fn victim(&self, shooter: &Racer, shot: Hull, travel: Vec2) -> Option<usize> {
        // Beyond this along the road, a racer in the shot's way is on another stretch.
        let reach = 2.0 * (shot.axis.a - shooter.position()).abs().element_sum() + 8.0 * shooter.length();
        let ahead = self.field.finder.ahead(shooter.id).take(TARGETS);
        let near =
            ahead.chain(self.field.finder.behind(shooter.id).take(TARGETS)).filter(|&(_, gap)| gap < reach);
        near.map(|(id, _)| id.index()).find(|&index| {
            self.racers
                .get(index)
                .is_some_and(|racer| shot.touch(racer.hull(), travel - racer.travel()).is_some())
        })
    }
}

fn hit(racer: &mut Racer, shot: Vec2) {
    let side = Vec2::from(racer.motion().facing).perp_dot(shot - racer.position());
    racer.vehicle.push(racer.velocity() * -HIT_SLOWS, HIT_TWISTS.copysign(side)).ok();
    racer.stun = max(racer.stun, HIT_STUNS);
}
