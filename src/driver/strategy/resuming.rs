//! The strategy of a driver whose working state was dropped on loading.

use super::{ActiveOrder, Stage, Strategy};
use crate::driver::{Experience, Order};

impl Strategy {
    pub fn has_begun(&self) -> bool {
        self.stage != Stage::New
    }

    /// For a new strategy. Its next review finds out whether the race has yet to start, or is over.
    pub fn resume(&mut self, has_begun: bool, line: usize, experience: Experience, order: Option<Order>) {
        if has_begun {
            self.stage = Stage::Racing;
        }
        self.lines.follow(line);
        self.lines.picked = self.lines.followed;
        self.grips = experience.0;
        self.order = order.as_ref().map(ActiveOrder::new);
    }
}
