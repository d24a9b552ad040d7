//! The order of the optimiser's work: rounds, each of which lays the rungs and then takes Newton steps.

use super::cost::Goal;

struct Round {
    goal: Goal,
    steps: u8,
    /// The barriers' weight at the first step, and what each step multiplies it by.
    barrier: f64,
    easing: f64,
}

const ROUNDS: [Round; 3] = [
    Round { goal: Goal::LeastCurvature, steps: 5, barrier: 1e-3, easing: 0.5 },
    Round { goal: Goal::LeastTime, steps: 20, barrier: 1e-2, easing: 0.75 },
    Round { goal: Goal::LeastTime, steps: 25, barrier: 1e-3, easing: 0.8 },
];

/// The first round is repeated while it leaves the line this far from square to its rungs, so many times at most.
const SETTLED: f64 = 0.15;
const MAX_REPEATS: u8 = 8;

pub(super) enum Task {
    LayRungs(Goal),
    Improve { goal: Goal, barrier: f64 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Schedule {
    round: u8,
    repeats: u8,
    /// 0 lays the rungs.
    step: u8,
}

impl Schedule {
    pub fn task(self) -> Option<Task> {
        let Round { goal, barrier, easing, .. } = *ROUNDS.get(usize::from(self.round))?;
        Some(match self.step {
            0 => Task::LayRungs(goal),
            step => Task::Improve { goal, barrier: (1..step).fold(barrier, |barrier, _| barrier * easing) },
        })
    }

    /// `askew` is the sine of the largest angle by which the line has turned since the rungs were laid.
    pub fn advance(&mut self, askew: impl FnOnce() -> f64) {
        *self = match ROUNDS.get(usize::from(self.round)) {
            None => *self,
            Some(round) if self.step < round.steps => Self { step: self.step + 1, ..*self },
            Some(_) if self.round == 0 && self.repeats < MAX_REPEATS && askew() > SETTLED => {
                Self { repeats: self.repeats + 1, step: 0, ..*self }
            }
            Some(_) => Self { round: self.round + 1, repeats: 0, step: 0 },
        };
    }

    /// Repeats of the first round count for nothing, as their number is not known beforehand.
    pub fn progress(self) -> f32 {
        let steps = |rounds: usize| {
            ROUNDS.iter().take(rounds).skip(1).map(|round| 1.0 + f32::from(round.steps)).sum::<f32>()
        };
        if self.round == 0 {
            0.0
        } else {
            (steps(self.round.into()) + f32::from(self.step)) / steps(ROUNDS.len())
        }
    }
}
