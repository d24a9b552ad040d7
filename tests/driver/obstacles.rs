//! Hazards and prizes.

use chicane::{Handling, Hazard, Layout, LinePlan, Mode, Prize, Style, Waypoint};
use glam::Vec2;

use crate::courses::{self, build};
use crate::scene::Scene;

/// Runs a scene, and gives the least space between the first car's side and any hazard.
fn run_past(scene: &mut Scene, seconds: f32) -> f32 {
    let mut least = f32::MAX;
    scene.run_with(seconds, |scene| {
        let car = scene.cars[0].now();
        for hazard in &scene.hazards {
            let (from, span) = (Vec2::from(hazard.at), Vec2::from(hazard.to) - Vec2::from(hazard.at));
            for along in [-1.25, 0.0, 1.25] {
                let apart = car.at + car.facing * along - from;
                let share = (apart.dot(span) / span.length_squared().max(1e-9)).clamp(0.0, 1.0);
                least = least.min(apart.distance(span * share) - hazard.radius - 0.75);
            }
        }
    });
    least
}

/// A straight on a line of close points, and the same on waypoints.
fn straights() -> [Scene; 2] {
    let waypoints = [0.0, 350.0, 3000.0].map(|x| Waypoint::new([x, 0.0]));
    let track = build(Layout::open_course().routes(&[&waypoints]).width(12.0));
    let route = courses::line(LinePlan::route(0), &track, &Handling::sport());
    [Scene::on_straight(), Scene::new(track, vec![route])]
}

#[test]
fn it_steers_round_circles_and_walls() {
    let layouts = [
        vec![Hazard::circle([300.0, 0.0], 1.5)],
        vec![Hazard::capsule([300.0, -7.0], [300.0, 2.0], 0.3)],
        vec![Hazard::capsule([250.0, 7.0], [400.0, -1.0], 0.0)],
        vec![Hazard::capsule([200.0, 0.0], [500.0, 0.0], 0.5)],
        vec![
            Hazard::capsule([300.0, -7.0], [300.0, 1.0], 0.3),
            Hazard::capsule([340.0, 7.0], [340.0, -1.0], 0.3),
        ],
    ];
    for hazards in layouts {
        for mut scene in straights() {
            scene.hazards = hazards.clone();
            scene.add(Style::steady(), [10.0, 0.0], 50.0);
            let (space, car) = (run_past(&mut scene, 20.0), &scene.cars[0]);
            assert!(space > 0.0 && car.clearance() > 0.0, "{space} from {hazards:?}");
            assert!(car.was(Mode::Avoiding) && car.now().at.x > 520.0, "{:?} after {hazards:?}", car.now());
        }
    }
}

#[test]
fn one_obstacle_and_walls_beside_the_road_cost_little_speed() {
    let mut scene = Scene::on_straight();
    scene.hazards = [6.5, -6.5].map(|y| Hazard::capsule([0.0, y], [3000.0, y], 0.3)).to_vec();
    scene.hazards.push(Hazard::circle([500.0, 0.5], 1.0));
    scene.add(Style::steady(), [10.0, 0.0], 70.0);
    assert!(run_past(&mut scene, 12.0) > 0.3);
    assert!(scene.cars[0].most(|frame| -frame.speed) < -65.0);
}

#[test]
fn it_allows_for_where_a_moving_hazard_will_be() {
    for (at, velocity) in
        [([290.0, -20.0], [0.0, 5.0]), ([400.0, 0.0], [-20.0, 0.0]), ([150.0, 0.0], [20.0, 0.0])]
    {
        let mut scene = Scene::on_straight();
        scene.hazards.push(Hazard::circle(at, 1.0).velocity(velocity));
        scene.add(Style::steady(), [10.0, 0.0], 70.0);
        assert!(run_past(&mut scene, 12.0) > 0.0 && scene.cars[0].now().at.x > 600.0, "{velocity:?}");
    }
}

#[test]
fn it_stops_while_the_road_is_shut_and_goes_on_when_it_opens() {
    for mut scene in straights() {
        scene.hazards.push(Hazard::capsule([300.0, -6.0], [305.0, 6.0], 0.5));
        scene.add(Style::steady(), [10.0, 0.0], 60.0);
        assert!(run_past(&mut scene, 40.0) > 0.5);
        let stop = scene.cars[0].now();
        assert!(stop.speed == 0.0 && stop.at.x > 280.0 && stop.decision.mode == Mode::Blocked, "{stop:?}");
        assert!(!scene.cars[0].was(Mode::Reversing));
        scene.hazards.clear();
        scene.run(5.0);
        assert!(scene.cars[0].now().at.x > 330.0);
    }
}

#[test]
fn it_gets_round_a_racer_that_stalls_on_the_grid() {
    for mut scene in straights() {
        scene.add(Style::steady(), [10.0, 0.0], 0.0);
        scene.add_rolling([18.0, 0.0], 0.0);
        scene.run(20.0);
        assert!(
            scene.closest() > 0.0 && scene.cars[0].now().at.x > 50.0,
            "{} {:?}",
            scene.closest(),
            scene.cars[0].now()
        );
    }
}

#[test]
fn it_swerves_for_a_prize_only_if_that_is_worth_it() {
    for (y, worth, is_taken) in [(4.0, 1.0, true), (4.0, 0.01, false), (12.0, 1.0, false)] {
        for mut scene in straights() {
            scene.prizes.push(Prize::new([300.0, y], 1.0, worth));
            scene.add(Style::steady(), [10.0, 0.0], 50.0);
            scene.run(8.0);
            let offset = scene.cars[0].at_x(300.0).at.y;
            assert!(
                if is_taken { (offset - y).abs() < 1.0 } else { offset.abs() < 0.01 },
                "{offset} for {worth} s at {y}"
            );
        }
    }
}
