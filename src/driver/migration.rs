//! From a driver as version 1 stored it to the live one. It replans on its next tick, and gets used to its steering anew.

use super::perceive::Perception;
use super::schedule::Schedule;
use super::state::DriverState;
use super::{Driver, Style, Weapon};
use crate::handling::Handling;
use crate::stored::v1::{carry_over, driver as v1};

impl From<v1::State> for Driver {
    fn from(old: v1::State) -> Self {
        Self { handling: old.handling.into(), style: old.style.into(), state: (&old.mind).into() }
    }
}

impl From<v1::Handling> for Handling {
    fn from(old: v1::Handling) -> Self {
        let mut handling = Self::sport();
        carry_over!(old => handling: length, width, grip, acceleration, braking, top_speed, drag, turn_radius,
            steer_time, lag, turn_rate);
        handling
    }
}

impl From<v1::Style> for Style {
    fn from(old: v1::Style) -> Self {
        let mut style = Self::steady();
        carry_over!(old => style: aggression, jitter, skill, consistency, reaction_time, pace, difficulty, target_lap,
            catch_up, strategy, line_choice, learning, start_waypoint, arrival_radius, stop_at_end);
        style.weapon = old.weapon.map(|v1::Weapon { range, shot_speed, cooldown, min_range }| {
            Weapon::new(range, shot_speed).cooldown(cooldown).min_range(min_range)
        });
        style
    }
}

impl From<&v1::Mind> for DriverState {
    fn from(old: &v1::Mind) -> Self {
        let v1::Glance { position, velocity, age, .. } = old.glance;
        let segment = Some(old.segment).filter(|&segment| segment != v1::LOST);
        Self {
            schedule: Schedule::due_after(age),
            perception: Perception::resumed(segment, position.into(), velocity.into()),
            strategy: old.into(),
            planner: old.into(),
            ..Self::new(old.dice.0)
        }
    }
}
