//! Gates: which objects they are, in which order, and the segment that each stands for.

use chicane::{Gate, MAX_GATES};
use glam::Vec2;

use super::cast::{Cast, Troupe, marked_line};
use super::names::{self, Role};
use super::object::Object;
use super::order;
use super::shape::{Shape, distance_to, sides};
use crate::ReadOptions;
use crate::error::{Result, refuse};
use crate::statistics::median;
use crate::text::{listed, quoted};

/// The gates' objects in order, and the objects of their layers that turned out to be something else.
#[derive(Default)]
pub(super) struct Found<'a> {
    pub gates: Vec<&'a Object>,
    /// Marked as a start or a finish, and with no place in the order.
    pub lines: Vec<(Role, &'a Object)>,
    /// Whether the order is just the file's.
    pub is_unnumbered: bool,
}

pub(super) fn find<'a>(
    cast: &Cast<'a>,
    options: &ReadOptions,
    warnings: &mut Vec<String>,
) -> Result<Found<'a>> {
    let mut found = Found::default();
    let troupes: Vec<_> = cast.of(Role::Gates).collect();
    let lists = if options.gates.is_empty() { by_layer_name(troupes, warnings)? } else { pooled(&troupes) };
    let all_points = lists.iter().flatten().all(|object| object.shape.is_point());
    for mut objects in lists {
        let is_classed = |object: &Object| matches!(names::role(&object.class), Some((Role::Gates, _)));
        let any_classed = objects.iter().any(|object| is_classed(object));
        objects.retain(|&object| {
            let line = marked_line(object);
            let is_foreign = any_classed && !object.class.is_empty() && !is_classed(object) && line.is_none();
            let is_dot = object.shape.is_point() && !all_points;
            match line {
                Some(role) if is_dot => found.lines.push((role, object)),
                _ if is_dot => warnings.push(format!("{}: left out, for it has no size", object.place())),
                _ if is_foreign => {
                    warnings.push(format!(
                        "{}: left out, for it is a {}",
                        object.place(),
                        quoted(&object.class)
                    ));
                }
                _ => {}
            }
            !is_dot && !is_foreign
        });

        let mut ordered = order::sorted(&objects, options.order.as_deref(), warnings)?;
        found.is_unnumbered = !ordered.is_stated && found.gates.is_empty();
        if !ordered.is_stated {
            let layer = quoted(&objects[0].layer);
            warnings
                .push(format!("layer {layer}: the gates have no numbers, and are taken in the file's order"));
        }
        ordered
            .unnumbered
            .retain(|&object| marked_line(object).map(|role| found.lines.push((role, object))).is_none());
        found.gates.extend(ordered.complete(warnings)?);
    }
    if found.gates.len() > MAX_GATES {
        refuse!("the map has {} gates, and the limit is {MAX_GATES}", found.gates.len());
    }
    Ok(found)
}

/// One list for each layer or group that was named, unless each layer of a group has a number of its own.
fn pooled<'a>(troupes: &[&Troupe<'a>]) -> Vec<Vec<&'a Object>> {
    let lists = troupes.chunk_by(|one, other| one.named_by == other.named_by).flat_map(|troupes| {
        let together = || vec![troupes.iter().flat_map(|troupe| troupe.objects.clone()).collect()];
        one_each(troupes).unwrap_or_else(together)
    });
    lists.collect()
}

/// Where each layer holds one object and has a number in its name, those objects in order. One layer may lack
/// the number, as in `gate`, `gate2`, `gate3`.
pub(super) fn one_each<'a>(troupes: &[&Troupe<'a>]) -> Option<Vec<Vec<&'a Object>>> {
    let mut numbered: Vec<_> =
        troupes.iter().map(|troupe| (names::numbers(&troupe.layer.name), troupe)).collect();
    numbered.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal));
    let distinct = numbered.windows(2).all(|pair| pair[0].0 != pair[1].0);
    (distinct && troupes.iter().all(|troupe| troupe.objects.len() == 1))
        .then(|| numbered.into_iter().map(|(_, troupe)| troupe.objects.clone()).collect())
}

fn by_layer_name<'a>(
    mut troupes: Vec<&Troupe<'a>>,
    warnings: &mut Vec<String>,
) -> Result<Vec<Vec<&'a Object>>> {
    if let Some(lists) = one_each(&troupes) {
        return Ok(lists);
    }
    let layers = |troupes: &[&Troupe]| listed(troupes.iter().map(|troupe| &*troupe.layer.name));
    let is_rival = |troupes: &[&Troupe]| troupes.iter().any(|troupe| troupe.named_by != troupes[0].named_by);
    if is_rival(&troupes) {
        // Beside `checkpoints`, `checkpoints 2` is a spare.
        let (plain, numbered): (Vec<&Troupe>, Vec<&Troupe>) =
            troupes.iter().partition(|troupe| names::numbers(&troupe.layer.name).is_empty());
        if plain.len() != 1 || plain[0].objects.len() < 2 {
            refuse!("the layers {} could each hold gates: choose, in order, with --gates", layers(&troupes));
        }
        warnings.push(format!(
            "the gates are those of {}, and not of {} (see --gates)",
            layers(&plain),
            layers(&numbered)
        ));
        troupes = plain;
    }
    Ok(pooled(&troupes))
}

/// The segments. `route` may be empty; `width` is that of a gate that is drawn as a point.
pub(super) fn segments(
    objects: &[&Object],
    route: &[Vec2],
    closed: bool,
    width: Option<f32>,
    warnings: &mut Vec<String>,
) -> Result<Vec<Gate>> {
    let centres: Vec<Vec2> = objects.iter().map(|object| object.centre()).collect();
    let usual = median(objects.iter().map(|object| object.patch.length()).filter(|&length| length > 0.0));
    // Wide enough to be hard to miss, and too narrow to reach its neighbours.
    let guess = usual.or(median(sides(&centres, closed).map(|[a, b]| a.distance(b) / 3.0))).unwrap_or(0.0);
    let mut has_guessed = false;

    let mut gates = Vec::with_capacity(objects.len());
    for (index, object) in objects.iter().enumerate() {
        let (patch, forward) = (object.patch, object.direction("forward")?);
        let across =
            || forward.unwrap_or_else(|| travel(&centres, index, route, closed)).normalize_or(Vec2::X).perp();
        let through_centre = |half: Vec2| [patch.centre - half, patch.centre + half];
        let [a, b] = match &object.shape {
            Shape::Polyline(points) if points.len() == 2 => [points[0], points[1]],
            Shape::Point(_) => {
                let stated = object.number(&["radius"])?.or(width.map(|width| width / 2.0));
                has_guessed |= stated.is_none();
                through_centre(across() * stated.unwrap_or(guess / 2.0))
            }
            _ if patch.is_thin() => through_centre(patch.long),
            Shape::Ellipse(_) => through_centre(across() * patch.length() / 2.0),
            _ => {
                let way = across();
                through_centre(way * patch.reach(way))
            }
        };
        if matches!(&object.shape, Shape::Polyline(points) if points.len() > 2) {
            warnings
                .push(format!("{}: a gate is straight, so this one's bends are ironed out", object.place()));
        }
        let mut gate = Gate::new(a, b);
        gate.forward = forward.map(Into::into);
        gate.optional = object.flag("optional")?;
        gates.push(gate);
    }
    if has_guessed {
        warnings.push(format!("gates that are drawn as points are made {guess:.0} wide (see --width)"));
    }
    Ok(gates)
}

/// The way that racers go through a gate: along the route where it passes, or else from the gate before to the next.
fn travel(centres: &[Vec2], index: usize, route: &[Vec2], closed: bool) -> Vec2 {
    let at = centres[index];
    let neighbour = |step: usize| match (index + step) % centres.len() {
        wrapped if !closed && wrapped.abs_diff(index) != 1 => at,
        other => centres[other],
    };
    let (before, after) = (neighbour(centres.len() - 1), neighbour(1));
    let by_gates = (at - before).normalize_or_zero() + (after - at).normalize_or_zero();

    let Some(nearest) = sides(route, closed).map(|leg| distance_to(leg, at)).min_by(f32::total_cmp) else {
        return if by_gates.length() > 1e-3 { by_gates } else { (after - at).perp() };
    };
    // At a corner of the route two legs are about as near, and the way is between them.
    let slack = 0.01 * at.distance(before).max(at.distance(after));
    // A doubled point makes a leg that says nothing.
    let legs = sides(route, closed)
        .filter(|&leg @ [a, b]| distance_to(leg, at) <= nearest + slack && a.distance(b) > slack);
    legs.map(|[a, b]| (b - a).normalize_or_zero()).sum::<Vec2>().try_normalize().unwrap_or(by_gates)
}
