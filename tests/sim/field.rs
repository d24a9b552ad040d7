//! A field, with the reference vehicles standing in for a host's physics. They do not collide.

use chicane::*;

use crate::scene::*;

#[derive(Clone)]
struct Game {
    track: Track<Vec<u32>>,
    lines: Vec<Line<Vec<u32>>>,
    field: Field<4>,
    cars: Vec<Vehicle>,
    hazards: Vec<Hazard>,
    prizes: Vec<Prize>,
    events: Vec<Event>,
}

fn contender(style: Style) -> Contender {
    Contender::new(Driver::new(Handling::sport(), style, 1).unwrap())
}

impl Game {
    fn new(track: Track<Vec<u32>>, rules: Rules, contenders: impl IntoIterator<Item = Contender>) -> Self {
        let lines = Line::for_track(&track, &Handling::sport(), |words| vec![0; words]).unwrap();
        let field = Field::new(&track, rules).unwrap();
        let mut game =
            Self { track, lines, field, cars: vec![], hazards: vec![], prizes: vec![], events: vec![] };
        contenders.into_iter().for_each(|contender| game.enter(contender));
        game
    }

    fn of(racers: usize, rules: Rules) -> Self {
        Self::new(straight(&[]), rules, vec![contender(Style::steady()); racers])
    }

    fn enter(&mut self, contender: Contender) {
        self.field.enter(&self.track, contender).unwrap();
        self.cars.push(Vehicle::new(VehicleKind::Sport));
    }

    fn obey(&mut self) {
        for (car, command) in self.cars.iter_mut().zip(self.field.commands()) {
            match command {
                Command::Place(pose) => car.place(pose.at, pose.facing),
                Command::Drive(controls) => car.step(controls, Ground::ROAD, 1.0 / 60.0),
                Command::Player => car.step(FLAT_OUT, Ground::ROAD, 1.0 / 60.0),
                Command::Hold => car.step(Controls::new(0.0, 1.0, 0.0), Ground::ROAD, 1.0 / 60.0),
            }
            .unwrap();
        }
    }

    /// `change` may alter what the field is told of racer A.
    fn tell(&mut self, change: impl Fn(Condition) -> Condition) {
        let mut conditions: Vec<Condition> = self.cars.iter().map(|car| car.motion().into()).collect();
        conditions[0] = change(conditions[0]);
        let props = Props::NONE.hazards(&self.hazards).prizes(&self.prizes);
        self.field
            .step(&self.track, &self.lines, &conditions, props, |event| self.events.push(event))
            .unwrap();
    }

    fn run(&mut self, ticks: usize) {
        for _ in 0..ticks {
            self.obey();
            self.tell(|condition| condition);
        }
    }

    /// How near racer A comes to a point.
    fn nearest_to(&mut self, point: [f32; 2], ticks: usize) -> f32 {
        let distance = |_| {
            self.run(1);
            Vec2::from(self.cars[0].motion().position).distance(point.into())
        };
        (0..ticks).map(distance).fold(f32::MAX, f32::min)
    }

    fn pose(&self, racer: RacerId) -> Pose {
        let Some(Command::Place(pose)) = self.field.command(racer) else { panic!("{racer} has no pose") };
        pose
    }

    fn count(&self, kind: &str) -> usize {
        self.events.iter().filter(|event| event.kind.name() == kind).count()
    }
}

#[test]
fn a_player_is_placed_held_let_go_and_at_last_handed_to_a_driver() {
    let mut game =
        Game::new(straight(&[]), Rules::laps(1).countdown(1.0), [contender(Style::steady()).player()]);
    assert_eq!(game.pose(A), game.track.grid_slot(0, 4.0).unwrap());
    game.run(30);
    assert_eq!(game.field.command(A), Some(Command::Hold));
    game.run(30);
    assert_eq!(game.field.command(A), Some(Command::Player));
    game.run(1300);
    assert!(game.field.race().is_over() && matches!(game.field.command(A), Some(Command::Drive(_))));
    assert_eq!(game.count("respawn"), 0);
}

#[test]
fn two_racers_never_get_one_pose_nor_one_in_a_rock_or_a_hazard() {
    let at_rest = |y: f32| contender(Style::steady()).player().pose(Pose::new([200.0, y], EAST));
    let mut game =
        Game::new(straight(&[Obstacle::new([200.0, 0.0], 2.0)]), Rules::laps(1), [20.0, 30.0].map(at_rest));
    game.hazards.push(Hazard::circle([200.0, 5.0], 1.0));
    game.run(1);
    [A, B].into_iter().for_each(|racer| game.field.respawn(racer).unwrap());
    game.tell(|condition| condition);

    let [one, other] = [A, B].map(|racer| Vec2::from(game.pose(racer).at));
    assert!(one.distance(other) > 1.5, "{one} and {other}");
    for at in [one, other] {
        assert!(
            at.distance(Vec2::new(200.0, 0.0)) > 2.75 && at.distance(Vec2::new(200.0, 5.0)) > 1.75,
            "{at}"
        );
    }
    game.run(2);
    assert_eq!((game.count("respawn"), game.count("missed_gate")), (2, 0));
}

#[test]
fn a_pose_stands_until_the_vehicle_is_there_or_the_host_refuses_it() {
    let mut game = Game::of(1, Rules::laps(1).countdown(1.0));
    let slot = game.pose(A);
    game.cars[0].place([500.0, 0.0], EAST).unwrap();
    game.tell(|condition| condition);
    assert_eq!((game.pose(A), game.count("gate")), (slot, 0));

    let mut offered = vec![slot];
    for _ in 0..3 {
        game.field.refuse_pose(A).unwrap();
        game.tell(|condition| condition);
        assert!(!offered.contains(&game.pose(A)));
        offered.push(game.pose(A));
    }
    game.run(1600);
    assert_eq!((game.count("finish"), game.count("respawn")), (1, 0));
}

#[test]
fn a_motion_that_is_not_finite_spoils_nobody_elses_race() {
    let mut game = Game::of(2, Rules::laps(1));
    game.run(300);
    game.obey();
    game.tell(|_| Motion::new([f32::NAN; 2], [f32::INFINITY; 2], [0.0; 2]).into());
    assert!(matches!(game.field.command(B), Some(Command::Drive(_))));
    game.run(1600);
    assert_eq!((game.count("respawn"), game.count("finish")), (1, 2));
    assert_eq!(game.field, game.field.clone(), "a NaN got into the state");
}

#[test]
fn an_absent_racer_is_held_and_in_nobodys_way() {
    let ahead = contender(Style::steady()).pose(Pose::new([60.0, 0.0], EAST));
    let mut game = Game::new(straight(&[]), Rules::laps(1), [ahead, contender(Style::steady())]);
    game.run(1);
    for _ in 0..400 {
        game.obey();
        game.tell(|_| Condition::absent());
        assert!(matches!(game.field.decision(B).unwrap().mode, Mode::Waiting | Mode::Racing));
    }
    assert_eq!(game.field.command(A), Some(Command::Hold));
}

#[test]
fn drivers_dodge_the_hosts_hazards_and_fetch_its_prizes() {
    let mut game = Game::of(1, Rules::laps(1));
    let mut plain = game.clone();
    plain.run(420);
    let [x, y] = plain.cars[0].motion().position;
    let aside = [x, y - 4.0_f32.copysign(y)];
    assert!(game.clone().nearest_to(aside, 600) > 3.0);

    let mut dodging = game.clone();
    dodging.hazards = (0..40_u8).map(|far| Hazard::circle([far.into(), 50.0], 1.0)).collect();
    dodging.hazards.push(Hazard::circle([x, y], 1.0));
    assert!(dodging.nearest_to([x, y], 600) > 1.75);
    game.prizes.push(Prize::new(aside, 1.5, 3.0));
    assert!(game.nearest_to(aside, 600) <= 1.5);
}

#[test]
fn shots_and_tows_are_passed_on() {
    let armed = contender(Style::steady().weapon(Weapon::new(80.0, 60.0)));
    let ahead = contender(Style::steady().pace(0.9)).pose(Pose::new([30.0, 0.0], EAST));
    let mut game = Game::new(straight(&[]), Rules::laps(1), [armed, ahead]);
    game.field.set_slipstream(Some(Slipstream::new())).unwrap();
    let tow = (0..900).map(|_| {
        game.run(1);
        game.field.tow(A)
    });
    assert!(tow.fold(0.0, f32::max) > 0.05);
    assert!((1..=5).contains(&game.count("fire")), "{} shots in 15 s", game.count("fire"));
}

#[test]
fn a_late_racer_joins_and_a_saved_field_races_on_the_same() {
    let mut game = Game::of(2, Rules::laps(1));
    game.run(200);
    game.enter(contender(Style::rookie()));
    let (mut by_bytes, mut by_json) = (game.clone(), game.clone());
    by_bytes.field = Field::new(&game.track, Rules::practice()).unwrap();
    by_bytes
        .field
        .load(&game.track, game.field.save(&mut vec![0; game.field.saved_size()]).unwrap())
        .unwrap();
    by_json.field = serde_json::from_str(&serde_json::to_string(&game.field).unwrap()).unwrap();
    assert!(by_bytes.field == game.field && by_json.field == game.field);

    [&mut game, &mut by_bytes].into_iter().for_each(|game| game.run(1800));
    assert_eq!((by_bytes.field.hash(), game.count("finish")), (game.field.hash(), 3));
}

#[test]
fn a_refused_call_changes_nothing() {
    let Game { track, lines, mut field, cars, .. } = Game::of(1, Rules::laps(1));
    let (before, motion) = (field.clone(), [cars[0].motion()]);
    let refusals = [
        (field.step(&track, &lines, &motion[..0], Props::NONE, drop), "1 racer"),
        (field.step(&track, &lines[..0], &motion, Props::NONE, drop), "lines"),
        (field.step(&oval(), &lines, &motion, Props::NONE, drop), "track"),
        (field.enter(&track, contender(Style::steady()).pose(Pose::new(EAST, [0.0; 2]))).map(drop), "pose"),
        (field.send(&lines, A, Order::branch(0)), "branch 0"),
        (field.respawn(B), "racer 1"),
    ];
    for (answer, cause) in refusals {
        assert!(answer.is_err_and(|error| error.to_string().contains(cause)), "{answer:?}");
    }
    assert_eq!(field, before);
}

#[test]
fn a_generous_time_limit_leaves_a_given_one_and_practice_alone() {
    let limit = |rules: Rules| rules.generous_time_limit(30.0).time_limit.map(Time::seconds);
    let rules = [Rules::laps(2), Rules::timed(60.0), Rules::laps(2).time_limit(9.0), Rules::practice()];
    assert_eq!(rules.map(limit), [Some(420.0), Some(330.0), Some(9.0), None]);
}

#[test]
fn keys_brake_then_reverse_and_ask_for_no_more_than_the_grip() {
    let (mut keyboard, handling) = (Keyboard::default(), Handling::sport());
    let mut held = |pedal: f32, speed: f32| {
        keyboard.controls(pedal, 1.0, Motion::new([0.0; 2], [speed, 0.0], EAST), &handling, 1.0)
    };
    assert_eq!(
        [held(-1.0, 5.0), held(-1.0, 0.0)],
        [Controls::new(0.0, 1.0, 1.0), Controls::new(-0.7, 0.0, 1.0)]
    );
    let cornering = 40.0 * 40.0 * held(1.0, 40.0).steer / handling.turn_radius;
    assert!((cornering - 1.1 * handling.grip).abs() < 0.01);
}
