//! When a driver fires, and at whom.

use chicane::{Driver, Handling, Motion, Neighbour, RacerId, Situation, Style, Weapon};

use crate::scene::{Scene, assert_near};

const WEAPON: Weapon = Weapon::new(80.0, 100.0);

/// Whom a driver at the origin, doing 30 along x, fires at among racers with these places and sideways speeds.
fn choice(weapon: Weapon, racers: &[([f32; 2], f32)]) -> Option<usize> {
    let scene = Scene::on_straight();
    let racer = |(index, &(at, sideways))| {
        Neighbour::new(RacerId::new(index), Motion::new(at, [30.0, sideways], [1.0, 0.0]), 4.0, 1.5)
    };
    let neighbours: Vec<_> = racers.iter().enumerate().map(racer).collect();
    let situation = Situation::new(Motion::new([0.0, 0.0], [30.0, 0.0], [1.0, 0.0]), scene.time_step);
    let mut driver = Driver::new(Handling::sport(), Style::steady().weapon(weapon), 1).unwrap();
    driver.drive(&scene.track, &scene.lines, &situation.neighbours(&neighbours)).fire_at.map(RacerId::index)
}

#[test]
fn the_target_is_dead_ahead_in_range_and_not_too_near() {
    assert_eq!(choice(WEAPON, &[([40.0, 3.0], 0.0), ([50.0, 0.3], 0.0)]), Some(1));
    for at in [[50.0, 2.0], [90.0, 0.0], [10.0, 0.0], [-50.0, 0.0]] {
        assert_eq!(choice(WEAPON, &[(at, 0.0)]), None, "{at:?}");
    }
    assert_eq!(choice(WEAPON.min_range(60.0), &[([50.0, 0.0], 0.0)]), None);
    assert_eq!(
        choice(WEAPON, &[([50.0, 0.0], 0.0), ([10.0, 0.0], 0.0)]),
        None,
        "the near one would take the shot"
    );
}

#[test]
fn it_allows_for_the_time_of_flight() {
    assert_eq!(choice(WEAPON, &[([50.0, -3.0], 6.0)]), Some(0));
    assert_eq!(choice(WEAPON, &[([50.0, 0.0], 6.0)]), None);
    assert_eq!(choice(Weapon::new(80.0, 2000.0), &[([50.0, 0.0], 6.0)]), Some(0));
}

#[test]
fn it_waits_for_the_cooldown_and_for_ammunition() {
    let mut scene = Scene::on_straight();
    scene.add(Style::steady().pace(0.5).weapon(WEAPON.cooldown(2.0)), [10.0, 0.0], 35.0);
    scene.add_rolling([70.0, 0.0], 35.0);
    scene.run(7.0);
    scene.cars[0].conditions = |situation| situation.armed(false);
    scene.run(7.0);
    let shots: Vec<_> =
        scene.cars[0].frames.iter().filter(|frame| frame.decision.fire_at.is_some()).collect();
    assert_eq!(shots.len(), 4);
    assert_near(shots[2].time - shots[1].time, 2.05, 0.04);
}
