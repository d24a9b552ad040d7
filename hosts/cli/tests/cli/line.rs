//! `chicane line`.

use super::{Desk, SQUARE};

/// The rows of a line CSV: x, y and speed.
fn rows(csv: &str) -> Vec<Vec<f64>> {
    assert_eq!(csv.lines().next(), Some("x_m,y_m,vx_mps"));
    csv.lines().skip(1).map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect()).collect()
}

fn mean_speed(csv: &str) -> f64 {
    let rows = rows(csv);
    rows.iter().map(|row| row[2]).sum::<f64>() / rows.len() as f64
}

/// Two racers on a circle round the square, at 18 and 20 m/s, for so many ticks of 0.1 s.
fn trace(ticks: u16) -> String {
    let row = |(racer, speed, tick): (&str, f64, u16)| {
        let angle = speed * f64::from(tick) / 10.0 / 58.0;
        format!("{racer},{tick},{},{}\n", 58.0 * angle.sin(), 50.0 - 58.0 * angle.cos())
    };
    let rows = (0..ticks).flat_map(|tick| [("Ada", 18.0, tick), ("Bo", 20.0, tick)]).map(row);
    "racer,tick,x,y\n".to_owned() + &rows.collect::<String>()
}

#[test]
fn it_writes_a_line_and_its_picture() {
    let desk = Desk::with(&[("square.json", SQUARE)]);
    assert_eq!(desk.run("line square.json -o line.csv --svg line.svg"), "");
    let (csv, picture) = (desk.read("line.csv"), desk.read("line.svg"));
    assert_eq!(desk.run("line square.json"), csv);
    assert!(
        rows(&csv)
            .windows(2)
            .all(|pair| (3.5..6.0).contains(&(pair[1][0] - pair[0][0]).hypot(pair[1][1] - pair[0][1])))
    );
    assert!(picture.contains("<polyline") && picture.contains("20 m/s") && !picture.contains("NaN"));
}

#[test]
fn its_flags_change_the_line() {
    let desk = Desk::with(&[("square.json", SQUARE)]);
    let best = desk.run("line square.json");
    for flags in ["--vehicle boat", "--side -1", "--margin 4"] {
        assert!(
            mean_speed(&desk.run(&format!("line square.json {flags}"))) < 0.97 * mean_speed(&best),
            "{flags}"
        );
    }
    assert!(rows(&desk.run("line square.json --sparse")).len() < rows(&best).len() / 2);
}

#[test]
fn it_copies_the_quickest_racer_or_the_one_named() {
    let desk = Desk::with(&[("square.json", SQUARE), ("laps.csv", &trace(250))]);
    for (flags, speed) in [("", 20.0), ("--racer Ada", 18.0)] {
        let csv = desk.run(&format!("line square.json --from laps.csv --tick-rate 10 {flags}"));
        assert!((mean_speed(&csv) - speed).abs() < 0.05);
    }
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_output_alone() {
    let desk = Desk::with(&[("square.json", SQUARE), ("half.csv", &trace(90)), ("line.csv", "kept")]);
    desk.refuses("line square.json -o line.csv --from half.csv", &["half.csv", "no whole lap"]);
    desk.refuses("line square.json -o line.csv --from half.csv --racer Cy", &["half.csv", "Cy"]);
    desk.refuses("line square.json -o line.csv --from half.csv --side 1", &["--from", "--side"]);
    desk.refuses("line square.json -o line.csv --branch 0", &["square.json", "no branch 0"]);
    desk.refuses("line square.json -o line.csv --side 2", &["side"]);
    assert_eq!(desk.read("line.csv"), "kept");
}
