//! Maps as Tiled 1.8.2 wrote them, templates, and broken maps.

use std::fs;

use chicane::{Obstacle, Pickup, Pose, Waypoint};
use chicane_files::{ReadOptions, TrackFile};

use crate::{assert_says, fixture, refusal};

#[test]
fn groups_templates_and_rotation_come_out_alike_from_every_export() {
    for name in ["nested.tmx", "nested.tmj", "detached.json"] {
        let file = TrackFile::read(fixture("tiled").join(name), &ReadOptions::default()).unwrap();
        let track = &file.track;
        let gates: Vec<_> = track.gates().map(|gate| [gate.a, gate.b, gate.forward.unwrap()]).collect();
        let expected = [
            [[300.0, 60.0], [300.0, 140.0], [1.0, 0.0]],
            [[400.0, 60.0], [400.0, 140.0], [1.0, 0.0]],
            [[560.0, 252.0], [640.0, 252.0], [0.0, 1.0]],
            [[400.0, 360.0], [400.0, 440.0], [-1.0, 0.0]],
            [[140.0, 250.0], [60.0, 250.0], [0.0, -1.0]],
        ];
        assert_eq!(gates, expected, "{name}");
        let route = [
            Waypoint::new([600.0, 100.0]).speed(200.0).radius(30.0),
            Waypoint::new([600.0, 400.0]).speed(120.0).radius(10.0),
            Waypoint::new([100.0, 400.0]).speed(200.0),
            Waypoint::new([100.0, 100.0]).speed(200.0),
        ];
        assert!(track.route(0).unwrap().eq(route), "{name}");
        assert!(track.pickups().eq([Pickup::new([450.0, 100.0], 10.0).freeze(1.5)]), "{name}");
        let obstacles =
            [Obstacle::new([350.0, 250.0], 20.0), Obstacle::new([205.0, 205.0], 5.0).to([205.0, 295.0])];
        assert!(track.obstacles().eq(obstacles), "{name}");
        assert!(track.grid().eq([Pose::new([260.0, 110.0], [1.0, 0.0])]), "{name}");
        assert_eq!((file.y_down, file.warnings), (true, vec![]), "{name}");
    }
}

#[test]
fn a_gate_without_its_template_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map.tmx");
    fs::copy(fixture("tiled/nested.tmx"), &map).unwrap();
    let refusal_on_disk = || TrackFile::read(&map, &ReadOptions::default()).unwrap_err().to_string();
    assert_says(
        &refusal_on_disk(),
        &["map.tmx", "layer \"CheckPoints\", object 1", "\"beam.tx\" is missing", "Detach"],
    );

    fs::write(folder.path().join("beam.tx"), "<template>\n<object x=\"private\"/></template>").unwrap();
    assert_says(&refusal_on_disk(), &["beam.tx", "line 2"]);
    assert!(!refusal_on_disk().contains("private"));
    assert_says(&refusal(fs::read(&map).unwrap()), &["beam.tx", "in memory"]);
}

#[test]
fn a_template_cannot_multiply_a_map_without_bound() {
    let folder = tempfile::tempdir().unwrap();
    let points = "0,0 ".repeat(10_000);
    fs::write(
        folder.path().join("t.tx"),
        format!("<template><object><polyline points='{points}'/></object></template>"),
    )
    .unwrap();
    let map = folder.path().join("map.tmx");
    fs::write(
        &map,
        format!("<map><objectgroup>{}</objectgroup></map>", "<object template='t.tx'/>".repeat(200)),
    )
    .unwrap();
    assert_says(TrackFile::read(&map, &ReadOptions::default()).unwrap_err().cause(), &["limit of 1000000"]);
}

#[test]
fn a_broken_map_is_refused_with_its_line() {
    assert_says(&refusal("<map>\n<objectgroup>\n<object x='1,5'/>"), &["line 3", "x=\"1,5\""]);
    assert_says(&refusal("<map><objectgroup><object><polyline points='0,0 7'/>"), &["line 1", "\"7\""]);
    assert_says(&refusal("<map><objectgroup name='gates'>"), &["cut short"]);
    assert_says(&refusal("<tileset name='road'/>"), &["\"tileset\", not a Tiled map"]);
    assert_says(&refusal(format!("<map>{}", "<group>".repeat(100_000))), &["nested"]);
    assert_says(&refusal(format!("{{\"layers\": [{}", "{\"layers\": [".repeat(100_000))), &["line 1"]);
    assert_says(
        &refusal("<!DOCTYPE map [<!ENTITY a 'b'>]><map><objectgroup name='&a;'/></map>"),
        &["entity"],
    );
}
