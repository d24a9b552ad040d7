//! Warning a racer that is about to be lapped.

use super::Referee;
use crate::geometry::wrap;
use crate::race::EventKind;
use crate::race::racer::Racer;
use crate::{RacerId, Status};

/// A flag stays out until the other racer is by, or has dropped back to so many times the distance.
const KEPT_OUT: f32 = 2.0;

impl Referee<'_> {
    /// Each racer looks only at those that lead it by more than half a lap, which in most races is nobody.
    #[inline(never)]
    pub(super) fn show_blue_flags(&mut self) {
        let (length, seconds) = (self.control.lap_length, self.control.rules.blue_flags.rough_seconds());
        for index in (0..self.racers.len()).filter(|_| self.course.track.is_closed()) {
            let Some(racer) = self.racers.get(index).filter(|racer| racer.status == Status::Racing) else {
                continue;
            };
            let lead = |other: &Racer| other.location.progress().lead_over(racer.location.progress(), length);
            let is_pitting = |racer: &Racer| {
                racer.location.branch().is_some_and(|branch| self.course.track.is_pit_lane(branch))
            };
            let is_within = |seconds: f32, other: &u8| {
                self.racers.get(usize::from(*other)).is_some_and(|other| {
                    let behind = wrap(-lead(other), length);
                    other.status == Status::Racing
                        && lead(other) > 0.5 * length
                        && !is_pitting(racer)
                        && !is_pitting(other)
                        && behind < 0.5 * length
                        && behind <= seconds * other.history.speed()
                })
            };
            let is_far_ahead = |other: &&u8| {
                self.racers.get(usize::from(**other)).is_some_and(|other| lead(other) > 0.5 * length)
            };
            let kept = racer.lapper.filter(|other| is_within(KEPT_OUT * seconds, other));
            let lapper = kept.or_else(|| {
                self.order.iter().take_while(is_far_ahead).copied().find(|other| is_within(seconds, other))
            });
            if let (None, Some(by)) = (kept, lapper) {
                self.sink.tell(
                    self.control.closing_time(),
                    index,
                    EventKind::BlueFlag { by: RacerId::new(by.into()) },
                );
            }
            if let Some(racer) = self.racers.get_mut(index) {
                racer.lapper = lapper;
            }
        }
    }
}
