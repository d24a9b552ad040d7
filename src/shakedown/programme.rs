//! The tests in their order.

use super::bend::Bend;
use super::findings::Findings;
use super::lock::Lock;
use super::pedals::{Coast, Foot, Ladder};
use super::straight::{Launch, Stop};
use super::test::Test;
use super::trial::Trial;

/// Seconds after which no more of the faster bends are begun, and after which no more trials are.
const BENDS_UNTIL: f32 = 170.0;
const TRIALS_UNTIL: f32 = 275.0;

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and no heap")]
pub(super) enum Item {
    Launch(Launch),
    Stop(Stop),
    Coast(Coast),
    Ladder(Ladder),
    Lock(Lock),
    Bend(Bend),
    Trial(Trial),
    Skipped,
}

impl Item {
    /// The item with this index, for a shakedown that has run for so many seconds.
    pub fn at(index: u8, findings: &Findings, clock: f32) -> Option<Self> {
        let coast = |knot| Self::Coast(Coast::new(knot));
        let bend = |knot| Self::Bend(Bend::new(knot));
        let trial = |knot| Self::Trial(Trial::new(knot));
        let only = |is_due: bool, item: Self| if is_due { item } else { Self::Skipped };
        // Wheels that hold the engine at one speed hold it at any higher one.
        let throttle = |knot: usize| {
            only(
                findings.throttle.limit.iter().count() + 1 >= knot,
                Self::Ladder(Ladder::new(Foot::Throttle, knot)),
            )
        };
        Some(match index {
            0 => Self::Launch(Launch::new()),
            1 => coast(5),
            2 => Self::Stop(Stop::new()),
            // The pedals come first, while nothing has yet upset the vehicle.
            3 => coast(1),
            4 => throttle(1),
            5 => coast(2),
            6 => throttle(2),
            7 => Self::Ladder(Ladder::new(Foot::Brake, 2)),
            8 => coast(3),
            9 => throttle(3),
            10 => Self::Lock(Lock::new()),
            11 => bend(1),
            12 => bend(2),
            13 => only(clock < BENDS_UNTIL, bend(3)),
            14 => only(clock < BENDS_UNTIL, coast(4)),
            15 => only(clock < BENDS_UNTIL, bend(4)),
            16 => trial(2),
            17 => only(clock < TRIALS_UNTIL, trial(1)),
            18 => only(clock < TRIALS_UNTIL, trial(3)),
            19 => only(clock < TRIALS_UNTIL, trial(4)),
            _ => return None,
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
            Self::Trial(test) => test,
            Self::Skipped => return None,
        })
    }
}
