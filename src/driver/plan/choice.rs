//! One replan: a few tactics are tried, and the cheapest is taken.

use super::Planner;
use super::candidate::{Candidates, MAX_CANDIDATES};
use super::cost::Outcome;
use super::encounter::Encounter;
use super::lane::{Lane, SpeedLimit};
use super::scene::{GOAL, Scene};
use super::tactics::{self, Tactic, Via};
use crate::driver::perceive::{Blocker, Context, Habits, Room, SAMPLES, Surroundings};
use crate::driver::schedule::OPEN_INTERVAL;
use crate::driver::strategy::Intent;
use crate::driver::tuning::TUNING;
use crate::driver::{Mode, Situation};
use crate::geometry::{clamp, lerp};

/// The cheapest tactic so far, and the one that could gain the most by passing a rival.
struct Search<'a> {
    scene: &'a Scene<'a>,
    preferred_lane: f32,
    best: Outcome,
    /// The tactic, the encounter that holds it up, and the least that it might then cost.
    promising: Option<(Tactic, usize, f32)>,
    tried: usize,
    shown: Option<&'a mut Candidates>,
}

impl<'a> Search<'a> {
    fn new(scene: &'a Scene<'a>, preferred: Tactic, mut shown: Option<&'a mut Candidates>) -> Self {
        let best = Outcome::new(scene, preferred, preferred.lane);
        if let Some(shown) = &mut shown {
            shown.add(scene, &best, true);
        }
        let promising = promise(scene, &best);
        Self { scene, preferred_lane: preferred.lane, best, promising, tried: 1, shown }
    }

    fn try_out(&mut self, tactic: Tactic) {
        let outcome = Outcome::new(self.scene, tactic, self.preferred_lane);
        let is_best = outcome.cost < self.best.cost;
        if let Some(shown) = &mut self.shown {
            shown.add(self.scene, &outcome, is_best);
        }
        let is_more_promising = |new: &(_, _, f32)| self.promising.is_none_or(|old| new.2 < old.2);
        self.promising = promise(self.scene, &outcome).filter(is_more_promising).or(self.promising);
        self.tried += 1;
        if is_best {
            self.best = outcome;
        }
    }

    /// Tries both sides of one rival after another, for as long as that might beat the best.
    fn try_passes(&mut self) {
        while let Some((tactic, encounter, least_cost)) = self.promising.take()
            && least_cost < self.best.cost
            && self.tried + 2 <= MAX_CANDIDATES
        {
            let is_first_pass = tactic.sides.iter().all(|&side| side == 0);
            let corner = if is_first_pass { self.scene.horizon.next_corner(self.scene.now) } else { None };
            for side in [1, -1] {
                self.try_out(tactic.passing(self.scene, encounter, side, corner));
            }
        }
    }
}

fn promise(scene: &Scene<'_>, outcome: &Outcome) -> Option<(Tactic, usize, f32)> {
    let at_stake = outcome.terms.held_up + outcome.terms.contact + scene.now.by_aggression(TUNING.ambition);
    outcome.to_pass.map(|(encounter, _)| (outcome.tactic, encounter, outcome.cost - at_stake))
}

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
            (self.lane, self.limit, self.goal) = (Lane::default(), SpeedLimit::OPEN, 0.0);
            (self.mode, self.blocker, self.habits) = (Mode::Racing, None, Habits::default());
            return false;
        }
        let mut around = Surroundings::new(now, &intent.effort, &intent.restrictions(now));
        around.add_things(now, situation);
        around.is_starting = self.racecraft.is_starting();
        around.add_rivals((now, &intent.effort), situation, &mut self.habits, seconds);
        let scene = Scene::new(now, situation, intent, &around, (self.lane.resumed(now), self.goal));

        let preferred = self.preferred(&scene);
        let mut search = Search::new(&scene, preferred, shown);
        // Two tries are kept for a rival, which cannot wait as a prize can.
        let mut tactics = heapless::Vec::<Tactic, { MAX_CANDIDATES - 3 }>::new();
        tactics.extend(self.racecraft.answer_pursuit(&scene).filter(|_| preferred.via.is_none()));
        tactics::suggest(&scene, &search.best, |tactic| _ = tactics.push(tactic));
        tactics.iter().for_each(|&tactic| search.try_out(tactic));
        search.try_passes();

        let is_urgent = is_urgent(&scene, &search.best);
        self.adopt(&scene, &search.best, is_urgent);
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

    /// What the driver would do on an empty road.
    fn preferred(&self, scene: &Scene<'_>) -> Tactic {
        let (now, intent, room) = (scene.now, scene.intent, scene.horizon.samples[GOAL].room);
        let lane = match self.stuck.detour() {
            Some(detour) => {
                let via = Via { first: 1, last: SAMPLES - 1, room: Room::around(detour, 0.0) };
                let tactic = Tactic::new(Mode::Racing, detour).via(Mode::Racing, via);
                return Tactic { top_speed: now.least_planning_speed(), ..tactic };
            }
            None if intent.must_jump => 0.0,
            // A finisher keeps to the right.
            None if intent.stage.has_finished() => room.right,
            None => self.racecraft.lane(scene, self.guide.own_lane(now, &intent.personality, room)),
        };
        let stop = intent.stop().map(|at| scene.horizon.find(now, at));
        let via = stop.map(|it| (now.here.distance_to(now.line, it.distance), it.offset));
        match via.filter(|&(distance, _)| distance < scene.horizon.last().distance) {
            Some((distance, offset)) => {
                let via = Via::new(scene, [distance; 2], Room::around(offset, 0.0));
                Tactic::new(Mode::Racing, offset).via(Mode::Racing, via).worth(TUNING.obedience)
            }
            None => Tactic::new(Mode::Racing, lane),
        }
    }

    fn adopt(&mut self, scene: &Scene<'_>, best: &Outcome, is_urgent: bool) {
        let (now, Outcome { tactic, path, .. }) = (scene.now, best);
        let reserve = if scene.is_crowded { TUNING.crowd_reserve } else { 0.0 };
        let caution = clamp(1.0 - best.speeds.allowed * (1.0 - reserve), 0.0, 1.0);
        // The first span is steered partly for the offset at its end, and partly for the slope there, which counts for
        // less if the next plan comes half way.
        let onward = (path.offsets[2] - path.offsets[0]) / (path.lengths[1] + path.lengths[2]);
        let for_slope = if is_urgent { 0.2 } else { 0.5 };
        let bend = lerp(path.bends[0], (onward - scene.start.slope) / path.lengths[1], for_slope);
        (self.lane, self.goal) = (Lane { bend, caution, ..scene.start }, path.offsets[GOAL]);
        self.limit = best.limit;
        for habit in self.habits.iter_mut().map_while(Option::as_mut) {
            let index = scene.encounters.iter().position(|it| it.rival.habit.id == habit.id);
            habit.side = index.map_or(0, |index| tactic.sides[index]);
        }
        if tactic.mode != Mode::Defending {
            self.racecraft.drop_defence();
        }

        let is_held_up =
            best.limit.speed < now.speed + 0.5 * now.walking_pace && best.limit.speed < tactic.top_speed;
        let impact = path.impact.filter(|_| is_held_up && best.limited_by.is_none());
        self.blocker = match impact {
            Some(impact) if impact.depth.is_some() => Some(Blocker::Wall),
            Some(impact) => Some(impact.with),
            None => is_held_up.then_some(Blocker::Racer),
        };
        let is_passing = |it: &Encounter<'_>| it.rival.is_alongside() && it.rival.speeds[0] < now.speed;
        self.mode = match (tactic.mode, impact) {
            (_, Some(impact)) if impact.depth.is_none() => Mode::Blocked,
            (Mode::Racing, _) if path.diverted.is_some() => Mode::Avoiding,
            (Mode::Racing | Mode::Passing, _) if is_held_up => Mode::Following,
            (Mode::Racing, _) if !self.racecraft.is_starting() && scene.encounters.iter().any(is_passing) => {
                Mode::Passing
            }
            (mode, _) => mode,
        };
    }
}

/// Whether the next plan should come soon.
fn is_urgent(scene: &Scene<'_>, best: &Outcome) -> bool {
    let now = scene.now;
    let is_hemmed_in = scene.around.gaps.iter().flat_map(|gaps| &gaps[..GOAL]).any(|gaps| gaps.cut.is_some());
    let is_close = |Encounter { rival, .. }: &Encounter<'_>| {
        rival.gaps[0] > -rival.reach
            && rival.gaps[GOAL - 1] < rival.reach
            && (now.here.offset - rival.offsets[2]).abs() < rival.spreads[2] + 2.0 * scene.margin
    };
    // Until a late replan, a racer that stands on its brakes would take that much off the limit.
    best.limit.speed < now.speed + now.braking * OPEN_INTERVAL
        || scene.encounters.iter().any(|it| it.is_too_close)
        || best.path.diverted.is_some()
        || is_hemmed_in
        || scene.encounters.iter().any(is_close)
}
