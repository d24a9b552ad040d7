//! A grid of cells that are road or not.

use glam::Vec2;

/// A step to a side and to a corner, in the units of a distance map.
const SIDE: u16 = 12;
const CORNER: u16 = 17;

/// It has a rim of one cell that is never road, so every cell of road has eight neighbours.
#[derive(Clone)]
pub(crate) struct Mask {
    /// With the rim.
    pub(super) columns: usize,
    pub(super) cells: Vec<bool>,
}

/// From each cell to the nearest of the other kind.
pub(super) struct Distances(Vec<u16>);

impl Distances {
    pub fn at(&self, cell: usize) -> f32 {
        f32::from(self.0[cell]) / f32::from(SIDE)
    }

    /// Of the road that some cells make up. Across a road, the mean distance to an edge is a quarter of the width.
    pub fn usual_width(&self, cells: impl Iterator<Item = usize>) -> f32 {
        let (count, sum) =
            cells.fold((0.0, 0.0), |(count, sum), cell| (count + 1.0, sum + f64::from(self.at(cell))));
        4.0 * (sum / f64::max(count, 1.0)) as f32 - 2.0
    }
}

impl Mask {
    pub fn new(width: usize, height: usize, is_road: impl Fn(usize, usize) -> bool) -> Self {
        let (columns, mut cells) = (width + 2, vec![false; (width + 2) * (height + 2)]);
        for (y, row) in cells.chunks_mut(columns).skip(1).take(height).enumerate() {
            row[1..=width].iter_mut().enumerate().for_each(|(x, cell)| *cell = is_road(x, y));
        }
        Self { columns, cells }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.columns - 2, self.cells.len() / self.columns - 2)
    }

    pub(super) fn mapped(&self, is_road: impl Fn(usize) -> bool) -> Self {
        Self::new(self.size().0, self.size().1, |x, y| is_road((y + 1) * self.columns + x + 1))
    }

    pub(super) fn centre(&self, cell: usize) -> Vec2 {
        Vec2::new((cell % self.columns) as f32, (cell / self.columns) as f32) - 0.5
    }

    /// None outside the mask.
    pub(super) fn cell_at(&self, point: Vec2) -> Option<usize> {
        let ([x, y], (width, height)) = (point.to_array().map(|coordinate| coordinate as usize), self.size());
        (point.min_element() >= 0.0 && x < width && y < height).then(|| (y + 1) * self.columns + x + 1)
    }

    pub(super) fn is_road_at(&self, point: Vec2) -> bool {
        let [x, y] = (point + 1.0).to_array().map(|coordinate| coordinate as usize);
        x < self.columns && self.cells.get(y.saturating_mul(self.columns).saturating_add(x)) == Some(&true)
    }

    /// The steps to the cells at its sides, and then at its corners.
    pub(super) fn steps(&self) -> [isize; 8] {
        let row = self.columns.cast_signed();
        [-1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1]
    }

    /// Each cell as most of the nine around it are.
    pub(super) fn despeckled(&self) -> Self {
        let three = |middle: usize| {
            self.cells[middle - 1..=middle + 1].iter().map(|&cell| u8::from(cell)).sum::<u8>()
        };
        self.mapped(|cell| three(cell - self.columns) + three(cell) + three(cell + self.columns) > 4)
    }

    /// With no road where two cells of it meet only at a corner, so that a thin wall on a slant has no leak.
    pub fn sealed(&self) -> Self {
        let mut sealed = self.clone();
        let (upper, lower) = (self.cells.windows(2), self.cells[self.columns..].windows(2));
        for (cell, (upper, lower)) in upper.zip(lower).enumerate() {
            if (upper[0] != upper[1]) & (upper[0] == lower[1]) & (upper[1] == lower[0]) {
                sealed.cells[cell..][..2].fill(false);
                sealed.cells[cell + self.columns..][..2].fill(false);
            }
        }
        sealed
    }

    /// Adds the markings that were filled between `coarse`, which is this mask shrunk, and `mended`. A pixel more
    /// to each side takes in what a marking's ends leave of the edge.
    pub(super) fn add_mended(&mut self, coarse: &Self, mended: &Self, factor: usize) {
        let (width, height) = self.size();
        let pixels = |cell: usize, end: usize| ((cell - 1) * factor).max(1)..=(cell * factor + 1).min(end);
        for cell in (0..coarse.cells.len()).filter(|&cell| mended.cells[cell] && !coarse.cells[cell]) {
            for y in pixels(cell / coarse.columns, height) {
                self.cells[y * self.columns..][pixels(cell % coarse.columns, width)].fill(true);
            }
        }
    }

    /// Each square of `factor` cells each way becomes one, which is road if at least `least` of them are.
    pub(super) fn shrunk(&self, factor: usize, least: usize) -> Self {
        if factor == 1 {
            return self.clone();
        }
        let (width, height) = self.size();
        Self::new(width.div_ceil(factor), height.div_ceil(factor), |x, y| {
            let rows = self.cells.chunks(self.columns).skip(1 + y * factor).take(factor);
            let cells = rows.flat_map(|row| row.iter().skip(1 + x * factor).take(factor));
            cells.filter(|&&cell| cell).count() >= least
        })
    }

    /// For the cells of one kind, in two sweeps.
    pub(super) fn distances(&self, kind: bool) -> Distances {
        let mut map: Vec<u16> =
            self.cells.iter().map(|&cell| if cell == kind { u16::MAX } else { 0 }).collect();
        let row = self.columns;
        for _ in 0..2 {
            for cell in row + 1..map.len() {
                if map[cell] > 0 {
                    let by_side = map[cell - 1].min(map[cell - row]).saturating_add(SIDE);
                    let by_corner = map[cell - row - 1].min(map[cell - row + 1]).saturating_add(CORNER);
                    map[cell] = map[cell].min(by_side).min(by_corner);
                }
            }
            map.reverse();
        }
        Distances(map)
    }
}
