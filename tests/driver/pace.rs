//! How hard a driver tries, and what the host does to its vehicle.

use chicane::{Controls, Difficulty, Gap, Ground, Mode, Situation, Standing, Status, Style};

use crate::courses;
use crate::scene::{Car, Scene, assert_near};

/// The speed at which a driver settles on a straight, as a share of the top speed.
fn cruise(style: Style, set_up: impl FnOnce(&mut Car)) -> f32 {
    let mut scene = Scene::on_straight();
    set_up(scene.add(style, [10.0, 0.0], 60.0));
    scene.run(10.0);
    scene.cars[0].now().speed / 70.0
}

#[test]
fn pace_and_a_target_lap_set_the_lap_time() {
    let ideal = Scene::on_circuit().lines[0].lap_time() as f32;
    assert_near(Scene::on_circuit().laps(Style::steady().pace(0.8), 1)[0], ideal / 0.8, 0.01);
    for lap in [1.1 * ideal, 1.6 * ideal] {
        assert_near(Scene::on_circuit().laps(Style::steady().target_lap(lap), 1)[0], lap, 0.003);
    }
}

#[test]
fn a_target_lap_beyond_the_vehicle_gives_its_best_and_no_crash() {
    let mut scene = Scene::on_circuit();
    assert_near(scene.laps(Style::steady().target_lap(5.0), 1)[0], scene.lines[0].lap_time() as f32, 0.02);
    assert!(scene.cars[0].clearance() > 0.3);
}

#[test]
fn the_limiter_is_in_proportion_to_place() {
    let placed = |difficulty, place, field| {
        cruise(Style::steady().difficulty(difficulty), |car| {
            (car.standing.place, car.standing.field) = (place, field)
        })
    };
    for (difficulty, strongest) in
        [(Difficulty::Easy, 0.16), (Difficulty::Medium, 0.08), (Difficulty::Hard, 0.0)]
    {
        assert_near(placed(difficulty, 1, 1), 1.0 - strongest, 0.001);
        assert_near(placed(difficulty, 1, 8), 1.0 - strongest, 0.001);
        assert_near(placed(difficulty, 5, 8), 1.0 - strongest / 2.0, 0.001);
    }
}

#[test]
fn catch_up_is_bounded_and_keeps_the_order_of_skill() {
    let gaps: [fn(Situation<'_>) -> Situation<'_>; 5] = [
        |situation| situation.catch_up_gap(1e6),
        |situation| situation.catch_up_gap(2.0),
        |situation| situation,
        |situation| situation.catch_up_gap(-2.0),
        |situation| situation.catch_up_gap(-1e6),
    ];
    let speeds = |skill: f32, strength: f32| {
        gaps.map(|gap| cruise(Style::steady().skill(skill).catch_up(strength), |car| car.conditions = gap))
    };
    let (weak, strong) = (speeds(0.0, 1.0), speeds(0.6, 1.0));
    assert!(weak.is_sorted_by(|a, b| a + 0.01 < *b), "{weak:?}");
    assert!(weak.iter().zip(strong).all(|(&weak, strong)| 0.75 < weak && weak < strong && strong < 1.0));
    assert_eq!(speeds(0.0, 0.0), [weak[2]; 5]);
}

#[test]
fn a_change_of_pace_is_smooth() {
    let mut scene = Scene::on_straight();
    scene.add(Style::steady().catch_up(1.0), [10.0, 0.0], 70.0);
    scene.run(1.0);
    scene.cars[0].conditions = |situation| situation.catch_up_gap(100.0);
    scene.run(4.0);
    let frames = &scene.cars[0].frames;
    assert!(scene.cars[0].now().speed < 61.0);
    let hardest =
        frames.windows(2).map(|pair| (pair[0].speed - pair[1].speed) / scene.time_step).fold(0.0, f32::max);
    assert!(hardest < 0.5 * scene.handling.braking, "{hardest}");
}

#[test]
fn strategy_pushes_in_a_fight_and_eases_with_nothing_at_stake() {
    let speed = |strategy: bool, gap: f64, laps_left: u32| {
        let mut standing = Standing::new();
        (standing.place, standing.field, standing.laps_left) = (2, 2, Some(laps_left));
        standing.gap_ahead = Some(Gap::new(60.0 * gap, gap));
        cruise(Style::steady().skill(0.5).strategy(strategy), |car| car.standing = standing)
    };
    let plain = speed(false, 0.5, 2);
    assert!(speed(true, 0.5, 2) > plain + 0.01);
    assert!(speed(true, 8.0, 2) < plain - 0.01);
    assert_eq!(speed(true, 8.0, 30), plain, "over thirty laps that gap can be closed");
}

#[test]
fn presets_come_in_order_and_keep_to_the_road() {
    let laps = [Style::steady(), Style::veteran(), Style::daredevil(), Style::rookie()].map(|style| {
        let mut scene = Scene::on_circuit();
        let total: f32 = scene.laps(style, 3).iter().sum();
        assert!(scene.cars[0].clearance() > 0.0, "{style:?}");
        total
    });
    assert!(laps.is_sorted(), "{laps:?}");
}

#[test]
fn an_inconsistent_driver_makes_seeded_mistakes() {
    let laps = |seed: u64| Scene { seed, ..Scene::on_circuit() }.laps(Style::steady().consistency(0.0), 3);
    let steady = Scene::on_circuit().laps(Style::steady(), 1)[0];
    assert!(laps(1).iter().sum::<f32>() > 3.0 * steady + 0.5);
    assert_eq!(laps(1), laps(1));
    assert_ne!(laps(1), laps(2));
}

#[test]
fn it_waits_for_the_signal_and_then_for_its_reaction_time() {
    let mut scene = Scene::on_straight();
    scene.add(Style::steady().reaction_time(0.5), [10.0, 0.0], 0.0).standing.status = Status::Waiting;
    scene.run(30.0);
    assert!(
        scene.cars[0]
            .frames
            .iter()
            .all(|frame| frame.decision.mode == Mode::Waiting && !frame.decision.wants_respawn)
    );
    scene.cars[0].standing.status = Status::Racing;
    scene.run(2.0);
    let away = scene.cars[0].frames.iter().find(|frame| frame.speed > 0.0).unwrap();
    assert_near(away.time - 30.0, 0.5, 0.08);
}

#[test]
fn it_slows_on_oil_that_it_is_told_of() {
    let clearance = |conditions| {
        let mut scene = Scene::on_centre_line(courses::corner(1.0));
        let car = scene.add(Style::steady(), [200.0, 0.0], 30.0);
        (car.ground, car.conditions) = (Ground::new(0.5, 1.0).unwrap(), conditions);
        scene.run(20.0);
        scene.cars[0].clearance()
    };
    assert!(clearance(|situation| situation) < 0.0);
    assert!(clearance(|situation| situation.grip_factor(0.5)) > 4.0);
}

#[test]
fn it_makes_use_of_a_boost() {
    let boosted = |conditions| {
        cruise(Style::steady(), |car| {
            (car.ground, car.conditions) = (Ground::new(1.0, 1.3).unwrap(), conditions)
        })
    };
    assert_near(boosted(|situation| situation), 1.0, 0.01);
    assert_near(boosted(|situation| situation.speed_factor(1.3)), 1.3, 0.01);
}

#[test]
fn a_long_stun_is_not_being_stuck() {
    let mut scene = Scene::on_straight();
    let car = scene.add(Style::steady(), [10.0, 0.0], 5.0);
    car.conditions = |situation| situation.in_control(false);
    car.controls = |_| Controls::default().brake(1.0);
    scene.run(20.0);
    assert_eq!(scene.cars[0].now().decision.mode, Mode::Helpless);
    scene.cars[0].conditions = |situation| situation;
    scene.cars[0].controls = |decision| decision.controls;
    scene.run(3.0);
    assert!(!scene.cars[0].was(Mode::Reversing) && scene.cars[0].now().speed > 15.0);
}

#[test]
fn it_carries_on_from_wherever_it_is_put() {
    for (distance, speed) in [(700.0, 30.0), (400.0, 0.0), (1150.0, 20.0)] {
        let mut scene = Scene::on_circuit();
        scene.add(Style::steady(), [10.0, 0.0], 0.0);
        scene.run(3.0);
        let section = scene.track.section(distance);
        scene.cars[0].put(&scene.track, section.at, section.direction, speed);
        scene.run(20.0);
        assert!(scene.cars[0].clearance() > 0.0 && !scene.cars[0].was(Mode::Rejoining), "from {distance}");
    }
}

#[test]
fn a_finisher_slows_and_moves_aside() {
    let mut scene = Scene::on_circuit();
    scene.add(Style::steady(), [10.0, 0.0], 40.0).standing.status = Status::Finished;
    scene.run(20.0);
    let car = &scene.cars[0];
    assert!(car.at_x(240.0).spot.offset() < -4.0 && car.most(|frame| frame.speed) < 50.0);
    assert!(car.now().decision.mode == Mode::Finished && car.now().speed > 5.0 && car.clearance() > 0.0);
}

#[test]
fn finishers_of_an_open_course_park_beyond_its_end() {
    let mut scene = Scene::on_straight();
    scene.add(Style::steady(), [2900.0, 0.0], 40.0);
    scene.run_with(60.0, |scene| {
        if scene.cars[0].now().at.x > 2990.0 {
            scene.cars[0].standing.status = Status::Finished;
        }
    });
    assert!(
        scene.cars[0].now().speed == 0.0
            && scene.cars[0].now().at.x > 3010.0
            && !scene.cars[0].was(Mode::Reversing)
    );
}
