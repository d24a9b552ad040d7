//! Circuits and traces in latitude and longitude.

use chicane_files::{Error, Origin, ReadOptions, TraceFile, TrackFile};

use crate::{assert_says, refusal, track};

/// At 60° north, a degree is 111,412 m of latitude and 55,800 m of longitude.
const LATITUDE: f64 = 60.0;
const METRES: [f64; 2] = [55_800.0, 111_412.0];

/// So many points, 100 to a lap, of a circle of 1,000 m, as longitude and latitude. It starts at its south, heading east.
fn circle(points: u32, longitude: f64) -> Vec<[f64; 2]> {
    let radius = 1000.0 / std::f64::consts::TAU;
    let point = |index: u32| {
        let (sine, cosine) = (f64::from(index) * std::f64::consts::TAU / 100.0).sin_cos();
        let east = longitude + radius * sine / METRES[0];
        [if east > 180.0 { east - 360.0 } else { east }, LATITUDE + radius * (1.0 - cosine) / METRES[1]]
    };
    (0..points).map(point).collect()
}

fn line_string(name: &str, points: &[[f64; 2]]) -> String {
    format!(
        r#"{{"type": "Feature", "properties": {{"Name": "{name}"}}, "geometry": {{"type": "LineString", "coordinates": {points:?}}}}}"#
    )
}

fn collection(features: &[String]) -> String {
    format!(r#"{{"type": "FeatureCollection", "features": [{}]}}"#, features.join(","))
}

fn gpx(points: &[[f64; 2]]) -> String {
    let point = |([lon, lat], second): (&[f64; 2], u32)| {
        let time = format!("2024-05-01T12:{:02}:{:02}.5Z", second / 60, second % 60);
        format!("<trkpt lat='{lat}' lon='{lon}'><ele>9</ele><time>{time}</time></trkpt>")
    };
    let points: String = points.iter().zip(0..).map(point).collect();
    format!(
        "<?xml version='1.0' encoding='UTF-8'?><gpx version='1.1'><trk><trkseg>{points}</trkseg></trk></gpx>"
    )
}

fn table(header: &str, points: &[[f64; 2]], time: impl Fn(u32) -> String) -> String {
    let row = |([lon, lat], second): (&[f64; 2], u32)| format!("{},{lat},{lon}\n", time(second));
    format!("{header}\n{}", points.iter().zip(0..).map(row).collect::<String>())
}

fn trace(text: &str, origin: Option<Origin>) -> Result<TraceFile, Error> {
    TraceFile::parse(text.as_bytes(), 60.0, &ReadOptions::default().origin(origin))
}

#[test]
fn a_circuit_is_the_same_in_each_format_and_keeps_its_origin_in_json() {
    for longitude in [-3.0, 179.999] {
        let points = circle(101, longitude);
        let mut backward = points[50..].to_vec();
        backward.reverse();
        let pieces =
            [("", &points[..30]), ("", &backward), ("Pit Lane", &points[3..9]), ("", &points[29..=50])];
        let texts = [
            line_string("Ring", &points),
            format!(r#"{{"type": "Polygon", "coordinates": [{points:?}]}}"#),
            collection(&pieces.map(|(name, points)| line_string(name, points))),
            gpx(&points),
            table("n;Lat;Lon", &points, |second| second.to_string()).replace(',', ";"),
        ];
        let first = track(&texts[0]);
        assert!((first.track.length() - 1000.0).abs() < 0.5, "{}", first.track.length());
        assert!(first.track.section(0.0).direction[0] > 0.99 && first.track.section(500.0).at[1] > 318.0);
        assert_says(&first.warnings.concat(), &["12 m wide", "--width"]);
        for text in texts.into_iter().chain([first.to_json()]) {
            let file = track(&text);
            assert_eq!(
                (file.track.id(), file.origin),
                (first.track.id(), Some(Origin::new(LATITUDE, longitude)))
            );
        }
    }
}

#[test]
fn a_recording_of_several_laps_is_one_lap_and_a_stage_is_open() {
    let laps = track(gpx(&circle(330, 5.0)));
    assert!(laps.track.is_closed() && (laps.track.length() - 1000.0).abs() < 1.0);
    assert_says(&laps.warnings.concat(), &["more than once"]);
    assert!(!track(gpx(&circle(60, 5.0))).track.is_closed());
}

#[test]
fn a_point_called_start_moves_the_line() {
    let points = circle(101, 5.0);
    let start = format!(
        r#"{{"type": "Feature", "properties": {{"name": "Start/Finish"}}, "geometry": {{"type": "Point", "coordinates": {:?}}}}}"#,
        points[50]
    );
    let section = track(collection(&[line_string("", &points), start])).track.section(0.0);
    assert!(section.at[1] > 318.0 && section.direction[0] < -0.99, "{section:?}");
}

#[test]
fn what_is_no_one_road_on_the_earth_is_refused() {
    let two = collection(&[line_string("GP", &circle(101, 5.0)), line_string("Karts", &circle(101, 5.1))]);
    assert_says(&refusal(&two), &["\"GP\", \"Karts\"", "--road"]);
    let read = |options| TrackFile::parse(two.as_bytes(), &options);
    assert_eq!(read(ReadOptions::default().road("karts")).unwrap().origin.unwrap().longitude, 5.1);
    assert_says(&read(ReadOptions::default().road("#1").scale(2.0)).unwrap_err().to_string(), &["--scale"]);
    assert_says(&refusal(line_string("", &[[5e5, 6e6], [5e5, 7e6]])), &["feature 1", "WGS 84"]);
    let unnamed = table("w,y,x", &circle(100, 5.0), |_| "12".into());
    assert_says(&refusal(unnamed), &["longitude and latitude"]);
}

#[test]
fn a_loggers_trace_lies_on_its_track_whatever_its_clock() {
    let points = circle(40, 5.0);
    let file = track(gpx(&circle(101, 5.0)));
    let times: Vec<u32> = (1_700_000_000..1_700_000_040).collect();
    let texts = [
        gpx(&points),
        table("Time,Latitude,Longitude\ns,deg,deg\n,100: gps,100: gps", &points, |second| second.to_string()),
        table("timestamp,lat,lng", &points, |second| format!("17000000{second:02}000")),
        table("UTC Time,GPS Latitude,GPS Longitude", &points, |second| format!("14:05:{second:02}.25")),
        table("Time,lat,lon", &points, |second| format!("2024-05-01 14:05:{second:02}+02:00")),
        line_string("", &points).replace(r#""Name": """#, &format!(r#""coordTimes": {times:?}"#)),
    ];
    for text in texts {
        let [racer] = &trace(&text, file.origin).unwrap().racers[..] else { panic!("{text}") };
        let (sample, expected) = (racer.samples[25], file.track.road().nth(25).unwrap().at);
        assert_eq!((&*racer.name, sample.time, sample.at, sample.z), ("1", 25.0, expected, None), "{text}");
    }
    let refused = |text: &str, origin| trace(text, origin).unwrap_err().to_string();
    assert_says(&refused(&gpx(&points), None), &["the track is not", "origin"]);
    assert_says(&refused(&gpx(&circle(9, 50.0)), file.origin), &["point 1", "200 km"]);
    assert_says(&refused(&line_string("", &points), file.origin), &["no times"]);
}

#[test]
fn a_table_with_a_latitude_alone_is_told_what_it_lacks() {
    assert_says(&trace("time,latitude\n0,45\n", None).unwrap_err().to_string(), &["lacks \"longitude\""]);
}
