//! Settings are public fields with defaults, and a chained setter for each.

/// Chained setters for public fields.
macro_rules! setters {
    ($($field:ident: $type:ty),* $(,)?) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub const fn $field(self, $field: $type) -> Self {
            Self { $field, ..self }
        }
    )*};
}

/// The same, for fields that are options.
macro_rules! optional_setters {
    ($($field:ident: $type:ty),* $(,)?) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub const fn $field(self, $field: $type) -> Self {
            Self { $field: Some($field), ..self }
        }
    )*};
}

pub(crate) use {optional_setters, setters};
