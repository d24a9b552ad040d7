//! From a ridge of whole cells to a smooth centre line, half way between the edges.

use glam::Vec2;

use super::ridge::Ridge;
use crate::statistics::median;

/// Points are this share of the usual half width apart, and no nearer than so many cells.
const SPACING: f32 = 0.7;
const LEAST_SPACING: f32 = 2.0;
/// Points to each side whose widths are compared, so that a notch or a stub makes no difference.
const NEIGHBOURS: isize = 3;
/// An edge is looked for in steps of this share of a cell, up to so many times the ridge's distance from the ground.
const STEP: f32 = 0.125;
const REACH: f32 = 1.5;
const ROUNDS: usize = 4;

/// Each point, and the half width there.
pub(super) fn centred(ridge: &Ridge) -> Vec<(Vec2, f32)> {
    let cells = Chain { items: &ridge.cells, is_loop: ridge.is_loop };
    let stride = (SPACING * ridge.half_width).max(LEAST_SPACING);
    let spans = (ridge.cells.len() as f32 / stride).ceil() as usize;
    let (last, reach) = (ridge.cells.len() - usize::from(!ridge.is_loop), (0.5 * stride) as isize);
    let sample = |index: usize| {
        let around = cells.around(index * last / spans, reach);
        let mean = around.clone().map(|cell| cell.0).sum::<Vec2>() / around.clone().count() as f32;
        (mean, around.map(|cell| cell.1).fold(0.0, f32::max))
    };
    let (mut points, depths): (Vec<_>, Vec<_>) = (0..spans + usize::from(!ridge.is_loop)).map(sample).unzip();
    let mut halves = Vec::new();
    for _ in 0..ROUNDS {
        (points, halves) = recentred(ridge, &points, &depths);
        points = Chain { items: &points, is_loop: ridge.is_loop }.smoothed();
    }
    points.into_iter().zip(halves).collect()
}

fn recentred(ridge: &Ridge, points: &[Vec2], depths: &[f32]) -> (Vec<Vec2>, Vec<f32>) {
    let chain = Chain { items: points, is_loop: ridge.is_loop };
    let across = |index: usize| {
        let normal = (chain.get(index, 1) - chain.get(index, -1)).normalize_or_zero().perp();
        let edge = |side: f32| {
            let most = REACH * depths[index];
            let mut steps = (1..).map(|step| step as f32 * STEP).take_while(|&away| away < most);
            steps.find(|away| !ridge.mask.is_road_at(points[index] + normal * side * away)).unwrap_or(most)
                - STEP / 2.0
        };
        let (left, right) = (edge(1.0), edge(-1.0));
        (normal * (left - right) / 2.0, (left + right) / 2.0)
    };
    let sections: Vec<_> = (0..points.len()).map(across).collect();
    let chain = Chain { items: &sections, is_loop: ridge.is_loop };
    let settle = |(index, &(shift, half)): (usize, &(Vec2, f32))| {
        let usual = median(chain.around(index, NEIGHBOURS).map(|section| section.1)).unwrap_or(half);
        // Where the width is odd, one of the edges is not the road's.
        let is_sound = (half - usual).abs() <= 0.5 + 0.1 * usual;
        (points[index] + if is_sound { shift } else { Vec2::ZERO }, usual.max(0.5))
    };
    sections.iter().enumerate().map(settle).unzip()
}

/// Items in a loop, or with two ends.
#[derive(Clone, Copy)]
pub(super) struct Chain<'a, T> {
    pub items: &'a [T],
    pub is_loop: bool,
}

impl<T: Copy> Chain<'_, T> {
    pub fn get(self, index: usize, offset: isize) -> T {
        let (index, count) = (index.cast_signed() + offset, self.items.len().cast_signed());
        self.items
            [if self.is_loop { index.rem_euclid(count) } else { index.clamp(0, count - 1) }.cast_unsigned()]
    }

    fn around(self, index: usize, reach: isize) -> impl Iterator<Item = T> + Clone {
        (-reach..=reach).map(move |offset| self.get(index, offset))
    }
}

impl Chain<'_, Vec2> {
    /// These weights take out the stairs of pixels, and leave a steady bend where it is.
    fn smoothed(self) -> Vec<Vec2> {
        let smooth = |index: usize| {
            let is_near_end = !self.is_loop && (index < 2 || index + 2 >= self.items.len());
            let pair =
                |offset: isize| self.get(index, offset) + self.get(index, -offset) - 2.0 * self.items[index];
            self.items[index] + if is_near_end { Vec2::ZERO } else { (4.0 * pair(1) - pair(2)) / 16.0 }
        };
        (0..self.items.len()).map(smooth).collect()
    }
}
