//! Any layout is refused with a reason, or gives a track that is finite, in order and the same every time.
#![no_main]

use chicane::{Track, TrackFault};
use chicane_fuzz::tracks::Dice;

fn assert_sound(track: &Track<Vec<u32>>, dice: &mut Dice) {
    let assert_finite = |values: &[f32]| assert!(values.iter().all(|value| value.is_finite()), "{values:?}");
    let distances: Vec<_> = (0..track.gate_count()).map(|gate| track.gate_distance(gate).unwrap()).collect();
    assert!(distances.is_sorted() && distances[0] == 0.0, "{distances:?}");
    assert!(
        track.length() > 0.0 && distances.last().is_some_and(|&last| last <= track.length()),
        "{track:?}"
    );

    let mut spot = track.locate(dice.point());
    for (index, gate) in (0..).map_while(|index| Some((index, track.gate(index)?))) {
        let section = track.section(track.gate_distance(index).unwrap());
        spot = track.follow(spot, gate.a);
        assert_finite([gate.a, gate.b, gate.forward.unwrap(), section.at, section.direction].as_flattened());
        assert_finite(&[spot.distance(), spot.offset(), spot.left(), spot.right(), spot.z(), spot.height()]);
        assert_finite([section.leftward, section.up].as_flattened());
    }
    for slot in (0..3).filter_map(|slot| track.grid_slot(slot, 4.0)) {
        assert_finite([slot.at, slot.facing, [slot.z, slot.facing_z]].as_flattened());
        assert_finite(&slot.up);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Dice::new(bytes);
    let built = dice.layout(|layout| {
        let track =
            layout.build(vec![0; layout.words()]).inspect_err(|error| drop(error.to_string())).ok()?;
        assert_eq!(layout.build(vec![u32::MAX; layout.words() + 1]).unwrap().id(), track.id());
        let too_small = layout.build(vec![0; layout.words() - 1]).unwrap_err();
        assert_eq!(too_small.fault, TrackFault::StorageTooSmall(layout.words()));
        Some(track)
    });
    built.inspect(|track| assert_sound(track, &mut dice));
});
