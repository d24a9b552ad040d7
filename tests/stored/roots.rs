//! Races, drivers, fields, sims and experiences. Each version's fixtures hold the same moment, carried over from the
//! version before, so they do not depend on how today's drivers drive.

use chicane::*;

use crate::{opened, packed, write};

fn race_facts<const N: usize>(race: &Race<N>) -> String {
    let racers = race.order().map(|id| (id, race.standing(id), race.timing(id), race.estimate(id)));
    format!("{:?}", (race.rules(), race.time(), race.ticks(), racers.collect::<Vec<_>>()))
}

fn driver_facts(driver: &Driver) -> String {
    format!("{:?}", (driver.handling(), driver.style(), driver.experience(), driver.order()))
}

fn field_facts<const N: usize>(field: &Field<N>) -> String {
    let members = field.race().racers().map(|id| {
        let flags = (field.is_off_road(id), field.is_parked(id));
        (field.command(id), field.decision(id), field.tow(id), flags, field.driver(id).map(driver_facts))
    });
    format!("{} {:?}", race_facts(field.race()), members.collect::<Vec<_>>())
}

fn sim_facts<const N: usize>(sim: &Sim<N>) -> String {
    let racers = sim.race().racers().map(|id| (sim.vehicle(id), sim.motion(id), sim.is_stunned(id)));
    format!(
        "{} {:?}",
        field_facts(sim.field()),
        (racers.collect::<Vec<_>>(), sim.shots().collect::<Vec<_>>())
    )
}

#[test]
fn every_version_opens_with_all_that_a_user_can_see() {
    for version in ["v2", "v3"] {
        let name = |kind: &str| format!("{kind}-{version}");
        assert_eq!(race_facts::<4>(&opened(&name("race"))), race_facts::<4>(&opened("race-v1")));
        assert_eq!(driver_facts(&opened(&name("driver"))), driver_facts(&opened("driver-v1")));
        assert_eq!(sim_facts::<4>(&opened(&name("sim"))), sim_facts::<4>(&opened("sim-v1")));
        assert_eq!(
            field_facts::<4>(&opened(&name("field"))),
            field_facts(opened::<Sim<4>>("sim-v1").field())
        );
    }
    assert_eq!(opened::<Experience>("experience-v3"), opened("experience-v1"));
}

/// A released fixture is never written again: a new version gets new files.
#[test]
#[ignore = "writes the latest version's fixtures"]
fn write_fixtures() {
    write("race-v3", &opened::<Race<4>>("race-v2"));
    write("driver-v3", &opened::<Driver>("driver-v2"));
    write("field-v3", &opened::<Field<4>>("field-v2"));
    write("sim-v3", &opened::<Sim<4>>("sim-v2"));
    write("experience-v3", &opened::<Experience>("experience-v1"));
}

#[test]
fn what_a_later_release_stored_is_told_from_damage() {
    let mut driver: Driver = opened("driver-v3");
    let mut bytes = packed(&driver);
    let version = crate::damage::state_range(&bytes).start;
    bytes[version] += 1;
    assert_eq!(driver.load(&bytes), Err(StoredError::Corrupt));
    crate::damage::reseal("driver", &mut bytes);
    assert_eq!(driver.load(&bytes), Err(StoredError::UnknownVersion));
}

#[test]
fn equal_sims_hash_alike_whatever_the_sign_of_a_zero() {
    let gates = [0.0, 100.0].map(|x| Gate::new([x, -8.0], [x, 8.0]));
    let track = Layout::open_course().gates(&gates).build([0; 512]).unwrap();
    let [plus, minus] = [0.0, -0.0].map(|zero| {
        let driver = Driver::new(Handling::sport().drag(zero), Style::steady().jitter(zero), 1).unwrap();
        let entrant =
            Entrant::new(Vehicle::new(VehicleKind::Sport), driver).pose(Pose::new([-5.0, zero], [1.0, 0.0]));
        let mut sim = Sim::<1>::new(&track, Rules::laps(1)).unwrap();
        sim.enter(&track, entrant).unwrap();
        sim
    });
    assert_ne!(packed(&plus), packed(&minus));
    assert_eq!((plus.hash(), &plus), (minus.hash(), &minus));
}
