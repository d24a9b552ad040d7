//! A whole race in Bevy, with no window. `Vehicle` stands in for the game's own physics.

use bevy_app::{App, AppExit, FixedUpdate, Startup, Update};
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use chicane::{
    Driver, EventKind, Ground, Handling, Layout, Line, Neighbour, NeighbourFinder, OptimiserPlan, Position,
    Race, RacerId, RoadPoint, Rules, Situation, Style, Track, Vehicle, VehicleKind,
};

const FIELD: usize = 6;
const TICK_RATE: u32 = 64;
const CORNERS: [[f32; 2]; 5] = [[0.0, 0.0], [160.0, 0.0], [130.0, 110.0], [-120.0, 80.0], [-140.0, 0.0]];

#[derive(Resource)]
struct Circuit(Track<Vec<u32>>, Vec<Line<Vec<u32>>>);
#[derive(Resource)]
struct Referee(Race<FIELD>, NeighbourFinder<FIELD>);
#[derive(Component)]
struct Car(RacerId, Vehicle);
#[derive(Component)]
struct Opponent(Driver);
#[derive(Message)]
struct RaceEvent(chicane::Event);

fn main() {
    let mut app = App::new();
    app.add_plugins(TimePlugin)
        .insert_resource(Time::<Fixed>::from_hz(TICK_RATE.into()))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1)) // Nobody is watching, so do not wait for the clock.
        .add_message::<RaceEvent>()
        .add_systems(Startup, set_up)
        .add_systems(FixedUpdate, (drive, judge).chain())
        .add_systems(Update, announce);
    while app.should_exit().is_none() {
        app.update();
    }
}

fn set_up(mut commands: Commands) -> Result {
    let (road, handling) = (CORNERS.map(|at| RoadPoint::new(at, 8.0, 8.0)), Handling::sport());
    let layout = Layout::circuit().road(&road);
    let track = layout.build(vec![0; layout.words()])?;
    let line = OptimiserPlan::new().build(&track, &handling, |words| vec![0; words])?;
    let mut race = Race::new(&track, Rules::laps(2).tick_rate(TICK_RATE).time_limit(300.0))?;
    for seed in 0..FIELD as u64 {
        let pose = track.grid_slot(race.field(), handling.length).ok_or("the grid is full")?;
        let mut vehicle = Vehicle::new(VehicleKind::Sport);
        vehicle.place(pose.at, pose.facing)?;
        let driver = Driver::new(handling, Style::varied(seed), seed)?;
        commands.spawn((Car(race.enter(&track, pose.at)?, vehicle), Opponent(driver)));
    }
    commands.insert_resource(Referee(race, NeighbourFinder::new(&track)));
    commands.insert_resource(Circuit(track, vec![line]));
    Ok(())
}

fn drive(time: Res<Time>, circuit: Res<Circuit>, referee: Res<Referee>, mut cars: Cars) -> Result {
    let (Circuit(track, lines), Referee(race, finder)) = (&*circuit, &*referee);
    let mut field = [Vehicle::new(VehicleKind::Sport); FIELD];
    cars.iter().for_each(|(Car(id, vehicle), _)| field[id.index()] = *vehicle);
    for (mut car, opponent) in &mut cars {
        let Some(mut opponent) = opponent else { continue }; // A player's car has none.
        let neighbours = finder.neighbours(car.0, opponent.0.sight(), |id| {
            let [length, width] = field[id.index()].size();
            Neighbour::new(id, field[id.index()].motion(), length, width)
        });
        let mut situation = Situation::new(car.1.motion(), time.delta_secs()).neighbours(&neighbours);
        situation.standing = race.standing(car.0);
        car.1.step(opponent.0.drive(track, lines, &situation).controls, Ground::ROAD, time.delta_secs())?;
    }
    Ok(())
}

type Cars<'w, 's> = Query<'w, 's, (&'static mut Car, Option<&'static mut Opponent>)>;

fn judge(
    circuit: Res<Circuit>,
    mut referee: ResMut<Referee>,
    cars: Query<&Car>,
    mut events: MessageWriter<RaceEvent>,
) -> Result {
    let (Circuit(track, _), Referee(race, finder)) = (&*circuit, &mut *referee);
    let mut positions = [Position::absent(); FIELD]; // A query has no order, and a step needs that of entry.
    cars.iter().for_each(|Car(id, vehicle)| positions[id.index()] = vehicle.motion().position.into());
    race.step(track, &positions, |event| _ = events.write(RaceEvent(event)))?;
    for id in race.order() {
        finder.update(id, race.spot(track, id).unwrap_or_default().distance())?;
    }
    Ok(())
}

fn announce(mut events: MessageReader<RaceEvent>, referee: Res<Referee>, mut exit: MessageWriter<AppExit>) {
    for RaceEvent(event) in events.read() {
        match event.kind {
            EventKind::Finish { race_time, .. } => println!("{} finished in {race_time}", event.racer),
            EventKind::Retired => println!("{} ran out of time", event.racer),
            _ => {}
        }
    }
    if referee.0.is_over() {
        exit.write(AppExit::Success);
    }
}
