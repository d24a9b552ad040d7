//! The program loses no file, refuses bad flags at once, and warns of a faulty track.

use std::fs;
use std::process::Command;

use crate::{Desk, QUARRY, SQUARE};

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let files = [("a.json", SQUARE), ("a.tmx", QUARRY), ("a.csv", "racer,tick,x,y\nA,0,-5,0\nA,1,5,0\n")];
    let desk = Desk::with(&files);
    fs::hard_link(desk.0.path().join("a.json"), desk.0.path().join("link")).unwrap();
    fs::create_dir(desk.0.path().join("sub")).unwrap();
    let commands = [
        "line a.json -o a.json",
        "line a.json --svg link",
        "line a.json --from a.csv -o a.csv",
        "line a.json -o new --svg sub/../new",
        "race a.json --trace ./a.json",
        "race a.json --line a.csv --svg a.csv",
        "race --trace new --svg new",
        "judge a.json a.csv --svg a.csv",
        "check a.json --svg a.json",
        "convert a.tmx -o a.tmx",
        "convert a.csv -o a.csv",
    ];
    commands.iter().for_each(|command| desk.refuses(command, &["would replace"]));
    assert!(files.iter().all(|&(name, text)| desk.read(name) == text) && !desk.0.path().join("new").exists());

    desk.run("convert a.json -o a.json");
    assert!(desk.read("a.json").contains("forward"));
}

#[cfg(unix)]
#[test]
fn a_log_that_is_open_for_appending_keeps_what_it_holds() {
    for redirection in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/7 7>> log"] {
        let desk = Desk::with(&[("a.json", SQUARE), ("log", "kept\n")]);
        let script = format!("\"$0\" convert a.json -o {redirection}");
        let shell = Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_chicane")])
            .current_dir(&desk.0)
            .status();
        assert!(shell.unwrap().success());
        assert_eq!(desk.read("log"), format!("kept\n{}", desk.run("convert a.json")));
    }
}

#[test]
fn a_flag_out_of_range_exits_with_2_before_a_file_is_read() {
    let flags = [
        "--assume-grip 1e-9",
        "--pace 0",
        "--aggression 2",
        "--jitter nan",
        "--sides 3",
        "--tick-rate 99999",
        "--laps 9999999",
        "--timed 1e30",
        "--winning-place 0",
        "--blue-flags 99",
        "--track-limits 1e99",
        "--scale 1e-99",
        "--pace 1,1 --racers 3",
        "--heading sideways",
        "--start 4",
        "--skip-penalty 1e30",
        "--target-lap 1e30",
    ];
    let others = ["line absent --side 2", "line absent --margin 1e99", "judge absent absent --radius 1e99"]
        .map(String::from);
    for command in flags.map(|flag| format!("race absent {flag}")).into_iter().chain(others) {
        assert_eq!(Desk::with(&[]).attempt(&command).status.code(), Some(2), "{command}");
    }
}

#[test]
fn every_command_warns_of_a_tracks_faults() {
    let rows = [[0, 0], [200, 0], [200, 100], [0, 100]]
        .map(|[x, y]| format!("{},{},6,6\n", x + 500_000, y + 5_400_000));
    let desk = Desk::with(&[("far.csv", &rows.concat()), ("a.csv", "racer,tick,x,y\nA,0,500000,5400000\n")]);
    for command in ["race far.csv --racers 1 --time-limit 1", "judge far.csv a.csv", "line far.csv"] {
        assert!(
            String::from_utf8_lossy(&desk.attempt(command).stderr).contains("move the track to the origin"),
            "{command}"
        );
    }
}

#[test]
fn drivers_race_on_the_spline_the_drawing_and_the_mask() {
    let desk = Desk::with(&[]);
    for (name, flags) in [("plover.json", ""), ("avocet.svg", ""), ("dunlin.png", "--scale 0.5")] {
        fs::copy(format!("{}/../../tracks/{name}", env!("CARGO_MANIFEST_DIR")), desk.0.path().join(name))
            .unwrap();
        desk.run(&format!("check {name} {flags} --strict"));
        let results = desk.json(&format!("race {name} {flags} --racers 2 --laps 1"));
        assert!(results["standings"].as_array().unwrap().iter().all(|racer| racer["status"] == "finished"));
    }
}
