//! Where a driver would be if nothing were in its way, and the moves that it makes for racers behind.

use serde::{Deserialize, Serialize};

use super::cost::GOAL;
use super::scene::Scene;
use super::tactics::Tactic;
use crate::driver::Mode;
use crate::driver::perceive::{Context, Rival};
use crate::geometry::{lerp, max, min};

/// Seconds for which a driver holds its lane off the grid, and then takes to drift onto the line.
const HOLD_TIME: f32 = 3.5;
const MERGE_TIME: f32 = 2.5;
/// Seconds that a defence lasts, and after which there can be another.
const DEFENCE_TIME: f32 = 3.5;
const DEFENCE_PERIOD: f32 = 12.0;
/// A racer behind is a threat if it is quicker by this share, and so many seconds or more from drawing alongside.
const THREAT: f32 = 0.01;
const IN_TIME: f32 = 1.5;
/// It covers the inside by so many widths, and gives so many seconds for that: with no aggression, and the most.
const CALM_COVER: f32 = 1.0;
const FIERCE_COVER: f32 = 2.0;
const FIERCE_DEFENCE: f32 = 0.4;
/// It makes way for a racer that laps it within so many seconds, and gives so many for that.
const BLUE_FLAG: f32 = 1.0;
const COURTESY: f32 = 2.0;
/// It then lets up to this share of that racer's speed.
const LETTING_BY: f32 = 0.88;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Racecraft {
    /// The lane that it keeps to: from the road's left edge off the grid, and from the line in a defence.
    pub kept: f32,
    /// Seconds left of holding its lane off the grid, and until it may defend again.
    pub hold_left: f32,
    pub defence_left: f32,
}

impl Racecraft {
    /// For a vehicle that has just been put where it is. From rest, it holds its lane.
    pub fn new(now: &Context<'_>) -> Self {
        let is_on_grid = now.speed < now.walking_pace && now.here.beyond_edge() < 0.0;
        let hold_left = if is_on_grid { HOLD_TIME + MERGE_TIME } else { 0.0 };
        Self { kept: now.here.left - now.here.offset, hold_left, defence_left: 0.0 }
    }

    pub fn count_down(&mut self, seconds: f32) {
        self.hold_left = max(0.0, self.hold_left - seconds);
        self.defence_left = max(0.0, self.defence_left - seconds);
    }

    pub fn is_starting(&self) -> bool {
        self.hold_left > MERGE_TIME
    }

    /// `own` is the lane that its personality takes.
    pub fn home(&self, scene: &Scene<'_>, own: f32) -> f32 {
        if self.hold_left == 0.0 || scene.around.rivals.is_empty() {
            return own;
        }
        let sample = &scene.horizon.samples[GOAL];
        let edge = sample.room.left + scene.now.here.left - scene.horizon.samples[0].room.left;
        lerp(own, edge - self.kept, min(self.hold_left / MERGE_TIME, 1.0))
    }

    /// To let by a racer that is lapping it, or else one move to the inside before the braking zone.
    pub fn answer_pursuit(&mut self, scene: &Scene<'_>) -> Option<Tactic> {
        let now = scene.now;
        if let Some(rival) = lapping(scene) {
            let room = scene.horizon.samples[GOAL].room;
            let is_aside = (now.here.offset - rival.offset).abs() > 0.5 * rival.spread;
            let side = 1.0f32.copysign(if is_aside {
                now.here.offset - rival.offset
            } else {
                room.middle() - rival.offset
            });
            let lane = rival.offset + side * (rival.spread + scene.manners.margin);
            return Some(Tactic { reward: COURTESY, ..Tactic::new(Mode::Yielding, lane) });
        }
        if self.defence_left == 0.0
            && self.hold_left == 0.0
            && scene.around.rivals.iter().any(|rival| is_threat(now, rival))
            && let Some(turn) = scene.horizon.next_corner(now).filter(|turn| turn.seconds >= IN_TIME)
        {
            self.kept = turn.side * now.by_aggression(CALM_COVER, FIERCE_COVER) * now.handling.width;
            self.defence_left = DEFENCE_PERIOD;
        }
        let reward = now.by_aggression(0.0, FIERCE_DEFENCE);
        (self.defence_left > DEFENCE_PERIOD - DEFENCE_TIME)
            .then(|| Tactic { reward, ..Tactic::new(Mode::Defending, self.kept) })
    }

    /// A defence that is not worth its time is over, as a second move would be weaving.
    pub fn drop_defence(&mut self) {
        self.defence_left = min(self.defence_left, DEFENCE_PERIOD - DEFENCE_TIME);
    }
}

/// The speed at which it lets a racer by that is lapping it, once that has a lane to go by in.
pub(super) fn courteous_speed(scene: &Scene<'_>) -> Option<f32> {
    let rival = lapping(scene).filter(|rival| (rival.offset - scene.now.here.offset).abs() > rival.spread)?;
    Some(max(LETTING_BY * rival.speed, scene.now.speed - scene.now.walking_pace))
}

fn lapping<'a>(scene: &Scene<'a>) -> Option<&'a Rival> {
    let is_due = |rival: &&Rival| (-BLUE_FLAG * rival.speed..rival.reach).contains(&rival.gaps[0]);
    scene.around.rivals.iter().filter(|rival| rival.is_lapping).find(is_due)
}

/// Quicker, close and still squarely behind.
fn is_threat(now: &Context<'_>, rival: &Rival) -> bool {
    let (behind, closing) = (-rival.gaps[0] - rival.reach, (rival.pace - 1.0) * now.speed);
    closing > THREAT * now.speed
        && (IN_TIME * closing..now.style.aggression * now.speed).contains(&behind)
        && (rival.offset - now.here.offset).abs() < rival.spread
}
