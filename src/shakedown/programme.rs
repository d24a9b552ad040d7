//! The tests in their order.

use super::bend::Bend;
use super::findings::Findings;
use super::lock::Lock;
use super::pedals::{Coast, Foot, Ladder};
use super::racing::Racing;
use super::straight::{Launch, Run, Stop};
use super::test::Test;
use crate::geometry::min;

/// Seconds after which no more pedals are tried, and no more bends. The rest of the time is for racing.
const PEDALS_UNTIL: f32 = 110.0;
const BENDS_UNTIL: f32 = 145.0;
/// The first bend is at this share of the speed that the short run reached.
const FIRST_BEND: f32 = 0.6;
/// None is above this share of the speed that the long run reached.
const FASTEST_BEND: f32 = 0.82;

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and no heap")]
pub(super) enum Item {
    Launch(Launch),
    Stop(Stop),
    Coast(Coast),
    Ladder(Ladder),
    Lock(Lock),
    Bend(Bend),
    Racing(Racing),
    Skipped,
}

impl Item {
    /// The item with this index, for a shakedown that has run for so many seconds.
    pub fn at(index: u8, findings: &Findings, clock: f32) -> Option<Self> {
        let only = |is_due: bool, item: Self| if is_due { item } else { Self::Skipped };
        let coast = |knot| only(clock < PEDALS_UNTIL, Self::Coast(Coast::at(findings.speed(knot))));
        let ladder = |foot, knot| only(clock < PEDALS_UNTIL, Self::Ladder(Ladder::new(foot, knot)));
        // Wheels that hold the engine at one speed hold it at any higher one.
        let throttle = |knot: usize| {
            only(findings.throttle.limit.iter().count() + 1 >= knot, ladder(Foot::Throttle, knot))
        };
        let bend = |knot| {
            let speed = min(findings.speed(knot), FASTEST_BEND * findings.fastest);
            only(clock < BENDS_UNTIL && !findings.drift.has_near(speed), Self::Bend(Bend::new(speed)))
        };
        Some(match index {
            // These need little ground, and give enough of a model to keep the vehicle straight and to turn it round.
            0 => Self::Launch(Launch::new(Run::Short)),
            1 => Self::Coast(Coast::after_launch()),
            2 => Self::Stop(Stop::new(Run::Short)),
            3 => Self::Lock(Lock::new(findings)),
            4 => Self::Bend(Bend::first(FIRST_BEND * findings.fastest)),

            5 => Self::Launch(Launch::new(Run::Long)),
            6 => Self::Coast(Coast::after_launch()),
            7 => Self::Stop(Stop::new(Run::Long)),
            8 => coast(1),
            9 => throttle(1),
            10 => bend(1),
            11 => coast(2),
            12 => throttle(2),
            13 => ladder(Foot::Brake, 2),
            14 => bend(2),
            15 => coast(3),
            16 => throttle(3),
            17 => bend(3),
            18 => bend(4),
            _ if findings.limits.are_settled() || index == u8::MAX => return None,
            _ => Self::Racing(Racing::new(findings)),
        })
    }

    pub fn test(&mut self) -> Option<&mut dyn Test> {
        Some(match self {
            Self::Launch(test) => test,
            Self::Stop(test) => test,
            Self::Coast(test) => test,
            Self::Ladder(test) => test,
            Self::Lock(test) => test,
            Self::Bend(test) => test,
            Self::Racing(test) => test,
            Self::Skipped => return None,
        })
    }
}
