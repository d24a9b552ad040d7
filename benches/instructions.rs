//! Counts instructions with valgrind.
//!
//! Each case runs twice under cachegrind, with and without its measured part, and the difference is its count.
//! Name cases to run only those; `referee=350` also fails above that count, and `lap-200/lap-20=1.2` above that ratio
//! of two. Each leaves its two profiles beside this program, for `cg_annotate`.

use std::hint::black_box;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use chicane_benches::circuit::{Circuit, OwnedTrack};
use chicane_benches::referees::{Chicane, GATES, HandMade, Parry, RACERS, Referee};
use chicane_benches::replay::Replay;
use chicane_benches::scene::{LAPS, Scene};

const PER_RACER: &str = "a racer and tick";

/// Each case's name, and what its count is for.
const CASES: [(&str, &str); 11] = [
    ("referee", PER_RACER),
    ("parry", PER_RACER),
    ("hand-made", PER_RACER),
    ("field-20", PER_RACER),
    ("sim-20", PER_RACER),
    ("sim-200", PER_RACER),
    ("lap-20", PER_RACER),
    ("lap-200", PER_RACER),
    ("sim-tenfold", PER_RACER),
    ("step-8", "a step"),
    ("clone-8", "a clone"),
];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, case] = arguments.as_slice()
        && (flag == "--with" || flag == "--without")
    {
        println!("{}", run(case, flag == "--with")?);
        return Ok(());
    }
    let find = |name: &str| {
        let case = CASES.into_iter().find(|&(case, _)| case == name);
        case.with_context(|| {
            format!("there is no case {name}: try one of {}", CASES.map(|(case, _)| case).join(", "))
        })
    };
    let mut chosen = Vec::new();
    for argument in &arguments {
        let (name, ceiling) = argument.split_once('=').unwrap_or((argument, "inf"));
        let (case, base) = name.split_once('/').map_or((name, None), |(case, base)| (case, Some(base)));
        let ceiling = ceiling.parse().with_context(|| format!("the ceiling of {name} is no number"))?;
        chosen.push((find(case)?, base.map(find).transpose()?, ceiling));
    }
    if chosen.is_empty() {
        chosen.extend(CASES.map(|case| (case, None, f64::INFINITY)));
    }
    println!("Instructions, on {}", Circuit::find()?.name);
    for (case, base, ceiling) in chosen {
        let mut figure = measure(case)?;
        if let Some(base) = base {
            figure /= measure(base)?;
            println!("{:<12} {figure:>8.2} times {}", case.0, base.0);
        }
        ensure!(figure <= ceiling, "{} is over its ceiling of {ceiling}", case.0);
    }
    Ok(())
}

/// Prints and gives a case's instructions for each unit of work.
fn measure((case, unit): (&str, &str)) -> Result<f64> {
    let ((with, units), (without, _)) = (count(case, "with")?, count(case, "without")?);
    let instructions = (with - without) / units;
    println!("{case:<12} {instructions:>8.0} {unit}");
    Ok(instructions)
}

/// The instructions of one run of this program, and the units of work that it did.
fn count(case: &str, mode: &str) -> Result<(f64, f64)> {
    let program = std::env::current_exe()?;
    let profile = program.with_file_name(format!("{case}.{mode}.cachegrind"));
    let output = Command::new("valgrind")
        .args([
            "--tool=cachegrind",
            "--cache-sim=no",
            &format!("--cachegrind-out-file={}", profile.display()),
        ])
        .arg(&program)
        .args([&format!("--{mode}"), case])
        .output()
        .context("valgrind cannot be run: is it installed?")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let profile = std::fs::read_to_string(profile)?;
    let total =
        profile.lines().find_map(|line| line.strip_prefix("summary:")).context("valgrind gave no total")?;
    Ok((total.trim().parse()?, String::from_utf8(output.stdout)?.trim().parse()?))
}

/// Sets a case up and, if `measured`, runs it. Gives the units of work.
fn run(case: &str, measured: bool) -> Result<usize> {
    let circuit = Circuit::find()?;
    match case {
        "referee" => referee::<Chicane>(&circuit, measured),
        "parry" => referee::<Parry>(&circuit, measured),
        "hand-made" => referee::<HandMade>(&circuit, measured),
        "field-20" => field(circuit.track()?, measured),
        "sim-20" => Ok(20 * race(circuit.track()?, 20, LAPS, measured)?),
        "sim-200" => Ok(200 * race(circuit.track()?, 200, LAPS, measured)?),
        "lap-20" => Ok(20 * race(circuit.track()?, 20, 1, measured)?),
        "lap-200" => Ok(200 * race(circuit.track()?, 200, 1, measured)?),
        "sim-tenfold" => Ok(20 * race(circuit.tenfold().track()?, 20, LAPS, measured)?),
        "step-8" => race(circuit.track()?, 8, LAPS, measured),
        "clone-8" => clones(circuit.track()?, measured),
        _ => bail!("there is no case {case}"),
    }
}

fn referee<R: Referee>(circuit: &Circuit, measured: bool) -> Result<usize> {
    let mut scene = Scene::new(circuit.track_with_gates(GATES)?, RACERS as u64)?;
    let recording = scene.record()?;
    let mut referee = R::new(&scene.track, &recording[0]);
    if measured {
        referee.judge(&scene.track, &recording);
    }
    black_box(referee.order());
    Ok(RACERS * (recording.len() - 1))
}

fn race(track: OwnedTrack, racers: u64, laps: u32, measured: bool) -> Result<usize> {
    let mut scene = black_box(Scene::of_laps(track, racers, laps)?);
    if measured { scene.run(|_| {}) } else { Ok(0) }
}

fn field(track: OwnedTrack, measured: bool) -> Result<usize> {
    let mut replay = Replay::new(track, RACERS as u64)?;
    if measured {
        replay.run()?;
    }
    Ok(RACERS * replay.ticks())
}

fn clones(track: OwnedTrack, measured: bool) -> Result<usize> {
    let scene = Scene::new(track, 8)?;
    let (mut snapshot, times) = (scene.sim.clone(), if measured { 10_000 } else { 0 });
    for _ in 0..times {
        black_box(&mut snapshot).clone_from(black_box(&scene.sim));
    }
    Ok(times)
}
