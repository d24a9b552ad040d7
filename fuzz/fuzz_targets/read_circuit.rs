//! Circuit CSV.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if !matches!(bytes.first(), Some(b'<' | b'{')) {
        chicane_fuzz::readers::read_track(bytes);
    }
});
