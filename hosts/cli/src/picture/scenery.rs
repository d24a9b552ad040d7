//! What a picture shows of the track itself.

use chicane::{Gate, RoadPoint};
use glam::Vec2;

use super::frame::{Frame, outline};
use super::relief::Relief;
use super::{BACKGROUND, FAINT_TEXT, TEXT};

pub type Track = chicane::Track<Vec<u32>>;

const ASPHALT: &str = "#363b43";
pub const EDGE: &str = "#aab3bd";
const GATE: &str = "#8fb59c";
const OBSTACLE: &str = "#6f5d50";
const PICKUP: &str = "#7fe3ff";

/// More gates than this are not all numbered.
const MAX_LABELS: usize = 40;

pub fn branches(track: &Track) -> impl Iterator<Item = chicane::TrackBranch<'_>> {
    (0..track.branch_count()).filter_map(|index| track.branch(index))
}

pub fn every_gate(track: &Track) -> impl Iterator<Item = Gate> {
    (0..).map_while(|index| track.gate(index))
}

/// The roads and the designer's routes.
pub fn ground(track: &Track, relief: Option<&Relief>, frame: &Frame) -> String {
    let mut svg = if track.is_in_space() { String::new() } else { level_roads(track, frame) };
    svg.extend(relief.map(|relief| relief.seen_from_above(frame)));
    svg + &routes(track, frame)
}

fn level_roads(track: &Track, frame: &Frame) -> String {
    let mut road = surface(&track.road().collect::<Vec<_>>(), track.is_closed(), frame);
    road.extend(branches(track).map(|branch| surface(&branch.road().collect::<Vec<_>>(), false, frame)));
    // Drawn twice, the first time wider: what shows of the first is the edge line.
    format!(
        "<defs><path id=\"road\" d=\"{road}\"/></defs>\n\
         <use href=\"#road\" stroke=\"{EDGE}\" stroke-width=\"3\"/>\n\
         <use href=\"#road\" fill=\"{ASPHALT}\" stroke=\"{ASPHALT}\"/>\n"
    )
}

fn routes(track: &Track, frame: &Frame) -> String {
    let mut svg = String::new();
    for route in (0..track.route_count()).filter_map(|index| track.route(index)) {
        let points: Vec<_> = route.map(|waypoint| waypoint.at).collect();
        let path = frame.path(points.iter().copied()) + if track.is_closed() { "z" } else { "" };
        svg += &format!("<path d=\"{path}\" stroke=\"{FAINT_TEXT}\" stroke-dasharray=\"2 5\"/>\n");
        svg.extend(points.iter().map(|&at| disc(frame.place(at), 2.5, FAINT_TEXT)));
    }
    svg
}

/// A four-sided piece for each step of the centre line and a fan for each bend. All wind one way, so that where
/// they overlap, inside a hairpin or at a crossing, they leave no hole.
pub fn surface(road: &[RoadPoint], closed: bool, frame: &Frame) -> String {
    let piece = |corners: &[Vec2]| {
        let mut pixels: Vec<Vec2> = corners.iter().map(|&corner| frame.place(corner)).collect();
        if pixels.windows(2).map(|side| (side[0] - pixels[0]).perp_dot(side[1] - pixels[0])).sum::<f32>()
            < 0.0
        {
            pixels.reverse();
        }
        outline(pixels) + "z"
    };
    let edges = |point: &RoadPoint, leftward: Vec2| {
        [Vec2::from(point.at) + leftward * point.left, Vec2::from(point.at) - leftward * point.right]
    };
    let next = road.iter().cycle().skip(1).take(road.len().saturating_sub(usize::from(!closed)));
    let steps: Vec<_> = (road.iter().zip(next))
        .filter_map(|(from, to)| {
            Some((from, to, (Vec2::from(to.at) - Vec2::from(from.at)).try_normalize()?.perp()))
        })
        .collect();

    let mut path = String::new();
    for (index, &(from, to, leftward)) in steps.iter().enumerate() {
        let after = steps.get(index + 1).or(steps.first().filter(|_| closed)).map_or(leftward, |step| step.2);
        let ([a, b], [d, c]) = (edges(from, leftward), edges(to, leftward));
        // A slight bend needs no fan: the piece just ends where the next begins.
        let gap = leftward.distance(after) * to.left.max(to.right) * frame.zoom;
        if leftward.dot(after) > 0.98 && gap < 8.0 {
            let [d, c] = edges(to, after);
            path += &piece(&[a, b, c, d]);
        } else {
            let outside = usize::from(leftward.perp_dot(after) > 0.0);
            let spoke = |step: u8| leftward.lerp(after, f32::from(step) / 8.0).normalize_or(-leftward.perp());
            let fan = (0..=8).map(|step| edges(to, spoke(step))[outside]).chain([to.at.into()]);
            path += &(piece(&[a, b, c, d]) + &piece(&fan.collect::<Vec<_>>()));
        }
    }
    path
}

/// Obstacles, pickups and gates.
pub fn furniture(track: &Track, frame: &Frame) -> String {
    let mut svg = String::new();
    for obstacle in track.obstacles() {
        let path = frame.path([obstacle.at, obstacle.to.unwrap_or(obstacle.at)]);
        let width = (2.0 * obstacle.radius * frame.zoom).max(2.0);
        svg += &format!("<path d=\"{path}\" stroke=\"{OBSTACLE}\" stroke-width=\"{width:.1}\"/>\n");
    }
    let pickup_disc =
        |pickup: chicane::Pickup| disc(frame.place(pickup.at), pickup.radius * frame.zoom, PICKUP);
    svg.extend(track.pickups().map(pickup_disc));

    let (main_gates, every) = (track.gate_count(), track.gate_count().div_ceil(MAX_LABELS));
    for (index, gate) in every_gate(track).enumerate() {
        let [a, b] = on_road(track, index, &gate, 5.0 / frame.zoom).map(|end| frame.place(end));
        svg += &format!("<path d=\"{}\" stroke=\"{GATE}\" opacity=\".22\"/>\n", frame.path([gate.a, gate.b]));
        if index == 0 || gate.finish || (!track.is_closed() && index + 1 == main_gates) {
            svg += &chequer(a, b);
        } else {
            let dashes = if gate.optional { " stroke-dasharray=\"3 4\"" } else { "" };
            svg += &format!("<path d=\"{}\" stroke=\"{GATE}\" opacity=\".7\"{dashes}/>\n", outline([a, b]));
        }
        let forward = frame.turn(gate.forward.unwrap_or_default().into());
        // Beside the gate's faint line, not on it.
        let beyond = a + (a - b).normalize_or_zero() * 10.0 + forward * 8.0;
        if index == 0 {
            svg += &arrow(beyond + forward * 4.0, forward);
        } else if index % every == 0 {
            svg += &format!(
                "<text x=\"{:.1}\" y=\"{:.1}\" font-size=\"10\" text-anchor=\"middle\" fill=\"{GATE}\">{index}</text>\n",
                beyond.x,
                beyond.y + 3.5
            );
        }
    }
    svg
}

/// The part of a gate that is within `margin` of a stated main road. It may reach far beyond, for racers who run wide.
fn on_road(track: &Track, index: usize, gate: &Gate, margin: f32) -> [Vec2; 2] {
    let (a, b) = (Vec2::from(gate.a), Vec2::from(gate.b));
    let section = track.section(track.gate_distance(index).unwrap_or(0.0));
    let [from, to] = [a, b].map(|end| Vec2::from(section.direction).perp_dot(end - Vec2::from(section.at)));
    if track.road_is_derived() || index >= track.gate_count() || from * to >= 0.0 {
        return [a, b];
    }
    let kept = |offset: f32| offset.min(section.left + margin).max(-section.right - margin);
    [from, to].map(|offset| a.lerp(b, (kept(offset) - from) / (to - from)))
}

fn disc(Vec2 { x, y }: Vec2, radius: f32, colour: &str) -> String {
    format!(
        "<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{:.1}\" fill=\"{colour}\" opacity=\".8\"/>\n",
        radius.max(2.0)
    )
}

/// Two rows of squares, 4 pixels each.
fn chequer(a: Vec2, b: Vec2) -> String {
    let aside = (b - a).normalize_or_zero().perp() * 2.0;
    let (middle, one, other) =
        (outline([a, b]), outline([a + aside, b + aside]), outline([a - aside, b - aside]));
    format!(
        "<g stroke-linecap=\"butt\" stroke=\"{TEXT}\" stroke-width=\"4\">\
         <path d=\"{middle}\" stroke=\"{BACKGROUND}\" stroke-width=\"8\"/>\
         <path d=\"{one}\" stroke-dasharray=\"4\"/>\
         <path d=\"{other}\" stroke-dasharray=\"4\" stroke-dashoffset=\"4\"/></g>\n"
    )
}

fn arrow(at: Vec2, way: Vec2) -> String {
    let corners = [way * 8.0, way.perp() * 6.0 - way * 6.0, way * -2.5, way.perp() * -6.0 - way * 6.0];
    format!("<path d=\"{}z\" fill=\"{TEXT}\"/>\n", outline(corners.map(|corner| at + corner)))
}
