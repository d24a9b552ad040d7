//! The stretches of a recording that are nothing to copy.

use heapless::Vec;

use super::smoothing::Smoother;
use crate::geometry::{Segment, Vec2, min};
use crate::line::corridor::Corridor;
use crate::line::recording::{Lap, Moment, Samples};
use crate::track::{PlacedGate, TrackView};

/// Below this share of the lap's mean speed, a racer has as good as stopped.
const STOPPED: f32 = 0.15;
/// A racer whose heading has less than this cosine with the road's is going back.
const GOING_BACK: f32 = -0.3;
/// Seconds. A longer wait between two samples is a drop-out.
const DROP_OUT: f64 = 2.5;
/// Seconds between looks at a lap.
const STEP: f64 = 0.1;
/// The most looks at one lap, and the most that follow a racer into or out of trouble.
const MAX_LOOKS: f64 = 10_000.0;
const MAX_RUN: u16 = 300;
/// Seconds to each side of a trouble that count as a part of it.
const MARGIN: f64 = 1.0;
/// A racer is still getting going while it gains this share of its speed in a second.
const GAINING: f32 = 0.02;
const MAX_TROUBLES: usize = 32;

#[derive(Clone, Copy, Debug)]
struct Trouble {
    /// Progress.
    from: f64,
    to: f64,
    /// False for a standing start, where only the speed is wrong.
    spoils_path: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Troubles(Vec<Trouble, MAX_TROUBLES>);

impl Troubles {
    /// The laps come in order of preference, so that the best are dealt with if there are too many troubles.
    pub fn find(smoother: &Smoother<'_>, corridor: &Corridor<'_>, laps: &[Lap]) -> Self {
        let (mut troubles, samples) = (Self::default(), smoother.samples);
        for lap in laps {
            troubles.find_stops(smoother, corridor, lap);
            let around = samples.index_at(lap.start - MARGIN)..=samples.index_at(lap.end + MARGIN);
            for (from, to) in around.map(|index| (samples.get(index), samples.get(index + 1))) {
                if to.teleported || to.seconds() - from.seconds() > DROP_OUT {
                    troubles.add(samples, [from.seconds() - MARGIN, to.seconds() + MARGIN], from.at != to.at);
                }
            }
            for gate in corridor.required_gates().filter(|gate| !gate.finish && gate.station > 0.0) {
                if !crosses(samples, lap, &gate) {
                    let seconds = samples.seconds_to(lap.origin + f64::from(gate.station));
                    troubles.add(samples, [seconds - 2.0 * MARGIN, seconds + 2.0 * MARGIN], true);
                }
            }
        }
        troubles
    }

    pub fn spoil_speed(&self, progress: f64) -> bool {
        self.at(progress).next().is_some()
    }

    pub fn spoil_path(&self, progress: f64) -> bool {
        self.at(progress).any(|trouble| trouble.spoils_path)
    }

    fn at(&self, progress: f64) -> impl Iterator<Item = &Trouble> {
        self.0.iter().filter(move |trouble| (trouble.from..=trouble.to).contains(&progress))
    }

    /// A stop or a spin, from where the racer began to slow for it until it is on the road and no longer gaining.
    fn find_stops(&mut self, smoother: &Smoother<'_>, corridor: &Corridor<'_>, lap: &Lap) {
        let samples = smoother.samples;
        let (first, last) = (samples.get(0).seconds(), samples.last().seconds());
        let stopped = STOPPED * corridor.track.length() / lap.seconds as f32;
        let is_lost = |seconds: f64| {
            let (velocity, distance) =
                (smoother.fit(seconds).velocity, samples.moment(seconds).progress - lap.origin);
            let road = Vec2::from(corridor.section_abreast(distance as f32).direction);
            velocity.length() < stopped || velocity.dot(road) < GOING_BACK * velocity.length()
        };
        let speed = |seconds: f64| smoother.fit(seconds.max(first).min(last)).velocity.length();
        let is_off_road = |seconds: f64| {
            let Moment { at, progress, .. } = samples.moment(seconds);
            let room = corridor
                .room(corridor.walk(corridor.segment_abreast((progress - lap.origin) as f32), at), at);
            min(room.left, room.right) < 0.0
        };
        // The last instant, going one way in time, that still belongs to the trouble.
        let run = |from: f64, way: f64| {
            let instants = (0..MAX_RUN).map(|step| from + way * STEP * f64::from(step));
            let rising = instants.take_while(|&at| {
                is_lost(at) || is_off_road(at) || speed(at + way) > speed(at) * (1.0 + GAINING)
            });
            rising.filter(|at| (first..=last).contains(at)).last().unwrap_or(from)
        };

        // A stop shortly before the lap, such as the grid, is still felt in it.
        let mut seconds = (lap.start - STEP * f64::from(MAX_RUN)).max(first);
        let step = ((lap.end - seconds) / MAX_LOOKS).max(STEP);
        while seconds <= lap.end {
            if is_lost(seconds) {
                let (began, ended) = (run(seconds, -1.0), run(seconds, 1.0));
                let is_start =
                    samples.moment(seconds).progress - samples.get(0).progress < f64::from(stopped);
                self.add(samples, [began - MARGIN, ended + MARGIN], !is_start);
                seconds = ended;
            }
            seconds = (seconds + step).next_up();
        }
    }

    fn add(&mut self, samples: Samples<'_>, seconds: [f64; 2], spoils_path: bool) {
        let [from, to] = seconds.map(|seconds| samples.moment(seconds).progress);
        let joins =
            |other: &&mut Trouble| other.spoils_path == spoils_path && other.from <= to && from <= other.to;
        match self.0.iter_mut().find(joins) {
            Some(other) => (other.from, other.to) = (other.from.min(from), other.to.max(to)),
            // Beyond so many, the laps are copied as they were driven.
            None => _ = self.0.push(Trouble { from, to, spoils_path }),
        }
    }
}

/// The branch whose every required gate the lap takes.
pub(super) fn branch_taken(samples: Samples<'_>, track: TrackView<'_>, lap: &Lap) -> Option<usize> {
    Corridor::branch_through(track, &|gate| crosses(samples, lap, gate))
}

/// Whether the lap runs through a gate, within some seconds of coming abreast of it.
fn crosses(samples: Samples<'_>, lap: &Lap, gate: &PlacedGate) -> bool {
    let seconds = samples.seconds_to(lap.origin + f64::from(gate.station));
    let around = samples.index_at(seconds - 2.0 * DROP_OUT)..=samples.index_at(seconds + 2.0 * DROP_OUT);
    let mut moves = around.map(|index| Segment { a: samples.get(index).at, b: samples.get(index + 1).at });
    moves.any(|movement| gate.threshold.crossing(movement, 0.0).is_some_and(|crossing| crossing.forward))
}

/// Whether the samples round an instant say nothing of the path between them.
pub(super) fn is_blind(samples: Samples<'_>, seconds: f64) -> bool {
    let index = samples.index_at(seconds);
    let (from, to) = (samples.get(index), samples.get(index + 1));
    from.teleported || to.teleported || to.seconds() - from.seconds() > DROP_OUT
}
