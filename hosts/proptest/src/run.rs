//! Racing paths against each other.

use chicane::{Checker, CheckerError, Event, Position, Race, Rules, Track};

use crate::Path;

/// Everyone's position at each tick: first those to enter with, then those of each step. A racer whose path is
/// shorter than another's stands still at its end.
pub fn positions_by_tick<S: AsRef<[u32]>>(track: &Track<S>, paths: &[Path]) -> Vec<Vec<Position>> {
    let by_racer: Vec<_> = paths.iter().map(|path| path.positions(track)).collect();
    let ticks = by_racer.iter().map(Vec::len).max().unwrap_or(0);
    let at_tick =
        |tick: usize| by_racer.iter().map(move |path| path.get(tick).map_or(Position::absent(), |at| *at));
    (0..ticks).map(|tick| at_tick(tick).collect()).collect()
}

/// Races up to `N` paths to their ends with a [`Checker`] watching, and gives the race as it then stands. On a
/// track whose road is derived, it leaves out any track limits, so that any rules go with any track.
///
/// # Errors
/// If an invariant broke, or the race refused its rules or a racer.
pub fn run<const N: usize, S: AsRef<[u32]>>(
    track: &Track<S>,
    mut rules: Rules,
    paths: &[Path],
    mut on_event: impl FnMut(Event),
) -> Result<Race<N>, CheckerError> {
    rules.track_limits = rules.track_limits.filter(|_| !track.road_is_derived());
    let (mut race, mut checker) = (Race::new(track, rules)?, Checker::new(track, rules));
    for path in paths {
        race.enter(track, path.entry(track))?;
    }
    for positions in positions_by_tick(track, paths).iter().skip(1) {
        checker.step(&mut race, track, positions, &mut on_event)?;
    }
    Ok(race)
}
