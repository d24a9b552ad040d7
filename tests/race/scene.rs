//! Races on a square of 400 units, at 60 ticks a second.

use chicane::*;

pub type Owned = Track<Vec<u32>>;

pub const A: RacerId = RacerId::new(0);
pub const B: RacerId = RacerId::new(1);
pub const C: RacerId = RacerId::new(2);

pub fn build(layout: Layout) -> Owned {
    layout.build(vec![0; layout.words()]).unwrap()
}

pub fn road(points: &[[f32; 2]], half_width: f32) -> Vec<RoadPoint> {
    points.iter().map(|&at| RoadPoint::new(at, half_width, half_width)).collect()
}

pub fn square_road() -> Vec<RoadPoint> {
    road(&[[0.0, 0.0], [50.0, 0.0], [50.0, 100.0], [-50.0, 100.0], [-50.0, 0.0]], 10.0)
}

/// Across the square's road, so far round.
pub fn gate_at(distance: f32) -> Gate {
    Gate::new(beside(distance, -10.0), beside(distance, 10.0))
}

pub fn square_with(gates: &[Gate]) -> Owned {
    build(Layout::circuit().gates(gates).road(&square_road()))
}

pub fn square_gates() -> [Gate; 4] {
    [0.0, 100.0, 200.0, 300.0].map(gate_at)
}

pub fn square() -> Owned {
    square_with(&square_gates())
}

/// Gates at 0, 50 and 100 along x.
pub fn sprint() -> Owned {
    let gates = [0.0, 50.0, 100.0].map(|x| Gate::new([x, -10.0], [x, 10.0]));
    build(Layout::open_course().gates(&gates).road(&road(&[[-20.0, 0.0], [120.0, 0.0]], 10.0)))
}

/// So far round the square, and so far to the left of its centre line.
pub fn beside(distance: f32, offset: f32) -> [f32; 2] {
    let along = (distance + 50.0).rem_euclid(400.0);
    let [x, y] = [along % 100.0 - 50.0, offset - 50.0];
    let [x, y] = [[x, y], [-y, x], [-x, -y], [y, -x]][(along / 100.0) as usize];
    [x, y + 50.0]
}

pub fn round(distance: f32) -> [f32; 2] {
    beside(distance, 0.0)
}

pub fn ticks(ticks: f64) -> Time {
    Time::from_seconds(ticks / 60.0)
}

pub struct Scene {
    pub track: Owned,
    pub race: Race<8>,
    pub positions: Vec<Position>,
    /// How far round the square each racer is, for `drive`.
    pub distances: Vec<f32>,
    pub events: Vec<Event>,
}

impl Scene {
    pub fn new(track: Owned, rules: Rules, distances: &[f32]) -> Self {
        let race = Race::new(&track, rules).unwrap();
        let mut scene = Self { track, race, positions: vec![], distances: vec![], events: vec![] };
        for &distance in distances {
            scene.join(distance, Entry::at(round(distance)));
        }
        scene
    }

    pub fn join(&mut self, distance: f32, entry: Entry) -> RacerId {
        self.positions.push(round(distance).into());
        self.distances.push(distance);
        self.race.enter(&self.track, entry).unwrap()
    }

    pub fn step(&mut self) {
        self.race.step(&self.track, &self.positions, |event| self.events.push(event)).unwrap();
    }

    pub fn wait(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| self.step());
    }

    /// Drives round the square, each racer at its units a tick.
    pub fn drive(&mut self, ticks: usize, speeds: &[f32]) {
        for _ in 0..ticks {
            for (index, speed) in speeds.iter().enumerate() {
                self.distances[index] += speed;
                self.positions[index] = round(self.distances[index]).into();
            }
            self.step();
        }
    }

    /// Drives racer A straight to each point in turn, a unit or less a tick.
    pub fn visit(&mut self, points: &[[f32; 2]]) {
        for to in points {
            let from = self.positions[0].at().unwrap();
            let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()).ceil() as u16;
            for step in 1..=steps {
                let between =
                    |axis: usize| from[axis] + (to[axis] - from[axis]) * f32::from(step) / f32::from(steps);
                self.positions[0] = [between(0), between(1)].into();
                self.step();
            }
        }
    }

    /// Moves racer A in one tick.
    pub fn jump(&mut self, to: impl Into<Position>) {
        let to = to.into();
        self.positions[0] = to;
        self.step();
        self.positions[0] = to.at().map_or(to, Position::new);
    }

    pub fn retire(&mut self, racer: RacerId) {
        self.race.retire(&self.track, racer, |event| self.events.push(event)).unwrap();
    }

    pub fn standing(&self, racer: RacerId) -> Standing {
        self.race.standing(racer).unwrap()
    }

    pub fn timing(&self, racer: RacerId) -> Timing {
        self.race.timing(racer).unwrap()
    }

    pub fn order(&self) -> Vec<RacerId> {
        self.race.order().collect()
    }

    pub fn statuses(&self) -> Vec<&'static str> {
        (0..self.race.racer_count())
            .map(|index| self.race.status(RacerId::new(index)).unwrap().name())
            .collect()
    }

    pub fn named(&self, name: &str) -> Vec<Event> {
        self.events.iter().copied().filter(|event| event.kind.name() == name).collect()
    }

    /// What happened at the gates since the last call, as in `gate 0, missed_gate 1`.
    pub fn gate_story(&mut self) -> String {
        use EventKind::*;
        let told = self.events.drain(..).filter_map(|event| match event.kind {
            Gate { gate, .. }
            | UndoneGate { gate, .. }
            | MissedGate { gate, .. }
            | SkippedGate { gate, .. } => Some(format!("{} {gate}", event.kind.name())),
            Lap { .. } | Finish { .. } => Some(event.kind.name().into()),
            _ => None,
        });
        told.collect::<Vec<_>>().join(", ")
    }
}

#[track_caller]
pub fn assert_near(got: f64, want: f64, tolerance: f64) {
    assert!((got - want).abs() <= tolerance, "{got} is not within {tolerance} of {want}");
}
