//! PNG, JPEG, BMP and PGM files. The decoder of PNG skips its checksums under a fuzzer.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if [&b"\x89PNG"[..], b"\xff\xd8", b"BM", b"P"].iter().any(|start| bytes.starts_with(start)) {
        chicane_fuzz::readers::read_track(bytes);
    }
});
