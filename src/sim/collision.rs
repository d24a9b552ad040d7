//! Keeps vehicles out of each other and out of obstacles.

use core::f32::consts::PI;

use super::contacts::FreeDisc;
use super::racer::Racer;
use super::step::Physics;
use crate::MAX_RACERS;
use crate::finder::Ring;
use crate::geometry::{Touch, Vec2, max, min, within};
use crate::race::EventKind;

/// Parting one pair can push a vehicle into a third, so a pile-up is gone over up to this many times.
const PASSES: usize = 16;
/// The share of the closing speed at which two things part.
const BOUNCE: f32 = 0.1;
/// Speed lost along an obstacle, as a share of the blow.
const SCRAPE: f32 = 0.2;
/// How far a blow at the nose or tail turns a vehicle, as a share of the angle by which it bends its path.
const TWIST_BY_OBSTACLE: f32 = 0.8;
const TWIST_BY_VEHICLE: f32 = 0.4;
/// Radians, from one blow.
const MOST_TWIST: f32 = 0.5;
/// Two things that meet again within this many seconds are still in the same touch.
const ONE_TOUCH: f32 = 0.5;
/// Vehicle lengths along the road within which two racers may meet before they are next located, even head on.
const REACH: f32 = 4.0;
/// Vehicle lengths by which pedals or a shot may bring two racers nearer than their speeds foretell.
const SURPRISE: f32 = 0.25;
/// Obstacles are looked for this many vehicle lengths away. Further would mean fewer, but dearer, searches.
const LOOKOUT: f32 = 6.0;

/// Which racers are still to be checked against those ahead of them.
type Due = [bool; MAX_RACERS];

impl Physics<'_, '_> {
    pub(super) fn collide(&mut self) {
        let is_forecast_due = self.field.clock.ticks_since_locating() == 0;
        let mut due: Due = [false; MAX_RACERS];
        for (due, racer) in due.iter_mut().zip(&*self.racers) {
            *due = is_forecast_due || racer.is_crowded;
        }
        for _ in 0..PASSES {
            let mut any = false;
            for index in 0..self.racers.len() {
                any |= core::mem::take(&mut due[index]) && self.part_from_racers_ahead(index, &mut due);
            }
            // Obstacles come last, because they cannot give way.
            if !(self.part_from_obstacles(&mut due) || any) {
                break;
            }
        }
    }

    /// Only racers that are near along the road can meet, which keeps the levels of a crossing apart.
    #[inline(never)]
    fn part_from_racers_ahead(&mut self, index: usize, due: &mut Due) -> bool {
        let (racer, longest) = (&mut self.racers[index], self.longest_vehicle);
        let reach = reach(racer, longest);
        let (id, ticks_ahead, mut any) = (racer.id, self.field.clock.locate_period as f32, false);
        racer.is_crowded = false;
        for (other, _) in self.field.finder.ahead(id).take_while(|&(_, gap)| gap < reach) {
            let Ok([first, second]) = self.racers.get_disjoint_mut([index, other.index()]) else { continue };
            let travel = first.travel() - second.travel();
            let span = (1.0 + SURPRISE) * longest + travel.abs().element_sum() * ticks_ahead;
            if first.position().distance_squared(second.position()) > span * span {
                continue;
            }
            first.is_crowded = true;
            let Some(speed) = part(first, second, travel) else { continue };
            any = true;
            unsettle(self.field.finder, second, longest, due);
            unsettle(self.field.finder, first, longest, due);
            let (first, second) = if first.id < second.id { (first, second) } else { (second, first) };
            if first.touches.note(Some(second.id), self.field.clock.tick, self.field.clock.tick_in(ONE_TOUCH))
            {
                self.field.clock.report(
                    self.field.sink,
                    first.id,
                    EventKind::Contact { other: Some(second.id), speed },
                );
            }
        }
        any
    }

    fn part_from_obstacles(&mut self, due: &mut Due) -> bool {
        if self.field.track.obstacles().len() == 0 {
            return false;
        }
        let mut any = false;
        for (racer, member) in self.racers.iter_mut().zip(&*self.field.members) {
            if member.is_parked
                || racer.free_disc.holds(racer.from) && racer.free_disc.holds(racer.position())
            {
                continue;
            }
            let (centre, length) = (racer.position(), racer.length());
            let span = 0.5 * length + racer.travel().abs().element_sum();
            let mut room = max(LOOKOUT * length, span);
            for obstacle in self.field.track.obstacles_near(centre, room) {
                let hull = obstacle.hull();
                let away = hull.axis.distance(centre) - hull.radius;
                room = min(room, away);
                if away > span || !racer.is_level_with(obstacle.z) {
                    continue;
                }
                let Some(touch) = racer.hull().touch(hull, racer.travel()) else { continue };
                any = true;
                unsettle(self.field.finder, racer, self.longest_vehicle, due);
                let speed = bounce_off(racer, &touch);
                if racer.touches.note(None, self.field.clock.tick, self.field.clock.tick_in(ONE_TOUCH)) {
                    self.field.clock.report(
                        self.field.sink,
                        racer.id,
                        EventKind::Contact { other: None, speed },
                    );
                }
            }
            racer.free_disc = FreeDisc { centre, radius: max(0.0, room - 0.5 * length) };
        }
        any
    }
}

/// How far along the road a racer may meet another.
#[inline]
fn reach(racer: &Racer, longest: f32) -> f32 {
    // On the inside of a hairpin, road distance runs round the centre line and the racer does not.
    REACH * longest + PI * racer.footing.offset.abs()
}

/// After a blow, no forecast of who is clear of that racer holds any more. Those behind may reach further than it does.
fn unsettle(finder: &Ring, struck: &Racer, longest: f32, due: &mut Due) {
    let behind = finder.behind(struck.id).take_while(|&(_, gap)| gap < 2.0 * reach(struck, longest));
    behind.map(|(id, _)| id).chain([struck.id]).for_each(|id| due[id.index()] = true);
}

/// Parts two vehicles of equal mass if they touch, and gives their closing speed.
#[inline(never)]
fn part(first: &mut Racer, second: &mut Racer, travel: Vec2) -> Option<f32> {
    let (own, other) = (first.hull(), second.hull());
    if own.stays_beside(other, travel) || !first.is_level_with(second.footing.height) {
        return None;
    }
    let touch = own.touch(other, travel)?;
    let speed = max(0.0, (second.velocity() - first.velocity()).dot(touch.normal));
    let (offset, blow) = (touch.normal * (0.5 * touch.depth), touch.normal * (0.5 * (1.0 + BOUNCE) * speed));
    strike(first, offset, blow, touch.arms[0] * TWIST_BY_VEHICLE);
    strike(second, -offset, -blow, touch.arms[1] * TWIST_BY_VEHICLE);
    Some(speed)
}

/// Gives the speed at which the vehicle hit.
fn bounce_off(racer: &mut Racer, touch: &Touch) -> f32 {
    let (speed, along) = (max(0.0, -racer.velocity().dot(touch.normal)), touch.normal.perp());
    let scrape = along * within(racer.velocity().dot(along), SCRAPE * speed);
    let blow = touch.normal * ((1.0 + BOUNCE) * speed) - scrape;
    strike(racer, touch.normal * touch.depth, blow, touch.arms[0] * TWIST_BY_OBSTACLE);
    speed
}

fn strike(racer: &mut Racer, offset: Vec2, blow: Vec2, arm: Vec2) {
    let [length, width] = racer.vehicle.size();
    // A vehicle at rest turns as one would that moves its own length in a second.
    let speed = max(libm::sqrtf(racer.velocity().length_squared()), length);
    let twist = arm.perp_dot(blow) / (0.5 * (length - width) * speed);
    // Both refuse only what no vehicle can come to: a place that is not finite, or a blow of 1 km/s.
    racer.vehicle.shift(offset).ok();
    racer.vehicle.push(blow, within(twist, MOST_TWIST)).ok();
}
