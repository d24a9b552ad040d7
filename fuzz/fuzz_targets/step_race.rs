//! Any calls, on any track that builds: the invariants hold, a refused call changes nothing, and the race can be saved.
#![no_main]

use chicane::{Checker, Race, RaceControl, Rules};
use chicane_fuzz::races::{FIELD, make_call, oversee, saved};
use chicane_fuzz::tracks::{Dice, square};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Dice::new(bytes);
    let own = dice.maybe(|dice| dice.layout(|layout| layout.build(vec![0; layout.words()])));
    let Ok(track) = own.unwrap_or_else(|| Ok(square())) else { return };
    let rules = dice.rules();
    let Ok(mut race) = Race::<FIELD>::new(&track, rules) else { return };

    let mut checker = Some(Checker::new(&track, rules));
    let mut control =
        dice.maybe(Dice::control_rules).and_then(|rules| RaceControl::new(&track, &race, rules).ok());
    while !dice.is_spent() {
        let before = race.clone();
        assert!(make_call(&mut dice, &mut race, &track, &mut checker).is_ok() || race == before);
        if let Some(control) = &mut control {
            oversee(&mut dice, control, &mut race, &track).ok();
        }
    }
    // A NaN anywhere in the state would make the two differ.
    let mut loaded = Race::new(&track, Rules::default()).unwrap();
    loaded.load(&track, &saved(&race)).unwrap();
    assert_eq!(loaded, race);
});
