//! Values as flat lists of numbers. `src/codec.ts` is the other end.
//!
//! A record is its fields in order. A list or a text is its length and then its items. Whatever may be absent is
//! a flag, and then the value if there is one.
//!
//! Plain numbers are never inlined: there is a call for each field of each record.

use alloc::string::String;
use alloc::vec::Vec;

use bumpalo::Bump;
use chicane::{Concern, Curve, RacerId, Time};

pub type Wire = Vec<f64>;

/// A value that goes to JavaScript.
pub trait Put {
    fn put(&self, wire: &mut Wire);
}

/// A value that comes from JavaScript. Its lists live as long as the reader's arena.
pub trait Take<'a>: Sized {
    fn take(reader: &mut Reader<'a>) -> Self;
}

/// A record whose fields may all be left out, and whose defaults are chosen by hand.
pub trait Fill {
    fn fill(&mut self, reader: &mut Reader<'_>);
}

pub struct Reader<'a> {
    pub numbers: core::slice::Iter<'a, f64>,
    pub arena: &'a Bump,
}

/// A reader of a wire, with an arena that lasts to the end of the block. Use it as `let reader = reader!(wire)`.
macro_rules! reader {
    ($wire:expr) => {
        &mut $crate::wire::Reader { numbers: $wire.iter(), arena: &bumpalo::Bump::new() }
    };
}

impl<'a> Reader<'a> {
    pub fn take<T: Take<'a>>(&mut self) -> T {
        T::take(self)
    }

    pub fn take_or_default<T: Take<'a> + Default>(&mut self) -> T {
        self.take::<Option<T>>().unwrap_or_default()
    }

    /// Reads a setting that may be left out, in which case it stays as it is.
    pub fn overlay<T: Take<'a>>(&mut self, setting: &mut T) {
        if self.take() {
            *setting = self.take();
        }
    }
}

pub fn encode(value: &dyn Put) -> Wire {
    let mut wire = Wire::new();
    value.put(&mut wire);
    wire
}

/// For a value that has no lists.
pub fn decode<T: for<'a> Take<'a>>(wire: &[f64]) -> T {
    reader!(wire).take()
}

/// Writes each value in turn.
macro_rules! put {
    ($wire:ident, $($value:expr),+) => {{ $($crate::wire::Put::put(&$value, $wire);)+ }};
}

impl Put for f64 {
    #[inline(never)]
    fn put(&self, wire: &mut Wire) {
        wire.push(*self);
    }
}

impl Take<'_> for f64 {
    #[inline(never)]
    fn take(reader: &mut Reader<'_>) -> Self {
        reader.numbers.next().copied().unwrap_or_default()
    }
}

/// Each row is a type, what it crosses as, and the way there and back.
macro_rules! conversions {
    ($($type:ty as $crossing:ty: |$own:ident| $put:expr, |$taken:ident| $take:expr;)+) => {$(
        impl Put for $type {
            #[inline(never)]
            fn put(&self, wire: &mut Wire) {
                let $own = *self;
                <$crossing>::put(&$put, wire);
            }
        }

        impl Take<'_> for $type {
            #[inline(never)]
            fn take(reader: &mut Reader<'_>) -> Self {
                let $taken: $crossing = reader.take();
                $take
            }
        }
    )+};
}

conversions! {
    f32 as f64: |own| own.into(), |taken| taken as f32;
    i32 as f64: |own| own.into(), |taken| taken as i32;
    u8 as f64: |own| own.into(), |taken| taken as u8;
    u16 as f64: |own| own.into(), |taken| taken as u16;
    u32 as f64: |own| own.into(), |taken| taken as u32;
    usize as f64: |own| own as f64, |taken| taken as usize;
    u64 as [u32; 2]: |own| [(own >> 32) as u32, own as u32], |taken| u64::from(taken[0]) << 32 | u64::from(taken[1]);
    bool as u8: |own| own.into(), |taken| taken != 0;
    Time as f64: |own| own.seconds(), |taken| Time::from_seconds(taken);
    RacerId as usize: |own| own.index(), |taken| RacerId::new(taken);
    Curve as [f32; Curve::KNOTS]: |own| own.factors(), |taken| Curve::new(taken);
}

impl<T: Put, const N: usize> Put for [T; N] {
    fn put(&self, wire: &mut Wire) {
        self.iter().for_each(|item| item.put(wire));
    }
}

impl<'a, T: Take<'a>, const N: usize> Take<'a> for [T; N] {
    #[inline(never)]
    fn take(reader: &mut Reader<'a>) -> Self {
        core::array::from_fn(|_| reader.take())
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

impl<'a, T: Take<'a>> Take<'a> for Option<T> {
    fn take(reader: &mut Reader<'a>) -> Self {
        bool::take(reader).then(|| reader.take())
    }
}

impl<T: Put> Put for &[T] {
    fn put(&self, wire: &mut Wire) {
        self.len().put(wire);
        self.iter().for_each(|item| item.put(wire));
    }
}

impl<T: Put> Put for Vec<T> {
    fn put(&self, wire: &mut Wire) {
        self.as_slice().put(wire);
    }
}

/// The arena drops nothing, so the items have to be `Copy`.
impl<'a, T: Take<'a> + Copy> Take<'a> for &'a [T] {
    fn take(reader: &mut Reader<'a>) -> Self {
        let (arena, count) = (reader.arena, reader.take());
        arena.alloc_slice_fill_with(count, |_| reader.take())
    }
}

impl Put for String {
    fn put(&self, wire: &mut Wire) {
        self.as_bytes().put(wire);
    }
}

impl Put for Concern {
    fn put(&self, wire: &mut Wire) {
        self.name().as_bytes().put(wire);
    }
}
