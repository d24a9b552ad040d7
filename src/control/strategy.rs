//! On which lap a driver stops.

use super::ControlError;
use super::rules::LONGEST_STOP;
use crate::stored::kept;
use crate::stored::settings::stored_settings;

/// The most stops that a plan looks ahead to.
const MOST_STOPS: u32 = 1000;

/// What a driver knows of its tyres and fuel, which are the host's. A [stop](crate::EventKind::PitStop) renews both.
///
/// ```
/// // A stop loses 21 s, each lap on a set of tyres is 0.3 s slower than the last, and a tank lasts for 18 laps.
/// let strategy = chicane::PitStrategy::new(21.0).wear(0.3).range(18);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PitStrategy {
    /// Seconds that a stop loses in all, the pit lane included.
    pub stop_loss: f32,
    /// Seconds by which each lap is slower than the one before.
    pub wear: f32,
    /// The most laps between stops: the tank, over the fuel for a lap.
    pub range: Option<u32>,
    /// Seconds for which the driver stands in its box, if that is longer than the rules ask.
    pub service_time: f32,
}

stored_settings! {
    PitStrategy;
    version 3 { stop_loss: f32, wear: f32, range: Option<u32>, service_time: f32 }
}

impl PitStrategy {
    /// With nothing that wears or runs out.
    pub const fn new(stop_loss: f32) -> Self {
        Self { stop_loss, wear: 0.0, range: None, service_time: 0.0 }
    }

    crate::setters::setters! { wear: f32, service_time: f32 }
    crate::setters::optional_setters! { range: u32 }

    pub(super) fn check(&self) -> Result<(), ControlError> {
        let is_seconds = |seconds: f32| (0.0..=LONGEST_STOP).contains(&seconds);
        ControlError::first_bad(&[
            ("stop_loss", is_seconds(self.stop_loss)),
            ("wear", is_seconds(self.wear)),
            ("range", self.range != Some(0)),
            ("service_time", is_seconds(self.service_time)),
        ])
    }
}

kept! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Plan;
    version 3 {
        strategy: Option<PitStrategy>,
        /// The latest lap for which it has made up its mind to stay out, or has been sent in.
        decided: u32,
        /// Whether the order that its driver has is race control's.
        is_called_in: bool,
    }
}

/// The rest of a race. Laps count from 1 for the one on which the driver next comes to the pit entry.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// Laps since its last stop, before that one.
    pub age: u32,
    pub laps: u32,
    /// The last lap on which it can stop.
    pub last_chance: u32,
    /// Mandatory stops, and the first and the last lap for them.
    pub stops: u32,
    pub window: [u32; 2],
    /// Laps by which to put a stop off, or bring it forward, where that costs nothing: so that the field does not stop at once.
    pub stagger: i32,
}

impl Outlook {
    /// The lap of the next stop on the quickest way to the finish.
    pub fn next_stop(&self, strategy: &PitStrategy) -> Option<u32> {
        let range = strategy.range.unwrap_or(u32::MAX);
        let last_of_window = self.window[1].min(self.last_chance);
        let required = self.stops.min(last_of_window.saturating_add(1).saturating_sub(self.window[0]));
        let needs_none = required == 0 && self.age.saturating_add(self.laps) <= range;
        let mut best = needs_none.then(|| (None, f64::from(strategy.wear) * ages(self.age, self.laps)));

        for stops in required.max(1)..=self.last_chance.min(MOST_STOPS) {
            let in_pits = f64::from(stops) * f64::from(strategy.stop_loss);
            if best.is_some_and(|(_, least)| in_pits >= least) {
                break;
            }
            let mut latest = (self.last_chance + 1 - stops).min(range.saturating_sub(self.age).max(1));
            let mut earliest = self.laps.saturating_sub(stops.saturating_mul(range)).max(1);
            if required > 0 {
                latest = latest.min(last_of_window + 1 - required);
            }
            if stops == required {
                earliest = earliest.max(self.window[0]);
            }
            // Stints of equal length wear the least.
            let even = (self.age.saturating_add(self.laps) / (stops + 1)).saturating_sub(self.age);
            let even = even.saturating_add_signed(if strategy.wear == 0.0 { self.stagger } else { 0 });
            for lap in [even, even.saturating_add(1)].into_iter().filter(|_| earliest <= latest) {
                let lap = lap.clamp(earliest, latest);
                let rest = self.laps.saturating_sub(lap);
                let (stint, longer) = (rest / stops, rest % stops);
                let later = f64::from(stops) * ages(0, stint) + f64::from(longer) * f64::from(stint);
                let seconds = in_pits + f64::from(strategy.wear) * (ages(self.age, lap) + later);
                if best.is_none_or(|(_, least)| seconds < least) {
                    best = Some((Some(lap), seconds));
                }
            }
        }
        // Where no plan reaches the finish, it goes as far as it can on each tank.
        best.map_or(
            Some(range.saturating_sub(self.age).max(1)).filter(|&lap| lap <= self.last_chance),
            |(lap, _)| lap,
        )
    }
}

/// The sum of the tyres' ages over so many laps.
fn ages(from: u32, laps: u32) -> f64 {
    f64::from(laps) * (f64::from(from) + 0.5 * (f64::from(laps) - 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Seconds lost by stopping at the end of each lap whose bit is set. None if it runs dry or makes too few stops.
    fn loss(stops: u32, laps: u32, required: u32, strategy: &PitStrategy) -> Option<f32> {
        let (mut age, mut seconds) = (0, stops.count_ones() as f32 * strategy.stop_loss);
        for lap in 0..laps {
            strategy.range.is_none_or(|range| age < range).then_some(())?;
            seconds += age as f32 * strategy.wear;
            age = if stops >> lap & 1 == 1 { 0 } else { age + 1 };
        }
        (stops.count_ones() >= required).then_some(seconds)
    }

    #[test]
    fn deciding_lap_by_lap_is_as_quick_as_the_best_of_all_plans() {
        for (laps, required, wear, range) in (2..=11u32).flat_map(|laps| {
            let cases = [
                (0, 0.0, 99),
                (0, 0.5, 99),
                (0, 3.0, 99),
                (1, 0.0, 99),
                (1, 2.0, 99),
                (0, 0.0, 3),
                (1, 0.25, 4),
            ];
            cases.map(|(required, wear, range)| (laps, required, wear, range))
        }) {
            let strategy = PitStrategy::new(8.0).wear(wear).range(range);
            let (mut stops, mut age) = (0u32, 0);
            for lap in 0..laps {
                let (left, owed) = (laps - lap, u32::saturating_sub(required, stops.count_ones()));
                let outlook = Outlook {
                    age,
                    laps: left,
                    last_chance: left - 1,
                    stops: owed,
                    window: [1, u32::MAX],
                    stagger: 1,
                };
                let is_due = outlook.next_stop(&strategy) == Some(1);
                (stops, age) = if is_due { (stops | 1 << lap, 0) } else { (stops, age + 1) };
            }
            let best = (0..1 << (laps - 1))
                .filter_map(|plan| loss(plan, laps, required, &strategy))
                .reduce(f32::min);
            assert_eq!(loss(stops, laps, required, &strategy), best, "{laps} laps, {strategy:?}");
        }
    }
}
