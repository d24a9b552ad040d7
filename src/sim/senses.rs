//! What the sim, as a host, tells each driver.

use super::hull::{Hull, nearest_shares};
use super::racer::Racer;
use super::step::{Clock, Step};
use crate::driver::{Hazard, MAX_HAZARDS, Prize, Situation};
use crate::geometry::{Segment, Vec2, max};

/// Among hazards that are as far from a racer's way, one that is further off matters less, by this much.
const DISTANCE_WEIGHT: f32 = 0.05;

impl Step<'_> {
    pub(super) fn decide(&mut self) {
        for index in 0..self.racers.len() {
            let racer = &mut self.racers[index];
            if racer.player.is_some() || racer.is_parked {
                continue;
            }
            if racer.driver.looks_around() {
                self.look_and_drive(index);
            } else {
                self.referee.drive(racer, &feel(racer, &self.clock));
            }
        }
    }

    #[inline(never)]
    fn look_and_drive(&mut self, index: usize) {
        let racer = &self.racers[index];
        let sight = racer.driver.sight();
        let neighbours = self.finder.neighbours(racer.id, sight, |id| self.racers[id.index()].as_neighbour());
        let (mut hazards, mut prizes) = (Nearest::new(), Nearest::new());
        if self.track.obstacles().len() > 0 {
            self.find_hazards(racer, sight[1], &mut hazards);
        }
        self.find_prizes(racer, sight[1], &mut prizes);
        let mut situation = feel(racer, &self.clock);
        situation.armed = racer.gun.is_ready(self.clock.tick);
        situation.standing = self.referee.standing(racer.id);
        situation.catch_up_gap =
            self.setting.catch_up.and_then(|mark| Some(self.referee.lead(racer.id, mark)?.seconds as f32));
        (situation.neighbours, situation.hazards, situation.prizes) =
            (&neighbours, &hazards.items, &prizes.items);
        self.referee.drive(&mut self.racers[index], &situation);
    }

    fn find_hazards(&self, racer: &Racer, sight: f32, hazards: &mut Nearest<Hazard>) {
        let at = racer.position();
        let way = Segment::new(at, at + Vec2::from(racer.motion().facing) * sight);
        for obstacle in self.track.obstacles_near(at, sight) {
            let hull = Hull::from(obstacle);
            let (on_way, on_axis) = nearest_shares(way, hull.axis);
            let aside = libm::sqrtf(way.at(on_way).distance_squared(hull.axis.at(on_axis))) - hull.radius;
            hazards.offer(max(aside, 0.0) + DISTANCE_WEIGHT * hull.axis.distance(at), obstacle.into());
        }
    }

    /// A pickup is worth the time for which it freezes the chrono.
    fn find_prizes(&self, racer: &Racer, sight: f32, prizes: &mut Nearest<Prize>) {
        for (index, pickup) in self.track.pickups().enumerate() {
            let away = racer.position().distance_squared(pickup.at.into());
            let is_level = pickup
                .height
                .zip(racer.footing.height)
                .is_none_or(|([low, high], z)| (low - racer.length()..=high + racer.length()).contains(&z));
            if away <= sight * sight
                && pickup.freeze > 0.0
                && is_level
                && !self.referee.has_collected(racer.id, index)
            {
                prizes.offer(away, Prize::new(pickup.at, pickup.radius, pickup.freeze));
            }
        }
    }
}

/// What a driver is told on every tick.
#[inline(always)]
fn feel<'a>(racer: &Racer, clock: &Clock) -> Situation<'a> {
    Situation::new(racer.motion(), clock.time_step)
        .grip_factor(racer.ground.grip())
        .speed_factor(racer.ground.speed())
        .in_control(racer.stun == 0.0)
}

/// The few nearest of the things that it is offered, nearest first.
struct Nearest<T> {
    items: heapless::Vec<T, MAX_HAZARDS>,
    distances: heapless::Vec<f32, MAX_HAZARDS>,
}

impl<T> Nearest<T> {
    fn new() -> Self {
        Self { items: heapless::Vec::new(), distances: heapless::Vec::new() }
    }

    fn offer(&mut self, distance: f32, item: T) {
        let rank = self.distances.partition_point(|&other| other <= distance);
        if rank < MAX_HAZARDS {
            self.items.truncate(MAX_HAZARDS - 1);
            self.distances.truncate(MAX_HAZARDS - 1);
            self.items.insert(rank, item).ok();
            self.distances.insert(rank, distance).ok();
        }
    }
}
