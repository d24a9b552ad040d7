//! The circuit that everything is measured on.

use std::f32::consts::TAU;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use chicane::{Gate, Layout, RoadPoint, Track};

/// A track that owns its storage.
pub type OwnedTrack = Track<Vec<u32>>;

/// A closed road.
pub struct Circuit {
    /// Where it came from.
    pub name: String,
    road: Vec<RoadPoint>,
}

impl Circuit {
    /// The file that `CIRCUIT` names; else Spa from `../shared`; else, where that is absent, a generated one.
    pub fn find() -> Result<Self> {
        let spa = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/circuits/tracks/Spa.csv"));
        let Some(path) = std::env::var_os("CIRCUIT").map(PathBuf::from).or(spa.exists().then_some(spa))
        else {
            return Ok(Self::generated());
        };
        let text = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
        let road = text.lines().filter(|row| !row.starts_with('#')).map(road_point).collect::<Result<_>>()?;
        Ok(Self { name: path.file_stem().unwrap_or_default().display().to_string(), road })
    }

    /// About 6 km of bends, with points about 5 m apart.
    pub fn generated() -> Self {
        let point = |index: u16| {
            let angle = TAU * f32::from(index) / 1200.0;
            let radius = 700.0 + 180.0 * (3.0 * angle).sin() + 70.0 * (8.0 * angle).cos();
            RoadPoint::new([radius * angle.cos(), radius * angle.sin()], 6.0, 6.0)
        };
        Self { name: "a generated circuit".into(), road: (0..1200).map(point).collect() }
    }

    /// The same road with ten points for each of these.
    pub fn tenfold(&self) -> Self {
        let between = |from: &RoadPoint, to: &RoadPoint, share: f32| {
            let mix = |from: f32, to: f32| from + (to - from) * share;
            let at = [mix(from.at[0], to.at[0]), mix(from.at[1], to.at[1])];
            RoadPoint::new(at, mix(from.left, to.left), mix(from.right, to.right))
        };
        let segments = self.road.iter().zip(self.road.iter().cycle().skip(1));
        let road = segments
            .flat_map(|(from, to)| (0..10_u8).map(move |step| between(from, to, f32::from(step) / 10.0)));
        Self { name: self.name.clone(), road: road.collect() }
    }

    /// With derived gates, as `chicane race` has it.
    pub fn track(&self) -> Result<OwnedTrack> {
        self.build(&[])
    }

    /// With so many gates, evenly spaced, that reach half as far again as the road's edges.
    pub fn track_with_gates(&self, count: u16) -> Result<OwnedTrack> {
        let plain = self.track()?;
        let gate = |index: u16| {
            let section = plain.section(plain.length() * f32::from(index) / f32::from(count));
            Gate::new(section.beside(1.5 * section.left), section.beside(-1.5 * section.right))
        };
        self.build(&(0..count).map(gate).collect::<Vec<_>>())
    }

    fn build(&self, gates: &[Gate]) -> Result<OwnedTrack> {
        let layout = Layout::circuit().road(&self.road).gates(gates);
        Ok(layout.build(vec![0; layout.words()])?)
    }
}

/// A row of a plain circuit CSV. The full reader would slow every rebuild while tuning.
fn road_point(row: &str) -> Result<RoadPoint> {
    let cells: Result<Vec<f32>, _> = row.split(',').map(|cell| cell.trim().parse()).collect();
    let Ok(&[x, y, right, left]) = cells.as_deref() else { bail!("not a row of four numbers: {row}") };
    Ok(RoadPoint::new([x, y], left, right))
}
