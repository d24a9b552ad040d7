//! A symmetric positive definite system whose entries lie near the diagonal, or in the corners where a loop closes.

use core::array;

/// How far from the diagonal an entry may lie, counting round the loop.
const REACH: usize = 6;
/// A row holds the diagonal, the band to its right, the last `REACH` columns (the border), and the right-hand side.
const BORDER: usize = 1 + REACH;
const RIGHT: usize = BORDER + REACH;
const COLUMNS: usize = RIGHT + 1;
/// The border fades along the loop. Below this it is dropped, as subnormal numbers are slow.
const NEGLIGIBLE: f64 = 1e-100;

/// An `f64` in lent words.
type Cell = [u32; 2];

fn get([low, high]: Cell) -> f64 {
    f64::from_bits(u64::from(low) | u64::from(high) << 32)
}

fn set(cell: &mut Cell, value: f64) {
    let bits = value.to_bits();
    *cell = [bits as u32, (bits >> 32) as u32];
}

fn add(cell: &mut Cell, value: f64) {
    set(cell, get(*cell) + value);
}

/// The upper triangle of the system. Solving it takes time in proportion to its rows, of which it has `REACH` or more.
pub(super) struct Band<'a> {
    rows: &'a mut [[Cell; COLUMNS]],
}

impl<'a> Band<'a> {
    pub const ROW_WORDS: usize = 2 * COLUMNS;

    /// A system of zeros, with as many rows as fit.
    pub fn cleared(words: &'a mut [u32]) -> Self {
        words.fill(0);
        Self { rows: words.as_chunks_mut().0.as_chunks_mut().0 }
    }

    /// Adds to the entry at (`a`, `b`), which is also the one at (`b`, `a`).
    #[inline]
    pub fn add(&mut self, a: usize, b: usize, value: f64) {
        let (row, column) = (a.min(b), a.max(b));
        let place = column.checked_sub(self.body()).map_or(column - row, |border| BORDER + border);
        add(&mut self.rows[row][place], value);
    }

    #[inline]
    pub fn add_right(&mut self, row: usize, value: f64) {
        add(&mut self.rows[row][RIGHT], value);
    }

    /// Gaussian elimination, which needs no pivoting here. False if the system is not positive definite.
    pub fn solve(&mut self) -> bool {
        let solvable = (0..self.rows.len()).all(|row| self.eliminate(row));
        if solvable {
            self.substitute();
        }
        solvable
    }

    /// One unknown, after `solve`.
    #[inline]
    pub fn unknown(&self, row: usize) -> f64 {
        get(self.rows[row][RIGHT])
    }

    /// The rows above the border.
    fn body(&self) -> usize {
        self.rows.len() - REACH
    }

    fn diagonal(&self, row: usize) -> usize {
        row.checked_sub(self.body()).map_or(0, |border| BORDER + border)
    }

    fn eliminate(&mut self, row: usize) -> bool {
        let (body, diagonal) = (self.body(), self.diagonal(row));
        let pivot = self.rows[row].map(get).map(|entry| if entry.abs() < NEGLIGIBLE { 0.0 } else { entry });
        let inverse = 1.0 / pivot[diagonal];
        for (below, step) in self.rows.iter_mut().take(body).skip(row + 1).zip(1..=REACH) {
            let factor = -pivot[step] * inverse;
            (step..=REACH).for_each(|place| add(&mut below[place - step], factor * pivot[place]));
            (BORDER..COLUMNS).for_each(|place| add(&mut below[place], factor * pivot[place]));
        }
        for (below, first) in self.rows[body..].iter_mut().zip(BORDER..RIGHT) {
            if first > diagonal && pivot[first] != 0.0 {
                let factor = -pivot[first] * inverse;
                (first..COLUMNS).for_each(|place| add(&mut below[place], factor * pivot[place]));
            }
        }
        inverse > 0.0 && inverse.is_finite()
    }

    fn substitute(&mut self) {
        let body = self.body();
        // The unknowns found so far: those just below the row, and those of the border.
        let (mut near, mut last) = ([0.0; REACH], [0.0; REACH]);
        for row in (0..self.rows.len()).rev() {
            let entries = self.rows[row].map(get);
            let known: f64 =
                (0..REACH).map(|k| entries[1 + k] * near[k] + entries[BORDER + k] * last[k]).sum();
            let unknown = (entries[RIGHT] - known) / entries[self.diagonal(row)];
            set(&mut self.rows[row][RIGHT], unknown);
            match row.checked_sub(body) {
                Some(border) => last[border] = unknown,
                None => near = array::from_fn(|k| if k == 0 { unknown } else { near[k - 1] }),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    const ROWS: usize = 40;

    #[test]
    fn it_finds_the_unknowns_of_a_system_that_closes_in_a_loop() {
        let mut random = Random::<1>::new(1);
        let wanted: [f64; ROWS] = array::from_fn(|_| random.signed().into());
        let mut words = [0; ROWS * Band::ROW_WORDS];
        let mut band = Band::cleared(&mut words);
        for row in 0..ROWS {
            band.add(row, row, 13.0);
            band.add_right(row, 13.0 * wanted[row]);
            for column in (1..=REACH).map(|step| (row + step) % ROWS) {
                let entry = random.signed().into();
                band.add(row, column, entry);
                band.add_right(row, entry * wanted[column]);
                band.add_right(column, entry * wanted[row]);
            }
        }
        assert!(band.solve());
        assert!((0..ROWS).all(|row| (band.unknown(row) - wanted[row]).abs() < 1e-12));
    }

    #[test]
    fn it_refuses_a_system_that_is_not_positive_definite() {
        let mut words = [0; ROWS * Band::ROW_WORDS];
        let mut band = Band::cleared(&mut words);
        (0..ROWS).for_each(|row| band.add(row, row, 1.0));
        band.add(3, 4, 2.0);
        assert!(!band.solve());
    }
}
