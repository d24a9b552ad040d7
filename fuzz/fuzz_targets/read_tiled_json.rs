//! Tiled's JSON maps.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"{") && bytes.windows(6).any(|word| word == b"layers") {
        chicane_fuzz::readers::read_track(bytes);
    }
});
