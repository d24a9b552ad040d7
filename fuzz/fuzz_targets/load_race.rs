//! A damaged save is refused and changes nothing. One that is damaged and sealed again, so that the checksum passes,
//! is refused too or gives a race that can be stepped.
#![no_main]

use std::sync::LazyLock;

use chicane::{Race, Rules, Track};
use chicane_fuzz::races::{FIELD, make_call, saved};
use chicane_fuzz::tracks::{Dice, square};

static TRACK: LazyLock<Track<Vec<u32>>> = LazyLock::new(square);

/// A save is a tag, the length of the rest as a varint, the state and a checksum. This gives the state.
fn state_of(save: &[u8]) -> &[u8] {
    let start = 2 + save[1..].iter().take_while(|&&byte| byte >= 0x80).count();
    &save[start..save.len() - 4]
}

/// The save of a state, with the checksum that it needs: FNV-1a of the kind and the state.
fn sealed(tag: u8, state: &[u8]) -> Vec<u8> {
    let (mut save, mut length) = (vec![tag], state.len() + 4);
    while length >= 0x80 {
        save.push(length as u8 | 0x80);
        length >>= 7;
    }
    let add = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let checksum = (b"race".iter().chain(state).fold(0xcbf2_9ce4_8422_2325, add) as u32).to_le_bytes();
    [&save, &[length as u8][..], state, &checksum].concat()
}

/// Replaces a few bytes with a few others, so that a varint can grow.
fn damage(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let start = (usize::from(dice.byte()) << 8 | usize::from(dice.byte())) % (bytes.len() + 1);
    let end = bytes.len().min(start + dice.below(5));
    let patch =
        if dice.flag() { dice.several(10, Dice::byte) } else { (start..end).map(|_| dice.byte()).collect() };
    bytes.splice(start..end, patch);
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut dice = Dice::new(input);
    let mut race =
        Race::<FIELD>::new(&*TRACK, dice.rules()).or(Race::new(&*TRACK, Rules::default())).unwrap();
    for at in [[-5.0, -50.0], [-10.0, -70.0]] {
        race.enter(&*TRACK, at).unwrap();
    }
    dice.several(8, |dice| make_call(dice, &mut race, &TRACK, &mut None));

    let (before, sound) = (race.clone(), saved(&race));
    let (mut bytes, mut state) = (sound.clone(), state_of(&sound).to_vec());
    assert_eq!(sealed(sound[0], &state), sound, "the envelope has changed, and this target has to follow it");
    dice.several(6, |dice| damage(&mut bytes, dice));
    assert_eq!(race.load(&*TRACK, &bytes).is_ok(), bytes == sound);
    assert_eq!(race, before);

    dice.several(6, |dice| damage(&mut state, dice));
    if race.load(&*TRACK, &sealed(sound[0], &state)).is_err() {
        assert_eq!(race, before);
        return;
    }
    while !dice.is_spent() {
        make_call(&mut dice, &mut race, &TRACK, &mut None).ok();
    }
});
