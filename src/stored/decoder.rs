//! Reading postcard's format in little code.
//!
//! Postcard's own reader can fail at every field, and those exits are much of the code of a load. Here a bad field
//! only marks the decoder, which is asked once at the end. Every sequence in stored state has a fixed capacity, so
//! bad bytes cannot make it run on.

use serde::de::value::U32Deserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, EnumAccess, SeqAccess, VariantAccess, Visitor};

use super::StoredError;

/// Decodes one value from the front of `encoded`.
pub(crate) fn take<T: DeserializeOwned>(encoded: &mut &[u8]) -> Result<T, StoredError> {
    let mut decoder = Decoder { rest: encoded, is_sound: true };
    let value = T::deserialize(&mut decoder);
    *encoded = decoder.rest;
    value.ok().filter(|_| decoder.is_sound).ok_or(StoredError::Corrupt)
}

struct Decoder<'a> {
    rest: &'a [u8],
    is_sound: bool,
}

impl Decoder<'_> {
    #[inline(never)]
    fn byte(&mut self) -> u8 {
        let byte = self.rest.split_off_first().copied();
        self.is_sound &= byte.is_some();
        byte.unwrap_or(0)
    }

    #[inline(never)]
    fn flag(&mut self) -> bool {
        let byte = self.byte();
        self.is_sound &= byte <= 1;
        byte == 1
    }

    #[inline(never)]
    fn float(&mut self) -> f32 {
        f32::from_le_bytes(core::array::from_fn(|_| self.byte()))
    }

    /// Seven bits to a byte, lowest first, of a number that fits so many `bits`.
    #[inline(never)]
    fn varint(&mut self, bits: u32) -> u64 {
        let mut value = 0;
        for shift in (0..bits).step_by(7) {
            let byte = self.byte();
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                self.is_sound &= byte >> (bits - shift).min(7) == 0;
                return value;
            }
        }
        self.is_sound = false;
        0
    }

    /// The lowest bit is the sign.
    #[inline(never)]
    fn zigzag(&mut self, bits: u32) -> i64 {
        let value = self.varint(bits);
        (value >> 1).cast_signed() ^ -(value & 1).cast_signed()
    }
}

/// It has no size, so a value is no larger for being in a `Result`.
#[derive(Debug)]
struct Damaged;

impl core::fmt::Display for Damaged {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        StoredError::Corrupt.fmt(f)
    }
}

impl de::StdError for Damaged {}

impl de::Error for Damaged {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

/// Implements methods of a deserializer by what each does with its visitor.
macro_rules! visits {
    (|$decoder:ident, $visitor:ident| $($method:ident($($unused:ty),*) => $visit:expr;)*) => {$(
        #[inline(always)]
        fn $method<V: Visitor<'de>>(self, $(_: $unused,)* $visitor: V) -> Result<V::Value, Damaged> {
            let $decoder = self;
            $visit
        }
    )*};
}

impl<'de> de::Deserializer<'de> for &mut Decoder<'_> {
    type Error = Damaged;

    visits! { |decoder, visitor|
        deserialize_bool() => visitor.visit_bool(decoder.flag());
        deserialize_u8() => visitor.visit_u8(decoder.byte());
        deserialize_u16() => visitor.visit_u16(decoder.varint(16) as u16);
        deserialize_u32() => visitor.visit_u32(decoder.varint(32) as u32);
        deserialize_u64() => visitor.visit_u64(decoder.varint(64));
        deserialize_i8() => visitor.visit_i8(decoder.byte().cast_signed());
        deserialize_i16() => visitor.visit_i16(decoder.zigzag(16) as i16);
        deserialize_i32() => visitor.visit_i32(decoder.zigzag(32) as i32);
        deserialize_i64() => visitor.visit_i64(decoder.zigzag(64));
        deserialize_f32() => visitor.visit_f32(decoder.float());
        deserialize_option() => if decoder.flag() { visitor.visit_some(decoder) } else { visitor.visit_none() };
        deserialize_newtype_struct(&'static str) => visitor.visit_newtype_struct(decoder);
        deserialize_seq() => visitor.visit_seq(Items { left: decoder.varint(32) as u32, decoder });
        deserialize_tuple(usize) => visitor.visit_seq(decoder);
        deserialize_tuple_struct(&'static str, usize) => visitor.visit_seq(decoder);
        deserialize_struct(&'static str, &'static [&'static str]) => visitor.visit_seq(decoder);
        deserialize_enum(&'static str, &'static [&'static str]) => visitor.visit_enum(decoder);
    }

    /// No stored state has these.
    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Damaged> {
        Err(Damaged)
    }

    serde::forward_to_deserialize_any! {
        f64 char str string bytes byte_buf unit unit_struct map identifier ignored_any
    }

    fn is_human_readable(&self) -> bool {
        false
    }
}

/// The fields of a struct or a tuple, whose reader knows when to stop.
impl<'de> SeqAccess<'de> for &mut Decoder<'_> {
    type Error = Damaged;

    #[inline(always)]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Damaged> {
        Ok(Some(seed.deserialize(&mut **self)?))
    }

    #[inline(always)]
    fn next_element<T: de::Deserialize<'de>>(&mut self) -> Result<Option<T>, Damaged> {
        Ok(Some(T::deserialize(&mut **self)?))
    }
}

struct Items<'a, 'b> {
    left: u32,
    decoder: &'a mut Decoder<'b>,
}

impl<'de> SeqAccess<'de> for Items<'_, '_> {
    type Error = Damaged;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, Damaged> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        self.decoder.next_element_seed(seed)
    }
}

impl<'de> EnumAccess<'de> for &mut Decoder<'_> {
    type Error = Damaged;
    type Variant = Self;

    #[inline(always)]
    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<(T::Value, Self), Damaged> {
        Ok((seed.deserialize(U32Deserializer::new(self.varint(32) as u32))?, self))
    }
}

impl<'de> VariantAccess<'de> for &mut Decoder<'_> {
    type Error = Damaged;

    fn unit_variant(self) -> Result<(), Damaged> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Damaged> {
        seed.deserialize(self)
    }

    visits! { |decoder, visitor|
        tuple_variant(usize) => visitor.visit_seq(decoder);
        struct_variant(&'static [&'static str]) => visitor.visit_seq(decoder);
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde::{Deserialize, Serialize};

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Pair(u8, i8);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Wrapper(u16);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum Shape {
        Unit,
        Newtype(Wrapper),
        Tuple(i16, bool),
        Struct { pair: Pair, signed: Option<i32> },
    }

    /// A field of every kind that the decoder knows.
    type Everything = (Shape, u32, i64, heapless::Vec<u64, 3>, [f32; 1]);

    fn everything() -> impl Strategy<Value = Everything> {
        let shape = (0..4, any::<(u16, i16, bool, u8, i8, Option<i32>)>()).prop_map(
            |(variant, (word, short, flag, byte, tiny, signed))| match variant {
                0 => Shape::Unit,
                1 => Shape::Newtype(Wrapper(word)),
                2 => Shape::Tuple(short, flag),
                _ => Shape::Struct { pair: Pair(byte, tiny), signed },
            },
        );
        let long = (any::<u64>(), 0..64).prop_map(|(bits, shift)| bits >> shift);
        let list = prop::collection::vec(long, 0..=3).prop_map(|items| items.into_iter().collect());
        (shape, any::<u32>(), any::<i64>(), list, any::<[f32; 1]>())
    }

    /// As bytes, so that a NaN equals itself.
    fn encoded(value: &Everything) -> Vec<u8> {
        postcard::to_slice(value, &mut [0; 64]).unwrap().to_vec()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 4096,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn what_postcard_writes_is_read_back_and_no_part_of_it_is(value in everything()) {
            let bytes = encoded(&value);
            let mut rest = bytes.as_slice();
            prop_assert_eq!(take(&mut rest), Ok(value));
            prop_assert!(rest.is_empty());
            for cut in 0..bytes.len() {
                prop_assert_eq!(take::<Everything>(&mut &bytes[..cut]), Err(StoredError::Corrupt));
            }
        }

        #[test]
        fn damaged_bytes_are_read_or_refused_as_postcard_does(
            value in everything(),
            (place, byte) in any::<(prop::sample::Index, u8)>(),
        ) {
            let mut bytes = encoded(&value);
            *place.get_mut(&mut bytes) = byte;
            bytes.extend([1; 16]);
            let mut rest = bytes.as_slice();
            let ours = take(&mut rest).ok().map(|value| (encoded(&value), rest));
            let theirs = postcard::take_from_bytes(&bytes).ok().map(|(value, rest)| (encoded(&value), rest));
            prop_assert_eq!(ours, theirs);
        }
    }
}
