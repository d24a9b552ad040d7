//! A track's id: a hash of all that the referee goes by, as a designer would state it.

use crate::stored::Fnv;
use crate::track::TrackView;

fn add(hasher: &mut Fnv, values: &[f32]) {
    // Adding zero drops a zero's sign.
    values.iter().for_each(|value| hasher.write(&(value + 0.0).to_le_bytes()));
}

/// All that there is to a course of beams.
pub(in crate::track) fn outline(track: TrackView) -> Fnv {
    let mut hasher = Fnv::new();
    add(&mut hasher, &[track.is_closed().into(), track.gate_count() as f32, track.all_gates() as f32]);
    hasher
}

pub(super) fn identify(track: TrackView) -> u64 {
    let mut hasher = outline(track);
    let mut add = |values: &[f32]| add(&mut hasher, values);
    let band = |band: Option<[f32; 2]>| band.unwrap_or([1.0, -1.0]);
    for gate in track.header.gates.iter(track.words) {
        let (ends, [low, high]) = (gate.threshold.ends, band(gate.band));
        add(&[ends.a.x, ends.a.y, ends.b.x, ends.b.y, low, high, gate.optional.into(), gate.finish.into()]);
    }
    for road in track.header.roads.iter(track.words) {
        add(&[road.from.into(), road.to.into(), road.end_gate.into(), road.last_node as f32]);
    }
    for node in track.header.nodes.iter(track.words) {
        add(&[node.at.x, node.at.y, node.left, node.right, node.z]);
    }
    for pickup in track.pickups() {
        let ([x, y], [low, high]) = (pickup.at, band(pickup.height));
        add(&[x, y, pickup.radius, pickup.freeze, low, high]);
    }
    hasher.finish()
}
