//! Values that users keep inside structs of their own.

use chicane::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{opened, packed, write};

/// Settings as a game keeps them, between fields of its own.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Profile {
    level: u8,
    handling: [Handling; 2],
    style: Style,
    rules: [Rules; 2],
    volume: f32,
}

fn handlings() -> [Handling; 2] {
    [Handling::kart().drag(0.002), Handling::sport().lag(0.5).turn_rate(1.5)]
}

fn rules() -> [Rules; 2] {
    [Rules::laps(7).max_skip(1).tick_rate(50), Rules::timed(90.0).record(12.25)]
}

#[test]
fn settings_open_from_every_version() {
    // What a preset is may change, and a stored style must not change with it.
    let first: Profile = opened("settings-v1");
    assert_eq!((first.level, first.handling, first.rules, first.volume), (2, handlings(), rules(), 0.75));
    let Style { skill, target_lap, start_waypoint, weapon, .. } = first.style;
    assert_eq!((skill, target_lap, start_waypoint), (0.3, Some(31.5), Some(300)));
    assert_eq!(weapon, Some(Weapon::new(60.0, 80.0)));
    assert_eq!(opened::<Profile>("settings-v2"), first);
    assert_eq!(opened::<Profile>("settings-v3"), first);
}

#[test]
#[ignore = "writes the latest version's fixtures"]
fn write_fixtures() {
    write("settings-v3", &opened::<Profile>("settings-v1"));
}

#[test]
fn controls_and_motions_open_as_they_were_first_written() {
    let (controls, motion) = (Controls::new(0.5, 0.0, -1.0), Motion::new([1.0, 2.0], [3.0, 4.0], [0.0, 1.0]));
    assert_eq!(packed(&controls), packed(&[0.5f32, 0.0, -1.0]));
    assert_eq!(packed(&motion), packed(&([1.0f32, 2.0, 3.0, 4.0, 0.0, 1.0], None::<f32>)));
    let json = r#"[{"throttle":0.5,"brake":0,"steer":-1},{"position":[1,2],"velocity":[3,4],"facing":[0,1],"height":null}]"#;
    assert_eq!(serde_json::from_str::<(Controls, Motion)>(json).unwrap(), (controls, motion));
}

#[test]
fn every_field_comes_back() {
    fn check<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug + Copy>(value: T) {
        assert_eq!(postcard::from_bytes(&packed(&[value; 2])), Ok([value; 2]));
        assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
    }
    let motion = Motion::new([1.0, 2.0], [3.0, 4.0], [0.0, 1.0]).up([0.0, 0.6, 0.8]);
    check(motion);
    check(Condition::new(motion).grip_factor(0.5));
    check(Style::veteran().hold_back(0.25));
    check(Handling::kart().stray(0.5).grip_curve(Curve::from_fn(|share| 1.0 + share)));
    check(
        Rules::timed(60.0)
            .countdown(1.0 / 3.0)
            .blue_flags(2.0 / 3.0)
            .winning_place(1 << 20)
            .track_limits(0.5),
    );
}

/// They are stored by their order, so a new variant goes last.
#[test]
fn enums_keep_their_order() {
    fn names<T: DeserializeOwned + std::fmt::Debug>() -> String {
        (0..)
            .map_while(|index| postcard::from_bytes::<T>(&[index]).ok())
            .map(|it| format!("{it:?} "))
            .collect()
    }
    let modes = "Waiting Racing Following Passing Defending Avoiding Collecting Blocked Rejoining Returning Reversing \
        Helpless Finished Yielding Pitting Stopped Stranded ";
    for (names, released) in [
        (names::<Mode>(), modes),
        (names::<Turn>(), "Left Straight Right "),
        (names::<Status>(), "Waiting Racing Finished Retired Eliminated "),
        (names::<Difficulty>(), "Easy Medium Hard "),
        (names::<Finish>(), "Distance Flag "),
        (names::<Ranking>(), "Road Gate BestLap "),
        (names::<TimeUp>(), "Flag LeaderFirst StopByTime StopByProgress "),
        (names::<VehicleKind>(), "Sport Fwd Rwd Awd Boat "),
    ] {
        assert!(names.starts_with(released), "{names}");
    }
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
