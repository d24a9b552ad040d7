//! How the vehicle answers a sudden change of steering from straight ahead.

use super::climb::Climb;
use super::meter::Reading;
use super::test::Tick;
use crate::geometry::max;

/// The share of its way that a lagging quantity has come after one time constant.
pub(super) const ONE_LAG: f32 = 0.632;
/// Seconds in a reading.
pub(super) const SPAN: f32 = 0.25;
/// It has settled after so many of its lags, on top of these seconds, or at the latest after so many seconds.
const LAGS: f32 = 4.0;
const LEAST_TIME: f32 = 0.7;
const PATIENCE: f32 = 10.0;
/// Steering that has done nothing is given this many seconds.
const LONGEST_DELAY: f32 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct StepResponse {
    nose: Climb,
    path: Climb,
    recent: Reading,
}

impl StepResponse {
    pub fn new() -> Self {
        Self { nose: Climb::new(), path: Climb::new(), recent: Reading::default() }
    }

    /// Gives the turn that it settles in. `side` is 1 for a step to the left.
    pub fn settle(&mut self, tick: &Tick, side: f32) -> Option<Reading> {
        if tick.elapsed == 0.0 {
            *self = Self::new();
            return None;
        }
        let reading = tick.reading.toward(side);
        self.nose.add(tick.midway(), reading.nose_rate());
        self.path.add(tick.midway(), reading.path_rate());
        let turn = self.recent.gather(reading, SPAN)?;
        let lag = max(self.time_to(ONE_LAG, &turn), self.path.time_of(ONE_LAG * turn.path_rate()));
        let wait = if turn.nose_rate() > 0.0 { LEAST_TIME + LAGS * lag } else { LONGEST_DELAY };
        (tick.elapsed > wait || tick.elapsed > PATIENCE).then_some(turn)
    }

    /// Seconds until the nose turned at a share of its settled rate.
    pub fn time_to(&self, share: f32, settled: &Reading) -> f32 {
        self.nose.time_of(share * settled.nose_rate())
    }
}
