//! The optimiser's working memory: a ring or a row of stations, and room for the linear system.

use glam::DVec2;

use super::band::Band;
use crate::geometry::Vec2;
use crate::handling::Relief;
use crate::table::{Field, Record, last_where, record};
use crate::track::{Distortion, TrackView};

record!(impl DVec2 { x: f64, y: f64 });

record! {
    /// How the road lies along a rung, at an offset of 0 and in the host's units.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(super) struct Ground {
        pub relief: Relief,
        pub distortion: Distortion,
        /// What each spacing of offset adds to the relief's crest, and to the distortion's scale and curvature.
        pub crest_change: f32,
        pub scale_change: f32,
        pub curvature_change: f32,
    }
}

record! {
    /// A point of the line, which slides along a rung across the road. In the optimiser's units.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub(super) struct Station {
        pub base: DVec2,
        /// Along the rung, to the left.
        pub normal: DVec2,
        /// The least and the greatest offset allowed.
        pub rightmost: f64,
        pub leftmost: f64,
        /// The surface's factor.
        pub grip: f32,
        pub ground: Ground,
        /// Of the stretch of road that it belongs to, in the host's units. It never falls along the line.
        pub road_distance: f64,
        pub offset: f64,
        pub squared_speed: f64,
    }
}

/// The least room to slide. Where the road leaves none, a station gets this much in its middle.
const LEAST_SLIDE: f64 = 0.004;

impl Station {
    pub fn set_bounds(&mut self, [rightmost, leftmost]: [f64; 2]) {
        let widening = 0.5 * (LEAST_SLIDE - (leftmost - rightmost)).max(0.0);
        (self.rightmost, self.leftmost) = (rightmost - widening, leftmost + widening);
    }

    /// Keeps it to the right of an offset, or to its left, moving the other bound if need be. NaN holds nothing.
    pub fn hold(&mut self, offset: f64, to_its_right: bool) {
        if to_its_right && offset < self.leftmost {
            (self.leftmost, self.rightmost) = (offset, self.rightmost.min(offset - LEAST_SLIDE));
        } else if !to_its_right && offset > self.rightmost {
            (self.rightmost, self.leftmost) = (offset, self.leftmost.max(offset + LEAST_SLIDE));
        }
    }

    /// Where the line is, held to the road.
    pub fn at(&self) -> DVec2 {
        self.base + self.normal * self.offset.min(self.leftmost).max(self.rightmost)
    }
}

/// Each station has two unknowns: its offset and its squared speed.
pub(super) const STATION_WORDS: usize = Station::WORDS + 2 * Band::ROW_WORDS;

/// The stations, from the memory that `Stations::split` divides.
pub(super) fn read(words: &[u32], count: usize) -> impl Iterator<Item = Station> {
    words.as_chunks().0.iter().take(count).map(Station::from_row)
}

pub(super) struct Stations<'a> {
    rows: &'a mut [[u32; Station::WORDS]],
    pub closed: bool,
    /// The optimiser's unit of length, in the host's units.
    pub unit: f64,
    /// What the road distance grows by in a lap.
    pub lap: f64,
}

impl<'a> Stations<'a> {
    /// Splits `STATION_WORDS` for each station into the stations and the room for the system.
    pub fn split(words: &'a mut [u32], track: TrackView<'_>, unit: f32) -> (Self, &'a mut [u32]) {
        let (rows, rest) = words.split_at_mut(words.len() / STATION_WORDS * Station::WORDS);
        let (closed, lap) = (track.is_closed(), track.length().into());
        (Self { rows: rows.as_chunks_mut().0, closed, unit: unit.into(), lap }, rest)
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn segments(&self) -> usize {
        self.len() - usize::from(!self.closed)
    }

    #[inline]
    pub fn get(&self, index: usize) -> Station {
        Station::from_row(&self.rows[index])
    }

    #[inline]
    pub fn update(&mut self, index: usize, change: impl FnOnce(&mut Station)) {
        Station::update_row(&mut self.rows[index], change);
    }

    #[inline]
    pub fn after(&self, index: usize) -> Option<usize> {
        if index + 1 < self.len() { Some(index + 1) } else { self.closed.then_some(0) }
    }

    #[inline]
    pub fn before(&self, index: usize) -> Option<usize> {
        index.checked_sub(1).or(self.closed.then_some(self.len() - 1))
    }

    /// False at the two ends of an open line.
    pub fn is_inner(&self, index: usize) -> bool {
        self.before(index).and(self.after(index)).is_some()
    }

    /// The last station before a road distance.
    pub fn abreast_of(&self, road_distance: f64) -> usize {
        let past_first = road_distance - self.get(0).road_distance;
        let wanted =
            road_distance - if self.closed { self.lap * libm::floor(past_first / self.lap) } else { 0.0 };
        last_where(self.rows, |station: &Station| station.road_distance <= wanted)
    }

    /// Those of the stations before and after one, counted on through the start line. Its own where the line ends.
    pub fn road_distances_beside(&self, index: usize) -> [f64; 2] {
        let of = |other: Option<usize>, laps: f64, wraps: bool| {
            other.map_or(self.get(index).road_distance, |other| {
                self.get(other).road_distance + if wraps { laps * self.lap } else { 0.0 }
            })
        };
        [of(self.before(index), -1.0, index == 0), of(self.after(index), 1.0, index + 1 == self.len())]
    }

    /// The base and the normal of a rung part of the way from one station to another.
    pub fn rung_between(&self, from: usize, to: usize, share: f64) -> (DVec2, DVec2) {
        let (from, to) = (self.get(from), self.get(to));
        let base = curve([from.base, to.base], [-from.normal.perp(), -to.normal.perp()], share);
        (base, from.normal.lerp(to.normal, share).normalize_or(from.normal))
    }

    /// The line's unit direction and its curvature at a station.
    pub fn bend(&self, index: usize) -> (DVec2, f64) {
        let at = self.get(index).at();
        let into = self.before(index).map(|before| at - self.get(before).at());
        let out = self.after(index).map(|after| self.get(after).at() - at);
        let (into, out) = (into.or(out).unwrap_or(DVec2::X), out.or(into).unwrap_or(DVec2::X));
        let (near, far) = (into.length(), out.length());
        let direction = (into * (far * far) + out * (near * near)).normalize_or(DVec2::X);
        let curvature = 4.0 * into.perp_dot(out) / ((near * far + into.dot(out)) * (near + far));
        (direction, if curvature.is_finite() { curvature } else { 0.0 })
    }

    pub fn to_world(&self, point: DVec2) -> Vec2 {
        (point * self.unit).as_vec2()
    }

    pub fn to_units(&self, point: Vec2) -> DVec2 {
        point.as_dvec2() / self.unit
    }
}

/// A point of the cubic between two points that leaves and arrives in these unit directions.
pub(super) fn curve([from, to]: [DVec2; 2], [leaving, arriving]: [DVec2; 2], share: f64) -> DVec2 {
    let (chord, rest) = (to - from, 1.0 - share);
    let [leaving, arriving] = [leaving, arriving].map(|direction| direction * chord.length() - chord);
    from + chord * share + (leaving * rest - arriving * share) * (share * rest)
}
