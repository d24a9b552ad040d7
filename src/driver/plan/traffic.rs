//! Racecraft: which lane to take, and how fast it is safe to go in it.

use serde::{Deserialize, Serialize};

use super::aim::Aim;
use super::choice::Choice;
use super::lane::{Goal, Lane};
use super::prize;
use crate::driver::perceive::{Context, Horizon, Occupant, Room};
use crate::driver::strategy::Personality;
use crate::driver::{Mode, Prize};
use crate::geometry::{clamp, lerp, max, min};
use crate::geometry::{root, squared};

/// Seconds for which a driver holds its lane off the grid, and then takes to drift onto the line.
const HOLD_TIME: f32 = 3.0;
const MERGE_TIME: f32 = 3.0;
/// The space left beside another racer, in vehicle widths: with no aggression, and with the most.
const CALM_MARGIN: f32 = 0.55;
const FIERCE_MARGIN: f32 = 0.25;
/// The same for the space left behind one, in vehicle lengths and in seconds.
const CALM_STANDOFF: f32 = 0.5;
const FIERCE_STANDOFF: f32 = 0.25;
const CALM_HEADWAY: f32 = 0.16;
const FIERCE_HEADWAY: f32 = 0.04;
/// A racer in a queue is passed after being slower by this share, over so many seconds.
const FRUSTRATING: f32 = 0.11;
const FRUSTRATION_TIME: f32 = 10.0;
/// The ceiling on an open road.
const OPEN: f32 = f32::MAX;
/// Seconds that a defence lasts, and after which there can be another.
const DEFENCE_TIME: f32 = 3.5;
const DEFENCE_PERIOD: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Traffic {
    /// The offset from the line that it last chose.
    pub goal: f32,
    /// The highest safe speed, or `OPEN`, and how that is changing.
    pub ceiling: f32,
    pub ceiling_rate: f32,
    /// The lane that it keeps to: from the road's left edge off the grid, and from the line in a defence.
    pub kept: f32,
    /// Seconds left of holding its lane off the grid, and until it may defend again.
    pub hold_left: f32,
    pub defence_left: f32,
    /// How much quicker it has lately been than the racer ahead, as a share of its speed.
    pub edge: f32,
}

/// What the rest of the driver has to say about its lane.
pub(super) struct Wishes<'a> {
    pub personality: &'a Personality,
    pub prizes: &'a [Prize],
    /// The share of the ideal speeds that it drives at.
    pub share: f32,
    /// An offset to keep to, in place of its own.
    pub keep_to: Option<f32>,
    /// Whether it has just been stuck, and goes slowly until it is past.
    pub is_feeling_its_way: bool,
    /// Whether it follows a path that it can lean off, hold a lane beside or defend.
    pub has_lanes: bool,
}

impl Traffic {
    /// With nothing in the way.
    pub const CLEAR: Self = Self {
        goal: 0.0,
        ceiling: OPEN,
        ceiling_rate: 0.0,
        kept: 0.0,
        hold_left: 0.0,
        defence_left: 0.0,
        edge: 0.0,
    };

    /// For a vehicle that has just been put where it is. From rest, it holds its lane.
    pub fn new(now: &Context<'_>) -> Self {
        let is_on_grid = now.speed < now.crawl && now.here.beyond_edge() < 0.0;
        Self {
            goal: now.here.offset,
            kept: now.here.left - now.here.offset,
            hold_left: if is_on_grid { HOLD_TIME + MERGE_TIME } else { 0.0 },
            ..Self::CLEAR
        }
    }

    pub fn is_held_up(&self, now: &Context<'_>) -> bool {
        self.ceiling < now.crawl
    }

    #[inline]
    pub fn restrain(&self, now: &Context<'_>, since_look: f32, aim: &mut Aim) {
        if self.ceiling < OPEN {
            let ceiling = max(0.0, self.ceiling + self.ceiling_rate * since_look);
            aim.brake_to(now, ceiling, self.ceiling_rate);
        }
    }

    /// Chooses a lane, and the speed for it.
    pub fn plan(
        &mut self,
        now: &Context<'_>,
        horizon: &Horizon,
        occupants: &[Occupant],
        wishes: &Wishes<'_>,
        seconds: f32,
    ) -> (Goal, Mode) {
        self.hold_left = max(0.0, self.hold_left - seconds);
        self.defence_left = max(0.0, self.defence_left - seconds);
        let margin = now.by_aggression(CALM_MARGIN, FIERCE_MARGIN) * now.handling.width;

        self.size_up(now, occupants, wishes.share, seconds);
        let (home, home_mode) = self.home(now, horizon, occupants, wishes);
        let choice = Choice {
            now,
            occupants,
            home,
            margin,
            before: self.goal,
            share: wishes.share,
            is_frustrated: self.edge > FRUSTRATING,
            is_starting: self.hold_left > MERGE_TIME,
            has_ideal_speeds: wishes.has_lanes,
        };
        let (mut offset, mode) = choice.best(horizon).unwrap_or((home, home_mode));
        self.goal = offset;
        if mode == Mode::Passing {
            // A feint, on the side away from the other racer.
            let feint =
                0.25 * (1.0 + wishes.personality.wave()) * squared(now.style.aggression) * now.handling.width;
            offset += feint.copysign(offset - home);
        }

        let turning = horizon.turning_speed(now);
        let most = if wishes.is_feeling_its_way { min(turning, 2.0 * now.crawl) } else { turning };
        let shown = match self.set_ceiling(now, horizon, occupants, most, seconds) {
            Some(occupant) if !occupant.is_rival(now) && is_shut(now, occupant, occupants) => Mode::Blocked,
            Some(occupant) if mode == Mode::Racing && occupant.is_racer => Mode::Following,
            _ => mode,
        };
        let is_dodge = mode == Mode::Avoiding || wishes.is_feeling_its_way;
        (
            Goal { offset, margin, is_dodge, is_detour: mode != Mode::Racing || wishes.keep_to.is_some() },
            shown,
        )
    }

    /// Keeps track of how much the racer ahead holds it up.
    fn size_up(&mut self, now: &Context<'_>, occupants: &[Occupant], share: f32, seconds: f32) {
        let ahead = occupants
            .iter()
            .find(|occupant| occupant.is_ahead && occupant.is_rival(now))
            .filter(|_| self.hold_left == 0.0);
        let edge = ahead.map_or(0.0, |occupant| {
            clamp(1.0 - occupant.speed / (share * occupant.ideal_speed), 0.0, 2.0 * FRUSTRATING)
        });
        self.edge += (edge - self.edge) * min(seconds / FRUSTRATION_TIME, 1.0);
    }

    /// Where it would drive if nothing were in the way.
    fn home(
        &mut self,
        now: &Context<'_>,
        horizon: &Horizon,
        occupants: &[Occupant],
        wishes: &Wishes<'_>,
    ) -> (f32, Mode) {
        if let Some(offset) = wishes.keep_to {
            return (offset, Mode::Racing);
        }
        if let Some(offset) = prize::lane(now, wishes.prizes) {
            return (offset, Mode::Collecting);
        }
        if !wishes.has_lanes {
            return (0.0, Mode::Racing);
        }
        let own = wishes.personality.offset(now, &horizon.goal().position);
        if self.hold_left > 0.0 && occupants.iter().any(|occupant| occupant.is_racer) {
            let held = horizon.goal().position.left - self.kept;
            return (lerp(own, held, min(self.hold_left / MERGE_TIME, 1.0)), Mode::Racing);
        }
        if self.defence_left == 0.0 && self.hold_left == 0.0 {
            self.consider_defence(now, horizon, occupants);
        }
        if self.defence_left > DEFENCE_PERIOD - DEFENCE_TIME {
            (self.kept, Mode::Defending)
        } else {
            (own, Mode::Racing)
        }
    }

    /// One move to the inside, before the braking zone, while the attacker is still squarely behind.
    fn consider_defence(&mut self, now: &Context<'_>, horizon: &Horizon, occupants: &[Occupant]) {
        let is_attacker = |occupant: &Occupant| {
            let (behind, closing) = (-occupant.end, occupant.speed - now.speed);
            let is_close = behind < now.style.aggression * now.speed && behind > max(0.0, 1.5 * closing);
            occupant.is_rival(now)
                && is_close
                && closing > 0.01 * now.speed
                && occupant.covers(now.here.offset, 0.0)
        };
        if occupants.iter().any(is_attacker)
            && let Some((side, 1.5..)) = horizon.next_corner(now)
        {
            self.kept = side * lerp(1.0, 2.0, now.style.aggression) * now.handling.width;
            self.defence_left = DEFENCE_PERIOD;
        }
    }

    /// Gives the thing that holds the driver back, if any does.
    fn set_ceiling<'a>(
        &mut self,
        now: &Context<'_>,
        horizon: &Horizon,
        occupants: &'a [Occupant],
        most: f32,
        seconds: f32,
    ) -> Option<&'a Occupant> {
        let (mut lowest, mut cause) = (most, None);
        for occupant in occupants.iter().filter(|occupant| occupant.is_ahead) {
            let speed = safe_speed(now, occupant);
            if speed < lowest && self.runs_into(now, horizon, occupant) {
                (lowest, cause) = (speed, Some(occupant));
            }
        }

        let ceiling = if lowest < now.speed + now.braking { lowest } else { OPEN };
        let rate = clamp((ceiling - self.ceiling) / seconds, -now.braking, now.handling.acceleration);
        self.ceiling_rate = if max(ceiling, self.ceiling) < OPEN { rate } else { 0.0 };
        self.ceiling = ceiling;
        cause.filter(|_| lowest < now.speed + 0.5 * now.crawl)
    }

    /// Whether the driver will still be in line with a thing when it gets there.
    fn runs_into(&self, now: &Context<'_>, horizon: &Horizon, occupant: &Occupant) -> bool {
        let (own, margin) = (now.here.offset, 0.1 * now.handling.width);
        if occupant.gap < 0.0 {
            // Half alongside and squeezed, the one behind backs out.
            return occupant.is_racer
                && occupant.covers(own, 0.0)
                && occupant.gap > -0.7 * now.handling.length;
        }
        if occupant.is_rival(now) {
            // A racer may brake or swerve at any time, so only a lane that the driver already has is safe.
            // It has to last until the driver is alongside, as no room is left for it before that.
            let Room { right: low, left: high } =
                horizon.room_for(occupant.gap / max(now.speed - occupant.speed, now.crawl) + 0.5);
            let (least, most) = (min(min(own, self.goal), high), max(max(own, self.goal), low));
            return least < occupant.left + margin && most > occupant.right - margin;
        }
        let goal = clamp(self.goal, occupant.room.right, occupant.room.left);
        let side = 1.0f32.copysign(goal - own);
        let then = own + side * min(Lane::reach(now, side, occupant.gap), (goal - own).abs());
        occupant.covers(then, margin)
            || (occupant.is_racer && occupant.covers(goal, 0.0) && occupant.gap > now.handling.length)
    }
}

/// The speed from which the driver can stop behind a thing, however hard that brakes.
fn safe_speed(now: &Context<'_>, occupant: &Occupant) -> f32 {
    let headway = now.by_aggression(CALM_HEADWAY, FIERCE_HEADWAY)
        + 0.2 * now.style.reaction_time
        + 0.5 * now.handling.lag
        + now.handling.delay;
    // Behind something at rest, it leaves itself room to steer round.
    let standoff = match occupant.is_rival(now)
        || (occupant.is_racer && now.speed < now.crawl && occupant.speed > 0.0)
    {
        true => now.by_aggression(CALM_STANDOFF, FIERCE_STANDOFF) * now.handling.length,
        false => 1.2 * now.handling.turn_radius,
    };
    let (theirs, own) = (max(0.0, occupant.speed), now.planning_speed());
    // A racer at the same speed is as hampered by a corner as the driver; anything slower is not.
    let braking = now.braking * lerp(0.6, 0.95, min(theirs / own, 1.0));
    let free = occupant.gap - standoff - headway * min(theirs, own);
    // With no space to spare, it drops back gently rather than stands on the brakes.
    max(root(squared(theirs) + 2.0 * braking * free), min(theirs - now.crawl, theirs + free))
}

/// Whether no lane leads past a thing and what stands with it.
fn is_shut(now: &Context<'_>, occupant: &Occupant, occupants: &[Occupant]) -> bool {
    let reach = 3.0 * now.handling.length;
    let group = || {
        occupants.iter().filter(|other| {
            !other.is_rival(now) && other.end > 0.0 && (other.gap - occupant.gap).abs() < reach
        })
    };
    let mut lanes = group().flat_map(|other| [other.right, other.left]);
    !lanes.any(|lane| {
        (occupant.room.right..=occupant.room.left).contains(&lane)
            && group().all(|other| !other.covers(lane, 0.0))
    })
}
