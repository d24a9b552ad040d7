//! Numbers, vectors and text, between the library's form and C's.

use std::fmt::{Display, Write};

use chicane::{Concern, Curve, RacerId, Time};

use crate::prelude::*;

/// How many factors a curve has: at rest, and at each fifth of the top speed.
pub const CHICANE_CURVE_KNOTS: usize = 6;
/// The size of a struct's private `hint`.
pub const CHICANE_HINT_SIZE: usize = 96;

/// A value of the library that C gets as a `C`.
pub(crate) trait ToC<C> {
    fn to_c(&self) -> C;
}

/// A value of the library that C gives as a `C`. A failure names the field or the argument.
pub(crate) trait FromC<C>: Sized {
    fn from_c(value: &C, name: &str) -> Outcome<Self>;
}

/// A value and its `has_` flag.
pub(crate) fn optional<C, T: FromC<C>>(has: bool, value: &C, name: &str) -> Outcome<Option<T>> {
    has.then(|| T::from_c(value, name)).transpose()
}

/// An argument or a field of this name.
macro_rules! import {
    ($name:ident) => {
        FromC::from_c($name, stringify!($name))?
    };
}

/// What C leaves unset is zeros.
macro_rules! zeros_by_default {
    ($type:ty) => {
        impl Default for $type {
            fn default() -> Self {
                // SAFETY: it holds only numbers, flags, raw pointers and enums that have a 0.
                unsafe { std::mem::zeroed() }
            }
        }
    };
}

macro_rules! conversions {
    ($($type:ty as $in_c:ty: |$own:ident| $export:expr, |$value:ident| $import:expr;)*) => {$(
        impl ToC<$in_c> for $type {
            fn to_c(&self) -> $in_c {
                let $own = *self;
                $export
            }
        }

        impl FromC<$in_c> for $type {
            fn from_c(&$value: &$in_c, name: &str) -> Outcome<Self> {
                let imported: Option<Self> = $import;
                imported.ok_or_else(|| out_of_range(name))
            }
        }
    )*};
}

conversions! {
    bool as bool: |own| own, |value| Some(value);
    f32 as f32: |own| own, |value| Some(value);
    f64 as f64: |own| own, |value| Some(value);
    i32 as i32: |own| own, |value| Some(value);
    u8 as u8: |own| own, |value| Some(value);
    u32 as u32: |own| own, |value| Some(value);
    u64 as u64: |own| own, |value| Some(value);
    u8 as u32: |own| own.into(), |value| value.try_into().ok();
    u16 as u32: |own| own.into(), |value| value.try_into().ok();
    usize as u32: |own| own as u32, |value| Some(value as usize);
    RacerId as u32: |own| own.index() as u32, |value| Some(racer_id(value));
    Time as f64: |own| own.seconds(), |value| value.is_finite().then(|| Time::from_seconds(value));
    Curve as [f32; CHICANE_CURVE_KNOTS]: |own| own.factors(), |value| Some(Curve::new(value));
    [f32; 2] as ChicaneVec2: |own| ChicaneVec2 { x: own[0], y: own[1] }, |value| Some(value.into());
    [f32; 3] as ChicaneVec3:
        |own| ChicaneVec3 { x: own[0], y: own[1], z: own[2] }, |value| Some([value.x, value.y, value.z]);
}

/// A point or a direction on the plane.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChicaneVec2 {
    /// The first axis.
    pub x: f32,
    /// The second axis, which is to the left of the first.
    pub y: f32,
}

impl From<ChicaneVec2> for [f32; 2] {
    fn from(ChicaneVec2 { x, y }: ChicaneVec2) -> Self {
        [x, y]
    }
}

/// A direction in space.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChicaneVec3 {
    /// The plane's first axis.
    pub x: f32,
    /// Its second.
    pub y: f32,
    /// The height.
    pub z: f32,
}

impl<C: Default, T: ToC<C>> ToC<C> for Option<T> {
    fn to_c(&self) -> C {
        self.as_ref().map(T::to_c).unwrap_or_default()
    }
}

/// A list in an array that has room for it, with zeros after it.
impl<C: Default, T: ToC<C>, const N: usize> ToC<[C; N]> for [T] {
    fn to_c(&self) -> [C; N] {
        assert!(self.len() <= N, "a list has outgrown its array");
        std::array::from_fn(|index| self.get(index).map(T::to_c).unwrap_or_default())
    }
}

impl<C, T: ToC<C>, const N: usize> ToC<[C; N]> for [T; N] {
    fn to_c(&self) -> [C; N] {
        self.each_ref().map(T::to_c)
    }
}

impl<C, T: FromC<C> + Copy + Default, const N: usize> FromC<[C; N]> for [T; N] {
    fn from_c(values: &[C; N], name: &str) -> Outcome<Self> {
        let mut items = [T::default(); N];
        for (item, value) in items.iter_mut().zip(values) {
            *item = T::from_c(value, name)?;
        }
        Ok(items)
    }
}

/// As much of a text as fits, with its terminating zero.
pub(crate) struct Text<'a>(pub &'a dyn Display);

impl<const N: usize> ToC<[c_char; N]> for Text<'_> {
    fn to_c(&self) -> [c_char; N] {
        let mut printed = heapless::String::<N>::new();
        write!(printed, "{}", self.0).ok();
        let mut bytes = printed.bytes().take(N - 1);
        std::array::from_fn(|_| bytes.next().unwrap_or(0) as _)
    }
}

impl<const N: usize> ToC<[c_char; N]> for Concern {
    fn to_c(&self) -> [c_char; N] {
        Text(&self.name()).to_c()
    }
}

/// The `hint` of a record with private fields: all of it, in a form that can be checked when it comes back.
pub(crate) fn seal(value: &impl serde::Serialize) -> [u8; CHICANE_HINT_SIZE] {
    let mut hint = [0; CHICANE_HINT_SIZE];
    postcard::to_slice(value, &mut hint).expect("a record has outgrown its hint");
    hint
}
