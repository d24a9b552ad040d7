//! Race control and a series, which were first stored in version 3.

use chicane::*;

use crate::{opened, write};

const RACERS: [RacerId; 2] = [RacerId::new(0), RacerId::new(1)];

/// A second into a race, with a yellow flag out and a penalty to serve.
fn moment() -> (Race<2>, RaceControl<2>) {
    let gates = [0.0, 100.0].map(|x| Gate::new([x, -5.0], [x, 5.0]));
    let lane = [[10.0, 0.0], [30.0, 20.0], [70.0, 20.0], [90.0, 0.0]].map(|at| RoadPoint::new(at, 2.0, 2.0));
    let branches = [Branch::new(0, 1, &[]).road(&lane).pit_lane()];
    let track = Layout::open_course().gates(&gates).branches(&branches).build([0; 2048]).unwrap();
    let mut race = Race::new(&track, Rules::laps(1).tick_rate(1)).unwrap();
    let mut control = RaceControl::new(&track, &race, ControlRules::new().stops(1).pit_limit(9.0)).unwrap();
    [-1.0, -6.0].into_iter().for_each(|x| _ = race.enter(&track, [x, 0.0]).unwrap());
    control.set_class(RACERS[1], 4).unwrap();
    control.set_strategy(RACERS[1], Some(PitStrategy::new(20.0).range(9))).unwrap();
    control.show_yellow_flag(&track, YellowFlag::new(0.0, 50.0, 12.0)).unwrap();
    race.step(&track, &[[6.0, 0.0], [2.0, 0.0]], |_| {}).unwrap();
    control.watch(&mut race, &track, |_| {}).unwrap();
    control.stop_and_go(RACERS[1], 5.0, 2).unwrap();
    (race, control)
}

#[test]
fn race_control_and_a_series_open() {
    let standing = opened::<RaceControl<2>>("control-v3").standing(&moment().0, RACERS[1]).unwrap();
    assert_eq!(
        (standing.class_id, standing.stops_left, standing.to_serve, standing.speed_limit),
        (4, 1, 1, Some(12.0))
    );
    let table: Vec<_> = opened::<Series<2>>("series-v3").standings().map(|row| row.points).collect();
    assert_eq!(table, [10, 6]);
}

#[test]
#[ignore = "writes the latest version's fixtures"]
fn write_fixtures() {
    let mut series = Series::<2>::new(&[10, 6], 1).unwrap();
    [&RACERS[..], &RACERS[..1]].into_iter().for_each(|order| series.add_round(order).unwrap());
    write("series-v3", &series);
    write("control-v3", &moment().1);
}
