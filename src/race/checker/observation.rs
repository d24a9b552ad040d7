//! All that the checker is told of a racer.

use crate::{Position, Race, RacerId, Standing, Timing};

/// One racer at the end of a tick: where the game had it, and what the referee made of that.
///
/// ```
/// use chicane::{Observation, Standing};
///
/// let mut standing = Standing::new();
/// (standing.place, standing.field, standing.laps) = (2, 8, 1);
/// let observation = Observation::new([40.0, 2.5], standing).radius(1.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Observation {
    /// What the referee was given in this tick, or at the racer's entry.
    pub position: Position,
    /// The radius that it was entered with.
    pub radius: f32,
    /// The checker reads `status`, `place`, `field`, `laps`, `progress`, `due_gate` and the warnings. A referee
    /// that has no progress or no due gate leaves them as [`Standing::new`] has them.
    pub standing: Standing,
    /// With none, times and final places are not checked.
    pub timing: Option<Timing>,
}

impl Observation {
    /// A racer of no radius, with no timing.
    pub fn new(position: impl Into<Position>, standing: Standing) -> Self {
        Self { position: position.into(), radius: 0.0, standing, timing: None }
    }

    /// Sets the radius.
    #[must_use]
    pub const fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }

    /// Adds the racer's clocks.
    #[must_use]
    pub const fn timing(self, timing: Timing) -> Self {
        Self { timing: Some(timing), ..self }
    }

    /// A racer of `race`, where the race last had it.
    pub(super) fn of<const N: usize>(race: &Race<N>, index: usize) -> Option<Self> {
        let (id, body) = (RacerId::new(index), race.racers.get(index)?.body);
        let position = Position { height: body.height, ..Position::new(body.at) };
        Some(Self::new(position, race.standing(id)?).radius(body.radius).timing(race.timing(id)?))
    }

    pub(super) fn is_estimated(&self) -> bool {
        self.timing.is_some_and(|timing| timing.estimated)
    }

    pub(super) fn is_final(&self) -> bool {
        self.timing.is_some_and(|timing| timing.is_final)
    }
}
