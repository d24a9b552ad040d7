//! Qualifying, and the race that follows from it.

use std::fs;

use serde_json::Value;

use crate::{Desk, SQUARE};

fn racers(results: &Value) -> Vec<&str> {
    results["standings"].as_array().unwrap().iter().map(|row| row["racer"].as_str().unwrap()).collect()
}

#[test]
fn a_race_starts_in_the_order_of_qualifying() {
    let desk = Desk::with(&[("square.json", SQUARE)]);
    let qualifying =
        desk.json("race square.json --racers 3 --steady --pace 0.6,0.8,1 --qualifying 50 --track-limits 2");
    assert_eq!(racers(&qualifying), ["3", "2", "1"]);

    fs::write(desk.0.path().join("grid.json"), qualifying.to_string()).unwrap();
    let start = desk.json("race square.json --grid grid.json --time-limit 0.2");
    assert_eq!(racers(&start), ["3", "2", "1"]);
    desk.refuses("race square.json --grid square.json", &["square.json"]);
}

#[test]
fn a_reversed_race_has_sectors_and_can_end_with_one_racer() {
    let desk = Desk::with(&[("square.json", SQUARE)]);
    let results =
        desk.json("race square.json --racers 2 --steady --pace 1,0.6 --reverse --sectors 2 --end-with 1");
    let rows = &results["standings"];
    assert_eq!([&rows[0]["estimated"], &rows[1]["estimated"]], [false, true]);
    let events = results["events"].as_array().unwrap().iter();
    assert_eq!(events.filter(|event| event["kind"] == "sector" && event["racer"] == "1").count(), 6);
}

#[test]
fn a_grid_keeps_its_names_and_a_list_goes_to_them_in_order() {
    let grid = r#"{"standings": [{"place": 1, "racer": "Kim"}, {"place": 2, "racer": "ada"}]}"#;
    let desk = Desk::with(&[("square.json", SQUARE), ("grid.json", grid)]);
    assert_eq!(racers(&desk.json("race square.json --grid grid.json --time-limit 0.2")), ["Kim", "ada"]);
    assert_eq!(racers(&desk.json("race square.json --grid grid.json --steady --pace 1,0.3")), ["ada", "Kim"]);
}

#[test]
fn a_trace_is_judged_at_the_rate_that_it_was_written_at() {
    let desk = Desk::with(&[("square.json", SQUARE)]);
    let raced = desk.json("race square.json --racers 1 --laps 1 --tick-rate 120 --trace trace.csv");
    let judged = desk.json("judge square.json trace.csv --laps 1");
    assert_eq!(judged["ticks"], raced["ticks"]);
    assert_eq!(judged["standings"][0]["time"], raced["standings"][0]["time"]);
}
