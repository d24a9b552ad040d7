//! Trace CSV.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chicane_fuzz::readers::read_trace(bytes));
