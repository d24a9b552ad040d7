//! A made-up player, who drives a line at a share of its ideal speeds.

use chicane::{Recording, Time};

use super::*;

pub const PACE: f32 = 0.85;
const TICK: f64 = 0.01;

/// Something that happens to the player at a distance along its line, counted on from lap to lap.
#[derive(Clone, Copy)]
pub enum Mishap {
    /// It slides off to the right, rolls back, and drives on.
    Spin(f32),
    /// Nothing is recorded for six seconds.
    DropOut(f32),
}

#[derive(Clone, Copy)]
pub struct Player {
    pub laps: f32,
    pub standing_start: bool,
    /// The least and the most seconds between samples.
    pub sampling: [f32; 2],
    /// The largest error in a coordinate.
    pub noise: f32,
    pub mishap: Option<Mishap>,
}

impl Player {
    pub const CLEAN: Self =
        Self { laps: 1.0, standing_start: false, sampling: [0.0; 2], noise: 0.0, mishap: None };

    pub fn record(self, track: &OwnedTrack, line: &OwnedLine) -> Recording<Vec<u32>> {
        let mut recording = Recording::new(track, vec![0; Recording::words(9999)]).unwrap();
        let (random, mut due) = (&mut Pcg32::new(7, 7), 0.0);
        for (tick, (distance, at)) in self.drive(line).into_iter().enumerate() {
            let seconds = tick as f64 * TICK;
            let is_dark = matches!(self.mishap, Some(Mishap::DropOut(from)) if (from..from + 150.0).contains(&distance));
            if seconds >= due && !is_dark {
                let error = Vec2::new(between(random, -1.0, 1.0), between(random, -1.0, 1.0)) * self.noise;
                recording.record(track, Time::from_seconds(seconds), at + error).unwrap();
                due = seconds + f64::from(between(random, self.sampling[0], self.sampling[1]));
            }
        }
        recording
    }

    /// The distance and the position at each tick.
    fn drive(self, line: &OwnedLine) -> Vec<(f32, Vec2)> {
        let (segments, tick) = (segments(line), TICK as f32);
        let end = self.laps * line.length() + if line.is_closed() { 10.0 } else { -0.1 };
        let mut distance = if line.is_closed() { -10.0 } else { 0.1 };
        let mut speed = if self.standing_start { 0.0 } else { f32::MAX };
        let (mut aside, mut spun, mut path) = (0.0f32, 0.0, Vec::new());
        while distance < end {
            let (at, direction, ideal) = on_line(&segments, line.length(), distance);
            path.push((distance, at - direction.perp() * aside));
            if matches!(self.mishap, Some(Mishap::Spin(from)) if (distance > from || spun > 0.0) && speed > -3.0 && spun < 90.0)
            {
                (speed, aside, spun) = (speed - 14.0 * tick, aside + 4.0 * tick, spun + tick);
            } else {
                spun = if spun > 0.0 { 100.0 } else { 0.0 };
                speed = (speed + line.handling().acceleration * PACE * PACE * tick).min(PACE * ideal);
                aside = (aside - 0.15 * speed.max(0.0) * tick).max(0.0);
            }
            distance += speed * tick;
        }
        path
    }
}

/// The position, direction and ideal speed at a distance, on the smooth curve through a line's points.
fn on_line(segments: &[(LinePoint, LinePoint)], length: f32, distance: f32) -> (Vec2, Vec2, f32) {
    let distance = distance.rem_euclid(length);
    let (from, to) = segments[segments.partition_point(|(from, _)| from.distance <= distance) - 1];
    let chord = Vec2::from(to.at) - Vec2::from(from.at);
    let share = (distance - from.distance) / chord.length();
    let [leaving, arriving] = [from, to].map(|end| Vec2::from(end.direction) * chord.length() - chord);
    let bulge = (leaving * (1.0 - share) - arriving * share) * share * (1.0 - share);
    let squared = from.speed.powi(2) + (to.speed.powi(2) - from.speed.powi(2)) * share;
    (Vec2::from(from.at) + chord * share + bulge, chord.normalize(), squared.sqrt())
}
