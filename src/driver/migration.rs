//! What is kept of a driver that version 1 or 2 stored.

use super::kept::KeptDriver;
use super::{Driver, Experience};
use crate::stored::StoredError;
use crate::stored::frozen::driver::{DriverV1, DriverV2, Guide, Stage, Step};
use crate::stored::frozen::reopen;

impl Driver {
    pub(crate) fn from_v1(DriverV1 { handling, style, mind }: &DriverV1) -> Result<Self, StoredError> {
        let has_begun = !matches!(mind.stage, Stage::New);
        let kept = KeptDriver {
            handling: reopen(handling)?,
            style: reopen(style)?,
            seed: mind.dice.0,
            has_begun,
            line: mind.line.into(),
            // Version 1 had one on any line. A driver on a smooth line ignores it.
            waypoint: has_begun.then_some(mind.route.waypoint as usize),
            ..KeptDriver::default()
        };
        Self::resume(&kept, Experience::from_v1(&mind.grips), None).checked()
    }

    #[allow(clippy::needless_update)] // for the rows of later versions
    pub(crate) fn from_v2(DriverV2 { handling, style, state }: &DriverV2) -> Result<Self, StoredError> {
        let strategy = &state.strategy;
        let kept = KeptDriver {
            handling: reopen(handling)?,
            style: reopen(style)?,
            seed: state.random.state,
            has_begun: !matches!(strategy.stage, Stage::New),
            line: strategy.lines.followed.into(),
            waypoint: match &state.planner.guide {
                Guide::Line => None,
                Guide::Waypoints(route) => Some(route.waypoint as usize),
            },
            order: strategy.errand.as_ref().map(|order| {
                let speed_limit = Some(order.speed_limit).filter(|&limit| limit < f32::MAX);
                let stop_at = Some(order.stop_at).filter(|_| !matches!(order.step, Step::DrivingThrough));
                (order.branch.into(), speed_limit, stop_at, order.stop_for)
            }),
            ..KeptDriver::default()
        };
        Self::resume(&kept, Experience::from_v1(&strategy.grips), None).checked()
    }
}
