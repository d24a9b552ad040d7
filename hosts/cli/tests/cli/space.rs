//! Roads in space, from track JSON to results and pictures.

use crate::Desk;

const SWIFT: &str = include_str!("../../../../tracks/swift.json");

#[test]
fn the_stunt_track_is_sound_raced_judged_and_drawn() {
    let desk = Desk::with(&[("swift.json", SWIFT)]);
    desk.run("check swift.json --strict");
    let raced = desk.json("race swift.json --racers 3 --laps 1 --trace trace.csv --svg race.svg");
    assert!(raced["events"].as_array().unwrap().iter().all(|event| event["kind"] != "respawn"));

    desk.run("convert swift.json -o again.json");
    let judged = desk.json("judge again.json trace.csv --laps 1");
    for place in 0..3 {
        let [one, other] =
            [&raced, &judged].map(|results| results["standings"][place]["time"].as_f64().unwrap());
        assert!((one - other).abs() < 0.02, "{one} s against {other} s");
    }
    let picture = desk.read("race.svg");
    assert!(picture.contains("height along the lap") && picture.contains("bank, up to 80°"));
}

#[test]
fn a_flat_road_can_be_fallen_off_only_if_it_says_so() {
    let road = r#""closed": false, "road": [{"at": [0, 0], "left": 6, "right": 6}, {"at": [100, 0], "left": 6, "right": 6}]"#;
    let desk = Desk::with(&[
        ("plain.json", &format!("{{{road}}}")),
        ("raised.json", &format!(r#"{{"has_heights": true, {road}}}"#)),
        ("under.csv", "time,x,y,z\n0,-5,0,0\n1,20,0,0\n2,40,0,-9\n5,120,0,-9\n"),
    ]);
    desk.run("convert raised.json -o again.json");
    let finishes =
        |track: &str| desk.json(&format!("judge {track} under.csv"))["standings"][0]["status"] == "finished";
    assert_eq!(["plain.json", "raised.json", "again.json"].map(finishes), [true, false, false]);
}
