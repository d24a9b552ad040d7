//! Rollback, saving and the state hash.

use chicane::*;

use crate::scene::*;

/// A race in which most of the state is in use.
fn midway() -> Scene {
    let pickups = [Pickup::new(round(120.0), 2.0).freeze(9.0)];
    let track = build(Layout::circuit().gates(&square_gates()).road(&square_road()).pickups(&pickups));
    let rules = Rules::laps(2).countdown(0.5).max_skip(1).skip_penalty(2.0).record(12.0).finish(Finish::Flag);
    let mut scene = Scene::new(track, rules, &[-5.0, -10.0, -15.0, -20.0]);
    scene.wait(30);
    scene.visit(&[[20.0, 0.0], [20.0, 100.0], [-10.0, 100.0]]);
    scene.distances[0] = 210.0;
    scene.drive(250, &[1.25, 1.75, 1.0, -0.25]);
    scene.retire(C);
    scene.events.clear();
    scene
}

fn run_on(mut scene: Scene) -> (Vec<Event>, u64) {
    scene.drive(900, &[1.25, 1.75, 1.0, 1.0]);
    assert!(scene.race.is_over());
    (scene.events, scene.race.hash())
}

fn saved<const N: usize>(race: &Race<N>) -> Vec<u8> {
    race.save(&mut vec![0; race.saved_size()]).unwrap().to_vec()
}

#[test]
fn a_restored_race_steps_on_as_if_it_had_never_stopped() {
    let (original, expected) = (midway(), run_on(midway()));
    let bytes = saved(&original.race);
    let other = || Scene::new(square(), Rules::practice(), &[0.0; 6]).race;
    let (mut copied, mut loaded) = (other(), other());
    copied.clone_from(&original.race);
    loaded.load(&original.track, &bytes).unwrap();
    let from_json = serde_json::from_str(&serde_json::to_string(&original.race).unwrap()).unwrap();
    for race in [original.race.clone(), copied, loaded, postcard::from_bytes(&bytes).unwrap(), from_json] {
        assert_eq!(race, original.race);
        assert_eq!(run_on(Scene { race, ..midway() }), expected);
    }
    assert_eq!(postcard::to_slice(&original.race, &mut [0; 4096]).unwrap(), bytes);
}

#[test]
fn the_hash_follows_the_state_and_not_the_capacity() {
    let mut scene = midway();
    let mut roomy = Race::<200>::new(&scene.track, Rules::default()).unwrap();
    roomy.load(&scene.track, &saved(&scene.race)).unwrap();
    assert_eq!(roomy.hash(), scene.race.hash());
    scene.race.add_penalty(A, 1e-6).unwrap();
    assert_ne!(roomy.hash(), scene.race.hash());
}

#[test]
fn every_flipped_bit_and_every_cut_is_refused() {
    let (Scene { track, race, .. }, mut target) =
        (midway(), Scene::new(square(), Rules::practice(), &[1.0]).race);
    let (bytes, before) = (saved(&race), target.clone());
    for bit in 0..bytes.len() * 8 {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(
            target.load(&track, &damaged).is_err() && target.load(&track, &bytes[..bit / 8]).is_err(),
            "bit {bit}"
        );
        assert!(postcard::from_bytes::<Race<8>>(&damaged).is_err(), "bit {bit}");
    }
    assert_eq!(target, before);
    let in_version_1 = include_str!("../fixtures/race-v1.json").replace("\"laps\":2", "\"laps\":3");
    for edited in [serde_json::to_string(&race).unwrap().replacen("00", "01", 1), in_version_1] {
        assert!(serde_json::from_str::<Race<8>>(&edited).unwrap_err().to_string().contains("damaged"));
    }
}

#[test]
fn a_race_loads_only_on_its_own_track_and_where_there_is_room() {
    let Scene { track, mut race, .. } = midway();
    let bytes = saved(&race);
    assert_eq!(race.load(&square(), &bytes), Err(StoredError::WrongTrack));
    let small = |race: &mut Race<3>| race.load(&track, &bytes);
    assert_eq!(small(&mut Race::new(&track, Rules::default()).unwrap()), Err(StoredError::TooLarge));
    assert_eq!(Race::<4>::new(&track, Rules::default()).unwrap().load(&track, &bytes), Ok(()));
    assert!(
        matches!(race.save(&mut [0; 64]), Err(StoredError::BufferTooSmall { needed, .. }) if needed == bytes.len())
    );
}

#[test]
fn races_stored_in_version_1_open_and_run_to_their_end() {
    let mut from_bytes = Race::new(&square(), Rules::default()).unwrap();
    from_bytes.load(&midway().track, include_bytes!("../fixtures/race-v1.bin")).unwrap();
    for race in [from_bytes, serde_json::from_str(include_str!("../fixtures/race-v1.json")).unwrap()] {
        let mut scene = Scene { race, ..midway() };
        assert_eq!(
            (scene.race.time(), scene.statuses()),
            (ticks(405.0), vec!["racing", "racing", "retired", "racing"])
        );
        assert!(scene.standing(RacerId::new(3)).wrong_way && scene.race.has_collected(B, 0));
        scene.drive(900, &[1.25, 1.75, 1.0, 1.0]);
        assert_eq!(scene.order(), [B, A, RacerId::new(3), C]);
        assert_eq!((scene.timing(A).time, scene.timing(A).penalty), (ticks(747.0), ticks(120.0)));
    }
}

#[test]
fn a_loaded_race_tells_the_rules_that_were_saved() {
    let (track, rules) = (Track::circuit_of_beams(1).unwrap(), Rules::timed(90.0).tick_rate(50));
    let mut race = Race::<1>::new(&track, Rules::practice()).unwrap();
    race.load(&track, Race::<1>::new(&track, rules).unwrap().save(&mut [0; 1024]).unwrap()).unwrap();
    assert_eq!(race.rules(), rules);
}
