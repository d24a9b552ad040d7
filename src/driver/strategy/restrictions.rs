//! The speed limits and stops that come of a driver's order, of race control and of its finish.

use super::{Intent, Stage};
use crate::driver::perceive::{Context, Restriction, Restrictions};
use crate::geometry::max;

impl Intent {
    #[inline]
    pub fn restrictions(&self, now: &Context<'_>) -> Restrictions {
        let mut all = Restrictions::new();
        let mut add = |speed: f32, distance: f32| _ = all.push(Restriction { speed, distance });
        if let Stage::Finished(left) = self.stage
            && !(now.line.is_closed() || self.must_jump)
        {
            add(0.0, left);
        }
        if let Some(order) = self.order
            && let Some(to_branch) = order.distance(now)
        {
            if order.speed_limit < f32::MAX {
                add(order.speed_limit, to_branch);
            }
            if order.is_stopped() {
                add(0.0, 0.0);
            } else if order.remaining().stop_at.is_some() {
                // From far off, the line may pass near the stop by another stretch of road.
                let is_near = to_branch
                    < 4.0 * now.handling.stopping(now.speed).stopping_distance() + now.handling.length;
                if is_near {
                    add(0.0, max(order.distance_to_stop(now), to_branch));
                }
            }
        }
        if !self.must_jump {
            self.directive.limits().for_each(|[speed, distance]| add(speed, distance));
        }
        all
    }
}
