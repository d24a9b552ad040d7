//! The course that a shakedown races on. Its corners suit the vehicle's speeds, and each is laid from where the last
//! one left the vehicle, so that a spin costs no drive back to the road.

use core::fmt;

use super::findings::Findings;
use crate::driver::Kinetics;
use crate::geometry::{Segment, Vec2, clamp, lerp, max, min, root, squared};
use crate::handling::{Handling, LOCK_USED, Traction};
use crate::line::{Line, LinePlan};
use crate::track::{Layout, RoadPoint, Track, Waypoint};

const POINTS: usize = 64;
const TRACK_WORDS: usize = 768;
const LINE_WORDS: usize = 24 * POINTS;
/// The radii of the hairpin and the fast bend, in vehicle lengths, unless that is more than these shares of the
/// ground's radius, or would take more than these shares of the top speed.
const RADII: [f32; 2] = [4.0, 40.0];
const GROUND_SHARES: [f32; 2] = [0.1, 0.25];
const SPEED_SHARES: [f32; 2] = [0.35, 0.7];
/// No corner is approached at more than this share of the highest speed that was reached.
const FASTEST: f32 = 0.88;
/// Nor from further off than so many seconds of braking, on top of these seconds in which to settle.
const MOST_BRAKING: f32 = 2.5;
const SETTLING: f32 = 0.5;
/// Each change of curvature takes longer by so many of the vehicle's lags.
const LAGS: f32 = 2.0;

/// Its length, in seconds at the apex's speed, and the share of the hardest cornering at its end.
type Part = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Corner {
    Hairpin,
    Chicane,
    FastBend,
}

impl Corner {
    pub const LAP: [Self; 3] = [Self::Hairpin, Self::Chicane, Self::FastBend];

    /// The parts up to the apex, and those from there on. As on a racing line, the brakes and then the throttle are
    /// at work for a long while near the limit.
    fn shape(self) -> [&'static [Part]; 2] {
        match self {
            Self::Hairpin => {
                [&[(1.5, 0.8), (2.2, 0.9), (0.4, 1.0)], &[(0.4, 1.0), (1.5, 0.85), (1.0, 0.0), (0.6, 0.0)]]
            }
            Self::Chicane => {
                [&[(0.8, -0.9), (1.0, -0.95), (0.8, 1.0)], &[(0.5, 1.0), (1.0, 0.0), (0.5, 0.0)]]
            }
            Self::FastBend => [&[(0.8, 0.9), (1.2, 1.0)], &[(0.6, 1.0), (0.8, 0.9), (0.7, 0.0), (0.4, 0.0)]],
        }
    }

    pub fn apex_speed(self, findings: &Findings) -> f32 {
        let handling = &findings.handling;
        let [slow, fast] = [0, 1].map(|end| {
            let radius = min(RADII[end] * handling.length, GROUND_SHARES[end] * findings.pad.radius);
            min(root(handling.grip * radius), SPEED_SHARES[end] * findings.fastest)
        });
        match self {
            Self::Hairpin => slow,
            Self::Chicane => root(slow * fast),
            Self::FastBend => fast,
        }
    }

    pub fn entry_speed(self, apex_speed: f32, findings: &Findings) -> f32 {
        let over_apex = match self {
            Self::Hairpin => 2.5,
            Self::Chicane => 1.45,
            Self::FastBend => 1.25,
        };
        let most = apex_speed + MOST_BRAKING * slowing(&findings.handling, apex_speed);
        min(min(over_apex * apex_speed, most), FASTEST * findings.fastest)
    }

    /// About how long it takes, from its entry speed.
    pub fn seconds(self) -> f32 {
        self.shape().into_iter().flatten().map(|&(seconds, _)| seconds).sum()
    }
}

/// One corner and the straight before it.
#[derive(Clone)]
pub(super) struct Course {
    pub track: Track<[u32; TRACK_WORDS]>,
    pub lines: [Line<[u32; LINE_WORDS]>; 1],
    /// The segment of the line that the vehicle was last beside.
    segment: usize,
}

/// Where a vehicle is beside a course's line.
pub(super) struct Beside {
    /// To the left.
    pub offset: f32,
    pub curvature: f32,
}

impl Course {
    /// From where the vehicle is. `side` is 1 for a corner that ends by turning left.
    pub fn lay(
        corner: Corner,
        apex_speed: f32,
        side: f32,
        vehicle: &Kinetics,
        handling: &Handling,
    ) -> Option<Self> {
        let (speed, slowness) = (vehicle.velocity.length(), LAGS * handling.response(apex_speed, 0.0).lead);
        let lengths = |parts: &'static [Part]| {
            parts.iter().map(|&(seconds, load)| ((seconds + slowness) * apex_speed, load))
        };
        let [entry, exit] = corner.shape().map(lengths);
        let [entry_length, exit_length] =
            [&entry, &exit].map(|parts| parts.clone().map(|(length, _)| length).sum::<f32>());

        let envelope = handling.at(apex_speed);
        let sideways = Traction::WORKING_LOAD * hardest_cornering(handling, apex_speed);
        let (braking, gaining) =
            (envelope.braking(sideways), max(0.0, envelope.thrust(sideways) - envelope.drag));
        // The square of the speed, at a distance beyond the apex.
        let planned = |past: f32| squared(apex_speed) + 2.0 * max(-braking * past, gaining * past);
        let surplus = max(0.0, squared(speed) - planned(-entry_length));
        let approach = (SETTLING + slowness) * speed + surplus / (2.0 * slowing(handling, apex_speed));
        let parts = [(approach, 0.0)].into_iter().chain(entry).chain(exit);
        let length = approach + entry_length + exit_length;
        let curvature = |distance: f32| {
            let speed = min(root(planned(distance - approach - entry_length)), max(speed, apex_speed));
            side * share_at(parts.clone(), distance) * hardest_cornering(handling, speed) / squared(speed)
        };

        let spacing = length / (POINTS - 1) as f32;
        let ahead = vehicle.velocity.normalize_or(vehicle.facing);
        let (mut at, mut direction) = (vehicle.position - ahead * spacing, ahead);
        let points: [Waypoint; POINTS] = core::array::from_fn(|index| {
            at += direction * spacing;
            let turn = curvature(index as f32 * spacing) * spacing;
            direction = Vec2::new(libm::cosf(turn), libm::sinf(turn)).rotate(direction);
            Waypoint::new(at)
        });

        // The road is all of the ground that the line can reach, so that the driver has no edge to mind.
        let reach = 2.0 * length;
        let road =
            [-reach, reach].map(|along| RoadPoint::new(vehicle.position + ahead * along, reach, reach));
        let track = Layout::open_course().road(&road).build([0; TRACK_WORDS]).ok()?;
        let line = LinePlan::points(&points).build(&track, handling, [0; LINE_WORDS]).ok()?;
        Some(Self { track, lines: [line], segment: 0 })
    }

    /// None once the vehicle is at the end.
    pub fn follow(&mut self, position: Vec2) -> Option<Beside> {
        loop {
            let (from, to) = (self.lines[0].point(self.segment)?, self.lines[0].point(self.segment + 1)?);
            let chord = Segment::new(from.at, to.at);
            let (share, span) = (chord.nearest_share(position), chord.b - chord.a);
            if share < 1.0 {
                let curvature = lerp(from.curvature, to.curvature, share);
                let bulge = 0.5 * curvature * span.length_squared() * share * (1.0 - share);
                let offset = span.normalize_or_zero().perp_dot(position - chord.a) + bulge;
                return Some(Beside { offset, curvature });
            }
            self.segment += 1;
        }
    }
}

/// A line names its track, so it stands for both.
impl PartialEq for Course {
    fn eq(&self, other: &Self) -> bool {
        (&self.lines, self.segment) == (&other.lines, other.segment)
    }
}

impl fmt::Debug for Course {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Course").field("segment", &self.segment).finish_non_exhaustive()
    }
}

/// The most that a line asks of the vehicle at a speed.
pub(super) fn hardest_cornering(handling: &Handling, speed: f32) -> f32 {
    let envelope = handling.at(speed);
    min(envelope.grip, LOCK_USED * envelope.turn_rate * speed)
}

/// With the brakes on in a straight line.
fn slowing(handling: &Handling, speed: f32) -> f32 {
    let envelope = handling.at(speed);
    envelope.braking(0.0) + envelope.drag
}

/// The share of the hardest cornering at a distance, from each part's length and the share at its end.
fn share_at(parts: impl Iterator<Item = (f32, f32)>, mut distance: f32) -> f32 {
    parts.fold(0.0, |before, (length, share)| {
        let past = clamp(distance / length, 0.0, 1.0);
        distance -= length;
        lerp(before, share, past)
    })
}
