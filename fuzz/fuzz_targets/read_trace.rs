//! Trace CSV: each racer has finite samples, in order of time.
#![no_main]

use chicane_files::{MAX_TRACE_SECONDS, ReadOptions, TraceFile};
use chicane_fuzz::readers::{accepted, assert_plain};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(trace) = accepted(TraceFile::parse(bytes, 60.0, &ReadOptions::default())) else { return };
    assert_plain(&trace.warnings);
    for racer in trace.racers {
        assert!(!racer.samples.is_empty() && racer.samples.is_sorted_by_key(|sample| sample.time));
        for sample in racer.samples {
            assert!(sample.time.abs() <= MAX_TRACE_SECONDS);
            assert!(sample.at.into_iter().chain(sample.z).all(f32::is_finite));
        }
    }
});
