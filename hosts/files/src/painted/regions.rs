//! The connected parts of a mask's road, or of its ground.

use std::cmp::Reverse;
use std::ops::Range;

use glam::Vec2;

use super::Mask;
use super::raster::Distances;

const MAX_RUNS: usize = 1_000_000;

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

    pub fn contains(&self, cell: usize) -> bool {
        self.runs.get(self.runs.partition_point(|run| run.end <= cell)).is_some_and(|run| run.contains(&cell))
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
    /// Whether it has too many runs to be parted into regions.
    pub(super) fn is_intricate(&self) -> bool {
        self.cells.windows(2).filter(|pair| pair[1] && !pair[0]).count() > MAX_RUNS
    }

    /// The diagonal of the box round a region.
    pub(super) fn span(&self, region: &Region) -> f32 {
        let ends = region.runs.iter().flat_map(|run| [run.start, run.end - 1]).map(|cell| self.centre(cell));
        let (low, high) = ends.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| (low.min(at), high.max(at)));
        (high - low + 1.0).length()
    }

    /// The cells of a region that are in a part of it which reaches so far each way from its middle.
    pub(super) fn without_lines(&self, region: &Region, reach: usize) -> Vec<usize> {
        let [across, down] = [reach, reach * self.columns].map(usize::cast_signed);
        let corners = |cell: usize| {
            [-down - across, -down + across, down - across, down + across]
                .map(|step| cell.wrapping_add_signed(step))
        };
        let is_deep =
            |cell: usize| region.contains(cell) && corners(cell).iter().all(|&it| region.contains(it));
        region.cells().filter(|&cell| is_deep(cell) || corners(cell).into_iter().any(is_deep)).collect()
    }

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
