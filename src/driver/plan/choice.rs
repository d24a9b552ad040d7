//! One replan: a few tactics are tried, and the cheapest is taken.

use super::Planner;
use super::candidate::Candidates;
use super::cost::{GOAL, Outcome};
use super::lane::{Ceiling, Lane};
use super::racecraft::courteous_speed;
use super::scene::{Encounter, Scene};
use super::tactics::{self, Tactic, Tactics, Via};
use crate::driver::perceive::{Blocker, Context, Rival, Room, SAMPLES, Surroundings};
use crate::driver::strategy::Intent;
use crate::driver::{Mode, Situation};
use crate::geometry::{clamp, lerp, min};

/// After being stuck, it goes at this multiple of its walking pace until it is past.
const FEELING_ITS_WAY: f32 = 2.0;
/// A driver counts as held up when the speed that traffic allows is less than its own plus this margin, as a share of its
/// walking pace.
const HELD_UP: f32 = 0.5;
/// It plans more often while it is too fast by this multiple of its walking pace, or a racer beside it is within this share of its margin.
const URGENT: f32 = 1.2;
const TIGHT: f32 = 0.3;
/// The first span is steered partly for the offset at its end, and by this share for the slope there. That counts
/// for less if the next plan comes half way.
const FOR_SLOPE: f32 = 0.5;
const FOR_SLOPE_SOON: f32 = 0.2;
/// Seconds that it gives to stop where it was ordered to.
const STOPPING: f32 = 5.0;

impl Planner {
    /// Picks a path and a safe speed, and tells whether anything needs watching closely.
    pub fn replan(
        &mut self,
        now: &Context<'_>,
        intent: &Intent,
        situation: &Situation<'_>,
        seconds: f32,
        shown: Option<&mut Candidates>,
    ) -> bool {
        self.racecraft.count_down(seconds);
        if shown.is_none() && self.can_keep_to_line(now, intent) && Surroundings::are_empty(now, situation) {
            (self.lane, self.ceiling, self.goal) = (Lane::default(), Ceiling::OPEN, 0.0);
            (self.mode, self.blocker) = (Mode::Racing, None);
            return false;
        }
        let mut around = Surroundings::new(now, &intent.effort);
        around.fill(now, &intent.effort, situation, self.racecraft.is_starting());
        let last = (self.lane.resumed(now), self.goal);
        let scene = Scene::new(now, &around, intent, situation.slipstream, last);
        let best = self.choose(&scene, intent, shown);
        let is_urgent = is_urgent(&scene, &best);
        self.adopt(&scene, &best, seconds, is_urgent);
        is_urgent
    }

    fn can_keep_to_line(&self, now: &Context<'_>, intent: &Intent) -> bool {
        let has_no_wish =
            intent.personality.is_plain(now) && self.stuck.detour().is_none() && intent.stop().is_none();
        let is_made_for_it = now.handling.turn_rate.is_none() || now.handling == now.line.handling();
        has_no_wish
            && is_made_for_it
            && !intent.stage.has_finished()
            && self.guide.route().is_none()
            && self.lane.is_line(now)
    }

    fn choose(&mut self, scene: &Scene<'_>, intent: &Intent, mut shown: Option<&mut Candidates>) -> Outcome {
        let (now, home) = (scene.now, self.home(scene, intent));
        let mut best = Outcome::new(scene, home, home.lane);
        if let Some(shown) = &mut shown {
            shown.add(scene, &best, true);
        }

        let mut tactics = Tactics::new();
        let is_crippled = |it: &Encounter<'_>| it.rival.speed < now.speed - now.walking_pace;
        let may_pass = !scene.around.is_jammed()
            && (!self.racecraft.is_starting() || scene.encounters.iter().any(is_crippled));
        tactics.extend(
            self.racecraft.answer_pursuit(scene).filter(|_| home.via.is_none() && !scene.around.is_jammed()),
        );
        tactics::suggest(scene, &best, may_pass, &mut tactics);
        for tactic in tactics {
            let outcome = Outcome::new(scene, tactic, home.lane);
            let is_best = outcome.is_better_than(&best);
            if let Some(shown) = &mut shown {
                shown.add(scene, &outcome, is_best);
            }
            if is_best {
                best = outcome;
            }
        }
        best
    }

    /// What it would do on an empty road.
    fn home(&self, scene: &Scene<'_>, intent: &Intent) -> Tactic {
        let (now, goal) = (scene.now, &scene.horizon.samples[GOAL]);
        let lane = match self.stuck.detour() {
            Some(detour) => {
                let via = Via { first: 1, last: SAMPLES - 1, room: Room::around(detour, 0.0) };
                return Tactic { via: Some(via), ..Tactic::new(Mode::Racing, detour) };
            }
            None if scene.around.is_jammed() => self.lane.offset,
            // A finisher keeps to the right.
            None if intent.stage.has_finished() => goal.room.right,
            None => self.racecraft.home(scene, self.guide.own_lane(now, &intent.personality, goal.room)),
        };
        let stop = intent.stop().map(|at| scene.horizon.find(now, at));
        let via = stop.map(|it| (now.here.distance_to(now.line, it.distance), it.offset));
        match via.filter(|&(distance, _)| distance < scene.horizon.last().distance) {
            Some((distance, offset)) => {
                let via = Via::new(scene, [distance; 2], Room::around(offset, 0.0));
                Tactic { via: Some(via), reward: STOPPING, ..Tactic::new(Mode::Racing, offset) }
            }
            None => Tactic::new(Mode::Racing, lane),
        }
    }

    fn adopt(&mut self, scene: &Scene<'_>, best: &Outcome, seconds: f32, is_urgent: bool) {
        let (now, Outcome { tactic, path, .. }) = (scene.now, best);
        let caution = clamp(1.0 - best.speeds.allowed, 0.0, 1.0);
        let onward = (path.offsets[2] - path.offsets[0]) / (path.lengths[1] + path.lengths[2]);
        let for_slope = if is_urgent { FOR_SLOPE_SOON } else { FOR_SLOPE };
        let bend = lerp(path.bends[0], (onward - scene.start.slope) / path.lengths[1], for_slope);
        (self.lane, self.goal) = (Lane { bend, caution, ..scene.start }, path.offsets[GOAL]);
        if tactic.mode != Mode::Defending {
            self.racecraft.drop_defence();
        }

        let own_limits =
            [self.stuck.detour().map(|_| FEELING_ITS_WAY * now.walking_pace), courteous_speed(scene)];
        self.ceiling =
            self.ceiling.then(now, own_limits.into_iter().flatten().fold(best.ceiling, min), seconds);

        let is_held_up = best.ceiling < now.speed + HELD_UP * now.walking_pace;
        let impact = path.impact.filter(|_| is_held_up);
        self.blocker = impact.map(|impact| {
            if impact.depth.is_some() && impact.with == Blocker::Hazard { Blocker::Wall } else { impact.with }
        });
        let is_beside = scene.encounters.iter().any(|it| it.rival.is_alongside() && it.rival.pace < 1.0);
        self.mode = match (tactic.mode, impact) {
            (_, Some(impact)) if impact.depth.is_none() && impact.with != Blocker::Racer => Mode::Blocked,
            (Mode::Racing, _) if path.diverted.is_some() => Mode::Avoiding,
            (Mode::Racing, _) if is_held_up => Mode::Following,
            (Mode::Racing, _) if is_beside && !self.racecraft.is_starting() => Mode::Passing,
            (mode, _) => mode,
        };
    }
}

/// Whether the next plan should come soon.
fn is_urgent(scene: &Scene<'_>, best: &Outcome) -> bool {
    let now = scene.now;
    let is_hemmed_in = scene.around.gaps.iter().flat_map(|gaps| &gaps[..GOAL]).any(|gaps| gaps.cut.is_some());
    let is_crowding = |it: &Rival| {
        it.is_alongside() && (now.here.offset - it.settled).abs() < it.spread + TIGHT * scene.manners.margin
    };
    best.ceiling < now.speed - URGENT * now.walking_pace
        || best.path.diverted.is_some()
        || is_hemmed_in
        || scene.around.rivals.iter().any(is_crowding)
}
