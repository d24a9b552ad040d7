//! The rules on gates, written the plain way for a track with no branch: every gate that matters is tested against
//! every move, and nothing is cached. It is the referee's oracle, and the body of the broken referees.

use std::cell::Cell;

use chicane::{Gate, Position, crossing};
use glam::Vec2;

use crate::support::Track;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Took(usize),
    GaveUp(usize),
    Skipped(usize),
    Lap(u32),
}

/// One racer, which starts before gate 0. Gates are numbered on from lap to lap.
#[derive(Clone)]
pub struct Naive<'a> {
    track: &'a Track,
    gates: Vec<Gate>,
    is_closed: bool,
    max_skip: usize,
    radius: f32,
    from: Position,
    /// The last gate taken, and all before it.
    trail: Vec<i32>,
    pub laps: u32,
    /// Whether it has met a crossing for which it is a matter of judgement which road the racer is on. It counts those.
    pub is_in_doubt: Cell<bool>,
}

impl<'a> Naive<'a> {
    pub fn new(track: &'a Track, max_skip: usize, from: Position, radius: f32) -> Self {
        let (gates, is_closed) = (track.gates().collect::<Vec<_>>(), track.is_closed());
        let required = gates.iter().filter(|gate| !gate.optional).count();
        let max_skip = if is_closed { max_skip.min((required - 1) / 2) } else { max_skip };
        let trail = if is_closed { (-1000..0).collect() } else { vec![] };
        Self { track, gates, is_closed, max_skip, radius, from, trail, laps: 0, is_in_doubt: false.into() }
    }

    pub fn index(&self, number: i32) -> usize {
        number.rem_euclid(self.gates.len() as i32) as usize
    }

    fn is_required(&self, number: i32) -> bool {
        !self.gates[self.index(number)].optional
    }

    fn is_finish(&self, number: i32) -> bool {
        self.index(number) == if self.is_closed { 0 } else { self.gates.len() - 1 }
    }

    pub fn last(&self) -> i32 {
        self.trail.last().copied().unwrap_or(-1)
    }

    pub fn due(&self) -> i32 {
        (self.last() + 1..).find(|&number| self.is_required(number)).unwrap()
    }

    /// What a move comes to, with the fraction of the move at which each call is made.
    pub fn step(&mut self, to: Position) -> Vec<(f32, Call)> {
        let (mut calls, mut done) = (vec![], 0.0);
        while !to.is_teleport()
            && (self.is_closed || self.laps == 0)
            && let Some((fraction, number)) = self.first_crossing(to, done)
        {
            let made = if number > self.last() { self.take(number) } else { self.give_up(number) };
            calls.extend(made.into_iter().map(|call| (fraction, call)));
            done = fraction;
        }
        self.from = if to.at().is_some() { to } else { self.from };
        calls
    }

    fn first_crossing(&self, to: Position, done: f32) -> Option<(f32, i32)> {
        let (mut ahead, mut left_out) = (vec![], 0);
        for number in self.last() + 1.. {
            ahead.push((number, true));
            left_out += usize::from(self.is_required(number));
            if left_out > self.max_skip || self.is_finish(number) {
                break;
            }
        }
        let optional = self.trail.iter().rev().take_while(|&&number| !self.is_required(number)).count();
        let behind = self.trail.iter().rev().take(optional + 1).map(|&number| (number, false));
        let crossed = |(number, forward)| Some((self.crossing(number, to, forward)?, number));
        let crossings = ahead.into_iter().chain(behind).filter_map(crossed);
        crossings.filter(|(fraction, _)| *fraction >= done).min_by(|one, other| one.0.total_cmp(&other.0))
    }

    fn crossing(&self, number: i32, to: Position, forward: bool) -> Option<f32> {
        let Gate { a, b, forward: facing, height, .. } = self.gates[self.index(number)];
        let a_is_left = facing?[0] * (a[1] - b[1]) > facing?[1] * (a[0] - b[0]);
        let (left, right) = if a_is_left { (a, b) } else { (b, a) };
        let crossed = crossing(self.from.at()?, to.at()?, left, right, self.radius)?;
        let in_band = height.zip(self.from.z().zip(to.z())).is_none_or(|([low, high], (start, end))| {
            (low..=high).contains(&(start + (end - start) * crossed.fraction))
        });
        let (gate, at) =
            (self.index(number), Vec2::from(self.from.at()?).lerp(to.at()?.into(), crossed.fraction));
        let counts = || {
            self.counts(gate, at, forward).unwrap_or_else(|| {
                self.is_in_doubt.set(true);
                true
            })
        };
        (crossed.forward == forward && in_band && counts()).then_some(crossed.fraction)
    }

    /// A gate is taken anywhere along it, but given up only on the road. None at the very edge, and near a far
    /// stretch, which the racer may be driving along.
    fn counts(&self, gate: usize, at: Vec2, forward: bool) -> Option<bool> {
        let (track, station) = (self.track, self.track.gate_distance(gate)?);
        let own = track.section(station);
        let (width, from_own) = (own.left + own.right, at.distance(own.at.into()));
        let is_far = |distance: &f32| {
            let apart = (distance - station).abs();
            (if self.is_closed { apart.min(track.length() - apart) } else { apart }) > 2.0 * width
        };
        let reach = from_own.max(0.6 * width);
        let mut far = (0..1000u16).map(|step| f32::from(step) / 1000.0 * track.length()).filter(is_far);
        if far.any(|distance| at.distance(track.section(distance).at.into()) <= reach) {
            return None;
        }
        let spot = track.follow(track.locate(own.at), at);
        let beyond_edge = (spot.offset() - spot.left()).max(-spot.right() - spot.offset()) - self.radius;
        (forward || beyond_edge.abs() > 0.02 * width).then_some(forward || beyond_edge < 0.0)
    }

    fn take(&mut self, number: i32) -> Vec<Call> {
        let left_out = (self.last() + 1..number).filter(|&passed| self.is_required(passed));
        let mut calls: Vec<_> = left_out.map(|passed| Call::Skipped(self.index(passed))).collect();
        calls.push(Call::Took(self.index(number)));
        self.trail.push(number);
        let laps =
            if self.is_closed { number / self.gates.len() as i32 } else { self.is_finish(number).into() };
        if laps > self.laps as i32 {
            self.laps += 1;
            calls.push(Call::Lap(self.laps));
        }
        calls
    }

    fn give_up(&mut self, number: i32) -> Vec<Call> {
        let undone = self.trail.split_off(self.trail.iter().position(|&taken| taken == number).unwrap());
        undone.iter().rev().map(|&number| Call::GaveUp(self.index(number))).collect()
    }
}
