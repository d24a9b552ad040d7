//! Rollback, saving and the state hash.

use chicane::*;

use crate::scene::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/sim-v1.bin");

/// A race with a shot in the air, a player who has hit something, and a parked racer.
fn midway() -> Scene {
    let track =
        build(Layout::circuit().road(&oval_road(1.0)).obstacles(&[Obstacle::new([15.0, -66.0], 1.0)]));
    let style = |seed| Style::varied(seed).weapon(Weapon::new(60.0, 80.0));
    let rivals = (0..3).map(|seed| entrant(style(seed), seed));
    let player = entrant(style(3), 3).player().pose(Pose::new([2.0, -66.0], EAST));
    let mut scene = Scene::new(track, Rules::laps(1), [player].into_iter().chain(rivals));
    scene.sim.field_mut().retire(&scene.track, RacerId::new(3), |_| {}).unwrap();
    scene.sim.control(A, FLAT_OUT).unwrap();
    scene.run(2.0);
    scene.sim.fire(A).unwrap();
    scene.sim.respawn(A).unwrap();
    scene.run(0.1);
    scene.events.clear();
    scene
}

fn run_on(mut scene: Scene) -> (Vec<Event>, u64) {
    scene.sim.hand_to_driver(A).unwrap();
    scene.finish();
    (scene.events, scene.sim.hash())
}

fn saved<const N: usize>(sim: &Sim<N>) -> Vec<u8> {
    sim.save(&mut vec![0; sim.saved_size()]).unwrap().to_vec()
}

#[test]
fn a_restored_sim_steps_on_as_if_it_had_never_stopped() {
    let (original, expected) = (midway(), run_on(midway()));
    let bytes = saved(&original.sim);
    let other = || Scene::new(oval(), Rules::practice(), vec![entrant(Style::steady(), 0); 9]).sim;
    let (mut copied, mut loaded) = (other(), other());
    copied.clone_from(&original.sim);
    loaded.load(&original.track, &bytes).unwrap();
    let from_json = serde_json::from_str(&serde_json::to_string(&original.sim).unwrap()).unwrap();
    for sim in [original.sim.clone(), copied, loaded, postcard::from_bytes(&bytes).unwrap(), from_json] {
        assert_eq!(sim, original.sim);
        assert_eq!(run_on(Scene { sim, ..original.clone() }), expected);
    }
}

#[test]
fn the_hash_follows_the_state_and_not_the_capacity() {
    let mut scene = midway();
    let mut roomy = Sim::<40>::new(&scene.track, Rules::default()).unwrap();
    roomy.load(&scene.track, &saved(&scene.sim)).unwrap();
    assert_eq!(roomy.hash(), scene.sim.hash());
    scene.sim.stun(B, 0.1).unwrap();
    assert_ne!(roomy.hash(), scene.sim.hash());
}

#[test]
fn bytes_that_do_not_fit_are_refused_and_change_nothing() {
    let Scene { track, sim, .. } = midway();
    let (mut bytes, mut target) = (saved(&sim), Sim::<4>::new(&track, Rules::default()).unwrap());
    let before = target.clone();
    assert_eq!(target.load(&straight(&[]), &bytes), Err(StoredError::WrongTrack));
    assert_eq!(
        Sim::<3>::new(&track, Rules::default()).unwrap().load(&track, &bytes),
        Err(StoredError::TooLarge)
    );
    for index in 0..bytes.len() {
        assert!(target.load(&track, &bytes[..index]).is_err());
        bytes[index] ^= 1 << (index % 8);
        assert!(target.load(&track, &bytes).is_err());
        bytes[index] ^= 1 << (index % 8);
    }
    assert_eq!(target, before);
}

#[test]
fn a_sim_stored_in_version_1_opens_and_runs_to_its_end() {
    let mut scene = midway();
    scene.sim.load(&scene.track, &std::fs::read(FIXTURE).unwrap()).unwrap();
    assert_eq!((scene.sim.race().ticks(), scene.sim.race().racer_count()), (126, 4));
    assert!(scene.sim.shots().any(|shot| shot.by == A) && scene.sim.field().is_parked(RacerId::new(3)));
    assert_eq!(run_on(scene).0.iter().filter(|event| event.kind.name() == "finish").count(), 3);
}

#[test]
fn a_sim_kept_as_json_in_version_1_is_the_same_sim() {
    let mut scene = midway();
    scene.sim.load(&scene.track, &std::fs::read(FIXTURE).unwrap()).unwrap();
    assert_eq!(serde_json::from_str::<Sim<12>>(include_str!("../fixtures/sim-v1.json")).unwrap(), scene.sim);
}
