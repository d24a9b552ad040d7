//! The checks that a layout has to pass before anything is built from it.

use super::TrackFault::{self, *};
use super::build::MAX_CAPSULES;
use super::{Branch, Gate, Layout, MAX_GATES, MAX_PICKUPS, RoadPoint, TrackError, TrackItem, Waypoint};
use crate::geometry::{Segment, Vec3, in_range, is_extent, point_in_range, vector};

pub(super) const MAX_POINTS: usize = 1 << 18;
pub(crate) const MAX_BRANCHES: usize = 64;
const MAX_ROUTES: usize = 64;
const MAX_KNOTS: usize = 1 << 14;
/// Surfaces, and jumps. A tick reads them all.
const MAX_STRETCHES: usize = 64;
const MAX_GRID_SLOTS: usize = 1024;
/// Seconds.
const MAX_FREEZE: f32 = 86_400.0;

/// The cosine of the least angle between a normal and its road: 8 degrees.
const ALONG_THE_ROAD: f32 = 0.99;

type Verdict = Result<(), TrackError>;

pub(super) fn validate(layout: &Layout, is_ribbon: bool) -> Verdict {
    sizes(layout)?;
    fields(TrackItem::Track, &[("width", layout.width.is_none_or(is_positive))])?;
    gates(layout.gates, is_ribbon, &TrackItem::Gate)?;
    road(layout.road, &TrackItem::RoadPoint)?;
    spline(layout)?;
    main_course(layout)?;
    layout.routes.iter().enumerate().try_for_each(|(index, waypoints)| route(index, waypoints))?;
    layout
        .branches
        .iter()
        .enumerate()
        .try_for_each(|(index, part)| branch(layout, index, part, is_ribbon))?;
    ground(layout)?;
    furniture(layout, is_ribbon)
}

fn sizes(layout: &Layout) -> Verdict {
    let on_branches =
        |count: fn(&Branch) -> usize| layout.branches.iter().map(count).fold(0, usize::saturating_add);
    let sizes = [
        ("branches", layout.branches.len(), MAX_BRANCHES),
        ("routes", layout.routes.len(), MAX_ROUTES),
        (
            "gates",
            on_branches(|branch| branch.gates.len().max(1)).saturating_add(layout.gates.len()),
            MAX_GATES,
        ),
        (
            "road points",
            on_branches(|branch| branch.road.len()).saturating_add(layout.road.len()),
            MAX_POINTS,
        ),
        (
            "waypoints",
            layout.routes.iter().map(|route| route.len()).fold(0, usize::saturating_add),
            MAX_POINTS,
        ),
        ("knots", layout.spline.len(), MAX_KNOTS),
        ("pickups", layout.pickups.len(), MAX_PICKUPS),
        ("obstacles", layout.obstacles.len(), MAX_CAPSULES),
        ("patches", layout.patches.len(), MAX_CAPSULES),
        ("surfaces", layout.surfaces.len(), MAX_STRETCHES),
        ("jumps", layout.jumps.len(), MAX_STRETCHES),
        ("grid slots", layout.grid.len(), MAX_GRID_SLOTS),
    ];
    sizes
        .iter()
        .try_for_each(|&(name, size, limit)| TrackItem::Track.require(size <= limit, TooMany(name, limit)))
}

fn main_course(layout: &Layout) -> Verdict {
    let has_path = !layout.road.is_empty() || !layout.spline.is_empty() || !layout.routes.is_empty();
    let Some(last) = layout.gates.len().checked_sub(1) else {
        return TrackItem::Track.require(has_path, Empty);
    };
    for (index, gate) in layout.gates.iter().enumerate() {
        let is_line = index == 0 || (index == last && !layout.closed);
        TrackItem::Gate(index).require(!(is_line && gate.optional), MustBeRequired)?;
        TrackItem::Gate(index)
            .require(!gate.finish || index == if layout.closed { 0 } else { last }, StrayFinish)?;
    }
    let needed = match layout.gates {
        // A start line alone: the rest are derived.
        [line] if has_path && (layout.closed || !line.finish) => 1,
        _ if layout.closed && !has_path => 3,
        _ => 2,
    };
    TrackItem::Track.require(required(layout.gates) >= needed, TooFewGates(needed))
}

fn branch(layout: &Layout, index: usize, branch: &Branch, is_ribbon: bool) -> Verdict {
    let (item, Branch { from, to, .. }) = (TrackItem::Branch(index), *branch);
    item.require(from.max(to) < layout.gates.len() && (from < to || (layout.closed && from > to)), BadEnds)?;
    let derives_gate = branch.gates.is_empty() && !branch.road.is_empty();
    item.require(derives_gate || required(branch.gates) >= 1, TooFewGates(1))?;
    gates(branch.gates, is_ribbon, &|gate| TrackItem::BranchGate(index, gate))?;
    road(branch.road, &|point| TrackItem::BranchRoadPoint(index, point))?;

    let passes_line = 0 < to && to < from;
    let finishes = branch.gates.iter().enumerate().filter(|(_, gate)| gate.finish);
    for (position, gate) in finishes.clone() {
        TrackItem::BranchGate(index, position).require(passes_line, StrayFinish)?;
        TrackItem::BranchGate(index, position).require(!gate.optional, MustBeRequired)?;
    }
    item.require(!passes_line || derives_gate || finishes.count() == 1, NeedsOneFinish)
}

fn gates(gates: &[Gate], is_ribbon: bool, item: &dyn Fn(usize) -> TrackItem) -> Verdict {
    for (index, gate) in gates.iter().enumerate() {
        let item = item(index);
        fields(
            item,
            &[("a", point_in_range(gate.a)), ("b", point_in_range(gate.b)), ("height", is_band(gate.height))],
        )?;
        fields(item, &[("forward", gate.forward.is_none_or(point_in_range))])?;
        let span = Segment::new(gate.a, gate.b).span();
        fields(item, &[("z", gate.z.is_none_or(point_in_range))])?;
        // Only a wall has a gate with one end above the other.
        let rise = gate.z.filter(|_| is_ribbon).map_or(0.0, |[a, b]| b - a);
        item.require(span.extend(rise).length_squared().is_normal(), NoLength)?;
        let is_across = |forward| span.perp_dot(vector(forward)) != 0.0 || rise != 0.0;
        item.require(gate.forward.is_none_or(is_across), NoDirection)?;
    }
    Ok(())
}

fn road(points: &[RoadPoint], item: &dyn Fn(usize) -> TrackItem) -> Verdict {
    points.iter().enumerate().try_for_each(|(index, &RoadPoint { at, left, right, z, up })| {
        let right = is_extent(right) && left + right > 0.0;
        fields(
            item(index),
            &[("at", point_in_range(at)), ("left", is_extent(left)), ("right", right), ("z", in_range(z))],
        )?;
        let beside = |other: usize| points.get(other).unwrap_or(&points[index]).in_space();
        normal(item(index), up, beside(index + 1) - beside(index.wrapping_sub(1)))
    })
}

/// `along` is the way that the road runs there, or zero if that is not known.
fn normal(item: TrackItem, up: Option<[f32; 3]>, along: Vec3) -> Verdict {
    let Some(up) = up.map(Vec3::from) else { return Ok(()) };
    fields(item, &[("up", up.to_array().into_iter().all(in_range) && up.length_squared().is_normal())])?;
    item.require(up.normalize().dot(along.normalize_or_zero()).abs() < ALONG_THE_ROAD, UpAlongRoad)
}

fn spline(layout: &Layout) -> Verdict {
    TrackItem::Track.require(layout.road.is_empty() || layout.spline.is_empty(), TwoRoads)?;
    layout.spline.iter().enumerate().try_for_each(|(index, knot)| {
        let item = TrackItem::Knot(index);
        road(&[knot.point()], &|_| item)?;
        let handles = knot.handles.is_none_or(|handles| handles.into_iter().all(point_in_range));
        fields(item, &[("handles", handles), ("rises", knot.rises.is_none_or(point_in_range))])?;
        let beside = |other: usize| layout.spline.get(other).unwrap_or(knot).point().in_space();
        let smooth = beside(index + 1) - beside(index.wrapping_sub(1));
        let along = match (knot.handles, knot.rises) {
            (None, None) => smooth,
            (Some([before, after]), Some([fall, rise])) => {
                vector(after).extend(rise) - vector(before).extend(fall)
            }
            _ => Vec3::ZERO,
        };
        normal(item, knot.up, along)
    })
}

fn route(route: usize, waypoints: &[Waypoint]) -> Verdict {
    TrackItem::Route(route).require(!waypoints.is_empty(), TooFewPoints(1))?;
    waypoints.iter().enumerate().try_for_each(|(index, &Waypoint { at, speed, radius, z })| {
        let (speed, radius) = (speed.is_none_or(is_extent), radius.is_none_or(is_extent));
        let checks = [("at", point_in_range(at)), ("speed", speed), ("radius", radius), ("z", in_range(z))];
        fields(TrackItem::Waypoint(route, index), &checks)
    })
}

fn ground(layout: &Layout) -> Verdict {
    let (closed, branches) = (layout.closed, layout.branches.len());
    for (index, surface) in layout.surfaces.iter().enumerate() {
        fields(TrackItem::Surface(index), &surface.checks(closed, branches))?;
    }
    for (index, patch) in layout.patches.iter().enumerate() {
        fields(TrackItem::Patch(index), &patch.checks())?;
    }
    for (index, jump) in layout.jumps.iter().enumerate() {
        fields(TrackItem::Jump(index), &jump.checks(closed, branches))?;
    }
    Ok(())
}

fn furniture(layout: &Layout, is_ribbon: bool) -> Verdict {
    for (index, pickup) in layout.pickups.iter().enumerate() {
        let item = TrackItem::Pickup(index);
        fields(item, &[("at", point_in_range(pickup.at)), ("radius", is_extent(pickup.radius))])?;
        fields(
            item,
            &[("freeze", (0.0..=MAX_FREEZE).contains(&pickup.freeze)), ("height", is_band(pickup.height))],
        )?;
    }
    for (index, obstacle) in layout.obstacles.iter().enumerate() {
        let item = TrackItem::Obstacle(index);
        fields(item, &[("at", point_in_range(obstacle.at)), ("to", obstacle.to.is_none_or(point_in_range))])?;
        fields(item, &[("radius", is_extent(obstacle.radius)), ("z", obstacle.z.is_none_or(in_range))])?;
        fields(item, &[("to_z", obstacle.to_z.is_none_or(in_range))])?;
    }
    for (index, slot) in layout.grid.iter().enumerate() {
        let item = TrackItem::GridSlot(index);
        fields(
            item,
            &[
                ("at", point_in_range(slot.at)),
                ("facing", point_in_range(slot.facing)),
                ("z", in_range(slot.z)),
                ("facing_z", in_range(slot.facing_z)),
                ("up", slot.up.into_iter().all(in_range)),
            ],
        )?;
        let rise = if is_ribbon { slot.facing_z } else { 0.0 };
        item.require(vector(slot.facing).extend(rise).length_squared().is_normal(), NoDirection)?;
    }
    Ok(())
}

fn fields(item: TrackItem, checks: &[(&'static str, bool)]) -> Verdict {
    checks.iter().try_for_each(|&(name, holds)| item.require(holds, TrackFault::OutOfRange(name)))
}

fn required(gates: &[Gate]) -> usize {
    gates.iter().filter(|gate| !gate.optional).count()
}

fn is_positive(value: f32) -> bool {
    is_extent(value) && value > 0.0
}

fn is_band(band: Option<[f32; 2]>) -> bool {
    band.is_none_or(|[low, high]| point_in_range([low, high]) && low <= high)
}
