//! What every release keeps of a driver. With nothing more, it finds its place and plans afresh on its next tick.

use super::state::DriverState;
use super::{Driver, Experience, Order, Style};
use crate::handling::Handling;
use crate::stored::kept;

/// The branch, the speed limit, where to stop and for how long.
type KeptOrder = (usize, Option<f32>, Option<[f32; 2]>, f32);

kept! {
    /// Its experience is stored beside this.
    struct KeptDriver;
    version 3 {
        handling: Handling = Handling::sport(),
        style: Style = Style::steady(),
        /// Drawn from its generator, so that drivers go on differing from each other.
        seed: u64,
        /// Whether it has had its first tick, and so chosen its first line and waypoint.
        has_begun: bool,
        line: usize,
        waypoint: Option<usize>,
        order: Option<KeptOrder>,
    }
}

impl Driver {
    pub(super) fn kept(&self) -> KeptDriver {
        let DriverState { mut random, ref strategy, ref planner, resumed_waypoint, .. } = self.state;
        KeptDriver {
            handling: self.handling,
            style: self.style,
            seed: random.next_u32().into(),
            has_begun: strategy.has_begun(),
            line: strategy.lines.followed(),
            waypoint: resumed_waypoint.map(usize::from).or(planner.waypoint()),
            order: self.order().map(|order| (order.branch, order.speed_limit, order.stop_at, order.stop_for)),
        }
    }

    pub(super) fn resume(kept: &KeptDriver, experience: Experience, working: Option<DriverState>) -> Self {
        let afresh = || {
            let mut state = DriverState::new(kept.seed);
            let order = kept.order.map(|(branch, speed_limit, stop_at, stop_for)| {
                let mut order = Order::branch(branch);
                (order.speed_limit, order.stop_at, order.stop_for) = (speed_limit, stop_at, stop_for);
                order
            });
            state.strategy.resume(kept.has_begun, kept.line, experience, order);
            state.resumed_waypoint = kept.waypoint.and_then(|index| index.try_into().ok());
            state
        };
        Self { handling: kept.handling, style: kept.style, state: working.unwrap_or_else(afresh) }
    }
}
