//! Making one line of the pieces of several laps, and of the stretches that no lap drove cleanly.

use crate::geometry::{Vec2, max, min};
use crate::handling::{Handling, Relief};
use crate::line::corridor::Corridor;
use crate::line::draft::Draft;

/// Sweeps of smoothing, and how far each overshoots to get there sooner (below 2).
const SWEEPS: usize = 400;
const OVERSHOOT: f32 = 1.7;

/// Points that may be moved. On a closed line, the indices may lie beyond either end.
#[derive(Clone, Copy)]
pub(super) struct Seam {
    pub first: isize,
    pub end: isize,
    /// Whether it stands in for a stretch that no lap drove, and so is held to the road.
    pub bridges: bool,
}

impl Seam {
    pub fn around(index: usize, reach: usize) -> Self {
        let (index, reach) = (index.cast_signed(), reach.cast_signed());
        Self { first: index - reach, end: index + reach, bridges: false }
    }
}

/// Relaxes the points toward a cubic that joins the line on both sides.
pub(super) fn smooth(draft: &mut Draft<'_>, corridor: &Corridor<'_>, seam: &Seam) {
    let count = draft.len().cast_signed();
    let moved = match draft.form.closed {
        true => seam.first..seam.end.min(seam.first + count),
        false => seam.first.max(2)..seam.end.min(count - 2),
    };
    let wrapped = |index: isize| index.rem_euclid(count).cast_unsigned();
    let at = |draft: &Draft<'_>, index: isize| draft.node(wrapped(index)).at;
    let before = at(draft, moved.start - 1);
    let entry = corridor.find(before, (before - at(draft, moved.start - 2)).normalize_or_zero()).segment;
    for _ in 0..SWEEPS {
        let mut segment = entry;
        for index in moved.clone() {
            let here = at(draft, index);
            let pull = |reach: isize| (at(draft, index - reach) - here) + (at(draft, index + reach) - here);
            let relaxed = here + (pull(1) * 4.0 - pull(2)) * (OVERSHOOT / 6.0);
            let held = if seam.bridges {
                let foot = corridor.walk(segment, relaxed);
                let room = corridor.room(foot, relaxed);
                segment = foot.segment;
                toward(
                    relaxed,
                    room.centre,
                    max(0.0, 0.5 * draft.handling.width - min(room.left, room.right)),
                )
            } else {
                relaxed
            };
            draft.update(wrapped(index), |node| node.at = held);
        }
    }
}

/// Gives the points that have no speed the one that the player's own grip and top speed allow.
pub(super) fn fill_speeds(draft: &mut Draft<'_>, shown: &Handling) {
    draft.update_all(|node| {
        if node.stated < 0.0 {
            node.stated = shown.corner_speed(node.curvature, 1.0, Relief::default(), shown.top_speed);
        }
    });
}

fn toward(from: Vec2, to: Vec2, by: f32) -> Vec2 {
    from + (to - from).normalize_or_zero() * min(by, from.distance(to))
}
