//! Three referees for one job: from positions to gates taken, laps and places, on every tick.
//!
//! The baselines are written as a competent user would: all that can be is built beforehand, a tick allocates
//! nothing, and the sort is the standard library's, on an order that is nearly right already. They do less than
//! chicane does: no times, gaps, events, wrong way or reversing.

use chicane::{Race, Rules};
use parry2d::math::Vector;
use parry2d::query::{PointQuery, PointQueryWithLocation};
use parry2d::shape::{Polyline, Segment};
use parry2d::utils::segments_intersection2d;

use crate::circuit::OwnedTrack;
use crate::scene::LAPS;

/// The size of the field that is refereed.
pub const RACERS: usize = 20;
/// How many gates its track has.
pub const GATES: u16 = 50;

/// What is measured.
pub trait Referee: Clone {
    /// A race about to start from these positions.
    fn new(track: &OwnedTrack, grid: &[[f32; 2]]) -> Self;
    /// One tick.
    fn step(&mut self, track: &OwnedTrack, positions: &[[f32; 2]]);
    /// The racers by place.
    fn order(&self) -> Vec<usize>;

    /// Every tick of a recording, whose first row is the grid.
    fn judge(&mut self, track: &OwnedTrack, recording: &[Vec<[f32; 2]>]) {
        for positions in &recording[1..] {
            self.step(track, std::hint::black_box(positions));
        }
    }
}

/// This library's.
pub type Chicane = Race<RACERS>;

impl Referee for Chicane {
    fn new(track: &OwnedTrack, grid: &[[f32; 2]]) -> Self {
        let mut race = Race::new(track, Rules::laps(LAPS)).expect("the rules are sound");
        for &slot in grid {
            race.enter(track, slot).expect("the grid fits");
        }
        race
    }

    fn step(&mut self, track: &OwnedTrack, positions: &[[f32; 2]]) {
        Race::step(self, track, positions, |event| _ = std::hint::black_box(event))
            .expect("the recording is sound");
    }

    fn order(&self) -> Vec<usize> {
        Race::order(self).map(|racer| racer.index()).collect()
    }
}

/// What both baselines keep.
#[derive(Clone)]
struct Tally {
    gates: Vec<Segment>,
    racers: Vec<Counted>,
    order: Vec<usize>,
}

#[derive(Clone)]
struct Counted {
    at: Vector,
    gates_taken: u32,
    due: usize,
    /// Beyond the last gate taken, by some measure.
    distance: f32,
}

impl Counted {
    fn take_gate(&mut self, gates: usize) {
        (self.gates_taken, self.due) = (self.gates_taken + 1, (self.due + 1) % gates);
    }
}

impl Tally {
    fn new(track: &OwnedTrack, grid: &[[f32; 2]]) -> Self {
        Self {
            gates: track.gates().map(|gate| Segment::new(gate.a.into(), gate.b.into())).collect(),
            racers: grid
                .iter()
                .map(|&at| Counted { at: at.into(), gates_taken: 0, due: 0, distance: 0.0 })
                .collect(),
            order: (0..grid.len()).collect(),
        }
    }

    fn sort(&mut self) {
        self.order.sort_by(|&a, &b| {
            let (a, b) = (&self.racers[a], &self.racers[b]);
            b.gates_taken.cmp(&a.gates_taken).then(b.distance.total_cmp(&a.distance))
        });
    }
}

/// From parry2d: each move against the due gate, a projection on the centre line (through its BVH), and a sort.
#[derive(Clone)]
pub struct Parry {
    tally: Tally,
    centre_line: Polyline,
    /// The road distance of each point, and at the end that of a lap.
    stations: Vec<f32>,
}

impl Referee for Parry {
    fn new(track: &OwnedTrack, grid: &[[f32; 2]]) -> Self {
        let points: Vec<Vector> =
            track.road().chain(track.road().take(1)).map(|point| point.at.into()).collect();
        let mut stations = vec![0.0];
        for pair in points.windows(2) {
            stations.push(stations[stations.len() - 1] + pair[0].distance(pair[1]));
        }
        Self { tally: Tally::new(track, grid), centre_line: Polyline::new(points, None), stations }
    }

    fn step(&mut self, _: &OwnedTrack, positions: &[[f32; 2]]) {
        let Tally { gates, racers, .. } = &mut self.tally;
        for (racer, &at) in racers.iter_mut().zip(positions) {
            let (at, gate) = (Vector::from(at), gates[racer.due]);
            if segments_intersection2d(racer.at, at, gate.a, gate.b, 1e-6).is_some() {
                racer.take_gate(gates.len());
            }
            let (_, (segment, location)) = self.centre_line.project_local_point_and_get_location(at, false);
            let [from, to] = location.barycentric_coordinates();
            racer.distance =
                from * self.stations[segment as usize] + to * self.stations[segment as usize + 1];
            racer.at = at;
        }
        self.tally.sort();
    }

    fn order(&self) -> Vec<usize> {
        self.tally.order.clone()
    }
}

/// The usual hand-made one: each racer's circle against every gate, the distance from the last gate, and a sort.
#[derive(Clone)]
pub struct HandMade(Tally);

impl HandMade {
    /// Metres: more than half of the longest move in a tick.
    const RADIUS: f32 = 1.0;

    fn touches(gate: &Segment, at: Vector) -> bool {
        let (span, from_end) = (gate.b - gate.a, at - gate.a);
        let share = (from_end.dot(span) / span.length_squared()).clamp(0.0, 1.0);
        from_end.distance_squared(span * share) <= Self::RADIUS * Self::RADIUS
    }
}

impl Referee for HandMade {
    fn new(track: &OwnedTrack, grid: &[[f32; 2]]) -> Self {
        Self(Tally::new(track, grid))
    }

    fn step(&mut self, _: &OwnedTrack, positions: &[[f32; 2]]) {
        let Tally { gates, racers, .. } = &mut self.0;
        for (racer, &at) in racers.iter_mut().zip(positions) {
            racer.at = at.into();
            // As trigger volumes do, every gate reports a touch, and only the due one counts.
            for (index, gate) in gates.iter().enumerate() {
                if std::hint::black_box(Self::touches(gate, racer.at)) && index == racer.due {
                    racer.take_gate(gates.len());
                }
            }
            let last = racer.due.checked_sub(1).unwrap_or(gates.len() - 1);
            racer.distance = gates[last].distance_to_local_point(racer.at, true);
        }
        self.0.sort();
    }

    fn order(&self) -> Vec<usize> {
        self.0.order.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::circuit::Circuit;
    use crate::scene::Scene;

    #[test]
    fn the_baselines_do_the_job() -> anyhow::Result<()> {
        let mut scene = Scene::new(Circuit::generated().track_with_gates(GATES)?, RACERS as u64)?;
        let (recording, track) = (scene.record()?, &scene.track);
        let (mut parry, mut hand_made) =
            (Parry::new(track, &recording[0]), HandMade::new(track, &recording[0]));
        parry.judge(track, &recording);
        hand_made.judge(track, &recording);

        let order: Vec<_> = scene.sim.race().order().map(|racer| racer.index()).collect();
        assert_eq!((parry.order(), hand_made.order()), (order.clone(), order.clone()));
        let gates_to_win = LAPS * u32::from(GATES) + 1;
        assert_eq!(
            [parry.tally, hand_made.0].map(|tally| tally.racers[order[0]].gates_taken),
            [gates_to_win; 2]
        );
        Ok(())
    }
}
