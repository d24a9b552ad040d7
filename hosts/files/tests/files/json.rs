//! Track JSON.

use chicane::{Gate, Obstacle, Pickup, Pose, RoadPoint, Waypoint};
use chicane_files::{ReadOptions, TrackFile};

use crate::{assert_says, refusal, track};

const STORED: &str = include_str!("../fixtures/track-v1.json");
const GATES: &str = r#""gates": [{"a": [0, -9], "b": [0, 9]}, {"a": [41, 50], "b": [59, 50]}, {"a": [-59, 50], "b": [-41, 50]}]"#;
const ROUTE: &str = r#""routes": [{"waypoints": [{"at": [-50.3, 0]}, {"at": [50, 0.1]}, {"at": [50, 99.7]}, {"at": [-50, 100]}]}]"#;

#[test]
fn version_1_opens_and_is_written_as_it_was() {
    let file = track(STORED);
    assert_eq!((file.track.length(), file.track.branch_count(), file.y_down), (400.0, 1, true));
    assert_eq!((&*file.name, &file.route_names[..]), ("Square", &["inside".to_owned()][..]));
    assert_eq!(file.to_json(), STORED.replace('\r', ""));
}

#[test]
fn scale_multiplies_lengths_and_speeds_and_nothing_else() {
    let track = TrackFile::parse(STORED.as_bytes(), &ReadOptions::default().scale(2.0)).unwrap().track;
    let gate = Gate::new([0.0, 180.0], [0.0, 220.0]).forward([-1.0, 0.0]).optional().height(-2.0, 8.0);
    assert_eq!(track.gate(2), Some(gate));
    assert_eq!(track.gate(4).unwrap().a, [0.0, 50.0]);
    assert_eq!(track.road().nth(1), Some(RoadPoint::new([100.0, 200.0], 20.0, 20.0).z(4.0)));
    assert_eq!(track.route(0).unwrap().next(), Some(Waypoint::new([90.0, 10.0]).speed(40.0).radius(12.0)));
    assert_eq!(
        track.pickups().next(),
        Some(Pickup::new([100.0, 140.0], 4.0).freeze(1.5).height(0.0, 6.0).tag(7))
    );
    assert_eq!(track.obstacles().last(), Some(Obstacle::new([-40.0, 30.0], 1.0).to([40.0, 30.0]).z(2.0)));
    assert_eq!(track.grid().next(), Some(Pose::new([-16.0, 6.0], [1.0, 0.0]).z(0.5)));
}

#[test]
fn whatever_was_derived_comes_back_as_the_same_track() {
    let branch = r#""branches": [{"from": 1, "to": 2, "gates": [{"a": [0, 70], "b": [0, 80]}]}]"#;
    let road = r#""road": [{"at": [0, 0], "left": 4, "right": 3}, {"at": [90.1, 7], "left": 4, "right": 4}, {"at": [9, 80], "left": 5, "right": 5}]"#;
    let (open, width) = (r#""closed": false"#, r#""width": 7.3"#);
    let tracks: [&[&str]; 9] = [
        &[GATES],
        &[ROUTE],
        &[road],
        &[GATES, ROUTE],
        &[GATES, width],
        &[GATES, ROUTE, width],
        &[GATES, branch],
        &[ROUTE, open],
        &[road, open],
    ];
    for fields in tracks {
        let first = track(format!("{{{}}}", fields.join(",")));
        let again = track(first.to_json());
        assert_eq!(again.track.id(), first.track.id(), "{fields:?}");
        assert_eq!(again.track.road_is_derived(), first.track.road_is_derived(), "{fields:?}");
        assert_eq!(again.to_json(), first.to_json());
    }
}

#[test]
fn nulls_comments_and_fences_change_nothing() {
    let id = track(format!("{{{GATES}}}")).track.id();
    for text in [
        format!(r#"{{"version": 1.0, "name": null, "road": null, "closed": null, {GATES}}}"#),
        format!("// mine\n{{\n  // three of them\n{GATES}}}"),
        format!("\u{feff}```json\r\n{{{GATES}}}\r\n```\r\n"),
    ] {
        assert_eq!(track(text).track.id(), id);
    }
}

#[test]
fn a_fault_is_named_with_its_place() {
    assert_says(&refusal(r#"{"gaets": 1, "version": 2}"#), &["version 2"]);
    assert_says(&refusal(r#"{"gaets": []}"#), &["gaets", "`gates`"]);
    assert_says(
        &refusal("{\"gates\": [\n{\"a\": [0, \"x\"]}]}"),
        &["line 2", "gates[0].a[1]", "expected a number"],
    );
    assert_says(&refusal(format!("{{{GATES}, {GATES}}}")), &["duplicate field `gates`"]);
    assert_says(
        &refusal(format!("{{{}}}", GATES.replace("[59, 50]", "[41, 50]"))),
        &["gate 1 has no length"],
    );
    assert_says(&refusal(format!("{{{}}}", GATES.replace("59", "1e39"))), &["gate 1", "out of range"]);
    assert_says(&refusal(format!(r#"{{"version": {}}}"#, "[".repeat(100_000))), &["recursion"]);
    assert_says(&refusal("[]"), &["list"]);
}

#[test]
fn options_out_of_range_are_refused() {
    for options in [ReadOptions::default().scale(0.0), ReadOptions::default().width(f64::NAN)] {
        assert_says(TrackFile::parse(STORED.as_bytes(), &options).unwrap_err().cause(), &["above 0"]);
    }
}
