//! What race control knows of a racer, classes included.

use super::RaceControl;
use super::car::Car;
use crate::{Gap, Race, RacerId};

/// One racer's situation under [`RaceControl`], beside its [`Standing`](crate::Standing).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ControlStanding {
    /// Its [class](RaceControl::set_class).
    pub class_id: u32,
    /// Its place among the racers of that class, from 1.
    pub class_place: usize,
    /// None for the leader of its class, and in qualifying until it has a time.
    pub gap_to_class_leader: Option<Gap>,
    /// To the racer one place ahead in its class.
    pub gap_ahead_in_class: Option<Gap>,
    /// Whether it is in a pit lane, and clear of the main road.
    pub in_pit_lane: bool,
    /// Visits to a pit lane in which it came to rest.
    pub stops: u32,
    /// Mandatory stops that it has yet to make.
    pub stops_left: u32,
    /// Drive-throughs and stop-and-gos that it has yet to serve.
    pub to_serve: usize,
    /// Whether it may not pass where it is.
    pub under_caution: bool,
    /// Its speed limit there.
    pub speed_limit: Option<f32>,
    /// The racer that it has to give a place back to.
    pub give_back: Option<RacerId>,
}

impl<const N: usize> RaceControl<N> {
    /// A racer's class, stops and flags. None for a racer that `race` does not have.
    pub fn standing(&self, race: &Race<N>, racer: RacerId) -> Option<ControlStanding> {
        race.status(racer)?;
        let unseen = Car::default();
        let car = self.car(racer).unwrap_or(&unseen);
        let is_of_class = |other: &RacerId| self.car(*other).unwrap_or(&unseen).class == car.class;
        let ahead = race.order().take_while(|&other| other != racer).filter(is_of_class);
        let gap = |other: RacerId| {
            let Gap { distance, seconds, laps } = race.gap(other, racer)?;
            Some(Gap { distance: distance.max(0.0), seconds: seconds.max(0.0), laps: laps.max(0) })
        };
        Some(ControlStanding {
            class_id: car.class,
            class_place: ahead.clone().count() + 1,
            gap_to_class_leader: ahead.clone().next().and_then(gap),
            gap_ahead_in_class: ahead.last().and_then(gap),
            in_pit_lane: car.pits.visit.is_some(),
            stops: car.pits.stops,
            stops_left: car.pits.stops_left(&self.rules),
            to_serve: car.pits.to_serve.len(),
            under_caution: car.road.is_under_caution,
            speed_limit: car.road.speed_limit,
            give_back: car.passes.owed.first().map(|&(other, _)| other),
        })
    }
}
