//! PNG files. Their decoder skips its checksums under a fuzzer.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if bytes.starts_with(b"\x89PNG") {
        chicane_fuzz::readers::read_track(bytes);
    }
});
