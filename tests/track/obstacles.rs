//! The search for nearby obstacles finds what a scan of them all would.

use chicane::{Gate, Layout, Obstacle};
use glam::Vec2;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn point(reach: f32) -> impl Strategy<Value = Vec2> {
    [-reach..reach, -reach..reach].prop_map(Vec2::from)
}

fn obstacle() -> impl Strategy<Value = Obstacle> {
    (point(200.0), prop::option::of(point(60.0)), 0.0..5.0_f32).prop_map(|(at, span, radius)| {
        span.map_or(Obstacle::new(at, radius), |span| Obstacle::new(at, radius).to(at + span))
    })
}

fn distance(obstacle: &Obstacle, point: Vec2) -> f32 {
    let at = Vec2::from(obstacle.at);
    let span = obstacle.to.map_or(Vec2::ZERO, |to| Vec2::from(to) - at);
    let share = (point - at).dot(span) / span.length_squared().max(1e-9);
    point.distance(at + span * share.clamp(0.0, 1.0)) - obstacle.radius
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_search_agrees_with_a_scan(
        obstacles in prop::collection::vec(obstacle(), 0..70), from in point(250.0), reach in 0.0..300.0_f32,
    ) {
        let gates = [0.0, 100.0].map(|x| Gate::new([x, -8.0], [x, 8.0]));
        let layout = Layout::open_course().gates(&gates).obstacles(&obstacles);
        let track = layout.build(vec![0; layout.words()]).unwrap();
        let found: Vec<_> = track.obstacles_near(from, reach).collect();
        for obstacle in &obstacles {
            let (beyond, times) = (distance(obstacle, from) - reach, found.iter().filter(|&other| other == obstacle).count());
            prop_assert!(beyond.abs() < 1e-3 || times == usize::from(beyond < 0.0));
        }
    }
}
