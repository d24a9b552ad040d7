//! `chicane convert`, and the flags that every command has.

use serde_json::{Value, json};

use crate::{Desk, QUARRY};

#[test]
fn the_example_map_converts_to_metres_and_stays_the_same_track() {
    let desk = Desk::with(&[("quarry.tmx", QUARRY)]);
    assert_eq!(desk.run("convert quarry.tmx --scale 0.1 -o quarry.json"), "");
    let track: Value = serde_json::from_str(&desk.read("quarry.json")).unwrap();
    assert_eq!(track["gates"][0], json!({"a": [130.0, 148.0], "b": [130.0, 164.0], "forward": [1.0, 0.0]}));
    let counts =
        ["gates", "routes", "pickups", "obstacles", "grid"].map(|list| track[list].as_array().unwrap().len());
    assert_eq!(counts, [10, 1, 3, 4, 4]);
    assert_eq!(desk.run("convert quarry.json"), desk.read("quarry.json"));
}

#[test]
fn flags_choose_layers() {
    let desk = Desk::with(&[("map.tmx", &QUARRY.replace("\"Gates\"", "\"Beams\""))]);
    let track: Value = serde_json::from_str(
        &desk.run("convert map.tmx --gates start,beams --waypoints none --obstacles none --open"),
    )
    .unwrap();
    assert_eq!(track["gates"].as_array().unwrap().len(), 10);
    assert_eq!(
        [&track["routes"], &track["obstacles"], &track["closed"]],
        [&Value::Null, &Value::Null, &json!(false)]
    );
    desk.refuses("convert map.tmx --gates Gates", &["map.tmx", "\"Gates\"", "\"Beams\""]);
    desk.refuses("convert map.tmx --scale nan", &["--scale", "expected a number"]);
}

#[test]
fn bad_input_leaves_the_output_as_it_was() {
    let desk = Desk::with(&[
        ("bad.csv", "x_m,y_m,w_tr_right_m,w_tr_left_m\n0,\u{1b}[2J,5,5\n"),
        ("out.json", "kept"),
    ]);
    desk.refuses(
        "convert bad.csv -o out.json",
        &[r#"bad.csv: line 2, column y_m: "\u{1b}[2J" is not a number"#],
    );
    desk.refuses("convert absent.csv -o out.json", &["absent.csv: cannot be read"]);
    assert_eq!(desk.read("out.json"), "kept");
}
