//! Who is near whom on the road.

use core::fmt;
use core::ops::Deref;

use crate::driver::{MAX_NEIGHBOURS, Neighbour};
use crate::geometry::{Vec2, wrap};
use crate::handling::is_on_level;
use crate::standing::RacerId;
use crate::track::Track;

/// Of a full list of neighbours, this many are behind.
const KEPT_FOR_BEHIND: usize = 2;
/// A racer is on another stretch if the road to it is this many times the straight way, plus the slack below.
const LONGEST_DETOUR: f32 = 4.0;
/// In vehicle lengths. Road distance jumps on the inside of a sharp corner.
const DETOUR_SLACK: f32 = 8.0;

/// Keeps up to `N` racers in their order round the road, and gives each driver its few neighbours.
///
/// Laps play no part, so lapped racers are found too. An update and a search each take constant time.
/// The finder depends on the latest distances alone: after loading a race, update it again.
///
/// ```
/// # use chicane::*;
/// # let road = [[0.0, 0.0], [500.0, 0.0], [500.0, 500.0], [0.0, 500.0]].map(|at| RoadPoint::new(at, 6.0, 6.0));
/// # let layout = Layout::circuit().road(&road);
/// # let track = layout.build(vec![0; layout.words()])?;
/// let cars = [[100.0, 0.0], [400.0, 0.0], [120.0, 2.0]];
/// let describe = |id: RacerId| Neighbour::new(id, Motion::new(cars[id.index()], [0.0; 2], [1.0, 0.0]), 4.0, 1.5);
///
/// let mut finder = NeighbourFinder::<8>::new(&track);
/// for (index, car) in cars.into_iter().enumerate() {
///     finder.update(RacerId::new(index), track.locate(car).distance())?; // in a race, `race.spot(id)`
/// }
/// let near = finder.neighbours(RacerId::new(0), [30.0, 150.0], describe); // in a race, `driver.sight()`
/// assert_eq!(*near, [describe(RacerId::new(2))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct NeighbourFinder<const N: usize>(Ring<[Slot; N]>);

impl<const N: usize> NeighbourFinder<N> {
    /// A finder with nobody on the road.
    pub fn new(track: &Track<impl AsRef<[u32]>>) -> Self {
        Self::for_lap(track.is_closed().then(|| track.length()))
    }

    /// `lap` is the length of a circuit.
    pub(crate) const fn for_lap(lap: Option<f32>) -> Self {
        const { assert!(N < Slot::ABSENT as usize, "a finder holds fewer than 65,535 racers") };
        Self(Ring { lap, len: 0, slots: [Slot::EMPTY; N] })
    }

    /// Puts a racer at a distance along the road. Call it for each racer whenever they have moved.
    ///
    /// # Errors
    /// [`FinderError`] if the racer's index is `N` or more, or the distance is not finite.
    #[inline]
    pub fn update(&mut self, racer: RacerId, distance: f32) -> Result<(), FinderError> {
        self.ring_mut().update(racer, distance)
    }

    /// Takes a racer off the road, until its next update.
    pub fn remove(&mut self, racer: RacerId) {
        self.ring_mut().remove(racer);
    }

    /// What to pass to a racer's driver: the nearest others within `[behind, ahead]` along the road, nearest
    /// first. In a crowd, most are ahead. Those on the other level of a crossing are left out.
    ///
    /// `describe` is asked about the racer itself and about each candidate.
    pub fn neighbours(
        &self,
        racer: RacerId,
        sight: [f32; 2],
        describe: impl FnMut(RacerId) -> Neighbour,
    ) -> Neighbours {
        self.ring().neighbours(racer, sight, describe)
    }

    /// Every other racer that is further along the road, nearest first, and by how much. On a circuit that
    /// is all of them, so stop when you have enough.
    pub fn ahead(&self, racer: RacerId) -> impl Iterator<Item = (RacerId, f32)> {
        self.ring().ahead(racer)
    }

    /// As [`ahead`](Self::ahead), the other way. The distances are positive.
    pub fn behind(&self, racer: RacerId) -> impl Iterator<Item = (RacerId, f32)> {
        self.ring().behind(racer)
    }

    pub(crate) fn ring(&self) -> &Ring {
        &self.0
    }

    pub(crate) fn ring_mut(&mut self) -> &mut Ring {
        &mut self.0
    }
}

/// One racer's neighbours, nearest first. It reads as a slice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Neighbours(heapless::Vec<Neighbour, MAX_NEIGHBOURS>);

impl Deref for Neighbours {
    type Target = [Neighbour];

    fn deref(&self) -> &[Neighbour] {
        &self.0
    }
}

/// Why a [`NeighbourFinder`] refused an update. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FinderError {
    /// The finder has no room for the racer: its index is `N` or more.
    UnknownRacer,
    /// The distance is not finite.
    Distance,
}

impl fmt::Display for FinderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownRacer => f.write_str("the finder has no room for a racer with that index"),
            Self::Distance => f.write_str("a racer's road distance must be finite"),
        }
    }
}

impl core::error::Error for FinderError {}

/// The finder without its capacity, so that its code exists once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ring<Slots: ?Sized = [Slot]> {
    /// The length of a circuit.
    lap: Option<f32>,
    len: usize,
    slots: Slots,
}

/// Slot `i` holds two things: the `i`th racer along the road, and where in that order racer `i` is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slot {
    mark: Mark,
    rank: u16,
}

impl Slot {
    const ABSENT: u16 = u16::MAX;
    const EMPTY: Self = Self { mark: Mark { distance: 0.0, racer: RacerId::new(0) }, rank: Self::ABSENT };
}

/// Ordered by distance, and racers that are level by entry.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Mark {
    distance: f32,
    racer: RacerId,
}

impl Ring {
    #[inline]
    pub fn update(&mut self, racer: RacerId, distance: f32) -> Result<(), FinderError> {
        let rank = self.slots.get(racer.index()).ok_or(FinderError::UnknownRacer)?.rank;
        if !distance.is_finite() {
            return Err(FinderError::Distance);
        }
        let mark = Mark { distance: self.lap.map_or(distance, |lap| wrap(distance, lap)), racer };
        let mut rank = usize::from(rank);
        if rank >= self.len {
            rank = self.len;
            self.len += 1;
        }
        // The order is nearly right already, so these loops seldom run.
        while let Some(next) = self.mark(rank + 1).filter(|next| *next < mark) {
            self.put(rank, next);
            rank += 1;
        }
        while let Some(previous) = self.mark(rank.wrapping_sub(1)).filter(|previous| *previous > mark) {
            self.put(rank, previous);
            rank -= 1;
        }
        self.put(rank, mark);
        Ok(())
    }

    pub fn remove(&mut self, racer: RacerId) {
        let Some((mut rank, _)) = self.find(racer) else { return };
        while let Some(next) = self.mark(rank + 1) {
            self.put(rank, next);
            rank += 1;
        }
        self.len = rank;
        self.slots[rank].mark = Slot::EMPTY.mark;
        self.slots[racer.index()].rank = Slot::ABSENT;
    }

    pub fn neighbours(
        &self,
        racer: RacerId,
        [sight_behind, sight_ahead]: [f32; 2],
        mut describe: impl FnMut(RacerId) -> Neighbour,
    ) -> Neighbours {
        let mut ahead = self.ahead(racer).take_while(|&(_, gap)| gap <= sight_ahead);
        let mut behind = self.behind(racer).take_while(|&(_, gap)| gap <= sight_behind);
        let (mut next_ahead, mut next_behind) = (ahead.next(), behind.next());
        let (own, mut found, mut found_behind) = (describe(racer), Neighbours::default(), 0);

        // On a short circuit the two searches meet, and must stop there.
        for _ in 1..self.len {
            let look_behind = match (next_behind, next_ahead) {
                (Some((_, behind)), Some((_, ahead))) => behind < ahead && found_behind < KEPT_FOR_BEHIND,
                (behind, _) => behind.is_some(),
            };
            let candidate = if look_behind {
                core::mem::replace(&mut next_behind, behind.next())
            } else {
                core::mem::replace(&mut next_ahead, ahead.next())
            };
            let Some((other, gap)) = candidate else { break };
            let other = describe(other);
            if share_a_stretch(&own, &other, gap) {
                found_behind += usize::from(look_behind);
                if found.0.push(other).is_err() || found.0.is_full() {
                    break;
                }
            }
        }
        found
    }

    #[inline]
    pub fn ahead(&self, racer: RacerId) -> impl Iterator<Item = (RacerId, f32)> {
        let (rank, own) = self.find(racer).unwrap_or((self.len, 0.0));
        let round = if rank < self.len && self.lap.is_some() { 0..rank } else { 0..0 };
        let lap = self.lap.unwrap_or(0.0);
        let gaps =
            move |ranks, from: f32| self.marks(ranks).map(move |mark| (mark.racer, mark.distance - from));
        gaps(rank + 1..self.len, own).chain(gaps(round, own - lap))
    }

    #[inline]
    pub fn behind(&self, racer: RacerId) -> impl Iterator<Item = (RacerId, f32)> {
        let (rank, own) = self.find(racer).unwrap_or((usize::MAX, 0.0));
        let round = if rank < self.len && self.lap.is_some() { rank + 1..self.len } else { 0..0 };
        let lap = self.lap.unwrap_or(0.0);
        let gaps =
            move |ranks, to: f32| self.marks(ranks).rev().map(move |mark| (mark.racer, to - mark.distance));
        gaps(0..rank, own).chain(gaps(round, own + lap))
    }

    /// A racer's rank and distance.
    #[inline]
    fn find(&self, racer: RacerId) -> Option<(usize, f32)> {
        let rank = usize::from(self.slots.get(racer.index())?.rank);
        Some((rank, self.mark(rank)?.distance))
    }

    #[inline]
    fn mark(&self, rank: usize) -> Option<Mark> {
        Some(self.slots.get(..self.len)?.get(rank)?.mark)
    }

    #[inline]
    fn marks(&self, ranks: core::ops::Range<usize>) -> impl DoubleEndedIterator<Item = Mark> {
        self.slots.get(ranks).unwrap_or_default().iter().map(|slot| slot.mark)
    }

    #[inline]
    fn put(&mut self, rank: usize, mark: Mark) {
        self.slots[rank].mark = mark;
        self.slots[mark.racer.index()].rank = rank as u16;
    }
}

/// False where the road crosses or doubles back between two racers that are `gap` apart along it.
fn share_a_stretch(own: &Neighbour, other: &Neighbour, gap: f32) -> bool {
    let apart = libm::sqrtf(Vec2::from(own.motion.position).distance_squared(other.motion.position.into()));
    let rise = own.motion.height.zip(other.motion.height).map_or(0.0, |(own, other)| other - own);
    let is_near = |apart: f32| gap <= LONGEST_DETOUR * apart + DETOUR_SLACK * own.length;
    match own.motion.up {
        // Its road may be a loop, on which the racer ahead is overhead.
        Some(_) => is_near(Vec2::new(apart, rise).length()),
        None => is_on_level(own.length, rise, apart) && is_near(apart),
    }
}
