//! Circuits in space, as plans that shrink.

use std::f32::consts::TAU;

use chicane::{Gate, Layout, Pickup, Position, RoadPoint, Track};
use glam::Vec3;
use libm::sincosf;
use proptest::prelude::*;
use proptest::sample::select;

use super::shape::ROAD_WIDTH;
use crate::{hundredths, or_plain};

/// In metres.
const RADIUS: f32 = 110.0;
const LOOP_RADIUS: f32 = 16.0;
const POINTS: u16 = 360;
/// The shares of the points that a loop takes, and a roll.
const LOOP: [f32; 2] = [0.2, 0.35];
const ROLL: [f32; 2] = [0.55, 0.9];
/// The shares of the points at which stated gates stand: the second is at the top of a loop, the fourth in a roll.
const GATES: [f32; 5] = [0.0, 0.275, 0.45, 0.7, 0.92];

/// A generated circuit that banks, climbs, loops and rolls, at any attitude in space. Every plan builds, and can be
/// driven honestly. It shrinks toward a level ring in metres.
///
/// ```
/// use proptest::prelude::*;
///
/// proptest!(ProptestConfig::with_cases(8), |(plan in chicane_proptest::roads_in_space())| {
///     prop_assert!(plan.track().is_in_space());
/// });
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoadInSpacePlan {
    /// The most that it leans, in radians, and its hills' height in metres.
    bank: f32,
    hills: f32,
    has_loop: bool,
    has_roll: bool,
    /// Whether gates and a pickup are stated.
    is_furnished: bool,
    reversed: bool,
    scale: f32,
    /// Degrees about x, then y, then z.
    attitude: [i16; 3],
}

/// Circuits in space, upright as often as not.
pub fn roads_in_space() -> BoxedStrategy<RoadInSpacePlan> {
    let shape = (hundredths(-150..=150), hundredths(0..=1500), any::<[bool; 4]>());
    (shape, select(&[1.0, 32.0, 0.01][..]), or_plain([0; 3], [0..360i16, 0..360, 0..360]))
        .prop_map(|((bank, hills, [has_loop, has_roll, is_furnished, reversed]), scale, attitude)| {
            RoadInSpacePlan { bank, hills, has_loop, has_roll, is_furnished, reversed, scale, attitude }
        })
        .boxed()
}

fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// How much of a part of the lap is done.
fn done(share: f32, [from, to]: [f32; 2]) -> f32 {
    ((share - from) / (to - from)).clamp(0.0, 1.0)
}

impl RoadInSpacePlan {
    /// The same circuit before it was turned in space.
    #[must_use]
    pub const fn upright(self) -> Self {
        Self { attitude: [0; 3], ..self }
    }

    /// Takes a position on the [`upright`](Self::upright) circuit to this one.
    pub fn turn(&self, position: Position) -> Position {
        let Some([x, y]) = position.at() else { return position };
        let at = self.turned(Vec3::new(x, y, position.z().unwrap_or(0.0)));
        let turned = Position::new(at.truncate()).height(at.z);
        if position.is_teleport() { turned.teleported() } else { turned }
    }

    /// Builds the track.
    ///
    /// # Panics
    /// If the library refuses it, which would be a fault in the library or in this crate.
    pub fn track(&self) -> Track<Vec<u32>> {
        let half_width = 0.5 * ROAD_WIDTH * self.scale;
        let road_point = |point: u16| {
            let [at, _, up] = self.frame(f32::from(point) / f32::from(POINTS));
            RoadPoint::new(at.truncate(), half_width, half_width).z(at.z).up(up)
        };
        let road: Vec<_> = (0..POINTS).map(road_point).collect();
        let gates = GATES.map(|share| {
            let [at, left, _] = self.frame(share);
            let [a, b] = [1.3, -1.3].map(|side| at + left * side * half_width);
            Gate::new(a.truncate(), b.truncate()).z(a.z, b.z)
        });
        let [at, ..] = self.frame(0.3);
        let pickups =
            [Pickup::new(at.truncate(), 0.53 * half_width).height(at.z - half_width, at.z + half_width)];

        let layout = Layout::circuit().road(&road);
        let layout = if self.is_furnished { layout.gates(&gates).pickups(&pickups) } else { layout };
        let layout = if self.reversed { layout.reversed() } else { layout };
        layout.build(vec![0; layout.words()]).unwrap_or_else(|error| panic!("{error}, in {self:?}"))
    }

    /// The centre, the left and the normal at a share of the points, in the host's world.
    fn frame(&self, share: f32) -> [Vec3; 3] {
        let (at, unbanked) = self.centre(share);
        let forward = (self.centre(share + 1e-3).0 - self.centre(share - 1e-3).0).normalize();
        let left = unbanked.cross(forward).normalize();
        let roll = if self.has_roll { TAU * eased(done(share, ROLL)) } else { 0.0 };
        let (sine, cosine) = sincosf(self.bank * (0.5 - 0.5 * sincosf(TAU * share).1) + roll);
        let up = forward.cross(left) * cosine + left * sine;
        [at * self.scale, up.cross(forward), up].map(|vector| self.turned(vector))
    }

    /// In metres and upright, with the normal before any bank.
    fn centre(&self, share: f32) -> (Vec3, Vec3) {
        let looped = if self.has_loop { done(share, LOOP) } else { 0.0 };
        // The way round the ring stands still during a loop, which steps outward to pass its own foot.
        let span = if self.has_loop { LOOP[1] - LOOP[0] } else { 0.0 };
        let angle = TAU * (share - looped * span) / (1.0 - span);
        let aside = if self.has_loop {
            1.5 * ROAD_WIDTH * (eased(looped) - eased(done(share, [LOOP[1], 1.0])))
        } else {
            0.0
        };
        let ((y, x), (sine, cosine)) = (sincosf(angle), sincosf(TAU * looped));
        let (outward, onward) = (Vec3::new(x, y, 0.0), Vec3::new(-y, x, 0.0));
        let height = self.hills * sincosf(2.0 * angle).1 + LOOP_RADIUS * (1.0 - cosine);
        (
            outward * (RADIUS + aside) + onward * (LOOP_RADIUS * sine) + Vec3::Z * height,
            Vec3::Z * cosine - onward * sine,
        )
    }

    fn turned(&self, vector: Vec3) -> Vec3 {
        let about = |vector: Vec3, (axis, degrees): (Vec3, i16)| {
            let (sine, cosine) = sincosf(f32::from(degrees).to_radians());
            vector * cosine + axis.cross(vector) * sine + axis * (axis.dot(vector) * (1.0 - cosine))
        };
        Vec3::AXES.into_iter().zip(self.attitude).fold(vector, about)
    }
}
