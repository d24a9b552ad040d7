//! Writes a wasm module's JavaScript glue, as `wasm-bindgen --target web` does. This compiles in a fraction of that
//! program's time, and its version is pinned together with the library's.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        bail!("usage: chicane-bindgen MODULE.wasm FOLDER NAME")
    };
    Bindgen::new()
        .input_path(module)
        .out_name(&name.to_string_lossy())
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
