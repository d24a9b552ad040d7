//! One iteration: gather the segments' costs into a banded system, solve it, and go as far along the answer as pays.

use super::band::Band;
use super::cost::{Cost, Goal, Segment, VARIABLES};
use super::station::{Station, Stations};
use super::vehicle::Vehicle;

/// Added to the diagonal, so that an unknown which no cost depends on stays put.
const DAMPING: f64 = 1e-9;
/// A stiffness that holds an unknown where it is.
const PINNED: f64 = 1e30;
/// How many times a step that does not pay is halved.
const HALVINGS: u32 = 10;
/// No step takes a squared speed below this share of what it was.
const SLOWING: f64 = 0.25;

/// What an iteration minimises.
pub(super) struct Problem<'a> {
    pub goal: Goal,
    pub vehicle: &'a Vehicle<'a>,
    pub barrier: f64,
}

impl Problem<'_> {
    /// Moves the stations to a cheaper line, or leaves them where they are.
    pub fn improve(&self, stations: &mut Stations<'_>, room: &mut [u32]) {
        let mut band = Band::cleared(room);
        let cost = self.assemble(stations, &mut band);
        if !band.solve() {
            return;
        }
        let mut shares = (0..HALVINGS).map(|halvings| 1.0 / f64::from(1u32 << halvings));
        // A cost that is not a number fails the comparison, so none ever reaches a station.
        let found = shares.find(|&share| self.cost_after(stations, &band, share) < cost);
        if let Some(share) = found {
            for index in 0..stations.len() {
                stations.update(index, |station| *station = moved(*station, index, &band, share));
            }
        }
    }

    /// Fills in the system, and gives the present cost.
    fn assemble(&self, stations: &Stations<'_>, band: &mut Band<'_>) -> f64 {
        let mut total = 0.0;
        each_segment(stations, &|index| stations.get(index), |segment, [before, from, to, after]| {
            let cost = Cost::<VARIABLES>::of(segment, self.goal, self.vehicle, self.barrier);
            let rows = [2 * before, 2 * from, 2 * to, 2 * after, 2 * from + 1, 2 * to + 1];
            for (a, &row) in rows.iter().enumerate() {
                band.add_right(row, -cost.gradient[a]);
                (0..=a).for_each(|b| band.add(row, rows[b], cost.hessian[a][b]));
            }
            total += cost.value();
        });
        (0..2 * stations.len()).for_each(|row| band.add(row, row, DAMPING));
        if !stations.closed {
            // An open line begins in the middle of the road, from rest.
            (0..2).for_each(|row| band.add(row, row, PINNED));
        }
        total
    }

    fn cost_after(&self, stations: &Stations<'_>, band: &Band<'_>, share: f64) -> f64 {
        let mut total = 0.0;
        each_segment(stations, &|index| moved(stations.get(index), index, band, share), |segment, _| {
            total += Cost::<0>::of(segment, self.goal, self.vehicle, self.barrier).value();
        });
        total
    }
}

#[inline]
fn moved(station: Station, index: usize, band: &Band<'_>, share: f64) -> Station {
    let squared_speed = station.squared_speed + share * band.unknown(2 * index + 1);
    Station {
        offset: station.offset + share * band.unknown(2 * index),
        squared_speed: squared_speed.max(SLOWING * station.squared_speed),
        ..station
    }
}

/// Visits each segment with the indices of its four stations. A missing neighbour has the index of the end beside it.
#[inline]
fn each_segment(
    stations: &Stations<'_>,
    station: &impl Fn(usize) -> Station,
    mut visit: impl FnMut(&Segment<'_>, [usize; 4]),
) {
    let (mut before, mut ends) = (stations.before(0).map(station), [station(0), station(1)]);
    for from in 0..stations.segments() {
        let to = stations.after(from).unwrap_or(from);
        let after = stations.after(to).map(station);
        let indices = [stations.before(from).unwrap_or(from), from, to, stations.after(to).unwrap_or(to)];
        visit(&Segment { before: before.as_ref(), ends: ends.each_ref(), after: after.as_ref() }, indices);
        (before, ends) = (Some(ends[0]), [ends[1], after.unwrap_or(ends[1])]);
    }
}
