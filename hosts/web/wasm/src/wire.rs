//! Values as flat lists of numbers. `src/codec.ts` is the other end.
//!
//! A record is its fields in order. A list or a text is its length and then its items. Whatever may be absent is
//! a flag, and then the value if there is one.
//!
//! Plain numbers are never inlined: there is a call for each field of each record.

use alloc::vec::Vec;
use core::ops::Range;

use chicane::{RacerId, Time};

pub type Wire = Vec<f64>;

/// A value that goes to JavaScript.
pub trait Put {
    fn put(&self, wire: &mut Wire);
}

/// A value that comes from JavaScript.
pub trait Take: Sized {
    fn take(reader: &mut Reader<'_>) -> Self;

    /// Reads a setting that may be left out, in which case `self` is its default.
    fn overlay(&mut self, reader: &mut Reader<'_>) {
        if reader.take() {
            *self = reader.take();
        }
    }
}

pub struct Reader<'a>(core::slice::Iter<'a, f64>);

impl<'a> Reader<'a> {
    pub fn new(wire: &'a [f64]) -> Self {
        Self(wire.iter())
    }

    pub fn take<T: Take>(&mut self) -> T {
        T::take(self)
    }

    /// One of `choices`, by its index.
    pub fn choose<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.get(self.take::<usize>()).unwrap_or(&choices[0])
    }
}

pub fn encode(value: &dyn Put) -> Wire {
    let mut wire = Wire::new();
    value.put(&mut wire);
    wire
}

pub fn decode<T: Take>(wire: &[f64]) -> T {
    Reader::new(wire).take()
}

/// Writes the items of an iterator as a list.
pub struct List<I>(pub I);

impl<I: Iterator<Item: Put> + Clone> Put for List<I> {
    fn put(&self, wire: &mut Wire) {
        let (start, mut length) = (wire.len(), 0.0);
        length.put(wire);
        for item in self.0.clone() {
            item.put(wire);
            length += 1.0;
        }
        wire[start] = length;
    }
}

/// Writes each value in turn.
macro_rules! put {
    ($wire:ident, $($value:expr),+) => {{ $($crate::wire::Put::put(&$value, $wire);)+ }};
}

/// Implements [`Put`] by a record's public fields.
macro_rules! put_fields {
    ($type:ty: $($field:ident),+) => {
        impl $crate::wire::Put for $type {
            fn put(&self, wire: &mut $crate::wire::Wire) {
                put!(wire, $(self.$field),+)
            }
        }
    };
}

/// Implements [`Take`] by a constructor's arguments, and then the public fields that may be left out.
macro_rules! take_fields {
    ($type:ty: $new:ident($($argument:ident),*) $(, $field:ident)*) => {
        impl $crate::wire::Take for $type {
            fn take(reader: &mut $crate::wire::Reader<'_>) -> Self {
                $(let $argument = reader.take::<argument_type!($argument)>();)*
                #[allow(unused_mut, reason = "some records have no optional field")]
                let mut value = Self::$new($($argument),*);
                $($crate::wire::Take::overlay(&mut value.$field, reader);)*
                value
            }
        }
    };
}

/// Constructors take any kind of point, so inference needs telling which arguments are points.
macro_rules! argument_type {
    (motion) => {
        chicane::Motion
    };
    (a) => {
        [f32; 2]
    };
    (b) => {
        [f32; 2]
    };
    (at) => {
        [f32; 2]
    };
    (facing) => {
        [f32; 2]
    };
    (position) => {
        [f32; 2]
    };
    (velocity) => {
        [f32; 2]
    };
    ($other:ident) => {
        _
    };
}

/// Calls each chained setter whose setting was given.
macro_rules! apply {
    ($reader:ident, $value:ident: $($setter:ident),+) => {
        $(if let Some(setting) = $reader.take() {
            $value = $value.$setter(setting);
        })+
    };
}

/// An enum whose variants cross by their index in this list.
macro_rules! choices {
    ($type:ident: $($variant:ident),+) => {
        impl $crate::wire::Take for $type {
            fn take(reader: &mut $crate::wire::Reader<'_>) -> Self {
                reader.choose(&[$(Self::$variant),+])
            }
        }

        impl $crate::wire::Put for $type {
            fn put(&self, wire: &mut $crate::wire::Wire) {
                put!(wire, [$(Self::$variant),+].iter().take_while(|&choice| choice != self).count());
            }
        }
    };
}

impl Put for f64 {
    #[inline(never)]
    fn put(&self, wire: &mut Wire) {
        wire.push(*self);
    }
}

impl Take for f64 {
    #[inline(never)]
    fn take(reader: &mut Reader<'_>) -> Self {
        reader.0.next().copied().unwrap_or_default()
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Put for $type {
            #[inline(never)]
            fn put(&self, wire: &mut Wire) {
                (*self as f64).put(wire);
            }
        }

        impl Take for $type {
            #[inline(never)]
            fn take(reader: &mut Reader<'_>) -> Self {
                f64::take(reader) as Self
            }
        }
    )+};
}

numbers!(f32, i32, u8, u16, u32, usize);

impl Put for bool {
    #[inline(never)]
    fn put(&self, wire: &mut Wire) {
        u8::from(*self).put(wire);
    }
}

impl Take for bool {
    #[inline(never)]
    fn take(reader: &mut Reader<'_>) -> Self {
        f64::take(reader) != 0.0
    }
}

impl Put for &str {
    fn put(&self, wire: &mut Wire) {
        List(self.bytes()).put(wire);
    }
}

impl Put for [f32; 2] {
    #[inline(never)]
    fn put(&self, wire: &mut Wire) {
        put!(wire, self[0], self[1]);
    }
}

impl<T: Take> Take for [T; 2] {
    #[inline(never)]
    fn take(reader: &mut Reader<'_>) -> Self {
        [reader.take(), reader.take()]
    }
}

impl<T: Put> Put for Option<T> {
    fn put(&self, wire: &mut Wire) {
        self.is_some().put(wire);
        if let Some(value) = self {
            value.put(wire);
        }
    }
}

impl<T: Take> Take for Option<T> {
    fn take(reader: &mut Reader<'_>) -> Self {
        bool::take(reader).then(|| reader.take())
    }

    fn overlay(&mut self, reader: &mut Reader<'_>) {
        *self = reader.take();
    }
}

impl<T: Take> Take for Vec<T> {
    fn take(reader: &mut Reader<'_>) -> Self {
        let mut items = Self::new();
        for _ in 0..usize::take(reader) {
            items.push(reader.take());
        }
        items
    }
}

impl Put for Time {
    fn put(&self, wire: &mut Wire) {
        self.seconds().put(wire);
    }
}

impl Take for Time {
    fn take(reader: &mut Reader<'_>) -> Self {
        Self::from_seconds(reader.take())
    }
}

impl Put for RacerId {
    fn put(&self, wire: &mut Wire) {
        self.index().put(wire);
    }
}

impl Take for RacerId {
    fn take(reader: &mut Reader<'_>) -> Self {
        Self::new(reader.take())
    }
}

impl Take for Range<usize> {
    fn take(reader: &mut Reader<'_>) -> Self {
        reader.take()..reader.take()
    }
}
