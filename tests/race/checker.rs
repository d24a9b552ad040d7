//! The checker against a true record of a race in which one thing at a time has been falsified.

use chicane::Invariant::{Finish, *};
use chicane::*;

use crate::scene::*;

const D: RacerId = RacerId::new(3);
const INVARIANTS: [Invariant; 13] = [
    Places,
    Order,
    FinalPlace,
    NoGoingBack,
    Finish,
    LapNeedsGates,
    ProgressNeedsGates,
    CrossingsCount,
    CrossingTime,
    LapTimesAddUp,
    Clocks,
    EventOrder,
    EventsAgree,
];
const MOMENT: Time = Time::from_millis(1);

#[derive(Clone)]
struct Frame {
    time: Time,
    racers: Vec<Observation>,
    events: Vec<Event>,
}

impl Frame {
    fn take(scene: &mut Scene) -> Self {
        let observe = |(index, &position): (usize, &Position)| {
            let racer = RacerId::new(index);
            Observation::new(position, scene.standing(racer)).timing(scene.timing(racer))
        };
        let racers = scene.positions.iter().enumerate().map(observe).collect();
        Self { time: scene.race.time(), racers, events: std::mem::take(&mut scene.events) }
    }

    fn standing(&mut self, racer: RacerId) -> &mut Standing {
        &mut self.racers[racer.index()].standing
    }

    fn timing(&mut self, racer: RacerId) -> &mut Timing {
        self.racers[racer.index()].timing.as_mut().unwrap()
    }

    fn swap(&mut self, one: RacerId, other: RacerId) {
        let places = (self.standing(other).place, self.standing(one).place);
        (self.standing(one).place, self.standing(other).place) = places;
    }

    fn find(&self, name: &str, racer: RacerId) -> Option<usize> {
        self.events.iter().position(|event| (event.kind.name(), event.racer) == (name, racer))
    }

    fn event(&mut self, name: &str, racer: RacerId) -> &mut Event {
        let index = self.find(name, racer).unwrap();
        &mut self.events[index]
    }
}

struct Record {
    track: Owned,
    rules: Rules,
    frames: Vec<Frame>,
}

/// Falsifies a frame.
type Lie = fn(&mut Frame);

impl Record {
    /// After a countdown, A and B race at different speeds. C reverses and D is put past a gate, and both retire.
    fn under(rules: Rules) -> Self {
        let pickups = [Pickup::new(round(120.0), 2.0).freeze(0.1), Pickup::new(beside(120.0, 3.0), 2.0)];
        let track = build(Layout::circuit().gates(&square_gates()).road(&square_road()).pickups(&pickups));
        let rules = rules.countdown(2.0 / 60.0);
        let mut scene = Scene::new(track, rules, &[-5.0, -10.0, -15.0, -20.0]);
        let mut frames = vec![Frame::take(&mut scene)];
        for tick in -1..=110 {
            for (_, racer) in [(85, D), (95, C)].into_iter().filter(|&(when, _)| when == tick) {
                scene.race.retire(&scene.track, racer, |event| scene.events.push(event)).ok();
            }
            if tick == 10 {
                scene.positions[D.index()] = Position::new(round(60.0)).teleported();
            }
            let speeds: &[f32] = if tick > 0 { &[10.0, 8.0, -1.1] } else { &[] };
            scene.drive(1, speeds);
            frames.push(Frame::take(&mut scene));
            scene.positions[D.index()] = scene.positions[D.index()].at().unwrap().into();
        }
        Self { track: scene.track, rules, frames }
    }

    /// The first frame with such an event.
    fn when(&self, name: &str, racer: RacerId) -> usize {
        self.frames.iter().position(|frame| frame.find(name, racer).is_some()).unwrap()
    }

    /// Whom the checker blames for breaking `invariant`, when the frame at `when` is falsified.
    fn blame(&self, invariant: Invariant, when: usize, lie: impl Fn(&mut Frame)) -> Option<RacerId> {
        let others = INVARIANTS.into_iter().filter(|&other| other != invariant);
        let mut checker = others.fold(Checker::<4>::new(&self.track, self.rules), Checker::ignore);
        let mut check =
            |frame: &Frame| checker.check(&self.track, frame.time, &frame.racers, Some(&frame.events));
        self.frames[..when].iter().for_each(|frame| check(frame).unwrap());
        let mut frame = self.frames[when].clone();
        lie(&mut frame);
        let CheckerError::Broken(violation) = check(&frame).err()? else { panic!("refused") };
        assert_eq!((violation.invariant, violation.time), (invariant, frame.time));
        Some(violation.racer)
    }

    #[track_caller]
    fn catches(&self, invariant: Invariant, lies: &[(usize, RacerId, Lie)]) {
        for (row, &(when, racer, lie)) in lies.iter().enumerate() {
            assert_eq!(self.blame(invariant, when, lie), Some(racer), "{invariant:?}, row {row}");
        }
    }
}

fn record() -> Record {
    Record::under(Rules::laps(2))
}

/// Nothing happens in these frames: early in the first lap, and when all is over.
const EARLY: usize = 9;
const LATE: usize = 110;

#[test]
fn a_true_record_passes_from_whichever_frame_the_checker_begins() {
    let modes = [Rules::laps(2), Rules::timed(1.0).ranking(Ranking::Gate), Rules::laps(2).elimination(true)];
    for record in modes.map(Record::under) {
        for first in [0, 1, 30, 60, 100] {
            let mut checker = Checker::<4>::new(&record.track, record.rules);
            for frame in &record.frames[first..] {
                checker.check(&record.track, frame.time, &frame.racers, Some(&frame.events)).unwrap();
            }
        }
    }
}

#[test]
fn false_places_are_caught() {
    let record = record();
    let (finish, last_out) = (record.when("finish", A), record.when("retired", C));
    record.catches(
        Places,
        &[
            (EARLY, B, |frame| frame.standing(B).place = 1),
            (EARLY, B, |frame| frame.standing(B).place = 0),
            (EARLY, C, |frame| frame.standing(C).place = 5),
            (EARLY, C, |frame| frame.standing(C).field = 5),
        ],
    );
    record.catches(
        Order,
        &[
            (EARLY, A, |frame| frame.swap(A, B)),
            (finish, A, |frame| frame.swap(A, B)),
            (finish, B, |frame| (frame.standing(A).laps, frame.standing(B).laps) = (1, 0)),
            (finish, B, |frame| frame.standing(B).progress = 801.0),
            (LATE, A, |frame| frame.swap(A, B)),
            (LATE, B, |frame| frame.standing(B).laps = 3),
            (last_out, C, |frame| frame.swap(C, D)),
            (last_out, B, |frame| frame.swap(B, C)),
            (last_out, B, |frame| {
                frame.standing(B).progress = -500.0;
                frame.swap(B, C);
            }),
            (LATE, B, |frame| {
                frame.racers.iter_mut().for_each(|racer| racer.timing = None);
                frame.standing(A).laps = 1;
            }),
        ],
    );
    record.catches(
        FinalPlace,
        &[
            (EARLY, A, |frame| (frame.timing(A).is_final, frame.timing(A).won) = (true, Some(true))),
            (EARLY, A, |frame| frame.timing(A).won = Some(true)),
            (finish, A, |frame| (frame.timing(A).is_final, frame.timing(A).won) = (false, None)),
            (finish, A, |frame| frame.timing(A).won = Some(false)),
            (LATE, A, |frame| frame.swap(A, B)),
            (LATE, B, |frame| frame.timing(B).time += MOMENT),
            (LATE, B, |frame| frame.timing(B).is_final = false),
        ],
    );
    let by_gate = Record::under(Rules::laps(2).ranking(Ranking::Gate));
    by_gate.catches(Order, &[(23, A, |frame| frame.swap(A, B)), (45, A, |frame| frame.swap(A, B))]);
    assert_eq!(by_gate.blame(Order, EARLY, |frame| frame.swap(A, B)), None);
}

#[test]
fn level_racers_that_swap_are_caught() {
    let mut scene = Scene::new(square(), Rules::laps(1), &[-5.0, -5.0]);
    let first = Frame::take(&mut scene);
    scene.step();
    let frames = vec![first, Frame::take(&mut scene)];
    Record { track: scene.track, rules: Rules::laps(1), frames }
        .catches(Order, &[(1, A, |frame| frame.swap(A, B))]);
}

#[test]
fn false_laps_and_results_are_caught() {
    let record = record();
    let (lap, finish) = (record.when("lap", A), record.when("finish", A));
    record.catches(
        NoGoingBack,
        &[
            (lap + 1, A, |frame| frame.standing(A).laps = 0),
            (EARLY, A, |frame| frame.standing(A).status = Status::Waiting),
            (LATE, C, |frame| frame.standing(C).status = Status::Racing),
            (LATE, B, |frame| frame.standing(B).progress += 1.0),
        ],
    );
    record.catches(
        Finish,
        &[
            (lap, A, |frame| frame.standing(A).status = Status::Finished),
            (finish, A, |frame| frame.standing(A).status = Status::Racing),
            (EARLY, D, |frame| frame.standing(D).status = Status::Eliminated),
        ],
    );
    let timed = Record::under(Rules::timed(1.0));
    timed.catches(
        Finish,
        &[
            (lap, A, |frame| frame.standing(A).status = Status::Finished),
            (finish - 1, A, |frame| frame.standing(A).status = Status::Finished),
            (finish, A, |frame| frame.standing(A).status = Status::Racing),
        ],
    );
    record.catches(
        LapNeedsGates,
        &[
            (1, A, |frame| frame.standing(A).laps = 1),
            (lap - 1, A, |frame| frame.standing(A).laps = 1),
            (lap, A, |frame| frame.racers[0].position = frame.racers[0].position.teleported()),
            (lap, A, |frame| frame.racers[0].position = Position::absent()),
        ],
    );
    record.catches(
        ProgressNeedsGates,
        &[
            (EARLY, A, |frame| frame.standing(A).progress = 100.1),
            (lap + 1, A, |frame| frame.standing(A).progress = 500.1),
            (EARLY, C, |frame| frame.standing(C).progress = 380.0),
            (1, C, |frame| frame.standing(C).progress = f64::NAN),
        ],
    );
    record.catches(
        CrossingsCount,
        &[
            (record.when("gate", B), B, |frame| frame.standing(B).due_gate = Some(0)),
            (record.when("undone_gate", C), C, |frame| frame.standing(C).due_gate = Some(0)),
        ],
    );
}

#[test]
fn false_times_are_caught() {
    let record = record();
    let (lap, finish) = (record.when("lap", A), record.when("finish", A));
    record.catches(
        CrossingTime,
        &[
            (lap, A, |frame| frame.event("gate", A).time += MOMENT),
            (lap, A, |frame| frame.timing(A).last_lap = Some(frame.time)),
        ],
    );
    record.catches(
        LapTimesAddUp,
        &[
            (EARLY, A, |frame| frame.timing(A).current_lap -= MOMENT),
            (lap + 1, A, |frame| frame.timing(A).best_lap = None),
            (lap, A, |frame| frame.timing(A).last_lap = None),
            (lap, A, |frame| frame.timing(A).current_lap = Time::ZERO),
            (finish, A, |frame| frame.timing(A).best_lap = Some(ticks(40.5))),
            (finish, A, |frame| frame.timing(A).time += MOMENT),
            (record.when("retired", C), C, |frame| frame.timing(C).time = Time::ZERO - MOMENT),
            (EARLY, A, |frame| (frame.standing(A).laps, frame.timing(A).last_lap) = (2, Some(Time::ZERO))),
            (lap, A, |frame| (frame.standing(A).laps, frame.timing(A).last_lap) = (2, Some(frame.time))),
        ],
    );
    record.catches(
        Clocks,
        &[
            (1, A, |frame| frame.timing(A).time += MOMENT),
            (30, A, |frame| frame.timing(A).time -= MOMENT),
            (EARLY, A, |frame| frame.timing(A).chrono += MOMENT),
            (finish, A, |frame| frame.timing(A).time += ticks(1.0)),
            (LATE, A, |frame| frame.timing(A).time += MOMENT),
            (LATE, A, |frame| frame.time = Time::ZERO),
            (30, A, |frame| {
                (frame.timing(A).penalty, frame.timing(A).time) = (Time::ZERO - MOMENT, frame.time - MOMENT)
            }),
        ],
    );
}

#[test]
fn an_event_that_is_lost_repeated_or_out_of_its_time_is_caught() {
    let record = record();
    let needed = [
        ("start", A),
        ("lap", A),
        ("finish", A),
        ("final_place", A),
        ("pickup", A),
        ("wrong_way", C),
        ("missed_gate", D),
    ];
    for (name, racer) in needed.into_iter().chain([("retired", D)]) {
        let (when, index) = (record.when(name, racer), |frame: &Frame| frame.find(name, racer).unwrap());
        let lose = |frame: &mut Frame| _ = frame.events.remove(index(frame));
        let repeat = |frame: &mut Frame| frame.events.insert(index(frame), frame.events[index(frame)]);
        let event = record.frames[when].events[index(&record.frames[when])];
        assert_eq!(record.blame(EventsAgree, when, lose), Some(racer), "{name} lost");
        assert_eq!(record.blame(EventsAgree, when, repeat), Some(racer), "{name} repeated");
        assert_eq!(
            record.blame(EventsAgree, when + 1, |frame| frame.events.push(event)),
            Some(racer),
            "{name} again"
        );
    }
    let (lap, pickup) = (record.when("lap", A), record.when("pickup", A));
    record.catches(
        EventOrder,
        &[
            (lap, A, |frame| frame.event("lap", A).time -= MOMENT),
            (lap, A, |frame| frame.event("gate", A).time -= ticks(1.0)),
            (lap, A, |frame| {
                let mut event = *frame.event("lap", A);
                event.time = frame.time + MOMENT;
                frame.events.push(event);
            }),
        ],
    );
    record.catches(
        EventsAgree,
        &[
            (lap, RacerId::new(4), |frame| frame.event("gate", A).racer = RacerId::new(4)),
            (lap, A, |frame| frame.timing(A).last_lap = Some(MOMENT)),
            (record.when("place", D), D, |frame| frame.standing(D).place = 9),
            (pickup, A, |frame| {
                if let EventKind::Pickup { pickup, .. } = &mut frame.event("pickup", A).kind {
                    *pickup = 1;
                }
            }),
        ],
    );
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    let Record { track, rules, frames } = record();
    let (time, racers) = (frames[0].time, &frames[0].racers);
    let mut checker = Checker::<3>::new(&track, rules).ignore(Places);
    checker.check(&track, time, &racers[..2], None).unwrap();

    let (before, lost) = (checker.clone(), Observation::new([f32::NAN, 0.0], racers[1].standing));

    for (track, racers, error) in [
        (&sprint(), &racers[..2], RaceError::WrongTrack),
        (&track, &racers[..], RaceError::Full(3)),
        (&track, &[racers[0], lost], RaceError::BadPosition(B)),
        (&track, &[racers[0].radius(-1.0), racers[1]], RaceError::BadPosition(A)),
    ] {
        assert_eq!(checker.check(track, time, racers, None), Err(CheckerError::Refused(error)));
        assert_eq!(CheckerError::from(error).to_string(), error.to_string());
        assert_eq!(checker, before);
    }
    let too_few = checker.check(&track, time, &racers[..1], None);
    assert!(matches!(
        too_few,
        Err(CheckerError::Refused(RaceError::WrongCount { racers: 2, positions: 1, .. }))
    ));
    assert_eq!(checker, before);
}

#[test]
fn a_violation_names_the_invariant_the_racer_and_the_time() {
    // The race is a lap longer than the checker was told.
    let mut scene = Scene::new(square(), Rules::laps(2), &[5.0]);
    let mut checker = Checker::new(&scene.track, Rules::laps(1));
    let mut step = |distance: f32| checker.step(&mut scene.race, &scene.track, &[round(distance)], |_| {});
    let error = (1..=41u8).try_for_each(|tick| step(5.0 + 10.0 * f32::from(tick))).unwrap_err();
    assert_eq!(
        error.to_string(),
        "`Finish` broke for racer 0 at 0:00.667: a racer finishes at the distance or the flag"
    );
    assert_eq!(scene.race.ticks(), 40);
}
