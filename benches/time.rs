//! Times a tick with criterion. Each iteration is one tick of a race that starts again when it ends.

use std::hint::black_box;
use std::time::Duration;

use anyhow::Result;
use chicane_benches::circuit::{Circuit, OwnedTrack};
use chicane_benches::referees::{Chicane, GATES, HandMade, Parry, RACERS, Referee};
use chicane_benches::scene::Scene;
use cpu_time::ThreadTime;
use criterion::Criterion;
use criterion::measurement::{Measurement, ValueFormatter, WallTime};

fn main() -> Result<()> {
    let (mut criterion, circuit) =
        (Criterion::default().with_measurement(ProcessorTime).configure_from_args(), Circuit::find()?);
    println!("Time for a tick, on {}", circuit.name);

    let mut scene = Scene::new(circuit.track_with_gates(GATES)?, RACERS as u64)?;
    let recording = scene.record()?;
    referee::<Chicane>(&mut criterion, "referee", &scene.track, &recording);
    referee::<Parry>(&mut criterion, "parry", &scene.track, &recording);
    referee::<HandMade>(&mut criterion, "hand-made", &scene.track, &recording);

    race(&mut criterion, "sim-20", Scene::new(circuit.track()?, 20)?)?;
    race(&mut criterion, "sim-200", Scene::new(circuit.track()?, 200)?)?;
    race(&mut criterion, "sim-tenfold", Scene::new(circuit.tenfold().track()?, 20)?)?;
    race(&mut criterion, "step-8", Scene::new(circuit.track()?, 8)?)?;

    let sim = Scene::new(circuit.track()?, 8)?.sim;
    let mut snapshot = sim.clone();
    criterion.bench_function("clone-8", |bench| {
        bench.iter(|| black_box(&mut snapshot).clone_from(black_box(&sim)))
    });
    criterion.final_summary();
    Ok(())
}

fn referee<R: Referee>(
    criterion: &mut Criterion<ProcessorTime>,
    name: &str,
    track: &OwnedTrack,
    recording: &[Vec<[f32; 2]>],
) {
    let on_the_grid = R::new(track, &recording[0]);
    let (mut referee, mut ticks) = (on_the_grid.clone(), recording[1..].iter());
    criterion.bench_function(name, |bench| {
        bench.iter(|| match ticks.next() {
            Some(positions) => referee.step(track, positions),
            None => (referee, ticks) = (on_the_grid.clone(), recording[1..].iter()),
        });
    });
}

fn race(criterion: &mut Criterion<ProcessorTime>, name: &str, mut scene: Scene) -> Result<()> {
    let on_the_grid = scene.sim.clone();
    let ticks = scene.run(|_| {})? as u64;
    criterion.bench_function(name, |bench| {
        bench.iter(|| {
            if scene.sim.race().ticks() >= ticks {
                scene.sim.clone_from(&on_the_grid);
            }
            scene.step().expect("the scene is sound");
        });
    });
    Ok(())
}

/// This thread's time on a core, which other programs disturb far less than they do the wall clock.
struct ProcessorTime;

impl Measurement for ProcessorTime {
    type Intermediate = ThreadTime;
    type Value = Duration;

    fn start(&self) -> ThreadTime {
        ThreadTime::now()
    }

    fn end(&self, start: ThreadTime) -> Duration {
        start.elapsed()
    }

    fn add(&self, first: &Duration, second: &Duration) -> Duration {
        *first + *second
    }

    fn zero(&self) -> Duration {
        Duration::ZERO
    }

    fn to_f64(&self, value: &Duration) -> f64 {
        WallTime.to_f64(value)
    }

    fn formatter(&self) -> &dyn ValueFormatter {
        WallTime.formatter()
    }
}
