//! Shots fly, hit what is in their way, and wait for the cooldown.

use chicane::*;

use crate::scene::*;

fn armed() -> Style {
    Style::steady().weapon(Weapon::new(80.0, 100.0).cooldown(2.0))
}

/// A fires along the road at B, who is so far away.
fn range(distance: f32, obstacles: &[Obstacle]) -> Scene {
    let shooter = entrant(armed(), 0).player().pose(Pose::new([10.0, 0.0], EAST));
    let mut scene = Scene::new(
        straight(obstacles),
        Rules::laps(1).tick_rate(20),
        [shooter, player([10.0 + distance, 0.0], EAST)],
    );
    scene.sim.fire(A).unwrap();
    scene
}

#[test]
fn a_shot_flies_and_stuns_the_racer_that_it_hits() {
    let mut scene = range(52.0, &[]);
    scene.run(0.2);
    assert_eq!(
        scene.sim.shots().map(|shot| (shot.by, shot.position)).collect::<Vec<_>>(),
        [(A, [27.0, 0.0])]
    );
    scene.run(0.4);
    assert!(scene.sim.is_stunned(B) && scene.sim.shots().next().is_none());
    assert!(
        scene
            .events
            .iter()
            .any(|event| event.racer == B && matches!(event.kind, EventKind::Hit { by: A, .. }))
    );
}

#[test]
fn a_shot_stops_at_a_wall_and_beyond_its_range() {
    for mut scene in [range(50.0, &[Obstacle::new([33.0, -5.0], 0.0).to([33.0, 5.0])]), range(120.0, &[])] {
        scene.run(3.0);
        assert_eq!((scene.count("fire"), scene.count("hit"), scene.sim.shots().count()), (1, 0, 0));
    }
}

#[test]
fn a_held_trigger_fires_once_for_each_cooldown_and_only_with_a_weapon() {
    let mut scene = range(500.0, &[]);
    for _ in 0..100 {
        [A, B].into_iter().for_each(|racer| scene.sim.fire(racer).unwrap());
        scene.step();
    }
    assert_eq!(scene.count("fire"), 3);
}

#[test]
fn a_driver_fires_at_the_racer_ahead_and_hits() {
    let cars = [(60.0, Style::steady()), (10.0, armed())]
        .map(|(x, style)| entrant(style, 0).pose(Pose::new([x, 0.0], EAST)));
    let mut scene = Scene::new(straight(&[]), Rules::laps(1), cars);
    scene.finish();
    assert!(scene.events.iter().any(|event| matches!(event.kind, EventKind::Fire { target: Some(A), .. })));
    assert!(scene.count("hit") > 0);
}
