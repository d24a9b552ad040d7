//! Telling each station how the road lies under it.

use super::station::{Ground, Station, Stations};
use crate::handling::Relief;
use crate::line::corridor::Corridor;
use crate::track::{Distortion, Shape};

/// A station's height is the mean of the road's at these spacings from it, as heights are joined by straight ramps.
const HEIGHT_SAMPLES: [f32; 5] = [-2.0, -1.0, 0.0, 1.0, 2.0];
/// Spacings to either side of the line at which a ribbon's shape is compared.
const PROBE: f64 = 0.1;

/// On a road that is level from side to side, from the heights of its centre line.
pub(super) fn lay_hills(stations: &mut Stations<'_>, corridor: &Corridor<'_>, spacing: f32) {
    let height = |stations: &Stations<'_>, index: usize| {
        let distance = stations.get(index).road_distance as f32;
        let heights =
            HEIGHT_SAMPLES.map(|spacings| corridor.section_abreast(distance + spacings * spacing).z);
        heights.iter().sum::<f32>() / heights.len() as f32
    };
    let (mut before, mut here) = (stations.before(0).map(|last| height(stations, last)), height(stations, 0));
    for index in 0..stations.len() {
        let after = stations.after(index).map(|next| height(stations, next));
        let [behind, ahead] = [before, after].map(|other| other.map_or(0.0, |_| spacing));
        let relief = Relief::through([before.unwrap_or(here), here, after.unwrap_or(here)], behind, ahead)
            .without_dip();
        stations.update(index, |station| station.ground = Ground { relief, ..Ground::default() });
        (before, here) = (Some(here), after.unwrap_or(here));
    }
}

/// On a ribbon, where the shape depends on how the line crosses it, from the line as it stands.
pub(super) fn lay_ribbon(stations: &mut Stations<'_>, corridor: &Corridor<'_>) {
    for index in 0..stations.len() {
        let (station @ Station { base, normal, .. }, heading) = (stations.get(index), stations.bend(index).0);
        let near = corridor.segment_abreast(station.road_distance as f32);
        let shape = |aside: f64| {
            let there =
                corridor.track.roll_up(near, stations.to_world(station.at() + normal * aside), None)?;
            Some(there.shape(heading.as_vec2()))
        };
        let [Some(right), Some(own), Some(left)] = [-PROBE, 0.0, PROBE].map(shape) else { return };
        let offset = (station.at() - base).dot(normal) as f32;
        // Each is taken to change evenly along the rung.
        let along_rung = |of: fn(&Shape) -> f32| {
            let change = (of(&left) - of(&right)) / (2.0 * PROBE) as f32;
            (of(&own) - change * offset, change)
        };
        let (crest, crest_change) = along_rung(|shape| shape.relief.crest);
        let (scale, scale_change) = along_rung(|shape| shape.distortion.scale);
        let (curvature, curvature_change) = along_rung(|shape| shape.distortion.curvature);
        let (relief, distortion) = (Relief { crest, ..own.relief }, Distortion { scale, curvature });
        stations.update(index, |station| {
            station.ground = Ground { relief, distortion, crest_change, scale_change, curvature_change }
        });
    }
}
