//! Painting over what has the ground's colour, but lies on the road.

use glam::Vec2;

use super::Mask;
use super::raster::Distances;
use super::regions::Region;

/// Before the road's width is known, a hole is a spot if it is under this share of the road's area.
const PINHOLE: f32 = 0.002;
/// Filling a marking makes the road no wider than this many times what it is nearby, or elsewhere.
const WIDER: f32 = 1.35;

/// Which way a marking runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marking {
    Across,
    Along,
}

impl Mask {
    /// Fills the holes that are smaller than a square of road, and gives the road's usual width.
    pub(super) fn fill_spots(&mut self) -> f32 {
        let (Some(main), holes) = (self.pieces().into_iter().next(), self.holes()) else { return 0.0 };
        let mut fill = |least: f32, most: f32| {
            let spots: Vec<_> =
                holes.iter().filter(|hole| (least..most).contains(&(hole.area as f32))).collect();
            spots.iter().for_each(|spot| spot.paint(self));
            (least == 0.0 || !spots.is_empty()).then(|| self.distances(true).usual_width(main.cells()))
        };
        let pinhole = PINHOLE * main.area as f32;
        let rough = fill(0.0, pinhole).unwrap_or_default();
        fill(pinhole, rough * rough).unwrap_or(rough)
    }

    /// Fills markings up to so wide. The verge between two stretches is as narrow in places, but filling that would
    /// make the road bulge.
    pub(super) fn fill_cracks(&mut self, marking: Marking, width: f32) {
        let (to_road, radius) = (self.distances(false), 0.5 * width + 0.5);
        let to_ground = self.mapped(|cell| to_road.at(cell) <= radius).distances(true);
        let filled = self.mapped(|cell| self.cells[cell] || to_ground.at(cell) > radius);
        let (before, after) = (self.distances(true), filled.distances(true));
        let usual = filled.pieces().first().map_or(0.0, |main| after.usual_width(main.cells()));
        for crack in self.mapped(|cell| filled.cells[cell] && !self.cells[cell]).pieces() {
            let is_marking = match marking {
                Marking::Across => self.lies_across(&crack, &before, &after),
                // It lies where the road is deepest, which is twice the mean.
                Marking::Along => after.usual_width(crack.cells()) <= 2.0 * WIDER * usual,
            };
            if is_marking {
                crack.paint(self);
            }
        }
        self.fill_spots();
    }

    /// It reaches past the middle of the road, unlike the wedge inside a hairpin; and the road is as wide beside it.
    fn lies_across(&self, crack: &Region, before: &Distances, after: &Distances) -> bool {
        let deepest = crack.deepest(after);
        let (depth, reach) = (after.at(deepest), 2 * after.at(deepest) as usize + 2);
        let (x, y, rows) = (deepest % self.columns, deepest / self.columns, self.cells.len() / self.columns);
        let span = |middle: usize, end: usize| middle.saturating_sub(reach)..end.min(middle + reach);
        let mut nearby = span(y, rows).flat_map(|y| span(x, self.columns).map(move |x| y * self.columns + x));
        let centre = crack.cells().map(|cell| self.centre(cell) - self.centre(deepest)).sum::<Vec2>()
            / crack.area as f32;
        centre.length() < 0.5 * depth && nearby.any(|cell| WIDER * before.at(cell) >= depth)
    }
}
