//! Pickups and obstacles.

use chicane::{Obstacle, Pickup, Track};
use glam::Vec2;

use super::object::Object;
use super::shape::{Patch, Shape, distance_to, sides};
use crate::error::Result;

/// A rectangle at least this many times as long as it is wide is a wall, and one capsule fills it well enough.
const WALL: f32 = 4.0;

/// The capsules round a block have this share of its width as their radius, so its corners stay nearly square.
const RIM: f32 = 1.0 / 16.0;

/// `default_radius` is for a pickup that is drawn as a point.
pub(super) fn pickup(object: &Object, default_radius: f32) -> Result<Pickup> {
    let patch = object.patch;
    let drawn = Some(patch.length() / 2.0).filter(|&radius| radius > 0.0);
    let radius = object.number(&["radius"])?.or(drawn).unwrap_or(default_radius);
    let freeze = object.number(&["freeze"])?.unwrap_or(0.0);
    Ok(Pickup::new(patch.centre, radius).freeze(freeze).tag(object.tag()?.unwrap_or(0)))
}

/// Circles and capsules that stay inside the shape as drawn. A point is one only if it has a `radius`.
pub(super) fn obstacles(object: &Object) -> Result<Vec<Obstacle>> {
    let chain = |points: &[Vec2], closed, radius| {
        sides(points, closed).map(|[from, to]| Obstacle::new(from, radius).to(to)).collect()
    };
    let radius = object.number(&["radius"])?;
    Ok(match &object.shape {
        Shape::Point(at) => radius.map(|radius| Obstacle::new(*at, radius)).into_iter().collect(),
        Shape::Polyline(points) => chain(points, false, radius.unwrap_or(0.0)),
        Shape::Polygon(points) => chain(points, true, radius.unwrap_or(0.0)),
        Shape::Rectangle(patch) if patch.length() < WALL * patch.width() => {
            let radius = RIM * patch.width();
            chain(&patch.corners(radius), true, radius)
        }
        Shape::Rectangle(patch) | Shape::Ellipse(patch) | Shape::Tile(patch) => vec![inscribed(*patch)],
    })
}

pub(super) fn inscribed(patch: Patch) -> Obstacle {
    let radius = patch.width() / 2.0;
    let half = patch.long - patch.long.normalize_or_zero() * radius;
    if half.length() <= 0.01 * radius {
        Obstacle::new(patch.centre, radius)
    } else {
        Obstacle::new(patch.centre - half, radius).to(patch.centre + half)
    }
}

/// Where drivers will go, in short steps. That is along a route; with none, it is anywhere on a road that is only
/// a curve through the gates, and knows nothing of the map's walls.
pub(super) struct Way {
    /// Each with the road's width there.
    steps: Vec<([Vec2; 2], f32)>,
    pub is_guessed: bool,
}

impl Way {
    const STEPS: u16 = 512;

    pub fn of(course: &Track<Vec<u32>>) -> Self {
        let section =
            |index: u16| course.section(course.length() * f32::from(index) / f32::from(Self::STEPS));
        let sections: Vec<_> = (0..=Self::STEPS).map(section).collect();
        let steps = sides(&sections, false)
            .map(|[from, to]| ([from.at.into(), to.at.into()], from.left + from.right));
        Self { steps: steps.collect(), is_guessed: course.route_count() == 0 && course.road_is_derived() }
    }

    /// What is under a quarter of the road wide, drivers go round. What only brushes the road is its true edge.
    pub fn runs_into(&self, object: &Object, pieces: &[Obstacle]) -> bool {
        let size = object.patch.length();
        self.steps.iter().filter(|&&(_, width)| size > width / 4.0).any(|&(step, width)| {
            let reach = if self.is_guessed { 0.45 * width } else { 0.0 };
            pieces.iter().any(|piece| {
                let axis = [piece.at, piece.to.unwrap_or(piece.at)].map(Vec2::from);
                distance_to(axis, step[0]) < piece.radius + reach || cross(axis, step)
            })
        })
    }
}

fn cross(one: [Vec2; 2], other: [Vec2; 2]) -> bool {
    let parts = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
        ((b - a).perp_dot(c - a) < 0.0) != ((b - a).perp_dot(d - a) < 0.0)
    };
    parts(one, other) && parts(other, one)
}
