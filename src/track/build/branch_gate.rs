//! The gate of a branch that has a road and no gates of its own.

use crate::geometry::{Segment, clamp, lerp, vector};
use crate::track::{Branch, Gate, Layout, RoadPoint};

/// The share of the branch's width by which the gate reaches past each edge. A longer one could reach the main road.
const RUN_OFF: f32 = 0.25;

/// Half way along, or where the branch passes the start line: a finish, level with that line.
pub(super) fn derive(layout: &Layout, branch: &Branch, is_ribbon: bool) -> Option<Gate> {
    let start_line = layout.gates.first().filter(|_| branch.gates.is_empty())?;
    let passes_line = 0 < branch.to && branch.to < branch.from;
    let stretches = branch.road.iter().zip(branch.road.iter().skip(1)).filter(|(from, to)| from.at != to.at);
    let centre_line = |(from, to): (&RoadPoint, &RoadPoint)| Segment::new(from.at, to.at);

    let (stretch, share) = if passes_line {
        let line = Segment::new(start_line.a, start_line.b);
        let crossings = stretches.map(|stretch| {
            let centre = centre_line(stretch);
            let [before, after] = [centre.a, centre.b].map(|end| line.span().perp_dot(end - line.a));
            let is_crossing = before * after <= 0.0 && before != after;
            let share =
                if is_crossing { before / (before - after) } else { centre.nearest_share(line.middle()) };
            (stretch, share, (!is_crossing, centre.at(share).distance_squared(line.middle())))
        });
        let (stretch, share, _) =
            crossings.reduce(|best, other| if other.2 < best.2 { other } else { best })?;
        (stretch, share)
    } else {
        let length = |stretch| centre_line(stretch).span().length();
        let mut left = 0.5 * stretches.clone().map(length).sum::<f32>();
        stretches.into_iter().find_map(|stretch| {
            left -= length(stretch);
            (left <= 0.0).then(|| (stretch, clamp(1.0 + left / length(stretch), 0.0, 1.0)))
        })?
    };

    let (from, to) = stretch;
    let (centre, forward) =
        (centre_line(stretch).at(share), (vector(to.at) - vector(from.at)).try_normalize()?);
    let [left, right] = [lerp(from.left, to.left, share), lerp(from.right, to.right, share)];
    let run_off = RUN_OFF * (left + right);
    let [a, b] = [left + run_off, -right - run_off].map(|aside| centre + forward.perp() * aside);
    let z = lerp(from.z, to.z, share);
    let gate = Gate { finish: passes_line, ..Gate::new(a, b).forward(forward) };
    Some(if is_ribbon { gate.z(z, z) } else { gate })
}
