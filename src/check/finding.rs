//! What a check has to say.

use core::fmt;

/// Something wrong or risky in a track, and where. It prints as a sentence for the designer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// What it is.
    pub concern: Concern,
    /// How much it matters.
    pub severity: Severity,
    /// Where it is.
    pub at: [f32; 2],
    /// The other end, of a finding that is a line: a shortcut, or the gap between a gate and the road's edge.
    pub to: Option<[f32; 2]>,
}

/// How much a [`Finding`] matters, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// Worth knowing, and true of many good tracks.
    Note,
    /// It may spoil a race.
    Risk,
    /// Honest driving will go wrong here.
    Fault,
}

impl Severity {
    /// `note`, `risk` or `fault`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Risk => "risk",
            Self::Fault => "fault",
        }
    }
}

/// The kinds of [`Finding`]. Lengths and speeds are in the track's units, and items count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)] // each variant's own text names its fields
pub enum Concern {
    /// A required `gate` leaves a `gap` of road beside it.
    #[non_exhaustive]
    ShortGate { gate: usize, gap: f32 },
    /// A `gate` reaches another stretch, at this `distance` along the road.
    #[non_exhaustive]
    FarReachingGate { gate: usize, distance: f32 },
    /// A `gate` crosses the `next`.
    #[non_exhaustive]
    CrossedGates { gate: usize, next: usize },
    /// A `gate` lies nearly along the course, so that little tells its front from its back.
    #[non_exhaustive]
    UnclearGate { gate: usize },
    /// A `gate` faces against the road.
    #[non_exhaustive]
    BackwardGate { gate: usize },
    /// At a `gate`, neighbouring `f32` values are a `step` apart.
    #[non_exhaustive]
    CoarseCoordinates { gate: usize, step: f32 },
    /// Driving straight from a `gate` to the `next` required one is shorter by `gain` than keeping to the road.
    #[non_exhaustive]
    Shortcut { gate: usize, next: usize, gain: f32 },
    /// The road's `width` is less than the vehicle's.
    #[non_exhaustive]
    NarrowRoad { width: f32 },
    /// The road's least `width` is so many times the vehicle's that their units seem to differ.
    #[non_exhaustive]
    VastRoad { width: f32 },
    /// A vehicle in this grid `slot` is not wholly on the road.
    #[non_exhaustive]
    SlotOffRoad { slot: usize },
    /// A grid `slot` faces against the road.
    #[non_exhaustive]
    BackwardSlot { slot: usize },
    /// Vehicles in a `slot` and an `earlier` one overlap.
    #[non_exhaustive]
    CrowdedSlot { slot: usize, earlier: usize },
    /// The bend at a `waypoint` of a `route` has a `radius` below the vehicle's tightest.
    #[non_exhaustive]
    TightWaypoint { route: usize, waypoint: usize, radius: f32 },
    /// A `waypoint` of a `route` asks for more speed than the `limit` that grip sets in its bend.
    #[non_exhaustive]
    FastWaypoint { route: usize, waypoint: usize, limit: f32 },
    /// A `route` does not go forward through a required `gate`.
    #[non_exhaustive]
    RouteMissesGate { route: usize, gate: usize },
    /// After a `waypoint`, a `route` runs into an `obstacle`.
    #[non_exhaustive]
    BlockedRoute { route: usize, waypoint: usize, obstacle: usize },
    /// At this `distance` along the road, obstacles leave no gap as wide as the vehicle.
    #[non_exhaustive]
    ShutRoad { distance: f32 },
    /// At this `distance` along a loop or a wall, the vehicle has a `speed` below what is `needed` to stay on. That is
    /// none if its top speed would not do.
    #[non_exhaustive]
    ImpassableLoop { distance: f32, speed: f32, needed: Option<f32> },
    /// At this `distance` along the road, it rolls by so many `degrees` within the vehicle's length.
    #[non_exhaustive]
    SharpTwist { distance: f32, degrees: f32 },
}

impl Concern {
    /// A name for programs, such as `short_gate`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::ShortGate { .. } => "short_gate",
            Self::FarReachingGate { .. } => "far_reaching_gate",
            Self::CrossedGates { .. } => "crossed_gates",
            Self::UnclearGate { .. } => "unclear_gate",
            Self::BackwardGate { .. } => "backward_gate",
            Self::CoarseCoordinates { .. } => "coarse_coordinates",
            Self::Shortcut { .. } => "shortcut",
            Self::NarrowRoad { .. } => "narrow_road",
            Self::VastRoad { .. } => "vast_road",
            Self::SlotOffRoad { .. } => "slot_off_road",
            Self::BackwardSlot { .. } => "backward_slot",
            Self::CrowdedSlot { .. } => "crowded_slot",
            Self::TightWaypoint { .. } => "tight_waypoint",
            Self::FastWaypoint { .. } => "fast_waypoint",
            Self::RouteMissesGate { .. } => "route_misses_gate",
            Self::BlockedRoute { .. } => "blocked_route",
            Self::ShutRoad { .. } => "shut_road",
            Self::ImpassableLoop { .. } => "impassable_loop",
            Self::SharpTwist { .. } => "sharp_twist",
        }
    }

    pub(super) fn found(self, severity: Severity, at: impl Into<[f32; 2]>) -> Finding {
        Finding { concern: self, severity, at: at.into(), to: None }
    }
}

impl Finding {
    pub(super) fn reaching(self, to: impl Into<[f32; 2]>) -> Self {
        Self { to: Some(to.into()), ..self }
    }
}

/// A number to three digits or so, whatever the units.
struct Rough(f32);

impl fmt::Display for Rough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals =
            [100.0, 10.0, 1.0, 0.1, 0.01].into_iter().filter(|&bound| self.0.abs() < bound).count();
        write!(f, "{:.*}", if self.0 == 0.0 { 0 } else { decimals }, self.0)
    }
}

impl fmt::Display for Concern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ShortGate { gate, gap } => {
                write!(f, "gate {gate} does not span the road: it ends {} short of the edge", Rough(gap))
            }
            Self::FarReachingGate { gate, distance } => {
                write!(f, "gate {gate} reaches another stretch, {} along the road", Rough(distance))
            }
            Self::CrossedGates { gate, next } => {
                write!(f, "gate {gate} crosses gate {next}, so a racer can meet them in the wrong order")
            }
            Self::UnclearGate { gate } => {
                write!(
                    f,
                    "gate {gate} has no clear direction: turn it across the course, or add gates beside it"
                )
            }
            Self::BackwardGate { gate } => write!(f, "gate {gate} faces against the direction of the road"),
            Self::CoarseCoordinates { gate, step } => write!(
                f,
                "coordinates are too large for f32: at gate {gate} they go in steps of {}; move the track to the origin",
                Rough(step)
            ),
            Self::Shortcut { gate, next, gain } => {
                write!(f, "a cut across the infield from gate {gate} to gate {next} gains {}", Rough(gain))
            }
            Self::NarrowRoad { width } => {
                write!(f, "the road is {} wide, which is too narrow for the vehicle", Rough(width))
            }
            Self::VastRoad { width } => {
                write!(
                    f,
                    "the road is {} wide or more: is it to the same scale as the vehicle?",
                    Rough(width)
                )
            }
            Self::SlotOffRoad { slot } => write!(f, "grid slot {slot} is off the road"),
            Self::BackwardSlot { slot } => {
                write!(f, "grid slot {slot} faces against the direction of the road")
            }
            Self::CrowdedSlot { slot, earlier } => {
                write!(f, "vehicles in grid slots {earlier} and {slot} overlap")
            }
            Self::TightWaypoint { route, waypoint, radius } => write!(
                f,
                "waypoint {waypoint} of route {route} is too tight for the vehicle: its bend has a radius of {}",
                Rough(radius)
            ),
            Self::FastWaypoint { route, waypoint, limit } => write!(
                f,
                "waypoint {waypoint} of route {route} is too tight for its speed: grip allows {}",
                Rough(limit)
            ),
            Self::RouteMissesGate { route, gate } => write!(f, "route {route} misses gate {gate}"),
            Self::BlockedRoute { route, waypoint, obstacle } => {
                write!(f, "route {route} runs into obstacle {obstacle} after waypoint {waypoint}")
            }
            Self::ImpassableLoop { distance, speed, needed } => {
                write!(f, "the vehicle falls off {} along the road: ", Rough(distance))?;
                match needed {
                    Some(needed) => {
                        write!(f, "it reaches a speed of {}, and needs {}", Rough(speed), Rough(needed))
                    }
                    None => f.write_str("even its top speed would not hold it on"),
                }
            }
            Self::SharpTwist { distance, degrees } => write!(
                f,
                "the road twists by {} degrees within the vehicle's length, {} along it",
                Rough(degrees),
                Rough(distance)
            ),
            Self::ShutRoad { distance } => {
                write!(f, "obstacles leave no way through, {} along the road", Rough(distance))
            }
        }
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at ({}, {}): {}", self.severity, Rough(self.at[0]), Rough(self.at[1]), self.concern)
    }
}
