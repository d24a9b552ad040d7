//! The path that a tactic leads to: its offset at each sample, between the road's edges and whatever is on it.

use super::scene::{Bounds, Scene};
use super::spring;
use super::tactics::Tactic;
use crate::driver::MAX_NEIGHBOURS;
use crate::driver::perceive::{BEATS, Blocker, Gaps, Room, SAMPLES, SQUEEZE};
use crate::geometry::{clamp, max, squared};

/// The space left beside something solid, in vehicle widths, on top of what the vehicle strays by.
const SOLID_MARGIN: f32 = 0.35;
/// The share of the grip that goes to a change of lane by choice: at most, and even at the limit in a corner.
const SWERVE: f32 = 0.3;
const LEAST_SWERVE: f32 = 0.03;
/// The share of the grip that a corner and such a change may take together.
const MOST_LOAD: f32 = 0.95;
/// A vehicle that is touching something may go on doing so by up to this many widths.
const SCRAPE: f32 = 0.5;
/// So many widths inside something solid is within the error of the gaps, which are on the safe side.
const TOLERANCE: f32 = 0.02;
/// A gap that is out of reach or off the road counts as so many times as far away.
const UNFIT: f32 = 10.0;

pub(super) struct Path {
    pub offsets: [f32; SAMPLES],
    /// Of the span that ends at each sample, along the line at the path's offset.
    pub lengths: [f32; SAMPLES],
    /// Curvature on top of the line's.
    pub bends: [f32; SAMPLES],
    /// For each encounter, the side of the rival that it keeps to. With none, it stays behind.
    pub sides: [Option<f32>; MAX_NEIGHBOURS],
    /// The first span in which something solid stands in the tactic's lane.
    pub diverted: Option<usize>,
    pub impact: Option<Impact>,
}

/// Where a path runs into something solid.
#[derive(Clone, Copy)]
pub(super) struct Impact {
    pub distance: f32,
    pub with: Blocker,
    /// By how much it fails to clear it; none if no gap leads past.
    pub depth: Option<f32>,
}

impl Path {
    pub fn new(scene: &Scene<'_>, tactic: &Tactic) -> Self {
        let mut path = Self {
            offsets: [0.0; SAMPLES],
            lengths: [0.0; SAMPLES],
            bends: [0.0; SAMPLES],
            sides: Default::default(),
            diverted: None,
            impact: None,
        };
        let mut rivals = [Bounds { liked: Room::ANY, needed: Room::ANY }; SAMPLES];
        let lane = path.take_sides(scene, tactic, &mut rivals);
        let gaps = scene.around.gaps.as_ref().map(|gaps| (gaps, path.pick_gaps(scene, tactic, gaps)));

        let mut bounds = [Room::ANY; SAMPLES];
        for at in 1..SAMPLES {
            // The road outranks a rival, and something solid outranks the road.
            let (road, reach) = (scene.road(at), scene.reach[at]);
            let mut needed = rivals[at].needed.or_middle().reaching(scene.lasting[at]).inside(road.needed);
            let mut liked = rivals[at]
                .liked
                .or_middle()
                .reaching(scene.lasting[at])
                .inside(road.liked)
                .reaching(reach.liked);
            if let Some((_, picked)) = &gaps {
                let gap = picked[at].and(picked[(at + 1).min(SAMPLES - 1)]).or_middle();
                let margin = SOLID_MARGIN * scene.now.handling.width + scene.now.handling.leeway();
                needed = needed.inside(gap.grown(-0.5 * margin).or_middle());
                liked = liked.inside(gap.grown(-margin).or_middle().reaching(reach.liked));
            }
            if let Some(via) = tactic.via.filter(|via| via.holds_at(at)) {
                liked = via.room.inside(needed);
            }
            bounds[at] = liked.inside(needed).reaching(reach.needed);
        }

        path.settle(scene, lane, &bounds);
        if let Some((gaps, picked)) = &gaps {
            path.impact = path.first_impact(scene, gaps, picked).or(path.impact);
        }
        path
    }

    /// Keeps beside each rival that the tactic goes by, and gives the lane that this leaves.
    fn take_sides(&mut self, scene: &Scene<'_>, tactic: &Tactic, bounds: &mut [Bounds; SAMPLES]) -> f32 {
        let mut lanes = Room::ANY;
        for (encounter, side) in scene.encounters.iter().zip(&mut self.sides) {
            let (rival, apart) = (encounter.rival, tactic.lane - encounter.rival.settled);
            let chosen = (tactic.goes_by && apart.abs() >= rival.spread).then(|| 1.0f32.copysign(apart));
            *side = encounter.side.or(chosen);
            if let Some(side) = *side {
                scene.keep_beside(encounter, side, bounds);
            }
            if let Some(side) =
                encounter.side.filter(|_| rival.is_alongside() && encounter.close_samples().next().is_some())
            {
                lanes =
                    lanes.and(Room::beyond(side, side * rival.offset + rival.spread + scene.manners.margin));
            }
        }
        lanes.or_middle().nearest(tactic.lane)
    }

    /// The gap to take in each span: of those that join on to the last, the nearest to where the tactic leads.
    fn pick_gaps(&mut self, scene: &Scene<'_>, tactic: &Tactic, gaps: &[Gaps; SAMPLES]) -> [Room; SAMPLES] {
        let (mut picked, width) = ([Room::ANY; SAMPLES], scene.now.handling.width);
        for at in 1..SAMPLES {
            let (Some(cut), sample) = (gaps[at].cut, &scene.horizon.samples[at]) else { continue };
            let road = sample.room.or(scene.horizon.samples[at - 1].room).grown(SQUEEZE * width);
            let wanted = match tactic.via.filter(|via| at <= via.last) {
                _ if at == 1 => scene.now.here.offset,
                Some(via) => via.room.nearest(tactic.lane),
                None => sample.room.nearest(tactic.lane),
            };
            let misfit = |gap: &&Room| {
                let unreachable = max(0.0, -gap.and(scene.reach[at].needed).width());
                let off_road = max(0.0, -gap.and(road).width());
                let narrow = max(0.0, width - gap.and(road).width());
                max(gap.excess(wanted), 0.0) + UNFIT * (unreachable + off_road) + narrow
            };
            let joined = gaps[at].open.iter().filter(|gap| gap.and(picked[at - 1]).width() >= 0.0);
            let Some(&gap) =
                joined.reduce(|best, other| if misfit(&other) < misfit(&best) { other } else { best })
            else {
                let depth = (!gaps[at].open.is_empty()).then_some(width);
                self.impact = Some(Impact { distance: cut.distance, with: cut.by, depth });
                self.diverted = self.diverted.or(depth.map(|_| at - 1).filter(|&before| before > 1));
                break;
            };
            picked[at] = gap;
            if gap.excess(sample.room.nearest(tactic.lane)) > 0.0 {
                self.diverted.get_or_insert(at);
            }
        }
        picked
    }

    fn settle(&mut self, scene: &Scene<'_>, lane: f32, bounds: &[Room; SAMPLES]) {
        let (now, start, samples) = (scene.now, scene.start, &scene.horizon.samples);
        let rate = start.slope * samples[0].stretch(start.offset) * samples[1].length / BEATS[1];
        // By choice, it steers only with the grip that the corner leaves.
        let load = samples[2].mark.curvature.abs() * squared(samples[2].speed) / now.grip;
        let swerve = clamp(MOST_LOAD - load, LEAST_SWERVE, SWERVE) * now.grip * squared(scene.horizon.beat);
        let [right, left] = [-swerve, swerve].map(|swerve| spring::lane_for(start.offset, rate, swerve));
        self.offsets = spring::settle(start.offset, rate, clamp(lane, right, left), bounds);

        let (mut slope, mut stretch) = (start.slope, samples[0].stretch(start.offset));
        for (at, sample) in samples.iter().enumerate().skip(1) {
            let before = core::mem::replace(&mut stretch, sample.stretch(self.offsets[at]));
            self.lengths[at] = 0.5 * (before + stretch) * sample.length;
            let onward = (self.offsets[at] - self.offsets[at - 1]) / self.lengths[at];
            self.bends[at - 1] = 2.0 * (onward - slope) / (self.lengths[at - 1] + self.lengths[at]);
            slope = onward;
        }
    }

    fn first_impact(
        &self,
        scene: &Scene<'_>,
        gaps: &[Gaps; SAMPLES],
        picked: &[Room; SAMPLES],
    ) -> Option<Impact> {
        let scraping = clamp(picked[1].excess(self.offsets[0]), 0.0, SCRAPE * scene.now.handling.width);
        (1..SAMPLES).find_map(|at| {
            let cut = gaps[at].cut?;
            let abreast = scene.horizon.blend(&self.offsets, cut.distance);
            let depth = max(picked[at].excess(abreast), picked[at].excess(self.offsets[at]));
            (depth > scraping + TOLERANCE * scene.now.handling.width).then_some(Impact {
                distance: cut.distance,
                with: cut.by,
                depth: Some(depth),
            })
        })
    }
}
