//! Referees with the faults that games have shipped with. The kit has to find each, name it and shrink it.

use chicane::{
    Checker, CheckerError, Invariant, Observation, Position, Rules, Standing, Status, Time, Timing, Violation,
};
use chicane_proptest::{Leg, Path, TrackPlan, circuits, open_courses, paths, positions_by_tick};
use glam::Vec2;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestError;

use crate::naive::{Call, Naive};
use crate::support::{FIELD, Track, for_all, runner};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    /// Gates are trigger volumes, and a quick racer passes through between two ticks.
    Tunnelling,
    /// Any gate will do, so long as it is further on.
    AnyGateCounts,
    /// A gate stays taken when the racer backs through it.
    NeverGivesUp,
    /// The line from where a racer was to where it respawned takes gates.
    SweepsTeleports,
    /// A racer over a gate is in it.
    IgnoresHeights,
    /// A lap ends with the tick, so a photo finish can go to the wrong racer.
    WholeTicks,
    /// Each lap is rounded to a hundredth before it is stored.
    RoundsLaps,
    /// Behind the line a racer has done nearly a lap, and so leads.
    ProgressWraps,
    /// Racers that are level have one place.
    SharedPlaces,
    /// Finishers stay in the order of entry.
    FinishersUnsorted,
}

/// One racer of a game's own referee, in a race of one lap at one tick a second.
struct Homemade<'a> {
    naive: Naive<'a>,
    radius: f32,
    last: Position,
    finish: Option<Time>,
}

impl Homemade<'_> {
    fn step(&mut self, track: &Track, start: Time, to: Position, flaw: Option<Flaw>) {
        let (Some(from), Some(at), None) = (self.last.at(), to.at(), self.finish) else { return };
        let (section, moved) =
            (track.section(track.locate(at).distance()), Vec2::from(at) - Vec2::from(from));
        let seen = match flaw {
            Some(Flaw::Tunnelling) if moved.length() > section.left => to.teleported(),
            Some(Flaw::NeverGivesUp) if moved.dot(section.direction.into()) < 0.0 => to.teleported(),
            Some(Flaw::SweepsTeleports) if to.is_teleport() => Position::new(at),
            Some(Flaw::IgnoresHeights) if !to.is_teleport() => Position::new(at),
            _ => to,
        };
        self.last = to;
        let lap = self.naive.step(seen).into_iter().find(|(_, call)| *call == Call::Lap(1));
        self.finish = lap.map(|(fraction, _)| {
            start + Time::from_seconds(if flaw == Some(Flaw::WholeTicks) { 1.0 } else { fraction.into() })
        });
    }

    fn observe(&self, track: &Track, now: Time, position: Position, flaw: Option<Flaw>) -> Observation {
        let (mut standing, mut timing, naive) = (Standing::new(), Timing::default(), &self.naive);
        let lap = f64::from(naive.last().div_euclid(track.gate_count() as i32));
        let lap = if flaw == Some(Flaw::ProgressWraps) { lap.max(0.0) } else { lap };
        standing.progress = lap * f64::from(track.length())
            + f64::from(track.gate_distance(naive.index(naive.last())).unwrap());
        standing.due_gate = Some(naive.index(naive.due()));
        (timing.time, timing.current_lap) = (now, now);
        if let Some(time) = self.finish {
            let rounded = Time::from_seconds((time.seconds() * 100.0).round() / 100.0);
            let lap = Some(if flaw == Some(Flaw::RoundsLaps) { rounded } else { time });
            (standing.status, standing.laps, standing.due_gate) = (Status::Finished, 1, None);
            (timing.time, timing.current_lap, timing.last_lap, timing.best_lap) =
                (time, Time::ZERO, lap, lap);
        }
        standing.progress -= if naive.last() < 0 && !track.is_closed() { 1.0 } else { 0.0 };
        Observation::new(position, standing).radius(self.radius).timing(timing)
    }
}

fn give_places(racers: &mut [Observation], order: &mut [usize], flaw: Option<Flaw>) {
    let key = |racer: &Observation, index: usize| match racer.standing.status {
        Status::Finished if flaw == Some(Flaw::FinishersUnsorted) => (0, 0.0, index),
        Status::Finished => (0, racer.timing.unwrap().time.seconds(), index),
        _ => (1, -racer.standing.progress, 0),
    };
    let keys: Vec<_> = racers.iter().enumerate().map(|(index, racer)| key(racer, index)).collect();
    order.sort_by(|&one, &other| keys[one].partial_cmp(&keys[other]).unwrap());
    for (rank, &index) in order.iter().enumerate() {
        let shared = keys.iter().filter(|&&key| key < keys[index]).count();
        let standing = &mut racers[index].standing;
        (standing.place, standing.field) =
            (1 + if flaw == Some(Flaw::SharedPlaces) { shared } else { rank }, keys.len());
    }
}

type Case = (Vec<Path>, TrackPlan);

fn cases() -> impl Strategy<Value = Case> {
    let behind_line = paths().prop_map(|mut path| {
        path.start = -0.02;
        path
    });
    (vec(behind_line, 1..=FIELD), prop_oneof![open_courses(), circuits()])
}

fn judge((paths, plan): &Case, flaw: Option<Flaw>) -> Result<(), Violation> {
    let track = plan.track();
    let ticks = positions_by_tick(&track, paths);
    let enter = |(path, &at): (&Path, &Position)| {
        let (radius, max_skip) =
            (path.radius_on(&track), if flaw == Some(Flaw::AnyGateCounts) { 9 } else { 0 });
        Homemade { naive: Naive::new(&track, max_skip, at, radius), radius, last: at, finish: None }
    };
    let mut field: Vec<_> = paths.iter().zip(&ticks[0]).map(enter).collect();
    let mut order: Vec<_> = (0..field.len()).collect();
    // This referee does not say when a place is final.
    let mut checker = Checker::<FIELD>::new(&track, Rules::laps(1)).ignore(Invariant::FinalPlace);

    for (tick, positions) in ticks.iter().enumerate() {
        let [start, now] = [tick as f64 - 1.0, tick as f64].map(Time::from_seconds);
        let mut racers = vec![];
        for (racer, &to) in field.iter_mut().zip(positions) {
            racer.step(&track, start, to, flaw);
            racers.push(racer.observe(&track, now, to, flaw));
        }
        give_places(&mut racers, &mut order, flaw);
        match checker.check(&track, now, &racers, None) {
            Err(CheckerError::Broken(violation)) => return Err(violation),
            other => other.unwrap(),
        }
    }
    Ok(())
}

/// The smallest case that the kit finds, and what the checker says of it.
fn expose(flaw: Flaw) -> (Case, Violation) {
    let property =
        |case| judge(&case, Some(flaw)).map_err(|violation| TestCaseError::fail(violation.to_string()));
    // Shrinking is greedy, and now and then stops short.
    let mut runner = runner(1000);
    let mut find = || match runner.run(&cases(), property) {
        Err(TestError::Fail(_, case)) => case,
        _ => panic!("{flaw:?} went unnoticed"),
    };
    let size = |(paths, _): &Case| (paths.len(), paths.iter().map(|path| path.legs.len()).sum::<usize>());
    let case = std::cmp::min_by_key(find(), find(), size);
    let violation = judge(&case, Some(flaw)).unwrap_err();
    (case, violation)
}

#[test]
fn a_fair_referee_of_a_games_own_passes() {
    for_all(60, cases(), |case| {
        judge(&case, None).map_err(|violation| TestCaseError::fail(violation.to_string()))
    });
}

#[test]
fn each_flaw_is_found_named_and_shrunk() {
    use Invariant::*;

    let expected = [
        (Flaw::Tunnelling, CrossingsCount, 1),
        (Flaw::AnyGateCounts, ProgressNeedsGates, 1),
        (Flaw::NeverGivesUp, CrossingsCount, 1),
        (Flaw::SweepsTeleports, ProgressNeedsGates, 1),
        (Flaw::IgnoresHeights, ProgressNeedsGates, 1),
        (Flaw::WholeTicks, CrossingTime, 1),
        (Flaw::RoundsLaps, LapTimesAddUp, 1),
        (Flaw::ProgressWraps, ProgressNeedsGates, 1),
        (Flaw::SharedPlaces, Places, 2),
        (Flaw::FinishersUnsorted, Order, 2),
    ];
    for (flaw, invariant, racers) in expected {
        let ((paths, plan), violation) = expose(flaw);

        let legs: Vec<Leg> = paths.iter().flat_map(|path| path.legs.clone()).collect();

        // Where the gate that was not crossed comes just before the finish, the lap is what shows it.
        let named =
            if violation.invariant == LapNeedsGates { ProgressNeedsGates } else { violation.invariant };
        assert_eq!((named, paths.len()), (invariant, racers), "{flaw:?}");
        assert!(legs.len() <= 4 * racers, "{flaw:?} took {legs:?}");
        assert_eq!(plan.track().pickups().len(), 0, "{flaw:?}");
    }
}
