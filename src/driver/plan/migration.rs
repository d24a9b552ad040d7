//! The plan of a driver that version 1 stored.

use super::Planner;
use super::guide::Guide;
use super::lane::Lane;
use super::racecraft::Racecraft;
use super::recovery::{Recovery, Task};
use super::stuck::StuckDetector;
use super::waypoints::Route;
use crate::stored::v1::driver as v1;

impl From<&v1::Mind> for Planner {
    fn from(old: &v1::Mind) -> Self {
        let v1::Route { waypoint, shift, has_arrived } = old.route;
        let v1::Lane { offset, slope, bend, caution } = old.lane;
        let v1::Traffic { kept, hold_left, defence_left, .. } = old.traffic;
        let v1::Recovery { speed, returning, reverse_left, is_turning, .. } = old.recovery;
        let v1::Watch { gained, stalled, detour, attempts, strides } = old.watch;
        let task = match old.recovery.task {
            v1::Task::Race => Task::Race,
            v1::Task::Rejoin => Task::Rejoin,
            v1::Task::Return { is_lined_up } => Task::Return { is_lined_up },
        };
        Self {
            // Version 1 kept a route on any line. On a smooth one, the next tick drops it.
            guide: Guide::Waypoints(Route { waypoint, shift, has_arrived }),
            lane: Lane { offset, slope, bend, caution },
            goal: offset,
            mode: old.racecraft,
            racecraft: Racecraft { kept, hold_left, defence_left },
            recovery: Recovery {
                task,
                target: old.command.target.into(),
                speed,
                returning,
                reverse_left,
                is_turning,
            },
            stuck: StuckDetector { gained, stalled, detour, attempts, strides, ..StuckDetector::default() },
            ..Self::default()
        }
    }
}
