//! Where a path runs, roughly: enough to tell whether two shapes follow one another.

use glam::Vec2;
use tiny_skia::{Path, PathBuilder, PathSegment, Point};

/// A course has about so many chords, and is compared with another at so many of them.
const CHORDS: f32 = 512.0;
const SAMPLES: usize = 64;
/// A curve is measured in so many straight steps.
const STEPS: u8 = 8;

pub(super) fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x, point.y)
}

/// The subpaths that draw something. Editors leave moves behind that do not.
pub(super) fn pieces(path: &Path) -> Vec<Path> {
    let (mut pieces, mut builder) = (Vec::new(), PathBuilder::new());
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => {
                pieces.extend(std::mem::take(&mut builder).finish());
                builder.move_to(to.x, to.y);
            }
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(by, to) => builder.quad_to(by.x, by.y, to.x, to.y),
            PathSegment::CubicTo(one, two, to) => builder.cubic_to(one.x, one.y, two.x, two.y, to.x, to.y),
            PathSegment::Close => builder.close(),
        }
    }
    pieces.extend(builder.finish());
    pieces.retain(|piece| piece.bounds().width() + piece.bounds().height() > 0.0);
    pieces
}

/// A segment as a cubic curve: its two control points and its end. None for a path's closing.
pub(super) fn as_cubic(segment: PathSegment, from: Vec2) -> Option<[Vec2; 3]> {
    Some(match segment {
        PathSegment::Close => return None,
        PathSegment::MoveTo(to) | PathSegment::LineTo(to) => [from, vector(to), vector(to)],
        PathSegment::QuadTo(control, to) => {
            let raised = |end: Vec2| end.lerp(vector(control), 2.0 / 3.0);
            [raised(from), raised(vector(to)), vector(to)]
        }
        PathSegment::CubicTo(leaving, arriving, to) => [leaving, arriving, to].map(vector),
    })
}

/// Chords of one length, in order.
#[derive(Clone)]
pub(super) struct Course {
    pub chords: Vec<[Vec2; 2]>,
    pub length: f32,
}

impl Course {
    pub fn of(path: &Path) -> Self {
        let length: f32 = steps(path).map(|[from, to]| from.distance(to)).sum();
        let (mut chords, mut start, mut needed) = (Vec::new(), None, length / CHORDS);
        let mut last = Vec2::NAN;
        for [mut from, to] in steps(path).filter(|_| length.is_normal()) {
            start = start.filter(|_| from == last).or(Some(from));
            while from.distance(to) >= needed && chords.len() < CHORDS as usize {
                from = from.move_towards(to, needed);
                chords.extend(start.replace(from).map(|start| [start, from]));
                needed = length / CHORDS;
            }
            (needed, last) = (needed - from.distance(to), to);
        }
        chords.extend(start.map(|start| [start, last]));
        Self { chords, length }
    }

    /// Half way from this course to another.
    pub fn between(&self, other: &Self) -> Self {
        let chords = self.chords.iter().map(|chord| chord.map(|at| at.midpoint(other.nearest(at))));
        Self { chords: chords.collect(), length: self.length.midpoint(other.length) }
    }

    /// What it goes round, with a sign for its direction.
    pub fn area(&self) -> f32 {
        let Some(&[first, _]) = self.chords.first() else { return 0.0 };
        0.5 * self.chords.iter().map(|[from, to]| (*from - first).perp_dot(*to - first)).sum::<f32>()
    }

    /// From its end back to its start.
    pub fn gap(&self) -> f32 {
        self.chords.first().zip(self.chords.last()).map_or(0.0, |(first, last)| first[0].distance(last[1]))
    }

    /// Whether nearly all of it is within reach of another course.
    pub fn follows(&self, other: &Self, reach: f32) -> bool {
        // A chord cuts a corner by up to half its length.
        let reach = reach + 0.5 * other.length / CHORDS;
        let samples = self.chords.iter().step_by(CHORDS as usize / SAMPLES);
        let mut strays = samples.filter(|[at, _]| at.distance(other.nearest(*at)) > reach);
        strays.nth(SAMPLES / 10).is_none()
    }

    fn nearest(&self, at: Vec2) -> Vec2 {
        let on_chord = |&[from, to]: &[Vec2; 2]| {
            from.lerp(
                to,
                ((at - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE))
                    .clamp(0.0, 1.0),
            )
        };
        self.chords
            .iter()
            .map(on_chord)
            .min_by_key(|it| it.distance_squared(at).to_bits())
            .unwrap_or(Vec2::MAX)
    }
}

/// The path in straight steps.
fn steps(path: &Path) -> impl Iterator<Item = [Vec2; 2]> {
    let (mut segments, mut last) = (path.segments(), Vec2::ZERO);
    segments.set_auto_close(true);
    let curves = segments.filter_map(move |segment| {
        let (from, [one, two, to]) = (last, as_cubic(segment, last)?);
        last = to;
        (!matches!(segment, PathSegment::MoveTo(_))).then_some([from, one, two, to])
    });
    curves.flat_map(|[from, one, two, to]| {
        let at = move |step: u8| {
            let (done, left) =
                (f32::from(step) / f32::from(STEPS), f32::from(STEPS - step) / f32::from(STEPS));
            left * left * (left * from + 3.0 * done * one) + done * done * (3.0 * left * two + done * to)
        };
        (0..STEPS).map(move |step| [at(step), at(step + 1)])
    })
}
