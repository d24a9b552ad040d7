//! Typed tables inside one buffer of words, so that a track or a line of any size needs no allocator and no unsafe.

use core::marker::PhantomData;

use crate::geometry::{Segment, Threshold, Vec2};

/// A value that takes a fixed number of words. Neither method panics on a short slice.
pub(crate) trait Record: Sized {
    const WORDS: usize;

    fn read(words: &[u32], at: usize) -> Self;
    fn write(&self, words: &mut [u32], at: usize);
}

/// Implements [`Record`] for a struct, field after field. Once inlined, a read loads only the fields that are used.
macro_rules! record {
    ($(#[$meta:meta])* $vis:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty),* $(,)?
    }) => {
        $(#[$meta])* $vis struct $name { $($(#[$field_meta])* $field_vis $field: $type),* }
        $crate::table::record!(impl $name { $($field: $type),* });
    };
    (impl $name:ty { $($field:ident: $type:ty),* }) => {
        impl $crate::table::Record for $name {
            const WORDS: usize = 0 $(+ <$type as $crate::table::Record>::WORDS)*;

            #[inline(always)]
            fn read(words: &[u32], mut at: usize) -> Self {
                Self { $($field: $crate::table::read_next(words, &mut at)),* }
            }

            fn write(&self, words: &mut [u32], mut at: usize) {
                $($crate::table::write_next(&self.$field, words, &mut at);)*
            }
        }
    };
}
pub(crate) use record;

#[inline(always)]
pub(crate) fn read_next<R: Record>(words: &[u32], at: &mut usize) -> R {
    let value = R::read(words, *at);
    *at += R::WORDS;
    value
}

pub(crate) fn write_next<R: Record>(value: &R, words: &mut [u32], at: &mut usize) {
    value.write(words, *at);
    *at += R::WORDS;
}

/// Implements [`Record`] for a type that fits one word.
macro_rules! word {
    ($type:ty, $from_word:expr, $to_word:expr) => {
        impl Record for $type {
            const WORDS: usize = 1;

            #[inline(always)]
            fn read(words: &[u32], at: usize) -> Self {
                $from_word(words.get(at).copied().unwrap_or(0))
            }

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
record!(impl Segment { a: Vec2, b: Vec2 });
record!(impl Threshold { ends: Segment, length: f32 });

impl Record for u64 {
    const WORDS: usize = 2;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        Self::from(u32::read(words, at)) | Self::from(u32::read(words, at + 1)) << 32
    }

    #[inline]
    fn write(&self, words: &mut [u32], at: usize) {
        (*self as u32).write(words, at);
        ((*self >> 32) as u32).write(words, at + 1);
    }
}

impl Record for f64 {
    const WORDS: usize = 2;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        Self::from_bits(u64::read(words, at))
    }

    #[inline]
    fn write(&self, words: &mut [u32], at: usize) {
        self.to_bits().write(words, at);
    }
}

impl Record for [f32; 2] {
    const WORDS: usize = 2;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        Vec2::read(words, at).into()
    }

    fn write(&self, words: &mut [u32], at: usize) {
        Vec2::from(*self).write(words, at);
    }
}

impl<R: Record + Copy + Default> Record for Option<R> {
    const WORDS: usize = 1 + R::WORDS;

    #[inline(always)]
    fn read(words: &[u32], at: usize) -> Self {
        bool::read(words, at).then(|| R::read(words, at + 1))
    }

    fn write(&self, words: &mut [u32], at: usize) {
        self.is_some().write(words, at);
        self.unwrap_or_default().write(words, at + 1);
    }
}

/// Where in a buffer a run of records lies. It borrows nothing: each call is handed the buffer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Table<R> {
    start: u32,
    len: u32,
    record: PhantomData<R>,
}

impl<R: Record + Copy> Table<R> {
    pub const EMPTY: Self = Self { start: 0, len: 0, record: PhantomData };

    /// An empty table with room for `capacity` records, from word `*used` on. Moves `used` past it.
    pub fn reserve(used: &mut usize, capacity: usize) -> Self {
        let start = *used as u32;
        *used = used.saturating_add(capacity.saturating_mul(R::WORDS));
        Self { start, ..Self::EMPTY }
    }

    pub fn len(self) -> usize {
        self.len as usize
    }

    #[inline(always)]
    pub fn get(self, words: &[u32], index: usize) -> Option<R> {
        if index >= self.len() {
            return None;
        }
        let start = self.start as usize + index * R::WORDS;
        Some(R::read(words.get(start..start + R::WORDS)?, 0))
    }

    /// Records `index` and `index + 1`, for the price of one check.
    #[inline(always)]
    pub fn pair(self, words: &[u32], index: usize) -> Option<(R, R)> {
        if index >= self.len().saturating_sub(1) {
            return None;
        }
        let start = self.start as usize + index * R::WORDS;
        let both = words.get(start..start + 2 * R::WORDS)?;
        Some((R::read(both, 0), R::read(both, R::WORDS)))
    }

    pub fn iter(
        self,
        words: &[u32],
    ) -> impl ExactSizeIterator<Item = R> + DoubleEndedIterator + Clone + use<'_, R> {
        (0..self.len()).map(move |index| R::read(words, self.start as usize + index * R::WORDS))
    }

    /// The last index at which `holds` does, given that it holds up to some index and not after; else 0.
    pub fn last_where(self, words: &[u32], holds: impl Fn(&R) -> bool) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low + 1 < high {
            let middle = low.midpoint(high);
            *(if self.get(words, middle).is_some_and(|record| holds(&record)) {
                &mut low
            } else {
                &mut high
            }) = middle;
        }
        low
    }

    /// Records `start..end` of this table, as far as it has them.
    pub fn part(self, start: u32, end: u32) -> Self {
        let (start, end) = (start.min(self.len), end.min(self.len));
        Self { start: self.start + start * R::WORDS as u32, len: end.saturating_sub(start), ..self }
    }

    /// The caller keeps within the capacity that it reserved.
    pub fn push(&mut self, words: &mut [u32], record: R) {
        record.write(words, self.start as usize + self.len() * R::WORDS);
        self.len += 1;
    }

    pub fn extend(&mut self, words: &mut [u32], records: &[R]) {
        records.iter().for_each(|record| self.push(words, *record));
    }

    pub fn pop(&mut self) {
        self.len = self.len.saturating_sub(1);
    }

    pub fn update(self, words: &mut [u32], index: usize, change: impl FnOnce(&mut R)) {
        if let Some(mut record) = self.get(words, index) {
            change(&mut record);
            record.write(words, self.start as usize + index * R::WORDS);
        }
    }
}
