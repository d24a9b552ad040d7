//! A respawn puts a racer on the road, and in nobody's way.

use chicane::*;

use crate::scene::*;

#[test]
fn a_player_is_put_back_at_rest_and_gains_nothing() {
    let mut scene = Scene::new(straight(&[]), Rules::laps(1), [player([5.0, 0.0], [1.0, 1.0])]);
    scene.sim.control(A, FLAT_OUT).unwrap();
    scene.run(4.0);
    let before = scene.position(A);
    scene.sim.respawn(A).unwrap();
    scene.step();
    assert!(
        !scene.sim.field().is_off_road(A) && scene.speed(A) < 0.2 && scene.position(A).x <= before.x + 0.01
    );
    assert_eq!(scene.sim.motion(A).unwrap().facing, EAST);
    scene.finish();
    assert_eq!((scene.count("respawn"), scene.count("finish")), (1, 1));
}

#[test]
fn racers_that_respawn_at_one_place_are_put_apart_and_clear_of_obstacles() {
    let cars = (0..4_u8).map(|slot| player([50.0, 12.0 + 3.0 * f32::from(slot)], EAST));
    let mut scene = Scene::new(straight(&[Obstacle::new([50.0, 0.0], 1.0)]), Rules::laps(1), cars);
    (0..4).for_each(|index| scene.sim.respawn(RacerId::new(index)).unwrap());
    scene.run(1.0);
    assert_eq!((scene.count("respawn"), scene.count("contact")), (4, 0));
    assert!((0..4).all(|index| !scene.sim.field().is_off_road(RacerId::new(index))));
}

#[test]
fn nobody_is_put_in_front_of_a_racer_at_speed() {
    let mut scene =
        Scene::new(straight(&[]), Rules::laps(1), [player([300.0, 20.0], EAST), player([5.0, 0.0], EAST)]);
    scene.sim.control(B, FLAT_OUT).unwrap();
    scene.run_until(|scene| scene.position(B).x > 260.0);
    scene.sim.respawn(A).unwrap();
    scene.run(3.0);
    assert_eq!((scene.count("respawn"), scene.count("contact")), (1, 0));
}

#[test]
fn a_driver_that_is_walled_in_asks_for_a_respawn_and_finishes() {
    let corners = [[96.0, 20.0], [104.0, 20.0], [104.0, 26.0], [96.0, 26.0], [96.0, 20.0]];
    let pen: Vec<_> = corners.windows(2).map(|side| Obstacle::new(side[0], 0.2).to(side[1])).collect();
    let penned = entrant(Style::steady(), 0).pose(Pose::new([100.0, 23.0], EAST));
    let mut scene = Scene::new(straight(&pen), Rules::laps(1), [penned]);
    scene.finish();
    assert_eq!((scene.count("respawn"), scene.count("finish")), (1, 1));
}
