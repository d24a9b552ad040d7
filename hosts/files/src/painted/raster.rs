//! A grid of cells that are road or not, and ways to clean it.

use glam::Vec2;

/// A step to a side and to a corner, in the units of a distance map.
const SIDE: u16 = 12;
const CORNER: u16 = 17;
/// Before the road's width is known, a hole is a spot if it is under this share of the road's area.
const PINHOLE: f32 = 0.002;

/// It has a rim of one cell that is never road, so every cell of road has eight neighbours.
#[derive(Clone)]
pub(crate) struct Mask {
    /// With the rim.
    pub(super) columns: usize,
    pub(super) cells: Vec<bool>,
}

/// The connected parts of the road, or of the ground.
pub(super) struct Regions {
    /// For each cell, from 1; 0 for a cell of the other kind.
    pub labels: Vec<u32>,
    /// By label: the number of cells, and the first of them.
    pub parts: Vec<(usize, usize)>,
}

impl Regions {
    /// The label of the largest from this label on.
    pub fn largest(&self, first: usize) -> Option<usize> {
        (first..self.parts.len()).max_by_key(|&label| self.parts[label].0)
    }
}

/// From each cell to the nearest of the other kind.
pub(super) struct Distances(Vec<u16>);

impl Distances {
    pub fn at(&self, cell: usize) -> f32 {
        f32::from(self.0[cell]) / f32::from(SIDE)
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

    fn size(&self) -> (usize, usize) {
        (self.columns - 2, self.cells.len() / self.columns - 2)
    }

    fn mapped(&self, is_road: impl Fn(usize) -> bool) -> Self {
        Self::new(self.size().0, self.size().1, |x, y| is_road((y + 1) * self.columns + x + 1))
    }

    pub(super) fn centre(&self, cell: usize) -> Vec2 {
        Vec2::new((cell % self.columns) as f32, (cell / self.columns) as f32) - 0.5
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

    pub(super) fn shrunk(self, factor: usize) -> Self {
        if factor == 1 {
            return self;
        }
        let (width, height) = self.size();
        Self::new(width.div_ceil(factor), height.div_ceil(factor), |x, y| {
            let rows = self.cells.chunks(self.columns).skip(1 + y * factor).take(factor);
            let cells = rows.flat_map(|row| row.iter().skip(1 + x * factor).take(factor));
            2 * cells.filter(|&&cell| cell).count() > factor * factor
        })
    }

    /// With the holes filled that are smaller than a square of road; and the road's usual width.
    pub(super) fn without_spots(&self) -> (Self, f32) {
        let (road, ground) = (self.regions(true), self.regions(false));
        let Some(main) = road.largest(1) else { return (self.clone(), 0.0) };
        let (area, inside) = road.parts[main];
        let fill = |largest: f32| {
            // The first region of ground is the outside.
            let is_spot = |label: u32| label > 1 && (ground.parts[label as usize].0 as f32) < largest;
            let filled = self.mapped(|cell| self.cells[cell] || is_spot(ground.labels[cell]));
            let distances = filled.distances(true);
            let cells = (inside..self.cells.len()).filter(|&cell| road.labels[cell] as usize == main);
            // Across a road, the mean distance to an edge is a quarter of the width.
            let mean = cells.map(|cell| f64::from(distances.at(cell) - 0.5)).sum::<f64>() / area as f64;
            (filled, 4.0 * mean as f32)
        };
        let (_, rough) = fill(PINHOLE * area as f32);
        fill((rough * rough).max(PINHOLE * area as f32))
    }

    /// With all ground filled that is narrower than `width`.
    pub(super) fn without_cracks(&self, width: f32) -> Self {
        let (to_road, radius) = (self.distances(false), 0.5 * width + 0.5);
        let to_ground = self.mapped(|cell| to_road.at(cell) <= radius).distances(true);
        self.mapped(|cell| self.cells[cell] || to_ground.at(cell) > radius).without_spots().0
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

    /// Road is joined at corners too, and so ground is not.
    pub(super) fn regions(&self, kind: bool) -> Regions {
        let (mut labels, mut parts) = (vec![0; self.cells.len()], vec![(0, 0)]);
        let (steps, mut waiting) = (self.steps(), std::collections::VecDeque::new());
        for first in 0..self.cells.len() {
            if self.cells[first] != kind || labels[first] != 0 {
                continue;
            }
            let (label, mut area) = (parts.len() as u32, 0);
            labels[first] = label;
            waiting.push_back(first);
            while let Some(cell) = waiting.pop_front() {
                area += 1;
                for next in
                    steps[..if kind { 8 } else { 4 }].iter().map(|&step| cell.wrapping_add_signed(step))
                {
                    if self.cells.get(next) == Some(&kind) && labels[next] == 0 {
                        labels[next] = label;
                        waiting.push_back(next);
                    }
                }
            }
            parts.push((area, first));
        }
        Regions { labels, parts }
    }
}
