//! What users keep: every stored version opens, and today's is not changed by accident.

use chicane::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Settings as a game keeps them, between fields of its own.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Profile {
    level: u8,
    handling: [Handling; 2],
    style: Style,
    rules: [Rules; 2],
    volume: f32,
}

fn profile() -> Profile {
    Profile {
        level: 2,
        handling: [Handling::kart().drag(0.002), Handling::sport().lag(0.5).turn_rate(1.5)],
        style: Style::rookie().weapon(Weapon::new(60.0, 80.0)).target_lap(31.5).start_waypoint(300),
        rules: [Rules::laps(7).max_skip(1).tick_rate(50), Rules::timed(90.0).record(12.25)],
        volume: 0.75,
    }
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn packed(value: &impl Serialize) -> Vec<u8> {
    postcard::to_slice(value, &mut vec![0; 1 << 16]).unwrap().to_vec()
}

/// The value that both fixtures of a name hold.
fn opened<T: DeserializeOwned + PartialEq + std::fmt::Debug>(name: &str) -> T {
    let value = postcard::from_bytes(&fixture(&format!("{name}.bin"))).unwrap();
    assert_eq!(value, serde_json::from_slice::<T>(&fixture(&format!("{name}.json"))).unwrap(), "{name}");
    value
}

#[test]
fn settings_open_from_every_version() {
    assert_eq!(opened::<Profile>("settings-v1"), profile());
    assert_eq!(opened::<Profile>("settings-v2"), profile());
}

#[test]
fn settings_that_lack_a_field_of_version_1_are_refused_by_its_name() {
    let json = serde_json::to_string(&Handling::kart()).unwrap().replace("\"width\"", "\"breadth\"");
    assert!(serde_json::from_str::<Handling>(&json).unwrap_err().to_string().contains("`width`"));
}

#[test]
fn settings_out_of_range_are_not_taken_for_a_later_version() {
    // Version 1's fields, as it wrote them.
    for length in [-1.0, 0.0, f32::MIN, f32::INFINITY] {
        let bytes = packed(&([length, 2.0, 3.0, 4.0, 5.0, 6.0, 0.0, 8.0, 0.0, 0.0], None::<f32>));
        let handling: Handling = postcard::from_bytes(&bytes).unwrap();
        assert_eq!((handling.length, handling.width, handling.turn_radius), (length, 2.0, 8.0));
    }
}

/// If this fails, a stored form has changed: see "Adding a stored version" in `docs/architecture.md`.
#[test]
fn the_latest_version_is_written_as_its_fixtures_are() {
    fn check<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(name: &str) {
        assert_eq!(packed(&opened::<T>(name)), fixture(&format!("{name}.bin")), "{name}");
    }
    check::<Profile>("settings-v2");
    check::<Race<4>>("race-v2");
    check::<Driver>("driver-v2");
    check::<Sim<4>>("sim-v2");
    check::<Field<4>>("field-v1");
    check::<Experience>("experience-v1");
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

/// A released fixture is never written again: a new format gets a new file.
#[test]
#[ignore = "writes the fixtures"]
fn write_the_latest_fixtures() {
    fn write(name: &str, value: &impl Serialize) {
        let stem = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(format!("{stem}.bin"), packed(value)).unwrap();
        std::fs::write(format!("{stem}.json"), serde_json::to_string(value).unwrap() + "\n").unwrap();
    }
    write("settings-v2", &profile());
    write("race-v2", &opened::<Race<4>>("race-v1"));
    write("driver-v2", &opened::<Driver>("driver-v1"));
    write("sim-v2", &opened::<Sim<4>>("sim-v1"));
    write("field-v1", opened::<Sim<4>>("sim-v1").field());
}
