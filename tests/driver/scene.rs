//! A small host: vehicles that pass through each other, so that only their drivers keep them apart.

use chicane::{
    Controls, Decision, Driver, Ground, Handling, Hazard, LinePlan, Mode, Neighbour, Prize, RacerId,
    Situation, Spot, Standing, Style, Vehicle, VehicleKind,
};
use glam::Vec2;

use crate::courses::{self, OwnedLine, OwnedTrack};

/// One tick of one car.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub time: f32,
    pub at: Vec2,
    pub facing: Vec2,
    pub speed: f32,
    pub spot: Spot,
    pub decision: Decision,
}

pub struct Car {
    pub vehicle: Vehicle,
    pub driver: Driver,
    pub standing: Standing,
    pub height: Option<f32>,
    /// Stands in for the driver's controls.
    pub controls: fn(&Decision) -> Controls,
    /// What the host adds to each situation.
    pub conditions: fn(Situation<'_>) -> Situation<'_>,
    pub ground: Ground,
    pub frames: Vec<Frame>,
    spot: Spot,
}

impl Car {
    pub fn now(&self) -> &Frame {
        self.frames.last().unwrap()
    }

    pub fn was(&self, mode: Mode) -> bool {
        self.frames.iter().any(|frame| frame.decision.mode == mode)
    }

    /// The first frame at or past an x.
    pub fn at_x(&self, x: f32) -> &Frame {
        self.frames.iter().find(|frame| frame.at.x >= x).expect("it never got that far")
    }

    pub fn most(&self, of: impl Fn(&Frame) -> f32) -> f32 {
        self.frames.iter().map(of).fold(f32::MIN, f32::max)
    }

    /// The least distance from its centre to the road's edge: negative if it left the road.
    pub fn clearance(&self) -> f32 {
        -self.most(beyond_edge)
    }

    pub fn lap_times(&self, track: &OwnedTrack) -> Vec<f32> {
        let crossings = self
            .frames
            .windows(2)
            .filter(|pair| pair[1].spot.distance() < pair[0].spot.distance() - 0.5 * track.length());
        let times: Vec<f32> =
            crossings.map(|pair| pair[1].time - pair[1].spot.distance() / pair[1].speed).collect();
        times.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    pub fn put(&mut self, track: &OwnedTrack, at: [f32; 2], facing: [f32; 2], speed: f32) {
        self.vehicle.place(at, facing).unwrap();
        self.vehicle.push(Vec2::from(facing).normalize() * speed, 0.0).unwrap();
        self.spot = track.locate(at);
    }
}

pub fn beyond_edge(frame: &Frame) -> f32 {
    (frame.spot.offset() - frame.spot.left()).max(-frame.spot.offset() - frame.spot.right())
}

pub struct Scene {
    pub track: OwnedTrack,
    pub lines: Vec<OwnedLine>,
    pub cars: Vec<Car>,
    pub hazards: Vec<Hazard>,
    pub prizes: Vec<Prize>,
    /// What the next car is, and what its driver is told.
    pub vehicle: Vehicle,
    pub handling: Handling,
    pub seed: u64,
    pub time_step: f32,
    pub time: f32,
}

impl Scene {
    pub fn new(track: OwnedTrack, lines: Vec<OwnedLine>) -> Self {
        let vehicle = Vehicle::new(VehicleKind::Sport);
        let (cars, hazards, prizes) = Default::default();
        let handling = vehicle.handling();
        Self {
            track,
            lines,
            cars,
            hazards,
            prizes,
            vehicle,
            handling,
            seed: 1,
            time_step: 1.0 / 60.0,
            time: 0.0,
        }
    }

    pub fn on_centre_line(track: OwnedTrack) -> Self {
        let line = courses::line(LinePlan::centre(), &track, &Handling::sport());
        Self::new(track, vec![line])
    }

    pub fn on_straight() -> Self {
        Self::on_centre_line(courses::straight(courses::HALF_WIDTH))
    }

    pub fn on_circuit() -> Self {
        static LINE: std::sync::OnceLock<OwnedLine> = std::sync::OnceLock::new();
        let track = courses::circuit();
        let line = LINE.get_or_init(|| courses::racing_line(&track, &Handling::sport()));
        Self::new(track, vec![line.clone()])
    }

    /// Adds a car that faces +x.
    pub fn add(&mut self, style: Style, at: [f32; 2], speed: f32) -> &mut Car {
        let mut car = Car {
            vehicle: self.vehicle,
            driver: Driver::new(self.handling, style, self.seed + self.cars.len() as u64).unwrap(),
            standing: Standing::new(),
            height: None,
            controls: |decision| decision.controls,
            conditions: |situation| situation,
            ground: Ground::ROAD,
            frames: Vec::new(),
            spot: self.track.locate(at),
        };
        car.put(&self.track, at, [1.0, 0.0], speed);
        self.cars.push(car);
        self.cars.last_mut().unwrap()
    }

    /// Adds a car that rolls straight on, whatever happens.
    pub fn add_rolling(&mut self, at: [f32; 2], speed: f32) -> &mut Car {
        let car = self.add(Style::steady(), at, speed);
        car.controls = |_| Controls::default();
        car
    }

    /// The flying laps of a lone driver that starts just before the line.
    pub fn laps(&mut self, style: Style, count: usize) -> Vec<f32> {
        self.add(style, [-self.handling.length, 0.0], 0.0);
        while self.cars[0].lap_times(&self.track).len() <= count {
            assert!(self.time < 150.0 * (count + 1) as f32, "it does not get round");
            self.run(5.0);
        }
        self.cars[0].lap_times(&self.track)[1..=count].to_vec()
    }

    pub fn run(&mut self, seconds: f32) {
        self.run_with(seconds, |_| {});
    }

    /// Calls `after` at the end of each tick.
    pub fn run_with(&mut self, seconds: f32, mut after: impl FnMut(&mut Self)) {
        for _ in 0..(seconds / self.time_step).round() as usize {
            self.step();
            after(self);
        }
    }

    fn step(&mut self) {
        let motion = |car: &Car| car.height.map_or(car.vehicle.motion(), |z| car.vehicle.motion().height(z));
        let seen = |(index, car): (usize, &Car)| {
            let [length, width] = car.vehicle.size();
            Neighbour::new(RacerId::new(index), motion(car), length, width)
        };
        let everyone: Vec<Neighbour> = self.cars.iter().enumerate().map(seen).collect();
        self.time += self.time_step;
        for (index, car) in self.cars.iter_mut().enumerate() {
            let mut others = everyone.clone();
            others.remove(index);
            let situation = Situation::new(motion(car), self.time_step).standing(car.standing);
            let situation = situation.neighbours(&others).hazards(&self.hazards).prizes(&self.prizes);
            let decision = car.driver.drive(&self.track, &self.lines, &(car.conditions)(situation));

            let ground = if car.spot.is_on_road() { car.ground } else { Ground::OFF_ROAD };
            car.vehicle.step((car.controls)(&decision), ground, self.time_step).unwrap();
            let moved = car.vehicle.motion();
            car.spot = self.track.follow(car.spot, moved.position);
            let (at, facing, speed) =
                (moved.position.into(), moved.facing.into(), Vec2::from(moved.velocity).length());
            car.frames.push(Frame { time: self.time, at, facing, speed, spot: car.spot, decision });
        }
        for hazard in &mut self.hazards {
            let moved = Vec2::from(hazard.velocity) * self.time_step;
            [hazard.at, hazard.to] = [hazard.at, hazard.to].map(|end| (Vec2::from(end) + moved).into());
        }
    }

    /// The least space that there ever was between two cars of 4 m by 1.5 m: negative if they touched.
    pub fn closest(&self) -> f32 {
        let mut closest = f32::MAX;
        for (index, a) in self.cars.iter().enumerate() {
            for b in &self.cars[..index] {
                let spaces = a.frames.iter().zip(&b.frames).map(|(a, b)| space(a, b).max(space(b, a)));
                closest = spaces.fold(closest, f32::min);
            }
        }
        closest
    }
}

/// Between two cars, along the axes of the first.
fn space(a: &Frame, b: &Frame) -> f32 {
    let reach = |frame: &Frame, axis: Vec2| {
        2.0 * frame.facing.dot(axis).abs() + 0.75 * frame.facing.perp_dot(axis).abs()
    };
    let along = |axis: Vec2| (b.at - a.at).dot(axis).abs() - reach(a, axis) - reach(b, axis);
    along(a.facing).max(along(a.facing.perp()))
}

#[track_caller]
pub fn assert_near(value: f32, wanted: f32, share: f32) {
    assert!((value / wanted - 1.0).abs() <= share, "{value} is not within {share} of {wanted}");
}
