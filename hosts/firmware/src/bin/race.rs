//! Eight drivers race on a Cortex-M4, with no allocator: the track and the line lie in arrays on the stack.
#![no_std]
#![no_main]

use chicane::{
    Driver, Event, EventKind, Ground, Layout, Line, LinePlan, Neighbour, NeighbourFinder, Position, Race,
    RacerId, RoadPoint, Rules, Situation, Status, Style, Track, Vehicle, VehicleKind,
};
use chicane_firmware::{Failed, exit, fail, stack_used};
use heapless::Vec;
use semihosting::println;

const FIELD: usize = 8;
const TICK_RATE: u32 = 30;
const TIME_STEP: f32 = 1.0 / TICK_RATE as f32;
const STATE_CEILING: usize = 8 * 1024;

const CENTRE_LINE: [[f32; 2]; 12] = [
    [0.0, 0.0],
    [110.0, 0.0],
    [140.0, 15.0],
    [148.0, 48.0],
    [125.0, 74.0],
    [85.0, 72.0],
    [45.0, 55.0],
    [0.0, 70.0],
    [-50.0, 92.0],
    [-88.0, 72.0],
    [-96.0, 28.0],
    [-68.0, 0.0],
];

/// All that the library remembers between ticks.
struct State {
    race: Race<FIELD>,
    drivers: Vec<Driver, FIELD>,
    finder: NeighbourFinder<FIELD>,
}

/// The game's own physics would take the place of these.
type Cars = Vec<Vehicle, FIELD>;

#[cortex_m_rt::entry]
fn main() -> ! {
    exit(run())
}

fn run() -> Result<(), Failed> {
    let mut track_words = [0; 1024];
    let mut line_words = [0; 4096];
    let road = CENTRE_LINE.map(|at| RoadPoint::new(at, 7.0, 7.0));
    let layout = Layout::circuit().road(&road);
    let track = layout.build(&mut track_words[..])?;
    let (plan, handling) = (LinePlan::centre(), VehicleKind::Sport.handling());
    let lines = [plan.build(&track, &handling, &mut line_words[..])?];

    let rules = Rules::laps(2).tick_rate(TICK_RATE).countdown(1.0).time_limit(180.0);
    let race = Race::new(&track, rules)?;
    let mut state = State { race, drivers: Vec::new(), finder: NeighbourFinder::new(&track) };
    let mut cars = state.line_up(&track)?;
    while !state.race.is_over() {
        state.step(&track, &lines, &mut cars)?;
    }

    let (race, driver) = (size_of::<Race<FIELD>>(), size_of::<Driver>());
    let bytes = race + FIELD * driver;
    println!("state: {bytes} of {STATE_CEILING} bytes (race {race}, each driver {driver})");
    println!("finder: {} bytes", size_of::<NeighbourFinder<FIELD>>());
    println!("track: {} bytes, line: {} bytes", 4 * layout.words(), 4 * plan.words(&track, &handling));
    println!("stack, with all buffers: {} bytes", stack_used());
    let all_finished = state.race.order().all(|racer| state.race.status(racer) == Some(Status::Finished));
    match () {
        () if !all_finished => Err(fail("not every driver finished")),
        () if bytes > STATE_CEILING => Err(fail("the state is over its ceiling")),
        () => Ok(()),
    }
}

impl State {
    fn line_up(&mut self, track: &Track<&mut [u32]>) -> Result<Cars, Failed> {
        let mut cars = Cars::new();
        for slot in 0..FIELD {
            let mut car = Vehicle::new(VehicleKind::Sport);
            let pose =
                track.grid_slot(slot, car.handling().length).ok_or_else(|| fail("the grid is full"))?;
            car.place(pose.at, pose.facing)?;
            self.race.enter(track, pose.at)?;
            self.drivers.extend([Driver::new(car.handling(), Style::varied(slot as u64), slot as u64)?]);
            cars.extend([car]);
        }
        Ok(cars)
    }

    fn step(
        &mut self,
        track: &Track<&mut [u32]>,
        lines: &[Line<&mut [u32]>],
        cars: &mut Cars,
    ) -> Result<(), Failed> {
        for racer in self.race.order() {
            self.finder.update(racer, self.race.spot(track, racer).unwrap_or_default().distance())?;
        }
        let mut positions = Vec::<Position, FIELD>::new();
        for (index, driver) in self.drivers.iter_mut().enumerate() {
            let racer = RacerId::new(index);
            let neighbours = self.finder.neighbours(racer, driver.sight(), |other| {
                let car = &cars[other.index()];
                let [length, width] = car.size();
                Neighbour::new(other, car.motion(), length, width)
            });
            let car = &mut cars[index];
            let mut situation = Situation::new(car.motion(), TIME_STEP).neighbours(&neighbours);
            situation.standing = self.race.standing(racer);
            car.step(driver.drive(track, lines, &situation).controls, Ground::ROAD, TIME_STEP)?;
            positions.extend([Position::new(car.motion().position)]);
        }
        Ok(self.race.step(track, &positions, announce)?)
    }
}

fn announce(Event { racer, kind, .. }: Event) {
    if let EventKind::Finish { race_time, .. } = kind {
        println!("{racer} finished in {race_time}");
    }
}
