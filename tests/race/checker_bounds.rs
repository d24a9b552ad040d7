//! How much the checker lets a referee claim for a path: all that the moves earn, and no more.

use chicane::*;

use crate::gates::{eight_gates, with_pit_lane};
use crate::scene::*;

struct Watch {
    track: Owned,
    checker: Checker<1>,
    standing: Standing,
}

impl Watch {
    /// A racer that is first seen at `at`, where `claim` says what the referee has for it.
    fn new(track: Owned, max_skip: u32, at: impl Into<Position>, claim: impl FnOnce(&mut Standing)) -> Self {
        let checker = Checker::new(&track, Rules::practice().max_skip(max_skip)).ignore(Invariant::Finish);
        let mut watch = Self { track, checker, standing: Standing::new() };
        claim(&mut watch.standing);
        assert!(watch.accepts(at));
        watch
    }

    /// Whether the referee may say that nothing has changed.
    fn accepts(&mut self, to: impl Into<Position>) -> bool {
        self.checker.check(&self.track, Time::ZERO, &[Observation::new(to, self.standing)], None).is_ok()
    }

    /// The most laps, and the most whole units of progress, that pass after these moves.
    fn after(&mut self, moves: &[[f32; 2]]) -> (u32, u16) {
        self.standing.due_gate = None;
        moves.iter().for_each(|&to| _ = self.accepts(to));
        let passes = |laps: u32, progress: u16| {
            let mut racer = Observation::new(Position::absent(), self.standing);
            (racer.standing.laps, racer.standing.progress) = (laps, progress.into());
            self.checker.clone().check(&self.track, Time::ZERO, &[racer], None).is_ok()
        };
        let laps = (0..9).rfind(|&laps| passes(laps, 0)).unwrap();
        (laps, (0..2000).collect::<Vec<_>>().partition_point(|&progress| passes(laps, progress)) as u16 - 1)
    }
}

const TO_THE_FORK: &[[f32; 2]] = &[[50.0, 0.0], [50.0, 100.0], [-50.0, 100.0], [-50.0, 40.0]];

fn at_the_fork(max_skip: u32) -> Watch {
    let mut watch = Watch::new(with_pit_lane(), max_skip, round(-5.0), |_| {});
    assert_eq!(watch.after(&[[5.0, 0.0]]), (0, 100));
    assert_eq!(watch.after(&TO_THE_FORK[..3]), (0, 300));
    assert_eq!(watch.after(&TO_THE_FORK[3..]), (0, 400));
    watch
}

#[test]
fn a_branch_earns_gate_by_gate_and_lap_after_lap() {
    let mut watch = at_the_fork(0);
    for (laps, line) in [(0, 400), (1, 800)] {
        assert_eq!(watch.after(&[[-50.0, -30.0], [-10.0, -30.0]]), (laps, line));
        assert_eq!(watch.after(&[[10.0, -30.0]]), (laps + 1, line + 14));
        assert_eq!(watch.after(&[[50.0, -30.0]]), (laps + 1, line + 100));
        assert_eq!(watch.after(&[[50.0, 60.0]]), (laps + 1, line + 200));
        assert_eq!(watch.after(&TO_THE_FORK[1..]), (laps + 1, line + 400));
    }
}

#[test]
fn a_gate_left_out_on_a_branch_takes_a_skip() {
    let round_first = [[-50.0, -15.0], [-10.0, -15.0], [-10.0, -30.0], [10.0, -30.0]];
    assert_eq!(at_the_fork(0).after(&round_first), (0, 400));
    assert_eq!(at_the_fork(1).after(&round_first), (1, 414));

    let round_last = [[-50.0, -30.0], [10.0, -30.0], [10.0, -15.0], [50.0, -15.0], [50.0, 60.0]];
    assert_eq!(at_the_fork(0).after(&round_last), (1, 414));
    assert_eq!(at_the_fork(1).after(&round_last), (1, 600));

    let round_the_fork = [[-80.0, 100.0], [-80.0, -30.0], [10.0, -30.0]];
    for (max_skip, earned) in [(0, (0, 300)), (1, (1, 414))] {
        let mut watch = Watch::new(with_pit_lane(), max_skip, round(210.0), |racer| racer.due_gate = Some(3));
        assert_eq!(watch.after(&round_the_fork), earned);
    }
}

#[test]
fn skips_earn_up_to_their_limit_and_never_half_of_a_lap() {
    let cut_to = |distance: f32| {
        [[25.0, 80.0], beside(distance - 5.0, 15.0), round(distance - 5.0), round(distance + 5.0)]
    };
    for (max_skip, gate_at, progress) in [(2, 200.0, 80), (3, 200.0, 280), (99, 200.0, 280), (99, 280.0, 80)]
    {
        let mut watch = Watch::new(square_with(&eight_gates()), max_skip, round(25.0), |_| {});
        assert_eq!(watch.after(&cut_to(gate_at)), (0, progress), "{max_skip} to {gate_at}");
    }
    let optional = square_with(&[gate_at(0.0), gate_at(100.0).optional(), gate_at(200.0)]);
    let mut watch = Watch::new(optional, 0, round(5.0), |_| {});
    assert_eq!(watch.after(&[]), (0, 200));
    assert_eq!(watch.after(&[[5.0, 100.0], [-5.0, 100.0]]), (0, 400));
}

#[test]
fn an_open_course_earns_its_lap_at_the_last_gate() {
    let mut watch = Watch::new(sprint(), 0, [-5.0, 0.0], |_| {});
    assert_eq!(watch.after(&[[60.0, 0.0]]), (0, 100));
    assert_eq!(watch.after(&[[105.0, 0.0]]).0, 1);
    assert_eq!(watch.after(&[[-5.0, 0.0], [105.0, 0.0]]).0, 1);
}

#[test]
fn a_racer_that_is_first_seen_in_mid_race_is_trusted_that_far() {
    for (at, laps, progress, due_gate, earned) in [
        (round(150.0), 2, 0.0, None, (2, 1000)),
        (round(150.0), 2, 950.0, Some(2), (2, 1000)),
        (round(350.0), 2, 1150.0, Some(0), (2, 1200)),
        ([-10.0, -30.0], 1, 793.0, Some(5), (1, 800)),
        ([10.0, -30.0], 2, 807.0, Some(6), (2, 814)),
    ] {
        let claim =
            |racer: &mut Standing| (racer.laps, racer.progress, racer.due_gate) = (laps, progress, due_gate);
        assert_eq!(Watch::new(with_pit_lane(), 0, at, claim).after(&[]), earned, "{due_gate:?}");
    }
}

#[test]
fn a_crossing_has_to_count_only_well_inside_the_band() {
    let mut gates = square_gates();
    gates[1] = gates[1].height(4.0, 8.0);
    for (heights, may_be_lost, progress) in [
        ([2.0, 10.0], false, 200),
        ([0.0, 8.0], true, 200),
        ([6.0, 10.0], true, 200),
        ([-0.5, 8.0], true, 100),
        ([6.0, 10.5], true, 100),
    ] {
        let [from, to] = [0, 1].map(|end| Position::new(round([95.0, 105.0][end])).height(heights[end]));
        let mut watch = Watch::new(square_with(&gates), 0, from, |racer| racer.due_gate = Some(1));
        assert_eq!((watch.accepts(to), watch.after(&[]).1), (may_be_lost, progress), "{heights:?}");
    }
}

#[test]
fn a_crossing_need_not_count_along_a_far_stretch() {
    let road = road(&[[-50.0, -50.0], [50.0, 50.0], [50.0, -50.0], [-50.0, 50.0]], 5.0);
    let gates =
        [Gate::new([-45.0, -35.0], [-35.0, -45.0]), Gate::new([-7.0, -1.0], [7.0, 1.0]).forward([0.0, 1.0])];
    for (from, to, may_be_lost) in [([-3.0, -3.0], [3.0, 3.0], true), ([3.0, -3.0], [-3.0, 3.0], false)] {
        let track = build(Layout::circuit().gates(&gates).road(&road));
        let mut watch = Watch::new(track, 0, from, |racer| racer.due_gate = Some(1));
        assert_eq!(watch.accepts(to), may_be_lost, "{from:?}");
    }
    // Across the gate's own straight there is no such doubt, on the centre line or at the edge.
    for offset in [0.0, 9.0] {
        let mut watch = Watch::new(square(), 0, beside(95.0, offset), |racer| racer.due_gate = Some(1));
        assert!(!watch.accepts(beside(105.0, offset)));
    }
}
