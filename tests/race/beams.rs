//! A host that reports crossings itself.

use chicane::*;

use crate::scene::{A, B, assert_near, square, ticks};

struct Beams<S> {
    track: Track<S>,
    race: Race<2>,
    story: Vec<&'static str>,
}

impl<S: AsRef<[u32]>> Beams<S> {
    fn new(track: Track<S>, rules: Rules) -> Self {
        let mut race = Race::new(&track, rules).unwrap();
        assert_eq!([(); 2].map(|()| race.enter(&track, Entry::new()).unwrap()), [A, B]);
        Self { track, race, story: vec![] }
    }

    /// Steps on to the end of `tick`, which has these reports.
    fn at(&mut self, tick: u64, reports: &[Report]) {
        while self.race.ticks() < tick {
            let reports = if self.race.ticks() + 1 == tick { reports } else { &[] };
            self.race.step_reports(&self.track, reports, |event| self.story.push(event.kind.name())).unwrap();
        }
    }
}

#[test]
fn one_beam_times_laps_and_a_minimum_lap_filters_its_bounces() {
    let mut beams = Beams::new(Track::circuit_of_beams(1).unwrap(), Rules::laps(2).min_lap(1.0));
    for tick in [100, 102, 159] {
        beams.at(tick, &[Report::new(A, 0)]);
    }
    beams.at(160, &[Report::new(A, 0), Report::new(A, 0)]);
    beams.at(163, &[Report::new(A, 0)]);
    beams.at(300, &[Report::new(A, 0).fraction(0.25)]);
    assert_eq!(beams.story, ["gate", "gate", "lap", "gate", "lap", "finish", "final_place"]);
    assert_eq!(beams.race.timing(A).unwrap().last_lap, Some(ticks(139.25)));
}

#[test]
fn a_report_that_is_repeated_is_no_lap_of_no_time() {
    let mut beams = Beams::new(Track::circuit_of_beams(1).unwrap(), Rules::laps(2));
    beams.at(5, &[Report::new(A, 0); 3]);
    assert_eq!(beams.story, ["gate"]);
}

#[test]
fn reports_count_in_order_of_time_and_course_however_they_are_listed() {
    let mut beams =
        Beams::new(Track::open_course_of_beams(3).unwrap().with_storage(Vec::new()), Rules::laps(1));
    let (late, early) =
        (|gate| Report::new(A, gate).fraction(0.75), |gate| Report::new(B, gate).fraction(0.5));
    beams.at(1, &[late(1), late(0), early(1), early(0)]);
    assert_eq!(beams.story, ["gate", "gate", "gate", "gate", "place", "place"]);
    assert_eq!(beams.race.order().collect::<Vec<_>>(), [B, A]);
    beams.at(9, &[late(2)]);
    assert_eq!(
        (beams.race.timing(A).unwrap().time, beams.race.standing(A).unwrap().progress),
        (ticks(8.75), 2.0)
    );
}

#[test]
fn gaps_are_as_of_the_last_gate() {
    let mut beams = Beams::new(square(), Rules::laps(9));
    for (tick, racer, gate) in [(10, A, 0), (20, B, 0), (100, A, 1), (190, A, 2), (220, B, 1)] {
        beams.at(tick, &[Report::new(racer, gate)]);
    }
    beams.at(280, &[]);
    let gap = beams.race.standing(B).unwrap().gap_ahead.unwrap();
    assert_near(gap.seconds, 2.0, 1e-6);
    assert_eq!(gap.distance, 100.0);
}

#[test]
fn reported_gates_can_be_missed_skipped_and_undone() {
    let mut beams =
        Beams::new(Track::circuit_of_beams(6).unwrap(), Rules::laps(1).max_skip(1).skip_penalty(1.0));
    for (tick, gate) in [(1, 0), (2, 4), (3, 3), (4, 3), (5, 2)] {
        beams.at(tick, &[Report::new(A, gate)]);
    }
    assert_eq!(beams.race.timing(A).unwrap().penalty, ticks(60.0));
    beams.at(6, &[Report::new(A, 2).backward()]);
    assert_eq!(
        beams.story,
        ["gate", "missed_gate", "skipped_gate", "penalty", "gate", "undone_gate", "withdrawn"]
    );
    assert_eq!(
        (beams.race.timing(A).unwrap().penalty, beams.race.standing(A).unwrap().progress),
        (Time::ZERO, 0.0)
    );
}

#[test]
fn a_single_finish_beam_times_a_sprint_from_the_signal() {
    let mut beams = Beams::new(Track::open_course_of_beams(1).unwrap(), Rules::laps(1).countdown(1.0));
    beams.at(30, &[Report::new(A, 0)]);
    beams.at(150, &[Report::new(B, 0)]);
    assert_eq!(
        (beams.race.status(A), beams.race.timing(B).unwrap().time),
        (Some(Status::Racing), ticks(90.0))
    );
    assert_eq!(beams.race.order().next(), Some(B));
}
