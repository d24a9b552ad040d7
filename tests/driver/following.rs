//! A lone driver on a racing line: at the limit, in any vehicle, and learning.

use chicane::{
    Ground, Handling, Layout, LinePlan, OptimiserPlan, RoadPoint, Style, Surface, Vehicle, VehicleKind,
};

use crate::courses::{self, build, racing_line};
use crate::scene::{Frame, Scene, assert_near, beyond_edge};

fn ideal_lap(scene: &Scene) -> f32 {
    scene.lines[0].lap_time() as f32
}

#[test]
fn it_laps_evenly_at_the_limit_of_its_line_at_any_tick_rate() {
    for rate in [20.0, 60.0, 240.0] {
        let mut scene = Scene::on_circuit();
        scene.time_step = 1.0 / rate;
        let laps = scene.laps(Style::steady(), 2);
        assert_near(laps[0], ideal_lap(&scene), 0.02);
        assert_near(laps[1], laps[0], 0.002);
        assert!(scene.cars[0].clearance() > 0.4, "{} at {rate} Hz", scene.cars[0].clearance());
    }
}

#[test]
fn units_and_handedness_change_nothing() {
    let in_metres = Scene::on_circuit().laps(Style::steady(), 1)[0];
    for scale in [0.05, 32.0] {
        let mirrored = |point: &RoadPoint| {
            RoadPoint::new(
                [point.at[0] * scale, -point.at[1] * scale],
                point.left * scale,
                point.right * scale,
            )
        };
        let track =
            build(Layout::circuit().road(&courses::circuit_road().iter().map(mirrored).collect::<Vec<_>>()));
        let vehicle = Vehicle::new(VehicleKind::Sport).scaled(scale).unwrap();
        let line = racing_line(&track, &vehicle.handling());
        let mut scene = Scene { handling: vehicle.handling(), vehicle, ..Scene::new(track, vec![line]) };
        assert_near(scene.laps(Style::steady(), 1)[0], in_metres, 0.002);
    }
}

#[test]
fn every_vehicle_keeps_to_the_road_near_its_own_limit() {
    for &kind in VehicleKind::ALL {
        let (track, handling) = (courses::circuit(), kind.handling());
        let line = racing_line(&track, &handling);
        let mut scene = Scene { handling, vehicle: Vehicle::new(kind), ..Scene::new(track, vec![line]) };
        assert_near(scene.laps(Style::steady(), 1)[0], ideal_lap(&scene), 0.05);
        assert!(scene.cars[0].clearance() > 0.0, "{kind:?}: {}", scene.cars[0].clearance());
    }
}

#[test]
fn a_weaker_vehicle_can_share_the_line() {
    let kind = VehicleKind::Fwd;
    let mut scene = Scene { handling: kind.handling(), vehicle: Vehicle::new(kind), ..Scene::on_circuit() };
    scene.laps(Style::steady(), 1);
    assert!(scene.cars[0].clearance() > 0.0);
}

#[test]
fn it_gets_used_to_a_vehicle_that_understeers() {
    let mut scene = Scene::on_circuit();
    scene.handling.turn_radius *= 0.6;
    scene.laps(Style::steady(), 2);
    let frames = &scene.cars[0].frames;
    assert!(frames[frames.len() / 2..].iter().all(|frame| beyond_edge(frame) < -0.3));
}

#[test]
fn it_picks_a_line_for_each_lap_by_its_seed_and_changes_smoothly() {
    let track = courses::circuit();
    let line = |side: f32| {
        OptimiserPlan::new().side(side).build(&track, &Handling::sport(), |words| vec![0; words]).unwrap()
    };
    let lines = vec![line(-0.8), line(0.8), courses::line(LinePlan::centre(), &track, &Handling::sport())];
    let choices = |seed: u64, line_choice: bool| {
        let mut scene = Scene { seed, ..Scene::new(track.clone(), lines.clone()) };
        scene.laps(Style::steady().line_choice(line_choice), 4);
        let car = &scene.cars[0];
        assert!(car.clearance() > 0.0);
        for (index, pair) in car.frames.windows(2).enumerate().skip(600) {
            if pair[0].decision.line != pair[1].decision.line {
                assert!(pair[1].spot.distance() < 0.5 * track.length());
                let sideways =
                    |pair: &[Frame]| pair[0].facing.perp_dot(pair[1].facing) * pair[0].speed * 60.0;
                let before = sideways(&car.frames[index - 1..]);
                assert!(
                    car.frames[index..].windows(2).take(6).all(|pair| (sideways(pair) - before).abs() < 6.0)
                );
            }
        }
        let mut lines: Vec<usize> = car.frames.iter().map(|frame| frame.decision.line).collect();
        lines.dedup();
        lines
    };
    assert_eq!(choices(1, false), [0]);
    assert!(choices(1, true).len() > 1);
    assert_ne!(choices(1, true), choices(2, true));
}

#[test]
fn it_slows_for_a_surface_that_its_line_knows_of() {
    let clearance = |surfaces: &[Surface]| {
        let track = courses::corner(1.0);
        let line = courses::line(LinePlan::centre().surfaces(surfaces), &track, &Handling::sport());
        let mut scene = Scene::new(track, vec![line]);
        scene.add(Style::steady(), [200.0, 0.0], 30.0);
        scene.run_with(25.0, |scene| {
            let is_icy = (480.0..580.0).contains(&scene.cars[0].now().spot.distance());
            scene.cars[0].ground = Ground::new(if is_icy { 0.4 } else { 1.0 }, 1.0).unwrap();
        });
        scene.cars[0].clearance()
    };
    assert!(clearance(&[]) < 0.0);
    assert!(clearance(&[Surface::new(480.0, 580.0, 0.4)]) > 4.0);
}

fn believing(grip: f32) -> Scene {
    Scene { handling: Handling::sport().grip(grip).braking(grip), ..Scene::on_circuit() }
}

#[test]
fn it_learns_its_grip_from_either_side() {
    let best = Scene::on_circuit().laps(Style::steady(), 1)[0];
    for grip in [9.0, 15.0] {
        let mut scene = believing(grip);
        let unlearned = scene.laps(Style::steady().learning(false), 3)[2];
        assert!(if grip < 12.0 { unlearned > 1.05 * best } else { scene.cars[0].clearance() < 0.0 });
        let mut scene = believing(grip);
        let last = scene.laps(Style::steady(), 9)[8];
        assert_near(last, best, 0.03);
        let mut last_lap = scene.cars[0].frames.iter().filter(|frame| frame.time > scene.time - last);
        assert!(last_lap.all(|frame| beyond_edge(frame) < 0.0));
    }
}

#[test]
fn it_learns_on_a_tiny_track_with_square_corners() {
    let lap = |grip: f32| {
        let corners = [[0.0, 0.0], [50.0, 0.0], [50.0, 100.0], [-50.0, 100.0], [-50.0, 0.0]];
        let track = build(Layout::circuit().road(&corners.map(|at| RoadPoint::new(at, 10.0, 10.0))));
        let line = racing_line(&track, &Handling::sport());
        let handling = Handling::sport().grip(grip).braking(grip);
        Scene { handling, ..Scene::new(track, vec![line]) }.laps(Style::steady().learning(true), 9)[8]
    };
    assert_near(lap(9.0), lap(12.0), 0.03);
}

#[test]
fn it_learns_one_slippery_corner_and_another_driver_can_take_that_over() {
    fn grease(scene: &mut Scene) {
        let is_greasy = (280.0..370.0).contains(&scene.cars[0].now().spot.distance());
        scene.cars[0].ground = Ground::new(if is_greasy { 0.7 } else { 1.0 }, 1.0).unwrap();
    }
    let first_lap = |experience| {
        let mut scene = Scene::on_circuit();
        scene.add(Style::steady(), [-4.0, 0.0], 0.0);
        scene.cars[0].driver.set_experience(&scene.track, experience).unwrap();
        scene.run_with(45.0, grease);
        scene.cars[0].clearance()
    };
    let mut scene = Scene::on_circuit();
    scene.add(Style::steady().learning(true), [-4.0, 0.0], 0.0);
    scene.run_with(600.0, grease);
    let experience = scene.cars[0].driver.experience();
    let [greasy, dry] = [300.0, 950.0].map(|distance| experience.grip_at(&scene.track, distance));
    assert!(greasy < 0.8 && dry > 0.92, "{greasy} {dry}");
    assert!(first_lap(Default::default()) < 0.0 && first_lap(experience) > 0.0);
}
