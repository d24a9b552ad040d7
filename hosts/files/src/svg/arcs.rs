//! Arcs, which the parser cuts into more curves the larger they are.

use svgtypes::{Length, LengthListParser, LengthUnit, PathParser, PathSegment};

use crate::error::{Result, refuse};

/// An arc so large takes about 150 curves.
const MAX_RADIUS: f64 = 1e12;
/// A curve counts as so many bytes of the drawing.
const CURVE_BYTES: f64 = 4.0;

/// The bytes that an attribute's arcs count as, besides its own.
pub(super) fn growth(name: &str, value: &str) -> Result<usize> {
    let radii: Vec<f64> = match name {
        "d" => radii(value).collect(),
        // A radius may be a share of the others.
        "r" | "rx" | "ry" | "width" | "height" | "viewBox" => {
            LengthListParser::from(value).map_while(|length| length.ok()).map(|it| it.number.abs()).collect()
        }
        _ => return Ok(0),
    };
    if !radii.iter().all(|&radius| radius <= MAX_RADIUS) {
        refuse!("an arc or a shape is larger than the limit of {MAX_RADIUS:e} units");
    }
    let bytes = radii.into_iter().map(|radius| CURVE_BYTES * libm::cbrt((10.0 * radius).sqrt())).sum::<f64>();
    Ok(if name == "d" || name.starts_with('r') { bytes as usize } else { 0 })
}

/// Whether a radius depends on a font or on an inner viewport, whose sizes multiply without a bound.
pub(super) fn is_unbounded(name: &str, value: &str, is_in_viewport: bool) -> bool {
    let is_relative = |length: Length| match length.unit {
        LengthUnit::Percent => is_in_viewport || length.number > 100.0,
        unit => [LengthUnit::Em, LengthUnit::Ex].contains(&unit),
    };
    ["r", "rx", "ry"].contains(&name) && value.parse().is_ok_and(is_relative)
}

/// The most that each arc's radius can be. One that is too small to join its ends is scaled up.
fn radii(path: &str) -> impl Iterator<Item = f64> {
    use PathSegment::*;
    let mut reach = 0.0;
    PathParser::from(path).map_while(|segment| segment.ok()).filter_map(move |segment| {
        reach += match segment {
            MoveTo { x, y, .. }
            | LineTo { x, y, .. }
            | CurveTo { x, y, .. }
            | SmoothCurveTo { x, y, .. }
            | Quadratic { x, y, .. }
            | SmoothQuadratic { x, y, .. }
            | EllipticalArc { x, y, .. } => x.abs() + y.abs(),
            HorizontalLineTo { x: step, .. } | VerticalLineTo { y: step, .. } => step.abs(),
            ClosePath { .. } => 0.0,
        };
        let EllipticalArc { rx, ry, .. } = segment else { return None };
        let (least, most) = (rx.abs().min(ry.abs()), rx.abs().max(ry.abs()));
        (least > 0.0).then(|| most.max(reach * most / least))
    })
}
