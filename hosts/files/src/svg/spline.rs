//! A path as the road's centre line.

use chicane::Knot;
use glam::Vec2;
use tiny_skia::{Path, PathSegment};

use super::course::{as_cubic, pieces};
use super::drawing::Shape;
use crate::ReadOptions;
use crate::error::{Result, refuse};
use crate::text::shown;
use crate::track::draft::Draft;

/// Ends that are within this share of the width have met.
const MET: f32 = 0.5;

pub(super) fn paved(shape: &Shape, options: &ReadOptions) -> Result<Draft> {
    let Some(width) = options.width.map(|width| width as f32).or(shape.stroke_width()) else {
        refuse!("it has no stroke: give it one as wide as the road, or use --width");
    };
    let (mut spline, is_closed) = knots(shape, 0.5 * width)?;
    let (first, last) = (spline[0], spline[spline.len() - 1]);
    let ends_meet = spline.len() > 2 && Vec2::from(first.at).distance(last.at.into()) <= MET * width;
    let mut draft =
        Draft { y_down: true, closed: options.closed.unwrap_or(is_closed || ends_meet), ..Draft::new() };
    if let (true, true, Some([before, _]), Some([_, after])) =
        (draft.closed, ends_meet, last.handles, first.handles)
    {
        spline[0] = first.handles(before, after);
        spline.pop();
    }
    if !draft.closed && options.closed.is_none() {
        draft
            .warnings
            .push("the course is taken to be open, for its path is not closed (see --closed)".into());
    }
    if shape.is_stretched && options.width.is_none() {
        let doubt = "its stroke is stretched more one way than the other";
        draft.warnings.push(format!("the road is taken to be {width:.1} wide, though {doubt} (see --width)"));
    }
    Ok(Draft { spline, ..draft })
}

/// At least one; and whether the path is closed.
fn knots(shape: &Shape, half_width: f32) -> Result<(Vec<Knot>, bool)> {
    let (mut knots, mut is_closed) = (Vec::<Knot>::new(), false);
    for segment in pieces(&shape.path).iter().flat_map(Path::segments) {
        let from = knots.last().map(|knot| Vec2::from(knot.at));
        let Some([leaving, arriving, to]) = as_cubic(segment, from.unwrap_or_default()) else {
            is_closed = true;
            continue;
        };
        let is_move = matches!(segment, PathSegment::MoveTo(_));
        if is_move && from.is_some_and(|from| is_closed || from.distance(to) > half_width) {
            refuse!("it is in several pieces, one from {}: join them, or break them apart", shown(to));
        }
        if let Some(Knot { at, handles: Some([_, after]), .. }) = knots.last_mut() {
            *after = (leaving - Vec2::from(*at)).into();
        }
        knots.push(Knot::new(to, half_width, half_width).handles(arriving - to, Vec2::ZERO));
    }
    if knots.is_empty() {
        refuse!("it has no points");
    }
    Ok((knots, is_closed))
}
