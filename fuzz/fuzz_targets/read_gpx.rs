//! GPX, as a track and as a trace.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"<gpx") {
        chicane_fuzz::readers::read_track(bytes);
        chicane_fuzz::readers::read_trace(bytes);
    }
});
