//! A pack on each of the page's tracks, with a car parked on the line where they brake.

use chicane::{Controls, Driver, Entrant, EventKind, Line, Pose, Rules, Sim, Style, Vehicle, VehicleKind};
use chicane_files::{ReadOptions, TrackFile};

/// A braking zone sheds at least this much speed, m/s.
const SHED: f32 = 4.0;
/// The grid takes up this much of the road each side of the start line, m.
const GRID: f32 = 60.0;

#[test]
fn nobody_hits_a_car_that_is_parked_in_a_braking_zone() {
    for name in ["heron", "kestrel", "plover", "wren"] {
        let path = format!("{}/../../tracks/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let track = TrackFile::read(path, &ReadOptions::default()).unwrap().track;
        let car = Vehicle::new(VehicleKind::Sport);
        let entrant =
            |seed| Entrant::new(car, Driver::new(car.handling(), Style::varied(seed), seed).unwrap());
        let lines: Vec<_> = Line::for_track(&track, &car.handling(), |words| vec![0; words]).unwrap();
        let points: Vec<_> = lines[0].points().collect();
        let zones = points
            .chunk_by(|a, b| b.speed < a.speed)
            .filter(|zone| zone[0].speed - zone[zone.len() - 1].speed > SHED);
        let places = zones.map(|zone| zone[zone.len() / 2]);
        let places: Vec<_> =
            places.filter(|it| (GRID..track.length() - GRID).contains(&it.road_distance)).collect();
        assert!(!places.is_empty());

        for place in places {
            let mut sim = Box::new(Sim::<8>::new(&track, Rules::laps(1)).unwrap());
            let pack: Vec<_> = (0..7).map(|seed| sim.enter(&track, entrant(seed)).unwrap()).collect();
            let parked = sim.enter(&track, entrant(7).pose(Pose::new(place.at, place.direction))).unwrap();
            sim.control(parked, Controls::default().brake(1.0)).unwrap();
            while pack.iter().any(|&racer| sim.race().status(racer).unwrap().is_running()) {
                assert!(
                    sim.race().ticks() < 60 * 150,
                    "{name}: the pack is stuck at {}",
                    place.road_distance
                );
                let watch = |event: chicane::Event| {
                    let is_hit =
                        matches!(event.kind, EventKind::Contact { other, .. } if other == Some(parked));
                    assert!(!is_hit, "{name}: it is hit at {}", place.road_distance);
                };
                sim.step(&track, &lines, watch).unwrap();
            }
        }
    }
}
