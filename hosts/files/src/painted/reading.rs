//! From a mask to its floor, its road and its blocks.

use chicane::{Obstacle, RoadPoint};
use glam::Vec2;

use super::blocks::Island;
use super::fitting::{covers_tip, fitted, legs, overreach};
use super::mending::Mending;
use super::regions::Region;
use super::ridge::Ridge;
use super::{Flaw, Mask, smooth};

/// A mask is shrunk until its road is under twice this many cells wide, which is as exact and far quicker.
const AMPLE_WIDTH: f32 = 16.0;
/// Pixels.
const LEAST_WIDTH: f32 = 2.5;
/// A road keeps to the floor if it reaches no further beyond it than so many pixels, and this share of its width.
const SLACK: f32 = 1.0;
const SLACK_SHARE: f32 = 0.025;
/// A smooth road has to cover this share of what the fitted one does.
const COVERED: f32 = 0.85;
/// A painted line is thinner than this share of the road's width.
const LINE: f32 = 0.12;
/// The most islands that are told from markings.
const MAX_ISLANDS: usize = 4096;

/// What its colour says of something on the road.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stuff {
    /// Like the ground or a wall, so its shape decides whether it is in the way.
    Solid,
    /// Lighter than the road: a marking, whatever its shape.
    Paint,
    /// In the way only if it is a lump.
    Unknown,
}

/// What is known of a mask besides its cells.
pub(crate) struct Style<'a> {
    pub stuff: &'a dyn Fn(Vec2) -> Stuff,
    /// If not, all that is not road is in the way.
    pub has_markings: bool,
    pub closed: Option<bool>,
}

impl Style<'_> {
    /// For a mask of two colours.
    pub fn plain(closed: Option<bool>) -> Self {
        Self { stuff: &|_| Stuff::Solid, has_markings: true, closed }
    }

    fn is_mostly(&self, stuff: Stuff, points: impl Iterator<Item = Vec2>) -> bool {
        points.map(|at| if (self.stuff)(at) == stuff { 1 } else { -1 }).sum::<i64>() > 0
    }
}

/// In the mask's pixels, except for the road.
pub(crate) struct Reading {
    floor: Mask,
    pub width: f32,
    pub(super) road: Vec<RoadPoint>,
    /// Pixels for each unit of the road.
    pub(super) unit: f32,
    pub(super) obstacles: Vec<Obstacle>,
    pub is_loop: bool,
    /// Where a wide crack was taken for a marking, and where paint was left out.
    pub(super) bridged: Option<Vec2>,
    pub(super) stray: Option<Vec2>,
}

impl Reading {
    /// Of a mask that is [`sealed`](Mask::sealed).
    pub fn of(mut floor: Mask, style: &Style) -> Result<Self, Flaw> {
        let mending = Mending::keeping_walls(style.closed);
        let (width, spots) = floor.fill_spots(mending)?;
        let factor = shrinking(width)?;
        let coarse = floor.shrunk(factor as usize, (factor * factor) as usize);
        let mut mended = coarse.clone();
        let settled = if style.has_markings {
            let is_paint = |points: &mut dyn Iterator<Item = Vec2>| {
                style
                    .is_mostly(Stuff::Paint, points.map(|at| at * factor).filter(|&at| !floor.is_road_at(at)))
            };
            // Until its lines are painted over, a road seems as wide as one lane.
            let width = mended.fill_paint(width / factor, is_paint);
            mended.settle(width, mending)
        } else {
            Ridge::find(&mended, style.closed).map(|ridge| (ridge, None))
        };
        let (ridge, bridged) = settled.map_err(|flaw| flaw.scaled(factor))?;
        floor.add_mended(&coarse, &ridge.mask, factor as usize);

        let mut reading = Self {
            road: fitted(&ridge, factor, &floor),
            unit: 1.0,
            width: 0.0,
            obstacles: Vec::new(),
            is_loop: ridge.is_loop,
            bridged: bridged.map(|at| at * factor),
            stray: ridge.stray.map(|at| at * factor),
            floor,
        };
        reading.width = area(&reading.road, reading.is_loop) / reading.length();
        if let Some(at) = overreach(&reading.road, reading.is_loop, 1.0, &reading.floor, reading.slack()) {
            return Err(Flaw::Misfit(at));
        }
        let is_on_road = |spot: &&Region| {
            spot.area > 1 && ridge.mask.is_road_at(reading.floor.centre(spot.first()) / factor)
        };
        let blocks =
            spots.iter().take(MAX_ISLANDS).filter(is_on_road).filter_map(|spot| reading.block(spot, style));
        reading.obstacles = blocks.flat_map(|block| block.obstacles(reading.width)).collect();
        Ok(reading)
    }

    /// What is in the way of a spot on the road: all of it, or a lump that a painted line touches.
    fn block(&self, spot: &Region, style: &Style) -> Option<Island> {
        let judged = |cells: Vec<usize>| {
            let points = || cells.iter().map(|&cell| self.floor.centre(cell));
            if cells.is_empty() || style.is_mostly(Stuff::Paint, points()) {
                return None;
            }
            let island = Island::new(points().collect());
            let is_wall =
                || style.is_mostly(Stuff::Solid, points()) && island.is_block(&self.road, self.width);
            (!style.has_markings || island.is_lump(self.width) || is_wall()).then_some(island)
        };
        let reach = (LINE * self.width / 2.0).ceil() as usize;
        judged(spot.cells().collect()).or_else(|| judged(self.floor.without_lines(spot, reach)))
    }

    /// Takes the smooth road through `mask` instead, if that keeps to the floor and leaves little of it out.
    /// Beside a block, every pixel of room counts.
    pub fn prefer_smooth(&mut self, mask: &Mask, closed: Option<bool>) {
        let keeps_to = |road: &[RoadPoint], unit, floor: &Mask| {
            overreach(road, self.is_loop, unit, floor, self.slack()).is_none()
        };
        if self.obstacles.is_empty()
            && let Ok((road, unit, is_loop)) = smooth_road(mask, closed)
            && is_loop == self.is_loop
            && area(&road, is_loop) * unit * unit >= COVERED * area(&self.road, is_loop)
            && !covers_tip(&road, is_loop, unit, &self.floor)
            && (keeps_to(&road, unit, &self.floor) || keeps_to(&road, unit, &self.floor.without_grain()))
        {
            (self.road, self.unit) = (road, unit);
        }
    }

    pub fn length(&self) -> f32 {
        legs(self.road.len(), self.is_loop).map(|leg| leg_length(&self.road, leg)).sum::<f32>() * self.unit
    }

    /// A point on the road.
    pub fn somewhere(&self) -> Vec2 {
        Vec2::from(self.road[0].at) * self.unit
    }

    fn slack(&self) -> f32 {
        SLACK + SLACK_SHARE * self.width
    }
}

/// The road without grain or detail, the pixels for each of its units, and whether it is a loop. The ids of tracks
/// that users have stored depend on every step of this.
fn smooth_road(mask: &Mask, closed: Option<bool>) -> Result<(Vec<RoadPoint>, f32, bool), Flaw> {
    let (mut mask, mending) = (mask.despeckled(), Mending::smoothing(closed));
    let (width, _) = mask.fill_spots(mending)?;
    let factor = shrinking(width)?;
    let (ridge, _) =
        mask.shrunk(factor as usize, (factor * factor) as usize / 2 + 1).settle(width / factor, mending)?;
    let road = smooth::centred(&ridge).into_iter().map(|(at, half)| RoadPoint::new(at, half, half));
    Ok((road.collect(), factor, ridge.is_loop))
}

/// How many pixels each way make a cell, for a road so wide.
fn shrinking(width: f32) -> Result<f32, Flaw> {
    if width < LEAST_WIDTH { Err(Flaw::Unpainted) } else { Ok((width / AMPLE_WIDTH).max(1.0).floor()) }
}

fn leg_length(road: &[RoadPoint], (from, to): (usize, usize)) -> f32 {
    Vec2::from(road[from].at).distance(road[to].at.into())
}

fn area(road: &[RoadPoint], is_loop: bool) -> f32 {
    legs(road.len(), is_loop).map(|leg| leg_length(road, leg) * (road[leg.0].left + road[leg.0].right)).sum()
}
