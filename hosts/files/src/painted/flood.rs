//! Dijkstra's search over the cells of a road.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::SQRT_2;

use super::Mask;

/// A cell, and whether the way to it has gone round the infield.
pub(super) type Node = (usize, bool);

/// Gives each node with the cost of reaching it, the cheapest first.
pub(super) struct Flood<'a, F> {
    mask: &'a Mask,
    /// The cost of a unit of length in a cell.
    toll: F,
    /// A cell of the infield. A way goes round by crossing the line from just below it to the right.
    infield: Option<usize>,
    /// The bits of a positive number are in its order.
    frontier: BinaryHeap<Reverse<(u32, u32)>>,
    /// By node; 0 until it is reached.
    costs: Vec<f32>,
    /// By node: one more than the index of the step that led to it; 0 for a source.
    arrivals: Vec<u8>,
}

impl<'a, F: Fn(usize) -> f32> Flood<'a, F> {
    /// Each source has a cost above 0.
    pub fn new(
        mask: &'a Mask,
        sources: impl IntoIterator<Item = (usize, f32)>,
        infield: Option<usize>,
        toll: F,
    ) -> Self {
        let nodes = 2 * mask.cells.len();
        let mut flood = Self {
            mask,
            toll,
            infield,
            frontier: BinaryHeap::new(),
            costs: vec![0.0; nodes],
            arrivals: vec![0; nodes],
        };
        sources.into_iter().for_each(|(cell, cost)| flood.offer((cell, false), cost, 0));
        flood
    }

    /// The cells from a node back to its source.
    pub fn way_back(&self, end: Node) -> Vec<usize> {
        let back = |&node: &Node| {
            let step = self.arrivals[index(node)].checked_sub(1)?;
            Some(self.stepped(node, -self.mask.steps()[usize::from(step)]))
        };
        std::iter::successors(Some(end), back).map(|(cell, _)| cell).collect()
    }

    fn offer(&mut self, node: Node, cost: f32, arrival: u8) {
        let index = index(node);
        if self.costs[index] == 0.0 || cost < self.costs[index] {
            (self.costs[index], self.arrivals[index]) = (cost, arrival);
            self.frontier.push(Reverse((cost.to_bits(), index as u32)));
        }
    }

    fn stepped(&self, (from, has_gone_round): Node, step: isize) -> Node {
        let (to, row) = (from.wrapping_add_signed(step), self.mask.columns);
        let crosses = |infield: usize| {
            let (upper, lower) = (from.min(to), from.max(to));
            let below = (infield / row + 1) * row;
            upper < below && below <= lower && upper % row + lower % row > 2 * (infield % row)
        };
        (to, has_gone_round != self.infield.is_some_and(crosses))
    }
}

fn index((cell, has_gone_round): Node) -> usize {
    2 * cell + usize::from(has_gone_round)
}

impl<F: Fn(usize) -> f32> Iterator for Flood<'_, F> {
    type Item = (Node, f32);

    fn next(&mut self) -> Option<(Node, f32)> {
        let mut popped = std::iter::from_fn(|| self.frontier.pop());
        let Reverse((bits, index)) = popped.find(|it| it.0.0 == self.costs[it.0.1 as usize].to_bits())?;
        let (node, cost) = ((index as usize / 2, index % 2 == 1), f32::from_bits(bits));
        for (number, step) in (1..).zip(self.mask.steps()) {
            let next = self.stepped(node, step);
            if self.mask.cells[next.0] {
                self.offer(next, cost + (self.toll)(next.0) * if number > 4 { SQRT_2 } else { 1.0 }, number);
            }
        }
        Some((node, cost))
    }
}
