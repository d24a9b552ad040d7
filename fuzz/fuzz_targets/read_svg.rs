//! SVG drawings.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"<svg") {
        chicane_fuzz::readers::read_track(bytes);
    }
});
