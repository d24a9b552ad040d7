//! What a race handle holds. The referee of a field or a sim is read through the same calls as one on its own.

use std::ops::Deref;

use chicane::{Field, Race, Sim};

use super::CHICANE_MAX_RACERS as N;
use crate::result::{ChicaneResult, Failure, Outcome};

pub(crate) enum Owner {
    Race(Box<Race<N>>),
    Field(Box<Field<N>>),
    Sim(Box<Sim<N>>),
}

fn only_lent() -> Failure {
    ChicaneResult::Refused.because("the handle is part of another, and can only be read")
}

impl Owner {
    pub fn race_mut(&mut self) -> Outcome<&mut Race<N>> {
        if let Self::Race(race) = self { Ok(race) } else { Err(only_lent()) }
    }

    pub fn as_field(&self) -> Outcome<&Field<N>> {
        match self {
            Self::Race(_) => Err(only_lent()),
            Self::Field(field) => Ok(field),
            Self::Sim(sim) => Ok(sim.field()),
        }
    }

    pub fn field_mut(&mut self) -> Outcome<&mut Field<N>> {
        if let Self::Field(field) = self { Ok(field) } else { Err(only_lent()) }
    }

    pub fn as_sim(&self) -> Outcome<&Sim<N>> {
        if let Self::Sim(sim) = self { Ok(sim) } else { Err(only_lent()) }
    }

    pub fn sim_mut(&mut self) -> Outcome<&mut Sim<N>> {
        if let Self::Sim(sim) = self { Ok(sim) } else { Err(only_lent()) }
    }
}

impl Deref for Owner {
    type Target = Race<N>;

    fn deref(&self) -> &Race<N> {
        match self {
            Self::Race(race) => race,
            Self::Field(field) => field.race(),
            Self::Sim(sim) => sim.race(),
        }
    }
}
