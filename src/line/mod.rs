//! Racing lines and their speeds: drawn by a designer, optimised, or calibrated from recorded laps.

mod calibration;
mod choice;
mod corridor;
mod draft;
mod error;
mod fit;
mod flights;
mod in_space;
mod lanes;
mod optimiser;
mod passes;
mod plan;
mod recording;
mod saving;
mod speeds;
mod view;
mod waypoints;

pub use calibration::Calibration;
pub use error::LineError;
pub use optimiser::{Optimiser, OptimiserPlan};
pub use plan::LinePlan;
pub use recording::{Recording, RecordingError};
pub(crate) use view::{LineView, Node};

use crate::handling::Handling;
use crate::table::Table;
use in_space::InSpace;

/// A path for drivers to follow, with an ideal speed at each point. Once built, it is only read.
///
/// It lives in one buffer of words that the caller gives it: a `Vec<u32>`, an array or a lent slice. Make one with a
/// [`LinePlan`], an [`OptimiserPlan`] or a [`Calibration`].
///
/// ```
/// use chicane::{Handling, Layout, LinePlan, Waypoint};
///
/// let route = [[0.0, 0.0], [200.0, 0.0], [200.0, 120.0], [0.0, 120.0]].map(Waypoint::new);
/// let routes = [&route[..]];
/// let layout = Layout::circuit().routes(&routes).width(12.0);
/// let track = layout.build(vec![0; layout.words()])?;
///
/// let (plan, car) = (LinePlan::route(0), Handling::sport());
/// let line = plan.build(&track, &car, vec![0; plan.words(&track, &car)])?;
/// assert_eq!(line.length(), 640.0);
/// assert!(line.points().all(|corner| corner.speed < 30.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Line<S> {
    summary: Summary,
    storage: S,
}

/// All that a line holds outside its buffer.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Summary {
    nodes: Table<Node>,
    /// One for each node on a ribbon, and otherwise none.
    in_space: Table<InSpace>,
    form: Form,
    handling: Handling,
    track_id: u64,
    surfaces_id: u32,
    /// The road's length on a circuit, where road distances wrap.
    road_period: Option<f32>,
    length: f32,
    lap_time: f32,
}

/// How a line's points are to be read.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Form {
    closed: bool,
    /// Whether an open line ends at rest.
    stops: bool,
    waypoints: bool,
    branch: Option<usize>,
}

/// One point of a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LinePoint {
    /// Where it is.
    pub at: [f32; 2],
    /// Its height.
    pub z: f32,
    /// The way the line runs here as seen from above, as a unit vector.
    pub direction: [f32; 2],
    /// One over the radius of the turn within the road's surface; positive to the left.
    pub curvature: f32,
    /// Along the line, from its first point.
    pub distance: f32,
    /// Along the road, from gate 0.
    pub road_distance: f32,
    /// From here to the road's left edge, or to a gate's left end if that is nearer; negative off the road.
    /// Where the road twists, it ends short of any lane that would not hold the vehicle.
    pub left: f32,
    /// The same to the right.
    pub right: f32,
    /// The ideal speed.
    pub speed: f32,
    /// The least speed that keeps the vehicle on a loop or a wall, here or ahead: 0 where it can start from rest.
    pub least_speed: f32,
    /// Seconds from the first point, at the ideal speeds.
    pub time: f64,
}

impl<S: AsRef<[u32]>> Line<S> {
    #[inline]
    pub(crate) fn view(&self) -> LineView<'_> {
        LineView::new(&self.summary, self.storage.as_ref())
    }

    /// The number of points: at least two.
    #[expect(clippy::len_without_is_empty, reason = "a line is never empty")]
    pub fn len(&self) -> usize {
        self.view().len()
    }

    /// Whether the last point leads back to the first.
    pub fn is_closed(&self) -> bool {
        self.view().is_closed()
    }

    /// Whether the points are a designer's waypoints with straight legs between them, rather than a smooth path.
    pub fn is_waypoints(&self) -> bool {
        self.view().is_waypoints()
    }

    /// The length of the whole line.
    pub fn length(&self) -> f32 {
        self.view().length()
    }

    /// Seconds for a flying lap at the ideal speeds or, on an open line, from rest to its end.
    pub fn lap_time(&self) -> f64 {
        self.view().lap_time()
    }

    /// The vehicle that the speeds were worked out for.
    pub fn handling(&self) -> &Handling {
        &self.summary.handling
    }

    /// The branch of the track that the line takes, if any.
    pub fn branch(&self) -> Option<usize> {
        self.view().branch()
    }

    /// One point, by its index.
    pub fn point(&self, index: usize) -> Option<LinePoint> {
        (index < self.len()).then(|| self.point_at(index))
    }

    /// Every point, in driving order.
    pub fn points(&self) -> impl ExactSizeIterator<Item = LinePoint> + Clone + '_ {
        (0..self.len()).map(|index| self.point_at(index))
    }

    fn point_at(&self, index: usize) -> LinePoint {
        let point = LinePoint::from(self.view().node(index));
        self.in_space(index).map_or(point, |InSpace { at, direction, .. }| LinePoint {
            at: at.truncate().into(),
            z: at.z,
            direction: direction.into(),
            ..point
        })
    }

    fn in_space(&self, index: usize) -> Option<InSpace> {
        self.summary.in_space.get(self.storage.as_ref(), index)
    }
}

impl From<Node> for LinePoint {
    fn from(node: Node) -> Self {
        Self {
            at: node.at.into(),
            z: node.z,
            direction: node.tangent.into(),
            curvature: node.curvature,
            distance: node.distance,
            road_distance: node.road_distance,
            left: node.left,
            right: node.right,
            speed: node.speed,
            least_speed: node.least,
            time: node.time.into(),
        }
    }
}
