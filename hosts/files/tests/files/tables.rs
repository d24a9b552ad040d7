//! Circuits and lines, as people and spreadsheets save them.

use chicane::RoadPoint;
use chicane_files::{LineFile, ReadOptions};

use crate::{assert_says, refusal, track};

const HEADER: &str = "x_m,y_m,w_tr_right_m,w_tr_left_m\n";
const ROWS: &str = "0,0,5.5,4\n1200.25,0,5,4\n1200,800,5,4\n-100.5,800,5,4\n";

fn clean() -> String {
    format!("{HEADER}{ROWS}")
}

#[test]
fn right_and_left_are_not_mixed_up() {
    assert_eq!(track(clean()).track.road().next(), Some(RoadPoint::new([0.0, 0.0], 4.0, 5.5)));
}

#[test]
fn every_ordinary_way_to_save_a_circuit_gives_the_same_track() {
    let each_line =
        |change: &dyn Fn(&str) -> String| clean().lines().map(|line| change(line) + "\n").collect::<String>();
    let texts = [
        clean().replace(',', ";"),
        clean().replace(',', "\t"),
        clean().replace(',', ", "),
        clean().replace(',', ";").replace('.', ","),
        clean().replace(',', ";").replace('.', ",").replace("1200", "1.200"),
        clean().replace('\n', "\r\n"),
        clean().replace('\n', "\r"),
        clean().replace('\n', "\n\n,,,\n"),
        clean().to_uppercase(),
        format!("\u{feff}# {}", clean().trim_end()),
        format!("sep=,\nQuarry, long layout\n\n# measured\n{}# the end\n", clean()),
        format!("{HEADER}m,m,m,m\n{ROWS}"),
        format!("X (m),Y (m),Right,Left\n{ROWS}"),
        format!("{}0,0,5.5,4\n", clean()),
        ROWS.to_owned(),
        each_line(&|line| line.rsplit(',').collect::<Vec<_>>().join(",")),
        each_line(&|line| format!("\"{}\"", line.replace(',', "\",\"").replace('.', ","))),
        each_line(&|line| format!("note,{line},")),
    ];
    let id = track(clean()).track.id();
    for text in texts {
        assert_eq!(track(&text).track.id(), id, "{text}");
    }
    let utf16: Vec<u8> = format!("\u{feff}{}", clean()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = [b"N\xfcrburg\n", clean().as_bytes()].concat();
    assert_eq!([track(utf16).track.id(), track(latin).track.id()], [id; 2]);
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    let spoiled = |from, to| refusal(clean().replace(from, to));
    assert_says(&spoiled("1200,", "\n\noops,"), &["line 6", "x_m", "oops"]);
    assert_says(&spoiled("1200,", "#REF!,"), &["line 4", "#REF!"]);
    assert_says(&spoiled("5.5", "5,5"), &["line 2", "decimal commas"]);
    assert_says(&spoiled("5.5", "-5.5"), &["line 2", "right"]);
    assert_says(&spoiled("1200.25", "1e60"), &["line 3", "too large"]);
    assert_says(&spoiled("1200.25", "\"1200"), &["line 3", "quotation mark"]);
    assert_says(&spoiled("y_m", "height"), &["line 1", "lacks \"y_m\""]);
    assert_says(&spoiled("w_tr_left_m", "w_tr_left_m,x_m"), &["two columns"]);
    assert_says(&refusal(format!("east,north,l,r\n{ROWS}")), &["no header names"]);
    assert_says(&refusal(HEADER), &["no rows"]);
    assert_says(&refusal(b"PK\x03\x04"), &["workbook"]);
}

#[test]
fn a_line_is_read_from_its_columns_among_others() {
    let text = "# 9f2\n# s_m; x_m; y_m; vx_mps\n0;0;0;8\n1;1;0;7.5\n2;1;1;7\n3;0;0;8\n";
    let line = LineFile::parse(text.as_bytes(), &ReadOptions::default().scale(10.0)).unwrap();
    assert_eq!(line, LineFile::new([([0.0, 0.0], 80.0), ([10.0, 0.0], 75.0), ([10.0, 10.0], 70.0)]));

    let unread = LineFile::parse(b"x,y,speed_kmh\n0,0,90\n1,0,90\n", &ReadOptions::default()).unwrap();
    assert_eq!(unread.speeds, None);
    assert_says(&unread.warnings[0], &["speed_kmh", "vx_mps"]);
}

#[test]
fn a_written_line_reads_back_at_any_scale() {
    let line = LineFile::new([([0.1, -3.0], 12.5), ([1234.567, 1e-3], 0.0)]);
    assert_eq!(line.to_csv(&ReadOptions::default()), "x_m,y_m,vx_mps\n0.1,-3,12.5\n1234.567,0.001,0\n");
    let scaled = ReadOptions::default().scale(0.05);
    assert_eq!(LineFile::parse(line.to_csv(&scaled).as_bytes(), &scaled), Ok(line));
}

#[test]
fn a_circuit_may_have_one_total_width() {
    let rows =
        |cells: &str| ["0,0", "100,0", "100,80", "-60,80"].map(|at| format!("{at},{cells}\n")).concat();
    let by_side = crate::track(format!("x,y,right,left\n{}", rows("5,5"))).track.id();
    assert_eq!(crate::track(format!("# x_m,y_m,w_tr_m\n{}", rows("10"))).track.id(), by_side);
    assert_eq!(crate::track(format!("x,y,width,left,right\n{}", rows("99,5,5"))).track.id(), by_side);
    crate::assert_says(&crate::refusal(format!("x,y,width,left\n{}", rows("10,2"))), &["w_tr_right_m"]);
}

#[test]
fn names_in_legacy_encodings_are_read_as_they_were_typed() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    let fields = [
        (WINDOWS_1251, ["Иванов", "Петрова"]),
        (WINDOWS_1252, ["Zoë", "Müller"]),
        (WINDOWS_1252, ["Sørensen", "A"]),
        (WINDOWS_1252, ["José", "Muñoz"]),
        (WINDOWS_1252, ["Räikkönen", "François"]),
        (WINDOWS_1250, ["Dvořák", "Šťastný"]),
        (SHIFT_JIS, ["さとう", "たなか"]),
    ];
    for (encoding, names) in fields {
        let text =
            format!("racer,tick,x,y\n{}", names.map(|name| format!("{name},0,0,0\n{name},1,1,0\n")).concat());
        let trace =
            chicane_files::TraceFile::parse(&encoding.encode(&text).0, 60.0, &Default::default()).unwrap();
        assert_eq!(trace.racers.iter().map(|racer| &racer.name).collect::<Vec<_>>(), names);
    }
}

#[test]
fn a_centre_line_takes_its_width_from_the_options() {
    let (rows, options) = ("0,0\n90,0\n90,70\n0,70\n", ReadOptions::default().width(8.0).scale(2.0));
    for header in ["x,y\n", ""] {
        let file = chicane_files::TrackFile::parse(format!("{header}{rows}").as_bytes(), &options).unwrap();
        assert_eq!(file.track.id(), track("x,y,w\n0,0,16\n180,0,16\n180,140,16\n0,140,16\n").track.id());
    }
    assert_says(&refusal(format!("x,y\n{rows}")), &["--width"]);
}

#[test]
fn y_is_the_height_where_z_would_make_a_cliff() {
    let rows = "0,0,0,9\n90,0,4,9\n90,70,6,9\n0,70,1,9\n";
    let [usual, engines] = ["x,y,z,w", "x,z,y,w"].map(|header| track(format!("{header}\n{rows}")));
    assert_eq!((usual.track.id(), usual.warnings.len()), (engines.track.id(), 0));
    assert_says(&engines.warnings.concat(), &["y is taken to be the height"]);
    assert_eq!(track(format!("x,z,other,w\n{rows}")).track.length(), 320.0);
    let line = LineFile::parse(format!("x,z,y,w\n{rows}").as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(line.points[2], [90.0, 70.0]);
}

#[test]
fn a_file_of_another_kind_is_told_so() {
    let files: [&[u8]; 6] = [
        b"GIF89a\x01\0",
        b"%PDF-1.7\n1,2,3",
        b"\x0e\x10\x01\x02\x03\0\0\0.FIT\x01\x02\x03\x04",
        b"v 1.0 2.0 3.0\nv 2.0 2.0 3.0\nf 1 2 3\n",
        b"<?xml version='1.0'?><kml><Placemark/></kml>",
        b"Dear all,\nthe track is attached.\n",
    ];
    for bytes in files {
        let as_trace = chicane_files::TraceFile::parse(bytes, 60.0, &ReadOptions::default()).unwrap_err();
        for message in [refusal(bytes), as_trace.to_string()] {
            assert!(message.contains("kind of file is not read") && !message.contains("column"), "{message}");
        }
    }
}
