//! A driver laps a circuit in rapier's car, through chicane's public API alone.

use std::error::Error;
use std::f32::consts::TAU;

use chicane::{Driver, Layout, OptimiserPlan, Pose, Race, RoadPoint, Rules, Shakedown, Situation, Style};
use chicane_rapier::{Car, LENGTH, TIME_STEP, WIDTH};

const CIRCUIT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/circuits/tracks/Hockenheim.csv");

#[test]
fn on_a_real_circuit() -> Result<(), Box<dyn Error>> {
    let Ok(csv) = std::fs::read_to_string(CIRCUIT) else {
        println!("../shared is absent, so only the generated circuit is driven");
        return Ok(());
    };
    let cells = csv
        .lines()
        .skip(1)
        .flat_map(|row| row.split(','))
        .map(str::parse)
        .collect::<Result<Vec<f32>, _>>()?;
    let road = cells.as_chunks().0.iter().map(|&[x, y, right, left]| RoadPoint::new([x, y], left, right));
    three_laps_on_the_road_within_a_tenth_of_the_limit("Hockenheim", &road.collect::<Vec<_>>())
}

#[test]
fn on_a_generated_circuit() -> Result<(), Box<dyn Error>> {
    let road = (0..600_u16).map(|step| f32::from(step) * TAU / 600.0).map(|angle| {
        let reach = 400.0 + 110.0 * (2.0 * angle).cos() + 60.0 * (5.0 * angle).sin();
        RoadPoint::new([reach * angle.cos(), reach * angle.sin()], 6.0, 6.0)
    });
    three_laps_on_the_road_within_a_tenth_of_the_limit("a generated circuit", &road.collect::<Vec<_>>())
}

fn three_laps_on_the_road_within_a_tenth_of_the_limit(
    name: &str,
    road: &[RoadPoint],
) -> Result<(), Box<dyn Error>> {
    let layout = Layout::circuit().road(road);
    let track = layout.build(vec![0; layout.words()])?;

    // Measure the car.
    let mut car = Car::new(Pose::new([-4000.0, 0.0], [1.0, 0.0]));
    let mut shakedown = Shakedown::new(LENGTH, WIDTH);
    while let Some(controls) = shakedown.drive(car.motion(), TIME_STEP) {
        car.step(controls);
    }
    let handling = shakedown.handling()?;

    // Connect it.
    let lines = [OptimiserPlan::new().build(&track, &handling, |words| vec![0; words])?];
    let mut driver = Driver::new(handling, Style::steady(), 1)?;
    let mut car = Car::new(track.grid_slot(0, LENGTH).ok_or("there is no grid")?);
    let mut race = Race::<1>::new(&track, Rules::laps(3).time_limit(1000.0))?;
    let racer = race.enter(&track, car.motion().position)?;

    while !race.is_over() {
        car.step(driver.drive(&track, &lines, &Situation::new(car.motion(), TIME_STEP)).controls);
        race.step(&track, &[car.motion().position], |_| {})?;
        assert!(race.spot(&track, racer).is_some_and(|spot| spot.is_on_road()), "off at {}", race.time());
    }

    // The limit is a point mass on its own best line, with all of the measured grip, for braking too.
    let grip = shakedown.peak_grip()?;
    let limit = OptimiserPlan::new()
        .build(&track, &handling.grip(grip).braking(grip), |words| vec![0; words])?
        .lap_time();
    let lap = race.timing(racer).and_then(|timing| timing.last_lap).ok_or("no lap was completed")?.seconds();
    println!("On {name}: grip {grip:.1} m/s², lap {lap:.1} s, limit {limit:.1} s, ratio {:.3}", lap / limit);
    assert_eq!(race.standing(racer).map(|standing| standing.laps), Some(3));
    assert!(lap <= 1.1 * limit);
    Ok(())
}
