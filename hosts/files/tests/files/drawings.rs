//! Splines, in SVG and in track JSON.

use chicane_files::{Error, ReadOptions, TrackFile};

use crate::{assert_says, track};

/// 1,000 round, clockwise from (50, 50).
const RING: &str = "d='M 50,50 H 350 V 250 H 50 Z' fill='none' stroke='#000'";

const RIVER: &str = "<path id='river' d='M 0,290 H 400' stroke='blue' stroke-width='9'/>";
/// The outer and the inner edge of a road 20 wide, whose middle is a circle of radius 100 round (200, 150).
const OUTER: &str = "M 90,150 a 110,110 0 0 1 220,0 a 110,110 0 0 1 -220,0 Z";
const INNER: &str = "M 110,150 a 90,90 0 0 1 180,0 a 90,90 0 0 1 -180,0 Z";

fn read(root: &str, body: &str, options: ReadOptions) -> Result<TrackFile, Error> {
    let spaces = "xmlns='http://www.w3.org/2000/svg' xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape' \
         xmlns:serif='http://www.serif.com/'";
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
    assert_says(&plain(&body("kerb")).unwrap().warnings.concat(), &["path \"Grand Prix\"", "--road"]);
    let apart = format!("<path id='oval' {RING} stroke-width='12'/>{RIVER}");
    assert_says(&plain(&apart).unwrap_err().to_string(), &["\"oval\", \"river\"", "--road"]);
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

/// Asserts a road round (200, 150), between two radii.
#[track_caller]
fn assert_annulus(body: &str, [inner, outer]: [f32; 2]) {
    let track = read("viewBox='0 0 400 300'", body, ReadOptions::default())
        .unwrap_or_else(|why| panic!("{body}: {why}"))
        .track;
    for point in track.road() {
        let radius = (point.at[0] - 200.0).hypot(point.at[1] - 150.0);
        let errors = [radius - inner.midpoint(outer), point.left + point.right - (outer - inner)];
        assert!(track.is_closed() && errors.iter().all(|error| error.abs() < 1.0), "{body}: {point:?}");
    }
}

#[test]
fn a_ring_is_a_road_however_it_is_drawn() {
    let grass = "<rect width='400' height='300' fill='green'/>";
    let stripe = "<circle cx='200' cy='150' r='100' fill='none' stroke='#fff' stroke-width='2'/>";
    let rings = [
        format!("<path d='{OUTER} {INNER}' fill-rule='evenodd'/>"),
        format!("{grass}<path d='{OUTER} {INNER}' fill-rule='evenodd' fill='#c33'/>{stripe}"),
        format!("{grass}<path d='{OUTER}' fill='#444'/><path d='{INNER}' fill='green'/>"),
        format!(
            "<circle cx='200' cy='150' r='140' fill='tan'/><path d='{OUTER}' fill='#444'/><path d='{INNER}' fill='tan'/>"
        ),
        format!("<g fill='none' stroke='#000' stroke-width='0.3'><path d='{OUTER}'/><path d='{INNER}'/></g>"),
    ];
    rings.iter().for_each(|body| assert_annulus(body, [90.0, 110.0]));
    assert_annulus(
        &format!("<path d='{OUTER} {INNER}' fill-rule='evenodd' stroke='red' stroke-width='4'/>"),
        [92.0, 108.0],
    );
}

#[test]
fn what_lies_along_a_road_is_no_other_road() {
    let road = format!("<path {RING} stroke-width='12'/>");
    let along = |style: &str| format!("<path d='M 50,50 H 350 V 250 H 50 Z' fill='none' {style}/>");
    let sector = |d: &str| format!("<path d='{d}' fill='none' stroke='red' stroke-width='13'/>");
    let drawings = [
        road.clone() + &along("stroke='#fff' stroke-width='2'"),
        road.clone() + &along("stroke='#fff' stroke-width='8' stroke-dasharray='4 4'"),
        road.clone()
            + &sector("M 50,50 H 350")
            + &sector("M 350,50 V 250 H 200")
            + &sector("M 200,250 H 50 V 50"),
        along("stroke='tan' stroke-width='40'") + &along("stroke='#fff' stroke-width='16'") + &road,
        road.clone() + "<path d='M 100,42 H 200' stroke='red' stroke-width='4'/>",
        road.clone() + "<path d='M0 0h30v30H0z M5 5v20h20V5z'/>",
        road.replace('Z', "Z m -.3,-.5"),
        road.replace("M 50", "M 0,0 z M 9,9 h 0 M 50"),
    ];
    for body in drawings {
        assert_eq!(facts(plain(&body)), [1000.0, 12.0, 50.0, 50.0], "{body}");
    }
}

#[test]
fn a_stroke_is_as_wide_as_it_looks() {
    let quarter = "d='M 12.5,12.5 h 75 v 50 h -75 Z' fill='none' transform='scale(4)'";
    let drawings = [
        ("", format!("<path {quarter} stroke='red' stroke-width='12' vector-effect='non-scaling-stroke'/>")),
        (
            "width='800' viewBox='0 0 400 300'",
            format!(
                "<style>path {{ vector-effect: non-scaling-stroke }}</style><path {quarter} stroke='red' stroke-width='24'/>"
            ),
        ),
        (
            "",
            format!("<path {RING} stroke-width='12' style='stroke:#555;stroke:color(display-p3 .3 .3 .3)'/>"),
        ),
        ("", format!("<path {quarter} stroke-width='3' stroke='oklch(40% 0 0)'/>")),
        ("", format!("<linearGradient id='a'/><path {quarter} stroke-width='3' stroke='url(#a)'/>")),
        (
            "",
            format!(
                "<defs><path id='a' {RING} transform='translate(-9)'/></defs><use href='#a' x='9' stroke-width='12'/>"
            ),
        ),
        (
            "",
            format!(
                "<clipPath id='a'><rect x='44.5' width='400' height='300'/></clipPath><path {RING} stroke-width='12' clip-path='url(#a)'/>"
            ),
        ),
    ];
    for (root, body) in drawings {
        assert_eq!(facts(read(root, &body, ReadOptions::default())), [1000.0, 12.0, 50.0, 50.0], "{body}");
    }
}

#[test]
fn a_stroke_that_is_inside_or_outside_its_path_is_honoured() {
    let stroke = |how: &str| {
        format!("<path d='{OUTER}' fill='none' stroke='#000' stroke-width='40' {how}='url(#a)'/>")
    };
    let clip = format!("<defs><path id='b' d='{OUTER}'/></defs><clipPath id='a'><use href='#b'/></clipPath>");
    assert_annulus(&(clip + &stroke("clip-path")), [90.0, 110.0]);
    let mask =
        format!("<mask id='a'><rect width='400' height='300' fill='white'/><path d='{OUTER}'/></mask>");
    assert_annulus(&(mask + &stroke("mask")), [110.0, 130.0]);
    let shares = "<clipPath id='a' clipPathUnits='objectBoundingBox'><rect width='1' height='1'/></clipPath>";
    assert_says(&plain(&(stroke("clip-path") + shares)).unwrap_err().to_string(), &["clip path", "--width"]);
}

#[test]
fn names_are_read_as_editors_write_them() {
    let road = |name: &str| format!("<path {name} {RING} stroke-width='12'/>");
    let arrow = "<marker id='m'><path d='M0 0L3 1L0 2z'/></marker>";
    let roads = [
        road("id='centre_x5F_line'"),
        road("id='road_1_'"),
        road("id='Road_2'"),
        road("id='a' data-name='Road'"),
        road("id='road1' serif:id='road'"),
        format!("<g inkscape:label='Road' style='display:none'>{}</g>", road("")),
        format!("{arrow}<g id='track'>{}<rect width='5' height='5'/></g>", road("marker-start='url(#m)'")),
    ];
    for body in roads {
        assert_eq!(facts(plain(&(body.clone() + RIVER))), [1000.0, 12.0, 50.0, 50.0], "{body}");
    }
    let figma = road("id='Stra&#195;&#159;e'") + RIVER;
    assert_eq!(facts(read("", &figma, ReadOptions::default().road("Straße")))[1], 12.0);

    let halves = "<rect x='198' y='244' width='2' height='6'/><rect x='200' y='250' width='2' height='6'/>";
    for group in ["id='start_x5F_line'", "id='Start Line' display='none'", "id='a' serif:id='Finish'"] {
        assert_eq!(
            facts(plain(&format!("{}<g {group}>{halves}</g>", road("")))),
            [1000.0, 12.0, 200.0, 250.0]
        );
    }
    let label = format!("{}<g id='start' transform='translate(0 -100)'>{halves}</g>", road(""));
    assert_says(&plain(&label).unwrap().warnings.concat(), &["(200, 150)", "left out"]);
}

#[test]
fn what_a_drawing_expands_to_is_bounded() {
    let with_road = |body: String| plain(&format!("{body}<path id='road' {RING} stroke-width='12'/>"));
    let zigzag = format!("<path id='z' stroke='red' d='M0,0{}'", "l1,1l-1,0".repeat(2000));
    let clip = |index: u32| {
        format!(
            "<clipPath id='c{index}' clip-path='url(#c{})'><rect width='9' height='9'/></clipPath>",
            index + 1
        )
    };
    let harmless = [
        (0..8000).map(clip).collect::<String>() + "<rect clip-path='url(#c0)' width='9' height='9'/>",
        format!("<marker id='m'>{zigzag}/></marker>{zigzag} marker-mid='url(#m)'/>"),
        "<g id='a'><use href='#a'/></g>".into(),
    ];
    for body in harmless {
        assert_eq!(facts(with_road(body))[..2], [1000.0, 12.0]);
    }
    let doubled =
        |index: u32| format!("<g id='g{}'>{}</g>", index + 1, format!("<use href='#g{index}'/>").repeat(4));
    let excessive = [
        "<path d='M0 0 a9e30 9e30 0 1 1 1e30 1'/>".into(),
        "<circle r='1e38'/>".into(),
        format!("{zigzag}/>{}", "<use href='#z'/>".repeat(1000)),
        format!("<defs><g id='g0'/>{}</defs><use href='#g20'/>", (0..20).map(doubled).collect::<String>()),
        format!("<style>{} {{ {} }}</style>", ["a"; 2000].join(","), "fill:red;".repeat(2000)),
        format!(
            "<style>x {} {{ fill: red }}</style>{}{}",
            "g ".repeat(30),
            "<g>".repeat(60),
            "</g>".repeat(60)
        ),
    ];
    for body in excessive {
        assert_says(&with_road(body).unwrap_err().to_string(), &["limit"]);
    }
    let entities =
        format!("<!DOCTYPE svg [<!ENTITY a '{}'>]><svg>{}</svg>", "a".repeat(20_000), "&a;".repeat(20_000));
    assert_says(&crate::refusal(entities), &["entities", "limit"]);
}
