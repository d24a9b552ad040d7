//! A handling that is wrong is survived on the first lap, and mended for the next ones.

use chicane::Style;

use crate::laps::circuit;
use crate::rig::{MODELS, RAY_CAST, Rig, SALOON, VAN};
use crate::vehicles::Model;

#[test]
fn learning_costs_a_clean_driver_no_time() {
    for rig in MODELS.into_iter().chain([RAY_CAST, VAN].map(Model::Car)).map(Rig::new) {
        let (track, handling) = (circuit(), rig.shake_down().unwrap());
        let plain = rig.drive(&track, handling, Style::steady().learning(false), 2).time;
        let learned = rig.drive(&track, handling, Style::steady(), 6).time;
        assert!(learned <= 1.005 * plain, "{rig:?}: {learned} after {plain}");
    }
}

#[test]
fn a_driver_who_is_told_to_brake_fully_in_a_corner_does_not_spin() {
    let rig = Rig::new(Model::Car(RAY_CAST));
    let reckless = rig
        .shake_down()
        .unwrap()
        .brake_traction(4.0)
        .cornering_brake_traction(4.0)
        .traction(4.0)
        .cornering_traction(4.0);
    let laps = rig.drive(&circuit(), reckless, Style::steady().learning(false), 2);
    assert!(laps.slip < 0.5, "it slid at {} radians", laps.slip);
}

#[test]
fn a_driver_who_is_told_of_too_much_grip_stops_making_its_mistakes() {
    for rig in [SALOON, RAY_CAST, VAN].map(Model::Car).map(Rig::new) {
        let measured = rig.shake_down().unwrap();
        let laps = rig.drive(&circuit(), measured.grip(1.4 * measured.grip), Style::steady(), 5);
        assert!(laps.clearance < 0.0, "{rig:?} has nothing to learn");
        assert!(laps.last_clearance > 0.0 && laps.learned < 0.9, "{rig:?} does not learn");
    }
}

#[test]
fn a_driver_who_does_not_learn_still_doubts_a_slippery_road() {
    let rig = Rig::new(Model::Car(SALOON));
    let measured = rig.shake_down().unwrap();
    let laps = rig.drive(&circuit(), measured.grip(1.4 * measured.grip), Style::steady().learning(false), 3);
    assert!(laps.clearance < 0.0 && laps.last_clearance > 0.0 && laps.learned == 1.0);
}
