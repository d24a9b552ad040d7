//! `chicane check`.

use crate::{Desk, QUARRY};

#[test]
fn the_example_map_is_sound() {
    let desk = Desk::with(&[("quarry.tmx", QUARRY)]);
    let expected = "Quarry: a circuit of 695 m with 10 gates; nothing found\n";
    assert_eq!(desk.run("check quarry.tmx --scale 0.1 --strict"), expected);
}

#[test]
fn a_finding_has_its_place_in_the_files_units_and_a_mark_in_the_picture() {
    let desk = Desk::with(&[("map.tmx", &QUARRY.replace(r#"x="1240" y="1530""#, r#"x="1240" y="1700""#))]);
    let text = desk.run("check map.tmx --scale 0.1 --svg map.svg");
    assert!(text.ends_with("1 risk\n  1  risk at (1240, 1700): grid slot 0 is off the road\n"), "{text}");
    assert!(desk.read("map.svg").contains("1 slot off road"));

    let finding = &desk.json("check map.tmx --scale 0.1")["findings"][0];
    assert_eq!((finding["kind"].as_str(), finding["at"][1].as_f64()), (Some("slot_off_road"), Some(1700.0)));
    desk.refuses("check map.tmx --scale 0.1 --strict", &["map.tmx: 1 risk"]);
}
