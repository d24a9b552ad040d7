//! The way along the middle of a mask's road, cell by cell, and whether it accounts for all of the road.

use glam::Vec2;

use super::flood::Flood;
use super::raster::Distances;
use super::regions::Region;
use super::{Flaw, Mask};
use crate::statistics::median;

/// Paint is road, and no scratch or edge line, where it is this share of the road's width.
const THICK: f32 = 0.3;
/// Road belongs to the ridge within so many of its half widths there, and so many usual ones besides.
const CORNER_REACH: f32 = 1.6;
const STUB_REACH: f32 = 2.0;
/// Other paint with this share of the road's area could be the road.
const RIVAL: f32 = 0.25;
/// A course whose ends are nearer than this share of its length is a broken loop.
const NEARLY_ROUND: f32 = 0.25;
/// In usual widths: the shortest road, and a place that is oddly narrow.
const SHORTEST: f32 = 3.0;
const PINCHED: f32 = 0.4;
/// The most cells of road that are searched.
const MAX_CELLS: usize = 1_500_000;

pub(super) struct Ridge {
    pub mask: Mask,
    /// Each cell's centre, and its distance to the ground.
    pub cells: Vec<(Vec2, f32)>,
    pub is_loop: bool,
    /// The median of those distances.
    pub half_width: f32,
    /// Some paint that is no part of the road.
    pub stray: Option<Vec2>,
}

impl Ridge {
    pub fn find(mask: &Mask, closed: Option<bool>) -> Result<Self, Flaw> {
        let pieces = mask.pieces();
        let (main, others) = pieces.split_first().ok_or(Flaw::Short)?;
        if main.area > MAX_CELLS {
            return Err(Flaw::Intricate);
        }
        let mut road = Mask { cells: vec![false; mask.cells.len()], ..*mask };
        main.paint(&mut road);
        let survey = Survey::new(&road, main, mask.distances(true));
        let infield = road.holes().first().map(Region::first);
        let way = infield.map_or_else(|| survey.end_to_end(), |infield| survey.round(infield));

        let cells: Vec<_> = way.iter().map(|&cell| (road.centre(cell), survey.distances.at(cell))).collect();
        let half_width = median(cells.iter().map(|cell| cell.1)).ok_or(Flaw::Short)?;
        if (way.len() as f32) < SHORTEST * 2.0 * half_width.max(2.0) {
            return Err(Flaw::Short);
        }
        if let Some(cell) = survey.fork(&way) {
            return Err(Flaw::Fork(road.centre(cell)));
        }
        let stray = survey.largest_other(others).map(|(area, cell)| (area, road.centre(cell)));
        let ends = [cells[0].0, cells[cells.len() - 1].0];
        let is_nearly_round = ends[0].distance(ends[1]) < NEARLY_ROUND * way.len() as f32;
        let nearer_end = |at: Vec2| ends[usize::from(ends[1].distance(at) < ends[0].distance(at))];
        match (infield, stray) {
            (None, _) if closed.unwrap_or(is_nearly_round) => Err(Flaw::Broken(ends[0])),
            (None, Some((_, at))) if closed.is_none() => Err(Flaw::Broken(nearer_end(at))),
            (_, Some((area, at))) if area as f32 > RIVAL * main.area as f32 => Err(Flaw::Rival(at)),
            _ => Ok(Self {
                cells,
                is_loop: infield.is_some(),
                half_width,
                stray: stray.map(|it| it.1),
                mask: road,
            }),
        }
    }

    /// Where a marking may reach nearly across the road.
    pub fn pinch(&self) -> Option<Vec2> {
        let margin = if self.is_loop { 0 } else { (2.0 * self.half_width) as usize };
        let mut inner = self.cells.iter().skip(margin).rev().skip(margin);
        inner.find(|cell| cell.1 < PINCHED * self.half_width).map(|cell| cell.0)
    }
}

/// One connected road.
struct Survey<'a> {
    road: &'a Mask,
    distances: Distances,
    /// The cell that is furthest from the ground.
    deepest: usize,
    half_width: f32,
}

impl<'a> Survey<'a> {
    fn new(road: &'a Mask, region: &Region, distances: Distances) -> Self {
        let half_width = 0.5 * distances.usual_width(region.cells()) + 1.0;
        Self { road, deepest: region.deepest(&distances), half_width, distances }
    }

    fn is_thick(&self, cell: usize) -> bool {
        self.distances.at(cell) >= THICK * self.half_width
    }

    /// The way between two nodes that keeps furthest from the ground.
    fn way(&self, from: usize, to: usize, infield: Option<usize>) -> Vec<usize> {
        let toll = |cell| (self.half_width / self.distances.at(cell)).powi(3);
        let (mut flood, goal) =
            (Flood::new(self.road, [(from, 1.0)], infield, toll), (to, infield.is_some()));
        flood.find(|&(node, _)| node == goal).map(|_| flood.way_back(goal)).unwrap_or_default()
    }

    fn round(&self, infield: usize) -> Vec<usize> {
        // The first way may begin on a side road, but its middle is on the loop.
        let first = self.way(self.deepest, self.deepest, Some(infield));
        let Some(&start) = first.get(first.len() / 2) else { return first };
        let mut way = self.way(start, start, Some(infield));
        way.pop();
        way
    }

    fn end_to_end(&self) -> Vec<usize> {
        let furthest = |from: usize| {
            let cells = Flood::new(self.road, [(from, 1.0)], None, |_| 1.0).map(|((cell, _), _)| cell);
            cells.filter(|&cell| self.is_thick(cell)).last().unwrap_or(from)
        };
        let one = furthest(self.deepest);
        let other = furthest(one);
        let mut way = self.way(one.max(other), one.min(other), None);
        // The furthest cells are in corners. The road's ends are where the way has climbed to the middle.
        for _ in 0..2 {
            let rises = |at: usize| {
                let ahead = way.get(at + self.half_width as usize + 1);
                ahead.is_some_and(|&ahead| self.distances.at(ahead) > self.distances.at(way[at]) + 1.0)
            };
            way.drain(..(0..way.len()).take_while(|&at| rises(at)).count());
            way.reverse();
        }
        way
    }

    /// Where road leaves the way that is too far from it to be part of it.
    fn fork(&self, way: &[usize]) -> Option<usize> {
        let base = 1.0 + CORNER_REACH * self.distances.at(self.deepest);
        let sources = way.iter().map(|&cell| (cell, base - CORNER_REACH * self.distances.at(cell)));
        let mut flood = Flood::new(self.road, sources, None, |_| 1.0);
        let is_beyond = |cell, cost| cost > base + STUB_REACH * self.half_width && self.is_thick(cell);
        let (node, _) = flood.find(|&((cell, _), cost)| is_beyond(cell, cost))?;
        flood.way_back(node).pop()
    }

    /// The area and a cell of the largest other paint that is as thick as road, and no mere speck.
    fn largest_other(&self, others: &[Region]) -> Option<(usize, usize)> {
        let mut large =
            others.iter().take_while(|other| other.area as f32 > 2.0 * (2.0 * self.half_width).powi(2));
        large.find_map(|other| Some((other.area, other.cells().find(|&cell| self.is_thick(cell))?)))
    }
}
