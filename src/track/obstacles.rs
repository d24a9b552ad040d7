//! Finding the obstacles near a point, without looking at them all.
//!
//! The obstacles, in their order along a Z curve, are the leaves `n..2n` of a binary tree in which node `i` has
//! the children `2i` and `2i + 1`. Each node above them keeps a box round all that is below it.

use super::Obstacle;
use crate::geometry::{Segment, Vec2, max, min};
use crate::table::{Table, record};

record! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Bounds {
        low: Vec2,
        high: Vec2,
    }
}

impl Bounds {
    const NOWHERE: Self = Self { low: Vec2::MAX, high: Vec2::MIN };

    fn of(obstacle: Obstacle) -> Self {
        let Segment { a, b } = obstacle.axis();
        let around = |end: Vec2| Self { low: end - obstacle.radius, high: end + obstacle.radius };
        around(a).joined(around(b))
    }

    fn joined(self, other: Self) -> Self {
        Self {
            low: Vec2::new(min(self.low.x, other.low.x), min(self.low.y, other.low.y)),
            high: Vec2::new(max(self.high.x, other.high.x), max(self.high.y, other.high.y)),
        }
    }

    fn comes_within(self, reach: f32, point: Vec2) -> bool {
        (self.low - reach).cmple(point).all() && point.cmple(self.high + reach).all()
    }

    /// The place on a Z curve through 256 by 256 cells.
    fn z_order(self, point: Vec2) -> u32 {
        let size = self.high - self.low;
        let cell = (point - self.low) * (256.0 / max(size.x, size.y));
        let (x, y) = (u32::from(cell.x as u8), u32::from(cell.y as u8));
        (0..8).map(|bit| ((x >> bit & 1) | (y >> bit & 1) << 1) << (2 * bit)).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ObstacleTree {
    /// A place on the Z curve in the high half of each, and an obstacle's index in the low half.
    leaves: Table<u32>,
    nodes: Table<Bounds>,
}

impl ObstacleTree {
    pub const EMPTY: Self = Self { leaves: Table::EMPTY, nodes: Table::EMPTY };

    pub fn reserve(used: &mut usize, obstacles: usize) -> Self {
        Self { leaves: Table::reserve(used, obstacles), nodes: Table::reserve(used, obstacles) }
    }

    pub fn grow(&mut self, words: &mut [u32], obstacles: &[Obstacle]) {
        let all = obstacles.iter().copied().map(Bounds::of).fold(Bounds::NOWHERE, Bounds::joined);
        for (index, obstacle) in (0..).zip(obstacles) {
            self.leaves.push(words, all.z_order(obstacle.axis().middle()) << 16 | index);
            self.nodes.push(words, Bounds::NOWHERE);
        }
        self.leaves.words_mut(words).sort_unstable();
        for node in (1..obstacles.len()).rev() {
            let bounds = |child| {
                let leaf = || obstacles.get(self.leaf(words, child)?).copied().map(Bounds::of);
                self.nodes.get(words, child).or_else(leaf).unwrap_or(Bounds::NOWHERE)
            };
            let both = bounds(2 * node).joined(bounds(2 * node + 1));
            self.nodes.update(words, node, |bounds| *bounds = both);
        }
    }

    pub fn near<'a>(
        &'a self,
        obstacles: Table<Obstacle>,
        words: &'a [u32],
        point: Vec2,
        reach: f32,
    ) -> NearObstacles<'a> {
        NearObstacles { tree: self, obstacles, words, point, reach, node: obstacles.len().min(1) }
    }

    /// The index of the obstacle at a node, if that is a leaf.
    fn leaf(&self, words: &[u32], node: usize) -> Option<usize> {
        Some(self.leaves.get(words, node.checked_sub(self.leaves.len())?)? as usize & 0xffff)
    }
}

impl Obstacle {
    pub(crate) fn axis(&self) -> Segment {
        Segment::new(self.at, self.to.unwrap_or(self.at))
    }
}

pub(crate) struct NearObstacles<'a> {
    tree: &'a ObstacleTree,
    obstacles: Table<Obstacle>,
    words: &'a [u32],
    point: Vec2,
    reach: f32,
    /// The next to visit; 0 at the end.
    node: usize,
}

impl Iterator for NearObstacles<'_> {
    type Item = Obstacle;

    fn next(&mut self) -> Option<Obstacle> {
        let Self { tree, obstacles, words, .. } = *self;
        while self.node != 0 {
            let node = self.node;
            if tree.nodes.get(words, node).is_some_and(|bounds| bounds.comes_within(self.reach, self.point)) {
                self.node *= 2;
                continue;
            }
            // Up for as long as this is a right child, then across to the right one.
            let left_child = node >> node.trailing_ones();
            self.node = if left_child == 0 { 0 } else { left_child + 1 };

            let obstacle = tree.leaf(words, node).and_then(|index| obstacles.get(words, index));
            if obstacle
                .is_some_and(|obstacle| obstacle.axis().distance(self.point) <= self.reach + obstacle.radius)
            {
                return obstacle;
            }
        }
        None
    }
}
