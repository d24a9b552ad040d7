//! SVG drawings: a path is the road's centre line, and its stroke is the width.

mod drawing;

use chicane::Knot;
use drawing::Shape;
use glam::Vec2;
use usvg::tiny_skia_path::{PathSegment, Point};

use crate::ReadOptions;
use crate::error::{Error, Result, refuse};
use crate::text::{key, listed, quoted, shown};
use crate::track::draft::Draft;
use crate::track::start::START_NAMES;

/// Among several paths, the only one with such a name is the road.
const ROAD_NAMES: [&str; 6] = ["road", "track", "circuit", "course", "centreline", "centerline"];
/// A path that spans fewer of its widths is no road.
const SHORTEST: f32 = 3.0;
/// Ends that are within this share of the width have met.
const MET: f32 = 0.5;

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Draft> {
    let shapes = drawing::shapes(text)?;
    let road = choose(&shapes, options)?;
    let in_road = |error: Error| error.at(format_args!("path {}", quoted(road.name())));
    let mut draft = paved(road, options).map_err(in_road)?;

    // An open course's finish is no start.
    let names = &START_NAMES[..if draft.closed { 6 } else { 2 }];
    let line = names.iter().find_map(|name| shapes.iter().find(|shape| shape.is_called(name)));
    let start = options.start.map(Vec2::from).or(line.map(Shape::centre));
    draft.begin(start, options.heading.map(Vec2::from)).map_err(in_road)?;

    Ok(draft)
}

fn choose<'a>(shapes: &'a [Shape], options: &ReadOptions) -> Result<&'a Shape> {
    let could_be = |shape: &&Shape| {
        let is_line = START_NAMES.iter().any(|name| shape.is_called(name));
        !is_line && !shape.is_hidden && shape.stroke.is_some_and(|width| shape.span() >= SHORTEST * width)
    };
    let likely: Vec<_> = shapes.iter().filter(could_be).collect();
    let names = |shapes: &[&Shape]| listed(shapes.iter().map(|shape| shape.name()));
    if let Some(name) = &options.road {
        let all: Vec<_> = shapes.iter().collect();
        let exact: Vec<_> = shapes.iter().filter(|shape| shape.names.contains(name)).collect();
        let loose = shapes.iter().filter(|shape| shape.is_called(&key(name))).collect();
        return match &*if exact.is_empty() { loose } else { exact } {
            [shape] => Ok(shape),
            [] => refuse!("no path is called {}; there are {}", quoted(name), names(&all)),
            several => refuse!("{} could be any of {}: choose one with --road", quoted(name), names(several)),
        };
    }
    let named: Vec<_> =
        likely.iter().filter(|shape| ROAD_NAMES.iter().any(|name| shape.is_called(name))).collect();
    match (&likely[..], &named[..]) {
        ([shape], _) | (_, &[shape]) => Ok(shape),
        ([], _) => refuse!(
            "no long path has a stroke: draw the centre line with a stroke as wide as the road, or use --road and --width"
        ),
        _ => refuse!("the paths {} could each be the road: choose one with --road", names(&likely)),
    }
}

fn paved(shape: &Shape, options: &ReadOptions) -> Result<Draft> {
    let Some(width) = options.width.map(|width| width as f32).or(shape.stroke) else {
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
    if let Some(doubt) = shape.doubt.filter(|_| options.width.is_none()) {
        draft.warnings.push(format!("the road is taken to be {width:.1} wide, though {doubt} (see --width)"));
    }
    Ok(Draft { spline, ..draft })
}

/// At least one; and whether the path is closed.
fn knots(shape: &Shape, half_width: f32) -> Result<(Vec<Knot>, bool)> {
    let vector = |point: Point| Vec2::new(point.x, point.y);
    let (mut knots, mut is_closed) = (Vec::<Knot>::new(), false);
    for segment in shape.path.segments() {
        let from = knots.last().map(|knot| Vec2::from(knot.at));
        let [leaving, arriving, to] = match (segment, from) {
            (PathSegment::Close, _) => {
                is_closed = true;
                continue;
            }
            (PathSegment::MoveTo(to), Some(from)) if is_closed || from.distance(vector(to)) > half_width => {
                refuse!(
                    "it is in several pieces, one from {}: join them, or break them apart",
                    shown(vector(to))
                )
            }
            (PathSegment::MoveTo(to) | PathSegment::LineTo(to), _) => {
                [from.unwrap_or_default(), vector(to), vector(to)]
            }
            (PathSegment::QuadTo(control, to), _) => {
                let raised = |end: Vec2| end.lerp(vector(control), 2.0 / 3.0);
                [raised(from.unwrap_or_default()), raised(vector(to)), vector(to)]
            }
            (PathSegment::CubicTo(leaving, arriving, to), _) => [leaving, arriving, to].map(vector),
        };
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
