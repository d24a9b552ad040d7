//! What a driver steers by: a smooth line or a designer's waypoints, behind one interface.

use serde::{Deserialize, Serialize};

use super::aim::Aim;
use super::lane::{Goal, Lane};
use super::line;
use super::waypoints::Route;
use crate::driver::perceive::{Context, Horizon, Occupant};
use crate::driver::strategy::{Effort, Personality};
use crate::geometry::{Vec2, squared};
use crate::line::LineView;
use crate::random::Random;
use crate::track::Gate;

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
    fn route(&self) -> Option<&Route> {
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

    /// Where that is.
    pub fn goal(&self, now: &Context<'_>) -> Option<Vec2> {
        self.waypoint().map(|index| now.line.node(index).at)
    }

    /// Whether it has come to where it stops.
    #[inline]
    pub fn has_arrived(&self) -> bool {
        self.route().is_some_and(|route| route.has_arrived)
    }

    /// Whether it is a path that the vehicle is held on, so that there are lanes beside it.
    pub fn has_lanes(&self) -> bool {
        self.route().is_none()
    }

    /// Whether following it might miss a gate. A branch goes round some on purpose.
    pub fn may_miss(&self, now: &Context<'_>, gate: &Gate) -> bool {
        let is_narrow =
            Vec2::from(gate.a).distance_squared(gate.b.into()) < squared(now.here.left + now.here.right);
        // A route may have been drawn with no thought for the gates.
        (is_narrow || !self.has_lanes()) && now.line.branch().is_none()
    }

    /// Moves on from a waypoint that is reached, and then gives the segment that the vehicle is on.
    #[inline]
    pub fn advance(&mut self, now: &Context<'_>, random: &mut Random) -> Option<usize> {
        let Self::Waypoints(route) = self else { return None };
        route.advance(now, random).then(|| route.position(now.line, now.vehicle.position).index)
    }

    /// Takes the lane toward a goal.
    pub fn steer_lane(
        &self,
        lane: &mut Lane,
        now: &Context<'_>,
        horizon: &Horizon,
        occupants: &[Occupant],
        goal: Goal,
        seconds: f32,
    ) {
        match self {
            Self::Line => lane.plan(now, horizon, occupants, goal, seconds),
            Self::Waypoints(_) => *lane = Lane::sidestep(now, horizon, occupants, goal),
        }
    }

    #[inline]
    pub fn aim(&self, now: &Context<'_>, lane: &Lane, personality: &Personality, effort: &Effort) -> Aim {
        match self {
            Self::Line => line::aim(now, lane, effort),
            Self::Waypoints(route) => route.aim(now, lane, personality, effort),
        }
    }
}
