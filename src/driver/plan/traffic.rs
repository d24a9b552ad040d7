//! Racecraft: which lane to take, and how fast it is safe to go in it.

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use super::lane::{Goal, Lane};
use super::moment::{Aim, Moment, root, squared};
use super::outlook::Outlook;
use super::surroundings::Thing;
use super::whims::Whims;
use super::{Mode, Prize, prize};
use crate::geometry::{clamp, lerp, max, min};

/// Seconds for which a driver holds its lane off the grid, and then takes to drift onto the line.
const HOLD: [f32; 2] = [3.0, 3.0];
/// The space left beside another racer, in vehicle widths: with no aggression, and with the most.
const SIDE_MARGIN: [f32; 2] = [0.55, 0.25];
/// The same for the space left behind one, in vehicle lengths and in seconds.
const STANDOFF: [f32; 2] = [0.5, 0.25];
const HEADWAY: [f32; 2] = [0.16, 0.04];
/// A racer in a queue is passed after being slower by this share, over so many seconds.
const FRUSTRATION: [f32; 2] = [0.11, 10.0];
/// The ceiling on an open road.
const OPEN: f32 = f32::MAX;
/// Seconds that a defence lasts, and after which there can be another.
const DEFENCE: [f32; 2] = [3.5, 12.0];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Traffic {
    /// The offset from the line that it last chose.
    goal: f32,
    /// The highest safe speed, or `OPEN`, and how that is changing.
    ceiling: f32,
    ceiling_rate: f32,
    /// The lane that it keeps to: from the road's left edge off the grid, and from the line in a defence.
    kept: f32,
    /// Seconds left of holding its lane off the grid, and until it may defend again.
    hold_left: f32,
    defence_left: f32,
    /// How much quicker it has lately been than the racer ahead, as a share of its speed.
    edge: f32,
}

/// What the rest of the driver has to say about its lane.
pub(super) struct Wishes<'a> {
    pub whims: &'a Whims,
    pub prizes: &'a [Prize],
    /// The share of the ideal speeds that it drives at.
    pub share: f32,
    /// An offset to keep to, in place of its own.
    pub keep_to: Option<f32>,
    /// Whether it has just been stuck, and goes slowly until it is past.
    pub is_feeling_its_way: bool,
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
    pub fn new(now: &Moment<'_>) -> Self {
        let is_on_grid = now.speed < now.crawl && now.here.beyond_edge() < 0.0;
        Self {
            goal: now.here.offset,
            kept: now.here.left - now.here.offset,
            hold_left: if is_on_grid { HOLD[0] + HOLD[1] } else { 0.0 },
            ..Self::CLEAR
        }
    }

    pub fn is_held_up(&self, now: &Moment<'_>) -> bool {
        self.ceiling < now.crawl
    }

    #[inline]
    pub fn restrain(&self, now: &Moment<'_>, since_look: f32, aim: &mut Aim) {
        if self.ceiling < OPEN {
            let ceiling = max(0.0, self.ceiling + self.ceiling_rate * since_look);
            aim.brake_to(now, ceiling, self.ceiling_rate);
        }
    }

    /// Chooses a lane, and the speed for it.
    pub fn plan(
        &mut self,
        now: &Moment<'_>,
        outlook: &Outlook,
        things: &[Thing],
        wishes: &Wishes<'_>,
        seconds: f32,
    ) -> (Goal, Mode) {
        self.hold_left = max(0.0, self.hold_left - seconds);
        self.defence_left = max(0.0, self.defence_left - seconds);
        let margin = now.by_aggression(SIDE_MARGIN) * now.handling.width;

        self.size_up(now, things, wishes.share, seconds);
        let (home, home_mode) = self.home(now, outlook, things, wishes);
        let choice = Choice {
            now,
            things,
            home,
            margin,
            before: self.goal,
            share: wishes.share,
            is_frustrated: self.edge > FRUSTRATION[0],
            is_starting: self.hold_left > HOLD[1],
        };
        let (mut offset, mode) = choice.best(outlook).unwrap_or((home, home_mode));
        self.goal = offset;
        if mode == Mode::Passing {
            // A feint, on the side away from the other racer.
            let feint =
                0.25 * (1.0 + wishes.whims.wave()) * squared(now.style.aggression) * now.handling.width;
            offset += feint.copysign(offset - home);
        }

        let turning = now.handling.turn_rate.map_or(f32::MAX, |rate| outlook.turning_speed(now, rate));
        let most = if wishes.is_feeling_its_way { min(turning, 2.0 * now.crawl) } else { turning };
        let shown = match self.set_ceiling(now, outlook, things, most, seconds) {
            Some(thing) if !thing.is_rival(now) && is_shut(now, thing, things) => Mode::Blocked,
            Some(thing) if mode == Mode::Racing && thing.is_racer => Mode::Following,
            _ => mode,
        };
        let is_dodge = mode == Mode::Avoiding || wishes.is_feeling_its_way;
        (
            Goal { offset, margin, is_dodge, is_detour: mode != Mode::Racing || wishes.keep_to.is_some() },
            shown,
        )
    }

    /// Keeps track of how much the racer ahead holds it up.
    fn size_up(&mut self, now: &Moment<'_>, things: &[Thing], share: f32, seconds: f32) {
        let ahead = things
            .iter()
            .find(|thing| thing.is_ahead && thing.is_rival(now))
            .filter(|_| self.hold_left == 0.0);
        let edge = ahead.map_or(0.0, |thing| {
            clamp(1.0 - thing.speed / (share * thing.ideal_speed), 0.0, 2.0 * FRUSTRATION[0])
        });
        self.edge += (edge - self.edge) * min(seconds / FRUSTRATION[1], 1.0);
    }

    /// Where it would drive if nothing were in the way.
    fn home(
        &mut self,
        now: &Moment<'_>,
        outlook: &Outlook,
        things: &[Thing],
        wishes: &Wishes<'_>,
    ) -> (f32, Mode) {
        if let Some(offset) = wishes.keep_to {
            return (offset, Mode::Racing);
        }
        if let Some(offset) = prize::lane(now, wishes.prizes) {
            return (offset, Mode::Collecting);
        }
        if now.line.is_waypoints() {
            return (0.0, Mode::Racing);
        }
        let own = wishes.whims.offset(now, &outlook.goal().place);
        if self.hold_left > 0.0 && things.iter().any(|thing| thing.is_racer) {
            let held = outlook.goal().place.left - self.kept;
            return (lerp(own, held, min(self.hold_left / HOLD[1], 1.0)), Mode::Racing);
        }
        if self.defence_left == 0.0 && self.hold_left == 0.0 {
            self.consider_defence(now, outlook, things);
        }
        if self.defence_left > DEFENCE[1] - DEFENCE[0] {
            (self.kept, Mode::Defending)
        } else {
            (own, Mode::Racing)
        }
    }

    /// One move to the inside, before the braking zone, while the attacker is still squarely behind.
    fn consider_defence(&mut self, now: &Moment<'_>, outlook: &Outlook, things: &[Thing]) {
        let is_attacker = |thing: &Thing| {
            let (behind, closing) = (-thing.end, thing.speed - now.speed);
            let is_close = behind < now.style.aggression * now.speed && behind > max(0.0, 1.5 * closing);
            thing.is_rival(now)
                && is_close
                && closing > 0.01 * now.speed
                && thing.covers(now.here.offset, 0.0)
        };
        if things.iter().any(is_attacker)
            && let Some((side, 1.5..)) = outlook.next_corner(now)
        {
            self.kept = side * lerp(1.0, 2.0, now.style.aggression) * now.handling.width;
            self.defence_left = DEFENCE[1];
        }
    }

    /// Gives the thing that holds the driver back, if any does.
    fn set_ceiling<'a>(
        &mut self,
        now: &Moment<'_>,
        outlook: &Outlook,
        things: &'a [Thing],
        most: f32,
        seconds: f32,
    ) -> Option<&'a Thing> {
        let (mut lowest, mut cause) = (most, None);
        for thing in things.iter().filter(|thing| thing.is_ahead) {
            let speed = safe_speed(now, thing);
            if speed < lowest && self.runs_into(now, outlook, thing) {
                (lowest, cause) = (speed, Some(thing));
            }
        }

        let ceiling = if lowest < now.speed + now.braking { lowest } else { OPEN };
        let rate = clamp((ceiling - self.ceiling) / seconds, -now.braking, now.handling.acceleration);
        self.ceiling_rate = if max(ceiling, self.ceiling) < OPEN { rate } else { 0.0 };
        self.ceiling = ceiling;
        cause.filter(|_| lowest < now.speed + 0.5 * now.crawl)
    }

    /// Whether the driver will still be in line with a thing when it gets there.
    fn runs_into(&self, now: &Moment<'_>, outlook: &Outlook, thing: &Thing) -> bool {
        let (own, margin) = (now.here.offset, 0.1 * now.handling.width);
        if thing.gap < 0.0 {
            // Half alongside and squeezed, the one behind backs out.
            return thing.is_racer && thing.covers(own, 0.0) && thing.gap > -0.7 * now.handling.length;
        }
        if thing.is_rival(now) {
            // A racer may brake or swerve at any time, so only a lane that the driver already has is safe.
            // It has to last until the driver is alongside, as no room is left for it before that.
            let [low, high] = outlook.room_for(thing.gap / max(now.speed - thing.speed, now.crawl) + 0.5);
            let (least, most) = (min(min(own, self.goal), high), max(max(own, self.goal), low));
            return least < thing.left + margin && most > thing.right - margin;
        }
        let goal = clamp(self.goal, thing.room[0], thing.room[1]);
        let side = 1.0f32.copysign(goal - own);
        let then = own + side * min(Lane::reach(now, side, thing.gap), (goal - own).abs());
        thing.covers(then, margin)
            || (thing.is_racer && thing.covers(goal, 0.0) && thing.gap > now.handling.length)
    }
}

/// The speed from which the driver can stop behind a thing, however hard that brakes.
fn safe_speed(now: &Moment<'_>, thing: &Thing) -> f32 {
    let headway = now.by_aggression(HEADWAY) + 0.2 * now.style.reaction_time + 0.5 * now.handling.lag;
    // Behind something at rest, it leaves itself room to steer round.
    let standoff = match thing.is_rival(now) || (thing.is_racer && now.speed < now.crawl && thing.speed > 0.0)
    {
        true => now.by_aggression(STANDOFF) * now.handling.length,
        false => 1.2 * now.handling.turn_radius,
    };
    let (theirs, own) = (max(0.0, thing.speed), now.planning_speed());
    // A racer at the same speed is as hampered by a corner as the driver; anything slower is not.
    let braking = now.braking * lerp(0.6, 0.95, min(theirs / own, 1.0));
    let free = thing.gap - standoff - headway * min(theirs, own);
    // With no space to spare, it drops back gently rather than stands on the brakes.
    max(root(squared(theirs) + 2.0 * braking * free), min(theirs - now.crawl, theirs + free))
}

/// Whether no lane leads past a thing and what stands with it.
fn is_shut(now: &Moment<'_>, thing: &Thing, things: &[Thing]) -> bool {
    let reach = 3.0 * now.handling.length;
    let group = || {
        things
            .iter()
            .filter(|other| !other.is_rival(now) && other.end > 0.0 && (other.gap - thing.gap).abs() < reach)
    };
    let mut lanes = group().flat_map(|other| [other.right, other.left]);
    !lanes.any(|lane| {
        (thing.room[0]..=thing.room[1]).contains(&lane) && group().all(|other| !other.covers(lane, 0.0))
    })
}
