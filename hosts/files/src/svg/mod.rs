//! SVG drawings. The road is a stroked path, which becomes a spline, or a filled shape, which is read as if painted.

mod arcs;
mod bands;
mod canvas;
mod choice;
mod course;
mod css;
mod drawing;
mod names;
mod plain;
mod spline;
mod xml;

use canvas::{Canvas, Sheet};
use choice::Road;
use course::Course;
use drawing::{Drawing, Shape, corners};
use glam::Vec2;
use tiny_skia::FillRule;

use crate::ReadOptions;
use crate::error::{Error, Result};
use crate::painted;
use crate::text::{quoted, shown};
use crate::track::draft::Draft;
use crate::track::start::START_NAMES;

/// A stroke is whole if it shows at these shares of its width to each side. A frame may shave the rest.
const ACROSS: [f32; 5] = [-0.4, -0.2, 0.0, 0.2, 0.4];

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Draft> {
    let drawing = Drawing::parse(text)?;
    let (road, is_guess) = choice::choose(&drawing, options)?;
    let name = quoted(drawing.name(road.shape()));
    let in_road = |error: Error| error.at(format_args!("path {name}"));
    let (mut draft, order) = paved(&drawing, &road, options).map_err(in_road)?;
    if is_guess {
        draft
            .warnings
            .push(format!("the road is taken to be path {name}, and not those along it (see --road)"));
    } else if road.shape().is_hidden && options.road.is_none() {
        draft.warnings.push(format!("the road is taken to be path {name}, which is hidden (see --road)"));
    }

    let (given, heading) = (options.start.map(Vec2::from), options.heading.map(Vec2::from));
    let mut marked = start_mark(&drawing, draft.closed).filter(|_| given.is_none());
    if let Some((at, false)) = marked
        && !draft.is_beside_road(at).map_err(in_road)?
    {
        draft
            .warnings
            .push(format!("the start mark at {} is left out, for it is not on the road", shown(at)));
        marked = None;
    }
    let start = given.or(marked.map(|(at, _)| at));
    let drawn_heading = order.map(|points| draft.heading_through(&points, start)).transpose()?;
    draft.begin(start, heading.or(drawn_heading.flatten())).map_err(in_road)?;
    Ok(draft)
}

/// The middle of what marks the start, and whether that is one shown shape of just that name.
fn start_mark(drawing: &Drawing, is_closed: bool) -> Option<(Vec2, bool)> {
    // An open course's finish is no start.
    let names = &START_NAMES[..if is_closed { 6 } else { 2 }];
    let marks = names.iter().map(|name| (name, drawing.called(&[name])));
    let marks = marks.filter_map(|(name, shapes)| Some((drawing.naming(shapes.first()?, &[name])?, shapes)));
    let (naming, mut shapes) = marks.min_by_key(|(naming, _)| *naming)?;
    if naming.is_sure() {
        shapes.truncate(1);
    }
    let bounds = shapes.iter().flat_map(|shape| corners(shape.path.bounds()));
    let (low, high) = bounds.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
    Some((Vec2::new(low.x.midpoint(high.x), low.y.midpoint(high.y)), naming.is_sure()))
}

/// With points in driving order, where the road is a stroke that had to be read as if painted.
fn paved(drawing: &Drawing, road: &Road, options: &ReadOptions) -> Result<(Draft, Option<Vec<Vec2>>)> {
    let shape = road.shape();
    let is_plain = options.width.is_some() || drawing.stencils(shape).is_empty();
    if matches!(road, Road::Centred(_)) && (is_plain || shape.stroke.is_none()) {
        return Ok((spline::paved(shape, options)?, None));
    }
    let mut canvas = Canvas::round(&shape.path, shape.stroke_width().unwrap_or(0.0))?;
    let hidden = canvas.hidden(drawing, shape)?;
    let stroke = shape.stroke.as_ref().map(|(_, stroke)| canvas.stroke(&shape.path, stroke)).transpose()?;
    let mut order = None;
    let mut sheet = match road {
        Road::Centred(_) => {
            let course = Course::of(&shape.path);
            let Some(stroke) =
                stroke.clone().filter(|_| hidden.iter().any(|it| is_narrowed(shape, &course, &canvas, it)))
            else {
                return Ok((spline::paved(shape, options)?, None));
            };
            order = Some(course.chords.iter().map(|[from, _]| *from).collect());
            stroke
        }
        Road::Filled(_) => canvas.fill(&shape.path, shape.fill.map_or(FillRule::Winding, |fill| fill.1))?,
        Road::Between([outer, inner], _) => {
            let mut sheet = canvas.fill(outer, FillRule::Winding)?;
            canvas::paint(&mut sheet, &canvas.fill(inner, FillRule::Winding)?, false);
            if let Some((_, wall)) = &shape.stroke {
                canvas::paint(&mut sheet, &canvas.stroke(inner, wall)?, false);
            }
            sheet
        }
    };
    // An outline of the road's own colour is more road, and one of another is its edge.
    let is_more_road = order.is_some() || shape.fill.map(|it| it.0) == shape.stroke.as_ref().map(|it| it.0);
    stroke.iter().for_each(|stroke| canvas::paint(&mut sheet, stroke, is_more_road));
    hidden.iter().for_each(|hidden| canvas::paint(&mut sheet, hidden, false));
    let mut draft = Draft { y_down: true, ..Draft::new() };
    painted::pave(&mut draft, &canvas::mask(&sheet), canvas.placing, options)?;
    Ok((draft, order))
}

/// Whether some of a stroke's width is hidden. An open road may run out of its frame at either end.
fn is_narrowed(shape: &Shape, course: &Course, canvas: &Canvas, hidden: &Sheet) -> bool {
    let width = shape.stroke_width().unwrap_or(0.0);
    let is_cut = |&[from, to]: &[Vec2; 2]| {
        let across = (to - from).normalize_or_zero().perp() * width;
        ACROSS.iter().any(|&share| canvas.is_painted(hidden, from + across * share))
    };
    let mut stretches: Vec<bool> = course.chords.iter().map(is_cut).collect();
    stretches.dedup();
    match stretches[..] {
        [false] => false,
        [true, false] | [false, true] | [true, false, true] => course.gap() <= width,
        _ => true,
    }
}
