//! Gives the linker the memory map of the target's board.

use std::env::{VarError, var};

fn main() -> Result<(), VarError> {
    let core = if var("TARGET")?.starts_with("thumbv6m") { "m0" } else { "m4" };
    println!("cargo::rustc-link-search={}/memory/{core}", var("CARGO_MANIFEST_DIR")?);
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rerun-if-changed=memory");
    Ok(())
}
