//! How far each station may slide: to the road's edges, inside the gates, and never across its neighbour's rung.

use glam::DVec2;

use super::respace::{MAX_CROWDING, curve};
use super::station::{Station, Stations};
use crate::geometry::{Vec2, clamp, max, min};
use crate::line::corridor::Corridor;
use crate::track::Foot;

/// A station goes this share of the way to where its rung meets a neighbour's.
const TRUST: f64 = 0.7;
/// The steps in which an edge is sought, and the share of a spacing to which it is found.
const EDGE_STEPS: usize = 8;
const EDGE_TOLERANCE: f32 = 1e-3;
/// The least room to slide, in spacings. Where the road leaves none, a station gets this much in its middle.
const LEAST_SLIDE: f64 = 0.004;
/// For a line that keeps to one side: a corner counts in full where the road turns by this sine within so many widths.
const FULL_CORNER: f32 = 0.5;
const CORNER_WIDTHS: f32 = 2.0;

pub(super) struct Limits<'a> {
    pub corridor: Corridor<'a>,
    /// From the line to an edge or a gate's end, in the host's units.
    pub clearance: f32,
    /// Toward the inside of corners, or negative for the outside.
    pub side: f32,
}

impl Limits<'_> {
    /// Sets the bounds of freshly spaced stations, and their grip by their road distance.
    pub fn apply(&self, stations: &mut Stations<'_>, grip_at: &dyn Fn(f32) -> f32) {
        let (mut segment, mut road_distance) = (self.corridor.segment(0.0), 0.0);
        let mut behind = stations.before(0).map(|last| self.between(stations, last, 0, segment));
        for index in 0..stations.len() {
            let station = stations.get(index);
            let foot = self.corridor.walk(segment, stations.to_world(station.base));
            let ahead = stations.after(index).map(|next| self.between(stations, index, next, foot.segment));
            let own = self.across(stations, station.base, station.normal, foot);
            // An edge may bulge between two stations, so each is also held by the rungs half way to its neighbours.
            let [rightmost, leftmost] = [behind, ahead].into_iter().flatten().fold(own, overlap);
            road_distance = self.corridor.track.station_near(foot.station, road_distance);
            let (grip, road_distance) = (grip_at(foot.station).into(), road_distance.into());
            stations.update(index, |station| {
                *station = Station { rightmost, leftmost, grip, road_distance, ..*station }
            });
            (behind, segment) = (ahead, foot.segment);
        }
        (0..stations.len()).for_each(|index| stations.update(index, keep_ordered));
        self.keep_inside_gates(stations);
        (0..stations.len()).for_each(|index| keep_rungs_apart(stations, index));
    }

    fn between(&self, stations: &Stations<'_>, from: usize, to: usize, segment: u32) -> [f64; 2] {
        let (base, normal) = rung_between(stations, from, to, 0.5);
        self.across(stations, base, normal, self.corridor.walk(segment, stations.to_world(base)))
    }

    /// The rightmost and the leftmost offset along one rung.
    fn across(&self, stations: &Stations<'_>, base: DVec2, normal: DVec2, foot: Foot) -> [f64; 2] {
        let (base, normal, unit) = (stations.to_world(base), normal.as_vec2(), stations.unit as f32);
        let [right, left] =
            [-1.0, 1.0].map(|side| side * self.edge(base, normal, side, foot, EDGE_TOLERANCE * unit));
        let given_up = 0.5 * max(left - right, 0.0) * self.lean(foot);
        [right + max(given_up, 0.0), left - max(-given_up, 0.0)].map(|offset| f64::from(offset / unit))
    }

    /// How far from `base` the line may go to the left (`side` 1) or the right (-1); negative if it must come back.
    /// Each step goes as far as the room at the last one, which cannot jump over an edge.
    fn edge(&self, base: Vec2, normal: Vec2, side: f32, mut foot: Foot, tolerance: f32) -> f32 {
        let mut reach = 0.0;
        for _ in 0..EDGE_STEPS {
            let point = base + normal * (side * reach);
            foot = self.corridor.walk(foot.segment, point);
            let room = self.corridor.room(foot, point);
            let spare = if side > 0.0 { room.left } else { room.right } - self.clearance;
            // A rung that runs along the road meets no edge.
            let width = room.left + room.right;
            reach = clamp(reach + spare, -width, width);
            if spare.abs() < tolerance {
                break;
            }
        }
        reach
    }

    /// How strongly the line keeps to the left half of the road here, or to the right if negative.
    fn lean(&self, foot: Foot) -> f32 {
        let track = self.corridor.track;
        let Some(road) = track.road_record(foot.road).filter(|_| self.side != 0.0) else { return 0.0 };
        let here = track.section_on(&road, foot.station);
        let [behind, ahead] = [-1.0, 1.0].map(|way| {
            let there = track.section_on(&road, foot.station + way * CORNER_WIDTHS * here.width());
            ((Vec2::from(there.at) - Vec2::from(here.at)) * way).normalize_or_zero()
        });
        let turn =
            if behind.dot(ahead) < 0.0 { behind.perp_dot(ahead).signum() } else { behind.perp_dot(ahead) };
        self.side * clamp(turn / FULL_CORNER, -1.0, 1.0)
    }

    /// Treats each end of a required gate as a post, which the line passes on the gate's side.
    fn keep_inside_gates(&self, stations: &mut Stations<'_>) {
        let track = self.corridor.track;
        for gate in self.corridor.required_gates() {
            let section = track.section_on(&track.road_record(gate.road).unwrap_or_default(), gate.station);
            let clearance = f64::from(min(self.clearance, 0.5 * gate.threshold.length)) / stations.unit;
            let abreast = stations.abreast_of(gate.station.into(), track.length().into());
            for (post, side) in [(gate.threshold.ends.a, 1.0), (gate.threshold.ends.b, -1.0)] {
                let away = post - Vec2::from(section.at);
                let is_far_outside = side * Vec2::from(section.direction).perp_dot(away) > 0.0
                    && away.length() > section.width();
                if !is_far_outside {
                    pass_post(
                        stations,
                        abreast,
                        stations.to_units(post),
                        f64::from(side) * clearance,
                        side > 0.0,
                    );
                }
            }
        }
    }
}

/// Holds the segment beside a post, sought from `index` on, at least `clearance` to its right or to its left.
fn pass_post(stations: &mut Stations<'_>, mut index: usize, post: DVec2, clearance: f64, to_its_right: bool) {
    let past = |index: usize| (post - stations.get(index).base).perp_dot(stations.get(index).normal);
    let reach = (post.distance(stations.get(index).base) * MAX_CROWDING) as usize + 1;
    for _ in 0..reach.min(stations.len()) {
        let onward = stations.after(index).filter(|&next| past(next) > 0.0);
        index = if past(index) < 0.0 { stations.before(index) } else { onward }.unwrap_or(index);
    }
    let next = stations.after(index).unwrap_or(index);
    let share = clamp((past(index) / (past(index) - past(next))) as f32, 0.0, 1.0).into();
    let (base, normal) = rung_between(stations, index, next, share);
    for end in [index, next] {
        stations.update(end, |station| hold(station, (post - base).dot(normal) - clearance, to_its_right));
    }
}

/// The base and the normal of a rung part of the way from one station to another.
fn rung_between(stations: &Stations<'_>, from: usize, to: usize, share: f64) -> (DVec2, DVec2) {
    let (from, to) = (stations.get(from), stations.get(to));
    let base = curve([from.base, to.base], [-from.normal.perp(), -to.normal.perp()], share);
    (base, from.normal.lerp(to.normal, share).normalize_or(from.normal))
}

fn overlap(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0].max(b[0]), a[1].min(b[1])]
}

fn keep_ordered(station: &mut Station) {
    if station.leftmost - station.rightmost < LEAST_SLIDE {
        let middle = 0.5 * (station.leftmost + station.rightmost);
        (station.rightmost, station.leftmost) = (middle - 0.5 * LEAST_SLIDE, middle + 0.5 * LEAST_SLIDE);
    }
}

/// Crossed rungs would fold the line. This outranks the road, which a later round reaches on fresh rungs.
fn keep_rungs_apart(stations: &mut Stations<'_>, index: usize) {
    for neighbour in [stations.before(index), stations.after(index)].into_iter().flatten() {
        let other = stations.get(neighbour);
        stations.update(index, |station| {
            let limit = TRUST * (other.base - station.base).perp_dot(other.normal)
                / station.normal.perp_dot(other.normal);
            hold(station, limit, limit > 0.0);
        });
    }
}

/// Keeps a station to the right of an offset, or to its left, moving the other bound if need be. NaN holds nothing.
fn hold(station: &mut Station, offset: f64, to_its_right: bool) {
    if to_its_right && offset < station.leftmost {
        (station.leftmost, station.rightmost) = (offset, station.rightmost.min(offset - LEAST_SLIDE));
    } else if !to_its_right && offset > station.rightmost {
        (station.rightmost, station.leftmost) = (offset, station.leftmost.max(offset + LEAST_SLIDE));
    }
}
