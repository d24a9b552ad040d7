//! How values are laid out in words.

use crate::geometry::{Segment, Threshold, Vec2, Vec3};

/// A value that takes a fixed number of words. Neither method panics on a short slice.
///
/// Both are always inlined, and given a whole [`Row`](super::Row). So no bounds check is left, and a read loads only
/// the fields that are used.
pub(crate) trait Field: Sized {
    const WORDS: usize;

    fn read(words: &[u32], at: usize) -> Self;
    fn write(&self, words: &mut [u32], at: usize);
}

/// Defines a [`Record`], or with `impl` makes a struct a [`Field`]. Either is stored field after field.
macro_rules! record {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty),* $(,)?
    }) => {
        $(#[$meta])* $vis struct $name { $($(#[$field_meta])* $field_vis $field: $type),* }
        $crate::table::record!(impl $name { $($field: $type),* });

        impl $crate::table::Record for $name {
            type Row = [u32; <Self as $crate::table::Field>::WORDS];
        }
    };
    (impl $name:ty { $($field:ident: $type:ty),* }) => {
        impl $crate::table::Field for $name {
            const WORDS: usize = 0 $(+ <$type as $crate::table::Field>::WORDS)*;

            #[inline(always)]
            fn read(words: &[u32], mut at: usize) -> Self {
                Self { $($field: $crate::table::read_next(words, &mut at)),* }
            }

            #[inline(always)]
            fn write(&self, words: &mut [u32], mut at: usize) {
                $($crate::table::write_next(&self.$field, words, &mut at);)*
            }
        }
    };
}
pub(crate) use record;

#[inline(always)]
pub(crate) fn read_next<F: Field>(words: &[u32], at: &mut usize) -> F {
    let value = F::read(words, *at);
    *at += F::WORDS;
    value
}

#[inline(always)]
pub(crate) fn write_next<F: Field>(value: &F, words: &mut [u32], at: &mut usize) {
    value.write(words, *at);
    *at += F::WORDS;
}

/// Implements [`Field`] for a type that fits one word.
macro_rules! word {
    ($type:ty, $from_word:expr, $to_word:expr) => {
        impl Field for $type {
            const WORDS: usize = 1;

            #[inline(always)]
            fn read(words: &[u32], at: usize) -> Self {
                $from_word(words.get(at).copied().unwrap_or(0))
            }

            #[inline(always)]
            fn write(&self, words: &mut [u32], at: usize) {
                if let Some(word) = words.get_mut(at) {
                    *word = $to_word(*self);
                }
            }
        }
    };
}

word!(u32, u32::from, u32::from);
word!(u16, |word| word as u16, u32::from);
word!(bool, |word| word != 0, u32::from);
word!(f32, f32::from_bits, f32::to_bits);
record!(impl Vec2 { x: f32, y: f32 });
record!(impl Vec3 { x: f32, y: f32, z: f32 });
record!(impl Segment { a: Vec2, b: Vec2 });
record!(impl Threshold { ends: Segment, length: f32 });

impl Field for u64 {
    const WORDS: usize = 2;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        Self::from(u32::read(words, at)) | Self::from(u32::read(words, at + 1)) << 32
    }

    #[inline(always)]
    fn write(&self, words: &mut [u32], at: usize) {
        (*self as u32).write(words, at);
        ((*self >> 32) as u32).write(words, at + 1);
    }
}

impl Field for f64 {
    const WORDS: usize = 2;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        Self::from_bits(u64::read(words, at))
    }

    #[inline(always)]
    fn write(&self, words: &mut [u32], at: usize) {
        self.to_bits().write(words, at);
    }
}

impl Field for [f32; 2] {
    const WORDS: usize = 2;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        Vec2::read(words, at).into()
    }

    #[inline(always)]
    fn write(&self, words: &mut [u32], at: usize) {
        Vec2::from(*self).write(words, at);
    }
}

impl Field for [f32; 3] {
    const WORDS: usize = 3;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        Vec3::read(words, at).into()
    }

    #[inline(always)]
    fn write(&self, words: &mut [u32], at: usize) {
        Vec3::from(*self).write(words, at);
    }
}

impl<F: Field + Copy + Default> Field for Option<F> {
    const WORDS: usize = 1 + F::WORDS;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        if bool::read(words, at) { Some(F::read(words, at + 1)) } else { None }
    }

    #[inline(always)]
    fn write(&self, words: &mut [u32], at: usize) {
        self.is_some().write(words, at);
        self.unwrap_or_default().write(words, at + 1);
    }
}
