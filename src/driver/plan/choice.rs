//! Picking a lane: which occupants are in the way, and on which side to go by.

use crate::driver::Mode;
use crate::driver::perceive::{Context, Horizon, Occupant};
use crate::geometry::{clamp, max};

/// How much quicker a driver must be to try a pass, as a share of its speed: with no aggression, and the most.
const CALM_EDGE: f32 = 0.05;
const FIERCE_EDGE: f32 = 0.025;
/// A racer that is slower by this share of the speed is passed even in a pack.
const CRIPPLED: f32 = 0.35;
/// Seconds before reaching something at which it pulls out.
const PULL_OUT: f32 = 3.0;

/// A lane's cost for each vehicle width that it is from home, from the vehicle and from the last choice.
const MOVING: f32 = 0.2;
/// Its cost for being behind a slower racer.
const SLOWER: f32 = 4.0;
/// Its cost for running into something at rest, over the seconds until then.
const AT_REST: f32 = 100.0;
/// Its cost for lying across a racer that is alongside, and across a hazard.
const ACROSS_RACER: f32 = 30.0;
const ACROSS_HAZARD: f32 = 300.0;

/// The choice between staying at home and going by on either side of whatever is in the way.
pub(super) struct Choice<'a> {
    pub now: &'a Context<'a>,
    pub occupants: &'a [Occupant],
    /// Where the driver would be on an empty road, and where it last chose to be.
    pub home: f32,
    pub before: f32,
    pub margin: f32,
    pub share: f32,
    /// Whether a queue has held it up for some time.
    pub is_frustrated: bool,
    /// Whether it is holding its lane off the grid.
    pub is_starting: bool,
    /// Whether the line says how fast it could be going at any point.
    pub has_ideal_speeds: bool,
}

impl Choice<'_> {
    /// None if home is best.
    pub fn best(&self, horizon: &Horizon) -> Option<(f32, Mode)> {
        let now = self.now;
        let mut in_the_way = heapless::Vec::<(&Occupant, f32), 12>::new();
        for occupant in self.occupants {
            let weight = self.weight(occupant);
            if weight > 0.0 {
                let _ = in_the_way.push((occupant, weight));
            }
        }
        let obstruction = |lane: f32| -> f32 {
            let blocks = |occupant: &Occupant| match occupant.gap < 0.0 {
                // There is no way across something that is alongside.
                true if now.here.offset < occupant.middle() => lane > occupant.right - 0.9 * self.margin,
                true => lane < occupant.left + 0.9 * self.margin,
                false => occupant.covers(lane, 0.9 * self.margin),
            };
            in_the_way
                .iter()
                .filter(|(occupant, _)| blocks(occupant))
                .map(|&(_, weight)| weight)
                .fold(0.0, max)
        };
        let blocked = obstruction(self.home);
        if blocked == 0.0 {
            return None;
        }

        let corner = horizon.next_corner(now);
        let effort = |lane: f32| {
            let moves =
                (lane - self.home).abs() + (lane - now.here.offset).abs() + (lane - self.before).abs();
            MOVING * moves / now.handling.width
        };
        let (mut least, mut best) = (blocked + effort(self.home), None);
        for &(occupant, _) in &in_the_way {
            for (side, edge) in [(1.0, occupant.left), (-1.0, occupant.right)] {
                let lane = clamp(edge + side * self.margin, occupant.room.right, occupant.room.left);
                let is_rival = occupant.is_rival(now);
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
    fn weight(&self, occupant: &Occupant) -> f32 {
        let now = self.now;
        if occupant.end < 0.0 {
            return 0.0;
        }
        if occupant.gap < 0.0 {
            return if occupant.is_racer { ACROSS_RACER } else { ACROSS_HAZARD };
        }
        if !occupant.is_rival(now) {
            let is_leaving = occupant.is_racer && self.is_starting && now.speed < occupant.speed + now.crawl;
            let seconds = occupant.gap / max(now.planning_speed() - occupant.speed, now.crawl);
            let horizon = PULL_OUT + 0.5 * now.speed / now.braking;
            return if seconds < horizon && !is_leaving { AT_REST / (0.5 + seconds) } else { 0.0 };
        }
        // Racers in a queue close up under braking and spread out again, so what counts is how much quicker the
        // driver would be in the other's place.
        let own = if self.is_starting || !self.has_ideal_speeds {
            now.speed
        } else {
            self.share * occupant.ideal_speed
        };
        let advantage = own - occupant.speed;
        let is_quicker = advantage > now.by_aggression(CALM_EDGE, FIERCE_EDGE) * own;
        let is_near = occupant.gap
            < advantage * (0.5 * PULL_OUT + now.speed / now.braking) + 0.6 * now.speed + now.handling.length;
        let is_much_quicker = now.speed - occupant.speed > CRIPPLED * now.speed;
        if is_near && (is_much_quicker || is_quicker && !self.is_starting && !self.is_in_pack(occupant)) {
            SLOWER
        } else {
            0.0
        }
    }

    /// Whether a racer is itself held up or side by side, or the driver is. Queues ripple, so a racer in one
    /// that seems slow is not worth passing until it has been so for a while.
    fn is_in_pack(&self, occupant: &Occupant) -> bool {
        let reach =
            occupant.end + if self.is_frustrated { self.now.handling.length } else { 1.5 * occupant.speed };
        self.occupants
            .iter()
            .any(|other| other.is_racer && other.gap != occupant.gap && other.end > 0.0 && other.gap < reach)
    }
}
