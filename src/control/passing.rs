//! Passing under caution, and giving the place back.

use heapless::Vec;

use super::RaceControl;
use crate::RacerId;
use crate::race::{Event, EventKind, Race, Reason};
use crate::stored::kept;
use crate::track::TrackView;

/// Seconds in which to give a place back, and what it costs not to.
const TIME_TO_GIVE_BACK: f32 = 10.0;
const PENALTY: f32 = 10.0;
/// Each racer is watched against so many of the nearest ahead, which may be side by side.
const WATCHED: usize = 3;

kept! {
    #[derive(Clone, Debug, PartialEq)]
    struct Passes;
    version 3 {
        /// The nearest racers ahead of it on the road after the last tick, if it may not pass them.
        ahead: Vec<RacerId, WATCHED>,
        /// Those that it has passed, and the seconds left to let each by.
        owed: Vec<(RacerId, f32), 4>,
    }
}

impl Passes {
    pub fn owes(&self, racer: RacerId) -> bool {
        self.owed.iter().any(|&(other, _)| other == racer)
    }

    /// What it would cost to finish now.
    pub fn debt(&self) -> f32 {
        PENALTY * self.owed.len() as f32
    }
}

impl<const N: usize> RaceControl<N> {
    /// How far one racer is ahead of another on the road, whatever laps they are on.
    pub(super) fn lead(&self, track: TrackView<'_>, ahead: RacerId, behind: RacerId) -> f32 {
        let [ahead, behind] =
            [ahead, behind].map(|racer| self.car(racer).map_or(0.0, |car| car.road.distance));
        track.station_near(ahead - behind, 0.0)
    }

    /// Once every racer has been moved.
    pub(super) fn watch_passes(
        &mut self,
        (race, track): (&mut Race<N>, TrackView<'_>),
        id: RacerId,
        seconds: f32,
        tell: &mut dyn FnMut(Event),
    ) {
        let Some(car) = self.car(id).filter(|car| car.road.is_running) else { return };
        if !car.road.is_under_caution && car.passes == Passes::default() {
            return;
        }
        let is_ahead_of = |other: RacerId| self.lead(track, id, other) > 0.0;
        let (mut passes, mut kept_places) = (Passes::default(), 0);
        for &(other, left) in &car.passes.owed {
            let can_have_it = self.car(other).is_some_and(|other| !other.is_out_of_line());
            if can_have_it && is_ahead_of(other) {
                kept_places += usize::from(left <= seconds);
                passes.owed.extend((left > seconds).then_some((other, left - seconds)));
            }
        }

        // Only a short step can be a pass: half a lap away, who is ahead changes by itself.
        let is_near = |other: RacerId| self.lead(track, id, other) < 0.25 * track.length();
        let is_bound =
            car.road.is_under_caution && !car.is_out_of_line() && self.cautions.time_to_settle == 0.0;
        for &passed in
            car.passes.ahead.iter().filter(|&&other| is_bound && is_ahead_of(other) && is_near(other))
        {
            let is_fair = self.car(passed).is_none_or(|other| {
                other.is_out_of_line() || other.road.is_slow || other.road.was_moved || other.passes.owes(id)
            });
            if !is_fair && !passes.owes(passed) {
                tell(Event { time: race.time(), racer: id, kind: EventKind::GiveBack { passed } });
                kept_places += usize::from(passes.owed.push((passed, TIME_TO_GIVE_BACK)).is_err());
            }
        }
        if car.road.is_under_caution {
            let ahead = self.finder.ahead(id).take(WATCHED).map(|(other, _)| other);
            let is_owed_by = |other: RacerId| self.car(other).is_some_and(|other| other.passes.owes(id));
            passes.ahead.extend(ahead.filter(|&other| !is_ahead_of(other) && !is_owed_by(other)));
        }
        (0..kept_places).for_each(|_| race.charge(id, Reason::CautionPass, PENALTY, tell));
        if let Some(car) = self.cars.get_mut(id.index()) {
            car.passes = passes;
        }
    }
}
