//! Branches: those that a driver picks by their time, and those that it is sent down.

use chicane::{
    Branch, DriverError, Gate, Handling, Layout, LinePlan, Mode, Order, RoadPoint, Style, Surface,
};

use crate::courses::{self, HALF_WIDTH};
use crate::scene::{Frame, Scene};

const LANE: f32 = -20.0;

/// The circuit, with a lane beside its first straight. The second line takes that.
fn with_lane(is_pit_lane: bool, surfaces: &[Surface]) -> Scene {
    let road = courses::circuit_road();
    let across = |index: usize| {
        let at = glam::Vec2::from(road[index].at);
        let left = (glam::Vec2::from(road[index + 1].at) - at).normalize().perp() * HALF_WIDTH;
        Gate::new(at + left, at - left)
    };
    let gates = [0, 5, 70, 100, 160, 220, 280].map(across);
    let lane: Vec<RoadPoint> = (0..=65_u8)
        .map(|step| {
            let share = (f32::from(step.min(65 - step)) / 22.0).min(1.0);
            RoadPoint::new(
                [20.0 + 4.0 * f32::from(step), LANE * share * share * (3.0 - 2.0 * share)],
                4.0,
                4.0,
            )
        })
        .collect();
    let own_gates = [Gate::new([150.0, LANE + 4.0], [150.0, LANE - 4.0])];
    let branch = Branch::new(1, 2, &own_gates).road(&lane);
    let branches = [if is_pit_lane { branch.pit_lane() } else { branch }];
    let track =
        courses::build(Layout::circuit().road(&road).gates(&gates).branches(&branches).surfaces(surfaces));
    let lines =
        [LinePlan::centre(), LinePlan::branch(0)].map(|plan| courses::line(plan, &track, &Handling::sport()));
    Scene::new(track, lines.into())
}

fn is_in_lane(frame: &Frame) -> bool {
    (110.0..190.0).contains(&frame.at.x) && (frame.at.y - LANE).abs() < 4.0
}

/// The share of twelve drivers that choose the lane on their first lap.
fn share_in_lane(is_pit_lane: bool, surfaces: &[Surface]) -> f32 {
    let takes_it = |&seed: &u64| {
        let mut scene = with_lane(is_pit_lane, surfaces);
        scene.seed = seed;
        scene.add(Style::steady().line_choice(true), [-4.0, 0.0], 0.0);
        scene.run(25.0);
        scene.cars[0].frames.iter().any(is_in_lane)
    };
    (0..12).filter(takes_it).count() as f32 / 12.0
}

#[test]
fn a_branch_is_judged_by_its_true_time() {
    let mud_on_main_road = Surface::new(60.0, 240.0, 1.0).speed(0.2);
    assert_eq!(share_in_lane(false, &[mud_on_main_road]), 1.0);
    assert_eq!(share_in_lane(false, &[Surface::of_branch(0, 1.0).speed(0.2)]), 0.0);
    assert_eq!(share_in_lane(true, &[mud_on_main_road]), 0.0, "a pit lane is for orders alone");
}

#[test]
fn a_driver_makes_a_pit_stop_as_ordered_and_races_on() {
    let mut scene = with_lane(true, &[]);
    scene.add(Style::steady(), [-4.0, 0.0], 0.0);
    scene.run(15.0);
    let order = Order::branch(0).speed_limit(15.0).stop([160.0, LANE - 1.5], 3.0);
    scene.cars[0].driver.send(&scene.lines, order).unwrap();
    scene.run(130.0);

    let car = &scene.cars[0];
    let stopped: Vec<&Frame> =
        car.frames.iter().filter(|frame| frame.decision.mode == Mode::Stopped).collect();
    assert!((stopped.len() as f32 * scene.time_step - 3.0).abs() < 0.5, "{} ticks", stopped.len());
    let rest = stopped.last().unwrap();
    assert!(rest.at.distance([160.0, LANE - 1.5].into()) < 1.0 && rest.speed < 0.1, "{rest:?}");
    assert!(car.most(|frame| if frame.decision.mode == Mode::Pitting { frame.speed } else { 0.0 }) < 15.5);
    let visits = car.frames.windows(2).filter(|pair| !is_in_lane(&pair[0]) && is_in_lane(&pair[1])).count();
    assert_eq!((visits, car.driver.order()), (1, None));
}

#[test]
fn an_order_that_cannot_be_carried_out_is_refused() {
    let mut scene = with_lane(true, &[]);
    let mut driver = scene.add(Style::steady(), [0.0, 0.0], 0.0).driver.clone();
    let error = driver.send(&scene.lines[..1], Order::branch(0)).unwrap_err();
    assert!(matches!(error, DriverError::NoLineThrough { branch: 0, .. }));
    let error = driver.send(&scene.lines, Order::branch(0).speed_limit(f32::NAN)).unwrap_err();
    assert!(error.to_string().contains("speed_limit") && driver.order().is_none());
}

#[test]
fn a_driver_with_every_setting_and_an_order_fits_the_stated_buffer() {
    let mut scene = with_lane(true, &[]);
    let curve = chicane::Curve::new([1.0, 1.5, 2.0, 2.5, 3.0, 3.5]);
    let handling = Handling::sport().turn_rate(2.0).traction(1.0).brake_traction(1.0).drift(0.1).lag(0.2);
    let handling = handling.steer_exponent(1.2).stray(0.2).gravity(9.8).grip_curve(curve).lag_curve(curve);
    scene.handling = handling
        .acceleration_curve(curve)
        .braking_curve(curve)
        .rolling_curve(curve)
        .turning_curve(curve)
        .drift_curve(curve);
    let style = Style::rookie().target_lap(60.0).hold_back(0.5).start_waypoint(999).arrival_radius(3.0);
    scene.add(style.learning(true).weapon(chicane::Weapon::new(50.0, 50.0)), [-4.0, 0.0], 0.0);
    scene.cars[0]
        .driver
        .send(&scene.lines, Order::branch(0).speed_limit(15.0).stop([160.0, LANE], 3.0))
        .unwrap();
    scene.run(5.0);

    let (driver, mut buffer) = (&scene.cars[0].driver, [0; chicane::Driver::MAX_SAVED_SIZE]);
    let mut loaded = chicane::Driver::new(Handling::sport(), Style::steady(), 0).unwrap();
    loaded.load(driver.save(&mut buffer).unwrap()).unwrap();
    assert_eq!(&loaded, driver);
}
