//! The plain functions: the crossing test against exact arithmetic, and the rank key.

use chicane::{crossing, rank_key};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Point = [i64; 2];

/// Solves for the point of crossing, as a share of the move and of the gate. Gives (fraction, forward).
fn exact(from: Point, to: Point, left: Point, right: Point) -> Option<(f64, bool)> {
    let cross = |a: Point, b: Point| a[0] * b[1] - a[1] * b[0];
    let minus = |a: Point, b: Point| [a[0] - b[0], a[1] - b[1]];
    let (movement, gate, apart) = (minus(to, from), minus(right, left), minus(left, from));
    let turn = cross(gate, movement);
    let (forward, whole) = (turn > 0, turn.abs());
    let (of_move, of_gate) = (cross(gate, apart) * turn.signum(), cross(movement, apart) * turn.signum());
    // On the line is past it: a forward move may end there, and a backward one start there.
    let within_move = if forward { 0 < of_move && of_move <= whole } else { 0 <= of_move && of_move < whole };
    (within_move && (0..=whole).contains(&of_gate)).then(|| (of_move as f64 / whole as f64, forward))
}

fn floats(point: Point) -> [f32; 2] {
    point.map(|coordinate| coordinate as f32)
}

/// Small ones often touch and line up; large ones use all of `f32`'s digits.
fn points<const N: usize>() -> impl Strategy<Value = [Point; N]> {
    let within = |limit: i64| prop::array::uniform(prop::array::uniform(-limit..=limit));
    prop_oneof![within(3), within(1000)]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn crossing_agrees_with_exact_arithmetic([from, to, left, right] in points()) {
        let got = crossing(floats(from), floats(to), floats(left), floats(right), 0.0);
        let want = exact(from, to, left, right);
        prop_assert_eq!(got.map(|got| got.forward), want.map(|want| want.1));
        prop_assert!(got.zip(want).is_none_or(|(got, want)| (f64::from(got.fraction) - want.0).abs() < 1e-6));
    }

    #[test]
    fn a_radius_is_the_same_as_a_gate_that_is_nearer_and_longer([from, to, [x, y]] in points(), radius in 0..4i64) {
        // Along (3, 4), in steps of 5, so that the moved ends are whole numbers.
        let end = |along: i64, back: i64| [x + 3 * along + 4 * back, y + 4 * along - 3 * back];
        let got = crossing(floats(from), floats(to), floats(end(0, 0)), floats(end(2, 0)), 5.0 * radius as f32);
        let want = exact(from, to, end(-radius, radius), end(2 + radius, radius));
        prop_assert_eq!(got.map(|got| got.forward), want.map(|want| want.1));
        prop_assert!(got.zip(want).is_none_or(|(got, want)| (f64::from(got.fraction) - want.0).abs() < 1e-6));
    }

    #[test]
    fn rank_keys_are_in_the_order_of_their_parts(keys in prop::array::uniform2((-2..3, 0..3u32, -3i8..4))) {
        let [a, b] = keys.map(|(lap, gate, past)| rank_key(lap, gate, f32::from(past) / 3.0));
        prop_assert_eq!(a.cmp(&b), keys[0].cmp(&keys[1]));
    }
}

#[test]
fn nothing_crosses_a_point_or_with_a_nan() {
    assert_eq!(crossing([-1.0, 0.0], [1.0, 0.0], [0.0, 0.0], [0.0, 0.0], 1.0), None);
    assert_eq!(crossing([-1.0, f32::NAN], [1.0, 0.0], [0.0, 1.0], [0.0, -1.0], 0.0), None);
}

#[test]
fn odd_distances_have_a_rank() {
    assert_eq!(rank_key(0, 0, -0.0), rank_key(0, 0, 0.0));
    assert!(rank_key(0, 0, f32::NAN) < rank_key(0, 0, f32::NEG_INFINITY));
    assert!(
        rank_key(i32::MIN, 9, 9.0) < rank_key(0, 0, 0.0) && rank_key(i32::MAX, 0, 0.0) > rank_key(5, 9, 9.0)
    );
}
