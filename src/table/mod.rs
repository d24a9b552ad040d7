//! Typed tables inside one buffer of words, so that a track or a line of any size needs no allocator and no unsafe.

mod field;

use core::marker::PhantomData;

pub(crate) use field::{Field, read_next, record, write_next};

/// What a [`Table`] holds.
pub(crate) trait Record: Field + Copy {
    /// `[u32; Self::WORDS]`, which generic code cannot spell.
    type Row: Row;

    #[inline(always)]
    fn from_row(row: &Self::Row) -> Self {
        Self::read(row.as_ref(), 0)
    }

    #[inline(always)]
    fn update_row(row: &mut Self::Row, change: impl FnOnce(&mut Self)) {
        let mut record = Self::from_row(row);
        change(&mut record);
        record.write(row.as_mut(), 0);
    }
}

impl Record for u32 {
    type Row = [Self; 1];
}

/// The words of one record. A reference to one is a bare pointer, so a build for size can share the code that finds a
/// row, and still load only the fields that it needs.
pub(crate) trait Row: AsRef<[u32]> + AsMut<[u32]> + Sized + 'static {
    fn all(words: &[u32]) -> &[Self];
    fn first(words: &[u32]) -> Option<&Self>;
    fn first_mut(words: &mut [u32]) -> Option<&mut Self>;
}

impl<const N: usize> Row for [u32; N] {
    #[inline(always)]
    fn all(words: &[u32]) -> &[Self] {
        words.as_chunks().0
    }

    #[inline(always)]
    fn first(words: &[u32]) -> Option<&Self> {
        words.first_chunk()
    }

    #[inline(always)]
    fn first_mut(words: &mut [u32]) -> Option<&mut Self> {
        words.first_chunk_mut()
    }
}

/// Where in a buffer a run of records lies. It borrows nothing: each call is handed the buffer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Table<R> {
    start: u32,
    len: u32,
    record: PhantomData<R>,
}

impl<R: Record> Table<R> {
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

    #[inline]
    pub fn row<'a>(&self, words: &'a [u32], index: usize) -> Option<&'a R::Row> {
        Row::first(words.get(self.start_of(index)?..)?)
    }

    #[inline]
    pub fn rows<'a>(&self, words: &'a [u32]) -> &'a [R::Row] {
        let start = self.start as usize;
        Row::all(words.get(start..start + self.len() * R::WORDS).unwrap_or_default())
    }

    pub fn words_mut<'a>(&self, words: &'a mut [u32]) -> &'a mut [u32] {
        let start = self.start as usize;
        words.get_mut(start..start + self.len() * R::WORDS).unwrap_or_default()
    }

    #[inline]
    fn row_mut<'a>(&self, words: &'a mut [u32], index: usize) -> Option<&'a mut R::Row> {
        Row::first_mut(words.get_mut(self.start_of(index)?..)?)
    }

    #[inline(always)]
    fn start_of(&self, index: usize) -> Option<usize> {
        if index < self.len() { Some(self.start as usize + index * R::WORDS) } else { None }
    }

    #[inline(always)]
    pub fn get(&self, words: &[u32], index: usize) -> Option<R> {
        Some(R::from_row(self.row(words, index)?))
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
        self.rows(words).iter().map(R::from_row)
    }

    /// Records `start..end` of this table, as far as it has them.
    pub fn part(self, start: u32, end: u32) -> Self {
        let (start, end) = (start.min(self.len), end.min(self.len));
        Self { start: self.start + start * R::WORDS as u32, len: end.saturating_sub(start), ..self }
    }

    /// The caller keeps within the capacity that it reserved.
    pub fn push(&mut self, words: &mut [u32], record: R) {
        self.len += 1;
        if let Some(row) = self.row_mut(words, self.len() - 1) {
            record.write(row.as_mut(), 0);
        }
    }

    pub fn extend(&mut self, words: &mut [u32], records: &[R]) {
        records.iter().for_each(|record| self.push(words, *record));
    }

    pub fn pop(&mut self) {
        self.len = self.len.saturating_sub(1);
    }

    pub fn update(&self, words: &mut [u32], index: usize, change: impl FnOnce(&mut R)) {
        if let Some(row) = self.row_mut(words, index) {
            R::update_row(row, change);
        }
    }
}

/// Row `index`, or past the end the last. With no rows at all, every field reads as zero.
#[inline]
pub(crate) fn row_or_last<const N: usize>(rows: &[[u32; N]], index: usize) -> &[u32; N] {
    rows.get(index).or(rows.last()).unwrap_or(const { &[0; N] })
}

/// The last index at which `holds` does, given that it holds up to some index and not after; else 0.
pub(crate) fn last_where<R: Record>(rows: &[R::Row], holds: impl Fn(&R) -> bool) -> usize {
    let (mut low, mut high) = (0, rows.len());
    while low + 1 < high {
        let middle = low.midpoint(high);
        *(if holds(&R::from_row(&rows[middle])) { &mut low } else { &mut high }) = middle;
    }
    low
}
