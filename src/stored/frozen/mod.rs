//! The roots as versions 1 and 2 stored them. Nothing here may change: not a name, a type or an order. No live type is
//! inside, and a type with no version in its name is the same in both.
//!
//! A `Time` is an `i64` here, and a `RacerId` a `u16`.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StoredError;
use super::encoding::{encode, fill, measure, pull};

/// Plain structs and enums with serde, and every field open to the migrations. A type parameter goes in `[]`.
macro_rules! frozen {
    () => {};
    (
        struct $name:ident $(<const $count:ident>)? $([$inner:ident])?
        { $($(#[$meta:meta])* $field:ident: $type:ty),* $(,)? } $($rest:tt)*
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(crate) struct $name $(<const $count: usize>)? $(<$inner>)? {
            $($(#[$meta])* pub $field: $type,)*
        }
        frozen! { $($rest)* }
    };
    (struct $name:ident($type:ty); $($rest:tt)*) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(crate) struct $name(pub $type);
        frozen! { $($rest)* }
    };
    (enum $name:ident $([$inner:ident])? { $($variants:tt)* } $($rest:tt)*) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(crate) enum $name $(<$inner>)? { $($variants)* }
        frozen! { $($rest)* }
    };
}

pub(crate) mod driver;
pub(crate) mod field;
pub(crate) mod race;

/// The public value that a frozen one was stored from, by way of that value's own serde, which opens every version.
pub(crate) fn reopen<T: DeserializeOwned>(frozen: &impl Serialize) -> Result<T, StoredError> {
    // The largest is a `HandlingV2`, of up to 222 bytes.
    let mut buffer = [0; 256];
    let bytes = fill(&mut buffer, measure(|sink| encode(frozen, sink)), |sink| encode(frozen, sink))?;
    let mut bytes = bytes.iter().copied();
    pull(&mut || bytes.next())
}
