//! Small races to try things in.

use std::f32::consts::TAU;

use chicane::*;
pub use glam::Vec2;

pub const A: RacerId = RacerId::new(0);
pub const B: RacerId = RacerId::new(1);
pub const FLAT_OUT: Controls = Controls::new(1.0, 0.0, 0.0);
pub const EAST: [f32; 2] = [1.0, 0.0];

pub fn build(layout: Layout) -> Track<Vec<u32>> {
    layout.build(vec![0; layout.words()]).unwrap()
}

/// A kilometre along +x, 16 wide.
pub fn straight(obstacles: &[Obstacle]) -> Track<Vec<u32>> {
    let road = [0.0, 1000.0].map(|x| RoadPoint::new([x, 0.0], 8.0, 8.0));
    build(Layout::open_course().road(&road).obstacles(obstacles))
}

/// A closed road, 14 wide, from its point and height at each angle of a turn.
pub fn curve(scale: f32, shape: impl Fn(f32) -> ([f32; 2], f32)) -> Vec<RoadPoint> {
    let point = |(at, z): ([f32; 2], f32)| {
        RoadPoint::new(Vec2::from(at) * scale, 7.0 * scale, 7.0 * scale).z(z * scale)
    };
    (0..128_u8).map(|index| point(shape(TAU * f32::from(index) / 128.0))).collect()
}

/// About 600 m round.
pub fn oval_road(scale: f32) -> Vec<RoadPoint> {
    curve(scale, |angle| ([130.0 * libm::sinf(angle), -55.0 * libm::cosf(angle)], 0.0))
}

pub fn oval() -> Track<Vec<u32>> {
    build(Layout::circuit().road(&oval_road(1.0)))
}

pub fn entrant(style: Style, seed: u64) -> Entrant {
    let car = Vehicle::new(VehicleKind::Sport);
    Entrant::new(car, Driver::new(car.handling(), style, seed).unwrap())
}

pub fn player(at: [f32; 2], facing: [f32; 2]) -> Entrant {
    entrant(Style::steady(), 0).player().pose(Pose::new(at, facing))
}

#[derive(Clone)]
pub struct Scene {
    pub track: Track<Vec<u32>>,
    pub lines: [Line<Vec<u32>>; 1],
    pub sim: Sim<12>,
    pub events: Vec<Event>,
}

impl Scene {
    /// The line is the middle of the road, for the first entrant's vehicle.
    pub fn new(track: Track<Vec<u32>>, rules: Rules, entrants: impl IntoIterator<Item = Entrant>) -> Self {
        let mut sim = Sim::new(&track, rules).unwrap();
        entrants.into_iter().for_each(|entrant| _ = sim.enter(&track, entrant).unwrap());
        let (plan, handling) = (LinePlan::centre(), sim.vehicle(A).unwrap().handling());
        let lines = [plan.build(&track, &handling, vec![0; plan.words(&track, &handling)]).unwrap()];
        Self { track, lines, sim, events: Vec::new() }
    }

    pub fn step(&mut self) {
        self.sim.step(&self.track, &self.lines, |event| self.events.push(event)).unwrap();
    }

    pub fn run(&mut self, seconds: f32) {
        self.watch(seconds, |_| {});
    }

    /// `check` sees every tick.
    pub fn watch(&mut self, seconds: f32, mut check: impl FnMut(&Self)) {
        for _ in 0..(seconds * self.sim.race().tick_rate() as f32).round() as u32 {
            self.step();
            check(self);
        }
    }

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            assert!(self.sim.race().time().seconds() < 200.0, "it does not happen");
            self.step();
        }
    }

    #[track_caller]
    pub fn finish(&mut self) {
        self.run_until(|scene| scene.sim.race().is_over());
    }

    pub fn count(&self, kind: &str) -> usize {
        self.events.iter().filter(|event| event.kind.name() == kind).count()
    }

    pub fn position(&self, racer: RacerId) -> Vec2 {
        self.sim.motion(racer).unwrap().position.into()
    }

    pub fn speed(&self, racer: RacerId) -> f32 {
        Vec2::from(self.sim.motion(racer).unwrap().velocity).length()
    }

    /// The room between two `sport` cars, to a few centimetres, by sampling their axes.
    pub fn room(&self, first: RacerId, second: RacerId) -> f32 {
        let axis = |racer| {
            let (centre, facing) = (self.position(racer), Vec2::from(self.sim.motion(racer).unwrap().facing));
            (-5..=5_i8).map(move |step| centre + facing * (0.25 * f32::from(step)))
        };
        axis(first)
            .flat_map(|own| axis(second).map(move |other| own.distance(other)))
            .fold(f32::MAX, f32::min)
            - 1.5
    }
}
