//! The parts of a mask, measured so that the road can be told from what else has its colour.

use std::rc::Rc;

use glam::Vec2;

use super::Mask;
use super::regions::Region;

/// A part is a ring if one of its holes spans this share of it.
const RING: f32 = 0.4;
/// The ground round a picture is looked for this share of its size from each corner, which is within any frame.
const INSET: f32 = 0.02;
/// Pixels. A hole this small is grain, and does not count when a part is measured.
const SPECK: usize = 12;
/// The most parts that are measured, the largest first.
const MAX_PARTS: usize = 4096;

#[derive(Clone)]
pub(crate) struct Part {
    region: Rc<Region>,
    /// Its usual width, and its area over that.
    pub width: f32,
    pub length: f32,
    /// The furthest that any of it is from its edge.
    pub depth: f32,
    pub is_ring: bool,
    /// Whether it fills two corners of the picture or more.
    pub is_surrounding: bool,
    pub has_seed: bool,
}

impl Part {
    pub fn is_same(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.region, &other.region)
    }
}

impl Mask {
    /// The largest first. None if the mask is too intricate.
    pub(crate) fn parts(mut self, seed: Option<Vec2>) -> Vec<Part> {
        if self.is_intricate() {
            return Vec::new();
        }
        let (pieces, (specks, holes)): (_, (Vec<_>, Vec<_>)) =
            (self.pieces(), self.holes().into_iter().partition(|hole| hole.area <= SPECK));
        specks.iter().for_each(|speck| speck.paint(&mut self));
        let holes: Vec<_> =
            holes.iter().take(MAX_PARTS).map(|hole| (hole.first(), self.span(hole))).collect();
        let (distances, size) = (self.distances(true), Vec2::new(self.size().0 as f32, self.size().1 as f32));
        let ends = [INSET, 1.0 - INSET];
        let corners = ends.map(|x| ends.map(|y| self.cell_at(Vec2::new(x, y) * size)));
        let part = |region: Region| {
            let (width, least_hole) =
                (distances.usual_width(region.cells()).max(1.0), RING * self.span(&region));
            Part {
                width,
                length: region.area as f32 / width,
                depth: distances.at(region.deepest(&distances)),
                is_ring: holes
                    .iter()
                    .any(|&(first, span)| span >= least_hole && region.contains(first - self.columns)),
                is_surrounding: corners
                    .iter()
                    .flatten()
                    .flatten()
                    .filter(|&&cell| region.contains(cell))
                    .count()
                    >= 2,
                has_seed: seed.and_then(|at| self.cell_at(at)).is_some_and(|cell| region.contains(cell)),
                region: region.into(),
            }
        };
        pieces.into_iter().take(MAX_PARTS).map(part).collect()
    }

    pub(crate) fn of_parts((width, height): (usize, usize), parts: &[Part]) -> Self {
        let mut mask = Self::new(width, height, |_, _| false);
        parts.iter().for_each(|part| part.region.paint(&mut mask));
        mask
    }

    /// Whether a hole reaches so far through the road that the road goes round it.
    pub(super) fn is_infield(&self, hole: &Region, road_span: f32) -> bool {
        self.span(hole) >= RING * road_span
    }
}
