//! Which part of which surface is the road. Each is ranked by its area, times a weight for each sign against it.

use glam::Vec2;

use super::pixels::Colour;
use crate::painted::{Flaw, Mask, Part, Reading, Stuff, Style};

/// The most parts of one surface that are ranked, and the most of all that are traced.
const MAX_PARTS: usize = 3;
const MAX_TRACED: usize = 3;
/// A part is too short for a road unless it is a ring, or this many times as long as it is wide.
const LEAST_LENGTH: f32 = 5.0;
/// Parts go on from one another if neither is more than this many times as wide.
const ALIKE: f32 = 1.6;
/// Out of 255: the channels of a colour with a hue differ by more than this.
const HUE: u8 = 32;
/// All that is painted is the road, rather than one surface of it, if it is this many times as long.
const LONGER: f32 = 1.3;
/// It is not if it is this many times as wide as a surface that runs for this share of its length.
const WIDER: f32 = 1.25;
const MOST: f32 = 0.6;

/// Tarmac and masks are grey, and grass and sand are not.
const COLOURED: f32 = 0.2;
/// The ground's own colour is road only between two walls.
const GROUND_COLOURED: f32 = 0.25;
/// What lies round the whole picture is road only if the user names its colour, and has nothing else of it.
const SURROUNDING: f32 = 0.001;
/// Most scenery has ends, and most roads have none.
const OPEN: f32 = 0.15;
/// Walls, kerbs and verges come in pairs, one to each side.
const PAIRED: f32 = 0.1;

struct Candidate {
    surface: usize,
    /// The part, and the others of its surface that may go on from it past a marking.
    parts: Vec<Part>,
    blank: (usize, usize),
    rank: f32,
    is_ground: bool,
}

pub(super) struct Choice {
    pub surface: usize,
    pub reading: Result<Reading, Flaw>,
    /// Whether its colour also lies round the picture.
    pub is_ground: bool,
    is_ring: bool,
    /// Of its widest part, and of all its parts together.
    width: f32,
    area: f32,
}

impl Choice {
    /// Whether it goes all the way round, be that as one road or with a fork.
    pub fn is_round(&self) -> bool {
        match &self.reading {
            Ok(reading) => reading.is_loop,
            Err(flaw) => self.is_ring && matches!(flaw, Flaw::Fork(_) | Flaw::Intricate),
        }
    }

    /// Whether it is only one stretch of a road that has several colours.
    pub fn is_part_of(&self, whole: &Reading) -> bool {
        let has_verges = whole.width > WIDER * self.width && self.area > MOST * self.width * whole.length();
        !has_verges
            && self
                .reading
                .as_ref()
                .map_or(true, |own| whole.is_loop || whole.length() > LONGER * own.length())
    }
}

pub(super) struct Chooser {
    /// A point that the user says is on the road.
    seed: Option<Vec2>,
    is_named: bool,
    closed: Option<bool>,
    candidates: Vec<Candidate>,
}

impl Chooser {
    pub fn new(seed: Option<Vec2>, is_named: bool, closed: Option<bool>) -> Self {
        Self { seed, is_named, closed, candidates: Vec::new() }
    }

    pub fn offer(&mut self, surface: usize, [red, green, blue, _]: Colour, mask: Mask) {
        let parts = mask.sealed().parts(self.seed);
        let is_ground = parts.iter().any(|part| part.is_surrounding);
        let has_hue = red.max(green).max(blue) - red.min(green).min(blue) > HUE;
        let could_be = |part: &&Part| match self.seed {
            Some(_) => part.has_seed,
            None => {
                (self.is_named || !part.is_surrounding)
                    && (part.is_ring || part.length > LEAST_LENGTH * part.width)
            }
        };
        for part in parts.iter().filter(could_be).take(MAX_PARTS) {
            // A ring's kin are its other lanes. Other parts may be cut from their own by a line across the road.
            let is_kin = |other: &&Part| {
                let is_lane = other.is_ring && ALIKE * other.depth >= part.depth;
                !std::ptr::eq(part, *other)
                    && !other.is_surrounding
                    && other.depth <= ALIKE * part.depth
                    && (is_lane || !part.is_ring)
            };
            let signs =
                [(has_hue, COLOURED), (is_ground, GROUND_COLOURED), (part.is_surrounding, SURROUNDING)];
            let weight: f32 = signs.iter().filter(|sign| sign.0).map(|sign| sign.1).product();
            let evenness = (0.5 * part.width / part.depth).min(1.0);
            let parts: Vec<Part> = [part].into_iter().chain(parts.iter().filter(is_kin)).cloned().collect();
            let area: f32 =
                parts.iter().filter(|it| ALIKE * it.depth >= part.depth).map(|it| it.length * it.width).sum();
            if !self.candidates.iter().any(|known| {
                known.parts[1..].iter().any(|it| it.is_same(part))
                    && known.surface == surface
                    && known.parts[0].is_ring
            }) {
                let rank = weight * evenness * evenness * area;
                self.candidates.push(Candidate { surface, parts, blank: mask.size(), rank, is_ground });
            }
        }
    }

    /// Traces the likeliest. `stuff` says what a point is, beside a road of some surface.
    pub fn choose(mut self, stuff: impl Fn(usize, Vec2) -> Stuff, has_markings: bool) -> Option<Choice> {
        let likelihood = |it: &Candidate| it.rank * if it.parts[0].is_ring { 1.0 } else { OPEN.sqrt() };
        self.candidates.sort_by(|one, other| likelihood(other).total_cmp(&likelihood(one)));
        let (mut best, mut best_rank, mut traced) = (None, 0.0, 0);
        for Candidate { surface, parts, blank, rank, is_ground } in self.candidates {
            if traced == MAX_TRACED || (best.is_some() && rank <= best_rank) {
                continue;
            }
            traced += 1;
            let style = Style { stuff: &|at| stuff(surface, at), has_markings, closed: self.closed };
            let (is_ring, read) =
                (parts[0].is_ring, |parts| Reading::of(Mask::of_parts(blank, parts), &style));
            let mut reading = read(&parts);
            // Scenery of the road's colour is no reason to refuse a road that closes by itself, or that was pointed at.
            if reading.is_err() && parts.len() > 1 && (!is_ring || self.seed.is_some()) {
                reading =
                    read(&parts[..1]).ok().filter(|it| it.is_loop || self.seed.is_some()).map_or(reading, Ok);
            }
            let width = reading.as_ref().map_or(parts[0].width.max(2.0 * parts[0].depth), |it| it.width);
            let area = parts.iter().map(|part| part.length * part.width).sum();
            let choice = Choice { surface, reading, is_ground, is_ring, width, area };
            let weight = match choice.reading {
                _ if choice.is_round() => 1.0,
                _ if is_ground && !self.is_named => continue,
                Err(Flaw::Rival(_)) => PAIRED,
                _ => OPEN,
            };
            if best.is_none() || weight * rank > best_rank {
                (best, best_rank) = (Some(choice), weight * rank);
            }
        }
        best
    }
}
