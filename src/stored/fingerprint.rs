//! A hash of a value's layout, which needs nothing of a type but its `Serialize`.
//!
//! It takes in the name of each field and variant, the type of each number, and how they nest, but no number itself.
//! Bytes that decode to a value with the fingerprint that they were stored under had that value's layout.

use core::fmt::{Display, Error};

use serde::ser::{self, Serialize, Serializer};

use super::encoding::Fnv;

pub(super) fn fingerprint(value: &impl Serialize) -> [u8; 4] {
    let mut layout = Layout(Fnv::new());
    // Only a `Serialize` of the value's own could fail.
    value.serialize(&mut layout).ok();
    layout.0.checksum()
}

struct Layout(Fnv);

impl Layout {
    #[inline(never)] // there is a call for every field
    fn note(&mut self, word: &str) -> &mut Self {
        self.0.write(word.as_bytes());
        self.0.write(b" ");
        self
    }
}

/// Methods that note a word and nothing more, and give back `$result`.
macro_rules! noting {
    ($output:ty = $result:expr; $($method:ident($($type:ty),*) => $word:literal,)*) => {$(
        #[inline(never)]
        fn $method(self $(, _: $type)*) -> Result<$output, Error> {
            Ok($result(self.note($word)))
        }
    )*};
}

type Name = &'static str;

impl Serializer for &mut Layout {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = ser::Impossible<(), Error>;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    noting! {
        () = |_| ();
        serialize_bool(bool) => "bool", serialize_char(char) => "char", serialize_str(&str) => "str",
        serialize_i8(i8) => "i8", serialize_i16(i16) => "i16", serialize_i32(i32) => "i32",
        serialize_i64(i64) => "i64", serialize_i128(i128) => "i128",
        serialize_u8(u8) => "u8", serialize_u16(u16) => "u16", serialize_u32(u32) => "u32",
        serialize_u64(u64) => "u64", serialize_u128(u128) => "u128",
        serialize_f32(f32) => "f32", serialize_f64(f64) => "f64", serialize_bytes(&[u8]) => "bytes",
        serialize_none() => "None", serialize_unit() => "()", serialize_unit_struct(Name) => "()",
    }

    noting! {
        Self = core::convert::identity;
        serialize_seq(Option<usize>) => "[", serialize_tuple(usize) => "(",
        serialize_tuple_struct(Name, usize) => "(", serialize_struct(Name, usize) => "{",
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self.note("Some"))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: Name, value: &T) -> Result<(), Error> {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<(), Error> {
        self.note(variant);
        Ok(())
    }

    fn serialize_newtype_variant<T>(self, _: Name, _: u32, variant: Name, value: &T) -> Result<(), Error>
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self.note(variant))
    }

    fn serialize_tuple_variant(self, _: Name, _: u32, variant: Name, _: usize) -> Result<Self, Error> {
        Ok(self.note(variant))
    }

    fn serialize_struct_variant(self, _: Name, _: u32, variant: Name, _: usize) -> Result<Self, Error> {
        Ok(self.note(variant))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self::SerializeMap, Error> {
        Err(Error)
    }

    fn collect_str<T: Display + ?Sized>(self, _: &T) -> Result<(), Error> {
        self.serialize_str("")
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// What a value with members needs: a method for each member, and an end.
macro_rules! compound {
    ($($kind:ident::$method:ident($($key:ident)?),)*) => {$(
        impl ser::$kind for &mut Layout {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: Name,)? value: &T) -> Result<(), Error> {
                $(self.note($key);)?
                value.serialize(&mut **self)
            }

            fn end(self) -> Result<(), Error> {
                self.note(")");
                Ok(())
            }
        }
    )*};
}

compound! {
    SerializeSeq::serialize_element(),
    SerializeTuple::serialize_element(),
    SerializeTupleStruct::serialize_field(),
    SerializeTupleVariant::serialize_field(),
    SerializeStruct::serialize_field(key),
    SerializeStructVariant::serialize_field(key),
}
