//! The smallest use: a lap counter from a list of segments.

use chicane::{EventKind, Gate, Layout, Race, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let gates = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]]
        .map(|[x, y]| Gate::new([40.0 * x, 40.0 * y], [60.0 * x, 60.0 * y]));
    let track = Layout::circuit().gates(&gates).build([0; 1024])?;
    let mut race = Race::<1>::new(&track, Rules::laps(3))?;
    race.enter(&track, [50.0, 0.0])?;

    while !race.is_over() {
        let (y, x) = (race.ticks() as f32 / 100.0).sin_cos(); // your game moves the car
        race.step(&track, &[[50.0 * x, 50.0 * y]], |event| {
            if let EventKind::Lap { lap, lap_time, .. } = event.kind {
                println!("lap {lap}: {lap_time}");
            }
        })?;
    }
    Ok(())
}
