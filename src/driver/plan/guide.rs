//! What a driver steers by: a smooth line or a designer's waypoints, behind one interface.

use serde::{Deserialize, Serialize};

use super::aim::Aim;
use super::lane::Lane;
use super::line;
use super::waypoints::Route;
use crate::driver::perceive::{Context, Effort, Room};
use crate::driver::strategy::Personality;
use crate::geometry::Vec2;
use crate::line::LineView;
use crate::random::Random;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Guide {
    #[default]
    Line,
    Waypoints(Route),
}

impl Guide {
    /// From where the vehicle is, unless it is to head for a `first` waypoint.
    pub fn new(now: &Context<'_>, first: Option<usize>) -> Self {
        let is_before_start = now.here.distance < 0.0 && !now.line.is_closed();
        let next = if is_before_start { 0 } else { now.line.next(now.here.index) };
        match now.line.is_waypoints() {
            true => {
                Self::Waypoints(Route::toward(first.filter(|&index| index < now.line.len()).unwrap_or(next)))
            }
            false => Self::Line,
        }
    }

    /// False if the host has put a line of the other kind in its place.
    #[inline]
    pub fn suits(&self, line: LineView<'_>) -> bool {
        self.route().is_some() == line.is_waypoints()
    }

    #[inline]
    pub fn route(&self) -> Option<&Route> {
        match self {
            Self::Line => None,
            Self::Waypoints(route) => Some(route),
        }
    }

    /// The index of the waypoint that it heads for.
    #[inline]
    pub fn waypoint(&self) -> Option<usize> {
        self.route().map(|route| route.waypoint as usize)
    }

    /// Where that is, if the course does not lead there.
    pub fn goal(&self, now: &Context<'_>) -> Option<Vec2> {
        self.route().filter(|route| !route.is_on_course(now)).map(|route| route.target(now))
    }

    /// Whether it has come to where it stops.
    #[inline]
    pub fn has_arrived(&self) -> bool {
        self.route().is_some_and(|route| route.has_arrived)
    }

    /// The lane that a driver's personality takes, where the road has this room.
    pub fn own_lane(&self, now: &Context<'_>, personality: &Personality, room: Room) -> f32 {
        personality.weave(now, room)
            + self.route().map_or_else(|| personality.lean(now, room), |route| route.shift)
    }

    /// Moves on from a waypoint that is reached, and then gives the segment that the vehicle is on.
    #[inline]
    pub fn advance(&mut self, now: &Context<'_>, random: &mut Random) -> Option<usize> {
        let Self::Waypoints(route) = self else { return None };
        route.advance(now, random).then(|| route.position(now.line, now.vehicle.position).index)
    }

    /// `is_diverted` says that the lane, and not the waypoint, is what the driver aims at.
    #[inline]
    pub fn aim(&self, now: &Context<'_>, lane: &Lane, effort: &Effort, is_diverted: bool) -> Aim {
        let mut aim = line::aim(now, lane, effort);
        match self {
            Self::Line => line::keep_to_speeds(now, effort, &mut aim),
            Self::Waypoints(route) => {
                route.keep_to_speeds(now, effort, &mut aim);
                let is_rounding = now.mark(&now.here).curvature != 0.0;
                aim.target = if is_diverted || is_rounding { aim.target } else { route.target(now) };
            }
        }
        aim
    }
}
