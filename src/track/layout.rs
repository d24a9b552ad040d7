//! What a designer states about a track.

use super::{Branch, Gate, Jump, Knot, Obstacle, Patch, Pickup, Pose, RoadPoint, Surface, Waypoint};

/// The description from which a [`Track`](super::Track) is built. One of gates, a road, a spline and routes is enough; what is missing
/// is derived.
///
/// ```
/// use chicane::{Layout, RoadPoint};
///
/// let road = [[0.0, 0.0], [200.0, 0.0], [200.0, 100.0], [-200.0, 100.0], [-200.0, 0.0]];
/// let road = road.map(|at| RoadPoint::new(at, 6.0, 6.0));
/// let layout = Layout::circuit().road(&road);
///
/// let owned = layout.build(vec![0; layout.words()])?;
/// let mut buffer = [0; 512];
/// let lent = layout.build(&mut buffer)?;
/// assert_eq!((owned.length(), owned.id()), (1000.0, lent.id()));
/// # Ok::<(), chicane::TrackError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
#[non_exhaustive]
pub struct Layout<'a> {
    /// Whether the course comes back to gate 0.
    pub closed: bool,
    /// The gates in their order, the start line first. With none, or only that, the rest are derived along the road.
    pub gates: &'a [Gate],
    /// The centre line in driving order; it need not begin at gate 0. With none, the road follows the first
    /// route, or else curves through the gates.
    pub road: &'a [RoadPoint],
    /// The centre line as a spline, in place of a [`road`](Self::road). A circuit's last knot leads to its first.
    pub spline: &'a [Knot],
    /// Lists of waypoints for drivers to follow.
    pub routes: &'a [&'a [Waypoint]],
    /// Other ways between two of the stated gates.
    pub branches: &'a [Branch<'a>],
    /// At most [`MAX_PICKUPS`](super::MAX_PICKUPS).
    pub pickups: &'a [Pickup],
    /// For drivers and vehicles. The referee takes no notice of them.
    pub obstacles: &'a [Obstacle],
    /// Stretches with another grip or speed, 64 at most. Planned and optimised lines allow for them.
    pub surfaces: &'a [Surface],
    /// Oil, boost pads and the like.
    pub patches: &'a [Patch],
    /// Stretches with a least speed, 64 at most.
    pub jumps: &'a [Jump],
    /// Grid slots from pole. Further slots are derived behind them.
    pub grid: &'a [Pose],
    /// The gates that end a sector, stated or derived. The finish line ends the last of at most
    /// [`MAX_SECTORS`](super::MAX_SECTORS).
    pub sectors: &'a [usize],
    /// The width of a derived road. With none, it is as wide as the gates; with no gates either, it is twice the
    /// waypoints' mean radius, or a guess from their spacing.
    pub width: Option<f32>,
    /// Whether to build the course the other way round. The rest is still stated the first way round.
    pub reversed: bool,
    /// Whether the road's heights are meant even if all are 0, so that a racer can fall off it. They are anyway if any
    /// point has another height or a normal.
    pub has_heights: bool,
}

impl<'a> Layout<'a> {
    /// A course that comes back to gate 0.
    pub const fn circuit() -> Self {
        Self {
            closed: true,
            gates: &[],
            road: &[],
            spline: &[],
            routes: &[],
            branches: &[],
            pickups: &[],
            obstacles: &[],
            surfaces: &[],
            patches: &[],
            jumps: &[],
            grid: &[],
            sectors: &[],
            width: None,
            reversed: false,
            has_heights: false,
        }
    }

    /// A course that ends at its last gate.
    pub const fn open_course() -> Self {
        Self { closed: false, ..Self::circuit() }
    }

    /// Sets [`gates`](#structfield.gates).
    pub const fn gates(self, gates: &'a [Gate]) -> Self {
        Self { gates, ..self }
    }

    /// Sets [`road`](#structfield.road).
    pub const fn road(self, road: &'a [RoadPoint]) -> Self {
        Self { road, ..self }
    }

    /// Sets [`spline`](#structfield.spline).
    pub const fn spline(self, spline: &'a [Knot]) -> Self {
        Self { spline, ..self }
    }

    /// Sets [`routes`](#structfield.routes).
    pub const fn routes(self, routes: &'a [&'a [Waypoint]]) -> Self {
        Self { routes, ..self }
    }

    /// Sets [`branches`](#structfield.branches).
    pub const fn branches(self, branches: &'a [Branch<'a>]) -> Self {
        Self { branches, ..self }
    }

    /// Sets [`pickups`](#structfield.pickups).
    pub const fn pickups(self, pickups: &'a [Pickup]) -> Self {
        Self { pickups, ..self }
    }

    /// Sets [`obstacles`](#structfield.obstacles).
    pub const fn obstacles(self, obstacles: &'a [Obstacle]) -> Self {
        Self { obstacles, ..self }
    }

    /// Sets [`surfaces`](#structfield.surfaces).
    pub const fn surfaces(self, surfaces: &'a [Surface]) -> Self {
        Self { surfaces, ..self }
    }

    /// Sets [`patches`](#structfield.patches).
    pub const fn patches(self, patches: &'a [Patch]) -> Self {
        Self { patches, ..self }
    }

    /// Sets [`jumps`](#structfield.jumps).
    pub const fn jumps(self, jumps: &'a [Jump]) -> Self {
        Self { jumps, ..self }
    }

    /// Sets [`grid`](#structfield.grid).
    pub const fn grid(self, grid: &'a [Pose]) -> Self {
        Self { grid, ..self }
    }

    /// Sets [`sectors`](#structfield.sectors).
    pub const fn sectors(self, gates: &'a [usize]) -> Self {
        Self { sectors: gates, ..self }
    }

    /// The course the other way round: its gates, branches, routes, sectors, surfaces and jumps. A circuit keeps its
    /// line as gate 0, and an open course starts at its finish. The grid moves to as far behind the new start.
    ///
    /// The rest of the layout is still stated the first way round, and so is an error.
    pub const fn reversed(self) -> Self {
        Self { reversed: !self.reversed, ..self }
    }

    /// Sets [`has_heights`](#structfield.has_heights).
    pub const fn has_heights(self, has_heights: bool) -> Self {
        Self { has_heights, ..self }
    }

    /// Sets [`width`](#structfield.width).
    pub const fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }
}
