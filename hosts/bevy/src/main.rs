//! A whole race in Bevy, with no window. `Vehicle` stands in for the game's own physics.

use bevy_app::{App, AppExit, FixedLast, FixedUpdate, Startup, Update};
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Time, TimePlugin, TimeUpdateStrategy};
use chicane::{
    Command, Condition, Contender, Controls, Driver, EventKind, Field, Ground, Handling, Layout, Line, Props,
    RacerId, RoadPoint, Rules, Style, Track, Vehicle, VehicleKind,
};

const FIELD: usize = 6;
const TICK_RATE: u32 = 64;
const CORNERS: [[f32; 2]; 5] = [[0.0, 0.0], [160.0, 0.0], [130.0, 110.0], [-120.0, 80.0], [-140.0, 0.0]];

#[derive(Resource)]
struct Circuit(Track<Vec<u32>>, Vec<Line<Vec<u32>>>);
#[derive(Resource)]
struct Racing(Field<FIELD>);
#[derive(Component)]
struct Car(RacerId, Vehicle);
#[derive(Message)]
struct RaceEvent(chicane::Event);

fn main() {
    let mut app = App::new();
    app.add_plugins(TimePlugin)
        .insert_resource(Time::<Fixed>::from_hz(TICK_RATE.into()))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1)) // Nobody is watching, so do not wait for the clock.
        .add_message::<RaceEvent>()
        .add_systems(Startup, set_up)
        .add_systems(FixedUpdate, drive)
        .add_systems(FixedLast, step_field) // After a physics plugin's FixedPostUpdate.
        .add_systems(Update, announce);
    while app.should_exit().is_none() {
        app.update();
    }
}

fn set_up(mut commands: Commands) -> Result {
    let (road, handling) = (CORNERS.map(|at| RoadPoint::new(at, 8.0, 8.0)), Handling::sport());
    let layout = Layout::circuit().road(&road);
    let track = layout.build(vec![0; layout.words()])?;
    let lines: Vec<_> = Line::for_track(&track, &handling, |words| vec![0; words])?;
    let rules = Rules::laps(2).tick_rate(TICK_RATE).generous_time_limit(lines[0].lap_time());
    let mut field = Field::new(&track, rules)?;
    for seed in 0..FIELD as u64 {
        let racer = field.enter(&track, Contender::new(Driver::new(handling, Style::varied(seed), seed)?))?;
        commands.spawn(Car(racer, Vehicle::new(VehicleKind::Sport)));
    }
    commands.insert_resource(Racing(field));
    commands.insert_resource(Circuit(track, lines));
    Ok(())
}

fn drive(time: Res<Time>, racing: Res<Racing>, mut cars: Query<&mut Car>) -> Result {
    for mut car in &mut cars {
        match racing.0.command(car.0) {
            Some(Command::Place(pose)) => car.1.place(pose.at, pose.facing)?,
            Some(Command::Drive(controls)) => car.1.step(controls, Ground::ROAD, time.delta_secs())?,
            // A player's car would take the pad.
            _ => car.1.step(Controls::new(0.0, 1.0, 0.0), Ground::ROAD, time.delta_secs())?,
        }
    }
    Ok(())
}

fn step_field(
    circuit: Res<Circuit>,
    mut racing: ResMut<Racing>,
    cars: Query<&Car>,
    mut events: MessageWriter<RaceEvent>,
) -> Result {
    let mut conditions = [Condition::absent(); FIELD]; // A query has no order, and a step needs that of entry.
    cars.iter().for_each(|Car(racer, vehicle)| conditions[racer.index()] = vehicle.motion().into());
    Ok(racing
        .0
        .step(&circuit.0, &circuit.1, &conditions, Props::NONE, |event| _ = events.write(RaceEvent(event)))?)
}

fn announce(mut events: MessageReader<RaceEvent>, racing: Res<Racing>, mut exit: MessageWriter<AppExit>) {
    for RaceEvent(event) in events.read() {
        match event.kind {
            EventKind::Finish { race_time, .. } => println!("{} finished in {race_time}", event.racer),
            EventKind::Retired => println!("{} ran out of time", event.racer),
            _ => {}
        }
    }
    if racing.0.race().is_over() {
        exit.write(AppExit::Success);
    }
}
