//! Serde for values that gain fields, which users keep inside structs of their own.
//!
//! Where a format has names, an added field that is absent takes its default. Where it has none, as in postcard, a
//! value is written in the earliest version that can hold it. Every version but the first begins with a [`Mark`].

use serde::Deserialize;
use serde::de::{Error as _, SeqAccess};

use super::StoredError;
use crate::geometry::Vec2;

/// The type of a first field, some of whose values are set aside to say which version follows. They are so far out of
/// range that no usable value of the first version began with one.
pub(crate) trait Mark: Sized {
    fn mark(version: u8) -> Self;

    /// The version that this is the mark of.
    fn marked_version(&self) -> Option<u8>;
}

impl Mark for u32 {
    fn mark(version: u8) -> Self {
        4_020_202_018 + Self::from(version)
    }

    fn marked_version(&self) -> Option<u8> {
        self.wrapping_sub(Self::mark(0)).try_into().ok()
    }
}

impl Mark for f32 {
    fn mark(version: u8) -> Self {
        const OF_VERSION_2: f32 = -2.020_202e37;
        Self::from_bits(OF_VERSION_2.to_bits() - 2 + u32::from(version))
    }

    fn marked_version(&self) -> Option<u8> {
        self.to_bits().wrapping_sub(Self::mark(0).to_bits()).try_into().ok()
    }
}

impl<T: Mark> Mark for Option<T> {
    fn mark(version: u8) -> Self {
        Some(T::mark(version))
    }

    fn marked_version(&self) -> Option<u8> {
        self.as_ref()?.marked_version()
    }
}

impl Mark for [f32; 2] {
    fn mark(version: u8) -> Self {
        [f32::mark(version), 0.0]
    }

    fn marked_version(&self) -> Option<u8> {
        self[0].marked_version()
    }
}

impl Mark for Vec2 {
    fn mark(version: u8) -> Self {
        <[f32; 2]>::mark(version).into()
    }

    fn marked_version(&self) -> Option<u8> {
        self.x.marked_version()
    }
}

/// A field whose type has changed since it was first stored, as an `S`.
pub(crate) trait StoredAs<S> {
    fn to_stored(self) -> S;
    fn from_stored(stored: S) -> Self;
}

impl<T> StoredAs<T> for T {
    fn to_stored(self) -> T {
        self
    }

    fn from_stored(stored: T) -> Self {
        stored
    }
}

pub(crate) fn next_field<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(fields: &mut A) -> Result<T, A::Error> {
    fields.next_element()?.ok_or_else(|| A::Error::custom(StoredError::Corrupt))
}

/// The first of its arguments: for an optional part of a row, followed by what stands in for it.
macro_rules! first_of {
    ($first:expr $(, $other:expr)?) => {
        $first
    };
}

/// Implements serde for a struct, from the fields of its first version in their order, and those that each later
/// version added. A released row never changes.
///
/// A row is `field: StoredType`, or `field as "stored_name": StoredType`. An added field that is absent takes its
/// type's default, or the `= value` that ends its row. That has to mean what the absence of the field meant.
macro_rules! stored_settings {
    (
        $name:ident;
        version $first_version:tt {
            $first:ident: $first_type:ty $(, $field:ident $(as $key:literal)?: $type:ty)* $(,)?
        }
        $(version $version:tt {
            $($added:ident $(as $added_key:literal)?: $added_type:ty $(= $absent:expr)?),* $(,)?
        })*
    ) => {
        const _: () = {
            use serde::de::{Error as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
            use serde::ser::SerializeStruct;
            use serde::{Deserialize, Deserializer, Serialize, Serializer};
            #[allow(unused_imports)] // by a struct of one field
            use $crate::stored::settings::{Mark, StoredAs, first_of, next_field, required};

            const LATEST: u8 = *[$first_version $(, $version)*].last().unwrap();
            const KEYS: &[&str] = &[
                "mark",
                stringify!($first),
                $(first_of!($($key,)? stringify!($field)),)*
                $($(first_of!($($added_key,)? stringify!($added)),)*)*
            ];

            #[derive(Deserialize)]
            #[serde(field_identifier)]
            #[allow(non_camel_case_types)]
            enum Key {
                $first,
                $($(#[serde(rename = $key)])? $field,)*
                $($($(#[serde(rename = $added_key)])? $added,)*)*
                #[serde(other)]
                Unknown,
            }

            struct AnyVersion;

            impl<'de> Visitor<'de> for AnyVersion {
                type Value = $name;

                fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    f.write_str(concat!("struct ", stringify!($name)))
                }

                fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<$name, A::Error> {
                    let mut $first: Option<$first_type> = None;
                    $(let mut $field: Option<$type> = None;)*
                    $($(let mut $added: $added_type = first_of!($($absent,)? Default::default());)*)*
                    while let Some(key) = fields.next_key()? {
                        match key {
                            Key::$first => $first = Some(fields.next_value()?),
                            $(Key::$field => $field = Some(fields.next_value()?),)*
                            $($(Key::$added => $added = fields.next_value()?,)*)*
                            Key::Unknown => _ = fields.next_value::<IgnoredAny>()?,
                        }
                    }
                    Ok($name {
                        $first: required($first, stringify!($first))?,
                        $($field: StoredAs::<$type>::from_stored(
                            required($field, first_of!($($key,)? stringify!($field)))?,
                        ),)*
                        $($($added: StoredAs::from_stored($added),)*)*
                    })
                }

                fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<$name, A::Error> {
                    let mut first: $first_type = next_field(&mut fields)?;
                    let marked = first.marked_version();
                    let version = marked.unwrap_or($first_version);
                    if version > LATEST {
                        return Err(A::Error::custom($crate::stored::StoredError::UnknownVersion));
                    } else if marked.is_some() {
                        first = next_field(&mut fields)?;
                    }
                    Ok($name {
                        $first: first,
                        $($field: StoredAs::<$type>::from_stored(next_field(&mut fields)?),)*
                        $($($added: StoredAs::<$added_type>::from_stored(match version >= $version {
                            true => next_field(&mut fields)?,
                            false => first_of!($($absent,)? Default::default()),
                        }),)*)*
                    })
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    deserializer.deserialize_struct(stringify!($name), KEYS, AnyVersion)
                }
            }

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    $($(let $added: $added_type = self.$added.to_stored();)*)*
                    let added: &[(u8, bool)] = &[$($({
                        let absent: $added_type = first_of!($($absent,)? Default::default());
                        ($version, $added != absent)
                    },)*)*];
                    let has_names = serializer.is_human_readable();
                    let needed = added.iter().filter(|&&(_, is_set)| is_set || has_names);
                    let version = needed.fold($first_version, |latest, &(version, _)| version.max(latest));
                    let looks_marked = self.$first.marked_version().is_some();
                    let is_marked = !has_names && (version > $first_version || looks_marked);
                    let later = added.iter().filter(|&&(since, _)| since > version).count();
                    let left_out = later + usize::from(!is_marked);

                    let mut fields = serializer.serialize_struct(stringify!($name), KEYS.len() - left_out)?;
                    if is_marked {
                        fields.serialize_field("mark", &<$first_type>::mark(version))?;
                    }
                    fields.serialize_field(stringify!($first), &self.$first)?;
                    $(fields.serialize_field(
                        first_of!($($key,)? stringify!($field)),
                        &StoredAs::<$type>::to_stored(self.$field),
                    )?;)*
                    $($(if version >= $version {
                        fields.serialize_field(first_of!($($added_key,)? stringify!($added)), &$added)?;
                    })*)*
                    fields.end()
                }
            }
        };
    };
}

pub(crate) use {first_of, stored_settings};

/// A field of a first version. Formats such as TOML leave out an option that is `None`.
pub(crate) fn required<'de, T: Deserialize<'de>, E: serde::de::Error>(
    value: Option<T>,
    key: &'static str,
) -> Result<T, E> {
    let as_none = || T::deserialize(serde::de::value::UnitDeserializer::<E>::new());
    value.map_or_else(|| as_none().map_err(|_| E::missing_field(key)), Ok)
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Early {
        size: f32,
        limit: Option<u8>,
    }

    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Late {
        size: f32,
        limit: Option<u8>,
        count: u8,
        share: f32,
    }

    stored_settings! { Early; version 1 { size: f32, limit: Option<u8> } }
    stored_settings! {
        Late;
        version 1 { size: f32, limit: Option<u8> }
        version 2 { count as "number": u8 }
        version 7 { share: f32 = 1.0 }
    }

    const EARLY: Early = Early { size: 2.0, limit: None };
    const LATE: Late = Late { size: 2.0, limit: None, count: 0, share: 1.0 };

    fn packed(value: &impl serde::Serialize) -> Vec<u8> {
        postcard::to_slice(value, &mut [0; 64]).unwrap().to_vec()
    }

    #[test]
    fn a_value_is_written_in_the_earliest_version_that_holds_it() {
        assert_eq!(packed(&LATE), packed(&EARLY));
        for (value, size) in [(LATE, 5), (Late { count: 3, ..LATE }, 10), (Late { share: 0.0, ..LATE }, 14)] {
            assert_eq!((postcard::from_bytes(&packed(&value)), packed(&value).len()), (Ok(value), size));
        }
    }

    #[test]
    fn a_later_version_is_refused() {
        assert!(postcard::from_bytes::<Early>(&packed(&Late { count: 3, ..LATE })).is_err());
    }

    #[test]
    fn a_first_field_that_looks_like_a_mark_comes_back() {
        let value = Early { size: f32::mark(2), ..EARLY };
        assert_eq!(postcard::from_bytes(&packed(&value)), Ok(value));
    }

    #[test]
    fn by_name_an_absent_field_takes_its_default() {
        assert_eq!(serde_json::from_str::<Late>(r#"{"size":2}"#).unwrap(), LATE);
        assert_eq!(serde_json::from_str::<Late>(r#"{"number":3,"size":2,"other":[]}"#).unwrap().count, 3);
    }
}
