//! A race weekend on a `Field`: qualifying, a rolling start, two classes, tyres that wear, a pit stop and a safety car.
//! The game moves the cars and wears the tyres. Race control does all the marshalling.

use std::error::Error;

use chicane::{
    Branch, Command, Condition, Contender, ControlRules, Controls, Driver, Event, EventKind, Field, Gate,
    Ground, Layout, Line, PitStrategy, Props, RaceControl, RacerId, RoadPoint, Rules, Style, Time, Track,
    Vehicle, VehicleKind,
};

type Outcome<T> = Result<T, Box<dyn Error>>;

const CARS: usize = 6;
/// The name of each class, and its pace.
const CLASSES: [(&str, f32); 2] = [("GT", 1.0), ("Club", 0.9)];
/// The share of its grip that a car loses on each lap, and about the seconds that this costs.
const WEAR: f32 = 0.01;
const WEAR_SECONDS: f32 = 0.12;

/// The pit lane needs only its road.
fn circuit() -> Outcome<Track<Vec<u32>>> {
    let corners = [[0.0, 0.0], [180.0, 0.0], [180.0, 120.0], [-180.0, 120.0], [-180.0, 0.0]];
    let road = corners.map(|at| RoadPoint::new(at, 8.0, 8.0));
    let gates = [[0.0, 0.0], [120.0, 0.0], [0.0, 120.0], [-120.0, 0.0]]
        .map(|[x, y]| Gate::new([x, y - 10.0], [x, y + 10.0]));
    let lane =
        [[-110.0, 0.0], [-70.0, -16.0], [70.0, -16.0], [110.0, 0.0]].map(|at| RoadPoint::new(at, 3.5, 3.5));
    let branches = [Branch::new(3, 1, &[]).road(&lane).pit_lane()];
    let layout = Layout::circuit().road(&road).gates(&gates).branches(&branches);
    Ok(layout.build(vec![0; layout.words()])?)
}

struct Session {
    field: Field<CARS>,
    control: RaceControl<CARS>,
    events: Vec<Event>,
}

impl Session {
    /// `grid` has the racers from pole.
    fn new(track: &Track<Vec<u32>>, rules: Rules, control: ControlRules, grid: &[RacerId]) -> Outcome<Self> {
        let (mut field, handling) = (Field::new(track, rules)?, VehicleKind::Sport.handling());
        let mut control = RaceControl::new(track, field.race(), control)?;
        for index in 0..CARS {
            let (seed, class) = (index as u64, index % CLASSES.len());
            let driver = Driver::new(handling, Style::varied(seed).pace(CLASSES[class].1), seed)?;
            let slot = grid.iter().position(|racer| racer.index() == index).unwrap_or(index);
            let pose = track.grid_slot(slot, handling.length).ok_or("the grid is full")?;
            let racer = field.enter(track, Contender::new(driver).pose(pose))?;
            control.set_class(racer, class as u32)?;
            control.set_strategy(racer, Some(PitStrategy::new(12.0).wear(WEAR_SECONDS).service_time(2.5)))?;
        }
        Ok(Self { field, control, events: vec![] })
    }

    /// The safety car is out between two times, if they are given.
    fn run(
        &mut self,
        track: &Track<Vec<u32>>,
        lines: &[Line<Vec<u32>>],
        safety_car: Option<[f64; 2]>,
    ) -> Outcome<()> {
        let Self { field, control, events } = self;
        let (mut cars, mut grips) = ([Vehicle::new(VehicleKind::Sport); CARS], [1.0; CARS]);
        while !field.race().is_over() {
            for ((car, grip), command) in cars.iter_mut().zip(grips).zip(field.commands()) {
                let tyres = Ground::new(grip, 1.0)?;
                match command {
                    Command::Place(pose) => car.place(pose.at, pose.facing)?,
                    Command::Drive(controls) => car.step(controls, tyres, 1.0 / 60.0)?,
                    Command::Hold | Command::Player => {
                        car.step(Controls::new(0.0, 1.0, 0.0), tyres, 1.0 / 60.0)?
                    }
                }
            }
            let conditions: [_; CARS] =
                std::array::from_fn(|at| Condition::new(cars[at].motion()).grip_factor(grips[at]));
            let mut on_event = |event: Event| {
                match event.kind {
                    EventKind::Lap { .. } => grips[event.racer.index()] -= WEAR,
                    EventKind::PitStop => grips[event.racer.index()] = 1.0,
                    _ => {}
                }
                events.push(event);
            };
            field.step(track, lines, &conditions, Props::NONE, &mut on_event)?;
            control.direct(field, track, lines, &mut on_event)?;

            match safety_car.map(|times| times.map(Time::from_seconds)) {
                Some([from, to]) if (from..to).contains(&field.race().time()) => {
                    control.deploy_safety_car(track, 18.0)?
                }
                _ => control.recall_safety_car(),
            }
        }
        Ok(())
    }
}

/// Gives the grid and the race.
fn weekend() -> Outcome<(Vec<RacerId>, Session)> {
    let track = circuit()?;
    let lines: Vec<_> = Line::for_track(&track, &VehicleKind::Sport.handling(), |words| vec![0; words])?;

    let mut qualifying = Session::new(&track, Rules::qualifying(90.0), ControlRules::new().best_of(2), &[])?;
    qualifying.run(&track, &lines, None)?;
    let grid: Vec<_> = qualifying.field.race().order().collect();

    let rules = Rules::laps(8).countdown(3.0).generous_time_limit(lines[0].lap_time());
    let control = ControlRules::new().rolling_start(18.0).pit_limit(20.0).stops(1);
    let mut race = Session::new(&track, rules, control, &grid)?;
    race.run(&track, &lines, Some([175.0, 215.0]))?;
    Ok((grid, race))
}

fn main() -> Outcome<()> {
    let (_, Session { field, control, .. }) = weekend()?;
    for (place, racer) in (1..).zip(field.race().order()) {
        let standing = control.standing(field.race(), racer).unwrap_or_default();
        let (class, time) =
            (CLASSES[standing.class_id as usize].0, field.race().timing(racer).unwrap_or_default().time);
        println!("{place}. {racer} in {time}: {class} {}, {} stop", standing.class_place, standing.stops);
    }
    Ok(())
}

#[test]
fn everyone_starts_in_grid_order_stops_once_and_breaks_no_rule() {
    let (grid, race) = weekend().unwrap();
    let all = |name: &'static str| race.events.iter().filter(move |event| event.kind.name() == name);
    assert_eq!(all("penalty").collect::<Vec<_>>(), [] as [&Event; 0]);
    assert_eq!(["finish", "pit_stop", "caution"].map(|name| all(name).count()), [CARS, CARS, 2 * CARS]);
    assert_eq!(all("green_flag").take(CARS).map(|event| event.racer).collect::<Vec<_>>(), grid);
}
