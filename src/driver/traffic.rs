//! Racecraft: which lane to take, and how fast it is safe to go in it.

use serde::{Deserialize, Serialize};

use super::lane::{Goal, Lane};
use super::moment::{Aim, Moment, root, squared};
use super::outlook::Outlook;
use super::surroundings::Thing;
use super::whims::Whims;
use super::{MAX_HAZARDS, Mode, Prize};
use crate::geometry::{Vec2, clamp, is_extent, lerp, max, min, point_in_range, within};

/// Seconds for which a driver holds its lane off the grid, and then takes to drift onto the line.
const HOLD: [f32; 2] = [3.0, 3.0];
/// Each pair is for no aggression and for the most.
/// The space left beside another racer, in vehicle widths.
const SIDE_MARGIN: [f32; 2] = [0.55, 0.25];
/// The space left behind one: in vehicle lengths, and in seconds.
const STANDOFF: [f32; 2] = [0.5, 0.25];
const HEADWAY: [f32; 2] = [0.16, 0.04];
/// How much quicker a driver must be to try a pass, as a share of its speed.
const EDGE: [f32; 2] = [0.05, 0.025];
/// A racer that is slower by this share of the speed is passed even in a pack.
const CRIPPLED: f32 = 0.35;
/// One in a queue is passed after being slower by this share, over so many seconds.
const FRUSTRATION: [f32; 2] = [0.11, 10.0];
/// Seconds before reaching something at which it pulls out.
const PULL_OUT: f32 = 3.0;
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
        let margin = by_aggression(now, SIDE_MARGIN) * now.handling.width;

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
        if let Some(offset) = prize_lane(now, wishes.prizes) {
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
            // A racer may brake or swerve at any time, so only a lane that the driver already has is safe; and only if it lasts
            // until the driver is alongside, as no room is left for it before that.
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

fn by_aggression(now: &Moment<'_>, [calm, fierce]: [f32; 2]) -> f32 {
    lerp(calm, fierce, now.style.aggression)
}

/// The speed from which the driver can stop behind a thing, however hard that brakes.
fn safe_speed(now: &Moment<'_>, thing: &Thing) -> f32 {
    let headway = by_aggression(now, HEADWAY) + 0.2 * now.style.reaction_time + 0.5 * now.handling.lag;
    // Behind something at rest, it leaves itself room to steer round.
    let standoff = match thing.is_rival(now) || (thing.is_racer && now.speed < now.crawl && thing.speed > 0.0)
    {
        true => by_aggression(now, STANDOFF) * now.handling.length,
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

/// The lane to the nearest prize that is worth more than the time that it costs.
fn prize_lane(now: &Moment<'_>, prizes: &[Prize]) -> Option<f32> {
    let speed = now.planning_speed();
    let lanes = prizes.iter().take(MAX_HAZARDS).filter_map(|prize| {
        let at = Vec2::from_array(prize.at);
        let is_near =
            point_in_range(at) && at.distance_squared(now.vehicle.position) < squared(PULL_OUT * speed);
        let place = (is_near && is_extent(prize.radius)).then(|| now.here.find(now.line, at))?;
        let distance = now.here.distance_to(now.line, place.distance);
        let lane = place.offset - within(place.offset, 0.3 * prize.radius);
        let needed = (place.offset - now.here.offset).abs() - prize.radius;
        let side = 1.0f32.copysign(place.offset - now.here.offset);
        let is_reachable =
            distance > 0.0 && place.beyond_edge() < 0.0 && needed < Lane::reach(now, side, distance);
        // The longer path there and back, and the speed given up if it is in a corner.
        let load = min(place.blend(now.line, |node| node.curvature).abs() * squared(speed) / now.grip, 1.0);
        let cost = squared(lane / speed) / PULL_OUT + (0.02 + 0.08 * load) * lane.abs() / now.handling.width;
        (is_reachable && prize.worth > cost).then_some((distance, lane))
    });
    lanes.reduce(|near, other| if other.0 < near.0 { other } else { near }).map(|(_, lane)| lane)
}

/// The choice between staying at home and going by on either side of whatever is in the way.
struct Choice<'a> {
    now: &'a Moment<'a>,
    things: &'a [Thing],
    home: f32,
    before: f32,
    margin: f32,
    share: f32,
    is_frustrated: bool,
    is_starting: bool,
}

impl Choice<'_> {
    /// None if home is best.
    fn best(&self, outlook: &Outlook) -> Option<(f32, Mode)> {
        let now = self.now;
        let mut in_the_way = heapless::Vec::<(&Thing, f32), 12>::new();
        for thing in self.things {
            let weight = self.weight(thing);
            if weight > 0.0 {
                let _ = in_the_way.push((thing, weight));
            }
        }
        let obstruction = |lane: f32| -> f32 {
            let blocks = |thing: &Thing| match thing.gap < 0.0 {
                // There is no way across something that is alongside.
                true if now.here.offset < thing.middle() => lane > thing.right - 0.9 * self.margin,
                true => lane < thing.left + 0.9 * self.margin,
                false => thing.covers(lane, 0.9 * self.margin),
            };
            in_the_way.iter().filter(|(thing, _)| blocks(thing)).map(|&(_, weight)| weight).fold(0.0, max)
        };
        let blocked = obstruction(self.home);
        if blocked == 0.0 {
            return None;
        }

        let corner = outlook.next_corner(now);
        let effort = |lane: f32| {
            let moves =
                (lane - self.home).abs() + (lane - now.here.offset).abs() + (lane - self.before).abs();
            0.2 * moves / now.handling.width
        };
        let (mut least, mut best) = (blocked + effort(self.home), None);
        for &(thing, _) in &in_the_way {
            for (side, edge) in [(1.0, thing.left), (-1.0, thing.right)] {
                let lane = clamp(edge + side * self.margin, thing.room[0], thing.room[1]);
                let is_rival = thing.is_rival(now);
                let squeeze = 1.0 - side * (lane - edge) / self.margin;
                if squeeze > if is_rival { 0.1 } else { 1.0 } {
                    continue;
                }
                // The inside of the next corner is the better side, the more so the nearer that is.
                let inside = corner
                    .filter(|_| is_rival)
                    .map_or(0.0, |(turn, seconds)| side * turn * 3.0 / (2.0 + seconds));
                let cost = obstruction(edge + side * self.margin) + effort(lane) + squeeze - inside;
                if cost < least {
                    (least, best) =
                        (cost, Some((lane, if is_rival { Mode::Passing } else { Mode::Avoiding })));
                }
            }
        }
        best
    }

    /// How bad it is to be in line with a thing; 0 for one that it is content to follow, or that is far off.
    fn weight(&self, thing: &Thing) -> f32 {
        let now = self.now;
        if thing.end < 0.0 {
            return 0.0;
        }
        if thing.gap < 0.0 {
            return if thing.is_racer { 30.0 } else { 300.0 };
        }
        if !thing.is_rival(now) {
            let is_leaving = thing.is_racer && self.is_starting && now.speed < thing.speed + now.crawl;
            let seconds = thing.gap / max(now.planning_speed() - thing.speed, now.crawl);
            let horizon = PULL_OUT + 0.5 * now.speed / now.braking;
            return if seconds < horizon && !is_leaving { 100.0 / (0.5 + seconds) } else { 0.0 };
        }
        // Racers in a queue close up under braking and spread out again, so what counts is how much quicker the
        // driver would be in the other's place.
        let own = if self.is_starting || now.line.is_waypoints() {
            now.speed
        } else {
            self.share * thing.ideal_speed
        };
        let advantage = own - thing.speed;
        let is_quicker = advantage > by_aggression(now, EDGE) * own;
        let is_near = thing.gap
            < advantage * (0.5 * PULL_OUT + now.speed / now.braking) + 0.6 * now.speed + now.handling.length;
        let is_much_quicker = now.speed - thing.speed > CRIPPLED * now.speed;
        if is_near && (is_much_quicker || is_quicker && !self.is_starting && !self.is_in_pack(thing)) {
            4.0
        } else {
            0.0
        }
    }

    /// Whether a racer is itself held up or side by side, or the driver is. Queues ripple, so a racer in one that seems
    /// slow is not worth passing until it has been so for a while.
    fn is_in_pack(&self, thing: &Thing) -> bool {
        let reach = thing.end + if self.is_frustrated { self.now.handling.length } else { 1.5 * thing.speed };
        self.things
            .iter()
            .any(|other| other.is_racer && other.gap != thing.gap && other.end > 0.0 && other.gap < reach)
    }
}
