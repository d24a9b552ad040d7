//! Quick and clean, with no tuning.

use chicane::{Layout, Style};

use crate::courses::{OwnedTrack, build, road};
use crate::rig::{BUGGY, KART, MODELS, PROTOTYPE, Rig, dead_zone, keys, squared};

/// Twice over: a straight, a hairpin, a chicane and a sweeper, on a road of 9 m.
pub fn circuit() -> OwnedTrack {
    let half =
        [(140.0, 0.0), (36.0, 130.0), (40.0, 0.0), (24.0, -60.0), (24.0, 60.0), (20.0, 0.0), (70.0, 50.0)];
    build(Layout::circuit().road(&road(&[half, half].concat(), 4.5)))
}

/// A line's time counts no loss of speed in a skid, so it is out of reach for a vehicle that drifts.
#[track_caller]
fn assert_quick_and_clean(rig: Rig) {
    let handling = rig.shake_down().unwrap();
    let laps = rig.drive(&circuit(), handling, Style::steady(), 2);
    let slack = 0.06 + (0.15 + rig.delay) * handling.drift.unwrap();
    assert!(laps.clearance > 0.0, "{rig:?} is {} over the edge", -laps.clearance);
    assert!(laps.time < (1.0 + slack) * laps.ideal, "{rig:?}: {} for {}", laps.time, laps.ideal);
}

#[test]
fn each_kind_laps_near_its_line_s_time_at_any_tick_rate() {
    for model in MODELS {
        for rate in [30.0, 60.0, 120.0] {
            assert_quick_and_clean(Rig { time_step: 1.0 / rate, ..Rig::new(model) });
        }
    }
}

#[test]
fn controls_may_arrive_late() {
    for model in MODELS {
        assert_quick_and_clean(Rig { delay: 0.1, ..Rig::new(model) });
    }
}

#[test]
fn steering_need_not_be_linear() {
    for model in [KART, BUGGY, PROTOTYPE] {
        for stick in [squared, dead_zone] {
            assert_quick_and_clean(Rig { stick, ..Rig::new(model) });
        }
    }
}

#[test]
fn steering_may_be_all_or_nothing() {
    for model in [KART, BUGGY] {
        assert_quick_and_clean(Rig { stick: keys, ..Rig::new(model) });
    }
}
