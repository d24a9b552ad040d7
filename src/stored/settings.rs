//! Serde for settings that gain fields, which users keep inside structs of their own.
//!
//! Where a format has names, an added field that is absent takes its default. Where it has none, as in postcard,
//! version 2 begins with a mark: a value that version 1's first field never held.

use serde::Deserialize;
use serde::de::{Error as _, SeqAccess};

use super::StoredError;

/// The mark before a first field that is a length or a share.
pub(crate) const NEGATIVE_MARK: f32 = -2.020_202e37;
/// The mark before a first field that is an optional count.
pub(crate) const COUNT_MARK: Option<u32> = Some(4_020_202_020);

pub(crate) fn next_field<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(fields: &mut A) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| A::Error::custom(StoredError::Corrupt))
}

/// Implements serde for a settings struct, from the fields of version 1 in their order and those added in version 2.
/// The default of an added field's type has to mean what its absence meant.
macro_rules! stored_settings {
    (
        $name:ident marked $mark:expr;
        version 1 { $first:ident: $first_type:ty, $($field:ident: $type:ty),* $(,)? }
        version 2 { $($added:ident: $added_type:ty),* $(,)? }
    ) => {
        const _: () = {
            use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
            use serde::de::{MapAccess, SeqAccess, Visitor};
            use serde::ser::SerializeStruct;
            use serde::{Deserialize, Deserializer, Serialize, Serializer};
            use $crate::stored::settings::next_field;

            const NAMES: &[&str] = &["mark", stringify!($first), $(stringify!($field),)* $(stringify!($added),)*];

            #[derive(Deserialize)]
            struct Fields {
                $first: $first_type,
                $($field: $type,)*
                $(#[serde(default)] $added: $added_type,)*
            }

            impl Fields {
                fn into_settings(self) -> $name {
                    $name { $first: self.$first, $($field: self.$field,)* $($added: self.$added,)* }
                }
            }

            struct EitherVersion;

            impl<'de> Visitor<'de> for EitherVersion {
                type Value = Fields;

                fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    f.write_str(concat!("struct ", stringify!($name)))
                }

                fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Fields, A::Error> {
                    Fields::deserialize(MapAccessDeserializer::new(fields))
                }

                fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Fields, A::Error> {
                    let $first: $first_type = next_field(&mut fields)?;
                    if $first == $mark {
                        return Fields::deserialize(SeqAccessDeserializer::new(fields));
                    }
                    Ok(Fields { $first, $($field: next_field(&mut fields)?,)* $($added: Default::default(),)* })
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    deserializer.deserialize_struct(stringify!($name), NAMES, EitherVersion).map(Fields::into_settings)
                }
            }

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let is_marked = !serializer.is_human_readable();
                    let count = NAMES.len() - usize::from(!is_marked);
                    let mut fields = serializer.serialize_struct(stringify!($name), count)?;
                    if is_marked {
                        fields.serialize_field("mark", &$mark)?;
                    }
                    fields.serialize_field(stringify!($first), &self.$first)?;
                    $(fields.serialize_field(stringify!($field), &self.$field)?;)*
                    $(fields.serialize_field(stringify!($added), &self.$added)?;)*
                    fields.end()
                }
            }
        };
    };
}

pub(crate) use stored_settings;
