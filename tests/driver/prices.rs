//! What a driver weighs up in seconds: soft hazards, boost pads, prizes and passes.

use chicane::{Hazard, Layout, Mode, Motion, Neighbour, Patch, Prize, RacerId, Situation, Style};

use crate::courses::{self, HALF_WIDTH};
use crate::scene::Scene;

fn straight_with(patch: Patch) -> Scene {
    let road = courses::road(&[(3000.0, 0.0)], HALF_WIDTH);
    let mut scene =
        Scene::on_centre_line(courses::build(Layout::open_course().road(&road).patches(&[patch])));
    scene.add(Style::steady(), [0.0, 0.0], 40.0);
    scene.run(9.0);
    scene
}

#[test]
fn a_soft_hazard_is_dodged_only_if_that_is_cheaper() {
    let offset_at_it = |cost| {
        let mut scene = Scene::on_straight();
        scene.hazards.push(Hazard::circle([300.0, 0.0], 2.0).cost(cost));
        scene.add(Style::steady(), [0.0, 0.0], 40.0);
        scene.run(9.0);
        scene.cars[0].at_x(300.0).at.y.abs()
    };
    assert!(offset_at_it(2.0) > 2.0 && offset_at_it(0.001) < 0.1);
}

#[test]
fn a_soft_hazard_across_the_road_is_driven_through() {
    let mut scene = Scene::on_straight();
    scene.hazards.push(Hazard::capsule([300.0, -20.0], [300.0, 20.0], 2.0).cost(5.0));
    scene.add(Style::steady(), [0.0, 0.0], 40.0);
    scene.run(9.0);
    assert!(scene.cars[0].at_x(300.0).speed > 40.0 && !scene.cars[0].was(Mode::Blocked));
}

#[test]
fn a_boost_pad_is_taken_and_a_puddle_is_not() {
    let pad = straight_with(Patch::new([300.0, 3.5], 1.2).speed(1.4).lasts(2.0));
    assert!((pad.cars[0].at_x(300.0).at.y - 3.5).abs() < 1.2 && pad.cars[0].was(Mode::Collecting));
    let puddle = straight_with(Patch::new([300.0, 0.0], 2.0).speed(0.5).lasts(1.0));
    assert!(puddle.cars[0].at_x(300.0).at.y.abs() > 2.0);
}

#[test]
fn a_boost_that_gains_nothing_is_left() {
    let scene = straight_with(Patch::new([300.0, 4.0], 1.0).speed(1.01));
    assert!(scene.cars[0].at_x(300.0).at.y.abs() < 0.1);
}

#[test]
fn a_prize_just_after_a_corner_is_collected_on_either_side() {
    for offset in [-3.5, 3.5] {
        let track = courses::corner(1.0);
        let section = track.section(592.0);
        let at = glam::Vec2::from(section.at) - glam::Vec2::X * offset;
        let line = courses::racing_line(&track, &chicane::Handling::sport());
        let mut scene = Scene::new(track, vec![line]);
        scene.prizes.push(Prize::new(at, 1.0, 3.0));
        scene.add(Style::steady(), [300.0, 0.0], 40.0);
        scene.run(12.0);
        let nearest = -scene.cars[0].most(|frame| -frame.at.distance(at));
        assert!(nearest < 1.0 && scene.cars[0].clearance() > 0.0, "{offset}: {nearest}");
    }
}

#[test]
fn a_host_reads_the_candidates_and_the_cheapest_is_chosen() {
    let mut scene = Scene::on_straight();
    scene.add(Style::steady(), [0.0, 0.0], 40.0);
    scene.run(1.0);
    let (car, x) = (&scene.cars[0], scene.cars[0].now().at.x);
    let slow = Motion::new([x + 50.0, 0.0], [20.0, 0.0], [1.0, 0.0]);
    let ahead = [Neighbour::new(RacerId::new(1), slow, 4.0, 1.5)];
    let situation = Situation::new(car.vehicle.motion(), scene.time_step).neighbours(&ahead);
    let candidates = car.driver.candidates(&scene.track, &scene.lines, &situation);

    let modes: Vec<Mode> = candidates.iter().map(|it| it.mode).collect();
    assert_eq!(modes, [Mode::Racing, Mode::Passing, Mode::Passing]);
    let chosen: Vec<_> = candidates.iter().filter(|it| it.is_chosen).collect();
    assert!(chosen.len() == 1 && chosen[0].mode == Mode::Passing);
    assert!(candidates.iter().all(|it| it.cost >= chosen[0].cost && (it.points()[0][0] - x).abs() < 0.1));
    assert!(chosen[0].points().iter().any(|point| point[1].abs() > 1.5));
}
