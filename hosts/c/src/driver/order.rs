//! What a host can send a driver to do.

use chicane::Order;

use super::ChicaneDriver;
use crate::border::{ChicaneVec2, Import, check_reserved, require, require_handle};
use crate::line::{ChicaneLine, import_lines};
use crate::result::{ChicaneResult, Outcome, call};

/// Sends a driver down a branch at the next chance: a pit stop, a drive-through or a joker lap.
#[repr(C)]
pub struct ChicaneOrder {
    /// The index of the branch.
    pub branch: u32,
    /// The highest speed on the branch.
    pub speed_limit: f32,
    /// Where on the branch the driver stops.
    pub stop_at: ChicaneVec2,
    /// Seconds for which it stands there.
    pub stop_for: f32,
    /// If not, it goes at full speed.
    pub has_speed_limit: bool,
    /// If not, it drives through.
    pub has_stop_at: bool,
    reserved: [u64; 3],
}

/// Through a branch at full speed.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_order_branch(branch: u32) -> ChicaneOrder {
    Order::branch(branch as usize).into()
}

impl From<Order> for ChicaneOrder {
    fn from(Order { branch, speed_limit, stop_at, stop_for, .. }: Order) -> Self {
        Self {
            branch: branch as u32,
            speed_limit: speed_limit.unwrap_or_default(),
            stop_at: stop_at.unwrap_or_default().into(),
            stop_for,
            has_speed_limit: speed_limit.is_some(),
            has_stop_at: stop_at.is_some(),
            reserved: Default::default(),
        }
    }
}

impl Import for ChicaneOrder {
    type Native = Order;

    fn import(&self) -> Outcome<Order> {
        check_reserved(&self.reserved, "ChicaneOrder")?;
        let mut order = Order::branch(self.branch as usize);
        order.speed_limit = self.has_speed_limit.then_some(self.speed_limit);
        (order.stop_at, order.stop_for) = (self.has_stop_at.then_some(self.stop_at.into()), self.stop_for);
        Ok(order)
    }
}

/// Gives the driver an order, in place of any that it has. It takes the quickest of its lines through that branch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_send(
    driver: *mut ChicaneDriver,
    lines: *const Option<&ChicaneLine>,
    line_count: usize,
    order: Option<&ChicaneOrder>,
) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        require!(order);
        // SAFETY: the header's rule for lists.
        Ok(driver.0.write()?.send(&unsafe { import_lines(lines, line_count) }?, order.import()?)?)
    })
}

/// Takes back the driver's order. One that is on the branch already drives on through it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn chicane_driver_cancel_order(driver: *mut ChicaneDriver) -> ChicaneResult {
    call(|| {
        require_handle!(driver);
        driver.0.write()?.cancel_order();
        Ok(())
    })
}
