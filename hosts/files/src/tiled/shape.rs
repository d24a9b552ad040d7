//! Objects' shapes, in the map's own pixels.

use glam::Vec2;

/// A shape at least this many times as long as it is wide reads as a line.
const THIN: f32 = 2.0;

pub(super) enum Shape {
    Point(Vec2),
    Rectangle(Patch),
    /// Or a capsule.
    Ellipse(Patch),
    Tile(Patch),
    /// Two points or more, and no two neighbours alike.
    Polyline(Vec<Vec2>),
    Polygon(Vec<Vec2>),
}

impl Shape {
    /// The rectangle that the shape fills, or the one round its points that lies along its longest side.
    pub fn patch(&self) -> Patch {
        match self {
            Self::Point(at) => Patch::new(*at, Vec2::ZERO, Vec2::ZERO),
            Self::Rectangle(patch) | Self::Ellipse(patch) | Self::Tile(patch) => *patch,
            Self::Polyline(points) if points.len() == 2 => {
                Patch::new(points[0].midpoint(points[1]), (points[1] - points[0]) / 2.0, Vec2::ZERO)
            }
            Self::Polyline(points) | Self::Polygon(points) => {
                let longest =
                    sides(points, true).map(|[a, b]| b - a).max_by(|a, b| a.length().total_cmp(&b.length()));
                let way = longest.unwrap_or(Vec2::X).normalize_or(Vec2::X);
                let local = points.iter().map(|&point| Vec2::new(way.x, -way.y).rotate(point - points[0]));
                let (low, high) =
                    local.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
                let half = (high - low) / 2.0;
                Patch::new(points[0] + way.rotate(low + half), way * half.x, way.perp() * half.y)
            }
        }
    }

    pub fn is_point(&self) -> bool {
        matches!(self, Self::Point(_))
    }

    /// The points of a polyline or a polygon.
    pub fn points(&self) -> Option<&[Vec2]> {
        match self {
            Self::Polyline(points) | Self::Polygon(points) => Some(points),
            _ => None,
        }
    }
}

/// A rectangle at any angle.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub centre: Vec2,
    /// From the centre to the middle of a far side, and of a near one.
    pub long: Vec2,
    pub short: Vec2,
}

impl Patch {
    pub fn new(centre: Vec2, one: Vec2, other: Vec2) -> Self {
        let (long, short) = if one.length() >= other.length() { (one, other) } else { (other, one) };
        Self { centre, long, short }
    }

    pub fn length(self) -> f32 {
        2.0 * self.long.length()
    }

    pub fn width(self) -> f32 {
        2.0 * self.short.length()
    }

    pub fn is_thin(self) -> bool {
        self.length() > 0.0 && self.length() >= THIN * self.width()
    }

    /// From the centre to the border, along a unit vector.
    pub fn reach(self, way: Vec2) -> f32 {
        let area = self.long.perp_dot(self.short).abs();
        area / way.perp_dot(self.long).abs().max(way.perp_dot(self.short).abs())
    }

    /// The corners, with each side moved in by `inset`.
    pub fn corners(self, inset: f32) -> [Vec2; 4] {
        let [long, short] = [self.long, self.short].map(|half| half - half.normalize_or_zero() * inset);
        [long + short, long - short, -long - short, short - long].map(|corner| self.centre + corner)
    }
}

/// Each point with the next, and where `closed`, the last with the first.
pub(super) fn sides<T: Copy>(points: &[T], closed: bool) -> impl Iterator<Item = [T; 2]> {
    let closing = points.last().zip(points.first()).filter(|_| closed).map(|(&last, &first)| [last, first]);
    points.windows(2).map(|side| [side[0], side[1]]).chain(closing)
}

pub(super) fn distance_to([a, b]: [Vec2; 2], point: Vec2) -> f32 {
    let share = (point - a).dot(b - a) / a.distance_squared(b);
    point.distance(if share > 0.0 { a.lerp(b, share.min(1.0)) } else { a })
}

pub(super) fn length_through(points: &[Vec2], closed: bool) -> f32 {
    sides(points, closed).map(|[a, b]| a.distance(b)).sum()
}

/// The unit vector at so many degrees from +x toward +y: clockwise, as Tiled shows it. Right angles are exact.
pub(super) fn direction(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
    let way = Vec2::new(cos as f32, sin as f32);
    if degrees % 90.0 == 0.0 { way.round() } else { way }
}
