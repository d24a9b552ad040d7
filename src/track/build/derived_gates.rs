//! Gates from a road alone: about evenly spaced, each reaching as far past the edges as it safely can.

use crate::geometry::{Segment, Vec2, max, min, vector};
use crate::track::road::{MAIN_ROAD, Section};
use crate::track::{Gate, TrackView};

/// Road widths from one gate to the next.
const SPACING: f32 = 10.0;
/// Road widths that a gate reaches past each edge, where there is room: enough for a pit lane or a run-off.
const RUN_OFF: f32 = 4.0;
/// How much of the way to the middle between two stretches a gate may go.
const CAUTION: f32 = 0.95;
/// Shares of the spacing by which a gate may move to find more room, in order of preference.
const SHIFTS: [f32; 7] = [0.0, 0.12, -0.12, 0.24, -0.24, 0.36, -0.36];

pub(super) fn count(length_in_widths: f32) -> usize {
    ((length_in_widths / SPACING) as usize).clamp(8, 256)
}

/// Gate `index` of `count`. The track has only its main road so far, with stations from its first point.
pub(super) fn gate(track: TrackView, index: usize, count: usize) -> Gate {
    let spans = if track.is_closed() { count } else { count - 1 };
    let at = |shift: f32| candidate(track, track.length() * ((index as f32 + shift) / spans as f32));
    let (mut best, mut most) = at(0.0);
    if index != 0 && index != spans {
        for shift in &SHIFTS[1..] {
            if most >= 1.0 {
                break;
            }
            let (gate, room) = at(*shift);
            if room > most {
                (best, most) = (gate, room);
            }
        }
    }
    best
}

/// The gate at `station`, and the share of the full run-off that its tighter side has: negative where it cannot
/// even clear the edge, as at a crossing.
fn candidate(track: TrackView, station: f32) -> (Gate, f32) {
    let section = track.section(station);
    let (centre, width) = (vector(section.at), section.width());
    // A chord irons out a noisy centre line, and halves a sharp corner.
    let chord =
        Segment::new(track.section(station - 0.5 * width).at, track.section(station + 0.5 * width).at);
    let own = vector(section.direction);
    let forward = chord.span().try_normalize().filter(|forward| forward.dot(own) > 0.1).unwrap_or(own);

    let [(left, left_room), (right, right_room)] =
        [(1.0, section.left), (-1.0, section.right)].map(|(side, edge)| {
            let (outward, wanted) = (forward.perp() * side, edge + RUN_OFF * width);
            let allowed = CAUTION * clearance(track, station, &section, outward);
            let to_edge = edge / forward.dot(own);
            (
                centre + outward * max(to_edge, min(wanted, allowed)),
                min(1.0, (allowed - edge) / (wanted - edge)),
            )
        });
    (Gate::new(left, right).forward(forward), min(left_room, right_room))
}

/// How far one can go from the centre line along `outward`, and stay nearer to this stretch than to any other.
fn clearance(track: TrackView, station: f32, section: &Section, outward: Vec2) -> f32 {
    let Some(road) = track.road_record(MAIN_ROAD) else { return 0.0 };
    let (centre, near) = (vector(section.at), section.width());
    let mut clearance = f32::MAX;
    for stretch in track.all_stretches(&road) {
        let extent = [stretch.start.left, stretch.start.right, stretch.end.left, stretch.end.right];
        let wider = max(0.0, extent.into_iter().fold(0.0, max) - max(section.left, section.right));
        // What lies within a width along the road is this stretch itself.
        let middle = track.station_near(stretch.station(0.5), station);
        let share_at = |along: f32| 0.5 + (along - middle) / stretch.start.length;
        for (from, to) in
            [(0.0, min(1.0, share_at(station - near))), (max(0.0, share_at(station + near)), 1.0)]
        {
            if from < to {
                let piece =
                    Segment { a: stretch.line().at(from) - centre, b: stretch.line().at(to) - centre };
                clearance = min(clearance, equidistant(outward, piece, stretch.start.direction, wider));
            }
        }
    }
    clearance
}

/// The least `t` at which the point `outward * t` is within `t + wider` of `piece`.
fn equidistant(outward: Vec2, piece: Segment, direction: Vec2, wider: f32) -> f32 {
    let solve = |gap: f32, closing: f32| if closing > 0.0 { max(0.0, gap / closing) } else { f32::MAX };
    let to_point =
        |point: Vec2| solve(point.length_squared() - wider * wider, 2.0 * (point.dot(outward) + wider));

    let normal = direction.perp() * direction.perp().dot(piece.a).signum();
    let to_line = solve(normal.dot(piece.a) - wider, 1.0 + normal.dot(outward));
    let foot = if to_line < f32::MAX { piece.nearest_share(outward * to_line) } else { 0.0 };
    let to_side = if 0.0 < foot && foot < 1.0 { to_line } else { f32::MAX };
    min(to_side, min(to_point(piece.a), to_point(piece.b)))
}
