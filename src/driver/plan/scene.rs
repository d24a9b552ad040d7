//! What all the candidates of one replan share.

use super::lane::{Lane, OPEN, STEEPEST};
use super::manners::Manners;
use crate::driver::perceive::{BEATS, Context, Effort, Horizon, Rival, Room, SAMPLES, SQUEEZE, Surroundings};
use crate::driver::strategy::Intent;
use crate::driver::{MAX_NEIGHBOURS, Slipstream};
use crate::geometry::{max, min, squared};
use crate::handling::LOCK_USED;

/// The share of the grip that goes to winning back a margin, and to missing something.
const EASING: f32 = 0.12;
const DODGING: f32 = 0.6;
/// So many widths of the margin to the road's edge are given up before a racer is touched.
const VERGE: f32 = 0.5 * SQUEEZE;
/// Widths in a beat at which the driver counts on crossing the road, to where it narrows.
const NARROWING: f32 = 1.5;
/// A racer behind has pulled out once it is this share of the way to being clear.
const PULLED_OUT: f32 = 0.7;
/// The share of its brakes that a driver has over those of a racer ahead.
const SPARE_BRAKING: f32 = 0.25;

/// The offsets at one sample that a path should keep within, and those that it must.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub liked: Room,
    pub needed: Room,
}

/// A rival, and the samples at which it is close.
#[derive(Clone, Copy)]
pub(super) struct Encounter<'a> {
    pub rival: &'a Rival,
    closeness: u32,
    /// The side of it that the driver is on (1 for left), if it is too late to choose.
    pub side: Option<f32>,
    /// From which the driver can stay behind it.
    pub safe_speed: f32,
}

impl Encounter<'_> {
    pub fn close_samples(&self) -> impl Iterator<Item = usize> + use<> {
        let mut bits = self.closeness & !1;
        core::iter::from_fn(move || {
            let at = bits.trailing_zeros() as usize;
            bits &= bits.wrapping_sub(1);
            (at < SAMPLES).then_some(at)
        })
    }
}

pub(super) struct Scene<'a> {
    pub now: &'a Context<'a>,
    pub around: &'a Surroundings,
    pub horizon: &'a Horizon,
    pub effort: &'a Effort,
    pub slipstream: Option<Slipstream>,
    pub manners: Manners,
    pub start: Lane,
    /// Where the last plan led.
    pub last_goal: f32,
    pub encounters: heapless::Vec<Encounter<'a>, MAX_NEIGHBOURS>,
    /// Where the vehicle can be by each sample: with ease as `liked`, and at all as `needed`.
    pub reach: [Bounds; SAMPLES],
    /// The offsets from which the driver can still get through the narrow places further on. No rival pushes it
    /// beyond them.
    pub lasting: [Room; SAMPLES],
}

impl<'a> Scene<'a> {
    #[inline]
    pub fn new(
        now: &'a Context<'a>,
        around: &'a Surroundings,
        intent: &'a Intent,
        slipstream: Option<Slipstream>,
        (start, last_goal): (Lane, f32),
    ) -> Self {
        let (horizon, speed) = (&around.horizon, now.planning_speed());
        let hardest = min(DODGING * now.grip, LOCK_USED * now.handling.at(speed).turn_rate * speed);
        let stretch = horizon.samples[0].stretch(start.offset);
        let reach = core::array::from_fn(|at| {
            let sample = &horizon.samples[at];
            let straight_on = start.offset + start.slope * stretch * sample.distance;
            let (swerve, fan) =
                (0.5 * squared(sample.seconds), Room::around(start.offset, STEEPEST * sample.distance));
            Bounds {
                liked: Room::around(straight_on, swerve * min(EASING * now.grip, hardest)),
                needed: Room::around(straight_on, swerve * hardest).and(fan),
            }
        });
        let mut lasting: [Room; SAMPLES] = core::array::from_fn(|at| horizon.samples[at].room);
        for at in (1..SAMPLES - 1).rev() {
            let beats = BEATS[at + 1] - BEATS[at];
            lasting[at] =
                lasting[at].and(lasting[at + 1].grown(NARROWING * now.handling.width * beats)).or_middle();
        }
        let mut scene = Self {
            now,
            around,
            horizon,
            effort: &intent.effort,
            slipstream,
            manners: Manners::new(now, around.crowding, intent.personality.wave()),
            start,
            last_goal,
            encounters: heapless::Vec::new(),
            reach,
            lasting,
        };
        scene.meet_rivals();
        scene
    }

    fn meet_rivals(&mut self) {
        let own = self.now.here.offset;
        for rival in &self.around.rivals {
            let apart = max((own - rival.offset).abs(), (own - rival.settled).abs());
            // From behind, it is too late once the spare brakes would not keep the two apart.
            let closing = max(0.0, self.now.speed - rival.speed);
            let will_overlap =
                squared(closing) > 2.0 * SPARE_BRAKING * self.now.braking * (rival.gaps[0] - rival.reach);
            let is_committed = rival.is_alongside() || will_overlap && apart > PULLED_OUT * rival.spread;
            if is_committed || rival.is_ahead() {
                let side = is_committed.then(|| 1.0f32.copysign(own - rival.offset));
                let closeness = self.manners.closeness(rival, self.horizon);
                let safe_speed = if rival.is_ahead() {
                    self.manners.safe_speed(self.now, self.around, rival)
                } else {
                    OPEN
                };
                self.encounters.extend([Encounter { rival, closeness, side, safe_speed }]);
            }
        }
    }

    /// Narrows bounds to one side of a rival, wherever that is close.
    pub fn keep_beside(&self, encounter: &Encounter<'_>, side: f32, bounds: &mut [Bounds; SAMPLES]) {
        let crowd = self.lanes_beyond(encounter.rival, side);
        for at in encounter.close_samples() {
            let (clear, Bounds { liked, needed }) =
                (self.clear_of(encounter.rival, side, crowd, at), &mut bounds[at]);
            *liked = liked.and(Room::beyond(side, clear + self.manners.margin));
            // While the driver is behind, it can brake instead.
            if encounter.side.is_some() && encounter.rival.gaps[at] < encounter.rival.reach {
                *needed = needed.and(Room::beyond(side, clear));
            }
        }
    }

    /// As `Manners::clear_of`, with a `crowd` so wide on the rival's other side.
    #[inline]
    pub fn clear_of(&self, rival: &Rival, side: f32, crowd: f32, at: usize) -> f32 {
        let sample = &self.horizon.samples[at];
        let Room { right, left } = sample.room;
        let road =
            if side > 0.0 { Room { right: right + crowd, left } } else { Room { right, left: left - crowd } };
        self.manners.clear_of(rival, side, sample, road.or_middle())
    }

    /// The width that racers take up who are abreast of a rival, on the side away from the driver.
    pub fn lanes_beyond(&self, rival: &Rival, side: f32) -> f32 {
        let is_beyond = |other: &&Rival| {
            (other.gaps[0] - rival.gaps[0]).abs() < rival.reach + self.manners.standoff
                && side * (rival.offset - other.offset) > PULLED_OUT * other.spread
        };
        self.around.rivals.iter().find(is_beyond).map_or(0.0, |other| other.spread + self.manners.margin)
    }

    #[inline]
    pub fn road(&self, at: usize) -> Bounds {
        let liked = self.horizon.samples[at].room;
        Bounds { liked, needed: liked.grown(VERGE * self.now.handling.width) }
    }
}
