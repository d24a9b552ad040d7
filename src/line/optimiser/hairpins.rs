//! Holding the line round a hairpin whose legs overlap. It has no inside edge, so the line would leave it out.

use super::gates::beside;
use super::station::Stations;
use crate::geometry::{Vec2, min};
use crate::line::corridor::Corridor;

/// A road doubles back where the cosine of its turn over two of its widths is below this.
const DOUBLING_BACK: f32 = -0.9;

/// The point round which a road doubles back.
struct Pivot {
    at: Vec2,
    is_left: bool,
    /// The distance between the two legs' centre lines, which is least at the tip.
    apart: f32,
}

/// Has the line pass outside each pivot. `clearance` is in the host's units.
pub(super) fn go_round(stations: &mut Stations<'_>, corridor: &Corridor<'_>, clearance: f32) {
    let step = corridor.spacing(stations.len());
    for along in (0..stations.len()).map(|index| index as f32 * step) {
        let Some(tip) = pivot(corridor, along) else { continue };
        let is_nearer = |by: f32| pivot(corridor, along + by).is_some_and(|other| other.apart < tip.apart);
        if is_nearer(-step) || is_nearer(step) {
            continue;
        }
        let abreast = stations.abreast_of(corridor.station(along).into());
        let (from, to, offset) = beside(stations, abreast, stations.to_units(tip.at));
        let offset = offset + f64::from(if tip.is_left { -clearance } else { clearance }) / stations.unit;
        for index in [from, to] {
            stations.update(index, |station| station.hold(offset, tip.is_left));
        }
    }
}

fn pivot(corridor: &Corridor<'_>, along: f32) -> Option<Pivot> {
    let here = corridor.section(along);
    let [before, after] = [-here.width(), here.width()].map(|by| corridor.section(along + by));
    let (into, forward) = (Vec2::from(before.direction), Vec2::from(here.direction));
    let (is_left, apart) = (into.perp_dot(forward) > 0.0, Vec2::from(before.at).distance(after.at.into()));
    let (inward, inside) = if is_left { (forward.perp(), here.left) } else { (-forward.perp(), here.right) };
    (into.dot(after.direction.into()) < DOUBLING_BACK && apart < 2.0 * inside).then(|| Pivot {
        at: Vec2::from(here.at) + inward * min(0.5 * apart, inside),
        is_left,
        apart,
    })
}
