//! `chicane race`.

use serde_json::Value;

use crate::{Desk, SQUARE};

fn desk() -> Desk {
    let shut =
        SQUARE.replacen('{', r#"{"obstacles": [{"at": [-900, 60], "to": [900, 60], "radius": 1}],"#, 1);
    Desk::with(&[("square.json", SQUARE), ("shut.json", &shut)])
}

fn column(results: &Value, field: &str) -> Vec<Value> {
    results["standings"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

fn count(results: &Value, kind: &str) -> usize {
    results["events"].as_array().unwrap().iter().filter(|event| event["kind"] == kind).count()
}

/// The last lap of one steady driver.
fn lap(desk: &Desk, flags: &str) -> f64 {
    let results = desk.json(&format!("race square.json --racers 1 --steady {flags}"));
    results["standings"][0]["lap_times"].as_array().unwrap().last().unwrap().as_f64().unwrap()
}

#[test]
fn reading_flags_that_miss_the_built_in_track_are_warned_of() {
    let warning = |arguments: &str| {
        let output = desk().attempt(&format!("race {arguments} --racers 1 --time-limit 1"));
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    for flags in ["--scale 2", "--open", "--gates checkpoints"] {
        assert!(warning(flags).contains("do not change the built-in track"), "{flags}");
    }
    assert_eq!([warning(""), warning("square.json --scale 2")], ["", ""]);
}

#[test]
fn with_no_track_eight_drivers_race_on_the_built_in_one() {
    let desk = Desk::with(&[]);
    let table = desk.run("race --laps 1 --svg race.svg");
    assert!(table.starts_with("Kestrel Park: 8 racers"), "{table}");
    assert!(desk.read("race.svg").contains("</svg>"));
    assert_eq!(column(&desk.json("race --laps 1"), "status"), ["finished"; 8]);
}

#[test]
fn a_seed_gives_one_race_and_its_trace_is_judged_alike() {
    let desk = desk();
    let results = desk.json("race square.json --racers 4 --trace trace.csv");
    assert_eq!(desk.json("race square.json --racers 4"), results);
    assert_ne!(desk.json("race square.json --racers 4 --seed 2")["hash"], results["hash"]);
    assert_eq!(
        desk.read("trace.csv").lines().count() as u64,
        1 + 4 * (results["ticks"].as_u64().unwrap() + 1)
    );

    let judged = desk.json("judge square.json trace.csv");
    assert_eq!(
        (column(&judged, "racer"), column(&judged, "time")),
        (column(&results, "racer"), column(&results, "time"))
    );
}

#[test]
fn each_flag_for_drivers_changes_the_lap() {
    let desk = desk();
    let best = lap(&desk, "");
    for flags in ["--pace 0.9", "--difficulty medium", "--assume-grip 9", "--vehicle boat"] {
        assert!(lap(&desk, flags) > 1.03 * best, "{flags}");
    }
    assert!((lap(&desk, "--target-lap 25") - 25.0).abs() < 0.25);
    for flags in ["--aggression 1", "--jitter 1"] {
        assert_ne!(lap(&desk, flags), best, "{flags}");
    }
}

#[test]
fn a_driver_that_learns_gets_quicker() {
    let laps =
        desk().json("race --racers 1 --steady --assume-grip 9 --learn")["standings"][0]["lap_times"].take();
    assert!(laps[2].as_f64().unwrap() < 0.98 * laps[1].as_f64().unwrap());
}

#[test]
fn drivers_follow_a_given_line_or_choose_among_several() {
    let desk = desk();
    desk.run("line square.json --vehicle boat -o slow.csv");
    assert!(lap(&desk, "--line slow.csv") > 1.2 * lap(&desk, ""));
    assert_ne!(desk.json("race square.json --sides -1,1")["hash"], desk.json("race square.json")["hash"]);
}

#[test]
fn a_list_has_a_value_for_each_racer() {
    let results = desk().json("race --laps 1 --racers 3 --steady --pace 0.5,1,1 --vehicle sport,boat,sport");
    assert_eq!(column(&results, "racer"), ["3", "2", "1"]);
}

#[test]
fn weapons_are_fired_only_when_asked_for() {
    let desk = desk();
    assert_eq!(count(&desk.json("race --laps 1"), "fire"), 0);
    let armed = desk.json("race --laps 1 --weapons");
    assert!(count(&armed, "fire") >= count(&armed, "hit") && count(&armed, "hit") > 0);
    assert_eq!(column(&armed, "status"), ["finished"; 8]);
}

#[test]
fn a_race_on_a_shut_road_ends() {
    assert_eq!(column(&desk().json("race shut.json --racers 2 --laps 1"), "status"), ["retired"; 2]);
}

#[test]
fn bad_flags_are_named() {
    let desk = desk();
    desk.refuses("race --pace 1,0.9", &["--pace has 2 values", "--racers is 8"]);
    desk.refuses("race --racers 2 --jitter 0,1.5", &["1.5", "--jitter"]);
    desk.refuses("race --racers 0", &["--racers"]);
    desk.refuses("race --vehicle tank", &["tank", "sport"]);
    desk.refuses("race --sides 3", &["--sides"]);
    desk.refuses("race square.json --racers 100", &["grid has room for only"]);
    desk.refuses("race --line missing.csv", &["missing.csv"]);
}

#[test]
fn a_route_that_ends_at_or_short_of_the_finish_still_takes_the_field_over_it() {
    let route = r#""closed": false, "routes": [{"waypoints": [{"at": [0, 0]}, {"at": [200, 0]}, {"at": [220, 120]}]}]"#;
    let gates = r#""gates": [{"a": [5, -8], "b": [5, 8]}, {"a": [215, 150], "b": [235, 150]}]"#;
    for track in [format!("{{{route}}}"), format!("{{{route}, {gates}}}")] {
        let results = Desk::with(&[("sprint.json", &track)]).json("race sprint.json");
        assert_eq!(column(&results, "status"), ["finished"; 8], "{track}");
        assert_eq!(count(&results, "respawn"), 0, "{track}");
    }
}
