//! What the road is like: surfaces, patches and jumps.

use chicane::{Jump, Layout, Patch, RoadPoint, Surface, Track};
use glam::Vec2;

use super::cast::Cast;
use super::map::Map;
use super::names::{self, Going};
use super::object::Object;
use super::scenery;
use super::shape::{Shape, sides};
use crate::error::{Result, refuse};
use crate::track::draft::Draft;

/// The steps in which a lap is walked, to see where it runs through a shape.
const STEPS: u16 = 4096;
/// The library takes no more surfaces, or jumps.
const MAX_STRETCHES: usize = 64;

/// The objects that say what the road is like, by their own class or name, or their layer's.
pub(super) fn objects<'a>(map: &'a Map, cast: &Cast<'a>) -> Vec<(Going, &'a Object)> {
    let mut found = Vec::new();
    for layer in map.layers.iter().filter(|layer| !layer.is_group) {
        let mut outward = std::iter::successors(Some(layer), |layer| Some(&map.layers[layer.group?]));
        let by_layer = outward.find_map(|layer| names::going(&layer.class).or(names::going(&layer.name)));
        for object in map.objects[layer.objects.clone()].iter().filter(|object| !cast.has(object)) {
            let going = names::going(&object.class).or(names::going(&object.name)).or(by_layer);
            found.extend(going.map(|going| (going, object)));
        }
    }
    found
}

/// A race can be run without these, so one that makes no sense is left out with a warning.
pub(super) fn add(draft: &mut Draft, objects: &[(Going, &Object)], course: &Track<Vec<u32>>) {
    for &(going, object) in objects {
        object.warn_of_unread(&["grip", "speed", "lasts", "cost", "radius", "runup"], &mut draft.warnings);
        let added =
            match going {
                Going::Patch => patch(object).map(|patch| draft.patches.push(patch)),
                _ if draft.surfaces.len().max(draft.jumps.len()) >= MAX_STRETCHES => Err(object
                    .error(format_args!("a track has at most {MAX_STRETCHES} surfaces, and as many jumps"))),
                Going::Surface => surfaces(object, course).map(|surfaces| draft.surfaces.extend(surfaces)),
                Going::Jump => jumps(object, course).map(|jumps| draft.jumps.extend(jumps)),
            };
        draft
            .warnings
            .extend(added.err().map(|why| format!("{}: left out, for {}", object.place(), why.cause())));
    }
    draft.surfaces.truncate(MAX_STRETCHES);
    draft.jumps.truncate(MAX_STRETCHES);
}

fn patch(object: &Object) -> Result<Patch> {
    let [grip, speed, cost] = needed(object, ["grip", "speed", "cost"])?;
    let (radius, drawn) = (object.number(&["radius"])?, scenery::inscribed(object.patch));
    let mut patch = Patch::new(drawn.at, radius.unwrap_or(drawn.radius));
    if patch.radius == 0.0 {
        refuse!("it has no size and no radius");
    }
    (patch.to, patch.grip, patch.speed) =
        (drawn.to, grip.unwrap_or(patch.grip), speed.unwrap_or(patch.speed));
    (patch.cost, patch.lasts) =
        (cost.unwrap_or(patch.cost), object.number(&["lasts"])?.unwrap_or(patch.lasts));
    vet(Layout::circuit().patches(&[patch])).map(|()| patch)
}

fn surfaces(object: &Object, course: &Track<Vec<u32>>) -> Result<Vec<Surface>> {
    let [grip, speed] = needed(object, ["grip", "speed"])?.map(|factor| factor.unwrap_or(1.0));
    let surface = |[from, to]: [f32; 2]| Surface::new(from, to, grip).speed(speed);
    let surfaces: Vec<_> = stretches(object, course)?.into_iter().map(surface).collect();
    vet(Layout::circuit().surfaces(&surfaces)).map(|()| surfaces)
}

fn jumps(object: &Object, course: &Track<Vec<u32>>) -> Result<Vec<Jump>> {
    let ([speed], run_up) = (needed(object, ["speed"])?, object.number(&["runup"])?);
    let jump = |[from, to]: [f32; 2]| {
        let jump = Jump::new(from, to, speed.unwrap_or_default());
        run_up.map_or(jump, |run_up| jump.run_up(run_up))
    };
    let jumps: Vec<_> = stretches(object, course)?.into_iter().map(jump).collect();
    vet(Layout::circuit().jumps(&jumps)).map(|()| jumps)
}

/// Some numbers, of which it must have one.
fn needed<const N: usize>(object: &Object, keys: [&str; N]) -> Result<[Option<f32>; N]> {
    let mut numbers = [None; N];
    for (number, key) in numbers.iter_mut().zip(keys) {
        *number = object.number(&[key])?;
    }
    if numbers.iter().all(Option::is_none) {
        refuse!("it has no {}{}", keys.join(" or "), object.defaults_hint());
    }
    Ok(numbers)
}

/// Has the library check the values, on a road of no account.
fn vet(layout: Layout) -> Result<()> {
    let road = [[0.0, 0.0], [9.0, 0.0], [0.0, 9.0]].map(|at| RoadPoint::new(at, 1.0, 1.0));
    let layout = layout.road(&road);
    match layout.build(vec![0; layout.words()]) {
        Ok(_) => Ok(()),
        Err(why) => refuse!("it {}", why.fault),
    }
}

/// From where to where the road runs through an area, or beside a line.
fn stretches(object: &Object, course: &Track<Vec<u32>>) -> Result<Vec<[f32; 2]>> {
    let lap = course.length();
    if let Shape::Polyline(points) = &object.shape {
        let [one, other] = [points[0], points[points.len() - 1]].map(|end| course.locate(end).distance());
        let (low, high) = (one.min(other), one.max(other));
        return Ok(vec![if course.is_closed() && high - low > lap / 2.0 {
            [high, low]
        } else {
            [low, high]
        }]);
    }
    let distance = |step: u16| lap * f32::from(step) / f32::from(STEPS);
    let inside: Vec<_> =
        (0..=STEPS).map(|step| (step, covers(object, course.section(distance(step)).at.into()))).collect();
    let runs = inside.chunk_by(|one, other| one.1 == other.1).filter(|run| run[0].1);
    let mut runs: Vec<_> =
        runs.map(|run| [distance(run[0].0), distance((run[run.len() - 1].0 + 1).min(STEPS))]).collect();
    if let (true, [[0.0, _], .., [from, end]]) = (course.is_closed(), &runs[..])
        && *end == distance(STEPS)
    {
        runs[0][0] = *from;
        runs.pop();
    }
    if runs.is_empty() {
        refuse!("the middle of the road does not run through it");
    }
    Ok(runs)
}

fn covers(object: &Object, point: Vec2) -> bool {
    let patch = object.patch;
    let apart = point - patch.centre;
    let shares =
        Vec2::new(apart.perp_dot(patch.short), apart.perp_dot(patch.long)) / patch.long.perp_dot(patch.short);
    let is_passed = |[a, b]: &[Vec2; 2]| {
        (a.y > point.y) != (b.y > point.y) && (b - a).perp_dot(point - a) * (b.y - a.y) > 0.0
    };
    shares.abs().cmple(Vec2::ONE).all()
        && match &object.shape {
            Shape::Ellipse(_) => shares.length() <= 1.0,
            Shape::Polygon(points) => sides(points, true).filter(is_passed).count() % 2 == 1,
            _ => true,
        }
}
