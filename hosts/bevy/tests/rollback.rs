//! GGRS's sync test: on every frame it rewinds the game, plays those frames again, and compares the checksums.

use std::collections::BTreeMap;
use std::error::Error;

use chicane::{
    Command, Contender, Controls, Driver, Event, EventKind, Field, Ground, Handling, Layout, Line, Mode,
    OptimiserPlan, Pickup, Props, RacerId, RoadPoint, Rules, Situation, Status, Style, Track, Vehicle,
    VehicleKind, Weapon,
};
use ggrs::{Config, GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};
use serde::{Deserialize, Serialize};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const FIELD: usize = 8;
const TICK_RATE: u32 = 30;
const REWIND_FRAMES: usize = 7;
/// In the middle of the grid, so that it meets traffic.
const PLAYER: RacerId = RacerId::new(3);
const RESPAWN_TICK: u64 = 300;

struct Protocol;

impl Config for Protocol {
    type Input = Pad;
    type InputPredictor = PredictRepeatLast;
    type State = World;
    type Address = ();
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Pad {
    controls: Controls,
    respawn: bool,
}

/// All that has to be rolled back. `Vehicle` stands in for the game's own physics.
#[derive(Clone)]
struct World {
    field: Field<FIELD>,
    cars: [Vehicle; FIELD],
}

struct Game {
    track: Track<Vec<u32>>,
    lines: [Line<Vec<u32>>; 1],
    world: World,
    /// What each tick gave when it was first played.
    events: BTreeMap<u64, Vec<Event>>,
    has_seen_a_pass: bool,
}

impl Game {
    fn new() -> Outcome<Self> {
        let corners = [[0.0, 0.0], [160.0, 0.0], [130.0, 110.0], [-120.0, 80.0], [-140.0, 0.0]];
        let (road, pickups) =
            (corners.map(|at| RoadPoint::new(at, 8.0, 8.0)), [Pickup::new([60.0, 0.0], 6.0)]);
        let layout = Layout::circuit().road(&road).pickups(&pickups);
        let track = layout.build(vec![0; layout.words()])?;
        let lines = [OptimiserPlan::new().build(&track, &Handling::sport(), |words| vec![0; words])?];

        let mut field =
            Field::new(&track, Rules::laps(2).tick_rate(TICK_RATE).countdown(1.0).time_limit(300.0))?;
        for slot in 0..FIELD {
            // The slowest start in front.
            let style =
                Style::varied(slot as u64).pace(0.72 + 0.04 * slot as f32).weapon(Weapon::new(60.0, 50.0));
            let driver = Driver::new(Handling::sport(), style, slot as u64)?;
            let contender = Contender::new(driver);
            field.enter(&track, if slot == PLAYER.index() { contender.player() } else { contender })?;
        }
        let world = World { field, cars: [Vehicle::new(VehicleKind::Sport); FIELD] };
        Ok(Self { track, lines, world, events: BTreeMap::new(), has_seen_a_pass: false })
    }

    /// Plays the whole race. `load` is how the game goes back to a snapshot.
    fn run(&mut self, load: impl Fn(&mut World, &World)) -> Outcome {
        let builder = SessionBuilder::<Protocol>::new().with_num_players(1)?;
        let mut session = builder.with_check_distance(REWIND_FRAMES).start_synctest_session()?;
        let mut person = Driver::new(Handling::sport(), Style::steady().pace(0.85), 0)?;
        while !self.world.field.race().is_over() {
            session.add_local_input(0, self.pad_held_by(&mut person))?;
            for request in session.advance_frame()? {
                match request {
                    GgrsRequest::SaveGameState { cell, frame } => {
                        cell.save(frame, Some(self.world.clone()), Some(self.world.field.hash().into()));
                    }
                    GgrsRequest::LoadGameState { cell, .. } => {
                        load(&mut self.world, &*cell.data().ok_or("no snapshot")?);
                    }
                    GgrsRequest::AdvanceFrame { inputs } => self.advance(inputs[0].0)?,
                }
            }
        }
        Ok(())
    }

    /// A driver outside the game, and blind to traffic, stands in for the person at the pad.
    fn pad_held_by(&self, person: &mut Driver) -> Pad {
        let mut situation = Situation::new(self.world.cars[PLAYER.index()].motion(), 1.0 / TICK_RATE as f32);
        situation.standing = self.world.field.race().standing(PLAYER);
        let decision = person.drive(&self.track, &self.lines, &situation);
        let respawn = decision.wants_respawn || self.world.field.race().ticks() == RESPAWN_TICK;
        Pad { controls: decision.controls, respawn }
    }

    fn advance(&mut self, pad: Pad) -> Outcome {
        let (World { field, cars }, time_step) = (&mut self.world, 1.0 / TICK_RATE as f32);
        for (car, command) in cars.iter_mut().zip(field.commands()) {
            match command {
                Command::Place(pose) => car.place(pose.at, pose.facing)?,
                Command::Drive(controls) => car.step(controls, Ground::ROAD, time_step)?,
                Command::Player => car.step(pad.controls, Ground::ROAD, time_step)?,
                Command::Hold => car.step(Controls::new(0.0, 1.0, 0.0), Ground::ROAD, time_step)?,
            }
        }
        if pad.respawn {
            field.respawn(PLAYER)?;
        }
        let mut events = Vec::new();
        field.step(&self.track, &self.lines, &cars.map(|car| car.motion()), Props::NONE, |event| {
            events.push(event)
        })?;

        let first_time = self.events.entry(self.world.field.race().ticks()).or_insert_with(|| events.clone());
        if *first_time != events {
            return Err("a replayed tick gave other events".into());
        }
        let mut decisions =
            self.world.field.race().order().filter_map(|racer| self.world.field.decision(racer));
        self.has_seen_a_pass |= decisions.any(|decision| decision.mode == Mode::Passing);
        Ok(())
    }

    fn count(&self, is_wanted: impl Fn(&EventKind) -> bool) -> usize {
        self.events.values().flatten().filter(|event| is_wanted(&event.kind)).count()
    }
}

#[test]
fn a_full_race_with_traffic_stays_in_sync() -> Outcome {
    let mut game = Game::new()?;
    game.run(World::clone_from)?;

    assert!(
        game.world
            .field
            .race()
            .order()
            .all(|racer| game.world.field.race().status(racer) == Some(Status::Finished))
    );
    assert!(game.has_seen_a_pass && game.count(|kind| matches!(kind, EventKind::Place { .. })) >= FIELD);
    for name in ["pickup", "respawn", "fire"] {
        assert!(game.count(|kind| kind.name() == name) > 0, "the race had no {name}");
    }
    Ok(())
}

#[test]
fn a_game_that_forgets_to_rewind_one_driver_is_caught() -> Outcome {
    let outcome = Game::new()?.run(|world, snapshot| {
        let forgotten = world.field.driver(RacerId::new(0)).unwrap().clone();
        world.clone_from(snapshot);
        *world.field.driver_mut(RacerId::new(0)).unwrap() = forgotten;
    });
    let error = outcome.expect_err("the sync test passed");
    assert!(matches!(error.downcast_ref(), Some(GgrsError::MismatchedChecksum { .. })), "{error}");
    Ok(())
}
