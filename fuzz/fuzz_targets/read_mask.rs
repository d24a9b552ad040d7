//! Painted roads, as strokes of a brush.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    chicane_fuzz::readers::read_track(&chicane_fuzz::masks::painted(bytes));
});
