//! Painting over what has the ground's colour, but lies on the road.

use glam::Vec2;

use super::raster::Distances;
use super::regions::Region;
use super::ridge::Ridge;
use super::{Flaw, Mask};

/// Before the road's width is known, a hole is a spot if it is under this share of the road's area.
const PINHOLE: f32 = 0.002;
/// Filling a marking makes the road no wider than this many times what it is nearby, or elsewhere.
const WIDER: f32 = 1.35;
/// The widths of the cracks that are filled, in turn, as shares of the road's.
const CRACKS: [(Marking, f32); 4] =
    [(Marking::Across, 0.3), (Marking::Across, 0.7), (Marking::Along, 0.3), (Marking::Along, 0.6)];
/// Filling one that is wider than this is a guess.
const PLAIN_CRACK: f32 = 0.3;
/// Paint at the road's edge is a marking if it reaches this share of the width into it, unlike a kerb in a corner.
const INTO_ROAD: f32 = 0.15;
/// Pixels: the widest and the deepest notch that is grain.
const GRAIN: f32 = 3.0;
/// A crack from the road's edge is a wall if it leaves this share of the width, and otherwise a marking.
const LEAST_GAP: f32 = 0.25;
/// In widths: how far to each side of a crack two stretches are looked for, and how far each has to run both ways.
const BESIDE: f32 = 0.75;
const RUNS_ON: f32 = 0.9;

/// Which way a marking runs.
#[derive(Clone, Copy, PartialEq)]
enum Marking {
    Across,
    Along,
}

/// How much is taken for a marking.
#[derive(Clone, Copy)]
pub(super) struct Mending {
    closed: Option<bool>,
    keeps_walls: bool,
}

impl Mending {
    pub fn keeping_walls(closed: Option<bool>) -> Self {
        Self { closed, keeps_walls: true }
    }

    pub fn smoothing(closed: Option<bool>) -> Self {
        Self { closed, keeps_walls: false }
    }
}

impl Mask {
    /// Mends the mask until it is one clean road. Gives that, and where it had to guess at a wide crack.
    pub(super) fn settle(mut self, width: f32, mending: Mending) -> Result<(Ridge, Option<Vec2>), Flaw> {
        let trouble = |found: &Result<Ridge, Flaw>| match found {
            Ok(ridge) => Some((Marking::Across, ridge.pinch()?)),
            Err(Flaw::Broken(at)) => Some((Marking::Across, *at)),
            Err(flaw) => Some((Marking::Along, flaw.at()?)),
        };
        let plain = Ridge::find(&self, mending.closed);
        let (mut next, mut untried, mut guess) = (trouble(&plain), CRACKS.to_vec(), None);
        let mut least_mended = plain.map(|ridge| (ridge, None));
        while let Some((marking, at)) = next
            && let Some(index) = untried.iter().position(|&(kind, _)| kind == marking)
        {
            let ((_, crack), before) = (untried.remove(index), self.clone());
            self.fill_cracks(marking, crack * width + 1.0, mending)?;
            guess = guess.or((crack > PLAIN_CRACK).then_some(at));
            if self.cells == before.cells {
                continue;
            }
            let found = Ridge::find(&self, mending.closed);
            next = trouble(&found);
            match found {
                Ok(ridge) if next.is_none() => return Ok((ridge, guess)),
                Ok(ridge) if least_mended.is_err() => least_mended = Ok((ridge, guess)),
                _ => {}
            }
        }
        least_mended
    }

    /// Fills the holes that are smaller than a square of road. Gives the road's usual width, and those holes with
    /// the largest first.
    pub(super) fn fill_spots(&mut self, mending: Mending) -> Result<(f32, Vec<Region>), Flaw> {
        if self.is_intricate() {
            return Err(Flaw::Intricate);
        }
        let (main, mut holes) = (self.pieces().into_iter().next().ok_or(Flaw::Unpainted)?, self.holes());
        let span = self.span(&main);
        let keeps_thin_infield = mending.keeps_walls && mending.closed != Some(false);
        holes.retain(|hole| !(keeps_thin_infield && self.is_infield(hole, span)));
        let mut fill = |least: f32, most: f32| {
            let spots: Vec<_> =
                holes.iter().filter(|hole| (least..most).contains(&(hole.area as f32))).collect();
            spots.iter().for_each(|spot| spot.paint(self));
            (least == 0.0 || !spots.is_empty()).then(|| self.distances(true).usual_width(main.cells()))
        };
        let pinhole = PINHOLE * main.area as f32;
        let rough = fill(0.0, pinhole).unwrap_or_default();
        let width = fill(pinhole, rough * rough).unwrap_or(rough);
        holes.retain(|hole| self.cells[hole.first()]);
        Ok((width, holes))
    }

    /// Fills the cracks in a road so wide that `is_paint` finds to be of paint, unless they part two stretches.
    /// Gives its width after that.
    pub(super) fn fill_paint(
        &mut self,
        width: f32,
        is_paint: impl Fn(&mut dyn Iterator<Item = Vec2>) -> bool,
    ) -> f32 {
        let (filled, mut cracks) = self.cracks(PLAIN_CRACK * width + 1.0);
        cracks.retain(|crack| is_paint(&mut crack.cells().map(|cell| self.centre(cell))));
        if cracks.is_empty() {
            return width;
        }
        let after = filled.distances(true);
        let usual = filled.usual_width(&after);
        let depths = INTO_ROAD * usual + 1.0..=0.5 * WIDER * usual + 1.0;
        for crack in cracks {
            let deepest = crack.deepest(&after);
            if depths.contains(&after.at(deepest)) && !self.parts_stretches(deepest, usual) {
                crack.paint(self);
            }
        }
        self.usual_width(&self.distances(true)).max(width)
    }

    /// With the shallow notches filled that grain leaves in an edge.
    pub(super) fn without_grain(&self) -> Self {
        let ((filled, notches), mut mask) = (self.cracks(GRAIN), self.clone());
        let after = filled.distances(true);
        notches.iter().filter(|it| after.at(it.deepest(&after)) <= GRAIN).for_each(|it| it.paint(&mut mask));
        mask
    }

    /// Of its largest piece.
    fn usual_width(&self, distances: &Distances) -> f32 {
        self.pieces().first().map_or(0.0, |main| distances.usual_width(main.cells()))
    }

    /// Whether a road so wide runs past a cell on both sides of it.
    fn parts_stretches(&self, cell: usize, width: f32) -> bool {
        let runs_past = |way: Vec2| {
            let middle = self.centre(cell) + way * BESIDE * width;
            let points = (-8i8..=8).map(|step| middle + way.perp() * f32::from(step) / 8.0 * RUNS_ON * width);
            points.filter(|&at| !self.is_road_at(at)).count() <= 1
        };
        let half_turn = (0..16u8).map(|step| libm::sincosf(f32::from(step) * std::f32::consts::PI / 16.0));
        half_turn.map(Vec2::from).any(|way| runs_past(way) && runs_past(-way))
    }

    /// The mask with every crack up to so wide filled, and those cracks.
    fn cracks(&self, width: f32) -> (Self, Vec<Region>) {
        let (to_road, radius) = (self.distances(false), 0.5 * width + 0.5);
        let to_ground = self.mapped(|cell| to_road.at(cell) <= radius).distances(true);
        let filled = self.mapped(|cell| self.cells[cell] || to_ground.at(cell) > radius);
        let cracks = self.mapped(|cell| filled.cells[cell] && !self.cells[cell]).pieces();
        (filled, cracks)
    }

    /// Fills markings up to so wide. The verge between two stretches is as narrow in places, but filling that would
    /// make the road bulge.
    fn fill_cracks(&mut self, marking: Marking, width: f32, mending: Mending) -> Result<(), Flaw> {
        let (filled, cracks) = self.cracks(width);
        let (before, after) = (self.distances(true), filled.distances(true));
        let usual = filled.usual_width(&after);
        for crack in cracks {
            let is_marking = match marking {
                _ if mending.keeps_walls && self.parts_stretches(crack.deepest(&after), usual) => false,
                Marking::Across if mending.keeps_walls => self.spans_road(&crack, &before, &after, usual),
                Marking::Across => self.lies_across(&crack, &before, &after),
                // It lies where the road is deepest, which is twice the mean.
                Marking::Along => after.usual_width(crack.cells()) <= 2.0 * WIDER * usual,
            };
            if is_marking {
                crack.paint(self);
            }
        }
        self.fill_spots(mending).map(drop)
    }

    /// It comes near both edges, unlike a wall with a gap, and leaves the road no wider than usual or than nearby.
    fn spans_road(&self, crack: &Region, before: &Distances, after: &Distances, usual: f32) -> bool {
        let deepest = crack.deepest(after);
        let depth = after.at(deepest);
        let by_edge = crack.cells().filter(|&cell| after.at(cell) <= 2.0 * LEAST_GAP * depth);
        let ends = by_edge
            .map(|cell| self.centre(cell) - self.centre(deepest))
            .filter(|end| end.length() < 3.0 * depth);
        let Some(nearest) = ends.clone().min_by_key(|end| end.length().to_bits()) else { return false };
        // The way to the nearest end is square to the road.
        let is_opposite = |end: Vec2| end.dot(nearest.normalize_or_zero()) < -0.4 * depth;
        ends.clone().any(is_opposite)
            && (2.0 * depth <= WIDER * usual + 2.0 || self.is_as_wide_beside(deepest, before, after))
    }

    /// It reaches past the middle of the road, unlike the wedge inside a hairpin.
    fn lies_across(&self, crack: &Region, before: &Distances, after: &Distances) -> bool {
        let deepest = crack.deepest(after);
        let centre = crack.cells().map(|cell| self.centre(cell) - self.centre(deepest)).sum::<Vec2>()
            / crack.area as f32;
        centre.length() < 0.5 * after.at(deepest) && self.is_as_wide_beside(deepest, before, after)
    }

    /// Whether the road near a crack's deepest cell is about as wide as filling the crack makes it.
    fn is_as_wide_beside(&self, deepest: usize, before: &Distances, after: &Distances) -> bool {
        let (depth, reach) = (after.at(deepest), 2 * after.at(deepest) as usize + 2);
        let (x, y, rows) = (deepest % self.columns, deepest / self.columns, self.cells.len() / self.columns);
        let span = |middle: usize, end: usize| middle.saturating_sub(reach)..end.min(middle + reach);
        let mut nearby = span(y, rows).flat_map(|y| span(x, self.columns).map(move |x| y * self.columns + x));
        nearby.any(|cell| WIDER * before.at(cell) >= depth)
    }
}
