//! `chicane judge`, the rule flags and the results.

use serde_json::{Value, json};

use crate::{Desk, QUARRY, SQUARE};

/// A lap from 5 behind the line, at so many units a second. A `cut` goes straight from gate 1 to gate 3.
fn lap(racer: &str, speed: f64, cut: bool) -> String {
    let whole = [
        (0, -5, 0),
        (55, 50, 0),
        (115, 50, 60),
        (155, 50, 100),
        (255, -50, 100),
        (295, -50, 60),
        (355, -50, 0),
        (410, 5, 0),
    ];
    let kept = whole.into_iter().filter(|&(.., y)| !(cut && y == 100));
    let driven = |along: i32| f64::from(if cut && along > 255 { along - 80 } else { along });
    kept.map(|(along, x, y)| format!("{racer},{},{x},{y}\n", driven(along) / speed)).collect()
}

fn desk(laps: &[String]) -> Desk {
    Desk::with(&[("square.json", SQUARE), ("trace.csv", &format!("racer,time,x,y\n{}", laps.concat()))])
}

fn column(results: &Value, field: &str) -> Value {
    results["standings"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn the_table_has_places_times_gaps_and_remarks() {
    let desk = desk(&[lap("Ada", 40.0, false), lap("Grace", 50.0, false), lap("Cut", 60.0, true)]);
    let expected = "\
Square: 3 racers, 1 lap

Place  Racer  Laps      Time     Gap  Best lap
    1  Grace     1  0:08.100          0:08.100  fastest lap
    2  Ada       1  0:10.125  +2.025  0:10.125
    3  Cut       0   retired                    missed gate 2
";
    assert_eq!(desk.run("judge square.json trace.csv --laps 1 --time-limit 10.2"), expected);
}

#[test]
fn json_has_the_standings_and_the_events_in_order() {
    let desk = desk(&[lap("A", 60.0, false), "B,0,-9,0\n".into()]);
    let results = desk.json("judge square.json trace.csv --laps 1 --record 7");
    assert_eq!((&results["ticks"], results["hash"].as_str().unwrap().len()), (&json!(410), 16));
    let first = json!({
        "place": 1, "racer": "A", "status": "finished", "laps": 1, "progress": 400.0, "time": 6.75, "lap_times": [6.75],
        "penalty": 0.0, "chrono": 6.75, "beat_record": true, "won": true, "gap": 0.0, "dead_heat": false,
        "valid_laps": [true], "best_lap": 6.75, "gap_laps": 0, "estimated": false, "docked_laps": 0,
        "stops": 0, "class": null, "class_place": null, "class_gap": null, "best_run": null,
    });
    assert_eq!(results["standings"][0], first);
    assert_eq!(
        [column(&results, "time"), column(&results, "status")],
        [json!([6.75, null]), json!(["finished", "racing"])]
    );

    let events = results["events"].as_array().unwrap();
    assert!(events.is_sorted_by_key(|event| event["time"].as_f64()));
    assert!(events.contains(&json!({
        "time": 6.75, "racer": "A", "kind": "lap", "lap": 1, "lap_time": 6.75,
        "valid": true, "reason": null, "best": true, "overall_best": true,
    })));
}

#[test]
fn flags_reach_the_referee() {
    let desk = desk(&[lap("Cut", 60.0, true), lap("Ada", 50.0, false)]);
    let judged =
        |flags: &str, field| column(&desk.json(&format!("judge square.json trace.csv {flags}")), field);
    assert_eq!(judged("--laps 1 --max-skip 1", "racer"), json!(["Cut", "Ada"]));
    assert_eq!(judged("--laps 1 --max-skip 1 --skip-penalty 5", "penalty"), json!([0.0, 5.0]));
    assert_eq!(judged("--laps 1 --max-skip 1 --winning-place 2", "won"), json!([true, true]));
    assert_eq!(judged("--eliminate", "status"), json!(["finished", "eliminated"]));
    assert_eq!(judged("--timed 1", "status"), json!(["finished", "racing"]));
    let time = |flags| (judged(flags, "time")[0].as_f64().unwrap() * 1000.0).round();
    assert_eq!(time("--laps 1 --timed-from-line --tick-rate 100"), 8000.0);
    assert_eq!(time("--laps 1 --radius 20 --scale 10"), 8060.0);
    desk.refuses("judge square.json trace.csv --eliminate --qualifying 9", &["elimination"]);
}

#[test]
fn names_stay_plain_text_everywhere() {
    let name = "<script>&\u{1b}[2J\u{9b}\u{202e}";
    let desk = desk(&[lap(name, 60.0, false)]);
    let command = "judge square.json trace.csv --laps 1";
    let texts = [
        desk.run(&format!("{command} --svg race.svg")),
        desk.run(&format!("{command} --json")),
        desk.read("race.svg"),
    ];
    assert!(texts.iter().all(|text| !text.contains(['\u{1b}', '\u{9b}', '\u{202e}'])));
    assert!(texts[2].contains("&lt;script&gt;&amp;") && !texts[2].contains("<script"));
    assert_eq!(column(&desk.json(command), "racer"), json!([name]));
}

#[test]
fn a_trace_out_of_bounds_is_refused_and_leaves_no_picture() {
    let refuses = |rows: String, flags: &str, parts: &[&str]| {
        let desk = desk(&[rows]);
        desk.refuses(&format!("judge square.json trace.csv --svg race.svg {flags}"), parts);
        assert_eq!(std::fs::read_dir(&desk.0).unwrap().count(), 2);
    };
    refuses("A,0,0,0\nA,1,1e30,0\n".into(), "", &["trace.csv: line 3", "out of range"]);
    refuses((0..257).map(|racer| format!("{racer},0,0,0\n")).collect(), "", &["trace.csv", "257 racers"]);
    refuses("A,0,0,0\nA,170000,1,0\n".into(), "--tick-rate 10000", &["trace.csv", "--tick-rate"]);
}

#[test]
fn a_race_is_judged_alike_from_its_trace_and_from_sparse_uneven_samples() {
    let desk = Desk::with(&[("quarry.tmx", QUARRY)]);
    let flags = "--scale 0.1 --laps 2 --record 75";
    let raced = desk.json(&format!("race quarry.tmx {flags} --racers 3 --trace all.csv"));
    assert_eq!(column(&raced, "status"), json!(["finished", "finished", "finished"]));
    assert_eq!(desk.json(&format!("judge quarry.tmx all.csv {flags}"))["standings"], raced["standings"]);

    // About four samples a second, and none for one second in every nine.
    let is_kept = |tick: u64| tick == 0 || ([0, 7, 29].contains(&(tick % 47)) && tick % 540 < 480);
    let last = raced["ticks"].as_u64().unwrap();
    let keeps = |row: &&str| {
        row.split(',').nth(1).unwrap().parse().map_or(true, |tick| is_kept(tick) || tick == last)
    };
    let sparse: Vec<_> = desk.read("all.csv").lines().filter(keeps).map(String::from).collect();
    std::fs::write(desk.0.path().join("sparse.csv"), sparse.join("\n")).unwrap();
    let judged = desk.json(&format!("judge quarry.tmx sparse.csv {flags}"));
    assert_eq!(column(&judged, "racer"), column(&raced, "racer"));
    for place in 0..3 {
        let [sampled, exact] =
            [&judged, &raced].map(|results| results["standings"][place]["time"].as_f64().unwrap());
        assert!((sampled - exact).abs() < 0.05, "{sampled} and {exact}");
    }
}
