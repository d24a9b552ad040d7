//! What a picture shows of the road's going: surfaces, jumps and patches.

use chicane::RoadPoint;

use super::frame::Frame;
use super::scenery::{Track, surface};

const SLOW: &str = "#7a8f3c";
const SLIPPERY: &str = "#8fc7e8";
const GRIPPY: &str = "#a8564a";
const JUMP: &str = "#e8a33d";
const BOOST: &str = "#ff6ad5";
const OIL: &str = "#05060a";

/// Pixels between the points of a stretch.
const STEP: f32 = 3.0;

pub fn draw(track: &Track, frame: &Frame) -> String {
    let band = |kind: &str, colour: &str, road: Vec<RoadPoint>| {
        let path = surface(&road, false, frame);
        format!("<path class=\"{kind}\" d=\"{path}\" fill=\"{colour}\" opacity=\".55\"/>\n")
    };
    let mut svg = String::new();
    for it in track.surfaces() {
        let colour = if it.speed < 1.0 {
            SLOW
        } else if it.grip < 1.0 {
            SLIPPERY
        } else {
            GRIPPY
        };
        svg += &band("surface", colour, stretch(track, it.branch, it.from, it.to, frame));
    }
    svg.extend(track.jumps().map(|it| band("jump", JUMP, stretch(track, it.branch, it.from, it.to, frame))));
    for patch in track.patches() {
        let path = frame.path([patch.at, patch.to.unwrap_or(patch.at)]);
        let (width, colour) =
            ((2.0 * patch.radius * frame.zoom).max(3.0), if patch.speed > 1.0 { BOOST } else { OIL });
        svg += &format!(
            "<path class=\"patch\" d=\"{path}\" stroke=\"{colour}\" stroke-width=\"{width:.1}\" opacity=\".8\"/>\n"
        );
    }
    svg
}

/// The part of a branch, or of the main road, between two road distances.
fn stretch(track: &Track, branch: Option<u16>, from: f32, to: f32, frame: &Frame) -> Vec<RoadPoint> {
    let (branch, lap) = (branch.and_then(|index| track.branch(index.into())), track.length());
    let span = if to < from { (to - from).rem_euclid(lap) } else { to - from };
    let (start, length) = match branch.map(|branch| branch.distances()) {
        Some(ends) if span >= lap => (ends.start, ends.end - ends.start),
        _ => (from, span.min(lap)),
    };
    let steps = (length * frame.zoom / STEP).ceil().clamp(1.0, 2000.0) as u16;
    let point = |step: u16| {
        let distance = start + length * f32::from(step) / f32::from(steps);
        let section = branch.map_or_else(|| track.section(distance), |branch| branch.section(distance));
        RoadPoint::new(section.at, section.left, section.right)
    };
    (0..=steps).map(point).collect()
}
