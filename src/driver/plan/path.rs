//! The path that a tactic leads to: its offset at each sample, between the road's edges and whatever is on it.

use super::encounter::{Claim, Encounter};
use super::scene::{Bounds, GOAL, Scene};
use super::spring;
use super::tactics::Tactic;
use crate::driver::perceive::{Blocker, Gaps, Room, SAMPLE_TIMES, SAMPLES};
use crate::driver::tuning::TUNING;
use crate::geometry::{clamp, max, squared};

pub(super) struct Path {
    pub offsets: [f32; SAMPLES],
    /// Of the span that ends at each sample, along the line at the path's offset.
    pub lengths: [f32; SAMPLES],
    /// The offset's change with distance.
    pub slopes: [f32; SAMPLES],
    /// Curvature on top of the line's.
    pub bends: [f32; SAMPLES],
    /// The offsets that the racers beside the driver leave it in the next second or so.
    pub unhindered: Room,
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
            slopes: [scene.start.slope; SAMPLES],
            bends: [0.0; SAMPLES],
            unhindered: Room::ANY,
            diverted: None,
            impact: None,
        };
        let mut rivals = [Bounds { liked: Room::ANY, needed: Room::ANY }; SAMPLES];
        let lane = path.take_sides(scene, tactic, &mut rivals);
        let gaps = scene.around.gaps.as_ref().map(|gaps| (gaps, path.pick_gaps(scene, tactic, gaps)));

        // Rather than meet a racer head on, it leaves the road.
        let is_dodged =
            |(index, it): (usize, &Encounter<'_>)| it.is_oncoming(scene) && tactic.side(index, it).is_some();
        let run_off =
            if scene.encounters.iter().enumerate().any(is_dodged) { scene.now.handling.width } else { 0.0 };
        let mut bounds = [Room::ANY; SAMPLES];
        for at in 1..SAMPLES {
            // The road outranks a rival, and something solid outranks the road.
            let (road, reach) = (scene.road(at), scene.reach[at]);
            let mut needed = rivals[at]
                .needed
                .or_middle()
                .reaching(scene.passable[at].grown(run_off))
                .inside(road.needed.grown(run_off));
            let mut liked = rivals[at]
                .liked
                .or_middle()
                .reaching(scene.passable[at])
                .inside(road.liked)
                .reaching(reach.liked);
            if let Some((_, picked)) = &gaps {
                let gap = picked[at].and(picked[(at + 1).min(SAMPLES - 1)]).or_middle();
                let margin = TUNING.solid_margin * scene.now.handling.width + scene.now.handling.leeway();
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
            let is_shut = path.impact.is_some_and(|impact| impact.depth.is_none());
            let first = path.first_impact(scene, gaps, picked);
            path.impact =
                first.map(|it| Impact { depth: it.depth.filter(|_| !is_shut), ..it }).or(path.impact);
        }
        path
    }

    /// Keeps beside each rival that the tactic goes by, and gives the lane that this leaves.
    fn take_sides(&mut self, scene: &Scene<'_>, tactic: &Tactic, bounds: &mut [Bounds; SAMPLES]) -> f32 {
        let (mut lanes, mut firm) = (Room::ANY, [Room::ANY; SAMPLES]);
        for claim in [Claim::Unavoidable, Claim::Alongside, Claim::Ahead] {
            for (index, encounter) in scene.encounters.iter().enumerate().filter(|(_, it)| it.claim == claim)
            {
                let Some(side) = tactic.side(index, encounter) else { continue };
                for (at, bounds) in bounds.iter_mut().enumerate().skip(1) {
                    let Some([needed, liked]) = encounter.beside(scene, side, at) else { continue };
                    bounds.liked = liked.and(bounds.liked);
                    if claim == Claim::Alongside {
                        bounds.needed = bounds.needed.and(needed.inside(firm[at]));
                        lanes = if at == 1 { lanes.and(liked) } else { lanes };
                        self.unhindered =
                            if at <= GOAL { self.unhindered.and(needed) } else { self.unhindered };
                    } else {
                        bounds.needed = needed.inside(bounds.needed.or_middle());
                        firm[at] = bounds.needed;
                    }
                }
            }
        }
        lanes.or_middle().nearest(tactic.lane)
    }

    /// The gap to take in each span: of those that join on to the last, the nearest to where the tactic leads.
    fn pick_gaps(&mut self, scene: &Scene<'_>, tactic: &Tactic, gaps: &[Gaps; SAMPLES]) -> [Room; SAMPLES] {
        let (mut picked, width) = ([Room::ANY; SAMPLES], scene.now.handling.width);
        for at in 1..SAMPLES {
            let (Some(cut), sample) = (gaps[at].cut, &scene.horizon.samples[at]) else { continue };
            let road = sample.room.or(scene.horizon.samples[at - 1].room).grown(2.0 * TUNING.verge * width);
            let wanted = match tactic.via.filter(|via| at <= via.last) {
                _ if at == 1 => scene.now.here.offset,
                Some(via) => via.room.nearest(tactic.lane),
                None => sample.room.nearest(tactic.lane),
            };
            let misfit = |gap: &&Room| {
                let unreachable = max(0.0, -gap.and(scene.reach[at].needed).width());
                let off_road = max(0.0, -gap.and(road).width());
                let narrow = max(0.0, width - gap.and(road).width());
                max(gap.excess(wanted), 0.0) + TUNING.crash * (unreachable + off_road) + narrow
            };
            let joined = gaps[at].open.iter().filter(|gap| gap.and(picked[at - 1]).width() >= 0.0);
            let Some(&gap) =
                joined.reduce(|best, other| if misfit(&other) < misfit(&best) { other } else { best })
            else {
                // A wall that lies aslant leaves a gap in each span, and yet no way from one to the next.
                let leads_on =
                    |before: &Room| gaps[at].open.iter().any(|gap| gap.and(*before).width() >= 0.0);
                let depth = gaps[at - 1].open.iter().any(leads_on).then_some(width);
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
        let (start, samples) = (scene.start, &scene.horizon.samples);
        let rate = start.slope * samples[0].stretch(start.offset) * samples[1].length / SAMPLE_TIMES[1];
        let swerve = scene.lane_change * squared(scene.horizon.time_scale);
        let [right, left] = [-swerve, swerve].map(|swerve| spring::lane_for(start.offset, rate, swerve));
        self.offsets = spring::settle(start.offset, rate, clamp(lane, right, left), bounds);

        let (mut slope, mut stretch) = (start.slope, samples[0].stretch(start.offset));
        for (at, sample) in samples.iter().enumerate().skip(1) {
            let before = core::mem::replace(&mut stretch, sample.stretch(self.offsets[at]));
            self.lengths[at] = 0.5 * (before + stretch) * sample.length;
            let onward = (self.offsets[at] - self.offsets[at - 1]) / self.lengths[at];
            self.bends[at - 1] = 2.0 * (onward - slope) / (self.lengths[at - 1] + self.lengths[at]);
            if at > 1 {
                self.slopes[at - 1] = 0.5 * (slope + onward);
            }
            (self.slopes[at], slope) = (onward, onward);
        }
    }

    fn first_impact(
        &self,
        scene: &Scene<'_>,
        gaps: &[Gaps; SAMPLES],
        picked: &[Room; SAMPLES],
    ) -> Option<Impact> {
        // A vehicle that is touching something may go on doing so.
        let scraping = clamp(picked[1].excess(self.offsets[0]), 0.0, 0.5 * scene.now.handling.width);
        (1..SAMPLES).find_map(|at| {
            let cut = gaps[at].cut?;
            let abreast = scene.horizon.blend(&self.offsets, cut.distance);
            let depth = max(picked[at].excess(abreast), picked[at].excess(self.offsets[at]));
            (depth > scraping + TUNING.tolerance * scene.now.handling.width).then_some(Impact {
                distance: cut.distance,
                with: cut.by,
                depth: Some(depth),
            })
        })
    }
}
