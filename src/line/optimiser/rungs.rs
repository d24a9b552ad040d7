//! How far each station may slide: to the road's edges or an obstacle, and never across its neighbour's rung.

use glam::DVec2;

use super::station::{Station, Stations};
use super::{gates, hairpins};
use crate::geometry::{Segment, Vec2, clamp, max, min, sweep_disc};
use crate::handling::is_on_level;
use crate::line::corridor::Corridor;
use crate::track::{Foot, Obstacle};

/// A station goes this share of the way to where its rung meets a neighbour's.
const TRUST: f64 = 0.7;
/// The steps in which an edge is sought, and the share of a spacing to which it is found.
const EDGE_STEPS: usize = 8;
const EDGE_TOLERANCE: f32 = 1e-3;
/// The most, in spacings, that an edge pushes the line back in one round. It is only ever a little beyond a true
/// edge; where it seems far beyond, the road overlaps itself.
const PUSH_BACK: f32 = 0.25;
/// For a line that keeps to one side: a corner counts in full where the road turns by this sine within so many widths.
const FULL_CORNER: f32 = 0.5;
const CORNER_WIDTHS: f32 = 2.0;

pub(super) struct Limits<'a> {
    pub corridor: Corridor<'a>,
    /// From the line to an edge or an obstacle, in the host's units.
    pub clearance: f32,
    /// The vehicle's.
    pub length: f32,
    /// Toward the inside of corners, or negative for the outside.
    pub side: f32,
    pub spacing: f32,
}

/// A line across the road, in the host's units.
#[derive(Clone, Copy)]
struct Rung {
    base: Vec2,
    normal: Vec2,
    foot: Foot,
}

impl Limits<'_> {
    /// Sets the bounds of freshly spaced stations.
    pub fn apply(&self, stations: &mut Stations<'_>) {
        self.anchor(stations);
        let half_way = |stations: &Stations<'_>, from: usize, to: usize| {
            let (base, normal) = stations.rung_between(from, to, 0.5);
            self.across(stations, self.rung(stations, base, normal, stations.get(from).road_distance))
        };
        let mut behind = stations.before(0).map(|last| half_way(stations, last, 0));
        for index in 0..stations.len() {
            let Station { base, normal, road_distance, .. } = stations.get(index);
            let own = self.across(stations, self.rung(stations, base, normal, road_distance));
            let ahead = stations.after(index).map(|next| half_way(stations, index, next));
            // An edge may bulge between two stations, so each is also held by the rungs half way to its neighbours.
            let overlap = |a: [f32; 2], b: [f32; 2]| [max(a[0], b[0]), min(a[1], b[1])];
            let bounds = [behind, ahead].into_iter().flatten().fold(own, overlap);
            stations.update(index, |station| {
                station.set_bounds(bounds.map(|bound| (bound / self.spacing).into()))
            });
            behind = ahead;
        }
        self.corridor
            .required_gates()
            .for_each(|gate| gates::pass_through(stations, &self.corridor, &gate, self.clearance));
        hairpins::go_round(stations, &self.corridor, self.clearance);
        (0..stations.len()).for_each(|index| keep_rungs_apart(stations, index));
    }

    /// Moves each station's road distance to be abreast of it, but never past a neighbour's. As a station knows its
    /// own stretch of road, none is lost where a wide road overlaps itself.
    fn anchor(&self, stations: &mut Stations<'_>) {
        for index in 0..stations.len() {
            let Station { base, normal, road_distance, .. } = stations.get(index);
            let found = self.rung(stations, base, normal, road_distance).foot.station;
            let found = f64::from(self.corridor.track.station_near(found, road_distance as f32));
            let [least, most] = stations.road_distances_beside(index);
            stations.update(index, |station| station.road_distance = found.min(most).max(least));
        }
    }

    fn rung(&self, stations: &Stations<'_>, base: DVec2, normal: DVec2, road_distance: f64) -> Rung {
        let base = stations.to_world(base);
        Rung {
            base,
            normal: normal.as_vec2(),
            foot: self.corridor.walk(self.corridor.segment_abreast(road_distance as f32), base),
        }
    }

    /// The rightmost and the leftmost offset along one rung.
    fn across(&self, stations: &Stations<'_>, rung: Rung) -> [f32; 2] {
        let edges = self.edges(rung);
        let near = self
            .corridor
            .track
            .obstacles_near(rung.base, max(-edges[0], edges[1]) + self.clearance + self.spacing);
        let [right, left] =
            near.fold(edges, |bounds, obstacle| self.avoid(stations, rung, &obstacle, bounds));
        let given_up = 0.5 * max(left - right, 0.0) * self.lean(rung.foot);
        [right + max(given_up, 0.0), left - max(-given_up, 0.0)]
    }

    fn edges(&self, rung: Rung) -> [f32; 2] {
        [-1.0, 1.0].map(|side| side * self.edge(rung, side))
    }

    /// How far the line may go to the left (`side` 1) or the right (-1); negative if it must come back.
    fn edge(&self, Rung { base, normal, mut foot }: Rung, side: f32) -> f32 {
        let (mut reach, mut inside, mut outside) = (0.0, None, None);
        for _ in 0..EDGE_STEPS {
            let point = base + normal * (side * reach);
            foot = self.corridor.walk(foot.segment, point);
            let room = self.corridor.room(foot, point);
            let (ahead, behind) = if side > 0.0 { (room.left, room.right) } else { (room.right, room.left) };
            // At a sharp corner, a rung may leave by the other edge.
            let spare =
                if behind < 0.0 && reach > 0.0 && inside.is_some() { behind } else { ahead - self.clearance };
            if spare.abs() < EDGE_TOLERANCE * self.spacing {
                return reach;
            }
            *(if spare > 0.0 { &mut inside } else { &mut outside }) = Some(reach);
            // A step as long as the room cannot jump over an edge, unless the width changes.
            reach = clamp(reach + spare, -PUSH_BACK * self.spacing, ahead + behind);
            if let Some((low, high)) =
                inside.zip(outside).filter(|&(low, high)| reach <= low || high <= reach)
            {
                reach = low.midpoint(high);
            }
        }
        inside.unwrap_or(reach)
    }

    /// Narrows the bounds to the side on which the line passes an obstacle.
    fn avoid(
        &self,
        stations: &Stations<'_>,
        rung: Rung,
        obstacle: &Obstacle,
        [right, left]: [f32; 2],
    ) -> [f32; 2] {
        let is_level = |z: f32| is_on_level(self.length, z - self.corridor.room(rung.foot, rung.base).z, 0.0);
        let shadow = self.shadow(rung, obstacle).filter(|_| obstacle.z.is_none_or(is_level));
        let Some((from, to)) = shadow.filter(|&(from, to)| from < left && to > right) else {
            return [right, left];
        };

        // The rung abreast of it decides for all, or a line that runs across it would be pulled both ways.
        let point = obstacle.axis().at(obstacle.axis().nearest_share(rung.base));
        let distance = self.corridor.walk(rung.foot.segment, point).station;
        let Station { base, normal, road_distance, .. } = stations.get(stations.abreast_of(distance.into()));
        let abreast = self.rung(stations, base, normal, road_distance);
        match self.passes_on_left(abreast, obstacle).or_else(|| self.passes_on_left(rung, obstacle)) {
            Some(true) => [max(right, to), left],
            Some(false) => [right, min(left, from)],
            None => [right, left],
        }
    }

    /// The line keeps to the side that it is on, unless the other has the room. None if the road is shut.
    fn passes_on_left(&self, rung: Rung, obstacle: &Obstacle) -> Option<bool> {
        let ((from, to), [right, left]) = (self.shadow(rung, obstacle)?, self.edges(rung));
        let (on_right, on_left) = (from - right, left - to);
        let has_choice = min(on_right, on_left) >= 0.0;
        (max(on_right, on_left) > -self.clearance).then_some(if has_choice {
            from + to < 0.0
        } else {
            on_left > on_right
        })
    }

    /// The offsets between which a rung is too near to an obstacle.
    fn shadow(&self, Rung { base, normal, .. }: Rung, obstacle: &Obstacle) -> Option<(f32, f32)> {
        let (axis, radius) = (obstacle.axis(), obstacle.radius + self.clearance);
        // Widened, so that an end which lies between two rungs still holds both far enough off.
        let end_radius = Vec2::new(radius, 0.25 * self.spacing).length();
        let ends =
            [axis.a, axis.b].map(|end| sweep_disc(Segment { a: base, b: base + normal }, end, end_radius));
        let outward = axis.span().normalize_or_zero().perp() * radius;
        let sides = [outward, -outward].map(|outward| {
            let (apart, turn) = (axis.a + outward - base, normal.perp_dot(axis.span()));
            let offset = apart.perp_dot(axis.span()) / turn;
            (0.0..=1.0).contains(&(apart.perp_dot(normal) / turn)).then_some((offset, offset))
        });
        ends.into_iter().chain(sides).flatten().reduce(|a, b| (min(a.0, b.0), max(a.1, b.1)))
    }

    /// How strongly the line keeps to the left half of the road here, or to the right if negative.
    fn lean(&self, foot: Foot) -> f32 {
        if self.side == 0.0 {
            return 0.0;
        }
        let here = self.corridor.section_abreast(foot.station);
        let [behind, ahead] = [-1.0, 1.0].map(|way| {
            let there = self.corridor.section_abreast(foot.station + way * CORNER_WIDTHS * here.width());
            ((Vec2::from(there.at) - Vec2::from(here.at)) * way).normalize_or_zero()
        });
        let turn =
            if behind.dot(ahead) < 0.0 { behind.perp_dot(ahead).signum() } else { behind.perp_dot(ahead) };
        self.side * clamp(turn / FULL_CORNER, -1.0, 1.0)
    }
}

/// Crossed rungs would fold the line. This outranks the road, which a later round reaches on fresh rungs.
fn keep_rungs_apart(stations: &mut Stations<'_>, index: usize) {
    for neighbour in [stations.before(index), stations.after(index)].into_iter().flatten() {
        let other = stations.get(neighbour);
        stations.update(index, |station| {
            let meeting =
                (other.base - station.base).perp_dot(other.normal) / station.normal.perp_dot(other.normal);
            station.hold(TRUST * meeting, meeting > 0.0);
        });
    }
}
