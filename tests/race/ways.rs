//! Whole races from each racer's way, at a car's speeds and with a checker watching.

use chicane::*;

use crate::scene::*;

/// Metres a second.
pub const SPEED: f32 = 30.0;
pub const CORNERS: [[f32; 2]; 4] = [[200.0, 0.0], [200.0, 200.0], [-200.0, 200.0], [-200.0, 0.0]];

/// 1,200 m round and 12 m wide, so a lap takes 40 s.
pub fn box_road() -> Vec<RoadPoint> {
    road(&[&[[0.0, 0.0]], &CORNERS[..]].concat(), 6.0)
}

/// Its gates are derived: one every 120 m.
pub fn box_circuit() -> Owned {
    build(Layout::circuit().road(&box_road()))
}

/// A racer's position at each tick.
#[derive(Clone)]
pub struct Way {
    pub positions: Vec<Position>,
    at: [f32; 2],
    speed: f32,
}

impl Way {
    /// From just behind the line.
    pub fn new() -> Self {
        Self::from([-1.0, 0.0])
    }

    pub fn from(at: [f32; 2]) -> Self {
        Self { positions: vec![at.into()], at, speed: SPEED }
    }

    pub fn at_speed(self, speed: f32) -> Self {
        Self { speed, ..self }
    }

    pub fn to(mut self, points: &[[f32; 2]]) -> Self {
        for &to in points {
            let (from, span) = (self.at, [to[0] - self.at[0], to[1] - self.at[1]]);
            let ticks = (60.0 * (span[0] * span[0] + span[1] * span[1]).sqrt() / self.speed).round().max(1.0);
            let at = |tick: u16| [0, 1].map(|axis| from[axis] + span[axis] * f32::from(tick) / ticks);
            self.positions.extend((1..=ticks as u16).map(|tick| Position::new(at(tick))));
            self.at = to;
        }
        self
    }

    /// Round the box by its centre line, to just past the line.
    pub fn laps(self, laps: usize) -> Self {
        (0..laps).fold(self, |way, _| way.to(&CORNERS).to(&[[2.0, 0.0]]))
    }

    pub fn wait(mut self, seconds: f32) -> Self {
        self.positions.extend(vec![Position::new(self.at); (60.0 * seconds) as usize]);
        self
    }

    pub fn put(mut self, at: [f32; 2]) -> Self {
        self.positions.push(Position::new(at).teleported());
        Self { at, ..self }
    }

    /// It is absent for so long, and then turns up there.
    pub fn unseen(mut self, seconds: f32, at: [f32; 2]) -> Self {
        self.positions.extend(vec![Position::absent(); (60.0 * seconds) as usize]);
        self.positions.push(at.into());
        Self { at, ..self }
    }
}

/// Races the ways to their ends. `before` may step in once the racers are entered.
pub fn race_with(track: Owned, rules: Rules, ways: &[Way], before: impl FnOnce(&mut Race<8>)) -> Scene {
    let mut checker = Checker::new(&track, rules);
    let mut scene = Scene::new(track, rules, &[]);
    ways.iter().for_each(|way| _ = scene.join(0.0, Entry::at(way.positions[0])));
    before(&mut scene.race);
    for tick in 1..ways.iter().map(|way| way.positions.len()).max().unwrap() {
        scene.positions = ways.iter().map(|way| *way.positions.get(tick).unwrap_or(&way.at.into())).collect();
        checker
            .step(&mut scene.race, &scene.track, &scene.positions, |event| scene.events.push(event))
            .unwrap();
    }
    scene
}

pub fn race(track: Owned, rules: Rules, ways: &[Way]) -> Scene {
    race_with(track, rules, ways, |_| {})
}

impl Scene {
    pub fn reasons(&self, racer: RacerId) -> Vec<Reason> {
        self.race.ledger(racer).map(|entry| entry.reason).collect()
    }
}
