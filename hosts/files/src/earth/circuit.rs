//! A track from a line on the earth: a circuit's centre line, or a recorded lap.

use std::collections::HashMap;

use chicane::RoadPoint;
use glam::Vec2;

use super::{Feature, Features, Fix, Origin};
use crate::ReadOptions;
use crate::error::{Result, refuse};
use crate::text::{key, listed, quoted};
use crate::track::draft::Draft;
use crate::track::start::START_NAMES;

/// Metres. Maps seldom state a width, and this is usual for a circuit.
const USUAL_WIDTH: f64 = 12.0;
/// The most lines that are joined into one.
const MAX_PIECES: usize = 1000;
/// A point nearer than this share of the width to the one before is a receiver's noise.
const LEAST_STEP: f32 = 0.1;
/// A line is a circuit if the gap between its ends is under this share of its length.
const CLOSING_GAP: f32 = 0.1;
/// In widths: the shortest lap, and how far a line has to run on after a lap to have begun another.
const SHORTEST_LAP: f32 = 10.0;
const OVERLAP: f32 = 0.5;
/// The cosine of the angle within which a line repeats an earlier stretch.
const SAME_WAY: f32 = 0.9;

pub(crate) fn read(features: Features, options: &ReadOptions) -> Result<Draft> {
    let line = choose(features.lines, options.road.as_deref())?;
    let origin = Origin::near(line.fixes[0]);
    let mut draft = Draft { name: line.name, origin: Some(origin), ..Draft::new() };
    let half = 0.5 * options.width.or(line.width).unwrap_or_else(|| assumed_width(&mut draft)) as f32;
    for fix in line.fixes {
        draft.road.push(RoadPoint::new(origin.place(fix)?, half, half));
    }
    let is_start = |point: &&Feature| START_NAMES.contains(&&*key(&point.name));
    let marked = features.points.iter().find(is_start).and_then(|point| point.fixes.first().copied());
    shape(&mut draft, origin, marked, options)?;
    Ok(draft)
}

/// For a road that states none, with a warning.
pub(crate) fn assumed_width(draft: &mut Draft) -> f64 {
    draft.warnings.push(format!("the road is taken to be {USUAL_WIDTH} m wide (see --width)"));
    USUAL_WIDTH
}

/// Makes one lap or one run of a projected line, and starts it at the place that is given or marked.
pub(crate) fn shape(
    draft: &mut Draft,
    origin: Origin,
    marked: Option<Fix>,
    options: &ReadOptions,
) -> Result<()> {
    let road = &mut draft.road;
    let width = road.first().map_or(0.0, |point| point.left + point.right);
    let apart = |one: &RoadPoint, other: &RoadPoint| Vec2::from(one.at).distance(other.at.into());
    road.dedup_by(|point, kept| apart(point, kept) < LEAST_STEP * width);
    if road.len() < 2 {
        refuse!("the line stays in one place");
    }
    let laps = first_lap(road, width).filter(|_| options.closed != Some(false));
    if let Some(lap) = laps.clone() {
        *road = road[lap].to_vec();
        draft.warnings.push("the line goes round more than once, so its first whole lap is the road".into());
    }
    let (length, gap) = (
        road.windows(2).map(|leg| apart(&leg[0], &leg[1])).sum::<f32>(),
        apart(&road[0], &road[road.len() - 1]),
    );
    draft.closed = options.closed.unwrap_or(laps.is_some() || gap < CLOSING_GAP * length);
    if draft.closed {
        // A last point on or just past the first would turn the road back on itself.
        let (first, way) = (road[0], Vec2::from(road[1].at) - Vec2::from(road[0].at));
        let is_past = |last: &RoadPoint| (Vec2::from(last.at) - Vec2::from(first.at)).dot(way) >= 0.0;
        while let [_, _, .., last] = &road[..]
            && apart(last, &first) < if is_past(last) { width } else { LEAST_STEP * width }
        {
            road.pop();
        }
    } else if options.closed.is_none() {
        draft.warnings.push("the course is taken to be open, for its ends do not meet (see --closed)".into());
    }

    let given = options.start.map(|[latitude, longitude]| Fix::new(latitude.into(), longitude.into()));
    let start = given.transpose()?.or(marked).map(|fix| origin.place(fix)).transpose()?.map(Vec2::from);
    // A heading has y down, and north is up.
    let heading = options.heading.map(|[east, south]| Vec2::new(east, -south));
    if start.is_some() || heading.is_some() {
        draft.begin(start, heading)?;
    }
    Ok(())
}

/// The points of the first lap, if the line then runs over its own path again.
fn first_lap(road: &[RoadPoint], width: f32) -> Option<std::ops::Range<usize>> {
    let (mut visits, mut along) = (HashMap::new(), 0.0);
    for (index, leg) in road.windows(2).enumerate() {
        let (at, step) = (Vec2::from(leg[0].at), Vec2::from(leg[1].at) - Vec2::from(leg[0].at));
        let square = (at / (OVERLAP * width)).to_array().map(|coordinate| coordinate.round() as i32);
        let way = step.normalize_or_zero();
        let &mut (first, first_along, first_way) = visits.entry(square).or_insert((index, along, way));
        let runs_on = Vec2::from(road[road.len() - 1].at).distance(at) > width || index + 8 < road.len();
        if along - first_along > SHORTEST_LAP * width && way.dot(first_way) > SAME_WAY && runs_on {
            return Some(first..index);
        }
        along += step.length();
    }
    None
}

/// The lines of that name, or else all but the pit lane, joined end to end.
fn choose(mut lines: Vec<Feature>, name: Option<&str>) -> Result<Feature> {
    lines.retain(|line| line.fixes.len() > 1);
    if lines.is_empty() {
        refuse!("the file has no line: a road is a LineString, or a track or a route of GPX");
    }
    let label = |(line, number): (&Feature, usize)| {
        if line.name.is_empty() { format!("#{number}") } else { line.name.clone() }
    };
    let labels: Vec<String> = lines.iter().zip(1..).map(label).collect();
    let (all, is_alone) = (listed(labels.iter().map(String::as_str)), lines.len() == 1);
    let is_wanted = |(line, number): &(Feature, usize)| match name {
        Some(name) if name.starts_with('#') => name == format!("#{number}"),
        Some(name) => key(name) == key(&line.name),
        None => is_alone || !["pitlane", "pitroad"].iter().any(|word| key(&line.name).contains(word)),
    };
    let wanted: Vec<_> = lines.into_iter().zip(1..).filter(is_wanted).map(|(line, _)| line).collect();
    match (name, wanted.is_empty(), joined(wanted)) {
        (.., Some(line)) => Ok(line),
        (Some(name), true, _) => refuse!("no line is called {}; there are {all}", quoted(name)),
        _ => refuse!(
            "the lines {all} do not join into one road: choose the centre line with --road, by name or as '#1'"
        ),
    }
}

/// A map may hold a road in pieces. They join where just two ends meet, and run the way of the first.
fn joined(mut pieces: Vec<Feature>) -> Option<Feature> {
    if !(1..=MAX_PIECES).contains(&pieces.len()) {
        return None;
    }
    let mut whole = pieces.remove(0);
    for _end in 0..2 {
        loop {
            let end = whole.fixes.last()?.place();
            let is_end = |fix: Option<&Fix>| fix.is_some_and(|fix| fix.place() == end);
            let meets =
                |&index: &usize| is_end(pieces[index].fixes.first()) || is_end(pieces[index].fixes.last());
            let (false, &[index]) =
                (is_end(whole.fixes.first()), &*Vec::from_iter((0..pieces.len()).filter(meets)))
            else {
                break;
            };
            let mut piece = pieces.swap_remove(index);
            if !is_end(piece.fixes.first()) {
                piece.fixes.reverse();
            }
            whole.fixes.extend(&piece.fixes[1..]);
            if piece.name != whole.name {
                whole.name.clear();
            }
        }
        whole.fixes.reverse();
    }
    pieces.is_empty().then_some(whole)
}
