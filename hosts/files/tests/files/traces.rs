//! Trace CSV.

use chicane_files::{Error, ReadOptions, TraceFile, TraceWriter};

use crate::assert_says;

fn read(text: &str) -> Result<TraceFile, Error> {
    TraceFile::parse(text.as_bytes(), 10.0, &ReadOptions::default())
}

/// Each racer as `name:time@x`, with `!` for a teleport.
fn summary(trace: &TraceFile) -> String {
    let mut summary = String::new();
    for racer in &trace.racers {
        summary += &format!("{}:", racer.name);
        for sample in &racer.samples {
            summary +=
                &format!("{}@{}{} ", sample.time, sample.at[0], if sample.teleport { "!" } else { "" });
        }
    }
    summary
}

#[test]
fn rows_may_be_grouped_by_racer_or_by_time() {
    for text in [
        "racer,tick,x,y,teleport\nB,0,1,0,0\nB,5,2,0,1\n#7,0,3,0,0\n#7,15,4,0,0\n",
        "Time (s);Y;X;Racer;Teleport\n0;0;1;B;\n0;0;3;#7;\n0,5;0;2;B;TRUE\n1,5;0;4;#7;FALSE\n",
    ] {
        assert_eq!(summary(&read(text).unwrap()), "B:0@1 0.5@2! #7:0@3 1.5@4 ");
    }
}

#[test]
fn a_drop_out_and_a_doubled_time_are_left_out_with_a_warning() {
    let trace = read("racer,time,x,y\nA,0,1,0\nA,1,,\nA,2,3,0\nA,2,3,0\nA,2,4,0\n").unwrap();
    assert_eq!(summary(&trace), "A:0@1 2@3 ");
    assert_says(&trace.warnings.join("\n"), &["no position", "line 3", "second position", "line 6"]);
}

#[test]
fn a_name_on_one_row_alone_gets_a_warning() {
    let rows: String =
        (0..30).map(|tick| format!("{},{tick},0,0\n", if tick == 5 { "Aad" } else { "Ada" })).collect();
    assert_says(&read(&format!("racer,tick,x,y\n{rows}")).unwrap().warnings[0], &["line 7", "\"Aad\""]);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let refusal =
        |rows: &str| read(&format!("racer,time,x,y,teleport\nAda,1,0,0,0\n{rows}")).unwrap_err().to_string();
    assert_says(&refusal("Ada,0.5,0,0,0"), &["line 3", "backward", "line 2"]);
    assert_says(&refusal("Ada,1700000000,0,0,0"), &["line 3", "48 hours"]);
    assert_says(&refusal("Ada,2,NaN,0,0"), &["line 3", "column x"]);
    assert_says(&refusal("Ada,2,0,0,2"), &["line 3", "teleport"]);
    assert_says(&refusal(",2,0,0,0"), &["line 3", "racer"]);
    assert_says(&refusal("ADA,2,0,0,0"), &["line 3", "\"ADA\" looks like \"Ada\""]);
    assert_says(&read("racer,x,y\nA,0,0").unwrap_err().to_string(), &["\"tick\" or \"time\""]);
}

#[test]
fn a_written_trace_reads_back_to_the_bit_and_its_names_are_no_formulas() {
    let folder = tempfile::tempdir().unwrap();
    let (path, options) = (folder.path().join("trace.csv"), ReadOptions::default().scale(0.1));
    let (names, at) = (["1", "=SUM(A1), \"B\""], [1234.5677, -1.0e-7]);
    let mut writer = TraceWriter::create(&path, 60, true, &options).unwrap();
    writer.row(names[0], 0, at, Some(2.5), false).unwrap();
    writer.row(names[1], 30, at, None, true).unwrap();
    writer.commit().unwrap();

    assert_says(&std::fs::read_to_string(&path).unwrap(), &["\n\"'=SUM"]);
    let racers = TraceFile::read(&path, 10.0, &options).unwrap().racers;
    let rows: Vec<_> = racers
        .iter()
        .map(|it| (&*it.name, it.samples[0]))
        .map(|(name, it)| (name, it.time, it.at, it.z, it.teleport))
        .collect();
    assert_eq!(rows, [(names[0], 0.0, at, Some(2.5), false), (names[1], 0.5, at, None, true)]);
}

#[test]
fn a_log_of_one_car_needs_no_names_and_one_of_two_does() {
    assert_eq!(summary(&read("time,x,y\n0,1,0\n0.5,2,0\n").unwrap()), "1:0@1 0.5@2 ");
    for rows in ["0,1,0\n1,2,0\n0,5,0\n1,6,0\n", "0,1,0\n0,5,0\n1,2,0\n1,6,0\n"] {
        assert_says(&read(&format!("time,x,y\n{rows}")).unwrap_err().to_string(), &["column \"racer\""]);
    }
}

#[test]
fn a_trace_that_states_its_tick_rate_is_read_by_that() {
    let trace = read("tick,x,y,tick_rate\n0,1,0,120\n60,2,0,120\n").unwrap();
    assert_eq!((summary(&trace).as_str(), trace.tick_rate), ("1:0@1 0.5@2 ", Some(120.0)));
    assert_says(
        &read("tick,x,y,tick_rate\n0,1,0,120\n60,2,0,60\n").unwrap_err().to_string(),
        &["line 3", "same"],
    );
}

#[test]
fn y_is_the_height_where_only_that_puts_the_racers_on_the_road() {
    let track = crate::track("x,y,w\n0,0,9\n90,0,9\n90,70,9\n0,70,9\n").track;
    for (columns, warnings) in [("x,y,z", 0), ("x,z,y", 1)] {
        let mut trace = read(&format!("time,{columns}\n0,5,0,1\n1,90,30,1\n2,40,70,2\n3,0,30,1\n")).unwrap();
        trace.find_height_axis(&track);
        let sample = trace.racers[0].samples[2];
        assert_eq!((sample.at, sample.z, trace.warnings.len()), ([40.0, 70.0], Some(2.0), warnings));
    }
}
