//! The smoothest way across the road: a damped spring that pulls toward a lane, bent round whatever bounds it.
//!
//! The offset `n` has the least integral of `n''² + 2n'² + (n - lane)²` over time, in the horizon's time scales. That is linear, so the
//! answer is the free motion plus one fixed shape for each sample at which a bound pushes.

use crate::driver::perceive::{Room, SAMPLE_TIMES, SAMPLES};

/// Times that each bound is visited. Pushes at samples a second apart hardly disturb each other, so few are enough.
const SWEEPS: usize = 4;

/// The motion from an offset of 1 at rest, and from the lane at a rate of 1.
const RELEASED: [f32; SAMPLES] = free_motion(1.0);
const KICKED: [f32; SAMPLES] = free_motion(0.0);
/// What a push that moves one sample by 1 does to them all.
const PUSHED: [[f32; SAMPLES]; SAMPLES] = pushed();

/// The offset at each sample. `rate` is the offset's change in a time scale, at the start.
#[inline]
pub(super) fn settle(start: f32, rate: f32, lane: f32, bounds: &[Room; SAMPLES]) -> [f32; SAMPLES] {
    let mut offsets = core::array::from_fn(|at| lane + (start - lane) * RELEASED[at] + rate * KICKED[at]);
    let mut pushes = [0.0; SAMPLES];
    for _ in 0..SWEEPS {
        let mut has_moved = false;
        // The nearest come last, so that they hold exactly.
        for at in (1..SAMPLES).rev() {
            let unpushed: f32 = offsets[at] - pushes[at];
            let push = bounds[at].nearest(unpushed) - unpushed;
            let change = push - core::mem::replace(&mut pushes[at], push);
            if change != 0.0 {
                offsets.iter_mut().zip(&PUSHED[at]).for_each(|(offset, share)| *offset += change * share);
                has_moved = true;
            }
        }
        if !has_moved {
            break;
        }
    }
    offsets
}

/// The lane toward which the spring sets out with this acceleration, in offset over time scales squared.
#[inline]
pub(super) fn lane_for(start: f32, rate: f32, acceleration: f32) -> f32 {
    start + 2.0 * rate + acceleration
}

const fn free_motion(start: f32) -> [f32; SAMPLES] {
    let (mut motion, mut at) = ([0.0; SAMPLES], 0);
    while at < SAMPLES {
        motion[at] = (start + SAMPLE_TIMES[at]) * decay(SAMPLE_TIMES[at]);
        at += 1;
    }
    motion
}

const fn pushed() -> [[f32; SAMPLES]; SAMPLES] {
    let (mut shapes, mut cell) = ([[0.0; SAMPLES]; SAMPLES], SAMPLES);
    while cell < SAMPLES * SAMPLES {
        let (pushed, at) = (cell / SAMPLES, cell % SAMPLES);
        shapes[pushed][at] = yielding(pushed, at) / yielding(pushed, pushed);
        cell += 1;
    }
    shapes
}

/// The answer at one sample to a force at another: that of an endless path, less what holding its start takes away.
const fn yielding(pushed: usize, at: usize) -> f32 {
    let apart = (SAMPLE_TIMES[pushed] - SAMPLE_TIMES[at]).abs();
    (1.0 + apart) * decay(apart) - RELEASED[pushed] * RELEASED[at] - KICKED[pushed] * KICKED[at]
}

/// `exp(-time)`, by its series, as `libm` has no `const fn`.
const fn decay(time: f32) -> f32 {
    let (mut sum, mut term, mut power) = (1.0, 1.0, 1.0);
    while term > f64::EPSILON {
        term *= time as f64 / power;
        sum += term;
        power += 1.0;
    }
    (1.0 / sum) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_free_path_comes_to_its_lane_without_swinging_past() {
        let offsets = settle(2.0, 0.0, 0.5, &[Room::ANY; SAMPLES]);
        assert!(offsets[0] == 2.0 && offsets.is_sorted_by(|a, b| a > b));
        assert!((0.5..0.65).contains(&offsets[SAMPLES - 1]));
    }

    #[test]
    fn a_path_keeps_its_start_and_weaves_between_opposed_bounds() {
        let mut bounds = [Room::ANY; SAMPLES];
        (bounds[4].right, bounds[7].left) = (1.0, -1.0);
        let offsets = settle(0.0, 0.0, 0.0, &bounds);
        assert!(offsets[0].abs() < 1e-6 && offsets[1] < 0.2);
        assert!((offsets[4] - 1.0).abs() < 0.01 && (offsets[7] + 1.0).abs() < 0.01, "{offsets:?}");
    }
}
