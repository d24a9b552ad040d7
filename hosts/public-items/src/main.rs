//! Prints the public items in a file of rustdoc's JSON, one to a line.

use std::error::Error;
use std::io::Write;

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args_os().nth(1).ok_or("usage: public-items CRATE.json")?;
    let api = public_api::Builder::from_rustdoc_json(json)
        .omit_blanket_impls(true)
        .omit_auto_trait_impls(true)
        .build()?;
    // The line of an `impl` says all that its methods would.
    let derived = [
        "::clone(",
        "::eq(",
        "::fmt(",
        "::cmp(",
        "::partial_cmp(",
        "::hash<",
        "::serialize<",
        "::deserialize<",
    ];
    let mut out = std::io::stdout().lock();
    for item in api.items().map(ToString::to_string) {
        if !derived.iter().any(|method| item.contains(method)) && !item.contains("StructuralPartialEq") {
            writeln!(out, "{item}")?;
        }
    }
    Ok(())
}
