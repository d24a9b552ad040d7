//! Surfaces, patches, jumps and shut roads, from track JSON to results and pictures.

use crate::Desk;

fn straight(more: &str) -> Desk {
    let road = r#"[{"at": [0, 0], "left": 7, "right": 7}, {"at": [800, 0], "left": 7, "right": 7}]"#;
    Desk::with(&[("track.json", &format!(r#"{{"version": 1, "closed": false, "road": {road}, {more}}}"#))])
}

const GOING: &str = r#""surfaces": [{"from": 100, "to": 200, "speed": 0.3}],
    "patches": [{"at": [300, 0], "radius": 2, "speed": 1.4, "lasts": 2}, {"at": [400, 3], "radius": 2, "grip": 0.3}],
    "jumps": [{"from": 600, "to": 630, "speed": 30}]"#;

#[test]
fn the_going_is_raced_on_drawn_and_written_back() {
    let time = |desk: &Desk| {
        desk.json("race track.json --racers 1 --steady")["standings"][0]["time"].as_f64().unwrap()
    };
    let (desk, plain) = (straight(GOING), straight(r#""patches": []"#));
    assert!(time(&desk) > time(&plain) + 1.0);

    let shapes = |desk: &Desk| {
        desk.run("check track.json --svg track.svg");
        desk.read("track.svg").matches('<').count()
    };
    assert!(shapes(&desk) >= shapes(&plain) + 4);

    desk.run("convert track.json -o again.json");
    let again = desk.read("again.json");
    assert!(["surfaces", "patches", "jumps", "lasts"].iter().all(|field| again.contains(field)), "{again}");
    assert_eq!(desk.json("race again.json")["hash"], desk.json("race track.json")["hash"]);
}

#[test]
fn a_bad_value_is_named() {
    straight(r#""patches": [{"at": [1, 0], "radius": 2, "grip": -1}]"#)
        .refuses("race track.json", &["patch", "grip"]);
    straight(r#""surfaces": [{"from": 5, "grip": 0.5}]"#).refuses("race track.json", &["surface", "to"]);
}

#[test]
fn a_racer_on_a_shut_road_retires_and_is_told_why() {
    let desk = straight(r#""obstacles": [{"at": [300, -60], "to": [300, 60], "radius": 1}]"#);
    let text = desk.run("race track.json --racers 1");
    assert!(text.contains("retired") && text.contains("no way on"), "{text}");
}
