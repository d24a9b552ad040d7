//! The connected parts of a mask's road, or of its ground.

use std::cmp::Reverse;
use std::ops::Range;

use super::Mask;
use super::raster::Distances;

/// As runs of cells, in their order.
#[derive(Default)]
pub(super) struct Region {
    runs: Vec<Range<usize>>,
    pub area: usize,
}

impl Region {
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.runs.iter().cloned().flatten()
    }

    pub fn first(&self) -> usize {
        self.runs[0].start
    }

    /// The cell that is furthest from the ground.
    pub fn deepest(&self, distances: &Distances) -> usize {
        let deepest = self.cells().max_by(|&one, &other| distances.at(one).total_cmp(&distances.at(other)));
        deepest.unwrap_or(self.first())
    }

    pub fn paint(&self, mask: &mut Mask) {
        self.runs.iter().for_each(|run| mask.cells[run.clone()].fill(true));
    }
}

impl Mask {
    /// The largest first. Cells that touch at a corner are joined.
    pub(super) fn pieces(&self) -> Vec<Region> {
        self.regions(true)
    }

    /// The ground that road goes all round, the largest first.
    pub(super) fn holes(&self) -> Vec<Region> {
        self.regions(false).into_iter().filter(|region| region.first() > 0).collect()
    }

    fn regions(&self, kind: bool) -> Vec<Region> {
        let runs = self.cells.chunk_by(bool::eq).scan(0, |end, run| {
            *end += run.len();
            Some((run[0], *end - run.len()..*end))
        });
        let runs: Vec<_> = runs.filter(|run| run.0 == kind).map(|run| run.1).collect();
        // Each run leads to an earlier one of its region, and the first to itself.
        let mut leaders: Vec<usize> = (0..runs.len()).collect();
        let (slack, mut above) = (usize::from(kind), 0);
        for (index, run) in runs.iter().enumerate() {
            while runs[above].end + self.columns + slack <= run.start {
                above += 1;
            }
            for other in
                (above..index).take_while(|&other| runs[other].start + self.columns < run.end + slack)
            {
                let (one, two) = (leader(&mut leaders, index), leader(&mut leaders, other));
                leaders[one.max(two)] = one.min(two);
            }
        }
        let mut regions: Vec<Region> = runs.iter().map(|_| Region::default()).collect();
        for (index, run) in runs.into_iter().enumerate() {
            let region = &mut regions[leader(&mut leaders, index)];
            region.area += run.len();
            region.runs.push(run);
        }
        regions.retain(|region| region.area > 0);
        regions.sort_by_key(|region| Reverse(region.area));
        regions
    }
}

fn leader(leaders: &mut [usize], mut run: usize) -> usize {
    while leaders[run] != run {
        leaders[run] = leaders[leaders[run]];
        run = leaders[run];
    }
    run
}
