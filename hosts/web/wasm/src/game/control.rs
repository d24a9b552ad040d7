//! Race control and a series: the calls that make them, or take a race, a field or a sim.

use alloc::boxed::Box;

use chicane::{MAX_RACERS, RaceError, RacerId};

use super::contest::Held;
use super::*;

#[wasm_bindgen]
#[derive(Clone)]
pub struct RaceControl {
    pub(super) inner: Box<chicane::RaceControl<MAX_RACERS>>,
    pub(super) track: chicane::Track<Words>,
}

#[wasm_bindgen]
impl RaceControl {
    pub fn create(contest: &Contest, rules: &[f64]) -> Result<Self> {
        let mut inner = Box::new(chicane::RaceControl::EMPTY);
        inner.reset(&contest.track, contest.inner.race()?, decode(rules))?;
        Ok(Self { inner, track: contest.track.clone() })
    }

    pub fn duplicate(&self) -> Self {
        self.clone()
    }

    pub fn copy(&mut self, source: &Self) {
        self.clone_from(source);
    }

    pub fn watch(&mut self, contest: &mut Contest) -> Result<Wire> {
        let (Contest { inner, track, lines }, mut events) = (contest, Vec::new());
        match inner {
            Held::Race(race) => self.inner.watch(&mut race[0], track, |event| events.push(event))?,
            _ => self.inner.direct(inner.field_mut()?, track, lines, |event| events.push(event))?,
        }
        Ok(encode(&events))
    }

    pub fn standing(&self, contest: &Contest, racer: &[f64]) -> Result<Wire> {
        let racer: RacerId = decode(racer);
        Ok(encode(&self.inner.standing(contest.inner.race()?, racer).ok_or(RaceError::UnknownRacer(racer))?))
    }
}

#[wasm_bindgen]
pub struct Series {
    pub(super) inner: chicane::Series<MAX_RACERS>,
}

#[wasm_bindgen]
impl Series {
    pub fn create(points: &[f64], dropped: usize) -> Result<Self> {
        let reader = reader!(points);
        Ok(Self { inner: chicane::Series::new(reader.take(), dropped)? })
    }

    pub fn add_race(&mut self, contest: &Contest) -> Result<()> {
        Ok(self.inner.add_race(contest.inner.race()?)?)
    }
}
