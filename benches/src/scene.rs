//! A race as `chicane race` sets it up, and a recording of one for referees to judge.

use anyhow::Result;
use chicane::{
    Driver, Entrant, Line, MAX_RACERS, OptimiserPlan, RacerId, Rules, Sim, Style, Vehicle, VehicleKind,
};

use crate::circuit::OwnedTrack;

/// The length of every race here, and the default of `chicane race`.
pub const LAPS: u32 = 3;

/// A varied field of `sport` cars.
pub struct Scene {
    /// What they race on.
    pub track: OwnedTrack,
    /// All that changes.
    pub sim: Box<Sim<MAX_RACERS>>,
    lines: [Line<Vec<u32>>; 1],
}

impl Scene {
    /// On the grid.
    pub fn new(track: OwnedTrack, racers: u64) -> Result<Self> {
        Self::of_laps(track, racers, LAPS)
    }

    /// The same for a race of another length.
    pub fn of_laps(track: OwnedTrack, racers: u64, laps: u32) -> Result<Self> {
        let car = Vehicle::new(VehicleKind::Sport);
        let lines = [OptimiserPlan::new().build(&track, &car.handling(), |words| vec![0; words])?];
        let mut sim = Box::new(Sim::EMPTY);
        sim.reset(&track, Rules::laps(laps))?;
        for seed in 0..racers {
            sim.enter(&track, Entrant::new(car, Driver::new(car.handling(), Style::varied(seed), seed)?))?;
        }
        Ok(Self { track, sim, lines })
    }

    /// One tick.
    pub fn step(&mut self) -> Result<()> {
        Ok(self.sim.step(&self.track, &self.lines, |event| _ = std::hint::black_box(event))?)
    }

    /// Steps until the leader has finished, and gives the number of ticks. `watch` sees each of them.
    pub fn run(&mut self, mut watch: impl FnMut(&Sim<MAX_RACERS>)) -> Result<usize> {
        let mut ticks = 0;
        while !self.leader_has_finished() {
            self.step()?;
            watch(&self.sim);
            ticks += 1;
        }
        Ok(ticks)
    }

    fn leader_has_finished(&self) -> bool {
        let race = self.sim.race();
        race.order().next().and_then(|leader| race.status(leader)).is_none_or(|status| !status.is_running())
    }

    /// Everyone's position on the grid, and after each tick of a [`run`](Self::run).
    pub fn record(&mut self) -> Result<Vec<Vec<[f32; 2]>>> {
        let positions = |sim: &Sim<MAX_RACERS>| {
            (0..).map_while(|index| Some(sim.motion(RacerId::new(index))?.position)).collect()
        };
        let mut recording = vec![positions(&self.sim)];
        self.run(|sim| recording.push(positions(sim)))?;
        Ok(recording)
    }
}
