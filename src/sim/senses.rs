//! What the sim, as a host, tells each driver.

use super::racer::Racer;
use super::step::{Clock, Step};
use crate::driver::{MAX_HAZARDS, Neighbour, Prize, Situation};
use crate::geometry::clamp;
use crate::standing::RacerId;

/// Nearest first.
type Prizes = heapless::Vec<Prize, MAX_HAZARDS>;

impl Step<'_> {
    pub(super) fn decide(&mut self) {
        for index in 0..self.racers.len() {
            let racer = &mut self.racers[index];
            if racer.player.is_some() || racer.is_parked {
                continue;
            }
            if racer.stun == 0.0 && racer.driver.hold(self.clock.time_step) {
                (racer.decision.fire_at, racer.decision.wants_respawn) = (None, false);
            } else if racer.driver.looks_around() {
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
        let describe = |id: RacerId| Neighbour {
            progress: self.referee.progress(id),
            ..self.racers[id.index()].as_neighbour()
        };
        let neighbours = self.finder.neighbours(racer.id, sight, describe);
        let mut prizes = Prizes::new();
        self.find_prizes(racer, sight[1], &mut prizes);
        let mut situation = feel(racer, &self.clock);
        situation.armed = racer.gun.is_ready(self.clock.tick);
        situation.standing = self.referee.standing(racer.id);
        situation.catch_up_gap =
            self.setting.catch_up.and_then(|mark| Some(self.referee.lead(racer.id, mark)?.seconds as f32));
        (situation.neighbours, situation.prizes, situation.slipstream) =
            (&neighbours, &prizes, self.setting.slipstream);
        self.referee.drive(&mut self.racers[index], &situation);
    }

    /// A pickup is worth the time for which it freezes the chrono.
    fn find_prizes(&self, racer: &Racer, sight: f32, prizes: &mut Prizes) {
        for (index, pickup) in self.track.pickups().enumerate() {
            let away = racer.position().distance_squared(pickup.at.into());
            let is_level =
                racer.is_level_with(pickup.height.map(|[low, high]| clamp(racer.height(), low, high)));
            if away <= sight * sight
                && pickup.freeze > 0.0
                && is_level
                && !self.referee.has_collected(racer.id, index)
            {
                let rank = prizes
                    .partition_point(|prize| racer.position().distance_squared(prize.at.into()) <= away);
                if rank < MAX_HAZARDS {
                    prizes.truncate(MAX_HAZARDS - 1);
                    prizes.insert(rank, Prize::new(pickup.at, pickup.radius, pickup.freeze)).ok();
                }
            }
        }
    }
}

/// What a driver is told on every tick.
#[inline(always)]
fn feel<'a>(racer: &Racer, clock: &Clock) -> Situation<'a> {
    Situation::new(racer.motion(), clock.time_step)
        .grip_factor(racer.ground_told().grip())
        .speed_factor(racer.ground_told().speed())
        .in_control(racer.stun == 0.0)
}
