//! Finding the obstacles or patches near a point, without looking at them all.
//!
//! The capsules, in their order along a Z curve, are the leaves `n..2n` of a binary tree in which node `i` has
//! the children `2i` and `2i + 1`. Each node above them keeps a box round all that is below it.

use super::{Obstacle, Patch};
use crate::geometry::{Segment, Vec2, max, min};
use crate::table::{Record, Table, record};

/// All that lies within a radius of a segment.
pub(crate) trait Capsule: Record + Copy {
    fn shape(&self) -> (Segment, f32);
}

impl Capsule for Obstacle {
    fn shape(&self) -> (Segment, f32) {
        (self.axis(), self.radius)
    }
}

impl Capsule for Patch {
    fn shape(&self) -> (Segment, f32) {
        (self.axis(), self.radius)
    }
}

record! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Bounds {
        low: Vec2,
        high: Vec2,
    }
}

impl Bounds {
    const NOWHERE: Self = Self { low: Vec2::MAX, high: Vec2::MIN };

    fn of((Segment { a, b }, radius): (Segment, f32)) -> Self {
        let around = |end: Vec2| Self { low: end - radius, high: end + radius };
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
pub(super) struct Capsules<C> {
    /// In the layout's order.
    pub all: Table<C>,
    tree: Tree,
}

impl<C: Capsule> Capsules<C> {
    pub const EMPTY: Self =
        Self { all: Table::EMPTY, tree: Tree { leaves: Table::EMPTY, nodes: Table::EMPTY } };

    pub fn reserve(used: &mut usize, count: usize) -> Self {
        let all = Table::reserve(used, count);
        Self { all, tree: Tree { leaves: Table::reserve(used, count), nodes: Table::reserve(used, count) } }
    }

    pub fn fill(&mut self, words: &mut [u32], capsules: &[C]) {
        self.all.extend(words, capsules);
        self.index(words);
    }

    /// Builds the tree, once all have been added.
    pub fn index(&mut self, words: &mut [u32]) {
        let all = self.all;
        self.tree
            .grow(words, all.len(), &|words, index| all.get(words, index).map(|capsule| capsule.shape()));
    }

    /// Those that come within `reach` of a point.
    #[inline]
    pub fn near<'a>(
        &'a self,
        words: &'a [u32],
        point: Vec2,
        reach: f32,
    ) -> impl Iterator<Item = C> + use<'a, C> {
        self.numbered_near(words, point, reach).map(|(_, capsule)| capsule)
    }

    /// The same, each after its index.
    #[inline]
    pub fn numbered_near<'a>(
        &'a self,
        words: &'a [u32],
        point: Vec2,
        reach: f32,
    ) -> impl Iterator<Item = (usize, C)> + use<'a, C> {
        let leaves = Leaves { tree: &self.tree, words, point, reach, node: self.all.len().min(1) };
        leaves.filter_map(|index| Some((index, self.all.get(words, index)?))).filter(move |(_, capsule)| {
            let (axis, radius) = capsule.shape();
            axis.distance(point) <= reach + radius
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Tree {
    /// A place on the Z curve in the high half of each, and a capsule's index in the low half.
    leaves: Table<u32>,
    nodes: Table<Bounds>,
}

/// Reads the axis and the radius of a capsule from the words, by its index.
type ShapeAt<'a> = dyn Fn(&[u32], usize) -> Option<(Segment, f32)> + 'a;

impl Tree {
    fn grow(&mut self, words: &mut [u32], count: usize, shape: &ShapeAt<'_>) {
        let shapes = (0..count).filter_map(|index| shape(words, index));
        let all = shapes.map(Bounds::of).fold(Bounds::NOWHERE, Bounds::joined);
        for index in 0..count {
            let middle = shape(words, index).map_or(Vec2::ZERO, |(axis, _)| axis.middle());
            self.leaves.push(words, all.z_order(middle) << 16 | index as u32);
            self.nodes.push(words, Bounds::NOWHERE);
        }
        self.leaves.words_mut(words).sort_unstable();
        for node in (1..count).rev() {
            let bounds = |child| {
                let leaf = || shape(words, self.leaf(words, child)?).map(Bounds::of);
                self.nodes.get(words, child).or_else(leaf).unwrap_or(Bounds::NOWHERE)
            };
            let both = bounds(2 * node).joined(bounds(2 * node + 1));
            self.nodes.update(words, node, |bounds| *bounds = both);
        }
    }

    /// The index of the capsule at a node, if that is a leaf.
    fn leaf(&self, words: &[u32], node: usize) -> Option<usize> {
        Some(self.leaves.get(words, node.checked_sub(self.leaves.len())?)? as usize & 0xffff)
    }
}

/// The indices of the capsules below the boxes that come within `reach` of a point.
struct Leaves<'a> {
    tree: &'a Tree,
    words: &'a [u32],
    point: Vec2,
    reach: f32,
    /// The next to visit; 0 at the end.
    node: usize,
}

impl Iterator for Leaves<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let Self { tree, words, .. } = *self;
        while self.node != 0 {
            let node = self.node;
            if tree.nodes.get(words, node).is_some_and(|bounds| bounds.comes_within(self.reach, self.point)) {
                self.node *= 2;
                continue;
            }
            // Up for as long as this is a right child, then across to the right one.
            let left_child = node >> node.trailing_ones();
            self.node = if left_child == 0 { 0 } else { left_child + 1 };
            if let leaf @ Some(_) = tree.leaf(words, node) {
                return leaf;
            }
        }
        None
    }
}
