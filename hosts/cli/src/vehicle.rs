//! The value of `--vehicle`.

use chicane::VehicleKind;
use clap::builder::{PossibleValuesParser, TypedValueParser};

pub fn parser() -> impl TypedValueParser<Value = VehicleKind> {
    let names = PossibleValuesParser::new(VehicleKind::ALL.iter().map(|kind| kind.name()));
    names.try_map(|name| VehicleKind::from_name(&name).ok_or("there is no such vehicle"))
}
