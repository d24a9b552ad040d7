//! The scene as a WebAssembly module with one export.

/// The scene's hash. It traps if the scene fails.
#[expect(unsafe_code, reason = "an export needs its plain name")]
#[unsafe(no_mangle)]
pub extern "C" fn hash() -> u64 {
    chicane_determinism::hash(chicane_determinism::SEED).expect("the scene runs")
}
