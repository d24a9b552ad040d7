//! Places on the road.

use std::mem::MaybeUninit;

use chicane::{Section, Spot};

use super::ChicaneTrack;
use crate::border::{ChicaneVec2, give, require};
use crate::result::{ChicaneResult, call};

/// The road at one distance along it.
#[repr(C)]
pub struct ChicaneSection {
    /// On the centre line.
    pub at: ChicaneVec2,
    /// Forward, as a unit vector.
    pub direction: ChicaneVec2,
    /// From the centre line to the left edge.
    pub left: f32,
    /// From the centre line to the right edge.
    pub right: f32,
    /// The road's height.
    pub z: f32,
    reserved: [u64; 3],
}

impl From<Section> for ChicaneSection {
    fn from(Section { at, direction, left, right, z, .. }: Section) -> Self {
        Self { at: at.into(), direction: direction.into(), left, right, z, reserved: Default::default() }
    }
}

/// Gives the main road at a distance from gate 0. A circuit wraps round; an open road carries straight on.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_section(
    track: Option<&ChicaneTrack>,
    distance: f32,
    section: Option<&mut MaybeUninit<ChicaneSection>>,
) -> ChicaneResult {
    call(|| {
        require!(track, section);
        give(section, track.0.section(distance))
    })
}

/// A point's place on the road.
#[repr(C)]
pub struct ChicaneSpot {
    /// Along the road from gate 0: within the lap on a circuit, and negative before an open course's start.
    pub distance: f32,
    /// To the left of the centre line.
    pub offset: f32,
    /// From the centre line to the left edge.
    pub left: f32,
    /// From the centre line to the right edge.
    pub right: f32,
    /// The way the road runs, as a unit vector.
    pub direction: ChicaneVec2,
    /// The road's height.
    pub z: f32,
    /// Whether the point is between the edges.
    pub is_on_road: bool,
    reserved: [u64; 2],
    /// The library's own note, for `chicane_track_follow`.
    hint: [u8; 48],
}

impl From<Spot> for ChicaneSpot {
    fn from(spot: Spot) -> Self {
        let mut hint = [0; 48];
        postcard::to_slice(&spot, &mut hint).expect("a spot fits its hint");
        Self {
            distance: spot.distance(),
            offset: spot.offset(),
            left: spot.left(),
            right: spot.right(),
            direction: spot.direction().into(),
            z: spot.z(),
            is_on_road: spot.is_on_road(),
            reserved: Default::default(),
            hint,
        }
    }
}

/// Gives the place on the road that is nearest to `point`. This scans the track: call it once, and then follow.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_locate(
    track: Option<&ChicaneTrack>,
    point: ChicaneVec2,
    spot: Option<&mut MaybeUninit<ChicaneSpot>>,
) -> ChicaneResult {
    call(|| {
        require!(track, spot);
        give(spot, track.0.locate(point))
    })
}

/// Moves a spot along its road to be abreast of `point`, at a cost that does not grow with the track.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_follow(
    track: Option<&ChicaneTrack>,
    spot: Option<&mut ChicaneSpot>,
    point: ChicaneVec2,
) -> ChicaneResult {
    call(|| {
        require!(track, spot);
        let before = postcard::from_bytes(&spot.hint)
            .map_err(|_| ChicaneResult::BadArgument.because("`spot` is not one that chicane gave"))?;
        *spot = track.0.follow(before, point).into();
        Ok(())
    })
}

/// Gives the nearest place on the road to a point at a height, which tells the levels of a crossing apart.
#[unsafe(no_mangle)]
pub extern "C" fn chicane_track_locate_with_height(
    track: Option<&ChicaneTrack>,
    point: ChicaneVec2,
    z: f32,
    spot: Option<&mut MaybeUninit<ChicaneSpot>>,
) -> ChicaneResult {
    call(|| {
        require!(track, spot);
        give(spot, track.0.locate_with_height(point, z))
    })
}
