//! What a tactic comes to: a path, its speeds, and all that speaks for and against it, in seconds.

use super::lane::OPEN;
use super::manners::stopping_speed;
use super::path::{Impact, Path};
use super::scene::{Encounter, Scene};
use super::speeds::Speeds;
use super::tactics::Tactic;
use crate::driver::perceive::{Rival, SAMPLES};
use crate::geometry::{clamp, lerp, max, min, root, squared};

/// The sample by which one plan is compared with the next.
pub(super) const GOAL: usize = 4;
/// Seconds for each vehicle width by which it changes its mind, and by which it is away from its own lane at the end.
const CHANGE_OF_MIND: f32 = 0.03;
const AWAY_FROM_HOME: f32 = 0.004;
/// What being held up counts for, over the time that is lost within the horizon: with no aggression, and the most.
const CALM_IMPATIENCE: f32 = 1.0;
const FIERCE_IMPATIENCE: f32 = 2.0;
/// The same for the seconds that it gives for a place.
const CALM_AMBITION: f32 = 0.1;
const FIERCE_AMBITION: f32 = 0.5;
/// Seconds for running into something at the end of the horizon. It is as much again at the start.
const IMPACT: f32 = 10.0;
/// A path is out of the question if the vehicle is too fast for it by this share, and short of that it costs so many
/// seconds for the whole of the speed.
const TOO_FAST: f32 = 0.08;
const HASTE: f32 = 4.0;
/// A prize is worth running wide for, while it slows.
const TOO_FAST_FOR_PRIZE: f32 = 0.25;
/// Behind something at rest, it leaves itself so many turning radii to steer round.
const STANDOFF: f32 = 1.2;
/// It creeps on past something that it would only graze, by up to this many widths.
const GRAZE: f32 = 0.2;
/// A rival is in line within this many widths of touching.
const IN_LINE: f32 = 0.1;
/// The share of its brakes that it counts on having later, to drop in behind a rival that it is now beside.
const TUCKING_IN: f32 = 0.35;
/// Beside a queue it goes no faster than so many seconds of braking make safe, as its own lane may close too:
/// on an open road, and in a jam.
const FILTERING: f32 = 0.7;
const FILTERING_IN_JAM: f32 = 0.2;
/// The share of a tow that turns into speed: it takes time to build up.
const TOW_USED: f32 = 0.2;

pub(super) struct Outcome {
    pub tactic: Tactic,
    pub path: Path,
    pub speeds: Speeds,
    pub cost: f32,
    pub is_allowed: bool,
    /// The speed that rivals and solid things allow now.
    pub ceiling: f32,
    /// The first rival that holds it up.
    pub holdup: Option<Holdup>,
}

#[derive(Clone, Copy)]
pub(super) struct Holdup {
    /// Which encounter, and from which sample on.
    pub encounter: usize,
    pub from: usize,
}

impl Outcome {
    /// `home` is the lane that the driver would take on an empty road.
    pub fn new(scene: &Scene<'_>, tactic: Tactic, home: f32) -> Self {
        let path = Path::new(scene, &tactic);
        let speeds = Speeds::new(scene, &path);
        let (now, width) = (scene.now, scene.now.handling.width);
        let haste = max(
            0.0,
            1.0 - root(speeds.allowed * max(scene.horizon.samples[0].limit / squared(now.speed), 1.0)),
        );
        let cost = speeds.seconds - scene.horizon.last().seconds + speeds.price - tactic.reward
            + HASTE * haste
            + CHANGE_OF_MIND * (path.offsets[GOAL] - scene.last_goal).abs() / width
            + AWAY_FROM_HOME * (tactic.lane - home).abs() / width;
        let too_fast = if speeds.price < 0.0 { TOO_FAST_FOR_PRIZE } else { TOO_FAST };
        let mut outcome =
            Self { tactic, path, speeds, cost, is_allowed: haste < too_fast, ceiling: OPEN, holdup: None };
        if let Some(impact) = outcome.path.impact {
            outcome.stop_for(scene, impact);
        }
        for (index, encounter) in scene.encounters.iter().enumerate().filter(|(_, it)| it.rival.is_ahead()) {
            outcome.reckon_with(scene, index, encounter);
        }
        outcome
    }

    /// Of two that are out of the question, what they might win counts for nothing.
    pub fn is_better_than(&self, other: &Self) -> bool {
        let harm = |it: &Self| it.cost + it.tactic.reward - min(it.speeds.price, 0.0);
        match (self.is_allowed, other.is_allowed) {
            (true, true) => self.cost < other.cost,
            (false, false) => harm(self) < harm(other),
            (is_allowed, _) => is_allowed,
        }
    }

    fn stop_for(&mut self, scene: &Scene<'_>, impact: Impact) {
        let (now, handling) = (scene.now, scene.now.handling);
        let depth = impact.depth.unwrap_or(handling.width) / handling.width;
        let creeping = if depth < GRAZE { now.walking_pace } else { 0.0 };
        self.ceiling = max(stopping_speed(now, impact.distance - STANDOFF * handling.turn_radius), creeping);
        self.cost += IMPACT * (2.0 - impact.distance / scene.horizon.last().distance) + depth;
        self.is_allowed = false;
    }

    /// Adds what a rival ahead does to the path: it holds it up, tows it, or is passed.
    fn reckon_with(&mut self, scene: &Scene<'_>, index: usize, encounter: &Encounter<'_>) {
        let (now, rival, samples) = (scene.now, encounter.rival, &scene.horizon.samples);
        let (side, margin) = (self.path.sides[index], IN_LINE * now.handling.width);
        let crowd = side.map_or(0.0, |side| scene.lanes_beyond(rival, side));
        let (mut held, mut first, mut nearest) = (0.0, None, rival.gaps[0]);
        for at in encounter.close_samples() {
            let (sample, offset) = (&samples[at], self.path.offsets[at]);
            let is_in_line = match side {
                Some(side) => {
                    side * offset
                        < scene.clear_of(rival, side, crowd, at)
                            + if rival.is_alongside() { -margin } else { margin }
                }
                None => {
                    (offset - sample.room.nearest(rival.offset_in(sample.seconds))).abs()
                        < rival.spread + scene.manners.margin
                }
            };
            // What it has lost so far puts the rival further ahead.
            let gap = rival.gaps[at] + held * sample.speed;
            if is_in_line && nearest > 0.0 {
                held += max(0.0, scene.manners.following(rival, sample.speed) - gap) / sample.speed;
                first.get_or_insert(at);
                nearest = rival.reach;
            } else {
                nearest = min(nearest, gap);
            }
        }
        self.cost += held * now.by_aggression(CALM_IMPATIENCE, FIERCE_IMPATIENCE);
        let gained = clamp(1.0 - nearest / rival.reach, 0.0, 1.0);
        self.cost -= gained * now.by_aggression(CALM_AMBITION, FIERCE_AMBITION);
        if let Some(from) = first.filter(|&from| self.holdup.is_none_or(|other| from < other.from)) {
            self.holdup = Some(Holdup { encounter: index, from });
        }
        self.cost -= self.tow(scene, rival);

        // A rival may brake or swerve at any time, so only a lane that the driver already has is safe.
        let apart = min(
            (now.here.offset - rival.offset).abs(),
            (self.path.offsets[1] - rival.offset_in(samples[1].seconds)).abs(),
        );
        let is_in_line_now = apart < rival.spread + if rival.is_alongside() { -margin } else { margin };
        let crosses = side.is_some_and(|side| side * (now.here.offset - rival.offset) < 0.0);
        if let Some(from) = if is_in_line_now || crosses { Some(0) } else { first } {
            let later = TUCKING_IN * now.braking * max(0.0, samples[from].seconds - samples[2].seconds);
            self.ceiling = min(self.ceiling, encounter.safe_speed + later);
        }
        if !rival.is_running_free {
            self.ceiling = min(
                self.ceiling,
                max(encounter.safe_speed, rival.speed)
                    + lerp(FILTERING, FILTERING_IN_JAM, scene.around.crowding) * now.braking,
            );
        }
    }

    /// The seconds gained in a rival's slipstream, wherever the driver is not held to a corner's speed.
    fn tow(&self, scene: &Scene<'_>, rival: &Rival) -> f32 {
        let Some(slipstream) = scene.slipstream else { return 0.0 };
        let gain = |at: usize| {
            let sample = &scene.horizon.samples[at];
            let aside = self.path.offsets[at] - sample.room.nearest(rival.settled);
            let is_flat_out = squared(sample.speed) < sample.limit;
            let tow = slipstream.behind(rival.gaps[at] / sample.speed, aside / rival.spread);
            if is_flat_out { TOW_USED * tow * sample.length / sample.speed } else { 0.0 }
        };
        (1..SAMPLES).map(gain).sum()
    }
}
