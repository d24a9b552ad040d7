//! Version 1 of each root that has a later one. Nothing here may change: not a name, a type or an order.
//!
//! Public values that have serde and no version, such as `Time`, `Mode` and `Vehicle`, stand for themselves: users
//! keep those too, so their form is just as fixed.

/// Plain structs with serde, and every field open to the migrations.
macro_rules! frozen {
    ($(struct $name:ident $(<const $count:ident>)? { $($field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(crate) struct $name $(<const $count: usize>)? {
            $(pub $field: $type,)*
        }
    )*};
}

/// Copies the fields that have kept their names and types.
macro_rules! carry_over {
    ($old:ident => $new:ident: $($field:ident),* $(,)?) => {
        $($new.$field = $old.$field;)*
    };
}

pub(crate) use carry_over;

pub(crate) mod driver;
pub(crate) mod race;
pub(crate) mod sim;
