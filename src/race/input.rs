//! What a host tells the referee.

use crate::geometry::{Vec2, in_range, point_in_range, vector};
use crate::track::TrackView;
use crate::{Motion, Pose, RacerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrival {
    Drove,
    /// It drove onto another stretch of a ribbon, which is near in space and far on the unrolled road. It crossed
    /// nothing that lies between the two there.
    CutAcross,
    Teleported,
    Absent,
}

/// Where a racer is at the end of a tick, and how it got there.
///
/// Any point converts into one. So do a [`Motion`] and a [`Pose`], with their heights.
///
/// ```
/// use chicane::{Motion, Pose, Position};
///
/// let on_the_bridge = Position::new([40.0, 12.5]).height(6.0);
/// let respawned = Position::new([0.0, 0.0]).teleported();
/// let positions = [on_the_bridge, respawned, Position::absent(), [3.0, 4.0].into()];
///
/// let slot = Pose::new([40.0, 12.5], [1.0, 0.0]).z(6.0);
/// assert_eq!([Position::from(slot), Motion::from(slot).into()], [on_the_bridge; 2]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub(super) at: Vec2,
    pub(super) height: Option<f32>,
    pub(super) arrival: Arrival,
}

impl Position {
    /// The racer moved here in a straight line.
    pub fn new(at: impl Into<[f32; 2]>) -> Self {
        Self { at: vector(at), height: None, arrival: Arrival::Drove }
    }

    /// There is no news of the racer. It stays put, and its next move starts from where it was last seen.
    pub const fn absent() -> Self {
        Self { at: Vec2::ZERO, height: None, arrival: Arrival::Absent }
    }

    /// Gives it a height. With none, it is inside every height band.
    #[must_use]
    pub const fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// The racer was put here: it crosses nothing and collects nothing.
    #[must_use]
    pub const fn teleported(self) -> Self {
        if matches!(self.arrival, Arrival::Absent) {
            self
        } else {
            Self { arrival: Arrival::Teleported, ..self }
        }
    }

    /// The point, unless the racer is absent.
    pub fn at(&self) -> Option<[f32; 2]> {
        (self.arrival != Arrival::Absent).then_some(self.at.into())
    }

    /// The height, if it has one.
    pub const fn z(&self) -> Option<f32> {
        self.height
    }

    /// Whether the racer was put here.
    pub const fn is_teleport(&self) -> bool {
        matches!(self.arrival, Arrival::Teleported)
    }

    /// A host's position, in the plane of the track's nodes. The racer was `near` a segment, if that is known.
    #[inline]
    pub(super) fn unrolled(self, track: TrackView, near: Option<u32>) -> Self {
        if !track.is_ribbon() || self.arrival == Arrival::Absent || !self.is_in_range() {
            return self;
        }
        let there = track.project(near.filter(|_| !self.is_teleport()), self.at, self.height);
        let unrolled = there.map(|there| Self { at: there.unrolled(), height: Some(there.level()), ..self });
        unrolled.filter(Self::is_in_range).unwrap_or(self)
    }

    /// The same unrolled position, once it is known that the racer came from another.
    #[inline]
    pub(super) fn after(self, track: TrackView, at: Vec2, height: Option<f32>) -> Self {
        let unrolled = at.distance(self.at);
        let is_cut = track.is_ribbon()
            && self.arrival == Arrival::Drove
            && unrolled > track.widest()
            && unrolled
                > track.widest() + 2.0 * track.distance_in_space([(at, height), (self.at, self.height)]);
        if is_cut { Self { arrival: Arrival::CutAcross, ..self } } else { self }
    }

    #[inline]
    pub(super) fn is_in_range(&self) -> bool {
        point_in_range(self.at) && self.height.is_none_or(in_range)
    }
}

impl<P: Into<[f32; 2]>> From<P> for Position {
    fn from(at: P) -> Self {
        Self::new(at)
    }
}

impl From<Motion> for Position {
    fn from(motion: Motion) -> Self {
        Self { height: motion.height, ..Self::new(motion.position) }
    }
}

impl From<Pose> for Position {
    fn from(pose: Pose) -> Self {
        Self::new(pose.at).height(pose.z)
    }
}

/// How a racer enters a race. Whatever converts into a [`Position`] converts into one.
///
/// ```
/// use chicane::Entry;
///
/// let circle = Entry::at([-8.0, 2.0]).radius(1.5);
/// let far_back = Entry::at([-900.0, 2.0]).before_gate(0);
/// let on_beams = Entry::new();
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Entry {
    /// Where it is. With none, it is just before gate 0: for a host that reports crossings.
    pub position: Option<Position>,
    /// The gate that it takes first, wherever it is. With none, it enters within half a lap of gate 0.
    pub before_gate: Option<usize>,
    /// Makes the racer a circle: every gate is that much nearer, and longer at each end.
    pub radius: f32,
}

impl Entry {
    /// With no position: just before gate 0, for a host that reports crossings.
    pub const fn new() -> Self {
        Self { position: None, before_gate: None, radius: 0.0 }
    }

    /// At the nearest point of the road, within half a lap of gate 0.
    pub fn at(position: impl Into<Position>) -> Self {
        Self { position: Some(position.into()), ..Self::new() }
    }

    /// Sets [`before_gate`](#structfield.before_gate).
    pub const fn before_gate(self, gate: usize) -> Self {
        Self { before_gate: Some(gate), ..self }
    }

    /// Sets [`radius`](#structfield.radius).
    pub const fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }
}

impl<P: Into<Position>> From<P> for Entry {
    fn from(position: P) -> Self {
        Self::at(position)
    }
}

/// A crossing that the host saw itself, with a trigger volume or a timing beam.
///
/// ```
/// use chicane::{Entry, Race, Report, Rules, Track};
///
/// let track = Track::open_course_of_beams(1)?;
/// let mut race = Race::<1>::new(&track, Rules::laps(1).tick_rate(10))?;
/// let car = race.enter(&track, Entry::new())?;
///
/// race.step_reports(&track, &[], |_| {})?;
/// race.step_reports(&track, &[Report::new(car, 0).fraction(0.5)], |_| {})?;
/// assert_eq!(race.timing(car).unwrap().time.to_string(), "0:00.150");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct Report {
    /// Who crossed.
    pub racer: RacerId,
    /// Which gate.
    pub gate: usize,
    /// How far into the tick, from 0 to 1.
    pub fraction: f32,
    /// Whether it crossed backward.
    pub backward: bool,
}

impl Report {
    /// The racer crossed the gate forward, at the end of the tick.
    pub const fn new(racer: RacerId, gate: usize) -> Self {
        Self { racer, gate, fraction: 1.0, backward: false }
    }

    /// Sets [`fraction`](#structfield.fraction).
    pub const fn fraction(self, fraction: f32) -> Self {
        Self { fraction, ..self }
    }

    /// It crossed backward.
    pub const fn backward(self) -> Self {
        Self { backward: true, ..self }
    }
}
