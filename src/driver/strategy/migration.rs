//! The strategy of a driver that version 1 stored. What it had noticed of the stretch that it was in is dropped.

use super::learning::Lesson;
use super::lines::LineChoice;
use super::pace::Pace;
use super::personality::{Mistake, Personality};
use super::{Stage, Strategy};
use crate::driver::experience::Grips;
use crate::stored::v1::driver as v1;

impl From<&v1::Mind> for Strategy {
    fn from(old: &v1::Mind) -> Self {
        let stage = match old.stage {
            v1::Stage::New => Stage::New,
            v1::Stage::Waiting(seconds) => Stage::Waiting(seconds),
            v1::Stage::Racing => Stage::Racing,
            v1::Stage::Finished(distance) => Stage::Finished(distance),
        };
        let mistake = old.whims.mistake.as_ref().map(|mistake| match mistake {
            v1::Mistake::Lift => Mistake::Lift,
            v1::Mistake::Stray => Mistake::Stray,
        });
        Self {
            lines: LineChoice { followed: old.line, picked: old.next_line, lap_part: old.lap_part },
            grips: Grips::resumed(old.grips.track, old.grips.overall, old.grips.ceilings),
            order: None,
            stage,
            pace: Pace { share: old.pace.share, schedule: old.pace.schedule, ability: 1.0 },
            personality: Personality { lean: old.whims.lean, phase: old.whims.phase, mistake },
            lesson: Lesson::default(),
            learned_grip: old.learned_grip,
            cooldown: old.cooldown,
        }
    }
}
