//! A road that is only painted: finding its centre line and its widths in a mask.
//!
//! The centre line is the ridge of the distance to the road's edge. Markings in the ground's colour split or cut
//! the road, so ever wider cracks are filled until it is one clean loop or course.

mod edges;
mod flood;
mod mending;
pub(crate) mod png;
mod raster;
mod regions;
mod ridge;

use chicane::RoadPoint;
use glam::Vec2;
use mending::Marking;
pub(crate) use raster::Mask;
use ridge::{Flaw, Ridge};

use crate::error::{Error, Result, refuse};
use crate::text::shown;
use crate::track::draft::Draft;

/// The most pixels in a mask: 4,096 by 4,096.
pub const MAX_MASK_PIXELS: u64 = 1 << 24;

/// The widths of the cracks that are filled, in turn, as shares of the road's.
const CRACKS: [(Marking, f32); 4] =
    [(Marking::Across, 0.3), (Marking::Across, 0.7), (Marking::Along, 0.3), (Marking::Along, 0.6)];
/// Filling one that is wider than this is a guess.
const PLAIN_CRACK: f32 = 0.3;
/// A mask is shrunk until its road is under twice this many cells wide, which is as exact and far quicker.
const AMPLE_WIDTH: f32 = 16.0;
/// Pixels.
const LEAST_WIDTH: f32 = 2.5;
/// A start is looked for on the straightest stretch that is this share of a lap.
const STRAIGHT: f32 = 0.1;

/// Where a mask lies in its file's coordinates.
#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub origin: Vec2,
    /// The side of a cell.
    pub size: f32,
}

impl Placing {
    fn place(self, at: Vec2) -> String {
        shown(self.origin + at * self.size)
    }
}

/// Gives a draft its road. A circuit begins on its straightest stretch, and runs clockwise.
pub(crate) fn pave(draft: &mut Draft, mask: &Mask, placing: Placing, closed: Option<bool>) -> Result<()> {
    let mut mask = mask.despeckled();
    let width = mask.fill_spots();
    if width < LEAST_WIDTH {
        refuse!("no road is painted that is 3 pixels wide or more (see --road)");
    }
    let factor = (width / AMPLE_WIDTH).max(1.0).floor();
    let (mask, placing) = (mask.shrunk(factor as usize), Placing { size: placing.size * factor, ..placing });
    let (ridge, bridged) = settle(mask, width / factor, closed).map_err(|flaw| explain(flaw, placing))?;

    let notes = [
        bridged.map(|at| {
            format!("a gap in the paint near {} is taken for a marking on the road", placing.place(at))
        }),
        ridge.stray.map(|at| {
            format!("the paint near {} is left out, for it does not join the road", placing.place(at))
        }),
        (!ridge.is_loop && closed.is_none())
            .then(|| "the course is taken to be open, for the road does not come back (see --open)".into()),
    ];
    draft.warnings.extend(notes.into_iter().flatten());
    let mut road = edges::centred(&ridge);
    if ridge.is_loop {
        start_on_straight(&mut road);
    }
    let point = |(at, half): (Vec2, f32)| {
        RoadPoint::new(placing.origin + at * placing.size, half * placing.size, half * placing.size)
    };
    draft.road = road.into_iter().map(point).collect();
    draft.closed = closed.unwrap_or(ridge.is_loop);
    Ok(())
}

/// Mends a mask until it is one clean road. Gives that, and where it had to guess at a wide crack.
fn settle(
    mut mask: Mask,
    width: f32,
    closed: Option<bool>,
) -> std::result::Result<(Ridge, Option<Vec2>), Flaw> {
    let trouble = |found: &std::result::Result<Ridge, Flaw>| match found {
        Ok(ridge) => Some((Marking::Across, ridge.pinch()?)),
        Err(Flaw::Broken(at)) => Some((Marking::Across, *at)),
        Err(flaw) => Some((Marking::Along, flaw.at()?)),
    };
    let plain = Ridge::find(&mask, closed);
    let (mut next, mut untried, mut guess) = (trouble(&plain), CRACKS.to_vec(), None);
    while let Some((marking, at)) = next
        && let Some(index) = untried.iter().position(|&(kind, _)| kind == marking)
    {
        let (_, crack) = untried.remove(index);
        mask.fill_cracks(marking, crack * width + 1.0);
        guess = guess.or((crack > PLAIN_CRACK).then_some(at));
        let found = Ridge::find(&mask, closed);
        next = trouble(&found);
        if let (None, Ok(ridge)) = (next, found) {
            return Ok((ridge, guess));
        }
    }
    Ok((plain?, None))
}

fn explain(flaw: Flaw, placing: Placing) -> Error {
    let cause = match flaw {
        Flaw::NoRoad => "what is painted is too short for a road (see --road)",
        Flaw::Fork(_) => {
            "the road forks, crosses or touches itself here: paint one way only, or state the track as JSON"
        }
        Flaw::Broken(_) => {
            "the road is broken here: paint over the gap, or use --open if the course ends here"
        }
        Flaw::Rival(_) => {
            "this may be a second road: paint it out, or say with --road which colour the road is"
        }
    };
    flaw.at()
        .into_iter()
        .fold(Error::new(cause), |error, at| error.at(format_args!("near {}", placing.place(at))))
}

fn start_on_straight(road: &mut [(Vec2, f32)]) {
    let count = road.len();
    let point = |index: usize| road[index % count].0;
    let area: f32 =
        (0..count).map(|index| (point(index) - point(0)).perp_dot(point(index + 1) - point(0))).sum();
    let span = (STRAIGHT * count as f32) as usize;
    // The points are further apart on a slant, so a chord is set against the road's own length.
    let mut along = vec![0.0];
    for index in 0..count + span {
        along.push(along[index] + point(index).distance(point(index + 1)));
    }
    let straightness =
        |&index: &usize| point(index).distance(point(index + span)) / (along[index + span] - along[index]);
    let first =
        (0..count).max_by(|one, other| straightness(one).total_cmp(&straightness(other))).unwrap_or(0);
    road.rotate_left((first + span / 2) % count);
    if area < 0.0 {
        road[1..].reverse();
    }
}
