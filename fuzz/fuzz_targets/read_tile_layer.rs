//! Roads on a tile layer of a Tiled map.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    chicane_fuzz::readers::read_track_with(bytes, &chicane_files::ReadOptions::default().road("road"));
});
