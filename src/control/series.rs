//! Points over several races.

use core::cmp::Reverse;
use core::fmt;

use heapless::Vec;

use crate::{MAX_RACERS, Race, RacerId, Status};

/// The most races in a series.
pub const MAX_ROUNDS: usize = 64;

/// The points of up to `N` racers over several races. A racer has the same [`RacerId`] in each.
///
/// Ties go to more wins, then more second places and so on, then the better place in the latest race that tells them apart.
///
/// ```
/// use chicane::{RacerId, Series};
///
/// let [ada, kim] = [0, 1].map(RacerId::new);
/// let mut series = Series::<2>::new(&[10, 6], 0)?;
/// series.add_round(&[ada, kim])?;
/// series.add_round(&[kim, ada])?;
/// let table: Vec<_> = series.standings().map(|row| (row.racer, row.points)).collect();
/// assert_eq!(table, [(kim, 16), (ada, 16)]);
/// # Ok::<(), chicane::SeriesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series<const N: usize> {
    /// For each place, from the first.
    pub(super) points: Vec<u32, MAX_RACERS>,
    pub(super) dropped: usize,
    pub(super) rounds: usize,
    /// For each racer, its place in each round: from 1, or 0 for none.
    pub(super) places: Vec<[u16; MAX_ROUNDS], N>,
}

/// One row of a [`Series`]' table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeriesStanding {
    /// From 1.
    pub place: usize,
    /// Whose.
    pub racer: RacerId,
    /// Those that count.
    pub points: u32,
    /// Those of its dropped results.
    pub dropped_points: u32,
    /// Races that it has won, dropped or not.
    pub wins: usize,
}

/// Why a [`Series`] refused a call. It is then unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SeriesError {
    /// There are points for no place or for more than [`MAX_RACERS`], or a place has more than a million, or more than the one before.
    BadPoints,
    /// It has [`MAX_ROUNDS`] already.
    Full,
    /// It has no room for this racer.
    UnknownRacer(RacerId),
    /// This racer has two places in one race.
    PlacedTwice(RacerId),
    /// The race is not over.
    NotOver,
}

impl fmt::Display for SeriesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadPoints => f.write_str(
                "points are for 1 to 256 places from the first, each at most a million and no more than the one before",
            ),
            Self::Full => write!(f, "a series has at most {MAX_ROUNDS} races"),
            Self::UnknownRacer(racer) => write!(f, "the series has no room for {racer}"),
            Self::PlacedTwice(racer) => write!(f, "{racer} has two places in one race"),
            Self::NotOver => f.write_str("the race is not over"),
        }
    }
}

impl core::error::Error for SeriesError {}

impl<const N: usize> Series<N> {
    /// A series with `points` for each place from the first. Each racer's worst results are `dropped`, so many of them and
    /// never all. A race that it missed is the worst of all.
    ///
    /// # Errors
    /// If the points are out of range or out of order.
    pub fn new(points: &[u32], dropped: usize) -> Result<Self, SeriesError> {
        let is_sound =
            points.first().is_some_and(|&most| most <= 1_000_000) && points.iter().rev().is_sorted();
        let points = Vec::from_slice(points).ok().filter(|_| is_sound).ok_or(SeriesError::BadPoints)?;
        Ok(Self { points, dropped: dropped.min(MAX_ROUNDS), rounds: 0, places: Vec::new() })
    }

    /// How many races it has.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// Puts a racer in the table, with all those before it. One that has a result is there already.
    ///
    /// # Errors
    /// If there is no room for the racer.
    pub fn enter(&mut self, racer: RacerId) -> Result<(), SeriesError> {
        let count = self.places.len().max(racer.index() + 1);
        self.places.resize(count, [0; _]).map_err(|_| SeriesError::UnknownRacer(racer))
    }

    /// Adds a race, as the racers that have a result in it, by place. For a class, give only those of that class.
    ///
    /// # Errors
    /// If the series is full, or a racer is beyond `N` or is given twice.
    pub fn add_round(&mut self, order: &[RacerId]) -> Result<(), SeriesError> {
        if self.rounds >= MAX_ROUNDS {
            return Err(SeriesError::Full);
        } else if let Some((_, &racer)) =
            order.iter().enumerate().find(|&(at, racer)| order[..at].contains(racer))
        {
            return Err(SeriesError::PlacedTwice(racer));
        }
        order.iter().max().map_or(Ok(()), |&last| self.enter(last))?;
        for (racer, place) in order.iter().zip(1..=u16::MAX) {
            self.places[racer.index()][self.rounds] = place;
        }
        self.rounds += 1;
        Ok(())
    }

    /// Adds a race that is over. A racer that retired has no result.
    ///
    /// # Errors
    /// If the race is not over, or the series is full.
    pub fn add_race(&mut self, race: &Race<N>) -> Result<(), SeriesError> {
        if !race.is_over() {
            return Err(SeriesError::NotOver);
        }
        let order: Vec<_, N> =
            race.order().filter(|&racer| race.status(racer) != Some(Status::Retired)).collect();
        self.add_round(&order)?;
        race.racers().next_back().map_or(Ok(()), |last| self.enter(last))
    }

    /// The table, the leader first.
    pub fn standings(&self) -> impl ExactSizeIterator<Item = SeriesStanding> + Clone {
        self.order().into_iter().enumerate().map(|(rank, racer)| {
            let results = self.best_first(racer);
            let (points, dropped_points) = self.score(&results);
            let wins = results.iter().filter(|&&place| place == 1).count();
            SeriesStanding { place: rank + 1, racer, points, dropped_points, wins }
        })
    }

    /// The racers by their slots in the next race, from pole: the leader first, or with `reversed`, last.
    pub fn next_grid(&self, reversed: bool) -> impl ExactSizeIterator<Item = RacerId> + Clone {
        let mut order = self.order();
        if reversed {
            order.reverse();
        }
        order.into_iter()
    }

    fn order(&self) -> Vec<RacerId, N> {
        let mut order: Vec<_, N> = (0..self.places.len()).map(RacerId::new).collect();
        order.sort_unstable_by_key(|&racer| {
            let (best_first, mut latest_first) = (self.best_first(racer), self.results(racer));
            latest_first.reverse();
            (Reverse(self.score(&best_first).0), best_first, latest_first, racer)
        });
        order
    }

    /// Its place in each round. No result is the worst place there is.
    fn results(&self, racer: RacerId) -> Vec<u16, MAX_ROUNDS> {
        let places = self.places.get(racer.index()).into_iter().flatten().take(self.rounds);
        places.map(|&place| if place == 0 { u16::MAX } else { place }).collect()
    }

    /// Two such lists compare as ties are broken: by wins, then by second places and so on.
    fn best_first(&self, racer: RacerId) -> Vec<u16, MAX_ROUNDS> {
        let mut results = self.results(racer);
        results.sort_unstable();
        results
    }

    /// The points that count, and those that are dropped.
    fn score(&self, best_first: &[u16]) -> (u32, u32) {
        let counted = best_first.len().saturating_sub(self.dropped).max(1);
        let points =
            best_first.iter().map(|&place| self.points.get(usize::from(place) - 1).copied().unwrap_or(0));
        (points.clone().take(counted).sum(), points.skip(counted).sum())
    }
}
