//! Splines, in SVG and in track JSON.

use chicane_files::{Error, ReadOptions, TrackFile};

use crate::{assert_says, track};

/// 1,000 round, clockwise from (50, 50).
const RING: &str = "d='M 50,50 H 350 V 250 H 50 Z' fill='none' stroke='#000'";

fn read(root: &str, body: &str, options: ReadOptions) -> Result<TrackFile, Error> {
    let spaces =
        "xmlns='http://www.w3.org/2000/svg' xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'";
    TrackFile::parse(
        format!("<?xml version='1.0'?><!-- --><svg {spaces} {root}>{body}</svg>").as_bytes(),
        &options,
    )
}

fn plain(body: &str) -> Result<TrackFile, Error> {
    read("", body, ReadOptions::default())
}

/// Its length, width and start.
fn facts(file: Result<TrackFile, Error>) -> [f32; 4] {
    let track = file.unwrap().track;
    let start = track.section(0.0);
    [track.length(), start.left + start.right, start.at[0], start.at[1]].map(f32::round)
}

#[test]
fn a_path_is_the_road_in_the_drawings_own_units() {
    let drawings = [
        ("width='400' height='300' fill='none'", format!("<rect width='400' height='300' fill='red'/><path {RING} stroke-width='12'/>")),
        ("width='210mm' height='297mm' viewBox='-20 10 400 300'", format!("<path {RING} style='stroke-width:12'/>")),
        ("", format!("<style>.a {{ stroke-width: 12px }}</style><g class='a'><path {RING}/></g>")),
        ("", "<g transform='translate(50 50) scale(2)'><rect width='150' height='100' stroke='red' stroke-width='6'/></g>".into()),
        ("", "<path d='m50 50 300 0 0 200-300 0 0-199.9' stroke='red' stroke-width='12'/>".into()),
        ("", format!("<path {RING} stroke-width='12'/><g display='none'><path {RING}/></g><image href='absent.png'/>")),
    ];
    for (root, body) in drawings {
        assert_eq!(facts(read(root, &body, ReadOptions::default())), [1000.0, 12.0, 50.0, 50.0], "{body}");
    }
    assert_eq!(facts(plain("<circle r='100' stroke='red' stroke-width='9'/>"))[..2], [628.0, 9.0]);
    assert_eq!(facts(plain("<path d='M0 0 Q 100 200 200 0' stroke='red' stroke-width='9'/>"))[0], 296.0);
}

#[test]
fn among_several_paths_the_road_is_asked_for_by_name() {
    let body = |id| {
        format!(
            "<path id='{id}' {RING} stroke-width='16'/><path id='path7' inkscape:label='Grand Prix' {RING} stroke-width='12'/>"
        )
    };
    assert_says(&plain(&body("kerb")).unwrap_err().to_string(), &["\"kerb\", \"Grand Prix\"", "--road"]);
    for name in ["grand prix", "path7", "#2"] {
        assert_eq!(facts(read("", &body("kerb"), ReadOptions::default().road(name)))[1], 12.0);
    }
    assert_eq!(facts(plain(&body("Road")))[1], 16.0);
    assert_says(
        &read("", &body("kerb"), ReadOptions::default().road("pit")).unwrap_err().to_string(),
        &["\"pit\"", "\"kerb\""],
    );
}

#[test]
fn the_start_is_a_line_of_that_name_and_the_heading_may_turn_the_road() {
    let body = format!(
        "<path {RING} stroke-width='12'/><line id='start' x1='200' x2='200' y1='240' y2='260' stroke='red'/>"
    );
    for way in [1.0, -1.0] {
        let file = read("", &body, ReadOptions::default().heading([way, 0.0]));
        assert_eq!(file.as_ref().unwrap().track.section(0.0).direction, [way, 0.0]);
        assert_eq!(facts(file), [1000.0, 12.0, 200.0, 250.0]);
    }
}

#[test]
fn what_is_no_centre_line_is_refused_or_warned_of() {
    let refusal = |body| plain(body).unwrap_err().to_string();
    assert_says(&refusal("<path d='M0 0H90V90Z'/>"), &["no long path has a stroke"]);
    assert_says(
        &refusal("<path id='a' d='M0 0H90V90Z M200 0H290V90Z' stroke='red'/>"),
        &["\"a\"", "(200, 0)"],
    );
    assert_says(&refusal("<path"), &["no sound SVG"]);
    assert_says(&refusal(&"<g>".repeat(100)), &["nested"]);
    assert_says(
        &plain(&format!("<path {RING} transform='scale(2 1)'/>")).unwrap().warnings.concat(),
        &["stretched"],
    );
}

#[test]
fn a_spline_stays_one_in_track_json() {
    for text in
        [include_str!("../../../../tracks/plover.json"), include_str!("../../../../tracks/avocet.svg")]
    {
        let file = TrackFile::parse(text.as_bytes(), &ReadOptions::default().scale(2.0)).unwrap();
        let json = file.to_json();
        assert!(json.contains("\"spline\"") && !json.contains("\"road\""));
        assert_eq!(track(json).track.id(), file.track.id());
        assert!((file.track.length() / track(text).track.length() - 2.0).abs() < 1e-3);
    }
}
