//! A save that is damaged and sealed again, so that its checksum passes, is refused or can be raced on.

use std::ops::Range;

use chicane::*;

use crate::packed;

/// What the checksum covers: all between the length and the checksum itself.
pub fn state_range(bytes: &[u8]) -> Range<usize> {
    let (_, state) = postcard::take_from_bytes::<(u8, usize)>(bytes).unwrap();
    bytes.len() - state.len()..bytes.len() - 4
}

/// The checksum is FNV-1a of the kind and the state.
pub fn reseal(kind: &str, bytes: &mut [u8]) {
    let state = state_range(bytes);
    let add = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = kind.as_bytes().iter().chain(&bytes[state.clone()]).fold(0xcbf2_9ce4_8422_2325, add);
    bytes[state.end..].copy_from_slice(&(hash as u32).to_le_bytes());
}

/// Over any place in the state: the ends of a byte's range, a NaN, a huge float and a huge integer.
const OVERWRITES: [&[u8]; 5] = [&[0], &[0x7f], &[0xff], &[0xc0, 0x7f], &[0xff, 0xff, 0x7f, 0xff]];
/// In place of one byte, where that is a small integer: the greatest of 16, 32 and 64 bits.
const INSERTIONS: [&[u8]; 3] = [
    &[0xff, 0xff, 0x03],
    &[0xff, 0xff, 0xff, 0xff, 0x0f],
    &[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01],
];

fn damaged(sound: &[u8]) -> impl Iterator<Item = (String, Vec<u8>)> {
    let state = &sound[state_range(sound)];
    let patches =
        OVERWRITES.map(|patch| (patch, patch.len())).into_iter().chain(INSERTIONS.map(|patch| (patch, 1)));
    patches.flat_map(move |(patch, replaced)| {
        (1..=state.len() - replaced).map(move |at| {
            let run = [&state[..at], patch, &state[at + replaced..], &[0; 4]].concat();
            let mut bytes = [packed(&(sound[0], run.len())), run].concat();
            reseal("sim", &mut bytes);
            (format!("{patch:x?} at {at}"), bytes)
        })
    })
}

#[test]
fn nothing_in_a_saved_sim_causes_a_panic() {
    let corners = [[0.0, 0.0], [80.0, 0.0], [80.0, 60.0], [-80.0, 60.0], [-80.0, 0.0]];
    let road = corners.map(|at| RoadPoint::new(at, 7.0, 7.0));
    let (pickups, rocks) = ([Pickup::new([40.0, 0.0], 3.0).freeze(1.0)], [Obstacle::new([30.0, 5.0], 1.0)]);
    let layout = Layout::circuit().road(&road).pickups(&pickups).obstacles(&rocks);
    let (track, car) = (layout.build(vec![0; layout.words()]).unwrap(), Vehicle::new(VehicleKind::Rwd));
    let waypoints = corners.map(Waypoint::new);
    let lines = [LinePlan::centre(), LinePlan::waypoints(&waypoints)].map(|plan| {
        plan.build(&track, &car.handling(), vec![0; plan.words(&track, &car.handling())]).unwrap()
    });

    // With few ticks a second, a few steps reach everything that is done now and then.
    let mut sim =
        Sim::<2>::new(&track, Rules::laps(2).tick_rate(8).track_limits(1.0).blue_flags(1.0)).unwrap();
    for line in 0..2 {
        let style = Style::daredevil().learning(true).catch_up(0.5).weapon(Weapon::new(60.0, 80.0));
        let driver = Driver::new(car.handling(), style, line as u64).unwrap();
        sim.enter(&track, Entrant::new(car, driver).lines(line..line + 1)).unwrap();
    }
    sim.set_slipstream(Some(Slipstream::new())).unwrap();
    sim.field_mut().set_catch_up(Some(RacerId::new(0))).unwrap();
    (0..21).for_each(|_| sim.step(&track, &lines, |_| {}).unwrap());

    let (mut loaded, mut panics) = (0, Vec::new());
    for (what, bytes) in damaged(&packed(&sim)) {
        let mut sim = sim.clone();
        let race_on = std::panic::AssertUnwindSafe(|| {
            if sim.load(&track, &bytes).is_err() {
                return;
            }
            loaded += 1;
            for _ in 0..4 {
                sim.step(&track, &lines, |_| {}).ok();
                sim.respawn(RacerId::new(1)).unwrap();
            }
            for id in sim.race().racers() {
                std::hint::black_box((
                    sim.race().standing(id),
                    sim.race().timing(id),
                    sim.race().estimate(id),
                ));
            }
        });
        panics.extend(std::panic::catch_unwind(race_on).err().map(|_| what));
    }
    assert!(panics.is_empty() && loaded > 1000, "{loaded} were loaded, and these panicked: {panics:?}");
}
