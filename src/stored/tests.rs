//! What becomes of working state whose layout has changed.

use std::vec::Vec;
use std::{format, vec};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::root::VERSION;
use super::{Reader, Root, Writer};
use crate::*;

fn pieces(is_for_hash: bool, write: impl FnOnce(&mut Writer<'_>)) -> Vec<Vec<u8>> {
    let mut pieces = Vec::new();
    write(&mut Writer { sink: &mut |piece| pieces.push(piece.to_vec()), is_for_hash });
    pieces
}

fn read<T>(pieces: &[Vec<u8>], read: impl FnOnce(&mut Reader<'_>) -> T) -> T {
    let mut bytes = pieces.iter().flatten().copied();
    let value = read(&mut Reader { source: &mut || bytes.next(), track: None, version: VERSION });
    assert_eq!(bytes.next(), None);
    value
}

#[test]
fn working_state_is_dropped_once_a_field_is_added_removed_renamed_or_retyped() {
    fn opens_as<T: Serialize + DeserializeOwned>() -> bool {
        let stored = pieces(false, |writer| writer.put_working(&Lane { offset: 1.0, side: 2 }));
        read(&stored, |reader| reader.take_working::<T>()).unwrap().is_some()
    }
    macro_rules! layouts {
        ($($name:ident $fields:tt)*) => { $(#[derive(Serialize, Deserialize)] struct $name $fields)* };
    }
    layouts! {
        Lane { offset: f32, side: u8 }
        Same { offset: f32, side: u8 }
        Added { offset: f32, side: u8, more: u8 }
        Removed { offset: f32 }
        Renamed { slope: f32, side: u8 }
        Retyped { offset: f32, side: u16 }
        Reordered { side: u8, offset: f32 }
    }
    assert!(opens_as::<Lane>() && opens_as::<Same>());
    let changed = [
        opens_as::<Added>,
        opens_as::<Removed>,
        opens_as::<Renamed>,
        opens_as::<Retyped>,
        opens_as::<Reordered>,
    ];
    assert_eq!(changed.map(|opens| opens()), [false; 5]);
}

/// As a release with other layouts would load it.
fn without_working_state<R: Root>(root: &R) -> R {
    // A save has the pieces of a hash, and a fingerprint and a size before each working state.
    let (mut saved, hashed) =
        (pieces(false, |writer| root.write(writer)), pieces(true, |writer| root.write(writer)));
    let mut at = 0;
    for piece in hashed {
        if saved[at] != piece {
            saved[at][0] ^= 1;
            at += 2;
        }
        at += 1;
    }
    let mut loaded = R::blank();
    read(&saved, |reader| R::read(Some(&mut loaded), reader)).unwrap();
    loaded
}

fn facts(sim: &Sim<4>) -> Vec<std::string::String> {
    let (race, field) = (sim.race(), sim.field());
    let of_racer = |id| {
        let driver = sim.driver(id).map(|it| (it.handling(), it.style(), it.experience(), it.order()));
        let by_referee = (race.standing(id), race.timing(id), race.estimate(id));
        format!(
            "{:?}",
            (by_referee, driver, field.command(id), field.decision(id), field.tow(id), sim.motion(id))
        )
    };
    race.order().map(of_racer).collect()
}

#[test]
fn a_sim_that_loses_its_working_state_every_few_seconds_looks_the_same_and_races_on() {
    let corners = [[0.0, 0.0], [150.0, 0.0], [150.0, 100.0], [-150.0, 100.0], [-150.0, 0.0]];
    let road = corners.map(|at| RoadPoint::new(at, 9.0, 9.0));
    let pickups = [Pickup::new([60.0, 0.0], 9.0).freeze(1.0)];
    let layout = Layout::circuit().road(&road).pickups(&pickups).sectors(&[2]);
    let (track, car) = (layout.build(vec![0; layout.words()]).unwrap(), Vehicle::new(VehicleKind::Sport));
    let waypoints = corners.map(Waypoint::new);
    let lines = [LinePlan::centre(), LinePlan::waypoints(&waypoints)].map(|plan| {
        plan.build(&track, &car.handling(), vec![0; plan.words(&track, &car.handling())]).unwrap()
    });
    let mut sim = Sim::<4>::new(&track, Rules::laps(2).countdown(1.0).time_limit(200.0)).unwrap();
    sim.set_slipstream(Some(Slipstream::new())).unwrap();
    for seed in 0..4 {
        let driver = Driver::new(car.handling(), Style::varied(seed).learning(true), seed).unwrap();
        let line = seed as usize % 2;
        sim.enter(&track, Entrant::new(car, driver).lines(line..line + 1)).unwrap();
    }
    while !sim.race().is_over() {
        if sim.race().ticks() % 173 == 30 {
            let resumed = without_working_state(&sim);
            assert!(resumed != sim);
            assert_eq!(facts(&resumed), facts(&sim));
            sim = resumed;
        }
        sim.step(&track, &lines, |event| assert_ne!(event.kind.name(), "respawn")).unwrap();
    }
    assert!(sim.race().racers().all(|id| sim.race().status(id) == Some(Status::Finished)));
}
